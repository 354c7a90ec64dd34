//! `/api/changes`, which `static/reload.js` waits on during `--watch`.

use std::hash::BuildHasher;
use std::sync::Arc;
use std::time::Duration;

use axum::extract::State;
use axum::response::Response;
use hyper::{HeaderMap, StatusCode};
use rustc_hash::FxBuildHasher;
use serde_json::json;

use super::{Visit, search};
use crate::serve::{News, Shared, reply};

/// Below the time after which proxies give up on an answer.
const LONGEST_WAIT: Duration = Duration::from_secs(25);

/// Answers as soon as the news differ from those that `?seen=` names.
pub(super) async fn next(State(shared): State<Arc<Shared>>, visit: Visit) -> Response {
    if !visit.snapshot.is_watched {
        return visit.work(search::not_found).await;
    }
    let seen = visit.uri.query().and_then(|query| query.strip_prefix("seen=")).map(str::to_owned);
    // Waiting must not keep an old site in memory.
    drop(visit);
    let mut news = shared.news.subscribe();
    let _ = tokio::time::timeout(LONGEST_WAIT, news.wait_for(|news| news.closing || Some(id(news)) != seen)).await;
    let news = news.borrow();
    let body = json!({ "id": id(&news), "build": news.build, "problem": news.problem });
    reply::made(StatusCode::OK, reply::JSON, body.to_string().into(), &HeaderMap::new())
}

fn id(news: &News) -> String {
    format!("{:x}", FxBuildHasher.hash_one(news))
}
