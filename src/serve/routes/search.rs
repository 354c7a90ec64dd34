//! The routes that use the search index.

use axum::extract::Query as QueryString;
use axum::response::Response;
use hyper::http::uri::Authority;
use hyper::{StatusCode, header};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::SiteRequest;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::search::{Hit, Query};
use crate::serve::reply::{HTML, JSON, OPENSEARCH};

const API_HITS: usize = 10;
const PAGE_HITS: usize = 50;
const SUGGESTIONS: usize = 8;

#[derive(Default, Deserialize)]
struct Parameters {
    q: Option<String>,
    limit: Option<String>,
    source: Option<String>,
    version: Option<String>,
    kind: Option<String>,
    prefer: Option<String>,
}

/// The hits, or why the request is wrong.
type HitsOrRefusal = Result<Vec<Hit>, String>;

impl Parameters {
    fn of(request: &SiteRequest) -> Result<Self, String> {
        let parsed = QueryString::try_from_uri(&request.head.uri);
        parsed.map(|QueryString(parameters)| parameters).map_err(|_| "a parameter is given twice".to_owned())
    }

    fn into_query(self, usual_limit: usize) -> Result<Query, String> {
        // A form sends its empty fields too.
        let given = |value: Option<String>| value.filter(|value| !value.is_empty());
        // The index caps the limit, so no number is too large.
        let number =
            |text: String| text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().unwrap_or(usize::MAX));
        let limit = given(self.limit).map_or(Some(usual_limit), number);
        Ok(Query {
            text: self.q.ok_or("the parameter `q` is missing: it holds what to search for")?,
            limit: limit.filter(|&limit| limit > 0).ok_or("`limit` must be a whole number, 1 or more")?,
            source: given(self.source),
            version: given(self.version),
            kind: given(self.kind),
            prefer: given(self.prefer),
        })
    }
}

/// The query of this request. `text` stands in for its `q`.
fn query(request: &SiteRequest, text: Option<&str>, usual_limit: usize) -> Result<Query, String> {
    let parameters = Parameters::of(request)?;
    Parameters { q: text.map(str::to_owned).or(parameters.q.clone()), ..parameters }.into_query(usual_limit)
}

fn search(request: &SiteRequest, query: Result<Query, String>) -> Result<HitsOrRefusal> {
    let index = request.snapshot.build.index()?;
    let refusal = |fault: Diagnostic| fault.to_string();
    Ok(query.and_then(|query| index.search(&query).map_err(refusal)))
}

fn refuse(request: &SiteRequest, message: &str) -> Response {
    request.reply(StatusCode::BAD_REQUEST, JSON, json!({ "error": message }).to_string())
}

pub(super) fn api(request: &SiteRequest) -> Result<Response> {
    #[derive(Serialize)]
    struct Answer {
        hits: Vec<Hit>,
    }
    Ok(match search(request, query(request, None, API_HITS))? {
        Ok(hits) => {
            let body = serde_json::to_string(&Answer { hits }).expect("strings and numbers are valid JSON");
            request.reply(StatusCode::OK, JSON, body)
        }
        Err(message) => refuse(request, &message),
    })
}

/// The results page, for browsers without JavaScript and for address bars.
pub(super) fn page(request: &SiteRequest) -> Result<Response> {
    let text = Parameters::of(request).unwrap_or_default().q.unwrap_or_default();
    let found = search(request, query(request, Some(&text), PAGE_HITS))?;
    let html = request.snapshot.renderer.search_page(&text, found.as_deref().map_err(String::as_str))?;
    Ok(request.reply(if found.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST }, HTML, html))
}

/// Completions for an address bar, in the form of OpenSearch Suggestions.
pub(super) fn suggest(request: &SiteRequest) -> Result<Response> {
    let query = query(request, None, SUGGESTIONS);
    let text = query.as_ref().map(|query| query.text.clone()).unwrap_or_default();
    let hits = match search(request, query)? {
        Ok(hits) => hits,
        Err(message) => return Ok(refuse(request, &message)),
    };
    let mut names = Vec::new();
    for hit in &hits {
        if !names.contains(&&hit.name) {
            names.push(&hit.name);
        }
    }
    Ok(request.reply(StatusCode::OK, "application/x-suggestions+json", json!([text, names]).to_string()))
}

/// `/go/NAME` leads to the best hit.
pub(super) fn go(request: &SiteRequest) -> Result<Response> {
    let path = request.decoded_path();
    match search(request, query(request, path.strip_prefix("go/"), 1))?.as_deref() {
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
    let prefer = Some(path.split('/').take(2).collect::<Vec<_>>().join("/"));
    let query = Query { text: name.to_owned(), limit: SUGGESTIONS, prefer, ..Query::default() };
    not_found_page(request, &search(request, Ok(query)).ok().and_then(Result::ok).unwrap_or_default())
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
