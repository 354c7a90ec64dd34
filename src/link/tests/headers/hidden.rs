//! What an author hid, and what a source file keeps to itself. Each such name or text has `secret` in it.

use super::*;

#[track_caller]
fn assert_no_secret(reading: &Reading) {
    let all = format!("{:?}", reading.pages).to_lowercase();
    let found = all.find("secret").map(|at| &all[all.floor_char_boundary(at.saturating_sub(120))..at + 6]);
    assert_eq!(found, None);
}

#[track_caller]
fn public(files: &[(&str, &str)]) -> Reading {
    let reading = read(Format::Headers, files);
    assert_no_secret(&reading);
    assert_eq!(reading.diagnostics, []);
    reading
}

#[test]
fn a_condition_counts_in_any_comment_and_in_any_place() {
    let reading = public(&[(
        "a.h",
        "// Copyright 2020. @cond\n#include \"secret.h\"\n#define SECRET 1\nSECRET_USE(x);\n/* @endcond */\n\
         /// One.\nvoid one(void) { /* \\cond */ }\n/** @defgroup secret Secret */\nvoid secret1(void);\n\
         #if 0\n// \\endcond\n#endif\n\
         #ifdef X /// @cond\nvoid secret2(void);\n#endif // @endcond INTERNAL\n\
         /// @cond\n/// @cond B\nvoid secret3(void);\n/// @endcond\nvoid secret4(void);\n/// @endcond\n/// Two.\nvoid two(void);\n\
         /** Three \\cond secret\n * secret \\endcond things. */\nvoid three(void);\n\
         /** Four. `\\cond` \\code \\cond \\endcode */\nvoid four(void);\n",
    )]);
    assert_summaries(
        &reading,
        &[("one", "One."), ("two", "Two."), ("three", "Three things."), ("four", r"Four. \cond")],
    );
}

#[test]
fn a_condition_may_hide_part_of_a_declaration() {
    let reading = public(&[(
        "a.h",
        "class A /** @cond */ : public Secret /** @endcond */ { public: int a;\n\
         /// @cond\nprivate:\n/// @endcond\nint secret1; };\n\
         void f(int a /* @cond */, int secret = 0 /* @endcond */);\n\
         /** G. */ /** @cond */ template <class Secret> /** @endcond */ void g();\n\
         int t[] = {1, /* @cond */ SECRET /* @endcond */};\n\
         enum E { ONE, SECRET_A, ///< @internal\nTWO\n/// @cond\n, SECRET_B\n/// @endcond\n};\n",
    )]);
    assert_eq!(["f", "g"].map(|name| signatures(&reading, name)), [["void f(int a)"], ["void g()"]]);
    assert_summaries(&reading, &[("A::a", ""), ("g", "G."), ("ONE", ""), ("TWO", "")]);
}

#[test]
fn labels_and_aliases_decide_which_sections_are_shown() {
    let aliases = [("hide", r"\cond STAFF"), ("show", r"\endcond"), ("aside{1}", r"\cond \1 \endcond")];
    let settings = SourceConfig {
        format: Some(Format::Headers),
        enabled_sections: vec!["BETA".into()],
        aliases: aliases.map(|(name, text)| (name.to_owned(), text.to_owned())).into(),
        ..SourceConfig::default()
    };
    let text = "/// @cond (BETA && !STAFF) remark\n/** \\ifnot BETA secret \\elseif BETA New. \\endif \\aside{(secret)} */\n\
                void beta(void);\n/// @endcond\n/// @hide\nvoid secret(void);\n/// @show\nvoid last(void);\n";
    let reading = read_with(settings, &[("a.h", text)]);
    assert_no_secret(&reading);
    assert_summaries(&reading, &[("beta", "New."), ("last", "")]);
}

#[test]
fn a_condition_that_is_not_closed_or_not_understood_hides_and_warns() {
    let reading =
        header("void a(void);\n/// @cond (A &&\nvoid secret1(void);\n/// @endcond\n// @cond\nvoid secret2(void);\n");
    assert_no_secret(&reading);
    assert_eq!(warnings(&reading), [("bad-command", 2), ("unclosed-command", 5)]);
}

#[test]
fn a_parameter_called_cond_in_a_plain_comment_hides_nothing() {
    let text =
        "/* Sleeps until @cond holds. */\nint wait(int cond);\n// @cond\nint secret;\n// @endcond\nint wake(void);\n";
    assert_summaries(&public(&[("a.h", text)]), &[("wait", ""), ("wake", "")]);
}

#[test]
fn a_private_section_lasts_until_the_next() {
    let reading = public(&[(
        "a.h",
        "struct s { int a; /** @privatesection */ int secret1; struct { int secret2; } secret3; /** @publicsection */ int b; };\n\
         void c(void);\n/** @privatesection */\n#define SECRET 1\n/** Secret. */ void secret4(void);\n\
         namespace secret5 { void f(); }\n/** @publicsection */\nvoid d(void);\n",
    )]);
    assert_summaries(&reading, &[("s::a", ""), ("s::b", ""), ("c", ""), ("d", "")]);
}

