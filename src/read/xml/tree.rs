//! The parsed document: nodes in reading order in one list, and all their text in one string.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::MAX_DEPTH;
use super::base::{BASE, rebased};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::tables::Interner;
use crate::base::text::push_collapsed;

/// A parsed file. It has at least one element, and may have several at the top, as fragments do.
#[derive(Debug)]
pub(crate) struct Document {
    /// Stands for the document itself.
    top: Tag,
    /// An element's descendants follow it.
    nodes: Vec<Record>,
    /// Each is a place in `names`, and a value.
    attributes: Vec<(u32, Span)>,
    /// Those of elements and attributes, without their prefixes.
    names: Interner,
    /// The files that the elements are in, each once for every stretch of them.
    files: Vec<Arc<Path>>,
    strings: String,
    /// What was repaired or left out.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// A part of one of a document's lists. The limits on files and on their expansion keep those far below 4 GiB.
type Span = Range<u32>;

fn indices(span: &Span) -> Range<usize> {
    span.start as usize..span.end as usize
}

#[derive(Debug)]
enum Record {
    Text(Span),
    Element(Tag),
}

#[derive(Debug)]
struct Tag {
    /// A place in the document's `names`.
    name: u32,
    attributes: Span,
    /// The nodes that are its descendants.
    inside: Span,
    /// A place in the document's `files`.
    file: u32,
    line: u32,
    column: u32,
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

    /// The names of its elements and attributes, each once. [`Element::name_number`] is a place among them.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.names.strings.iter().map(String::as_str)
    }

    /// Whether some element or attribute has this name.
    pub(crate) fn has_name(&self, name: &str) -> bool {
        self.names.strings.contains(name)
    }

    fn string(&self, span: &Span) -> &str {
        &self.strings[indices(span)]
    }

    fn node(&self, index: u32) -> Node<'_> {
        match &self.nodes[index as usize] {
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
        &self.document.names.strings[self.name_number()]
    }

    /// The place of its name among [`Document::names`].
    pub(crate) fn name_number(self) -> usize {
        self.tag.name as usize
    }

    /// Local names and values, without namespace declarations.
    pub(crate) fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let pairs = self.document.attributes[indices(&self.tag.attributes)].iter();
        pairs.map(move |(name, value)| (&*self.document.names.strings[*name as usize], self.document.string(value)))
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
        let mut words = String::new();
        push_collapsed(&mut words, &self.text());
        words
    }

    /// The file that the start tag is in, which may be an included one.
    pub(crate) fn file(self) -> &'a Arc<Path> {
        &self.document.files[self.tag.file as usize]
    }

    /// `reference`, which is one of its addresses, as seen from [`Element::file`]: with each `xml:base` applied.
    pub(crate) fn rebased(self, reference: &str) -> String {
        rebased(self.attribute(BASE).unwrap_or_default(), reference)
    }

    pub(crate) fn position(self) -> Position {
        Position { file: self.file().clone(), line: self.tag.line, column: self.tag.column }
    }

    /// Tells the elements of a document apart, and grows in reading order.
    pub(crate) fn index(self) -> usize {
        self.tag.inside.start as usize
    }

    /// Whether `node` is inside this element.
    pub(super) fn contains(self, node: Node<'_>) -> bool {
        match node {
            Node::Element(other) => self.index() < other.index() && other.tag.inside.start <= self.tag.inside.end,
            Node::Text(text) => self.nodes().any(|own| matches!(own, Node::Text(own) if std::ptr::eq(own, text))),
        }
    }
}

/// Few documents use more names than this.
const USUAL_NAMES: usize = 56;

/// Appends to a [`Document`] in reading order.
pub(crate) struct Writer {
    pub(super) document: Document,
    open: Vec<usize>,
    /// Whether the last thing written is text, which more text joins.
    in_text: bool,
    /// What the names so far take, each as often as it was written.
    name_bytes: usize,
}

impl Writer {
    /// Starts with room for what `bytes` of XML usually hold.
    pub(crate) fn new(position: Position, diagnostics: Vec<Diagnostic>, bytes: usize) -> Self {
        let Position { file, line, column } = position;
        let mut names = Interner::default();
        names.strings.reserve(USUAL_NAMES);
        let name = names.number("");
        let top = Tag { name, attributes: 0..0, inside: 0..0, file: 0, line, column };
        let (nodes, strings) = (Vec::with_capacity(bytes / 24), String::with_capacity(bytes));
        let document = Document { top, nodes, attributes: Vec::new(), names, files: vec![file], strings, diagnostics };
        Self { document, open: Vec::new(), in_text: false, name_bytes: 0 }
    }

    /// Opens a copy of `element`.
    pub(crate) fn open_copy(&mut self, element: Element<'_>) -> Result<()> {
        self.open(element.name(), &element.position())?;
        for (name, value) in element.attributes() {
            self.attribute(name, value);
        }
        Ok(())
    }

    fn store(&mut self, text: &str) -> Span {
        let strings = &mut self.document.strings;
        strings.push_str(text);
        (strings.len() - text.len()) as u32..strings.len() as u32
    }

    fn number(&mut self, name: &str) -> u32 {
        self.name_bytes += name.len();
        self.document.names.number(name)
    }

    /// Opens an element without attributes. The error has no position.
    pub(crate) fn open(&mut self, name: &str, position: &Position) -> Result<()> {
        if self.open.len() >= MAX_DEPTH {
            let message = format!("elements are nested deeper than the limit of {MAX_DEPTH}");
            return Err(Diagnostic::error("nesting-limit", message).hint("look for start tags that are never closed"));
        }
        let name = self.number(name);
        let Document { nodes, attributes, files, .. } = &mut self.document;
        if !files.last().is_some_and(|last| Arc::ptr_eq(last, &position.file)) {
            files.push(position.file.clone());
        }
        let (next, count, file) = (nodes.len() as u32 + 1, attributes.len() as u32, files.len() as u32 - 1);
        let (line, column) = (position.line, position.column);
        self.open.push(nodes.len());
        nodes.push(Record::Element(Tag { name, attributes: count..count, inside: next..next, file, line, column }));
        self.in_text = false;
        Ok(())
    }

    /// Adds to the element that was just opened.
    pub(super) fn attribute(&mut self, name: &str, value: &str) {
        let pair = (self.number(name), self.store(value));
        self.document.attributes.push(pair);
        if let Some(Record::Element(tag)) = self.document.nodes.last_mut() {
            tag.attributes.end += 1;
        }
    }

    pub(crate) fn close(&mut self) {
        let end = self.document.nodes.len() as u32;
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
        self.document.strings.len() + self.name_bytes + 3 * self.document.nodes.len()
    }

    pub(crate) fn finish(mut self) -> Document {
        self.document.top.inside.end = self.document.nodes.len() as u32;
        self.document
    }
}
