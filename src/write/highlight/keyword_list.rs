//! Colours for a language that a keyword list defines.

use super::{Class, Span};
use crate::base::text::is_word_character;
use crate::model::{Enclosure, KeywordList, LINE_END, LineCommentStart};

/// The colours of groups 1 to 4, and again of 5 to 8.
const GROUP_CLASSES: [Class; 4] = [Class::Keyword, Class::Type, Class::Function, Class::Constant];

pub(super) fn spans(text: &str, list: &KeywordList) -> Vec<Span> {
    let (mut spans, mut at) = (Vec::new(), 0);
    while let Some(first) = text[at..].chars().next() {
        let (before, rest) = text.split_at(at);
        let word = word_length(rest);
        let coloured = enclosed(before, rest, list).or_else(|| keyword(rest, list)).or_else(|| number(rest));
        let length = coloured.map_or(word.max(first.len_utf8()), |(length, _)| length);
        let class = coloured.map(|(_, class)| class);
        let is_name = length == word && !first.is_ascii_digit();
        if class.is_some() || is_name {
            spans.push(Span { range: at..at + length, class, is_name });
        }
        at += length;
    }
    spans
}

fn word_length(text: &str) -> usize {
    text.find(|c| !is_word_character(c)).unwrap_or(text.len())
}

/// Whether the first `length` bytes of `text` end in the middle of a word.
fn splits_word(text: &str, length: usize) -> bool {
    text[..length].ends_with(is_word_character) && text[length..].starts_with(is_word_character)
}

fn starts_with(text: &str, mark: &str, list: &KeywordList) -> bool {
    text.get(..mark.len()).is_some_and(|start| start == mark || list.ignores_case && start.eq_ignore_ascii_case(mark))
}

/// The length and class of the comment or string that `text` starts with.
fn enclosed(before: &str, text: &str, list: &KeywordList) -> Option<(usize, Class)> {
    let opens = |own: &&Enclosure| starts_with(text, &own.open, list) && !splits_word(text, own.open.len());
    let is_line_start = |before: &str| before.is_empty() || before.ends_with('\n');
    let may_start = |comment: &&Enclosure| match list.line_comment_start {
        LineCommentStart::FirstColumn if comment.ends_with_line() => is_line_start(before),
        LineCommentStart::AfterIndent if comment.ends_with_line() => {
            is_line_start(before.trim_end_matches([' ', '\t']))
        }
        _ => true,
    };
    let comments = list.comments.iter().filter(opens).filter(may_start).map(|own| (own, Class::Comment));
    // Brackets are made delimiters to tint the code between them, which is no string.
    let strings = list.delimiters.iter().filter(opens).filter(|own| !matches!(&*own.open, "(" | "[" | "{"));
    let candidates = strings.map(|own| (own, Class::String)).chain(comments);
    let (enclosure, class) = candidates.max_by_key(|(own, _)| own.open.len())?;
    Some((enclosed_length(text, enclosure, list), class))
}

fn enclosed_length(text: &str, enclosure: &Enclosure, list: &KeywordList) -> usize {
    let first_length = |text: &str| text.chars().next().map_or(0, char::len_utf8);
    let mut at = enclosure.open.len();
    while at < text.len() {
        let rest = &text[at..];
        let closer = enclosure.closers.iter().find(|closer| starts_with(rest, closer, list));
        // Where the escape is the closer itself, as in `'it''s'`, it escapes only another.
        let escapes = |escape: &&String| {
            rest.strip_prefix(escape.as_str()).is_some_and(|after| closer.is_none_or(|own| after.starts_with(own)))
        };
        match (enclosure.escapes.iter().find(escapes), closer) {
            (Some(escape), _) => at += escape.len() + first_length(&rest[escape.len()..]),
            (None, Some(closer)) if closer == LINE_END => return at,
            (None, Some(closer)) => return at + closer.len(),
            (None, None) => at += first_length(rest),
        }
    }
    text.len()
}

