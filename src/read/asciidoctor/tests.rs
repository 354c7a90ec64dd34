use proptest::prelude::*;

use super::prototypes;
use crate::base::testing::seeded;
use crate::model::{Block, Format, Inline, Kind, Page, PageKind, SectionRole, Signature, Standing, Symbol, plain};
use crate::read::Reading;
use crate::read::testing::{self, outline, signatures};

/// A page as Asciidoctor writes it, from its name line and its sections.
fn refpage(name_line: &str, sections: &[(&str, &str)]) -> String {
    let name = name_line.split(' ').next().unwrap();
    let section = |(title, body): &(&str, &str)| {
        format!(
            "<div class=sect1><h2><a class=anchor href=#x></a>{title}</h2><div class=sectionbody>{body}</div></div>"
        )
    };
    format!(
        "<html><head><style>p {{}}</style></head><body class=\"manpage\"><div id=header><h1>{name}(3) Manual Page</h1>\
         <h2>Name</h2><div class=sectionbody><p>{name_line}</p></div></div><div id=content>{}</div>\
         <div id=footnotes><hr><div class=footnote id=_footnotedef_1><a href=#_footnoteref_1>1</a>. Small.</div></div>\
         <!-- Khronos Group --><script src=https://example.org/a.js></script></body></html>",
        sections.iter().map(section).collect::<String>()
    )
}

fn read(files: &[(&str, &str)]) -> Reading {
    let reading = testing::read(Format::Asciidoctor, files);
    assert_eq!(reading.diagnostics, []);
    reading
}

fn page(name_line: &str, sections: &[(&str, &str)]) -> Page {
    read(&[("a.html", &refpage(name_line, sections))]).pages.remove(0)
}

fn symbol<'a>(page: &'a Page, name: &str) -> &'a Symbol {
    page.symbols.iter().find(|symbol| symbol.name == name).unwrap_or_else(|| panic!("{name} in {:?}", page.symbols))
}

/// The outline of the body of the section at `place`.
fn section(page: &Page, place: usize) -> (SectionRole, String) {
    let Block::Section(section) = &page.body[place] else { panic!() };
    (section.role, outline(&section.body))
}

fn table(head: &str, rows: &[&str]) -> String {
    format!("<table><thead><tr><th>{head}</thead><tr><td>{}</table>", rows.join("<tr><td>"))
}

#[test]
fn a_call_has_a_typed_prototype_parameters_and_errors() {
    let page = page(
        "xyOpen - Opens a ring.",
        &[
            (
                "C Specification",
                "<pre><code data-lang=opencl>// Provided by XY_VERSION_1_2\nxy_ring xyOpen(\n  const char* path,\n  \
                 void (XY_CALLBACK* done)(int status));</code></pre>",
            ),
            ("Parameters", "<ul><li><p><em>path</em> names it.<li><p><em>done</em> and <em>path</em> pair.</ul>"),
            (
                "Description",
                "<p><strong>xyOpen</strong> may fail:<ul><li><p><code>XY_INVALID_<wbr>PATH</code> if <em>path</em> is bad.\
                 <li><p><code>XY_BUSY</code> if not.</ul><p><strong>Use</strong> <code>XY_TRUE</code>.",
            ),
            ("Copyright", "<p>SPDX-License-Identifier: CC-BY-4.0"),
        ],
    );
    assert_eq!((&*page.title, &*plain(&page.summary)), ("xyOpen", "Opens a ring."));
    assert_eq!(signatures(&page), ["xy_ring xyOpen(const char *path, void (XY_CALLBACK *done)(int status))"]);
    assert_eq!((page.symbols.len(), page.symbols[0].availability.since.as_deref()), (1, Some("1.2")));
    assert_eq!(
        section(&page, 1).1,
        "definitions(Parameter`path`){p(names it.)}(Parameter`done`)(Parameter`path`){p(Parameter`done` and Parameter`path` pair.)}"
    );
    assert_eq!(section(&page, 2).1, "p(Strong(Use) Constant`XY_TRUE`.)");
    let errors = "p(Function`xyOpen` may fail:) list{p(ErrorCode`XY_INVALID_PATH` if Parameter`path` is bad.)}\
                  {p(ErrorCode`XY_BUSY` if not.)}";
    assert_eq!(section(&page, 3), (SectionRole::Errors, errors.into()));
    let notice = "p(SPDX-License-Identifier: [CC-BY-4.0]<https://spdx.org/licenses/CC-BY-4.0.html>)";
    assert_eq!(section(&page, 4), (SectionRole::Notice, notice.into()));
}

