//! The parsed document: nodes in reading order in one list, and all their text in one string.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use super::{MAX_DEPTH, too_deep};
use crate::base::diagnostic::{Diagnostic, Position, Result};

/// A parsed file. It has at least one element, and may have several at the top, as fragments do.
#[derive(Debug)]
pub(crate) struct Document {
    /// The first stands for the document itself. An element's descendants follow it.
    nodes: Vec<Record>,
    attributes: Vec<(Span, Span)>,
    strings: String,
    files: Vec<Arc<Path>>,
    /// What was repaired or left out.
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// A part of a string or a list.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Span {
    start: u32,
    end: u32,
}

impl Span {
    pub(super) fn new(start: usize, end: usize) -> Self {
        Self { start: start as u32, end: end as u32 }
    }

    pub(super) fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// A line and a column, both from 1.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Place {
    pub(super) line: u32,
    pub(super) column: u32,
}

impl Place {
    pub(super) const START: Self = Self { line: 1, column: 1 };

    /// The place that follows `text`, which starts here.
    pub(super) fn after(self, text: &str) -> Self {
        match memchr::memrchr(b'\n', text.as_bytes()) {
            None => Self { line: self.line, column: self.column + text.chars().count() as u32 },
            Some(last) => Self {
                line: self.line + 1 + memchr::memchr_iter(b'\n', &text.as_bytes()[..last]).count() as u32,
                column: text[last..].chars().count() as u32,
            },
        }
    }

    pub(super) fn within(self, file: &Arc<Path>) -> Position {
        Position { file: file.clone(), line: self.line, column: self.column }
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Record {
    is_text: bool,
    /// An element's local name, or the text.
    string: Span,
    attributes: Span,
    /// The index that follows the last descendant.
    end: u32,
    file: u32,
    place: Place,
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
    index: usize,
}

impl Document {
    /// The first element.
    pub(crate) fn root(&self) -> Element<'_> {
        self.top().elements().next().unwrap_or(self.top())
    }

    /// A nameless element that holds everything.
    pub(crate) fn top(&self) -> Element<'_> {
        Element { document: self, index: 0 }
    }

    /// The document's own file, then those that it draws on.
    pub(crate) fn files(&self) -> &[Arc<Path>] {
        &self.files
    }

    fn node(&self, index: usize) -> Node<'_> {
        let record = &self.nodes[index];
        if record.is_text {
            Node::Text(&self.strings[record.string.range()])
        } else {
            Node::Element(Element { document: self, index })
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

    /// Whether this is text with nothing but white space.
    pub(crate) fn is_blank(self) -> bool {
        matches!(self, Self::Text(text) if text.trim_ascii_start().is_empty())
    }
}

impl<'a> Element<'a> {
    fn record(self) -> &'a Record {
        &self.document.nodes[self.index]
    }

