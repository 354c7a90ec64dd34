//! The parsed document: nodes in reading order in one list, and all their text in one string.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use super::MAX_DEPTH;
use super::base::{BASE, rebased};
use crate::base::diagnostic::{Diagnostic, Position, Result};

/// A parsed file. It has at least one element, and may have several at the top, as fragments do.
#[derive(Debug)]
pub(crate) struct Document {
    /// Stands for the document itself.
    top: Tag,
    /// An element's descendants follow it.
    nodes: Vec<Record>,
    attributes: Vec<(Span, Span)>,
    strings: String,
    /// What was repaired or left out.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// A part of a document's `strings`.
type Span = Range<usize>;

#[derive(Debug)]
enum Record {
    Text(Span),
    Element(Tag),
}

#[derive(Debug)]
struct Tag {
    /// Without its prefix.
    name: Span,
    attributes: Range<usize>,
    /// The nodes that are its descendants.
    inside: Range<usize>,
    position: Position,
}

/// A child of an element. Adjacent text, references and CDATA are one `Text`; comments are gone.
#[derive(Clone, Copy)]
pub(crate) enum Node<'a> {
    Element(Element<'a>),
    Text(&'a str),
}

/// An element of a [`Document`].
#[derive(Clone, Copy)]
pub(crate) struct Element<'a> {
    document: &'a Document,
    tag: &'a Tag,
}

impl Document {
    /// The first element.
    pub(crate) fn root(&self) -> Element<'_> {
        self.top().elements().next().unwrap_or(self.top())
    }

    /// A nameless element that holds everything.
    pub(crate) fn top(&self) -> Element<'_> {
        Element { document: self, tag: &self.top }
    }

    fn string(&self, span: &Span) -> &str {
        &self.strings[span.clone()]
    }

    fn node(&self, index: usize) -> Node<'_> {
        match &self.nodes[index] {
            Record::Text(text) => Node::Text(self.string(text)),
            Record::Element(tag) => Node::Element(Element { document: self, tag }),
        }
    }
}

impl<'a> Node<'a> {
    pub(crate) fn element(self) -> Option<Element<'a>> {
        match self {
            Self::Element(element) => Some(element),
            Self::Text(_) => None,
        }
    }

    /// Empty for text.
    pub(crate) fn name(self) -> &'a str {
        self.element().map_or("", Element::name)
    }

    /// Whether this is text with nothing but white space.
    pub(crate) fn is_blank(self) -> bool {
        matches!(self, Self::Text(text) if text.trim_ascii_start().is_empty())
    }
}

impl<'a> Element<'a> {
    /// Without its prefix.
    pub(crate) fn name(self) -> &'a str {
        self.document.string(&self.tag.name)
    }

    /// Local names and values, without namespace declarations.
    pub(crate) fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs = self.document.attributes[self.tag.attributes.clone()].iter();
        pairs.map(move |(name, value)| (self.document.string(name), self.document.string(value)))
    }

    /// By its local name: `id` finds `xml:id` too.
    pub(crate) fn attribute(self, name: &str) -> Option<&'a str> {
        self.attributes().find_map(|(key, value)| (key == name).then_some(value))
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        let mut rest = self.tag.inside.clone();
        std::iter::from_fn(move || {
            let node = self.document.node(rest.next()?);
            if let Node::Element(child) = node {
                rest.start = child.tag.inside.end;
            }
            Some(node)
        })
    }

    /// The children, but for blank text.
    pub(crate) fn content(self) -> impl Iterator<Item = Node<'a>> {
        self.children().filter(|node| !node.is_blank())
    }

    /// The children, but for the elements with these names.
    pub(crate) fn children_except(self, names: &[&str]) -> impl Iterator<Item = Node<'a>> {
        self.children().filter(|node| !names.contains(&node.name()))
    }

    /// The children that are elements.
    pub(crate) fn elements(self) -> impl Iterator<Item = Element<'a>> + Clone {
        self.children().filter_map(Node::element)
    }

    /// The children with this name.
    pub(crate) fn named(self, name: &str) -> impl Iterator<Item = Element<'a>> + Clone {
        self.elements().filter(move |child| child.name() == name)
    }

    /// The first child with this name.
    pub(crate) fn child(self, name: &str) -> Option<Element<'a>> {
        self.named(name).next()
    }

    /// Everything inside, at any depth, in reading order.
    pub(crate) fn nodes(self) -> impl Iterator<Item = Node<'a>> + Clone {
        self.tag.inside.clone().map(move |index| self.document.node(index))
    }

    /// The elements inside, at any depth, in reading order.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Element<'a>> + Clone {
        self.nodes().filter_map(Node::element)
    }

    /// This element, and then those inside.
    pub(crate) fn with_descendants(self) -> impl Iterator<Item = Element<'a>> {
        [self].into_iter().chain(self.descendants())
    }

    /// All the text inside, with its white space as it is.
    pub(crate) fn text(self) -> String {
        self.nodes().filter_map(|node| if let Node::Text(text) = node { Some(text) } else { None }).collect()
    }

    /// All the text inside, trimmed, with one space for each run of white space.
    pub(crate) fn words(self) -> String {
        self.text().split_ascii_whitespace().join(" ")
    }

    /// The file that the start tag is in, which may be an included one.
    pub(crate) fn file(self) -> &'a Arc<Path> {
        &self.tag.position.file
    }

    /// `reference`, which is one of its addresses, as seen from [`Element::file`]: with each `xml:base` applied.
    pub(crate) fn rebased(self, reference: &str) -> String {
        rebased(self.attribute(BASE).unwrap_or_default(), reference)
    }

    pub(crate) fn position(self) -> Position {
        self.tag.position.clone()
    }

    /// Tells the elements of a document apart, and grows in reading order.
    pub(crate) fn index(self) -> usize {
        self.tag.inside.start
    }

    /// Whether `node` is inside this element.
    pub(super) fn contains(self, node: Node<'_>) -> bool {
        match node {
            Node::Element(other) => self.index() < other.index() && other.index() <= self.tag.inside.end,
            Node::Text(text) => self.nodes().any(|own| matches!(own, Node::Text(own) if std::ptr::eq(own, text))),
        }
    }
}

