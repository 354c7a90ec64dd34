//! Follows pages and symbols through the versions of a source.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::dialect::{Dialect, Dialects, VersionTable};
use super::registries::Registries;
use super::resolve::table::first_wins;
use super::{DialectName, Library, SourceId, Ties, order, targets};
use crate::base::slash_path::last_part;
use crate::base::text::underscored;
use crate::model::{
    Block, Inline, Kind, Page, PageId, Section, SectionRole, Standing, Symbol, SymbolId, each_block, each_inline,
    each_run, plain,
};

/// The names in one version that are no symbols.
pub(super) struct Edition<'a> {
    source: SourceId,
    pages: FxHashMap<&'a str, PageId>,
    /// Aliases and page names: a thing that is found by one of these has not gone.
    other_names: FxHashSet<&'a str>,
    /// The words with underscores in refpages, which name many a type without explaining it.
    words: FxHashSet<&'a str>,
    /// See [`Library::part_of`].
    parts: FxHashSet<Option<&'a str>>,
}

impl<'a> Edition<'a> {
    pub(super) fn of(library: &'a Library, source: SourceId) -> Self {
        let ids = library.catalog.sources[source].pages.clone();
        let page = |id: PageId| &library.pages[id].page;
        let pages = first_wins(library.page_names(source));
        let parts = ids.clone().map(|id| library.part_of(id)).collect();
        let is_refpages = library.catalog.sources[source].format.is_refpages();
        let mut words = FxHashSet::default();
        for id in ids.clone().filter(|_| is_refpages) {
            let mut add = |inline: &'a Inline| {
                if let Inline::Text(text) = inline {
                    words.extend(underscored(text).map(|(_, word)| word));
                }
            };
            each_run(&page(id).body, &mut |run| each_inline(run, &mut add));
        }
        let aliases = ids.flat_map(|id| &page(id).aliases).map(String::as_str);
        let other_names = aliases.chain(pages.keys().map(|name| last_part(name))).collect();
        Self { source, pages, other_names, words, parts }
    }

    /// Whether this version, in which `twin` is the same symbol, has no trace of `symbol`.
    pub(super) fn lacks(&self, symbol: &Symbol, twin: Option<SymbolId>) -> bool {
        // A function that has lost its page is still named, in a list of what has gone.
        let is_named =
            |name| self.other_names.contains(name) || symbol.kind != Kind::Function && self.words.contains(name);
        twin.is_none() && !(symbol.scope.is_empty() && is_named(symbol.name.as_str()))
    }

    /// Whether it is too small to be recognised, so that it could be on any part.
    pub(super) fn has_no_dialect(&self) -> bool {
        self.parts.iter().all(Option::is_none)
    }

    /// Whether its lacking a name of this part means anything: a set with no page on GLSL says nothing of GLSL.
    pub(super) fn covers(&self, part: Option<&str>) -> bool {
        part.is_none() || self.parts.contains(&part)
    }
}

/// Whether a version's having this symbol shows that the thing exists there. A mention may be of something long gone.
pub(super) fn is_evidence(symbol: &Symbol) -> bool {
    // A family whose names all belong to others on its page is only one more spelling of them.
    let is_spelling = symbol.template.is_some() && symbol.members.is_empty();
    symbol.standing <= Standing::Defined && symbol.kind != Kind::Page && !is_spelling
}

impl Library {
    pub(super) fn dialect_name_of(&self, page: PageId) -> Option<&DialectName> {
        let key = self.dialect_of(page)?;
        self.catalog.dialects.iter().find(|dialect| dialect.key == key)
    }

    /// The title of the companion library that a page is on.
    fn companion_of(&self, page: PageId) -> Option<&str> {
        let (name, companions) = (last_part(&self.pages[page].page.name), &self.dialect_name_of(page)?.companions);
        companions.iter().find(|(_, start)| name.starts_with(*start)).map(|(title, _)| title.as_str())
    }

    /// The title of the language or library that a page is on: `GLSL`, `GLU`.
    pub(super) fn part_of(&self, page: PageId) -> Option<&str> {
        self.companion_of(page).or_else(|| Some(&self.dialect_name_of(page)?.title))
    }

