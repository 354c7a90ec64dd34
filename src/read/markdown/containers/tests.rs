use proptest::prelude::*;

use crate::base::testing::seeded;
use crate::model::Format;
use crate::read::Reading;
use crate::read::testing::{self, outline, warnings};

fn read(text: &str) -> Reading {
    testing::read(Format::Markdown, &[("a.md", text)])
}

#[track_caller]
fn shape(text: &str) -> String {
    let reading = read(text);
    assert_eq!(reading.diagnostics, [], "{text}");
    outline(&reading.pages[0].body)
}

#[track_caller]
fn have_shapes(cases: &[(&str, &str)]) {
    let found: Vec<_> = cases.iter().map(|&(text, _)| (text, shape(text))).collect();
    let wrong: Vec<_> = found.iter().zip(cases).filter(|(found, case)| found.1 != case.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn admonitions_have_a_tone_a_title_and_indented_content() {
    have_shapes(&[
        ("!!! note\n    a\n\n    b\n\nc", "note{p(a) p(b)} p(c)"),
        ("x\n!!! danger \"A *b* C#\"\n\ta\nc", "p(x) caution(A Emphasis(b) C#){p(a)} p(c)"),
        ("!!! info inline end\n\n    a", "note(Info){p(a)}"),
        ("!!! tip inline \"T\"\n  a", "tip(T){p(a)}"),
        ("!!! tip Use this\n    a", "tip(Use this){p(a)}"),
        ("!!! own\n    a", "note(Own){p(a)}"),
        ("!!! warning \"\"\n    a", "untitled-warning{p(a)}"),
        ("!!! note \"Alone\"\n\na", "note(Alone){} p(a)"),
        ("??? bug\n    a\n???+ \"T\"\n    b", "folded-caution(Bug){p(a)} unfolded-note(T){p(b)}"),
        ("!!! note\n\n        code\n\n    ```\n    open\nc", "note{code:text(code) code:text(open)} p(c)"),
    ]);
}

#[test]
fn containers_nest_with_lists_and_quotes() {
    have_shapes(&[
        ("- a\n\n!!! note\n    b\n\n- c", "list{p(a)} note{p(b)} list{p(c)}"),
        ("1. a\n\n    !!! note\n\n        - b\n\n2. c", "list{p(a) note{list{p(b)}}}{p(c)}"),
        ("- !!! note\n      a", "list{note{p(a)}}"),
        ("> !!! note\n>\n>     a\n>\n> b", "quote{note{p(a)} p(b)}"),
        ("!!! note\n    !!! tip\n        a\n    b", "note{tip{p(a)} p(b)}"),
        ("<div markdown>\n!!! note\n    a\n</div>", "note{p(a)}"),
    ]);
}

#[test]
fn tabs_in_a_row_are_one_set() {
    have_shapes(&[
        ("=== \"A\"\n    a\n===+ \"B\"\n\n    b", "tabs(<#tab:a>A){p(a)}(<#tab:b>B){p(b)}"),
        ("=== \"A\"\n    a\n===! \"A\"\n    b", "tabs(<#tab:a>A){p(a)} tabs(<#tab:a:2>A){p(b)}"),
        (
            "::: code-group\n```sh [npm]\na\n```\n```c\nb\n```\n:::",
            "tabs(<#tab:npm>npm){code:sh(a)}(<#tab:c>c){code:c(b)}",
        ),
        ("::::{tab-set}\n:::{tab-item} A\n:sync: k\na\n:::\n::::", "tabs(<#tab:a>A){p(a)}"),
        ("/// tab | A\na\n///\n\n/// tab | B\nb\n///", "tabs(<#tab:a>A){p(a)}(<#tab:b>B){p(b)}"),
    ]);
}

#[test]
fn fenced_containers_are_read_in_each_generators_form() {
    for opener in
        [":::tip T", "::: tip T", ":::tip[T]", ":::{tip} T", "::: {.callout-tip title=\"T\"}", "::: tip T :::"]
    {
        assert_eq!(shape(&format!("x\n{opener}\na\n:::\nb")), "p(x) tip(T){p(a)} p(b)");
    }
    have_shapes(&[
        ("::: details\na\n:::", "details(Details){p(a)}"),
        ("::::note\n:::tip\na\n:::\nb\n::::", "note{tip{p(a)} p(b)}"),
        (":::note\n- a\n  :::\n\nb", "note{list{p(a)}} p(b)"),
        (":::note\n```\n:::\n```\n:::", "note{code:text(:::)}"),
        (":::{admonition} T\n:class: warning\n\na\n:::", "warning(T){p(a)}"),
        (":::{grid} 1 2\n:gutter: 3\n:::{card} T\na\n:::\n:::", "p(Strong(T)) p(a)"),
        ("::: {#own .wide}\na\n:::", "p(<#own>a)"),
        ("::: ring\n\n## H\n\n:::tip\na\n:::\n\nb", "p(::: ring) section#h(H){tip{p(a)} p(b)}"),
        (":::tip\n::: ring.drain\n:::\nb", "tip{p(::: ring.drain)} p(b)"),
    ]);
    assert_eq!(warnings(&read("a\n\n:::note\nb")), [("unclosed-container", 3)]);
}

#[test]
fn definitions_follow_their_terms() {
    have_shapes(&[
        ("A\n: a\n\n`B`\nC\n\n:   b\n\n    c\n: d\n\ne", "definitions(A){p(a)}(`B`)(C){p(b) p(c) p(d)} p(e)"),
        ("A\n: a\nwraps\nB\n: b", "definitions(A){p(a wraps)}(B){p(b)}"),
        ("A\n\n:   !!! note\n\n        a", "definitions(A){note{p(a)}}"),
        ("a\n*[A]: b\n*[C]: d\n\n*[e]: f*", "p(a) definitions(A){p(b)}(C){p(d)} p(Emphasis([e]: f))"),
        ("- A\n  : a", "list{definitions(A){p(a)}}"),
    ]);
}

#[test]
fn code_and_prose_that_look_like_containers_stay_as_they_are() {
    have_shapes(&[
        ("```\n!!! note\n    a\nB()\n  : c\n:::tip\n:::\n```", "code:text(!!! note\n    a\nB()\n  : c\n:::tip\n:::)"),
        ("a\n\n    !!! note\n        b", "p(a) code:text(!!! note\n    b)"),
        ("<div markdown>\n```\n!!! note\n```\n</div>", "code:text(!!! note)"),
        ("a <!--\n!!! note\n    b\n-->\n\n<div>\n<!-- <p markdown>c\n: d -->\n</div>", "p(a)"),
        ("<!--\n!!! note\n    a\n-->\nb", "p(b)"),
        ("!!! Do not run this\n\n??? why\n\n=== \"a\"", "p(!!! Do not run this) p(??? why) p(=== \"a\")"),
        ("/// Note\n/// note that\nis\n::size\n:::", "p(/// Note /// note that is ::size :::)"),
        ("It ends here.\nAnd so on\n: more", "p(It ends here. And so on : more)"),
        ("\\code\nA()\n: b\n\\endcode", "code:(A()\n: b)"),
    ]);
}

#[test]
fn containers_past_the_limit_of_nesting_keep_their_text() {
    let reading = read(&format!("{}deep\n{}", ":::note\n".repeat(500), ":::\n".repeat(500)));
    let shape = outline(&reading.pages[0].body);
    assert!(shape.contains("deep") && !shape.contains('\u{fdd2}'));
    assert!(!reading.diagnostics.is_empty() && reading.diagnostics.iter().all(|fault| fault.code == "too-deep"));
}

/// Markdown of nested containers that has `LINK` once, and its outline without the tabs' anchors.
fn nested() -> impl Strategy<Value = (String, String)> {
    prop::collection::vec((0..8, any::<bool>()), 1..7).prop_map(|layers| {
        let (mut text, mut shape) = ("LINK".to_owned(), "p(x)".to_owned());
        for (kind, is_spaced) in layers {
            let gap = if is_spaced { "\n\n" } else { "\n" };
            let under = |prefix: &str| text.replace('\n', &format!("\n{prefix}"));
            (text, shape) = match kind {
                0 => (format!("!!! tip{gap}    {}", under("    ")), format!("tip{{{shape}}}")),
                1 => (format!("??? note \"T\"{gap}    {}", under("    ")), format!("folded-note(T){{{shape}}}")),
                2 => (format!("=== \"T\"{gap}    {}", under("    ")), format!("tabs(T){{{shape}}}")),
                3 => (format!(":::warning{gap}{text}{gap}:::"), format!("warning{{{shape}}}")),
                4 => (format!("T{gap}:   a\n\n    {}", under("    ")), format!("definitions(T){{p(a) {shape}}}")),
                5 => (format!("> {}", under("> ")), format!("quote{{{shape}}}")),
                6 => (format!("- {}", under("  ")), format!("list{{{shape}}}")),
                _ => (format!("1. a\n\n    {}", under("    ")), format!("list{{p(a) {shape}}}")),
            };
        }
        (text, shape)
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_nesting_is_read_as_written_and_warnings_keep_their_places((text, expected) in nested()) {
        let reading = read(&format!("{}\n\nlast", text.replace("LINK", "![x](no.png)")));
        let anchors = regex::Regex::new("<#tab:[^>]*>").unwrap();
        let found = outline(&reading.pages[0].body);
        prop_assert_eq!(anchors.replace_all(&found, ""), format!("{expected} p(last)"), "{}", text);
        let (line, column) = text.lines().zip(1..).find_map(|(line, at)| Some((at, line.find("LINK")? + 1))).unwrap();
        let places: Vec<_> = reading.diagnostics.iter().flat_map(|it| &it.position).map(|at| (at.line, at.column)).collect();
        prop_assert_eq!(places, [(line, column as u32)]);
    }

    #[test]
    fn a_fence_keeps_whatever_is_in_it(lines in prop::collection::vec(prop::sample::select(SIGNS), 0..30)) {
        let code = format!("a{}z", lines.concat());
        prop_assert_eq!(shape(&format!("`````\n{code}\n`````")), format!("code:text({code})"));
    }

    #[test]
    fn any_mix_of_signs_reads_and_shows_no_mark(
        lines in prop::collection::vec(prop::collection::vec(prop::sample::select(SIGNS), 0..5), 0..24)
    ) {
        let text = lines.iter().map(|signs| signs.concat()).collect::<Vec<_>>().join("\n");
        let reading = read(&format!("{text}\n\nlast"));
        prop_assert!(reading.diagnostics.iter().all(|fault| fault.is_warning()), "{:?}", reading.diagnostics);
        let shown = format!("{:?}", reading.pages);
        prop_assert!(shown.contains("last") && !shown.contains("fdd2"), "{text}\n{shown}");
    }
}

#[rustfmt::skip]
const SIGNS: &[&str] = &[
    "\n", " ", "  ", "    ", "\t", "é", "a", "> ", "- ", "1. ", "# ", "```", "`", "|", "---", "\"", "[", "]", "{", "}",
    "!!! note", "!!! tip \"é\"", "??? ", "???+ a", "=== \"A\"", "===! \"\"", ":::", "::::", ":::note", "::: a", ":::{tip}",
    "::: code-group", ":class: tip", "///", "/// tab | A", ": ", ":   ", ":", ":smile:", ":material-a:", "++", "++ctrl++",
    "{ #a .b }", "\\", "\\(", "\\)", "\\\\[", "\\\\]", "x^2", "<div markdown>", "</div>", "[^a]: ", "*[a]: ",
];
