//! From one part of a document, through the parser, to the model.

mod blocks;
mod faults;
mod inlines;
mod links;
mod lists;
mod raw;
mod tables;
mod verbatim;

use std::mem::take;
use std::path::Path;
use std::sync::Arc;

use asciidoc_parser::blocks::{Block as Parsed, FindBlocks, IsBlock};
use asciidoc_parser::document::{Attribute, InterpretedValue};
use asciidoc_parser::parser::ModificationContext;
use asciidoc_parser::{HasSpan, Parser, Span};
use rustc_hash::FxHashMap;

use super::Extension;
use super::prepare::{ANCHORS, HEADING, Origin, Part, TITLE, unescaped};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Block, Footnote, Inline, Page, plain};
use crate::read::Input;
use crate::read::html::Piece;

/// What all parts of a document are converted with.
pub(super) struct Context<'a> {
    pub(super) input: &'a Input<'a>,
    pub(super) extension: &'a dyn Extension,
    pub(super) files: &'a [Arc<Path>],
    /// The document's module, if it is Antora's.
    pub(super) module: Option<&'a super::antora::Module>,
    pub(super) id_prefix: &'a str,
    pub(super) id_separator: &'a str,
}

pub(super) struct Heading {
    /// `None` is the document's title.
    pub(super) level: Option<u8>,
    pub(super) id: Option<String>,
    /// Its further ids.
    pub(super) anchors: Vec<String>,
    pub(super) title: Vec<Inline>,
    pub(super) file: Arc<Path>,
}

pub(super) enum Item {
    Heading(Heading),
    Blocks(Vec<Block>),
}

/// What a part holds.
#[derive(Default)]
pub(super) struct Content {
    pub(super) items: Vec<Item>,
    pub(super) footnotes: Vec<Footnote>,
    /// What a reference to each id shows. The first for an id counts.
    pub(super) labels: Vec<(String, Vec<Inline>)>,
    /// Those that the extension lifted out.
    pub(super) pages: Vec<Page>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

struct Converter<'a> {
    context: &'a Context<'a>,
    /// Of the part in its document.
    number: usize,
    origins: Vec<Origin>,
    included: Vec<Vec<Block>>,
    /// Those that the part needs, as plain text.
    attributes: FxHashMap<String, String>,
    /// The line of the part that is being converted, from 1.
    line: usize,
    /// Whether the parser's lines count from somewhere else, as in a nested table.
    is_line_fixed: bool,
    content: Content,
}

/// Converts the part with this number.
pub(super) fn convert(context: &Context<'_>, number: usize, part: Part) -> Content {
    let (mut parser, mut attributes) = (Parser::new(), FxHashMap::default());
    for (name, html) in &part.attributes {
        parser = match html {
            // The parser takes one `@` from the end.
            Some(html) => parser.with_intrinsic_attribute(name, format!("{html}@"), ModificationContext::Anywhere),
            None => parser.with_intrinsic_attribute_bool(name, false, ModificationContext::Anywhere),
        };
        attributes.extend(html.as_ref().map(|html| (name.clone(), unescaped(html).into_owned())));
    }
    // Whoever writes these means them, and GitHub shows them.
    if ["kbd:[", "btn:[", "menu:"].iter().any(|start| part.text.contains(start)) {
        parser = parser.with_intrinsic_attribute_bool("experimental", true, ModificationContext::Anywhere);
    }
    let mut converter = Converter {
        context,
        number,
        origins: part.origins,
        included: part.blocks,
        attributes,
        line: 1,
        is_line_fixed: false,
        content: Content::default(),
    };
    for (id, source) in part.labels {
        converter.label_from_source(id, &source);
    }
    let document = parser.parse_deferred(&part.text);
    converter.top_level(document.child_blocks());
    converter.report(&document);
    converter.content
}

impl Context<'_> {
    /// The id that Asciidoctor gives a section with this title.
    pub(super) fn id_for(&self, title: &[Inline]) -> String {
        let mut text = plain(title).to_lowercase();
        text.retain(|c| c.is_alphanumeric() || " _-.".contains(c));
        if self.id_separator.is_empty() {
            return format!("{}{}", self.id_prefix, text.replace(' ', ""));
        }
        let words = text.split(|c| " .-".contains(c) || self.id_separator.contains(c)).filter(|it| !it.is_empty());
        format!("{}{}", self.id_prefix, words.collect::<Vec<_>>().join(self.id_separator))
    }
}

