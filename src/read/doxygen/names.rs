//! Names as Doxygen spells them, and as the header reader would.

use rustc_hash::FxHashSet;

use crate::base::cfamily::KeywordClass::{BasicType, Literal};
use crate::base::cfamily::{is_identifier, is_keyword};
use crate::base::slash_path::last_part;
use crate::base::text::{collapsed, is_word_character};
use crate::read::syntax::qualify;

/// The parts of a qualified name. An operator's name is one part, whatever it holds.
fn parts(name: &str) -> Vec<&str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0usize);
    for (at, byte) in name.bytes().enumerate() {
        match byte {
            b'o' if at == start && is_operator(&name[at..]) => break,
            b'<' | b'(' => depth += 1,
            b'>' | b')' => depth = depth.saturating_sub(1),
            b':' if depth == 0 && at >= start && name[at..].starts_with("::") => {
                parts.push(&name[start..at]);
                start = at + 2;
            }
            _ => {}
        }
    }
    parts.push(&name[start..]);
    parts
}

fn is_operator(name: &str) -> bool {
    name.strip_prefix("operator").is_some_and(|rest| rest.starts_with(|c: char| !is_word_character(c)))
}

/// The scope and the last part of a qualified name.
pub(super) fn split(name: &str) -> (&str, &str) {
    let last = parts(name).pop().unwrap_or_default();
    (name[..name.len() - last.len()].trim_end_matches(':').trim(), last.trim())
}

/// Whether Doxygen made this name up: `@3`, `[union].__unnamed0__`, `anonymous_namespace{a.cpp}`.
pub(super) fn is_anonymous(name: &str) -> bool {
    name.starts_with(['@', '[']) || name.starts_with("anonymous_namespace{") || name.starts_with("__unnamed")
}

pub(super) fn without_spaces(text: &str) -> String {
    text.split_whitespace().collect()
}

/// `vec<2, T>` for `vec< 2, T >`.
pub(super) fn without_bracket_spaces(name: &str) -> String {
    collapsed(name).replace("< ", "<").replace(" >", ">").replace(" ,", ",")
}

/// The name of a class without the parameters that Doxygen adds to a template's: `Box` for `Box< T >`.
/// A specialisation keeps its arguments. `parameters` are the template's, where they are known.
pub(super) fn class_name(shown: &str, parameters: Option<&[String]>) -> String {
    let name = without_bracket_spaces(shown);
    let Some((plain, arguments)) = name.strip_suffix('>').and_then(|name| name.split_once('<')) else { return name };
    let mut arguments = arguments.split(',').map(|argument| argument.trim().trim_end_matches("...").trim());
    let is_primary = match parameters {
        Some(names) => {
            !names.is_empty() && arguments.all(|it| is_unnamed_parameter(it) || names.iter().any(|name| name == it))
        }
        None => arguments.all(|it| is_identifier(it) && !is_keyword(it, &[BasicType, Literal])),
    };
    if is_primary { plain.to_owned() } else { name }
}

/// Whether this stands for a template parameter that has no name.
fn is_unnamed_parameter(argument: &str) -> bool {
    matches!(argument, "typename" | "class")
}

/// `scope` without its anonymous parts, and with arguments only on the `specialised` classes in it.
pub(super) fn normalized_scope(scope: &str, specialised: &FxHashSet<String>) -> String {
    let named = parts(scope).into_iter().map(str::trim).filter(|part| !is_anonymous(part));
    named.fold(String::new(), |outer, part| match part.split_once('<') {
        Some((plain, _)) => {
            let whole = qualify(&outer, &without_bracket_spaces(part));
            if specialised.contains(&whole) { whole } else { qualify(&outer, plain.trim()) }
        }
        None => qualify(&outer, part),
    })
}

/// The id that a group or a guide was given in its comment, as far as the name of its page tells.
/// `SHORT_NAMES` numbers the pages anew on each run, so then the title has to do.
pub(super) fn topic_id(page: &str, title: &str) -> String {
    let stem = last_part(page);
    let is_numbered = stem.len() == 6 && stem.strip_prefix('a').is_some_and(|number| number.parse::<u32>().is_ok());
    match stem.strip_prefix("group__") {
        Some(id) => id.replace("__", "_"),
        None if is_numbered && !title.is_empty() => title.replace([' ', '/'], "-"),
        None => stem.to_owned(),
    }
}

/// What a member's anchors have in common on all pages: a group's page puts a `g` before the hash.
pub(super) fn member_id(anchor: &str) -> Option<&str> {
    let hash = anchor.trim_start_matches('g');
    (hash.len() >= 32 && hash.bytes().all(|byte| byte.is_ascii_hexdigit())).then_some(hash)
}
