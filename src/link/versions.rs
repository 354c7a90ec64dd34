//! Follows pages and symbols through the versions of a source.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::words::stem;
use super::{Library, SourceId, SymbolId, Ties, order};
use crate::model::{Kind, PageId, Standing, Symbol};

/// The names in one version that are no symbols.
pub(super) struct Edition<'a> {
    pages: FxHashMap<&'a str, PageId>,
    /// Aliases and page names: a thing that is found by one of these has not gone.
    other_names: FxHashSet<&'a str>,
    dialects: FxHashSet<Option<&'a str>>,
}

impl<'a> Edition<'a> {
    pub(super) fn of(library: &'a Library, source: SourceId) -> Self {
        let ids = library.catalog.sources[source].pages.clone().rev();
        let page = |id: PageId| &library.pages[id].page;
        let redirects = ids.clone().flat_map(|id| page(id).redirects.iter().map(move |name| (name.as_str(), id)));
        let pages: FxHashMap<_, _> = redirects.chain(ids.clone().map(|id| (page(id).name.as_str(), id))).collect();
        let dialects = ids.clone().map(|id| library.dialect_of(id)).collect();
        let aliases = ids.flat_map(|id| &page(id).aliases).map(String::as_str);
        Self { other_names: aliases.chain(pages.keys().map(|name| stem(name))).collect(), pages, dialects }
    }

    /// Whether this version, in which `twin` is the same symbol, has no trace of `symbol`.
    pub(super) fn lacks(&self, symbol: &Symbol, twin: Option<SymbolId>) -> bool {
        twin.is_none() && !(symbol.scope.is_empty() && self.other_names.contains(symbol.name.as_str()))
    }
}

/// Whether a version's having this symbol shows that the thing exists there. A mention may be of something long gone.
pub(super) fn is_evidence(symbol: &Symbol) -> bool {
    // A family whose names all belong to others on its page is only one more spelling of them.
    let is_spelling = symbol.template.is_some() && symbol.members.is_empty();
    symbol.standing <= Standing::Defined && symbol.kind != Kind::Page && !is_spelling
}

impl Library {
    /// The same symbol in another source: by its name, else by any name that it stands for.
    pub(super) fn twin(&self, id: SymbolId, source: SourceId) -> Option<SymbolId> {
        let (symbol, table) = (self.symbol(id), self.table(source));
        let by_member = || symbol.members.iter().map(|member| table.all(member)).find(|rivals| !rivals.is_empty());
        let rivals = Some(table.all(&symbol.qualified())).filter(|rivals| !rivals.is_empty()).or_else(by_member)?;
        if let [only] = rivals {
            return Some(*only);
        }
        // `max` has a page among the common functions and another among the integer ones.
        let page = &self.pages[id.page].page;
        let likeness = |rival: &SymbolId| {
            let (other, theirs) = (self.symbol(*rival), &self.pages[rival.page].page);
            (!is_evidence(other), theirs.name != page.name, other.summary != symbol.summary)
        };
        rivals.iter().copied().min_by_key(likeness)
    }
}

/// Fills in `in_versions`, `since` and `removed_in`.
pub(super) fn follow(library: &mut Library) {
    let sources = &library.catalog.sources;
    let editions: Vec<_> = (0..sources.len())
        .into_par_iter()
        .map(|id| (sources[id].versions.len() > 1).then(|| Edition::of(library, id)))
        .collect();
    let found: Vec<_> =
        (0..library.pages.len()).into_par_iter().map(|page| follow_page(library, &editions, page)).collect();
    drop(editions);
    for (linked, (in_versions, ties)) in library.pages.iter_mut().zip(found) {
        (linked.in_versions, linked.ties) = (in_versions, ties);
    }
}

fn follow_page(library: &Library, editions: &[Option<Edition<'_>>], page: PageId) -> (Vec<Option<PageId>>, Vec<Ties>) {
    let linked = &library.pages[page];
    let versions = &library.source_of(page).versions;
    let editions: Vec<_> = versions.iter().filter_map(|&source| Some((source, editions[source].as_ref()?))).collect();
    let ties: Vec<_> = (0..linked.page.symbols.len())
        .map(|index| follow_symbol(library, &editions, SymbolId { page, index }))
        .collect();
    let same_page = |(at, &(source, edition)): (usize, &(SourceId, &Edition<'_>))| {
        let declared = linked.page.symbols.iter().zip(&ties).filter(|(own, _)| own.standing == Standing::Declared);
        let mut twins = declared.filter_map(|(_, ties)| ties.in_versions[at]);
        let renamed = || twins.find(|&twin| library.symbol(twin).standing <= Standing::Defined).map(|twin| twin.page);
        if source == linked.source {
            Some(page)
        } else {
            edition.pages.get(&*linked.page.name).copied().or_else(renamed)
        }
    };
    (editions.iter().enumerate().map(same_page).collect(), ties)
}

fn follow_symbol(library: &Library, editions: &[(SourceId, &Edition<'_>)], id: SymbolId) -> Ties {
    let (symbol, own) = (library.symbol(id), library.pages[id.page].source);
    let twin = |source| if source == own { Some(id) } else { library.twin(id, source) };
    let in_versions: Vec<_> = editions.iter().map(|&(source, _)| twin(source)).collect();
    // A later set's table may start at its own version, so the earliest claim holds, and none holds for older sets.
    let older = in_versions.iter().take_while(|&&twin| twin != Some(id)).flatten().map(|&twin| library.symbol(twin));
    let stated = older.chain([symbol]).filter_map(|symbol| symbol.since.as_deref());
    let since = stated.min_by(|a, b| order::versions(Some(a), Some(b))).map(String::from);
    let mut ties = Ties { since, ..Ties::default() };
    if is_evidence(symbol) {
        // A set with no page on GLSL says nothing of when a GLSL function came or went.
        let covers = |at: usize| editions[at].1.dialects.contains(&library.dialect_of(id.page));
        let has = |at: &usize| !editions[*at].1.lacks(symbol, in_versions[*at]) || !covers(*at);
        let version = |at: usize| library.catalog.sources[editions.get(at)?.0].settings.version.clone();
        // What is deprecated at its first appearance was left out of the older pages, not added later.
        let is_new = |&first: &usize| first > 0 && in_versions[first].is_some_and(|id| !library.symbol(id).deprecated);
        ties.since = ties.since.or_else(|| (0..editions.len()).find(has).filter(is_new).and_then(version));
        // A gap that a later version closes is a gap in the pages, not a removal.
        ties.removed_in = (0..editions.len()).rfind(has).and_then(|last| version(last + 1));
    }
    Ties { in_versions, ..ties }
}
