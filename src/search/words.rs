//! How text falls into words, and a name into parts. Indexing and queries share these rules.

use std::borrow::Cow;
use std::ops::Range;

use tantivy::tokenizer::{Language, RawTokenizer, Stemmer, TextAnalyzer};
use unicode_normalization::char::decompose_canonical;

use crate::base::text::{self, is_word_byte};

/// An accent that is written as a character of its own, after its letter.
fn is_accent(c: char) -> bool {
    ('\u{300}'..='\u{36f}').contains(&c)
}

fn is_word_character(c: char) -> bool {
    text::is_word_character(c) || is_accent(c)
}

/// Where the first run of letters, digits and underscores is, from the offset `from` on.
pub(super) fn next_word(text: &str, from: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    // Most text is ASCII, which needs no decoding.
    let near = from + bytes[from..].iter().position(|&byte| is_word_byte(byte) || !byte.is_ascii())?;
    let start = if bytes[near].is_ascii() { near } else { near + text[near..].find(is_word_character)? };
    let end = start + bytes[start..].iter().take_while(|&&byte| is_word_byte(byte)).count();
    if bytes.get(end).is_none_or(u8::is_ascii) {
        return Some(start..end);
    }
    Some(start..text[end..].find(|c| !is_word_character(c)).map_or(text.len(), |length| end + length))
}

pub(super) fn word_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    std::iter::successors(next_word(text, 0), |word| next_word(text, word.end))
}

pub(super) fn words(text: &str) -> impl Iterator<Item = &str> {
    word_spans(text).map(|span| &text[span])
}

/// Where each part of `name` is: `clEnqueueNDRange2D` is `cl`, `Enqueue`, `ND`, `Range` and `2D`.
pub(super) fn part_spans(name: &str) -> impl Iterator<Item = Range<usize>> {
    let mut characters = name.char_indices().peekable();
    std::iter::from_fn(move || {
        let (start, mut last) = characters.find(|(_, c)| c.is_alphanumeric())?;
        let mut end = start + last.len_utf8();
        while let Some((at, c)) = characters.next_if(|&(at, c)| continues(last, c, &name[at + c.len_utf8()..])) {
            (last, end) = (c, at + c.len_utf8());
        }
        Some(start..end)
    })
}

/// Whether `c` belongs to the same part as `last`, the character before it.
fn continues(last: char, c: char, rest: &str) -> bool {
    // Chinese and Japanese have no spaces, so each character is a part, and a word is found as a phrase.
    let stands_alone = |c: char| ('\u{2e80}'..'\u{a000}').contains(&c);
    // `IDs` is one part.
    let is_plural = || rest.strip_prefix('s').is_some_and(|rest| !rest.starts_with(char::is_lowercase));
    let starts_hump = c.is_uppercase()
        && (last.is_lowercase() || rest.starts_with(char::is_lowercase) && !(last.is_uppercase() && is_plural()));
    let starts_number = c.is_ascii_digit() && !last.is_ascii_digit();
    is_accent(c) || c.is_alphanumeric() && !(starts_hump || starts_number || stands_alone(last) || stands_alone(c))
}

pub(super) fn parts(name: &str) -> impl Iterator<Item = &str> {
    part_spans(name).map(|span| &name[span])
}

/// Whether `word` is more than one plain part.
pub(super) fn is_compound(word: &str) -> bool {
    part_spans(word).next() != Some(0..word.len())
}

/// Whether people leave `c` out, or swap it for another such, when they type a name from memory.
pub(super) fn is_separator(c: char) -> bool {
    c == '_' || c == '-' || c.is_whitespace()
}

/// `text` in lower case and without accents.
pub(super) fn folded(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let mut folded = String::new();
    for c in text.chars().flat_map(char::to_lowercase) {
        decompose_canonical(c, |c| match c {
            'ß' => folded.push_str("ss"),
            'æ' => folded.push_str("ae"),
            'œ' => folded.push_str("oe"),
            'ø' => folded.push('o'),
            'ł' => folded.push('l'),
            'đ' => folded.push('d'),
            'ı' => folded.push('i'),
            'ς' => folded.push('σ'),
            _ if is_accent(c) => {}
            _ => folded.push(c),
        });
    }
    folded
}

