//! The tests of `#if`: whether one holds, and how it reads as a label.

use itertools::Itertools;

use super::expand::{Expander, Lookup, Mode};
use crate::base::cfamily::expression::{Arithmetic, MAX_DEPTH, evaluate, integer_literal};
use crate::base::cfamily::{TokenKind, tokens};
use crate::read::syntax::{Piece, pieces};

/// The tokens that the macros in one test may expand to.
const MAX_TOKENS: usize = 4096;

/// The macros that a test names.
pub(super) fn names(test: &str) -> impl Iterator<Item = &str> {
    let words = tokens(test).filter(|token| token.kind == TokenKind::Word).map(|token| token.text(test));
    words.filter(|word| is_name(word))
}

fn is_name(word: &str) -> bool {
    !matches!(word, "defined" | "true" | "false")
}

/// `None` for a test that is too long or too deep.
pub(super) fn holds<'a>(test: &'a str, lookup: Lookup<'_, 'a>) -> Option<bool> {
    pieces_hold(&pieces(test, 0).collect::<Vec<_>>(), lookup)
}

/// What a test comes to if that depends only on the macros that are fixed, as `0 && defined(A)` does on none.
pub(super) fn certain<'a>(test: &'a str, is_fixed: &dyn Fn(&str) -> bool, lookup: Lookup<'_, 'a>) -> Option<bool> {
    let has_constant = names(test).next().is_none() || names(test).any(is_fixed) || test.starts_with('0');
    if test.is_empty() || !has_constant {
        return None;
    }
    pieces_certain(&pieces(test, 0).collect::<Vec<_>>(), is_fixed, lookup, 0)
}

fn pieces_certain<'a>(
    test: &[Piece<'a>],
    is_fixed: &dyn Fn(&str) -> bool,
    lookup: Lookup<'_, 'a>,
    depth: usize,
) -> Option<bool> {
    let is_known = |piece: &Piece<'_>| !piece.is_word() || !is_name(&piece.text) || is_fixed(&piece.text);
    if test.iter().all(is_known) {
        return pieces_hold(test, lookup);
    }
    if depth > MAX_DEPTH || split_outside_brackets(test, "?").len() > 1 {
        return None;
    }
    for (junction, decisive) in [("||", true), ("&&", false)] {
        let operands = split_outside_brackets(test, junction);
        if operands.len() > 1 {
            let values: Vec<_> = operands.iter().map(|it| pieces_certain(it, is_fixed, lookup, depth + 1)).collect();
            let is_decided = values.contains(&Some(decisive));
            return if is_decided { Some(decisive) } else { (!values.contains(&None)).then_some(!decisive) };
        }
    }
    match test {
        [open, inner @ .., close] if open.is("(") && close.is(")") && split_outside_brackets(inner, ")").len() == 1 => {
            pieces_certain(inner, is_fixed, lookup, depth + 1)
        }
        _ => None,
    }
}

fn split_outside_brackets<'t, 'a>(test: &'t [Piece<'a>], sign: &str) -> Vec<&'t [Piece<'a>]> {
    let mut depth = 0;
    let is_divider = |piece: &Piece<'_>| {
        let divides = depth == 0 && piece.is(sign);
        depth += i32::from(piece.is("(")) - i32::from(piece.is(")"));
        divides
    };
    test.split(is_divider).collect()
}

fn pieces_hold<'a>(written: &[Piece<'a>], lookup: Lookup<'_, 'a>) -> Option<bool> {
    let expanded = Expander::new(lookup, MAX_TOKENS).expanded(written, Mode::Test).ok()?;
    let tokens: Vec<_> = expanded.iter().map(|piece| &*piece.text).collect();
    let value = evaluate(&mut Preprocessor, &mut &tokens[..]);
    // A short one that has no value is merely wrong.
    value.map(|value| value != 0).or((expanded.len() < MAX_DEPTH).then_some(false))
}

/// Computes as `#if` does, once macros are expanded: a name is zero.
struct Preprocessor;

impl Arithmetic for Preprocessor {
    type Value = i64;

    fn operand(&mut self, token: &str, rest: &mut &[&str]) -> Option<i64> {
        if token.starts_with(|c: char| c.is_ascii_digit()) {
            return integer_literal(token).map(|(value, _)| value as i64);
        }
        // `__has_include(...)` and its kin.
        let mut open = 0;
        while open > 0 || rest.first() == Some(&"(") {
            let next = *rest.split_off_first()?;
            open += i32::from(next == "(") - i32::from(next == ")");
        }
        Some((token == "true").into())
    }

    fn unary(operator: &str, operand: i64) -> Option<i64> {
        Some(match operator {
            "!" => (operand == 0).into(),
            "-" => operand.wrapping_neg(),
            "~" => !operand,
            _ => operand,
        })
    }

