//! A statement's tokens, with attributes taken out and brackets paired, and the text that they spell.

use std::borrow::Cow;
use std::ops::Range;

use super::Piece;
use super::attributes::{Attributes, group_end};
use crate::base::cfamily::KeywordClass::{Annotation, Attribute, ClassKey, Qualifier};
use crate::base::cfamily::{TokenKind, is_keyword};
use crate::base::text::leading_words;

/// A value is cut off after this many bytes.
pub(crate) const MAX_VALUE_BYTES: usize = 240;

pub(super) struct Statement<'p> {
    items: Vec<Item<'p>>,
    pub(super) attributes: Attributes,
}

struct Item<'p> {
    text: &'p str,
    kind: TokenKind,
    spaced: bool,
    /// For a bracket, where its partner is. For anything else, its own place.
    partner: usize,
    /// Its place among the pieces, which have the attributes too.
    piece: usize,
}

/// The text of `pieces`, spaced as it was written, without comments.
pub(crate) fn spell(pieces: &[Piece<'_>]) -> String {
    let mut text = String::new();
    for piece in pieces.iter().filter(|piece| piece.kind != TokenKind::Comment) {
        if piece.spaced && !text.is_empty() {
            text.push(' ');
        }
        text.push_str(&piece.text);
    }
    text
}

/// `text`, cut short if it is a whole table or program.
pub(crate) fn abridged(text: &str) -> Cow<'_, str> {
    leading_words(text, MAX_VALUE_BYTES).map_or(text.into(), |start| format!("{start} …").into())
}

pub(crate) fn is_abridged(text: &str) -> bool {
    text.ends_with(" …")
}

