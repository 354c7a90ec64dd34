//! Picking names out of plain text.

use crate::base::text::{MAX_SUMMARY_BYTES, is_word_byte, is_word_character, sentence_ends, shortened};

/// The identifiers of `text`, each with its `::` parts.
pub(crate) fn identifiers(text: &str) -> impl Iterator<Item = &str> {
    let words = text.split(|c: char| !is_word_character(c) && c != ':');
    words.map(|word| word.trim_matches(':')).filter(|word| word.starts_with(|c: char| c.is_alphabetic() || c == '_'))
}

/// Where `word` first stands in `text` as a whole word.
pub(crate) fn find_word(text: &str, word: &str) -> Option<usize> {
    // Most searches fail, which this tells far sooner than a search for the place.
    if !text.contains(word) {
        return None;
    }
    let is_edge = |byte: Option<&u8>| byte.is_none_or(|&byte| !is_word_byte(byte));
    let bytes = text.as_bytes();
    let mut places = text.match_indices(word).map(|(at, _)| at);
    places.find(|&at| is_edge(bytes[..at].last()) && is_edge(bytes.get(at + word.len())))
}

/// How many of the words of `text` are ordinary ones, and not names or numbers.
pub(super) fn ordinary_words(text: &str) -> usize {
    let is_ordinary = |word: &&str| {
        let mut letters = word.chars();
        word.len() > 1
            && letters.next().is_some_and(char::is_alphabetic)
            && letters.all(|c| c.is_lowercase() || c == '-')
    };
    text.split([' ', ',', '(', ')']).map(|word| word.trim_end_matches(['.', ':', ';'])).filter(is_ordinary).count()
}

/// The sentence of `text` around the byte `at`, shortened if it is long.
pub(super) fn sentence_at(text: &str, at: usize) -> String {
    let start = sentence_ends(text).take_while(|&end| end < at).last().unwrap_or(0);
    let end = sentence_ends(text).find(|&end| end > at).unwrap_or(text.len());
    shortened(text[start..end].trim(), MAX_SUMMARY_BYTES).into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_inside_another_is_not_that_word() {
        assert_eq!(find_word("uint int", "int"), Some(5));
        assert_eq!(find_word("uint int_t", "int"), None);
    }
}
