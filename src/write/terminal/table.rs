//! Tables: in columns where those fit, and else as a record for each row.

use std::ops::Range;
use std::ptr;

use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::block::Writer;
use super::line::{BOLD, DIM, Line, PLAIN, hanging, indented, listed, spaced};
use crate::model::{Align, Block, Cell, Table, each_block, each_run, plain};
use crate::write::placed_cells::{PlacedCell, Row, heading, place, place_some};

const GAP: usize = 2;
/// Sentences are hard to read in a narrower column.
const PROSE_WIDTH: usize = 28;
/// Text up to this long is a label or a value, and may be broken at every word.
const LABEL_WIDTH: usize = 48;

/// The width of these columns with the gaps between them.
fn total_width(widths: &[usize]) -> usize {
    widths.iter().map(|width| width + GAP).sum::<usize>().saturating_sub(GAP)
}

impl Writer<'_> {
    pub(super) fn table(&self, table: &Table, room: usize) -> Vec<Line> {
        spaced([self.run(&table.caption, BOLD).wrapped(room), self.rows(table, 0..table.rows.len(), room)])
    }

    /// Some of a table's rows, under its head.
    pub(super) fn rows(&self, table: &Table, range: Range<usize>, room: usize) -> Vec<Line> {
        let (head, rows) = (place(&table.head), place_some(&table.rows, range));
        let Some(widths) = self.widths(head.iter().chain(&rows).flatten().collect(), room) else {
            return self.records(&head, &rows, room);
        };
        let mut lines: Vec<_> = head.iter().flat_map(|row| Self { style: BOLD, ..*self }.row(row, &widths)).collect();
        if !lines.is_empty() {
            lines.push(Line::new(&widths.iter().map(|&width| "─".repeat(width)).join(&" ".repeat(GAP)), DIM));
        }
        lines.extend(listed(rows.iter().map(|row| self.row(row, &widths)).collect()));
        lines
    }

    /// Gives each column the least that it needs, and shares the rest among those that want more.
    fn widths(&self, mut cells: Vec<&PlacedCell>, room: usize) -> Option<Vec<usize>> {
        let count = cells.iter().map(|placed| placed.columns.end).max()?;
        let (mut least, mut most) = (vec![1; count], vec![1; count]);
        cells.sort_by_key(|placed| placed.columns.len());
        for PlacedCell { cell, columns, .. } in cells.into_iter().filter(|placed| placed.rows_above == 0) {
            let (needed, wanted) = self.measure(&cell.body);
            for (widths, width) in [(&mut least, needed), (&mut most, wanted.min(room))] {
                let lack = width.saturating_sub(total_width(&widths[columns.clone()]));
                for own in &mut widths[columns.clone()] {
                    *own += lack.div_ceil(columns.len());
                }
            }
        }
        let mut spare = room.checked_sub(total_width(&least))?;
        let order = (0..count).sorted_by_key(|&column| most[column].saturating_sub(least[column]));
        for (served, column) in order.enumerate() {
            let share = most[column].saturating_sub(least[column]).min(spare / (count - served));
            least[column] += share;
            spare -= share;
        }
        Some(least)
    }

    /// The width that `body` needs, and the width in which it wouldn't wrap. It lays nothing out, which would take
    /// exponential time for tables in tables.
    fn measure(&self, body: &[Block]) -> (usize, usize) {
        let (mut needed, mut wanted) = (0, 0);
        each_run(body, &mut |run| {
            let line = self.run(run, PLAIN);
            needed = needed.max(line.longest_word());
            wanted = line.wrapped(usize::MAX).iter().map(Line::width).fold(wanted, usize::max);
        });
        needed = needed.max(if wanted > LABEL_WIDTH { PROSE_WIDTH } else { 0 });
        let mut indent = 0;
        each_block(body, &mut |block| match block {
            Block::Paragraph(_) => {}
            Block::Code(code) => {
                let lines = Line::new(&plain(&code.content), PLAIN).verbatim();
                (needed, indent) = (lines.iter().map(Line::width).fold(needed, usize::max), 4);
            }
            Block::Table(_) | Block::Signatures(_) => (needed, wanted) = (needed.max(LABEL_WIDTH), usize::MAX / 2),
            _ => indent = 4,
        });
        (needed + indent, wanted.max(needed) + indent)
    }

    fn row(&self, row: &Row, widths: &[usize]) -> Vec<Line> {
        let mut lines = Vec::<Line>::new();
        for PlacedCell { cell, columns, .. } in row.iter().filter(|placed| placed.rows_above == 0) {
            let start: usize = widths[..columns.start].iter().map(|width| width + GAP).sum();
            let room = total_width(&widths[columns.clone()]);
            let own: Vec<_> = self.blocks(&cell.body, room).iter().flat_map(|line| line.chopped(room)).collect();
            lines.resize(lines.len().max(own.len()), Line::default());
            for (line, own) in lines.iter_mut().zip(&own) {
                let spare = room.saturating_sub(own.width());
                line.pad(match cell.align {
                    Align::Left => start,
                    Align::Center => start + spare / 2,
                    Align::Right => start + spare,
                });
                line.append(own);
            }
        }
        lines
    }

    /// Opens with the headings that no record repeats.
    fn records(&self, head: &[Row], rows: &[Row], room: usize) -> Vec<Line> {
        // A term and its meaning need no labels.
        let labels = if rows.iter().all(|row| row.len() <= 2) { &[] } else { head };
        let fields = rows.iter().flat_map(|row| row.iter().skip(1)).filter(|placed| !placed.cell.body.is_empty());
        let repeated: FxHashSet<_> = fields.filter_map(|placed| heading(labels, placed)).map(ptr::from_ref).collect();
        let is_repeated = |placed: &PlacedCell| repeated.contains(&ptr::from_ref(placed.cell));
        let others = head.iter().flatten().filter(|placed| placed.rows_above == 0 && !is_repeated(placed));
        let others = others.map(|placed| self.label(placed.cell)).filter(|label| !label.is_blank());
        let legend = others.reduce(|legend, label| legend.then(&Line::new(" /", DIM)).then(&label)).unwrap_or_default();
        spaced([legend.wrapped(room)].into_iter().chain(rows.iter().map(|row| self.record(row, labels, room))))
    }

    /// A heading's text, after a space.
    fn label(&self, heading: &Cell) -> Line {
        let mut label = Line::default();
        each_run(&heading.body, &mut |run| label.append(&Line::new(" ", DIM).then(&self.run(run, DIM))));
        label
    }

    /// The first cell as a term, and under it each other cell after its column's heading.
    fn record(&self, row: &Row, head: &[Row], room: usize) -> Vec<Line> {
        let Some((first, others)) = row.split_first() else { return Vec::new() };
        let fields = |room| {
            let (mut lines, mut is_short) = (Vec::<Line>::new(), false);
            for placed in others {
                let field = self.field(placed, head, room);
                let was_short =
                    std::mem::replace(&mut is_short, matches!(&field[..], [only] if only.width() <= room / 4));
                // Ticks and numbers share a line, or a table of versions would fill the screen with each row.
                match lines.last_mut() {
                    Some(last) if was_short && is_short && last.width() + 3 + field[0].width() <= room => {
                        last.append(&Line::new("   ", PLAIN).then(&field[0]));
                    }
                    _ => lines.extend(field),
                }
            }
            lines
        };
        let title = self.field(first, &[], room);
        [title, indented(4, room, fields)].concat()
    }

    fn field(&self, placed: &PlacedCell, head: &[Row], room: usize) -> Vec<Line> {
        let label = heading(head, placed).map(|heading| self.label(heading)).unwrap_or_default();
        let label = if label.is_blank() { Vec::new() } else { label.then(&Line::new(":", DIM)).wrapped(room) };
        let is_beside = matches!(placed.cell.body[..], [Block::Paragraph(_)]);
        let body = |room| self.blocks(&placed.cell.body, room);
        match &label[..] {
            _ if placed.cell.body.is_empty() => Vec::new(),
            [only] if is_beside && only.width() + 1 + self.measure(&placed.cell.body).1 <= room => {
                hanging(only.clone().then(&Line::new(" ", PLAIN)), room, body)
            }
            [] => body(room),
            _ => [label, indented(2, room, body)].concat(),
        }
    }
}
