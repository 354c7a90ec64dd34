//! A place for each name that no author gave one: error codes, and a registry's constants, types and functions.
//!
//! Their pages are compiled from what the registry says and from what other pages of the same version say. They are
//! ordinary blocks, added before links are resolved, so every writer has them and every mention leads to them.

mod conditions;
mod constants;
mod declarations;
mod errors;
mod facts;
mod insertion;
mod lodging;
pub(super) mod mentions;
mod parts;
mod quoting;
mod raisers;
mod usage;
mod whole;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::usage::Usage;
use super::availability::reaches;
use super::dialect::{Dialect, Dialects};
use super::enrich::Raised;
use super::registries::{Record, Registries};
use super::{Library, SourceId};
use crate::model::{Kind, Page, PageId, Section, Standing, SymbolId};

/// Compiles the pages of one source.
struct Compiler<'a> {
    library: &'a Library,
    source: SourceId,
    registries: &'a Registries,
    /// Of the pages on the registry's API.
    dialect: Option<&'a Dialect>,
    usage: Usage<'a>,
    /// The other names of each name.
    aliases: FxHashMap<&'a str, Vec<Record<'a>>>,
    /// The constants of each group or type.
    groups: FxHashMap<&'a str, Vec<Record<'a>>>,
    /// The functions with a parameter of each group.
    takers: FxHashMap<&'a str, Vec<Record<'a>>>,
    error_codes: Vec<Record<'a>>,
    /// For each companion library, the versions of the source that have pages on it.
    companion_sets: FxHashMap<&'a str, Vec<SourceId>>,
}

/// What one source gains.
#[derive(Default)]
struct Additions {
    pages: Vec<Page>,
    /// For pages that it has already.
    sections: Vec<(PageId, Section)>,
    page_aliases: Vec<(PageId, String)>,
    /// The misprints on each page, and the names that they are to lead to.
    corrections: Vec<(PageId, String, String)>,
    /// The symbols that another page explains better.
    secondary: Vec<SymbolId>,
    /// What each page raises, now that its conditions have been read.
    raised: Vec<(PageId, Raised)>,
}

/// Gives symbols their registry's facts, and adds the pages. `raised` has an entry for each page, before and after.
pub(super) fn add(
    library: &mut Library,
    dialects: &Dialects,
    registries: &[Registries],
    raised: &mut Vec<Vec<Raised>>,
) {
    let sources = 0..library.catalog.sources.len();
    let api_dialects: Vec<_> =
        sources.clone().map(|source| facts::api_dialect(library, dialects, source, &registries[source])).collect();
    facts::apply(library, registries, &api_dialects);
    let compile = |source: SourceId| {
        let compiler = Compiler::new(library, source, &registries[source], api_dialects[source]);
        let mut additions = Additions::default();
        compiler.add_errors(raised, &mut additions);
        if registries[source].is_whole {
            compiler.add_missing_pages(&mut additions);
            compiler.add_version_pages(&mut additions);
        } else {
            compiler.add_constants(&mut additions);
            compiler.add_declarations(&mut additions);
        }
        additions
    };
    let additions = sources.into_par_iter().map(compile).collect();
    *raised = insertion::insert(library, additions);
    for (source, registries) in registries.iter().enumerate().filter(|(_, registries)| registries.is_whole) {
        lodging::lodge(library, source, registries);
    }
    facts::relate_aliases(library, registries);
}

impl<'a> Compiler<'a> {
    fn new(library: &'a Library, source: SourceId, registries: &'a Registries, dialect: Option<&'a Dialect>) -> Self {
        let usage = if registries.is_whole { Usage::default() } else { Usage::of(library, source, registries) };
        let (aliases, groups, takers, error_codes, companion_sets) = Default::default();
        let mut compiler =
            Self { library, source, registries, dialect, usage, aliases, groups, takers, error_codes, companion_sets };
        let sources = &library.catalog.sources;
        for record in registries.records() {
            if let Some(original) = &record.facts.alias_of {
                compiler.aliases.entry(original).or_default().push(record);
            }
            for group in &record.facts.groups {
                compiler.groups.entry(group).or_default().push(record);
            }
            for group in record.facts.parameter_groups.iter().flatten() {
                compiler.takers.entry(group).or_default().push(record);
            }
            let is_lodged = registries.is_whole && registries.original(record).is_some();
            if facts::kind_of(record, dialect) == Kind::ErrorCode && !is_lodged {
                compiler.error_codes.push(record);
            }
            if let Some(title) = record.companion {
                let covers =
                    |&set: &SourceId| sources[set].pages.clone().any(|page| library.part_of(page) == Some(title));
                let sets = || sources[source].versions.iter().copied().filter(covers).collect();
                compiler.companion_sets.entry(title).or_insert_with(sets);
            }
        }
        compiler
    }

    /// Whether a core name is this set's to document. One that no set of the site has goes to the nearest.
    fn is_due(&self, record: Record<'_>) -> bool {
        let sources = &self.library.catalog.sources;
        let Some(first) = record.facts.history.spans.first() else { return false };
        let (sets, version) =
            (&sources[self.source].versions, |set: SourceId| sources[set].settings.version.as_deref());
        let has = |set: SourceId| match record.companion {
            Some(title) => self.companion_sets[title].contains(&set),
            None => record.facts.history.is_in(version(set)),
        };
        let nearest = || sets.iter().find(|&&set| reaches(version(set), &first.from)).or(sets.last());
        has(self.source) || !sets.iter().any(|&set| has(set)) && nearest() == Some(&self.source)
    }

    /// The symbols of `source` that explain or declare `name`, best first.
    fn explanations(&self, source: SourceId, name: &str) -> impl Iterator<Item = SymbolId> + use<'a> {
        let library = self.library;
        let explains = move |id: &SymbolId| {
            let symbol = library.symbol(*id);
            symbol.standing <= Standing::Defined && symbol.kind != Kind::Page
        };
        library.table(source).all(name).iter().copied().filter(explains)
    }

    /// The newest other version whose authors explain `name`.
    fn other_explanation(&self, name: &str) -> Option<SymbolId> {
        let others = self.library.catalog.sources[self.source].versions.iter().rev().filter(|&&set| set != self.source);
        others.flat_map(|&set| self.explanations(set, name)).next()
    }

    /// The page that an author wrote on `name` alone.
    fn own_page(&self, name: &str) -> Option<PageId> {
        self.explanations(self.source, name).find(|&id| facts::is_own_page(self.library, id)).map(|id| id.page)
    }
}
