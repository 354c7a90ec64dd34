//! What a watching server tells a page about its faults. tests/browser/preview.test.js has the panels.

use super::site;
use crate::build::refentry;
use crate::harness::server::{Server, eventually};

const PROXY: [(&str, &str); 1] = [("X-Forwarded-For", "192.0.2.1")];

/// The place of each warning of a page.
fn places(server: &Server, page: &str) -> Vec<String> {
    let answer = server.get(&format!("/api/changes?page={page}")).json();
    let listed = answer["warnings"]["listed"].as_array().unwrap();
    listed.iter().map(|notice| notice["place"].as_str().unwrap().replace('\\', "/")).collect()
}

#[test]
fn a_page_has_the_warnings_of_its_file_and_of_its_includes_until_they_are_mended() {
    let include = |file| format!("<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='{file}'/>");
    let project = site("")
        .file("guide/my page.md", "# Mine\n\n[a](gone.md)\n")
        .file("api/spin.xml", refentry("spin", &include("parts/a.inc")))
        .file("api/parts/a.inc", format!("<phrase>{}</phrase>", include("b.inc")))
        .file("api/parts/b.inc", "<phrase>\n\n<xref linkend='nowhere'/></phrase>");
    let server = project.serve_with(&["--watch"]);
    assert_eq!(places(&server, "guide/my%2520page.html"), ["guide/my page.md:3"]);
    for page in ["", "guide/start.html", "api/2/stopWheel.html", "gone.html"] {
        assert_eq!(places(&server, page), [""; 0]);
    }
    // The page with the includes is not read again for these.
    project.write("api/stopWheel.xml", refentry("stopWheel", "A narwhal."));
    server.comes_to_show("/api/2/stopWheel.html", "narwhal");
    assert_eq!(places(&server, "api/2/spin.html"), ["api/parts/b.inc:3"]);
    project.write("api/parts/b.inc", "<phrase>Mended.</phrase>");
    assert!(eventually(|| places(&server, "api/2/spin.html").is_empty()));
}

#[test]
fn the_home_page_has_the_warnings_of_the_page_that_it_shows() {
    let project = site("home = 'guide'").file("guide/README.md", "# Read me\n\n[a](gone.md)\n");
    let server = project.serve_with(&["--watch"]);
    for page in ["", "index.html", "guide/"] {
        assert_eq!(places(&server, page), ["guide/README.md:3"]);
    }
}

#[test]
fn a_symbols_page_has_the_warnings_of_its_header() {
    let project = site("[[source]]\nname = 'c'\npath = 'c'")
        .file("c/a.h", "/** Spins.\n * \\param gone Nothing. */\nvoid spin(int turns);\n")
        .file("c/b.h", "/** Halts. */\nvoid halt(void);\n");
    let server = project.serve_with(&["--watch"]);
    assert!(matches!(&places(&server, "c/spin.html")[..], [place] if place.starts_with("c/a.h:")));
    assert_eq!(places(&server, "c/halt.html"), [""; 0]);
}

#[test]
fn a_reader_elsewhere_learns_no_folder_and_no_line_of_a_file() {
    let project = site("");
    let outside = project.path("").parent().unwrap().join("my parts").join("a.inc");
    let include = format!("<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='{}'/>", outside.display());
    project.write("api/spin.xml", refentry("spin", &include));
    let server = project.serve_with(&["--watch"]);
    project.write("site.toml", "titel = 'classified'");
    assert!(eventually(|| server.get("/api/changes").text().contains("classified")));
    let answer = server.get_with("/api/changes?page=api/2/spin.html", &PROXY).text();
    assert!(answer.contains("a.inc` leads outside") && answer.contains("site.toml:1"), "{answer}");
    assert!(!["refsite-test", "my parts", "classified"].iter().any(|word| answer.contains(word)), "{answer}");
}

#[test]
fn a_template_that_fails_on_some_pages_costs_only_those_and_only_a_preview_says_why() {
    let footer = |title: &str| format!("{{% if title == '{title}' %}}{{{{ no_such_value }}}}{{% endif %}}");
    // This is the first page of its sort, which is the one that a build tries.
    let project = site("").file("templates/footer.html", footer("Start"));
    let server = project.serve_with(&["--watch"]);
    server.says("no_such_value", 1);
    let page = server.get_with("/guide/start.html", &PROXY).is(500);
    page.page().shows("no_such_value").shows("footer.html:1");
    assert!(!page.text().contains("refsite-test"));
    server.get("/api/2/stopWheel.html").is(200);

    project.write("templates/footer.html", footer("stopWheel"));
    server.comes_to_show("/guide/start.html", "walrus");
    server.get("/api/2/stopWheel.html").is(500);
    assert!(!project.serve().get("/api/2/stopWheel.html").is(500).text().contains("no_such_value"));
}

#[test]
fn only_the_404_page_of_a_static_site_without_an_address_has_a_script_in_it() {
    let project = site("");
    project.build();
    let has_script = |html: String| html.contains("findRoot");
    assert!(has_script(project.read("public/404.html")));
    assert!(!has_script(project.serve().get("/404.html").text()));
    let project = site("base_url = 'https://docs.example//gpu/'");
    project.build();
    assert!(!has_script(project.read("public/404.html")));
    assert_eq!(project.page("404.html").attributes(".brand", "href"), ["/gpu/index.html"]);
}
