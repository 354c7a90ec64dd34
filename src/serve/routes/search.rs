//! The routes that use the search index.

use axum::extract::Query as QueryString;
use axum::response::Response;
use hyper::http::uri::Authority;
use hyper::{StatusCode, header};
use itertools::Itertools;
use serde::{Deserialize, Serialize};
use serde_json::json;

use super::SiteRequest;
use crate::base::diagnostic::Result;
use crate::search::{Answer, Counts, Hit, Index, Miss, Query};
use crate::serve::reply::{HTML, JSON, OPENSEARCH};
use crate::write::html::{PAGE_HITS, Results};

const API_HITS: usize = 10;
const SUGGESTIONS: usize = 8;
const MOST_PAGE_HITS: usize = 100;

#[derive(Default, Deserialize)]
struct Parameters {
    q: Option<String>,
    limit: Option<String>,
    offset: Option<String>,
    page: Option<String>,
    counts: Option<String>,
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

    /// `text` stands in for `q`.
    fn query(&self, text: Option<&str>, usual_limit: usize) -> Result<Query, &'static str> {
        // A form sends its empty fields too.
        let [limit, offset, source, version, kind, prefer] =
            [&self.limit, &self.offset, &self.source, &self.version, &self.kind, &self.prefer]
                .map(|value| value.clone().filter(|value| !value.is_empty()));
        let text = text.or(self.q.as_deref()).ok_or("the parameter `q` is missing: it holds what to search for")?;
        let limit = limit.map_or(Some(usual_limit), |limit| number(&limit));
        let limit = limit.filter(|&limit| limit > 0).ok_or("`limit` must be a whole number, 1 or more")?;
        let offset = offset.map_or(Some(0), |offset| number(&offset));
        let offset = offset.ok_or("`offset` must be a whole number, 0 or more")?;
        Ok(Query { text: text.to_owned(), limit, offset, source, version, kind, prefer })
    }
}

/// No number is too large: it counts as one that is larger than any site.
fn number(text: &str) -> Option<usize> {
    text.bytes().all(|byte| byte.is_ascii_digit()).then(|| text.parse().unwrap_or(u32::MAX) as usize)
}

/// The hits for this request, or why it is wrong. `text` stands in for its `q`.
fn search(index: &Index, request: &SiteRequest, text: Option<&str>, usual_limit: usize) -> Result<Vec<Hit>, String> {
    let query = Parameters::of(request)?.query(text, usual_limit)?;
    Ok(index.search(&query).map_err(|fault| fault.to_string())?.hits)
}

/// The request's `q`, or nothing.
fn typed(request: &SiteRequest) -> String {
    Parameters::of(request).unwrap_or_default().q.unwrap_or_default()
}

fn refuse(request: &SiteRequest, message: &str) -> Response {
    request.reply(StatusCode::BAD_REQUEST, JSON, json!({ "error": message }).to_string())
}

pub(super) fn api(request: &SiteRequest) -> Result<Response> {
    Ok(match api_body(request.snapshot.build.index()?, request) {
        Ok(body) => request.reply(StatusCode::OK, JSON, body),
        Err(message) => refuse(request, &message),
    })
}

fn api_body(index: &Index, request: &SiteRequest) -> Result<String, String> {
    #[derive(Serialize)]
    struct Body {
        #[serde(flatten)]
        answer: Answer,
        #[serde(flatten)]
        counts: Option<Counts>,
    }
    let parameters = Parameters::of(request)?;
    let query = parameters.query(None, API_HITS)?;
    let counts = match parameters.counts.as_deref() {
        None | Some("" | "0") => None,
        Some("1") => Some(index.counts(&query).map_err(|fault| fault.to_string())?),
        Some(_) => return Err("`counts` must be 1 or 0".to_owned()),
    };
    let answer = index.search(&query).map_err(|fault| fault.to_string())?;
    Ok(serde_json::to_string(&Body { answer, counts }).expect("strings and numbers are valid JSON"))
}

/// The results page, for browsers without JavaScript and for address bars.
pub(super) fn page(request: &SiteRequest) -> Result<Response> {
    let index = request.snapshot.build.index()?;
    let text = typed(request).trim().to_owned();
    let asked = Parameters::of(request).and_then(|given| Ok((given.query(Some(&text), PAGE_HITS)?, given.page)));
    let (query, results) = match asked {
        Ok((mut query, page)) => {
            let results = turn_to(index, &mut query, page.as_deref().and_then(number).unwrap_or(1));
            (query, results.map_err(|fault| fault.to_string()))
        }
        Err(message) => (Query { text, ..Query::default() }, Err(message.to_owned())),
    };
    let html = request.snapshot.renderer.search_page(&query, results.as_ref().map_err(String::as_str))?;
    Ok(request.reply(if results.is_ok() { StatusCode::OK } else { StatusCode::BAD_REQUEST }, HTML, html))
}

/// Moves `query` to `page`, or to the nearest that there is, and gives its results.
fn turn_to(index: &Index, query: &mut Query, page: usize) -> Result<Results> {
    query.limit = query.limit.min(MOST_PAGE_HITS);
    let counts = index.counts(query)?;
    query.offset = page.min(counts.total.div_ceil(query.limit)).saturating_sub(1) * query.limit;
    Ok(Results { answer: index.search(query)?, counts })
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

/// `/go/NAME` leads to the best hit, unless that is another name.
pub(super) fn go(request: &SiteRequest) -> Result<Response> {
    let path = request.decoded_path();
    match search(request.snapshot.build.index()?, request, path.strip_prefix("go/"), SUGGESTIONS).as_deref() {
        Ok([best, ..]) if best.miss != Some(Miss::Similar) => Ok(request.redirect(&best.url)),
        Ok(suggestions) => not_found_page(request, suggestions),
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