    /// Without its prefix.
    pub(crate) fn name(self) -> &'a str {
        &self.document.strings[self.record().string.range()]
    }

    /// Local names and values, without namespace declarations.
    pub(crate) fn attributes(self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let Document { attributes, strings, .. } = self.document;
        let pairs = attributes[self.record().attributes.range()].iter();
        pairs.map(|(name, value)| (&strings[name.range()], &strings[value.range()]))
    }

    /// By its local name: `id` finds `xml:id` too.
    pub(crate) fn attribute(self, name: &str) -> Option<&'a str> {
        self.attributes().find_map(|(key, value)| (key == name).then_some(value))
    }

    pub(crate) fn children(self) -> impl Iterator<Item = Node<'a>> + Clone {
        let (document, mut next, end) = (self.document, self.index + 1, self.record().end as usize);
        std::iter::from_fn(move || {
            let index = (next < end).then_some(next)?;
            next = document.nodes[index].end as usize;
            Some(document.node(index))
        })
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
        (self.index + 1..self.record().end as usize).map(move |index| self.document.node(index))
    }

    /// The elements inside, at any depth, in reading order.
    pub(crate) fn descendants(self) -> impl Iterator<Item = Element<'a>> + Clone {
        self.nodes().filter_map(Node::element)
    }

    /// All the text inside, with its white space as it is.
    pub(crate) fn text(self) -> String {
        self.nodes().filter_map(|node| if let Node::Text(text) = node { Some(text) } else { None }).collect()
    }

    /// All the text inside, trimmed, with one space for each run of white space.
    pub(crate) fn words(self) -> String {
        self.text().split_ascii_whitespace().collect::<Vec<_>>().join(" ")
    }

    /// The file that the start tag is in, which may be an included one.
    pub(crate) fn file(self) -> &'a Arc<Path> {
        &self.document.files[self.record().file as usize]
    }

    pub(crate) fn position(self) -> Position {
        self.record().place.within(self.file())
    }

    /// Tells the elements of a document apart, and grows in reading order.
    pub(crate) fn index(self) -> usize {
        self.index
    }

    /// Whether `other` is inside this element.
    pub(super) fn contains(self, other: Self) -> bool {
        (self.index + 1..self.record().end as usize).contains(&other.index)
    }

    /// Like [`Element::contains`], for text too.
    pub(super) fn holds(self, node: Node<'_>) -> bool {
        match node {
            Node::Element(other) => self.contains(other),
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
    pub(super) fn new(file: Arc<Path>, nodes: usize, bytes: usize) -> Self {
        let mut document = Document {
            nodes: Vec::with_capacity(nodes + 1),
            attributes: Vec::new(),
            strings: String::with_capacity(bytes),
            files: vec![file],
            diagnostics: Vec::new(),
        };
        document.nodes.push(Record::default());
        Self { document, open: Vec::new(), in_text: false }
    }

    /// For an edited copy of `original`.
    pub(crate) fn editing(original: &Document) -> Self {
        let mut writer = Self::new(original.files[0].clone(), original.nodes.len(), original.strings.len());
        writer.document.files.clone_from(&original.files);
        writer.document.diagnostics.clone_from(&original.diagnostics);
        writer
    }

    /// Opens an element called `name`, without attributes, in the place of `element`.
    pub(crate) fn open_at(&mut self, name: &str, element: Element<'_>) -> Result<()> {
        let file = self.file(element.file());
        self.open(name, file, element.record().place)
    }

    /// Opens a copy of `element`.
    pub(crate) fn open_copy(&mut self, element: Element<'_>) -> Result<()> {
        self.open_at(element.name(), element)?;
        for (name, value) in element.attributes() {
            self.attribute(name, value);
        }
        Ok(())
    }

    /// Notes that the document draws on `file`, and gives its number.
    pub(super) fn file(&mut self, file: &Arc<Path>) -> u32 {
        let files = &mut self.document.files;
        let known = files.iter().rposition(|known| Arc::ptr_eq(known, file) || known.as_os_str() == file.as_os_str());
        known.unwrap_or_else(|| {
            files.push(file.clone());
            files.len() - 1
        }) as u32
    }

    fn store(&mut self, text: &str) -> Span {
        let strings = &mut self.document.strings;
        strings.push_str(text);
        Span::new(strings.len() - text.len(), strings.len())
    }

    /// The error has no position.
    pub(super) fn open(&mut self, name: &str, file: u32, place: Place) -> Result<()> {
        if self.open.len() >= MAX_DEPTH {
            return Err(too_deep());
        }
        let (string, count) = (self.store(name), self.document.attributes.len());
        self.open.push(self.document.nodes.len());
        let attributes = Span::new(count, count);
        self.document.nodes.push(Record { string, attributes, file, place, ..Record::default() });
        self.in_text = false;
        Ok(())
    }

    /// Adds to the element that was just opened.
    pub(super) fn attribute(&mut self, name: &str, value: &str) {
        let pair = (self.store(name), self.store(value));
        self.document.attributes.push(pair);
        if let Some(element) = self.document.nodes.last_mut() {
            element.attributes.end += 1;
        }
    }

    pub(crate) fn close(&mut self) {
        if let Some(index) = self.open.pop() {
            self.document.nodes[index].end = self.document.nodes.len() as u32;
        }
        self.in_text = false;
    }

    pub(crate) fn text(&mut self, text: &str) {
        if text.is_empty() {
            return;
        }
        let (string, nodes) = (self.store(text), &mut self.document.nodes);
        match nodes.last_mut() {
            Some(last) if self.in_text => last.string.end = string.end,
            _ => nodes.push(Record { is_text: true, string, end: nodes.len() as u32 + 1, ..Record::default() }),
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

    /// About as many bytes as the document so far would take as XML.
    pub(super) fn size(&self) -> usize {
        self.document.strings.len() + 3 * self.document.nodes.len()
    }

    pub(crate) fn finish(mut self) -> Document {
        self.document.nodes[0].end = self.document.nodes.len() as u32;
        self.document
    }
}
