//! Sections, lists and the other blocks. What Markdown lacks becomes a list or a quote with a label.

use super::Surroundings;
use super::prose::{Look, Prose, Span};
use super::sheet::Sheet;
use crate::model::{Admonition, Block, Definition, List, ListItem, Numbering, Page, Tone, UsageRule, plain};
use crate::write::excerpt::Excerpt;
use crate::write::list_marker;

/// Markdown's lists count no higher.
const HIGHEST_NUMBER: usize = 999_999_999;
const MOST_NAMES_COMPARED: usize = 16;

/// Writes the parts of one page.
#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub(super) site: Surroundings<'a>,
    pub(super) page: &'a Page,
    /// The tag for its declarations.
    pub(super) language: &'static str,
    /// Of the next heading.
    pub(super) level: usize,
}

impl Writer<'_> {
    pub(super) fn sheet(&self, blocks: &[Block]) -> Sheet {
        let mut sheet = Sheet::default();
        self.blocks(&mut sheet, blocks);
        sheet
    }

    pub(super) fn blocks(&self, sheet: &mut Sheet, blocks: &[Block]) {
        for block in blocks {
            self.block(sheet, block);
        }
    }

    pub(super) fn block(&self, sheet: &mut Sheet, block: &Block) {
        match block {
            Block::Paragraph(content) | Block::Aligned(_, content) => sheet.paragraph(&self.prose(content)),
            Block::Section(section) => {
                sheet.heading(self.level, &self.prose(&section.title));
                Self { level: self.level + 1, ..*self }.blocks(sheet, &section.body);
            }
            Block::Signatures(signatures) => self.signatures(sheet, signatures),
            Block::Members(members) => sheet.bullets(members.iter().map(|member| self.member(member))),
            Block::Code(code) => self.code(sheet, code),
            Block::Listing { language, text } => sheet.fence(self.tag(language), text),
            Block::Diagram(diagram) => {
                sheet.paragraph(&Prose::plain(&diagram.label()));
                self.blocks(sheet, &diagram.source);
            }
            Block::List(list) => self.list(sheet, list),
            Block::Definitions(entries) => sheet.bullets(entries.iter().map(|entry| self.definition(entry))),
            Block::Table(table) => {
                sheet.paragraph(&self.prose(&table.caption).styled(Look::Strong));
                self.rows(sheet, table, 0..table.rows.len());
            }
            Block::Admonition(note) | Block::Callout { note, .. } => sheet.quote(self.admonition(note)),
            Block::Tabs(tabs) => {
                sheet
                    .bullets(tabs.iter().map(|tab| self.entry(self.prose(&tab.title).styled(Look::Strong), &tab.body)));
            }
            Block::Quote(body) => sheet.quote(self.sheet(body)),
            Block::Figure { caption: title, body } | Block::Details { summary: title, body } => {
                sheet.paragraph(&self.prose(title).styled(Look::Strong));
                self.blocks(sheet, body);
            }
            Block::Embed(link) => sheet.paragraph(&self.prose(&link.content)),
            Block::Connections(own) => self.blocks(sheet, &own.lists),
            Block::UsageRules(rules) => {
                let rule = |UsageRule { id, body }: &UsageRule| self.after(Prose::default().code(id).text(": "), body);
                sheet.bullets(rules.iter().map(rule));
            }
            Block::Rule => sheet.rule(),
        }
    }

    pub(super) fn excerpt(&self, excerpt: Excerpt) -> Sheet {
        let mut sheet = Sheet::default();
        match excerpt {
            Excerpt::Rows(table, rows) => self.rows(&mut sheet, table, rows),
            Excerpt::Definition(entry) => sheet = self.definition(entry),
            Excerpt::Blocks(blocks) => self.blocks(&mut sheet, blocks),
        }
        sheet
    }

    /// `body`, with `label` at the start of its first paragraph, or else above it.
    pub(super) fn after(&self, label: Prose, body: &[Block]) -> Sheet {
        let mut sheet = Sheet::default();
        self.blocks_after(&mut sheet, label, body);
        sheet
    }

    pub(super) fn blocks_after(&self, sheet: &mut Sheet, label: Prose, body: &[Block]) {
        let (first, rest) = self.first_paragraph(body);
        sheet.paragraph(&label.then(&first));
        self.blocks(sheet, rest);
    }

    /// A `term`, and what `body` says of it.
    pub(super) fn entry(&self, term: Prose, body: &[Block]) -> Sheet {
        let (first, rest) = self.first_paragraph(body);
        let mut sheet = Sheet::of(&explained(term, &first));
        self.blocks(&mut sheet, rest);
        sheet
    }

    fn first_paragraph<'b>(&self, body: &'b [Block]) -> (Prose, &'b [Block]) {
        match body {
            [Block::Paragraph(first), rest @ ..] => (self.prose(first), rest),
            _ => (Prose::default(), body),
        }
    }

    pub(super) fn definition(&self, definition: &Definition) -> Sheet {
        let mut terms = Prose::default();
        for term in definition.terms.iter().map(|term| self.prose(term)) {
            let comma = if terms.is_empty() || term.is_empty() { "" } else { ", " };
            terms = terms.trimmed().text(comma).then(&term);
        }
        let is_code = terms.spans.first().is_some_and(|span| span.setting.is_code);
        self.entry(if is_code { terms } else { terms.styled(Look::Strong) }, &definition.body)
    }

    fn admonition(&self, note: &Admonition) -> Sheet {
        let (tone, title) = (Prose::plain(note.tone.label()), self.prose(&note.title));
        // There is no colour to show the tone.
        let needs_tone = title.is_empty() || note.tone != Tone::Note && !plain(&note.title).contains(note.tone.label());
        let title = if needs_tone { explained(tone, &title) } else { title };
        let colon = if note.body.is_empty() || title.words().ends_with([':', '.', '?', '!']) { " " } else { ": " };
        self.after(title.trimmed().text(colon).styled(Look::Strong), &note.body)
    }

    fn list(&self, sheet: &mut Sheet, list: &List) {
        let can_count =
            |start: &usize| list.numbering == Numbering::Decimal && start + list.items.len() <= HIGHEST_NUMBER;
        let start = list.start.map(|start| start as usize).filter(can_count);
        let item = |(at, item): (usize, &ListItem)| {
            let number = if list.start.is_some() && start.is_none() { list_marker(list, at) } else { String::new() };
            let state = item.checked.map_or("", |is_done| if is_done { "☑" } else { "☐" });
            self.after(Prose::plain(&format!("{number} {state} ")), &item.body)
        };
        let items = list.items.iter().enumerate().map(item);
        if start.is_some() { sheet.list(start, items.collect()) } else { sheet.bullets(items) }
    }
}

