//! Sections that show only under some labels: `\if` within a comment, and `\cond`, which may reach over many.

use std::borrow::Cow;
use std::cell::LazyCell;
use std::ops::Range;

use super::names::word_length;
use crate::base::diagnostic::Diagnostic;

/// An expression that nests deeper than this can't be read.
const MAX_DEPTH: usize = 32;

const SPACES: [char; 3] = [' ', '\t', '\u{a0}'];

/// The commands whose content is no prose, and so has no commands.
const VERBATIM: [(&str, &str); 6] = [
    ("code", "endcode"),
    ("verbatim", "endverbatim"),
    ("dot", "enddot"),
    ("msc", "endmsc"),
    ("startuml", "enduml"),
    ("mermaid", "endmermaid"),
];

/// The commands of `text` that are not escaped, quoted or in code, each with its place.
pub(crate) fn commands(text: &str) -> impl Iterator<Item = (&str, Range<usize>)> {
    // Once an end is known to be missing, it isn't looked for again.
    let (mut at, mut missing) = (0, Vec::new());
    // In kernel-doc, `@cond:` describes an argument.
    let has_argument_cond = LazyCell::new(|| text.contains("@cond:") && text.contains(" - "));
    std::iter::from_fn(move || {
        loop {
            let start = at + text[at..].find(['\\', '@', '`', '~'])?;
            let (sign, rest) = (text.as_bytes()[start], &text[start + 1..]);
            let name = &rest[..word_length(rest)];
            at = start + 1 + name.len();
            let closer = if matches!(sign, b'`' | b'~') {
                let marks = &text[start..start + 1 + rest.bytes().take_while(|&byte| byte == sign).count()];
                at = start + marks.len();
                if sign == b'`' && marks.len() < 3 {
                    // A span ends on its line.
                    let end = text[at..].find(['`', '\n']).filter(|&end| text[at + end..].starts_with(marks));
                    at += end.map_or(0, |end| end + marks.len());
                }
                marks.get(..3)
            } else if name.is_empty() {
                at += usize::from(rest.starts_with(['\\', '@']));
                None
            } else if sign == b'@'
                && (text[..start].ends_with(char::is_alphanumeric) && !name.starts_with("end")
                    || name == "cond" && *has_argument_cond)
            {
                None
            } else if let Some(&(_, end)) = VERBATIM.iter().find(|(open, _)| *open == name) {
                Some(end)
            } else {
                return Some((name, start..at));
            };
            if let Some(closer) = closer.filter(|closer| !missing.contains(closer)) {
                match text[at..].find(closer) {
                    Some(length) => at += length + closer.len(),
                    None => missing.push(closer),
                }
            }
        }
    })
}

/// What follows `\if` or `\cond`.
pub(crate) struct LabelTest {
    /// `None` if it can't be read. Its section is then hidden, whichever way it is asked.
    pub(crate) holds: Option<bool>,
    pub(crate) length: usize,
}

impl LabelTest {
    /// Reads a label or an expression at the start of `text`.
    pub(crate) fn read(text: &str, enabled: &[String]) -> Self {
        let mut rest = text;
        let holds = expression(&mut rest, enabled, 0);
        Self { holds, length: if holds.is_some() { text.len() - rest.len() } else { 0 } }
    }

    /// For `\cond`, which may have no label, and then never holds.
    pub(crate) fn of_condition(text: &str, enabled: &[String]) -> Self {
        let has_label = text.trim_start_matches(SPACES).starts_with(|c: char| is_label(c) || "(!".contains(c));
        if has_label { Self::read(text, enabled) } else { Self { holds: Some(false), length: 0 } }
    }

    /// The warning, without a position, if it can't be read.
    pub(crate) fn fault(&self, command: &str) -> Option<Diagnostic> {
        self.holds.is_none().then(|| {
            Diagnostic::warning("bad-command", format!("can't read the labels of `\\{command}`, so its text is hidden"))
                .hint("give one label, or an expression such as `(!A && B)`")
        })
    }
}

fn is_label(sign: char) -> bool {
    sign.is_alphanumeric() || matches!(sign, '_' | '-')
}

