//! What each request gets. Files are looked up before the router is entered, since nearly every request is for one.

mod changes;
mod search;
mod sub_path;

use std::borrow::Cow;
use std::sync::Arc;

use axum::Router;
use axum::extract::FromRequestParts;
use axum::response::Response;
use axum::routing::get;
use hyper::body::Incoming;
use hyper::header::{self, HeaderMap, HeaderValue};
use hyper::http::request::Parts;
use hyper::service::Service;
use hyper::{Method, Request, StatusCode, Uri};
use hyper_util::service::TowerToHyperService;
use percent_encoding::percent_decode_str;

use super::clients::Client;
use super::snapshot::{Download, Snapshot};
use super::{Live, Shared, download, reply};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::slash_path::last_part;
use crate::base::text::printable;
use crate::base::url;

pub(super) struct Routes {
    shared: Arc<Shared>,
    router: TowerToHyperService<Router>,
}

/// A request, and the one snapshot that it sees.
struct Visit {
    snapshot: Arc<Snapshot>,
    uri: Uri,
    headers: HeaderMap,
}

impl Routes {
    pub(super) fn new(shared: Arc<Shared>) -> Self {
        let router = Router::new()
            .route("/search.html", get(search::page))
            .route("/api/search", get(search::api))
            .route("/api/suggest", get(search::suggest))
            .route("/api/changes", get(changes::next))
            .route("/go/{*name}", get(search::go))
            .route("/opensearch.xml", get(search::description))
            .fallback(elsewhere)
            .with_state(shared.clone());
        Self { shared, router: TowerToHyperService::new(router) }
    }

    pub(super) async fn answer(&self, mut request: Request<Incoming>, client: &Client) -> Response {
        let live = self.shared.live.load_full();
        if let Some(response) = turn_back(&live, &mut request) {
            return response;
        }
        let Some(passwords) = &live.gate.passwords else { return self.route(live, request).await };
        if !passwords.admit(request.headers().get(header::AUTHORIZATION), || client.has_gone()).await {
            let response = reply::text(StatusCode::UNAUTHORIZED, "This site needs a user name and a password.");
            return with(response, header::WWW_AUTHENTICATE, r#"Basic realm="refsite", charset="UTF-8""#);
        }
        with(self.route(live, request).await, header::CACHE_CONTROL, "private, no-cache")
    }

    async fn route(&self, live: Arc<Live>, mut request: Request<Incoming>) -> Response {
        let path = decoded(request.uri());
        let is_search = request.uri().query().is_some() && path == url::SEARCH;
        let file = live.snapshot.find(&path).filter(|_| !is_search);
        let ready = file.and_then(|file| live.snapshot.ready_asset(file)?.ready_reply(request.headers()));
        if let Some(response) = ready {
            return response;
        }
        request.extensions_mut().insert(live.snapshot.clone());
        drop(live);
        // Boxed, so that the future of the usual request stays small.
        Box::pin(async move {
            let Some(file) = file else {
                return self.router.call(request).await.unwrap_or_else(|never| match never {});
            };
            let mut request = request.into_parts().0;
            let snapshot = request.extensions.get::<Arc<Snapshot>>().expect("it was just put there");
            if let Some(download) = snapshot.download(file) {
                return send(download, &snapshot.renderer.paths()[file], &request).await;
            }
            let visit = Visit::from(&mut request);
            visit.work(move |visit| Ok(visit.snapshot.asset(file)?.reply(&visit.headers))).await
        })
        .await
    }
}

/// Answers with a file from the disk, which is at `path` in the site.
async fn send(Download { original, is_attachment }: &Download, path: &str, request: &Parts) -> Response {
    // The sources may have been updated since the build found this file to be inside them.
    if *is_attachment && dunce::canonicalize(original).is_ok_and(|real| real != *original) {
        return failure(&format!("{} has become a symlink since the site was built: rebuild it", original.display()));
    }
    match download::send(original, request).await {
        Ok(mut response) => {
            response.headers_mut().extend(reply::download_headers(path, *is_attachment));
            response
        }
        Err(error) => failure(&Diagnostic::io("read", original, &error).to_string()),
    }
}

fn failure(cause: &str) -> Response {
    // The cause names files of this machine, so it stays here.
    tracing::error!("{}", printable(cause));
    reply::text(StatusCode::INTERNAL_SERVER_ERROR, "This could not be answered. The server's log says why.")
}

/// The answers that need no password. Otherwise, takes the path of `base_url` off the request.
fn turn_back(live: &Live, request: &mut Request<Incoming>) -> Option<Response> {
    let hosts = request.headers().get_all(header::HOST).iter().map(|host| host.to_str().unwrap_or_default());
    if !hosts.chain(request.uri().host()).all(|host| live.gate.knows(host)) {
        let advice = "This server doesn't answer to that host name. Add it to `hosts` under [server] in site.toml.";
        return Some(reply::text(StatusCode::FORBIDDEN, advice));
    }
    if ![Method::GET, Method::HEAD].contains(request.method()) {
        let response = reply::text(StatusCode::METHOD_NOT_ALLOWED, "This site can only be read.");
        return Some(with(response, header::ALLOW, "GET, HEAD"));
    }
    let address = request.uri().path_and_query().map_or("", |address| address.as_str());
    if let Some(rest) = sub_path::without(&live.snapshot, address, request.headers()) {
        match rest.parse() {
            Ok(uri) if rest.starts_with('/') => *request.uri_mut() = uri,
            _ => return Some(into_folder(request.uri())),
        }
    }
    (request.uri().path() == "/healthz").then(|| reply::text(StatusCode::OK, "ok"))
}

/// Where there is no file and no route: a folder's index, a source's newest version, or the 404 page.
async fn elsewhere(visit: Visit) -> Response {
    let path = decoded(&visit.uri);
    if visit.snapshot.find(&format!("{path}/")).is_some() {
        return into_folder(&visit.uri);
    }
    let sources = &visit.snapshot.library.catalog.sources;
    let named = sources.iter().find(|source| source.settings.name == path.trim_end_matches('/'));
    match named.and_then(|source| source.versions.last()) {
        Some(&newest) => visit.redirect(&url::address(&sources[newest].folder, None)),
        None => visit.work(search::not_found).await,
    }
}

/// Adds the closing `/`, without which the relative links of a folder's index would lead astray.
fn into_folder(uri: &Uri) -> Response {
    let name = last_part(uri.path());
    reply::redirect(&format!("./{name}/{}", uri.query().map(|query| format!("?{query}")).unwrap_or_default()))
}

/// The path from the site's root.
fn decoded(uri: &Uri) -> Cow<'_, str> {
    percent_decode_str(uri.path().strip_prefix('/').unwrap_or(uri.path())).decode_utf8_lossy()
}

