//! The part of a page that explains one of its symbols, to be quoted beside a bare declaration.

use crate::model::{Block, Cell, Inline, Page, Section, SectionRole, Style, defines, each_block, each_run, plain_view};

/// No block is added to a quotation that is this long already. A link leads to the rest.
const ENOUGH_BYTES: usize = 900;

/// What a page says about a symbol.
pub(super) struct Quotation<'a> {
    /// Empty where the blocks start with it.
    pub(super) summary: &'a str,
    pub(super) blocks: Vec<&'a Block>,
}

impl<'a> Quotation<'a> {
    /// `index` is the symbol's place in the page's list.
    pub(super) fn of(page: &'a Page, index: usize) -> Self {
        let symbol = &page.symbols[index];
        let (summary, mut blocks) = match row_about(page, &symbol.qualified()) {
            Some(cell) => ("", cell.iter().collect()),
            None => (symbol.summary.as_str(), text_about(page, index)),
        };
        let mut bytes = 0;
        blocks.retain(|block| {
            let has_room = bytes < ENOUGH_BYTES;
            bytes += length(std::slice::from_ref(block));
            has_room
        });
        Self { summary, blocks }
    }
}

/// Whether `block` itself declares or defines the symbol with this qualified name.
pub(super) fn is_place_of(block: &Block, name: &str) -> bool {
    match block {
        Block::Signatures(signatures) => signatures.iter().any(|signature| signature.symbol == name),
        Block::Paragraph(run) => defines(run, name),
        _ => false,
    }
}

fn length(blocks: &[Block]) -> usize {
    let mut bytes = 0;
    each_run(blocks, &mut |run| bytes += plain_view(run).len());
    bytes
}

/// The description in the table row that has the symbol.
fn row_about<'a>(page: &'a Page, name: &str) -> Option<&'a [Block]> {
    let mut found = None;
    each_block(&page.body, &mut |block| {
        let Block::Table(table) = block else { return };
        let has_it = |cell: &Cell| cell.body.iter().any(|block| is_place_of(block, name));
        let row = table.rows.iter().find(|row| row.first().is_some_and(has_it));
        found = found.or_else(|| row?[1..].iter().map(|cell| &cell.body[..]).max_by_key(|body| length(body)));
    });
    found
}

/// The description of a page that is all about the symbol: what follows its first signatures, else its first section.
fn text_about(page: &Page, index: usize) -> Vec<&Block> {
    let symbol = &page.symbols[index];
    if index > 0 && !page.title.split(", ").any(|name| name == symbol.name) {
        return Vec::new();
    }
    let is_signatures = |block: &&Block| matches!(block, Block::Signatures(_));
    let after_signatures = page.body.iter().skip_while(|block| !is_signatures(block)).skip_while(is_signatures);
    let after_signatures = after_signatures.filter(|block| !matches!(block, Block::Connections(_)));
    let mut blocks: Vec<_> = after_signatures.take_while(|block| is_prose(block)).collect();
    if symbol.declarations.is_empty() {
        let description = page.body.iter().find_map(|block| match block {
            Block::Section(section) if section.role == SectionRole::Other => Some(&section.body),
            _ => None,
        });
        blocks = description.into_iter().flatten().take_while(|block| is_prose(block)).collect();
    }
    for block in &page.body {
        if let Block::Section(Section { role: SectionRole::Remarks, body, .. }) = block {
            blocks.extend(body.iter().take_while(|block| is_prose(block)));
        }
    }
    blocks.retain(|block| !is_labelled_fact(block));
    blocks
}

fn is_prose(block: &Block) -> bool {
    matches!(block, Block::Paragraph(_) | Block::List(_) | Block::Admonition(_) | Block::Code(_))
}

/// "Header:" and "Part of:" are true only in their own source.
fn is_labelled_fact(block: &Block) -> bool {
    let Block::Paragraph(run) = block else { return false };
    matches!(run.first(), Some(Inline::Styled(Style::Strong, label)) if plain_view(label).ends_with(':'))
}
