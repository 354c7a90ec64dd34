//! Markdown, from the files to the built site.

use crate::harness::Project;

const HEADER: &str = "/// Waits for the ring to empty.\nint ring_drain(int timeout);\n";

fn with_api() -> Project {
    Project::with_keys("[[source]]\nname = 'api'\npath = 'api'").file("api/ring.h", HEADER)
}

#[test]
fn a_readme_is_its_folders_page_under_every_name() {
    let project = Project::new()
        .file("ref/a.md", "# A\n\n[one](guide/README.md#the-guide) [two](guide/) [three](guide/README.html#setup-1)")
        .file("ref/guide/README.md", "# The guide\n\n## Setup\n\n## Setup\n");
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let links = project.page("ref/a.html").attributes("main p a", "href");
    assert_eq!(links, ["guide/index.html#the-guide", "guide/index.html", "guide/index.html#setup-1"]);
    assert!(project.read("public/ref/guide/README.html").contains("index.html"));
}

#[test]
fn a_heading_is_reached_by_githubs_id_and_by_mdbooks() {
    let links = "[a](#\u{fe0f}-setup) [b](#-setup) [c](#area-in-m) [d](#area-in-m²) [e](#cafe\u{301}) [f](#cafe)";
    let text = format!("# A\n\n{links}\n\n## ⚙\u{fe0f} Setup\n\n## Area in m²\n\n## Cafe\u{301}\n");
    let project = Project::new().file("ref/a.md", text);
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let links = project.page("ref/a.html").attributes("main p a", "href");
    assert_eq!(links, ["#%EF%B8%8F-setup", "#area-in-m", "#cafe%CC%81"].map(|id| [id; 2]).as_flattened());
}

#[test]
fn guides_link_to_and_embed_the_symbols_of_another_source() {
    let project = with_api()
        .file("ref/a.md", "# A\n\nCall [`ring_drain`] or [api:ring_drain], not `ring_drain`.\n\n![`ring_drain`]\n");
    project.run(&["check", "--strict"]).exits(0);
    project.build();
    let page = project.page("ref/a.html");
    page.shows("int ring_drain(int timeout)").shows("Waits for the ring to empty.");
    let links = page.attributes("main p a", "href");
    assert!(links.len() >= 2 && links.iter().all(|link| link.starts_with("../api/")), "{links:?}");
}

#[test]
fn dead_links_and_unknown_symbols_fail_a_strict_check_with_their_lines() {
    let project =
        with_api().file("ref/a.md", "---\ntitle: A\n---\n[`ring_drian`]\n\n[b](b.md)\n\n[c](#none) a[i] [words]\n");
    project.run(&["check", "--strict"]).exits(1).says("a.md:4").says("a.md:6").says("a.md:8").prints("3 warnings");
}

#[test]
fn nothing_of_a_draft_reaches_the_site() {
    let project = Project::new()
        .file("ref/a.md", "# A\n\n[later](b.md)\n")
        .file("ref/b.md", "---\ndraft: true\n---\n# Zanzibar\n\n![](zanzibar.png)\n")
        .file("ref/zanzibar.png", "zanzibar");
    project.build().says("dead-link");
    for entry in walkdir::WalkDir::new(project.path("public")).into_iter().map(Result::unwrap) {
        let content = std::fs::read(entry.path()).unwrap_or_default();
        assert!(!String::from_utf8_lossy(&content).to_lowercase().contains("zanzibar"), "{:?}", entry.path());
    }
    project.run(&["search", "zanzibar"]).exits(1);
}

#[test]
fn raw_html_cannot_run_a_script() {
    let text = "# A <i onclick=\"alert(1)\">b</i>\n\n<script>alert(2)</script>\n\n<a href=\"java\tscript:alert(3)\">c</a> \
                [d](JavaScript:alert(4)) <img src=\"x.png\" onerror=\"alert(5)\" alt=\"e\"> Ring<Sample>\n";
    let project = Project::new().file("ref/a.md", text).file("ref/x.png", "");
    project.build().says("unsafe-html");
    assert!(!project.read("public/ref/a.html").contains("alert"));
    project.page("ref/a.html").shows("c d").shows("Ring<Sample>");
}

#[test]
fn attachments_are_copied_and_aliases_find_and_forward() {
    let project = Project::new()
        .file("ref/My Notes.MD", "\u{feff}---\r\naliases: [bootstrapping, /old/start.html]\r\n---\r\n# Start\r\n\r\n![Plan](<img/a b.png>)\r\n")
        .file("ref/img/a b.png", "picture");
    project.build();
    assert_eq!(project.page("ref/My Notes.html").attributes("main img", "src"), ["img/a%20b.png"]);
    assert_eq!(project.read("public/ref/img/a b.png"), "picture");
    assert!(project.read("public/ref/old/start.html").contains("My%20Notes.html"));
    project.run(&["search", "bootstrapping"]).exits(0).prints("Start");
}
