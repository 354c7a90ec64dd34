//! What can't be reached, and by whom.

use base64::Engine;

use super::site;
use crate::harness::Project;
use crate::harness::server::{Reply, Server};

fn with_users(users: &[&str]) -> Project {
    site("server.htpasswd = '.htpasswd'").file(".htpasswd", lines(users))
}

/// Each user's password is `open: sesame`.
fn lines(users: &[&str]) -> String {
    users
        .iter()
        .flat_map(|user| [user, ":", &bcrypt::hash("open: sesame", 4).unwrap(), "\n"].map(str::to_owned))
        .collect()
}

fn get_as(server: &Server, path: &str, credentials: &str) -> Reply {
    let header = format!("Basic {}", base64::engine::general_purpose::STANDARD.encode(credentials));
    server.get_with(path, &[("Authorization", &header)])
}

#[test]
fn no_path_reaches_a_file_that_is_not_part_of_the_site() {
    let project = site("# classified")
        .file("guide/.env", "classified")
        .file("guide/unlinked.png", "classified")
        .file("guide/plan.md", "---\ndraft: true\n---\n# Plan\n\nclassified\n")
        .file("static/.token", "classified")
        .file("../outside.txt", "classified");
    project.build();
    let server = project.serve();
    let outside = format!("/{}", project.path("../outside.txt").display().to_string().replace(' ', "%20"));
    #[rustfmt::skip]
    let paths = [
        "/site.toml", "/../site.toml", "/static/../site.toml", "/static/%2e%2e/site.toml", "/static/..%2fsite.toml",
        "/static/..%5csite.toml", "/static/%252e%252e/site.toml", "/../outside.txt", &outside, "/guide/.env",
        "/static/.token", "/guide/unlinked.png", "/guide/plan.html", "/guide/plan.md", "/guide/start.md",
        "/.refsite/site.toml/manifest", "/.refsite-files", "/public/index.html", "/index.html%00", "/static/",
    ];
    for path in paths {
        assert!(!server.get(path).is(404).text().contains("classified"), "{path}");
    }
    assert_eq!(server.get("/api/search?q=classified").json()["hits"], serde_json::json!([]));
}

#[cfg(unix)]
#[test]
fn an_attachment_that_becomes_a_symlink_after_the_build_is_not_followed() {
    let project = site("").file("private.svg", "classified");
    let server = project.serve();
    std::fs::remove_file(project.path("guide/plan.svg")).unwrap();
    std::os::unix::fs::symlink("../private.svg", project.path("guide/plan.svg")).unwrap();
    assert!(!server.get("/guide/plan.svg").is(500).text().contains("classified"));
    server.says("has become a symlink", 1);
}

#[test]
fn a_foreign_host_is_refused_unless_it_is_configured() {
    let project = site("base_url = 'https://docs.example/'\nserver.hosts = ['wiki.example']");
    let server = project.serve();
    for path in ["/", "/api/search?q=wheel", "/healthz"] {
        let status = |host| server.get_with(path, &[("Host", host)]).status;
        assert_eq!(
            ["localhost:1", "docs.example", "wiki.example:8443", "other.example"].map(status),
            [200, 200, 200, 403]
        );
    }
}

#[test]
fn passwords_guard_everything_but_the_health_check() {
    let project = with_users(&["reader"]);
    let server = project.serve();
    server.get("/healthz").is(200);
    #[rustfmt::skip]
    let paths = [
        "/", "/guide", "/guide/plan.svg", "/static/theme.css", "/api/search?q=wheel", "/api/suggest?q=wheel",
        "/search.html?q=wheel", "/go/spinWheel", "/opensearch.xml", "/missing", "/healthz/../index.html", "/api/changes",
    ];
    for path in paths {
        let allowed = get_as(&server, path, "reader:open: sesame");
        assert_ne!(allowed.status, 401, "{path}");
        assert_eq!(allowed.header("cache-control"), Some("private, no-cache"));
        assert!(server.get(path).is(401).header("www-authenticate").unwrap().starts_with("Basic "));
    }
    for wrong in ["reader:open", "reader:", "stranger:open: sesame", "reader", ""] {
        get_as(&server, "/", wrong).is(401);
    }
    server.get_with("/", &[("Authorization", "Basic ???")]).is(401);
}

#[test]
fn a_password_file_that_is_missing_or_wrong_stops_the_server() {
    let project = site("server.htpasswd = '.htpasswd'");
    project.run(&["serve", "--port", "0"]).exits(2).says(".htpasswd");
    project.write(".htpasswd", "reader:plaintext\n");
    assert!(!project.run(&["serve", "--port", "0"]).exits(2).says("htpasswd -B").stderr.contains("plaintext"));
}

#[cfg(unix)]
#[test]
fn a_failed_rebuild_can_change_the_password_file_but_not_end_passwords() {
    let project = with_users(&["stays", "leaves"]).file("others", lines(&["stays"]));
    let server = project.serve();
    get_as(&server, "/", "leaves:open: sesame").is(200);
    project.write("templates/footer.html", "{% if %}");
    for (failures, keys) in [(1, "server.htpasswd = 'others'"), (2, "")] {
        project.write("site.toml", super::site_toml(keys));
        server.signal("HUP");
        server.says("last good site", failures);
        get_as(&server, "/", "leaves:open: sesame").is(401);
        get_as(&server, "/", "stays:open: sesame").is(200);
    }
}

#[test]
fn a_user_who_is_struck_off_is_out_whatever_else_is_broken() {
    let project = with_users(&["ada", "bob", "eve"]);
    let server = project.serve();
    let statuses = || ["ada", "bob", "eve"].map(|user| get_as(&server, "/", &format!("{user}:open: sesame")).status);
    assert_eq!(statuses(), [200; 3]);
    project.write("site.toml", "broken [");
    project.write(".htpasswd", lines(&["ada", "bob"]) + "not a user\n");
    assert_eq!(statuses(), [200, 200, 401]);
    project.write(".htpasswd", "");
    assert_eq!(statuses(), [401; 3]);
    project.write(".htpasswd", lines(&["bob"]));
    assert_eq!(statuses(), [401, 200, 401]);
    std::fs::remove_file(project.path(".htpasswd")).unwrap();
    assert_eq!(statuses(), [401; 3]);
}

#[test]
fn the_password_of_a_client_that_has_gone_is_not_checked() {
    use std::io::Write;
    let hash = |cost| bcrypt::hash("open: sesame", 4).unwrap().replace("$04$", cost);
    // The first check keeps the others waiting. Any of those would take days.
    let users = format!("{}slow:{}\nendless:{}\n", lines(&["ada"]), hash("$13$"), hash("$31$"));
    let project = with_users(&[]).file(".htpasswd", users);
    let server = project.serve();
    let ask = |user: &str| {
        let credentials = base64::engine::general_purpose::STANDARD.encode(format!("{user}:guess"));
        let mut stream = crate::harness::server::connect(server.port).unwrap();
        write!(stream, "GET / HTTP/1.0\r\nAuthorization: Basic {credentials}\r\n\r\n").unwrap();
        stream
    };
    let _waiting = ["slow"; 3].map(ask);
    server.get("/healthz").is(200);
    for _ in 0..20 {
        drop(ask("endless"));
    }
    get_as(&server, "/", "ada:open: sesame").is(200);
}
