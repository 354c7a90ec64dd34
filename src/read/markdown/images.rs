//! `![text](file)`, and the attribute list that MkDocs, GitLab and pandoc let follow it: `{ width="300" align=left }`.

use pulldown_cmark::Event;

use super::events::Events;
use super::links::Links;
use crate::model::{Inline, Target};
use crate::read::html::Piece;
use crate::read::media;

/// A brace that is not closed within this is prose.
const MAX_LIST_BYTES: usize = 512;

/// The attributes that need no value.
const FLAGS: [&str; 5] = ["controls", "loop", "muted", "autoplay", "playsinline"];

/// The picture or the clip at `src`, which is written at `offset`.
pub(super) fn image(links: &mut Links<'_>, src: &str, alt: String, list: &Attributes<'_>, offset: usize) -> Vec<Piece> {
    // The plugins for MkDocs's video and audio take these for the text.
    let alt = if matches!(&*alt, "type:video" | "type:audio") { String::new() } else { alt };
    let mut inline = match links.image(src, offset) {
        Some(target) => media::embedded(src, target, alt, media::look(|name| list.get(name))),
        None => Inline::Text(alt),
    };
    if let Inline::Clip(clip) = &mut inline {
        media::set_playback(clip, |name| list.get(name).is_some());
        let poster = list.get("poster").and_then(|poster| links.image(poster, offset));
        clip.poster = poster.filter(|poster| !matches!(poster, Target::External(_)));
    }
    let anchor = list.get("id").map(|id| Inline::Anchor(id.to_owned()));
    anchor.into_iter().chain([inline]).map(Piece::Inline).collect()
}

/// What an attribute list says.
#[derive(Debug, Default, PartialEq)]
pub(super) struct Attributes<'a> {
    pairs: Vec<(&'a str, &'a str)>,
    /// With a space after each.
    classes: String,
}

impl<'a> Attributes<'a> {
    /// Takes the list that starts at `start` in `text` out of the `events`, if there is one.
    pub(super) fn take(events: &mut Events<'_>, text: &'a str, start: usize) -> Self {
        let Some((list, length)) = Self::parse(&text[start..]) else { return Self::default() };
        let (end, mut count) = (start + length, 0);
        // The list must be plain text to Markdown too, or taking it would leave half of an element behind.
        loop {
            let Some((Event::Text(words), span)) = events.peek_nth_mut(count) else { return Self::default() };
            if span.end > end {
                let Some(rest) = text.get(span.start..end).and_then(|own| words.strip_prefix(own)) else {
                    return Self::default();
                };
                (*words, span.start) = (rest.to_owned().into(), end);
                break;
            }
            count += 1;
            if span.end == end {
                break;
            }
        }
        for _ in 0..count {
            events.next();
        }
        list
    }

    /// The list that `text` starts with, and its length. Other words in braces are prose.
    fn parse(text: &'a str) -> Option<(Self, usize)> {
        let inside = text.strip_prefix('{')?;
        let length = inside.bytes().take(MAX_LIST_BYTES).take_while(|&byte| byte != b'\n').position(|it| it == b'}')?;
        let (mut list, mut rest) = (Self::default(), inside[..length].trim_start_matches(':').trim());
        while !rest.is_empty() {
            let (name, after) = rest.split_at(rest.find([' ', '\t', '=']).unwrap_or(rest.len()));
            rest = after;
            if let Some(after) = after.strip_prefix('=') {
                let value;
                (value, rest) = match after.chars().next() {
                    Some(quote @ ('"' | '\'')) => after[1..].split_once(quote)?,
                    _ => after.split_once([' ', '\t']).unwrap_or((after, "")),
                };
                list.pairs.push((name, value.trim_end_matches(',')));
            } else if let Some(class) = name.strip_prefix('.') {
                list.classes.extend([class, " "]);
            } else if let Some(id) = name.strip_prefix('#') {
                list.pairs.push(("id", id));
            } else if FLAGS.contains(&name) {
                list.pairs.push((name, ""));
            } else {
                return None;
            }
            rest = rest.trim_start_matches([' ', '\t', ',']);
        }
        (list != Self::default()).then_some((list, length + "{}".len()))
    }

    fn get(&self, name: &str) -> Option<&str> {
        let own = self.pairs.iter().rfind(|(own, _)| *own == name).map(|&(_, value)| value);
        own.or((name == "class").then_some(&self.classes))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::seeded;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn a_list_ends_at_its_brace(text in r#"\{:?([ .#='",é}\n]|width|loop){0,12}"#) {
            if let Some((_, length)) = Attributes::parse(&text) {
                prop_assert_eq!(text.find('}'), Some(length - 1));
            }
        }

        #[test]
        fn a_quoted_value_is_read_as_it_is(value in "[a-z:;%= é]{0,12}") {
            let text = format!("{{ .a style=\"{value}\" loop }} and more");
            let (list, _) = Attributes::parse(&text).unwrap();
            prop_assert_eq!([list.get("style"), list.get("class"), list.get("loop")], [&*value, "a ", ""].map(Some));
        }
    }
}
