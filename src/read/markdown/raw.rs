//! Raw HTML among Markdown.
//!
//! A tag may open in one block and close many blocks later, so the HTML of a container is parsed as a whole, with
//! a numbered `<wbr>` in the place of each piece that Markdown gave. The converter then puts the pieces back.

use std::fmt::Write;

use scraper::ElementRef;

use super::links::Links;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Block, Inline, Target};
use crate::read::html::{self, Converter, Flow, Hooks, attribute};

/// One thing in a container.
pub(super) enum Piece {
    Inline(Inline),
    Block(Block),
    Heading(u8, Vec<Inline>),
    /// Markup that has been through [`html::Tags::escape_non_tags`], and its offset.
    Html(String, usize),
}

impl Piece {
    pub(super) fn is_html(&self) -> bool {
        matches!(self, Self::Html(..))
    }

    fn add_to(self, flow: &mut Flow) {
        match self {
            Self::Inline(inline) => flow.inline(inline),
            Self::Block(block) => flow.block(block),
            Self::Heading(level, title) => flow.heading(level, None, title),
            Self::Html(..) => {}
        }
    }
}

/// Joins a container's pieces. `depth` is how deep the HTML inside them goes, and grows by what is around them.
pub(super) fn assemble(pieces: Vec<Piece>, links: &mut Links<'_>, depth: &mut usize) -> Flow {
    let mut flow = Flow::default();
    let Some(&Piece::Html(_, offset)) = pieces.iter().find(|piece| piece.is_html()) else {
        for piece in pieces {
            piece.add_to(&mut flow);
        }
        return flow;
    };
    let (markup, mut waiting) = with_placeholders(pieces);
    match html::parse_fragment(&markup) {
        Ok(fragment) => {
            let mut converter = Converter::at_depth(RawHtmlHooks { links, waiting, offset }, *depth);
            converter.children(fragment.root_element(), &mut flow);
            *depth = converter.deepest();
            waiting = converter.hooks.waiting;
        }
        Err(fault) => {
            links.warn(fault, offset);
            for piece in waiting.drain(..).flatten() {
                piece.add_to(&mut flow);
            }
        }
    }
    // A comment, script or frame that never ends has swallowed the last placeholder, and perhaps others.
    let placed = waiting.iter().rposition(Option::is_none).map_or(0, |last| last + 1);
    if placed < waiting.len() {
        let fault = Diagnostic::warning("unclosed-html", "a tag or comment in this HTML is never closed");
        links.warn(fault.hint("close it, or put it in backticks to show it"), offset);
        for piece in waiting.drain(placed..).flatten() {
            piece.add_to(&mut flow);
        }
    }
    flow
}

fn with_placeholders(pieces: Vec<Piece>) -> (String, Vec<Option<Piece>>) {
    let (mut markup, mut waiting, mut in_formula) = (String::new(), Vec::new(), false);
    for piece in pieces.into_iter().chain([Piece::Inline(Inline::text(""))]) {
        match piece {
            Piece::Html(html, _) => {
                in_formula = (in_formula || html.starts_with("<math")) && !html.contains("</math");
                markup.push_str(&html);
            }
            Piece::Inline(Inline::Text(text)) if in_formula => markup.push_str(&quick_xml::escape::escape(&text)),
            other => {
                let _ = write!(markup, "<wbr piece={}>", waiting.len());
                waiting.push(Some(other));
            }
        }
    }
    (markup, waiting)
}

struct RawHtmlHooks<'a, 'b> {
    links: &'a mut Links<'b>,
    waiting: Vec<Option<Piece>>,
    /// Of the last tag that was marked with one.
    offset: usize,
}

impl Hooks for RawHtmlHooks<'_, '_> {
    fn element(converter: &mut Converter<Self>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
        let raw = &mut converter.hooks;
        let number = |name| attribute(element, name)?.parse::<usize>().ok();
        raw.offset = number("offset").map_or(raw.offset, |offset| offset.min(raw.links.body.text.len()));
        let Some(piece) = number("piece").and_then(|number| raw.waiting.get_mut(number)?.take()) else { return false };
        piece.add_to(flow);
        true
    }

    fn link(&mut self, href: &str) -> Option<(Target, Option<Position>)> {
        Some((self.links.link(href, self.offset)?, Some(self.links.position(self.offset))))
    }

    fn image(&mut self, src: &str) -> Option<Target> {
        self.links.image(src, self.offset)
    }

    fn warn(&mut self, warning: Diagnostic) {
        self.links.warn(warning, self.offset);
    }
}
