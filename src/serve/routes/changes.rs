//! `/api/changes`, which `static/reload.js` waits on during `--watch`.

use std::hash::BuildHasher;
use std::time::Duration;

use axum::extract::Query;
use axum::response::Response;
use hyper::{HeaderMap, StatusCode};
use percent_encoding::percent_decode_str;
use rustc_hash::FxBuildHasher;
use serde::Deserialize;
use serde_json::json;

use super::SiteRequest;
use crate::serve::preview::{self, Wording};
use crate::serve::publish::{BuildStatus, ServerState};
use crate::serve::reply;

/// Below the time after which proxies give up on an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

#[derive(Default, Deserialize)]
struct Parameters {
    /// The `id` of the last answer.
    seen: Option<String>,
    /// The address of the open page, from the site's root.
    page: Option<String>,
}

/// Answers as soon as the status differs from the one that was seen.
pub(super) async fn next(state: &ServerState, request: SiteRequest) -> Response {
    let Query(Parameters { seen, page }) = Query::try_from_uri(&request.head.uri).unwrap_or_default();
    let is_local = request.is_local;
    // Waiting must not keep an old site in memory.
    drop(request);
    let mut receiver = state.status.subscribe();
    let changed = receiver.wait_for(|status| status.is_stopping || Some(id(status)) != seen);
    let _ = tokio::time::timeout(LONGEST_WAIT, changed).await;
    let mut body = {
        let status = receiver.borrow();
        let problem = status.problem.as_ref().map(|own| if is_local { &own.for_this_machine } else { &own.for_others });
        json!({ "id": id(&status), "build": status.build, "problem": problem })
    };
    if let Some(page) = page {
        let snapshot = state.published.load().snapshot.clone();
        let path = percent_decode_str(&page).decode_utf8_lossy().into_owned();
        let find = move || preview::warnings(&snapshot, &path, &Wording::new(&snapshot.build, is_local));
        body["warnings"] = json!(tokio::task::spawn_blocking(find).await.unwrap_or_default());
    }
    reply::generated(StatusCode::OK, reply::JSON, body.to_string().into(), &HeaderMap::new())
}

fn id(status: &BuildStatus) -> String {
    format!("{:x}", FxBuildHasher.hash_one(status))
}
