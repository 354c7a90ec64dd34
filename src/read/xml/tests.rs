use proptest::prelude::*;

use super::*;
use crate::base::testing::{seeded, write_files};
use crate::model::SourceConfig;
use crate::source::{Folder, read_text};

/// The tree on one line: `a[id=1](text b())`.
fn shape(element: Element<'_>) -> String {
    let children = element.children().map(|node| match node {
        Node::Text(text) => text.to_owned(),
        Node::Element(child) => shape(child),
    });
    let attributes: String = element.attributes().map(|(name, value)| format!("[{name}={value}]")).collect();
    format!("{}{attributes}({})", element.name(), children.collect::<String>())
}

/// Loads `doc/a.xml`, with `doc` as the source's folder.
fn load(text: &str, others: &[(&str, &str)]) -> Result<Document> {
    let temporary = write_files(&[&[("doc/a.xml", text)], others].concat());
    let folder = Folder::open(&SourceConfig { path: temporary.path().join("doc"), ..SourceConfig::default() })?;
    let path = folder.root().join("a.xml");
    Loader::new(&folder, &[]).load(&read_text(&path)?, path.into())
}

#[track_caller]
fn assert_reads(text: &str, others: &[(&str, &str)], expected: &str, warnings: &[&str]) {
    let document = load(text, others).unwrap();
    let codes: Vec<_> = document.diagnostics.iter().map(|fault| fault.code).collect();
    assert_eq!((&*shape(document.root()), &codes[..]), (expected, warnings));
}

fn including(attributes: &str) -> String {
    format!("<a xmlns:xi='http://www.w3.org/2001/XInclude'><xi:include {attributes}/></a>")
}

#[test]
fn named_characters_need_no_dtd() {
    let text = "<!DOCTYPE a PUBLIC 'x' 'http://dtd.invalid/a.dtd'><a b='&lt;&pi;'>&le;&LeftFloor;&agr;&#x41;<![CDATA[&<]]></a>";
    assert_reads(text, &[], "a[b=<π](≤⌊αA&<)", &[]);
}

#[test]
fn entities_may_be_internal_external_or_declared_by_a_parameter_entity() {
    let text = "<!DOCTYPE a [<!ENTITY one '<b>&two;</b>'><!ENTITY % more SYSTEM 'sub/more.ent'>%more;\
                <!ENTITY one 'late'>]><a>&one;&part;</a>";
    let more = "<![IGNORE[<!ENTITY two 'no'>]]><!ENTITY two '2'><!ENTITY part SYSTEM 'part.xml'>";
    assert_reads(text, &[("doc/sub/more.ent", more), ("doc/sub/part.xml", "<c/>&two;<d/>")], "a(b(2)c()2d())", &[]);
}

#[test]
fn what_real_pages_get_wrong_is_repaired_with_a_warning() {
    assert_reads("<!DOCTYPE a SYSTEM 'a.dtd'>[<!ENTITY e 'x'>]><a>&e;</a>", &[], "a(x)", &["bad-doctype"]);
    assert_reads("<a><mml:mi>x</mml:mi><mml:mi/></a>", &[], "a(mi(x)mi())", &["undeclared-prefix"]);
    assert_reads("<a>R & D</a>", &[], "a(R & D)", &["bare-ampersand"]);
    assert_reads("<a>&nosuch;&nosuch;</a>", &[], "a(&nosuch;&nosuch;)", &["unknown-entity"]);
}

