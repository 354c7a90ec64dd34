//! Which angle brackets in Markdown, or in a comment, are HTML.

use std::fmt::Write;

use rustc_hash::FxHashSet;

/// In a block of HTML these are tags even if they are never closed.
const STRUCTURES: &[&str] =
    &["div", "details", "center", "blockquote", "table", "thead", "tbody", "tr", "td", "th", "ul", "ol", "li", "dl"];

/// The tags that a warning may be about.
const MAY_WARN: &[&str] =
    &["a", "img", "script", "style", "svg", "video", "audio", "iframe", "embed", "object", "pre", "div"];

/// Tells tags from prose in angle brackets: `Ring<Sample>`, `Option<U>`, `cp <source> <target>`.
pub(in crate::read) struct Tags<'a> {
    text: &'a str,
    /// The names in the text's closing tags, as they are spelled. Found when first needed.
    closed: Option<FxHashSet<&'a str>>,
    /// The `math` or `svg` that is open. Any name is a tag in there.
    foreign: Option<String>,
}

impl<'a> Tags<'a> {
    pub(in crate::read) fn new(text: &'a str) -> Self {
        Self { text, closed: None, foreign: None }
    }

    /// Whether `tag`, which is within a line, is markup.
    pub(in crate::read) fn is_markup(&mut self, tag: &str) -> bool {
        tag.starts_with("<!--") || self.is_tag(tag, false)
    }

    /// `html` with the prose in it escaped, and with its offset in each tag that may need a warning.
    pub(in crate::read) fn escape_non_tags(&mut self, html: &str, offset: usize) -> String {
        let (mut escaped, mut copied) = (String::with_capacity(html.len()), 0);
        for at in memchr::memchr_iter(b'<', html.as_bytes()) {
            let tag = tag_at(&html[at..]);
            let name = name_of(tag);
            if name.is_empty() {
                continue;
            }
            escaped.push_str(&html[copied..at]);
            copied = at + 1;
            if !self.is_tag(tag, true) {
                escaped.push_str("&lt;");
                continue;
            }
            escaped.push('<');
            let lower = name.to_ascii_lowercase();
            if tag.starts_with("</") {
                self.foreign.take_if(|open| *open == lower);
                continue;
            }
            escaped.push_str(name);
            copied += name.len();
            if MAY_WARN.contains(&&*lower) {
                let _ = write!(escaped, " offset=\"{}\" ", offset + at);
            }
            // HTML ignores the slash of `<a name="x"/>`, and would carry the element to the end of the page.
            let is_anchor = lower == "a" && tag.ends_with('>') && !tag.to_ascii_lowercase().contains("href");
            if self.foreign.is_none()
                && (is_anchor || self.is_unended_player(tag) || (tag.ends_with("/>") && lower != "br"))
            {
                let _ = write!(escaped, "{}</{name}>", &html[copied..at + tag.len()]);
                copied = at + tag.len();
            } else if self.foreign.is_none() && matches!(&*lower, "math" | "svg") && self.is_closed(name) {
                self.foreign = Some(lower);
            }
        }
        escaped + &html[copied..]
    }

    /// A known name is a tag if it has an attribute, is closed somewhere, or needs no closing.
    fn is_tag(&mut self, tag: &str, in_block: bool) -> bool {
        let name = name_of(tag);
        let lower = name.to_ascii_lowercase();
        // As markup, these would hide their text.
        let is_hiding = matches!(&*lower, "title" | "template" | "noscript" | "head");
        if self.foreign.is_some() || is_hiding || !super::is_element(&lower) {
            return self.foreign.is_some();
        }
        let is_complete = tag.starts_with("</") || tag.contains('=') || matches!(&*lower, "br" | "hr" | "wbr");
        let needs_no_end = matches!(name, "p" | "li" | "dt" | "dd" | "tr" | "td" | "th");
        let is_structure = STRUCTURES.contains(&&*lower);
        is_complete || needs_no_end || (in_block && is_structure) || self.is_closed(name)
    }

    /// Whether `tag` opens a player that would hide all the text after it.
    pub(in crate::read) fn is_unended_player(&mut self, tag: &str) -> bool {
        let name = name_of(tag);
        let is_player = name.eq_ignore_ascii_case("video") || name.eq_ignore_ascii_case("audio");
        is_player && tag.ends_with('>') && (tag.ends_with("/>") || !self.is_closed(name))
    }

    pub(in crate::read) fn is_closed(&mut self, name: &str) -> bool {
        let text = self.text;
        let names = || memchr::memmem::find_iter(text.as_bytes(), "</").map(|at| name_of(&text[at..])).collect();
        self.closed.get_or_insert_with(names).contains(name)
    }
}

/// The tag that `html` starts with, as far as it goes before another `<`.
fn tag_at(html: &str) -> &str {
    let end = memchr::memchr2(b'<', b'>', &html.as_bytes()[1..]).map(|at| at + 1);
    &html[..end.map_or(html.len(), |end| end + usize::from(html[end..].starts_with('>')))]
}

/// The name in an opening or closing tag, as HTML delimits it. Empty for a comment or a lone `<`.
fn name_of(tag: &str) -> &str {
    let rest = tag.strip_prefix("</").unwrap_or(&tag[1..]);
    let end = rest.find(|c: char| c.is_ascii_whitespace() || "/<>".contains(c)).unwrap_or(rest.len());
    if rest.starts_with(|c: char| c.is_ascii_alphabetic()) { &rest[..end] } else { "" }
}