fn skip(text: &mut &str, token: &str) -> bool {
    let Some(rest) = text.trim_start_matches(SPACES).strip_prefix(token) else { return false };
    *text = rest;
    true
}

/// As in Doxygen, `&&` and `||` bind alike, from the left.
fn expression(text: &mut &str, enabled: &[String], depth: usize) -> Option<bool> {
    let mut holds = operand(text, enabled, depth)?;
    loop {
        if skip(text, "&&") {
            holds &= operand(text, enabled, depth)?;
        } else if skip(text, "||") {
            holds |= operand(text, enabled, depth)?;
        } else {
            return Some(holds);
        }
    }
}

fn operand(text: &mut &str, enabled: &[String], depth: usize) -> Option<bool> {
    if depth > MAX_DEPTH {
        return None;
    } else if skip(text, "!") {
        return operand(text, enabled, depth + 1).map(|holds| !holds);
    } else if skip(text, "(") {
        return expression(text, enabled, depth + 1).filter(|_| skip(text, ")"));
    }
    let start = text.trim_start_matches(SPACES);
    let (label, rest) = start.split_at(start.find(|sign| !is_label(sign)).unwrap_or(start.len()));
    *text = rest;
    (!label.is_empty()).then(|| enabled.iter().any(|own| own == label))
}

/// An `\if` whose `\endif` has not come yet.
struct OpenSection {
    /// Whether all the sections around it are shown.
    is_reached: bool,
    is_shown: bool,
    /// Whether no later branch can be shown.
    is_settled: bool,
    offset: usize,
}

/// A comment's text without its hidden branches, and without the commands that choose. Each fault has its offset.
pub(super) fn shown<'t>(text: &'t str, enabled: &[String], faults: &mut Vec<(usize, Diagnostic)>) -> Cow<'t, str> {
    let may_choose = |at: usize| ["if", "el", "endif", "cond"].iter().any(|start| text[at + 1..].starts_with(start));
    if !memchr::memchr2_iter(b'\\', b'@', text.as_bytes()).any(may_choose) {
        return text.into();
    }
    let (mut kept, mut open, mut from) = (ShownText::default(), Vec::<OpenSection>::new(), 0);
    for (name, place) in commands(text) {
        let is_shown = open.last().is_none_or(|section| section.is_shown);
        // A `\cond` that gets here came out of an alias.
        let test = match name {
            "if" | "ifnot" | "elseif" => LabelTest::read(&text[place.end..], enabled),
            "cond" => LabelTest::of_condition(&text[place.end..], enabled),
            "else" | "endif" | "endcond" => LabelTest { holds: Some(true), length: 0 },
            _ => continue,
        };
        kept.add(&text[from..place.start], is_shown);
        from = place.end + test.length;
        faults.extend(test.fault(name).map(|fault| (place.start, fault)));
        if matches!(name, "if" | "ifnot" | "cond") {
            open.push(OpenSection { is_reached: is_shown, is_shown, is_settled: false, offset: place.start });
        }
        match open.last_mut() {
            Some(_) if name.starts_with("end") => _ = open.pop(),
            Some(section) => {
                let holds = test.holds.map(|holds| holds != (name == "ifnot"));
                section.is_shown = section.is_reached && !section.is_settled && holds == Some(true);
                section.is_settled |= holds != Some(false);
            }
            None => {
                let fault = Diagnostic::warning("bad-command", format!("`\\{name}` follows no `\\if` in this comment"));
                faults.push((place.start, fault.hint("remove it, or add the `\\if`")));
                // What it was meant to hide can't be known.
                if !name.starts_with("end") {
                    open.push(OpenSection { is_reached: false, is_shown: false, is_settled: true, offset: usize::MAX });
                }
            }
        }
    }
    kept.add(&text[from..], open.last().is_none_or(|section| section.is_shown));
    if let Some(section) = open.iter().find(|section| section.offset != usize::MAX) {
        let fault = Diagnostic::warning("unclosed-command", "`\\if` runs to the end of the comment");
        faults.push((section.offset, fault.hint("end it with `\\endif`")));
    }
    kept.text.into()
}

