//! Files that are sent from the disk as they are read, whole or in part.

use std::io;
use std::path::Path;

use axum::body::Body;
use axum::response::Response;
use hyper::Request;
use hyper::header;
use hyper::http::request::Parts;
use tower_http::services::ServeFile;

/// The answer to a request for the file at `path`, with its validators and without the site's own headers.
pub(super) async fn send(path: &Path, request: &Parts) -> io::Result<Response> {
    let ask = |with_range: bool| {
        let mut own = Request::new(());
        (*own.method_mut(), *own.headers_mut()) = (request.method.clone(), request.headers.clone());
        if !with_range {
            own.headers_mut().remove(header::RANGE);
        }
        ServeFile::new(path).ignore_multi_range_requests(true).try_call(own)
    };
    let response = ask(true).await?;
    // tower-http has no `If-Range`, without which a resumed download could join two versions of the file.
    let validators = [header::ETAG, header::LAST_MODIFIED].map(|name| response.headers().get(name));
    let is_current = request.headers.get(header::IF_RANGE).is_none_or(|known| validators.contains(&Some(known)));
    Ok(if is_current { response } else { ask(false).await? }.map(Body::new))
}
