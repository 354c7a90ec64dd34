//! Comments that name their subject with `\fn`, `\class` or the like, and so may stand anywhere.

use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::comment::{self, Note};
use super::name_index::{EntityIndex, NameIndex, untyped_function};
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::names::{class_name, qualify, split_scope, without_template_arguments};
use crate::model::{Api, Declaration, Entity, Kind, Place};
use crate::read::syntax::parse_declaration;

/// A declaration this many lines below a comment, or fewer, is the one that the comment was written above.
const MAX_GAP: u32 = 3;

pub(super) struct DetachedComment {
    pub(super) command: String,
    /// What follows the command on its line.
    pub(super) text: String,
    pub(super) scope: String,
    pub(super) note: Note,
    pub(super) place: Place,
    pub(super) position: Position,
}

/// Gives each comment to what it names, or else to what follows it. What is declared nowhere is added.
pub(super) fn attach(api: &mut Api, comments: Vec<DetachedComment>, faults: &mut Vec<Diagnostic>) {
    if comments.is_empty() {
        return;
    }
    let name_index = NameIndex::new(api);
    let places = api.entities.iter().map(|entity| (entity.place.file.clone(), entity.place.line));
    let by_line: FxHashMap<_, _> = places.enumerate().rev().map(|(at, place)| (place, at)).collect();
    for mut detached in comments {
        let (declaration, is_whole) = detached.declaration();
        let below = || {
            let mut lines = (0..=MAX_GAP).map(|gap| (detached.place.file.clone(), detached.note.last_line + gap));
            let entity = *lines.find_map(|place| by_line.get(&place))?;
            (api.entities[entity].docs.is_none() && !is_whole).then_some(EntityIndex { entity, constant: None })
        };
        let found = detached.find(api, &name_index, &declaration).or_else(below);
        if found.is_none() && (detached.note.is_hidden || declaration.name.is_empty()) {
            continue;
        }
        if found.is_none() && !is_whole {
            let message = format!("`\\{}` names `{}`, which is declared nowhere", detached.command, declaration.name);
            let hint = "check its spelling, or add the header that declares it to the source";
            faults.push(Diagnostic::warning("unknown-subject", message).at(detached.position.clone()).hint(hint));
        }
        let at = found.unwrap_or_else(|| {
            let declaration =
                Declaration { scope: qualify(&detached.scope, &declaration.scope), out_of_line: false, ..declaration };
            // No line of code declares it.
            let place = Place { line: 0, ..detached.place.clone() };
            api.entities.push(Box::new(Entity { declaration, place, ..Entity::default() }));
            EntityIndex { entity: api.entities.len() - 1, constant: None }
        });
        comment::bind_to(&mut detached.note.docs, &api.at(at).declaration);
        describe(api.at_mut(at), detached.note);
    }
}

fn describe(entity: &mut Entity, note: Note) {
    note.place(entity);
    let Some(mut docs) = note.docs.finish() else { return };
    if let Some(own) = entity.docs.take().filter(|_| entity.documented_with.take().is_none()) {
        Arc::make_mut(&mut docs).absorb(&own);
    }
    entity.docs = Some(docs);
}

impl DetachedComment {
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
            _ => (Kind::Class, "class"),
        };
        let text = self.text.strip_prefix(keyword).filter(|rest| rest.starts_with(' ')).unwrap_or(&self.text).trim();
        let whole = match kind {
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

    fn find(&self, api: &Api, name_index: &NameIndex, declaration: &Declaration) -> Option<EntityIndex> {
        let rank = |entity: &Entity| {
            let own = &entity.declaration;
            let is_alike = own.kind == declaration.kind || own.is_class() && declaration.is_class();
            let is_constructor = own.kind == Kind::Function && own.name == class_name(&own.scope);
            let is_below = entity.place.file == self.place.file && entity.place.line >= self.place.line;
            let distance = if is_below { entity.place.line - self.place.line } else { u32::MAX };
            let is_announced = own.kind.is_type() && entity.definition.is_none();
            (is_alike || !is_constructor).then_some((is_alike, !is_announced, !own.out_of_line, Reverse(distance)))
        };
        let find = |name: &str| name_index.find(api, name, &self.scope, declaration.parameters.as_deref(), rank);
        let name = declaration.qualified();
        find(&name).or_else(|| find(&without_template_arguments(&name)))
    }
}
