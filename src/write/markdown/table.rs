//! Tables: in columns where each cell is a line of text, and else as a list with a record for each row.

use std::ops::Range;

use itertools::Itertools;
use unicode_width::UnicodeWidthStr;

use super::block::Writer;
use super::prose::{Gap, Look, Prose};
use super::sheet::Sheet;
use crate::model::{Align, Block, Cell, Table};
use crate::write::placed_cells::{PlacedCell, Row, place, place_some};

/// Text up to this long is a label or a value, which is repeated wherever its cell reaches.
const LABEL_BYTES: usize = 80;
/// A heading over more columns than this is written only over the first.
const MOST_REPEATS: usize = 4;
/// The source of a wider table wraps anyway, so its columns aren't lined up.
const WIDEST_ALIGNED: usize = 160;
/// Each row has every column, so a few tags could ask for a huge grid.
const MOST_COLUMNS: usize = 64;
const AS_ABOVE: &str = "(as above)";

impl Writer<'_> {
    /// Some of a table's rows, under its head.
    pub(super) fn rows(&self, sheet: &mut Sheet, table: &Table, range: Range<usize>) {
        let (mut head, mut rows) = (place(&table.head), place_some(&table.rows, range));
        if head.iter().flatten().any(|placed| self.paragraphs(placed.cell).is_none()) {
            rows.splice(..0, std::mem::take(&mut head));
        }
        let count = head.iter().chain(&rows).flatten().map(|placed| placed.columns.end).max().unwrap_or(0);
        // Pairs without a head read better as a list than under an empty one.
        let has_columns = (1..=MOST_COLUMNS).contains(&count) && (count > 2 || !head.is_empty());
        let lines = has_columns.then(|| self.lines(&head, &rows, count)).flatten();
        if lines.is_none_or(|lines| !columns(sheet, &lines, rows.last())) {
            self.records(sheet, &head, &rows, count);
        }
    }

    /// The text of a cell that has only paragraphs, each on its own line.
    fn paragraphs(&self, cell: &Cell) -> Option<Prose> {
        cell.body.iter().try_fold(Prose::default(), |all, block| match block {
            Block::Paragraph(run) | Block::Aligned(_, run) => Some(all.line(&self.prose(run))),
            _ => None,
        })
    }

    /// For each of `count` columns, all that the `head` has over it.
    fn headings(&self, head: &[Row], count: usize) -> Vec<Prose> {
        let mut headings = vec![Prose::default(); count];
        for PlacedCell { cell, columns, .. } in head.iter().flatten().filter(|placed| placed.rows_above == 0) {
            let text = self.paragraphs(cell).unwrap_or_default();
            let repeats = if columns.len() <= MOST_REPEATS && text.len() <= LABEL_BYTES { columns.len() } else { 1 };
            for heading in headings[columns.clone()].iter_mut().take(repeats) {
                let colon = if heading.is_empty() || text.is_empty() { "" } else { ": " };
                *heading = std::mem::take(heading).trimmed().text(colon).then(&text);
            }
        }
        headings
    }

    /// The head and each row as `count` cells, unless a cell needs several lines.
    fn lines(&self, head: &[Row], rows: &[Row], count: usize) -> Option<Vec<Vec<Prose>>> {
        let mut lines = vec![self.headings(head, count)];
        for row in rows {
            let mut line = vec![Prose::default(); count];
            for PlacedCell { cell, columns, rows_above } in row {
                let text = self.paragraphs(cell)?;
                if text.spans.iter().any(|span| span.gap == Gap::Break) {
                    return None;
                }
                let is_label = text.len() <= LABEL_BYTES;
                // A cell across the whole table is a heading, and no column's value.
                if columns.len() < count {
                    line[columns.clone()].fill(if is_label { text.clone() } else { Prose::plain("(as at left)") });
                }
                line[columns.start] = if is_label || *rows_above == 0 { text } else { Prose::plain(AS_ABOVE) };
            }
            lines.push(line);
        }
        Some(lines)
    }

    /// The headings once, then an item for each row. Beyond two columns, each cell also has its heading.
    fn records(&self, sheet: &mut Sheet, head: &[Row], rows: &[Row], count: usize) {
        let headings = self.headings(head, count);
        let mut legend = Prose::default();
        for heading in headings.iter().filter(|heading| !heading.is_empty()).dedup() {
            let dot = if legend.is_empty() { "" } else { " · " };
            legend = legend.text(dot).then(heading);
        }
        sheet.paragraph(&legend.styled(Look::Emphasis));
        sheet.bullets(rows.iter().map(|row| self.record(row, &headings)));
    }

    fn record(&self, row: &Row, headings: &[Prose]) -> Sheet {
        let label = |placed: &PlacedCell| self.paragraphs(placed.cell).filter(|text| text.len() <= LABEL_BYTES);
        if let [first, second] = &row[..]
            && let Some(term) = label(first).filter(|_| headings.len() == 2 && second.rows_above == 0)
        {
            return self.entry(term, &second.cell.body);
        }
        let mut sheet = Sheet::default();
        for placed in row.iter().filter(|placed| !placed.cell.body.is_empty()) {
            let heading = &headings[placed.columns.start];
            if placed.columns.start > 0 && headings.len() > 2 && (1..=LABEL_BYTES).contains(&heading.len()) {
                let heading = heading.clone().trimmed().text(": ").styled(Look::Strong);
                match label(placed) {
                    None if placed.rows_above > 0 => sheet.paragraph(&heading.text(AS_ABOVE)),
                    _ => self.blocks_after(&mut sheet, heading, &placed.cell.body),
                }
            } else if placed.rows_above > 0 && label(placed).is_none() {
                sheet.paragraph(&Prose::plain(AS_ABOVE));
            } else {
                self.blocks(&mut sheet, &placed.cell.body);
            }
        }
        sheet
    }
}

