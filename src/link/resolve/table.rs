//! Finding symbols and pages by their exact names, in one source or in all of them.
//!
//! The tables are derived from the pages and never stored. Each is built on first use, so that opening a library
//! from the cache costs nothing.

use std::cmp::Reverse;
use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::base::file_finder::FileFinder;
use crate::base::names::{ends_with_parts, split_scope, unqualified};
use crate::base::slash_path::last_part;
use crate::link::changes::ComparedNames;
use crate::link::{Library, Source, SourceId};
use crate::model::{Kind, PageId, PageKind, Standing, Symbol, SymbolId};

/// The names of one source. Every list has the best documentation first.
#[derive(Default)]
pub(in crate::link) struct Table {
    /// By qualified name, and by the names of a family's members.
    qualified: FxHashMap<Box<str>, Vec<SymbolId>>,
    /// The symbols that have a scope, by their name alone.
    scoped: FxHashMap<Box<str>, Vec<SymbolId>>,
    /// What [`Library::symbols_of`] gives.
    sorted: OnceLock<Vec<SymbolId>>,
    pages: OnceLock<FxHashMap<Box<str>, PageId>>,
    aliases: OnceLock<FxHashMap<Box<str>, PageId>>,
    guide_ids: OnceLock<FxHashMap<Box<str>, PageId>>,
    files: OnceLock<FileFinder>,
    pub(in crate::link) compared: OnceLock<ComparedNames>,
}

/// For each name, qualified or not, the sources that have it: the newest such version of each.
pub(in crate::link) type Holders = FxHashMap<Box<str>, Vec<SourceId>>;

impl Table {
    fn new(library: &Library, source: SourceId) -> Self {
        let mut table = Self::default();
        for id in library.all_symbols(source) {
            let symbol = library.symbol(id);
            table.qualified.entry(symbol.qualified().into()).or_default().push(id);
            for member in symbol.members.iter().filter(|&member| *member != symbol.name) {
                table.qualified.entry(member.as_str().into()).or_default().push(id);
            }
            if !symbol.scope.is_empty() {
                table.scoped.entry(symbol.name.as_str().into()).or_default().push(id);
            }
        }
        for (name, ids) in table.qualified.iter_mut().chain(&mut table.scoped).filter(|(_, ids)| ids.len() > 1) {
            ids.sort_by_cached_key(|&id| library.rank(id, name));
        }
        table
    }

    /// The symbols with exactly this qualified name, and the families that have it as a member.
    pub(in crate::link) fn all(&self, name: &str) -> &[SymbolId] {
        self.qualified.get(name).map_or(&[], Vec::as_slice)
    }

    pub(in crate::link) fn best(&self, name: &str) -> Option<SymbolId> {
        self.all(name).first().copied()
    }

    /// Every qualified name and member, with its best symbol, in no particular order.
    pub(in crate::link) fn entries(&self) -> impl Iterator<Item = (&str, SymbolId)> {
        self.qualified.iter().map(|(name, ids)| (&**name, ids[0]))
    }

    /// Whether a symbol in some scope has this unqualified name.
    pub(in crate::link) fn has_scoped(&self, name: &str) -> bool {
        self.scoped.contains_key(name)
    }

    /// The symbols whose qualified name ends with `name`: `Vec::size` finds `geometry::Vec::size`.
    pub(in crate::link) fn ending_with(&self, library: &Library, name: &str) -> impl Iterator<Item = SymbolId> {
        let (scope, last) = split_scope(name);
        let namesakes = self.scoped.get(last).into_iter().flatten().copied();
        namesakes.filter(move |&id| ends_with_parts(&library.symbol(id).scope, scope))
    }
}

/// A map in which the first entry for a key wins.
pub(in crate::link) fn first_wins<K: std::hash::Hash + Eq, V>(
    entries: impl Iterator<Item = (K, V)>,
) -> FxHashMap<K, V> {
    let mut map = FxHashMap::default();
    for (key, value) in entries {
        map.entry(key).or_insert(value);
    }
    map
}

impl Library {
    pub(in crate::link) fn table(&self, source: SourceId) -> &Table {
        self.tables[source].get_or_init(|| Table::new(self, source))
    }

    /// Builds every source's table side by side, where all of them are about to be needed.
    pub(in crate::link) fn build_tables(&self) {
        (0..self.tables.len()).into_par_iter().for_each(|source| _ = self.table(source));
    }

    /// Drops what was derived from the names of `source`, which has gained some.
    pub(in crate::link) fn forget_names(&mut self, source: SourceId) {
        (self.tables[source], self.holders) = Default::default();
    }

