//! The routes that use the search index.

use std::collections::BTreeMap;

use axum::extract::Query as QueryString;
use axum::response::Response;
use hyper::http::uri::Authority;
use hyper::{StatusCode, header};
use itertools::Itertools;
use serde::Deserialize;
use serde_json::json;

use super::SiteRequest;
use crate::base::diagnostic::Result;
use crate::search::{Hit, Index, Query};
use crate::serve::reply::{HTML, JSON, OPENSEARCH};

const API_HITS: usize = 10;
const PAGE_HITS: usize = 50;
const SUGGESTIONS: usize = 8;

#[derive(Deserialize)]
struct Parameters {
    q: Option<String>,
    limit: Option<String>,
    source: Option<String>,
    version: Option<String>,
    kind: Option<String>,
    prefer: Option<String>,
}

impl Parameters {
    fn of(request: &SiteRequest) -> Result<Self, &'static str> {
        let parsed = QueryString::try_from_uri(&request.head.uri);
        parsed.map(|QueryString(parameters)| parameters).map_err(|_| "a parameter is given twice")
    }
}

/// The hits for this request, or why it is wrong. `text` stands in for its `q`.
fn search(index: &Index, request: &SiteRequest, text: Option<&str>, usual_limit: usize) -> Result<Vec<Hit>, String> {
    let Parameters { q, limit, source, version, kind, prefer } = Parameters::of(request)?;
    // A form sends its empty fields too.
    let [limit, source, version, kind, prefer] =
        [limit, source, version, kind, prefer].map(|value| value.filter(|value| !value.is_empty()));
    let text = text.map(str::to_owned).or(q).ok_or("the parameter `q` is missing: it holds what to search for")?;
    // The index caps the limit, so no number is too large.
    let number =
        |text: String| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().unwrap_or(usize::MAX));
    let limit = limit.map_or(Some(usual_limit), number);
    let limit = limit.filter(|&limit| limit > 0).ok_or("`limit` must be a whole number, 1 or more")?;
    index
        .search(&Query { text, limit, offset: 0, source, version, kind, prefer })
        .map(|answer| answer.hits)
        .map_err(|fault| fault.to_string())
}

/// The request's `q`, or nothing.
fn typed(request: &SiteRequest) -> String {
    Parameters::of(request).ok().and_then(|parameters| parameters.q).unwrap_or_default()
}

fn refuse(request: &SiteRequest, message: &str) -> Response {
    request.reply(StatusCode::BAD_REQUEST, JSON, json!({ "error": message }).to_string())
}

pub(super) fn api(request: &SiteRequest) -> Result<Response> {
    Ok(match search(request.snapshot.build.index()?, request, None, API_HITS) {
        Ok(hits) => {
            let body = serde_json::to_string(&BTreeMap::from([("hits", hits)]));
            request.reply(StatusCode::OK, JSON, body.expect("strings and numbers are valid JSON"))
        }
        Err(message) => refuse(request, &message),
    })
}

/// The results page, for browsers without JavaScript and for address bars.
pub(super) fn page(request: &SiteRequest) -> Result<Response> {
    let text = typed(request);
    let found = search(request.snapshot.build.index()?, request, Some(&text), PAGE_HITS);
    let html = request.snapshot.renderer.search_page(&text, found.as_deref().map_err(String::as_str))?;
    Ok(request.reply(if found.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST }, HTML, html))
}

/// Completions for an address bar, in the form of OpenSearch Suggestions.
pub(super) fn suggest(request: &SiteRequest) -> Result<Response> {
    Ok(match search(request.snapshot.build.index()?, request, None, SUGGESTIONS) {
        Ok(hits) => {
            let names: Vec<_> = hits.iter().map(|hit| &hit.name).unique().collect();
            request.reply(StatusCode::OK, "application/x-suggestions+json", json!([typed(request), names]).to_string())
        }
        Err(message) => refuse(request, &message),
    })
}

/// `/go/NAME` leads to the best hit.
pub(super) fn go(request: &SiteRequest) -> Result<Response> {
    let path = request.decoded_path();
    match search(request.snapshot.build.index()?, request, path.strip_prefix("go/"), 1).as_deref() {
        Ok([best, ..]) => Ok(request.redirect(&best.url)),
        Ok([]) => not_found_page(request, &[]),
        Err(message) => Ok(refuse(request, message)),
    }
}

/// The 404 page, with the names that are like the one in the path.
pub(super) fn not_found(request: &SiteRequest) -> Result<Response> {
    let path = request.decoded_path();
    let mut names = path.rsplit('/').map(|file| file.trim_end_matches(".html").trim_end_matches(".xhtml"));
    let name = names.find(|name| !["", "index"].contains(name)).unwrap_or_default();
    let prefer = Some(path.split('/').take(2).join("/"));
    let query = Query { text: name.to_owned(), limit: SUGGESTIONS, prefer, ..Query::default() };
    let suggestions = request.snapshot.build.index().and_then(|index| index.search(&query));
    not_found_page(request, &suggestions.unwrap_or_default().hits)
}

fn not_found_page(request: &SiteRequest, suggestions: &[Hit]) -> Result<Response> {
    let html = request.snapshot.renderer.not_found_page(request.raw_path(), suggestions)?;
    Ok(request.reply(StatusCode::NOT_FOUND, HTML, html))
}

/// The OpenSearch description, whose addresses must be absolute.
pub(super) fn description(request: &SiteRequest) -> Result<Response> {
    let host = request.head.headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let own = || format!("http://{}/", host.as_ref().map_or("localhost", Authority::as_str));
    let base = request.snapshot.build.config.base_url.clone().unwrap_or_else(own);
    Ok(request.reply(StatusCode::OK, OPENSEARCH, request.snapshot.renderer.opensearch(&base)))
}
