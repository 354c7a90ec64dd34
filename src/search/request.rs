//! What a query asks for. Any string is a query: what isn't syntax is text.

use super::filter::{Filter, typed_filter};
use super::words::{is_compound, parts, words};
use crate::base::text::{collapsed, is_word_character};

/// A query without its filters.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Request {
    /// As typed, with its white space collapsed.
    pub(super) text: String,
    /// What stands between pairs of quotes.
    pub(super) phrases: Vec<String>,
    /// The keys and values of the filters that name nothing in the site.
    pub(super) unknown_filters: Vec<(&'static str, String)>,
}

impl Request {
    /// Moves the filters that `query` has to `filter`. One that names nothing in the site is left out, unless it is all
    /// that there is to search for.
    pub(super) fn parse(query: &str, filter: &mut Filter) -> Self {
        let query = query.replace(['“', '”'], "\"");
        let pieces: Vec<_> = query.split('"').collect();
        let (mut request, mut kept, mut outside, mut unknown) =
            (Self::default(), Vec::new(), String::new(), Vec::new());
        for (number, &piece) in pieces.iter().enumerate() {
            if number % 2 == 1 && number + 1 < pieces.len() {
                request.phrases.extend(words(piece).next().map(|_| piece.to_owned()));
                kept.push(piece.to_owned());
                continue;
            }
            let mut text = Vec::new();
            for word in piece.split(char::is_whitespace) {
                match typed_filter(word) {
                    Some((key, value)) if filter.add(key, value) => {}
                    Some((key, value)) => {
                        request.unknown_filters.push((key, value.to_owned()));
                        unknown.push(word);
                    }
                    None => text.push(word),
                }
            }
            kept.push(text.join(" "));
            outside.extend([&text.join(" "), " "]);
        }
        request.phrases.sort_unstable();
        request.phrases.dedup();
        request.text = collapsed(&kept.join("\""));
        if request.text.is_empty() {
            request.text = unknown.join(" ");
        }
        // A program has strings, and a log quotes names. Neither asks for those words in a row.
        let is_line = outside.contains(['(', ';', '=', '[']) || outside.contains(": ") || outside.starts_with('#');
        let is_name = |phrase: &String| words(phrase).next().is_some_and(is_compound) && !phrase.contains(' ');
        if is_line || words(&outside).count() >= 2 && request.phrases.iter().all(is_name) {
            request.phrases.clear();
        }
        request
    }

    pub(super) fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), ..Self::default() }
    }

    /// Whether it may be a question: several words, or one that isn't written as only a name is.
    pub(super) fn is_words(&self) -> bool {
        let is_identifier = || self.text.contains("::") || words(&self.text).any(is_compound);
        self.phrases.is_empty() && (self.text.contains(' ') || !is_identifier())
    }

    /// Whether it is one name of several parts, which its author meant to spell so.
    pub(super) fn is_name_in_parts(&self) -> bool {
        words(&self.text).next() == Some(&self.text) && parts(&self.text).count() > 1
    }

    /// The function, if this is a pasted call or declaration: `err = clFinish(queue);`, `glm::mix<float>(a,`.
    pub(super) fn callee(&self) -> Option<&str> {
        let (head, arguments) = self.text.split_once('(')?;
        let is_open = arguments.matches('(').count() >= arguments.matches(')').count();
        if !is_open && !arguments.trim_end_matches("const").trim_end_matches([';', '{', ' ']).ends_with(')') {
            return None;
        }
        let is_statement = self.text.ends_with(';') || head.contains('=');
        let is_spaced = head.ends_with(' ');
        let head = head.trim_end();
        let head = head.strip_suffix('>').and_then(|head| head.split_once('<')).map_or(head, |(name, _)| name);
        let before = head.trim_end_matches(|c| is_word_character(c) || c == ':');
        // Prose has brackets too, but after a space or after many words.
        let most_words_before = if is_spaced { 0 } else { 2 };
        let is_code = is_statement || words(before).count() <= most_words_before;
        Some(&head[before.len()..]).filter(|callee| is_code && words(callee).next().is_some())
    }

    /// The names that a scrap of code such as `Ring.push`, `threadIdx.x` or `cl_mem *` may be about, likeliest first.
    pub(super) fn names_within(&self) -> Vec<String> {
        if let Some(header) = self.text.strip_prefix("#include") {
            let path = header.trim_matches([' ', '<', '>', '"']);
            let endings = path.match_indices('/').map(|(at, _)| &path[at + 1..]);
            return [path].into_iter().chain(endings).map(str::to_owned).collect();
        }
        let found: Vec<_> = words(&self.text).collect();
        let is_scrap = found.len() == 1 || !self.text.contains(' ');
        let joined = (found.len() == 2).then(|| found.join("::"));
        let alone = found.iter().filter(|word| is_scrap && word.chars().count() > 1 && word.len() < self.text.len());
        // A hyphen or an apostrophe joins words of prose.
        let alone = alone.filter(|_| !self.text.replace("->", "").contains(['-', '\'']));
        joined.into_iter().chain(alone.take(4).map(|&word| word.to_owned())).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pasted_call_or_declaration_gives_its_function() {
        for (query, callee) in [
            ("sin(x)", "sin"),
            ("sin (x)", "sin"),
            ("cl_int err = clFinish (queue);", "clFinish"),
            ("glm::mix<float>(a, cos(b)", "glm::mix"),
            ("ring->push(", "push"),
            ("size_t size() const", "size"),
        ] {
            assert_eq!(Request::plain(query).callee(), Some(callee), "{query}");
        }
    }

    #[test]
    fn prose_with_brackets_is_no_call() {
        for query in ["an angle (in radians)", "computes exp(x) - 1", "the same result as sin(x)", "(float)"] {
            assert_eq!(Request::plain(query).callee(), None, "{query}");
        }
    }
}
