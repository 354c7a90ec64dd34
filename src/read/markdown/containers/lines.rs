//! Finds the lines that look as if they open or close a container, and rewrites them.

use std::ops::Range;

use super::openers::{self, Opener};
use super::{Container, Kind, heading};
use crate::read::markdown::prefix;
use crate::read::markdown::spans::Spans;

/// How far MkDocs indents a container's content.
const INDENT: usize = 4;

pub(super) type Edit = (Range<usize>, String);

/// Such a line. It may yet turn out to be code, or to have no partner.
pub(super) struct Candidate<'a> {
    pub(super) container: Container,
    pub(super) is_telling: bool,
    /// What is before it on its line.
    pub(super) prefix: &'a str,
    /// What is rewritten. It starts after the prefix.
    pub(super) place: Range<usize>,
    /// The part of `place` that is kept.
    title: Range<usize>,
    /// Its colons or slashes. Empty if its content is indented.
    pub(super) fence: &'a str,
    /// Of its content, from its own start.
    indent: usize,
    /// For a closing fence that was indented into the last block: the prefix that takes it out.
    pub(super) moved_to: Option<String>,
}

pub(super) fn candidates(text: &str) -> Vec<Candidate<'_>> {
    let mut found: Vec<Candidate<'_>> = Vec::new();
    for (start, line) in prefix::lines_from(text, 0) {
        let mut column = prefix::split(line).0.len();
        if !line[column..].starts_with(['!', '?', '=', ':', '/', '*'])
            || found.last().is_some_and(|last| start < last.place.end)
        {
            continue;
        }
        if let Some(definition) = definition(start, line, column) {
            column = definition.place.end - start;
            found.push(definition);
        }
        let line = Line { text, prefix: &line[..column], start: start + column, content: line[column..].trim_end() };
        let follows_tab = found.last().is_some_and(|last| matches!(last.container.kind, Kind::Tab { .. }));
        found.extend(line.indented(follows_tab).or_else(|| line.fenced()));
    }
    if !found.is_empty() {
        let literals = [Spans::doxygen_code(text), Spans::unbroken_html(text)];
        found.retain(|candidate| !literals.iter().any(|spans| spans.contain(candidate.place.start)));
    }
    found
}

/// `: Meaning`, whose colon may be at `column` of the line at `start`.
fn definition(start: usize, line: &str, column: usize) -> Option<Candidate<'_>> {
    let (prefix, rest) = line.split_at(column);
    let meaning = rest.strip_prefix(':')?.strip_prefix([' ', '\t'])?.trim_start_matches([' ', '\t']);
    if meaning.is_empty() || prefix::lead(prefix) != prefix {
        return None;
    }
    let length = line.len() - meaning.len();
    let indent = (prefix::width(&line[..length]) - prefix::width(prefix)).min(INDENT);
    Some(Candidate {
        container: Container { kind: Kind::Definition, id: None, is_fenced: false },
        is_telling: indent == INDENT,
        prefix,
        place: start + column..start + length,
        title: 0..0,
        fence: "",
        indent,
        moved_to: None,
    })
}

struct Line<'a> {
    text: &'a str,
    prefix: &'a str,
    /// Of `content` in `text`.
    start: usize,
    content: &'a str,
}

