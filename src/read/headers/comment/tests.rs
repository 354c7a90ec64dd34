use proptest::prelude::*;

use super::*;
use crate::base::testing::{seeded, write_files};
use crate::model::Block;
use crate::read::testing::{outline, run_outline};

/// Reads a comment with its markers, at line 10 of a file that has `example.c` beside it.
fn read(comment: &str) -> (Vec<Note>, Vec<Diagnostic>) {
    let temp = write_files(&[("example.c", "int a;\n//! [use]\n  use(a);\n//! [use]\n")]);
    let folder = Folder::open(&SourceConfig { path: temp.path().into(), ..SourceConfig::default() }).unwrap();
    read_in(&folder, comment)
}

fn read_in(folder: &Folder, comment: &str) -> (Vec<Note>, Vec<Diagnostic>) {
    let given = [("safe", r"\par Safety^^"), ("pair{2}", r"<b>\1</b> and \2"), ("loop", r"\loop\loop")];
    let aliases = &Aliases::new(&given.map(|(name, text)| (name.to_owned(), text.to_owned())).into());
    let (path, settings, conventions) =
        (folder.root().join("a.h").into(), &SourceConfig::default(), &Conventions::default());
    let (enabled_sections, added) = (settings.enabled_sections.clone(), Added::default());
    let environment = CommentEnvironment { path, folder, aliases, settings, conventions, enabled_sections, added };
    let mut faults = Vec::new();
    (parse(comment, 10, &environment, &mut faults), faults)
}

fn starred(text: &str) -> String {
    format!("/**\n * {}\n */", text.replace('\n', "\n * "))
}

fn docs(text: &str) -> Docs {
    read(&starred(text)).0.remove(0).docs
}

fn warnings(text: &str) -> Vec<(&'static str, u32)> {
    read(&starred(text)).1.into_iter().map(|fault| (fault.code, fault.position.unwrap().line)).collect()
}

