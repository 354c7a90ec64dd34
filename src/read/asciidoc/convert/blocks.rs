//! Paragraphs, and the blocks that hold other blocks.

use std::mem::take;

use asciidoc_parser::HasSpan;
use asciidoc_parser::blocks::{
    AdmonitionVariant, Block as Parsed, BreakType, CompoundDelimitedContext, FindBlocks, IsBlock, QuoteBlock,
    QuoteType, SimpleBlockStyle,
};
use asciidoc_parser::content::Content;

use super::{Converter, Heading, named};
use crate::model::{Admonition, Align, Block, CalloutForm, Inline, Style, Tab, Tone, plain};
use crate::read::asciidoc::extension::{Delimited, title_line};
use crate::read::asciidoc::prepare::{ANCHORS, BLOCKS, HEADING};
use crate::read::html::{Piece, align_block, style_of_role, wrap_block};

impl Converter<'_> {
    pub(super) fn blocks<'b>(&mut self, blocks: impl Iterator<Item = &'b Parsed<'b>>) -> Vec<Block> {
        let mut pieces = Vec::new();
        for block in blocks {
            self.block(block, &mut pieces);
        }
        self.assemble(pieces).into_blocks()
    }

    pub(super) fn block<'b>(&mut self, block: &'b Parsed<'b>, out: &mut Vec<Piece>) {
        self.move_to(block.span());
        match block {
            Parsed::DocumentAttribute(entry) => return self.take_entry(entry),
            _ if named(block, HEADING).is_some() => {
                let Heading { id, anchors, title, .. } = self.heading(block);
                out.extend(anchors.into_iter().map(|id| Piece::Inline(Inline::Anchor(id))));
                return self.subheading(id, title, out);
            }
            // Only a table's cell has these.
            Parsed::Section(section) => {
                let title = self.html_run(section.section_title());
                let id = self.ids(block, &title).pop();
                self.subheading(id, title, out);
                return section.child_blocks().for_each(|child| self.block(child, out));
            }
            _ => {}
        }
        let mut title = self.title(block);
        let mut ids = self.ids(block, &title);
        // On an admonition, a caption takes the place of its label.
        if let Some(caption) = named(block, "caption").filter(|caption| !caption.is_empty())
            && (!title.is_empty() || matches!(block, Parsed::Admonition(_)))
        {
            let gap = if title.is_empty() { "" } else { " " };
            title.insert(0, Inline::Text([&plain(&self.html_run(caption)), gap].concat()));
        }
        let context = block.resolved_context();
        // Any block may be given any style, and only these can be what it says.
        let is_container = matches!(block, Parsed::Simple(_) | Parsed::CompoundDelimited(_));
        let is_for_extension =
            is_container && matches!(&*context, "open" | "sidebar") && block.declared_style() != Some("abstract");
        let own_id = if is_for_extension { ids.pop() } else { None };
        out.extend(ids.into_iter().map(|id| Piece::Inline(Inline::Anchor(id))));
        let included = named(block, BLOCKS).and_then(|number| self.included.get_mut(number.parse::<usize>().ok()?));
        let mut blocks = match included {
            Some(included) => take(included),
            None if is_for_extension => self.delimited(block, own_id, take(&mut title)),
            None if &*context == "pass" && matches!(block, Parsed::Simple(_) | Parsed::RawDelimited(_)) => {
                out.extend(title_line(title).map(Piece::Block));
                return self.passthrough(block, out);
            }
            None => self.content_of(block, &mut title),
        };
        let roles = block.attrlist().map(|_| block.roles()).unwrap_or_default();
        if let Some(style) = roles.iter().copied().find_map(style_of_role) {
            blocks.iter_mut().for_each(|block| wrap_block(block, &|run| Inline::Styled(style, run)));
        }
        if let Some(align) = roles.into_iter().find_map(alignment) {
            blocks.iter_mut().for_each(|block| align_block(block, align));
        }
        out.extend(title_line(title).into_iter().chain(blocks).map(Piece::Block));
    }

    /// A heading that is no part of the document's outline.
    fn subheading(&mut self, id: Option<String>, title: Vec<Inline>, out: &mut Vec<Piece>) {
        let id = id.unwrap_or_else(|| self.context.id_for(&title));
        self.content.labels.push((id.clone(), title.clone()));
        out.push(Piece::Heading { level: 1, id: Some(id), title });
    }

    /// It takes the `title` if it has a place for it.
    fn content_of<'b>(&mut self, block: &'b Parsed<'b>, title: &mut Vec<Inline>) -> Vec<Block> {
        let is_formula = matches!(block.declared_style(), Some("stem" | "latexmath" | "asciimath"));
        let is_diagram = block.declared_style() == Some(crate::read::diagram::LANGUAGE);
        match block {
            Parsed::Simple(simple) if is_formula || is_diagram || simple.style() != SimpleBlockStyle::Paragraph => {
                captioned(title, self.verbatim(block, simple.content()))
            }
            Parsed::RawDelimited(_) if &*block.raw_context() == "comment" => Vec::new(),
            Parsed::RawDelimited(raw) => captioned(title, self.verbatim(block, raw.content())),
            _ if block.declared_style() == Some("comment") => Vec::new(),
            Parsed::Simple(_) | Parsed::CompoundDelimited(_) if block.declared_style() == Some("abstract") => {
                vec![Block::Quote(self.body(block))]
            }
            Parsed::Simple(_) if &*block.resolved_context() == "example" => self.example(block, take(title)),
            Parsed::CompoundDelimited(compound) if compound.context_kind() == CompoundDelimitedContext::Example => {
                self.example(block, take(title))
            }
            Parsed::Media(media) => captioned(title, self.media(media)),
            Parsed::List(list) => self.list(list),
            Parsed::Table(table) => vec![self.table(table, take(title))],
            Parsed::Admonition(admonition) => {
                let body = admonition.content().map(|content| self.paragraph(content));
                let body = body.unwrap_or_else(|| self.blocks(admonition.child_blocks()));
                vec![Block::Admonition(Admonition { tone: tone(admonition.variant()), title: take(title), body })]
            }
            Parsed::Quote(quote) => vec![self.quote(quote)],
            Parsed::Break(rule) if rule.type_() == BreakType::Thematic => vec![Block::Rule],
            _ => self.body(block),
        }
    }

    /// The text of a paragraph, or the blocks in any other block.
    fn body<'b>(&mut self, block: &'b Parsed<'b>) -> Vec<Block> {
        match block {
            Parsed::Simple(simple) => self.paragraph(simple.content()),
            _ => self.blocks(block.child_blocks()),
        }
    }

    fn paragraph(&mut self, content: &Content<'_>) -> Vec<Block> {
        let pieces = self.pieces(content.inlines());
        self.assemble(pieces).into_blocks()
    }

    fn delimited<'b>(&mut self, block: &'b Parsed<'b>, id: Option<String>, title: Vec<Inline>) -> Vec<Block> {
        let file = self.context.input.folder.relative(&self.position().file);
        let mut attributes = Vec::new();
        for attribute in block.attrlist().into_iter().flat_map(|list| list.attributes()) {
            if let Some(name) = attribute.name().filter(|&name| name != ANCHORS) {
                // A value in single quotes comes as HTML.
                attributes.push((name.to_owned(), plain(&self.html_run(attribute.value()))));
            }
        }
        let (is_sidebar, body) = (&*block.resolved_context() == "sidebar", self.body(block));
        let converted = self.context.extension.block(Delimited { is_sidebar, id, title, attributes, body, file });
        self.content.pages.extend(converted.page);
        converted.blocks
    }

    fn example<'b>(&mut self, block: &'b Parsed<'b>, title: Vec<Inline>) -> Vec<Block> {
        let mut body = self.body(block);
        if let (Some("tabs"), [Block::Definitions(definitions)]) = (block.declared_style(), &mut body[..]) {
            let tabs = take(definitions).into_iter().map(|definition| {
                let mut title = definition.terms.join(&Inline::text(", "));
                title.insert(0, Inline::Anchor(format!("tab{}", self.context.id_for(&title))));
                Tab { title, is_selected: false, body: definition.body }
            });
            return title_line(title).into_iter().chain([Block::Tabs(tabs.collect())]).collect();
        }
        if !block.has_option("collapsible") {
            return vec![Block::Figure { caption: title, body }];
        }
        let title = if title.is_empty() { vec![Inline::text("Details")] } else { title };
        if block.has_option("open") {
            let note = Admonition { title, body, ..Admonition::default() };
            return vec![Block::Callout { note, form: CalloutForm::Unfolded }];
        }
        vec![Block::Details { summary: title, body }]
    }

    fn quote<'b>(&mut self, quote: &'b QuoteBlock<'b>) -> Block {
        let mut body = match quote.content() {
            Some(verse) if quote.type_() == QuoteType::Verse => self.verse(verse.inlines()),
            Some(content) => self.paragraph(content),
            None => self.blocks(quote.blocks().iter()),
        };
        let mut credit = self.html_run(quote.attribution().unwrap_or_default());
        if let Some(work) = quote.citetitle() {
            credit.extend((!credit.is_empty()).then(|| Inline::text(", ")));
            credit.push(Inline::Styled(Style::Emphasis, self.html_run(work)));
        }
        if !credit.is_empty() {
            credit.insert(0, Inline::text("— "));
            crate::read::html::tidy(&mut credit);
            body.push(Block::Paragraph(credit));
        }
        Block::Quote(body)
    }
}

fn captioned(title: &mut Vec<Inline>, block: Block) -> Vec<Block> {
    vec![if title.is_empty() { block } else { Block::Figure { caption: take(title), body: vec![block] } }]
}

fn alignment(role: &str) -> Option<Align> {
    match role {
        "text-center" => Some(Align::Center),
        "text-right" => Some(Align::Right),
        _ => None,
    }
}

fn tone(variant: AdmonitionVariant) -> Tone {
    match variant {
        AdmonitionVariant::Note => Tone::Note,
        AdmonitionVariant::Tip => Tone::Tip,
        AdmonitionVariant::Important => Tone::Important,
        AdmonitionVariant::Caution => Tone::Caution,
        AdmonitionVariant::Warning => Tone::Warning,
    }
}
