//! What each row of a table has, for the writers of plain lines.

use std::ops::Range;

use crate::model::{Cell, grid};

/// At most this many cells are repeated in the rows that they span, or a few tags could ask for a huge grid.
const MAX_REPEATED: usize = 32;

/// A cell in its columns.
#[derive(Clone)]
pub(super) struct PlacedCell<'a> {
    pub(super) cell: &'a Cell,
    pub(super) columns: Range<usize>,
    /// How many rows above this one it began.
    pub(super) rows_above: usize,
}

pub(super) type Row<'a> = Vec<PlacedCell<'a>>;

/// Gives each row its cells from left to right, those that reach down from above among them.
pub(super) fn place(rows: &[Vec<Cell>]) -> Vec<Row<'_>> {
    let mut placed: Vec<Row> = Vec::new();
    for cells in grid(rows) {
        let above =
            placed.last().into_iter().flatten().filter(|above| above.rows_above + 1 < above.cell.row_span.into());
        let mut row: Row = above
            .take(MAX_REPEATED)
            .map(|above| PlacedCell { rows_above: above.rows_above + 1, ..above.clone() })
            .collect();
        row.extend(cells.into_iter().map(|(cell, columns)| PlacedCell { cell, columns, rows_above: 0 }));
        row.sort_by_key(|placed| placed.columns.start);
        placed.push(row);
    }
    placed
}

/// The lowest heading over a cell, which says most about it.
pub(super) fn heading<'a>(head: &[Row<'a>], placed: &PlacedCell) -> Option<&'a Cell> {
    head.iter().flatten().rfind(|heading| heading.columns.contains(&placed.columns.start)).map(|heading| heading.cell)
}

/// Like [`place`], for some of the rows. A cell that reaches down into the first of them begins there.
pub(super) fn place_some(rows: &[Vec<Cell>], range: Range<usize>) -> Vec<Row<'_>> {
    let mut rows = place(&rows[..range.end]).split_off(range.start);
    for placed in rows.first_mut().into_iter().flatten() {
        placed.rows_above = 0;
    }
    rows
}
