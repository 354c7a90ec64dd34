//! Versions, as users and pages write them.

use std::cmp::Ordering;

use crate::link::order;

/// Oldest first. `2`, `2.0` and `2.0.0` are one version.
pub(super) fn compare(a: &str, b: &str) -> Ordering {
    order::versions(Some(without_zeros(a)), Some(without_zeros(b)))
}

fn without_zeros(mut version: &str) -> &str {
    while let Some((before, last)) = version.rsplit_once('.')
        && last.bytes().all(|digit| digit == b'0')
    {
        version = before;
    }
    version
}

/// The major and the minor number, if `version` is only numbers and dots.
pub(super) fn numbers(version: &str) -> Option<[i64; 2]> {
    let parts: Vec<u32> = version.split('.').map(|part| part.parse().ok()).collect::<Option<_>>()?;
    Some([parts[0].into(), parts.get(1).copied().unwrap_or(0).into()])
}

/// A shading language's `450` or `4.5` as `4.50`.
pub(super) fn in_hundredths(version: &str) -> String {
    match version.split_once('.') {
        Some((major, minor)) => format!("{major}.{minor:0<2}"),
        None if version.len() == 3 && version.is_ascii() => format!("{}.{}", &version[..1], &version[1..]),
        None => version.to_owned(),
    }
}
