//! Doxygen's commands in a guide.
//!
//! Their arguments are no Markdown, so they are taken out of the text before it is parsed: aliases are expanded, hidden
//! sections dropped, and each other command is read by the comment parser and leaves a numbered mark. What they stand
//! for is put in place of the marks afterwards. A guide with no sign that it was written for Doxygen is left alone.

mod hidden;
mod lift;
mod names;
mod place;
mod scan;
mod signs;
#[cfg(test)]
mod tests;

pub(super) use names::link_names;
pub(super) use place::Division;

use super::include::Body;
use crate::base::diagnostic::{Diagnostic, Lines};
use crate::model::{Block, Inline, SourceConfig, Target};
use crate::read::headers::guide_commands::{GuideEnvironment, Shell};

/// A mark is a number between these. Unicode keeps them for a program's own use.
const MARK_START: char = '\u{fdd0}';
const MARK_END: char = '\u{fdd1}';

/// One guide, while its commands are taken out.
pub(super) struct Guide<'a> {
    pub(super) body: &'a mut Body,
    pub(super) lines: &'a Lines<'a>,
    pub(super) environment: &'a GuideEnvironment<'a>,
    pub(super) settings: &'a SourceConfig,
    pub(super) is_beside_code: bool,
    pub(super) diagnostics: &'a mut Vec<Diagnostic>,
}

/// What was taken out of a guide.
#[derive(Default)]
pub(super) struct Commands {
    /// Whether the guide was written for Doxygen.
    pub(super) are_meant: bool,
    pub(super) have_hidden_text: bool,
    /// By the numbers of their marks, each with how it was written.
    lifted: Vec<(Lifted, String)>,
    /// What is said of the file's own page, before any `\page`.
    opening: Subject,
}

/// What a command stands for.
#[derive(Clone)]
enum Lifted {
    Inlines(Vec<Inline>),
    Blocks(Vec<Block>),
    /// `shell` takes the text after the command, and `lead` starts that text.
    Part {
        shell: Shell,
        lead: Vec<Inline>,
        extent: Extent,
    },
    /// `\parblock`
    KeepPartOpen,
    EndPart,
    Subject(Subject),
}

/// How far a note or the like goes.
#[derive(Clone, Copy, PartialEq)]
enum Extent {
    Paragraph,
    /// A list or code follows with no blank line.
    NextBlock,
    UntilEnded,
}

/// A page or a group that a guide describes.
#[derive(Clone, Default)]
pub(super) struct Subject {
    pub(super) is_group: bool,
    pub(super) id: Option<String>,
    pub(super) title: Option<String>,
    pub(super) groups: Vec<String>,
    pub(super) subpages: Vec<String>,
}

impl Guide<'_> {
    pub(super) fn take_commands(mut self) -> Commands {
        self.uncover_comments();
        let mut found = self.scan();
        let has_grown = self.expand(&found);
        if has_grown {
            found = self.scan();
        }
        let are_meant = has_grown || signs::are_telling(&found, &self.body.text, self.is_beside_code);
        let mut commands = Commands { are_meant, ..Commands::default() };
        if !are_meant {
            // Other generators know this one too.
            found.retain(|command| command.name == scan::CONTENTS);
        } else if self.hide(&found) {
            commands.have_hidden_text = true;
            found = self.scan();
        }
        if !found.is_empty() {
            self.lift(&found, &mut commands);
        }
        commands
    }

    fn scan(&self) -> Vec<scan::Command> {
        scan::commands(&self.body.text, self.settings.math != Some(false))
    }

    fn warn(&mut self, fault: Diagnostic, offset: usize) {
        self.diagnostics.push(fault.into_warning().at(self.lines.position(self.body.origin(offset))));
    }

    fn uncover_comments(&mut self) {
        let comments = scan::comments_for_doxygen(&self.body.text);
        self.body.edit(comments);
    }

    /// Puts in the text that aliases and `\includedoc` stand for. Tells whether there was any.
    fn expand(&mut self, found: &[scan::Command]) -> bool {
        let (mut edits, mut done) = (Vec::new(), 0);
        for scan::Command { name, place, .. } in found {
            if place.start < done {
                continue;
            }
            let ((before, rest), mut faults) = (self.body.text.split_at(place.start), Vec::new());
            let is_include = matches!(name.trim_end_matches("doc"), "include" | "snippet") && scan::starts_line(before);
            let expansion = if is_include {
                let line = rest.lines().next().unwrap_or_default();
                self.environment.with_included_docs(line, &mut faults).map(|text| (text, line.len()))
            } else {
                self.environment.alias(rest).map_err(|fault| faults.push(fault)).ok().flatten()
            };
            if let Some((text, length)) = expansion {
                done = place.start + length;
                edits.push((place.start..done, text));
            }
            for fault in faults {
                self.warn(fault, place.start);
            }
        }
        let has_any = !edits.is_empty();
        self.body.edit(edits);
        has_any
    }
}

impl Commands {
    /// Adds what the command `written` stands for, and gives its mark.
    fn mark(&mut self, lifted: Lifted, written: &str) -> String {
        self.lifted.push((lifted, written.to_owned()));
        format!("{MARK_START}{}{MARK_END}", self.lifted.len() - 1)
    }

    /// The command whose mark `text` starts with, and the text after it.
    fn marked<'t>(&self, text: &'t str) -> Option<(&(Lifted, String), &'t str)> {
        let rest = text.strip_prefix(MARK_START)?;
        let (number, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
        Some((self.lifted.get(number.parse::<usize>().ok()?)?, rest.strip_prefix(MARK_END)?))
    }

    /// Where `[text](@ref id)` leads, given the address that the parser saw.
    pub(super) fn target(&self, address: &str) -> Option<Target> {
        let ((Lifted::Inlines(run), _), _) = self.marked(address)? else { return None };
        let [Inline::Link(link)] = &run[..] else { return None };
        Some(link.target.clone())
    }
}
