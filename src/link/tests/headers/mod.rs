mod hidden;
mod limits;

use proptest::prelude::*;

use super::{read, read_with};
use crate::base::testing::seeded;
use crate::model::{Format, Signature, SourceConfig, each_block, plain};
use crate::read::Reading;
use crate::read::testing::{outline, page, warnings};

fn header(text: &str) -> Reading {
    read(Format::Headers, &[("a.h", text)])
}

/// The signatures on a page, each with its condition.
#[track_caller]
fn signatures(reading: &Reading, name: &str) -> Vec<String> {
    let text = |it: &Signature| it.text() + &it.condition.as_ref().map(|it| format!(" if {it}")).unwrap_or_default();
    page(reading, name).signatures().concat().into_iter().map(text).collect()
}

/// The summary of the symbol with this qualified name, if there is one.
fn summary<'r>(reading: &'r Reading, name: &str) -> Option<&'r str> {
    let mut symbols = reading.pages.iter().flat_map(|page| &page.symbols);
    symbols.find(|symbol| symbol.qualified() == name).map(|symbol| &*symbol.summary)
}

#[track_caller]
fn assert_summaries(reading: &Reading, expected: &[(&str, &str)]) {
    let found: Vec<_> = expected.iter().map(|&(name, _)| (name, summary(reading, name).unwrap_or("missing"))).collect();
    assert_eq!(found, expected);
}

#[test]
fn macros_that_make_declarations_are_expanded() {
    let reading = header(
        "#define DEV static __device__\n#define LIMIT 8\n#define BOTH(f) DEV float f(float x); DEV double f##d(double x)\n\
         /** Halves. */\nBOTH(half);\nvoid fill(char name[LIMIT]);\nELSEWHERE(int, twice)\nint after(void);",
    );
    assert_eq!(signatures(&reading, "half"), ["static __device__ float half(float x)"]);
    assert_eq!(signatures(&reading, "halfd"), ["static __device__ double halfd(double x)"]);
    assert_eq!(signatures(&reading, "fill"), ["void fill(char name[LIMIT])"]);
    assert_summaries(&reading, &[("half", "Halves."), ("after", ""), ("ELSEWHERE", "missing")]);
    assert_eq!(warnings(&reading), [("unknown-macro", 7)]);
}

#[test]
fn every_branch_is_read_and_labelled() {
    let reading = header(
        "#ifndef A_H\n#define A_H\n/** Rounds. */\n#ifdef FP64\ndouble near(double);\n#else\nfloat near(float);\n#endif\n\
         #if OLD\nnamespace old {\n#endif\n#if X\nint both(int a);\n#else\nint both(const int b);\n#endif\n#endif",
    );
    assert_eq!(signatures(&reading, "near"), ["double near(double) if FP64", "float near(float) if !FP64"]);
    assert_eq!(signatures(&reading, "both"), ["int both(int a)"]);
    assert_summaries(&reading, &[("near", "Rounds."), ("A_H", "missing")]);
}

#[test]
fn branches_may_share_the_beginning_of_a_declaration() {
    let reading = header("int\n#ifndef OLD\nerase(long at);\n#else\nerase(int at);\n#endif\nint next(void);");
    assert_eq!(signatures(&reading, "erase"), ["int erase(long at)", "int erase(int at) if OLD"]);
    assert_eq!(signatures(&reading, "next"), ["int next(void)"]);
}

#[test]
fn a_requirement_is_no_function_body() {
    let reading = header("template <class T> requires requires (T t) { t.size(); }\nint count(T t) { return 0; }");
    assert_eq!(
        signatures(&reading, "count"),
        ["template <class T> requires requires (T t) { t.size(); } int count(T t)"]
    );
}

#[test]
fn the_text_above_several_constants_is_kept() {
    let reading = header(
        "/** @file Keys and flags. */\n/** Flags for cropping. */\nenum { TIGHT /**< No margin. */ };\n\
         enum Key {\n/** @name All\nEvery key. */\n/** @name Letters\nFrom the keyboard. */\nA };",
    );
    assert_summaries(&reading, &[("a.h", "Keys and flags.")]);
    assert!(outline(&page(&reading, "files/a.h").body).contains("(Flags for cropping)"));
    assert!(outline(&page(&reading, "Key").body).contains("p(Strong(Letters)) p(Every key.) p(From the keyboard.)"));
}

