//! Joins the conditions of a declaration that is repeated in several branches.

use std::sync::Arc;

use itertools::Itertools;

use crate::model::Entity;

/// Beyond this, a list of the conditions that each declare a thing is no help.
const MAX_BYTES: usize = 200;

/// The condition that holds if `a` or `b` does. `None` if that is always, or too long to say.
pub(super) fn either(a: &Arc<str>, b: &str) -> Option<Arc<str>> {
    if **a == *b {
        return Some(a.clone());
    }
    if a.len().max(b.len()) > 4 * MAX_BYTES {
        return None;
    }
    let mut cases = [cases(a), cases(b)].concat();
    while simplify(&mut cases) {}
    let text = cases.iter().map(|case| case.join(" && ")).join(" || ");
    (cases.iter().all(|case| !case.is_empty()) && text.len() <= MAX_BYTES).then(|| text.into())
}

/// Shortens the conditions of `entity` and of its constants, once all repeats are merged.
pub(super) fn factor(entity: &mut Entity) {
    if let Some(condition) = entity.condition.as_mut().filter(|condition| condition.contains("||")) {
        *condition = factored(condition).into();
    }
    for constant in &mut entity.enumerators {
        factor(constant);
    }
}

/// `A && (B || C)` for `A && B || A && C`.
fn factored(condition: &str) -> String {
    let cases = cases(condition);
    let is_shared = |&at: &usize| cases.iter().all(|case| at + 1 < case.len() && case[at] == cases[0][at]);
    let shared = (0..).take_while(is_shared).count();
    if cases.len() < 2 || shared == 0 {
        return condition.to_owned();
    }
    let rests = cases.iter().map(|case| case[shared..].join(" && ")).join(" || ");
    format!("{} && ({rests})", cases[0][..shared].join(" && "))
}

/// `[[A, B], [C]]` for `A && B || C`.
fn cases(condition: &str) -> Vec<Vec<&str>> {
    split(condition, " || ").into_iter().map(|case| split(case, " && ")).collect()
}

/// Drops a case that another covers, or a term that only rules another case out. Returns whether there was one.
fn simplify(cases: &mut Vec<Vec<&str>>) -> bool {
    let count = cases.len();
    for (narrow, wide) in (0..count).rev().cartesian_product(0..count).filter(|(a, b)| a != b) {
        let lacking: Vec<_> = cases[wide].iter().copied().filter(|term| !cases[narrow].contains(term)).collect();
        let opposite = |term: &str| cases[narrow].iter().position(|own| negates(own, term) || negates(term, own));
        match lacking[..] {
            [] => _ = cases.remove(narrow),
            [only] if let Some(at) = opposite(only) => _ = cases[narrow].remove(at),
            _ if let Some(at) = opposite(&cases[wide].join(" && ")) => _ = cases[narrow].remove(at),
            _ => continue,
        }
        return true;
    }
    false
}

fn negates(a: &str, b: &str) -> bool {
    a.strip_prefix('!').is_some_and(|a| a == b || a.strip_prefix('(').and_then(|a| a.strip_suffix(')')) == Some(b))
}

/// The parts of `text` between the `operator`s, each with its spaces, that no parentheses enclose.
fn split<'t>(text: &'t str, operator: &str) -> Vec<&'t str> {
    let (mut parts, mut start, mut depth) = (Vec::new(), 0, 0);
    for (at, byte) in text.bytes().enumerate() {
        depth += i32::from(byte == b'(') - i32::from(byte == b')');
        if byte == b' ' && depth == 0 && at >= start && text[at..].starts_with(operator) {
            parts.push(&text[std::mem::replace(&mut start, at + operator.len())..at]);
        }
    }
    parts.push(&text[start..]);
    parts
}

#[cfg(test)]
mod tests {
    use super::*;

    fn any(conditions: &[&str]) -> Option<String> {
        conditions[1..].iter().try_fold(Arc::from(conditions[0]), |a, b| either(&a, b)).map(|all| all.to_string())
    }

    #[test]
    fn the_branches_of_an_if_leave_what_encloses_them() {
        assert_eq!(any(&["A", "!A && V == 2", "!A && !(V == 2)"]), None);
        assert_eq!(any(&["A && B", "!(A && B)"]), None);
        assert_eq!(any(&["X && (A || B)", "X && !(A || B)"]).unwrap(), "X");
        assert_eq!(any(&["A", "!A && B"]).unwrap(), "A || B");
        assert_eq!(any(&["A && B", "A"]).unwrap(), "A");
        assert_eq!(factored(&any(&["X && A", "X && B && C"]).unwrap()), "X && (A || B && C)");
    }
}
