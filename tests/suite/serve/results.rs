//! Totals, filters, further pages, near misses and examples: over HTTP and in the terminal.

use serde_json::{Value, json};

use super::site;
use crate::build::refentry;
use crate::harness::Project;

/// `api` has 27 functions about wheels in version 2 and one in version 1, and one guide has the word.
fn wheels() -> Project {
    let project = site("").file("guide/cart.md", "# Cart\n\nIt has a wheel.\n");
    for number in 0..25 {
        project.write(&format!("api/turnWheel{number}.xml"), refentry(&format!("turnWheel{number}"), "Turns it."));
    }
    let older = "[[source]]\nname = 'api'\nversion = '1'\npath = 'old'\n";
    let keys = project.read("site.toml") + older;
    project.file("site.toml", keys).file("old/spinWheel.xml", refentry("spinWheel", "Turns the wheel."))
}

fn labels_and_counts(choices: &Value) -> Value {
    choices.as_array().unwrap().iter().map(|choice| json!([choice["label"], choice["count"]])).collect()
}

#[test]
fn each_count_is_what_its_choice_gives() {
    let project = wheels();
    let server = project.serve();
    let ask = |query: &str| server.get(&format!("/api/search?{query}&limit=100&counts=1")).is(200).json();
    let all = ask("q=wheel");
    assert_eq!((&all["total"], &all["counts"]["version"]), (&json!(28), &json!([])));
    assert_eq!(labels_and_counts(&all["counts"]["source"]), json!([["All", 28], ["guide", 1], ["api", 27]]));
    assert_eq!(labels_and_counts(&all["counts"]["kind"]), json!([["All", 28], ["function", 27], ["page", 1]]));
    let versions = &ask("q=wheel&source=api/")["counts"]["version"];
    assert_eq!(labels_and_counts(versions), json!([["All", 27], ["2", 27], ["1", 1]]));

    for query in ["q=wheel", "q=in:guide+wheel", "q=in:api/1", "q=wheel+version:1&source=api", "q=cart&kind=function"] {
        let answer = ask(query);
        let groups = answer["counts"].as_object().unwrap().values();
        let choices: Vec<_> = groups.flat_map(|choices| choices.as_array().unwrap()).collect();
        assert!(!choices.is_empty(), "{query}");
        for choice in choices {
            let hits = ask(choice["query"].as_str().unwrap())["hits"].as_array().unwrap().len();
            assert_eq!(choice["count"], hits, "{query}: {choice}");
        }
    }
}

#[test]
fn the_filters_in_force_are_those_that_name_something() {
    let project = wheels();
    let answer = project.serve().get("/api/search?q=in:api+wheel+in:nowhere&kind=function&counts=1").json();
    let filters = json!([
        {"label": "Kind: function", "without": "q=in%3Aapi%20wheel%20in%3Anowhere"},
        {"label": "in:api", "without": "q=wheel%20in%3Anowhere&kind=function"},
    ]);
    assert_eq!(answer["filters"], filters);
    assert!(answer["notes"][0].as_str().unwrap().contains("nowhere"));
    let run = project.run(&["search", "wheel", "in:nowhere"]).says("nowhere");
    assert!(!run.stdout.contains("nowhere"));
}

#[test]
fn an_offset_passes_over_hits() {
    let project = wheels();
    let server = project.serve();
    let hits = |more: &str| server.get(&format!("/api/search?q=wheel&{more}")).is(200).json()["hits"].clone();
    assert_eq!(hits("offset=20"), json!(hits("limit=100").as_array().unwrap()[20..]));
    assert_eq!(hits("offset=99999999999999999999999"), json!([]));
    for (wrong, cause) in [("offset=-1", "`offset`"), ("counts=yes", "`counts`")] {
        assert!(server.get(&format!("/api/search?q=wheel&{wrong}")).is(400).text().contains(cause));
    }
}

#[test]
fn a_page_that_is_not_there_gives_the_nearest() {
    let project = wheels();
    let server = project.serve();
    for (more, said, hits) in [
        ("page=2", "28 results, page 2 of 2", 8),
        ("page=99999999999999999999", "28 results, page 2 of 2", 8),
        ("page=0", "28 results, page 1 of 2", 20),
        ("page=x", "28 results, page 1 of 2", 20),
        ("limit=50", "28 results", 28),
    ] {
        let page = server.get(&format!("/search.html?q=wheel&{more}")).is(200).page();
        assert_eq!((page.texts(".search-count"), page.texts(".hit").len()), (vec![said.to_owned()], hits), "{more}");
    }
    let refused = server.get("/search.html?q=wheel&source=nowhere").is(400).page();
    assert_eq!(refused.attributes(".search-active a", "href"), ["search.html?q=wheel"]);
}

#[test]
fn another_name_is_marked_and_never_gone_to() {
    let project = site("").file("api/qxCreateBuffer.xml", refentry("qxCreateBuffer", "Makes room."));
    let server = project.serve();
    server.get("/go/qxCreateBufer").is(302);
    let missing = server.get("/go/zyCreateBuffer").is(404).page();
    assert_eq!(missing.attributes(".hit a", "href")[0], "../api/2/qxCreateBuffer.html#qxCreateBuffer");
    for (query, mark) in [("zyCreateBuffer", "similar name"), ("qxCreateBufer", "close spelling")] {
        let page = server.get(&format!("/search.html?q={query}")).page();
        assert_eq!(page.shows("No name matches exactly.").texts(".hit-miss")[0], mark);
        project.run(&["search", query]).says("No name matches exactly.").prints(&format!("({mark})"));
    }
    assert_eq!(server.get("/search.html?q=qxCreateBuffer").page().texts(".hit-miss, .search-notes p"), [""; 0]);
}

#[test]
fn a_site_of_guides_gives_no_example_of_code() {
    let project = Project::empty()
        .file("site.toml", "[[source]]\nname = 'guide'\npath = 'guide'\n")
        .file("guide/a.md", "# Apples\n\nSee [pears](b.md).\n")
        .file("guide/b.md", "# Picking pears\n\nSlowly.\n");
    project.build();
    let page = project.page("search.html");
    assert_eq!(page.texts(".search-examples b"), ["picking pears"]);
    assert_eq!(page.texts(".help code"), ["picking pears", "\"two words\""]);
    assert!(project.read("public/static/query-examples.js").contains(r#"[["picking pears","Words"]]"#));
}

#[test]
fn an_error_with_a_number_is_an_example_that_finds_it() {
    let header = "/** What went wrong. */\nenum cudaError {\n/** Out of oats. */\ncudaErrorHungry = 412\n};\n";
    let project = Project::empty()
        .file("site.toml", "[[source]]\nname = 'stable'\npath = 'include'\ndialect = 'cuda'\n")
        .file("include/stable.h", header);
    let server = project.serve();
    let page = server.get("/search.html").page();
    assert_eq!(page.texts(".search-examples b"), ["412"]);
    assert_eq!(page.texts(".help code")[..2], ["412", "stable error 412"]);
    for query in ["412", "stable+error+412"] {
        assert_eq!(server.get(&format!("/api/search?q={query}")).json()["hits"][0]["name"], "cudaErrorHungry");
    }
}
