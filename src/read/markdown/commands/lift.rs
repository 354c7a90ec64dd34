//! Replaces each command with a mark, or with the Markdown that means the same.

use std::ops::Range;

use super::scan::{CONTENTS, Command, NUMBERED_ITEM, nearby, nearby_before, starts_line, with_its_space};
use super::{Commands, Extent, Guide, Lifted, Subject};
use crate::base::diagnostic::Position;
use crate::base::text::margin;
use crate::model::{Block, Inline, each_block_mut, each_run_mut};
use crate::read::headers::guide_commands::{CommandReader, GuideCommand, Meaning};

/// The commands that take options in braces. After any other, a brace makes it TeX.
const WITH_OPTIONS: [&str; 10] =
    ["code", "f", "image", "include", "dontinclude", "snippet", "startuml", "mermaid", "tableofcontents", "anchor"];
const HEADINGS: [&str; 6] = ["section", "subsection", "subsubsection", "paragraph", "subparagraph", "subsubparagraph"];

struct Lifter<'a> {
    text: &'a str,
    commands: &'a mut Commands,
    edits: Vec<(Range<usize>, String)>,
    /// The number of the mark of the last page or group.
    subject: Option<usize>,
}

impl Guide<'_> {
    pub(super) fn lift(&mut self, found: &[Command], commands: &mut Commands) {
        let text = &*self.body.text;
        let mut lifter = Lifter { text, commands, edits: Vec::new(), subject: None };
        let faults = self.environment.read(text, |reader| {
            let mut done = 0;
            for command in found {
                if command.place.start >= done {
                    let position = || self.lines.position(self.body.origin(command.place.start));
                    done =
                        lifter.rewrite(command).or_else(|| lifter.read(command, reader, &position())).unwrap_or(done);
                }
            }
        });
        let mut edits = lifter.edits;
        let line_starts: Vec<_> = [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
        for fault in faults {
            let line = fault.position.as_ref().map_or(0, |position| position.line.saturating_sub(1));
            self.warn(fault, line_starts.get(line as usize).copied().unwrap_or_default());
        }
        edits.sort_by_key(|(place, _)| place.start);
        self.body.edit(edits);
    }
}

impl Lifter<'_> {
    /// Handles the commands that shape the Markdown around them. Gives where the command ends.
    fn rewrite(&mut self, Command { name, place, .. }: &Command) -> Option<usize> {
        let (before, after) = (&self.text[..place.start], nearby(&self.text[place.end..]));
        let written = &self.text[place.clone()];
        let replacement = match &**name {
            _ if after.starts_with('{') && !WITH_OPTIONS.contains(&&**name) => return Some(place.end),
            CONTENTS | "{" | "}" => return Some(self.remove(place.clone())),
            "tableofcontents" => {
                let options = after.strip_prefix('{').and_then(|rest| rest.lines().next()?.find('}'));
                return Some(self.remove(place.start..place.end + options.map_or(0, |length| length + 2)));
            }
            NUMBERED_ITEM => "1. ".to_owned(),
            "li" | "arg" => if starts_line(before) { "-" } else { "\n-" }.to_owned(),
            "@" => "@".to_owned(),
            "n" => self.commands.mark(Lifted::Inlines(vec![Inline::Break]), written),
            "parblock" => self.commands.mark(Lifted::KeepPartOpen, written),
            "endparblock" | "details" => self.in_new_paragraph(Lifted::EndPart, place.clone()),
            _ => return self.heading(HEADINGS.iter().position(|heading| heading == name)?, place.clone()),
        };
        self.edits.push((place.clone(), replacement));
        Some(place.end)
    }

    fn remove(&mut self, place: Range<usize>) -> usize {
        let removed = with_its_space(self.text, place);
        // A blank line keeps the text around it apart.
        let kept = if self.text[removed.clone()].ends_with('\n') { "\n" } else { "" };
        self.edits.push((removed.clone(), kept.to_owned()));
        removed.end
    }

    /// `\section id Title` is `## Title {#id}`.
    fn heading(&mut self, depth: usize, place: Range<usize>) -> Option<usize> {
        let line = nearby(&self.text[place.end..]).lines().next().unwrap_or_default().trim_end();
        let Some(id) = line.split_whitespace().next().filter(|_| margin(line) > 0) else { return Some(place.end) };
        let (id_end, line_end) = (place.end + margin(line) + id.len(), place.end + line.len());
        // Without a `\page`, the first level is the title's.
        let has_title = self.subject().title.is_some();
        let hashes = "#".repeat(HEADINGS.len().min(depth + if has_title { 1 } else { 2 }));
        let title = if id_end >= line_end { id } else { "" };
        let id_end = self.text.floor_char_boundary(id_end);
        self.edits.push((place.start..id_end, format!("\n{hashes} {title}")));
        self.edits.push((line_end..line_end, format!(" {{#{id}}}")));
        Some(id_end)
    }

    /// The page or group that is being described.
    fn subject(&mut self) -> &mut Subject {
        match self.subject.map(|number| &mut self.commands.lifted[number].0) {
            Some(Lifted::Subject(subject)) => subject,
            _ => &mut self.commands.opening,
        }
    }

    /// Lets the comment parser read the command. Gives where it ends.
    fn read(&mut self, command: &Command, reader: &mut CommandReader<'_>, position: &Position) -> Option<usize> {
        let GuideCommand { meaning, end, groups, subpages } = reader.read(reach(self.text, command))?;
        let place = command.place.start..end;
        let written = &self.text[place.clone()];
        self.subject().groups.extend(groups);
        self.subject().subpages.extend(subpages);
        let is_group = matches!(meaning, Meaning::Group { .. });
        let replacement = match meaning {
            // Such as `[text](@ref)`, which is another generator's.
            Meaning::Content(blocks) if blocks.is_empty() && command.name == "ref" => return None,
            Meaning::Content(blocks) if blocks.is_empty() => return Some(self.remove(place)),
            Meaning::Content(mut blocks) => {
                move_warnings(&mut blocks, position);
                let lifted = match &mut blocks[..] {
                    [Block::Paragraph(run)] => Lifted::Inlines(std::mem::take(run)),
                    _ => Lifted::Blocks(blocks),
                };
                self.commands.mark(lifted, written)
            }
            Meaning::Part { shell, lead } => {
                let extent = if has_block_attached(&self.text[end..]) { Extent::NextBlock } else { Extent::Paragraph };
                // The command may have taken the space that an emphasis after it needs.
                self.in_new_paragraph(Lifted::Part { shell, lead, extent }, place.clone()) + " "
            }
            Meaning::Guide { id, title } | Meaning::Group { id, title } => {
                let title = Some(title.trim().to_owned()).filter(|title| !title.is_empty());
                let subject = Subject { is_group, id: Some(id), title, ..Subject::default() };
                self.subject = Some(self.commands.lifted.len());
                format!("\n\n{}\n\n", self.commands.mark(Lifted::Subject(subject), written))
            }
        };
        self.edits.push((place, replacement));
        Some(end)
    }

    /// A mark that, at the very start of a line, is no part of the list item above it.
    fn in_new_paragraph(&mut self, lifted: Lifted, place: Range<usize>) -> String {
        let gap = if self.text[..place.start].ends_with('\n') { "\n" } else { "" };
        format!("{gap}{}", self.commands.mark(lifted, &self.text[place]))
    }
}

