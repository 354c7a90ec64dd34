//! The first version that has each symbol, from version tables and from a vendor's set phrases.

use itertools::Itertools;

use super::names::Symbols;
use super::runs;
use crate::model::{Block, Cell, Inline, Role, SectionRole, Table, each_block};
use crate::read::vendor::Conventions;

pub(super) fn find(body: &[Block], symbols: &mut Symbols, conventions: &Conventions) {
    for block in body {
        let Block::Section(section) = block else { continue };
        each_block(&section.body, &mut |block| match block {
            Block::Table(table) if section.role == SectionRole::Versions => from_table(table, symbols),
            Block::Paragraph(run) => from_prose(run, symbols, conventions),
            _ => {}
        });
    }
}

/// Rows have a label like `texture (gsampler2DRect)`, and a tick under each version that has it.
fn from_table(table: &Table, symbols: &mut Symbols) {
    let Some(versions) = table.head.last() else { return };
    let is_tick = |block: &Block| matches!(block, Block::Paragraph(run) if runs::flat(run).starts_with(['✔', '✓']));
    let first_tick = |row: &[Cell]| row.iter().position(|cell| cell.body.iter().any(is_tick));
    let rows = table.rows.iter().filter_map(|row| Some((first_tick(row)?, runs::opening(&row[0].body))));
    let rows: Vec<_> = rows.sorted().collect();
    for (column, label) in &rows {
        let Some(version) = versions.get(*column).map(|cell| runs::opening(&cell.body)) else { continue };
        for name in label.split('(').next().unwrap_or_default().split([',', ' ']) {
            // A label may name a group: `glUniform` for `glUniform1f`, but not where a row is more exact.
            match symbols.get_mut(name) {
                Some(symbol) => _ = symbol.availability.since.get_or_insert_with(|| version.clone()),
                None if rows.len() == 1 => {
                    for symbol in symbols.declared() {
                        symbol.availability.since = Some(version.clone());
                    }
                }
                None => {}
            }
        }
    }
}

/// A paragraph that starts with a function's name, and goes on to give its first version.
fn from_prose(run: &[Inline], symbols: &mut Symbols, conventions: &Conventions) {
    let [Inline::Code(Role::Function, name), Inline::Text(text), ..] = run else { return };
    let Some(version) = conventions.availability_pattern.capture(text) else { return };
    let name = runs::flat(name);
    let is_group = symbols.get(&name).is_none();
    for symbol in symbols.declared().filter(|it| it.name == name || (is_group && it.name.starts_with(&name))) {
        symbol.availability.since.get_or_insert_with(|| version.to_owned());
    }
}
