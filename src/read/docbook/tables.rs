//! CALS and HTML tables, and the frameless one-column tables that some pages keep code in.

use rustc_hash::FxHashMap;

use super::page::{Converter, Mode};
use super::sections::{anchor, push_block};
use super::vocabulary::classify;
use crate::base::diagnostic::Diagnostic;
use crate::model::{Align, Block, Cell, Inline, SectionRole, Signature, Table, plain};
use crate::read::xml::Element;

/// Spans and column numbers are cut to this, so that a few bytes can't ask for a huge grid.
pub(super) const MAX_COLUMNS: usize = 200;
/// An entry that skips more columns than this gets one wide empty cell before it, for the same reason.
const MAX_EMPTY_CELLS: usize = 16;

/// What a `tgroup` says about its columns.
#[derive(Default)]
struct Columns<'a> {
    /// The place of each `colspec`, by its name.
    named: FxHashMap<&'a str, usize>,
    spans: FxHashMap<&'a str, Element<'a>>,
    alignments: FxHashMap<usize, &'a str>,
    alignment: Option<&'a str>,
}

impl<'a> Columns<'a> {
    fn of(group: Element<'a>) -> Self {
        let (mut columns, mut next) = (Self { alignment: group.attribute("align"), ..Self::default() }, 0);
        for spec in group.named("colspec") {
            let column = number(spec, "colnum").map_or(next, |number| number.saturating_sub(1)).min(MAX_COLUMNS);
            columns.named.extend(spec.attribute("colname").map(|name| (name, column)));
            columns.alignments.extend(spec.attribute("align").map(|align| (column, align)));
            next = column + 1;
        }
        columns.spans.extend(group.named("spanspec").filter_map(|spec| Some((spec.attribute("spanname")?, spec))));
        columns
    }

