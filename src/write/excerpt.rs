//! The part of a page that is about one of its symbols.

use std::ops::Range;
use std::slice;

use super::quotation;
use crate::model::{Block, Definition, Inline, Member, Page, PageKind, Standing, Symbol, Table, defines, each_block};

/// A table row, list entry, section or paragraph.
pub(super) enum Excerpt<'a> {
    Rows(&'a Table, Range<usize>),
    Definition(&'a Definition),
    Blocks(&'a [Block]),
}

impl<'a> Excerpt<'a> {
    /// What explains `symbol`. Nothing if the whole page does.
    pub(super) fn of(page: &'a Page, symbol: &Symbol) -> Option<Self> {
        let (name, is_declared) = (symbol.qualified(), symbol.standing == Standing::Declared);
        let defines = |run: &[Inline]| defines(run, &name);
        let is_its_place = |block: &Block| quotation::is_place_of(block, &name);
        // A class or a group has a section for each member. A refentry's sections are about all of its names.
        let has_members = !matches!(page.kind, PageKind::Reference | PageKind::Guide);

        // Parents come first, so the last that is found is the innermost.
        let (mut entry, mut paragraph) = (None, None);
        each_block(&page.body, &mut |block| match block {
            Block::Table(table) => {
                let found = table.rows.iter().position(|row| row.iter().flat_map(|cell| &cell.body).any(is_its_place));
                if let Some(at) = found {
                    let span = usize::from(table.rows[at][0].row_span).max(1);
                    entry = Some(Self::Rows(table, at..table.rows.len().min(at + span)));
                }
            }
            Block::Members(members) => {
                if let Some(body) = members.iter().map(Member::own_blocks).find(|body| body.iter().any(is_its_place)) {
                    entry = Some(Self::Blocks(body));
                }
            }
            Block::Definitions(definitions) if has_members || !is_declared => {
                if let Some(found) = definitions.iter().find(|it| it.terms.iter().any(|term| defines(term))) {
                    entry = Some(Self::Definition(found));
                }
            }
            Block::Section(it)
                if has_members && is_declared && (defines(&it.title) || it.body.iter().any(is_its_place)) =>
            {
                entry = Some(Self::Blocks(&it.body));
            }
            Block::Section(it) if !is_declared && defines(&it.title) => entry = Some(Self::Blocks(&it.body)),
            Block::Paragraph(run) if !is_declared && paragraph.is_none() && defines(run) => {
                paragraph = Some(Self::Blocks(slice::from_ref(block)));
            }
            _ => {}
        });
        entry.or(paragraph)
    }
}
