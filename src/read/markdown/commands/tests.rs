use proptest::prelude::*;

use crate::base::testing::seeded;
use crate::model::{Format, SourceConfig};
use crate::read::Reading;
use crate::read::testing::{self, outline, warnings};

fn read(text: &str) -> Reading {
    let aliases = [("locks".to_owned(), "@par Locks^^Takes **the** lock.".to_owned())].into();
    let settings = SourceConfig { format: Some(Format::Markdown), aliases, ..SourceConfig::default() };
    testing::read_with(settings, &[("a.md", text)])
}

#[track_caller]
fn shape(text: &str) -> String {
    let reading = read(text);
    assert_eq!(reading.diagnostics, []);
    outline(&reading.pages[0].body)
}

#[test]
fn a_guide_that_never_meant_doxygen_stays_as_it_is() {
    for text in [
        r"Thanks to @see, @author and @a for C:\note and D:\ref x.",
        r"As \ref{fig} and \section{One} say, end it with \n or \b here.",
        "Use @ref to link, the @param tag, or @internal if you must. Install @page/core.",
        "@username wrote it, with @if and @code words.",
    ] {
        assert_eq!(shape(text), format!("p({text})"));
    }
    assert_eq!(shape("A wrapped sentence about\n@note and others."), "p(A wrapped sentence about @note and others.)");
    assert_eq!(
        shape("`@ref a` <code>@ref b</code> <!-- @ref c -->\n\n    @note d"),
        "p(`@ref a` `@ref b`) code:text(@note d)"
    );
}

#[test]
fn in_a_guide_for_doxygen_code_and_people_stay_too() {
    assert_eq!(
        shape("@ref a, `@ref b`, @someone, x@note.org, C:\\note, \\ref{c}, \\@ref, @@d\n\n~~~{.c}\n@note e\n~~~"),
        "p([]<Near a>, `@ref b`, @someone, [x@note.org]<mailto:x@note.org>, C:\\note, \\ref{c}, @ref, @d) code:c(@note e)"
    );
}

#[test]
fn the_arguments_of_commands_are_no_markdown() {
    assert_eq!(
        shape("**@ref __a__b** @p *c* @c <d> \\f$x_1 * y_1\\f$, @ref e \"f\" \\f$z\\f$ @anchor g\nh@n i"),
        "p(Strong([]<Near __a__b>) Parameter`*c*` `<d>` <math>, [f]<Near e> <math> <#g>h@n i)"
    );
    assert_eq!(shape("a\n@code{.py}\n# b\n\n    *c*\n@endcode\nd"), "p(a) code:py(# b\n\n    *c*) p(d)");
}

#[test]
fn a_note_has_markdown_and_ends_at_a_blank_line_or_the_next() {
    assert_eq!(
        shape("a.\n@note b [c][d]\ne\n@warning f:\n- g\n- h\n@remark i\n\nj\n\n[d]: https://d.org"),
        "p(a.) note{p(b [c]<https://d.org> e)} warning{p(f:) list{p(g)}{p(h)}} note(Remark){p(i)} p(j)"
    );
    assert_eq!(shape("@note\n@parblock\na\n\nb\n@endparblock\nc"), "note{p(a) p(b)} p(c)");
    assert_eq!(shape("- @see a\n- b"), "list{definitions(Strong(See also)){p(a)}}{p(b)}");
    assert_eq!(shape("@locks"), "definitions(Strong(Locks)){p(Takes Strong(the) lock.)}");
}

#[test]
fn pages_and_sections_have_their_ids() {
    let reading = read("# One\n@page one One\n[TOC]\n@section a A *b*\n-# c\n@subsection d\n@page two Two\ne");
    let pages = reading.pages.iter().map(|page| {
        let id = page.markdown.as_ref().unwrap().id.as_deref().unwrap();
        format!("{} {id} {}: {}", page.name, page.title, outline(&page.body))
    });
    assert_eq!(
        pages.collect::<Vec<_>>(),
        ["a one One: p(<#one>) section#a(A Emphasis(b)){list{p(c)} section#d(d){}}", "a-two two Two: p(e)"]
    );
}

#[test]
fn a_hidden_row_leaves_its_table_whole() {
    assert_eq!(shape("|a|\n|-|\n@if X\n|b|\n@endif\n|c|"), "table{p(a)}{p(c)}");
    assert_eq!(shape("a @ifnot X b @else c @endif d"), "p(a b d)");
}

#[test]
fn what_cannot_be_told_is_hidden_with_a_warning() {
    for (text, code) in [("a\n\n@cond\nb @endif c", "bad-command"), ("a\n\n@if (X\nb\n@else\nc\n@endif", "bad-command")]
    {
        let reading = read(text);
        assert_eq!((&*outline(&reading.pages[0].body), warnings(&reading)[0].0), ("p(a)", code));
    }
}

const PIECES: &str = "(é|a| |\n|\n\n|@ref |@note |@par |@section |@page |@code|@endcode|@if X|@else|@endif|@internal|@cond|\
    @locks|\\\\f\\$|`|\\*|\\[|\\]\\(|\\)|\"|<b>|<!--!|-->|- |# |\\||@\\}|@li |\u{fdd0}0|\u{fdd1}|@parblock)";

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_text_can_be_read(text in proptest::string::string_regex(&format!("{PIECES}{{0,30}}")).unwrap()) {
        let reading = read(&text);
        prop_assert!(reading.failed.is_empty(), "{:?}", reading.diagnostics);
    }

    #[test]
    fn nothing_in_a_false_branch_is_read(inside in "(secret|é| |\n|\n\n|@note |@ref |@page |# |- |\\*|@endinternal|@endcond){0,20}") {
        let reading = read(&format!("a\n\n@if X\n{inside} secret\n@endif\n"));
        let pages = format!("{:?}", reading.pages);
        prop_assert!(!pages.contains("secret"));
    }
}
