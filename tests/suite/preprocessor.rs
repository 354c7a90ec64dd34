//! Which branches are read, and which macros reach which code.

use crate::harness::Project;

/// The qualified names of what `files` declare, but for macros.
fn names(keys: &str, files: &[(&str, &str)]) -> Vec<String> {
    let project = files.iter().fold(Project::with_keys(keys), |it, (name, text)| it.file(&format!("ref/{name}"), text));
    let symbols = project.symbols();
    let code = symbols.iter().filter(|it| !matches!(it["kind"].as_str(), Some("page" | "macro" | "namespace")));
    let spelled =
        |it: &serde_json::Value| format!("{}::{}", it["scope"].as_str().unwrap(), it["name"].as_str().unwrap());
    let mut names: Vec<_> = code.map(|it| spelled(it).trim_start_matches(':').to_owned()).collect();
    names.sort();
    names
}

#[test]
fn an_assertion_declares_nothing_however_a_header_defines_it() {
    let code = "#if __cplusplus < 201103L\n#define static_assert(c, m) typedef int failed[(c) ? 1 : -1]\n#endif\n\
        #define _Static_assert(c, m) extern int checked[(c) ? 1 : -1]\n\
        struct Eel { static_assert(1, \"\"); int length; };\n_Static_assert(1, \"\");\nvoid swim();\n";
    for keys in ["", "conditions = 'settle'"] {
        assert_eq!(names(keys, &[("a.h", code)]), ["Eel", "Eel::length", "swim"], "{keys}");
    }
}

#[test]
fn a_macro_from_a_branch_that_is_not_taken_leaves_other_code_alone() {
    let config = "#ifdef LAKE_SUFFIX\n#define lake lake_two\n#define LAKE lake_two\n#endif\n\
        #if __cplusplus < 201103L\n#define static_assert(c, m) typedef int failed[1]\n#endif\n\
        #if 0\n#define MAKE(name) int name(void);\n#endif\n\
        #ifdef __GNUC__\n#define DECLARE(name) int name(void);\n#endif\n";
    let code = "namespace lake { struct Eel { static_assert(1, \"\"); }; }\nnamespace LAKE { void dive(); }\n\
        MAKE(ghost)\nDECLARE(swim)\n#ifdef DEEP\nnamespace lake { struct Ray { static_assert(1, \"\"); }; }\n#endif\n";
    let expected = ["LAKE::dive", "lake::Eel", "lake::Ray", "swim"];
    assert_eq!(names("", &[("a.h", &format!("{config}{code}"))]), expected);
    assert_eq!(names("", &[("a.h", &format!("#include \"c.h\"\n{code}")), ("c.h", config)]), expected);
}

#[test]
fn an_implementation_is_left_out_unless_it_is_asked_for() {
    let header = "void tin_open();\n#ifdef __INTELLISENSE__\n#define TIN_IMPLEMENTATION\n#endif\n\
        #if defined(TIN_IMPLEMENTATION) && !defined(TIN_DONE)\nstruct Guts {};\n#else\nvoid tin_stub();\n#endif\n\
        #ifdef TIN_HAS_FAST_IMPLEMENTATION\nvoid tin_fast();\n#endif\n";
    let files = [("tin.h", header), ("tin.c", "#define TIN_IMPLEMENTATION\n#include \"tin.h\"\n")];
    assert_eq!(names("", &files), ["tin_fast", "tin_open", "tin_stub"]);
    assert!(names("defines = ['TIN_IMPLEMENTATION']", &files).contains(&"Guts".to_owned()));
}

#[test]
fn a_macro_can_be_declared_undefined() {
    let header = "#define OLD\n#ifdef OLD\nvoid old();\n#else\nvoid new_one();\n#endif\n\
        #if defined(OLD) && X\nvoid both();\n#endif\n#if defined(OLD) || X\nvoid either();\n#endif\n";
    assert_eq!(names("undefines = ['OLD']", &[("a.h", header)]), ["either", "new_one"]);
}

