//! The part of a text file that a `fragid` names, as RFC 5147 has it: `line=2,5` or `char=,80`.

use crate::base::diagnostic::{Diagnostic, Result};

/// The part of `text` that `fragment` names. An empty one names all of it.
pub(super) fn select<'a>(text: &'a str, fragment: &str) -> Result<&'a str> {
    if fragment.trim().is_empty() {
        return Ok(text);
    }
    let fault = |what: &str, hint: &str| Diagnostic::warning("bad-fragid", format!("`{fragment}` {what}")).hint(hint);
    let counting = "the numbers count the gaps from 0, so `line=2,5` is the third to the fifth line";
    let mut parts = fragment.split(';').map(str::trim);
    let Some((start, end)) = parts.next().and_then(|range| offsets(text, range)) else {
        return Err(fault(
            "is not a range of lines or characters",
            "write it like `line=2,5`, `line=2,` or `char=,80`",
        ));
    };
    let length = text.chars().count();
    let mut stated_lengths = parts.filter_map(|check| check.strip_prefix("length=")?.split(',').next());
    if stated_lengths.any(|stated| stated.parse() != Ok(length)) {
        let hint = "the file has changed since: check the range, and correct its `length`";
        return Err(fault(&format!("is for another text than this one, which has {length} characters"), hint));
    }
    if start >= end {
        return Err(fault("selects nothing in the included file", counting));
    }
    Ok(&text[start..end])
}

/// The bytes at which `range` starts and ends. A place past the end of the text is its end.
fn offsets(text: &str, range: &str) -> Option<(usize, usize)> {
    let (unit, places) = range.split_once('=').filter(|(unit, _)| matches!(*unit, "line" | "char"))?;
    let offset = |place: &str, absent: usize| {
        if place.is_empty() {
            return Some(absent);
        }
        let count = place.bytes().all(|byte| byte.is_ascii_digit()).then(|| place.parse().unwrap_or(usize::MAX))?;
        Some(match unit {
            "line" => text.split_inclusive('\n').take(count).map(str::len).sum(),
            _ => text.chars().take(count).map(char::len_utf8).sum(),
        })
    };
    let (from, to) = places.split_once(',').unwrap_or((places, places));
    if from.is_empty() && to.is_empty() {
        return None;
    }
    Some((offset(from.trim(), 0)?, offset(to.trim(), text.len())?))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn what_is_before_a_place_and_what_is_after_it_make_the_text(
            text in "[aé語\n]{0,20}", unit in "line|char", place in 0..24
        ) {
            let part = |range: String| select(&text, &range).unwrap_or_default();
            let parts = [part(format!("{unit}=,{place}")), part(format!("{unit}={place},"))];
            prop_assert_eq!(&parts.concat(), &text);
        }

        #[test]
        fn any_fragment_gives_a_part_or_a_warning(fragment in "(line=|char=|length=|[0-9]{1,22}|[,; é-]){0,6}") {
            let text = "é\n語\n";
            prop_assert!(select(text, &fragment).map_or_else(|fault| fault.is_warning(), |part| text.contains(part)));
        }
    }
}