#[test]
fn includes_take_files_text_and_parts() {
    let part = [("doc/b.xml", "<b><c xml:id='one' role='x'><d/></c><c role='y'><e/></c></b>")];
    for (attributes, expected) in [
        ("xpointer='one'", "a(c[id=one][role=x](d()))"),
        ("xpointer='element(/1/2/1)'", "a(e())"),
        ("xpointer='element(none) element(one/1)'", "a(d())"),
        ("xpointer='xpointer(/*/*/*)'", "a(d()e())"),
        ("xpointer=\"xpointer(/*/*[@role='y']/*)\"", "a(e())"),
        ("xpointer='xpointer(//c[2]/e)'", "a(e())"),
    ] {
        assert_reads(&including(&format!("href='b.xml' {attributes}")), &part, expected, &[]);
    }
    assert_reads(&including("href='b.xml' xpointer='none'"), &part, "a()", &["bad-xpointer"]);
    assert_reads(&including("href='b c.xml'"), &[("doc/b c.xml", "<b/>")], "a(b())", &[]);
    assert_reads(&including("href='b.c' parse='text'"), &[("doc/b.c", "a < b")], "a(a < b)", &[]);
}

#[test]
fn a_missing_include_takes_its_fallback_or_warns() {
    let text = including("href='no.xml'");
    assert_reads(&text, &[], "a()", &["missing-file"]);
    assert_reads(&text.replace("/></a>", "><xi:fallback>none</xi:fallback></xi:include></a>"), &[], "a(none)", &[]);
    let text = text.replace("/></a>", "><x/><xi:fallback><c/></xi:fallback><y/></xi:include>d</a>");
    assert_reads(&text, &[], "a(c()d)", &[]);
    assert_reads(&text, &[("doc/no.xml", "<b/>")], "a(b()d)", &[]);
}

#[test]
fn positions_are_those_of_the_file_that_holds_the_element() {
    let document = load(&including("href='b.xml'"), &[("doc/b.xml", "<b>\né <c/></b>")]).unwrap();
    let position = document.root().descendants().last().unwrap().position();
    assert_eq!((position.file.ends_with("b.xml"), position.line, position.column), (true, 2, 3));
}

#[test]
fn a_fault_names_its_line_and_cause() {
    for (text, cause) in [
        ("<a>\n<b></a>", "found `</a>` while `<b>` of line 2 is open"),
        ("<a/>\n<b>", "`<b>` is never closed"),
        ("<a>\n1 < 2</a>", "this `<` starts no tag"),
        ("<a>\n<b c=d/></a>", "an attribute of `<b>` lacks its quotes"),
        ("<a>\n<!-- </a>", "this comment is never closed"),
    ] {
        let fault = load(text, &[]).unwrap_err();
        assert_eq!((&*fault.message, fault.position.unwrap().line), (cause, 2));
    }
}

#[test]
fn a_gutter_is_removed_and_lines_keep_their_numbers() {
    for (text, line) in [("1\n2\n3\n<a>\n<b/>\n</a>\n", 5), ("1 |<a>\n2 |<b/>\n3 |</a>\n", 2)] {
        let document = load(text, &[]).unwrap();
        assert_eq!(shape(document.root()), "a(\nb()\n)");
        assert_eq!(document.root().child("b").unwrap().position().line, line);
    }
}

#[test]
fn nothing_outside_the_folder_or_on_the_network_is_read() {
    let outside = [("secret.xml", "<secret/>")];
    for (reference, code) in [("../secret.xml", "outside-source"), ("http://docs.invalid/a.xml", "network-reference")] {
        assert_reads(&including(&format!("href='{reference}'")), &outside, "a()", &[code]);
        assert_reads(&including(&format!("href='{reference}' parse='text'")), &outside, "a()", &[code]);
        assert_reads(&format!("<!DOCTYPE a [<!ENTITY e SYSTEM '{reference}'>]><a>&e;</a>"), &outside, "a()", &[code]);
    }
}

#[test]
fn nesting_stops_at_its_limit_also_across_files() {
    let nested = |depth, inner: &str| ["<n>".repeat(depth), inner.into(), "</n>".repeat(depth)].concat();
    assert!(load(&nested(MAX_DEPTH, ""), &[]).is_ok());
    assert_eq!(load(&nested(MAX_DEPTH + 1, ""), &[]).unwrap_err().code, "nesting-limit");
    let outer = nested(200, &including("href='b.xml'"));
    assert_eq!(load(&outer, &[("doc/b.xml", &nested(200, ""))]).unwrap_err().code, "nesting-limit");
}

