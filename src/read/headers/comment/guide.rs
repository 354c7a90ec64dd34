//! Doxygen's commands in a guide. The Markdown reader finds each and reads what is around it, and this reads the command.

use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

pub(crate) use super::aliases::Aliases;
pub(crate) use super::sections::LabelTest;

use super::parser::Parser;
use super::parts::PartKind;
use super::{About, Added, CommentEnvironment, Note};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::{Admonition, Block, Described, Format, Inline, Role, SourceConfig, Target, Tone, plain};
use crate::read::html::flatten;
use crate::read::vendor::Conventions;
use crate::source::Folder;

/// What the commands of one guide are read with.
pub(crate) struct GuideEnvironment<'a>(CommentEnvironment<'a>);

/// Reads commands at any place in one text.
pub(crate) struct CommandReader<'a>(Parser<'a>);

/// A command that has been read.
pub(crate) struct GuideCommand {
    pub(crate) meaning: Meaning,
    /// Where its arguments end.
    pub(crate) end: usize,
    pub(crate) groups: Vec<String>,
    pub(crate) subpages: Vec<String>,
}

pub(crate) enum Meaning {
    /// What stands in its place, which may be nothing.
    Content(Vec<Block>),
    /// What follows is a note or the like. `lead` comes before its text.
    Part {
        shell: Shell,
        lead: Vec<Inline>,
    },
    Guide {
        id: String,
        title: String,
    },
    Group {
        id: String,
        title: String,
    },
}

/// What holds the text of a note or the like.
#[derive(Clone)]
pub(crate) enum Shell {
    /// Without its body.
    Admonition(Admonition),
    Labelled(Vec<Inline>),
    /// It is ordinary text.
    None,
    /// It is left out.
    Hidden,
}

impl<'a> GuideEnvironment<'a> {
    pub(crate) fn new(path: Arc<Path>, folder: &'a Folder, aliases: &'a Aliases, settings: &'a SourceConfig) -> Self {
        let conventions = Conventions::of(Format::Markdown, settings, "");
        let (enabled_sections, added) = (conventions.enabled_sections(settings), Added::default());
        Self(CommentEnvironment { path, folder, aliases, settings, conventions, enabled_sections, added })
    }

    /// What the command that `text` starts with stands for, if it is an alias, and its length with its arguments.
    pub(crate) fn alias(&self, text: &str) -> Result<Option<(String, usize)>> {
        let name = 1 + super::names::word_length(&text[1..]);
        let written = &text[..name + super::names::enclosed_length(&text[name..], b'{', b'}').unwrap_or(0)];
        let expanded = self.0.expand_aliases(written)?;
        Ok((expanded != written).then(|| (expanded.replace('\r', "\n"), written.len())))
    }

    /// `line` with what its `\includedoc` or `\snippetdoc` names in place of that, if it has one.
    pub(crate) fn with_included_docs(&self, line: &str, faults: &mut Vec<Diagnostic>) -> Option<String> {
        let whole = self.0.with_included_docs(line, 1, 0, faults);
        (whole != line).then(|| whole.replace('\r', "\n"))
    }

    /// Reads the labels that `text` starts with, after the command `name`.
    pub(crate) fn labels(&self, name: &str, text: &str) -> LabelTest {
        let read = if name == "cond" { LabelTest::of_condition } else { LabelTest::read };
        read(text, &self.0.enabled_sections)
    }

    /// Lets `work` read commands in `text`. The warnings have the lines of `text`.
    pub(crate) fn read(&self, text: &str, work: impl FnOnce(&mut CommandReader<'_>)) -> Vec<Diagnostic> {
        let mut faults = Vec::new();
        work(&mut CommandReader(Parser::new(text, blank_note(), &self.0, &mut faults)));
        // In a guide, `@name` is more often a person than a misspelt command.
        faults.retain(|fault| fault.code != "unknown-command");
        faults
    }

    /// The image `src`, looked for wherever `\image` would.
    pub(crate) fn picture(&self, src: &str) -> Option<Target> {
        Parser::new("", blank_note(), &self.0, &mut Vec::new()).picture(src)
    }
}

/// Whether a word is spelled as only names are.
pub(crate) fn looks_like_code(word: &str) -> bool {
    super::names::looks_like_code(word)
}

fn blank_note() -> Note {
    Note { line: 1, last_line: u32::MAX, ..Note::default() }
}

impl CommandReader<'_> {
    /// Reads the command that `range` starts with. `None` if it is none, or means nothing in a guide.
    pub(crate) fn read(&mut self, Range { start, end }: Range<usize>) -> Option<GuideCommand> {
        let parser = &mut self.0;
        (parser.at, parser.end) = (start, end);
        parser.command();
        let (part, is_listed) = (parser.part.take(), parser.listed_page.take().is_some());
        let has_qualifiers = !std::mem::take(&mut parser.qualifiers).is_empty();
        parser.end_details();
        let Note { about, docs, groups, subpages, access, .. } = std::mem::replace(&mut parser.note, blank_note());
        let end = parser.at;
        let meaning = match (part, about) {
            _ if is_listed || has_qualifiers || access.is_some() => return None,
            (Some(part), _) => part_of(part.kind, flatten(docs.details)),
            (_, About::Guide { id, title }) => Meaning::Guide { id, title },
            (_, About::Group { id, title }) => Meaning::Group { id, title },
            (_, About::Next | About::File) => match &docs.details[..] {
                [Block::Paragraph(run)] if plain(run) == parser.text[start..end] => return None,
                _ => Meaning::Content(docs.details),
            },
            _ => return None,
        };
        Some(GuideCommand { meaning, end, groups, subpages })
    }
}

/// `lead` is what the command itself has put into the part.
fn part_of(kind: PartKind, mut lead: Vec<Inline>) -> Meaning {
    let admonition = |tone, title: &str| {
        let title = if title.is_empty() { Vec::new() } else { vec![Inline::text(title)] };
        Shell::Admonition(Admonition { tone, title, body: Vec::new() })
    };
    let called = |label: &str| Shell::Labelled(vec![Inline::text(label)]);
    let mut named = |label: &str, described: Described| {
        lead.push(Inline::code(Role::Parameter, described.names.join(", ")));
        called(label)
    };
    let shell = match kind {
        PartKind::Admonition(tone, title) => admonition(tone, title),
        PartKind::Deprecated => admonition(Tone::Deprecated, ""),
        PartKind::Labelled(label) => Shell::Labelled(label),
        PartKind::Parameter(described) => named("Parameters", described),
        PartKind::TemplateParameter(described) => named("Template parameters", described),
        PartKind::ReturnValue(described) => named("Returns", described),
        PartKind::Exception(described) => named("Throws", described),
        PartKind::Returns => called("Returns"),
        PartKind::See => called("See also"),
        PartKind::Since => called("Since"),
        PartKind::Brief => Shell::None,
        PartKind::Hidden => Shell::Hidden,
    };
    Meaning::Part { shell, lead }
}
