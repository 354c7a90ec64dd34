//! Decides what each comment is about: the next declaration, the last one, a group, a guide or the file.

use std::ops::Range;
use std::sync::Arc;

use super::inner::{InnerNote, LastParameter};
use super::{Scanner, ScopeKind};
use crate::base::diagnostic::Diagnostic;
use crate::model::{Access, CodeFile, Docs, Entity, Heading, Kind, Topic};
use crate::read::api::is_source_file;
use crate::read::headers::comment::{self, About, Mark, Note};
use crate::read::headers::detached::DetachedComment;
use crate::read::headers::preprocess::MAX_TERMS;
use crate::read::syntax::CommentPlace;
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

#[derive(Default)]
pub(super) struct Notes {
    /// The comment that waits for the next declaration.
    pub(super) pending: Option<Note>,
    pub(super) inner: Vec<InnerNote>,
    /// The entities of the last statement.
    pub(super) last: Range<usize>,
    pub(super) last_parameter: Option<LastParameter>,
    /// The line on which the last statement ended, if it was the use of an unknown macro.
    pub(super) macro_use_end: Option<u32>,
    run: Option<OverloadRun>,
    open: Vec<OpenGroup>,
    /// The group that an `@{` in the next comment would open.
    named_group: Option<String>,
    /// Whether a declaration's condition has been reported as cut.
    has_cut_condition: bool,
    /// Whether a comment has said `\file`.
    pub(super) describes_file: bool,
    pub(super) file: CodeFile,
}