#[test]
fn a_long_chain_of_entities_is_refused() {
    let chained = |depth: usize| {
        let chain: String = (1..depth).map(|at| format!("<!ENTITY e{at} '&e{};'>", at + 1)).collect();
        load(&format!("<!DOCTYPE a [{chain}<!ENTITY e{depth} 'end'>]><a>&e1;</a>"), &[])
    };
    assert!(chained(MAX_REFERENCE_DEPTH).is_ok());
    let fault = chained(MAX_REFERENCE_DEPTH + 1).unwrap_err();
    assert!(fault.message.contains("limit of 40"), "{fault}");
}

#[test]
fn a_cycle_is_named() {
    let fault = load(&including("href='b.xml'"), &[("doc/b.xml", &including("href='a.xml'"))]).unwrap_err();
    assert_eq!(fault.message, "`a.xml` includes itself: a.xml → b.xml → a.xml");
    for subset in ["<!ENTITY e '<b>&e;</b>'>", "<!ENTITY % p '&#37;p;'>%p;"] {
        assert_eq!(load(&format!("<!DOCTYPE a [{subset}]><a>&e;</a>"), &[]).unwrap_err().code, "include-cycle");
    }
}

#[test]
fn expansion_stops_at_its_limit() {
    let tower = |sign: &str, mark: &str| {
        let floor = |at: usize| format!("<!ENTITY {mark} e{at} '{}'>", format!("{sign}e{};", at - 1).repeat(10));
        format!("<!DOCTYPE a [<!ENTITY {mark} e0 '{}'>{}]>", "x".repeat(999), (1..10).map(floor).collect::<String>())
    };
    for text in [tower("&", "") + "<a>&e9;</a>", tower("&", "") + "<a b='&e9;'/>", tower("%", "%") + "<a/>"] {
        assert_eq!(load(&text, &[]).unwrap_err().code, "expansion-limit");
    }
    let many = format!("<r>{}</r>", including("href='b.txt' parse='text'").repeat(17));
    assert_eq!(load(&many, &[("doc/b.txt", &"x".repeat(1 << 20))]).unwrap_err().code, "expansion-limit");
}

/// A document, and its shape.
fn tree() -> impl Strategy<Value = (String, String)> {
    let text = "[a é<&>\"]{1,5}".prop_map(|text| (text.replace('&', "&amp;").replace('<', "&#60;"), text));
    text.prop_recursive(4, 24, 4, |inner| {
        ("[a-c]", prop::collection::vec(inner, 0..4)).prop_map(|(name, children)| {
            let (markup, shapes): (String, String) = children.into_iter().unzip();
            (format!("<{name}><!-- -->{markup}</{name}>"), format!("{name}({shapes})"))
        })
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_tree_reads_back_as_it_was_written((markup, expected) in tree()) {
        let document = parse(&format!("<r>{markup}</r>"), Path::new("a")).unwrap();
        prop_assert_eq!(shape(document.root()), format!("r({expected})"));
    }

    #[test]
    fn any_text_gives_a_document_or_a_placed_fault(
        text in r#"(<a|</a>|/?>|<!DOCTYPE a|<!ENTITY |<!\[|<!--|-->|<\?|[\[\]'"%&;#e é=\n1]|\u{feff}|SYSTEM){0,24}"#
    ) {
        match parse(&text, Path::new("a")) {
            Ok(document) => prop_assert!(!document.root().name().is_empty()),
            Err(fault) => prop_assert!(fault.position.is_some() && fault.hint.is_some(), "{}", fault),
        }
    }

    #[test]
    fn any_pointer_selects_something_or_says_why_not(text in r"(xpointer\(|element\(|[/*@\[\]()='a1é^ ]){0,14}") {
        let document = parse("<a a='a'><a/></a>", Path::new("a")).unwrap();
        prop_assert!(pointer::select(document.top(), &text).map_or_else(|it| it.is_warning(), |it| !it.is_empty()));
    }
}
