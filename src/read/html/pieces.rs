//! Content that is converted already, among raw HTML that is not.
//!
//! A tag may open in one block and close many blocks later, so all the HTML is parsed as a whole, with a numbered
//! `<wbr>` in the place of each other piece. The converter's hooks then put the pieces back.

use scraper::ElementRef;

use super::Flow;
use crate::model::{Block, Inline};

pub(in crate::read) enum Piece {
    Inline(Inline),
    Block(Block),
    Heading {
        level: u8,
        id: Option<String>,
        title: Vec<Inline>,
    },
    ParagraphEnd,
    /// Markup, and its offset in the file. That is 0 from a reader that places its warnings otherwise.
    Html(String, usize),
}

impl Piece {
    pub(in crate::read) fn is_html(&self) -> bool {
        matches!(self, Self::Html(..))
    }
}

/// What stands in the HTML for the piece with this number.
pub(in crate::read) fn placeholder(number: usize) -> String {
    format!("<wbr piece={number}>")
}

impl Flow {
    /// Adds pieces without their HTML.
    pub(in crate::read) fn pieces(&mut self, pieces: impl IntoIterator<Item = Piece>) {
        for piece in pieces {
            match piece {
                Piece::Inline(inline) => self.inline(inline),
                Piece::Block(block) => self.block(block),
                Piece::Heading { level, id, title } => self.heading(level, id, title),
                Piece::ParagraphEnd | Piece::Html(..) => self.end_paragraph(),
            }
        }
    }

    /// Adds the piece that `element` stands for, if it is the placeholder of one that is still `waiting`.
    pub(in crate::read) fn put_back(&mut self, element: ElementRef<'_>, waiting: &mut [Option<Piece>]) -> bool {
        let number = element.attr("piece").and_then(|number| number.parse::<usize>().ok());
        let Some(piece) = number.and_then(|number| waiting.get_mut(number)?.take()) else { return false };
        self.pieces([piece]);
        true
    }
}
