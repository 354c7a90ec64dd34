//! Finds the parts of a comment in its bare text.

use std::mem::{replace, take};

use super::super::comment;
use super::super::html::add_label;
use super::super::links;
use super::super::names::without_bracket_spaces;
use super::super::records::{Constant, Member, SourceLine};
use super::Line;
use crate::base::cfamily::{is_identifier, is_word_byte};
use crate::base::text::{collapsed, is_word_character};
use crate::model::{Block, Described, Inline, Kind, Use};

/// Doxygen's labels, each with its command.
const LABELS: [(&str, &str); 26] = [
    ("Parameters", "param"),
    ("Template Parameters", "tparams"),
    ("Return values", "retval"),
    ("Exceptions", "exception"),
    ("Enumerator", "enumerator"),
    ("Value", "value"),
    ("Initial value", "value"),
    ("Returns", "return"),
    ("See also", "see"),
    ("Since", "since"),
    ("Deprecated", "deprecated"),
    ("Note", "note"),
    ("Remarks", "remark"),
    ("Warning", "warning"),
    ("Attention", "attention"),
    ("Todo", "todo"),
    ("Bug", "bug"),
    ("Precondition", "pre"),
    ("Postcondition", "post"),
    ("Invariant", "invariant"),
    ("Test", "test"),
    ("Author", "author"),
    ("Authors", "authors"),
    ("Version", "version"),
    ("Date", "date"),
    ("Copyright", "copyright"),
];

/// The badges beside a declaration, which run together in text. A longer one comes before its start.
const BADGES: &str = "inline|static|explicit|pure virtual|virtual|protected|private|friend|related|constexpr|noexcept\
                      |strong|override|final|delete|default|inherited|mutable|extern|nodiscard";

/// Whether a line only says what Doxygen's page looked like.
pub(super) fn is_page_decoration(line: &str) -> bool {
    let is_caption = [" graph for ", " diagram for "].iter().any(|it| line.contains(it)) && line.ends_with(':');
    let starts = ["Go to the source code", "This graph shows which files", "Definition in file "];
    is_caption
        || starts.iter().any(|start| line.starts_with(start))
        || matches!(line, "[legend]" | "Inheritance graph" | "Collaboration graph" | "List of all members")
}

/// The command that `line` is the label of.
fn command_of(line: &str) -> Option<&'static str> {
    let found = LABELS.iter().find(|(label, _)| label.eq_ignore_ascii_case(line.trim_end_matches(':')));
    found.map(|&(_, command)| command)
}

/// The badges in `line`, if it has nothing else.
fn badges(mut line: &str) -> Option<Vec<&'static str>> {
    let mut found = Vec::new();
    while !line.is_empty() {
        let badge = BADGES.split('|').find(|badge| line.starts_with(badge))?;
        found.push(badge);
        line = line[badge.len()..].trim_start();
    }
    Some(found)
}

/// The items of "a, b< c, d >, and e."
pub(in crate::read::doxygen) fn list(text: &str) -> Vec<&str> {
    let (mut items, mut start, mut depth) = (Vec::new(), 0, 0usize);
    let text = text.trim().trim_end_matches('.');
    for (at, byte) in text.bytes().enumerate() {
        match byte {
            // The brackets of a template have a space inside, unlike an operator's.
            b'<' if text[at..].starts_with("< ") => depth += 1,
            b'>' if text[..at].ends_with(' ') => depth = depth.saturating_sub(1),
            b',' if depth == 0 && text[at..].starts_with(", ") => items.push(&text[replace(&mut start, at + 1)..at]),
            _ => {}
        }
    }
    items.push(&text[start..]);
    items.into_iter().flat_map(|item| item.split(" and ")).map(str::trim).filter(|item| !item.is_empty()).collect()
}

/// The names after "References" or "Referenced by", and whether it is the latter.
pub(in crate::read::doxygen) fn call_list(line: &str) -> Option<(bool, Vec<&str>)> {
    let callers = line.strip_prefix("Referenced by ");
    let names = list(callers.or(line.strip_prefix("References "))?);
    let is_name = |name: &&str| !name.contains(' ') || name.contains("< ") || name.contains("operator");
    names.iter().all(is_name).then_some((callers.is_some(), names))
}

