//! What only the source can tell of a shorthand: whether it is escaped, and whether it has a line of its own.

use pulldown_cmark::Event;

use super::{Builder, push_text};
use crate::base::text::is_word_character;
use crate::model::Inline;
use crate::read::html::Piece;
use crate::read::markdown::attributes::Attributes;
use crate::read::markdown::shorthands::SEAM;

impl Builder<'_, '_> {
    /// Text that starts at `offset` with `#`. To Doxygen, `\#name` is no link.
    pub(super) fn hash_text(&self, words: &str, offset: usize, pieces: &mut Vec<Piece>) {
        let escaped = self.links.body.text[..offset].strip_suffix('\\').filter(|_| self.links.doxygen.is_some());
        // An address must stay in one piece.
        let is_in_address = |before: &str| before.trim_end_matches(is_word_character).ends_with(['/', '.']);
        if escaped.is_some_and(|before| !is_in_address(before)) && words[1..].starts_with(is_word_character) {
            pieces.push(Piece::Inline(SEAM));
        }
        push_text(pieces, words);
    }

    /// Text that starts at `offset` with a sign that a shorthand may have.
    pub(super) fn signed_text(&mut self, words: &str, offset: usize, pieces: &mut Vec<Piece>) {
        let (before, source) = self.links.body.text.split_at(offset);
        if before.ends_with('\\') {
            pieces.extend([SEAM, Inline::text(&words[..1]), SEAM, Inline::text(&words[1..])].map(Piece::Inline));
            return;
        }
        // On a line of its own, an attribute list is about the block above it.
        let starts_line = before.trim_end_matches([' ', '\t', '>']).ends_with('\n');
        let ends_line = |after: &str| after.trim_start_matches([' ', '\t']).chars().next().is_none_or(|c| c == '\n');
        let Some((list, after)) = Attributes::leading(source).filter(|(_, after)| starts_line && ends_line(after))
        else {
            return push_text(pieces, words);
        };
        let end = offset + source.len() - after.len();
        while self.events.next_if(|(event, span)| matches!(event, Event::Text(_)) && span.start < end).is_some() {}
        if let Some(id) = list.id() {
            pieces.insert(0, Piece::Inline(Inline::Anchor(id.to_owned())));
        }
    }
}
