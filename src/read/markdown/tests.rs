use itertools::Itertools;
use proptest::prelude::*;

use crate::base::testing::seeded;
use crate::model::{Align, Block, Format, Inline, Page, Placement, SourceConfig, each_inline, each_run, plain};
use crate::read::Reading;
use crate::read::testing::{self, outline, page, warnings};

fn read(files: &[(&str, &str)]) -> Reading {
    testing::read(Format::Markdown, files)
}

/// The outline of a file that reads without a warning.
#[track_caller]
fn shape(text: &str) -> String {
    let reading = read(&[("a.md", text)]);
    assert_eq!(reading.diagnostics, []);
    outline(&reading.pages[0].body)
}

/// `parent or categories > label, order` of each page.
fn places(reading: &Reading) -> Vec<String> {
    let place = |page: &Page| {
        let Placement { parent, category, order, label } = &page.placement;
        let above = parent.as_ref().map_or_else(|| category.join("/"), |parent| format!("@{parent}"));
        let order = order.map(|order| format!(" {order}")).unwrap_or_default();
        format!("{}: {above} > {}{order}", page.name, label.as_ref().unwrap_or(&page.title))
    };
    reading.pages.iter().map(place).collect()
}

#[test]
fn the_first_top_heading_is_the_title_and_keeps_its_anchor() {
    let reading = read(&[("a.md", "# Using `Ring<T>` [![CI](https://x.org/b.svg)](https://x.org)\n\nText\n\n# More")]);
    assert_eq!(reading.pages[0].title, "Using Ring<T>");
    assert_eq!(
        outline(&reading.pages[0].body),
        "p(<#using-ringt->[![CI]<https://x.org/b.svg>]<https://x.org>) p(Text) section#more(More){}"
    );
}

#[test]
fn a_page_without_a_top_heading_still_has_a_title() {
    let files = [("a.md", "## Only\n### Below"), ("02-b.md", "## One\n## Two"), ("c.md", "<h1 align=center>C</h1>")];
    let titles: Vec<_> = read(&files).pages.into_iter().map(|page| page.title).collect();
    assert_eq!(titles, ["b", "Only", "C"]);
}

#[test]
fn headings_nest_and_have_githubs_ids() {
    assert_eq!(
        shape("x\n## A & b\n### Use\n## Use\n## Use-1\n## Own {#mine}\n## GET /u/{id}"),
        "p(x) section#a--b(A & b){section#use(Use){}} section#use-1(Use){} section#use-1-1(Use-1){} \
         section#mine(Own){} section#get-uid(GET /u/{id}){}"
    );
}

#[test]
fn ids_keep_combining_marks_as_githubs_do() {
    for (heading, id) in [
        ("हिन्दी", "हिन्दी"),
        ("Cafe\u{301}", "cafe\u{301}"),
        ("⚙\u{fe0f} Setup", "\u{fe0f}-setup"),
        ("👩\u{200d}💻 Team", "-team"),
        ("x² by n_1", "x-by-n_1"),
    ] {
        assert_eq!(shape(&format!("x\n## {heading}")), format!("p(x) section#{id}({heading}){{}}"));
    }
}

#[test]
fn githubs_blocks_are_read() {
    assert_eq!(shape("> [!TIP]\n> a ~~b~~\n\n> c\n\n---"), "tip{p(a Strike(b))} quote{p(c)} rule");
    assert_eq!(shape("```C++,ignore\n a\n```\n\n    b\n\n```\nc\n```"), "code:c++( a) code:text(b) code:text(c)");
    let reading = read(&[("a.md", "- [x] a\n  - b\n- [ ] c\n\n| | |\n|-|-:|\n|d<br>e|`f\\|`|")]);
    assert_eq!(outline(&reading.pages[0].body), "list{p(a) list{p(b)}}{p(c)} table{p(d<br>e)}{p(`f|`)}");
    let [Block::List(list), Block::Table(table)] = &reading.pages[0].body[..] else { panic!() };
    assert_eq!([list.items[0].checked, list.items[1].checked], [Some(true), Some(false)]);
    assert_eq!((table.head.len(), table.rows[0][1].align), (0, Align::Right));
}

#[test]
fn code_spans_that_touch_are_joined() {
    assert_eq!(shape("`x``)` and ` `` ` and ```a``b```"), "p(`x)` and ```` and `a``b`)");
}

