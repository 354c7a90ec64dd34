//! What a stranger's Doxyfile can't publish.

use super::{header, names_of};
use crate::harness::Project;

/// A repository in `repo`, beside a folder that is not its own.
fn beside_secrets(doxyfile: &str, comment: &str) -> Project {
    Project::empty()
        .file("repo/.git/config", "hush\n")
        .file("repo/Doxyfile", format!("PROJECT_NAME = r\nINPUT = a.h\n{doxyfile}\n"))
        .file("repo/a.h", format!("/** Spins.\n{comment}\n*/\nvoid spin(void);\n"))
        .file("repo/src/plan.txt", "hush\n")
        .file("other/notes.txt", "hush\n")
        .file("other/photo.png", "hush\n")
        .file("other/b.h", header("b"))
}

#[test]
fn nothing_hidden_or_outside_the_project_is_quoted_or_copied() {
    for (keys, comment, warning) in [
        ("EXAMPLE_PATH = ../other", "\\include notes.txt", "`../other` in EXAMPLE_PATH is hidden or outside"),
        ("INCLUDE_PATH = ../other", "\\include notes.txt", "`../other` in INCLUDE_PATH is hidden or outside"),
        ("EXAMPLE_PATH = .git", "\\verbinclude config", "`.git` in EXAMPLE_PATH is hidden or outside"),
        ("EXAMPLE_PATH = .", "\\verbinclude ../other/notes.txt", "leads outside"),
        ("IMAGE_PATH = ../other", "\\image html photo.png", "in IMAGE_PATH is hidden or outside"),
        ("PROJECT_LOGO = ../other/photo.png", "", "in PROJECT_LOGO is hidden or outside"),
        ("PROJECT_LOGO = src/plan.txt", "", "is no picture"),
        ("INPUT += .git/config\nSOURCE_BROWSER = YES", "", "is hidden, and is not read"),
        ("INPUT += ../other/notes.txt\nSOURCE_BROWSER = YES", "", "is outside"),
        ("", "\\include src/plan.txt", "is in none of the source's roots"),
    ] {
        let project = beside_secrets(keys, comment);
        project.run(&["build", "repo/Doxyfile"]).exits(0).says(warning);
        for file in walkdir::WalkDir::new(project.path("public")).into_iter().flatten() {
            let bytes = std::fs::read(file.path()).unwrap_or_default();
            assert!(!String::from_utf8_lossy(&bytes).contains("hush\n"), "{keys}: {}", file.path().display());
        }
    }
}

#[test]
fn an_include_from_outside_must_be_a_doxyfile() {
    let run = beside_secrets("@INCLUDE = ../other/notes.txt", "").run(&["check", "repo/Doxyfile"]);
    assert!(!run.exits(2).says("is no Doxyfile").stderr.contains("hush"));
}

#[test]
fn headers_outside_the_project_are_read_with_a_warning() {
    let project = beside_secrets("INPUT += ../other", "");
    assert_eq!(names_of(&project, &["repo/Doxyfile"]), "b spin");
    project.run(&["export", "json", "repo/Doxyfile", "--out", "-"]).exits(0).says("the INPUT `../other` is outside");
}

#[test]
fn a_place_that_the_user_gives_is_trusted_but_no_way_out_of_it() {
    let project = beside_secrets("EXAMPLE_PATH = @MORE@", "\\include notes.txt");
    assert_eq!(project.run(&["build", "repo/Doxyfile", "--set", "MORE=../other"]).exits(0).stderr, "");
    project.page("r/spin.html").shows("hush");
    let project = beside_secrets("EXAMPLE_PATH = @MORE@/../../other", "");
    project.run(&["check", "repo/Doxyfile", "--set", "MORE=src"]).exits(0).says("is hidden or outside");
}

#[cfg(unix)]
#[test]
fn a_symlink_is_judged_by_where_it_leads() {
    let project = beside_secrets("EXAMPLE_PATH = samples", "\\include notes.txt");
    std::os::unix::fs::symlink("../other", project.path("repo/samples")).unwrap();
    project.run(&["check", "repo/Doxyfile"]).exits(0).says("`samples` in EXAMPLE_PATH is hidden or outside");
}
