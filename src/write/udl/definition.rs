//! A keyword list as a `<UserLang>` of version 2.1.

use std::fmt::Write;

use itertools::Itertools;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::{Enclosure, KeywordList, LINE_END, LineCommentStart, MAX_LIST_BYTES};
use crate::write::html::escaped;

const GROUPS: usize = 8;
const DELIMITERS: usize = 8;
const HEX_DIGITS: &str = "A B C D E F a b c d e f";
const NUMBER_SUFFIXES: &str = "f F h H l L u U ul UL ll LL ull ULL lf LF";

/// The colours of the site's own theme.
struct Palette {
    is_dark: bool,
    background: &'static str,
    text: &'static str,
    comment: &'static str,
    string: &'static str,
    /// For keywords, types, functions and constants.
    groups: [&'static str; 4],
}

const PALETTES: [Palette; 2] = [
    Palette {
        is_dark: false,
        background: "FFFFFF",
        text: "1D232B",
        comment: "565F6C",
        string: "176B35",
        groups: ["B3203A", "00687A", "6A38B8", "864D00"],
    },
    Palette {
        is_dark: true,
        background: "3F3F3F",
        text: "DDE2E9",
        comment: "B4BCC7",
        string: "86D69A",
        groups: ["FF95A0", "6FD0DD", "C9ABFF", "EFB96B"],
    },
];

/// One of Notepad++'s eight lists of keywords.
#[derive(Default)]
struct Slot {
    text: String,
    is_prefix: bool,
    /// A place in [`Palette::groups`].
    colour: usize,
}

pub(super) fn dark_name(list: &KeywordList) -> String {
    format!("{} dark", list.name)
}

/// Each language, light and dark.
pub(super) fn all(lists: &[&KeywordList]) -> Result<String> {
    let mut xml = String::new();
    for list in lists {
        let slots = slots(list)?;
        for palette in &PALETTES {
            push_language(&mut xml, list, &slots, palette);
        }
    }
    Ok(xml)
}

/// Each group keeps its number, and what doesn't fit there goes on in a free list of the same colour.
fn slots(list: &KeywordList) -> Result<[Slot; GROUPS]> {
    let mut slots: [Slot; GROUPS] = Default::default();
    let mut free: Vec<_> = (0..GROUPS).filter(|at| list.groups.iter().all(|group| group.number != at + 1)).collect();
    for group in &list.groups {
        let (mut at, colour) = (group.number - 1, (group.number - 1) % 4);
        for word in group.words().iter().map(|word| spelled(word)) {
            while slots[at].text.len() + 1 + word.len() > MAX_LIST_BYTES {
                let place = (0..free.len()).min_by_key(|&place| free[place] % 4 != colour);
                at = free.remove(place.ok_or_else(|| too_many_words(list))?);
            }
            let slot = &mut slots[at];
            (slot.is_prefix, slot.colour) = (group.is_prefix, colour);
            slot.text.extend([if slot.text.is_empty() { "" } else { " " }, &word]);
        }
    }
    Ok(slots)
}

fn too_many_words(list: &KeywordList) -> Diagnostic {
    let (name, words) = (&list.name, list.words().count());
    let message =
        format!("the {words} words of `{name}` don't fit Notepad++'s {GROUPS} lists of {MAX_LIST_BYTES} bytes");
    Diagnostic::error("udl-too-long", message).hint("leave part of the source out with `exclude`, or split it in two")
}

/// `word` so that Notepad++ reads it as one keyword.
fn spelled(word: &str) -> String {
    let word = word.replace('\\', "\\\\").replace('"', "\\\"").replace('\'', "\\'");
    if word.contains(' ') { format!("\"{word}\"") } else { word }
}

fn push_language(xml: &mut String, list: &KeywordList, slots: &[Slot], palette: &Palette) {
    let yes = |flag| if flag { "yes" } else { "no" };
    let name = escaped(&if palette.is_dark { dark_name(list) } else { list.name.clone() });
    let dark = if palette.is_dark { " darkModeTheme=\"yes\"" } else { "" };
    let (extensions, ignores_case) = (escaped(&list.extensions.join(" ")), yes(list.ignores_case));
    let comment_start = match list.line_comment_start {
        LineCommentStart::Anywhere => 0,
        LineCommentStart::FirstColumn => 1,
        LineCommentStart::AfterIndent => 2,
    };
    let prefixes: String =
        (1..).zip(slots).map(|(n, slot)| format!(" Keywords{n}=\"{}\"", yes(slot.is_prefix))).collect();
    let _ = writeln!(
        xml,
        r#"  <UserLang name="{name}" ext="{extensions}"{dark} udlVersion="2.1">
    <Settings>
      <Global caseIgnored="{ignores_case}" allowFoldOfComments="yes" foldCompact="no" forcePureLC="{comment_start}" decimalSeparator="0"/>
      <Prefix{prefixes}/>
    </Settings>
    <KeywordLists>"#
    );
    for (name, text) in lists(list, slots) {
        let _ = writeln!(xml, r#"      <Keywords name="{name}">{}</Keywords>"#, escaped(&text));
    }
    xml.push_str("    </KeywordLists>\n    <Styles>\n");
    for (name, colour) in styles(slots, palette) {
        // `colorStyle` leaves the background to the user's theme.
        let _ = writeln!(
            xml,
            r#"      <WordsStyle name="{name}" fgColor="{colour}" bgColor="{}" colorStyle="1" fontStyle="0" nesting="0"/>"#,
            palette.background
        );
    }
    xml.push_str("    </Styles>\n  </UserLang>\n");
}

/// All 28 lists, in Notepad++'s order.
fn lists(list: &KeywordList, slots: &[Slot]) -> Vec<(String, String)> {
    // Signs may touch the text around them, and words may not.
    let signs_and_words = |marks: &[String]| {
        let (words, signs): (Vec<_>, Vec<_>) =
            marks.iter().map(String::as_str).partition(|mark| mark.contains(|c: char| c.is_alphabetic() || c == ' '));
        [signs.join(" "), words.into_iter().map(spelled).join(" ")]
    };
    let mut lists = vec![("Comments".to_owned(), comments(&list.comments))];
    let numbers = [
        ("prefix1", "0b 0B"),
        ("prefix2", "0x 0X"),
        ("extras1", HEX_DIGITS),
        ("extras2", HEX_DIGITS),
        ("suffix1", ""),
        ("suffix2", NUMBER_SUFFIXES),
        ("range", ""),
    ];
    lists.extend(numbers.map(|(name, text)| (format!("Numbers, {name}"), text.to_owned())));
    lists.extend((1..).zip(signs_and_words(&list.operators)).map(|(n, text)| (format!("Operators{n}"), text)));
    for (at, place) in ["code1", "code2", "comment"].into_iter().enumerate() {
        for (part, marks) in ["open", "middle", "close"].into_iter().zip(&list.folds) {
            let text = signs_and_words(marks).into_iter().nth(at).unwrap_or_default();
            lists.push((format!("Folders in {place}, {part}"), text));
        }
    }
    lists.extend((1..).zip(slots).map(|(n, slot)| (format!("Keywords{n}"), slot.text.clone())));
    lists.push(("Delimiters".to_owned(), delimiters(&list.delimiters)));
    lists
}

fn comments(comments: &[Enclosure]) -> String {
    let (lines, blocks): (Vec<_>, Vec<_>) = comments.iter().partition(|comment| comment.ends_with_line());
    // A line comment ends with its line without saying so.
    let other_closers = |own: &Enclosure| own.closers.iter().filter(|&mark| mark != LINE_END).cloned().collect();
    let slots = [
        slot(0, &lines, |own| vec![own.open.clone()]),
        slot(1, &lines, |own| own.escapes.clone()),
        slot(2, &lines, other_closers),
        slot(3, &blocks, |own| vec![own.open.clone()]),
        slot(4, &blocks, |own| own.closers.clone()),
    ];
    slots.join(" ")
}

/// A style for each delimiter. Those beyond the eighth share one with another.
fn delimiters(delimiters: &[Enclosure]) -> String {
    let style = |style: usize| {
        let own: Vec<_> = delimiters.iter().skip(style).step_by(DELIMITERS).collect();
        [
            slot(3 * style, &own, |own| vec![own.open.clone()]),
            slot(3 * style + 1, &own, |own| own.escapes.clone()),
            slot(3 * style + 2, &own, |own| own.closers.clone()),
        ]
    };
    (0..DELIMITERS).flat_map(style).join(" ")
}

/// A token with the slot's number for the `marks` of each enclosure, or the bare number.
fn slot(number: usize, enclosures: &[&Enclosure], marks: impl Fn(&Enclosure) -> Vec<String>) -> String {
    let token = |marks: Vec<String>| match &marks[..] {
        [] => None,
        [only] if only != LINE_END => Some(format!("{number:02}{only}")),
        _ => Some(format!("{number:02}(({}))", marks.join(" ").replace(LINE_END, "EOL"))),
    };
    let tokens: Vec<_> = enclosures.iter().filter_map(|own| token(marks(own))).collect();
    if tokens.is_empty() { format!("{number:02}") } else { tokens.join(" ") }
}

fn styles(slots: &[Slot], palette: &Palette) -> Vec<(String, &'static str)> {
    let Palette { text, comment, string, groups, .. } = *palette;
    let named = |(name, colour): (&str, &'static str)| (name.to_owned(), colour);
    let first = [("DEFAULT", text), ("COMMENTS", comment), ("LINE COMMENTS", comment), ("NUMBERS", groups[3])];
    let keywords = (1..).zip(slots).map(|(n, slot)| (format!("KEYWORDS{n}"), groups[slot.colour]));
    let middle = [
        ("OPERATORS", text),
        ("FOLDER IN CODE1", text),
        ("FOLDER IN CODE2", groups[0]),
        ("FOLDER IN COMMENT", comment),
    ];
    let delimiters = (1..=DELIMITERS).map(|n| (format!("DELIMITERS{n}"), string));
    first.map(named).into_iter().chain(keywords).chain(middle.map(named)).chain(delimiters).collect()
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::cfamily::Language;
    use crate::base::testing::seeded;
    use crate::model::{Format, KeywordGroup};
    use crate::read::testing;

    fn language(words: Vec<String>) -> KeywordList {
        let groups = vec![KeywordGroup::new(1, false, vec!["if".into()]), KeywordGroup::new(4, false, words)];
        KeywordList { name: "A & B".into(), groups, ..super::super::syntax::of(Language::Cuda, None) }
    }

    fn constants(count: usize) -> KeywordList {
        language((0..count).map(|number| format!("CONSTANT_{number:010}")).collect())
    }

    #[test]
    fn a_group_that_is_too_long_goes_on_in_its_own_colour() {
        let slots = slots(&constants(4000)).unwrap();
        let used: Vec<_> = (1..).zip(&slots).filter(|(_, slot)| !slot.text.is_empty()).collect();
        assert_eq!(used.iter().map(|(n, slot)| (*n, slot.colour)).collect_vec(), [(1, 0), (2, 3), (4, 3), (8, 3)]);
        assert!(slots.iter().all(|slot| slot.text.len() <= MAX_LIST_BYTES));
        assert_eq!(slots.iter().flat_map(|slot| slot.text.split_whitespace()).count(), 4001);
    }

    #[test]
    fn more_words_than_all_the_lists_hold_are_an_error() {
        assert_eq!(all(&[&constants(13_000)]).unwrap_err().code, "udl-too-long");
    }

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn what_is_written_is_read_back(words in prop::collection::vec("[a-cé#&<>;\"'\\\\]{1,5}( [a-c\"]{1,3})?", 1..12)) {
            let written = language(words);
            let reading = testing::read(Format::Udl, &[("a.xml", &all(&[&written]).unwrap())]);
            prop_assert_eq!(&reading.diagnostics, &[]);
            prop_assert_eq!(reading.pages.len(), 1);
            let read = reading.pages[0].keywords.clone().unwrap();
            prop_assert_eq!(KeywordList { position: None, ..*read }, written);
        }
    }
}
