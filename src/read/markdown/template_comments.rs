//! Drops the comments of MDX, Jinja and Liquid, which Docusaurus, MkDocs's macros and Jekyll read in `.md` files.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::include::Body;
use super::spans::Spans;

/// Each ends at the first sign that could end it. The group `comment` is there if that sign is written as a comment's is:
/// neither C's `{/* a */ 1}` nor `{# of rows} … ${#}` is one. The group `raw` ends a stretch in which a comment is text.
static CANDIDATES: LazyLock<[Regex; 4]> = LazyLock::new(|| {
    [
        r"(?s)\A\{/\*.*?(?:\*/(?<comment>\})?|\z)",
        r"(?s)\A\{#[\s-].*?(?:(?<comment>[\s-])?#\}|\z)",
        r"(?s)\A\{%-?\s*comment\s*-?%\}.*?(?:(?<comment>\{%-?\s*endcomment\s*-?%\})|\z)",
        r"(?s)\A\{%-?\s*raw\s*-?%\}.*?(?:(?<raw>\{%-?\s*endraw\s*-?%\})|\z)",
    ]
    .map(|pattern| Regex::new(pattern).expect("it is valid"))
});

pub(super) fn hide(body: &mut Body) {
    let removed = comments(&body.text);
    body.edit(removed.into_iter().map(|place| (place, String::new())).collect());
}

fn comments(text: &str) -> Vec<Range<usize>> {
    let mut found = Vec::new();
    if !["{/*", "#}", "endcomment"].iter().any(|sign| text.contains(sign)) {
        return found;
    }
    let (prose, html, code) = (Spans::prose(text), Spans::html_prose(text), Spans::doxygen_code(text));
    // How far each kind has been looked for, so that many openers with no end take no longer than one.
    let mut searched = [0; 4];
    let mut passed = 0;
    for (start, _) in text.match_indices('{') {
        let is_text = prose.contain(start) || html.contain(start);
        let is_escaped_or_body = ["\\", "()", "() "].iter().any(|end| text[..start].ends_with(end));
        if !is_text || is_escaped_or_body || code.contain(start) || start < passed {
            continue;
        }
        for (candidate, searched) in CANDIDATES.iter().zip(&mut searched).filter(|(_, searched)| start >= **searched) {
            let Some(parts) = candidate.captures(&text[start..]) else { continue };
            *searched = start + parts.get_match().end();
            if parts.name("comment").is_some() {
                found.push(start..*searched);
                passed = *searched;
            } else if parts.name("raw").is_some() {
                passed = *searched;
            }
        }
    }
    found
}
