//! What a query asks for. Any string is a query: what isn't syntax is text.

use itertools::Itertools;

use super::filter::Filter;
use super::words::words;
use crate::base::text::{collapsed, is_word_character};

/// A query without its filters.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Request {
    /// As typed, with its white space collapsed.
    pub(super) text: String,
    /// What stands between pairs of quotes.
    pub(super) phrases: Vec<String>,
}

impl Request {
    /// Moves the filters that `query` has to `filter`. One that names nothing in the site stays text.
    pub(super) fn parse(query: &str, filter: &mut Filter) -> Self {
        let query = query.replace(['“', '”'], "\"");
        let pieces: Vec<_> = query.split('"').collect();
        let (mut kept, mut phrases) = (Vec::new(), Vec::new());
        for (number, &piece) in pieces.iter().enumerate() {
            if number % 2 == 1 && number + 1 < pieces.len() {
                if words(piece).next().is_some() {
                    phrases.push(piece.to_owned());
                }
                kept.push(piece.to_owned());
            } else {
                let mut is_filter = |word: &str| {
                    word.split_once(':').is_some_and(|(key, value)| filter.add(&key.to_lowercase(), value))
                };
                kept.push(piece.split(char::is_whitespace).filter(|word| !is_filter(word)).join(" "));
            }
        }
        Self { text: collapsed(&kept.join("\"")), phrases }
    }

    pub(super) fn plain(text: &str) -> Self {
        Self { text: text.to_owned(), phrases: Vec::new() }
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
        let found: Vec<_> = words(&self.text).collect();
        let is_scrap = found.len() == 1 || !self.text.contains(' ');
        let joined = (found.len() == 2).then(|| found.join("::"));
        let alone = found.iter().filter(|word| is_scrap && word.len() > 1 && word.len() < self.text.len());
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
