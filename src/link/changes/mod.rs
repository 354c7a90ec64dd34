//! What differs between two versions of a source.
//!
//! A registry settles the names that it has, and code settles its own. For the rest, only the pages can be compared.

mod listings;
mod names;
mod registered;
mod signatures;

use std::cell::LazyCell;
use std::collections::BTreeSet;

use itertools::Itertools;

pub(super) use self::names::ComparedNames;
use self::signatures::Signatures;
use super::availability::reaches;
use super::misprints::{is_misprint, is_slip};
use super::versions::{Edition, is_evidence};
use super::{Changes, Library, SourceId, order};
use crate::model::{History, Kind, SymbolId};

impl Library {
    /// What changed from one version of a source to another.
    pub(crate) fn changes(&self, old: SourceId, new: SourceId) -> Changes {
        let mut changes = Changes::default();
        let registered = self.registered_names(old, new);
        self.compare_histories(&registered, old, [old, new].map(|set| self.version_of(set)), &mut changes);

        let mut uncompared = BTreeSet::new();
        let mut only_in = [(new, old), (old, new)].map(|(source, other)| {
            let (edition, mut found) = (LazyCell::new(|| Edition::of(self, other)), Vec::new());
            let unpaired = self.unsettled(source).filter(|&id| self.known_twin(id, other).is_none());
            for id in unpaired.filter(|&id| edition.lacks(self.symbol(id), None)) {
                let part = self.part_of(id.page);
                if !edition.covers(part) && !edition.has_no_dialect() {
                    uncompared.extend(part);
                } else if self.is_on_both_sides_of(id, other) || self.was_left_out_of(id, other) {
                    changes.gaps.push(id);
                } else {
                    found.push(id);
                }
            }
            found
        });
        changes.uncompared = uncompared.into_iter().map(String::from).collect();
        let is_code = [old, new].iter().all(|&source| self.catalog.sources[source].format.is_code());
        if !is_code {
            self.drop_misprints(&mut only_in, [old, new], &registered);
        }
        let old_version = self.version_of(old);
        for (side, id) in
            only_in.into_iter().enumerate().flat_map(|(side, ids)| ids.into_iter().map(move |id| (side, id)))
        {
            let (ties, is_new) = (self.ties(id), side == 0);
            if is_code || is_new && old_version.is_some_and(|version| ties.is_in(version) == Some(false)) {
                if is_new { &mut changes.added } else { &mut changes.removed }.push(id);
            } else if ties.is_of_extension() || self.symbol(id).kind == Kind::Extension {
                changes.extensions_only_in_pages[side].push(id);
            } else {
                changes.only_in_pages[side].push(id);
            }
        }

        let mut signatures = Signatures::of(self);
        // A registry has one prototype for all versions, so pages that differ on it have a misprint.
        for &(id, digest) in self.compared_names(new).unsettled.iter().filter(|it| self.ties(it.0).history.is_none()) {
            if !self.compared_names(old).digests.contains(&digest) {
                changes.changed.extend(signatures.change(id, old));
            }
            let was_current = || self.known_twin(id, old).is_some_and(|twin| !self.ties(twin).is_deprecated);
            if is_code && self.ties(id).is_deprecated && was_current() {
                changes.deprecated.push(id);
            }
        }
        for list in [&mut changes.added, &mut changes.removed, &mut changes.deprecated, &mut changes.gaps] {
            list.sort_by_cached_key(|&id| self.name_order(id));
        }
        changes
    }

    fn version_of(&self, source: SourceId) -> Option<&str> {
        self.catalog.sources[source].settings.version.as_deref()
    }

    fn unsettled(&self, source: SourceId) -> impl Iterator<Item = SymbolId> {
        self.compared_names(source).unsettled.iter().map(|&(id, _)| id)
    }

    /// [`Library::twin`], which linking has found already if `other` is a version of the same source.
    fn known_twin(&self, id: SymbolId, other: SourceId) -> Option<SymbolId> {
        let place = self.source_of(id.page).versions.iter().position(|&version| version == other);
        place.and_then(|at| self.ties(id).in_versions.get(at).copied()).unwrap_or_else(|| self.twin(id, other))
    }

