//! How each kind of block and inline is written.

use super::{BASE_URL, cell, says, written, written_at};
use crate::model::*;
use crate::write::markdown::gist::gist;

fn paragraph(run: Vec<Inline>) -> String {
    written(&[Block::Paragraph(run)])
}

fn table(head: Vec<Vec<Cell>>, rows: Vec<Vec<Cell>>) -> String {
    written(&[Block::Table(Box::new(Table { head, rows, ..Table::default() }))])
}

#[test]
fn a_gist_drops_the_sentence_that_leads_into_a_signature() {
    let blocks = [says("It draws. To draw, call:"), Block::Signatures(Vec::new()), says("Lines are thin.")];
    assert_eq!(gist(&blocks).words(), "It draws. Lines are thin.");
    assert_eq!(gist(&[says("To draw, call:"), blocks[1].clone(), blocks[2].clone()]).words(), "Lines are thin.");
}

#[test]
fn what_is_no_markup_has_no_backslash() {
    for text in [
        "get_global_id(0) of __global and _Bool",
        "a[i] < b, x * y > 0 && z <= 1",
        "a void *p, ~0U, $HOME, C:\\dir and #include",
        "-1 is 1.5 less, CL_MEM_ and R&D!",
    ] {
        assert_eq!(written(&[says(text)]), format!("{text}\n"));
    }
    assert_eq!(written(&[says("1. *a* <b> [c](d) &amp;")]), "1\\. \\*a\\* \\<b> [c]\\(d) \\&amp;\n");
}

#[test]
fn styles_and_formulas_keep_their_sense() {
    let styled = |style, text| Inline::Styled(style, vec![Inline::text(text)]);
    let formula = Formula { text: "sqrt(x² * y)".into(), display: true, ..Formula::default() };
    let run = vec![
        Inline::text("2"),
        styled(Style::Superscript, "n-1"),
        Inline::text(" x"),
        styled(Style::Subscript, "i"),
        styled(Style::Strong, " bold "),
        Inline::text("float"),
        styled(Style::Placeholder, "n"),
        Inline::text(" "),
        styled(Style::Strike, "old"),
        Inline::Math(Box::new(formula)),
    ];
    assert_eq!(paragraph(run), "2^(n-1) x_i **bold** floatn ~~old~~  \n`sqrt(x² * y)`\n");
}

#[test]
fn links_lead_only_to_the_web_and_images_are_never_embedded() {
    let link = |target| Inline::link(target, vec![Inline::text("a")], None);
    let external = |address: &str| paragraph(vec![link(Target::External(address.into()))]);
    assert_eq!(external("https://a.example/(b) c?d&amp;"), "[a](https://a.example/\\(b\\)%20c?d\\&amp;)\n");
    assert_eq!(external("mailto:b@c.example"), "[a](mailto:b@c.example)\n");
    for address in ["command:editor.open", "file:///notes.txt", "javascript:run", "vscode://b"] {
        assert_eq!(external(address), format!("a ({address})\n"));
    }

    let inner = [Block::Paragraph(vec![link(Target::Resolved(Location { page: 3, anchor: Some("b".into()) }))])];
    assert_eq!(written(&inner), "a\n");
    assert_eq!(written_at(Some(BASE_URL), &inner), "[a](https://docs.example/gpu/ref/page%203.html#b)\n");

    let image =
        Image { target: Target::External("http://a.example/b.png".into()), alt: "c".into(), look: Look::default() };
    let shown = paragraph(vec![Inline::text("Look!"), Inline::Image(Box::new(image))]);
    assert_eq!(shown, "Look\\![\\[image: c\\]](http://a.example/b.png)\n");
}

#[test]
fn a_fence_is_longer_than_any_in_its_code_and_its_language_is_one_word() {
    let code = |language: &str, text| written(&[Block::code(Some(language.into()), text)]);
    assert_eq!(code("opencl", "```\r\n\u{1b}[2J"), "````c\n```\n\u{fffd}[2J\n````\n");
    assert_eq!(code("sh\n<b>", "a"), "```\na\n```\n");
    assert_eq!(code("mermaid", "a"), "```text\na\n```\n");
}

#[test]
fn a_cell_that_spans_is_repeated() {
    let head = vec![
        vec![Cell { row_span: 2, ..cell("Name") }, Cell { column_span: 2, ..cell("Bits") }],
        vec![cell("min"), cell("max")],
    ];
    let rows = vec![
        vec![Cell { row_span: 2, ..cell("a|b") }, cell("8"), cell("16")],
        vec![Cell { column_span: 2, ..cell("32") }],
    ];
    let expected = "\
| Name | Bits: min | Bits: max |
| ---- | --------- | --------- |
| a\\|b | 8         | 16        |
| a\\|b | 32        | 32        |
";
    assert_eq!(table(head, rows), expected);
}

#[test]
fn a_table_with_blocks_in_its_cells_becomes_a_list() {
    let text = Cell::new(vec![says("First."), Block::code(None, "f();")]);
    let shown = table(vec![vec![cell("Name"), cell("Type"), cell("Text")]], vec![vec![cell("a"), cell("int"), text]]);
    assert_eq!(
        shown,
        "*Name · Type · Text*\n\n- a\n\n  **Type:** int\n\n  **Text:** First.\n\n  ```c\n  f();\n  ```\n"
    );
    assert_eq!(table(Vec::new(), vec![vec![cell("Value"), cell("3")]]), "- Value: 3\n");
    assert_eq!(table(vec![vec![cell("A")]], vec![vec![cell("a\\|b")]]), "*A*\n\n- a\\\\|b\n");
}

#[test]
fn what_markdown_lacks_gets_a_label() {
    let items = vec![ListItem { checked: Some(true), body: vec![says("One")] }];
    let blocks = [
        Block::List(List { start: Some(4), numbering: Numbering::LowerRoman, items }),
        Block::Definitions(vec![Definition {
            terms: vec![vec![Inline::text("A")], vec![Inline::text("B")]],
            body: vec![says("Two")],
        }]),
        Block::Admonition(Admonition {
            tone: Tone::Warning,
            title: vec![Inline::text("Hot")],
            body: vec![says("Three")],
        }),
        Block::Tabs(vec![Tab { title: vec![Inline::text("Linux")], is_selected: false, body: vec![says("Four")] }]),
        Block::Details { summary: vec![Inline::text("More")], body: vec![says("Five")] },
        Block::UsageRules(vec![UsageRule { id: "VUID-a-1".into(), body: vec![says("Six")] }]),
    ];
    let expected = "- iv. ☑ One\n\n+ **A, B**: Two\n\n> **Warning: Hot:** Three\n\n- **Linux**: Four\n\n**More**\n\nFive\n\n- `VUID-a-1`: Six\n";
    assert_eq!(written(&blocks), expected);
}