#[test]
fn settled_conditions_know_only_what_doxygen_would() {
    let header = "#include \"config.h\"\n#ifdef __cplusplus\nvoid cpp();\n#endif\n#if LEVEL > 1\nvoid given();\n#endif\n\
        #ifdef NEAR\nvoid near_by();\n#else\nvoid no_near();\n#endif\n#ifdef FAR\nvoid far_off();\n#endif\n";
    let files = [("a.h", "#define FAR\n"), ("b.h", header), ("config.h", "#define NEAR\n")];
    let keys = "conditions = 'settle'\ndefines = ['LEVEL=2']\n";
    assert_eq!(names(keys, &files), ["given", "near_by"]);
    assert_eq!(names(&format!("{keys}follow_includes = false"), &files), ["given", "no_near"]);
}

#[test]
fn expand_only_limits_the_macros_that_make_declarations() {
    let header = "#define API(type) extern type\n#define GET(name) int name(void);\n#define SET(name) void name(int)\n\
        GET(level)\nSET(adjust);\nAPI(int) count(void);\n";
    assert_eq!(names("expand_only = ['SET']", &[("a.h", header)]), ["adjust", "count"]);
    assert_eq!(names("expand_only = []", &[("a.h", header)]), ["count"]);
}

#[test]
fn a_folding_marker_is_no_condition() {
    let header = "#ifndef _TIN_FUNCTIONS\nvoid tin_open();\n#endif\n#ifndef _WIN32_WCE\nvoid tin_sync(WIN32_TIME t);\n#endif\n\
        #ifndef _TIN_NO_THREADS\nvoid tin_lock();\n#endif\n";
    let project = Project::new().file("ref/tin.h", header);
    project.build();
    assert!(!project.read("public/ref/tin_open.html").contains("_TIN_FUNCTIONS"));
    project.page("ref/tin_sync.html").shows("!_WIN32_WCE");
    project.page("ref/tin_lock.html").shows("!_TIN_NO_THREADS");
}

#[test]
fn a_declaration_after_objective_c_is_read() {
    let code = "/** A view. */\n@interface V : NSObject\n@end\n/** Comes after. */\nvoid after(void);\n\
        @protocol P\n@property int size;\n@end\nvoid last(void);\n";
    assert_eq!(names("", &[("a.h", code)]), ["after", "last"]);
    let shown = Project::new().file("ref/a.h", code).run(&["show", "after"]).prints("Comes after.");
    assert!(!shown.stdout.contains("A view"));
}

#[test]
fn a_signature_is_labelled_with_the_branch_that_its_parameters_come_from() {
    let code = "void dive(int a\n#ifdef B\n, int b\n#else\n, long c\n#endif\n);\n\
        #ifdef DEEP\nvoid swim(int a\n#ifndef C\n, int c\n#endif\n);\n#endif\n\
        void rest(int a\n#ifdef B\n, int b\n#endif\n#ifdef B\n, int c\n#endif\n);\nvoid wake(int a);\n";
    let project = Project::new().file("ref/a.h", code);
    project.run(&["show", "dive"]).prints("With !B:").prints("long c");
    project.run(&["show", "swim"]).prints("With DEEP && !C:");
    project.run(&["show", "rest"]).prints("With !B:");
    assert!(!project.run(&["show", "wake"]).exits(0).stdout.contains("With"));
}

#[test]
fn an_inline_namespace_stays_inline_and_is_not_anonymous() {
    let code = "namespace n { inline namespace abi { void f1(); } }\nnamespace n { namespace abi { void f2(); } }\n\
        namespace n::abi::deep { void f3(); }\nnamespace m { namespace abi { void f4(); } }\n\
        extern \"C\" { void f5(); }\nnamespace { void f6(); }\n";
    let expected = ["f5", "m::abi::f4", "n::deep::f3", "n::f1", "n::f2"];
    assert_eq!(names("hide = ['anonymous-namespaces']", &[("a.h", code)]), expected);
}

#[test]
fn an_inline_namespace_is_inline_in_every_file() {
    let files = [
        ("a.h", "namespace n { namespace abi { namespace cpu { void f1(); } void f2(); } }\n"),
        ("b.h", "namespace n::abi { inline namespace cpu {} }\nnamespace m::abi { void f3(); }\n"),
        ("config.h", "namespace n { inline namespace abi {} }\n"),
    ];
    assert_eq!(names("", &files), ["m::abi::f3", "n::f1", "n::f2"]);
}
