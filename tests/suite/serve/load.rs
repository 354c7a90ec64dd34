//! Large files, and many clients.

use std::fs::File;
use std::io::{Seek, SeekFrom, Write};

use super::site;
use crate::harness::Project;
use crate::harness::server::request;

/// A guide with a video of this many MiB, which takes no room on the disk.
fn with_video(mebibytes: u64) -> Project {
    let project = site("").file("guide/start.md", "[video](talk.mp4)");
    let mut video = File::create(project.path("guide/talk.mp4")).unwrap();
    video.seek(SeekFrom::Start((mebibytes << 20) - 3)).unwrap();
    video.write_all(b"end").unwrap();
    project
}

#[test]
fn an_attachment_can_be_had_in_parts() {
    let project = with_video(1);
    let server = project.serve();
    let get = |headers: &[(&str, &str)]| server.get_with("/guide/talk.mp4", headers);
    let end = get(&[("Range", "bytes=-3")]).is(206);
    assert_eq!((end.text().as_str(), end.header("content-range")), ("end", Some("bytes 1048573-1048575/1048576")));
    assert_eq!(end.header("content-type"), Some("video/mp4"));
    let tag = end.header("etag").unwrap();
    get(&[("If-None-Match", tag)]).is(304);
    get(&[("Range", "bytes=2000000-")]).is(416);
    get(&[("Range", "bytes=-3"), ("If-Range", tag)]).is(206);
    assert_eq!(get(&[("Range", "bytes=-3"), ("If-Range", "\"older\"")]).is(200).body.len(), 1 << 20);
    assert_eq!(request(server.port, "HEAD", "/guide/talk.mp4", &[]).unwrap().header("content-length"), Some("1048576"));
}

#[cfg(target_os = "linux")]
#[test]
fn a_large_attachment_is_never_held_in_memory() {
    let project = with_video(200);
    let server = project.serve();
    let before = server.peak_memory();
    request(server.port, "HEAD", "/guide/talk.mp4", &[]).unwrap().is(200);
    assert!(server.get("/guide/talk.mp4").is(200).body.ends_with(b"end"));
    assert!(server.peak_memory() < before + 30, "{} MiB after {before}", server.peak_memory());

    // The second build compares it with its copy.
    for _ in 0..2 {
        let mut build = project.command(&["build"]).stdout(std::process::Stdio::null()).spawn().unwrap();
        let peak = std::iter::from_fn(|| crate::harness::server::peak_memory(&build)).max().unwrap();
        assert!(build.wait().unwrap().success() && peak < 150, "{peak} MiB");
    }
    assert_eq!(project.path("public/guide/talk.mp4").metadata().unwrap().len(), 200 << 20);
}

#[cfg(unix)]
#[test]
fn idle_connections_make_way_for_new_ones() {
    use crate::harness::server::{Server, connect};
    // Longer than a test waits, so that no connection goes by itself.
    let project = site("server.timeout = 600");
    let server = Server::start(&mut project.limited("ulimit -n 64", &["serve", "--port", "0"]));
    let _idle: Vec<_> = (0..100).map(|_| connect(server.port).unwrap()).collect();
    server.get("/guide/plan.svg").is(200);
}

#[cfg(unix)]
#[test]
fn the_soft_limit_on_descriptors_is_raised() {
    use crate::harness::server::{Reply, Server, connect};
    let project = site("");
    let server = Server::start(&mut project.limited("ulimit -S -n 64", &["serve", "--port", "0"]));
    let waiting: Vec<_> = (0..80).map(|_| connect(server.port).unwrap()).collect();
    server.get("/").is(200);
    for mut stream in waiting {
        stream.write_all(b"GET /healthz HTTP/1.0\r\n\r\n").unwrap();
        Reply::read(&mut stream).unwrap().is(200);
    }
}
