//! Names between colons: GitHub's emoji, and the icons of Material for MkDocs.

use std::mem::take;
use std::ops::Range;
use std::sync::LazyLock;

use emojis::Emoji;
use rustc_hash::FxHashMap;

use crate::model::Inline;
use crate::read::html::{is_blank, tidy};
use crate::read::markdown::attributes::Attributes;

const ICON_SETS: &[&str] = &[
    "material-",
    "octicons-",
    "fontawesome-solid-",
    "fontawesome-regular-",
    "fontawesome-brands-",
    "simple-",
    "lucide-",
];
/// How far back a shortcode looks for the start of an address that it is in.
const MAX_ADDRESS_BYTES: usize = 2048;

/// Each `:name:` in `text` that `meaning` knows, unless it is part of a name, a time, a path or an address.
fn find<'a, T>(text: &'a str, meaning: impl Fn(&'a str) -> Option<T>) -> Vec<(Range<usize>, T)> {
    let at = |start: usize| {
        let rest = text[start..].strip_prefix(':')?;
        let length = rest.bytes().take_while(|byte| byte.is_ascii_alphanumeric() || b"_+-".contains(byte)).count();
        rest[length..].starts_with(':').then(|| Some((start..start + length + 2, meaning(&rest[..length])?)))?
    };
    let is_joint = |c: char| c.is_ascii_alphanumeric() || ":_=\\".contains(c);
    let (mut found, mut done) = (Vec::new(), 0);
    for start in memchr::memchr_iter(b':', text.as_bytes()) {
        if start < done || text[..start].ends_with(is_joint) {
            continue;
        }
        // Several may touch, and stand or fall together.
        let row: Vec<_> = std::iter::successors(at(start), |(place, _)| at(place.end)).collect();
        let Some((last, _)) = row.last() else { continue };
        done = last.end;
        let (before, after) =
            (&text[text.ceil_char_boundary(start.saturating_sub(MAX_ADDRESS_BYTES))..start], &text[done..]);
        let word = before.rsplit(' ').next().unwrap_or_default();
        let is_address = word.contains("://") || word.contains("www.");
        let is_path = word.ends_with('/') && !word.ends_with(":/") && icon_name(&text[start + 1..]).is_none();
        let is_slice = before.ends_with('[') && after.starts_with(']');
        if !after.starts_with(is_joint) && !is_address && !is_path && !is_slice {
            found.extend(row);
        }
    }
    found
}

/// By GitHub's name, or by the several words of Unicode's, which MkDocs has for many: `man_raising_hand`.
fn emoji(name: &str) -> Option<&'static Emoji> {
    static BY_UNICODE_NAME: LazyLock<FxHashMap<String, &Emoji>> =
        LazyLock::new(|| emojis::iter().map(|emoji| (emoji.name().replace(' ', "_"), emoji)).collect());
    emojis::get_by_shortcode(name).or_else(|| name.contains('_').then(|| BY_UNICODE_NAME.get(name).copied())?)
}

/// `precedes_code` tells a role of reStructuredText from an emoji: `` :link:`text` ``.
pub(super) fn replace_emoji(text: &mut String, precedes_code: bool) {
    let mut found = find(text, emoji);
    found.pop_if(|(place, _)| precedes_code && place.end == text.len());
    if found.is_empty() {
        return;
    }
    let (mut replaced, mut copied) = (String::new(), 0);
    for (place, emoji) in found {
        replaced.extend([&text[copied..place.start], emoji.as_str()]);
        copied = place.end;
    }
    *text = replaced + &text[copied..];
}

/// The icon's name without its set, its size and its variant.
fn icon_name(shortcode: &str) -> Option<&str> {
    let name = ICON_SETS.iter().find_map(|set| shortcode.strip_prefix(set))?;
    let variants = ["-12", "-16", "-24", "-48", "-96", "-outline", "-fill"];
    Some(variants.iter().fold(name, |name, variant| name.strip_suffix(variant).unwrap_or(name)))
        .filter(|it| !it.is_empty())
}

/// The character that says what the icon does, for those that are an answer or a direction.
fn sign(name: &str) -> Option<&'static str> {
    Some(match name {
        "check" | "check-all" | "check-bold" | "check-circle" | "circle-check" => "✓",
        "close" | "close-thick" | "close-circle" | "x" | "x-circle" | "xmark" | "circle-xmark" => "✗",
        "arrow-right" => "→",
        "arrow-left" => "←",
        "dots-horizontal" => "…",
        "arrow-up" => "↑",
        "arrow-down" => "↓",
        _ => return None,
    })
}

/// There are no pictures of the icons here. One that adorns an end of a text is left out, and any other is named.
pub(super) fn replace_icons(run: &mut Vec<Inline>) {
    if !run.iter().any(|inline| matches!(inline, Inline::Text(text) if !find(text, icon_name).is_empty())) {
        return;
    }
    // Each icon, after what comes before it.
    let (mut icons, mut rest) = (Vec::new(), Vec::new());
    for inline in take(run) {
        let Inline::Text(text) = &inline else {
            rest.push(inline);
            continue;
        };
        let mut copied = 0;
        for (place, name) in find(text, icon_name) {
            if place.start < copied {
                continue;
            }
            rest.push(Inline::text(&text[copied..place.start]));
            icons.push((take(&mut rest), name.to_owned()));
            let after = &text[place.end..];
            copied = text.len() - Attributes::leading(after).map_or(after, |(_, after)| after).len();
        }
        rest.push(Inline::text(&text[copied..]));
    }
    let first_words = icons.iter().position(|(before, _)| !is_blank(before));
    let last_words =
        if is_blank(&rest) { icons.iter().rposition(|(before, _)| !is_blank(before)) } else { Some(icons.len()) };
    for (at, (before, name)) in icons.into_iter().enumerate() {
        run.extend(before);
        let words = name.replace('-', " ");
        let follows_words = first_words.is_some_and(|first| first <= at);
        run.push(Inline::Text(match (sign(&name), follows_words, last_words.is_some_and(|last| at < last)) {
            (Some(sign), ..) => sign.to_owned(),
            (None, false, false) => words,
            (None, true, true) => format!("[{words}]"),
            _ => continue,
        }));
    }
    run.append(&mut rest);
    tidy(run);
}