#[test]
fn defines_settle_branches_and_macros() {
    let defines = vec!["WIDE".to_owned(), "RESULT(t)=t".to_owned()];
    let text = "#ifdef WIDE\nRESULT(long) size(void);\n#else\nint narrow(void);\n#endif";
    let reading = read_with(SourceConfig { defines, ..SourceConfig::default() }, &[("a.h", text)]);
    assert_eq!(signatures(&reading, "size"), ["long size(void)"]);
    assert_eq!(summary(&reading, "narrow"), None);
}

#[test]
fn a_comment_covers_its_run_of_overloads_and_no_more() {
    let reading = header("/** Loads. */\nint load(int);\nint load(float);\nint store(int);");
    assert_eq!(signatures(&reading, "load").len(), 2);
    assert_summaries(&reading, &[("load", "Loads."), ("store", "")]);
}

#[test]
fn a_device_function_takes_no_comment_from_its_namesake() {
    let files = [("cl.h", "/** Unsigned. */\nuint abs(int x);"), ("cuda.h", "__device__ int abs(int n) { return n; }")];
    assert_eq!(signatures(&read(Format::Headers, &files), "abs"), ["uint abs(int x)", "__device__ int abs(int n)"]);
}

#[test]
fn members_take_the_comments_beside_them() {
    let reading = header(
        "namespace geo { namespace __v1 {\n/** A box. */\nclass Box : public Shape {\n  int secret;\npublic:\n\
         int w; ///< Width.\n  /// Area.\n  int area() const { return w; }\n  unsigned : 4;\n  Box (operator-)(int);\n};\n\
         /** Sides. */\ntypedef enum { LEFT, /**< West. */ RIGHT = 4 /**< East. */ } side;\n} }",
    );
    let expected = [("geo::Box", "A box."), ("geo::Box::w", "Width."), ("geo::Box::area", "Area.")];
    assert_summaries(&reading, &expected);
    assert_summaries(&reading, &[("geo::side", "Sides."), ("geo::LEFT", "West."), ("geo::RIGHT", "East.")]);
    assert_summaries(&reading, &[("geo::Box::secret", "missing"), ("geo::Box::operator-", "")]);
    assert_eq!(warnings(&reading), []);
}

#[test]
fn a_file_that_is_included_in_a_class_declares_its_members() {
    let class = "struct Row {\n#define GET(n) int n();\n#include \"row.inl\"\n#undef GET\n};";
    let reading = read(Format::Headers, &[("row.h", class), ("row.inl", "/** The first. */\nGET(head)")]);
    assert_summaries(&reading, &[("Row::head", "The first.")]);
}

#[test]
fn groups_span_files_and_document_no_function() {
    let files = [
        ("a.h", "/** @defgroup io Input\n * Reading. */\n/** @{ */\nint get(void);\n/** @} */\nint other(void);"),
        (
            "b.h",
            "/// @addtogroup io\n/// @{\n\nint peek(void);\n/// @}\n/** Puts back. @ingroup io */\nint unget(int);",
        ),
    ];
    let reading = read(Format::Headers, &files);
    let parents = ["get", "peek", "unget", "other"].map(|name| page(&reading, name).placement.parent.as_deref());
    assert_eq!(parents, [Some("groups/io"), Some("groups/io"), Some("groups/io"), None]);
    assert_summaries(&reading, &[("Input", "Reading."), ("a.h", "Reading."), ("get", "")]);
}

#[test]
fn a_comment_may_name_its_subject_from_anywhere() {
    let files = [
        ("a.h", "struct Ring { int put(int); int put(float); };\nenum Mode { FAST };"),
        (
            "a.dox",
            "/** \\struct Ring\n A ring. */\n/** \\fn Ring::put(float)\n Rounds first. */\n/** \\var Mode::FAST\n Quick. */\n\
             /** \\def RING_DEBUG\n Yours to define. */\n/** \\class Rink\n Ice. */",
        ),
    ];
    let reading = read(Format::Headers, &files);
    assert_summaries(&reading, &[("Ring", "A ring."), ("FAST", "Quick."), ("RING_DEBUG", "Yours to define.")]);
    assert_eq!(signatures(&reading, "Ring")[1], "int put(float)");
    assert_eq!(warnings(&reading), [("unknown-subject", 9)]);
}

