//! HTML that is passed through, or that an attribute holds.

use asciidoc_parser::blocks::{Block as Parsed, IsBlock};
use quick_xml::escape::partial_escape;
use scraper::ElementRef;

use super::Converter;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Inline, Target};
use crate::read::asciidoc::prepare::restored;
use crate::read::html::{self, Flow, Hooks, Piece, placeholder};

impl<'c> Converter<'c> {
    pub(super) fn passthrough<'b>(&mut self, block: &'b Parsed<'b>, out: &mut Vec<Piece>) {
        out.push(Piece::Html(block.rendered_html_content().unwrap_or_default().to_owned(), 0));
        out.push(Piece::ParagraphEnd);
    }

    /// What the parser gives only as HTML.
    pub(super) fn html_run(&mut self, html: &str) -> Vec<Inline> {
        if html.is_empty() {
            return Vec::new();
        }
        let html = &*restored(html);
        let is_markup = html.contains(['<', '&']);
        let piece = if is_markup { Piece::Html(html.to_owned(), 0) } else { Piece::Inline(Inline::text(html)) };
        self.assemble(vec![piece]).into_inlines()
    }

    /// Joins the pieces of one container.
    pub(super) fn assemble(&mut self, pieces: Vec<Piece>) -> Flow {
        self.add_to(Flow::default(), pieces)
    }

    pub(super) fn add_to(&mut self, mut flow: Flow, pieces: Vec<Piece>) -> Flow {
        if !pieces.iter().any(Piece::is_html) {
            flow.pieces(pieces);
            return flow;
        }
        let (mut markup, mut waiting) = (String::new(), Vec::new());
        for piece in pieces {
            match piece {
                Piece::Html(html, _) => markup.push_str(&html),
                // The parser gives only the `<` and the `>` of a tag in an attribute as HTML.
                Piece::Inline(Inline::Text(text)) => markup.push_str(&partial_escape(&text)),
                other => {
                    markup.push_str(&placeholder(waiting.len()..waiting.len() + 1));
                    waiting.push(Some(other));
                }
            }
        }
        // The last placeholder shows whether a comment or a tag has swallowed the rest.
        markup.push_str(&placeholder(waiting.len()..waiting.len() + 1));
        waiting.push(Some(Piece::Inline(Inline::text(""))));
        match html::parse_fragment(&markup) {
            Ok(fragment) => {
                if let Some(fault) = html::drop_hidden(&fragment, &mut waiting) {
                    self.warn(fault);
                }
                let mut converter = html::Converter::new(RawHtml { converter: self, waiting: &mut waiting });
                converter.children(fragment.root_element(), &mut flow);
            }
            Err(fault) => self.warn(fault),
        }
        let placed = waiting.iter().rposition(Option::is_none).map_or(0, |last| last + 1);
        if placed < waiting.len() {
            let fault = Diagnostic::warning("unclosed-html", "a tag or comment in this HTML is never closed");
            self.warn(fault.hint("close it, or take it out of the passthrough to show it"));
            flow.pieces(waiting.drain(placed..).flatten());
        }
        flow
    }
}

struct RawHtml<'a, 'c> {
    converter: &'a mut Converter<'c>,
    waiting: &'a mut [Option<Piece>],
}

impl Hooks for RawHtml<'_, '_> {
    fn element(converter: &mut html::Converter<Self>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
        flow.put_back(element, converter.hooks.waiting)
    }

    fn link(&mut self, href: &str) -> Option<(Target, Option<Position>)> {
        Some((self.converter.address(href)?, Some(self.converter.position())))
    }

    fn image(&mut self, src: &str) -> Option<Target> {
        self.converter.picture(src, "")
    }

    fn warn(&mut self, warning: Diagnostic) {
        self.converter.warn(warning);
    }
}
