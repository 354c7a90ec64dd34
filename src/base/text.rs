//! Plain text: its white space, its words and its sentences.

use std::borrow::Cow;

use itertools::Itertools;

/// A summary that is longer than this is cut at a word.
pub(crate) const MAX_SUMMARY_BYTES: usize = 240;
/// A first sentence shorter than this says too little alone.
const SHORTEST_SUMMARY_BYTES: usize = 16;

pub(crate) fn is_word_character(c: char) -> bool {
    if c.is_ascii() { is_word_byte(c as u8) } else { c.is_alphanumeric() }
}

/// A table, as this is asked of every byte of a site's text.
pub(crate) fn is_word_byte(byte: u8) -> bool {
    const TABLE: [bool; 256] = {
        let (mut table, mut byte) = ([false; 256], 0u8);
        while byte.is_ascii() {
            table[byte as usize] = byte.is_ascii_alphanumeric() || byte == b'_';
            byte += 1;
        }
        table
    };
    TABLE[byte as usize]
}

/// The words of `text` that have an underscore, each after its offset. Prose has few, so the others aren't visited.
pub(crate) fn underscored(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let (bytes, mut from) = (text.as_bytes(), 0);
    std::iter::from_fn(move || {
        let at = from + memchr::memchr(b'_', &bytes[from..])?;
        let start = at - bytes[..at].iter().rev().take_while(|&&byte| is_word_byte(byte)).count();
        from = at + bytes[at..].iter().take_while(|&&byte| is_word_byte(byte)).count();
        Some((start, &text[start..from]))
    })
}

/// How many bytes the compiler can test with one instruction.
const BLOCK_BYTES: usize = 16;

/// Where the first byte is that passes `test`, which must have no branches. This is fast where few do.
pub(crate) fn find_byte(bytes: &[u8], test: impl Fn(u8) -> bool) -> Option<usize> {
    let lacks_it = |block: &&[u8; BLOCK_BYTES]| !block.iter().fold(false, |found, &byte| found | test(byte));
    let passed = BLOCK_BYTES * bytes.as_chunks().0.iter().take_while(lacks_it).count();
    Some(passed + bytes[passed..].iter().position(|&byte| test(byte))?)
}

/// Where the first control character is, or the first space that one of them or another space follows.
pub(crate) fn find_gap(text: &str) -> Option<usize> {
    let is_gap = |(&byte, &next): (&u8, &u8)| (byte < b' ') | (byte == b' ') & (next <= b' ');
    let (bytes, following) = (text.as_bytes(), text.as_bytes().get(1..)?);
    let blocks = bytes.as_chunks::<BLOCK_BYTES>().0.iter().zip(following.as_chunks::<BLOCK_BYTES>().0);
    let even = blocks.take_while(|(own, next)| !own.iter().zip(*next).fold(false, |found, pair| found | is_gap(pair)));
    let passed = BLOCK_BYTES * even.count();
    Some(passed + bytes[passed..].iter().zip(following[passed..].iter().chain(b"x")).position(is_gap)?)
}

/// Appends `text` with one space for each run of ASCII white space, and none at its ends.
pub(crate) fn push_collapsed(out: &mut String, text: &str) {
    let mut rest = text.trim_ascii();
    while let Some(gap) = find_gap(rest) {
        let after = rest[gap..].trim_ascii_start();
        // Any other control character is text.
        let (words, space, after) =
            if after.len() + gap < rest.len() { (&rest[..gap], " ", after) } else { (&rest[..=gap], "", &after[1..]) };
        out.extend([words, space]);
        rest = after;
    }
    out.push_str(rest);
}

/// `text` with one space for each run of white space, and none at its ends.
pub(crate) fn collapsed(text: &str) -> String {
    if text.is_ascii() && find_gap(text).is_none() {
        text.trim_ascii().into()
    } else {
        text.split_whitespace().join(" ")
    }
}

/// `text` with each control character but line ends and tabs made visible, so that a document can't steer the terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}

/// The whole words within the first `bytes` of `text`, if it is longer than that.
pub(crate) fn leading_words(text: &str, bytes: usize) -> Option<&str> {
    let start = (text.len() > bytes).then(|| &text[..text.floor_char_boundary(bytes)])?;
    Some(start.rsplit_once(' ').map_or(start, |(words, _)| words))
}

/// Prose, cut after a word if it has more than `bytes`.
pub(crate) fn shortened(text: &str, bytes: usize) -> Cow<'_, str> {
    leading_words(text, bytes)
        .map_or(text.into(), |words| format!("{}…", words.trim_end_matches([',', ';', ':'])).into())
}

