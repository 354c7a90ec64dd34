//! Closing lines, diagnostics and exit statuses.

use serde_json::json;

use super::{BROKEN, files_in, guides, refentry};
use crate::harness::Project;

fn with_dead_link() -> Project {
    guides().file("ref/one.md", "# One\n\nSee [three](three.md).\n")
}

#[test]
fn a_clean_build_says_one_line_and_nothing_else() {
    let run = Project::new().file("ref/spin.xml", refentry("spin", "Turns.")).build();
    assert!(run.stdout.starts_with("public: 1 page, 1 symbol, 0 warnings in "), "{}", run.stdout);
    assert_eq!((run.stdout.lines().count(), run.stderr.as_str()), (1, ""));
}

#[test]
fn a_warning_shows_its_place_its_line_and_a_hint() {
    let place = format!("--> ref{}one.md:3:", std::path::MAIN_SEPARATOR);
    with_dead_link().build().prints("1 warning in").says(&place).says("3 | See [three](three.md).").says("help: ");
}

#[test]
fn similar_warnings_are_counted_unless_all_are_asked_for() {
    let links: Vec<_> = (0..30).map(|number| format!("[gone](gone{number}.md)\n\n")).collect();
    let project = guides().file("ref/one.md", links.concat());
    assert_eq!(project.build().says("and 25 more").prints("30 warnings").stderr.matches("-->").count(), 5);
    assert_eq!(project.run(&["build", "--verbose"]).stderr.matches("-->").count(), 30);
}

#[test]
fn a_file_that_fails_is_reported_and_the_rest_is_built() {
    let project = Project::new().file("ref/spin.xml", refentry("spin", "Turns.")).file("ref/broken.xml", BROKEN);
    project.run(&["build"]).exits(1).says("broken.xml:2").prints("1 error");
    project.page("ref/spin.html").shows("Turns.");
}

#[test]
fn check_writes_nothing_and_fails_on_warnings_only_when_strict() {
    let project = with_dead_link();
    let before = files_in(&project.path(".."));
    project.run(&["check"]).exits(0).prints("2 pages");
    project.run(&["check", "--strict"]).exits(1);
    guides().run(&["check", "--strict"]).exits(0);
    assert_eq!(files_in(&project.path("..")), before);
}

#[test]
fn check_finds_a_broken_template() {
    guides().file("templates/footer.html", "{{ no_such_value }}").run(&["check"]).says("no_such_value").exits(2);
}

#[test]
fn json_has_the_figures_and_each_diagnostic() {
    let run = with_dead_link().run(&["check", "--json", "--strict"]).exits(1);
    let (report, file) = (run.json(), format!("ref{}one.md", std::path::MAIN_SEPARATOR));
    assert_eq!([&report["pages"], &report["warnings"], &report["errors"]], [2, 1, 0]);
    let met = &report["diagnostics"][0];
    assert_eq!(
        json!([met["severity"], met["code"], met["file"], met["line"]]),
        json!(["warning", "dead-link", file, 3])
    );
    assert_eq!(run.stderr, "");
}

#[test]
fn a_fault_in_site_toml_is_misuse_and_is_json_too() {
    let project = Project::with_keys("verison = '1'");
    project.run(&["build"]).exits(2).says("did you mean `version`?");
    assert_eq!(project.run(&["check", "--json"]).exits(2).json()["diagnostics"][0]["line"], 5);
}

#[test]
fn a_bare_path_needs_no_site_toml_and_leaves_no_cache_in_the_folder() {
    let project = Project::empty().file("my notes/one.md", "# One\n");
    project.run(&["build", "my notes", "--out", "a/b"]).exits(0);
    assert!(project.path("a/b/my-notes/one.html").is_file());
    assert!(!project.path(".refsite").exists() && !project.path("my notes/.refsite").exists());
}