/// The text that is left. A hidden part makes no new paragraph, and the later paragraphs keep their lines.
#[derive(Default)]
pub(super) struct ShownText {
    pub(super) text: String,
    /// The line ends that were taken out, and are put back at the next blank line.
    removed_line_ends: usize,
}

impl ShownText {
    pub(super) fn add(&mut self, mut part: &str, is_shown: bool) {
        if !is_shown {
            self.removed_line_ends += part.matches('\n').count();
            return;
        }
        let unspaced = self.text.trim_end_matches([' ', '\t']);
        if !self.text.is_empty() && (unspaced.is_empty() || unspaced.ends_with('\n')) {
            // The command stood at the start of its line, and perhaps alone.
            part = part.trim_start_matches([' ', '\t']);
            if let Some(rest) = part.strip_prefix('\n') {
                self.text.truncate(unspaced.len());
                (part, self.removed_line_ends) = (rest, self.removed_line_ends + 1);
            }
        }
        let (paragraph, rest) = part.split_at(part.find("\n\n").unwrap_or(part.len()));
        self.text.push_str(paragraph);
        if !rest.is_empty() {
            self.text.extend(std::iter::repeat_n('\n', std::mem::take(&mut self.removed_line_ends)));
        }
        self.text.push_str(rest);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn words(text: &str) -> (String, Vec<&'static str>) {
        let mut faults = Vec::new();
        let text = crate::base::text::collapsed(&shown(text, &["ON".into()], &mut faults));
        (text, faults.iter().map(|(_, fault)| fault.code).collect())
    }

    #[test]
    fn expressions_are_computed_as_doxygen_does() {
        let holds = |text| LabelTest::read(text, &["A".into()]).holds;
        assert_eq!(["\u{a0}A", "(!B && A)", "!(B||C)", "(B && C || A)"].map(holds), [Some(true); 4]);
        assert_eq!([" B A", "(!A)", "(A || B && C)", "a"].map(holds), [Some(false); 4]);
        assert_eq!(["", "\nA", "(A", "(A &&)", "(A B)"].map(holds), [None; 5]);
    }

    #[test]
    fn one_branch_at_most_is_shown() {
        for (text, expected) in [
            (r"a \if X b \elseif ON c \elseif ON d \else e \endif f", "a c f"),
            (r"@ifnot ON a @else b @if X c @else d @endif @endif", "b d"),
            (r"\if X \if ON a \else b \endif \else c\endif", "c"),
            (r"**a \if X b** c \endif d", "**a d"),
            (r"a \\if b `\if` c@if.example \code \if X \endcode", r"a \\if b `\if` c@if.example \code \if X \endcode"),
        ] {
            assert_eq!(words(text), (expected.to_owned(), vec![]), "{text}");
        }
    }

    #[test]
    fn what_cannot_be_told_is_hidden_with_a_warning() {
        assert_eq!(words(r"a \ifnot (X b \else c \endif d"), ("a d".into(), vec!["bad-command"]));
        assert_eq!(words(r"a \if X b"), ("a".into(), vec!["unclosed-command"]));
        assert_eq!(words(r"a \else b"), ("a".into(), vec!["bad-command"]));
    }

    #[test]
    fn a_hidden_part_neither_splits_its_paragraph_nor_moves_the_next() {
        assert_eq!(shown("a\n\\if X\nb\n\\endif\nc\n\nd\n", &[], &mut Vec::new()), "a\nc\n\n\n\n\nd\n");
    }

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn nothing_before_the_end_of_a_false_branch_is_shown(
            inside in r"(é|secret| |\n|\\if ON |\\ifnot X |@if \(|\\|\*|\(|\)|&&){0,20}"
        ) {
            prop_assert!(!words(&[r"\if X ", &inside, r" secret \endif"].concat()).0.contains("secret"));
        }

        #[test]
        fn any_text_can_be_read(text in r"(é|a| |\n|\\if|@else|\\endif|\\cond|\\code|`|~~~|\\|@|\(|\)|!|\|\|){0,30}") {
            prop_assert!(words(&text).0.len() <= text.len());
        }
    }
}
