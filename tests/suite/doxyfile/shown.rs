//! The keys that decide which names are shown.

use super::{build, names, project};

const ALL: &str = "PROJECT_NAME = r\nEXTRACT_ALL = YES\n";

fn shown(keys: &str, header: &str, source: &str) -> String {
    names(&project(keys).file("a.h", header).file("a.cpp", source))
}

#[test]
fn an_excluded_symbol_goes_with_its_members_and_every_link() {
    let header = "namespace ring {\nnamespace hush { /** x */ struct Inner { int depth; }; /** x */ void lock(); }\n\
                  /** x */ struct SlotImpl { void grip(); };\n\
                  /** x */ enum Mode { FAST, RING_HUSH_MODE };\n\
                  /** Spins. */ inline void spin() { hush::lock(); }\n}\n#define RING_HUSH_API\n";
    let source = "using namespace ring;\n/** Holds on. */\nvoid SlotImpl::grip() {}\n";
    let keys = format!("{ALL}EXCLUDE_SYMBOLS = hush *Impl RING_HUSH_*\n");
    let project = project(&keys).file("a.h", header).file("a.cpp", source);
    assert_eq!(names(&project), "ring ring::FAST ring::Mode ring::spin");
    let model = project.read("model.json").to_lowercase();
    assert!(!["hush", "grip", "::lock"].iter().any(|word| model.contains(word)), "{model}");
}

#[test]
fn private_members_are_shown_on_request() {
    let header = "/** x */ class A { int count; /** x */ virtual void hook(); virtual void bare();\n\
                  public: void run(); private: /** \\internal x */ void secret(); };\n";
    assert_eq!(shown(ALL, header, ""), "A A::run");
    assert_eq!(shown(&format!("{ALL}EXTRACT_PRIV_VIRTUAL = YES\n"), header, ""), "A A::hook A::run");
    let project = project(&format!("{ALL}EXTRACT_PRIVATE = YES\n")).file("a.h", header);
    assert_eq!(names(&project), "A A::bare A::count A::hook A::run");
    build(&project);
    project.page("r/A.html").shows("Private members");
}

#[test]
fn static_anonymous_and_local_names_follow_their_keys() {
    let header = "/** x */ static inline int twice(int); struct A { static int make(); };\nvoid open();\n";
    let source =
        "static int counter; namespace { /** x */ void tidy(); }\nstruct Local { int n; };\nvoid helper() {}\n";
    assert_eq!(shown(ALL, header, source), "A A::make Local Local::n helper open");
    let keys = format!("{ALL}EXTRACT_STATIC = YES\nEXTRACT_ANON_NSPACES = YES\nEXTRACT_LOCAL_CLASSES = NO\n");
    assert_eq!(shown(&keys, header, source), "A A::make counter helper open tidy twice");
}

#[test]
fn without_extract_all_a_name_needs_a_comment_or_a_home_that_has_one() {
    let header = "/** x */ void told(); void stray();\n\
                  /** x */ struct A { int plain; };\nstruct B { int n; };\nstruct C { /** x */ int told; };\n\
                  namespace outer { namespace inner { void stray(); } }\n/** x */ namespace told_of { void plain(); }\n\
                  /** \\defgroup g G\n@{ */\nvoid grouped();\n/** @} */\n";
    let listed = "A A::plain C C::told grouped told told_of told_of::plain";
    assert_eq!(shown("INPUT = .\n", header, "void helper() {}\n"), listed);
    assert_eq!(shown("INPUT = .\n", "/** \\file */\nvoid plain();\n", ""), "plain");
    let keys = "HIDE_UNDOC_MEMBERS = YES\nHIDE_UNDOC_CLASSES = YES\n";
    assert_eq!(shown(keys, header, ""), "A told told_of");
    assert!(shown(&format!("{ALL}{keys}"), header, "").contains("outer::inner::stray"));
}

#[test]
fn an_override_counts_as_documented_by_its_base() {
    let header = "/** x */ struct A { /** x */ virtual void run(); };\n/** x */ struct B : A {};\n\
                  /** x */ struct C : B { void run() override; void other(); };\n";
    assert_eq!(shown("HIDE_UNDOC_MEMBERS = YES\n", header, ""), "A A::run B C C::run");
}

#[test]
fn the_source_browser_publishes_listings() {
    let project = project(ALL).file("a.h", "void spin();\n");
    build(&project);
    assert!(!project.path("public/r/source").exists());
    project.write("Doxyfile", format!("{ALL}SOURCE_BROWSER = YES\n"));
    build(&project);
    project.page("r/source/a.h.html").shows("spin");
}
