use std::borrow::Cow;

use itertools::Itertools;
use proptest::prelude::*;
use unicode_width::UnicodeWidthStr;

use super::Article;
use crate::base::testing::seeded;
use crate::link::LinkedPage;
use crate::model::{Block, Cell, Format, Inline, Numbering, Page, Table};
use crate::read::testing::read;
use crate::write::Subject;

fn styled(page: &Page, width: usize) -> String {
    let linked = LinkedPage { page: page.clone(), ..LinkedPage::default() };
    let subject = Subject { linked: Cow::Owned(linked), ..Subject::default() };
    Article { subject: &subject, keyword_lists: &[], comparisons: Vec::new(), lists: Vec::new() }.text(width)
}

/// What follows the header and the name, without styles or the margin. `width` is under 60.
fn body(page: &Page, width: usize) -> String {
    let text = anstream::adapter::strip_str(&styled(page, width + 2)).to_string();
    let after_name = text.split_once("NAME\n").and_then(|(_, rest)| rest.split_once("\n\n")).unwrap_or_default().1;
    after_name
        .trim_start_matches("DESCRIPTION\n")
        .lines()
        .map(|line| line.strip_prefix("  ").unwrap_or(line))
        .join("\n")
}

fn markdown(text: &str, width: usize) -> String {
    // The first paragraph would be the summary.
    let page =
        read(Format::Markdown, &[("a.md", &format!("---\ndescription: d\n---\n# A\n\n{text}\n"))]).pages.remove(0);
    body(&page, width)
}

fn cell(text: &str, column_span: u16, row_span: u16) -> Cell {
    Cell { column_span, row_span, ..Cell::new(vec![Block::Paragraph(vec![Inline::text(text)])]) }
}

fn with_table(head: Vec<Vec<Cell>>, rows: Vec<Vec<Cell>>) -> Page {
    let table = Table { caption: Vec::new(), head, rows };
    Page { title: "A".into(), body: vec![Block::Table(Box::new(table))].into(), ..Page::default() }
}

#[test]
fn prose_wraps_and_code_does_not() {
    let text = markdown("one two three four five six\n\n```\nif (a)\n\tone two three four five six\n```", 20);
    assert_eq!(text, "one two three four\nfive six\n\n    if (a)\n        one two three four five six");
}

#[test]
fn wide_letters_count_twice_and_wrap_without_spaces() {
    assert_eq!(markdown(&"海象".repeat(6), 20), format!("{}\n海象", "海象".repeat(5)));
}

#[test]
fn lists_hang_from_their_markers() {
    let text = markdown("9. one two three four five\n10. six\n\n- [x] done\n- [ ] not", 20);
    assert_eq!(text, " 9. one two three\n    four five\n\n10. six\n\n• [x] done\n• [ ] not");
    assert_eq!(Numbering::LowerAlpha.spell(28), "ab");
    assert_eq!(Numbering::UpperRoman.spell(1949), "MCMXLIX");
    assert_eq!(Numbering::LowerRoman.spell(0), "0");
}

#[test]
fn formulas_and_scripts_read_without_colour() {
    let text = markdown(r"$\sqrt{x^2 + y^2}$, 2<sup>n-1</sup>, a<sub>i</sub>, ~~no~~", 50);
    assert_eq!(text, "sqrt(x² + y²), 2^(n-1), a_i, ~~no~~");
    assert_eq!(markdown("So $$a = b$$ holds.", 50), "So\n    a = b\nholds.");
}

#[test]
fn footnotes_and_addresses_are_numbered_notes() {
    let text = markdown("[Here](https://a.example/b)[^x] or <https://c.example>.\n\n[^x]: Why.", 50);
    assert_eq!(text, "Here[2][1] or https://c.example.\n\nNOTES\n[1] Why.\n[2] https://a.example/b");
}

#[test]
fn a_table_has_aligned_columns() {
    let text = markdown("| Type | Bits |\n|-|-:|\n| char | 8 |\n| double | 64 |", 40);
    assert_eq!(text, "Type    Bits\n──────  ────\nchar       8\ndouble    64");
}

#[test]
fn many_tall_cells_are_not_all_repeated_in_each_row() {
    let rows = [vec![cell("tall", 1, 500); 500]].into_iter().chain(vec![vec![cell("low", 1, 1)]; 499]).collect();
    let text = body(&with_table(Vec::new(), rows), 50);
    assert_eq!(text.matches("low").count(), 499);
    assert!((500..20_000).contains(&text.matches("tall").count()));
}

#[test]
fn spanning_cells_keep_the_others_in_their_columns() {
    let rows = vec![vec![cell("a", 1, 2), cell("b", 1, 1), cell("c", 1, 1)], vec![cell("wide", 2, 1)]];
    assert_eq!(body(&with_table(Vec::new(), rows), 40), "a  b  c\n   wide");
}

#[test]
fn a_table_that_is_too_wide_becomes_records() {
    let head = vec![["Name", "Type", "Use"].map(|text| cell(text, 1, 1)).into()];
    let rows = vec![["A_VERY_LONG_CONSTANT", "unsigned_long", "Counts things"].map(|text| cell(text, 1, 1)).into()];
    let expected = "Name\n\nA_VERY_LONG_CONSTANT\n    Type: unsigned_long\n    Use: Counts things";
    assert_eq!(body(&with_table(head, rows), 30), expected);
}

#[test]
fn tables_in_tables_are_laid_out_once() {
    let mut page = with_table(Vec::new(), vec![vec![cell("core", 1, 1)]]);
    for _ in 0..60 {
        page = with_table(Vec::new(), vec![vec![Cell::new(page.body.to_vec())]]);
    }
    assert_eq!(body(&page, 56), "core");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_table_fits_and_loses_no_word(
        spans in prop::collection::vec(prop::collection::vec((0..4u16, 0..4u16, 1..12usize), 0..6), 0..6),
        heads in 0..2usize,
        width in 30..57usize,
    ) {
        let mut words = Vec::new();
        let mut filled = |&(columns, rows, count): &(u16, u16, usize)| {
            let first = words.len();
            words.extend((first..first + count).map(|number| format!("w{number}x")));
            cell(&words[first..].join(" "), columns, rows)
        };
        let mut head: Vec<Vec<_>> = spans.iter().map(|row| row.iter().map(&mut filled).collect()).collect();
        let rows = head.split_off(heads.min(head.len()));
        let text = body(&with_table(head, rows), width);
        prop_assert!(text.lines().all(|line| line.width() <= width), "{text}");
        prop_assert!(words.iter().all(|word| text.contains(word)), "{text}");
    }

    #[test]
    fn no_text_can_steer_the_terminal(text in "[a \\x00-\\x1f\\x7f-\\x9f海]{0,40}", width in 0..100usize) {
        let mut page = with_table(Vec::new(), vec![vec![cell(&text, 1, 1)]]);
        page.body.extend([Block::code(None, &text), Block::Paragraph(vec![Inline::text(&text)])]);
        page.title = text;
        let shown = styled(&page, width).replace("\x1b[1m", "").replace("\x1b[0m", "");
        prop_assert!(!shown.contains(|c: char| c.is_control() && c != '\n'), "{shown:?}");
    }
}
