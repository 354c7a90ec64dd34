//! Converts HTML into the model, for published pages and for the raw HTML in Markdown.
//!
//! The model can't hold a script, a style or an attribute of the source's, so converting is also sanitising.
//! A reader [`parse`]s, picks the elements that it wants, and hands them to a [`Converter`]. Its [`Hooks`] say
//! where links lead, and take over the elements that mean something in its format.

mod elements;
mod flow;
mod media;
mod parse;
mod pieces;
mod structures;
mod tags;
#[cfg(test)]
mod tests;

use elements::is_element;
pub(super) use elements::{anchors, style_of_role};
pub(super) use flow::{Flow, align_block, flatten, is_blank, tidy, wrap_block};
pub(super) use parse::{parse, parse_fragment};
use percent_encoding::percent_decode_str;
pub(super) use pieces::{Piece, drop_hidden, placeholder};
use scraper::{ElementRef, Node};
pub(super) use structures::{counting_down, numbering};
pub(super) use tags::Tags;

use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::text::collapsed;
use crate::model::{Block, Inline, Target};

/// Elements below this depth give only their text. Each level adds at most two to the model's depth.
const MAX_DEPTH: usize = 64;

/// What a reader decides for the converter.
pub(super) trait Hooks: Sized {
    /// Takes over an element, by adding what it stands for to `flow` and returning true.
    fn element(_converter: &mut Converter<Self>, _element: ElementRef<'_>, _flow: &mut Flow) -> bool {
        false
    }

    /// Adds a run of text to `flow`.
    fn text(&mut self, text: &str, flow: &mut Flow) {
        flow.text(text);
    }

    /// Where `href` leads, and where to warn if that is nowhere. `None` leaves the link's text.
    fn link(&mut self, href: &str) -> Option<(Target, Option<Position>)>;

    /// The picture, clip or track at `src`. `None` leaves its alternative text.
    fn image(&mut self, src: &str) -> Option<Target>;

    /// Takes a warning, which has no position yet.
    fn warn(&mut self, warning: Diagnostic);
}

/// Turns elements into blocks and inlines.
pub(super) struct Converter<H> {
    pub(super) hooks: H,
    depth: usize,
    /// The greatest depth so far.
    pub(super) deepest: usize,
    /// Whether white space is kept.
    verbatim: bool,
    /// Whether an open element has aligned its text.
    is_aligned: bool,
}

impl<H: Hooks> Converter<H> {
    pub(super) fn new(hooks: H) -> Self {
        Self::at_depth(hooks, 0)
    }

    /// A converter for HTML that wraps content which has already used up `depth` levels.
    pub(super) fn at_depth(hooks: H, depth: usize) -> Self {
        Self { hooks, depth, deepest: depth, verbatim: false, is_aligned: false }
    }

    /// The content of `parent`, with a section for each heading.
    pub(super) fn blocks(&mut self, parent: ElementRef<'_>) -> Vec<Block> {
        self.flow(parent).into_sections()
    }

    /// The content of `parent` as one trimmed run.
    pub(super) fn inlines(&mut self, parent: ElementRef<'_>) -> Vec<Inline> {
        self.flow(parent).into_inlines()
    }

    /// The content of `parent` with its white space, for a code block. Each block in it starts a line.
    pub(super) fn preformatted(&mut self, parent: ElementRef<'_>) -> Vec<Inline> {
        let outer = std::mem::replace(&mut self.verbatim, true);
        let flow = self.flow(parent);
        self.verbatim = outer;
        flow.into_lines()
    }

    /// Adds the content of `parent` to `flow`.
    pub(super) fn children(&mut self, parent: ElementRef<'_>, flow: &mut Flow) {
        for node in parent.children() {
            match ElementRef::wrap(node) {
                Some(element) => self.element(element, flow),
                None if let Some(text) = node.value().as_text() => self.hooks.text(text, flow),
                None => {}
            }
        }
    }

    /// Adds `element` itself to `flow`, through the hooks.
    pub(super) fn element(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        self.depth += 1;
        self.deepest = self.deepest.max(self.depth.min(MAX_DEPTH));
        if self.depth > MAX_DEPTH {
            self.too_deep(element, flow);
        } else if !H::element(self, element, flow) {
            self.standard(element, flow);
        }
        self.depth -= 1;
    }

    fn flow(&mut self, parent: ElementRef<'_>) -> Flow {
        let mut flow = if self.verbatim { Flow::verbatim() } else { Flow::default() };
        self.children(parent, &mut flow);
        flow
    }

    /// Keeps the text, and what the hooks make of elements without content, with no further recursion.
    fn too_deep(&mut self, element: ElementRef<'_>, flow: &mut Flow) {
        if element.has_children() {
            let message = format!("HTML is nested more than {MAX_DEPTH} deep, and is shown as plain text from there");
            self.hooks.warn(Diagnostic::warning("too-deep", message).hint("look for tags that are never closed"));
        }
        for node in element.descendants() {
            let is_code = || node.parent().and_then(ElementRef::wrap).is_some_and(elements::is_program);
            match (node.value(), ElementRef::wrap(node)) {
                (Node::Text(text), _) if !is_code() => flow.text(text),
                (_, Some(leaf)) if !leaf.has_children() => _ = H::element(self, leaf, flow),
                _ => {}
            }
        }
    }
}

pub(super) fn is(element: ElementRef<'_>, name: &str) -> bool {
    element.value().name() == name
}

pub(super) fn classes(element: ElementRef<'_>) -> impl Iterator<Item = &str> {
    element.attr("class").unwrap_or_default().split_ascii_whitespace()
}

pub(super) fn has_class(element: ElementRef<'_>, class: &str) -> bool {
    classes(element).any(|own| own == class)
}

/// All the text in `element`, with its white space collapsed and trimmed.
pub(super) fn text_of(element: ElementRef<'_>) -> String {
    collapsed(&element.text().collect::<String>())
}

/// What an `href` or `src` points at.
#[derive(Debug, PartialEq)]
pub(super) enum Address {
    /// With a scheme.
    External(String),
    /// Both percent-decoded. The path is empty for the document itself.
    Local { path: String, fragment: Option<String> },
}

impl Address {
    pub(super) fn parse(href: &str) -> Self {
        let href = href.trim();
        if href.starts_with("//") {
            return Self::External(format!("https:{href}"));
        }
        // One letter is a drive.
        let is_scheme = |word: &str| {
            word.len() > 1
                && word.starts_with(|c: char| c.is_ascii_alphabetic())
                && word.chars().all(|c| c.is_ascii_alphanumeric() || "+-.".contains(c))
        };
        if href.split_once(':').is_some_and(|(scheme, _)| is_scheme(scheme)) {
            return Self::External(href.to_owned());
        }
        let decoded = |text: &str| percent_decode_str(text).decode_utf8_lossy().into_owned();
        let (rest, fragment) = href.split_once('#').unwrap_or((href, ""));
        let path = rest.split_once('?').map_or(rest, |(path, _query)| path);
        let fragment = (!fragment.is_empty()).then(|| decoded(fragment));
        Self::Local { path: decoded(path).replace('\\', "/"), fragment }
    }
}