/// Appends to a [`Document`] in reading order.
pub(crate) struct Writer {
    pub(super) document: Document,
    open: Vec<usize>,
    /// Whether the last thing written is text, which more text joins.
    in_text: bool,
}

impl Writer {
    /// Starts with room for what `bytes` of XML usually hold.
    pub(crate) fn new(position: Position, diagnostics: Vec<Diagnostic>, bytes: usize) -> Self {
        let top = Tag { name: 0..0, attributes: 0..0, inside: 0..0, position };
        let (nodes, strings) = (Vec::with_capacity(bytes / 24), String::with_capacity(bytes));
        let document = Document { top, nodes, attributes: Vec::new(), strings, diagnostics };
        Self { document, open: Vec::new(), in_text: false }
    }

    /// Opens a copy of `element`.
    pub(crate) fn open_copy(&mut self, element: Element<'_>) -> Result<()> {
        self.open(element.name(), element.position())?;
        for (name, value) in element.attributes() {
            self.attribute(name, value);
        }
        Ok(())
    }

    fn store(&mut self, text: &str) -> Span {
        let strings = &mut self.document.strings;
        strings.push_str(text);
        strings.len() - text.len()..strings.len()
    }

    /// Opens an element without attributes. The error has no position.
    pub(crate) fn open(&mut self, name: &str, position: Position) -> Result<()> {
        if self.open.len() >= MAX_DEPTH {
            let message = format!("elements are nested deeper than the limit of {MAX_DEPTH}");
            return Err(Diagnostic::error("nesting-limit", message).hint("look for start tags that are never closed"));
        }
        let (name, index, count) = (self.store(name), self.document.nodes.len(), self.document.attributes.len());
        let tag = Tag { name, attributes: count..count, inside: index + 1..index + 1, position };
        self.document.nodes.push(Record::Element(tag));
        self.open.push(index);
        self.in_text = false;
        Ok(())
    }

    /// Adds to the element that was just opened.
    pub(super) fn attribute(&mut self, name: &str, value: &str) {
        let pair = (self.store(name), self.store(value));
        self.document.attributes.push(pair);
        if let Some(Record::Element(tag)) = self.document.nodes.last_mut() {
            tag.attributes.end += 1;
        }
    }

    pub(crate) fn close(&mut self) {
        let end = self.document.nodes.len();
        if let Some(Record::Element(tag)) = self.open.pop().map(|index| &mut self.document.nodes[index]) {
            tag.inside.end = end;
        }
        self.in_text = false;
    }

    pub(crate) fn text(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let span = self.store(text);
        match self.document.nodes.last_mut() {
            Some(Record::Text(last)) if self.in_text => last.end = span.end,
            _ => self.document.nodes.push(Record::Text(span)),
        }
        self.in_text = true;
    }

    /// Copies a node of another document.
    pub(super) fn copy(&mut self, node: Node<'_>) -> Result<()> {
        match node {
            Node::Text(text) => self.text(text),
            Node::Element(element) => {
                self.open_copy(element)?;
                for child in element.children() {
                    self.copy(child)?;
                }
                self.close();
            }
        }
        Ok(())
    }

    /// How many elements are open.
    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// About as many bytes as the document so far would take as XML.
    pub(super) fn size(&self) -> usize {
        self.document.strings.len() + 3 * self.document.nodes.len()
    }

    pub(crate) fn finish(mut self) -> Document {
        self.document.top.inside.end = self.document.nodes.len();
        self.document
    }
}
