//! Starting, logging, slow clients, rebuilding on SIGHUP, and stopping.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};

use super::site;
use crate::harness::Project;
use crate::harness::server::{Reply, Server, connect, eventually, request};

/// More than the system buffers for a client that isn't reading.
const LARGE: usize = 48 << 20;

fn with_download(keys: &str) -> Project {
    site(keys).file("guide/get.md", "[Download](large.zip)\n").file("guide/large.zip", vec![0; LARGE])
}

/// Asks for the download, and takes only its first byte.
fn begin_download(server: &Server) -> TcpStream {
    let mut stream = connect(server.port).unwrap();
    stream.write_all(b"GET /guide/large.zip HTTP/1.0\r\n\r\n").unwrap();
    stream.read_exact(&mut [0]).unwrap();
    stream
}

#[test]
fn a_port_that_is_taken_is_named() {
    let project = site("");
    let first = project.serve();
    let port = first.port.to_string();
    project.run(&["serve", "--port", &port]).exits(1).says(&format!("port {port} is already in use")).says("--port");
}

#[test]
fn a_site_without_any_page_is_not_served() {
    Project::new().run(&["serve", "--port", "0"]).exits(1).says("can't read ref");
}

#[test]
fn requests_are_logged_when_that_is_asked_for() {
    let project = site("");
    let server = project.serve_with(&["--log"]);
    server.get("/missing?a=b");
    server.says(r#"client=127.0.0.1 method=GET uri="/missing?a=b" status=404"#, 1);
}

#[test]
fn the_closing_line_counts_the_warnings_about_the_theme() {
    let pointer = "version https://git-lfs.github.com/spec/v1\noid sha256:00\nsize 12\n";
    site("").file("static/logo.png", pointer).serve().says(", 1 warning in", 1);
}

#[test]
fn a_request_whose_headers_pass_64_kib_is_refused() {
    let project = site("");
    let server = project.serve();
    let status = |kib: usize| {
        // The server may close before it has read all, which can cost the client the answer.
        request(server.port, "GET", "/", &[("Cookie", &"a".repeat(kib << 10))]).map_or(431, |reply| reply.status)
    };
    assert_eq!([63, 65].map(status), [200, 431]);
}

#[test]
fn a_client_that_has_closed_its_side_is_still_answered() {
    let project = site("");
    let server = project.serve();
    let mut stream = connect(server.port).unwrap();
    stream.write_all(b"GET /search.html?q=walrus HTTP/1.0\r\n\r\n").unwrap();
    stream.shutdown(Shutdown::Write).unwrap();
    Reply::read(&mut stream).unwrap().is(200).page().shows("walrus");
}

#[test]
fn a_client_that_never_finishes_its_request_is_dropped() {
    let project = site("server.timeout = 1");
    let server = project.serve();
    for start in ["", "GET / HTTP/1.1\r\nHost: local"] {
        let mut stream = connect(server.port).unwrap();
        stream.write_all(start.as_bytes()).unwrap();
        stream.read_to_end(&mut Vec::new()).expect("the server closes the connection");
    }
}

#[test]
fn a_client_that_stops_reading_is_dropped() {
    let project = with_download("server.timeout = 1");
    let server = project.serve();
    let mut stream = begin_download(&server);
    // Writing fails once the server has let go.
    assert!(eventually(|| stream.write_all(b" ").is_err()));
}

#[cfg(unix)]
mod signals {
    use std::sync::atomic::{AtomicBool, Ordering};

    use super::*;
    use crate::build::BROKEN;

    #[test]
    fn stopping_finishes_the_answers_that_are_under_way() {
        let project = with_download("");
        for signal in ["TERM", "INT"] {
            let mut server = project.serve();
            let (_idle, mut download) = (connect(server.port).unwrap(), begin_download(&server));
            server.signal(signal);
            assert!(download.read_to_end(&mut Vec::new()).unwrap() > LARGE);
            server.wait().exits(0);
        }
    }

    #[test]
    fn sighup_takes_every_edit_and_keeps_what_cannot_be_read() {
        let project = site("");
        let server = project.serve();
        project.write("api/broken.xml", BROKEN);
        project.write("guide/start.md", "# Start\n\nA narwhal.\n");
        server.signal("HUP");
        server.comes_to_show("/guide/start.html", "narwhal");
        std::fs::remove_dir_all(project.path("api")).unwrap();
        project.write("guide/start.md", "# Start\n\nA beluga.\n");
        server.signal("HUP");
        server.comes_to_show("/guide/start.html", "beluga");
        server.get("/api/2/spinWheel.html").is(200);
        assert_eq!(server.get("/api/search?q=spinWheel").json()["hits"][0]["name"], "spinWheel");
    }

    /// The number after `edition` in `text`.
    fn edition(text: &str) -> usize {
        let (_, rest) = text.split_once("edition").unwrap_or_else(|| panic!("no edition in {text}"));
        rest[..1].parse().unwrap()
    }

    #[test]
    fn under_load_no_request_fails_and_pages_and_index_switch_together() {
        const EDITIONS: usize = 6;
        let project = site("");
        let write = |number: usize| project.write("guide/start.md", format!("# Start\n\nA walrus, edition{number}.\n"));
        write(0);
        let (server, done) = (project.serve(), AtomicBool::new(false));
        let client = || {
            let mut newest = 0;
            while !done.load(Ordering::Relaxed) && newest < EDITIONS {
                // Were the two swapped one after the other, a client would see an edition and then an older one.
                for path in ["/guide/start.html", "/api/search?q=walrus"] {
                    let seen = edition(&server.get(path).is(200).text());
                    assert!(seen >= newest, "{path} went back from {newest} to {seen}");
                    newest = seen;
                }
            }
        };
        std::thread::scope(|scope| {
            for _ in 0..4 {
                scope.spawn(client);
            }
            let is_rebuilt = |number| {
                write(number);
                server.signal("HUP");
                eventually(|| server.stderr().matches("Rebuilt").count() == number)
            };
            done.store(!(1..=EDITIONS).all(is_rebuilt), Ordering::Relaxed);
        });
        assert_eq!(edition(&server.get("/guide/start.html").text()), EDITIONS);
    }
}
