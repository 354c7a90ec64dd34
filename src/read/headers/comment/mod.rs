//! Reads a documentation comment: Doxygen's commands, with Markdown and HTML among them.
//!
//! The markers come off and aliases are expanded. One pass over what is left then sorts the text into parts (the
//! brief, a parameter, a note). No Markdown library does this, since C is full of `*`, `_` and `<` that mean no markup.

mod aliases;
mod bind;
mod body;
mod check;
mod commands;
mod emphasis;
mod frame;
pub(in crate::read) mod guide;
mod idle;
mod includes;
mod inline;
mod kernel_doc;
mod kernel_doc_marks;
mod languages;
mod lines;
mod links;
mod media;
mod names;
mod parser;
mod parts;
mod plain;
mod sections;
mod subjects;
#[cfg(test)]
mod tests;
mod verbatim;
mod xml;

use std::cell::Cell;
use std::path::Path;
use std::sync::Arc;

pub(super) use aliases::Aliases;
pub(super) use bind::{bind, bind_to};
pub(super) use frame::{Marker, is_licence, without_snippet_marks};
pub(super) use kernel_doc::describes_object_member;
pub(super) use plain::further_documentation;
pub(super) use sections::{LabelTest, commands};

use frame::AccessMark;

use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Access, Described, Docs, Entity, GraphKinds, SourceConfig};
use crate::read::api::parameter_in_place;
use crate::read::vendor::Conventions;
use crate::source::Folder;

/// What the comments of one file are read with.
pub(super) struct CommentEnvironment<'a> {
    pub(super) path: Arc<Path>,
    pub(super) folder: &'a Folder,
    pub(super) aliases: &'a Aliases,
    pub(super) settings: &'a SourceConfig,
    /// Those of the vendor whose file this is.
    pub(super) conventions: &'a Conventions,
    /// The source's and the vendor's.
    pub(super) enabled_sections: Vec<String>,
    pub(super) added: Added,
}

/// What a file's comments have added up to so far.
#[derive(Default)]
pub(super) struct Added {
    /// In bytes, as is the next.
    by_aliases: Cell<usize>,
    by_includes: Cell<usize>,
    /// Whether one was plainly kernel-doc or gtk-doc.
    has_kernel_doc: Cell<bool>,
}

/// What a comment says about one thing. A comment that opens with `\file` and goes on to `\defgroup` is two.
#[derive(Clone, Debug, Default)]
pub(super) struct Note {
    pub(super) about: About,
    /// A [`Block::Embed`] among its details is a `\copydoc` or the like, with that command as its link's text.
    pub(super) docs: Docs,
    /// They take effect after the note.
    pub(super) marks: Vec<Mark>,
    pub(super) groups: Vec<String>,
    pub(super) subpages: Vec<String>,
    pub(super) related_to: Option<String>,
    /// What `\extends` and `\implements` name.
    pub(super) bases: Vec<String>,
    pub(super) naming: Naming,
    /// Whether the comment had said something before it named this subject.
    pub(super) follows_text: bool,
    pub(super) access: Option<Access>,
    /// What `\showinitializer` or `\hideinitializer` says.
    pub(super) shows_value: Option<bool>,
    pub(super) hidden_graphs: GraphKinds,
    /// Whether all of it is `\internal`.
    pub(super) is_hidden: bool,
    /// Whether it has one of [`Conventions::any_width_words`].
    pub(super) is_generic: bool,
    /// Whether it was written with `///` or `//!`.
    pub(super) is_line: bool,
    pub(super) line: u32,
    pub(super) last_line: u32,
    /// Where each parameter is described.
    pub(super) parameter_lines: Vec<(String, u32)>,
}

/// What a [`Note`] documents.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum About {
    /// The declaration beside it.
    #[default]
    Next,
    File,
    Group {
        id: String,
        title: String,
    },
    Guide {
        id: String,
        title: String,
    },
    /// The members that follow, which `\name` gives this heading.
    Members(String),
    /// What `\fn`, `\class` or the like names.
    Named {
        command: String,
        text: String,
    },
}

/// How the subject of an [`About::Named`] is given.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Naming {
    #[default]
    Command,
    /// As kernel-doc and gtk-doc do. The command is empty unless the line tells the subject's kind.
    FirstLine,
    /// The same, but the note is only about the subject's "Signal" or "Property" with this name.
    ObjectMember(&'static str, String),
}

/// A command that brackets declarations.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Mark {
    Open,
    Close,
    /// `\privatesection` or one of its kin.
    Section(Access),
    /// `/*< private >*/` or one of its kin, which count only inside a struct or an enum.
    Members(Access),
}