#[test]
fn rows_of_built_ins_give_signatures_and_summaries() {
    let rows = [
        "<p>gentype <strong>fold</strong>(gentype <em>x</em>)<br>float<em>n</em> <strong>fold</strong>(<br>int <em>*p</em>)\
         <p>For newer devices (only):<p>half <strong>fold</strong>(half, &#8230;&#8203;)<td><p>Folds <em>x</em> in the middle. Twice.",
        "<p>int<em>n</em> <strong>take<em>n</em></strong>(void) int <strong>sum_&lt;op&gt;</strong>(int <em>x</em>)\
         <td><p>Takes.<p>Requires support for OpenCL C 2.0 or newer.",
    ];
    let page = page("ringFunctions - Ring Functions", &[("Description", &table("Function<th>Description", &rows))]);
    assert_eq!((&*page.title, page.symbols[0].kind), ("Ring Functions", Kind::Page));
    let expected =
        "gentype fold(gentype x); floatn fold(int *p); half fold(half, ...); intn taken(void); int sum_<op>(int x)";
    assert_eq!(signatures(&page).join("; "), expected);
    assert!(section(&page, 0).1.contains("p(For newer devices (only):)"));
    assert_eq!(symbol(&page, "fold").summary, "Folds x in the middle.");
    let taken = symbol(&page, "taken");
    assert_eq!((taken.template.as_deref(), taken.availability.since.as_deref()), (Some("take{n}"), Some("2.0")));
}

#[test]
fn any_dash_ends_the_names_of_a_page() {
    for dash in [" - ", " – ", "\u{a0}-\u{a0}", "\u{2009}—\u{2009}"] {
        let page = page(&format!("xyOpen, xyReopen{dash}Opens a two-way ring."), &[]);
        assert_eq!(plain(&page.summary), "Opens a two-way ring.");
        assert!(page.symbols.iter().any(|symbol| symbol.name == "xyReopen"), "{dash}");
    }
}

#[test]
fn rows_terms_and_items_define_names() {
    let constants = [
        "<p><code>XY_A</code>, <code>XY_B</code><p><a href=https://x.org>missing before</a> version 1.1.<td>int<td>Sizes.",
    ];
    let body = [
        table("Info<th>Return Type<th>Description", &constants),
        table("Type<th>Description", &["<code>ring<em>n</em></code><td>Rings."]),
        table("key<th>op", &["<code>add</code><td>+"]),
        "<dl><dt><code>__RING__</code><dd>Always 1.</dl><ul><li><code>XY_C</code> specifies a cap.</ul>".into(),
        "<pre>#define XY_MAX 8</pre>".into(),
    ];
    let page = page("a - A page.", &[("Description", &body.concat())]);
    let found: Vec<_> = page.symbols[1..]
        .iter()
        .map(|it| (&*it.name, it.kind, &*it.summary, it.availability.since.as_deref()))
        .collect();
    assert_eq!(
        found,
        [
            ("XY_A", Kind::Constant, "Sizes.", Some("1.1")),
            ("XY_B", Kind::Constant, "Sizes.", Some("1.1")),
            ("ringn", Kind::Type, "Rings.", None),
            ("__RING__", Kind::Macro, "Always 1.", None),
            ("XY_MAX", Kind::Macro, "#define XY_MAX 8", None),
            ("XY_C", Kind::Constant, "XY_C specifies a cap.", None),
        ]
    );
    let shape = section(&page, 0).1;
    for symbol in &page.symbols[1..] {
        assert!(symbol.standing == Standing::Defined && shape.contains(&format!("<={}>", symbol.name)));
    }
}

#[test]
fn a_note_gives_the_version_of_the_name_it_is_about() {
    let note = "<div class='admonitionblock important'><table><tr><td class=icon><i></i><td class=content>\
                <strong>xyB</strong> is missing before version 2.2 and deprecated by version 3.0.</table></div>";
    let page = page("xyA - Two.", &[("C Specification", &format!("<pre>int xyA(void);\nint xyB(void);</pre>{note}"))]);
    let versions: Vec<_> =
        page.symbols.iter().map(|it| (it.availability.since.as_deref(), it.availability.deprecated)).collect();
    assert_eq!(versions, [(None, false), (Some("2.2"), true)]);
    assert!(section(&page, 0).1.contains("important{p(Function`xyB` is missing"));
}

