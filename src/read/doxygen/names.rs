//! Names as Doxygen spells them, and as the header reader would.

use rustc_hash::FxHashSet;

use crate::base::cfamily::KeywordClass::{BasicType, Literal};
use crate::base::cfamily::{is_identifier, is_keyword};
use crate::base::names::{parts, qualify};
use crate::base::slash_path::last_part;
use crate::base::text::collapsed;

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
        Some([]) => false,
        // A keyword stands for a parameter that has no name.
        Some(names) => arguments.all(|it| matches!(it, "typename" | "class") || names.iter().any(|name| name == it)),
        None => arguments.all(|it| is_identifier(it) && !is_keyword(it, &[BasicType, Literal])),
    };
    if is_primary { plain.to_owned() } else { name }
}

/// `scope` without its anonymous parts, and with arguments only on the `specialised` classes in it.
pub(super) fn normalized_scope(scope: &str, specialised: &FxHashSet<String>) -> String {
    let named = parts(scope).map(str::trim).filter(|part| !is_anonymous(part));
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_template_loses_its_parameters_and_a_specialisation_keeps_its_arguments() {
        assert_eq!(class_name("Box< T, Rest... >", None), "Box");
        assert_eq!(class_name("Box< bool, 1 >", None), "Box<bool, 1>");
        assert_eq!(class_name("Box< Crate >", Some(&[])), "Box<Crate>");
        assert_eq!(class_name("Box< T * >", Some(&["T".into()])), "Box<T *>");
    }
}
