//! The routes that use the search index.

use axum::extract::Query as QueryString;
use axum::response::Response;
use hyper::http::uri::Authority;
use hyper::{StatusCode, header};
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::{Visit, decoded};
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
type Found = Result<Vec<Hit>, String>;

impl Parameters {
    fn of(visit: &Visit) -> Result<Self, String> {
        let parsed = QueryString::try_from_uri(&visit.uri);
        parsed.map(|parameters| parameters.0).map_err(|_| "a parameter is given twice".to_owned())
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
fn query(visit: &Visit, text: Option<&str>, usual_limit: usize) -> Result<Query, String> {
    let parameters = Parameters::of(visit)?;
    Parameters { q: text.map(str::to_owned).or(parameters.q.clone()), ..parameters }.into_query(usual_limit)
}

fn search(visit: &Visit, query: Result<Query, String>) -> Result<Found> {
    let index = visit.snapshot.index()?;
    let refusal = |fault: Diagnostic| fault.to_string();
    Ok(query.and_then(|query| index.search(&query).map_err(refusal)))
}

fn refuse(visit: &Visit, message: &str) -> Response {
    visit.reply(StatusCode::BAD_REQUEST, JSON, json!({ "error": message }).to_string())
}

pub(super) async fn api(visit: Visit) -> Response {
    #[derive(Serialize)]
    struct Answer {
        hits: Vec<Hit>,
    }
    let answer = |visit: &Visit| {
        Ok(match search(visit, query(visit, None, API_HITS))? {
            Ok(hits) => {
                let body = serde_json::to_string(&Answer { hits }).expect("strings and numbers are valid JSON");
                visit.reply(StatusCode::OK, JSON, body)
            }
            Err(message) => refuse(visit, &message),
        })
    };
    visit.work(answer).await
}

/// The results page, for browsers without JavaScript and for address bars.
pub(super) async fn page(visit: Visit) -> Response {
    let answer = |visit: &Visit| {
        let text = Parameters::of(visit).unwrap_or_default().q.unwrap_or_default();
        let found = search(visit, query(visit, Some(&text), PAGE_HITS))?;
        let html = visit.snapshot.renderer.search_page(&text, found.as_deref().map_err(String::as_str))?;
        Ok(visit.reply(if found.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST }, HTML, html))
    };
    visit.work(answer).await
}

/// Completions for an address bar, in the form of OpenSearch Suggestions.
pub(super) async fn suggest(visit: Visit) -> Response {
    let answer = |visit: &Visit| {
        let query = query(visit, None, SUGGESTIONS);
        let text = query.as_ref().map(|query| query.text.clone()).unwrap_or_default();
        let hits = match search(visit, query)? {
            Ok(hits) => hits,
            Err(message) => return Ok(refuse(visit, &message)),
        };
        let mut names = Vec::new();
        for hit in &hits {
            if !names.contains(&&hit.name) {
                names.push(&hit.name);
            }
        }
        Ok(visit.reply(StatusCode::OK, "application/x-suggestions+json", json!([text, names]).to_string()))
    };
    visit.work(answer).await
}

/// `/go/NAME` leads to the best hit.
pub(super) async fn go(visit: Visit) -> Response {
    let answer = |visit: &Visit| {
        let path = decoded(&visit.uri);
        match search(visit, query(visit, path.strip_prefix("go/"), 1))?.as_deref() {
            Ok([best, ..]) => Ok(visit.redirect(&best.url)),
            Ok([]) => missing(visit, &[]),
            Err(message) => Ok(refuse(visit, message)),
        }
    };
    visit.work(answer).await
}

/// The 404 page, with the names that are like the one in the path.
pub(super) fn not_found(visit: &Visit) -> Result<Response> {
    let path = decoded(&visit.uri);
    let mut names = path.rsplit('/').map(|file| file.trim_end_matches(".html").trim_end_matches(".xhtml"));
    let name = names.find(|name| !["", "index"].contains(name)).unwrap_or_default();
    let prefer = Some(path.split('/').take(2).collect::<Vec<_>>().join("/"));
    let query = Query { text: name.to_owned(), limit: SUGGESTIONS, prefer, ..Query::default() };
    missing(visit, &search(visit, Ok(query)).ok().and_then(Result::ok).unwrap_or_default())
}

fn missing(visit: &Visit, suggestions: &[Hit]) -> Result<Response> {
    let html = visit.snapshot.renderer.not_found_page(visit.raw_path(), suggestions)?;
    Ok(visit.reply(StatusCode::NOT_FOUND, HTML, html))
}

/// The OpenSearch description, whose addresses must be absolute.
pub(super) async fn description(visit: Visit) -> Response {
    let host = visit.headers.get(header::HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
    let own = || format!("http://{}/", host.as_ref().map_or("localhost", Authority::as_str));
    let base = visit.snapshot.config.base_url.clone().unwrap_or_else(own);
    visit.reply(StatusCode::OK, OPENSEARCH, visit.snapshot.renderer.opensearch(&base))
}
