//! What differs between two versions of a source.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::forms::Form;
use super::versions::{Edition, is_evidence};
use super::{Changes, Library, SignatureChange, SourceId, order};
use crate::model::{PageId, Signature, SymbolId};

/// The signatures of each page's symbols, found once for each page.
type Declarations<'a> = FxHashMap<PageId, Vec<Vec<&'a Signature>>>;

impl Library {
    /// What changed from one version of a source to another.
    pub(crate) fn changes(&self, old: SourceId, new: SourceId) -> Changes {
        let documented = |source| self.symbols_of(source).iter().copied().filter(|&id| is_evidence(self.symbol(id)));
        let (mut uncompared, mut gaps) = (BTreeSet::new(), Vec::new());
        let mut only_in = |source, other| {
            let (edition, mut found) = (Edition::of(self, other), Vec::new());
            for id in documented(source).filter(|&id| edition.lacks(self.symbol(id), self.twin(id, other))) {
                let part = self.part_of(id.page);
                if !edition.covers(part) && !edition.has_no_dialect() {
                    uncompared.extend(part);
                } else if self.is_on_both_sides_of(id, other) || self.was_left_out_of(id, other) {
                    gaps.push(id);
                } else {
                    found.push(id);
                }
            }
            found
        };
        let (added, removed) = (only_in(new, old), only_in(old, new));
        gaps.sort_by_cached_key(|&id| self.name_order(id));
        let mut declarations = Declarations::default();
        let changed = documented(new).filter_map(|id| self.signature_change(id, old, &mut declarations)).collect();
        Changes { added, removed, changed, gaps, uncompared: uncompared.into_iter().map(String::from).collect() }
    }

    /// Whether a version before `other` and one after it both document the symbol.
    fn is_on_both_sides_of(&self, id: SymbolId, other: SourceId) -> bool {
        let place = self.source_of(id.page).versions.iter().position(|&version| version == other);
        let twins = &self.pages[id.page].ties[id.index].in_versions;
        let documents = |twins: &[Option<SymbolId>]| twins.iter().flatten().any(|&id| is_evidence(self.symbol(id)));
        place
            .and_then(|at| twins.split_at_checked(at))
            .is_some_and(|(before, after)| documents(before) && documents(after))
    }

    /// Whether the symbol's own page shows that it is older than `other`, an earlier version that has no trace of it.
    fn was_left_out_of(&self, id: SymbolId, other: SourceId) -> bool {
        let (symbol, theirs) = (self.symbol(id), self.catalog.sources[other].settings.version.as_deref());
        // A table's versions may be those of a language, and not the source's.
        let since =
            symbol.availability.since.as_deref().filter(|_| self.pages[id.page].ties[id.index].since_label.is_none());
        order::versions(theirs, self.source_of(id.page).settings.version.as_deref()).is_lt()
            && (since.is_some_and(|since| order::versions(Some(since), theirs).is_le())
                || symbol.availability.deprecated && symbol.availability.since.is_none())
    }

    fn signature_change<'a>(
        &'a self,
        id: SymbolId,
        old: SourceId,
        known: &mut Declarations<'a>,
    ) -> Option<SignatureChange> {
        let name = self.symbol(id).qualified();
        // A name may have several pages, and overloads may move between them. A family's signatures are not its members'.
        let mut forms_in = |source| {
            let mut found = Vec::new();
            for id in self.table(source).all(&name).iter().filter(|&&id| self.symbol(id).qualified() == name) {
                let (page, dialect) = (&self.pages[id.page].page, self.dialect_name_of(id.page));
                let all = known.entry(id.page).or_insert_with(|| page.signatures());
                found.extend(all[id.index].iter().map(|signature| Form::of(signature, page, dialect)));
            }
            found
        };
        let (older, newer) = (forms_in(old), forms_in(self.pages[id.page].source));
        let (before, after) = (only_in(&older, &newer), only_in(&newer, &older));
        let is_comparable = !older.is_empty() && !newer.is_empty();
        (is_comparable && before.len() + after.len() > 0).then_some(SignatureChange { symbol: id, before, after })
    }
}

/// The text of each of `these` that none of `those` declares too.
fn only_in(these: &[Form<'_>], those: &[Form<'_>]) -> Vec<String> {
    let mut seen: FxHashSet<_> = those.iter().map(|form| &form.essence).collect();
    let generic: Vec<_> = those.iter().filter(|form| form.is_generic()).collect();
    let is_new = |form: &&Form<'_>| !generic.iter().any(|theirs| theirs.covers(form));
    these.iter().filter(|form| seen.insert(&form.essence)).filter(is_new).map(|form| form.signature.text()).collect()
}