    fn binary(operator: &str, a: i64, b: i64) -> Option<i64> {
        Some(match operator {
            "||" => (a != 0 || b != 0).into(),
            "&&" => (a != 0 && b != 0).into(),
            "|" => a | b,
            "^" => a ^ b,
            "&" => a & b,
            "==" => (a == b).into(),
            "!=" => (a != b).into(),
            "<" => (a < b).into(),
            ">" => (a > b).into(),
            "<=" => (a <= b).into(),
            ">=" => (a >= b).into(),
            "<<" => a.wrapping_shl(b as u32),
            ">>" => a.wrapping_shr(b as u32),
            "+" => a.wrapping_add(b),
            "-" => a.wrapping_sub(b),
            "*" => a.wrapping_mul(b),
            "/" => a.checked_div(b).unwrap_or(0),
            _ => a.checked_rem(b).unwrap_or(0),
        })
    }

    fn choose(condition: i64, then: i64, otherwise: i64) -> Option<i64> {
        Some(if condition == 0 { otherwise } else { then })
    }
}

/// A test as a reader wants it: `A && !B` for `defined(A) && !defined B`.
pub(super) fn label(test: &str) -> String {
    let written: Vec<_> = pieces(test, 0).collect();
    let (mut label, mut rest) = (String::new(), &written[..]);
    while let [first, after @ ..] = rest {
        let (shown, after) = match after {
            [open, name, close, after @ ..] if first.is("defined") && open.is("(") && close.is(")") => (name, after),
            [name, after @ ..] if first.is("defined") => (name, after),
            [name, close, after @ ..] if first.is("(") && close.is(")") && first.spaced => (name, after),
            _ => (first, after),
        };
        let is_junction = |text: &str| text.ends_with("&&") || text.ends_with("||");
        let is_tight = label.is_empty() || label.ends_with(['(', '!']) || first.is(")");
        if !is_tight && (first.spaced || is_junction(&first.text) || is_junction(&label)) {
            label.push(' ');
        }
        label.push_str(&shown.text);
        rest = after;
    }
    let enclosing = label.bytes().take(MAX_DEPTH).take_while(|&byte| byte == b'(').count();
    (0..enclosing)
        .fold(label, |label, _| if is_enclosed(&label) { label[1..label.len() - 1].to_owned() } else { label })
}

/// The part of `label` that no parentheses enclose.
fn outer(label: &str) -> String {
    let mut depth = 0;
    let is_outside = |&c: &char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    label.chars().filter(is_outside).collect()
}

fn is_enclosed(label: &str) -> bool {
    label.starts_with('(') && outer(label) == ")"
}

pub(super) fn negated(label: &str) -> String {
    let is_simple =
        outer(label).chars().all(|c| c.is_alphanumeric() || "_!)".contains(c)) && label.chars().nth(1) != Some('!');
    match label.strip_prefix('!') {
        Some(rest) if is_simple && is_enclosed(rest) => rest[1..rest.len() - 1].to_owned(),
        Some(rest) if is_simple => rest.to_owned(),
        None if is_simple => format!("!{label}"),
        _ => format!("!({label})"),
    }
}

/// The label for all of `terms` holding.
pub(super) fn conjunction(terms: &[&str]) -> String {
    let enclose = |term: &&str| {
        if terms.len() > 1 && outer(term).contains(['|', '?']) { format!("({term})") } else { (*term).to_owned() }
    };
    terms.iter().map(enclose).join(" && ")
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::read::headers::preprocess::Macro;

    #[test]
    fn tests_are_computed_as_a_compiler_would() {
        let macros = ["V 0x20", "AT_LEAST(n) (V >= (n))"].map(|text| Macro::parse(text).unwrap());
        let holds = |test| holds(test, &|name| macros.iter().find(|it| it.name == name)).unwrap();
        for test in
            ["defined V && !defined(W)", "V >> 4 == 1 + 1 * 1", "AT_LEAST(32UL)", "W ? 0 : -1", "!__has_include(<a.h>)"]
        {
            assert!(holds(test), "{test}");
        }
        for test in ["W", "AT_LEAST(33)", "1 / 0", "(", ""] {
            assert!(!holds(test), "{test}");
        }
    }

    #[test]
    fn labels_drop_what_only_the_compiler_needs() {
        assert_eq!(label("(defined(A)||! defined B)"), "A || !B");
        assert_eq!(negated("ÉTÉ"), "!ÉTÉ");
        assert_eq!([negated("A"), negated("!A"), negated("!A || B")], ["!A", "A", "!(!A || B)"]);
        assert_eq!(conjunction(&["A || B", "V > 2"]), "(A || B) && V > 2");
    }
}
