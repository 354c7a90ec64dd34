//! The path of `base_url`, which a proxy may pass on or take off.

use hyper::header::{self, HeaderMap};
use percent_encoding::percent_decode_str;

use super::route;
use crate::serve::access::split_address;
use crate::serve::snapshot::Snapshot;

/// `address`, which may have a query, without the sub-path. `None` if it has none.
///
/// The site may have a folder of that name too, as where the source `gpu` is at `/gpu/`. Then the reading that finds
/// something wins. If both do, as for `/gpu/` itself, it is the sub-path, unless the request shows that there is none.
pub(super) fn without<'a>(snapshot: &Snapshot, address: &'a str, headers: &HeaderMap) -> Option<&'a str> {
    let rest = after_prefix(snapshot, address)?;
    let is_folder_of_site = leads_somewhere(snapshot, address)
        && (!leads_somewhere(snapshot, rest) || comes_without_prefix(snapshot, headers));
    if is_folder_of_site { None } else { Some(rest) }
}

fn after_prefix<'a>(snapshot: &Snapshot, address: &'a str) -> Option<&'a str> {
    let mut rest = address;
    for wanted in snapshot.prefix.as_deref()?.split('/') {
        let tail = rest.strip_prefix('/')?;
        let (part, after) = tail.split_at(tail.find(['/', '?']).unwrap_or(tail.len()));
        if percent_decode_str(part).decode_utf8_lossy() != wanted {
            return None;
        }
        rest = after;
    }
    Some(rest)
}

fn leads_somewhere(snapshot: &Snapshot, address: &str) -> bool {
    let path = percent_decode_str(address.split('?').next().unwrap_or_default()).decode_utf8_lossy();
    let path = path.strip_prefix('/').unwrap_or(&path);
    let mut sources = snapshot.build.library.catalog.sources.iter();
    snapshot.find_part(path).or_else(|| snapshot.find_part(&format!("{path}/"))).is_some()
        || sources.any(|source| source.settings.name == path.trim_end_matches('/'))
        || path == "healthz"
        || route(path).is_some() && !path.ends_with(".html")
}

/// Whether a proxy says that it took the sub-path off, or the link that was followed is on a page outside it.
fn comes_without_prefix(snapshot: &Snapshot, headers: &HeaderMap) -> bool {
    let text = |name: &str| headers.get(name).and_then(|value| value.to_str().ok());
    let is_outside = |(host, path): (&str, &str)| {
        Some(host) == text(header::HOST.as_str())
            && leads_somewhere(snapshot, path)
            && after_prefix(snapshot, path).is_none_or(|rest| !leads_somewhere(snapshot, rest))
    };
    headers.contains_key("x-forwarded-prefix")
        || text(header::REFERER.as_str()).map(split_address).is_some_and(is_outside)
}
