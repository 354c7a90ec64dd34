//! Stretches of a text, such as its code or its prose, for what must know of them before the text is parsed for good.

use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{CodeBlockKind, Event, Tag, TagEnd};
use regex::Regex;

use super::events::events_of;

/// In order, and apart.
pub(super) struct Spans(Vec<Range<usize>>);

impl Spans {
    pub(super) fn code_blocks(text: &str) -> Self {
        let blocks = events_of(text, false).filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(_))));
        Self(blocks.map(|(_, span)| span).collect())
    }

    pub(super) fn indented_code(text: &str) -> Self {
        let blocks = events_of(text, false)
            .filter(|(event, _)| matches!(event, Event::Start(Tag::CodeBlock(CodeBlockKind::Indented))));
        Self(blocks.map(|(_, span)| span).collect())
    }

    /// The text outside code, formulas, tags and the addresses of links. An escape's backslash is no part of it.
    pub(super) fn prose(text: &str) -> Self {
        let (mut spans, mut in_code) = (Vec::new(), false);
        for (event, span) in events_of(text, true) {
            match event {
                Event::Start(Tag::CodeBlock(_)) => in_code = true,
                Event::End(TagEnd::CodeBlock | TagEnd::Paragraph | TagEnd::Item | TagEnd::TableCell) => in_code = false,
                Event::InlineHtml(tag) if matches!(tag.trim_start_matches(['<', '/']), "code>" | "tt>" | "kbd>") => {
                    in_code = !tag.starts_with("</");
                }
                Event::Text(_) if !in_code => spans.push(span),
                _ => {}
            }
        }
        Self(spans)
    }

    /// The blocks of HTML, without the elements in them that hold code.
    pub(super) fn html_prose(text: &str) -> Self {
        static CODE: LazyLock<Regex> = LazyLock::new(|| {
            Regex::new(r"(?is)<pre[\s>].*?(?:</pre>|\z)|<(?:code|tt)[\s>].*?(?:</code>|</tt>|\z)").expect("it is valid")
        });
        let mut spans = Vec::new();
        for (_, block) in events_of(text, false).filter(|(event, _)| matches!(event, Event::Start(Tag::HtmlBlock))) {
            let mut start = block.start;
            for code in CODE.find_iter(&text[block.clone()]) {
                spans.push(start..block.start + code.start());
                start = block.start + code.end();
            }
            spans.push(start..block.end);
        }
        Self(spans)
    }

    /// Doxygen's `\code` and its kin, which a Markdown parser takes for prose.
    pub(super) fn doxygen_code(text: &str) -> Self {
        static COMMAND: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"(?-u)[\\@](end)?(?:code|verbatim|mermaid)\b").expect("it is valid"));
        let (mut spans, mut open) = (Vec::new(), None);
        if !text.contains("\\end") && !text.contains("@end") {
            return Self(spans);
        }
        for command in COMMAND.captures_iter(text) {
            let at = command.get_match().start();
            if command.get(1).is_some() {
                spans.extend(open.take().map(|start| start..at));
            } else if !text[..at].ends_with('`') {
                open = open.or(Some(at));
            }
        }
        Self(spans)
    }

    /// The comments and `pre` elements with no blank line. One may be within a paragraph or other HTML, where a
    /// blank line would cut it in two and show the rest.
    pub(super) fn unbroken_html(text: &str) -> Self {
        static SIGN: LazyLock<Regex> =
            LazyLock::new(|| Regex::new(r"<!--|-->|<pre[ >]|</pre>|\n[ \t>]*\n").expect("it is valid"));
        let (mut spans, mut open) = (Vec::new(), None);
        for sign in SIGN.find_iter(text) {
            match (open, sign.as_str()) {
                (None, "<!--") => open = Some((sign.start(), "-->")),
                (None, "<pre " | "<pre>") => open = Some((sign.start(), "</pre>")),
                (Some((start, end)), found) if found == end => {
                    spans.push(start..sign.end());
                    open = None;
                }
                (_, found) if found.starts_with('\n') => open = None,
                _ => {}
            }
        }
        Self(spans)
    }

    pub(super) fn contain(&self, offset: usize) -> bool {
        self.0.get(self.0.partition_point(|span| span.end <= offset)).is_some_and(|span| span.start <= offset)
    }
}
