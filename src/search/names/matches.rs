//! How well an entry answers a query.

use super::Entry;
use crate::model::Standing;

/// How a name matches, best first. In `glm::mix`, the scope narrows the names and `mix` is matched like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) enum Tier {
    /// The whole name, in any case.
    Exact,
    /// The whole name, with other separators: `get global id`, `syncthreads`.
    Respelled,
    Prefix,
    /// Parts that follow each other: `ndrange`, `enqueue nd`, `max_work_group`.
    Parts,
    /// Parts in any order: `kernel enqueue`.
    Scattered,
    /// Within a part: `step` in `smoothstep`.
    Inside,
    /// One slip from four letters, two from eight. Failing all else, one slip in the start of a name.
    Typo,
    /// See [`super::Names::similar`].
    Similar,
}

/// An entry that matches. The fields are in the order in which they decide, and less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) struct Match {
    pub(in crate::search) tier: Tier,
    /// Whether shorter names have filled its tier.
    pub(in crate::search) is_late: bool,
    /// The number of slips, or 1 for a match that ends within a part.
    pub(in crate::search) distance: u8,
    pub(in crate::search) is_listed: bool,
    pub(in crate::search) is_other_case: bool,
    pub(in crate::search) is_mentioned: bool,
    pub(in crate::search) is_bare: bool,
    pub(in crate::search) remoteness: u8,
    pub(in crate::search) merit: u32,
    /// That of its letters.
    pub(in crate::search) length: u32,
    /// The entries of a name have the newest version first, then the page that is named like the symbol.
    pub(in crate::search) entry: u32,
}

impl Match {
    /// The match of an entry, before it is known how its name matches.
    pub(in crate::search) fn of(number: u32, entry: &Entry, remoteness: u8) -> Self {
        Self {
            tier: Tier::Exact,
            is_late: false,
            distance: 0,
            is_listed: entry.standing == Standing::Listed as u32,
            is_other_case: false,
            is_mentioned: entry.standing == Standing::Mentioned as u32,
            is_bare: entry.is_bare == 1,
            remoteness,
            merit: entry.merit,
            length: 0,
            entry: number,
        }
    }

    /// Orders matches by all but their names.
    pub(in crate::search) fn quality(self) -> impl Ord {
        Self { entry: 0, ..self }
    }

    pub(in crate::search) fn is_explained(&self) -> bool {
        !self.is_listed && !self.is_mentioned && !self.is_bare
    }
}