    /// The same symbol in another source: by its name, else by any name that it stands for.
    pub(super) fn twin(&self, id: SymbolId, source: SourceId) -> Option<SymbolId> {
        self.twin_called(id, &self.symbol(id).qualified(), source)
    }

    fn twin_called(&self, id: SymbolId, qualified: &str, source: SourceId) -> Option<SymbolId> {
        let (symbol, table) = (self.symbol(id), self.table(source));
        let by_member = || symbol.members.iter().map(|member| table.all(member)).find(|rivals| !rivals.is_empty());
        let rivals = Some(table.all(qualified)).filter(|rivals| !rivals.is_empty()).or_else(by_member)?;
        if let [only] = rivals {
            return Some(*only);
        }
        // `max` has a page among the common functions and another among the integer ones.
        let page = &self.pages[id.page].page;
        let likeness = |rival: &SymbolId| {
            let (other, theirs) = (self.symbol(*rival), &self.pages[rival.page].page);
            (!is_evidence(other), theirs.name != page.name, other.is_secondary, other.summary != symbol.summary)
        };
        rivals.iter().copied().min_by_key(likeness)
    }
}

/// Fills in each page's `in_versions`, and all that its ties say of versions. `registries` has an entry for each source.
pub(super) fn follow(library: &mut Library, dialects: &Dialects, registries: &[Registries]) {
    let sources = &library.catalog.sources;
    let editions: Vec<_> = (0..sources.len())
        .into_par_iter()
        .map(|id| (sources[id].versions.len() > 1).then(|| Edition::of(library, id)))
        .collect();
    let follow =
        |page: PageId| follow_page(library, dialects, &registries[library.pages[page].source], &editions, page);
    let found: Vec<_> = (0..library.pages.len()).into_par_iter().map(follow).collect();
    drop(editions);
    for (linked, (in_versions, ties)) in library.pages.iter_mut().zip(found) {
        (linked.in_versions, linked.ties) = (in_versions, ties.into());
    }
}

fn follow_page(
    library: &Library,
    dialects: &Dialects,
    registries: &Registries,
    editions: &[Option<Edition<'_>>],
    page: PageId,
) -> (Vec<Option<PageId>>, Vec<Ties>) {
    let linked = &library.pages[page];
    let versions = &library.source_of(page).versions;
    let editions: Vec<_> = versions.iter().filter_map(|&source| editions[source].as_ref()).collect();
    let table = dialects.of(&linked.page).and_then(|dialect| version_table(&linked.page, dialect));
    let ties: Vec<_> = (0..linked.page.symbols.len())
        .map(|index| follow_symbol(library, registries, &editions, table, SymbolId { page, index }))
        .collect();
    let same_page = |(at, edition): (usize, &&Edition<'_>)| {
        let declared = linked.page.symbols.iter().zip(&ties).filter(|(own, _)| linked.page.is_about(own));
        let mut twins = declared.filter_map(|(_, ties)| ties.in_versions[at]);
        let renamed = || twins.find(|&twin| library.symbol(twin).standing <= Standing::Defined).map(|twin| twin.page);
        let namesake = edition.pages.get(&*linked.page.name).copied();
        if edition.source == linked.source { Some(page) } else { namesake.or_else(renamed) }
    };
    (editions.iter().enumerate().map(same_page).collect(), ties)
}

fn version_sections(page: &Page) -> impl Iterator<Item = &Section> {
    page.body.iter().filter_map(|block| match block {
        Block::Section(section) if section.role == SectionRole::Versions => Some(section),
        _ => None,
    })
}

/// Which of its dialect's tables of versions the page has.
fn version_table<'a>(page: &Page, dialect: &'a Dialect) -> Option<&'a VersionTable> {
    let mut found = None;
    let mut look = |block: &Block| {
        let Block::Table(table) = block else { return };
        for cell in table.head.iter().flatten() {
            each_run(&cell.body, &mut |run| {
                let text = plain(run);
                found = found.or(dialect.version_tables.iter().find(|known| known.heading == text.trim()));
            });
        }
    };
    for section in version_sections(page) {
        each_block(&section.body, &mut look);
    }
    found
}