/// Gives `member` what `lines` say about it, and returns the value that they show.
pub(super) fn describe(lines: &[Line<'_>], member: &mut Member, scope: &str) -> String {
    let mut lines = lines.iter().map(|(_, line)| *line).peekable();
    while let Some(found) = lines.peek().and_then(|line| badges(line.trim())) {
        for badge in found.into_iter().filter(|badge| matches!(*badge, "explicit" | "mutable")) {
            add_label(member, badge);
        }
        lines.next();
    }
    if let Some(template) = lines.next_if(|line| member.text.is_empty() && line.starts_with("template")) {
        member.text = collapsed(template);
        lines.next();
    }
    let (mut value, mut command, mut held) = (String::new(), "", Vec::new());
    for line in lines.chain([""]) {
        let text = line.trim();
        // The table of constants comes last, so a label in it is a constant's.
        let label = command_of(text).filter(|_| command != "enumerator" || member.kind != Kind::Enum);
        let is_note = !text.is_empty() && take_location_or_calls(&collapsed(text), member, scope);
        // The cells of a table may each be followed by an empty line.
        if label.is_some() || is_note || text.is_empty() && !held.is_empty() && command != "enumerator" {
            value += &part(take(&mut command), &take(&mut held), member);
        }
        match label {
            Some(named) => command = named,
            None if is_note || text.is_empty() => {}
            None => held.push(line),
        }
    }
    value + &part(command, &held, member)
}

/// Takes a line that says where the member is defined, or what it uses.
fn take_location_or_calls(line: &str, member: &mut Member, scope: &str) -> bool {
    let definition = line.strip_prefix("Definition at line ").and_then(|rest| rest.split_once(" of file "));
    if let Some((number, file)) = definition {
        let (name, line) = (file.trim_end_matches('.').to_owned(), number.parse().unwrap_or_default());
        member.definition = Some(SourceLine { address: String::new(), name, line });
        return true;
    }
    let Some((is_caller, names)) = call_list(line) else { return false };
    // Doxygen takes a parameter for any global of the same name.
    let own: rustc_hash::FxHashSet<_> = member.text.split(|c: char| !is_word_character(c)).collect();
    let entry = |name: &str| {
        if own.contains(name) {
            Use { written: name.to_owned(), target: None }
        } else {
            links::reference(None, without_bracket_spaces(name), scope)
        }
    };
    if is_caller { &mut member.used_by } else { &mut member.uses }.extend(names.into_iter().map(entry));
    true
}

fn paragraph(text: &str) -> Block {
    Block::Paragraph(vec![Inline::Text(collapsed(text))])
}

/// Adds the lines below one label, or one paragraph. Returns them instead if they are a value.
fn part(command: &str, lines: &[&str], member: &mut Member) -> String {
    let lines = without_tooltips(lines);
    let blocks = match command {
        _ if lines.is_empty() => Vec::new(),
        "value" => return lines.join("\n").replace('\u{a0}', " "),
        // What follows is a part whose label is the author's own.
        "since" if lines.len() > 1 => return part(command, &lines[..1], member) + &part("", &lines[1..], member),
        "enumerator" if member.kind == Kind::Enum => {
            constants(&lines, member);
            Vec::new()
        }
        "param" | "tparams" | "retval" | "exception" => {
            comment::move_list_into(command, lines.iter().map(|line| described(line)).collect(), Some(&mut member.docs))
        }
        _ => comment::move_part_into(command, "", text_or_code(&lines), Some(&mut member.docs)),
    };
    member.docs.details.extend(blocks);
    String::new()
}

/// A browser breaks no line of a paragraph, so each is one, unless it ends as code does.
fn text_or_code(lines: &[&str]) -> Vec<Block> {
    let is_code = |line: &&str| line.trim_end().ends_with([';', '{', '}', '\\']) || line.starts_with(['#', '/']);
    let mut blocks = Vec::new();
    for run in lines.chunk_by(|a, b| is_code(a) == is_code(b)) {
        if is_code(&run[0]) {
            blocks.push(Block::code(None, run.join("\n").replace('\u{a0}', " ")));
        } else {
            blocks.extend(run.iter().map(|line| paragraph(line)));
        }
    }
    blocks
}

/// Code is followed by the hidden tooltips of its links: a name, up to two lines about it, and "Definition: a.h:3".
fn without_tooltips<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let mut kept: Vec<&str> = Vec::new();
    let mut floor = 0;
    for &line in lines {
        let place = line.trim().strip_prefix("Definition").and_then(|rest| rest.rsplit_once(':'));
        if place.is_none_or(|(_, number)| number.parse::<u32>().is_err()) {
            kept.push(line);
            continue;
        }
        let is_name = |at: &usize| kept[*at].trim().bytes().all(|byte| is_word_byte(byte) || byte == b':');
        let name = (kept.len().saturating_sub(3).max(floor)..kept.len()).find(is_name);
        kept.truncate(name.unwrap_or(kept.len()));
        floor = kept.len();
    }
    kept
}

/// A row of a table of parameters: `[in] x The input.`
fn described(line: &str) -> Described {
    let line = line.trim();
    let (direction, rest) = line.strip_prefix('[').and_then(|rest| rest.split_once(']')).unwrap_or(("", line));
    let (names, text) = rest.trim().split_once(char::is_whitespace).unwrap_or((rest.trim(), ""));
    let names = names.split(',').map(str::to_owned).collect();
    Described { names, direction: comment::direction(direction), body: vec![paragraph(text)] }
}

fn constants(lines: &[&str], member: &mut Member) {
    let known: rustc_hash::FxHashSet<_> = member.constants.iter().map(|constant| &*constant.name).collect();
    let (mut described, mut command): (Vec<Constant>, _) = (Vec::new(), "");
    for line in lines.iter().map(|line| line.trim()) {
        let (name, text) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
        let starts_row = known.contains(name) || known.is_empty() && text.is_empty() && is_identifier(name);
        if starts_row {
            described.push(Constant { name: name.to_owned(), ..Constant::default() });
            command = "";
        } else if let Some(named) = command_of(line) {
            command = named;
            continue;
        }
        let docs = described.last_mut().map_or(&mut member.docs, |constant| &mut constant.docs);
        let text = if starts_row { text } else { line };
        if !text.is_empty() {
            let blocks = comment::move_part_into(command, "", vec![paragraph(text)], Some(docs));
            docs.details.extend(blocks);
        }
    }
    member.describe_constants(described);
}
