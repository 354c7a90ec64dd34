//! MkDocs's keys: `++ctrl+alt+del++`. In `i++ and j++` there are none, as every part must be the name of a key.

use std::mem::take;
use std::ops::Range;

use crate::base::text::capitalised;
use crate::model::{Inline, Style};

/// No combination is longer.
const MAX_BYTES: usize = 96;

/// The keys whose labels are their names.
const WORDS: &str = "alt backspace break caps-lock clear cmd command context-menu control ctrl del delete end enter esc \
    escape fn help home ins insert left-alt left-ctrl left-shift menu meta num-lock opt option page-down page-up pause \
    print-screen return right-alt right-ctrl right-shift scroll-lock shift space super tab win windows left-button \
    middle-button right-button";

const SIGNS: &[(&str, &str)] = &[
    ("up", "↑"),
    ("down", "↓"),
    ("left", "←"),
    ("right", "→"),
    ("pg-up", "Page Up"),
    ("pg-dn", "Page Down"),
    ("plus", "+"),
    ("minus", "-"),
    ("equal", "="),
    ("comma", ","),
    ("period", "."),
    ("colon", ":"),
    ("semicolon", ";"),
    ("question", "?"),
    ("exclam", "!"),
    ("slash", "/"),
    ("backslash", "\\"),
    ("bar", "|"),
    ("pipe", "|"),
    ("grave", "`"),
    ("tilde", "~"),
    ("underscore", "_"),
    ("less", "<"),
    ("greater", ">"),
    ("bracket-left", "["),
    ("bracket-right", "]"),
    ("brace-left", "{"),
    ("brace-right", "}"),
    ("single-quote", "'"),
    ("double-quote", "\""),
];

/// What is written on the key.
fn label(name: &str) -> Option<String> {
    if let Some(own) = name.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')) {
        return Some(own.to_owned()).filter(|own| !own.is_empty());
    }
    let name = name.to_ascii_lowercase();
    let is_function_key = name.strip_prefix('f').is_some_and(|number| matches!(number.parse(), Ok(1..=24)));
    let is_character = matches!(name.as_bytes(), [byte] if byte.is_ascii_alphanumeric());
    if is_character || is_function_key || WORDS.split(' ').any(|word| word == name) {
        return Some(name.split('-').map(capitalised).collect::<Vec<_>>().join(" "));
    }
    SIGNS.iter().find(|(own, _)| *own == name.trim_start_matches("arrow-")).map(|(_, sign)| (*sign).to_owned())
}

/// Each combination in `text` with the labels of its keys. Without `takes_letters`, one of them must have a longer name.
fn find(text: &str, takes_letters: bool) -> impl Iterator<Item = (Range<usize>, Vec<String>)> {
    let is_joint = |c: char| c.is_ascii_alphanumeric() || "+_".contains(c);
    memchr::memmem::find_iter(text.as_bytes(), "++").filter_map(move |start| {
        if text[..start].ends_with(is_joint) {
            return None;
        }
        let rest = &text[start + 2..];
        let (inside, _) = rest[..rest.floor_char_boundary(MAX_BYTES)].split_once("++")?;
        let end = start + inside.len() + 4;
        if text[end..].starts_with(is_joint) || !takes_letters && inside.split('+').all(|name| name.len() == 1) {
            return None;
        }
        Some((start..end, inside.split('+').map(label).collect::<Option<_>>()?))
    })
}

pub(super) fn has_named_key(text: &str) -> bool {
    find(text, false).next().is_some()
}

pub(super) fn replace(run: &mut Vec<Inline>, has_keys: bool) {
    if !has_keys {
        return;
    }
    for inline in take(run) {
        let Inline::Text(text) = &inline else {
            run.push(inline);
            continue;
        };
        let mut copied = 0;
        for (place, labels) in find(text, true) {
            let Some(mut before) = text.get(copied..place.start) else { continue };
            for label in labels {
                run.extend((!before.is_empty()).then(|| Inline::text(before)));
                run.push(Inline::Styled(Style::Keyboard, vec![Inline::Text(label)]));
                before = "+";
            }
            copied = place.end;
        }
        if copied < text.len() {
            run.push(Inline::text(&text[copied..]));
        }
    }
}
