//! Which parts of a piece of code get which colour.
//!
//! The C family goes through our own lexer, because linking names needs its tokens anyway. Next come the site's
//! keyword lists. Other languages go through syntect, which is far slower and is loaded only when one turns up.

mod c_family;
mod grammars;
mod keyword_list;

use std::ops::Range;

use crate::base::cfamily::Language;
use crate::model::{KeywordList, Kind};

/// A stretch of code that has a colour, is a name, or both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Span {
    /// Never empty.
    pub(crate) range: Range<usize>,
    pub(crate) class: Option<Class>,
    /// Whether it may be the name of a documented symbol.
    pub(crate) is_name: bool,
}

/// A colour, by its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Class {
    Keyword,
    Type,
    Function,
    Constant,
    String,
    Comment,
    Directive,
}

impl Class {
    /// The colour of a known symbol's name.
    pub(crate) fn of(kind: Kind) -> Option<Self> {
        match kind {
            _ if kind.is_type() => Some(Self::Type),
            Kind::Function => Some(Self::Function),
            Kind::Constant | Kind::ErrorCode | Kind::Macro | Kind::Extension => Some(Self::Constant),
            Kind::Keyword => Some(Self::Keyword),
            _ => None,
        }
    }
}

/// The spans of `text`, in order and apart. `language` is a name or a file extension; an unknown one gives none.
pub(crate) fn spans(text: &str, language: &str, lists: &[KeywordList]) -> Vec<Span> {
    if let Some(language) = Language::named(language) {
        return c_family::spans(text, language);
    }
    // A list for `.text` files must not colour the blocks that ask to stay plain.
    match lists.iter().find(|list| language != "text" && list.answers_to(language)) {
        Some(list) => keyword_list::spans(text, list),
        None => grammars::spans(text, language),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn coloured<'a>(text: &'a str, language: &str) -> Vec<(&'a str, Class)> {
        let spans = spans(text, language, &[]);
        spans.into_iter().filter_map(|span| Some((&text[span.range], span.class?))).collect()
    }

    #[test]
    fn a_word_is_reserved_only_in_its_own_language() {
        assert_eq!(coloured("kernel = 1; // x", "c"), [("1", Class::Constant), ("// x", Class::Comment)]);
        assert_eq!(coloured("kernel", "opencl"), [("kernel", Class::Keyword)]);
    }

    #[test]
    fn a_qualified_name_is_one_span() {
        let spans = c_family::spans("glm::detail::mix(a)", Language::named("cpp").unwrap());
        assert_eq!(spans[0], Span { range: 0..16, class: None, is_name: true });
    }

    #[test]
    fn the_usual_languages_are_coloured() {
        let samples = [
            ("shell", "echo 'hi' # why"),
            ("console", "echo 'hi'"),
            ("Python", "x = 'hi'"),
            ("cmake", "set(X \"hi\")"),
            ("rust", "let x = \"hi\";"),
            ("json", "[\"hi\"]"),
            ("toml", "x = 'hi'"),
            ("yml", "x: 'hi'"),
        ];
        for (language, text) in samples {
            let strings: Vec<_> = coloured(text, language).into_iter().filter(|span| span.1 == Class::String).collect();
            assert!(matches!(strings[..], [("'hi'" | "\"hi\"", _)]), "{language}: {strings:?}");
        }
        assert_eq!(coloured("if 'hi'", "text"), []);
    }
}