impl Scanner<'_> {
    pub(super) fn is_hidden(&self) -> bool {
        self.scope.is_hidden || self.is_skipped
    }

    fn open_group(&self) -> Option<&String> {
        self.notes.open.iter().rev().take(super::MAX_SCOPES).find_map(|open| open.group.as_ref())
    }

    pub(super) fn comment(&mut self, text: &str, line: u32, trails: bool) {
        if comment::is_licence(text, line) && !has_subject(text) {
            return;
        }
        let unmarked = (text.contains('[') && is_source_file(&self.file)).then(|| comment::without_snippet_marks(text));
        let text = unmarked.as_deref().unwrap_or(text);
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
                let is_heading = is_heading && group.is_none();
                notes.open.push(OpenGroup { group, is_heading, shared: None, wants_shared });
            }
            Mark::Close => {
                if notes.open.pop().is_some_and(|open| open.is_heading || open.group.is_some()) {
                    self.scope.heading = None;
                }
                notes.run = None;
            }
            Mark::Section(access) => (self.scope.access, self.scope.section) = (access, access),
            Mark::Members(access) if self.scope.kind != ScopeKind::Namespace => self.scope.access = access,
            Mark::Members(_) => {}
        }
    }

    fn note(&mut self, mut note: Note, trails: bool) {
        if note.about == About::Next && note.says_nothing() {
            return;
        }
        self.notes.named_group = None;
        if note.about != About::Next {
            comment::bind(&mut note.docs, &self.scope.qualified);
        }
        let topic = |id, title, Note { docs, groups, subpages, .. }| {
            let (parent, file) = (groups.into_iter().next(), self.file.clone());
            Topic { id, title, docs, parent, children: subpages, file }
        };
        match std::mem::take(&mut note.about) {
            About::Next => self.declaration_note(note, trails),
            About::Group { id, title } => {
                note.groups.extend(self.open_group().filter(|&open| *open != id).cloned());
                self.scan.api.groups.push(topic(id.clone(), title, note));
                self.notes.named_group = Some(id);
                self.scope.heading = None;
            }
            About::Guide { .. } if note.is_hidden => {}
            About::Guide { id, title } => self.scan.api.guides.push(topic(id, title, note)),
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
            About::File => {
                self.notes.describes_file = true;
                self.notes.file.hidden_graphs.add(note.hidden_graphs);
                self.notes.file.docs.absorb(&note.docs);
                self.notes.file.groups.extend(note.groups);
            }
        }
    }

    fn declaration_note(&mut self, note: Note, trails: bool) {
        // In an enum, the comma before it may be missing.
        if !self.statement.is_empty() && (trails || !self.is_in_enum() || self.is_in_statement()) {
            let place = CommentPlace { at: self.statement.len(), trails, line: note.line };
            return self.notes.inner.push(InnerNote { place, note });
        } else if trails {
            return self.trailing_note(note);
        } else if self.is_in_enum() {
            self.end_statement(false);
        }
        // A brief in one comment and the details in the next.
        if let Some(earlier) = &mut self.notes.pending
            && (earlier.last_line + 1 >= note.line
                || note.docs.brief.is_empty() && note.docs.details.is_empty() && !note.is_hidden
                || earlier.is_line && !note.is_line && earlier.line == earlier.last_line)
        {
            earlier.absorb(note);
        } else if let Some(earlier) = self.notes.pending.replace(note) {
            self.add_to_file_comment(earlier);
        }
    }

    pub(super) fn trailing_note(&mut self, note: Note) {
        if self.notes.macro_use_end.take() == Some(note.line) && self.notes.last.is_empty() {
            if let Some(call) = self.scan.api.macro_uses.last_mut().filter(|call| call.docs.is_none()) {
                call.docs = note.docs.finish();
            }
            return;
        }
        let mut note = self.turned_to_last_parameter(note);
        let entities = self.scan.api.entities.get_mut(self.notes.last.clone()).unwrap_or_default();
        let Some(last) = entities.last() else { return };
        comment::bind_to(&mut note.docs, &last.declaration);
        let docs = note.docs.finish();
        let count = entities.len();
        for (at, entity) in entities.iter_mut().enumerate() {
            entity.hidden_graphs.add(note.hidden_graphs);
            entity.shows_value = note.shows_value.or(entity.shows_value);
            if note.is_hidden || note.access == Some(Access::Private) {
                entity.access = Access::Private;
            } else if !entity.has_own_docs() {
                (entity.docs, entity.documented_with) = (docs.clone(), None);
            } else if let (Some(own), Some(more), true) = (&mut entity.docs, &docs, at + 1 == count) {
                Arc::make_mut(own).absorb(more);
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
            if let Some(Note { is_generic, .. }) = note.as_ref().filter(|_| kind == Kind::Function) {
                self.notes.run = Some(OverloadRun { entity: self.entities().len(), is_generic: *is_generic });
            } else if kind != Kind::Macro && entity.documented_with.is_none() {
                self.notes.run = None;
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
            let (name, line) = (&entity.declaration.name, entity.place.line);
            let message =
                format!("`{name}` depends on more than {MAX_TERMS} conditions, and only the innermost are shown");
            self.warn(Diagnostic::warning("limit", message).hint("settle some of them in `defines`"), line);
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
            entity.groups.extend(self.open_group().cloned());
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
            if let Some(before) = self.before_ifs.last_mut() {
                before.note = None;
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
            note.docs.move_brief_to_details();
            comment::bind(&mut note.docs, &self.scope.qualified);
            self.notes.file.hidden_graphs.add(note.hidden_graphs);
            self.notes.file.docs.details.append(&mut note.docs.details);
            self.notes.file.docs.absorb(&note.docs);
        }
    }
}

/// Whether a comment has a command such as `\file` or `\defgroup`.
fn has_subject(comment: &str) -> bool {
    let mut commands = comment.split(['@', '\\']).skip(1).filter_map(|rest| rest.split_whitespace().next());
    commands.any(|command| ["file", "brief", "group", "page"].iter().any(|end| command.ends_with(end)))
}

/// Whether `next` is an overload of `head`, or one of its family.
fn continues_run(head: &Entity, next: &Entity, is_generic: bool, conventions: &Conventions) -> bool {
    let (head, next) = (&head.declaration, &next.declaration);
    let family = |name| conventions.function_family(name, is_generic);
    // What one constructor does says nothing of the next, and a deleted function does nothing.
    let stands_alone = next.is_constructor() || next.is_deduction_guide() || next.suffix.ends_with("= delete");
    next.kind == Kind::Function && !stands_alone && head.scope == next.scope && family(&head.name) == family(&next.name)
}
