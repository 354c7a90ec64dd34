//! Raw HTML among Markdown, which is parsed for each container as a whole.

use scraper::ElementRef;

use super::links::Links;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Inline, Target};
use crate::read::html::{self, Converter, Flow, Hooks, Piece, placeholder};

/// Joins a container's pieces. `depth` is how deep the HTML inside them goes, and grows by what is around them.
pub(super) fn assemble(pieces: Vec<Piece>, links: &mut Links<'_>, depth: &mut usize) -> Flow {
    let mut flow = Flow::default();
    let Some(&Piece::Html(_, offset)) = pieces.iter().find(|piece| piece.is_html()) else {
        flow.pieces(pieces);
        return flow;
    };
    let (markup, mut waiting) = with_placeholders(pieces);
    match html::parse_fragment(&markup) {
        Ok(fragment) => {
            if let Some(fault) = html::drop_hidden(&fragment, &mut waiting) {
                links.warn(fault, offset);
            }
            let mut converter = Converter::at_depth(RawHtmlHooks { links, waiting, offset }, *depth);
            converter.children(fragment.root_element(), &mut flow);
            *depth = converter.deepest;
            waiting = converter.hooks.waiting;
        }
        Err(fault) => {
            links.warn(fault, offset);
            flow.pieces(waiting.drain(..).flatten());
        }
    }
    // A comment, script or frame that never ends has swallowed the last placeholder, and perhaps others.
    let placed = waiting.iter().rposition(Option::is_none).map_or(0, |last| last + 1);
    if placed < waiting.len() {
        let fault = Diagnostic::warning("unclosed-html", "a tag or comment in this HTML is never closed");
        links.warn(fault.hint("close it, or put it in backticks to show it"), offset);
        flow.pieces(waiting.drain(placed..).flatten());
    }
    flow
}

fn with_placeholders(pieces: Vec<Piece>) -> (String, Vec<Option<Piece>>) {
    let (mut markup, mut waiting, mut placed, mut in_formula) = (String::new(), Vec::new(), 0, false);
    let mut in_player = false;
    for piece in pieces.into_iter().chain([Piece::Inline(Inline::text("")), Piece::Html(String::new(), 0)]) {
        match piece {
            // A paragraph that is open would keep the player's end tag from closing it.
            Piece::Html(html, _) if in_player && (html == "<p>" || html == "</p>") => {}
            Piece::Html(html, _) => {
                let last = |tags: [&str; 2]| tags.map(|tag| html.rfind(tag)).into_iter().max().flatten();
                let (opened, closed) = (last(["<video ", "<audio "]), last(["</video", "</audio"]));
                in_player = opened > closed || in_player && closed.is_none();
                if placed < waiting.len() {
                    markup += &placeholder(std::mem::replace(&mut placed, waiting.len())..waiting.len());
                }
                in_formula = (in_formula || html.starts_with("<math")) && !html.contains("</math");
                markup.push_str(&html);
            }
            Piece::Inline(Inline::Text(text)) if in_formula => markup.push_str(&quick_xml::escape::escape(&text)),
            other => waiting.push(Some(other)),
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
        if let Some(offset) = element.attr("offset").and_then(|offset| offset.parse::<usize>().ok()) {
            raw.offset = offset.min(raw.links.body.text.len());
        }
        flow.put_back(element, &mut raw.waiting)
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