    /// The names of a source's pages, then the names that forward to them.
    pub(in crate::link) fn page_names(&self, source: SourceId) -> impl Iterator<Item = (&str, PageId)> {
        let (pages, ids) = (&self.pages, self.catalog.sources[source].pages.clone());
        let redirects = ids.clone().flat_map(|id| pages[id].page.redirects.iter().map(move |name| (&**name, id)));
        ids.map(|id| (&*pages[id].page.name, id)).chain(redirects)
    }

    pub(in crate::link) fn alias_names(&self, source: SourceId) -> impl Iterator<Item = (&str, PageId)> {
        let (pages, Source { pages: ids, format, .. }) = (&self.pages, &self.catalog.sources[source]);
        let aliases = ids.clone().flat_map(|id| pages[id].page.aliases.iter().map(move |name| (&**name, id)));
        // A refpage is cited by its name wherever it is kept, but a Markdown link spells out the way to its file.
        let by_stem = !format.is_prose();
        aliases.chain(self.page_names(source).filter(move |_| by_stem).map(|(name, id)| (last_part(name), id)))
    }

    pub(crate) fn page_called(&self, source: SourceId, name: &str) -> Option<PageId> {
        let pages = || first_wins(self.page_names(source).map(|(name, id)| (name.into(), id)));
        self.table(source).pages.get_or_init(pages).get(name).copied()
    }

    pub(in crate::link) fn page_or_folder(&self, source: SourceId, name: &str) -> Option<PageId> {
        let folder_index = || self.page_called(source, &format!("{}/index", name.trim_end_matches('/')));
        self.page_called(source, name).or_else(folder_index)
    }

    pub(in crate::link) fn page_with_alias(&self, source: SourceId, name: &str) -> Option<PageId> {
        let aliases = || first_wins(self.alias_names(source).map(|(name, id)| (name.into(), id)));
        self.table(source).aliases.get_or_init(aliases).get(name).copied()
    }

    /// The guide in Markdown that has this id.
    pub(super) fn guide_with_id(&self, source: SourceId, id: &str) -> Option<PageId> {
        let with_id = |page: PageId| Some((self.pages[page].page.markdown.as_ref()?.id.as_deref()?.into(), page));
        let ids = || first_wins(self.catalog.sources[source].pages.clone().filter_map(with_id));
        self.table(source).guide_ids.get_or_init(ids).get(id).copied()
    }

    /// The page of the file that an include or a comment in the file `from` names.
    pub(in crate::link) fn file_called(&self, source: SourceId, written: &str, from: &str) -> Option<PageId> {
        let files = || {
            let pages = self.catalog.sources[source].pages.clone().map(|id| (&self.pages[id].page, id));
            FileFinder::new(pages.filter(|(page, _)| page.kind == PageKind::File).map(|(page, id)| (&*page.file, id)))
        };
        self.table(source).files.get_or_init(files).find(written, from)
    }

    /// The symbol that `source` declares with exactly this qualified name. A title or a file's name is none.
    pub(crate) fn declared(&self, source: SourceId, name: &str) -> Option<SymbolId> {
        self.table(source).all(name).iter().copied().find(|&id| !self.symbol(id).declarations.is_empty())
    }

    /// Every symbol of every page of a source, in the order of the pages.
    pub(crate) fn all_symbols(&self, source: SourceId) -> impl Iterator<Item = SymbolId> {
        (self.catalog.sources[source].pages.clone())
            .flat_map(|page| (0..self.pages[page].page.symbols.len()).map(move |index| SymbolId { page, index }))
    }

    /// Orders the symbols that answer to `name`, best first.
    pub(in crate::link) fn rank(&self, id: SymbolId, name: &str) -> impl Ord + use<> {
        let (symbol, page) = (self.symbol(id), &self.pages[id.page].page);
        let is_overview = matches!(page.kind, PageKind::File | PageKind::Group | PageKind::Namespace);
        let is_titled = last_part(&page.name) == symbol.name || page.title == name;
        let is_member = symbol.name != unqualified(name);
        (symbol.standing, symbol.is_secondary, symbol.kind == Kind::Page, is_member, !is_titled, is_overview, id)
    }

