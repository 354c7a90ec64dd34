//! What comparing a version needs of it, found once however many others it is compared with.

use std::hash::{Hash, Hasher};

use rustc_hash::{FxHashMap, FxHashSet};
use xxhash_rust::xxh3::Xxh3Default;

use super::listings::ListedType;
use crate::link::versions::is_evidence;
use crate::link::{Library, SourceId};
use crate::model::SymbolId;

/// The names of one version.
#[derive(Default)]
pub(in crate::link) struct ComparedNames {
    /// Those that its authors document, and that no registry puts in a version. Each has a digest of its declarations.
    pub(super) unsettled: Vec<(SymbolId, u64)>,
    /// A name whose digest another version has too is declared alike there.
    pub(super) digests: FxHashSet<u64>,
    /// Those that a registry has.
    pub(super) registered: Vec<SymbolId>,
}

impl Library {
    pub(super) fn compared_names(&self, source: SourceId) -> &ComparedNames {
        self.table(source).compared.get_or_init(|| {
            let (mut names, mut signatures) = (ComparedNames::default(), FxHashMap::default());
            let is_written = |id: &SymbolId| is_evidence(self.symbol(*id)) && !self.pages[id.page].page.is_compiled;
            for &id in self.symbols_of(source) {
                let history = self.ties(id).history.as_deref();
                names.registered.extend(history.map(|_| id));
                let is_core = history.is_some_and(|history| history.is_core());
                let Some(written) = self.declarations(id).find(is_written).filter(|_| !is_core) else { continue };
                let mut digest = Xxh3Default::new();
                self.symbol(id).qualified().hash(&mut digest);
                for SymbolId { page, index } in self.declarations(id) {
                    let own = &self.pages[page].page;
                    for signature in &signatures.entry(page).or_insert_with(|| own.signatures())[index] {
                        (signature.text(), &signature.condition, &own.generics, &own.dialect).hash(&mut digest);
                    }
                }
                (self.symbol(written).number, ListedType::of(self, written).map(|listed| listed.members))
                    .hash(&mut digest);
                names.unsettled.push((written, digest.finish()));
                names.digests.insert(digest.finish());
            }
            names
        })
    }
}
