//! The orders that people expect of names, titles and versions.

use std::cmp::Ordering;

fn folded(text: &str) -> impl DoubleEndedIterator<Item = u8> {
    text.bytes().map(|byte| byte.to_ascii_lowercase())
}

/// Alphabetical order, ignoring the case of ASCII letters.
pub(super) fn caseless(a: &str, b: &str) -> Ordering {
    folded(a).cmp(folded(b))
}

/// Like [`caseless`], from the last letter to the first.
pub(super) fn backwards(a: &str, b: &str) -> Ordering {
    folded(a).rev().cmp(folded(b).rev())
}

/// Like [`caseless`], but with numbers by their value: `vload2` comes before `vload16`.
pub(super) fn natural(a: &str, b: &str) -> Ordering {
    let (mut a, mut b) = (a.as_bytes(), b.as_bytes());
    while let (Some(first), Some(second)) = (a.first(), b.first()) {
        let order = if first.is_ascii_digit() && second.is_ascii_digit() {
            take_number(&mut a).cmp(&take_number(&mut b))
        } else {
            (a, b) = (&a[1..], &b[1..]);
            first.to_ascii_lowercase().cmp(&second.to_ascii_lowercase())
        };
        if order.is_ne() {
            return order;
        }
    }
    a.len().cmp(&b.len())
}

/// Takes the digits off the front. The result compares as their value does, however long they are.
fn take_number<'a>(text: &mut &'a [u8]) -> (usize, &'a [u8]) {
    let (digits, rest) = text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count());
    *text = rest;
    let digits = &digits[digits.iter().take_while(|&&digit| digit == b'0').count()..];
    (digits.len(), digits)
}

/// Oldest first: `1.9`, `v1.10`, `2.0-rc1`, `2.0`, `main`, and last of all the source without a version.
pub(crate) fn versions(a: Option<&str>, b: Option<&str>) -> Ordering {
    fn parts(version: &str) -> (&str, Option<&str>) {
        let numbered = version.strip_prefix(['v', 'V']).filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()));
        let version = numbered.unwrap_or(version);
        let (release, rest) = version.split_at(version.find(|c: char| !c.is_ascii_digit() && c != '.').unwrap_or(0));
        let tag = rest.trim_start_matches(['-', '_']).to_ascii_lowercase();
        let is_early = ["alpha", "beta", "dev", "pre", "rc"].iter().any(|early| tag.starts_with(early));
        if is_early && !release.is_empty() { (release.trim_end_matches('.'), Some(rest)) } else { (version, None) }
    }
    fn none_last(a: Option<&str>, b: Option<&str>, compare: impl Fn(&str, &str) -> Ordering) -> Ordering {
        a.zip(b).map_or_else(|| a.is_none().cmp(&b.is_none()), |(a, b)| compare(a, b))
    }
    none_last(a, b, |a, b| {
        let (a, b) = (parts(a), parts(b));
        natural(a.0, b.0).then_with(|| none_last(a.1, b.1, natural))
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value_and_letters_without_case() {
        let mut names = ["vload16", "Vload4", "vload2", "vload", "abs"];
        names.sort_by(|a, b| natural(a, b));
        assert_eq!(names, ["abs", "vload", "vload2", "Vload4", "vload16"]);
    }

    #[test]
    fn versions_run_from_oldest_to_newest() {
        let sorted = ["1.9", "v1.10", "2.0-beta", "2.0-rc1", "2.0", "2.0.1", "main"].map(Some);
        let mut shuffled = vec![None];
        shuffled.extend(sorted.iter().rev());
        shuffled.sort_by(|a, b| versions(*a, *b));
        assert_eq!(shuffled[..sorted.len()], sorted);
    }
}
