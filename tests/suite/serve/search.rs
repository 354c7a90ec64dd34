//! The routes that search.

use serde_json::json;

use super::site;
use crate::build::refentry;

#[test]
fn the_api_answers_as_the_command_line_does_and_takes_filters() {
    let project = site("");
    let server = project.serve();
    let reply = server.get("/api/search?q=wheel&limit=1").is(200);
    assert_eq!(reply.header("content-type"), Some("application/json"));
    assert_eq!(reply.json(), project.run(&["search", "wheel", "--limit", "1", "--json"]).json());
    let count =
        |filters: &str| server.get(&format!("/api/search?q=wheel&{filters}")).json()["hits"].as_array().unwrap().len();
    assert_eq!(["source=", "source=guide", "source=api&version=2&kind=function", "limit=1"].map(count), [2, 0, 2, 1]);
}

#[test]
fn a_wrong_request_is_told_what_is_wrong() {
    let project = site("");
    let server = project.serve();
    let long = format!("q={}", "a".repeat(20_000));
    let cases = [("", "`q`"), ("q=a&limit=0", "`limit`"), ("q=a&limit=x", "`limit`"), ("q=a&q=b", "twice")];
    for (query, cause) in cases.into_iter().chain([("q=a&source=nope", "nope"), (&long, "the limit is 512")]) {
        let error = server.get(&format!("/api/search?{query}")).is(400).json()["error"].to_string();
        assert!(error.contains(cause), "{error}");
    }
    assert_eq!(server.get("/api/search?q=").is(200).json(), json!({ "hits": [], "notes": [] }));
    server.get("/api/search?q=%ff%00%22(").is(200);
}

#[test]
fn the_results_page_needs_no_javascript() {
    let project = site("");
    let links = project.serve().get("/search.html?q=a+walrus").is(200).page().attributes("main a", "href");
    assert!(links.iter().any(|link| link.starts_with("guide/start.html")), "{links:?}");
}

#[test]
fn go_leads_to_the_best_hit() {
    let project = site("");
    let server = project.serve();
    let location = server.get("/go/stopwheel").is(302).header("location").unwrap().to_owned();
    assert_eq!(location, "../api/2/stopWheel.html#stopWheel");
    server.get("/go/qqqqqqqq").is(404);
}

#[test]
fn a_missing_page_suggests_names_with_links_that_hold_from_there() {
    let project = site("");
    let page = project.serve().get("/api/old/deep/spinWhel.html").is(404).page();
    assert!(page.attributes("main a", "href").iter().any(|link| link.starts_with("../../../api/2/spinWheel.html")));
}

#[test]
fn opensearch_names_this_server_and_its_suggestions() {
    let project = site("");
    let server = project.serve();
    let description = server.get("/opensearch.xml").is(200);
    assert_eq!(description.header("content-type"), Some("application/opensearchdescription+xml"));
    assert!(description.text().contains(&format!("http://127.0.0.1:{}/api/suggest?q=", server.port)));
    assert_eq!(server.get("/api/suggest?q=spinW").json(), json!(["spinW", ["spinWheel"]]));
}

#[test]
fn script_text_in_titles_symbols_queries_and_paths_stays_text() {
    const ESCAPED: &str = "wheel&quot;&gt;&lt;/title&gt;&lt;script id=x&gt;go()&lt;/script&gt;";
    const ENCODED: &str = "wheel%22%3E%3C/title%3E%3Cscript%20id=x%3Ego()%3C/script%3E";
    let project =
        site("").file("guide/odd.md", format!("# {ESCAPED}\n")).file("api/odd.xml", refentry(ESCAPED, ESCAPED));
    let server = project.serve();
    let shown =
        ["/guide/odd.html", "/guide/", "/api/2/odd.html", "/search.html?q=wheel", &format!("/search.html?q={ENCODED}")]
            .map(|path| server.get(path).is(200).page());
    for page in &shown {
        page.shows("<script id=x>");
    }
    let others = [format!("/{ENCODED}"), format!("/search.html?q=a&source={ENCODED}"), "/wheel.html".into()];
    for page in shown.into_iter().chain(others.map(|path| server.get(&path).page())) {
        assert_eq!(page.texts("script:not([src]), #x"), [""; 0]);
    }
}
