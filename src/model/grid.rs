//! Where a table's cells are, for writers that have no browser to lay them out.

use std::ops::Range;

use super::Cell;

/// No line of text has room for a wider span, so a wrong one can't make the output huge.
const MAX_SPAN: usize = 64;

/// The cells that start in each row, with their columns. A span ends at a cell that reaches down from above.
pub(crate) fn grid(rows: &[Vec<Cell>]) -> Vec<Vec<(&Cell, Range<usize>)>> {
    // For each column, the first row that no cell above reaches into.
    let mut free_from = Vec::<usize>::new();
    let mut placed = Vec::with_capacity(rows.len());
    for (number, row) in rows.iter().enumerate() {
        let (mut cells, mut end) = (Vec::with_capacity(row.len()), 0);
        for cell in row {
            let is_covered = |column: &usize| free_from.get(*column).is_some_and(|&free| free > number);
            let start = end + (end..).take_while(is_covered).count();
            let wanted = start + usize::from(cell.column_span).clamp(1, MAX_SPAN);
            end = (start..wanted).find(is_covered).unwrap_or(wanted);
            free_from.resize(free_from.len().max(end), 0);
            free_from[start..end].fill(number + usize::from(cell.row_span));
            cells.push((cell, start..end));
        }
        placed.push(cells);
    }
    placed
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cells_go_around_those_from_above() {
        let cell = |column_span, row_span| Cell { column_span, row_span, ..Cell::new(Vec::new()) };
        let rows = [vec![cell(1, 1), cell(2, 2)], vec![cell(3, 1), cell(1, 1)], vec![cell(999, 1)]];
        let columns: Vec<_> = grid(&rows).into_iter().flatten().map(|(_, columns)| columns).collect();
        assert_eq!(columns, [0..1, 1..3, 0..1, 3..4, 0..64]);
    }
}
