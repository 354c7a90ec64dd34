//! Decides what each comment is about: the next declaration, the last one, a group, a guide or the file.

use std::ops::Range;
use std::sync::Arc;

use super::{Scanner, ScopeKind};
use crate::base::diagnostic::Diagnostic;
use crate::model::{Access, Block, CodeFile, Docs, Entity, Heading, Kind, Topic};
use crate::read::api::is_source_file;
use crate::read::headers::comment::{self, About, Mark, Note};
use crate::read::headers::detached::DetachedComment;
use crate::read::headers::preprocess::MAX_TERMS;
use crate::read::vendor::Conventions;

/// What an `@{` has opened.
struct OpenGroup {
    group: Option<String>,
    /// Whether it set the scope's heading.
    is_heading: bool,
    /// The comment that its undocumented members share, and the member that it was written above.
    shared: Option<(Arc<Docs>, String)>,
    wants_shared: bool,
}

/// The last function that had a comment of its own, as long as only its overloads have followed.
struct OverloadRun {
    entity: usize,
    /// Whether the comment speaks of every width of a vector.
    is_generic: bool,
}

/// A comment inside a statement.
pub(super) struct InnerNote {
    /// How many of the statement's pieces come before it.
    at: usize,
    trails: bool,
    note: Note,
}

#[derive(Default)]
pub(super) struct Notes {
    pending: Option<Note>,
    /// For each open `#if`, the comment that was waiting before it, which each branch gets.
    before_branches: Vec<Option<Note>>,

    pub(super) inner: Vec<InnerNote>,
    /// The entities of the last statement.
    pub(super) last: Range<usize>,
    run: Option<OverloadRun>,
    open: Vec<OpenGroup>,
    /// The group that an `@{` in the next comment would open.
    named_group: Option<String>,
    /// Whether a declaration's condition has been reported as cut.
    has_cut_condition: bool,
    /// Whether a comment has said `\file`.
    describes_file: bool,
    file: CodeFile,
}

impl Notes {
    pub(super) fn take_pending(&mut self) -> Option<Note> {
        self.pending.take()
    }

    pub(super) fn has_pending(&self) -> bool {
        self.pending.is_some()
    }

    /// Whether a comment stands between an `#ifndef` and its `#define` at `line`, which makes that no guard.
    pub(super) fn documents_guard(&self, line: u32) -> bool {
        self.pending.as_ref().is_some_and(|note| note.last_line + 1 == line)
    }

    pub(super) fn enter_branch(&mut self, is_first: bool) {
        if is_first {
            self.before_branches.push(self.pending.clone());
        } else if self.pending.is_none() {
            self.pending = self.before_branches.last().cloned().flatten();
        }
    }

    pub(super) fn leave_branches(&mut self) {
        self.before_branches.pop();
    }

    fn group(&self) -> Option<&String> {
        self.open.iter().rev().take(super::MAX_SCOPES).find_map(|open| open.group.as_ref())
    }
}

