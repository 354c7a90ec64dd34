//! Content that is converted already, among raw HTML that is not.
//!
//! A tag may open in one block and close many blocks later, so all the HTML is parsed as a whole, with a numbered
//! `<wbr>` in the place of the other pieces. The converter's hooks then put the pieces back.

use std::ops::Range;

use scraper::{ElementRef, Html};

use super::Flow;
use crate::base::diagnostic::Diagnostic;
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

/// What stands in the HTML for the pieces with these numbers.
pub(in crate::read) fn placeholder(numbers: Range<usize>) -> String {
    format!("<wbr pieces={}-{}>", numbers.start, numbers.end)
}

/// Drops the `waiting` pieces of the hidden elements that were taken out of `fragment`, so that nothing puts them back.
///
/// The last piece must mark the end of the HTML. If it is hidden too, there is a warning.
pub(in crate::read) fn drop_hidden(fragment: &Html, waiting: &mut [Option<Piece>]) -> Option<Diagnostic> {
    let placeholders = fragment.tree.nodes().filter_map(ElementRef::wrap).filter(|it| it.attr("pieces").is_some());
    for hidden in placeholders.filter(|element| element.ancestors().last() != Some(fragment.tree.root())) {
        Flow::default().put_back(hidden, waiting);
    }
    waiting.last()?.is_none().then(|| {
        Diagnostic::warning("unclosed-html", "a hidden element is never closed, so it hides what follows")
            .hint("close it")
    })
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

    /// Adds those of the `waiting` pieces that `element` stands for, if it is a placeholder.
    pub(in crate::read) fn put_back(&mut self, element: ElementRef<'_>, waiting: &mut [Option<Piece>]) -> bool {
        let numbers = element.attr("pieces").and_then(|numbers| numbers.split_once('-'));
        let pieces = numbers.and_then(|(start, end)| waiting.get_mut(start.parse().ok()?..end.parse().ok()?));
        let Some(pieces) = pieces else { return false };
        self.pieces(pieces.iter_mut().filter_map(Option::take));
        true
    }
}