/// The value of the attribute `name` in the brackets above `block`.
fn named<'b>(block: &'b Parsed<'b>, name: &str) -> Option<&'b str> {
    Some(block.attrlist()?.named_attribute(name)?.value())
}

fn is_discrete<'b>(block: &'b Parsed<'b>) -> bool {
    matches!(block.declared_style(), Some("discrete" | "float"))
}

impl Converter<'_> {
    fn top_level<'b>(&mut self, blocks: impl Iterator<Item = &'b Parsed<'b>>) {
        let mut pieces = Vec::new();
        for block in blocks {
            if named(block, HEADING).is_none() || is_discrete(block) {
                self.block(block, &mut pieces);
                continue;
            }
            self.end_stretch(take(&mut pieces));
            let heading = self.heading(block);
            self.content.items.push(Item::Heading(heading));
        }
        self.end_stretch(pieces);
    }

    fn end_stretch(&mut self, pieces: Vec<Piece>) {
        let blocks = self.assemble(pieces).into_blocks();
        self.content.items.push(Item::Blocks(blocks));
    }

    fn heading<'b>(&mut self, block: &'b Parsed<'b>) -> Heading {
        self.move_to(block.span());
        let mut title = self.title(block);
        let mut anchors = self.ids(block, &title);
        // `== Title [[id]]`
        if let Some(Inline::Anchor(id)) = title.pop_if(|last| matches!(last, Inline::Anchor(_))) {
            anchors.insert(0, id);
        }
        let level = named(block, HEADING).filter(|&level| level != TITLE).map(|level| level.parse().unwrap_or(1));
        Heading { level, id: anchors.pop(), anchors, title, file: self.position().file }
    }

    fn title<'b>(&mut self, block: &'b Parsed<'b>) -> Vec<Inline> {
        match block.title_content() {
            Some(title) if !title.inlines().is_empty() => self.run(title.inlines()),
            _ => self.html_run(block.title().unwrap_or_default()),
        }
    }

    /// The ids of `block`, with its main one last. Notes what references to them show.
    fn ids<'b>(&mut self, block: &'b Parsed<'b>, title: &[Inline]) -> Vec<String> {
        let written = named(block, ANCHORS).unwrap_or_default().split_whitespace();
        let ids: Vec<_> = written.chain(block.id()).map(str::to_owned).collect();
        for id in &ids {
            if let Some(source) = named(block, "reftext").or(block.anchor_reftext().map(|text| text.data())) {
                self.label_from_source(id.clone(), source);
            } else if !title.is_empty() {
                self.content.labels.push((id.clone(), title.to_vec()));
            }
        }
        ids
    }

    fn label_from_source(&mut self, id: String, source: &str) {
        let document = Parser::new().parse_deferred(&format!(".{source}\n'''\n"));
        let was_fixed = std::mem::replace(&mut self.is_line_fixed, true);
        let label = document.child_blocks().next().map(|block| self.title(block)).filter(|label| !label.is_empty());
        self.is_line_fixed = was_fixed;
        self.content.labels.push((id, label.unwrap_or_else(|| vec![Inline::text(source)])));
    }

    fn take_entry<'b>(&mut self, entry: &'b Attribute<'b>) {
        let name = entry.name().data().to_lowercase();
        match entry.value() {
            InterpretedValue::Value(html) => self.attributes.insert(name, unescaped(html).into_owned()),
            InterpretedValue::Set => self.attributes.insert(name, String::new()),
            InterpretedValue::Unset => self.attributes.remove(&name),
        };
    }

    fn attribute(&self, name: &str) -> &str {
        self.attributes.get(name).map_or("", String::as_str)
    }

    fn move_to(&mut self, span: Span<'_>) {
        if !self.is_line_fixed {
            self.line = span.line();
        }
    }

    fn position(&self) -> Position {
        let origin = self.origins.get(self.line.saturating_sub(1)).or(self.origins.last());
        origin.copied().unwrap_or_default().position(self.context.files)
    }

    fn warn(&mut self, fault: Diagnostic) {
        let warning = fault.into_warning().at(self.position());
        self.content.diagnostics.push(warning);
    }
}
