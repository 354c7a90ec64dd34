//! The words of prose whose signs matter: `C++`, `C#`, `1.2` and `--dry-run`. Each is indexed whole, and in parts.

use std::ops::Range;

use super::words::next_word;
use crate::base::text::is_word_byte;

/// Like [`next_word`], but with the signs that belong to the word.
pub(super) fn next_prose_word(text: &str, from: usize) -> Option<Range<usize>> {
    let word = next_word(text, from)?;
    let bytes = text.as_bytes();
    let has_sign = bytes[from..word.start].ends_with(b"-") || matches!(bytes.get(word.end), Some(b'+' | b'#' | b'.'));
    if !has_sign {
        return Some(word);
    }
    let signed = flag(bytes, word.start).or_else(|| language(bytes, &word)).or_else(|| version(bytes, word.start));
    let is_whole = |span: &Range<usize>| {
        span.start >= from && span.end >= word.end && !bytes.get(span.end).is_some_and(|&next| is_word_byte(next))
    };
    Some(signed.filter(is_whole).unwrap_or(word))
}

pub(super) fn prose_spans(text: &str) -> impl Iterator<Item = Range<usize>> {
    std::iter::successors(next_prose_word(text, 0), |word| next_prose_word(text, word.end))
}

pub(super) fn prose_words(text: &str) -> impl Iterator<Item = &str> {
    prose_spans(text).map(|span| &text[span])
}

/// Whether one of [`prose_words`] has signs.
pub(super) fn is_signed(word: &str) -> bool {
    word.contains(['-', '+', '#', '.'])
}

fn run_end(bytes: &[u8], start: usize, belongs: fn(&u8) -> bool) -> usize {
    start + bytes[start..].iter().take_while(|&byte| belongs(byte)).count()
}

/// Where the runs that follow `end` stop, each after one `sign`.
fn joined_end(bytes: &[u8], mut end: usize, sign: u8, belongs: fn(&u8) -> bool) -> usize {
    while bytes.get(end) == Some(&sign) && bytes.get(end + 1).is_some_and(belongs) {
        end = run_end(bytes, end + 1, belongs);
    }
    end
}

/// `-O3`, `--dry-run`. Not `-maxValue`, which is a name with a minus.
fn flag(bytes: &[u8], letter: usize) -> Option<Range<usize>> {
    let dashes = bytes[..letter].iter().rev().take_while(|&&byte| byte == b'-').count();
    let start = letter - dashes;
    let stands_apart = start == 0 || b" \n([`'\"|/,".contains(&bytes[start - 1]);
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    ((1..=2).contains(&dashes) && stands_apart && bytes[letter].is_ascii_alphabetic())
        .then(|| start..joined_end(bytes, run_end(bytes, letter + 1, is_plain), b'-', is_plain))
}

/// `C++`, `C++17`, `clang++`, `F#`.
fn language(bytes: &[u8], word: &Range<usize>) -> Option<Range<usize>> {
    let is_plain =
        bytes[word.start].is_ascii_alphabetic() && run_end(bytes, word.start + 1, u8::is_ascii_lowercase) == word.end;
    match bytes[word.end..] {
        [b'+', b'+', ..] if is_plain => Some(word.start..run_end(bytes, word.end + 2, u8::is_ascii_digit)),
        [b'#', ..] if is_plain && word.len() == 1 => Some(word.start..word.end + 1),
        _ => None,
    }
}

/// `1.2`, `v1.2.3`.
fn version(bytes: &[u8], start: usize) -> Option<Range<usize>> {
    let digits = start + usize::from(bytes[start] == b'v');
    let major = run_end(bytes, digits, u8::is_ascii_digit);
    let end = joined_end(bytes, major, b'.', u8::is_ascii_digit);
    (digits < major && major < end).then_some(start..end)
}

/// The forms that a signed word in lower case is found by, its own first: `v1.2.3` by `1.2.3` and `1.2`.
pub(super) fn signed_forms(form: &str) -> Vec<&str> {
    if !form.contains('.') {
        let language = form.find("++").map(|at| &form[..at + 2]).filter(|&language| language != form);
        return [form].into_iter().chain(language).collect();
    }
    let number = form.trim_start_matches('v');
    let minor = number.match_indices('.').nth(1).map(|(at, _)| &number[..at]);
    [number].into_iter().chain(minor).collect()
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    #[test]
    fn languages_versions_and_flags_keep_their_signs() {
        let text = "C++17, C# or g++ v1.2.3. (--dry-run -O3) work-item -maxValue a--b 1.0f my_i++ a++b it#top 3.";
        let words = "C++17 C# or g++ v1.2.3 --dry-run -O3 work item maxValue a b 1 0f my_i a b it top 3";
        assert_eq!(prose_words(text).join(" "), words);
    }

    #[test]
    fn a_version_is_also_found_by_its_start() {
        assert_eq!(signed_forms("v1.2.3"), ["1.2.3", "1.2"]);
        assert_eq!(signed_forms("c++17"), ["c++17", "c++"]);
        assert_eq!(signed_forms("--verbose"), ["--verbose"]);
    }
}