#[test]
fn footnotes_are_in_the_order_of_their_mentions() {
    let reading = read(&[("a.md", "a[^Z] b[^y] c[^none]\n\n[^x]: X\n[^y]: Y\n[^z]: Z")]);
    assert_eq!(outline(&reading.pages[0].body), "p(a<^z> b<^y> c[^none])");
    assert_eq!(reading.pages[0].footnotes.iter().map(|note| &*note.label).collect::<Vec<_>>(), ["z", "y", "x"]);
}

#[test]
fn bare_addresses_link_outside_code_and_links() {
    assert_eq!(
        shape("(https://x.org/a_b). www.x.org, a@x.org `https://c.org` main.rs git@x.org:a p@1.2"),
        "p(([https://x.org/a_b]<https://x.org/a_b>). [www.x.org]<https://www.x.org>, [a@x.org]<mailto:a@x.org> \
         `https://c.org` main.rs git@x.org:a p@1.2)"
    );
}

#[test]
fn prices_and_variables_are_not_formulas() {
    for prose in ["$5 and $9", "$5-$9 or $1/$2/$3", "$HOME/$USER", "${A}:${B}", "$dir/$file", "$(CC)/$(LD)"] {
        assert_eq!(shape(prose), format!("p({prose})"));
    }
    assert_eq!(shape("$5 **or**/$9"), "p($5 Strong(or)/$9)");
    assert_eq!(shape("$n$th $`a_1`$ $$a_1 + b_1$$\n```math\nx\n```"), "p(<math>th <math> <display>) p(<display>)");
    let settings = SourceConfig { math: Some(false), ..SourceConfig::default() };
    assert_eq!(outline(&testing::read_with(settings, &[("a.md", "$x$")]).pages[0].body), "p($x$)");
}

#[test]
fn a_bad_formula_stays_as_text_with_a_warning() {
    let reading = read(&[("a.md", "a\n$\\nonsense{x}$")]);
    assert_eq!(outline(&reading.pages[0].body), "p(a $\\nonsense{x}$)");
    assert_eq!(warnings(&reading), [("bad-formula", 2)]);
}

#[test]
fn html_spans_markdown_blocks() {
    assert_eq!(
        shape("<details>\n<summary>Why <b>so</b></summary>\n\n- *a*\n\nb</details>\n\nc"),
        "details(Why Strong(so)){list{p(Emphasis(a))} p(b)} p(c)"
    );
    assert_eq!(
        shape("<table><tr><td>\n\n```c\na\n```\n\n</td><td>\n\n**b**\n\n</td></tr></table>"),
        "table{code:c(a)}{p(Strong(b))}"
    );
    assert_eq!(shape("x\n<div>\n\n## A\n\n</div>\n\nb"), "p(x) section#a(A){p(b)}");
}

#[test]
fn inline_html_is_converted() {
    assert_eq!(
        shape("<kbd>Ctrl</kbd> H<sub>*2*</sub>O<!-- no --> <a name=\"x\"/>y\n\n<B>z</B>"),
        "p(Keyboard(Ctrl) HSubscript(Emphasis(2))O <#x>y) p(Strong(z))"
    );
    let reading = read(&[("a.md", "[<img src='b.png' width='40' alt='B'>](https://x.org)"), ("b.png", "")]);
    assert_eq!(outline(&reading.pages[0].body), "p([![B]<file b.png>]<https://x.org>)");
    let mut widths = Vec::new();
    each_run(&reading.pages[0].body, &mut |run| {
        each_inline(run, &mut |inline| {
            widths.extend(if let Inline::Image(image) = inline { image.look.width } else { None })
        });
    });
    assert_eq!(widths, [crate::model::Length::Pixels(40)]);
}

#[test]
fn words_in_angle_brackets_stay_visible() {
    for prose in ["Ring<Sample> and Vec<S>, Box<A> or Map<Table>", "cp <source> <input> from <table>", "a <script> tag"]
    {
        assert_eq!(shape(prose), format!("p({prose})"));
    }
    assert_eq!(shape("<div>A Ring<Sample>, a Pair<A,B></div>"), "p(A Ring<Sample>, a Pair<A,B>)");
    assert_eq!(shape("a <title>b</title>"), "p(a <title>b</title>)");
    assert_eq!(shape("<Sample>"), "p(<Sample>)");
}

