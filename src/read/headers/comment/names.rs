//! The names and addresses in prose, which become links.
//!
//! A link that the author asked for warns if it is dead. One that is only guessed from a word's spelling doesn't.

use std::sync::LazyLock;

use regex::Regex;

use super::About;
use super::parser::{MAX_SPAN_BYTES, Parser};
use super::parts::PartKind;
use crate::base::cfamily::{DIRECTIVES, is_identifier};
use crate::model::{Inline, Role, Target};
use crate::read::headers::HEADER_EXTENSIONS;

pub(super) fn word_length(text: &str) -> usize {
    text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

/// The length of the brackets that `text` starts with, and all in them.
pub(super) fn enclosed_length(text: &str, open: u8, close: u8) -> Option<usize> {
    let mut depth = 0;
    let is_last = |byte: u8| {
        depth += i32::from(byte == open) - i32::from(byte == close);
        depth == 0
    };
    text.bytes().next().filter(|&first| first == open)?;
    text.bytes().take(MAX_SPAN_BYTES).position(is_last).map(|at| at + 1)
}

/// Its scope is filled in once the comment has found its declaration.
pub(super) fn symbol(name: &str) -> Target {
    let name = name.trim_start_matches([':', '#']).replace('#', "::");
    Target::symbol(name, "")
}

/// Whether no word of English is spelled like this: `ring_size`, `ringSize`, `float4`.
pub(super) fn looks_like_code(word: &str) -> bool {
    let bytes = word.as_bytes();
    let changes =
        |pair: &[u8]| pair[0].is_ascii_lowercase() && (pair[1].is_ascii_uppercase() || pair[1].is_ascii_digit());
    let has_prefix =
        || matches!(bytes, [a, b, .., z] if a.is_ascii_uppercase() && b.is_ascii_uppercase() && z.is_ascii_lowercase());
    bytes.len() > 2 && (word.contains('_') || bytes.windows(2).any(changes) || has_prefix()) && is_identifier(word)
}

/// The length of `a`, `a::b` or `a#b` at the start of `text`.
fn name_length(text: &str) -> usize {
    static NAME: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"(?-u)^\w*((::~?|#)[A-Za-z_]\w*)*").unwrap());
    NAME.find(text).map_or(0, |name| name.len())
}

/// The length of the path of a header at the start of `text`.
pub(super) fn header_length(text: &str) -> Option<usize> {
    let length = text
        .bytes()
        .take(MAX_SPAN_BYTES)
        .take_while(|byte| byte.is_ascii_alphanumeric() || b"_/.-".contains(byte))
        .count();
    let path = text[..length].trim_end_matches(['.', '-']);
    HEADER_EXTENSIONS.contains(&path.rsplit_once('.')?.1).then_some(path.len())
}

/// `word` without the punctuation of the sentence around it.
fn without_punctuation(mut word: &str) -> &str {
    loop {
        let is_unpaired =
            |open, close| word.ends_with(close) && word.matches(close).count() > word.matches(open).count();
        let ends_sentence = word.ends_with(['.', ',', ';', ':', '!', '?']) && !word.ends_with("...") && word.len() > 1;
        let is_quote = word.ends_with('"') && word.matches('"').count() == 1;
        if !(ends_sentence || is_quote || is_unpaired('(', ')') || is_unpaired('[', ']')) {
            return word.strip_suffix("'s").unwrap_or(word);
        }
        word = &word[..word.len() - 1];
    }
}

impl<'a> Parser<'a> {
    /// Reads a word, and links it if it may be a name.
    pub(super) fn word(&mut self) {
        let rest = self.rest();
        let (word, after) = rest.split_at(word_length(rest));
        self.note.is_generic |= self.environment.conventions.any_width_words.iter().any(|known| known == word);
        if after.starts_with("://") && matches!(word, "http" | "https" | "ftp") {
            return self.bare_address();
        }
        if after.starts_with(['.', '/', '-'])
            && let Some(length) = header_length(rest)
        {
            let path = self.take(length);
            return self.link_if_declared(path, Inline::code(Role::Literal, path));
        }
        let is_first = self.is_item_of_see();
        let name = self.take(if after.starts_with([':', '#']) { name_length(rest) } else { word.len() });
        let is_listed =
            is_first && self.rest().trim_start_matches([' ', '.']).chars().next().is_none_or(|c| ",\n".contains(c));
        if !is_identifier(word) {
            self.body.text(name);
        } else if name.len() > word.len() || self.rest().starts_with("()") || is_listed {
            self.code_name(name);
        } else if looks_like_code(name) || is_first && self.rest().trim_start().starts_with('(') {
            self.link_if_declared(name, Inline::text(name));
        } else {
            self.body.text(name);
        }
    }

    /// Whether the place is where a name in the list of a `\see` would start.
    fn is_item_of_see(&self) -> bool {
        self.depth == 0
            && self.part.as_ref().is_some_and(|part| matches!(part.kind, PartKind::See))
            && (self.body.is_empty() || self.before().trim_ascii_end().ends_with([',', '-']))
    }

    pub(super) fn link_if_declared(&mut self, name: &str, content: Inline) {
        self.body.inline(Inline::link(symbol(name), vec![content], None));
    }

    /// Adds a name that has just been read, with the `()` after it.
    fn code_name(&mut self, name: &str) {
        let shown = name.replace('#', "::") + if self.skip(&["()"]) { "()" } else { "" };
        self.link_if_declared(name, Inline::code(Role::Literal, shown));
    }