impl<'p> Statement<'p> {
    pub(super) fn new(pieces: &'p [Piece<'_>]) -> Self {
        let mut statement = Self { items: Vec::with_capacity(pieces.len()), attributes: Attributes::default() };
        let (mut at, mut gap, mut depth) = (0, false, 0);
        while let Some(piece) = pieces.get(at) {
            let next_is = |text| pieces.get(at + 1).is_some_and(|next| next.is(text));
            let end = match piece.kind {
                TokenKind::Word if next_is("(") && is_keyword(&piece.text, &[Attribute]) => group_end(pieces, at + 1),
                TokenKind::Word if is_keyword(&piece.text, &[Annotation]) => at + 1,
                TokenKind::Punctuation if piece.is("[") && next_is("[") => group_end(pieces, at),
                TokenKind::String if at > 0 && pieces[at - 1].is("extern") => at + 1,
                _ => {
                    let (text, kind, spaced) = (&*piece.text, piece.kind, piece.spaced || gap);
                    statement.items.push(Item { text, kind, spaced, partner: 0, piece: at });
                    depth += i32::from(text == "(") - i32::from(text == ")");
                    (at, gap) = (at + 1, false);
                    continue;
                }
            };
            // That of a parameter says nothing of its function.
            if depth <= 0 {
                statement.attributes.note(&pieces[at..end]);
            }
            (at, gap) = (end, piece.spaced);
        }
        if !statement.pair_brackets(false) {
            statement.pair_brackets(true);
        }
        statement
    }

    /// Returns whether every `<` found a partner. With `spaced_is_less_than`, one between spaces is taken for "less than".
    fn pair_brackets(&mut self, spaced_is_less_than: bool) -> bool {
        let (mut open, mut complete) = (Vec::new(), true);
        for at in 0..self.items.len() {
            self.items[at].partner = at;
            if self.items[at].kind != TokenKind::Punctuation {
                continue;
            }
            match self.text(at) {
                "(" | "[" | "{" => open.push(at),
                "<" if at > 0 && self.is_word(at - 1) && !self.is(at - 1, "operator") => {
                    let spaced = self.items[at..].iter().take(2).all(|item| item.spaced);
                    if !spaced_is_less_than || !spaced || self.is(at - 1, "template") {
                        open.push(at);
                    }
                }
                closer @ (">" | ")" | "]" | "}") => {
                    while closer != ">" && open.pop_if(|start| self.is(*start, "<")).is_some() {
                        complete = false;
                    }
                    if let Some(start) = open.pop_if(|start| closer != ">" || self.is(*start, "<")) {
                        (self.items[start].partner, self.items[at].partner) = (at, start);
                    }
                }
                _ => {}
            }
        }
        complete && open.is_empty()
    }

    pub(super) fn len(&self) -> usize {
        self.items.len()
    }

    /// The first token at or after the piece at `piece`.
    pub(super) fn place_of_piece(&self, piece: usize) -> usize {
        self.items.partition_point(|item| item.piece < piece)
    }

    /// Empty past the end.
    pub(super) fn text(&self, at: usize) -> &'p str {
        self.items.get(at).map_or("", |item| item.text)
    }

    pub(super) fn is(&self, at: usize, text: &str) -> bool {
        self.text(at) == text
    }

    pub(super) fn kind(&self, at: usize) -> Option<TokenKind> {
        self.items.get(at).map(|item| item.kind)
    }

    pub(super) fn is_word(&self, at: usize) -> bool {
        self.kind(at) == Some(TokenKind::Word)
    }

    /// Whether `bracket` is at `at`, and is closed.
    pub(super) fn opens(&self, at: usize, bracket: &str) -> bool {
        self.is(at, bracket) && self.after(at) > at + 1
    }

    /// The place after the token at `at`, or after all that it encloses.
    pub(super) fn after(&self, at: usize) -> usize {
        self.items.get(at).map_or(at, |item| item.partner.max(at)) + 1
    }

    /// What the bracket at `open` encloses.
    pub(super) fn inside(&self, open: usize) -> Range<usize> {
        open + 1..(self.after(open) - 1).max(open + 1)
    }

    /// Whether the statement stops among the arguments of a template, as `Array<Size` does.
    pub(super) fn ends_in_arguments(&self) -> bool {
        let is_unclosed = |at: usize| self.is(at, "<") && self.after(at) == at + 1 && !self.items[at].spaced;
        let follows_name = |at| at > 0 && self.is_word(at - 1) && !matches!(self.text(at - 1), "operator" | "template");
        let open = self.outer(0..self.len()).find(|&at| is_unclosed(at) && follows_name(at));
        open.is_some_and(|open| {
            !self.outer(open..self.len()).any(|at| self.is(at, "(") && !self.is(at - 1, "requires"))
                && self.find(0..open, "<").is_none_or(|at| self.opens(at, "<"))
        })
    }

    /// The places in `range` that no bracket of the range encloses.
    pub(super) fn outer(&self, range: Range<usize>) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(range.start), |&at| Some(self.after(at))).take_while(move |&at| at < range.end)
    }

    pub(super) fn find(&self, range: Range<usize>, text: &str) -> Option<usize> {
        self.outer(range).find(|&at| self.is(at, text))
    }

    /// The parts of `range` between its commas.
    pub(super) fn split(&self, range: Range<usize>) -> impl Iterator<Item = Range<usize>> {
        let mut start = range.start;
        let ends = self.outer(range.clone()).filter(|&at| self.is(at, ",")).chain([range.end]);
        ends.map(move |end| std::mem::replace(&mut start, end + 1)..end).filter(|part| !part.is_empty())
    }

    /// An expression as it was written, cut short if it is a whole table.
    pub(super) fn value(&self, range: Range<usize>) -> String {
        let mut text = String::new();
        for item in self.items.get(range).unwrap_or_default() {
            if text.len() > MAX_VALUE_BYTES {
                return text + " …";
            }
            if item.spaced && !text.is_empty() {
                text.push(' ');
            }
            text.push_str(item.text);
        }
        text
    }

    /// A type in one style, however it was spaced: `const vec<2, T> &`.
    pub(super) fn spelled(&self, range: Range<usize>) -> String {
        let mut text = String::new();
        self.push_spelled(&mut text, range);
        text
    }

    pub(super) fn push_spelled(&self, text: &mut String, range: Range<usize>) {
        let items = self.items.get(range.start..range.end.min(self.len())).unwrap_or_default();
        text.reserve(items.iter().map(|item| item.text.len() + usize::from(item.spaced)).sum());
        for at in range.start..range.start + items.len() {
            let spaced = if at == range.start {
                !text.is_empty() && !text.ends_with(['*', '&', '(', ' ']) && !text.ends_with("::")
            } else {
                self.space_before(at)
            };
            if spaced {
                text.push(' ');
            }
            text.push_str(self.text(at));
        }
    }

    fn space_before(&self, at: usize) -> bool {
        let (before, item) = (&self.items[at - 1], &self.items[at]);
        let is_sign = |item: &Item<'_>| item.kind == TokenKind::Punctuation;
        // In `N * 2` and `A && B`, an operand follows.
        let is_pointer = |at: usize| {
            let next = self.text(at + 1);
            matches!(self.text(at), "*" | "&" | "&&")
                && (matches!(next, "" | "*" | "&" | "," | ")" | ">" | "..." | "=")
                    || is_keyword(next, &[Qualifier, ClassKey]))
        };
        match (before.text, item.text) {
            _ if !is_sign(before) && !is_sign(item) => true,
            (",", _) | ("template", "<") | ("=", _) | (_, "=") => true,
            ("(" | "[" | "::" | "~", _) | (_, ")" | "]" | "," | "[") => false,
            ("<", _) if before.partner != at - 1 => false,
            (_, "<" | ">") if item.partner != at => false,
            (">", "::") => false,
            (">", _) if before.partner != at - 1 && !is_sign(item) => true,
            _ if is_pointer(at - 1) => false,
            (_, "*" | "&" | "&&") if is_pointer(at) || !item.spaced && self.is_word(at + 1) => true,
            _ => item.spaced,
        }
    }
}
