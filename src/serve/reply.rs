//! Answers: their types, validators, compression and security headers.

use std::borrow::Cow;
use std::io::Write;
use std::sync::OnceLock;

use axum::response::Response;
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use headers::{ETag, HeaderMapExt, IfNoneMatch};
use hyper::StatusCode;
use hyper::header::{self, HeaderMap, HeaderValue};
use xxhash_rust::xxh3::xxh3_64;

use crate::base::text::printable;

pub(super) const HTML: &str = "text/html; charset=utf-8";
pub(super) const JSON: &str = "application/json";
pub(super) const OPENSEARCH: &str = "application/opensearchdescription+xml";
const TEXT: &str = "text/plain; charset=utf-8";

/// Formulas need `style` attributes. Guides may show images from the web, and a style sheet may hold a font.
const PAGE_POLICY: &str = "default-src 'self'; img-src 'self' data: https:; style-src-attr 'unsafe-inline'; \
    font-src 'self' data:; base-uri 'none'; form-action 'self'; frame-ancestors 'self'";
/// An SVG or HTML file that a document brought along may look as it likes, and runs no script.
const ATTACHMENT_POLICY: &str = "default-src 'self' data: 'unsafe-inline'; script-src 'none'; form-action 'none'";

/// Below this, compression saves less than it costs.
const MIN_COMPRESSED_BYTES: usize = 512;

/// A file of the site, ready to be sent.
pub(super) struct RenderedFile {
    plain: Representation,
    is_compressible: bool,
    gzipped: OnceLock<Representation>,
}

/// A file in one encoding.
struct Representation {
    bytes: Bytes,
    etag: ETag,
    headers: HeaderMap,
}

impl RenderedFile {
    /// `site_headers` are those that the whole site has.
    pub(super) fn new(path: &str, content: Cow<'static, [u8]>, site_headers: &HeaderMap) -> Self {
        // It is kept for long, so without its spare capacity.
        let bytes = Bytes::from(Box::<[u8]>::from(content));
        let media_type = media_type(path);
        let is_compressible = bytes.len() >= MIN_COMPRESSED_BYTES && is_compressible(&media_type);
        let mut headers = headers(media_type, is_compressible);
        headers.extend(site_headers.clone());
        Self { plain: Representation::new(bytes, headers), is_compressible, gzipped: OnceLock::new() }
    }

    /// About how many bytes it takes, with its headers and its compressed form.
    pub(super) fn memory(&self) -> usize {
        const HEADER_BYTES: usize = 2 << 10;
        let length = self.plain.bytes.len();
        HEADER_BYTES + length + if self.is_compressible { length / 4 } else { 0 }
    }

    /// The answer to a request with these headers, if it takes no work.
    pub(super) fn ready_reply(&self, request: &HeaderMap) -> Option<Response> {
        let chosen = if self.is_compressible && accepts_gzip(request) { self.gzipped.get()? } else { &self.plain };
        Some(chosen.reply(request))
    }

    /// The answer to a request with these headers, compressing the file if this is the first time.
    pub(super) fn reply(&self, request: &HeaderMap) -> Response {
        let compress = || {
            let mut headers = self.plain.headers.clone();
            Representation::new(gzip(&self.plain.bytes, Compression::default(), &mut headers), headers)
        };
        self.ready_reply(request).unwrap_or_else(|| self.gzipped.get_or_init(compress).reply(request))
    }
}

impl Representation {
    fn new(bytes: Bytes, mut headers: HeaderMap) -> Self {
        // From the content alone, so that replicas and rebuilds agree on it.
        let etag: ETag = format!("\"{:016x}\"", xxh3_64(&bytes)).parse().expect("hex digits are valid");
        headers.typed_insert(etag.clone());
        Self { bytes, etag, headers }
    }

    fn reply(&self, request: &HeaderMap) -> Response {
        if request.typed_get::<IfNoneMatch>().is_some_and(|condition| !condition.precondition_passes(&self.etag)) {
            return response(StatusCode::NOT_MODIFIED, self.headers.clone(), Bytes::new());
        }
        response(StatusCode::OK, self.headers.clone(), self.bytes.clone())
    }
}

/// The headers of a file that is sent from the disk. `path` is its path in the site.
pub(super) fn download_headers(path: &str, is_attachment: bool) -> HeaderMap {
    let mut headers = headers(media_type(path), false);
    if is_attachment {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(ATTACHMENT_POLICY));
    }
    headers
}

/// An answer that is made for one request.
pub(super) fn generated(status: StatusCode, media_type: &'static str, body: Vec<u8>, request: &HeaderMap) -> Response {
    let mut headers = headers(HeaderValue::from_static(media_type), true);
    let bytes = if body.len() >= MIN_COMPRESSED_BYTES && accepts_gzip(request) {
        gzip(&body, Compression::fast(), &mut headers)
    } else {
        body.into()
    };
    response(status, headers, bytes)
}