#[test]
fn copies_follow_chains_and_report_circles() {
    let reading = header(
        "/** @copydoc b */\nint c(int x);\n/** @brief Own.\n@copydetails a */\nint b(int x);\n\
         /** @brief First.\n\nBody.\n@param x Input. */\nint a(int x);\n/** @copybrief a */\nint d(void);\n\
         /** @copydoc f */\nint e(void);\n/** @copydoc e */\nint f(void);\n/** @copydoc none */\nint g(void);",
    );
    assert_summaries(&reading, &[("b", "Own."), ("c", "Own."), ("d", "First.")]);
    let body = outline(&page(&reading, "c").body);
    assert!(body.contains("p(Body.)") && body.contains("p(Input.)") && !body.contains("First"), "{body}");
    assert_eq!(warnings(&reading), [("bad-copy", 15), ("bad-copy", 17)]);
}

#[test]
fn a_described_parameter_must_exist() {
    let reading = header(
        "/** Fills.\n * @param count How many.\n * @param vaule With what. */\nvoid fill(int count, int value);\n\
         /** @param x Unnamed. */\nvoid a(int);\n/** @param args The rest. */\nvoid b(int n, ...);",
    );
    assert_eq!(warnings(&reading), [("unknown-parameter", 3)]);
    assert_eq!(reading.diagnostics[0].hint.as_deref(), Some("did you mean `value`?"));
}

#[test]
fn a_parameter_links_to_no_global() {
    let reading =
        header("int ring_size;\n/** Sets `ring_size`, or ring_size, or \\a ring_size. */\nvoid set(int ring_size);");
    let summary = crate::read::testing::run_outline(&page(&reading, "set").summary);
    assert_eq!(summary, "Sets Parameter`ring_size`, or Parameter`ring_size`, or Parameter`ring_size`.");
}

#[test]
fn a_licence_documents_nothing_and_leaves_a_notice() {
    let reading = header("/**\n * Copyright 2020 The Ring project\n * Use it freely.\n */\nint open(void);");
    assert_summaries(&reading, &[("open", ""), ("a.h", "")]);
    assert_eq!(outline(&page(&reading, "open").notice), "p(Copyright 2020 The Ring project)");
}

#[test]
fn a_bad_declaration_or_a_runaway_macro_costs_only_itself() {
    let doubling: String = (1..40).map(|n| format!("#define M{n}(x) M{m}(x) M{m}(x)\n", m = n - 1)).collect();
    let reading = header(&format!("int = 3;\nint a(void);\n#define M0(x) int x;\n{doubling}M39(v)\nint b(void);"));
    assert_eq!(warnings(&reading), [("bad-declaration", 1), ("macro-limit", 43)]);
    assert_summaries(&reading, &[("a", ""), ("b", "")]);
}

#[test]
fn macros_nest_64_deep_and_no_more() {
    let nested = |depth: usize| {
        let chain: String = (1..depth).map(|n| format!("#define M{n}(x) M{}(x)\n", n - 1)).collect();
        header(&format!("#define M0(x) int x(void);\n{chain}M{}(made)", depth - 1))
    };
    assert_eq!(signatures(&nested(64), "made"), ["int made(void)"]);
    assert_eq!(warnings(&nested(65)), [("macro-limit", 66)]);
}

#[test]
fn what_macros_leave_in_a_file_is_bounded() {
    let reading = header(&format!("#define M() {}\n{}int last(void);", ";".repeat(100_000), "M()\n".repeat(3)));
    assert_eq!(warnings(&reading), [("macro-limit", 4), ("limit", 1)]);
    assert_summaries(&reading, &[("last", "")]);
}