/// Reads a comment, given with its markers, that starts at `line`.
pub(super) fn parse(
    comment: &str,
    line: u32,
    environment: &CommentEnvironment<'_>,
    faults: &mut Vec<Diagnostic>,
) -> Vec<Note> {
    let last_line = line + comment.matches('\n').count() as u32;
    let blank = Note { is_line: comment.starts_with("//"), line, last_line, ..Note::default() };
    if let Some(AccessMark { access, is_kernel_docs }) = AccessMark::of(comment) {
        let counts = !is_kernel_docs || environment.added.has_kernel_doc.get();
        return Vec::from_iter(counts.then(|| Note { marks: vec![Mark::Members(access)], ..blank }));
    }
    let written = without_dropped_spans(frame::strip(comment), environment.conventions);
    let written = environment.conventions.corrected_comment(written);
    parser::notes(&prepared(&written, line, 0, environment, faults), blank, environment, faults)
}

/// `written` with its aliases expanded, its hidden parts taken out and the comments that it includes put in.
/// `depth` is how many files include it.
fn prepared(
    written: &str,
    line: u32,
    depth: usize,
    environment: &CommentEnvironment<'_>,
    faults: &mut Vec<Diagnostic>,
) -> String {
    let position = |line| Position::line(environment.path.clone(), line);
    let text = environment.expand_aliases(written).unwrap_or_else(|fault| {
        faults.push(fault.at(position(line)));
        written.into()
    });
    let mut section_faults = Vec::new();
    let shown = sections::shown(&text, &environment.enabled_sections, &mut section_faults);
    // A few are enough, and each costs a count of the lines before it.
    for (offset, fault) in section_faults.into_iter().take(8) {
        faults.push(fault.at(position(line + text[..offset].matches('\n').count() as u32)));
    }
    let shown = languages::in_language(&shown, environment.settings.comment_language.as_deref().unwrap_or("english"));
    environment.with_included_docs(&shown, line, depth, faults).into_owned()
}

/// The lines that are left keep their numbers.
fn without_dropped_spans(mut text: String, conventions: &Conventions) -> String {
    for (opening, closing) in &conventions.dropped_spans {
        let (mut kept, mut rest) = (String::new(), text.as_str());
        while let Some((before, inside)) = rest.split_once(opening)
            && let Some((dropped, after)) = inside.split_once(closing)
        {
            kept.extend([before].into_iter().chain(dropped.matches('\n')));
            rest = after;
        }
        if rest.len() < text.len() {
            text = kept + rest;
        }
    }
    text
}

impl Note {
    pub(super) fn says_nothing(&self) -> bool {
        let places = !self.groups.is_empty() || self.related_to.is_some() || self.access.is_some();
        let hides = self.is_hidden || self.shows_value.is_some() || !self.hidden_graphs.is_empty();
        self.docs.is_empty() && self.bases.is_empty() && !places && !hides
    }

    /// Sets what the note says of an entity, apart from its text.
    pub(super) fn place(&self, entity: &mut Entity) {
        entity.groups.splice(..0, self.groups.iter().cloned());
        entity.related_to = self.related_to.clone().or(entity.related_to.take());
        for base in &self.bases {
            if entity.declaration.is_class() && !entity.declaration.bases.contains(base) {
                entity.declaration.bases.push(base.clone());
            }
        }
        entity.hidden_graphs.add(self.hidden_graphs);
        entity.shows_value = self.shows_value.or(entity.shows_value);
        entity.access = if self.is_hidden { Access::Private } else { self.access.unwrap_or(entity.access) };
    }

    /// Adds a later comment about the same thing.
    pub(super) fn absorb(&mut self, later: Self) {
        self.docs.absorb(&later.docs);
        self.groups.extend(later.groups);
        self.bases.extend(later.bases);
        self.parameter_lines.extend(later.parameter_lines);
        self.related_to = later.related_to.or(self.related_to.take());
        self.access = later.access.or(self.access);
        self.shows_value = later.shows_value.or(self.shows_value);
        self.hidden_graphs.add(later.hidden_graphs);
        self.is_hidden |= later.is_hidden;
        self.is_generic |= later.is_generic;
        self.last_line = later.last_line;
    }

    /// The note as the description of the parameter that it stands beside.
    pub(super) fn into_parameter(mut self, name: &str) -> Described {
        self.docs.move_brief_to_details();
        parameter_in_place(name, self.docs.details)
    }
}
