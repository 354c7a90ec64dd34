//! Finds what looks like a command in a guide, outside its code, formulas, tags and comments.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;
use std::sync::LazyLock;

use pulldown_cmark::{Event, Tag};
use regex::Regex;

use crate::base::text::margin;
use crate::read::markdown::events::events_of;

/// The two signs of Doxygen's Markdown that are no commands go by these names.
pub(super) const CONTENTS: &str = "[TOC]";
pub(super) const NUMBERED_ITEM: &str = "-#";

/// A line may have any number of commands, so each looks only this far.
const MAX_NEARBY_BYTES: usize = 2048;
/// How often a text is parsed again because of what is in a `\code` or its kin.
const MAX_REPARSES: usize = 32;

static CANDIDATE: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r"(?-u)[\\@][A-Za-z_]\w*|\\[\\@]|@[@{}]|\[TOC\]|-#[ \t]").expect("it is valid"));
/// What HTML doesn't show as prose. The content of a code element is the first group.
static HTML: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r"(?is)<!--.*?(?:-->|\z)|<(/?)(code|pre|tt|kbd|samp)\b[^<>]*>|</?[a-z][^<>]*>").expect("it is valid")
});

/// A word after `\` or `@`.
pub(super) struct Command {
    pub(super) name: String,
    /// Of the sign and the name.
    pub(super) place: Range<usize>,
    /// Whether it is in HTML's `code` or `pre`, where Doxygen reads commands and others mean none.
    pub(super) is_quoted: bool,
    /// Whether it opens code or a formula whose end is there too.
    pub(super) is_closed: bool,
}

/// The parts of a text that are no prose, each list in order.
#[derive(Default)]
struct Literals {
    code: Vec<Range<usize>>,
    quoted: Vec<Range<usize>>,
}

impl Literals {
    fn of(text: &str, has_math: bool) -> Self {
        // The dollar signs of `\f$` would pair up with the wrong ones.
        let has_math = has_math && !text.contains("\\f$") && !text.contains("@f$");
        let (mut literals, mut quote_start) = (Self::default(), None);
        for (event, span) in events_of(text, has_math) {
            match event {
                Event::Code(_) | Event::InlineMath(_) | Event::DisplayMath(_) | Event::Start(Tag::CodeBlock(_)) => {
                    literals.code.push(span);
                }
                Event::InlineHtml(_) | Event::Start(Tag::HtmlBlock) => {
                    for found in HTML.captures_iter(&text[span.clone()]) {
                        let tag = span.start + found.get_match().start()..span.start + found.get_match().end();
                        match found.get(1).map(|slash| slash.is_empty()) {
                            Some(true) => quote_start = quote_start.or(Some(tag.end)),
                            Some(false) => literals.quoted.extend(quote_start.take().map(|start| start..tag.start)),
                            None => {}
                        }
                        literals.code.push(tag);
                    }
                }
                _ => {}
            }
        }
        literals
    }
}

fn is_within(ranges: &[Range<usize>], offset: usize) -> bool {
    ranges.get(ranges.partition_point(|range| range.end <= offset)).is_some_and(|range| range.start <= offset)
}

/// The commands of `text`, but for those inside `\code` and its kin.
pub(super) fn commands(text: &str, has_math: bool) -> Vec<Command> {
    let (mut literals, mut masked, mut reparses) = (None, Cow::Borrowed(text), 0);
    // Once an end is known to be missing, it isn't looked for again.
    let (mut commands, mut at, mut missing) = (Vec::new(), 0, Vec::new());
    while let Some(found) = CANDIDATE.find_at(text, at) {
        let place = found.range();
        at = place.end;
        let Some(name) = name_at(text, place.clone()) else { continue };
        let Literals { code, quoted } = &*literals.get_or_insert_with(|| Literals::of(&masked, has_math));
        if is_within(code, place.start) {
            continue;
        }
        let (is_quoted, mut is_closed) = (is_within(quoted, place.start), false);
        if let Some(end) = closer(name, &text[at..]).filter(|end| !missing.contains(end)) {
            match text[at..].match_indices(&end).find(|(length, _)| text[..at + length].ends_with(['\\', '@'])) {
                Some((length, _)) => (at, is_closed) = (at + length + end.len(), true),
                None => missing.push(end),
            }
        }
        // A fence or a comment that opens in there would hide the commands after it.
        if is_closed && is_within(code, at + 1) && reparses < MAX_REPARSES {
            masked.to_mut().replace_range(place.end..at, &"x".repeat(at - place.end));
            (literals, reparses) = (None, reparses + 1);
        }
        commands.push(Command { name: name.to_owned(), place, is_quoted, is_closed });
    }
    commands
}

