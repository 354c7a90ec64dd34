//! Removes the line numbers from a document that was copied out of a code viewer. Lines keep their places.

use std::borrow::Cow;

/// How many numbers must count up before they are taken for a gutter.
const MIN_RUN: usize = 3;

/// `text` without its gutter, which is a column of numbers above the document or a number on each of its lines.
pub(super) fn remove(text: &str) -> Cow<'_, str> {
    let text = text.trim_start_matches('\u{feff}');
    if text.trim_start().starts_with('<') {
        return text.into();
    }
    without_column(text).or_else(|| without_prefixes(text)).map_or(text.into(), Cow::Owned)
}

fn without_column(text: &str) -> Option<String> {
    let (above, document) = text.split_at(text.find('<')?);
    let numbers: Vec<u32> = above.split_whitespace().filter_map(|word| word.parse().ok()).collect();
    numbers.windows(MIN_RUN).find(|run| run.iter().copied().eq(1..=MIN_RUN as u32))?;
    Some("\n".repeat(above.matches('\n').count()) + &document[..=document.rfind('>')?])
}

fn without_prefixes(text: &str) -> Option<String> {
    let (mut clean, mut count) = (String::with_capacity(text.len()), 0);
    for line in text.lines() {
        let numbered = line.trim_start();
        let rest = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
        if numbered[..numbered.len() - rest.len()].parse() == Ok(count + 1) {
            count += 1;
            let bar = rest.trim_start_matches(' ').strip_prefix(['|', '│']);
            clean.push_str(bar.or_else(|| rest.strip_prefix([':', '.', '\t'])).unwrap_or(rest));
        } else if count > 0 {
            clean.push_str(line);
        }
        clean.push('\n');
    }
    (count >= MIN_RUN && clean.trim_start().starts_with('<')).then_some(clean)
}
