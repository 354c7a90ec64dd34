//! The constants that are known to fit a parameter or a field.
//!
//! Three things tell: a registry's `groups`, the slot's type (`types`), and what its author has `listed` for it or
//! `linked` to. Only the first is stored. The others are read when they are asked for, from one page or one comment.

mod groups;
mod linked;
mod listed;
mod sentences;
mod slots;
mod tokens;
mod types;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use self::groups::Fit;
pub(super) use self::groups::{Group, store};
use self::slots::Slot;
use super::Library;
use crate::model::{RelationKind, SymbolId};

/// A parameter with more types than this, over its overloads, is data.
const MOST_TYPES: usize = 2;
/// How many of its overloads' different comments are read.
const MOST_TEXTS: usize = 8;

impl Library {
    /// The constants that fit the argument at `position`, from 0, in any overload: with their scopes, most usual first.
    pub(crate) fn accepted_by_parameter(&self, function: SymbolId, position: usize) -> Vec<String> {
        self.accepted(function, position, |id| slots::parameters(self, id, position))
    }

    /// The same for a field or a variable.
    pub(crate) fn accepted_by_field(&self, field: SymbolId) -> Vec<String> {
        self.accepted(field, 0, |id| slots::field(self, id).into_iter().collect())
    }

    fn accepted<'a>(
        &'a self,
        id: SymbolId,
        position: usize,
        slots_of: impl Fn(SymbolId) -> Vec<Slot<'a>>,
    ) -> Vec<String> {
        // An alias may have no signature of its own, and what code only declares may be explained in another source.
        for id in [id].into_iter().chain(self.related(id, RelationKind::AliasOf)).chain(self.ties(id).explained_by) {
            let group = self.group_taken(id, position);
            let found = match (group, slots_of(id)) {
                (Some(group), slots) if group.fit == Fit::Exact || slots.is_empty() => group.members.clone(),
                (_, slots) => fitting(&slots, group),
            };
            if !found.is_empty() {
                let names = found.into_iter().map(|id| self.symbol(id).qualified());
                return names.unique().map(String::from).collect();
            }
        }
        Vec::new()
    }
}

/// What any of `slots` accepts, which are one parameter in several overloads. `registered` is a registry's group for it.
fn fitting(slots: &[Slot<'_>], registered: Option<&Group>) -> Vec<SymbolId> {
    let typed = slots.iter().filter_map(|slot| Some((slot, slot.type_name()?))).collect_vec();
    let may_be_listed = typed.iter().map(|(_, name)| name).unique().count() <= MOST_TYPES;
    let (mut found, mut of_types, mut texts) = (Vec::new(), FxHashMap::default(), Vec::new());
    for (slot, type_name) in typed {
        let is_new_type = !of_types.contains_key(type_name);
        let of_type = || registered.is_none().then(|| types::constants(slot, type_name, may_be_listed)).flatten();
        let group = registered.or(of_types.entry(type_name).or_insert_with(of_type).as_ref());
        let is_exact = group.is_some_and(|group| group.fit == Fit::Exact);
        let text = (slot.name, slot.default, slot.docs);
        if is_exact || texts.len() == MOST_TEXTS || texts.contains(&text) {
            found.extend(group.filter(|_| is_new_type).into_iter().flat_map(|group| &group.members));
            continue;
        }
        texts.push(text);
        let mut listed = listed::for_slot(slot);
        if let Some(group) = group {
            group.complete(&mut listed, slot);
        }
        found.extend(listed.values.iter().filter(|id| !listed.denied.contains(id)));
    }
    found
}
