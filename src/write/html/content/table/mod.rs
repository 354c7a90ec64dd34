//! Tables, with what the style sheet needs to stack their cells where the columns don't fit.

mod fit;

use itertools::Itertools;

use self::fit::{Extent, Fit, Placed};
use super::Writer;
use crate::base::text::shortened;
use crate::model::{Align, Block, Cell, Table, each_run, grid, plain, plain_view};

/// A column's heading is repeated in each of its stacked cells, so a long one is cut.
const LONGEST_LABEL: usize = 60;

/// What sets one cell apart from the usual.
#[derive(Default)]
struct Marks<'a> {
    is_heading: bool,
    /// What it is called when it is stacked.
    label: &'a str,
    has_longest_name: bool,
}

impl Writer<'_> {
    pub(super) fn table(&mut self, table: &Table) {
        let (head, rows) = (placed(&table.head), placed(&table.rows));
        let fit = Fit::of(&head, &rows);
        self.push("<div class=\"table\"");
        if let Some(needs) = fit.needs {
            self.attribute("data-needs", &needs.to_string());
        }
        self.push("><table>");
        if !table.caption.is_empty() {
            self.element("caption", &table.caption);
        }
        if !head.is_empty() {
            self.push("<thead>");
            for row in &head {
                self.push("<tr>");
                for placed in row {
                    self.cell(placed, &Marks { is_heading: true, ..Marks::default() });
                }
                self.push("</tr>\n");
            }
            self.push("</thead>");
        }
        if !rows.is_empty() {
            self.table_body(&rows, &fit, &labels(&head, fit.is_labelled.len()));
        }
        self.push("</table></div>");
    }

    fn table_body(&mut self, rows: &[Vec<Placed<'_>>], fit: &Fit, labels: &[String]) {
        self.push("<tbody>");
        // The first column of each cell that reaches down, and the first row that it doesn't reach.
        let mut from_above = Vec::<(usize, usize)>::new();
        for (number, row) in rows.iter().enumerate() {
            self.push("<tr");
            from_above.retain(|&(_, end)| end > number);
            if fit.needs.is_some() && !from_above.is_empty() {
                let shared = from_above.iter().sorted().map(|&(column, _)| &labels[column]);
                let names = shared.filter(|label| !label.is_empty()).join(", ");
                let note = if names.is_empty() { "The rest as above".into() } else { format!("{names}: as above") };
                self.attribute("data-shared", &shortened(&note, 3 * LONGEST_LABEL));
            }
            self.push(">");
            for placed in row {
                let column = placed.columns.start;
                // A cell that covers several columns is about all of them.
                let covered = placed.columns.clone().map(|column| &labels[column]).dedup();
                let is_labelled = fit.is_labelled[column] && !is_blank(placed.cell);
                let label = covered.filter(|label| is_labelled && !label.is_empty()).join(", ");
                let has_longest_name = column == 0 && fit.longest_name == Some(number);
                self.cell(placed, &Marks { is_heading: false, label: &label, has_longest_name });
                if placed.cell.row_span > 1 && !is_blank(placed.cell) {
                    from_above.push((column, number + usize::from(placed.cell.row_span)));
                }
            }
            self.push("</tr>\n");
        }
        self.push("</tbody>");
    }

    fn cell(&mut self, Placed { cell, extent, .. }: &Placed<'_>, marks: &Marks<'_>) {
        // Screen readers announce an empty header as one that is missing.
        let tag = if marks.is_heading && !is_blank(cell) { "th" } else { "td" };
        self.out.extend(["<", tag]);
        for (name, span) in [("colspan", cell.column_span), ("rowspan", cell.row_span)] {
            if span > 1 {
                self.attribute(name, &span.to_string());
            }
        }
        if !marks.label.is_empty() {
            self.attribute("data-label", marks.label);
        }
        self.push(match cell.align {
            Align::Left if marks.has_longest_name => " class=\"long-name\">",
            Align::Left if extent.is_prose() => " class=\"prose\">",
            Align::Left => ">",
            Align::Center => " class=\"center\">",
            Align::Right => " class=\"right\">",
        });
        let was_in_cell = std::mem::replace(&mut self.in_cell, true);
        self.compact(&cell.body);
        self.in_cell = was_in_cell;
        self.out.extend(["</", tag, ">"]);
    }
}

fn placed(rows: &[Vec<Cell>]) -> Vec<Vec<Placed<'_>>> {
    let place = |(cell, columns)| Placed { cell, columns, extent: Extent::of(cell) };
    grid(rows).into_iter().map(|row| row.into_iter().map(place).collect()).collect()
}

fn is_blank(cell: &Cell) -> bool {
    cell.body.iter().all(|block| matches!(block, Block::Paragraph(text) if plain_view(text).trim().is_empty()))
}

/// The headings above each of so many `columns`, as one text.
fn labels(head: &[Vec<Placed<'_>>], columns: usize) -> Vec<String> {
    let mut labels = vec![String::new(); columns];
    // One that covers all columns is the table's title.
    for placed in head.iter().flatten().filter(|placed| placed.columns.len() < columns) {
        let mut heading = String::new();
        each_run(&placed.cell.body, &mut |run| heading.extend([" ", plain(run).trim()]));
        for label in &mut labels[placed.columns.clone()] {
            *label = shortened([label, &*heading].concat().trim(), LONGEST_LABEL).to_string();
        }
    }
    labels
}