/// The length and class of the longest keyword that `text` starts with. The earlier group wins a tie.
fn keyword(text: &str, list: &KeywordList) -> Option<(usize, Class)> {
    let is_whole = |&length: &usize| !splits_word(text, length);
    let in_groups = list.groups.iter().filter_map(|group| {
        let lengths = group.lengths_at(text, list.ignores_case);
        let length = match group.is_prefix {
            true => lengths.last().map(|length| length + word_length(&text[length..])),
            false => lengths.filter(is_whole).last(),
        };
        Some((length?, GROUP_CLASSES[(group.number - 1) % GROUP_CLASSES.len()]))
    });
    // Notepad++ has no use for `begin` or `and` in a group once it is a fold or an operator.
    let is_here = |mark: &&String| mark.starts_with(char::is_alphabetic) && starts_with(text, mark, list);
    let marks = list.folds.iter().flatten().chain(&list.operators).filter(is_here).map(String::len).filter(is_whole);
    let candidates = in_groups.chain(marks.map(|length| (length, Class::Keyword)));
    let (length, class) = candidates.rev().max_by_key(|&(length, _)| length)?;
    Some((length, if text.starts_with('#') { Class::Directive } else { class }))
}

fn number(text: &str) -> Option<(usize, Class)> {
    let bytes = text.as_bytes();
    let goes_on = |&at: &usize| match bytes[at] {
        b'.' => bytes.get(at + 1) != Some(&b'.'),
        b'+' | b'-' => matches!(bytes[at - 1], b'e' | b'E') && !text.starts_with("0x"),
        byte => byte.is_ascii_alphanumeric() || byte == b'_',
    };
    bytes[0].is_ascii_digit().then(|| ((0..bytes.len()).take_while(goes_on).count(), Class::Constant))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::KeywordGroup;

    fn language() -> KeywordList {
        let group = |number, is_prefix, words: &[&str]| {
            KeywordGroup::new(number, is_prefix, words.iter().map(|&word| word.into()).collect())
        };
        KeywordList {
            groups: vec![
                group(1, false, &["end", "end if", "#use", "Lane", "é"]),
                group(2, false, &["tile", "end"]),
                group(3, true, &["@"]),
            ],
            comments: vec![Enclosure::new("--", None, LINE_END), Enclosure::new("--[", None, "]")],
            delimiters: vec![Enclosure::new("\"", Some("\\"), "\""), Enclosure::new("'", Some("'"), "'")],
            folds: [vec!["begin".into(), "{".into()], Vec::new(), Vec::new()],
            ..KeywordList::default()
        }
    }

    fn coloured<'a>(text: &'a str, list: &KeywordList) -> Vec<(&'a str, Class)> {
        spans(text, list).into_iter().filter_map(|span| Some((&text[span.range], span.class?))).collect()
    }

    #[test]
    fn the_longest_whole_keyword_is_coloured_by_its_group() {
        assert_eq!(
            coloured("#use tile tiles subtile { begin @fast(1.5e-3) end if end", &language()),
            [
                ("#use", Class::Directive),
                ("tile", Class::Type),
                ("begin", Class::Keyword),
                ("@fast", Class::Function),
                ("1.5e-3", Class::Constant),
                ("end if", Class::Keyword),
                ("end", Class::Keyword),
            ]
        );
    }

    #[test]
    fn comments_and_strings_hide_keywords_until_they_close() {
        let found = coloured("\"a\\\" end\" 'it''s' --[ x\n] -- end\ntile", &language());
        let texts: Vec<_> = found.iter().map(|(text, _)| *text).collect();
        assert_eq!(texts, ["\"a\\\" end\"", "'it''s'", "--[ x\n]", "-- end", "tile"]);
    }

    #[test]
    fn case_and_the_place_of_line_comments_are_the_lists_to_decide() {
        assert_eq!(coloured("lane", &language()), []);
        let list = KeywordList { ignores_case: true, line_comment_start: LineCommentStart::AfterIndent, ..language() };
        assert_eq!(coloured("a--lane\n  -- b", &list), [("lane", Class::Keyword), ("-- b", Class::Comment)]);
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn spans_are_in_order_apart_and_on_characters(text in "(end| if|é|è|--|\\[|]|[\"'\\\\@ \n1.e-]){0,30}") {
            let mut end = 0;
            for span in spans(&text, &KeywordList { ignores_case: true, ..language() }) {
                prop_assert!(end <= span.range.start && text.get(span.range.clone()).is_some_and(|t| !t.is_empty()));
                end = span.range.end;
            }
        }
    }
}