#[test]
fn scripts_are_dropped_and_what_follows_an_unclosed_one_is_kept() {
    let reading = read(&[("a.md", "a <script>b*c*</script>\n\n<style>\nd\n</style>\n\ne <iframe src=//x.org>\n\nf")]);
    assert_eq!(outline(&reading.pages[0].body), "p(a) p(e [//x.org]<https://x.org>) p(f)");
    assert_eq!(warnings(&reading), [("unsafe-html", 1), ("unsafe-html", 3), ("unclosed-html", 1)]);
}

#[test]
fn hidden_text_stays_hidden_when_a_tag_is_never_closed() {
    let reading = read(&[("a.md", "a\n\n<div hidden>\n\nsecret\n\n## secret")]);
    assert_eq!(outline(&reading.pages[0].body), "p(a)");
    assert_eq!(warnings(&reading), [("unclosed-html", 3)]);

    let reading = read(&[("a.md", "a\n\n<div hidden>\n\nsecret\n\n</div>\n\n<iframe src=//x.org>\n\nb")]);
    assert_eq!(outline(&reading.pages[0].body), "p(a) p([//x.org]<https://x.org>) p(b)");
}

#[test]
fn only_code_and_qualified_names_in_brackets_are_symbols() {
    assert_eq!(
        shape("[`clFinish()`] [opencl/2.1:sin] [`a::operator<`] [this][`b`] [`cuda:__c__`]"),
        "p([`clFinish()`]<AnySource clFinish> [`sin`]<Source(\"opencl/2.1\") sin> \
         [`a::operator<`]<AnySource a::operator<> [this]<AnySource b> [`__c__`]<Source(\"cuda\") __c__>)"
    );
    let prose = "[words] a[i] b[i:j] [1:2] [note: this] [std::vector] [`a b`] [x][y] [https://x]";
    assert_eq!(shape(prose).replace("[https://x]<https://x>", "https://x"), format!("p({prose})"));
    assert_eq!(shape("[mix](glm::mix)"), "p([mix]<AnySource glm::mix>)");
    assert_eq!(shape("[`a`]\n\n[`a`]: https://x.org"), "p([`a`]<https://x.org>)");
}

#[test]
fn a_paragraph_of_symbol_images_embeds_them() {
    assert_eq!(shape("![`a`]\n![cl:b]"), "embed<AnySource a> embed<Source(\"cl\") b>");
    assert_eq!(shape("see ![`a`]"), "p(see [`a`]<AnySource a>)");
}

#[test]
fn links_lead_to_pages_folders_and_files() {
    let text = "[a](../README.md#x) [b](.) [c](c%20d.html) [d](/g/c%20d.md) [e](#user-content-y) [f](f.zip) [g](no.md)";
    let reading = read(&[("README.md", ""), ("g/README.md", ""), ("g/a.md", text), ("g/c d.md", ""), ("g/f.zip", "")]);
    assert_eq!(
        outline(&page(&reading, "g/a").body),
        "p([a]<index#x> [b]<g/index> [c]<g/c d> [d]<g/c d> [e]<#y> [f]<file g/f.zip> [g]<g/no>)"
    );
    assert_eq!(page(&reading, "g/index").redirects, ["g/README"]);
    assert_eq!(reading.diagnostics, []);
}

#[test]
fn an_index_file_keeps_its_name_from_the_readme() {
    let reading = read(&[("README.md", ""), ("a.markdown", ""), ("a.md", ""), ("index.md", "")]);
    assert_eq!(reading.pages.iter().map(|page| &*page.name).collect::<Vec<_>>(), ["README", "a", "a.md", "index"]);
    assert!(reading.pages.iter().all(|page| page.redirects.is_empty()));
}

#[test]
fn missing_and_private_files_leave_their_text_and_a_warning() {
    let reading = read(&[("a.md", "---\ntitle: T\n---\n![a](no.png)\n[b](.env)\n[c](../c.pdf)"), (".env", "")]);
    assert_eq!(outline(&reading.pages[0].body), "p(a b c)");
    assert_eq!(warnings(&reading), [("missing-file", 4), ("private-file", 5), ("outside-source", 6)]);
}