/// The name of the candidate at `place`, unless it is part of a path, an address or the like.
fn name_at(text: &str, place: Range<usize>) -> Option<&str> {
    let (before, written, after) = (&text[..place.start], &text[place.clone()], &text[place.end..]);
    match written.trim_end() {
        CONTENTS => return (starts_line(before) && ends_line(after)).then_some(CONTENTS),
        NUMBERED_ITEM => return starts_line(before).then_some(NUMBERED_ITEM),
        r"\\" | r"\@" => return None,
        "@@" => return Some("@"),
        _ => {}
    }
    let name = &written[1..];
    if name == "f" {
        return after.starts_with(['$', '[', '(', '{']).then_some(name);
    }
    let joints = if written.starts_with('@') { "/-" } else { "/-:.'\"" };
    let is_joined = before.ends_with(|c: char| c.is_alphanumeric() || joints.contains(c));
    let may_be_joined = match name {
        "n" => written.starts_with('\\') && !before.ends_with(['\'', '"']),
        "if" | "ifnot" | "cond" | "internal" => before.ends_with(['.', '\'', '"']),
        _ => name.starts_with("end") || name.starts_with("else"),
    };
    let goes_on = after.starts_with(|c: char| c.is_alphanumeric() || "/=".contains(c))
        || after.strip_prefix(['.', '-']).is_some_and(|rest| rest.starts_with(char::is_alphanumeric));
    ((!is_joined || may_be_joined) && !goes_on).then_some(name)
}

/// The command that ends the literal text after `name`, if it starts any.
fn closer(name: &str, after: &str) -> Option<String> {
    Some(match name {
        "code" | "verbatim" | "dot" | "msc" | "mermaid" | "latexonly" | "xmlonly" | "manonly" | "rtfonly"
        | "docbookonly" => {
            format!("end{name}")
        }
        "startuml" => "enduml".to_owned(),
        "f" => format!(
            "f{}",
            [("$", "$"), ("[", "]"), ("(", ")"), ("{", "}")].iter().find(|it| after.starts_with(it.0))?.1
        ),
        _ => return None,
    })
}

/// Whether only white space is on the line that `before` ends in.
pub(super) fn starts_line(before: &str) -> bool {
    let before = before.trim_end_matches([' ', '\t']);
    before.is_empty() || before.ends_with('\n')
}

pub(super) fn ends_line(after: &str) -> bool {
    after[margin(after)..].chars().next().is_none_or(|c| c == '\n')
}

/// What goes when `place` is removed: the spaces after it, and its line if nothing else is on that.
pub(super) fn with_its_space(text: &str, place: Range<usize>) -> Range<usize> {
    let (before, after) = (&text[..place.start], &text[place.end..]);
    if !starts_line(before) {
        place
    } else if ends_line(after) {
        before.trim_end_matches([' ', '\t']).len()..text.len().min(place.end + margin(after) + 1)
    } else {
        place.start..place.end + margin(after)
    }
}

/// The edits that uncover the comments which hide a command from GitHub: `<!--! \page id -->` and `<!-- \cond -->`.
pub(super) fn comments_for_doxygen(text: &str) -> Vec<(Range<usize>, String)> {
    static COMMENT: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"(?s)<!--(?:!\s*((?:[\\@][a-z]|\[TOC\]).*?)|\s*([\\@](?:end)?cond\b[^\n>]*?))\s*-->")
            .expect("it is valid")
    });
    let literals = LazyCell::new(|| Literals::of(text, false));
    let mut edits = Vec::new();
    for found in COMMENT.captures_iter(text) {
        let (place, (_, [content])) = (found.get_match().range(), found.extract());
        // A comment is a literal itself. One in code is inside a longer one.
        let around = literals.code.get(literals.code.partition_point(|range| range.end <= place.start));
        if around.is_some_and(|range| range.start == place.start) {
            let apart = if ends_line(&text[place.end..]) { "" } else { "\n" };
            edits.push((place, format!("{content}{apart}")));
        }
    }
    edits
}

/// The start of `text`, as far as anything looks ahead.
pub(super) fn nearby(text: &str) -> &str {
    &text[..text.floor_char_boundary(MAX_NEARBY_BYTES)]
}

pub(super) fn nearby_before(text: &str) -> &str {
    &text[text.ceil_char_boundary(text.len().saturating_sub(MAX_NEARBY_BYTES))..]
}
