//! A site under a sub-path, behind a reverse proxy.

use super::site;
use crate::harness::server::Reply;

const BASE_URL: &str = "base_url = 'https://docs.example/team/gpu'";

#[test]
fn the_path_of_the_base_url_may_be_passed_on_or_taken_off() {
    let project = site(BASE_URL);
    let server = project.serve();
    for path in ["/", "/guide/start.html", "/api/search?q=wheel", "/healthz", "/sitemap.xml"] {
        assert_eq!(server.get(&format!("/team/gpu{path}")).is(200).body, server.get(path).is(200).body);
    }
    assert_eq!(server.get("/team/gpu").is(302).header("location"), Some("./gpu/"));
    server.get("/team/gpus/index.html").is(404);
    assert!(server.get("/opensearch.xml").text().contains("https://docs.example/team/gpu/api/suggest?q="));
}

#[test]
fn the_sub_path_may_be_the_name_of_a_source_or_of_a_route() {
    let (plain, project) =
        (site("base_url = 'https://docs.example/'"), site("base_url = 'https://docs.example/guide/'"));
    let (plain, server) = (plain.serve(), project.serve());
    let title = |reply: Reply| reply.is(200).page().texts("h1").remove(0);
    for path in ["/", "/index.html", "/guide/", "/guide/index.html", "/guide/start.html", "/search.html?q=wheel"] {
        assert_eq!(title(server.get(&format!("/guide{path}"))), title(plain.get(path)), "{path}");
    }
    server.get("/guide/static/theme.css").is(200);
    // Without the sub-path, only the source's index needs a sign of that.
    assert_eq!(title(server.get("/guide/start.html")), "Start");
    let home = format!("http://127.0.0.1:{}/index.html", server.port);
    for sign in [("X-Forwarded-Prefix", "/guide"), ("Referer", &home)] {
        assert_eq!(title(server.get_with("/guide/index.html", &[sign])), "guide");
    }

    let project = site("base_url = 'https://docs.example/api/'");
    let server = project.serve();
    for path in ["/api/search?q=wheel", "/api/api/search?q=wheel", "/api/api/2/spinWheel.html", "/api/2/spinWheel.html"]
    {
        assert!(server.get(path).is(200).text().contains("spinWheel"), "{path}");
    }
}

#[test]
fn a_base_url_is_percent_encoded() {
    let project = site("base_url = 'https://docs.example/café docs'");
    let sitemap = project.serve().get("/caf%c3%a9%20docs/sitemap.xml").is(200).text();
    assert!(sitemap.contains("<loc>https://docs.example/caf%C3%A9%20docs/guide/start.html</loc>"), "{sitemap}");
}

#[cfg(unix)]
mod nginx {
    use std::net::TcpListener;
    use std::process::{Child, Command};

    use super::*;
    use crate::harness::Project;
    use crate::harness::server::{connect, eventually, request};

    struct Nginx {
        child: Child,
        port: u16,
    }

    impl Nginx {
        /// `upstream` is the value of `proxy_pass`.
        fn start(project: &Project, upstream: &str) -> Self {
            let port = TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port();
            let temp =
                ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(|use_| format!("{use_}_temp_path temp;"));
            let settings = format!(
                "daemon off; master_process off; pid pid; error_log stderr; events {{}}
                 http {{ access_log off; {} server {{ listen 127.0.0.1:{port};
                   location /team/gpu/ {{ proxy_pass {upstream}; proxy_set_header Host $host; }} }} }}",
                temp.concat()
            );
            project.write("../nginx/nginx.conf", settings);
            let mut command = Command::new("nginx");
            command.args(["-c", "nginx.conf", "-p"]).arg(project.path("../nginx/"));
            let nginx = Self { child: command.spawn().expect("nginx is installed"), port };
            assert!(eventually(|| connect(port).is_ok()));
            nginx
        }

        fn get(&self, path: &str) -> Reply {
            request(self.port, "GET", path, &[("Host", "docs.example")]).unwrap()
        }
    }

    impl Drop for Nginx {
        fn drop(&mut self) {
            let _ = self.child.kill();
            let _ = self.child.wait();
        }
    }

    /// The path that a browser asks for when it meets `link` at `path`.
    fn resolved(path: &str, link: &str) -> String {
        let mut parts: Vec<_> = path.split('/').collect();
        parts.pop();
        for part in link.split('#').next().unwrap().split('/') {
            match part {
                ".." => drop(parts.pop()),
                "." => {}
                _ => parts.push(part),
            }
        }
        parts.join("/")
    }

    #[test]
    #[ignore = "needs nginx"]
    fn every_link_and_redirect_holds_behind_nginx() {
        let project = site(BASE_URL);
        let server = project.serve();
        for ending in ["/", ""] {
            let nginx = Nginx::start(&project, &format!("http://127.0.0.1:{}{ending}", server.port));
            for start in ["", "guide", "api", "go/spinWheel", "search.html?q=wheel", "api/gone/spinWhel.html"] {
                let mut path = format!("/team/gpu/{start}");
                if let Some(location) = nginx.get(&path).header("location") {
                    path = resolved(&path, location);
                }
                let page = nginx.get(&path).is(if start.contains("gone") { 404 } else { 200 }).page();
                let links = [page.attributes("[href]", "href"), page.attributes("[src]", "src")].concat();
                assert!(links.len() > 5);
                for link in links.iter().filter(|link| !link.starts_with('#') && !link.starts_with("https:")) {
                    assert_eq!(nginx.get(&resolved(&path, link)).status, 200, "{link} at {path}");
                }
            }
            assert_eq!(nginx.get("/team/gpu/api/search?q=spinWheel").json()["hits"][0]["name"], "spinWheel");
        }
    }
}