#[test]
fn front_matter_is_yaml_or_toml() {
    let yaml = "---\ntitle: 'A: b'\nextra: {title: no, x: [1]}\norder: 3\ndescription: >\n  Two\n  lines\n\
                aliases:\n  - I/O\n  - /old/a.html\n  - b.md\n---\n# A: b\nText";
    let toml = "+++\ntitle = 'A: b'\nweight = 3\ndescription = 'Two lines'\naliases = ['I/O', 'old/a.md', './b']\n+++\n\
                # A: b\nText";
    for text in [yaml, toml] {
        let reading = read(&[("g/a.md", text)]);
        let page = &reading.pages[0];
        assert_eq!((&*page.title, page.placement.order, &*plain(&page.summary)), ("A: b", Some(3000), "Two lines"));
        assert_eq!(page.aliases, ["I/O"]);
        assert_eq!(page.redirects, ["old/a", "g/b"]);
        assert_eq!(outline(&page.body), "p(<#a-b>) p(Text)");
    }
}

#[test]
fn prose_between_two_rules_is_not_front_matter() {
    assert_eq!(shape("---\n\nNote: this\n\n---\nb"), "rule p(Note: this) rule p(b)");
    assert_eq!(shape("---\nWords\n\n---"), "rule p(Words) rule");
}

#[test]
fn nothing_of_a_draft_is_read_even_through_a_slip_or_an_include() {
    let reading = read(&[
        ("SUMMARY.md", "- [Secret](b.md)\n  - [A](a.md)"),
        ("a.md", "{{#include b.md}} ![x](b.md)"),
        ("b.md", "---\ndraft: true\n---\nSecret ![](secret.png)"),
        ("c.md", "---\ntitle: Secret: two\ndraft: yes\n---"),
        ("d.md", "+++\ndraft = 'maybe'\n+++\nSecret"),
        ("secret.png", ""),
    ]);
    assert_eq!(places(&reading), ["a:  > A 1"]);
    assert!(!format!("{:?}", reading.pages).to_lowercase().contains("secret"));
    assert_eq!(warnings(&reading), [("bad-include", 1), ("dead-link", 1), ("front-matter", 2), ("front-matter", 2)]);
}

#[test]
fn a_page_that_may_be_a_draft_is_withheld_with_a_warning() {
    for matter in [
        "---\ndraft:true\n---",
        "---\ndraft = true\n---",
        "+++\ndraft: true\n+++",
        "---\ntitle: A\ndraft: true",
        "---\n\nDraft: true",
        "---\ntitle: A: b\n---",
        "----\ndraft: true\n----",
        "---\npublished: nope\n---",
        "<!--\nCopyright\n-->\n<!-- SPDX-License-Identifier: MIT -->\n\n---\ndraft: true\n---",
        "[//]: # (MIT)\n+++\npublished = false\n+++",
    ] {
        let reading = read(&[("a.md", &format!("{matter}\n\n# A\n\nText\n"))]);
        let codes: Vec<_> = reading.diagnostics.iter().map(|met| met.code).collect();
        assert_eq!((reading.pages.len(), codes), (0, vec!["front-matter"]), "{matter}");
    }
}

#[test]
fn published_is_the_opposite_of_draft_unless_it_is_a_date() {
    let pages = |value| {
        let reading = read(&[("a.md", &format!("---\npublished: {value}\n---\nText"))]);
        assert_eq!(reading.diagnostics, []);
        reading.pages.len()
    };
    assert_eq!(["false", "No", "true", "2024-05-01"].map(pages), [0, 0, 1, 1]);
    assert_eq!(read(&[("a.md", "<!-- MIT -->\n---\ntitle: Plain\n---\nText")]).pages[0].title, "Plain");
}

