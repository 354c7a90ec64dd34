//! Finds the name and the parameters in the text of a declaration, and keeps its markup.
//!
//! This is no C parser: refpages write `[float bias]` and `convert_T<_sat>`, and leave parentheses open.

use std::ops::Range;

use super::runs::{self, push_raw, slice, trimmed};
use crate::base::cfamily::KeywordClass::{AddressSpace, BasicType, ClassKey, Direction, Qualifier};
use crate::base::cfamily::{is_identifier, is_keyword, is_word_byte};
use crate::base::text::is_word_character;
use crate::model::{Inline, Parameter, Role, Signature};

/// A prototype that was found in running text.
pub(super) struct TextPrototype {
    pub(super) signature: Signature,
    /// The part of the name that names the symbol.
    pub(super) name: Vec<Inline>,
    /// Whether markup says that the name is a function's.
    pub(super) is_marked: bool,
}

/// Where the first piece of code with `role` is in the text of `run`, at any depth.
pub(super) fn marked(run: &[Inline], role: Role) -> Option<Range<usize>> {
    runs::ranges(run).find_map(|(inline, range)| match inline {
        Inline::Code(found, _) if *found == role => Some(range),
        other => marked(other.children(), role).map(|inner| range.start + inner.start..range.start + inner.end),
    })
}

/// The last word within `range`.
pub(super) fn last_word(text: &str, range: Range<usize>) -> Option<Range<usize>> {
    let up_to_word = text[range.clone()].trim_end_matches(|c| !is_word_character(c));
    let start = up_to_word.trim_end_matches(is_word_character).len();
    (start < up_to_word.len()).then_some(range.start + start..range.start + up_to_word.len())
}

/// A type, spelled `const char *` wherever the source put its spaces.
pub(super) fn type_of(run: &[Inline], text: &str, range: Range<usize>) -> Vec<Inline> {
    let range = trimmed(text, range);
    let words = text[range.clone()].trim_end_matches(|c: char| c == '*' || c.is_whitespace());
    let stars = text[range.start + words.len()..range.end].matches('*').count();
    let mut part = slice(run, range.start..range.start + words.len());
    if stars > 0 {
        push_raw(&mut part, if words.is_empty() || words.ends_with('(') { "" } else { " " });
        push_raw(&mut part, &"*".repeat(stars));
    }
    part
}

/// How many more parentheses `text` opens than it closes.
pub(super) fn unclosed_parentheses(text: &str) -> isize {
    text.bytes().map(|byte| isize::from(byte == b'(') - isize::from(byte == b')')).sum()
}

/// The parameters in a range of `run`, whose flat text is `text`. Commas in parentheses separate nothing.
pub(super) fn parameters(run: &[Inline], text: &str, range: Range<usize>) -> Vec<Parameter> {
    let (mut found, mut start, mut depth) = (Vec::new(), range.start, 0);
    for (at, byte) in text[range.clone()].bytes().chain([b',']).enumerate().map(|(at, byte)| (range.start + at, byte)) {
        match byte {
            b'(' | b'[' | b'<' => depth += 1,
            b')' | b']' | b'>' => depth -= 1,
            b',' if depth <= 0 || at == range.end => {
                let part = trimmed(text, start..at);
                if !part.is_empty() {
                    found.push(parameter(run, text, part));
                }
                start = at + 1;
            }
            _ => {}
        }
    }
    found
}

/// Whether `word` is never a parameter's name, and makes no type on its own. C has no keyword `class`.
fn qualifies_type(word: &str) -> bool {
    word != "class" && is_keyword(word, &[Qualifier, ClassKey, AddressSpace, Direction])
}

