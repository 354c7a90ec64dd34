//! Builds that are killed, raced, or denied their disk or their pipes.

use std::fs;
use std::process::Stdio;
use std::time::Instant;

use super::{assert_same_site, contents, guides};
use crate::harness::Project;

fn write_pages(project: &Project, edition: usize) {
    for number in edition..edition + 40 {
        let text = format!("Edition {edition} of a page that is long enough to take several writes.\n\n").repeat(20);
        project.write(&format!("ref/part{}/page{number}.md", number % 3), format!("# Page {number}\n\n{text}"));
    }
}

#[track_caller]
fn assert_pages_are_whole(project: &Project) {
    for (path, bytes) in contents(&project.path("public")) {
        if path.extension().is_some_and(|extension| extension == "html") && !path.starts_with(".refsite-staging") {
            assert!(bytes.trim_ascii_end().ends_with(b"</html>"), "{} is cut short", path.display());
        }
    }
}

#[track_caller]
fn assert_next_build_is_right(project: &Project) {
    project.build();
    fs::remove_dir_all(project.path(".refsite")).unwrap();
    project.run(&["build", "--out", "clean"]).exits(0);
    assert_same_site(&project.path("public"), &project.path("clean"));
}

#[test]
fn a_build_may_be_killed_at_any_moment() {
    const KILLS: u32 = 12;
    let project = Project::new();
    write_pages(&project, 0);
    let start = Instant::now();
    project.run(&["build", "--out", "trial"]).exits(0);
    let whole = start.elapsed();
    for kill in 1..=KILLS {
        fs::remove_dir_all(project.path("ref")).unwrap();
        write_pages(&project, kill as usize);
        let mut build = project.command(&["build"]).stdout(Stdio::null()).spawn().unwrap();
        // The moments are shuffled, so that some builds meet a folder that is filled already.
        std::thread::sleep(whole * (kill * 5 % KILLS + 2) / KILLS);
        build.kill().unwrap();
        build.wait().unwrap();
        assert_pages_are_whole(&project);
    }
    assert_next_build_is_right(&project);
}

#[test]
fn builds_and_searches_may_run_at_once() {
    let project = Project::new();
    write_pages(&project, 0);
    std::thread::scope(|scope| {
        for arguments in [&["build"][..], &["build"], &["search", "edition"], &["build"]] {
            scope.spawn(|| assert_eq!(project.run(arguments).exits(0).stderr, ""));
        }
    });
    project.run(&["build", "--out", "clean"]).exits(0);
    assert_same_site(&project.path("public"), &project.path("clean"));
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_is_reported_and_leaves_whole_pages() {
    let project = Project::new();
    write_pages(&project, 0);
    project.build();
    write_pages(&project, 1);
    // A limit on the size of files fails a write as a full disk does, and needs no privileges.
    let mut limited = project.limited("trap '' XFSZ; ulimit -f 4", &["build"]);
    crate::harness::Run::of(&mut limited).exits(1).says("can't write public/");
    assert_pages_are_whole(&project);
    assert_next_build_is_right(&project);
}

#[test]
fn an_output_folder_that_cannot_be_made_is_named() {
    guides().file("taken", "").run(&["build", "--out", "taken/site"]).exits(1).says("can't create taken/site");
}

#[test]
fn closed_pipes_cause_no_panic() {
    let project = guides().file("ref/one.md", "[gone](gone.md)\n");
    for arguments in [&["build"][..], &["check"], &["check", "--json"], &["search", "walrus"]] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let status = project.command(arguments).stdout(writer.try_clone().unwrap()).stderr(writer).status().unwrap();
        assert_eq!(status.code(), Some(0), "{arguments:?}");
    }
}
