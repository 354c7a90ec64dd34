//! A project's front page, and the ways between its guides and its API.

use crate::harness::{Page, Project};
use crate::private::assert_nothing_gets_out;

const README: &str = "# Acme Pump: moves water\n\n![Plan](art/plan.svg)\n\nIt never dribbles. See [setup](docs/setup.md#valves), \
    [the header](include/pump.h), [all guides](docs/), [changes](CHANGELOG.md), [terms](LICENSE.txt) and [below](#use).[^1]\n\n## Use\n\n[^1]: Mostly.\n";
const HEADER: &str = "/** Starts it. */\nvoid pump_start(void);\n";

fn repository() -> Project {
    Project::empty()
        .file("README.md", README)
        .file("CHANGELOG.md", "# Changes\n")
        .file("LICENSE.txt", "Anyone may.\n")
        .file("art/plan.svg", "<svg xmlns='http://www.w3.org/2000/svg'/>")
        .file("docs/setup.md", "# Setup\n\n## Valves\n")
        .file("include/pump.h", HEADER)
}

fn initialised(project: Project) -> Project {
    project.run(&["init"]).exits(0);
    project.build();
    project
}

fn links(page: &Page, selector: &str) -> Vec<String> {
    let pairs = page.texts(selector).into_iter().zip(page.attributes(selector, "href"));
    pairs.map(|(text, address)| format!("{text} -> {address}")).collect()
}

#[test]
fn the_home_page_is_the_readme_with_links_that_work_from_there() {
    let project = initialised(repository());
    project.run(&["check", "--strict"]).exits(0);
    let home = project.page("index.html");
    assert_eq!([home.texts("title"), home.texts("h1")], [["Acme Pump"], ["Acme Pump: moves water"]]);
    assert_eq!(links(&home, ".entrances > div > a"), ["Guides -> guide/index.html", "API -> api/index.html"]);
    let expected = [
        "setup -> guide/setup.html#valves",
        "the header -> api/files/pump.h.html",
        "all guides -> guide/index.html",
        "changes -> readme/CHANGELOG.html",
        "terms -> readme/LICENSE.txt",
        "below -> #use",
        "1 -> #note%3A1",
    ];
    assert_eq!(links(&home, "main > p a"), expected);
    assert_eq!(home.attributes("main img", "src"), ["readme/art/plan.svg"]);
    assert!(project.path("public/readme/art/plan.svg").exists() && project.path("public/readme/LICENSE.txt").exists());
    assert_eq!(project.run(&["search", "dribbles", "--json"]).exits(0).stdout.matches("\"url\"").count(), 1);
    for (path, current) in [("guide/setup.html", "Guides"), ("api/pump_start.html", "API")] {
        let page = project.page(path);
        assert_eq!(links(&page, ".sections a"), ["Guides -> ../guide/index.html", "API -> ../api/index.html"]);
        assert_eq!(page.texts(".sections [aria-current]"), [current]);
    }
}

#[test]
fn a_projects_folder_gives_the_site_of_init_and_forwards_the_addresses_of_one_source() {
    let project = repository();
    project.run(&["build", ".", "--out", "public/direct"]).exits(0);
    assert!(!project.path("site.toml").exists());
    let project = initialised(project);
    for path in ["index.html", "guide/setup.html", "api/pump_start.html"] {
        assert_eq!(project.read(&format!("public/direct/{path}")), project.read(&format!("public/{path}")));
    }
    for (old, new) in [
        ("index.html", "../readme/index.html"),
        ("pump_start.html", "../api/pump_start.html"),
        ("guides/docs/setup.html", "../../../guide/setup.html"),
        ("files/include/pump.h.html", "../../../api/files/pump.h.html"),
    ] {
        assert_eq!(project.page(&format!("direct/work/{old}")).attributes("a", "href"), [new]);
    }
}

#[test]
fn a_served_folder_follows_its_readme() {
    let project = repository().file("design.md", "# Design\n\nRotary.\n");
    let server = project.serve_with(&[".", "--watch"]);
    server.comes_to_show("/", "It never dribbles.");
    assert_eq!(server.get("/readme/design.html").status, 404);
    project.write("README.md", "# Pump\n\nSee [the design](design.md).\n");
    server.comes_to_show("/readme/design.html", "Rotary.");
}

#[test]
fn the_readme_takes_nothing_private_with_it() {
    let files = [
        ".env",
        ".github/a.md",
        ".github/a.svg",
        "local.md",
        "local.svg",
        "local.pdf",
        "AGENTS.md",
        "TODO.md",
        "drafts/a.md",
        "tool.py",
        "src/main.rs",
        "Makefile",
        "CMakeLists.txt",
        "security.py",
        "docs/private/a.md",
    ];
    let mut readme: String = files.iter().map(|file| format!("[a]({file}) ![a]({file})\n\n")).collect();
    readme.push_str("[a](soon.md)\n\n{{#include tool.py}}\n\n<!-- [a](unlinked.md) -->\n");
    let project = repository().file("README.md", readme).file(".gitignore", "local.*\n");
    project.write("soon.md", "---\ndraft: true\n---\nsecret");
    for file in files.into_iter().chain(["unlinked.md", "unlinked.svg"]) {
        project.write(file, "secret");
    }
    project.run(&["init"]).exits(0);
    assert_nothing_gets_out(&project);

    let ignored = repository().file("README.md", "# Secret\n").file(".gitignore", "README.md\n");
    ignored.run(&["init"]).exits(0);
    assert_nothing_gets_out(&ignored);
}