#[test]
fn a_hidden_value_is_shown_nowhere() {
    let reading = public(&[(
        "a.h",
        "#if A\n/** Key. @hideinitializer */\n#define KEY \"secret\"\n#else\n#define KEY \"secret2\"\n#endif\n\
         const char name[8] = \"secret\"; ///< Name. @hideinitializer\n/** @hideinitializer */ const int n{SECRET};\n\
         /** @hideinitializer */ enum E { A = SECRET };\nenum F { B = SECRET /**< @hideinitializer */, C = 3 };\n\
         #define FAR SECRET\n/** @def FAR\n * Far. @hideinitializer */\n",
    )]);
    let shown = signatures(&reading, "files/a.h").join("; ");
    assert!(shown.contains("const char name[8];") && shown.contains("#define KEY"), "{shown}");
    assert!(outline(&page(&reading, "F").body).contains('3'));
}

#[test]
fn what_is_private_stays_so_where_it_is_defined() {
    let reading = public(&[
        (
            "a.hpp",
            "namespace n { class A { public: void run(); void tune();\nprivate: struct Secret1; enum class Secret2 : int; \
             template <class T> struct Secret3; static int secret4; void secret5(size_t); void secret5(char *); \
             void secret6(); };\n/** Doc. */ struct A::Secret1 { /** Doc. */ void go(); };\n\
             enum class A::Secret2 : int { X };\ntemplate <> struct A::Secret3<int> { int y; }; }\n\
             /** @internal */ void secret7(void);\n/// @cond\nvoid secret8(void);\n/// @endcond\n",
        ),
        (
            "a.cpp",
            "using namespace n;\n/** Doc. */ void A::secret6() {}\nnamespace n {\n/** Doc. */ int A::secret4 = 1;\n\
             /** Doc. */ void A::secret5(unsigned long) {}\n/** Doc. */ void A::Secret1::go() {}\n\
             /** Runs. */ void A::run() {}\n/** @private Secret. */ void A::tune() {} }\n\
             /** Doc. */ void secret7(void) {}\n/** Doc. */ void secret8(void) {}\n",
        ),
    ]);
    assert_summaries(&reading, &[("n::A::run", "Runs."), ("n::A::tune", "missing")]);
}

#[test]
fn hiding_an_announcement_or_a_definition_hides_no_public_name() {
    let text = "/// @cond\nclass A;\n/// @endcond\nclass A { public: void f(); /** G. */ void g(); };\n\
                /// @cond\ninline void A::f() {}\n/// @endcond\n/** @internal Secret. */ inline void A::g() {}\n";
    assert_summaries(&public(&[("a.h", text)]), &[("A", ""), ("A::f", ""), ("A::g", "G.")]);
}

#[test]
fn a_specialisation_of_an_internal_template_needs_a_comment_to_be_shown() {
    let text = "/** @internal */ template <class T> struct Of {};\ntemplate <> struct Of<Secret> { int a; };\n\
                /** Public. */ template <> struct Of<int> {};\n";
    assert_summaries(&public(&[("a.h", text)]), &[("Of", "missing"), ("Of<int>", "Public.")]);
}

#[test]
fn a_source_file_shows_only_what_a_header_declares_or_a_comment_describes() {
    let reading = public(&[
        ("k.h", "/** A kiln. */ struct kiln;\nextern const char *key;\nint fire(int degrees);\nvoid cool(void);\n"),
        (
            "k.c",
            "/** Secret plans. */\n#include \"secret.h\"\n#define SECRET 1\nSECRET_TABLE(\"secret\");\n\
             struct kiln { int secret1; };\nenum { SECRET_2 };\nint secret3 = 1;\nint secret4(void) { return 0; }\n\
             /** The key. */ const char *key = \"secret\";\n/** Fires. */ int fire(int degrees) { return SECRET; }\n\
             void cool(void) {}\n/** Helps. */ static void help(void) {}\n/** Pin. */\n#define PIN \"secret\"\n\
             /** Most. @showinitializer */\n#define MOST 7\nstruct part { int secret5; /** Known. */ int known; };\n",
        ),
        ("secret.cu", "// Copyright 2020 Secret\nnamespace secret { __global__ void kernel() {} }\n"),
    ]);
    let expected =
        [("kiln", "A kiln."), ("key", "The key."), ("fire", "Fires."), ("help", "Helps."), ("part::known", "Known.")];
    assert_summaries(&reading, &expected);
    assert_eq!(signatures(&reading, "files/k.c"), ["#define PIN", "#define MOST 7"]);
    assert_eq!(page(&reading, "fire").file, "k.h");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_inside_a_condition_is_shown(
        before in r"(int a;|void f\(int b,|struct s \{|enum e \{ A,|\};|\);|/\*\* é\. \*/|#if X\n|#endif\n|\n){0,6}",
        inside in r"(int secret;|secret,|secret|\(|\)|\{|\}|;|/\*\* secret \*/|\n/// secret\n|\n#define secret 1\n|\n#else\n){0,8}",
        marks in prop::sample::select(vec![("/** @cond */", "/** @endcond */"), ("\n// \\cond A\n", "\n/// @endcond\n")]),
    ) {
        assert_no_secret(&header(&format!("{before}{} {inside} {}\n;", marks.0, marks.1)));
    }
}
