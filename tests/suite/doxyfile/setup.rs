//! A Doxyfile and site.toml.

use super::{header, names_of, project};
use crate::harness::Project;

const KEYS: &str = r#"PROJECT_NAME = Ring
PROJECT_LOGO = @top_srcdir@/art/ring.svg
INPUT = @top_srcdir@/inc @MORE@
RECURSIVE = YES
EXCLUDE_PATTERNS = */old/*
EXAMPLE_PATH = @top_srcdir@/samples
ALIASES = "rfc{1}=RFC \1, \"sic\"" locks="@warning Locks."
PREDEFINED = FAST
MACRO_EXPANSION = YES
EXPAND_ONLY_PREDEF = YES
CASE_SENSE_NAMES = NO
TAGFILES = @top_srcdir@/std.tag=https://example.org/std/
"#;

fn with_template(name: &str) -> Project {
    let text = "#ifdef FAST\n/** Spins, as \\rfc{1} says. \\locks\n\\include demo.c */\nvoid spin(void);\n#endif\n";
    Project::empty()
        .file("LICENSE", "Anyone may.\n")
        .file(name, KEYS)
        .file("inc/a.h", text)
        .file("inc/old/b.h", header("b"))
        .file("samples/demo.c", "int demonstration;\n")
        .file("art/ring.svg", "<svg/>")
        .file("std.tag", "<tagfile></tagfile>")
}

#[test]
fn init_writes_a_site_toml_that_builds_the_same_site() {
    for name in ["Doxyfile.in", "docs/doxygen/Doxyfile", "doc/doxygen.cfg.in"] {
        let project = with_template(name);
        project.run(&["init"]).exits(2).says("--set MORE=").says("--no-doxyfile");
        project.run(&["build", name, "--set", "MORE=", "--out", "direct"]).exits(0);
        project.run(&["init", "--set", "MORE="]).exits(0).prints("Wrote site.toml from");
        let written = project.read("site.toml");
        assert!(written.contains("[[external]]") && !written.contains("refsite-test"), "{written}");
        std::fs::remove_file(project.path(name)).unwrap();
        assert_eq!(project.build().stderr, "");
        project.page("ring/spin.html").shows("RFC 1").shows("demonstration");
        for file in walkdir::WalkDir::new(project.path("direct")).into_iter().flatten() {
            let again = project.path("public").join(file.path().strip_prefix(project.path("direct")).unwrap());
            assert!(std::fs::read(file.path()).ok() == std::fs::read(&again).ok(), "{}", again.display());
        }
    }
}

#[test]
fn init_can_do_without_the_doxyfile() {
    let project = with_template("Doxyfile.in");
    project.run(&["init", "--no-doxyfile"]).exits(0);
    assert!(!project.read("site.toml").contains("roots"));
}

#[test]
fn init_passes_over_the_doxyfile_of_a_bundled_library() {
    let project = with_template("src/zip/Doxyfile");
    project.run(&["init"]).exits(0).prints("Wrote site.toml\n");
}

#[test]
fn add_writes_the_keys_of_a_doxyfile() {
    let project = with_template("docs/Doxyfile").file("site.toml", "title = 'Ours'\n");
    let add = ["add", "docs/Doxyfile", "--set", "MORE=", "--name", "api"];
    project.run(&add).exits(0).prints("Added api");
    project.run(&add).exits(0).prints("already");
    assert_eq!(names_of(&project, &[]), "spin");
}

#[test]
fn a_source_may_have_a_doxyfile_as_its_path_and_keys_on_top() {
    let site = "[[source]]\nname = 'api'\npath = 'Doxyfile'\nvariables = { DIR = 'inc' }\nexclude = ['b.h']\n";
    let project = project("INPUT = @DIR@\nEXCLUDE_PATTERNS = c.h\n").file("site.toml", site);
    for name in ["a", "b", "c"] {
        project.write(&format!("inc/{name}.h"), header(name));
    }
    assert_eq!(names_of(&project, &[]), "a");
    project.run(&["show", "c"]).exits(1);
    project.write("Doxyfile", "INPUT = @DIR@\n");
    project.run(&["show", "c"]).exits(0).prints("Does it.");
}

#[test]
fn a_doxyfile_and_what_it_includes_are_watched() {
    let project = project("PROJECT_NAME = r\n@INCLUDE = conf/inputs\n")
        .file("conf/inputs", "INPUT = a.h\n")
        .file("a.h", header("a"))
        .file("b.h", header("b"));
    let server = project.serve_with(&["Doxyfile", "--watch"]);
    assert_eq!(server.get("/r/b.html").status, 404);
    project.write("conf/inputs", "INPUT = a.h b.h\n");
    server.comes_to_show("/r/b.html", "Does it.");
}