#[test]
fn a_book_publishes_only_what_its_summary_lists_whatever_state_that_is_in() {
    let book = |summary| {
        let files = [
            ("a.md", "{{#include part.md}}"),
            ("part.md", "Part"),
            ("b.md", "[](gone.md)"),
            ("d.md", "---\ndraft: 1\n---"),
        ];
        let reading = read(&[&files[..], &[("SUMMARY.md", summary)]].concat());
        let unlisted = reading.diagnostics.iter().map(|met| met.message.split(' ').next().unwrap()).join(" ");
        (reading.pages.iter().map(|page| &page.name).join(" "), unlisted)
    };
    assert_eq!(book("- [A](a.md)\n<!-- - [B](b.md) -->"), ("a".into(), "b.md".into()));
    for summary in ["- [D](d.md)", "# Summary", "- [Soon]()", "<!-- - [A](a.md) -->"] {
        assert_eq!(book(summary), (String::new(), "a.md b.md".into()), "{summary}");
    }
    assert_eq!(book("- [A](typo.md)").0, "");
    assert_eq!(book("---\ndraft: true\n---\n- [A](a.md)"), (String::new(), "a.md b.md".into()));
}

#[test]
fn includes_take_lines_and_anchors() {
    let code = "one\n// ANCHOR: all\ntwo\n// ANCHOR: all_inner\nthree\n// ANCHOR_END: all_inner\n// ANCHOR_END: all\n";
    let included = |selector: &str| {
        let text = format!("- a\n  ```\n  {{{{#include x/a.c{selector}}}}}\n  ```");
        outline(&read(&[("a.md", &text), ("x/a.c", code)]).pages[0].body)
    };
    for (selector, lines) in
        [(":1", "one"), ("::1", "one"), (":3:3", "two"), (":all", "two\nthree"), (":7:", "// ANCHOR_END: all")]
    {
        assert_eq!(included(selector), format!("list{{p(a) code:text({lines})}}"), "{selector}");
    }
    assert_eq!(shape("\\{{#include a}} `{{#include file}}` {{x}}"), "p({{#include a}} `{{#include file}}` {{x}})");
}

#[test]
fn a_directive_has_a_known_command_and_an_argument_on_one_line() {
    let read_as = |text| outline(&read(&[("a.md", text), ("b.txt", "b")]).pages[0].body);
    assert_eq!(read_as("{{ #include  b.txt }} {{#playground b.txt editable}}{{#title T}}"), "p(b) code:txt(b)");
    assert_eq!(read_as("{{{#rustdoc_include b.txt}}} `{{#title T}}`"), "p({b} `{{#title T}}`)");
    for prose in ["{{#include }}", "{{#includes b.txt}}", "{{#include {b.txt}}}", "{{#include \nb.txt}}"] {
        assert_eq!(shape(prose), format!("p({})", prose.replace('\n', "")));
    }
}

#[test]
fn warnings_keep_their_lines_after_an_include_and_cycles_end() {
    let text = "{{#include x/b.txt}}\n\n![](no.png)\n{{#include x/b.txt:none}}";
    let reading =
        read(&[("a.md", text), ("x/b.txt", "b\n\n\n{{#include c.txt}}"), ("x/c.txt", "c {{#include b.txt}}")]);
    assert!(outline(&reading.pages[0].body).starts_with("p(b) p(c {{#include b.txt}})"));
    assert_eq!(warnings(&reading), [("bad-include", 1), ("bad-include", 4), ("missing-file", 3)]);
}

#[test]
fn includes_that_multiply_hit_a_limit() {
    let reading = read(&[("a.md", &"{{#include a.md:1}}".repeat(9))]);
    assert!(reading.diagnostics.iter().any(|fault| fault.message.contains("16 MiB")));
}

#[test]
fn an_include_is_refused_before_it_passes_the_limit() {
    let faults = |page: &str, part: &str| warnings(&read(&[("a.md", page), ("b.txt", part)]));
    assert_eq!(faults(&"{{#include b.txt}}\n".repeat(4097), "b"), [("bad-include", 4097)]);
    assert_eq!(faults("{{#include b.txt}}", &"b".repeat(17 << 20)), [("bad-include", 1)]);
    assert_eq!(faults(&format!("{:32}{{{{#include b.txt}}}}", ""), &"\n".repeat(1 << 20)), [("bad-include", 1)]);
}

#[test]
fn quotes_nest_48_deep_and_no_more() {
    let faults = |depth| warnings(&read(&[("a.md", &(">".repeat(depth) + " deep"))]));
    assert_eq!((faults(48), faults(49)), (vec![], vec![("too-deep", 1)]));
}

