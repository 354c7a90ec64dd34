//! Which files are read.

use super::{build, header, names, names_of, project};
use crate::harness::Project;

/// Each file declares the function that its stem names.
fn with_files(doxyfile: &str, files: &[&str]) -> Project {
    let project = project(doxyfile);
    for file in files {
        project.write(file, header(file.rsplit('/').next().unwrap().split('.').next().unwrap()));
    }
    project
}

#[test]
fn folders_are_read_as_deep_as_recursive_says() {
    let files = ["inc/a.h", "inc/sub/b.h", "other/c.h", "d.h"];
    assert_eq!(names(&with_files("INPUT = inc d.h\n", &files)), "a d");
    assert_eq!(names(&with_files("INPUT = inc inc/sub/b.h\nRECURSIVE = YES\n", &files)), "a b");
    assert_eq!(names(&with_files("INPUT =\n", &files)), "d");
}

#[test]
fn patterns_choose_in_folders_and_spare_a_file_that_is_named() {
    let keys = "INPUT = inc x/e.hpp\nFILE_PATTERNS = *.h *.api\nEXTENSION_MAPPING = def=C\nFILE_PATTERNS += *.def\n";
    let files = ["inc/a.h", "inc/b.hpp", "inc/c.api", "inc/d.def", "x/e.hpp"];
    assert_eq!(names(&with_files(keys, &files)), "a c d e");
}

#[test]
fn excludes_are_paths_and_their_patterns_cross_folders() {
    let files = ["inc/a.h", "inc/old/b.h", "inc/x/detail/c.h", "inc/x/d_test.h", "inc/gen/y/e.h", "inc/x/old/f.h"];
    for strip in ["", "inc"] {
        let keys = format!(
            "INPUT = inc inc/old/b.h\nRECURSIVE = YES\nEXCLUDE = inc/old\nSTRIP_FROM_PATH = {strip}\n\
             EXCLUDE_PATTERNS = */detail/* *_test.h */inc/gen/*.h\n"
        );
        assert_eq!(names(&with_files(&keys, &files)), "a f", "{strip}");
    }
}

#[test]
fn files_are_named_from_the_project_unless_a_folder_is_stripped() {
    let project = with_files("PROJECT_NAME = r\nINPUT = include/r\n", &["include/r/a.h"]);
    build(&project);
    project.page("r/a.html").shows("include/r/a.h");
    project.write("Doxyfile", "PROJECT_NAME = r\nINPUT = include/r\nSTRIP_FROM_PATH = include\n");
    build(&project);
    assert!(!project.read("public/r/a.html").contains("include/r/a.h"));
}

#[test]
fn paths_start_from_the_folder_where_they_exist() {
    for input in ["../inc", "inc"] {
        let project = with_files("", &["inc/a.h"]).file("docs/Doxyfile", format!("INPUT = {input}\n"));
        assert_eq!(names_of(&project, &["docs/Doxyfile"]), "a");
    }
    assert_eq!(names(&with_files("INPUT = ../inc\n", &["inc/a.h"])), "a");
}

#[test]
fn a_missing_input_is_a_warning_unless_it_is_the_only_one() {
    let project = with_files("INPUT = a.h \\\n  gone\n", &["a.h"]);
    build(&project).says("the INPUT `gone` doesn't exist").says("Doxyfile:2");
    project.write("Doxyfile", "INPUT = gone\n");
    project.run(&["build", "Doxyfile"]).exits(1).says("nothing that INPUT names exists");
}

#[test]
fn code_in_another_language_is_counted() {
    build(&with_files("INPUT = src\n", &["src/a.h", "src/b.py"])).says("doesn't read: src/b.py");
}

#[cfg(unix)]
#[test]
fn symlinks_can_be_left_out() {
    let project = with_files("INPUT = inc\n", &["inc/a.h", "other/b.h"]);
    std::os::unix::fs::symlink("../other/b.h", project.path("inc/b.h")).unwrap();
    assert_eq!(names(&project), "a b");
    project.write("Doxyfile", "INPUT = inc\nEXCLUDE_SYMLINKS = YES\n");
    assert_eq!(names(&project), "a");
}

#[test]
fn a_root_is_read_even_where_git_ignores_it() {
    let project = Project::with_keys("roots = ['gen', 'inc', 'gone']")
        .file(".gitignore", "gen/\n*.local.h\n")
        .file("ref/gen/a.h", header("a"))
        .file("ref/inc/b.h", header("b"))
        .file("ref/inc/c.local.h", header("c"))
        .file("ref/src/d.h", header("d"));
    assert_eq!(names_of(&project, &[]), "a b");
    project.build().says("the root `gone` doesn't exist");
    Project::with_keys("roots = ['../a']").run(&["check"]).exits(2).says("the root `../a` is not inside `path`");
}

#[test]
fn headers_need_no_usual_extension() {
    let guarded = |name| format!("#pragma once\n{}", header(name));
    let project = Project::with_keys("extensions = ['api']")
        .file("ref/ring", guarded("a"))
        .file("ref/table.inc", guarded("b"))
        .file("ref/ring.cppm", header("c"))
        .file("ref/ring.api", header("d"))
        .file("ref/ring.c++", header("e"))
        .file("ref/rules.inc", "all:\n\tcc a.c\n")
        .file("ref/Makefile", "# include the rules\ninclude rules.inc\n")
        .file("ref/LICENSE", "Anyone may.\n");
    assert_eq!(names_of(&project, &[]), "a b c d e");
    assert_eq!(project.build().stderr, "");
    assert_eq!(names_of(&project, &["ref/ring"]), "a");
}