/// The text that a command may take. A word after it ends where the emphasis, link, cell or quotation around it does.
fn reach(text: &str, Command { name, place, .. }: &Command) -> Range<usize> {
    if !["a", "b", "c", "e", "em", "p", "ref", "subpage", "anchor"].contains(&&**name) {
        return place.start..text.len();
    }
    let (before, after) = (nearby_before(&text[..place.start]), nearby(&text[place.end..]));
    let line = before.rsplit('\n').next().unwrap_or_default();
    let word = after[margin(after)..].split(char::is_whitespace).next().unwrap_or_default();
    let is_open = |mark: &str| {
        let Some((outside, inside)) = line.rsplit_once(mark) else { return false };
        !inside.starts_with(' ') && outside.chars().next_back().is_none_or(|c| " ([|".contains(c))
    };
    let closed = |mark: &str| word.rfind(mark).filter(|at| !word[at + mark.len()..].starts_with(char::is_alphanumeric));
    let ends = ["**", "__", "~~", "*", "_", "\""].into_iter().filter(|mark| is_open(mark)).map(closed);
    let cell = word.find('|').filter(|_| line.trim_start().starts_with('|'));
    let length = ends.chain([cell, word.find("](")]).flatten().filter(|&length| length > 0).min();
    place.start..length.map_or(text.len(), |length| place.end + margin(after) + length)
}

/// Whether a list or a fence follows before the next blank line.
fn has_block_attached(after: &str) -> bool {
    let starts_block = |line: &str| {
        let unnumbered = line.trim_start_matches(|c: char| c.is_ascii_digit());
        ["- ", "* ", "+ ", "-# ", "@li ", "\\li ", "```", "~~~"].iter().any(|start| line.starts_with(start))
            || unnumbered.len() < line.len() && unnumbered.starts_with(". ")
    };
    nearby(after).lines().skip(1).map(str::trim).take_while(|line| !line.is_empty()).any(starts_block)
}

/// The comment parser counts the lines of a text that has been edited, and knows no columns.
fn move_warnings(blocks: &mut [Block], position: &Position) {
    fn in_run(run: &mut [Inline], position: &Position) {
        for inline in run {
            if let Inline::Link(link) = inline
                && let Some(own) = &mut link.position
            {
                own.clone_from(position);
            }
            if let Some(children) = inline.children_mut() {
                in_run(children, position);
            }
        }
    }
    each_run_mut(blocks, &mut |run| in_run(run, position));
    each_block_mut(blocks, &mut |block| {
        if let Block::Embed(link) = block {
            link.position = Some(position.clone());
        }
    });
}
