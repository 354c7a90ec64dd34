//! Finding symbols by name, in one source or in all of them.
//!
//! The tables are derived from the pages and never stored. Each is built on first use, so that opening a library
//! from the cache costs nothing.

use std::cmp::Reverse;
use std::sync::OnceLock;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Library, Source, SourceId, SymbolId};
use crate::base::slash_path::last_part;
use crate::model::{Kind, PageId, PageKind, Standing, Symbol};

/// The symbols of one source. Every list has the best documentation first.
#[derive(Default)]
pub(super) struct Table {
    /// By qualified name, and by the names of a family's members.
    qualified: FxHashMap<Box<str>, Vec<SymbolId>>,
    /// The symbols that have a scope, by their name alone.
    scoped: FxHashMap<Box<str>, Vec<SymbolId>>,
    /// What [`Library::symbols_of`] gives.
    sorted: OnceLock<Vec<SymbolId>>,
}

/// For each name, qualified or not, the sources that have it: the newest such version of each.
pub(super) type Holders = FxHashMap<Box<str>, Vec<SourceId>>;

impl Table {
    fn new(library: &Library, source: SourceId) -> Self {
        let mut table = Self::default();
        let add = |map: &mut FxHashMap<Box<str>, Vec<SymbolId>>, name: &str, id| match map.get_mut(name) {
            Some(ids) => ids.push(id),
            None => drop(map.insert(name.into(), vec![id])),
        };
        for id in library.all_symbols(source) {
            let symbol = library.symbol(id);
            add(&mut table.qualified, &symbol.qualified(), id);
            for member in symbol.members.iter().filter(|&member| *member != symbol.name) {
                add(&mut table.qualified, member, id);
            }
            if !symbol.scope.is_empty() {
                add(&mut table.scoped, &symbol.name, id);
            }
        }
        for (name, ids) in table.qualified.iter_mut().chain(&mut table.scoped).filter(|(_, ids)| ids.len() > 1) {
            ids.sort_by_cached_key(|&id| library.rank(id, name));
        }
        table
    }

    /// The symbols with exactly this qualified name, and the families that have it as a member.
    pub(super) fn all(&self, name: &str) -> &[SymbolId] {
        self.qualified.get(name).map_or(&[], Vec::as_slice)
    }

    pub(super) fn best(&self, name: &str) -> Option<SymbolId> {
        self.all(name).first().copied()
    }

    /// Every qualified name and member, with its best symbol, in no particular order.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&str, SymbolId)> {
        self.qualified.iter().map(|(name, ids)| (&**name, ids[0]))
    }

    /// What `name` means when it is written in `scope`, which is searched outwards.
    pub(super) fn in_scope(&self, name: &str, mut scope: &str) -> &[SymbolId] {
        if let Some(global) = name.strip_prefix("::") {
            return self.all(global);
        }
        let may_be_scoped = !scope.is_empty() && self.scoped.contains_key(unqualified(name));
        while may_be_scoped && !scope.is_empty() {
            match self.all(&[scope, "::", name].concat()) {
                [] => scope = split_last(scope).0,
                found => return found,
            }
        }
        self.all(name)
    }

    /// The symbols whose qualified name ends with `name`: `Vec::size` finds `geometry::Vec::size`.
    pub(super) fn ending_with(&self, library: &Library, name: &str) -> impl Iterator<Item = SymbolId> {
        let (scope, last) = split_last(name);
        self.scoped.get(last).into_iter().flatten().copied().filter(move |&id| {
            let outer = || library.symbol(id).scope.strip_suffix(scope);
            scope.is_empty() || outer().is_some_and(|outer| outer.is_empty() || outer.ends_with("::"))
        })
    }
}

/// The last part of a qualified name.
pub(super) fn unqualified(name: &str) -> &str {
    split_last(name).1
}

/// What stands before and after the last `::`. For short names, this is far quicker than a search for a string.
fn split_last(name: &str) -> (&str, &str) {
    let at = name.as_bytes().windows(2).rposition(|pair| pair == b"::");
    at.map_or(("", name), |at| (&name[..at], &name[at + 2..]))
}

