//! Answers: their types, validators, compression and security headers.

use std::borrow::Cow;
use std::io::Write;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU32, Ordering};

use axum::body::Body;
use axum::response::Response;
use bytes::Bytes;
use flate2::Compression;
use flate2::write::GzEncoder;
use hyper::StatusCode;
use hyper::header::{self, HeaderMap, HeaderValue};
use xxhash_rust::xxh3::xxh3_64;

use super::zero_copy::Mirror;

pub(super) const HTML: &str = "text/html; charset=utf-8";
pub(super) const JSON: &str = "application/json";
pub(super) const OPENSEARCH: &str = "application/opensearchdescription+xml";
const TEXT: &str = "text/plain; charset=utf-8";

/// Formulas need `style` attributes. Guides may show images from the web.
const PAGE_POLICY: &str = "default-src 'self'; img-src 'self' data: https:; style-src-attr 'unsafe-inline'; \
    base-uri 'none'; form-action 'self'; frame-ancestors 'self'";
/// An SVG or HTML file that a document brought along may look as it likes, and runs no script.
const ATTACHMENT_POLICY: &str = "default-src 'self' data: 'unsafe-inline'; script-src 'none'; form-action 'none'";

/// Below this, compression saves less than it costs.
const MIN_COMPRESSED_BYTES: usize = 512;

/// A file that has been sent this often counts as busy.
const BUSY_AFTER: u32 = 16;

/// A file of the site, ready to be sent.
pub(super) struct Asset {
    plain: Variant,
    compressible: bool,
    gzipped: OnceLock<Variant>,
}

struct Variant {
    bytes: Bytes,
    tag: HeaderValue,
    headers: HeaderMap,
    sent: AtomicU32,
    mirror: OnceLock<Option<Mirror>>,
}

impl Asset {
    /// `extra` are headers that the whole site has.
    pub(super) fn new(path: &str, content: Cow<'static, [u8]>, extra: &HeaderMap) -> Self {
        let bytes = match content {
            Cow::Borrowed(bytes) => Bytes::from_static(bytes),
            // It is kept for long, so without its spare capacity.
            Cow::Owned(bytes) => Bytes::from(bytes.into_boxed_slice()),
        };
        let media_type = media_type(path);
        let compressible = bytes.len() >= MIN_COMPRESSED_BYTES && is_compressible(&media_type);
        let mut headers = headers(media_type, compressible);
        headers.extend(extra.clone());
        Self { plain: Variant::new(bytes, headers), compressible, gzipped: OnceLock::new() }
    }

    /// The answer to a request with these headers, if it takes no work.
    pub(super) fn ready_reply(&self, request: &HeaderMap) -> Option<Response> {
        let variant = if self.compressible && accepts_gzip(request) { self.gzipped.get()? } else { &self.plain };
        Some(variant.reply(request))
    }

    /// The answer to a request with these headers, compressing the file if this is the first time.
    pub(super) fn reply(&self, request: &HeaderMap) -> Response {
        let compress = || {
            let mut headers = self.plain.headers.clone();
            Variant::new(gzip(&self.plain.bytes, Compression::default(), &mut headers), headers)
        };
        self.ready_reply(request).unwrap_or_else(|| self.gzipped.get_or_init(compress).reply(request))
    }
}

impl Variant {
    fn new(bytes: Bytes, mut headers: HeaderMap) -> Self {
        // From the content alone, so that replicas and rebuilds agree on it.
        let tag = HeaderValue::try_from(format!("\"{:016x}\"", xxh3_64(&bytes))).expect("hex digits are valid");
        headers.insert(header::ETAG, tag.clone());
        Self { bytes, tag, headers, sent: AtomicU32::new(0), mirror: OnceLock::new() }
    }

    fn reply(&self, request: &HeaderMap) -> Response {
        let mut known = list(request, header::IF_NONE_MATCH);
        if known.any(|tag| tag == "*" || tag.trim_start_matches("W/") == self.tag) {
            response(StatusCode::NOT_MODIFIED, self.headers.clone(), Body::empty())
        } else {
            if self.mirror.get().is_none() && self.sent.fetch_add(1, Ordering::Relaxed) == BUSY_AFTER {
                self.mirror.get_or_init(|| Mirror::of(&self.bytes));
            }
            response(StatusCode::OK, self.headers.clone(), self.bytes.clone().into())
        }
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
pub(super) fn made(status: StatusCode, media_type: &'static str, body: Vec<u8>, request: &HeaderMap) -> Response {
    let mut headers = headers(HeaderValue::from_static(media_type), true);
    let bytes = if body.len() >= MIN_COMPRESSED_BYTES && accepts_gzip(request) {
        gzip(&body, Compression::fast(), &mut headers)
    } else {
        body.into()
    };
    response(status, headers, bytes.into())
}

pub(super) fn text(status: StatusCode, line: &str) -> Response {
    response(status, headers(HeaderValue::from_static(TEXT), false), format!("{line}\n").into())
}

/// `location` is relative, so that it holds behind any proxy, and percent-encoded.
pub(super) fn redirect(location: &str) -> Response {
    let mut response = text(StatusCode::FOUND, location);
    response.headers_mut().extend(HeaderValue::try_from(location).ok().map(|value| (header::LOCATION, value)));
    response
}

fn response(status: StatusCode, headers: HeaderMap, body: Body) -> Response {
    let mut response = Response::new(body);
    *response.status_mut() = status;
    *response.headers_mut() = headers;
    response
}

fn headers(media_type: HeaderValue, varies: bool) -> HeaderMap {
    let mut headers = HeaderMap::with_capacity(8);
    if media_type == HTML {
        headers.insert(header::CONTENT_SECURITY_POLICY, HeaderValue::from_static(PAGE_POLICY));
    }
    headers.insert(header::CONTENT_TYPE, media_type);
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    // File names don't change with their content, so a browser must ask each time. The ETag keeps that cheap.
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-cache"));
    if varies {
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
    let weight = |name: &str| {
        list(request, header::ACCEPT_ENCODING).find_map(|item| {
            let (coding, weight) = item.split_once(';').unwrap_or((item, "q=1"));
            let weight = || weight.split_once('=').and_then(|(_, number)| number.trim().parse().ok()).unwrap_or(0.0f32);
            coding.trim_end().eq_ignore_ascii_case(name).then(weight)
        })
    };
    weight("gzip").or_else(|| weight("*")).is_some_and(|weight| weight > 0.0)
}

/// The items of a header that is a list.
fn list(headers: &HeaderMap, name: header::HeaderName) -> impl Iterator<Item = &str> {
    let values = headers.get_all(name).into_iter().filter_map(|value| value.to_str().ok());
    values.flat_map(|value| value.split(',')).map(str::trim)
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
