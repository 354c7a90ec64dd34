//! Which way a documentation comment points, and how those in a macro's body and arguments go through expansion.

use std::borrow::Cow;
use std::ops::Range;

use super::condition;
use super::stream::{Event, Stream};
use super::unit::{Action, CompactToken, Macro};
use crate::base::cfamily::TokenKind;
use crate::read::headers::comment::Marker;
use crate::read::syntax::{Piece, pieces};

pub(super) fn is_comment(piece: &Piece<'_>) -> bool {
    piece.kind == TokenKind::Comment
}

pub(super) fn points_back(comment: &str) -> bool {
    Marker::of(comment).is_some_and(|marker| marker.points_back)
}

/// `comment` with a marker that says whether it `trails`, since a piece has no other way to.
pub(super) fn pointed(comment: Cow<'_, str>, trails: bool) -> Cow<'_, str> {
    match comment.split_at_checked("/**".len()) {
        _ if points_back(&comment) == trails => comment,
        Some((marker, rest)) if trails => format!("{marker}<{rest}").into(),
        Some((marker, rest)) => format!("{marker} {}", &rest[1..]).into(),
        None => comment,
    }
}

/// Whether the comment at `span` starts a line just above code, after an empty line unless it `may_follow_code`.
/// Some write `///<` there too.
pub(super) fn heads_next_line(text: &str, span: Range<usize>, may_follow_code: bool) -> bool {
    /// How many more lines of the comment are passed over.
    const MAX_LINES: usize = 32;
    let Some(above) = text[..span.start].trim_end_matches([' ', '\t']).strip_suffix('\n') else { return false };
    let mut below = text[span.end..].lines().skip(1).take(MAX_LINES).map(str::trim_start);
    let is_code = |line: &str| line.starts_with(|c: char| c.is_alphabetic() || matches!(c, '_' | '~' | '['));
    (may_follow_code || above.trim_end_matches([' ', '\t']).ends_with('\n'))
        && below.find(|line| !line.starts_with("//")).is_some_and(is_code)
}

/// The body of `definition` with its comments, all on `line`.
pub(super) fn commented_body(definition: &Macro, line: u32) -> Vec<Piece<'_>> {
    let (mut body, mut start) = (Vec::new(), 0);
    for (end, comment) in &definition.comments {
        body.extend(pieces(&definition.body[std::mem::replace(&mut start, *end)..*end], line));
        body.push(Piece { text: comment.as_str().into(), kind: TokenKind::Comment, spaced: true, line });
    }
    body.extend(pieces(&definition.body[start..], line));
    body
}

/// Adds a comment to the arguments of a `call` so far. One that points back over a comma is part of the argument before.
fn push_argument_comment<'a>(call: &mut Vec<Piece<'a>>, text: Cow<'a, str>, line: u32, trails: bool) {
    let at = call.len() - usize::from(trails && call.last().is_some_and(|last| last.is(",")));
    call.insert(at, Piece { text: pointed(text, trails), kind: TokenKind::Comment, spaced: true, line });
}

/// Takes the comments out of an argument that is pasted. They are to follow the name that it is part of.
pub(super) fn take_comments<'a>(argument: &mut Vec<Piece<'a>>) -> Vec<Piece<'a>> {
    let comments = argument.extract_if(.., |piece| is_comment(piece));
    comments.map(|piece| Piece { text: pointed(piece.text, true), ..piece }).collect()
}

/// The only comment among `arguments` is about what the macro makes, even if its own argument is not in the `result`.
pub(super) fn keep_lone_comment<'a>(arguments: &[&[Piece<'a>]], result: &mut Vec<Piece<'a>>) {
    let mut comments = arguments.iter().copied().flatten().filter(|piece| is_comment(piece));
    if let (Some(only), None) = (comments.next(), comments.next())
        && !result.is_empty()
        && !result.iter().any(is_comment)
    {
        result.insert(0, Piece { text: pointed(only.text.clone(), false), ..*only });
    }
}

impl<'a> Stream<'a> {
    /// Takes the next token if it is a comment that points back, and gives its text and line.
    pub(crate) fn trailing_comment(&mut self) -> Option<(Cow<'a, str>, u32)> {
        let is_trailing = |raw: &&CompactToken| raw.kind == TokenKind::Comment && raw.trails && self.pending.is_empty();
        let raw = *self.unit.tokens.get(self.at).filter(is_trailing)?;
        self.at += 1;
        Some((self.unit.hidden.comment(&self.unit.text, raw.start as usize..raw.end as usize)?, raw.line))
    }

    /// Whether the include that has just been read is all that parts `#ifndef X` from a `#define X` with a value.
    pub(crate) fn is_before_default(&self) -> bool {
        /// How many includes there may be.
        const REACH: usize = 8;
        let action = |raw: &CompactToken| match raw.kind {
            TokenKind::Directive => Some(&self.unit.directives[raw.start as usize].action),
            _ => None,
        };
        let is_other = |action: &Option<&Action>| !matches!(action, Some(Action::Include(..)));
        let (before, after) = self.unit.tokens.split_at(self.at);
        let before = before.iter().rev().take(REACH).map(action).find(is_other).flatten();
        match (before, after.iter().take(REACH).map(action).find(is_other).flatten()) {
            (Some(Action::Branch(branch)), Some(Action::Define(definition))) => {
                !definition.body.is_empty() && condition::names(&branch.test).any(|name| name == definition.name)
            }
            _ => false,
        }
    }

    /// Adds the arguments of a macro to its `call`, which ends in their `(`, with the comments among them.
    pub(super) fn read_arguments(&mut self, call: &mut Vec<Piece<'a>>) {
        let mut depth = 1;
        while depth > 0
            && let Some(event) = self.next(true)
        {
            match event {
                Event::Written(piece) | Event::Expanded(piece) => {
                    depth += i32::from(piece.is("(")) - i32::from(piece.is(")"));
                    call.push(piece);
                }
                Event::Comment { text, line, trails } => push_argument_comment(call, text, line, trails),
                _ => {}
            }
        }
    }
}
