//! Comments that name their subject, with `\fn`, `\class` or the like or on their first line, and so may stand anywhere.

use std::mem::take;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::comment::{self, About, CommentEnvironment, Naming, Note};
use super::members;
use super::name_index::{EntityIndex, untyped_function};
use super::preprocess::Unit;
use super::scan::Scan;
use super::subject_index::{MAX_GAP, SubjectIndex, are_alike, is_similar};
use crate::base::cfamily::{self, TokenKind, is_identifier};
use crate::base::diagnostic::{Diagnostic, Lines, Position};
use crate::base::names::{qualify, split_scope};
use crate::model::{Api, Block, Declaration, Definition, Docs, Entity, Inline, Kind, Place, Role};
use crate::read::syntax::{is_macro_like, parse_declaration};

/// How far below a comment a class may be whose members it describes. A template's head may be long.
const MAX_GAP_TO_CLASS: u32 = 32;

pub(super) struct DetachedComment {
    pub(super) command: String,
    /// The name or the declaration that follows the command.
    pub(super) text: String,
    pub(super) scope: String,
    pub(super) note: Note,
    pub(super) place: Place,
    pub(super) position: Position,
}

/// Adds gtk-doc's comments on signals and properties. They stand in function bodies, which the scan passes over.
pub(super) fn add_object_members(scan: &mut Scan, unit: &Unit, file: &str, environment: &CommentEnvironment<'_>) {
    if !["g_signal_new", "g_param_spec_"].iter().any(|call| unit.text.contains(call)) {
        return;
    }
    let lines = Lines::new(unit.path.clone(), &unit.text);
    for token in cfamily::tokens(&unit.text).filter(|token| token.kind == TokenKind::Comment) {
        let text = token.text(&unit.text);
        if !comment::describes_object_member(text) || unit.hidden.has(token.start) || unit.hidden.has(token.end - 1) {
            continue;
        }
        let position = lines.position(token.start);
        for mut note in comment::parse(text, position.line, environment, &mut scan.diagnostics) {
            let About::Named { command, text } = take(&mut note.about) else { continue };
            let (place, position) = (Place { file: file.into(), line: note.line }, position.clone());
            scan.detached.push(DetachedComment { command, text, scope: String::new(), note, place, position });
        }
    }
}