#[test]
fn a_pages_subject_has_the_kind_that_its_code_shows() {
    for (line, code, kind) in [
        ("XyBox - A box.", "typedef struct XyBox { int a; } XyBox;", Kind::Struct),
        ("XyMode - Modes.", "typedef enum XyMode { XY_ON = 0 } XyMode;", Kind::Enum),
        ("XyRing - A handle.", "XY_DEFINE_HANDLE(XyRing)", Kind::Type),
        ("xy_khr_rings - XY extension", "", Kind::Extension),
    ] {
        let page = page(line, &[("C Specification", &format!("<pre>{code}</pre>"))]);
        assert_eq!((page.symbols[0].kind, signatures(&page).len()), (kind, 0), "{line}");
    }
}

#[test]
fn examples_are_not_declarations() {
    let code = "<pre>int helper(int x);</pre><pre>return a(x);</pre><pre>void a(int x) { b(); }</pre>";
    let page = page("a - A page.", &[("Description", code), ("Example", "<pre>int a(void);</pre>")]);
    assert_eq!(signatures(&page), [""; 0]);
}

#[test]
fn footnotes_formulas_and_titled_blocks_are_read() {
    let body = "<p>a<sup class=footnote>[<a href=#_footnotedef_1>1</a>]</sup> \\(x^2\\)</p>\
                <div class=sidebarblock><div class=content><div class=title>Valid Usage</div><p>b</div></div>";
    let page = page("a - A page.", &[("Description", body)]);
    assert_eq!(section(&page, 0).1, "p(a<^1> <math>) figure(Valid Usage){p(b)}");
    assert_eq!((&*page.footnotes[0].label, &*outline(&page.footnotes[0].body)), ("1", "p(Small.)"));
}

#[test]
fn rewrite_rules_give_aliases_and_the_contents_give_places() {
    let rules = "RewriteRule ^ - [L]\nRewriteRule ^ring_t.html$ a.html\nRewriteRule ^old\\.html$ older.html [R]\n\
                 RewriteRule ^older.html$ a.html\nRewriteRule ^b.html$ a.html\nRewriteRule ^x.html$ x.html";
    let contents = "<ul><li>Alphabetic Contents<ul><li><a href=b.html>b</a></ul>\
                    <li>Runtime<ul><li>Rings<ul><li><a href=old.html>A</a><ul><li><a href=b.html>b</a></ul></ul></ul></ul>";
    let reading = read(&[
        (".htaccess", rules),
        ("a.html", &refpage("a - A page.", &[("Description", "<p>Has <code>ring_t</code>.")])),
        ("b.html", &refpage("b - A page.", &[])),
        ("c.html", &refpage("xy_khr_c - XY extension", &[])),
        ("index.html", "<frameset>"),
        ("toc.html", contents),
    ]);
    let [a, b, c] = &reading.pages[..] else { panic!() };
    assert_eq!(c.placement, Default::default());
    assert_eq!(a.redirects, ["old", "older", "ring_t"]);
    assert_eq!(a.aliases, ["old", "older"]);
    assert_eq!(symbol(a, "ring_t").kind, Kind::Type);
    assert_eq!(a.placement.category, ["Runtime", "Rings"]);
    assert_eq!(b.placement.parent.as_deref(), Some("a"));
}