fn with(mut response: Response, name: header::HeaderName, value: &'static str) -> Response {
    response.headers_mut().insert(name, HeaderValue::from_static(value));
    response
}

impl Visit {
    /// The path from the site's root, as the browser has it.
    fn raw_path(&self) -> &str {
        self.uri.path().strip_prefix('/').unwrap_or_default()
    }

    /// `address` is from the site's root.
    fn redirect(&self, address: &str) -> Response {
        let root = url::root_from(self.raw_path());
        reply::redirect(&format!("{}{address}", if root.is_empty() { "./" } else { &root }))
    }

    fn reply(&self, status: StatusCode, media_type: &'static str, body: impl Into<Vec<u8>>) -> Response {
        let mut response = reply::made(status, media_type, body.into(), &self.headers);
        response.headers_mut().extend(self.snapshot.headers.clone());
        response
    }

    /// Answers on a thread that may block.
    async fn work(self, answer: impl FnOnce(&Self) -> Result<Response> + Send + 'static) -> Response {
        match tokio::task::spawn_blocking(move || answer(&self)).await {
            Ok(Ok(response)) => response,
            Ok(Err(fault)) => failure(&fault.to_string()),
            Err(panic) => failure(&panic.to_string()),
        }
    }
}

impl From<&mut Parts> for Visit {
    fn from(request: &mut Parts) -> Self {
        Self {
            snapshot: request.extensions.remove().expect("every routed request has a snapshot"),
            uri: request.uri.clone(),
            headers: std::mem::take(&mut request.headers),
        }
    }
}

impl<State: Sync> FromRequestParts<State> for Visit {
    type Rejection = std::convert::Infallible;

    async fn from_request_parts(request: &mut Parts, _: &State) -> Result<Self, Self::Rejection> {
        Ok(request.into())
    }
}
