//! `/api/changes`, which `static/reload.js` waits on during `--watch`.

use std::hash::BuildHasher;
use std::time::Duration;

use axum::response::Response;
use hyper::{HeaderMap, StatusCode};
use rustc_hash::FxBuildHasher;
use serde_json::json;

use super::SiteRequest;
use crate::serve::publish::{BuildStatus, ServerState};
use crate::serve::reply;

/// Below the time after which proxies give up on an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// Answers as soon as the status differs from the one that `?seen=` names.
pub(super) async fn next(state: &ServerState, request: SiteRequest) -> Response {
    let seen = request.head.uri.query().and_then(|query| query.strip_prefix("seen=")).map(str::to_owned);
    // Waiting must not keep an old site in memory.
    drop(request);
    let mut receiver = state.status.subscribe();
    let changed = receiver.wait_for(|status| status.is_stopping || Some(id(status)) != seen);
    let _ = tokio::time::timeout(LONGEST_WAIT, changed).await;
    let status = receiver.borrow();
    let body = json!({ "id": id(&status), "build": status.build, "problem": status.problem });
    reply::generated(StatusCode::OK, reply::JSON, body.to_string().into(), &HeaderMap::new())
}

fn id(status: &BuildStatus) -> String {
    format!("{:x}", FxBuildHasher.hash_one(status))
}
