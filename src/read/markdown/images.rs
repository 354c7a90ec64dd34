//! `![text](file)`, and the attribute list that may follow it: `{ width="300" align=left }`.

use std::ops::Range;

use itertools::Itertools;
use pulldown_cmark::Event;

use super::attributes::Attributes;
use super::events::Events;
use super::links::Links;
use crate::model::{Inline, Look, Target};
use crate::read::html::Piece;
use crate::read::media;

/// The picture or the clip at `src`, which is written at `span`. Its list is taken out of the `events`.
pub(super) fn image(
    links: &mut Links<'_>,
    events: &mut Events<'_>,
    src: &str,
    alt: String,
    span: Range<usize>,
) -> Vec<Piece> {
    let text = &*links.body.text;
    let (list, look) = match list_in(&text[span.end..]) {
        Some((list, look, length)) if take_text(events, text, span.end + length) => (list, look),
        _ => (Attributes::of_words(""), Look::default()),
    };
    // The plugins for MkDocs's video and audio take these for the text.
    let alt = if matches!(&*alt, "type:video" | "type:audio") { String::new() } else { alt };
    let mut inline = match links.image(src, span.start) {
        Some(target) => media::embedded(src, target, alt, look),
        None => Inline::Text(alt),
    };
    if let Inline::Clip(clip) = &mut inline {
        media::set_playback(clip, |name| list.has(name));
        let poster = list.value("poster").and_then(|poster| links.image(poster, span.start));
        clip.poster = poster.filter(|poster| !matches!(poster, Target::External(_)));
    }
    let anchor = list.id().map(|id| Inline::Anchor(id.to_owned()));
    anchor.into_iter().chain([inline]).map(Piece::Inline).collect()
}

/// The list that `text` starts with, in Doxygen's form or the usual one, with its look and its length.
fn list_in(text: &str) -> Option<(Attributes<'_>, Look, usize)> {
    if let Some((look, length)) = media::size_in_braces(text) {
        return Some((Attributes::of_words(""), look, length));
    }
    let (list, after) = Attributes::leading(text)?;
    let classes = list.classes().chain(list.value("class")).join(" ");
    let look = media::look(|name| if name == "class" { Some(classes.as_str()) } else { list.value(name) });
    Some((list, look, text.len() - after.len()))
}

/// Takes the events up to `end` in `text`, unless one is markup, of which half would be left behind.
fn take_text(events: &mut Events<'_>, text: &str, end: usize) -> bool {
    let mut count = 0;
    loop {
        let Some((Event::Text(words), span)) = events.peek_nth_mut(count) else { return false };
        if span.end > end {
            let Some(rest) = text.get(span.start..end).and_then(|own| words.strip_prefix(own)) else { return false };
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
    true
}