#[test]
fn copies_that_double_in_any_part_of_a_comment_are_cut_off() {
    for command in ["\\note", "\\see", "\\returns"] {
        let first: String = (0..100).map(|n| format!("{command} Case {n}.\n\n")).collect();
        let copy = |n: usize| format!("/** \\copydoc f{0}\n\\copydoc f{0}\n\\copydoc f{0} */\nint f{n}();\n", n - 1);
        let reading = header(&format!("/** Runs.\n\n{first} */\nint f0();\n{}", (1..12).map(copy).collect::<String>()));
        let size = format!("{:?}", page(&reading, "f11")).len();
        assert!(size < 4 << 20, "{command}: {size}");
    }
}

#[test]
fn aliases_and_includes_are_bounded_for_a_whole_file() {
    let comments = |command: &str| (0..20).map(|n| format!("/** {command} */ int f{n}();\n")).collect::<String>();
    let word = "x".repeat(900_000);
    let settings = SourceConfig {
        format: Some(Format::Headers),
        aliases: [("big".to_owned(), word.clone())].into(),
        listings: Some(false),
        ..SourceConfig::default()
    };
    let files = [("a.h", &*comments("\\big")), ("b.h", &comments("\\verbinclude big.txt")), ("big.txt", &word)];
    let mut found = warnings(&read_with(settings, &files));
    found.retain(|(code, _)| *code != "unknown-command");
    assert_eq!((found[0], found.len()), (("alias-limit", 5), 16 + 2));
    assert_eq!(found[16..], [("bad-include", 19), ("bad-include", 20)]);
}

#[test]
fn each_comment_that_names_an_overload_finds_its_own() {
    let declared: String = (0..300).map(|n| format!("int pump(stage{n} rate);\n")).collect();
    let comments: String = (0..300).rev().map(|n| format!("/** \\fn pump(stage{n})\nFor stage {n}. */\n")).collect();
    let reading = read(Format::Headers, &[("a.h", &declared), ("b.dox", &comments)]);
    assert_eq!((warnings(&reading), signatures(&reading, "pump").len()), (vec![], 300));
    let body = outline(&page(&reading, "pump").body);
    let place = |text: &str| body.find(text).unwrap_or_else(|| panic!("no {text} in {body}"));
    assert!(place("(stage7)") < place("For stage 7.") && place("For stage 7.") < place("(stage8)"));
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 600, ..seeded() })]

    #[test]
    fn any_tokens_give_pages_with_names(text in concat!(
        r"((int|a|B|M\(a\)|struct|enum|namespace|typedef|template|operator|friend|public:|::|[(){}<>\[\];,=*#~]",
        r"|\n#(if a|if 0|else|elif B|endif|define M\(x\)|define B|undef B)|\n|/\*\* d \*/|///< t\n",
        r"|using|export|module|requires|signals:|\n#define M\(x\) /\*\* c \*/ x##a /\*\*< e \*/|M\(|->",
        r"|/\*\* @(\{|\}|name n|cond|class a|fn a|copydoc a|internal) \*/) ){0,30}"
    )) {
        let reading = header(&text);
        prop_assert!(reading.diagnostics.iter().all(|fault| fault.is_warning()), "{:?}", reading.diagnostics);
        for page in &reading.pages {
            prop_assert!(!page.name.is_empty());
            each_block(&page.body, &mut |block| {
                if let crate::model::Block::Signatures(list) = block {
                    assert!(list.iter().all(|signature| !plain(&signature.name).is_empty()));
                }
            });
        }
    }

    #[test]
    fn each_function_keeps_its_comment_whatever_stands_between(between in prop::collection::vec(
        prop::sample::select(vec![
            "", "#include <x.h>", "#define N 1", "#if A\nint x;\n#else\nlong x;\n#endif", "// {", "/* ; */", "BEGIN_DECLS",
            "struct s { int y; };", "char *t = \"}\";", "static int g() { if (1) { return '}'; } }", "/** @{ */",
        ]),
        1..8,
    )) {
        let parts = between.iter().enumerate().map(|(n, text)| format!("{text}\n\n/** Number {n}. */\nint f{n}(int);\n"));
        let reading = header(&parts.collect::<String>());
        for n in 0..between.len() {
            prop_assert_eq!(summary(&reading, &format!("f{n}")).unwrap_or_default(), format!("Number {n}."));
        }
    }
}
