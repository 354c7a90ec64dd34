//! The front page, the addresses and the order of guides.

use super::{beside_code, built, links};
use crate::harness::Project;

/// The links of the front page's contents that lead to guides and groups.
fn contents(project: &Project) -> Vec<String> {
    let addresses = project.page("ref/index.html").attributes("main :not(p) > a", "href");
    let mut addresses: Vec<_> = addresses.iter().map(|address| address.replace("../ref/", "")).collect();
    addresses.retain(|address| ["pages/", "guides/", "groups/"].iter().any(|folder| address.starts_with(folder)));
    addresses.dedup();
    addresses
}

#[test]
fn guides_come_first_in_the_order_of_their_roots_with_their_subpages() {
    let project = beside_code("roots = ['include', 'z.md', 'notes.dox', 'docs', 'README.md']")
        .file("ref/README.md", "# Top\n")
        .file("ref/z.md", "# Z {#zed}\n\n@subpage second, @subpage md_docs_first\n")
        .file("ref/notes.dox", "/** @page notes Notes\n@subpage third */\n/** @page second Second\nText. */\n")
        .file("ref/docs/first.md", "# First\n")
        .file("ref/docs/third.md", "\\page third Third\n")
        .file("ref/docs/a.md", "# A\n");
    let expected = ["pages/zed", "pages/second", "guides/docs/first", "pages/notes", "pages/third", "guides/docs/a"];
    let expected: Vec<_> = expected.iter().chain(&["groups/pumps"]).map(|name| format!("{name}.html")).collect();
    assert_eq!(contents(&built(project)), expected);
}

#[test]
fn the_front_page_is_the_main_page_then_a_marked_one_then_a_readme() {
    let front = |keys: &str, files: &[(&str, &str)]| {
        let project = beside_code(keys).file("ref/README.md", "# Readme\n").file("ref/docs/start.md", "# Start\n");
        let project = built(files.iter().fold(project, |project, (name, text)| project.file(name, text)));
        (project.page("ref/index.html").texts("h1").concat(), project)
    };
    let (comment, marked) =
        (("ref/main.dox", "/** @mainpage Comment\nKept. */"), ("ref/m.md", "# Marked {#mainpage}\n"));
    assert_eq!(front("", &[]).0, "Readme");
    assert_eq!(front("", &[marked]).0, "Marked");
    assert_eq!(front("", &[("ref/m.md", "\\mainpage Command\n\nText.\n")]).0, "Command");
    assert_eq!(front("", &[comment]).0, "Comment");
    let (title, project) = front("main_page = 'docs/start.md'", &[comment, marked]);
    assert_eq!(title, "Start");
    project.page("ref/pages/mainpage.html").shows("Kept.");
    project.page("ref/guides/index.html").shows("Readme");
    beside_code("main_page = 'gone.md'").run(&["check"]).says("the main page `gone.md` is no guide");
}

#[test]
fn a_main_page_among_plain_guides_keeps_every_address() {
    let project = Project::new()
        .file("ref/README.md", "# Readme\n\n[main](main.md)\n")
        .file("ref/main.md", "# Main {#mainpage}\n\n[readme](README.md), @subpage wiring\n")
        .file("ref/sub/w.md", "@page wiring Wiring\n\n@ref index\n");
    let project = built(project);
    assert_eq!(links(&project, "ref/index.html"), ["readme -> README.html", "Wiring -> sub/w.html"]);
    assert_eq!(links(&project, "ref/README.html"), ["main -> index.html"]);
    assert_eq!(links(&project, "ref/sub/w.html"), ["Main -> ../index.html"]);
    assert!(project.read("public/ref/main.html").contains("index.html"));
}

#[test]
fn two_pages_with_one_id_are_both_kept() {
    let project = beside_code("").file("ref/a.md", "# A {#same}\n").file("ref/b.md", "# B {#same}\n");
    project.build().says("another page has the id `same` too");
    assert_eq!(project.page("ref/pages/same.html").texts("h1"), ["A"]);
    assert_eq!(project.page("ref/guides/b.html").texts("h1"), ["B"]);
}

#[test]
fn headers_alone_publish_no_guide() {
    let project =
        Project::with_keys("format = 'headers'").file("ref/pump.h", super::HEADER).file("ref/a.md", "Zanzibar");
    assert!(!super::publishes(&built(project), "zanzibar"));
}
