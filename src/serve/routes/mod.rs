//! What each request gets. The site's files come before the routes, so that a source may be named `api` or `go`.

mod changes;
mod search;
mod sub_path;

use std::borrow::Cow;
use std::sync::Arc;

use axum::response::Response;
use hyper::header::{self, HeaderValue};
use hyper::http::request::Parts;
use hyper::{Method, StatusCode, Uri};
use percent_encoding::percent_decode_str;

use super::clients::Client;
use super::preview::{self, Wording};
use super::publish::{Published, ServerState};
use super::snapshot::Snapshot;
use super::{access, download, reply};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::slash_path::last_part;
use crate::base::text::printable;
use crate::base::url;
use crate::write::html::FilePart;

const CHANGES: &str = "api/changes";

/// Makes an answer, on a thread that may block.
type Handler = fn(&SiteRequest) -> Result<Response>;

/// A request, and the one snapshot that it sees.
struct SiteRequest {
    snapshot: Arc<Snapshot>,
    head: Parts,
    /// Whether the reader is on this machine. Only a preview asks.
    is_local: bool,
}

pub(super) async fn answer(state: &ServerState, mut head: Parts, client: &Client) -> Response {
    let published = state.published.load_full();
    if let Some(response) = answer_without_password(&published, &mut head) {
        return response;
    }
    let passwords = published.access.passwords.as_ref();
    if let Some(passwords) = passwords
        && !passwords.admit(&head.headers, || client.has_gone()).await
    {
        let response = reply::text(StatusCode::UNAUTHORIZED, "This site needs a user name and a password.");
        return with_header(response, header::WWW_AUTHENTICATE, r#"Basic realm="refsite", charset="UTF-8""#);
    }
    let is_private = passwords.is_some();
    let is_local = published.snapshot.is_watched && access::is_local(client.address, &head.headers);
    let request = SiteRequest { snapshot: published.snapshot.clone(), head, is_local };
    // A request that waits for changes must not keep an old site in memory.
    drop(published);
    let response = answer_from_site(state, request).await;
    if is_private { with_header(response, header::CACHE_CONTROL, "private, no-cache") } else { response }
}

/// Refusals and the health check. For other requests, takes the path of `base_url` off.
fn answer_without_password(published: &Published, head: &mut Parts) -> Option<Response> {
    let hosts = head.headers.get_all(header::HOST).iter().map(|host| host.to_str().unwrap_or_default());
    if !hosts.chain(head.uri.host()).all(|host| published.access.allows_host(host)) {
        let advice = "This server doesn't answer to that host name. Add it to `hosts` under [server] in site.toml.";
        return Some(reply::text(StatusCode::FORBIDDEN, advice));
    }
    if ![Method::GET, Method::HEAD].contains(&head.method) {
        let response = reply::text(StatusCode::METHOD_NOT_ALLOWED, "This site can only be read.");
        return Some(with_header(response, header::ALLOW, "GET, HEAD"));
    }
    let address = head.uri.path_and_query().map_or("", |address| address.as_str());
    if let Some(rest) = sub_path::without(&published.snapshot, address, &head.headers) {
        match rest.parse() {
            Ok(uri) if rest.starts_with('/') => head.uri = uri,
            _ => return Some(redirect_into_folder(&head.uri)),
        }
    }
    (head.uri.path() == "/healthz").then(|| reply::text(StatusCode::OK, "ok"))
}

async fn answer_from_site(state: &ServerState, request: SiteRequest) -> Response {
    let path = request.decoded_path();
    let is_search = path == url::SEARCH && request.head.uri.query().is_some();
    if !is_search && let Some(file) = request.snapshot.find_part(&path) {
        return send_file(request, file).await;
    }
    if path == CHANGES && request.snapshot.is_watched {
        return changes::next(state, request).await;
    }
    let handler = route(&path).unwrap_or(folder_or_not_found);
    request.answer_blocking(handler).await
}

/// What answers beside the site's files. `path` is decoded, and from the site's root.
fn route(path: &str) -> Option<Handler> {
    match path {
        url::SEARCH => Some(search::page),
        url::OPENSEARCH => Some(search::description),
        "api/search" => Some(search::api),
        "api/suggest" => Some(search::suggest),
        // Where the site is not watched.
        CHANGES => Some(search::not_found),
        _ if path.strip_prefix("go/").is_some_and(|name| !name.is_empty()) => Some(search::go),
        _ => None,
    }
}

async fn send_file(request: SiteRequest, file: FilePart) -> Response {
    let SiteRequest { snapshot, head, .. } = &request;
    if let Some(download) = snapshot.downloads.get(&file.file) {
        return download::send(download, &snapshot.renderer.paths()[file.file], head).await;
    }
    if let Some(response) = snapshot.held.get(file).and_then(|rendered| rendered.ready_reply(&head.headers)) {
        return response;
    }
    let render = move |request: &SiteRequest| match request.snapshot.render(file)? {
        Some(rendered) => Ok(rendered.reply(&request.head.headers)),
        None => search::not_found(request),
    };
    request.answer_blocking(render).await
}

/// Where there is no file and no route: a folder's index, a source's newest version, or the 404 page.
fn folder_or_not_found(request: &SiteRequest) -> Result<Response> {
    let path = request.decoded_path();
    if request.snapshot.find(&format!("{path}/")).is_some() {
        return Ok(redirect_into_folder(&request.head.uri));
    }
    let sources = &request.snapshot.build.library.catalog.sources;
    let named = sources.iter().find(|source| source.settings.name == path.trim_end_matches('/'));
    match named.and_then(|source| source.versions.last()) {
        Some(&newest) => Ok(request.redirect(&url::address(&sources[newest].folder, None))),
        None => search::not_found(request),
    }
}

/// Adds the closing `/`, without which the relative links of a folder's index would lead astray.
fn redirect_into_folder(uri: &Uri) -> Response {
    let name = last_part(uri.path());
    reply::redirect(&format!("./{name}/{}", uri.query().map(|query| format!("?{query}")).unwrap_or_default()))
}

fn with_header(mut response: Response, name: header::HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}

impl SiteRequest {
    /// The path from the site's root, as the browser has it.
    fn raw_path(&self) -> &str {
        let path = self.head.uri.path();
        path.strip_prefix('/').unwrap_or(path)
    }

    fn decoded_path(&self) -> Cow<'_, str> {
        percent_decode_str(self.raw_path()).decode_utf8_lossy()
    }

    /// `address` is from the site's root.
    fn redirect(&self, address: &str) -> Response {
        let root = url::root_from(self.raw_path());
        reply::redirect(&format!("{}{address}", if root.is_empty() { "./" } else { &root }))
    }

    fn reply(&self, status: StatusCode, media_type: &'static str, body: impl Into<Vec<u8>>) -> Response {
        let mut response = reply::generated(status, media_type, body.into(), &self.head.headers);
        response.headers_mut().extend(self.snapshot.headers.clone());
        response
    }

    /// Answers on a thread that may block.
    async fn answer_blocking(self, handler: impl FnOnce(&Self) -> Result<Response> + Send + 'static) -> Response {
        let answer = tokio::task::spawn_blocking(move || handler(&self).unwrap_or_else(|fault| self.failure(fault)));
        answer.await.unwrap_or_else(|panic| reply::failure(&panic.to_string()))
    }

    fn failure(&self, fault: Diagnostic) -> Response {
        if !self.snapshot.is_watched || fault.code != "template" {
            return reply::failure(&fault.to_string());
        }
        tracing::error!("{}", printable(&fault.to_string()));
        let problem = Wording::new(&self.snapshot.build, self.is_local).describe(&[fault]);
        self.reply(StatusCode::INTERNAL_SERVER_ERROR, reply::HTML, preview::failure_page(self.raw_path(), &problem))
    }
}