impl Scanner<'_> {
    pub(super) fn is_hidden(&self) -> bool {
        self.scope.is_hidden || self.is_skipped
    }

    pub(super) fn comment(&mut self, text: &str, line: u32, trails: bool) {
        if comment::is_licence(text, line)
            && !["file", "brief", "group", "page"].iter().any(|name| has_command(text, name))
        {
            return;
        }
        for mut note in comment::parse(text, line, self.environment, &mut self.scan.diagnostics) {
            let marks = std::mem::take(&mut note.marks);
            let is_only_group = marks.contains(&Mark::Open) && note.docs.is_empty() && note.about == About::Next;
            let mut sets_heading = matches!(note.about, About::Members(_));
            if is_only_group && !note.groups.is_empty() {
                self.notes.named_group = note.groups.first().cloned();
            } else if !self.scope.is_hidden {
                self.note(note, trails);
            }
            sets_heading |= self.scope.heading.is_some() && self.notes.named_group.is_none();
            for mark in marks {
                self.mark(mark, sets_heading);
            }
        }
    }

    fn mark(&mut self, mark: Mark, is_heading: bool) {
        let notes = &mut self.notes;
        match mark {
            Mark::Open => {
                let group = notes.named_group.take();
                let wants_shared = group.is_none() && notes.pending.is_some();
                notes.open.push(OpenGroup {
                    is_heading: is_heading && group.is_none(),
                    group,
                    shared: None,
                    wants_shared,
                });
            }
            Mark::Close => {
                if notes.open.pop().is_some_and(|open| open.is_heading || open.group.is_some()) {
                    self.scope.heading = None;
                }
                notes.run = None;
            }
            Mark::Section(access) => (self.scope.access, self.scope.section) = (access, access),
        }
    }

    fn note(&mut self, mut note: Note, trails: bool) {
        if note.about == About::Next {
            if note.says_nothing() {
                return;
            }
            self.notes.named_group = None;
            return self.declaration_note(note, trails);
        }
        self.notes.named_group = None;
        comment::bind(&mut note.docs, &self.scope.qualified);
        let topic = |id: &str, title: &str, note: Note, file: &Arc<str>| {
            let parent = note.groups.first().cloned();
            Topic {
                id: id.to_owned(),
                title: title.to_owned(),
                docs: note.docs,
                parent,
                children: note.subpages,
                file: file.clone(),
            }
        };
        match std::mem::take(&mut note.about) {
            About::Group { id, title } => {
                note.groups.extend(self.notes.group().filter(|&open| *open != id).cloned());
                self.scan.api.groups.push(topic(&id, &title, note, &self.file));
                self.notes.named_group = Some(id);
                self.scope.heading = None;
            }
            About::Guide { .. } if note.is_hidden => {}
            About::Guide { id, title } => self.scan.api.guides.push(topic(&id, &title, note, &self.file)),
            About::Members(title) => {
                let outer =
                    std::mem::replace(&mut self.scope.heading, (!title.is_empty()).then(|| title.as_str().into()));
                // A heading with only other headings under it is not shown, so its text moves down.
                let is_unused = self.scan.api.entities.last().is_none_or(|last| last.heading != outer);
                let unused = self.scan.api.headings.pop_if(|it| is_unused && Some(&*it.title) == outer.as_deref());
                let mut docs = unused.map(|heading| heading.docs).unwrap_or_default();
                docs.absorb(&note.docs);
                if !docs.is_empty() {
                    self.scan.api.headings.push(Heading { title, file: self.file.clone(), docs });
                }
            }
            About::Named { command, text } => {
                let (scope, position) = (self.scope.qualified.clone(), self.position(note.line));
                let place = self.place(note.line);
                self.scan.detached.push(DetachedComment { command, text, scope, note, place, position });
            }
            About::File | About::Next => self.file_note(note),
        }
    }

    fn declaration_note(&mut self, note: Note, trails: bool) {
        let is_before_name = !trails && self.depth == 0 && self.scope.kind != ScopeKind::Enum;
        if !self.statement.is_empty() && !is_before_name && (trails || self.depth > 0) {
            self.notes.inner.push(InnerNote { at: self.statement.len(), trails, note });
        } else if trails {
            self.trailing_note(note);
        } else {
            if self.scope.kind == ScopeKind::Enum {
                self.end_statement(false);
            }
            match self.notes.pending.take() {
                // A brief in one comment and the details in the next.
                Some(mut earlier)
                    if earlier.last_line + 1 >= note.line
                        || note.docs.brief.is_empty() && note.docs.details.is_empty() && !note.is_hidden
                        || earlier.is_line && !note.is_line && earlier.line == earlier.last_line =>
                {
                    earlier.absorb(note);
                    self.notes.pending = Some(earlier);
                }
                earlier => {
                    if let Some(earlier) = earlier {
                        self.add_to_file_comment(earlier);
                    }
                    self.notes.pending = Some(note);
                }
            }
        }
    }

    fn trailing_note(&mut self, mut note: Note) {
        let entities = self.scan.api.entities.get_mut(self.notes.last.clone()).unwrap_or_default();
        let Some(last) = entities.last() else { return };
        comment::bind_to(&mut note.docs, &last.declaration);
        let docs = note.docs.finish();
        let has_own = |entity: &Entity| entity.docs.is_some() && entity.documented_with.is_none();
        let count = entities.len();
        for (at, entity) in entities.iter_mut().enumerate() {
            entity.shows_value = note.shows_value.or(entity.shows_value);
            if note.is_hidden || note.access == Some(Access::Private) {
                entity.access = Access::Private;
            } else if !has_own(entity) {
                (entity.docs, entity.documented_with) = (docs.clone(), None);
            } else if let (Some(own), Some(more), true) = (&mut entity.docs, &docs, at + 1 == count) {
                Arc::make_mut(own).absorb(more);
            }
        }
    }

    /// Gives the comments inside the statement to the parameters or declarators beside them.
    pub(super) fn place_inner_comments(&mut self, entities: &mut [Entity], note: &mut Option<Note>) {
        /// A parameter's name is no further than this from its comment.
        const REACH: usize = 64;
        for InnerNote { at, trails, note: inner } in std::mem::take(&mut self.notes.inner) {
            let (before, after) = self.statement.split_at(at.min(self.statement.len()));
            let nearby: Vec<_> =
                if trails { before.iter().rev().take(REACH).collect() } else { after.iter().take(REACH).collect() };
            let parameters =
                entities.first().and_then(|entity| entity.declaration.parameters.as_deref()).unwrap_or_default();
            let is_in_list = after.iter().take(REACH * REACH).any(|piece| piece.is(")"));
            let parameter = nearby.iter().find(|piece| is_in_list && parameters.iter().any(|it| piece.is(&it.name)));
            let declarator = nearby
                .iter()
                .find_map(|piece| entities.iter().take(REACH).position(|it| piece.is(&it.declaration.name)));
            match (parameter, declarator) {
                (Some(name), _) => note.get_or_insert_default().docs.parameters.push(inner.into_parameter(&name.text)),
                (None, Some(at)) if entities.len() > 1 => {
                    inner.place(&mut entities[at]);
                    entities[at].docs = inner.docs.finish();
                }
                _ => note.get_or_insert_default().absorb(inner),
            }
        }
    }

    /// Adds the entities of one statement, with the comment above it.
    pub(super) fn add(&mut self, entities: Vec<Entity>, mut note: Option<Note>) {
        let start = self.scan.api.entities.len();
        let docs = note.as_mut().zip(entities.first()).and_then(|(note, first)| {
            comment::bind_to(&mut note.docs, &first.declaration);
            std::mem::take(&mut note.docs).finish()
        });
        for mut entity in entities {
            let kind = entity.declaration.kind;
            let is_skipped = self.is_hidden() && kind != Kind::Namespace || entity.access == Access::Skipped;
            if let Some(note) = &note {
                note.place(&mut entity);
            }
            entity.docs = entity.docs.or(docs.clone());
            if kind != Kind::Namespace {
                self.inherit(&mut entity, note.is_some());
            }
            if is_skipped && entity.access != Access::Private {
                entity.access = Access::Skipped;
            }
            self.check_condition(&entity);
            if kind != Kind::Macro {
                if let Some(note) = note.as_ref().filter(|_| kind == Kind::Function) {
                    self.notes.run =
                        Some(OverloadRun { entity: self.scan.api.entities.len(), is_generic: note.is_generic });
                } else if entity.documented_with.is_none() {
                    self.notes.run = None;
                }
            }
            self.scan.api.entities.push(Box::new(entity));
        }
        self.notes.last = start..self.scan.api.entities.len();
        self.notes.named_group = None;
        if let Some(note) = note.filter(|_| !self.is_hidden()) {
            self.check_parameters(start, &note);
        }
    }

    fn check_condition(&mut self, entity: &Entity) {
        let is_labelled = entity.condition.is_some() && entity.access.is_shown() && !is_source_file(&self.file);
        if is_labelled && !self.notes.has_cut_condition && self.stream.is_condition_cut() {
            self.notes.has_cut_condition = true;
            let message = format!(
                "`{}` depends on more than {MAX_TERMS} conditions, and only the innermost are shown",
                entity.declaration.name
            );
            self.warn(
                Diagnostic::warning("limit", message).hint("settle some of them in `defines`"),
                entity.place.line,
            );
        }
    }

    /// Gives an entity what its surroundings have for it: a group, a heading, or the comment that heads its run.
    fn inherit(&mut self, entity: &mut Entity, has_note: bool) {
        if !has_note
            && let Some(run) = &self.notes.run
            && let head = &self.scan.api.entities[run.entity]
            && continues_run(head, entity, run.is_generic, self.environment.conventions)
            && head.docs.is_some()
            && head.access.is_shown()
        {
            (entity.docs, entity.groups) = (head.docs.clone(), head.groups.clone());
            entity.documented_with = Some(head.declaration.name.clone());
        }
        let is_member = self.scope.kind != ScopeKind::Namespace && entity.declaration.kind != Kind::Macro;
        if entity.groups.is_empty() && !is_member {
            entity.groups.extend(self.notes.group().cloned());
        }
        entity.heading.clone_from(&self.scope.heading);
        match (self.notes.open.last_mut().filter(|open| open.wants_shared), &entity.docs) {
            (Some(OpenGroup { shared: Some((docs, name)), .. }), None) if entity.declaration.kind != Kind::Constant => {
                (entity.docs, entity.documented_with) = (Some(docs.clone()), Some(name.clone()));
            }
            (Some(open @ OpenGroup { shared: None, .. }), Some(docs)) if entity.access.is_shown() => {
                open.wants_shared = !entity.declaration.kind.is_type();
                open.shared = Some((docs.clone(), entity.declaration.name.clone()));
            }
            _ => {}
        }
    }

    /// A comment above an include or a guard is about the file.
    pub(super) fn end_preamble(&mut self) {
        if self.statement.is_empty() {
            self.leave_scope();
            if let Some(waiting) = self.notes.before_branches.last_mut() {
                *waiting = None;
            }
        }
    }

    /// A comment that nothing follows in its scope.
    pub(super) fn leave_scope(&mut self) {
        self.notes.run = None;
        if let Some(pending) = self.notes.pending.take() {
            self.add_to_file_comment(pending);
        }
    }

    /// A comment with no declaration joins the file's, unless it was for one that has been taken out.
    fn add_to_file_comment(&mut self, mut note: Note) {
        let is_public = self.scope.kind == ScopeKind::Namespace
            && self.scope.access != Access::Private
            && note.access != Some(Access::Private)
            && (self.notes.describes_file || !is_source_file(&self.file));
        if note.docs.parameters.is_empty() && note.docs.returns.is_empty() && is_public {
            // It is not the file's summary.
            let brief = std::mem::take(&mut note.docs.brief);
            if !brief.is_empty() {
                note.docs.details.insert(0, Block::Paragraph(brief));
            }
            comment::bind(&mut note.docs, &self.scope.qualified);
            self.notes.file.docs.details.append(&mut note.docs.details);
            self.notes.file.docs.absorb(&note.docs);
        }
    }

    fn file_note(&mut self, note: Note) {
        self.notes.describes_file = true;
        self.notes.file.docs.absorb(&note.docs);
        self.notes.file.groups.extend(note.groups);
    }

    pub(super) fn finish_notes(&mut self) {
        self.leave_scope();
        self.scan.api.files.push(CodeFile { path: self.file.clone(), ..std::mem::take(&mut self.notes.file) });
    }
}

fn has_command(comment: &str, name: &str) -> bool {
    comment.split(['@', '\\']).skip(1).any(|rest| rest.split_whitespace().next().is_some_and(|it| it.ends_with(name)))
}

/// Whether `next` is an overload of `head`, or one of its family.
fn continues_run(head: &Entity, next: &Entity, is_generic: bool, conventions: &Conventions) -> bool {
    let (head, next) = (&head.declaration, &next.declaration);
    let family = |name| conventions.function_family(name, is_generic);
    next.kind == Kind::Function && head.scope == next.scope && family(&head.name) == family(&next.name)
}
