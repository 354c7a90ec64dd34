//! The variables of templates and of the environment.

use super::{header, names_of, project};
use crate::harness::Run;

#[test]
fn source_folders_are_filled_in_by_what_exists() {
    for input in [
        "@CMAKE_SOURCE_DIR@/inc",
        "@CMAKE_CURRENT_SOURCE_DIR@/../inc",
        "@CMAKE_CURRENT_SOURCE_DIR@/inc",
        "\"@Ring_SOURCE_DIR@/inc\"",
        "${PROJECT_SOURCE_DIR}/inc",
        "@top_srcdir@/inc",
        "@srcdir@/../inc",
    ] {
        let keys = format!("INPUT = {input}\nOUTPUT_DIRECTORY = @OUT@\nEXCLUDE = @CMAKE_BINARY_DIR@\n");
        let project = project("").file("docs/Doxyfile.in", keys).file("inc/a.h", header("a"));
        assert_eq!(names_of(&project, &["docs/Doxyfile.in"]), "a", "{input}");
    }
}

#[test]
fn other_variables_are_asked_for_where_they_matter() {
    let keys = "PROJECT_NAME = \"Ring @VERSION@\"\nPROJECT_NUMBER = @VERSION@\nINPUT = @FILES@\n\
                EXTRACT_PRIVATE = @ALL@\nALIASES = \"both=@b@c x\"\n";
    let project = project(keys).file("a.h", header("a")).file("b c.h", header("b"));
    let run = project.run(&["check", "Doxyfile"]).exits(2).says("`FILES` in INPUT, `ALL` in EXTRACT_PRIVATE");
    assert!(!run.says("--set FILES=").says("Doxyfile:3").stderr.contains("VERSION"));
    let given = ["Doxyfile", "--set", "FILES=a.h;\"b c.h\"", "--set", "ALL=OFF"];
    assert_eq!(names_of(&project, &given), "a b");
    assert_eq!(project.run(&[&["build"], &given[..]].concat()).exits(0).stderr, "");
    assert!(!project.read("public/ring/a.html").contains("VERSION"));
}

#[test]
fn the_environment_gives_paths_quietly_and_text_with_a_warning() {
    let keys = "PROJECT_NAME = r\nINPUT = $(RING_DIR)/a.h $(RING_MORE)\nPROJECT_NUMBER = $(RING_NUMBER)\n\
                PROJECT_BRIEF = $(RING_WORDS) $(RING_TOKEN)\n";
    let project = project(keys).file("inc/a.h", header("a"));
    project.run(&["check", "Doxyfile"]).exits(2).says("`RING_DIR` in INPUT");
    let environment = [("RING_DIR", "inc"), ("RING_NUMBER", "1.2"), ("RING_WORDS", "Round."), ("RING_TOKEN", "hush")];
    let run = Run::of(project.command(&["build", "Doxyfile"]).envs(environment)).exits(0).prints("2 warnings");
    let run = run.says("publishes the environment variable `RING_WORDS`").says("`RING_TOKEN`, which is left out");
    let home = project.read("public/index.html");
    assert!(
        home.contains("r 1.2") && home.contains("Round.") && !home.contains("hush") && !run.stderr.contains("hush")
    );
}
