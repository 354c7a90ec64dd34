//! The constants that are known to fit a parameter or a field.
//!
//! Three things tell: a registry's `groups`, the slot's type (`types`), and what its author has `listed` for it. Only
//! the first is stored. The others are read when they are asked for, from one page or one comment.

mod groups;
mod linked;
mod listed;
mod sentences;
mod slots;
mod tokens;
mod types;

use itertools::Itertools;

use self::groups::Fit;
pub(super) use self::groups::{Group, store};
use self::slots::Slot;
use super::Library;
use crate::model::SymbolId;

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
        // What code only declares may be explained in another source.
        for id in [id].into_iter().chain(self.ties(id).explained_by) {
            let group = self.group_taken(id, position);
            let found = match (group, slots_of(id)) {
                (Some(group), slots) if group.fit == Fit::Exact || slots.is_empty() => group.members.clone(),
                (_, slots) => slots.iter().flat_map(|slot| fitting(slot, group)).collect(),
            };
            if !found.is_empty() {
                let names = found.into_iter().map(|id| self.symbol(id).qualified());
                return names.unique().map(String::from).collect();
            }
        }
        Vec::new()
    }
}

/// `group` is the one that a registry gives `slot`.
fn fitting(slot: &Slot<'_>, group: Option<&Group>) -> Vec<SymbolId> {
    let Some(type_name) = slot.type_name() else { return Vec::new() };
    let of_type = if group.is_none() { types::constants(slot, type_name) } else { None };
    let group = group.or(of_type.as_ref());
    if let Some(Group { members, fit: Fit::Exact }) = group {
        return members.clone();
    }
    let listed::Listed { mut values, denied } = listed::for_slot(slot);
    if let Some(group) = group {
        values = group.after(values, slot);
    }
    values.retain(|id| !denied.contains(id));
    values
}
