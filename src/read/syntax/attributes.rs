//! What a reader needs to know from the attributes of a declaration, wherever they stand.

use super::macro_names::names_deprecation;
use super::statement::Statement;
use super::{Piece, pieces};
use crate::base::cfamily::TokenKind;
use crate::base::text::collapsed;
use crate::model::{Declaration, Kind};

#[derive(Default)]
pub(super) struct Attributes {
    deprecation: Option<String>,
    /// Those that are shown before a function.
    shown: Vec<&'static str>,
}

impl Attributes {
    /// Takes in one `[[...]]`, `__attribute__((...))` or `__declspec(...)`.
    pub(super) fn note(&mut self, attribute: &[Piece<'_>]) {
        for (at, piece) in attribute.iter().enumerate() {
            let shown = match piece.text.trim_matches('_') {
                "nodiscard" => "[[nodiscard]]",
                "noreturn" => "[[noreturn]]",
                "deprecated" if self.deprecation.as_ref().is_none_or(String::is_empty) => {
                    let rest = &attribute[at + 1..];
                    // In `availability(..., deprecated=3, message="...")` it has no parentheses of its own.
                    let end = match rest.first().map(|next| &*next.text) {
                        Some("(") => group_end(rest, 0),
                        Some("=") => rest.len(),
                        _ => 0,
                    };
                    self.deprecation = Some(reason(rest[..end].iter().map(|piece| (piece.kind, &*piece.text))));
                    continue;
                }
                _ => continue,
            };
            if !self.shown.contains(&shown) {
                self.shown.push(shown);
            }
        }
    }
}

/// `[[deprecated]]`, with the arguments of the macro `call` whose name says so.
pub(crate) fn deprecation_attribute<'a>(call: &[Piece<'a>]) -> Vec<Piece<'a>> {
    let Some((name, arguments)) = call.split_first() else { return Vec::new() };
    // A macro may also wrap the whole declaration, whose strings are no reason.
    let is_message = |piece: &&Piece<'_>| piece.kind == TokenKind::String || piece.is(",");
    let messages = arguments.iter().filter(is_message).filter(|_| !arguments.iter().any(|piece| piece.is("=")));
    pieces("[[deprecated(", name.line).chain(messages.cloned()).chain(pieces(")]]", name.line)).collect()
}

/// The end of the brackets that open at `start`.
pub(super) fn group_end(pieces: &[Piece<'_>], start: usize) -> usize {
    let mut depth = 0;
    let closes = |piece: &Piece<'_>| {
        depth += i32::from(piece.is("(") || piece.is("[")) - i32::from(piece.is(")") || piece.is("]"));
        depth <= 0
    };
    pieces[start..].iter().position(closes).map_or(pieces.len(), |length| start + length + 1)
}

/// The longest message among `arguments`. Strings that follow each other are one, and a bare version is none.
fn reason<'t>(arguments: impl Iterator<Item = (TokenKind, &'t str)>) -> String {
    let mut messages = vec![String::new()];
    for (kind, text) in arguments {
        match (kind, messages.last_mut()) {
            (TokenKind::String, Some(message)) => push_unquoted(message, text),
            _ if text == "," => messages.push(String::new()),
            _ => {}
        }
    }
    let longest = messages.iter().filter(|message| message.contains(char::is_alphabetic)).max_by_key(|it| it.len());
    longest.map(|message| collapsed(message)).unwrap_or_default()
}

fn push_unquoted(message: &mut String, literal: &str) {
    let inside = literal.split_once('"').map_or("", |(_, rest)| rest.strip_suffix('"').unwrap_or(rest));
    let mut characters = inside.chars();
    while let Some(character) = characters.next() {
        match if character == '\\' { characters.next() } else { None } {
            Some('n' | 't' | 'r') => message.push(' '),
            escaped => message.push(escaped.unwrap_or(character)),
        }
    }
}

impl Statement<'_> {
    /// Gives `declaration` what the statement's attributes say, and its unknown macros that are named like one.
    pub(super) fn apply_attributes(&self, declaration: &mut Declaration) {
        declaration.deprecation = self.attributes.deprecation.clone().or_else(|| self.deprecating_macro(declaration));
        if declaration.kind == Kind::Function && !self.attributes.shown.is_empty() {
            let words = [&self.attributes.shown.join(" "), " ", &declaration.qualifiers].concat();
            words.trim_end().clone_into(&mut declaration.qualifiers);
        }
    }

    fn deprecating_macro(&self, declaration: &Declaration) -> Option<String> {
        let head = self.outer(0..self.len()).take_while(|&at| !matches!(self.text(at), "=" | "," | "["));
        let mut marks = head.filter(|&at| self.is_word(at) && names_deprecation(self.text(at)));
        let mark = marks.find(|&at| !self.is(at, &declaration.name) && !declaration.returns.contains(self.text(at)))?;
        let arguments = if self.opens(mark + 1, "(") { self.inside(mark + 1) } else { 0..0 };
        Some(reason(arguments.filter_map(|at| Some((self.kind(at)?, self.text(at))))))
    }
}