/// `text` folded and without separators: `get_global_id` and `Get Global ID` have the same letters.
pub(super) fn letters(text: &str) -> String {
    let mut letters = folded(text);
    letters.retain(|c| !is_separator(c));
    letters
}

/// Whether one letter added, dropped, changed or swapped with the next turns `a` into `b`.
pub(super) fn is_one_slip(a: &[u8], b: &[u8]) -> bool {
    if a.len().abs_diff(b.len()) > 1 {
        return false;
    }
    let same = a.iter().zip(b).take_while(|(x, y)| x == y).count();
    match (&a[same..], &b[same..]) {
        ([w, x, a @ ..], [y, z, b @ ..]) if (w, x, a) == (z, y, b) => true,
        (a, b) => a.get(1..) == Some(b) || b.get(1..) == Some(a) || a.get(1..) == b.get(1..),
    }
}

/// Reduces English words to their stems.
pub(super) struct Stems(TextAnalyzer);

impl Default for Stems {
    fn default() -> Self {
        Self(TextAnalyzer::builder(RawTokenizer::default()).filter(Stemmer::new(Language::English)).build())
    }
}

impl Stems {
    /// The stem of a word in lower case. A word with anything but ASCII letters is its own stem.
    pub(super) fn of(&mut self, word: &str) -> String {
        if word.len() < 3 || !word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return word.to_owned();
        }
        let word = american(word);
        self.0.token_stream(&word).next().map_or_else(|| word.to_string(), |token| token.text.clone())
    }
}

/// `normalise` as `normalize`, and `colours` as `colors`. Short words and other letters, as in `precise`, stay.
fn american(word: &str) -> Cow<'_, str> {
    let ending = |british: &str, endings: &[&str]| {
        word.rsplit_once(british).filter(|(start, ending)| start.len() >= 3 && endings.contains(ending))
    };
    if let Some((start, ending)) = ending("is", &["e", "es", "ed", "er", "ing", "ation", "ations"])
        && start.len() >= 5
        && start.ends_with(['l', 'm', 'n', 'r', 't'])
    {
        return format!("{start}iz{ending}").into();
    }
    ending("our", &["", "s", "ed", "ing"]).map_or(word.into(), |(start, ending)| format!("{start}or{ending}").into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_parts_at_underscores_humps_and_numbers() {
        let split = |name| parts(name).collect::<Vec<_>>().join(" ");
        assert_eq!(split("clEnqueueNDRangeKernel"), "cl Enqueue ND Range Kernel");
        assert_eq!(split("clGetDeviceIDsKHR"), "cl Get Device IDs KHR");
        assert_eq!(split("__shfl_down_sync"), "shfl down sync");
        assert_eq!(split("glTexImage2DMultisample"), "gl Tex Image 2D Multisample");
        assert_eq!(split("größeÄndern"), "größe Ändern");
        assert_eq!(split("内存barrier"), "内 存 barrier");
    }

    #[test]
    fn accents_are_folded_however_they_are_composed() {
        let found: Vec<_> = words("Bézier Be\u{301}zier Größe Łódź").map(folded).collect();
        assert_eq!(found, ["bezier", "bezier", "grosse", "lodz"]);
    }

    #[test]
    fn british_and_american_words_have_one_stem() {
        let mut stems = Stems::default();
        for (a, b) in [("normalising", "normalize"), ("colours", "color"), ("precise", "precision"), ("hours", "hour")]
        {
            assert_eq!(stems.of(a), stems.of(b));
        }
    }

    #[test]
    fn only_english_words_are_stemmed() {
        let mut stems = Stems::default();
        assert_eq!(["rounding", "work_items"].map(|word| stems.of(word)), ["round", "work_items"]);
    }
}
