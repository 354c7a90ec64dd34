//! Operations on runs of inlines: white space, and slicing by text.

use std::ops::Range;

use crate::base::text::{MAX_SUMMARY_BYTES, push_collapsed};
use crate::model::{Block, Inline, Link, each_inline, each_run, push_plain};

/// Appends `text` as it is.
pub(super) fn push_raw(run: &mut Vec<Inline>, text: &str) {
    match run.last_mut() {
        _ if text.is_empty() => {}
        Some(Inline::Text(last)) => last.push_str(text),
        _ => run.push(Inline::text(text)),
    }
}

/// Appends `text` with one space for each stretch of white space, also across the joint.
pub(super) fn push_words(run: &mut Vec<Inline>, text: &str) {
    if text.is_empty() {
        return;
    }
    if !matches!(run.last(), Some(Inline::Text(_))) {
        run.push(Inline::Text(String::with_capacity(text.trim_ascii().len() + 2)));
    }
    let Some(Inline::Text(last)) = run.last_mut() else { return };
    if text.starts_with(|c: char| c.is_ascii_whitespace()) && !last.ends_with(' ') {
        last.push(' ');
    }
    push_collapsed(last, text);
    if text.ends_with(|c: char| c.is_ascii_whitespace()) && !last.ends_with(' ') {
        last.push(' ');
    }
}

/// Removes the space and the breaks at both ends. Tells whether there was any at each.
pub(super) fn trim(run: &mut Vec<Inline>) -> (bool, bool) {
    let is_gap = |inline: &Inline| match inline {
        Inline::Text(text) => text.trim_ascii().is_empty(),
        inline => *inline == Inline::Break,
    };
    let (count, first) = (run.len(), run.iter().take_while(|inline| is_gap(inline)).count());
    run.truncate(run.iter().rposition(|inline| !is_gap(inline)).map_or(first, |last| last + 1));
    let (mut before, mut after) = (first > 0, run.len() < count);
    run.drain(..first);
    if let Some(Inline::Text(text)) = run.iter_mut().find(|inline| !matches!(inline, Inline::Anchor(_))) {
        let length = text.len() - text.trim_ascii_start().len();
        before |= length > 0;
        text.drain(..length);
    }
    if let Some(Inline::Text(text)) = run.last_mut() {
        after |= text.trim_ascii_end().len() < text.len();
        text.truncate(text.trim_ascii_end().len());
    }
    (before, after)
}

/// The text that [`slice`] counts in. Unlike `plain`, it adds nothing for scripts, formulas and pictures.
pub(super) fn flat(run: &[Inline]) -> String {
    let mut text = String::new();
    each_inline(run, &mut |inline| {
        if let Inline::Text(part) = inline {
            text.push_str(part);
        }
    });
    text
}

fn length(inline: &Inline) -> usize {
    if let Inline::Text(text) = inline { text.len() } else { inline.children().iter().map(length).sum() }
}

/// Where each inline of `run` is in its [`flat`] text.
pub(super) fn ranges(run: &[Inline]) -> impl Iterator<Item = (&Inline, Range<usize>)> {
    run.iter().scan(0, |end, inline| {
        let start = std::mem::replace(end, *end + length(inline));
        Some((inline, start..*end))
    })
}

/// A part of a declaration: links and styles stay, while code markup and extra white space go.
pub(super) fn slice(run: &[Inline], wanted: Range<usize>) -> Vec<Inline> {
    let mut part = Vec::new();
    push_slice(run, &wanted, &mut part);
    part
}

fn push_slice(run: &[Inline], wanted: &Range<usize>, out: &mut Vec<Inline>) {
    for (inline, range) in ranges(run).take_while(|(_, range)| range.start < wanted.end) {
        if range.end <= wanted.start && range.start < wanted.start {
            continue;
        }
        let inner = wanted.start.saturating_sub(range.start)..wanted.end.min(range.end) - range.start;
        match inline {
            Inline::Text(text) => push_words(out, &text[inner]),
            Inline::Code(_, content) => push_slice(content, &inner, out),
            Inline::Styled(style, content) => out.push(Inline::Styled(*style, slice(content, inner))),
            Inline::Link(link) => {
                let Link { target, content, position } = &**link;
                out.push(Inline::link(target.clone(), slice(content, inner), position.clone()));
            }
            other => out.push(other.clone()),
        }
    }
}

/// `range` of `text` without the white space at its ends.
pub(super) fn trimmed(text: &str, range: Range<usize>) -> Range<usize> {
    let start = range.end - text[range.clone()].trim_start().len();
    start..start + text[range].trim().len()
}

/// Removes the blank lines around preformatted text, and the indentation that all its lines share.
pub(super) fn dedent(run: &mut Vec<Inline>) {
    let text = flat(run);
    let is_blank = |line: &&str| line.trim_ascii().is_empty();
    let indentation = |line: &str| line.len() - line.trim_ascii_start().len();
    let shared = text.lines().filter(|line| !is_blank(line)).map(indentation).min().unwrap_or_default();
    let start: usize = text.split_inclusive('\n').take_while(is_blank).map(str::len).sum();
    let (kept, mut offset, mut column) = (start..text.trim_ascii_end().len(), 0, 0);
    retain(run, &mut |c| {
        let keep = kept.contains(&offset) && (column >= shared || c == '\n');
        offset += c.len_utf8();
        column = if c == '\n' { 0 } else { column + 1 };
        keep
    });
}

fn retain(run: &mut Vec<Inline>, keep: &mut impl FnMut(char) -> bool) {
    for inline in run.iter_mut() {
        match inline {
            Inline::Text(text) => text.retain(&mut *keep),
            other => {
                if let Some(content) = other.children_mut() {
                    retain(content, keep);
                }
            }
        }
    }
    run.retain(|inline| !matches!(inline, Inline::Text(text) if text.is_empty()));
}

/// The text of `blocks` on one line, far enough to summarise them.
pub(super) fn opening(blocks: &[Block]) -> String {
    let mut text = String::new();
    each_run(blocks, &mut |run| {
        if text.len() <= MAX_SUMMARY_BYTES {
            push_plain(&mut text, run);
            text.push(' ');
        }
    });
    let mut opening = String::with_capacity(text.len());
    push_collapsed(&mut opening, text.trim());
    opening
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::model::plain;

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn each_run_of_white_space_becomes_one_space(text in "([a-zé]{0,20}[ \t\n]{1,2}|[a-z]{0,9} ){0,12}") {
            let mut run = Vec::new();
            for part in ["<", &text, &text, ">"] {
                push_words(&mut run, part);
            }
            prop_assert_eq!(plain(&run), crate::base::text::collapsed(&format!("<{text}{text}>")));
        }
    }
}
