//! Finds what a comment is about, from the name that it gives and from where it stands.

use std::cell::OnceCell;
use std::cmp::Reverse;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::comment::Naming;
use super::detached::DetachedComment;
use super::name_index::{EntityIndex, NameIndex};
use crate::base::diagnostic::closest;
use crate::base::names::{class_name, enclosing, without_template_arguments};
use crate::base::text::is_word_character;
use crate::model::{Api, Declaration, Entity, Kind, Place};

/// A declaration this many lines below a comment, or fewer, is the one that the comment was written above.
pub(super) const MAX_GAP: u32 = 3;

/// The declarations, as they were before any comment added one.
pub(super) struct SubjectIndex {
    pub(super) name_index: NameIndex,
    /// The first on each line.
    by_line: FxHashMap<(Arc<str>, u32), usize>,
    classes: FxHashSet<String>,
    /// The words in the uses of unknown macros, any of which may be declared there.
    macro_arguments: OnceCell<FxHashMap<String, Place>>,
}

impl SubjectIndex {
    pub(super) fn new(api: &Api) -> Self {
        let places = api.entities.iter().map(|entity| (entity.place.file.clone(), entity.place.line));
        let classes = api.entities.iter().map(|entity| &entity.declaration).filter(|it| it.is_class());
        Self {
            name_index: NameIndex::new(api),
            by_line: places.enumerate().rev().map(|(at, place)| (place, at)).collect(),
            classes: classes.map(Declaration::qualified).collect(),
            macro_arguments: OnceCell::new(),
        }
    }

    /// The first declaration within `lines` of the comment's end, and how far down it is.
    pub(super) fn below(&self, comment: &DetachedComment, lines: u32) -> Option<(EntityIndex, u32)> {
        let at = |gap| self.by_line.get(&(comment.place.file.clone(), comment.note.last_line + gap));
        (0..=lines).find_map(|gap| Some((EntityIndex { entity: *at(gap)?, constant: None }, gap)))
    }

    pub(super) fn macro_use(&self, api: &Api, name: &str) -> Option<Place> {
        let arguments = self.macro_arguments.get_or_init(|| {
            let mut arguments = FxHashMap::default();
            for call in &api.macro_uses {
                for word in call.text.split(|c| !is_word_character(c)).skip(1) {
                    arguments.entry(word.to_owned()).or_insert_with(|| call.place.clone());
                }
            }
            arguments
        });
        arguments.get(name).cloned()
    }

    /// What the comment names, seen from `scope`.
    pub(super) fn find(
        &self,
        api: &Api,
        comment: &DetachedComment,
        wanted: &Declaration,
        scope: &str,
    ) -> Option<EntityIndex> {
        let rank = |entity: &Entity| {
            let own = &entity.declaration;
            let is_near = entity.place.file == comment.place.file;
            let is_below = is_near && entity.place.line >= comment.place.line;
            let distance = if is_below { entity.place.line - comment.place.line } else { u32::MAX };
            // A bare name doesn't reach into a class that the comment has nothing to do with.
            let is_in_reach = !wanted.scope.is_empty()
                || !self.classes.contains(&own.scope)
                || enclosing(scope).any(|around| around == own.scope)
                || own.kind.is_type() && is_near;
            let is_alike = are_alike(own, wanted);
            let may_be_meant = match own.kind {
                Kind::Function if own.name == class_name(&own.scope) => false,
                _ if comment.note.naming != Naming::Command => true,
                Kind::Namespace => false,
                _ if wanted.kind == Kind::Variable => !own.is_class() && own.kind != Kind::Enum,
                _ => is_near || own.kind.is_type() == wanted.kind.is_type(),
            };
            let is_announced = own.kind.is_type() && entity.definition.is_none();
            let rank = (is_alike, !is_announced, !own.out_of_line, Reverse(distance));
            (is_in_reach && (is_alike || may_be_meant)).then_some(rank)
        };
        let find = |name: &str| self.name_index.find(api, name, scope, wanted.parameters.as_deref(), rank);
        let name = wanted.qualified();
        find(&name).or_else(|| find(&without_template_arguments(&name)))
    }

    /// The declaration under a comment that misspells its name, or still has its former one.
    pub(super) fn misnamed(&self, api: &Api, comment: &DetachedComment, wanted: &Declaration) -> Option<EntityIndex> {
        let (at, gap) = self.below(comment, MAX_GAP).filter(|&(at, _)| api.at(at).docs.is_none())?;
        let own = &api.at(at).declaration;
        let is_adjacent = gap <= 1 + u32::from(!own.template.is_empty());
        let is_meant = is_similar(&wanted.name, &own.name)
            || wanted.name.is_empty()
            || comment.note.follows_text && comment.command != "var"
            || is_adjacent && (are_alike(own, wanted) || comment.note.naming == Naming::FirstLine);
        is_meant.then_some(at)
    }
}

pub(super) fn are_alike(a: &Declaration, b: &Declaration) -> bool {
    let is_data = |kind| matches!(kind, Kind::Variable | Kind::Field | Kind::Constant);
    a.kind == b.kind || a.is_class() && b.is_class() || is_data(a.kind) && is_data(b.kind)
}

pub(super) fn is_similar(a: &str, b: &str) -> bool {
    closest(a, [b]).is_some()
}