/// Gives each comment to what it names. What is declared nowhere is added.
pub(super) fn attach(api: &mut Api, mut comments: Vec<DetachedComment>, faults: &mut Vec<Diagnostic>) {
    if comments.is_empty() {
        return;
    }
    let mut subjects = SubjectIndex::new(api);
    let is_in_place = |it: &DetachedComment| {
        subjects.below(it, MAX_GAP).is_some_and(|(at, _)| api.at(at).declaration.name == it.text)
    };
    let described_in_place: FxHashSet<_> =
        comments.iter().filter(|it| is_in_place(it)).map(|it| it.text.clone()).collect();
    // A type's own text comes before that on its signals.
    comments.sort_by_key(|comment| matches!(comment.note.naming, Naming::ObjectMember(..)));
    // The class that the last comment named, whose members it may go on to describe.
    let mut last_class: Option<(Position, EntityIndex)> = None;
    let mut explained_uses = FxHashSet::default();
    for mut comment in comments {
        let named_class = last_class.as_ref().filter(|(position, _)| *position == comment.position).map(|it| it.1);
        let reach = if comment.note.follows_text { MAX_GAP_TO_CLASS } else { MAX_GAP };
        let owner = named_class.or_else(|| Some(subjects.below(&comment, reach)?.0));
        let is_owner = |it: &Declaration| it.is_class() || it.kind == Kind::Enum;
        let owner = owner.filter(|&at| comment.names_member() && is_owner(&api.at(at).declaration));
        let scope = owner.map_or_else(|| comment.scope.clone(), |at| api.at(at).declaration.qualified());
        comment.settle_bare_words(|comment, first| {
            subjects.find(api, comment, first, &scope).is_some_and(|at| are_alike(&api.at(at).declaration, first))
        });
        let (declaration, is_whole) = comment.declaration();
        let mut found = subjects.find(api, &comment, &declaration, &scope);
        if comment.note.naming == Naming::FirstLine && described_in_place.contains(&comment.text) {
            // It was copied from another declaration, with that one's name.
            let is_here = subjects.below(&comment, MAX_GAP).map(|(at, _)| at) == found;
            found = subjects.misnamed(api, &comment, &declaration).filter(|_| !is_here).or(found);
        }
        if let Naming::ObjectMember(label, name) = &comment.note.naming {
            comment.note.docs = members::as_section(label, name, take(&mut comment.note.docs));
        }
        let macro_use = found.is_none().then(|| subjects.macro_use(api, &declaration.name)).flatten();
        if found.is_none() && macro_use.is_none() && !is_whole {
            if let Some(owner) = owner.filter(|_| comment.command == "var" && !comment.note.is_hidden) {
                comment.describe_missing_member(api.at_mut(owner));
                continue;
            }
            found = subjects.misnamed(api, &comment, &declaration);
            if found.is_some_and(|at| !is_similar(&declaration.name, &api.at(at).declaration.name)) {
                comment.restore_first_line();
            }
        }
        if found.is_none() && (comment.note.is_hidden || declaration.name.is_empty()) {
            continue;
        } else if found.is_none() && !is_whole && macro_use.is_none() {
            faults.push(comment.unknown_subject(&declaration.name));
        }
        if let Some(call) = macro_use.as_ref().filter(|call| call.file == comment.place.file) {
            explained_uses.insert((comment.position.file.clone(), call.line));
        }
        let at = found.unwrap_or_else(|| {
            let declaration =
                Declaration { scope: qualify(&comment.scope, &declaration.scope), out_of_line: false, ..declaration };
            // But for a macro's use, no line of code declares it.
            let place = macro_use.unwrap_or_else(|| Place { line: 0, ..comment.place.clone() });
            api.entities.push(Box::new(Entity { declaration, place, ..Entity::default() }));
            let at = EntityIndex { entity: api.entities.len() - 1, constant: None };
            subjects.name_index.add(api, at);
            at
        });
        if !comment.names_member() {
            last_class = Some((comment.position.clone(), at));
        }
        let (note, subject) = (&mut comment.note, &api.at(at).declaration);
        comment::bind_to(&mut note.docs, subject);
        // After `\fn`, the comment's own declaration may name the parameters.
        if note.naming == Naming::FirstLine {
            faults.extend(note.stale_parameters(&note.docs, subject, &comment.position.file));
        }
        describe(api.at_mut(at), comment.note);
    }
    // Where a comment says what an unknown macro declares, nothing is missing.
    let is_explained = |at: &Position| explained_uses.contains(&(at.file.clone(), at.line));
    faults.retain(|fault| fault.code != "unknown-macro" || !fault.position.as_ref().is_some_and(is_explained));
}

fn describe(entity: &mut Entity, note: Note) {
    note.place(entity);
    let mut docs = note.docs;
    if docs.is_empty() {
        return;
    }
    if let Some(own) = entity.docs.take().filter(|_| entity.documented_with.take().is_none()) {
        let mut more = Arc::unwrap_or_clone(own);
        // Text that marks no brief goes on from the comment at the declaration.
        if docs.brief.is_empty() || matches!(note.naming, Naming::ObjectMember(..)) {
            std::mem::swap(&mut more, &mut docs);
        }
        docs.absorb(&more);
    }
    entity.docs = docs.finish();
}

impl DetachedComment {
    fn names_member(&self) -> bool {
        self.note.naming == Naming::Command && matches!(&*self.command, "var" | "fn" | "property" | "typedef")
    }

