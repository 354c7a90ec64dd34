//! What each source has, so that a site can be planned without reading its symbols.

use std::collections::BTreeSet;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{Library, SourceId, Way};
use crate::model::{Entity, Kind, PageKind, RelationKind, SymbolId};

/// The totals of one source.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Census {
    pub(crate) symbols: usize,
    /// Those of the symbols that lists of names have.
    pub(crate) kinds: BTreeSet<Kind>,
    pub(crate) has_derived_classes: bool,
    pub(crate) has_deprecated: bool,
}

pub(super) fn take(library: &mut Library) {
    let all: Vec<_> = (0..library.catalog.sources.len()).into_par_iter().map(|id| library.census(id)).collect();
    for (source, census) in library.catalog.sources.iter_mut().zip(all) {
        source.census = census;
    }
}

impl Library {
    fn census(&self, source: SourceId) -> Census {
        let mut census = Census { has_deprecated: self.deprecated_in(source).next().is_some(), ..Census::default() };
        for id in self.all_symbols(source) {
            let kind = self.symbol(id).kind;
            census.symbols += 1;
            census.kinds.extend(Some(kind).filter(|_| !self.is_part(id)));
            census.has_derived_classes = census.has_derived_classes || kind.is_class() && self.has_base(id);
        }
        census
    }

    fn has_base(&self, class: SymbolId) -> bool {
        self.related(class, RelationKind::Inherits).any(|base| base != class)
            || self.named_ends(class, Way::Bases).next().is_some()
    }

    /// The symbols, files and topics of `source` that are deprecated, if only in some overloads. A name may repeat.
    pub(crate) fn deprecated_in(&self, source: SourceId) -> impl Iterator<Item = SymbolId> {
        self.all_symbols(source).filter(move |&id| {
            let (symbol, linked) = (self.symbol(id), &self.pages[id.page]);
            let is_topic = symbol.kind == Kind::Page && matches!(linked.page.kind, PageKind::File | PageKind::Group);
            self.ties(id).is_deprecated
                || symbol.declarations.peek().iter().any(Entity::is_deprecated)
                || is_topic && linked.page.body.peek().iter().any(|block| block.deprecation_notice().is_some())
        })
    }
}
