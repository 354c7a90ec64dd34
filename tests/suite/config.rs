//! Which configuration is used, and how a wrong one is refused.

use crate::harness::{Project, in_checkout};

const GUIDE: &str = "# Guide\n\nCafé.\n";

#[test]
fn paths_win_over_the_config_flag_which_wins_over_site_toml() {
    let project = Project::new()
        .file("ref/a.md", GUIDE)
        .file("other/site.toml", "[[source]]\nname = 'flagged'\npath = '../ref'\n")
        .file("my notes/a.md", GUIDE);
    for (arguments, page) in [
        (&["build"][..], "ref/a.html"),
        (&["--config", "other/site.toml", "build"], "flagged/a.html"),
        (&["build", "my notes", "--config", "other/site.toml"], "my-notes/a.html"),
    ] {
        project.run(arguments).exits(0);
        project.page(page).shows("Café.");
    }
}

#[test]
fn site_toml_reads_the_same_however_it_was_saved() {
    let text = "title = 'Café'\r\n[[source]]\r\nname = 'ref'\r\npath = 'my docs\\guides'\r\n";
    let utf16: Vec<u8> = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    for bytes in [format!("\u{feff}{text}").into_bytes(), utf16] {
        let project = Project::empty().file("site.toml", bytes).file("my docs/guides/A.MD", GUIDE);
        project.build();
        assert_eq!(project.page("ref/A.html").texts(".brand"), ["Café"]);
    }
    let latin1: Vec<u8> = text.chars().map(|c| c as u8).collect();
    let project = Project::empty().file("site.toml", &latin1).file("my docs/guides/A.MD", GUIDE);
    project.build().says("line 1 of site.toml").says("save the file as UTF-8");
    project.run(&["add", "my docs", "--name", "more"]).exits(2).says("UTF-8");
    assert_eq!(std::fs::read(project.path("site.toml")).unwrap(), latin1);
}

#[test]
fn an_unknown_key_is_misuse_and_gets_a_suggestion() {
    Project::with_keys("verison = '1'").run(&["check"]).exits(2).says("site.toml:5").says("did you mean `version`?");
}

#[test]
fn a_backslash_that_toml_took_for_an_escape_is_explained() {
    let project = Project::empty().file("site.toml", "[[source]]\nname = 'ref'\npath = \"docs\\new\"");
    project.run(&["check"]).exits(2).says("site.toml:3").says("single quotes");
}

#[test]
fn a_missing_config_file_is_misuse() {
    Project::empty().run(&["check", "--config", "nowhere.toml"]).exits(2).says("nowhere.toml");
}

#[test]
fn a_missing_source_costs_only_itself() {
    let project = Project::with_keys("[[source]]\nname = 'gone'\npath = 'gone'").file("ref/a.md", GUIDE);
    project.run(&["build"]).exits(1).says("gone");
    project.page("ref/a.html").shows("Café.");
}

#[test]
fn a_folder_of_two_formats_says_what_it_holds_and_which_key_decides() {
    let project =
        Project::new().file("ref/a.h", "int a(void);").file("ref/b.h", "int b(void);").file("ref/README.md", GUIDE);
    project.run(&["check", "--strict"]).exits(0);
    project.write("ref/guide.md", GUIDE);
    project.write("ref/c.h", "int c(void);");
    project
        .run(&["check"])
        .exits(0)
        .says("headers (a.h and 2 more) and Markdown files (README.md and 1 more)")
        .says("format = \"headers\"");
}

#[test]
fn a_file_over_the_size_limit_is_refused_by_name() {
    let project = Project::new().file("ref/a.md", GUIDE);
    std::fs::File::create(project.path("ref/huge.md")).unwrap().set_len((64 << 20) + 1).unwrap();
    project.run(&["build"]).exits(1).says("huge.md").says("64 MiB");
    project.page("ref/a.html").shows("Café.");
}

#[test]
fn the_built_in_site_has_no_warning() {
    Project::empty().run(&["check", "--strict"]).exits(0);
}

#[test]
fn the_checkout_serves_what_the_binary_carries() {
    let site = in_checkout("site.toml");
    let pages = |arguments: &[&str]| {
        let model = Project::empty().run(&[&["export", "json", "--out", "-"], arguments].concat()).exits(0).json();
        assert!(model["pages"].as_array().unwrap().len() > 100);
        model["pages"].clone()
    };
    assert!(pages(&[]) == pages(&["--config", site.to_str().unwrap()]), "site.toml and data/builtin-site.toml differ");
}

#[test]
fn completions_know_the_verbs() {
    Project::empty().run(&["completions", "bash"]).exits(0).prints("serve").prints("--strict");
}

#[test]
fn the_checkouts_own_site_is_clean_though_every_template_is_an_override_there() {
    let site = in_checkout("site.toml");
    Project::empty().run(&["check", "--strict", "--config", site.to_str().unwrap()]).exits(0);
}
