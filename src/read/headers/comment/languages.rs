//! `\~german` and its kin, which give one comment's text in several languages.

use std::borrow::Cow;

use super::names::word_length;
use super::sections::ShownText;

/// Those that Doxygen writes in. Any other word after `\~` is a destructor's name.
const LANGUAGES: &str = "afrikaans arabic armenian brazilian bulgarian catalan chinese croatian czech danish dutch \
    english esperanto farsi finnish french german greek hindi hungarian indonesian italian japanese korean latvian \
    lithuanian macedonian norwegian persian polish portuguese romanian russian serbian slovak slovene spanish swedish \
    turkish ukrainian vietnamese";

fn is_language(word: &str) -> bool {
    let family = word.split('-').next().unwrap_or_default();
    LANGUAGES.split(' ').any(|known| known.eq_ignore_ascii_case(family))
}

/// The text for every language, and that for `wanted`. A comment that has none for it is shown in its first.
pub(super) fn in_language<'t>(text: &'t str, wanted: &str) -> Cow<'t, str> {
    let mut switches = Vec::new();
    for tilde in memchr::memchr_iter(b'~', text.as_bytes()).filter(|&at| text[..at].ends_with(['\\', '@'])) {
        let rest = &text[tilde + 1..];
        let mut length = word_length(rest);
        if let Some(variant) = rest[length..].strip_prefix('-').filter(|_| length > 0) {
            length += 1 + word_length(variant);
        }
        if is_language(&rest[..length]) || length == 0 && !switches.is_empty() {
            switches.push((tilde - 1..tilde + 1 + length, &rest[..length]));
        }
    }
    let Some(&(_, first)) = switches.first() else { return text.into() };
    let shown = if switches.iter().any(|(_, it)| it.eq_ignore_ascii_case(wanted)) { wanted } else { first };
    let (mut kept, mut from, mut is_shown) = (ShownText::default(), 0, true);
    for (place, language) in switches {
        kept.add(&text[from..place.start], is_shown);
        (from, is_shown) = (place.end, language.is_empty() || language.eq_ignore_ascii_case(shown));
    }
    kept.add(&text[from..], is_shown);
    kept.text.into()
}