#[test]
fn other_documents_are_guides_and_foreign_files_are_reported() {
    let book = "<meta name=generator content=\"Asciidoctor 2\"></head><body class=book><div id=header><h1>Intro</h1></div>\
                <div id=content><p>Welcome.</div>";
    let reading = testing::read(Format::Asciidoctor, &[("intro.html", book), ("other.html", "<p>")]);
    let page = &reading.pages[0];
    assert_eq!((page.kind, &*page.title, &*outline(&page.body)), (PageKind::Guide, "Intro", "p(Welcome.)"));
    assert_eq!(reading.diagnostics.iter().map(|fault| fault.code).collect::<Vec<_>>(), ["not-a-page"]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn prototypes_keep_every_word_or_are_left_as_they_are(
        words in prop::collection::vec(
            prop::sample::select(vec![
                "int ", "int f(", "é ", "x ", "(", ")", ") ", ",", ";", "*", "// x\n", "a_<x>", "{x}", "<", "…", "[x]", "^",
            ]),
            0..12,
        )
    ) {
        let text = words.concat();
        let shown = prototypes::read(&[Inline::text(&text)]).map(|blocks| {
            let texts = blocks.iter().flat_map(|block| match block {
                Block::Signatures(signatures) => signatures.iter().map(Signature::text).collect(),
                other => vec![outline(std::slice::from_ref(other))],
            });
            texts.collect::<String>()
        });
        prop_assert!(shown.is_none_or(|shown| shown.matches('x').count() == text.matches('x').count()), "{}", text);
    }
}

#[test]
fn an_alias_that_is_too_far_from_its_page_is_reported() {
    let rules: String = (0..9).map(|hop| format!("RewriteRule ^p{hop}.html$ p{}.html\n", hop + 1)).collect();
    let reading = testing::read(Format::Asciidoctor, &[(".htaccess", &rules), ("p9.html", &refpage("a - A.", &[]))]);
    let messages: Vec<_> = reading.diagnostics.iter().map(|met| &met.message).collect();
    assert_eq!(messages, ["the alias `p0` finds no page within 8 rules, and is left out"]);
}

#[test]
fn names_are_free_of_what_typesetting_put_in_them() {
    let rows = [
        "<p>int <strong>fold</strong><sup>29</sup>(int <em>x</em>)<br>int <strong>fold{up}</strong>(int <em>x</em>)\
         <br>int <strong>ring_max_</strong> <strong>size</strong>(void)<td><p>Folds.",
        "<p><code>XY_&#8203;RING_&#8203;SIZE</code><sup>4</sup>, <code>XY_RING&shy;LET<sup>5</sup></code><td><p>Its size.",
    ];
    let page = page("rings - Rings", &[("Description", &table("Name<th>Description", &rows))]);
    let names: Vec<_> = page.symbols.iter().map(|symbol| &*symbol.name).collect();
    assert_eq!(names, ["rings", "fold", "fold_up", "ring_max_size", "XY_RING_SIZE", "XY_RINGLET"]);
    let shape = section(&page, 0).1;
    assert!(shape.contains("p(Superscript(29))") && shape.contains("Constant`XY_RING_SIZE`"), "{shape}");
    assert!(shape.contains(", <=XY_RINGLET>"), "each name has its own place: {shape}");
}

#[test]
fn only_words_explain_a_constant_and_errors_explain_none() {
    let rows = [
        "<p><code>XY_STATE</code><p>Missing before version 1.1.<p><code>XY_PHASE</code><td><p>Says how far it is:\
         <p><code>XY_IDLE</code> - nothing is queued<br><code>XY_BUSY</code>-- something is running",
        "<p><code>XY_PAIRED</code><td><p><code>XY_OTHER</code>",
    ];
    let errors = "<p>It fails with:<ul><li><p><code>XY_INVALID_RING</code> if there is none.\
                  <li><p><code>XY_SHARED</code> indicates that it is refused.</ul>";
    let parameters = format!("<ul><li><p><em>ring</em> is asked.</ul>{errors}");
    let page = page("xyAsk - Asks.", &[("Parameters", &parameters), ("Description", &table("Query<th>Gives", &rows))]);
    let defined = page.symbols.iter().filter(|symbol| symbol.standing == Standing::Defined);
    assert_eq!(defined.map(|it| &*it.name).collect::<Vec<_>>(), ["XY_STATE", "XY_PHASE", "XY_IDLE", "XY_BUSY"]);
    assert_eq!(symbol(&page, "XY_BUSY").summary, "something is running");
    assert_eq!(section(&page, 1).0, SectionRole::Errors);
    assert!(section(&page, 2).1.contains("<br><=XY_BUSY>Constant`XY_BUSY`"));
}

#[test]
fn a_prototype_that_an_extension_only_lists_gives_way_to_a_page_that_explains_it() {
    let listing = [("New Functions", "<pre>int twist(int x);</pre>")];
    assert!(symbol(&page("xy_khr_twist - XY extension", &listing), "twist").is_secondary);
    assert!(!symbol(&page("twistFunctions - Twisting", &listing), "twist").is_secondary);
}
