//! Who is let in: the `Host` header, and passwords.
//!
//! Any web page can point a name of its own at 127.0.0.1 and then read what answers there. Such a request carries that
//! name in `Host`, which is why a server on loopback answers only to the names that it knows.

use std::net::{IpAddr, SocketAddr};

use hyper::header::{self, HeaderMap};

use super::Binding;
use super::passwords::Passwords;
use crate::base::diagnostic::Diagnostic;
use crate::model::Config;

pub(super) struct Access {
    /// `None` lets every name in.
    host_names: Option<Vec<String>>,
    address: SocketAddr,
    pub(super) passwords: Option<Passwords>,
}

impl Access {
    pub(super) fn new(config: &Config, binding: &Binding) -> Self {
        let hosts = &config.server.hosts;
        let known = hosts.iter().chain(&config.base_url).chain([&binding.host]);
        let names = known.map(|address| host_name(split_address(address).0).to_owned());
        Self {
            host_names: (is_loopback(binding.address.ip()) || !hosts.is_empty()).then(|| names.collect()),
            address: binding.address,
            passwords: config.server.htpasswd.as_deref().map(Passwords::load),
        }
    }

    /// What is wrong with the password file.
    pub(super) fn password_fault(&self) -> Option<Diagnostic> {
        self.passwords.as_ref()?.fault()
    }

    /// The warning for a site that anyone on the network can read.
    pub(super) fn exposure_warning(&self) -> Option<Diagnostic> {
        (!is_loopback(self.address.ip()) && self.passwords.is_none()).then(|| {
            let message = format!("anyone who can reach {} can read this site: it has no passwords", self.address);
            Diagnostic::warning("no-passwords", message)
                .hint("set `htpasswd` under [server] in site.toml, or leave --host out to serve this machine alone")
        })
    }

    /// Whether a request may have this `Host` header.
    pub(super) fn allows_host(&self, host: &str) -> bool {
        let Some(names) = &self.host_names else { return true };
        let name = host_name(host);
        (name.parse::<IpAddr>().is_ok() && !is_loopback(self.address.ip()))
            || names_this_machine(name)
            || names.iter().any(|known| known.eq_ignore_ascii_case(name))
    }
}

/// Whether a request comes from a browser on this machine, and not through a proxy there.
pub(super) fn is_local(client: IpAddr, headers: &HeaderMap) -> bool {
    let is_of_proxy = |name: &str| name.contains("forwarded") || matches!(name, "via" | "x-real-ip");
    let host = headers.get(header::HOST).and_then(|host| host.to_str().ok());
    is_loopback(client)
        && host.is_some_and(|host| names_this_machine(host_name(host)))
        && !headers.keys().any(|name| is_of_proxy(name.as_str()))
}

fn names_this_machine(name: &str) -> bool {
    name.parse().is_ok_and(is_loopback)
        || name.rsplit('.').next().is_some_and(|top| top.eq_ignore_ascii_case("localhost"))
}

fn is_loopback(ip: IpAddr) -> bool {
    ip.to_canonical().is_loopback()
}

/// The host with its port, and the path, of `https://host:port/path` or a part of it.
pub(super) fn split_address(address: &str) -> (&str, &str) {
    let rest = address.split_once("://").map_or(address, |(_, rest)| rest);
    rest.split_at(rest.find('/').unwrap_or(rest.len()))
}

/// `host` without its port, brackets or closing dot.
fn host_name(host: &str) -> &str {
    let name = match host.rsplit_once(':') {
        Some((name, port)) if port.bytes().all(|byte| byte.is_ascii_digit()) => name,
        _ => host,
    };
    name.trim_start_matches('[').trim_end_matches([']', '.'])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn access(address: &str, hosts: &[&str]) -> Access {
        let mut config = Config { base_url: Some("https://docs.example:8443/gpu/".into()), ..Config::default() };
        config.server.hosts = hosts.iter().map(|host| host.to_string()).collect();
        Access::new(&config, &Binding { host: "desk".into(), address: address.parse().unwrap() })
    }

    #[test]
    fn on_loopback_only_known_names_are_let_in() {
        let access = access("127.0.0.1:80", &["Wiki.example"]);
        for host in ["localhost:80", "a.LOCALHOST", "127.0.0.1:1", "[::1]:80", "[::1]", "desk", "wiki.example.:443"] {
            assert!(access.allows_host(host), "{host}");
        }
        assert!(access.allows_host("docs.example"));
        for host in ["", "other.example", "localhost.example", "127.0.0.1.example", "192.0.2.1", "localhost:1@x"] {
            assert!(!access.allows_host(host), "{host}");
        }
    }

    #[test]
    fn beyond_loopback_names_are_checked_only_if_some_are_listed() {
        assert!(access("192.0.2.1:80", &[]).allows_host("other.example"));
        let listed = access("192.0.2.1:80", &["wiki.example"]);
        assert!(!listed.allows_host("other.example"));
        assert!(listed.allows_host("192.0.2.1:80"));
    }

    #[test]
    fn only_a_site_beyond_loopback_without_passwords_is_warned_of() {
        let warning = |address| access(address, &[]).exposure_warning().map(|warning| warning.code);
        let found = ["0.0.0.0:80", "[::]:80", "127.0.0.1:80", "[::1]:80"].map(warning);
        assert_eq!(found, [Some("no-passwords"), Some("no-passwords"), None, None]);
    }
}
