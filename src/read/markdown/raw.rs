//! Raw HTML among Markdown.
//!
//! A tag may open in one block and close many blocks later, so the HTML of a container is parsed as a whole, with
//! a numbered `<wbr>` in the place of each piece that Markdown gave. The converter then puts the pieces back.

use std::fmt::Write;

use rustc_hash::FxHashSet;
use scraper::ElementRef;

use super::links::Links;
use crate::diagnostic::{Diagnostic, Position};
use crate::model::{Block, Inline, Target};
use crate::read::html::{self, Converter, Flow, Hooks, attribute};

/// One thing in a container.
pub(super) enum Piece {
    Inline(Inline),
    Block(Block),
    Heading(u8, Vec<Inline>),
    /// Markup that has been through [`Tags::sift`], and its offset.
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
        pieces.into_iter().for_each(|piece| piece.add_to(&mut flow));
        return flow;
    };
    let (markup, mut waiting) = with_placeholders(pieces);
    match html::parse_fragment(&markup) {
        Ok(fragment) => {
            let mut converter = Converter::at_depth(Raw { links, waiting, offset }, *depth);
            converter.children(fragment.root_element(), &mut flow);
            *depth = converter.deepest();
            waiting = converter.hooks.waiting;
        }
        Err(fault) => {
            links.warn(fault, offset);
            waiting.drain(..).flatten().for_each(|piece| piece.add_to(&mut flow));
        }
    }
    // A comment, script or frame that never ends has swallowed the last placeholder, and perhaps others.
    let placed = waiting.iter().rposition(Option::is_none).map_or(0, |last| last + 1);
    if placed < waiting.len() {
        let fault = Diagnostic::warning("unclosed-html", "a tag or comment in this HTML is never closed");
        links.warn(fault.hint("close it, or put it in backticks to show it"), offset);
        waiting.drain(placed..).flatten().for_each(|piece| piece.add_to(&mut flow));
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

struct Raw<'a, 'b> {
    links: &'a mut Links<'b>,
    waiting: Vec<Option<Piece>>,
    /// Of the last tag that was marked with one.
    offset: usize,
}

impl Hooks for Raw<'_, '_> {
    fn element(converter: &mut Converter<Self>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
        let raw = &mut converter.hooks;
        let number = |name| attribute(element, name)?.parse::<usize>().ok();
        raw.offset = number("offset").map_or(raw.offset, |offset| offset.min(raw.links.body.text.len()));
        let piece = number("piece").and_then(|number| raw.waiting.get_mut(number)?.take());
        piece.map(|piece| piece.add_to(flow)).is_some()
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

/// In a block of HTML these are tags even if they are never closed.
const STRUCTURES: &[&str] =
    &["div", "details", "center", "blockquote", "table", "thead", "tbody", "tr", "td", "th", "ul", "ol", "li", "dl"];

/// Tells tags from prose in angle brackets: `Ring<Sample>`, `Option<U>`, `cp <source> <target>`.
pub(in crate::read) struct Tags<'a> {
    text: &'a str,
    /// The names in the text's closing tags, as they are spelled. Found when first needed.
    closed: Option<FxHashSet<&'a str>>,
    /// The `math` or `svg` that is open. Any name is a tag in there.
    foreign: Option<String>,
}

impl<'a> Tags<'a> {
    pub(in crate::read) fn new(text: &'a str) -> Self {
        Self { text, closed: None, foreign: None }
    }

    /// Whether `tag`, which is within a line, is markup.
    pub(in crate::read) fn is_markup(&mut self, tag: &str) -> bool {
        tag.starts_with("<!--") || self.is_tag(tag, false)
    }

    /// `html` with the prose in it escaped, and with its offset in each tag that may need a warning.
    pub(super) fn sift(&mut self, html: &str, offset: usize) -> Piece {
        let (mut sifted, mut copied) = (String::with_capacity(html.len()), 0);
        for at in memchr::memchr_iter(b'<', html.as_bytes()) {
            let tag = tag_at(&html[at..]);
            let name = name_of(tag);
            if name.is_empty() {
                continue;
            }
            sifted.push_str(&html[copied..at]);
            copied = at + 1;
            if !self.is_tag(tag, true) {
                sifted.push_str("&lt;");
                continue;
            }
            sifted.push('<');
            let lower = name.to_ascii_lowercase();
            if tag.starts_with("</") {
                self.foreign.take_if(|open| *open == lower);
                continue;
            }
            sifted.push_str(name);
            copied += name.len();
            if matches!(&*lower, "a" | "img" | "script" | "style" | "svg" | "video" | "audio" | "iframe" | "object") {
                let _ = write!(sifted, " offset=\"{}\" ", offset + at);
            }
            // HTML ignores the slash of `<a name="x"/>`, and would carry the element to the end of the page.
            let is_anchor = lower == "a" && tag.ends_with('>') && !tag.to_ascii_lowercase().contains("href");
            if self.foreign.is_none() && (is_anchor || (tag.ends_with("/>") && lower != "br")) {
                let _ = write!(sifted, "{}</{name}>", &html[copied..at + tag.len()]);
                copied = at + tag.len();
            } else if self.foreign.is_none() && matches!(&*lower, "math" | "svg") && self.is_closed(name) {
                self.foreign = Some(lower);
            }
        }
        Piece::Html(sifted + &html[copied..], offset)
    }

    /// A known name is a tag if it has an attribute, is closed somewhere, or needs no closing.
    fn is_tag(&mut self, tag: &str, in_block: bool) -> bool {
        let name = name_of(tag);
        let lower = name.to_ascii_lowercase();
        // As markup, these would hide their text.
        let is_hiding = matches!(&*lower, "title" | "template" | "noscript" | "head");
        if self.foreign.is_some() || is_hiding || !html::is_element(&lower) {
            return self.foreign.is_some();
        }
        let is_complete = tag.starts_with("</") || tag.contains('=') || matches!(&*lower, "br" | "hr" | "wbr");
        let needs_no_end = matches!(name, "p" | "li" | "dt" | "dd" | "tr" | "td" | "th");
        let is_structure = STRUCTURES.contains(&&*lower);
        is_complete || needs_no_end || (in_block && is_structure) || self.is_closed(name)
    }

    pub(in crate::read) fn is_closed(&mut self, name: &str) -> bool {
        let text = self.text;
        let names = || memchr::memmem::find_iter(text.as_bytes(), "</").map(|at| name_of(&text[at..])).collect();
        self.closed.get_or_insert_with(names).contains(name)
    }
}

/// The tag that `html` starts with, as far as it goes before another `<`.
fn tag_at(html: &str) -> &str {
    let end = memchr::memchr2(b'<', b'>', &html.as_bytes()[1..]).map(|at| at + 1);
    &html[..end.map_or(html.len(), |end| end + usize::from(html[end..].starts_with('>')))]
}

/// The name in an opening or closing tag, as HTML delimits it. Empty for a comment or a lone `<`.
fn name_of(tag: &str) -> &str {
    let rest = tag.strip_prefix("</").unwrap_or(&tag[1..]);
    let end = rest.find(|c: char| c.is_ascii_whitespace() || "/<>".contains(c)).unwrap_or(rest.len());
    if rest.starts_with(|c: char| c.is_ascii_alphabetic()) { &rest[..end] } else { "" }
}