fn follow_symbol(
    library: &Library,
    registries: &Registries,
    editions: &[&Edition<'_>],
    table: Option<&VersionTable>,
    id: SymbolId,
) -> Ties {
    let (symbol, own) = (library.symbol(id), library.pages[id.page].source);
    let name = symbol.qualified();
    let twin = |source| if source == own { Some(id) } else { library.twin_called(id, &name, source) };
    let in_versions = editions.iter().map(|edition| twin(edition.source)).collect();
    let mut ties = Ties { in_versions, is_deprecated: symbol.availability.deprecated, ..Ties::default() };
    let title = table.map(|table| table.title.as_str()).or(library.companion_of(id.page));
    let whole_of_part = || registries.get(&symbol.scope).filter(|whole| whole.facts.history.provision.is_some());
    if let Some(record) = registries.get(&name).or_else(whole_of_part) {
        let history = record.history();
        ties.since = history.since().map(String::from);
        let title = title.or(history.provision.as_ref().map(|_| record.api_title));
        ties.since_label =
            record.companion.or(title).zip(history.since()).map(|(title, since)| format!("{title} {since}"));
        ties.removed_in = history.removed_in().map(String::from);
        ties.history = Some(Box::new(history));
        return ties;
    }
    // A later set's table may start at its own version, so the earliest claim holds, and none holds for older sets.
    let older = ties.in_versions.iter().take_while(|&&twin| twin != Some(id)).flatten();
    let stated = older.chain([&id]).filter_map(|&twin| library.symbol(twin).availability.since.as_deref());
    // Khronos's tables date a few names too late.
    let stated = stated.chain(table.and_then(|table| targets::listed_since_in(&table.title, &symbol.name)));
    let since = stated.min_by(|a, b| order::versions(Some(a), Some(b))).or_else(|| dated_by_later_page(library, &ties));
    let since = since.or_else(|| targets::listed_since(library, id));
    ties.since = since.map(String::from);
    ties.since_label = title.zip(since).map(|(title, since)| {
        // A tick in the first column says only that the symbol was there by then.
        let is_bound = table.is_some_and(|table| table.starts_late.as_deref() == Some(since));
        let says_exactly = |twin: &SymbolId| {
            library.symbol(*twin).availability.since.as_deref() == Some(since)
                && version_sections(&library.pages[twin.page].page).next().is_none()
        };
        let is_exact = !is_bound || ties.in_versions.iter().flatten().any(says_exactly);
        format!("{title} {since}{}", if is_exact { "" } else { " or earlier" })
    });
    if is_evidence(symbol) && !library.pages[id.page].page.is_compiled {
        ties.undocumented_in = undocumented_in(library, editions, &ties, id);
    }
    ties
}

/// The version of the first set that has a symbol, if a later set's page names that very version as its first.
fn dated_by_later_page<'a>(library: &'a Library, ties: &Ties) -> Option<&'a str> {
    let mut twins = ties.in_versions.iter().flatten();
    let first = library.source_of(twins.next()?.page).settings.version.as_deref()?;
    let is_exact = |twin: &&SymbolId| version_sections(&library.pages[twin.page].page).next().is_none();
    let mut claims = twins.filter(is_exact).filter_map(|&twin| library.symbol(twin).availability.since.as_deref());
    claims.find(|&claim| claim == first)
}

/// See [`Ties::undocumented_in`].
fn undocumented_in(library: &Library, editions: &[&Edition<'_>], ties: &Ties, id: SymbolId) -> Vec<String> {
    let part = library.part_of(id.page);
    let has = |&at: &usize| !editions[at].lacks(library.symbol(id), ties.in_versions[at]) || !editions[at].covers(part);
    let before = (0..editions.len()).find(has).filter(|_| ties.since.is_none()).and_then(|first| first.checked_sub(1));
    let after = (0..editions.len()).rfind(has).map(|last| last + 1);
    let version = |at: usize| library.catalog.sources[editions.get(at)?.source].settings.version.clone();
    before.into_iter().chain(after).filter_map(version).collect()
}
