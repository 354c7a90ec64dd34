//! Telling formulas from prices and shell variables, and finding the TeX in them.

use std::borrow::Cow;
use std::ops::Range;

/// Whether what the parser took for `$math$` at `span` is two dollar signs in prose: `$5-$9`, `$HOME/$USER`.
pub(super) fn is_prose(text: &str, span: &Range<usize>) -> bool {
    let inside = &text[span.start + 1..span.end - 1];
    !inside.starts_with(['\\', '`']) && starts_anew(inside, &text[span.end..])
}

/// Whether [`is_prose`] could hold anywhere in `text`. Finding out for sure takes a parse of its own.
pub(super) fn may_have_prose(text: &str) -> bool {
    text.match_indices('$').any(|(at, _)| !text[..at].ends_with(' ') && starts_anew(&text[..at], &text[at + 1..]))
}

/// Whether a dollar sign between these opens a price or a variable, rather than ends a formula.
fn starts_anew(before: &str, after: &str) -> bool {
    let starts_a_variable = after.starts_with(|c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '{');
    let ends_in_the_middle = before.len() > 1 && before.ends_with(['/', ':', '-', '=', ',', ';', '(', '"', '.', '_']);
    starts_a_variable || (ends_in_the_middle && after.starts_with(|c: char| c.is_alphabetic() || c == '('))
}

/// The TeX between the dollar signs.
///
/// GitHub applies Markdown's escapes first, so some authors and converters write `\\frac{a\_1}{2}`. Such a formula
/// has no command with a single backslash, and has something that makes no sense as TeX.
pub(super) fn tex(written: &str) -> Cow<'_, str> {
    if let Some(quoted) = written.strip_prefix('`').and_then(|rest| rest.strip_suffix('`')) {
        return quoted.into();
    }
    let (mut unescaped, mut is_escaped) = (String::new(), false);
    let mut characters = written.chars().peekable();
    while let Some(c) = characters.next() {
        if c != '\\' {
            unescaped.push(c);
            continue;
        }
        let Some(sign) = characters.next_if(char::is_ascii_punctuation) else { return written.into() };
        is_escaped |=
            "_[]<>*~^".contains(sign) || (sign == '\\' && characters.peek().is_some_and(|c| c.is_alphabetic()));
        unescaped.push(sign);
    }
    if is_escaped { unescaped.into() } else { written.into() }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn markdown_escapes_are_undone_only_where_they_are_not_tex() {
        assert_eq!(tex(r"\\frac{a\_1}{x\[2\]} \\\\ b"), r"\frac{a_1}{x[2]} \\ b");
        assert_eq!(tex(r"`\sqrt{2}`"), r"\sqrt{2}");
        for kept in [r"\{a\}", r"a \\ b", r"\text{a\_b}", r"a\,b"] {
            assert_eq!(tex(kept), kept);
        }
    }
}
