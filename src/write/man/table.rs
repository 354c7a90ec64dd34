//! Tables in the language of tbl(1).
//!
//! mandoc allows no macro in a cell. So a cell's second paragraph goes in a row of its own, and rules are drawn only
//! between the source's rows.

use std::ops::Range;

use itertools::Itertools;

use super::page::{admonition_title, declarations, mark};
use super::text::{Font, Line, code_lines, prose_lines};
use crate::model::{Align, Block, Cell, Page, Part, Table, grid};

/// What a column takes beside its text.
const GUTTER: usize = 3;
/// No column of prose is made narrower than this.
const NARROWEST: usize = 12;
/// Where a table is too wide, a name that is longer than this may break at an underscore, but in the first column.
const LONGEST_UNBROKEN: usize = 20;
/// A last column that would wrap its prose in less room than this goes under the other columns instead.
const NARROWEST_BESIDE: usize = 28;
/// A table with more columns can't be read as one, and each of its rows would have to spell them all out.
const MAX_COLUMNS: usize = 128;

/// A cell at its place in the grid.
struct PlacedCell {
    column: usize,
    span: usize,
    align: Align,
    lines: Vec<Line>,
}

/// `None` for a table without cells. `room` is in characters.
pub(super) fn roff(page: &Page, table: &Table, room: usize) -> Option<String> {
    let rows = [(&table.head, Font::BOLD), (&table.rows, Font::ROMAN)].map(|(rows, font)| place(page, rows, font));
    let mut rows: Vec<_> = rows.into_iter().flatten().filter(|row| !row.is_empty()).collect();
    if rows.iter().flatten().any(|cell| cell.column + cell.span > MAX_COLUMNS) {
        let lines = table.head.iter().chain(&table.rows).map(|row| joined(page, row, Font::ROMAN).roff);
        return Some(lines.map(|line| format!("\\&{line}\\&\n")).join(".br\n"));
    }
    let mut widths = widths(&rows, room)?;
    let mut below = Vec::new();
    if is_cramped(&rows, &widths) {
        below = rows.iter_mut().map(|row| row.pop_if(|cell| cell.column + 1 == widths.len())).collect();
        widths.pop();
        for cell in rows.iter_mut().flatten() {
            cell.span = cell.span.min(widths.len() - cell.column);
        }
        let spare = (room + GUTTER).saturating_sub(widths.iter().map(|width| width + GUTTER).sum());
        if let Some(last) = widths.last_mut() {
            *last += spare;
        }
    }
    // A table of many short columns, such as one of versions, fits with less between them.
    let gutter = if widths.iter().map(|width| width + GUTTER).sum::<usize>() > room + GUTTER { 1 } else { GUTTER };
    let (mut layouts, mut data, mut below) = (Vec::new(), Vec::new(), below.into_iter());
    for row in rows {
        let prose = below.next().flatten().map(|cell| vec![PlacedCell { column: 0, span: widths.len(), ..cell }]);
        let mut text = String::new();
        for part in [row].into_iter().chain(prose).filter(|part| !part.is_empty()) {
            let height = part.iter().map(|cell| cell.lines.len()).max().unwrap_or(0).max(1);
            layouts.extend(std::iter::repeat_n(layout(&part, &widths, gutter), height));
            text.extend((0..height).map(|line| entries(&part, line, &widths)));
        }
        data.push(text);
    }
    // The last layout holds for all the rows that follow.
    while layouts.len() > 1 && layouts.last() == layouts.get(layouts.len() - 2) {
        layouts.pop();
    }
    Some(format!(".TS\n{}.\n_\n{}_\n.TE\n", layouts.join("\n"), data.join("_\n")))
}

fn place(page: &Page, rows: &[Vec<Cell>], font: Font) -> Vec<Vec<PlacedCell>> {
    let placed = |(cell, columns): (&Cell, Range<usize>)| PlacedCell {
        column: columns.start,
        span: columns.len(),
        align: cell.align,
        lines: flattened(page, &cell.body, font),
    };
    grid(rows).into_iter().map(|row| row.into_iter().map(placed).collect()).collect()
}

