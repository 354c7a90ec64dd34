//! Finds the definitions in a text that may be anything around them, with bare `&` and `<` inside.

use std::borrow::Cow;
use std::sync::LazyLock;

use quick_xml::escape::resolve_html5_entity;
use regex::{Captures, Regex};

use crate::read::xml::numbered;

/// A tag is taken to end here at the latest, so that a quote which is never closed costs little.
const MAX_TAG_BYTES: usize = 2048;
/// Blogs curl the quotes of whatever is pasted into them.
const DOUBLE_QUOTES: [char; 4] = ['"', '“', '”', '″'];

/// One `<UserLang>`.
#[derive(Default)]
pub(super) struct Definition<'a> {
    pub(super) offset: usize,
    pub(super) attributes: Attributes<'a>,
    pub(super) global: Attributes<'a>,
    pub(super) prefix: Attributes<'a>,
    /// Which of `Settings`, `KeywordLists` and `Styles` it has.
    pub(super) parts: Vec<&'a str>,
    pub(super) lists: Vec<List<'a>>,
    /// The XML comments in it, and those since the definition before it.
    pub(super) comments: Vec<&'a str>,
    pub(super) is_closed: bool,
}

/// One `<Keywords>`.
pub(super) struct List<'a> {
    pub(super) offset: usize,
    pub(super) name: String,
    pub(super) text: Cow<'a, str>,
    pub(super) is_closed: bool,
}

#[derive(Default)]
pub(super) struct Attributes<'a>(Vec<(&'a str, Cow<'a, str>)>);

impl Attributes<'_> {
    pub(super) fn get(&self, name: &str) -> Option<&str> {
        self.0.iter().find(|(own, _)| own.eq_ignore_ascii_case(name)).map(|(_, value)| value.trim())
    }
}

pub(super) fn definitions(text: &str) -> Vec<Definition<'_>> {
    let (mut found, mut comments) = (Vec::<Definition<'_>>::new(), Vec::new());
    let last_comment_end = text.rfind("-->").unwrap_or(0);
    let mut at = 0;
    while let Some(start) = text[at..].find('<').map(|ahead| at + ahead) {
        at = start + 1;
        let open = found.last_mut().filter(|definition| !definition.is_closed);
        if text[at..].starts_with("!--") && at + 3 <= last_comment_end {
            let (comment, _) = text[at + 3..].split_once("-->").unwrap_or_default();
            at += comment.len() + 6;
            open.map_or(&mut comments, |definition| &mut definition.comments).push(comment);
            continue;
        }
        let name = tag_name(&text[at..]);
        at += name.len();
        match (name, open) {
            ("UserLang", _) => {
                let (attributes, _) = attributes(text, &mut at);
                // Prose may name the tag: "paste it after the last <UserLang>".
                if !attributes.0.is_empty() || text[at..].trim_start().starts_with('<') {
                    let comments = std::mem::take(&mut comments);
                    found.push(Definition { offset: start, attributes, comments, ..Definition::default() });
                }
            }
            ("/UserLang", Some(open)) => open.is_closed = true,
            ("Settings" | "KeywordLists" | "Styles", Some(open)) => open.parts.push(name),
            ("Global", Some(open)) => open.global = attributes(text, &mut at).0,
            ("Prefix", Some(open)) => open.prefix = attributes(text, &mut at).0,
            ("Keywords", Some(open)) => open.lists.push(list(text, start, &mut at)),
            _ => {}
        }
    }
    found
}

fn tag_name(text: &str) -> &str {
    let slash = usize::from(text.starts_with('/'));
    &text[..slash + text.bytes().skip(slash).take_while(u8::is_ascii_alphanumeric).count()]
}

/// Reads from a tag's name to its end. The flag says whether the tag closes itself.
fn attributes<'a>(text: &'a str, at: &mut usize) -> (Attributes<'a>, bool) {
    let tag = &text[*at..text.floor_char_boundary(*at + MAX_TAG_BYTES)];
    let (mut found, mut rest) = (Attributes::default(), tag.trim_start());
    while let Some((name, value)) = take_attribute(&mut rest) {
        found.0.push((name, unescaped(value)));
    }
    let is_empty = rest.starts_with('/');
    let rest = rest.trim_start_matches('/').trim_start();
    *at += tag.len() - rest.strip_prefix('>').unwrap_or(rest).len();
    (found, is_empty)
}

/// Takes the name and the value at the start of `text`.
fn take_attribute<'a>(text: &mut &'a str) -> Option<(&'a str, &'a str)> {
    let (name, rest) = text.split_at(text.find(|c: char| !c.is_alphanumeric() && !"_-:".contains(c))?);
    let rest = rest.trim_start().strip_prefix('=')?.trim_start();
    let (value, rest) = match (rest.strip_prefix(DOUBLE_QUOTES), rest.strip_prefix('\'')) {
        (Some(rest), _) => rest.split_once(DOUBLE_QUOTES)?,
        (_, Some(rest)) => rest.split_once('\'')?,
        _ => rest.split_at(rest.find([' ', '\n', '/', '>'])?),
    };
    *text = rest.trim_start();
    Some((name, value))
}

/// Reads from the name of the `<Keywords>` at `offset` to the tag that ends its text.
fn list<'a>(text: &'a str, offset: usize, at: &mut usize) -> List<'a> {
    let (attributes, is_empty) = attributes(text, at);
    let (name, rest) = (attributes.get("name").unwrap_or_default().to_owned(), &text[*at..]);
    if is_empty {
        return List { offset, name, text: "".into(), is_closed: true };
    }
    let mut tags = rest.match_indices('<').map(|(start, _)| (start, tag_name(&rest[start + 1..])));
    let enders = ["/Keywords", "Keywords", "/KeywordLists", "Styles", "/UserLang", "UserLang"];
    let (end, ender) = tags.find(|(_, name)| enders.contains(name)).unwrap_or((rest.len(), ""));
    *at += end;
    let verbatim = rest[..end].trim().strip_prefix("<![CDATA[").and_then(|inner| inner.strip_suffix("]]>"));
    let text = verbatim.map_or_else(|| unescaped(&rest[..end]), Cow::Borrowed);
    List { offset, name, text, is_closed: ender == "/Keywords" }
}

/// `text` with its references replaced. An `&` that starts none stands for itself.
fn unescaped(text: &str) -> Cow<'_, str> {
    static REFERENCE: LazyLock<Regex> = LazyLock::new(|| Regex::new("&([#+0-9A-Za-z]{1,10});").expect("it is valid"));
    REFERENCE.replace_all(text, |reference: &Captures<'_>| match numbered(&reference[1]) {
        Some(character) => character.to_string(),
        None => resolve_html5_entity(&reference[1]).unwrap_or(&reference[0]).to_owned(),
    })
}