    /// Reads `::name`, `#name`, or the `%name` that must not be a link.
    pub(super) fn prefixed_name(&mut self) -> bool {
        let rest = self.rest();
        let Some(after) = ["::", "#", "%"].iter().find_map(|prefix| rest.strip_prefix(prefix)) else { return false };
        let name = &after[..name_length(after)];
        let is_joined = self.before().ends_with(|c: char| c.is_alphanumeric() || ">\"'&%".contains(c));
        // `%d` and `%lu` are formats.
        let is_format = rest.starts_with('%') && name.len() < 4 && !after[name.len()..].starts_with("()");
        // `#line` is more often a member than the directive.
        let is_directive = rest.starts_with('#') && DIRECTIVES.contains(&name) && name != "line";
        if !is_identifier(&name[..word_length(name)]) || is_joined || is_format || is_directive {
            return false;
        }
        self.at += rest.len() - after.len() + name.len();
        if rest.starts_with('%') {
            self.body.text(name)
        } else {
            self.code_name(name)
        }
        true
    }

    fn bare_address(&mut self) {
        let length =
            self.nearby().find(|c: char| c.is_whitespace() || "<>\"`".contains(c)).unwrap_or(self.nearby().len());
        let address = without_punctuation(&self.rest()[..length]);
        self.at += address.len();
        self.body.inline(Inline::link(Target::External(address.to_owned()), vec![Inline::text(address)], None));
    }

    /// Reads the word after `\p`, `\b` or the like.
    pub(super) fn marked_word(&mut self, mark: impl FnOnce(String) -> Inline) {
        self.skip_to_argument();
        let near = self.nearby();
        let ends = |&at: &usize| match &near.as_bytes()[at..] {
            [b'@', ..]
                if near[..at].ends_with(|c: char| c == '\\' || c.is_alphanumeric())
                    && near[at..].split(' ').next().is_some_and(|host| host.trim_end_matches('.').contains('.')) =>
            {
                false
            }
            [b'\\' | b'@', next, ..] => next.is_ascii_alphabetic(),
            [b'<', b'/', ..] | [b'<', b'b', b'r', b'>', ..] => true,
            [b',', ..] => !near[..at].contains(['(', '<', '[']),
            rest => rest[0].is_ascii_whitespace(),
        };
        let quoted = near.strip_prefix('"').and_then(|rest| rest.find('"')).map(|length| &near[..length + 2]);
        let word =
            quoted.unwrap_or_else(|| without_punctuation(&near[..(0..near.len()).find(ends).unwrap_or(near.len())]));
        self.at += word.len();
        let word = word.strip_prefix("::").unwrap_or(word).trim_start_matches('%').trim_matches('`');
        let word = word.strip_prefix('#').filter(|name| looks_like_code(name)).unwrap_or(word);
        let mut escaped = false;
        let unescaped = word.chars().filter(|&c| {
            escaped = !escaped && c == '\\' && !word.contains("\\0");
            !escaped
        });
        if !word.is_empty() {
            self.body.inline(mark(unescaped.collect()));
        }
    }

    /// Takes the name after `\ref` or `\copydoc`, with its parameter list.
    pub(super) fn take_reference(&mut self) -> &'a str {
        self.skip_to_argument();
        let near = self.nearby();
        let is_part = |byte: &u8| byte.is_ascii_alphanumeric() || b"_:#~./-".contains(byte);
        let mut length = near[..near.bytes().take_while(is_part).count()].trim_end_matches(['.', ':', '-', '/']).len();
        // `Box<T>::size`
        if let Some(arguments) = enclosed_length(&near[length..], b'<', b'>').filter(|_| length > 0)
            && let Some(member) = near[length + arguments..].strip_prefix("::")
        {
            length += arguments + "::".len() + name_length(member);
        }
        if near[..length].ends_with("operator") {
            let sign = near[length..].bytes().take_while(|byte| b"+-*/%^&|~!=<>[]".contains(byte)).count();
            length += if near[length..].starts_with("()") { 2 } else { sign };
        }
        self.take(length + enclosed_length(&near[length..], b'(', b')').unwrap_or(0))
    }

    pub(super) fn reference(&mut self, is_subpage: bool) {
        let is_first = self.before().trim_ascii_start().len() == "@ref".len();
        let name = self.take_reference();
        if name.is_empty() || name.contains("://") {
            self.at -= name.len();
            return;
        }
        let is_opening = is_first && self.note.line == 1 && self.rest().starts_with('\n');
        if is_opening && self.environment.conventions.opening_link_names_group {
            self.note.groups.push(name.to_owned());
            self.note.about = About::File;
            return;
        }
        if is_subpage {
            self.note.subpages.push(name.to_owned());
        }
        // Doxygen makes pages of these lists, and we make none.
        let position = (!matches!(name, "deprecated" | "todo" | "bug" | "test")).then(|| self.position());
        let content = self.take_quoted().map(|text| self.inlines(text)).unwrap_or_default();
        self.body.inline(Inline::link(symbol(name), content, position));
    }

    /// `\link name text \endlink`
    pub(super) fn link_command(&mut self) {
        let (name, position) = (self.take_reference(), Some(self.position()));
        let length = self.nearby().find("endlink").filter(|&at| self.rest()[..at].ends_with(['\\', '@']));
        let content = length.map(|length| self.inlines(self.at..self.at + length - 1)).unwrap_or_default();
        self.at += length.map_or(0, |length| length + "endlink".len());
        self.body.inline(Inline::link(symbol(name), content, position));
    }
}
