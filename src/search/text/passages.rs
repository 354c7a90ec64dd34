//! A page's text as passages: the units that a phrase must lie in and that a snippet is cut from.

use std::sync::Arc;

use crate::base::text::{collapsed, find_gap};
use crate::base::url;
use crate::model::{
    Block, Inline, Member, Page, PageKind, Part, SectionRole, Standing, each_inline, each_run, push_plain, split_entry,
};

/// A longer passage is cut in two, so that a snippet never reads much.
const MAX_PASSAGE_BYTES: usize = 1500;

/// The first passage of a page holds its title and names, and the second its summary. Either may be empty.
pub(super) const HEADING: u32 = 0;
pub(super) const SUMMARY: u32 = 1;

/// The passages of one page.
#[derive(Default)]
pub(super) struct Passages {
    /// A line for each passage.
    pub(super) lines: String,
    /// For each passage, the anchor that leads to it, which may be empty.
    pub(super) anchors: Vec<Arc<str>>,
    /// The anchor of what is being read.
    anchor: Arc<str>,
    /// The text of the open passage, before its white space is collapsed.
    open: String,
}

impl Passages {
    pub(super) fn of(page: &Page) -> Self {
        let mut passages = Self::default();
        if page.kind == PageKind::Listing {
            return passages;
        }
        let is_subject = |standing| page.kind == PageKind::Reference && standing == Standing::Declared;
        let names = page.symbols.iter().filter(|symbol| is_subject(symbol.standing) && symbol.name != page.title);
        for name in [&page.title].into_iter().chain(&page.aliases).chain(names.map(|symbol| &symbol.name)) {
            passages.open.extend([name, " "]);
        }
        passages.close_whole();
        push_plain(&mut passages.open, &page.summary);
        passages.close_whole();
        // A keyword list's words are found as names, and only where no real page has them.
        if page.kind != PageKind::Keywords {
            passages.read(&page.body);
            for footnote in &page.footnotes {
                passages.read(&footnote.body);
            }
        }
        passages.open = String::new();
        passages
    }

    /// Adds text that `anchor` leads to.
    pub(super) fn add_at(&mut self, anchor: &str, text: &str) {
        self.anchor = anchor.into();
        self.open.push_str(text);
        self.close();
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        self.lines.split_terminator('\n')
    }

    fn read(&mut self, blocks: &[Block]) {
        for block in blocks {
            let outer = self.anchor.clone();
            match block {
                Block::Section(section) if matches!(section.role, SectionRole::Notice | SectionRole::Index) => {}
                // Those that are worth indexing are added by `Text::write`.
                Block::UsageRules(_) => {}
                Block::Connections(_) => {}
                Block::Section(section) if section.role == SectionRole::SeeAlso && is_only_links(&section.body) => {}
                Block::Section(section) => {
                    if let Some(id) = &section.id {
                        self.anchor = id.as_str().into();
                    }
                    self.read_parts(block);
                }
                Block::Signatures(signatures) => {
                    for signature in signatures {
                        self.open.push_str(&signature.text());
                        self.close();
                    }
                }
                Block::Members(members) => {
                    for body in members.iter().map(Member::own_blocks) {
                        if let Some(signature) = split_entry(body).0.first() {
                            self.anchor = url::symbol_anchor(&signature.symbol).into();
                            self.read(body);
                        }
                    }
                }
                Block::Table(table) => {
                    self.read_run(&table.caption);
                    for row in table.head.iter().chain(&table.rows) {
                        for cell in row {
                            self.push_blocks(&cell.body);
                        }
                        self.close();
                        self.anchor = outer.clone();
                    }
                }
                Block::Tabs(tabs) => {
                    // A hit leads to its own tab, which may be closed.
                    for tab in tabs {
                        self.anchor = tab.id().map_or_else(|| outer.clone(), Arc::from);
                        self.read_run(&tab.title);
                        self.read(&tab.body);
                    }
                }
                Block::Definitions(definitions) => {
                    for definition in definitions {
                        // Left open, so that the terms and their first paragraph are one passage.
                        for term in &definition.terms {
                            self.push(term);
                        }
                        self.read(&definition.body);
                        self.close();
                        self.anchor = outer.clone();
                    }
                }
                _ => self.read_parts(block),
            }
            self.anchor = outer;
        }
    }

    fn read_parts(&mut self, block: &Block) {
        block.parts(&mut |part| match part {
            Part::Blocks(blocks) => self.read(blocks),
            Part::Inlines(run) => self.read_run(run),
        });
    }

    fn read_run(&mut self, run: &[Inline]) {
        self.push(run);
        self.close();
    }

    fn push_blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            match block {
                Block::Signatures(all) => {
                    for signature in all {
                        self.open.extend([&signature.text(), " "]);
                    }
                }
                _ => block.parts(&mut |part| match part {
                    Part::Blocks(blocks) => self.push_blocks(blocks),
                    Part::Inlines(run) => self.push(run),
                }),
            }
        }
    }

    fn push(&mut self, run: &[Inline]) {
        // A row or entry that opens by defining a symbol is best reached through that symbol.
        if self.open.is_empty() {
            let mut defined = None;
            each_inline(run.get(..1).unwrap_or_default(), &mut |inline| {
                if let Inline::Definition(name) = inline {
                    defined.get_or_insert(name);
                }
            });
            if let Some(name) = defined {
                self.anchor = url::symbol_anchor(name).into();
            }
        }
        push_plain(&mut self.open, run);
        self.open.push(' ');
    }

    /// Ends the open passage, unless it is blank.
    fn close(&mut self) {
        let open = std::mem::take(&mut self.open);
        let mut rest = open.trim();
        while !rest.is_empty() {
            let limit = rest.floor_char_boundary(MAX_PASSAGE_BYTES);
            let sentence = || rest[..limit].rfind(". ").filter(|&at| at > limit / 2).map(|at| at + 1);
            let word = || rest[..limit].rfind(char::is_whitespace);
            let end = if limit == rest.len() { limit } else { sentence().or_else(word).unwrap_or(limit) };
            self.add(&rest[..end]);
            rest = rest[end..].trim_start();
        }
        self.open = open;
        self.open.clear();
    }

    /// Ends the open passage as exactly one.
    fn close_whole(&mut self) {
        let open = std::mem::take(&mut self.open);
        self.add(&open);
    }

    fn add(&mut self, passage: &str) {
        let passage = passage.trim();
        if find_gap(passage).is_some() {
            self.lines.push_str(&collapsed(passage));
        } else {
            self.lines.push_str(passage);
        }
        self.lines.push('\n');
        self.anchors.push(self.anchor.clone());
    }
}

/// A bare list of links says nothing about the page that has it.
fn is_only_links(blocks: &[Block]) -> bool {
    let is_prose = |inline: &Inline| matches!(inline, Inline::Text(text) if text.contains(char::is_alphabetic));
    let mut has_prose = false;
    each_run(blocks, &mut |run| has_prose |= run.iter().any(is_prose));
    !has_prose
}
