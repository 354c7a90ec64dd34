//! `<div markdown>`, whose content is Markdown even where no blank line sets it apart.

use std::sync::LazyLock;

use pulldown_cmark::{Event, Tag, TagEnd};
use regex::Regex;

use super::events::events_of;
use super::include::Body;
use super::prefix;
use super::spans::Spans;

static TAG: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(?-u)<[a-z][a-z0-9]*(?: [ -;=?-~]*)? markdown(?:=["']?(?:1|block|span)["']?)?(?: [ -;=?-~]*)?>"#)
        .expect("it is valid")
});

/// Ends the HTML block after each such tag, and takes the HTML's own indent from the lines below it.
pub(super) fn set_apart(body: &mut Body) {
    let text = &*body.text;
    if !text.contains(" markdown") || !TAG.is_match(text) {
        return;
    }
    let (literals, mut edits) = (Spans::unbroken_html(text), Vec::new());
    // What starts the lines of the open HTML block, unless it is one that holds no Markdown.
    let mut lead = None;
    // `None` before the first tag. After one, how far the first line below it is indented, once that is known.
    let mut excess: Option<Option<usize>> = None;
    for (event, span) in events_of(text, false) {
        match event {
            Event::Start(Tag::HtmlBlock) => {
                let html = text[span.clone()].trim_start();
                let is_raw = ["<!", "<pre", "<script", "<style", "<textarea"].iter().any(|tag| html.starts_with(tag));
                lead = (!is_raw).then(|| prefix::continued(&text[prefix::line_start(text, span.start)..span.start]));
            }
            Event::End(TagEnd::HtmlBlock) => (lead, excess) = (None, None),
            Event::Html(_) => {
                let (Some(lead), line) = (&lead, &text[span.clone()]) else { continue };
                if let Some(excess) = &mut excess {
                    let margin = line.len() - line.trim_start_matches([' ', '\t']).len();
                    let removed = margin.min(*excess.get_or_insert(margin));
                    edits.push((span.start..span.start + removed, String::new()));
                }
                for tag in TAG.find_iter(line).filter(|tag| !literals.contain(span.start + tag.start())) {
                    let (end, after) = (span.start + tag.end(), &line[tag.end()..]);
                    let spaces = after.len() - after.trim_start_matches([' ', '\t']).len();
                    edits.push((end..end + spaces, format!("\n{lead}\n{lead}")));
                    excess = Some(None);
                }
            }
            _ => {}
        }
    }
    body.edit(edits);
}