    /// The sources that have `name`, qualified or not: the newest such version of each.
    pub(in crate::link) fn holders_of(&self, name: &str) -> &[SourceId] {
        let holders = self.holders.get_or_init(|| {
            let mut holders = Holders::default();
            let sources = &self.catalog.sources;
            let firsts = sources.iter().enumerate().filter(|(id, source)| source.versions.first() == Some(id));
            for &id in firsts.flat_map(|(_, source)| source.versions.iter().rev()) {
                let table = self.table(id);
                for name in table.qualified.keys().chain(table.scoped.keys()).filter(|name| !name.contains("::")) {
                    let ids = holders.entry(name.clone()).or_default();
                    if ids.last().is_none_or(|last| !sources[id].versions.contains(last)) {
                        ids.push(id);
                    }
                }
            }
            holders
        });
        holders.get(unqualified(name)).map_or(&[], Vec::as_slice)
    }

    pub(in crate::link) fn dialect_of(&self, page: PageId) -> Option<&str> {
        self.pages[page].page.dialect.as_deref()
    }

    /// The sources with pages in a dialect: official sets first, each from its newest version to its oldest.
    pub(in crate::link) fn sources_of_dialect(&self, key: &str) -> Vec<SourceId> {
        let sources = &self.catalog.sources;
        let speaks = |id: &SourceId| sources[*id].pages.clone().any(|page| self.dialect_of(page) == Some(key));
        let mut found: Vec<_> = (0..sources.len()).filter(speaks).collect();
        found.sort_by_key(|&id| {
            let Source { settings, versions, .. } = &sources[id];
            let size = versions.iter().map(|&version| sources[version].pages.len()).max();
            let is_unversioned = settings.version.is_none() && versions.len() == 1;
            (settings.builtin.is_some(), is_unversioned, Reverse(size), versions[0], self.catalog.age(id))
        });
        found
    }

    /// Orders the sources that document one thing: an official set before the compact one in the binary.
    pub(in crate::link) fn authority(&self, id: SymbolId) -> impl Ord + use<> {
        (self.symbol(id).standing, self.source_of(id.page).settings.builtin.is_some())
    }

    /// Drops the weaker standings, and the built-in reference where an official set of its dialect is there too.
    ///
    /// A bare declaration gives way to a namesake that explains it, and a borrowed name to the original.
    pub(in crate::link) fn keep_most_authoritative(&self, found: &mut Vec<SymbolId>) {
        let all = found.clone();
        found.retain(|&id| self.explanation(id).is_none_or(|better| !all.contains(&better)));
        let is_there = |model| all.iter().any(|other| self.dialect_of(other.page) == Some(model));
        found.retain(|id| !self.model_of(id.page).is_some_and(is_there));
        found.sort_by_key(|&id| self.authority(id));
        let Some(&first) = found.first() else { return };
        let standing = self.symbol(first).standing.max(Standing::Defined);
        found.retain(|&id| {
            let is_outdone = self.dialect_of(id.page).is_some()
                && self.dialect_of(id.page) == self.dialect_of(first.page)
                && self.authority(id) > self.authority(first);
            self.symbol(id).standing <= standing && !is_outdone
        });
    }

    /// See [`crate::model::Page::is_part`].
    pub(crate) fn is_part(&self, id: SymbolId) -> bool {
        self.pages[id.page].page.is_part(self.symbol(id))
    }

    /// The symbols of a source, each name once, at its best page. Sorted by name, ignoring case.
    pub(crate) fn symbols_of(&self, source: SourceId) -> &[SymbolId] {
        let table = self.table(source);
        let sort = || {
            let mut ids: Vec<_> = (table.qualified.iter())
                .filter_map(|(name, ids)| ids.iter().copied().find(|&id| self.symbol(id).is_called(name)))
                .collect();
            ids.sort_by_cached_key(|&id| self.name_order(id));
            ids
        };
        table.sorted.get_or_init(sort)
    }

    /// The symbol on each page of its source that has it, best first: `max` has one for integers and one for floats.
    pub(crate) fn declarations(&self, id: SymbolId) -> impl Iterator<Item = SymbolId> {
        let name = self.symbol(id).qualified();
        let rivals = self.table(self.pages[id.page].source).all(&name).iter().copied();
        rivals.filter(move |&rival| self.symbol(rival).is_called(&name))
    }

    /// Alphabetical order, ignoring case. Symbols with one qualified name are together.
    pub(in crate::link) fn name_order(&self, id: SymbolId) -> impl Ord + Send + use<> {
        let Symbol { name, scope, .. } = self.symbol(id);
        // One string, so that sorting reads no page.
        let mut key = [name, "\0", name, "\0", scope].concat();
        key[..name.len()].make_ascii_lowercase();
        (key, id)
    }
}
