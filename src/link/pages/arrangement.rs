//! The order of a comment's parts: what a reader looks up comes first, remarks follow, and notices are last.

use std::mem::take;

use super::Composer;
use super::prose::{Layout, after_label, fact, labelled, term};
use crate::base::url;
use crate::model::*;

/// The most lines of a description that stand before parameters or members.
const OPENING_LINES: usize = 6;
/// The most lines of text, all told, that stand before the members.
const LINES_BEFORE_TABLES: usize = 9;
/// How many bytes of text make a line, and how many lines a picture takes.
const LINE_BYTES: usize = 90;
const PICTURE_LINES: usize = 12;

const DESCRIPTION: &str = "Detailed description";

/// The labels of what is said about the code's origin, and not about its use.
const NOTICE_LABELS: [&str; 8] =
    ["author", "authors", "copyright", "date", "licence", "license", "version", "maintainer"];

/// What a page has beside its comment.
#[derive(Default)]
pub(super) struct Surroundings {
    /// Its members at a glance.
    pub(super) tables: Vec<Block>,
    /// What follows the description, such as the members' own texts.
    pub(super) details: Vec<Block>,
}

impl Surroundings {
    /// For a page that has no comment.
    pub(super) fn into_blocks(mut self) -> Vec<Block> {
        self.tables.extend(self.details);
        self.tables
    }
}

/// About how many lines `blocks` take.
fn lines(blocks: &[Block]) -> usize {
    let mut lines = 0;
    each_run(blocks, &mut |run| {
        lines += plain_view(run).lines().map(|line| 1 + line.len() / LINE_BYTES).sum::<usize>();
        each_inline(run, &mut |inline| lines += if matches!(inline, Inline::Image(_)) { PICTURE_LINES } else { 0 });
    });
    lines
}

fn is_section(block: &Block) -> bool {
    matches!(block, Block::Section(_))
}

/// How many blocks of `text` are first paragraphs that are short, and make sense without what follows.
fn opening_length(text: &[Block]) -> usize {
    let paragraphs = text.iter().take_while(|block| matches!(block, Block::Paragraph(_))).count();
    let leads_on = |length: usize| {
        matches!(&text[length - 1], Block::Paragraph(run) if plain_view(run).trim_end().ends_with(':'))
            || matches!(text.get(length), Some(Block::List(_) | Block::Code(_) | Block::Table(_)))
    };
    let fitting = (1..=paragraphs.min(OPENING_LINES)).take_while(|&length| lines(&text[..length]) <= OPENING_LINES);
    fitting.filter(|&length| !leads_on(length)).last().unwrap_or(0)
}

/// Moves the labelled notices of `text` to `notices`. One that ends a comment has landed in its last section.
fn take_notices(text: &mut Vec<Block>, notices: &mut Vec<Definition>) {
    let is_notice = |definition: &mut Definition| match &definition.terms[..] {
        [label] if matches!(label[..], [Inline::Styled(Style::Strong, _)]) => {
            NOTICE_LABELS.contains(&&*plain(label).trim().trim_end_matches(':').to_lowercase())
        }
        _ => false,
    };
    text.retain_mut(|block| match block {
        Block::Definitions(list) => {
            notices.extend(list.extract_if(.., is_notice));
            !list.is_empty()
        }
        Block::Section(section) => {
            take_notices(&mut section.body, notices);
            true
        }
        _ => true,
    });
}

fn notice_blocks(notices: Vec<Definition>, layout: Layout) -> Vec<Block> {
    let section = |notice: Definition| {
        Block::section(plain(&notice.terms[0]).trim().trim_end_matches(':'), SectionRole::Notice, notice.body)
    };
    match layout {
        _ if notices.is_empty() => Vec::new(),
        Layout::Labels => vec![Block::Definitions(notices)],
        _ => notices.into_iter().map(section).collect(),
    }
}

fn link_to_section(block: &Block) -> Option<Inline> {
    let Block::Section(Section { title, .. }) = block else { return None };
    let place = Target::Page { name: String::new(), fragment: Some(url::heading_anchor(&plain(title))) };
    Some(Inline::link(place, title.clone(), None))
}

/// Adds `block` to what comes before the first section of `text`.
fn add_before_sections(text: &mut Vec<Block>, block: Block) {
    text.insert(text.iter().position(is_section).unwrap_or(text.len()), block);
}

impl Composer<'_> {
    /// All that a comment says after its brief. `scope` is where its names are looked up.
    pub(super) fn prose(&self, docs: &Docs, scope: &str, layout: Layout, around: Surroundings) -> Vec<Block> {
        let (mut opening, mut notices) = (docs.details.clone(), Vec::new());
        let mut parts = labelled(self.parts(docs, scope), layout);
        let has_tables = !around.tables.is_empty();
        let mut remarks = Vec::new();
        if layout != Layout::Guide {
            take_notices(&mut opening, &mut notices);
            let is_long = || lines(&opening) > LINES_BEFORE_TABLES || opening.iter().any(is_section);
            if if has_tables { is_long() } else { !parts.is_empty() } {
                remarks = opening.split_off(opening_length(&opening));
            }
        }
        if let Some(value) = &docs.value {
            add_before_sections(&mut opening, Block::Definitions(vec![term("Value", vec![Block::code(None, value)])]));
        }
        if !docs.since.is_empty() {
            let text = if remarks.first().is_none_or(is_section) { &mut opening } else { &mut remarks };
            add_before_sections(text, after_label("Since:", docs.since.clone()));
        }

        let deprecation =
            |reason: &Vec<Block>| Admonition { tone: Tone::Deprecated, title: Vec::new(), body: reason.clone() };
        let mut blocks = Vec::from_iter(docs.deprecated.as_ref().map(deprecation).map(Block::Admonition));
        blocks.extend(opening);
        if has_tables {
            if !remarks.is_empty() {
                remarks = vec![Block::section(DESCRIPTION, SectionRole::Remarks, remarks)];
            }
            let parts_on_top = lines(&blocks) + lines(&parts) <= LINES_BEFORE_TABLES;
            let below = parts.iter().filter(|_| !parts_on_top).chain(&remarks);
            blocks.extend(fact("Below:", below.filter_map(link_to_section)));
            if parts_on_top {
                blocks.extend(take(&mut parts));
            }
        } else if layout == Layout::Sections && remarks.first().is_some_and(|first| !is_section(first)) {
            let sections = remarks.split_off(remarks.iter().position(is_section).unwrap_or(remarks.len()));
            remarks = [Block::section("Remarks", SectionRole::Remarks, remarks)].into_iter().chain(sections).collect();
        }
        let see = labelled(vec![("See also", SectionRole::SeeAlso, docs.see.clone())], layout);
        for part in [around.tables, parts, remarks, around.details, see, notice_blocks(notices, layout)] {
            blocks.extend(part);
        }
        blocks
    }
}