#[test]
#[cfg(unix)]
fn a_readme_that_is_a_symlink_is_published_once_and_only_if_it_is_markdown() {
    let linked_to = |target| {
        let project = repository().file(".env", "secret").file("docs/index.md", "# Pump\n\nIt gurgles.\n");
        std::fs::remove_file(project.path("README.md")).unwrap();
        std::os::unix::fs::symlink(target, project.path("README.md")).unwrap();
        initialised(project)
    };
    assert_nothing_gets_out(&linked_to(".env"));
    let project = linked_to("docs/index.md");
    project.page("index.html").shows("It gurgles.");
    assert!(!project.path("public/readme").exists());
}

#[test]
fn the_name_is_as_the_authors_write_it() {
    for (readme, build, name) in [
        ("# [libpump](https://example.org)\n", "", "libpump"),
        ("# 🚀 Welcome to Pump Kit 2.1 — fast\n", "", "Pump Kit"),
        ("# C++ Pumps (CPP)\n", "", "C++ Pumps"),
        ("# Overview\n\nWORK is a pump.\n", "", "WORK"),
        ("## What is this?\n\nJsonPump pumps.\n", "project(jsonpump\n  VERSION 1)", "JsonPump"),
        ("Pumps.\n", "PROJECT(\"HydroLib\" C)", "HydroLib"),
    ] {
        let project = repository().file("README.md", readme).file("CMakeLists.txt", build);
        project.run(&["init"]).exits(0);
        assert!(project.read("site.toml").contains(&format!("\ntitle = \"{name}\"\n# desc")), "{readme}");
    }
}

#[test]
fn a_main_page_is_the_home_page_and_one_source_has_both_halves() {
    let main = "/** \\mainpage Introduction\n\nIt hums. */\n";
    let doxyfile = "PROJECT_NAME = Pump\nPROJECT_NUMBER = %VERSION%\nINPUT = include docs\n";
    let project = initialised(repository().file("include/main.dox", main).file("Doxyfile", doxyfile));
    let home = project.page("index.html");
    assert_eq!([home.shows("It hums.").texts("h1"), home.texts("main h2")], [["Pump"], ["Introduction"]]);
    let sections = ["Guides -> ../pump/index.guides.html", "API -> ../pump/index.api.html"];
    assert_eq!(links(&project.page("pump/pump_start.html"), ".sections a"), sections);
    assert_eq!(project.page("pump/guides/docs/setup.html").texts(".sections [aria-current]"), ["Guides"]);
    assert_eq!(project.page("pump/index.guides.html").texts(".entries a"), ["Setup"]);
    assert_eq!(project.page("pump/index.api.html").texts(".entries a"), ["main.dox", "pump.h", "pump_start"]);
}

#[test]
fn a_main_page_without_guides_leads_to_the_api() {
    let project = Project::new().file("ref/pump.h", format!("/** \\mainpage\nIt hums. */\n\n{HEADER}"));
    project.write("site.toml", "title = 'Pump'\n[[source]]\nname = 'api'\npath = 'ref'\n");
    project.build();
    assert_eq!(
        links(project.page("index.html").shows("It hums."), ".entrances > div > a"),
        ["API -> api/index.api.html"]
    );
}

#[test]
fn a_doxyfile_without_a_main_page_gets_the_readme_unless_it_excludes_that() {
    let with = |keys: &str| initialised(repository().file("Doxyfile", format!("INPUT = include\n{keys}")));
    with("").page("index.html").shows("It never dribbles.");
    assert!(!with("EXCLUDE_PATTERNS = README.md").read("public/index.html").contains("dribbles"));
}

#[test]
fn a_site_of_one_source_opens_on_it_unless_it_says_otherwise() {
    let project = Project::new().file("ref/README.md", "# Test\n\nFirst words.\n").file("ref/a.md", "# A\n");
    project.build();
    assert_eq!(links(project.page("index.html").shows("First words."), ".entries a"), ["A -> ref/a.html"]);
    project.page("ref/index.html").shows("First words.");

    let site = project.read("site.toml");
    project.write("site.toml", format!("home = 'reff'\n{site}"));
    project.run(&["build"]).exits(2).says("site.toml:1").says("did you mean `ref`?");
    project.write("site.toml", format!("home = ''\n{site}"));
    project.build();
    assert_eq!(project.page("index.html").texts(".cards h2"), ["ref"]);

    project.write("site.toml", site);
    project.write("templates/home.html", "<main>Ours: {{ groups[0].cards[0].source.name }}</main>");
    project.build();
    project.page("index.html").shows("Ours: ref");
}

#[test]
fn other_sources_are_listed_under_the_readme() {
    let project = repository();
    project.run(&["init"]).exits(0);
    let more = "[[source]]\nname = 'manual'\ntitle = 'Manual'\nbuiltin = 'manual'\n";
    project.write("site.toml", project.read("site.toml") + more);
    project.build();
    let home = project.page("index.html");
    assert_eq!(links(home.shows("It never dribbles."), ".cards h3 a"), ["Manual -> manual/index.html"]);
    assert_eq!(home.texts(".sections a"), ["Guides", "API"]);
}