    /// The `spanspec` that an entry refers to, or else the entry itself.
    fn span(&self, entry: Element<'a>) -> Element<'a> {
        entry.attribute("spanname").and_then(|name| self.spans.get(name).copied()).unwrap_or(entry)
    }

    fn column(&self, element: Element<'_>, attribute: &str) -> Option<usize> {
        self.named.get(element.attribute(attribute)?).copied()
    }

    fn align(&self, entry: Element<'a>, column: usize) -> Align {
        let own = entry.attribute("align").or(self.span(entry).attribute("align"));
        match own.or(self.alignments.get(&column).copied()).or(self.alignment) {
            Some("center") => Align::Center,
            Some("right") => Align::Right,
            _ => Align::Left,
        }
    }
}

fn number(element: Element<'_>, attribute: &str) -> Option<usize> {
    element.attribute(attribute)?.trim().parse().ok()
}

fn rows_of(part: Element<'_>) -> impl Iterator<Item = Element<'_>> + Clone {
    part.elements().filter(|row| matches!(row.name(), "row" | "tr"))
}

fn may_be_prototypes(entry: Element<'_>) -> bool {
    let text = entry.text();
    let is_text =
        |inner: Element<'_>| !matches!(inner.name(), "footnote" | "math" | "imagedata" | "textdata" | "entry");
    text.trim_end().ends_with([')', ';']) && text.contains('(') && entry.descendants().all(is_text)
}

impl<'a> Converter<'a> {
    pub(super) fn table(&mut self, table: Element<'a>, out: &mut Vec<Block>) {
        let mut caption = self.title(table);
        caption.extend(self.run_of(table.child("caption")));
        let has_groups = table.child("tgroup").is_some();
        for group in table.named("tgroup").chain((!has_groups).then_some(table)) {
            if caption.is_empty() && self.is_only_layout(table, group) {
                let entries = group.named("tbody").flat_map(rows_of).flat_map(Element::elements);
                for entry in entries {
                    self.layout_cell(entry, out);
                }
            } else {
                let table = Table { caption: std::mem::take(&mut caption), ..self.grid(group) };
                match self.remarked_prototypes(&table) {
                    Some(signatures) => push_block(Block::Signatures(signatures), out),
                    None if table == Table::default() => {}
                    None => out.push(Block::Table(Box::new(table))),
                }
            }
        }
        let structure = ["tgroup", "caption", "thead", "tbody", "tfoot", "tr", "row", "textobject"];
        self.flow(table.children_except(&structure), out);
    }

    /// The prototypes of a synopsis that is a table only to put a few plain words beside each.
    fn remarked_prototypes(&self, table: &Table) -> Option<Vec<Signature>> {
        if self.role != SectionRole::Synopsis || !table.caption.is_empty() || !table.head.is_empty() {
            return None;
        }
        let mut all = Vec::new();
        for row in &table.rows {
            let [prototypes, beside] = &row[..] else { return None };
            let [Block::Signatures(signatures)] = &prototypes.body[..] else { return None };
            let words = match &beside.body[..] {
                [] => String::new(),
                [Block::Paragraph(run)] if run.iter().all(|it| matches!(it, Inline::Text(_) | Inline::Code(..))) => {
                    plain(run)
                }
                _ => return None,
            };
            all.extend(signatures.iter().map(|signature| {
                let remark = [&signature.remark, words.trim_start_matches('/').trim()].join(" ").trim().to_owned();
                Signature { remark, ..signature.clone() }
            }));
        }
        (!all.is_empty()).then_some(all)
    }

    fn is_only_layout(&self, table: Element<'_>, group: Element<'_>) -> bool {
        let is_one_column = group.named("tbody").flat_map(rows_of).all(|row| row.elements().nth(1).is_none());
        let is_bare = table.attribute("frame") == Some("none") || self.holds_code();
        let has_only_body = group.elements().all(|part| !matches!(part.name(), "thead" | "tfoot" | "tr" | "row"));
        is_one_column && is_bare && has_only_body
    }

    fn holds_code(&self) -> bool {
        matches!(self.role, SectionRole::Synopsis | SectionRole::Example)
    }

    fn layout_cell(&mut self, entry: Element<'a>, out: &mut Vec<Block>) {
        let is_statement =
            |line: &str| line.ends_with([';', '{', '}']) || line.starts_with('#') || line.contains("// ");
        let is_code = self.holds_code()
            || entry.content().next().is_some_and(|first| first.name() == "code")
            || entry.text().lines().map(str::trim).any(is_statement);
        if is_code && entry.elements().all(|child| !classify(child.name()).is_block()) {
            self.verbatim(entry, out);
        } else {
            self.flow(entry.children(), out);
        }
    }

    fn grid(&mut self, group: Element<'a>) -> Table {
        let (columns, mut table) = (Columns::of(group), Table::default());
        for head in group.named("thead") {
            table.head.extend(self.rows(head, &columns));
        }
        for part in [group].into_iter().chain(group.named("tbody")).chain(group.named("tfoot")) {
            table.rows.extend(self.rows(part, &columns));
        }
        let starts_with_headings = rows_of(group.child("tbody").unwrap_or(group))
            .next()
            .is_some_and(|row| row.child("th").is_some() && row.child("td").is_none());
        if table.head.is_empty() && starts_with_headings && table.rows[0].iter().all(|cell| cell.row_span == 1) {
            table.head.push(table.rows.remove(0));
        }
        table
    }

    /// The rows of a head or body, with an empty cell in each column that an entry skips.
    fn rows(&mut self, part: Element<'a>, columns: &Columns<'a>) -> Vec<Vec<Cell>> {
        let count = rows_of(part).count();
        // For each column, the first row that no cell from above covers.
        let mut free_from = [0; MAX_COLUMNS];
        let mut rows = Vec::new();
        for (at, row) in rows_of(part).enumerate() {
            let (mut cells, mut column) = (Vec::<Cell>::new(), 0);
            for entry in row.elements() {
                let span = columns.span(entry);
                let first = columns.column(span, "namest").or(columns.column(entry, "colname"));
                let is_covered = |column: usize| free_from.get(column).is_some_and(|&free| free > at);
                let is_long_gap = first.is_some_and(|first| first > column + MAX_EMPTY_CELLS);
                let mut follows_gap = false;
                while is_covered(column) || first.is_some_and(|first| column < first) {
                    match cells.last_mut() {
                        _ if is_covered(column) => {}
                        Some(gap) if follows_gap && is_long_gap => gap.column_span += 1,
                        _ => cells.push(Cell::new(Vec::new())),
                    }
                    follows_gap = !is_covered(column);
                    column += 1;
                }
                let width = columns.column(span, "nameend").map(|last| (last + 1).saturating_sub(column));
                let width = width.or(number(entry, "colspan")).unwrap_or(1);
                if width > MAX_COLUMNS {
                    let message = format!("a cell spans {width} columns, and is cut to {MAX_COLUMNS}");
                    self.warn(entry, Diagnostic::warning("limit", message).hint("correct its span"));
                }
                let width = width.clamp(1, MAX_COLUMNS);
                let height = number(entry, "morerows").map(|more| more.saturating_add(1)).or(number(entry, "rowspan"));
                let height = height.unwrap_or(1).clamp(1, (count - at).min(u16::MAX.into()));
                let mut body = self.cell(entry, column == 0);
                let ids = row.attribute("id").filter(|_| cells.is_empty()).into_iter().chain(entry.attribute("id"));
                for id in ids {
                    anchor(id, 0, &mut body);
                }
                let align = columns.align(entry, column);
                cells.push(Cell { body, column_span: width as u16, row_span: height as u16, align });
                for free in free_from.iter_mut().skip(column).take(width) {
                    *free = at + height;
                }
                column += width;
            }
            // Text between the entries has no cell of its own.
            let stray: Vec<_> = row.content().filter(|node| node.element().is_none()).collect();
            if cells.is_empty() && !stray.is_empty() {
                cells.push(Cell::new(Vec::new()));
            }
            if let Some(cell) = cells.first_mut() {
                self.flow(stray.into_iter(), &mut cell.body);
            }
            rows.push(cells);
        }
        rows
    }

    fn cell(&mut self, entry: Element<'a>, is_first: bool) -> Vec<Block> {
        if entry.name() == "entrytbl" {
            return vec![Block::Table(Box::new(self.grid(entry)))];
        }
        if is_first && self.role != SectionRole::Versions && may_be_prototypes(entry) {
            let content = self.in_mode(Mode::Verbatim, |this| this.content(entry));
            if let Some(signatures) = self.tabulated_prototypes(&content) {
                return vec![Block::Signatures(signatures)];
            }
        }
        self.blocks(entry)
    }
}
