//! Sections, lists and the other blocks.

use anstyle::{AnsiColor, Style};
use indexmap::IndexSet;

use super::line::{BOLD, DIM, Line, PLAIN, hanging, headed, indented, listed, spaced};
use crate::model::{Admonition, Block, Definition, Inline, KeywordList, List, Page, Symbol, Tone, UsageRule, plain};
use crate::write::excerpt::Excerpt;
use crate::write::list_marker;

const INDENT: usize = 4;

/// Lays out the parts of one page.
#[derive(Clone, Copy)]
pub(super) struct Writer<'a> {
    pub(super) page: &'a Page,
    pub(super) keyword_lists: &'a [KeywordList],
    /// An external address would break up a sentence, so it becomes a note after the page's footnotes.
    pub(super) addresses: &'a IndexSet<&'a str>,
    /// Of running text: bold in a table's head.
    pub(super) style: Style,
}

impl Writer<'_> {
    pub(super) fn blocks(&self, blocks: &[Block], room: usize) -> Vec<Line> {
        spaced(blocks.iter().map(|block| self.block(block, room)))
    }

    pub(super) fn block(&self, block: &Block, room: usize) -> Vec<Line> {
        match block {
            Block::Paragraph(content) | Block::Aligned(_, content) => self.paragraph(content, room),
            Block::Diagram(it) => spaced([Line::new(&it.label(), DIM).wrapped(room), self.blocks(&it.source, room)]),
            Block::Section(it) => headed(&self.run(&it.title, BOLD), 2, room, |room| self.blocks(&it.body, room)),
            Block::Signatures(signatures) => self.signatures(signatures, room),
            Block::Members(members) => self.members(members, room),
            Block::Code(code) => indented(INDENT, room, |_| self.code(&plain(&code.content), code.language.as_deref())),
            Block::Listing { language, text } => self.code(text, Some(language)),
            Block::List(list) => self.list(list, room),
            Block::Definitions(definitions) => spaced(definitions.iter().map(|entry| self.definition(entry, room))),
            Block::Table(table) => self.table(table, room),
            Block::Admonition(admonition) => self.admonition(admonition, room),
            Block::Callout { note, .. } => self.admonition(note, room),
            Block::Tabs(tabs) => spaced(
                tabs.iter()
                    .map(|tab| headed(&self.run(&tab.title, BOLD), 2, room, |room| self.blocks(&tab.body, room))),
            ),
            Block::Quote(body) => {
                let lines = self.blocks(body, room.saturating_sub(2));
                lines.iter().map(|line| Line::new("│ ", DIM).then(line)).collect()
            }
            Block::Figure { caption: title, body } | Block::Details { summary: title, body } => {
                spaced([self.run(title, BOLD).wrapped(room), self.blocks(body, room)])
            }
            Block::Embed(link) => self.run(&link.content, self.style).wrapped(room),
            Block::Connections(own) => self.blocks(&own.lists, room),
            Block::UsageRules(rules) => spaced(rules.iter().map(|rule| self.usage_rule(rule, room))),
            Block::Rule => vec![Line::new(&"─".repeat(room), DIM)],
        }
    }

    /// What explains `symbol`. Nothing if the whole page does.
    pub(super) fn excerpt(&self, symbol: &Symbol, room: usize) -> Vec<Line> {
        match Excerpt::of(self.page, symbol) {
            Some(Excerpt::Rows(table, rows)) => self.rows(table, rows, room),
            Some(Excerpt::Definition(entry)) => self.definition(entry, room),
            Some(Excerpt::Blocks(blocks)) => self.blocks(blocks, room),
            None => Vec::new(),
        }
    }

    /// Indents the formulas that stand on their own lines.
    fn paragraph(&self, content: &[Inline], room: usize) -> Vec<Line> {
        let is_displayed = |inline: &Inline| matches!(inline, Inline::Math(formula) if formula.display);
        let runs = content.chunk_by(|a, b| is_displayed(a) == is_displayed(b));
        let indent = |run: &[Inline]| if is_displayed(&run[0]) { INDENT } else { 0 };
        runs.flat_map(|run| indented(indent(run), room, |room| self.run(run, self.style).wrapped(room))).collect()
    }

    pub(super) fn definition(&self, definition: &Definition, room: usize) -> Vec<Line> {
        let terms = definition.terms.iter().flat_map(|term| self.run(term, BOLD).wrapped(room));
        terms.chain(indented(INDENT, room, |room| self.blocks(&definition.body, room))).collect()
    }

    fn usage_rule(&self, rule: &UsageRule, room: usize) -> Vec<Line> {
        // The id is never broken, so that it can be copied and searched for.
        [vec![Line::new(&rule.id, DIM)], indented(2, room, |room| self.blocks(&rule.body, room))].concat()
    }

    fn admonition(&self, admonition: &Admonition, room: usize) -> Vec<Line> {
        let colour = match admonition.tone {
            Tone::Note | Tone::Important => AnsiColor::Blue,
            Tone::Tip => AnsiColor::Green,
            Tone::Warning | Tone::Deprecated => AnsiColor::Yellow,
            Tone::Caution => AnsiColor::Red,
        };
        let (style, label) = (colour.on_default().bold(), admonition.tone.label());
        let title = match plain(&admonition.title).as_str() {
            "" if admonition.body.is_empty() => Line::new(label, style),
            "" => Line::new(&format!("{label}:"), style),
            _ => self.run(&admonition.title, style),
        };
        headed(&title, 2, room, |room| self.blocks(&admonition.body, room))
    }

    fn list(&self, list: &List, room: usize) -> Vec<Line> {
        let width = (0..list.items.len()).map(|at| list_marker(list, at).chars().count()).max().unwrap_or(0);
        let items = list.items.iter().enumerate().map(|(at, item)| {
            let state = item.checked.map_or("", |is_done| if is_done { "[x] " } else { "[ ] " });
            let marker = Line::new(&format!("{:>width$} {state}", list_marker(list, at)), PLAIN);
            hanging(marker, room, |room| self.blocks(&item.body, room))
        });
        listed(items.collect())
    }
}
