//! `serve --watch`, without a browser. tests/browser/watch.test.js has the browser's part.

use std::fs;

use serde_json::Value;

use super::{site, site_toml};
use crate::build::{BROKEN, refentry};
use crate::harness::server::{Server, eventually};

#[track_caller]
fn comes_to_report(server: &Server, problem: Option<&str>) {
    let status = || server.get("/api/changes").json();
    let is_there = |status: Value| match (status["problem"].as_str(), problem) {
        (Some(shown), Some(problem)) => shown.contains(problem),
        (shown, problem) => shown == problem,
    };
    assert!(eventually(|| is_there(status())), "{}", status());
}

#[test]
fn edits_new_folders_and_removals_reach_pages_and_search() {
    let project = site("");
    let server = project.serve_with(&["--watch"]);
    project.write("guide/start.md", "# Start\n\nA narwhal.\n");
    server.comes_to_show("/guide/start.html", "narwhal");
    assert_eq!(server.get("/api/search?q=narwhal").json()["hits"][0]["name"], "Start");
    project.write("guide/new/deep/page.md", "# New\n\nA penguin.\n");
    server.comes_to_show("/guide/new/deep/page.html", "penguin");
    fs::remove_file(project.path("guide/start.md")).unwrap();
    assert!(eventually(|| server.get("/guide/start.html").status == 404));
}

#[test]
fn includes_attachments_templates_and_site_toml_are_watched() {
    let include = "<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='parts/a.inc' parse='text'/>";
    let project = site("").file("api/spin.xml", refentry("spin", include)).file("api/parts/a.inc", "Old.");
    let server = project.serve_with(&["--watch"]);
    // An attachment comes from the disk in any case, so only a new build shows that it is watched.
    let build = || server.get("/api/changes").json()["build"].as_str().unwrap().to_owned();
    let first = build();
    project.write("guide/plan.svg", "<svg id='new'/>");
    assert!(eventually(|| build() != first));
    for (file, text, path, sign) in [
        ("api/parts/a.inc", "A narwhal.", "/api/2/spin.html", "narwhal"),
        ("templates/footer.html", "A penguin.", "/", "penguin"),
        ("site.toml", &site_toml("description = 'A beluga.'"), "/", "beluga"),
    ] {
        project.write(file, text);
        server.comes_to_show(path, sign);
    }
}

#[cfg(unix)]
#[test]
fn saving_by_rename_into_a_symlinked_folder_works_every_time() {
    let project = site("").file("elsewhere/page.md", "# Page\n");
    fs::remove_dir_all(project.path("guide")).unwrap();
    std::os::unix::fs::symlink("elsewhere", project.path("guide")).unwrap();
    let server = project.serve_with(&["--watch"]);
    for word in ["narwhal", "penguin", "beluga"] {
        project.write("elsewhere/.page.md.new", format!("# Page\n\n{word}\n"));
        fs::rename(project.path("elsewhere/.page.md.new"), project.path("elsewhere/page.md")).unwrap();
        server.comes_to_show("/guide/page.html", word);
    }
}

#[test]
fn a_broken_edit_is_reported_while_the_last_good_site_stays_up() {
    let project = site("").file("templates/footer.html", "Fine.");
    let server = project.serve_with(&["--watch"]);
    for (file, text, problem) in [
        ("site.toml", "titel = 'x'", "did you mean `title`?"),
        ("templates/footer.html", "{{ no_such_value }}", "no_such_value"),
        ("api/spinWheel.xml", BROKEN, "spinWheel.xml:2"),
    ] {
        let good = project.read(file);
        project.write(file, text);
        comes_to_report(&server, Some(problem));
        server.get("/api/2/spinWheel.html").is(200).page().shows("Turns the wheel.");
        project.write(file, good);
        comes_to_report(&server, None);
    }
}

#[test]
fn a_file_that_failed_from_the_start_holds_no_edit_back() {
    let project = site("").file("api/broken.xml", BROKEN);
    let server = project.serve_with(&["--watch"]);
    project.write("guide/start.md", "# Start\n\nA narwhal.\n");
    server.comes_to_show("/guide/start.html", "narwhal");
    server.says("Rebuilt", 1);
    assert_eq!(server.stderr().matches("broken.xml:2").count(), 1);
}

#[test]
fn without_watching_pages_ask_for_no_changes() {
    let project = site("");
    let server = project.serve();
    assert!(!server.get("/").text().contains("reload.js"));
    server.get("/api/changes").is(404);
}
