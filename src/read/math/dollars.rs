//! Tells `$x^2$` from prices and shell variables.

use std::ops::Range;

/// A formula in running text.
pub(crate) struct Found<'a> {
    /// With the dollar signs.
    pub(crate) range: Range<usize>,
    pub(crate) tex: &'a str,
    pub(crate) display: bool,
}

/// The first `$...$` or `$$...$$` in `text` that is a formula.
pub(crate) fn find_tex(text: &str) -> Option<Found<'_>> {
    let mut from = 0;
    loop {
        let start = from + memchr::memchr(b'$', &text.as_bytes()[from..])?;
        let mark = if text[start..].starts_with("$$") { "$$" } else { "$" };
        from = start + mark.len();
        let Some((tex, after)) = text[from..].split_once(mark) else { continue };
        let (before, display) = (&text[..start], mark.len() == 2);
        if !before.ends_with('\\') && is_formula(before, tex, after, display) {
            return Some(Found { range: start..text.len() - after.len(), tex: tex.trim(), display });
        }
    }
}

fn is_formula(before: &str, tex: &str, after: &str, display: bool) -> bool {
    let is_word = |word: &str| word.len() > 1 && word.chars().all(char::is_alphabetic);
    let opens_variable = after.starts_with(|c: char| c.is_alphanumeric() || matches!(c, '{' | '(' | '_' | '$'));
    let has_command = tex.split('\\').skip(1).any(|rest| rest.bytes().take_while(u8::is_ascii_lowercase).count() > 1);
    let is_padded = tex.starts_with(char::is_whitespace) || tex.ends_with(char::is_whitespace);
    let words: Vec<_> = tex.split_whitespace().collect();
    match words[..] {
        [] => false,
        // `$n$th`
        [word] if word.len() == 1 && !is_padded && word.starts_with(char::is_alphabetic) => true,
        _ if opens_variable && !display => has_command && !is_padded && !tex.ends_with(['\\', '/']),
        _ if has_command => true,
        _ if words.windows(2).any(|pair| pair.iter().all(|word| is_word(word))) => false,
        _ if display => !is_padded || tex.contains(['=', '^', '_', '+', '<', '>']),
        _ => {
            let has_operand = tex.contains(char::is_alphanumeric);
            has_operand
                && !is_padded
                && !before.ends_with(char::is_alphanumeric)
                && !tex.ends_with(['/', ':', '"', '('])
        }
    }
}