impl<'a> Line<'a> {
    fn indented(&self, follows_tab: bool) -> Option<Candidate<'a>> {
        let opener =
            [openers::admonition, openers::tab, openers::abbreviation].iter().find_map(|read| read(self.content))?;
        let next = self.below().map(|(_, line)| line).find(|line| prefix::lead(line) != *line).unwrap_or_default();
        let indent = self.indent_of(next);
        // MkDocs needs four spaces, but what fewer mean is plain.
        let has_content = indent >= 2;
        let is_among_tabs = follows_tab || next.trim_start().starts_with("===");
        let is_empty_tab = is_among_tabs && matches!(opener.container.kind, Kind::Tab { .. });
        let indent = if has_content { indent.min(INDENT) } else { INDENT };
        (has_content || opener.is_telling || is_empty_tab).then(|| Candidate { indent, ..self.candidate(opener) })
    }

    fn fenced(&self) -> Option<Candidate<'a>> {
        let sign = self.content.chars().next().filter(|&c| c == ':' || c == '/')?;
        let rest = self.content.trim_start_matches(sign);
        let fence = Some(&self.content[..self.content.len() - rest.len()]).filter(|fence| fence.len() >= 3)?;
        if rest.is_empty() {
            let container = Container { kind: Kind::End, id: None, is_fenced: true };
            let end = self.candidate(Opener { container, title: "", is_telling: false });
            return (prefix::lead(self.prefix) == self.prefix).then_some(Candidate { fence, ..end });
        }
        let mut candidate = Candidate { fence, ..self.candidate(openers::fenced(rest)?) };
        if sign == '/' {
            // Slashes also start a comment in C++, which a page may quote without a fence: `/// Note that`.
            let (name, after) = openers::split_name(rest.trim_start());
            let is_known = candidate.is_telling || matches!(name, "caption" | "figure-caption" | "table-caption");
            if !is_known || name != name.to_lowercase() || !after.is_empty() && !after.trim_start().starts_with('|') {
                return None;
            }
        }
        for (start, line) in self.below() {
            let content = &line[prefix::lead(line).len()..];
            let option = match sign {
                '/' => Some(content).filter(|_| self.indent_of(line) >= INDENT),
                _ => content.strip_prefix(':').filter(|_| rest.starts_with('{')),
            };
            let Some((name, rest)) = option.map(openers::split_name) else { break };
            let Some(value) = rest.strip_prefix(':').filter(|_| !name.is_empty()) else { break };
            if emojis::get_by_shortcode(name).is_some() && !matches!(name, "link" | "new" | "label") {
                break;
            }
            openers::set_option(&mut candidate.container, name, value.trim());
            candidate.place.end = start + line.len();
        }
        Some(candidate)
    }

    fn candidate(&self, Opener { container, title, is_telling }: Opener<'a>) -> Candidate<'a> {
        let place = self.start..self.start + self.content.len();
        let title_start = place.start + self.content.rfind(title).unwrap_or_default();
        let title = title_start..title_start + title.len();
        Candidate { container, is_telling, prefix: self.prefix, place, title, fence: "", indent: 0, moved_to: None }
    }

    fn below(&self) -> impl Iterator<Item = (usize, &'a str)> {
        prefix::lines_from(self.text, prefix::line_end(self.text, self.start) + 1)
    }

    /// How much further than this line `other` is indented.
    fn indent_of(&self, other: &str) -> usize {
        let lead = prefix::lead(other);
        let quotes = self.prefix.matches('>').count();
        let shared = lead.match_indices('>').nth(quotes).map_or(lead, |(at, _)| &lead[..at]);
        prefix::width(shared).saturating_sub(prefix::width(self.prefix))
    }
}

impl Candidate<'_> {
    pub(super) fn line_start(&self) -> usize {
        self.place.start - self.prefix.len()
    }

    /// Adds the edits that make it the heading with this number, in a list item if its content is indented.
    pub(super) fn rewrite(&self, number: usize, edits: &mut Vec<Edit>) {
        let prefix = self.moved_to.clone().unwrap_or_else(|| prefix::continued(self.prefix));
        // A blank line ends the HTML or the table above it.
        let mut before = if prefix::lead(self.prefix) == self.prefix { format!("\n{prefix}") } else { String::new() };
        if !self.container.is_fenced {
            before += &format!("{:1$}", "-", self.indent);
        }
        before += &heading(number);
        if self.container.kind == Kind::Definition {
            return edits.push((self.place.clone(), format!("{before}\n{prefix}\n{prefix}{:1$}", "", self.indent)));
        }
        // The title stays where it is, so that a warning about a link in it has its column.
        edits.push((self.place.start..self.title.start, before));
        edits.push((self.title.end..self.place.end, format!(" #\n{prefix}")));
    }
}
