//! Formulas in mdBook's `\\( \\)` and `\\[ \\]`, and in MkDocs's `\( \)` and `\[ \]`. They are rewritten with dollar signs.
//!
//! With one backslash these are also Markdown's escapes, so there they count only around what is plainly TeX.

use std::cell::LazyCell;
use std::ops::Range;

use itertools::Itertools;

use super::include::Body;
use super::prefix;
use super::spans::Spans;
use crate::read::math;

/// No formula is longer.
const MAX_BYTES: usize = 8 << 10;

/// A bracket, with the backslashes before it.
struct Delimiter {
    place: Range<usize>,
    bracket: u8,
}

impl Delimiter {
    fn is_doubled(&self) -> bool {
        self.place.len() > 2
    }
}

struct Formula {
    /// With its delimiters.
    place: Range<usize>,
    tex: String,
    is_display: bool,
    evidence: Evidence,
}

#[derive(Clone, Copy, PartialEq)]
enum Evidence {
    /// It has mdBook's delimiters.
    Doubled,
    /// It is plainly TeX.
    Tex,
    /// It is a formula if the page has one that is plainly TeX: `\(x\)`.
    Possible,
}

pub(super) fn rewrite(body: &mut Body) {
    let text = &*body.text;
    let literals = LazyCell::new(|| (Spans::prose(text), Spans::doxygen_code(text)));
    let is_prose = |at: usize| literals.0.contain(at) && !literals.1.contain(at);
    let (delimiters, mut formulas) = (delimiters(text).collect_vec(), Vec::new());
    // A formula may hold the delimiters of another sort.
    for (brackets, is_doubled) in [*b"()", *b"[]"].into_iter().cartesian_product([false, true]) {
        let own = delimiters.iter().filter(|it| brackets.contains(&it.bracket) && it.is_doubled() == is_doubled);
        for (open, close) in own.tuple_windows::<(_, _)>() {
            let is_pair = [open.bracket, close.bracket] == brackets;
            let formula = is_pair.then(|| formula(text, open, close)).flatten();
            formulas.extend(formula.filter(|_| is_prose(open.place.end - 1) && is_prose(close.place.end - 1)));
        }
    }
    let has_tex = formulas.iter().any(|formula| formula.evidence == Evidence::Tex);
    formulas.retain(|formula| has_tex || formula.evidence != Evidence::Possible);
    formulas.sort_by_key(|formula| formula.place.start);
    formulas.dedup_by(|inner, outer| inner.place.start < outer.place.end);
    let edits = formulas.into_iter().map(|Formula { place, tex, is_display, .. }| {
        let dollars = if is_display { "$$" } else { "$" };
        (place, format!("{dollars}`{tex}`{dollars}"))
    });
    body.edit(edits.collect());
}

fn delimiters(text: &str) -> impl Iterator<Item = Delimiter> {
    memchr::memchr_iter(b'\\', text.as_bytes()).filter_map(|at| {
        let bracket = *text.as_bytes().get(at + 1).filter(|next| b"()[]".contains(next))?;
        let start = text[..at].trim_end_matches('\\').len();
        // In a formula, `\\[2pt]` ends a row.
        let after = &text.as_bytes()[at + 2..];
        let length = after.iter().take(8).take_while(|byte| byte.is_ascii_digit() || b"-.".contains(byte)).count();
        let is_gap =
            length > 0 && [b"pt]", b"em]", b"ex]", b"mm]"].iter().any(|unit| after[length..].starts_with(*unit));
        (!is_gap).then_some(Delimiter { place: start..at + 2, bracket })
    })
}

fn formula(text: &str, open: &Delimiter, close: &Delimiter) -> Option<Formula> {
    let written = &text[open.place.end..close.place.start];
    let has_blank_line = || written.split_inclusive('\n').skip(1).any(|line| &line[prefix::lead(line).len()..] == "\n");
    if written.len() > MAX_BYTES || written.contains('`') || written.contains("<!--") || has_blank_line() {
        return None;
    }
    let (before, after) = (&text[..open.place.start], &text[close.place.end..]);
    let (is_display, is_doubled) = (open.bracket == b'[', open.is_doubled());
    let ends_line = after.trim_start_matches([' ', '\t']).chars().next().is_none_or(|c| c == '\n');
    // Converters escape every `a[i]`.
    if is_display && !is_doubled && !ends_line && !written.contains('\\') {
        return None;
    }
    let line = before[before.ceil_char_boundary(before.len().saturating_sub(MAX_BYTES))..].rsplit('\n').next()?;
    let (line_prefix, words_before) = prefix::split(line);
    let marks: &[char] = if line_prefix.contains('>') { &[' ', '\t', '>'] } else { &[] };
    let lines =
        written.split('\n').enumerate().map(|(at, line)| if at == 0 { line } else { line.trim_start_matches(marks) });
    let tex = lines.map(str::trim).join(" ").trim().to_owned();
    let is_word = |word: &str| word.len() > 2 && word.chars().all(char::is_alphabetic);
    let words = tex.split_whitespace().map(|word| word.trim_end_matches([',', '.']));
    let has_command = tex.split('\\').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_alphabetic).count() > 1);
    let is_phrase = words.map(is_word).tuple_windows().any(|(first, second)| first && second);
    if tex.is_empty() || !has_command && (is_phrase || !tex.contains(char::is_alphanumeric)) {
        return None;
    }
    let place = open.place.start..close.place.end;
    if is_doubled {
        // "Write \\( and \\)"
        let is_about_delimiters = matches!(&*tex, "and" | "or");
        return (!is_about_delimiters).then(|| Formula {
            place,
            tex: unescaped(&tex),
            is_display,
            evidence: Evidence::Doubled,
        });
    }
    let has_escape = ["\\_", "\\#", "\\*", "\\<", "\\>", "\\."].iter().any(|escape| tex.contains(escape));
    let has_script = tex.contains('^') || tex.contains("_{");
    let is_block = is_display && words_before.is_empty() && ends_line;
    let is_tex = has_command
        || !has_escape && has_script && (is_block || !is_display)
        || is_block && !has_escape && (written.starts_with('\n') || tex.contains('='));
    let evidence = if is_tex && math::from_tex(&tex, is_display).is_ok() {
        Evidence::Tex
    } else if (is_block || !is_display) && !before.ends_with(|c: char| c.is_ascii_alphanumeric()) && !is_word(&tex) {
        Evidence::Possible
    } else {
        return None;
    };
    Some(Formula { place, tex, is_display, evidence })
}

/// mdBook applies Markdown's escapes before MathJax sees a formula, so its authors write `\\\\` and `a\_1`.
fn unescaped(tex: &str) -> String {
    let (mut result, mut rest) = (String::new(), tex);
    while let Some(at) = rest.find('\\') {
        let after = rest[at..].trim_start_matches('\\');
        let kept = match rest.len() - at - after.len() {
            1 if after.starts_with(['_', '*', '[', ']', '<', '>']) => 0,
            2 if after.starts_with([' ', '[']) => 2,
            count => count.div_ceil(2),
        };
        result.extend([&rest[..at], &"\\".repeat(kept)]);
        rest = after;
    }
    result + rest
}
