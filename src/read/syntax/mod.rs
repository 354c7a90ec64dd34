//! Reads one declaration from its tokens, without knowing which names are types.
//!
//! Headers are full of macros whose definitions are out of reach, so this is no grammar of C++. It finds the
//! declared name from the shape of the tokens, and keeps what stands around the name as text.

mod aliases;
mod attributes;
mod comments;
mod declarator;
mod heads;
mod macro_names;
mod statement;
#[cfg(test)]
mod tests;
mod units;

use std::borrow::Cow;

pub(super) use attributes::deprecation_attribute;
pub(super) use comments::{Beside, CommentPlace, subjects};
pub(super) use heads::{Opening, enumerator, opening, parse};
pub(super) use macro_names::{
    declares_nothing, is_decoration, is_layout_attribute, is_macro_like, is_never_expanded, is_qualifying,
    names_deprecation,
};
pub(super) use statement::{MAX_VALUE_BYTES, abridged, is_abridged, spell};

use crate::base::cfamily::{self, TokenKind};
use crate::base::names::split_scope;
use crate::model::{Argument, Declaration, Kind};
use statement::Statement;

/// A token that may have come out of a macro.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Piece<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) kind: TokenKind,
    /// Whether white space came before it.
    pub(super) spaced: bool,
    pub(super) line: u32,
}

impl Piece<'_> {
    pub(super) fn is(&self, text: &str) -> bool {
        self.text == text
    }

    pub(super) fn is_word(&self) -> bool {
        self.kind == TokenKind::Word
    }
}

/// The tokens of `text` without its comments, all on `line`.
pub(super) fn pieces(text: &str, line: u32) -> impl Iterator<Item = Piece<'_>> {
    let mut end = 0;
    // A leading `#` is an operator here, so the lexer must not see it first on a line.
    let hashes = text.len() - text.trim_start_matches('#').len();
    let (operator, text) = text.split_at(hashes);
    let first =
        (hashes > 0).then(|| Piece { text: operator.into(), kind: TokenKind::Punctuation, spaced: false, line });
    first.into_iter().chain(cfamily::tokens(text).filter(|token| token.kind != TokenKind::Comment).map(move |token| {
        let spaced = token.start > std::mem::replace(&mut end, token.end);
        Piece { text: token.text(text).into(), kind: token.kind, spaced, line }
    }))
}

/// What a statement turned out to be.
#[derive(Debug, PartialEq)]
pub(crate) enum Parsed {
    /// Several for `int x, y`. None for a statement that declares no name, such as `using namespace std`.
    Declarations(Vec<Declaration>),
    /// `NAME(...)` with no type, and not a constructor.
    MacroUse,
    Unreadable,
}

impl Parsed {
    pub(super) fn into_first(self) -> Option<Declaration> {
        let Self::Declarations(declarations) = self else { return None };
        declarations.into_iter().next()
    }
}

impl Declaration {
    /// The names of its template's parameters.
    pub(crate) fn template_parameters(&self) -> Vec<String> {
        let pieces: Vec<_> = pieces(&self.template, 0).collect();
        Statement::new(&pieces).template_parameters()
    }

    /// Those names, and what its template takes and requires, without the names and defaults that a repeat may change.
    pub(crate) fn template_parts(&self) -> (Vec<String>, String) {
        let pieces: Vec<_> = pieces(&self.template, 0).collect();
        let statement = Statement::new(&pieces);
        (statement.template_parameters(), statement.template_shape())
    }

    /// A namespace, by its qualified name.
    pub(crate) fn of_namespace(qualified: &str) -> Self {
        let ((scope, name), qualifiers) = (split_scope(qualified), "namespace".to_owned());
        Self { kind: Kind::Namespace, qualifiers, scope: scope.to_owned(), name: name.to_owned(), ..Self::default() }
    }

    /// A macro. `parameters` is `None` for one without parentheses.
    pub(crate) fn of_macro(name: &str, parameters: Option<&[String]>, value: &str) -> Self {
        let argument = |name: &String| Argument { name: name.clone(), ..Argument::default() };
        Self {
            kind: Kind::Macro,
            name: name.to_owned(),
            qualifiers: "#define".to_owned(),
            parameters: parameters.map(|names| names.iter().map(argument).collect()),
            suffix: if value.is_empty() { String::new() } else { format!(" {value}") },
            ..Self::default()
        }
    }
}

/// Reads a declaration that stands in `scope`: a function, variable, typedef or alias, the head of a class,
/// enum or namespace, or a `#define`. A member variable comes out as a `Variable`.
pub(crate) fn parse_declaration(text: &str, scope: &str) -> Parsed {
    let text = text.trim();
    if let Some(definition) = text.strip_prefix('#').and_then(|rest| rest.trim_start().strip_prefix("define")) {
        return split_macro(definition).map_or(Parsed::Unreadable, |(name, parameters, value)| {
            Parsed::Declarations(vec![Declaration::of_macro(name, parameters.as_deref(), value)])
        });
    }
    let pieces: Vec<_> = pieces(text.trim_end_matches(';'), 0).collect();
    parse(&pieces, scope)
}

/// The name, parameters and value in what follows `#define`.
pub(super) fn split_macro(text: &str) -> Option<(&str, Option<Vec<String>>, &str)> {
    let text = text.trim_start();
    let (name, rest) = text.split_at(text.bytes().take_while(|&byte| cfamily::is_word_byte(byte)).count());
    if !cfamily::is_identifier(name) {
        return None;
    }
    let Some(rest) = rest.strip_prefix('(') else { return Some((name, None, rest.trim())) };
    let (list, value) = rest.split_once(')')?;
    let parameters = list.split(',').map(|it| it.replace(' ', "")).filter(|it| !it.is_empty()).collect();
    Some((name, Some(parameters), value.trim()))
}