/// Writes `lines`, the first of which is the head, aligned like the cells of `sample`. False if they can't be written.
fn columns(sheet: &mut Sheet, lines: &[Vec<Prose>], sample: Option<&Row>) -> bool {
    let mut texts = lines.iter().map(|line| line.iter().map(Prose::on_one_line).collect_vec()).collect_vec();
    for text in texts.iter_mut().flatten().filter(|text| text.contains('|')) {
        // Readers disagree on whether `\\|` ends a cell.
        if text.contains("\\|") {
            return false;
        }
        *text = text.replace('|', "\\|");
    }
    let widest = |column: usize| texts.iter().map(|line| line[column].width()).fold(3, usize::max);
    let mut widths = (0..texts[0].len()).map(widest).collect_vec();
    if widths.iter().map(|width| width + 3).sum::<usize>() > WIDEST_ALIGNED {
        widths.fill(0);
    }
    let rule = widths.iter().enumerate().map(|(column, &width)| {
        let placed = sample.and_then(|row| row.iter().find(|placed| placed.columns == (column..column + 1)));
        let dashes = "-".repeat(width.max(3) - 2);
        match placed.map_or(Align::Left, |placed| placed.cell.align) {
            Align::Left => format!("-{dashes}-"),
            Align::Center => format!(":{dashes}:"),
            Align::Right => format!("-{dashes}:"),
        }
    });
    texts.insert(1, rule.collect());
    for (at, line) in lines.iter().enumerate() {
        sheet.note(line.iter().flat_map(|cell| cell.defined.clone()), at + usize::from(at > 0));
    }
    let padded = |(text, width): (&String, &usize)| format!("{text}{}", " ".repeat(width.saturating_sub(text.width())));
    sheet.block(
        &texts.iter().map(|line| format!("| {} |", line.iter().zip(&widths).map(padded).join(" | "))).join("\n"),
    );
    true
}