/// Where each sentence but the last ends, after its full stop.
pub(crate) fn sentence_ends(text: &str) -> impl Iterator<Item = usize> {
    const ABBREVIATIONS: [&str; 8] = ["e.g.", "i.e.", "etc.", "cf.", "vs.", "resp.", "approx.", "..."];
    text.match_indices(". ").map(|(stop, _)| stop + 1).filter(|&end| {
        let word = text[..end].rsplit([' ', '(']).next().unwrap_or_default();
        !ABBREVIATIONS.iter().any(|known| known.eq_ignore_ascii_case(word))
    })
}

/// The first sentence of `text`, or the first two where one says too little.
pub(crate) fn summary(text: &str) -> String {
    let end = sentence_ends(text).find(|&end| end > SHORTEST_SUMMARY_BYTES);
    shortened(&text[..end.unwrap_or(text.len())], MAX_SUMMARY_BYTES).into_owned()
}

/// Whether what follows a name in a sentence restricts it or compares it, and doesn't say what it is.
pub(crate) fn is_aside(predicate: &str) -> bool {
    const OPENINGS: [&str; 11] = [
        "can only ",
        "cannot ",
        "must ",
        "shall ",
        "requires ",
        "is available ",
        "is equivalent ",
        "is reserved ",
        "are reserved ",
        "are intended ",
        "behaves ",
    ];
    // Other words may come between: "`generic` address space requires".
    const MOST_WORDS_BETWEEN: usize = 3;
    let predicate = predicate.trim_start();
    let later = predicate.match_indices(' ').take(MOST_WORDS_BETWEEN).map(|(at, _)| &predicate[at + 1..]);
    [predicate].into_iter().chain(later).any(|rest| OPENINGS.iter().any(|opening| rest.starts_with(opening)))
}

/// `text` with a capital for its first letter.
pub(crate) fn capitalised(text: &str) -> String {
    let mut characters = text.chars();
    characters.next().into_iter().flat_map(char::to_uppercase).chain(characters).collect()
}

/// The bytes of white space that `line` starts with.
pub(crate) fn margin(line: &str) -> usize {
    line.bytes().take_while(|byte| matches!(byte, b' ' | b'\t')).count()
}

/// `code` without blank lines at its ends, and without the indentation that all its lines share.
pub(crate) fn dedented(code: &str) -> String {
    let lines = code.trim_end().split(['\n', '\r']).skip_while(|line| line.trim().is_empty());
    let shared = lines.clone().filter(|line| !line.trim().is_empty()).map(margin).min().unwrap_or(0);
    lines.map(|line| line.get(shared..).unwrap_or_default()).join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_ends_at_a_full_stop_that_is_no_abbreviation() {
        assert_eq!(summary("Rounds a value, e.g. to even. It never fails."), "Rounds a value, e.g. to even.");
        assert_eq!(summary("Modulus. Gives the remainder. More."), "Modulus. Gives the remainder.");
        assert_eq!(summary("No stop at all"), "No stop at all");
    }

    #[test]
    fn words_with_underscores_are_found_whole() {
        assert_eq!(underscored("é CL_A_B|__x, plain (a_)").collect_vec(), [(3, "CL_A_B"), (10, "__x"), (22, "a_")]);
    }

    proptest::proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn searching_by_blocks_is_like_searching_by_bytes(text in "([a-yé]{0,20}[ \t\n\x0b\x01z]{1,2}|[a-y]{0,9} ){0,9}") {
            let mut even = String::new();
            push_collapsed(&mut even, &text);
            proptest::prop_assert_eq!(even, text.split_ascii_whitespace().join(" "));
            proptest::prop_assert_eq!(collapsed(&text), text.split_whitespace().join(" "));
            proptest::prop_assert_eq!(find_byte(text.as_bytes(), |byte| byte == b'z'), text.find('z'));
        }
    }

    #[test]
    fn long_text_is_cut_between_words_and_characters() {
        assert_eq!(shortened("one, two three", 14), "one, two three");
        assert_eq!(shortened("one, two three", 7), "one…");
        assert_eq!(shortened("ééé", 3), "é…");
    }

    #[test]
    fn code_loses_only_the_indentation_that_its_lines_share() {
        assert_eq!(dedented("\n    if (a)\n\n      b();\n  "), "if (a)\n\n  b();");
    }
}