#[test]
fn folders_give_the_navigation() {
    let files = ["README.md", "1-use/b.md", "dev/README.md", "dev/a.md", "dev/deep/2_c.md", "linked/d.md"];
    let reading = read(&files.map(|name| (name, if name == "README.md" { "[x](linked/)" } else { "" })));
    assert_eq!(
        places(&reading),
        [
            "1-use/b: use > b",
            "index:  > test",
            "dev/index:  > dev",
            "dev/a: @dev/index > a",
            "dev/deep/2_c: @dev/deep/index > c 2000",
            "linked/d: @linked/index > d",
            "dev/deep/index: @dev/index > deep",
            "linked/index:  > linked",
        ]
    );
    assert_eq!(outline(&page(&reading, "linked/index").body), "section#(Contents){list{p([]<linked/d>)}}");
}

#[test]
fn a_summary_gives_the_navigation_and_what_it_leaves_out_is_named() {
    let summary = "# Summary\n[Intro](a.md)\n# Part\n- [B](b.md)\n  - [C](x/c.md)\n  - [Soon]()\n    - [D](d.md)\n\
                   - [Later]()\n  - [E](e.md)\n- [Gone](gone.md)\n\n---\n[End](f.md)";
    let mut files = ["a.md", "b.md", "d.md", "e.md", "f.md", "x/c.md", "x/g.md"].map(|name| (name, "")).to_vec();
    files.push(("SUMMARY.md", summary));
    let reading = read(&files);
    assert_eq!(
        places(&reading),
        ["a:  > Intro 0", "b: Part > B 1", "d: @b > Soon: D 3", "e: Part/Later > E 4", "f:  > End 6", "x/c: @b > C 2",]
    );
    assert_eq!(warnings(&reading), [("unlisted-chapter", 0), ("dead-link", 10)]);
}

#[test]
fn a_book_inside_a_larger_source_stays_under_its_folder() {
    let reading = read(&[("book/SUMMARY.md", "- [A](a.md)"), ("book/a.md", ""), ("book/b.md", ""), ("c.md", "")]);
    assert_eq!(places(&reading), ["book/a: book > A 0", "c:  > c"]);
}

#[test]
fn a_span_that_is_cut_is_reported() {
    let reading = read(&[("a.md", "<table><tr><td colspan=1001>a</td></tr></table>")]);
    assert_eq!(warnings(&reading), [("limit", 1)]);
}

#[test]
fn a_summary_without_chapters_is_a_page() {
    assert_eq!(read(&[("SUMMARY.md", "# Results\nAll good.")]).pages[0].title, "Results");
}

#[test]
fn deep_nesting_keeps_its_text_and_a_shallow_model() {
    let mixed: String =
        (1..40).map(|n| format!("{0} {1}\n{0}\n{0} ## h\n", ">".repeat(n), "<blockquote>".repeat(40))).collect();
    for start in [">".repeat(5000), "- ".repeat(5000), "<div>\n\n".repeat(5000), mixed] {
        let reading = read(&[("a.md", &format!("{start}deep"))]);
        let shape = outline(&reading.pages[0].body);
        let depths = shape.chars().scan(0, |depth, c| {
            *depth += i32::from(c == '{') - i32::from(c == '}');
            Some(*depth)
        });
        assert!(shape.contains("deep") && depths.max() < Some(256));
        assert!(reading.diagnostics.iter().all(|fault| fault.code == "too-deep") && !reading.diagnostics.is_empty());
    }
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_mix_of_marks_reads_and_keeps_its_last_paragraph(
        marks in prop::collection::vec(
            prop::sample::select(vec![
                "\n", "\n\n", " ", "é", "a", "5", "# ", "> ", "- ", "*", "`", "$", "$$", "\\", "[", "![", "]", "(", ")", "|",
                "---", ":", "[^a]", "[`a`]", "<", ">", "/>", "<div>", "</div>", "<a name=x>", "<td>", "<table>", "<T>",
                "<math>", "<svg a=b>", "<details>", "{{#include ", "}}", "{#", "}", "https://", "@",
            ]),
            0..40,
        )
    ) {
        let reading = read(&[("a.md", &format!("{}\n\nlast", marks.concat()))]);
        prop_assert!(reading.diagnostics.iter().all(|fault| fault.is_warning()), "{:?}", reading.diagnostics);
        let text = format!("{:?}", reading.pages);
        prop_assert!(text.contains("last"));
    }
}
