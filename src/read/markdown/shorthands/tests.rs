use crate::model::Format;
use crate::read::testing::{self, outline};

#[track_caller]
fn have_shapes(cases: &[(&str, &str)]) {
    let shape = |text| {
        let reading = testing::read(Format::Markdown, &[("a.md", &format!("x\n\n{text}"))]);
        assert_eq!(reading.diagnostics, [], "{text}");
        outline(&reading.pages[0].body[1..])
    };
    let found: Vec<_> = cases.iter().map(|&(text, _)| (text, shape(text))).collect();
    let wrong: Vec<_> = found.iter().zip(cases).filter(|(found, case)| found.1 != case.1).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn emoji_are_read_outside_code_and_leave_a_heading_its_id() {
    have_shapes(&[
        (":+1::tada: (*:white_check_mark:*) `:x:` <code>:x:</code>", "p(👍🎉 (Emphasis(✅)) `:x:` `:x:`)"),
        ("\\:x: :x\\: :x: :link:`a`", "p(:x: :x: ❌ :link:`a`)"),
        ("## :rocket: Launch", "section#rocket-launch(🚀 Launch){}"),
        ("<p>:tada: :party_popper:</p>", "p(🎉 🎉)"),
    ]);
}

#[test]
fn icons_are_dropped_where_they_adorn_and_named_where_they_tell() {
    have_shapes(&[
        (":material-clock-fast:{ .lg .middle } **Fast**", "p(Strong(Fast))"),
        ("Press :material-pencil-outline: to edit :octicons-arrow-right-24:", "p(Press [pencil] to edit →)"),
        (":material-check:\n\n:simple-linux: :simple-apple:", "p(✓) p(linux apple)"),
        ("## :material-cog: Setup", "section#setup(Setup){}"),
    ]);
}

#[test]
fn keys_are_read_where_each_part_names_one() {
    have_shapes(&[(
        "++ctrl+page-up++, ++f++ or ++f5++",
        "p(Keyboard(Ctrl)+Keyboard(Page Up), Keyboard(F) or Keyboard(F5))",
    )]);
}

#[test]
fn attribute_lists_leave_only_their_ids() {
    have_shapes(&[
        ("[a](http://x.org){ .button target=_blank } `b`{: #c }", "p([a]<http://x.org> <#c>`b`)"),
        ("Text\n{ #own .some_class }", "p(<#own>Text)"),
        ("## A { .wide #own data-toc-label=\"b c\" }\n## `B` {: .wide }", "section#own(A){} section#b(`B`){}"),
    ]);
}

#[test]
fn formulas_are_read_between_brackets() {
    have_shapes(&[
        (r"a \\( b_1 * c_2 * d \\) \\[ x\[i\] \\]", "p(a <math> <display>)"),
        ("> \\\\[\n> a \\\\\\\\\n> - b\n> \\\\]", "quote{p(<display>)}"),
        ("\\(\\alpha\\) \\(x\\) file\\(s\\)\n\n\\[\na = b\n\\]", "p(<math> <math> file(s)) p(<display>)"),
        (r"\(x\) a\[i\] \[0, 2^32\] \(see \#1\) \(C:\Users\)", r"p((x) a[i] [0, 2^32] (see #1) (C:\Users))"),
        (r"`\\(a\\)` and \\( and \\)", r"p(`\\(a\\)` and \( and \))"),
    ]);
}

#[test]
fn prose_about_code_has_no_shorthands() {
    for prose in [
        "a::b::c ::x:: std::a:x:b 10:100:20 v[:a:] s3://b/:x:/c key=:x: :nothing:",
        "i++ and j++, ++i++, C++ or C++, ++a+b++, a == b == c",
        "{ .x = 1 } {a} {#if a} { #a }",
    ] {
        have_shapes(&[(prose, &format!("p({prose})"))]);
    }
    have_shapes(&[("`Point`{.x=1} `Size`{n=2} `A`{} `B`\\{.c}", "p(`Point`{.x=1} `Size`{n=2} `A`{} `B`{.c})")]);
}
