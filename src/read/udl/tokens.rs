//! The little languages inside a `<Keywords>` element.

use std::sync::LazyLock;

use regex::Regex;
use rustc_hash::FxHashMap;

use crate::base::text::collapsed;
use crate::model::{Enclosure, LINE_END};

/// A phrase or a group of alternatives is at most this long, so that one which is never closed costs little.
const MAX_TOKEN_BYTES: usize = 256;
/// How many comments, or delimiters of one style, are kept. Each is tried at every character of highlighted code.
pub(super) const MAX_ALTERNATIVES: usize = 64;

/// Keywords, which are parted by spaces. Quotes make a phrase, and a backslash makes a quote a letter.
pub(super) fn words(text: &str) -> Vec<String> {
    static ESCAPED: LazyLock<Regex> = LazyLock::new(|| Regex::new(r#"\\(["'\\])"#).expect("it is valid"));
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let (word, after) = phrase(rest).unwrap_or_else(|| first_word(rest));
        words.push(collapsed(&ESCAPED.replace_all(word, "$1")));
        rest = after.trim_start();
    }
    words
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// What is between the quotes at the start of `text`, and what follows them.
fn phrase(text: &str) -> Option<(&str, &str)> {
    static QUOTED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r#"(?s)^("([^"\\]|\\.)*"|'([^'\\]|\\.)*')"#).expect("it is valid"));
    let end = QUOTED.find(&text[..text.floor_char_boundary(MAX_TOKEN_BYTES)])?.end();
    // A quote on its own is a word, as in a list of signs.
    let is_alone = text[1..].starts_with(char::is_whitespace);
    (!is_alone).then(|| (&text[1..end - 1], &text[end..]))
}

/// Tokens that each start with the number of their slot: `00// 03/* 04*/`. A token is a list of alternatives.
pub(super) struct Slots<'a>(FxHashMap<usize, Vec<Vec<&'a str>>>);

impl<'a> Slots<'a> {
    pub(super) fn parse(text: &'a str, digits: usize) -> Self {
        let (mut slots, mut rest) = (FxHashMap::<_, Vec<_>>::default(), text.trim_start());
        while !rest.is_empty() {
            let slot = rest.get(..digits).and_then(|number| number.parse().ok());
            let body = if slot.is_some() { &rest[digits..] } else { rest };
            let (alternatives, after) = group(body).unwrap_or_else(|| {
                let (word, after) = first_word(body);
                (word.split_whitespace().collect(), after)
            });
            if let Some(slot) = slot.filter(|_| !alternatives.is_empty()) {
                slots.entry(slot).or_default().push(alternatives);
            }
            rest = after.trim_start();
        }
        Self(slots)
    }

    /// Whether some slot has more marks than are kept.
    pub(super) fn is_cut(&self) -> bool {
        self.0.values().any(|tokens| tokens.iter().flatten().count() > MAX_ALTERNATIVES)
    }

    /// Pairs each opener with the escape and closer of the same rank. Without a closer, it ends with the line.
    pub(super) fn enclosures(&self, open: usize, escape: Option<usize>, close: Option<usize>) -> Vec<Enclosure> {
        let ranked = |slot: Option<usize>, rank: usize| -> Option<Vec<String>> {
            let tokens = self.0.get(&slot?)?;
            Some(tokens.get(rank).or(tokens.last())?.iter().map(|&mark| mark.to_owned()).collect())
        };
        let openers = self.0.get(&open).into_iter().flatten().enumerate();
        let each = openers.flat_map(|(rank, alternatives)| alternatives.iter().map(move |&open| (rank, open)));
        let enclosure = |(rank, open): (usize, &str)| Enclosure {
            open: open.to_owned(),
            escapes: ranked(escape, rank).unwrap_or_default(),
            closers: ranked(close, rank).unwrap_or_else(|| vec![LINE_END.to_owned()]),
        };
        each.filter(|&(_, open)| open != LINE_END).take(MAX_ALTERNATIVES).map(enclosure).collect()
    }
}

/// The alternatives of the `((a b))` at the start of `text`, and what follows it.
fn group(text: &str) -> Option<(Vec<&str>, &str)> {
    let inner = text.strip_prefix("((").filter(|inner| !inner.starts_with(char::is_whitespace))?;
    let is_end = |&at: &usize| {
        inner.as_bytes()[at..].starts_with(b"))") && inner[at + 2..].chars().next().is_none_or(char::is_whitespace)
    };
    let end = (0..inner.len().min(MAX_TOKEN_BYTES)).find(is_end)?;
    let alternatives = inner[..end].split_whitespace().map(|mark| if mark == "EOL" { LINE_END } else { mark });
    Some((alternatives.collect(), &inner[end + 2..]))
}

/// The old format's delimiters: three openers, then their closers, with `0` for one that is unused.
pub(super) fn old_delimiters(text: &str, escape: Option<&str>) -> Vec<Enclosure> {
    let marks: Vec<_> = text.chars().map(String::from).collect();
    let pairs = marks.iter().zip(marks.iter().skip(3)).filter(|(open, close)| *open != "0" && *close != "0");
    pairs.map(|(open, close)| Enclosure::new(open, escape, close)).collect()
}