    /// Each name that a registry has, from `new` if that has it, else from `old`, else from any other version.
    fn registered_names(&self, old: SourceId, new: SourceId) -> Vec<(SymbolId, &History)> {
        let sources = [new, old].into_iter().chain(self.catalog.sources[new].versions.iter().copied());
        let symbols = sources.flat_map(|source| &self.compared_names(source).registered);
        let registered = symbols.filter_map(|&id| Some((id, self.ties(id).history.as_deref()?)));
        registered.unique_by(|&(id, _)| &self.symbol(id).name).collect()
    }

    /// `old` has the pages on the version `from`.
    fn compare_histories(
        &self,
        names: &[(SymbolId, &History)],
        old: SourceId,
        [from, to]: [Option<&str>; 2],
        changes: &mut Changes,
    ) {
        let is_between = |version: &str| reaches(to, version) && !reaches(from, version);
        let mut profiles = BTreeSet::new();
        for &(id, history) in names.iter().filter(|(_, history)| history.companion.is_none()) {
            // A name may come and go between two sets that are far apart.
            let is_passing = history.spans.iter().any(|span| is_between(&span.from));
            let (was, is) = (history.is_in(from), history.is_in(to));
            if !was && (is || is_passing) {
                changes.added.push(id);
            }
            if !is && (was || is_passing) {
                changes.removed.push(self.table(old).best(&self.symbol(id).name).unwrap_or(id));
                profiles.insert(history.spans.last().and_then(|span| span.dropped_by_profile.clone()));
            }
            if history.deprecated_in.as_deref().is_some_and(is_between) {
                changes.deprecated.push(id);
            }
        }
        changes.removed_from_profile = profiles.into_iter().exactly_one().ok().flatten();
    }

    /// Takes out the names that misspell one of the registry or of the other version. `others` is in step with `only_in`.
    fn drop_misprints(
        &self,
        only_in: &mut [Vec<SymbolId>; 2],
        others: [SourceId; 2],
        registered: &[(SymbolId, &History)],
    ) {
        let name = |id: SymbolId| self.symbol(id).name.as_str();
        let [newer, older] = only_in.clone();
        for ((ids, unpaired), other) in only_in.iter_mut().zip([older, newer]).zip(others) {
            ids.retain(|&id| {
                let mut likely = registered.iter().map(|&(id, _)| id).chain(unpaired.iter().copied());
                self.ties(id).history.is_some()
                    || !(likely.any(|right| is_misprint(name(id), name(right)))
                        || self.symbols_of(other).iter().any(|&right| is_slip(name(id), name(right))))
            });
        }
    }

    /// Whether a version before `other` and one after it both document the symbol.
    fn is_on_both_sides_of(&self, id: SymbolId, other: SourceId) -> bool {
        let place = self.source_of(id.page).versions.iter().position(|&version| version == other);
        let twins = &self.ties(id).in_versions;
        let documents = |twins: &[Option<SymbolId>]| twins.iter().flatten().any(|&id| is_evidence(self.symbol(id)));
        place
            .and_then(|at| twins.split_at_checked(at))
            .is_some_and(|(before, after)| documents(before) && documents(after))
    }

    /// Whether the symbol's own page shows that it is older than `other`, an earlier version that has no trace of it.
    fn was_left_out_of(&self, id: SymbolId, other: SourceId) -> bool {
        let (symbol, theirs) = (self.symbol(id), self.version_of(other));
        // A table's versions may be those of a language, and not the source's.
        let since = symbol.availability.since.as_deref().filter(|_| self.ties(id).since_label.is_none());
        order::versions(theirs, self.version_of(self.pages[id.page].source)).is_lt()
            && (since.is_some_and(|since| order::versions(Some(since), theirs).is_le())
                || symbol.availability.deprecated && symbol.availability.since.is_none())
    }
}
