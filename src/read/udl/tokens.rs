//! The little languages inside a `<Keywords>` element.

use crate::base::text::collapsed;
use crate::model::{Enclosure, LINE_END};

/// A phrase or a group of alternatives is at most this long, so that one which is never closed costs little.
const MAX_TOKEN_BYTES: usize = 256;
/// How many comments, or delimiters of one style, are kept. Each is tried at every character of highlighted code.
pub(super) const MAX_ALTERNATIVES: usize = 64;

/// Keywords, which are parted by spaces. Quotes make a phrase, and a backslash makes a quote a letter.
pub(super) fn words(text: &str) -> Vec<String> {
    let (mut words, mut rest) = (Vec::new(), text.trim_start());
    while !rest.is_empty() {
        let (word, after) = phrase(rest).unwrap_or_else(|| first_word(rest));
        let (mut plain, mut letters) = (String::new(), word.chars().peekable());
        while let Some(letter) = letters.next() {
            plain.push(letters.next_if(|next| letter == '\\' && "\"'\\".contains(*next)).unwrap_or(letter));
        }
        words.push(collapsed(&plain));
        rest = after.trim_start();
    }
    words
}

fn first_word(text: &str) -> (&str, &str) {
    text.split_at(text.find(char::is_whitespace).unwrap_or(text.len()))
}

/// What is between the quotes at the start of `text`, and what follows them.
fn phrase(text: &str) -> Option<(&str, &str)> {
    let quote = text.bytes().next().filter(|byte| b"\"'".contains(byte))?;
    let mut is_escaped = false;
    let is_end = |&(_, byte): &(usize, u8)| {
        let was_escaped = is_escaped;
        is_escaped = !was_escaped && byte == b'\\';
        byte == quote && !was_escaped
    };
    // A quote on its own is a word, as in a list of signs.
    let is_alone = text[1..].starts_with(char::is_whitespace);
    let (end, _) = text.bytes().enumerate().take(MAX_TOKEN_BYTES).skip(1).find(is_end).filter(|_| !is_alone)?;
    Some((&text[1..end], &text[end + 1..]))
}

/// Tokens that each start with the number of their slot: `00// 03/* 04*/`. A token is a list of alternatives.
pub(super) struct Slots<'a>(Vec<(usize, Vec<&'a str>)>);

impl<'a> Slots<'a> {
    pub(super) fn parse(text: &'a str, digits: usize) -> Self {
        let (mut slots, mut rest) = (Vec::new(), text.trim_start());
        while !rest.is_empty() {
            let slot = rest.get(..digits).and_then(|number| number.parse().ok());
            let body = if slot.is_some() { &rest[digits..] } else { rest };
            let (alternatives, after) = group(body).unwrap_or_else(|| {
                let (word, after) = first_word(body);
                (word.split_whitespace().collect(), after)
            });
            slots.extend(slot.filter(|_| !alternatives.is_empty()).map(|slot| (slot, alternatives)));
            rest = after.trim_start();
        }
        Self(slots)
    }

    /// Whether some slot has more marks than are kept.
    pub(super) fn is_cut(&self) -> bool {
        let mut counts = std::collections::BTreeMap::<_, usize>::new();
        for (slot, marks) in &self.0 {
            *counts.entry(slot).or_default() += marks.len();
        }
        counts.values().any(|&count| count > MAX_ALTERNATIVES)
    }

    fn tokens(&self, slot: Option<usize>) -> Vec<&[&'a str]> {
        self.0.iter().filter(|(own, _)| Some(*own) == slot).map(|(_, alternatives)| &alternatives[..]).collect()
    }

    /// Pairs each opener with the escape and closer of the same rank. Without a closer, it ends with the line.
    pub(super) fn enclosures(&self, open: usize, escape: Option<usize>, close: Option<usize>) -> Vec<Enclosure> {
        let (escapes, closers) = (self.tokens(escape), self.tokens(close));
        let ranked = |tokens: &[&[&str]], rank: usize| -> Option<Vec<String>> {
            Some(tokens.get(rank).or(tokens.last())?.iter().map(|&mark| mark.to_owned()).collect())
        };
        let openers = self.tokens(Some(open)).into_iter().enumerate();
        let each = openers.flat_map(|(rank, alternatives)| alternatives.iter().map(move |&open| (rank, open)));
        let enclosure = |(rank, open): (usize, &str)| Enclosure {
            open: open.to_owned(),
            escapes: ranked(&escapes, rank).unwrap_or_default(),
            closers: ranked(&closers, rank).unwrap_or_else(|| vec![LINE_END.to_owned()]),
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