pub(super) fn text(status: StatusCode, line: &str) -> Response {
    response(status, headers(HeaderValue::from_static(TEXT), false), format!("{line}\n").into())
}

/// `location` is relative, so that it holds behind any proxy, and percent-encoded.
pub(super) fn redirect(location: &str) -> Response {
    let mut response = text(StatusCode::FOUND, location);
    if let Ok(location) = HeaderValue::try_from(location) {
        response.headers_mut().insert(header::LOCATION, location);
    }
    response
}

/// Logs `cause`, which names files of this machine and so is not sent.
pub(super) fn failure(cause: &str) -> Response {
    tracing::error!("{}", printable(cause));
    text(StatusCode::INTERNAL_SERVER_ERROR, "This could not be answered. The server's log says why.")
}

fn response(status: StatusCode, headers: HeaderMap, body: Bytes) -> Response {
    let mut response = Response::new(body.into());
    *response.status_mut() = status;
    *response.headers_mut() = headers;
    response
}

fn headers(media_type: HeaderValue, varies_by_encoding: bool) -> HeaderMap {
    let mut headers = HeaderMap::with_capacity(8);
    if media_type == HTML {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PAGE_POLICY));
    }
    headers.insert(header::CONTENT_TYPE, media_type);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // File names don't change with their content, so a browser must ask each time. The ETag keeps that cheap.
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    if varies_by_encoding {
        headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    }
    headers
}

fn media_type(path: &str) -> HeaderValue {
    let extension = path.rsplit_once('.').map_or("", |(_, extension)| extension).to_ascii_lowercase();
    HeaderValue::from_static(match extension.as_str() {
        _ if path == crate::base::url::OPENSEARCH => OPENSEARCH,
        "html" | "htm" => HTML,
        "css" => "text/css; charset=utf-8",
        "js" | "mjs" => "text/javascript; charset=utf-8",
        "xml" => "application/xml",
        "vtt" => "text/vtt; charset=utf-8",
        "m4a" => "audio/mp4",
        "m4v" => "video/mp4",
        "otf" => "font/otf",
        "woff" => "font/woff",
        // Sources that guides link to. The usual table takes some of them for other things.
        "cl" | "cu" | "cuh" | "glsl" | "vert" | "frag" | "comp" | "rs" | "sh" | "cmake" => TEXT,
        other => match mime_guess::from_ext(other).first_raw() {
            Some("text/csv") => "text/csv; charset=utf-8",
            Some(known) if known.starts_with("text/") => TEXT,
            known => known.unwrap_or("application/octet-stream"),
        },
    })
}

fn is_compressible(media_type: &HeaderValue) -> bool {
    let name = media_type.to_str().unwrap_or_default();
    name.starts_with("text/") || ["xml", "json", "font/otf", "font/ttf"].iter().any(|end| name.ends_with(end))
}

fn gzip(bytes: &[u8], level: Compression, headers: &mut HeaderMap) -> Bytes {
    headers.insert(header::CONTENT_ENCODING, HeaderValue::from_static("gzip"));
    let mut encoder = GzEncoder::new(Vec::with_capacity(bytes.len() / 4), level);
    encoder.write_all(bytes).and_then(|()| encoder.finish()).expect("writing to memory can't fail").into()
}

fn accepts_gzip(request: &HeaderMap) -> bool {
    encoding_weight(request, "gzip").or_else(|| encoding_weight(request, "*")).is_some_and(|weight| weight > 0.0)
}

/// The weight that `Accept-Encoding` gives to `name`, if it lists it.
fn encoding_weight(request: &HeaderMap, name: &str) -> Option<f32> {
    let values = request.get_all(header::ACCEPT_ENCODING).into_iter().filter_map(|value| value.to_str().ok());
    let mut items = values.flat_map(|value| value.split(',')).map(|item| item.split_once(';').unwrap_or((item, "q=1")));
    let (_, weight) = items.find(|(encoding, _)| encoding.trim().eq_ignore_ascii_case(name))?;
    Some(weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok()).unwrap_or(0.0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn gzip_is_used_only_where_the_client_gives_it_some_weight() {
        let accepts =
            |value| accepts_gzip(&[(header::ACCEPT_ENCODING, HeaderValue::from_static(value))].into_iter().collect());
        for value in ["gzip", "br, GZIP", "deflate, gzip ; q=0.5", "*"] {
            assert!(accepts(value), "{value}");
        }
        for value in ["", "br", "identity", "gzip;q=0", "*, gzip;q=0.0", "gzipped"] {
            assert!(!accepts(value), "{value}");
        }
    }

    #[test]
    fn types_follow_the_extension_in_any_case() {
        let types = ["a/B.PNG", "a.svg", "k.cu", "notes.md", "a.pdf", "v1.0/LICENSE"].map(media_type);
        assert_eq!(types, ["image/png", "image/svg+xml", TEXT, TEXT, "application/pdf", "application/octet-stream"]);
    }
}