#[track_caller]
fn assert_details(cases: &[(&str, &str)]) {
    let found = cases.iter().map(|&(text, expected)| (outline(&docs(text).details).replace("Near ", ""), expected));
    let wrong: Vec<_> = found.filter(|(found, expected)| found != expected).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

fn described(list: &[Described]) -> Vec<String> {
    list.iter().map(|it| format!("{}|{}|{}", it.names.join("+"), it.direction, outline(&it.body))).collect()
}

#[test]
fn every_form_of_comment_gives_the_same_text() {
    for comment in [
        "/** One\n * two.\n *\n * Three. */",
        "/*! One\n    two.\n\n    Three.\n*/",
        "/**\n** One two.\n**\n** Three.\n**/",
        "/// One\n  /// two.\n  ///\n  /// Three.",
        "//!< One two.\n//!<\n//!< Three.",
        "/**< One two.\n\n     Three. */",
    ] {
        assert_eq!(outline(&read(comment).0[0].docs.details), "p(One two.) p(Three.)", "{comment}");
    }
}

#[test]
fn banners_and_plain_comments_are_no_documentation() {
    for comment in ["/**/", "/* a */", "// a", "//// a", "/******* a *******/"] {
        assert!(Marker::of(comment).is_none(), "{comment}");
    }
    for comment in ["//@{", "/*@}*/", "/*******\n * @brief A.\n *******/"] {
        assert!(Marker::of(comment).is_some(), "{comment}");
    }
}

#[test]
fn parts_end_at_a_blank_line_or_the_next_part() {
    let docs = docs(
        "\\brief Opens\nit.\n\nMore.\n@param[in,out] a,b Both.\n@param c [out] - Third.\n\n    Still c.\n\
         @param d, the fourth\n@tparam T Type.\n@retval -1 Failed.\n@throws Full If full.\n@return\n\n- Yes.\n\n\
         Last.\n@since 2.1\n@deprecated Gone.\n@see shut\n@see drain()",
    );
    assert_eq!(run_outline(&docs.brief), "Opens it.");
    assert_eq!(outline(&docs.details), "p(More.) p(Last.)");
    assert_eq!(
        described(&docs.parameters),
        ["a+b|in, out|p(Both.)", "c|out|p(Third.) p(Still c.)", "d||p(the fourth)"]
    );
    assert_eq!(described(&docs.template_parameters), ["T||p(Type.)"]);
    assert_eq!(described(&docs.return_values), ["-1||p(Failed.)"]);
    assert_eq!(described(&docs.exceptions), ["Full||p(If full.)"]);
    assert_eq!(outline(&docs.returns), "list{p(Yes.)}");
    assert_eq!((run_outline(&docs.since), outline(&docs.deprecated.unwrap())), ("2.1".into(), "p(Gone.)".into()));
    assert_eq!(outline(&docs.see), "p([Literal`shut`]<Near shut>, [Literal`drain()`]<Near drain>)");
}

#[test]
fn the_signs_of_c_are_not_markup() {
    for text in [
        "a * b * c, *p and char*, y < x > z",
        "vector<int> or Ring<B>, a[i](x) && b",
        "#include it, 100%d, me@example.org, C:\\temp",
    ] {
        assert_eq!(outline(&docs(text).details), format!("p({text})"));
    }
    let Block::Paragraph(run) = &docs("__shared__ and __CUDA_ARCH__, _first or _last").details[0] else { panic!() };
    assert_eq!(crate::model::plain(run), "__shared__ and __CUDA_ARCH__, _first or _last");
}

#[test]
fn words_are_marked_and_linked() {
    assert_details(&[
        (
            "\\p n, (\\c f(a,b)) \\b bold. \\e it\\n next",
            "p(Parameter`n`, (`f(a,b)`) Strong(bold). Emphasis(it)<br>next)",
        ),
        (
            "**a *b* c** _d_ ~~e~~ `f*g` `h' &pi; \\@ \\<",
            "p(Strong(a Emphasis(b) c) Emphasis(d) Strike(e) `f*g` `h` π @ <)",
        ),
        (
            "f(), ::g, #h, A#b, %not_this, %add()",
            "p([Literal`f()`]<f>, [Literal`g`]<g>, [Literal`h`]<h>, [Literal`A::b`]<A::b>, not_this, add())",
        ),
        ("ring_size in <a/b.h>", "p([ring_size]<ring_size> in [Literal`<a/b.h>`]<a/b.h>)"),
        ("\\ref a. \\ref f(int) \"it\" \\link b two words\\endlink", "p([]<a>. [it]<f(int)> [two words]<b>)"),
        ("(https://a.org/b_c). [x](@ref y)", "p(([https://a.org/b_c]<https://a.org/b_c>). [x]<y>)"),
        ("<a href=\"https://a.org\">site</a> <c> ADD </c> {@code n}", "p([site]<https://a.org> `ADD` `n`)"),
    ]);
}

#[test]
fn lists_tables_and_code_are_blocks() {
    assert_details(&[
        ("A:\n- b\n  c\n  -# d\n\n- e\n\nF", "p(A:) list{p(b c) list{p(d)}}{p(e)} p(F)"),
        ("a\n+ b is a sum", "p(a + b is a sum)"),
        ("\\li a\n\\li b", "list{p(a)}{p(b)}"),
        ("<ol>\n<li> a\n\n<li> b\n- c\n</ol>\nd", "list{p(a)}{p(b) list{p(c)}} p(d)"),
        ("a | b\n--|--:\n`|` | \\b c", "table{p(a)}{p(b)}{p(`|`)}{p(Strong(c))}"),
        ("<table><tr><td>\\note a</td><td>b</table>", "table{note{p(a)}}{p(b)}"),
        ("\\code{.py}\n  if a:\n    \\b\n\\endcode", "code:py(if a:\n  \\b)"),
        ("A\n\n    b(*c, *d);\n\n~~~sh\ne\n~~~\nF", "p(A) code:(b(*c, *d);) code:sh(e) p(F)"),
        ("<pre>\na\n  b</pre>", "code:text(a\n  b)"),
        ("\\snippet example.c use", "code:c(use(a);)"),
        ("\\section a One\nb\n## Two {#c}\nd", "section#a(One){p(b) section#c(Two){p(d)}}"),
        (
            "\\note a\n\\note b\n\\warning c\n\\pre d",
            "note{p(a) p(b)} warning{p(c)} definitions(Strong(Precondition)){p(d)}",
        ),
        ("> a\n> b\n\nc", "quote{p(a b)} p(c)"),
    ]);
}

#[test]
fn each_formula_is_shown_once() {
    assert_details(&[
        ("\\f$a_1\\f$ \\f[ \\frac{a}{b} \\f]", "p(<math> <display>)"),
        ("\\f{eqnarray*}{ a &=& b \\f}", "p(<display>)"),
        ("\\latexonly $x$ \\endlatexonly\n\\xmlonly <math><mi>x</mi></math> \\endxmlonly b", "p(<math> b)"),
    ]);
}

#[test]
fn what_is_internal_or_conditional_is_hidden() {
    assert_details(&[
        ("a\n\\internal\nb \\unknown\n\\endinternal\nc\n\\internal d", "p(a) p(c)"),
        ("a \\if X b \\if Y c \\endif \\else d \\endif e \\cond f \\endcond g", "p(a d e g)"),
    ]);
    assert!(read("/** \\internal Helper. */").0[0].is_hidden);
    assert_eq!(warnings("\\internal \\unknown"), []);
}

#[test]
fn aliases_are_expanded_and_keep_line_numbers() {
    assert_details(&[
        ("\\safe Yes.", "definitions(Strong(Safety)){p(Yes.)}"),
        ("\\pair{a,b\\, c}", "p(Strong(a) and b, c)"),
    ]);
    assert_eq!(warnings("\\safe Yes.\n\\exception-guarantee"), [("unknown-command", 12)]);
    assert_details(&[("@param a Its own\n@stable 2.0", "p(Literal`@stable` 2.0)")]);
    assert_eq!(warnings("\\loop")[0], ("alias-limit", 10));
}

#[test]
fn faults_are_reported_at_their_lines() {
    assert_eq!(warnings("a\n\\include none.c\n\\code\nb"), [("missing-file", 12), ("unclosed-command", 13)]);
    assert_eq!(warnings("\\include ../outside.c\n\\f$ \\frac{ \\f$"), [("outside-source", 11), ("bad-formula", 12)]);
}

#[test]
fn one_comment_may_be_about_several_things() {
    let notes = read("/// @file a.h\n/// File.\n/// @defgroup g The group\n/// @ingroup top\n/// @{\n/// Next.").0;
    let group = About::Group { id: "g".into(), title: "The group".into() };
    assert_eq!(notes.iter().map(|note| note.about.clone()).collect::<Vec<_>>(), [About::File, group, About::Next]);
    assert_eq!((&notes[1].groups[..], &notes[1].marks[..]), (&["top".to_owned()][..], &[Mark::Open][..]));
}

#[test]
fn any_markup_is_read_within_the_comments_lines() {
    const MARKUP: &str = concat!(
        r"([\\@](param|brief|p|ref|link|endlink|code|endcode|f[$\[\]{}]|internal|if|else|note|see|par|page|section|li",
        r"|fn|var|class|example|dir|overload|dontinclude example.c|until|line|includedoc|snippetdoc|~german|~|refitem|emoji|ingroup|htmlonly|copydoc|latexonly|endlatexonly|xmlonly|image html|retval|cond|pair|safe|[{}])|</?(ul|li|td|table|pre|c|b|a)>",
        r#"|[-*_`~|#:%&;<>()\[\]{}!",.=é]|\n|\n\n|    |\n- |\n1\. |\n--\|--\n|```|a|b_c|a\.h|http://|\]: |\n> |\n@a: |f\(\) - |DOC:|\nReturns: |\|\[|&struct |\^| ){0,24}"#
    );
    let temp = write_files(&[]);
    let folder = Folder::open(&SourceConfig { path: temp.path().into(), ..SourceConfig::default() }).unwrap();
    proptest!(ProptestConfig { cases: 5000, ..seeded() }, |(text in MARKUP)| {
        let lines = 10..=10 + text.matches('\n').count() as u32;
        let faults = read_in(&folder, &format!("/** {text} */")).1;
        prop_assert!(faults.iter().all(|fault| lines.contains(&fault.position.as_ref().unwrap().line)));
    });
}

#[test]
fn no_word_is_lost_whatever_stands_between() {
    const BETWEEN: &str = r"( |\n|\n\n|\n- |\n\n     |\n\\note |\n@pre | \\b | \*| `|\* |` | <b>| </b> | <li> | < |, )";
    let temp = write_files(&[]);
    let folder = Folder::open(&SourceConfig { path: temp.path().into(), ..SourceConfig::default() }).unwrap();
    proptest!(ProptestConfig { cases: 1000, ..seeded() }, |(gaps in prop::collection::vec(BETWEEN, 1..12))| {
        let text: String = gaps.iter().enumerate().map(|(number, gap)| format!("{gap}W{number}W")).collect();
        let shown = outline(&read_in(&folder, &starred(&text)).0[0].docs.details);
        prop_assert!((0..gaps.len()).all(|number| shown.contains(&format!("W{number}W"))), "{}", shown);
    });
}

#[test]
fn no_word_of_kernel_doc_is_lost() {
    const BETWEEN: &str = r"( |\n|\n\n|\n@a: |\n@b: \(out\): |\nReturn: |\nSince: |\nContext: | @| %| &| &struct | #| \|\[ | \]\| | _|_ )";
    let temp = write_files(&[]);
    let folder = Folder::open(&SourceConfig { path: temp.path().into(), ..SourceConfig::default() }).unwrap();
    proptest!(ProptestConfig { cases: 1000, ..seeded() }, |(gaps in prop::collection::vec(BETWEEN, 1..12))| {
        let text: String = gaps.iter().enumerate().map(|(number, gap)| format!("{gap}W{number}W")).collect();
        let notes = read_in(&folder, &starred(&format!("f() - does{text}"))).0;
        prop_assert_eq!(&notes[0].about, &About::Named { command: "fn".into(), text: "f".into() });
        let shown = format!("{:?}", notes[0].docs);
        prop_assert!((0..gaps.len()).all(|number| shown.contains(&format!("W{number}W"))), "{}", shown);
    });
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn only_plain_comments_become_documentation(text in r"(// a|/\* b \*/|/// c|/\*|\*/|int x;|#define D|é|\}|;|\n|\n\n| ){0,24}") {
        let settings = SourceConfig { plain_comments: Some(true), ..SourceConfig::default() };
        let starts = further_documentation(Path::new("a.h"), &text, &settings);
        prop_assert!(starts.is_sorted());
        prop_assert!(starts.iter().all(|&at| text[at..].starts_with('/') && !text[at..].starts_with("/// ")));
    }
}
