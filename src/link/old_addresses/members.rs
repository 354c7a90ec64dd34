//! The members on Doxygen's pages, and the hashes that were their anchors.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::OldPage;
use super::spelling::{anchor_texts, hash, respaced};
use crate::base::names::{enclosing, unqualified};
use crate::link::{Library, SourceId};
use crate::model::*;

/// So many digits of a member's hash tell it from the others of its page. static/redirect.js compares as many.
const ANCHOR_DIGITS: usize = 8;

impl OldPage {
    /// The member that had this anchor.
    pub(in crate::link) fn member_at(&self, library: &Library, anchor: &str) -> Option<SymbolId> {
        self.members.iter().copied().find(|&id| member_anchors(library, id).any(|end| anchor.ends_with(&end)))
    }
}

/// The end of each anchor that Doxygen may have given one of a symbol's declarations.
pub(crate) fn member_anchors(library: &Library, id: SymbolId) -> impl Iterator<Item = String> {
    let (symbol, source) = (library.symbol(id), library.pages[id.page].source);
    // A member of a template is spelled with the template's parameters.
    let part = |scope: &str| {
        let class = library.declared(source, scope).and_then(|id| library.symbol(id).declarations.first());
        let parameters = class.map(|it| it.declaration.template_parameters()).filter(|_| !scope.ends_with('>'));
        match parameters.filter(|parameters| !parameters.is_empty()) {
            Some(parameters) => format!("{}< {} >", unqualified(scope), parameters.join(", ")),
            None => respaced(class.and_then(|it| it.declaration.tag()).unwrap_or(unqualified(scope))),
        }
    };
    let scope = enclosing(&symbol.scope).map(part).join("::");
    let texts = symbol.declarations.iter().flat_map(move |entity| anchor_texts(&entity.declaration, &scope));
    texts.map(|text| hash(&text)).map(|hash| hash[hash.len() - ANCHOR_DIGITS..].to_owned()).unique()
}

/// The members of each group, class, namespace and file, by its page. Doxygen has a member on the first of those.
pub(super) fn by_page(library: &Library, source: SourceId) -> FxHashMap<PageId, Vec<SymbolId>> {
    let mut members = FxHashMap::<_, Vec<_>>::default();
    for page in library.catalog.sources[source].pages.clone() {
        let symbols = &library.pages[page].page.symbols;
        let enumeration = symbols.first().filter(|first| first.kind == Kind::Enum);
        for (index, symbol) in symbols.iter().enumerate() {
            let home = |entity: &Entity| {
                let scope = &entity.declaration.scope;
                let group = entity.groups.first().and_then(|id| library.page_called(source, &group_page(id)));
                let holder = || library.declared(source, scope).map(|id| id.page);
                group.or_else(holder).or_else(|| library.page_called(source, &file_page(&entity.place.file)))
            };
            // A constant is where its enum is.
            for home in enumeration.unwrap_or(symbol).declarations.iter().filter_map(home).unique() {
                members.entry(home).or_default().push(SymbolId { page, index });
            }
        }
    }
    members
}
