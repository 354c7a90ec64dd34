//! Asciidoctor's reference pages, from the files to the built site.

use crate::harness::Project;

fn refpage(name: &str, purpose: &str, content: &str) -> String {
    format!(
        "<html><head><meta name=\"generator\" content=\"Asciidoctor 2.0\"></head><body class=\"manpage\">\
         <div id=\"header\"><h1>{name}(3) Manual Page</h1><h2>Name</h2>\
         <div class=\"sectionbody\"><p>{name} - {purpose}</p></div></div>\
         <div id=\"content\"><div class=\"sect1\"><h2>Description</h2>{content}</div></div></body></html>"
    )
}

fn project() -> Project {
    let row =
        "<table><tr><td><p>float <strong>fold</strong>(float <em>x</em>)</td><td><p>Folds a value.</td></tr></table>";
    Project::new()
        .file("ref/ringFunctions.html", refpage("ringFunctions", "Ring Functions", row))
        .file(
            "ref/a.html",
            refpage("a", "Links.", "<p><a href=\"fold.html\">one</a> <a href=\"ringMath.html\">two</a>"),
        )
        .file(
            "ref/.htaccess",
            "RewriteRule ^fold.html$ ringFunctions.html\nRewriteRule ^ringMath.html$ ringFunctions.html\n",
        )
}

#[test]
fn links_through_aliases_resolve_without_configuration() {
    let project = project();
    project.build();
    project.run(&["check", "--strict"]).exits(0);
    let links = project.page("ref/a.html").attributes("main p a", "href");
    assert_eq!(links, ["ringFunctions.html#fold", "ringFunctions.html"]);
}

#[test]
fn struck_text_and_countdowns_keep_their_sense() {
    let content = "<p>At most <span class=\"line-through\">10</span> <code class=\"line-through\">N</code> 20.</p>\
        <div class=\"paragraph line-through\"><p>Gone.</p></div><ol reversed start=\"5\"><li>Five<li>Four</ol>\
        <ol start=\"2\"><li>Two<li value=\"9\">Nine<li>Ten</ol>";
    let project = Project::new().file("ref/a.html", refpage("a", "Limits.", content));
    project.build();
    let page = project.page("ref/a.html");
    page.shows("At most 10 N 20.");
    assert_eq!(page.texts("main s"), ["10", "N", "Gone."]);
    assert_eq!(page.attributes("main ol", "start"), ["5", "4", "2", "9"]);
}

#[test]
fn a_listed_struct_has_changed_if_its_members_have() {
    let page = |name, members| {
        let listing = format!("<pre>typedef struct {name} {{{members}}} {name};</pre>");
        refpage(name, "A record.", &listing).replace("Description", "C Specification")
    };
    let version = |number| format!("[[source]]\nname = 'g'\nversion = '{number}'\npath = '{number}'\n");
    let project = Project::empty()
        .file("site.toml", version(1) + &version(2))
        .file("1/wide_t.html", page("wide_t", " int a; "))
        .file("2/wide_t.html", page("wide_t", "\n long a;\n int b;\n"))
        .file("1/same_t.html", page("same_t", " int *a; "))
        .file("2/same_t.html", page("same_t", "\n int* a; // Now with a remark.\n"));
    let changed = project.run(&["diff", "g", "1", "2", "--json"]).exits(0).json()["changed"].clone();
    assert_eq!(changed.as_array().unwrap().len(), 1, "{changed}");
    assert_eq!(changed[0]["before"][0], "typedef struct wide_t { int a; } wide_t");
    assert_eq!(changed[0]["after"][0], "typedef struct wide_t { long a; int b; } wide_t");
}

#[test]
fn search_finds_built_ins_and_aliases() {
    let project = project();
    let first = |query| project.run(&["search", query, "--json"]).exits(0).json()["hits"][0].clone();
    assert_eq!(first("fold")["url"], "ref/ringFunctions.html#fold");
    assert_eq!(first("fold")["summary"], "Folds a value.");
    assert!(first("ringMath")["url"].as_str().unwrap().starts_with("ref/ringFunctions.html"));
}

#[test]
fn an_alias_decides_which_of_two_pages_explains_a_name() {
    let row = "<table><tr><td><p><code>ring_t</code></td><td><p>A ring of four values.</td></tr></table>";
    let project = Project::new()
        .file("ref/deviceTypes.html", refpage("deviceTypes", "Device Types", row))
        .file("ref/hostTypes.html", refpage("hostTypes", "Host Types", "<pre>ring_t</pre>"))
        .file("ref/.htaccess", "RewriteRule ^ring_t.html$ hostTypes.html\n");
    let hits = project.run(&["search", "ring_t", "--json"]).exits(0).json();
    assert_eq!(hits["hits"][0]["url"], "ref/hostTypes.html#ring_t");
}
