//! The parts of a document that are about one of its symbols.

use std::slice;

use super::block::explained;
use super::gist::gist;
use super::prose::Prose;
use crate::model::*;
use crate::write::excerpt::Excerpt;
use crate::write::placed_cells::{PlacedCell, heading, place, place_some};
use crate::write::quotation::is_place_of;
use crate::write::synopsis_length;

/// A cell up to this long is a type or a value.
const LABEL_BYTES: usize = 60;
/// A paragraph that is no longer than a name and this many bytes only names it.
const ASIDE_BYTES: usize = 15;

/// A table row, list entry, section or paragraph that is about one symbol, or about a few together.
#[derive(Default)]
pub(super) struct Passage<'a> {
    pub(super) blocks: &'a [Block],
    /// What it stands under in a list.
    pub(super) term: &'a [Inline],
    /// The cell that has the name, in a table.
    pub(super) own_cell: &'a [Block],
    /// The short cells beside that, each after its heading.
    pub(super) cells: Vec<Prose>,
}

impl<'a> Passage<'a> {
    /// Nothing if the whole page is about `symbol`.
    pub(super) fn of(page: &'a Page, symbol: &Symbol) -> Option<Self> {
        let name = symbol.qualified();
        let entry = |entry: &'a Definition| {
            let term = entry.terms.iter().find(|term| defines(term, &name)).map_or(&[][..], Vec::as_slice);
            Self { blocks: &entry.body, term, ..Self::default() }
        };
        match Excerpt::of(page, symbol) {
            Some(Excerpt::Blocks(blocks)) => Some(Self { blocks, ..Self::default() }),
            Some(Excerpt::Definition(own)) => Some(entry(own)),
            Some(Excerpt::Rows(table, rows)) => Self::in_row(table, rows.start, &name),
            None => entry_in_description(page, &symbol.name).map(entry),
        }
    }

    fn in_row(table: &'a Table, at: usize, name: &str) -> Option<Self> {
        let (head, mut row) = (place(&table.head), place_some(&table.rows, at..at + 1).concat());
        let place_in = |placed: &PlacedCell<'a>| placed.cell.body.iter().find(|block| is_place_of(block, name));
        let own = row.remove(row.iter().position(|placed| place_in(placed).is_some())?);
        // In a later column, a name may be part of the text on another.
        let blocks = slice::from_ref(place_in(&own)?);
        if own.columns.start > 0 && gist(blocks).len() > name.len() + ASIDE_BYTES {
            return Some(Self { blocks, ..Self::default() });
        }
        let mut others: Vec<_> = row.iter().map(|placed| (placed, gist(&placed.cell.body))).collect();
        let longest = (0..others.len()).max_by_key(|&column| others[column].1.len());
        // Among types and values, the longest is no more of a description than the others.
        let is_text = |&column: &usize| {
            let words = others[column].1.words();
            others.len() == 1 || words.ends_with('.') || words.matches(' ').count() > 2
        };
        let blocks = longest.filter(is_text).map_or(&[][..], |column| &others.remove(column).0.cell.body);
        others.retain(|(placed, text)| placed.cell.body.len() == 1 && (1..=LABEL_BYTES).contains(&text.len()));
        let labelled = |(placed, text): &(&PlacedCell, Prose)| {
            let [Block::Paragraph(title)] = &heading(&head, placed)?.body[..] else { return None };
            Some(explained(Prose::plain(&plain(title)), text))
        };
        Some(Self { blocks, term: &[], own_cell: &own.cell.body, cells: others.iter().filter_map(labelled).collect() })
    }
}

pub(super) fn sections(page: &Page) -> impl Iterator<Item = &Section> {
    page.body.iter().filter_map(|block| if let Block::Section(section) = block { Some(section) } else { None })
}

/// The running text of a page: its "Description", else what it opens with, else its first section of prose.
pub(super) fn description(page: &Page) -> &[Block] {
    // The other kinds are laid out from code, and open with facts and links.
    if !matches!(page.kind, PageKind::Reference | PageKind::Guide) {
        return &[];
    }
    if let Some(section) = sections(page).find(|own| plain(&own.title).eq_ignore_ascii_case("description")) {
        return &section.body;
    }
    let is_prose = |own: &&Section| matches!(own.role, SectionRole::Other | SectionRole::Remarks);
    let has_opening = page.kind != PageKind::Reference || synopsis_length(page) > 0;
    sections(page).find(is_prose).filter(|_| !has_opening).map_or(&page.body, |section| &section.body)
}

/// The entry for `name` in a list by which a page tells its names apart.
fn entry_in_description<'a>(page: &'a Page, name: &str) -> Option<&'a Definition> {
    let is_it = |term: &str| term.split('(').next().is_some_and(|own| own.trim() == name);
    description(page).iter().find_map(|block| match block {
        Block::Definitions(entries) => {
            entries.iter().find(|entry| entry.terms.iter().any(|term| plain(term).split(',').any(is_it)))
        }
        _ => None,
    })
}