/// `term: text`, without the colon where the text goes on with the term's sentence, and without the term
/// where the text starts with it.
pub(super) fn explained(term: Prose, text: &Prose) -> Prose {
    if is_repeated(&term, text) {
        let mut text = text.clone();
        text.defined.extend(term.defined);
        return text;
    }
    let needs_colon = !term.is_empty() && !text.is_empty() && !term.words().ends_with(':') && !is_predicate(text);
    term.trimmed().text(if needs_colon { ": " } else { " " }).then(text)
}

/// Whether `term` is a list of names that `text` starts with too.
fn is_repeated(term: &Prose, text: &Prose) -> bool {
    let start = &text.spans[..text.spans.len().min(term.spans.len())];
    let is_there = |span: &Span| start.iter().any(|own| own.setting.is_code && own.text == span.text);
    start.first().is_some_and(|first| first.setting.is_code)
        && (1..=MOST_NAMES_COMPARED).contains(&term.spans.len())
        && term
            .spans
            .iter()
            .all(|span| span.text == "," || span.setting.is_code && span.setting.link.is_none() && is_there(span))
}

/// Whether `text` is a sentence without its subject: "is the device that owns it".
pub(super) fn is_predicate(text: &Prose) -> bool {
    const VERBS: [&str; 18] = [
        "is",
        "are",
        "must",
        "can",
        "may",
        "specifies",
        "specify",
        "refers",
        "returns",
        "points",
        "controls",
        "defines",
        "describes",
        "indicates",
        "contains",
        "provides",
        "identifies",
        "determines",
    ];
    let first = text.spans.first().filter(|span| !span.setting.is_code);
    first.and_then(|span| span.text.split(' ').next()).is_some_and(|word| VERBS.contains(&word))
}