    /// `\var size Length` looks like a declaration. It is a name and its text if the first word `is_variable`.
    fn settle_bare_words(&mut self, is_variable: impl FnOnce(&Self, &Declaration) -> bool) {
        let Some((first, rest)) = self.text.split_once(' ').filter(|_| self.command == "var") else { return };
        let (scope, name) = split_scope(first);
        let first =
            Declaration { kind: Kind::Variable, scope: scope.into(), name: name.into(), ..Declaration::default() };
        if is_identifier(name) && is_variable(self, &first) {
            let (words, details) = (Inline::text(rest.trim()), &mut self.note.docs.details);
            match details.first_mut() {
                Some(Block::Paragraph(run)) => _ = run.splice(..0, [words, Inline::text(" ")]),
                _ => details.insert(0, Block::Paragraph(vec![words])),
            }
            self.text = first.qualified();
        }
    }

    /// What looked like a name on the first line was a part of the text.
    fn restore_first_line(&mut self) {
        let docs = &mut self.note.docs;
        let first = match docs.details.first_mut() {
            Some(Block::Paragraph(run)) if docs.brief.is_empty() => run,
            _ => &mut docs.brief,
        };
        if self.note.naming == Naming::FirstLine && self.command.is_empty() {
            first.insert(0, Inline::Text(format!("{}: ", self.text)));
        }
    }

    /// Keeps the text with the class, which has no such member that can be seen.
    fn describe_missing_member(mut self, class: &mut Entity) {
        comment::bind_to(&mut self.note.docs, &class.declaration);
        let terms = vec![vec![Inline::code(Role::Literal, self.text)]];
        let details = vec![Block::Definitions(vec![Definition { terms, body: members::as_blocks(self.note.docs) }])];
        Arc::make_mut(class.docs.get_or_insert_default()).absorb(&Docs { details, ..Docs::default() });
    }

    fn unknown_subject(&self, name: &str) -> Diagnostic {
        let namer = match self.note.naming {
            Naming::Command => format!("`\\{}`", self.command),
            _ => "this comment's first line".to_owned(),
        };
        Diagnostic::warning("unknown-subject", format!("{namer} names `{name}`, which is declared nowhere"))
            .at(self.position.clone())
            .hint("check its spelling, or add the header that declares it to the source")
    }

    /// What the command declares, and whether that is a whole declaration rather than a name.
    fn declaration(&self) -> (Declaration, bool) {
        let (kind, keyword) = match &*self.command {
            "fn" => (Kind::Function, ""),
            "def" => (Kind::Macro, "#define"),
            "typedef" => (Kind::Type, "typedef"),
            "var" | "property" => (Kind::Variable, ""),
            "struct" => (Kind::Struct, "struct"),
            "union" => (Kind::Union, "union"),
            "enum" => (Kind::Enum, "enum"),
            "namespace" => (Kind::Namespace, "namespace"),
            "concept" => (Kind::Type, "concept"),
            // Only its spelling tells what gtk-doc names.
            "" if is_macro_like(&self.text) => (Kind::Macro, "#define"),
            "" if self.text.starts_with(char::is_uppercase) => (Kind::Type, ""),
            "" => (Kind::Function, ""),
            _ => (Kind::Class, "class"),
        };
        let text = self.text.strip_prefix(keyword).filter(|rest| rest.starts_with(' ')).unwrap_or(&self.text).trim();
        let text = if kind == Kind::Enum { text.rsplit(' ').next().unwrap_or(text) } else { text };
        let whole = match kind {
            _ if self.note.naming != Naming::Command || keyword == "concept" => None,
            Kind::Macro | Kind::Type => parse_declaration(&format!("{keyword} {text}"), "").into_first(),
            Kind::Function | Kind::Variable => parse_declaration(text, "").into_first(),
            _ => None,
        };
        if let Some(whole) = whole {
            return (whole, true);
        } else if let Some(function) = untyped_function(text) {
            return (function, false);
        }
        let end = if text.contains('<') { text.rfind('>').map(|at| at + 1) } else { text.find([' ', '\t']) };
        let (scope, name) = split_scope(text[..end.unwrap_or(text.len())].trim_matches([':', ';']));
        let (scope, name, qualifiers) = (scope.to_owned(), name.to_owned(), keyword.to_owned());
        (Declaration { kind, scope, name, qualifiers, ..Declaration::default() }, false)
    }
}
