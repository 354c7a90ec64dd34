//! What a symbol's hit says of it.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use crate::link::{Library, SourceId};
use crate::model::{Standing, SymbolId};

/// An error code's hit names this many of the calls that return it.
const CALLS_NAMED: usize = 4;

/// What is said of one symbol.
pub(super) struct About {
    /// What it is or does, in a sentence of its own. Questions in words are matched against this. It may be empty.
    pub(super) summary: String,
    /// The hit's second line, where that isn't the summary.
    pub(super) note: String,
    /// Whether its page only declares it, and explains nothing.
    pub(super) is_bare: bool,
}

/// Describes the symbols of a library.
pub(super) struct Describer<'a> {
    library: &'a Library,
    /// The calls that raise each error code of each source. Linking tells only one of the pages that name the code.
    raisers: FxHashMap<(SourceId, &'a str), &'a [SymbolId]>,
}

impl<'a> Describer<'a> {
    pub(super) fn new(library: &'a Library) -> Self {
        let mut raisers = FxHashMap::default();
        for linked in &library.pages {
            let raised = linked.page.symbols.iter().zip(&linked.ties).filter(|(_, ties)| !ties.raised_by.is_empty());
            raisers.extend(raised.map(|(code, ties)| ((linked.source, code.name.as_str()), ties.raised_by.as_slice())));
        }
        Self { library, raisers }
    }

    /// `page_summary` is that of the symbol's page, as plain text.
    pub(super) fn about(&self, id: SymbolId, page_summary: &str) -> About {
        let (linked, symbol) = (&self.library.pages[id.page], self.library.symbol(id));
        // The page's summary is about what it declares. For the rest, its title says where the hit leads.
        let declared = if symbol.standing == Standing::Declared { page_summary } else { "" };
        let texts = [symbol.summary.as_str(), declared, linked.page.title.as_str()];
        let summary = texts.into_iter().find(|text| !text.is_empty() && *text != symbol.name).unwrap_or_default();
        let raisers = self.raisers.get(&(linked.source, symbol.name.as_str()));
        About {
            summary: summary.to_owned(),
            note: raisers.map(|calls| self.returned_by(calls)).unwrap_or_default(),
            is_bare: self.library.source_of(id.page).format.is_code() && symbol.summary.is_empty(),
        }
    }

    /// `Returned by a, b and c.`, or nothing.
    fn returned_by(&self, calls: &[SymbolId]) -> String {
        let calls: Vec<_> = calls.iter().map(|&id| self.library.symbol(id).name.as_str()).dedup().collect();
        match calls.as_slice() {
            [] => String::new(),
            [only] => format!("Returned by {only}."),
            [others @ .., last] if others.len() <= CALLS_NAMED => {
                format!("Returned by {} and {last}.", others.join(", "))
            }
            _ => format!("Returned by {} and {} more.", calls[..CALLS_NAMED].join(", "), calls.len() - CALLS_NAMED),
        }
    }
}