fn parameter(run: &[Inline], text: &str, mut range: Range<usize>) -> Parameter {
    let optional = text[range.clone()].starts_with('[') && text[range.clone()].ends_with(']');
    if optional {
        range = trimmed(text, range.start + 1..range.end - 1);
    }
    let marker = marked(run, Role::Parameter).filter(|marker| range.contains(&marker.start));
    let from = marker.as_ref().map_or(range.start, |marker| marker.start);
    let to = marker.as_ref().map_or(range.end, |marker| marker.end.min(range.end));
    let to = text[from..to].find(['[', ')', '=']).map_or(to, |at| from + at);
    let name = last_word(text, from..to).filter(|name| {
        let (word, mut before) = (&text[name.clone()], text[range.start..name.start].split([' ', '*', '\n']));
        let has_type = before.any(|word| !word.is_empty() && !qualifies_type(word.trim_start_matches("__")));
        let is_last = text[name.end..to].trim().is_empty() && !qualifies_type(word);
        !is_keyword(word, &[BasicType]) && (marker.is_some() || (has_type && is_last))
    });
    let Some(name) = name else {
        return Parameter { before: type_of(run, text, range), optional, ..Parameter::default() };
    };
    let after = if text[name.end..range.end].trim_start().starts_with([')', '[']) {
        trimmed(text, name.end..range.end)
    } else {
        name.end..range.end
    };
    Parameter {
        before: type_of(run, text, range.start..name.start),
        name: text[name].to_owned(),
        after: slice(run, after),
        optional,
    }
}

/// The prototypes in `run`, if it holds nothing else.
pub(super) fn written(run: &[Inline]) -> Option<Vec<TextPrototype>> {
    let text = runs::flat(run);
    let (mut found, mut at) = (Vec::new(), 0);
    // Slicing starts from the inline that holds the prototype, so that a long list stays linear.
    let mut inlines = runs::ranges(run).enumerate().peekable();
    while !text[at..].trim_start().is_empty() {
        while inlines.next_if(|(_, (_, range))| range.end <= at).is_some() {}
        let (first, base) = inlines.peek().map(|(index, (_, range))| (*index, range.start))?;
        let (prototype, end) = one_written(&run[first..], &text[base..], at - base)?;
        found.push(prototype);
        at = base + end;
    }
    (!found.is_empty()).then_some(found)
}

/// The prototype that starts at `start`, and where it ends.
fn one_written(run: &[Inline], text: &str, start: usize) -> Option<(TextPrototype, usize)> {
    let open = start + text[start..].find('(')?;
    let mut depth = 0;
    let close = open
        + text[open..].bytes().position(|byte| {
            depth += i32::from(byte == b'(') - i32::from(byte == b')');
            depth == 0
        })?;
    let head = trimmed(text, start..open);
    let is_made_of = |range: Range<usize>, marks: &[u8]| {
        text[range].bytes().all(|byte| is_word_byte(byte) || byte.is_ascii_whitespace() || marks.contains(&byte))
    };
    if !is_made_of(head.clone(), b"*&<>") || !is_made_of(open..close, b"*&<>,.()[]^") {
        return None;
    }
    let name_start = text[head.clone()].rfind([' ', '\n', '\t', '*', '&']).map_or(head.start, |at| head.start + at + 1);
    let spelled = &text[name_start..head.end];
    let stem = spelled.split('<').next()?;
    let is_bare = name_start == head.start;
    if !is_identifier(stem) || stem == "__attribute__" || (is_bare && head.end < open) {
        return None;
    }
    let (remark, end) = trailer(text, close + 1)?;
    // `work_group_reduce_<op>` is one name, but in `convert_T<_sat>` the rest is optional.
    let name = name_start..name_start + if stem.ends_with('_') { spelled.len() } else { stem.len() };
    let signature = Signature {
        returns: type_of(run, text, head.start..name_start),
        name: slice(run, name_start..head.end),
        parameters: Some(parameters(run, text, open + 1..close)),
        remark: remark.to_owned(),
        ..Signature::default()
    };
    let is_marked = runs::ranges(run).take_while(|(_, range)| range.start <= name.start).any(|(inline, range)| {
        range.contains(&name.start) && marked(std::slice::from_ref(inline), Role::Function).is_some()
    });
    Some((TextPrototype { signature, name: slice(run, name), is_marked }, end))
}

/// What may follow a prototype on its line: a semicolon, and a comment.
fn trailer(text: &str, start: usize) -> Option<(&str, usize)> {
    let end = text[start..].find('\n').map_or(text.len(), |at| start + at);
    let rest = text[start..end].trim().trim_start_matches(';').trim_start();
    if rest.is_empty() {
        return Some(("", end));
    }
    let comment = rest.strip_prefix("//").or_else(|| rest.strip_prefix("/*")?.strip_suffix("*/"))?.trim();
    Some((comment, end))
}
