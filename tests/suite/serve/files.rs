//! Files: their types, validators and compression, and folders.

use std::io::Read;

use super::site;
use crate::harness::server::{Reply, request};

fn gunzipped(reply: &Reply) -> String {
    let mut text = String::new();
    flate2::read::GzDecoder::new(&reply.body[..]).read_to_string(&mut text).unwrap();
    text
}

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
    for known in [tag, &format!("\"other\", W/{tag}"), "*"] {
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
        assert_eq!(gunzipped(&packed), plain.text());
    }
}

#[test]
fn each_encoding_has_an_etag_of_its_own_from_its_content() {
    let project = site("");
    let server = project.serve();
    let get = |encoding, known: &str| {
        server.get_with("/guide/start.html", &[("Accept-Encoding", encoding), ("If-None-Match", known)])
    };
    let [plain, packed] = ["identity", "gzip"].map(|encoding| {
        let reply = get(encoding, "\"other\"").is(200);
        let etag = format!("\"{:016x}\"", xxhash_rust::xxh3::xxh3_64(&reply.body));
        assert_eq!(reply.header("etag"), Some(etag.as_str()));
        etag
    });
    assert_eq!([&plain, &packed].map(|known| get("identity", known).status), [304, 200]);
    assert_eq!([&plain, &packed].map(|known| get("gzip", known).status), [200, 304]);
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
fn a_file_of_the_theme_is_held_in_memory_up_to_a_mebibyte_and_streamed_beyond() {
    // No two parts are alike.
    let longer: String = (0..200_000).map(|number| format!("{number}\n")).collect();
    let (held, streamed) = (&longer[..1 << 20], &longer[..(1 << 20) + 1]);
    let project = site("").file("static/held.csv", held).file("static/streamed.csv", streamed);
    let server = project.serve();
    let get = |name: &str| server.get_with(&format!("/static/{name}.csv"), &[("Accept-Encoding", "gzip")]).is(200);
    assert!(gunzipped(&get("held")) == held && get("streamed").text() == streamed);

    project.write("static/held.csv", "edited");
    project.write("static/streamed.csv", "edited");
    assert!(server.get("/static/held.csv").text() == held);
    assert_eq!(get("streamed").text(), "edited");
}

#[test]
fn a_source_may_have_the_name_of_a_route() {
    let project = site("[[source]]\nname = 'go'\npath = 'go'").file("go/rules.md", "# Rules\n");
    let server = project.serve();
    server.get("/go/rules.html").is(200).page().shows("Rules");
    assert_eq!(server.get("/go/rules").is(302).header("location"), Some("../go/rules.html"));
}