/// The width of each column: what its text needs, with the widest ones cut down until the table fits.
fn widths(rows: &[Vec<PlacedCell>], room: usize) -> Option<Vec<usize>> {
    let mut widths = vec![1; rows.iter().flatten().map(|cell| cell.column + cell.span).max()?];
    let mut least = widths.clone();
    for cell in rows.iter().flatten() {
        for line in &cell.lines {
            for width in &mut widths[cell.column..cell.column + cell.span] {
                *width = line.width.div_ceil(cell.span).max(*width);
            }
            least[cell.column] = least[cell.column].max(if cell.span == 1 { line.longest_word } else { 0 });
        }
    }
    let fitted = |least: &[usize]| {
        let cut = |limit: usize| widths.iter().zip(least).map(|(&width, &least)| width.min(limit).max(least)).collect();
        let fits = |own: &Vec<usize>| own.iter().map(|width| width + GUTTER).sum::<usize>() <= room + GUTTER;
        (NARROWEST..=room).rev().map(cut).find(fits).ok_or_else(|| cut(LONGEST_UNBROKEN))
    };
    let with_breaks = least.iter().enumerate().map(|(at, &own)| if at == 0 { own } else { own.min(LONGEST_UNBROKEN) });
    Some(fitted(&least).or_else(|_| fitted(&with_breaks.collect::<Vec<_>>())).unwrap_or_else(|too_wide| too_wide))
}

/// Whether long names leave so little room for the last column that its sentences would be a tall, thin strip.
fn is_cramped(rows: &[Vec<PlacedCell>], widths: &[usize]) -> bool {
    let [_, .., last] = widths else { return false };
    let mut lines = rows.iter().flatten().filter(|cell| cell.column + 1 == widths.len()).flat_map(|cell| &cell.lines);
    *last < NARROWEST_BESIDE && lines.any(|line| line.width > 4 * NARROWEST_BESIDE)
}

fn layout(row: &[PlacedCell], widths: &[usize], gutter: usize) -> String {
    let gap = |at: usize| if gutter == GUTTER || at + 1 == widths.len() { String::new() } else { gutter.to_string() };
    let mut keys: Vec<_> = widths.iter().enumerate().map(|(at, width)| format!("l{}w({width}n)", gap(at))).collect();
    for cell in row {
        let key = match cell.align {
            Align::Left => "l",
            Align::Center => "c",
            Align::Right => "r",
        };
        keys[cell.column].replace_range(..1, key);
        keys[cell.column + 1..cell.column + cell.span].fill("s".to_owned());
    }
    keys.join(" ")
}

/// One line of data: the line with this number of each cell.
fn entries(row: &[PlacedCell], line: usize, widths: &[usize]) -> String {
    let (mut entries, mut column) = (Vec::new(), 0);
    for cell in row {
        entries.extend((column..cell.column).map(|_| String::new()));
        column = cell.column + cell.span;
        let width = widths[cell.column..column].iter().sum::<usize>();
        // `\&` keeps a lone `_` or `=`, or a `T}`, from meaning something to tbl.
        entries.push(match cell.lines.get(line) {
            Some(line) if line.longest_word > width => format!("T{{\n\\&{}\nT}}", line.roff.replace('_', "_\\:")),
            Some(line) if line.width > width => format!("T{{\n\\&{}\nT}}", line.roff),
            Some(line) => format!("\\&{}\\&", line.roff),
            None => "\\&".to_owned(),
        });
    }
    entries.join("\t") + "\n"
}

/// A whole row on one line.
fn joined(page: &Page, row: &[Cell], font: Font) -> Line {
    Line::joined(row.iter().map(|cell| Line::joined(flattened(page, &cell.body, font), " ")), " | ")
}

/// A line for each paragraph, item and line of code, at any depth.
fn flattened(page: &Page, blocks: &[Block], font: Font) -> Vec<Line> {
    let flat = |blocks| flattened(page, blocks, font);
    let mut lines = Vec::new();
    for block in blocks {
        match block {
            Block::Paragraph(content) => lines.extend(prose_lines(page, content, font)),
            Block::Embed(link) => lines.extend(prose_lines(page, &link.content, font)),
            Block::Signatures(signatures) => lines.extend(declarations(page, signatures)),
            Block::Code(code) => lines.extend(code_lines(page, &code.content)),
            Block::Listing { text, .. } => lines.extend(text.lines().map(|line| Line::of(line, font))),
            Block::List(list) => {
                for (at, item) in list.items.iter().enumerate() {
                    let mut body = flat(&item.body).into_iter();
                    lines.push(Line::joined([Line::of(&mark(list, at), font)].into_iter().chain(body.next()), " "));
                    lines.extend(body);
                }
            }
            Block::Table(table) => {
                lines.extend(prose_lines(page, &table.caption, Font::BOLD));
                lines.extend(table.head.iter().chain(&table.rows).map(|row| joined(page, row, font)));
            }
            Block::Admonition(note) => lines.extend([admonition_title(page, note)].into_iter().chain(flat(&note.body))),
            // What is left has titles or terms, and blocks.
            _ => block.parts(&mut |part| match part {
                Part::Inlines(title) => lines.extend(prose_lines(page, title, Font::BOLD)),
                Part::Blocks(body) => lines.extend(flat(body)),
            }),
        }
    }
    lines.retain(|line| line.width > 0);
    lines
}
