//! What the rest of the library says about a page: counterparts and backlinks.

use serde::Serialize;

use super::comparison::ComparisonView;
use super::{Heading, Link, Views};
use crate::model::{PageId, PageKind, SymbolId};

/// The most comparisons that one page shows with their signatures. The others are links.
const MOST_IN_FULL: usize = 8;

#[derive(Serialize)]
pub(super) struct Related {
    /// Each without the side that the page itself is on.
    comparisons: Vec<ComparisonView>,
    more_comparisons: Vec<Link>,
    uses: Vec<Use>,
    guides: Vec<Link>,
    cited_by: Vec<Link>,
}

/// The functions that have one relation to one of the page's symbols.
#[derive(Serialize)]
struct Use {
    symbol: String,
    /// `taken`, `returned` or `raised`.
    relation: &'static str,
    functions: Vec<Link>,
}

impl Related {
    pub(super) fn headings(&self) -> impl Iterator<Item = Heading> + use<> {
        let parts = [
            (self.comparisons.is_empty() && self.more_comparisons.is_empty(), "In other APIs", "related:apis"),
            (self.uses.is_empty(), "Used by", "related:uses"),
            (self.guides.is_empty(), "In the guides", "related:guides"),
            (self.cited_by.is_empty(), "Cited by", "related:cited"),
        ];
        parts.into_iter().filter(|(is_empty, ..)| !is_empty).map(|(_, label, id)| Heading::new(label, id, 1))
    }
}

impl Views {
    pub(super) fn related(&self, id: PageId) -> Related {
        let (library, linked) = (&self.library, &self.library.pages[id]);
        let mut comparisons = Vec::new();
        for &number in linked.ties.iter().flat_map(|ties| &ties.comparisons) {
            if !comparisons.contains(&number) {
                comparisons.push(number);
            }
        }
        let (in_full, others) =
            comparisons.split_at(if comparisons.len() > MOST_IN_FULL { 0 } else { comparisons.len() });
        let links = |symbols: &[SymbolId]| symbols.iter().map(|&symbol| self.symbol_link(symbol)).collect();
        let uses = linked.page.symbols.iter().zip(&linked.ties).flat_map(|(symbol, ties)| {
            let relations = [("taken", &ties.taken_by), ("returned", &ties.returned_by), ("raised", &ties.raised_by)];
            relations.into_iter().filter(|(_, functions)| !functions.is_empty()).map(|(relation, functions)| Use {
                symbol: symbol.qualified().into_owned(),
                relation,
                functions: links(functions),
            })
        });
        // A guide has one list of the pages that cite it.
        let is_guide = |page: PageId| library.pages[page].page.kind == PageKind::Guide;
        let (guides, cited_by): (Vec<_>, Vec<_>) =
            linked.cited_by.iter().partition(|&&page| is_guide(page) && !is_guide(id));
        let page_links = |pages: Vec<PageId>| pages.into_iter().map(|page| self.page_link(page)).collect();
        let comparison_link = |&number: &usize| {
            let comparison = &library.catalog.comparisons[number];
            Link::to(&comparison.topic, &comparison.path, None)
        };
        Related {
            comparisons: in_full.iter().map(|&number| self.comparison_on(number, id)).collect(),
            more_comparisons: others.iter().map(comparison_link).collect(),
            uses: uses.collect(),
            guides: page_links(guides),
            cited_by: page_links(cited_by),
        }
    }
}
