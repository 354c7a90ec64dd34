//! What a build does to its output folder.

use std::fs;

use super::{assert_same_site, contents, files_in, guides};
use crate::harness::Project;

#[test]
fn a_rebuild_removes_its_own_stale_pages_and_no_other_file() {
    let project = guides().file("public/CNAME", "docs.example").file("public/ref/mine.html", "mine");
    project.build();
    fs::remove_file(project.path("ref/one.md")).unwrap();
    project.build();
    assert!(!project.path("public/ref/one.html").exists());
    assert_eq!([project.read("public/CNAME"), project.read("public/ref/mine.html")], ["docs.example", "mine"]);
}

#[test]
fn a_page_of_somebody_else_is_named_and_kept() {
    let project = guides().file("public/index.html", "mine");
    project.run(&["build"]).exits(1).says("index.html is in the way");
    assert_eq!(project.read("public/index.html"), "mine");
    project.page("ref/two.html").shows("walrus");
}

#[test]
fn an_unchanged_rebuild_rewrites_no_file_of_the_site_or_the_cache() {
    let project = guides();
    project.build();
    let long_ago = std::time::UNIX_EPOCH + std::time::Duration::from_secs(1_000_000_000);
    let written = || [files_in(&project.path("public")), files_in(&project.path(".refsite"))].concat();
    let before = written();
    assert!(["public", ".refsite"].iter().all(|folder| !files_in(&project.path(folder)).is_empty()));
    for file in &before {
        fs::File::options().write(true).open(file).unwrap().set_modified(long_ago).unwrap();
    }
    project.build();
    assert_eq!(written(), before);
    // The receipt has the files' times, which are new.
    let kept = before.iter().filter(|file| !file.file_name().unwrap().to_string_lossy().starts_with("receipt-"));
    let rewritten: Vec<_> = kept.filter(|file| file.metadata().unwrap().modified().unwrap() != long_ago).collect();
    assert!(rewritten.is_empty(), "{rewritten:?}");
}

#[test]
fn the_site_is_the_same_in_any_folder_and_on_any_number_of_threads() {
    let (one, other) = (Project::empty(), Project::empty());
    crate::harness::Run::of(one.command(&["build"]).env("RAYON_NUM_THREADS", "1")).exits(0);
    crate::harness::Run::of(other.command(&["build"]).env("RAYON_NUM_THREADS", "5")).exits(0);
    assert_same_site(&one.path("public"), &other.path("public"));
}

#[test]
fn a_folder_that_holds_the_inputs_is_refused() {
    let project = guides().file("ref/more/three.md", "# Three\n");
    let before = contents(&project.path(""));
    for out in [".", "ref", "ref/more", "static", "ref/../ref"] {
        project.run(&["build", "--out", out]).exits(2).says("which the site is built from");
    }
    assert_eq!(contents(&project.path("")), before);
}

#[test]
fn a_site_built_inside_its_source_is_not_read_back() {
    let project = guides().file("ref/site/notes.txt", "mine");
    for _ in 0..2 {
        project.run(&["build", "--out", "ref/site"]).exits(0).prints("2 pages");
    }
}

#[test]
fn a_source_that_goes_missing_keeps_its_pages_while_the_others_are_updated() {
    let project = Project::with_keys("[[source]]\nname = 'more'\npath = 'more'");
    let project = project.file("ref/one.md", "# One\n").file("more/two.md", "# Two\n\nKept.\n");
    project.build();
    fs::remove_dir_all(project.path("more")).unwrap();
    project.write("ref/one.md", "# One\n\nEdited.\n");
    project.run(&["build"]).exits(1).says("can't read more");
    project.page("ref/one.html").shows("Edited.");
    project.page("more/two.html").shows("Kept.");
}

#[test]
fn a_build_that_reads_nothing_leaves_the_site_alone() {
    let project = guides();
    project.build();
    let before = contents(&project.path("public"));
    project.run(&["build", "misspelt"]).exits(1).says("misspelt");
    assert!(contents(&project.path("public")) == before);
}