impl Library {
    pub(super) fn table(&self, source: SourceId) -> &Table {
        self.tables[source].get_or_init(|| Table::new(self, source))
    }

    /// Builds every source's table side by side, where all of them are about to be needed.
    pub(super) fn build_tables(&self) {
        (0..self.tables.len()).into_par_iter().for_each(|source| _ = self.table(source));
    }

    /// Every symbol of every page of a source, in the order of the pages.
    pub(super) fn all_symbols(&self, source: SourceId) -> impl Iterator<Item = SymbolId> {
        (self.catalog.sources[source].pages.clone())
            .flat_map(|page| (0..self.pages[page].page.symbols.len()).map(move |index| SymbolId { page, index }))
    }

    /// Orders the symbols that answer to `name`, best first.
    pub(super) fn rank(&self, id: SymbolId, name: &str) -> impl Ord + use<> {
        let (symbol, page) = (self.symbol(id), &self.pages[id.page].page);
        let is_overview = matches!(page.kind, PageKind::File | PageKind::Group | PageKind::Namespace);
        let is_titled = last_part(&page.name) == symbol.name || page.title == name;
        (symbol.standing, symbol.kind == Kind::Page, symbol.name != unqualified(name), !is_titled, is_overview, id)
    }

    /// The sources that have `name`, qualified or not: the newest such version of each.
    pub(super) fn holders_of(&self, name: &str) -> &[SourceId] {
        let holders = self.holders.get_or_init(|| {
            let mut holders = Holders::default();
            let sources = &self.catalog.sources;
            let firsts = sources.iter().enumerate().filter(|(id, source)| source.versions.first() == Some(id));
            for &id in firsts.flat_map(|(_, source)| source.versions.iter().rev()) {
                let table = self.table(id);
                for name in table.qualified.keys().chain(table.scoped.keys()).filter(|name| !name.contains("::")) {
                    match holders.get_mut(name) {
                        Some(ids) if ids.last().is_some_and(|last| sources[id].versions.contains(last)) => {}
                        Some(ids) => ids.push(id),
                        None => drop(holders.insert(name.clone(), vec![id])),
                    }
                }
            }
            holders
        });
        holders.get(unqualified(name)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn dialect_of(&self, page: PageId) -> Option<&str> {
        self.pages[page].page.dialect.as_deref()
    }

    /// The sources with pages in a dialect: official sets first, each from its newest version to its oldest.
    pub(super) fn sources_of_dialect(&self, key: &str) -> Vec<SourceId> {
        let sources = &self.catalog.sources;
        let speaks = |id: &SourceId| sources[*id].pages.clone().any(|page| self.dialect_of(page) == Some(key));
        let mut found: Vec<_> = (0..sources.len()).filter(speaks).collect();
        found.sort_by_key(|&id| {
            let Source { settings, versions, .. } = &sources[id];
            let age = self.catalog.age(id);
            let size = versions.iter().map(|&version| sources[version].pages.len()).max();
            (
                settings.builtin.is_some(),
                settings.version.is_none() && versions.len() == 1,
                Reverse(size),
                versions[0],
                age,
            )
        });
        found
    }

    /// Orders the sources that document one thing: an official set before the compact one in the binary.
    pub(super) fn authority(&self, id: SymbolId) -> impl Ord + use<> {
        (self.symbol(id).standing, self.source_of(id.page).settings.builtin.is_some())
    }

    /// Drops the weaker standings, and the built-in reference where an official set of its dialect is there too.
    pub(super) fn keep_most_authoritative(&self, found: &mut Vec<SymbolId>) {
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
    pub(super) fn name_order(&self, id: SymbolId) -> impl Ord + Send + use<> {
        let Symbol { name, scope, .. } = self.symbol(id);
        // One string, so that sorting reads no page.
        let mut key = [name, "\0", name, "\0", scope].concat();
        key[..name.len()].make_ascii_lowercase();
        (key, id)
    }
}
