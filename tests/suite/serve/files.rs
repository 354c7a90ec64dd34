//! Files: their types, validators and compression, and folders.

use std::io::Read;

use super::site;
use crate::harness::server::request;

#[test]
fn every_page_and_what_it_loads_comes_with_its_type() {
    let project = site("");
    let server = project.serve();
    assert_eq!(server.get("/healthz").is(200).text(), "ok\n");
    let home = server.get("/").is(200);
    assert_eq!(home.header("content-type"), Some("text/html; charset=utf-8"));
    assert_eq!(home.header("x-content-type-options"), Some("nosniff"));
    assert!(home.header("content-security-policy").unwrap().starts_with("default-src 'self';"));
    for (selector, attribute, kind) in [("link[rel=stylesheet]", "href", "css"), ("script", "src", "javascript")] {
        let addresses = home.page().attributes(selector, attribute);
        assert!(!addresses.is_empty());
        for address in addresses {
            let reply = server.get(&format!("/{address}")).is(200);
            assert_eq!(reply.header("content-type").unwrap(), format!("text/{kind}; charset=utf-8"));
        }
    }
}

#[test]
fn an_attachment_runs_no_script() {
    let project = site("");
    let image = project.serve().get("/guide/plan.svg").is(200);
    assert_eq!(image.header("content-type"), Some("image/svg+xml"));
    assert!(image.header("content-security-policy").unwrap().contains("script-src 'none'"));
}

#[test]
fn a_known_etag_gets_no_body_even_from_another_server() {
    let project = site("");
    let first = project.serve().get("/guide/start.html").is(200);
    assert_eq!(first.header("cache-control"), Some("no-cache"));
    let (server, tag) = (project.serve(), first.header("etag").unwrap());
    for known in [tag, &format!("\"other\", W/{tag}")] {
        let again = server.get_with("/guide/start.html", &[("If-None-Match", known)]).is(304);
        assert_eq!((again.header("etag"), again.body.len()), (Some(tag), 0));
    }
    server.get_with("/index.html", &[("If-None-Match", tag)]).is(200);
}

#[test]
fn text_is_compressed_for_those_who_ask() {
    let project = site("");
    let server = project.serve();
    for path in ["/guide/start.html", "/search.html?q=wheel"] {
        let (plain, packed) = (server.get(path), server.get_with(path, &[("Accept-Encoding", "br, gzip")]));
        assert_eq!((plain.header("content-encoding"), packed.header("content-encoding")), (None, Some("gzip")));
        assert_eq!([plain.header("vary"), packed.header("vary")], [Some("accept-encoding"); 2]);
        assert!(plain.header("etag").is_none() || plain.header("etag") != packed.header("etag"));
        let mut unpacked = String::new();
        flate2::read::GzDecoder::new(&packed.body[..]).read_to_string(&mut unpacked).unwrap();
        assert_eq!(unpacked, plain.text());
    }
}

#[test]
fn head_gives_the_length_and_no_body_and_other_methods_are_refused() {
    let project = site("");
    let server = project.serve();
    for path in ["/guide/start.html", "/api/search?q=wheel", "/missing"] {
        let (head, get) = (request(server.port, "HEAD", path, &[]).unwrap(), server.get(path));
        assert_eq!((head.status, head.body.len()), (get.status, 0));
        assert_eq!(head.header("content-length").unwrap(), get.body.len().to_string());
    }
    assert_eq!(request(server.port, "POST", "/", &[]).unwrap().is(405).header("allow"), Some("GET, HEAD"));
}

#[test]
fn folders_lead_to_their_index_and_a_source_to_its_newest_version() {
    let project = site("");
    let server = project.serve();
    assert_eq!(server.get("/guide/").is(200).body, server.get("/guide/index.html").body);
    for (path, location) in
        [("/guide?a=b", "./guide/?a=b"), ("/api/2", "./2/"), ("/api", "./api/2/"), ("/api/", "../api/2/")]
    {
        assert_eq!(server.get(path).is(302).header("location"), Some(location));
    }
}

#[test]
fn a_name_with_spaces_and_accents_is_found_by_its_encoding() {
    let project = site("").file("guide/caf\u{e9} 100%.md", "# Menu\n");
    project.serve().get("/guide/caf%C3%A9%20100%25.html").is(200).page().shows("Menu");
}

#[test]
fn a_large_file_stays_whole_when_it_is_asked_for_again_and_again() {
    // More than a socket takes at once, and no two parts alike.
    let content: String = (0..600_000).map(|number| format!("{number}\n")).collect();
    let project = crate::harness::Project::new().file("ref/a.md", "[all](all.csv)").file("ref/all.csv", &content);
    let server = project.serve();
    for _ in 0..24 {
        assert!(server.get("/ref/all.csv").is(200).body == content.as_bytes());
    }
}
