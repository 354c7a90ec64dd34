//! Files that are sent from the disk as they are read, whole or in part.

use std::io;
use std::path::{Path, PathBuf};

use axum::body::Body;
use axum::response::Response;
use hyper::http::request::Parts;
use hyper::{Request, header};
use tower_http::services::ServeFile;

use super::reply;
use crate::base::diagnostic::Diagnostic;

/// An attachment, or a large file of the theme.
pub(super) struct Download {
    pub(super) original: PathBuf,
    pub(super) is_attachment: bool,
}

/// Answers with `download`, which is at `path` in the site.
pub(super) async fn send(download: &Download, path: &str, request: &Parts) -> Response {
    let Download { original, is_attachment } = download;
    // The sources may have been updated since the build found this file to be inside them.
    if *is_attachment && dunce::canonicalize(original).is_ok_and(|real| real != *original) {
        let cause = format!("{} has become a symlink since the site was built: rebuild it", original.display());
        return reply::failure(&cause);
    }
    match serve_file(original, request).await {
        Ok(mut response) => {
            response.headers_mut().extend(reply::download_headers(path, *is_attachment));
            response
        }
        Err(error) => reply::failure(&Diagnostic::io("read", original, &error).to_string()),
    }
}

/// The answer with its validators, and without the site's own headers.
async fn serve_file(path: &Path, request: &Parts) -> io::Result<Response> {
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
