//! The sets of constants that registries give to parameters, members and types.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::slots::{Slot, type_name};
use crate::link::entries::mentions;
use crate::link::registries::{Record, Registries};
use crate::link::{Library, SourceId, order};
use crate::model::{Kind, Standing, SymbolId, plain};

/// A page that names fewer of a group for a parameter gives an example or a default, and no list.
const SHORTEST_LIST: usize = 2;

/// Constants that go together.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::link) struct Group {
    /// The core first, and aliases last.
    pub(super) members: Vec<SymbolId>,
    pub(super) fit: Fit,
}

/// How well a [`Group`] agrees with what a slot accepts.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) enum Fit {
    /// They are all the values of its type.
    Exact,
    /// They were made for its type, which is an integer that may hold others.
    OfType,
    /// They are what any of several calls accepts.
    Wide,
}

/// The groups of one source, while they are put together.
struct Gathering<'a> {
    library: &'a Library,
    source: SourceId,
    registries: &'a Registries,
    members: FxHashMap<&'a str, Vec<Record<'a>>>,
    /// By a group's name, or by that of a member's only value.
    places: FxHashMap<&'a str, Option<usize>>,
    groups: Vec<Group>,
}

/// Fills in the catalog's groups, and which of them each symbol takes. `registries` has an entry for each source.
pub(in crate::link) fn store(library: &mut Library, registries: &[Registries]) {
    let of_source = |(source, registries): (SourceId, &Registries)| {
        let members = registries.records().flat_map(|it| it.facts.groups.iter().map(move |group| (&**group, it)));
        let (places, groups) = Default::default();
        let mut gathering = Gathering { library, source, registries, members: FxHashMap::default(), places, groups };
        for (group, member) in members {
            gathering.members.entry(group).or_default().push(member);
        }
        let symbols = library.all_symbols(source).map(|id| (id, gathering.taken_by(id)));
        let takers = symbols.filter(|(_, takes)| takes.iter().any(Option::is_some)).collect_vec();
        (gathering.groups, takers)
    };
    let found: Vec<_> = registries.par_iter().enumerate().filter(|(_, own)| !own.is_empty()).map(of_source).collect();
    for (groups, takers) in found {
        let start = library.catalog.groups.len();
        library.catalog.groups.extend(groups);
        for (id, takes) in takers {
            library.pages[id.page].ties[id.index].takes = takes.into_iter().map(|at| Some(start + at?)).collect();
        }
    }
}

impl<'a> Gathering<'a> {
    /// See [`crate::link::Ties::takes`].
    fn taken_by(&mut self, id: SymbolId) -> Vec<Option<usize>> {
        let (symbol, registries) = (self.library.symbol(id), self.registries);
        if symbol.kind == Kind::Field {
            let fields = registries.item(&symbol.scope).map_or(&[][..], |(_, item)| &item.fields);
            return match fields.iter().find(|field| field.name == symbol.name) {
                Some(field) if field.is_pointer() => Vec::new(),
                Some(field) if field.values.is_empty() => vec![self.named(&field.type_name)],
                Some(field) => {
                    let values = field.values.iter().filter_map(|value| registries.get(value)).collect();
                    vec![self.place(&field.values[0], values, Fit::Exact)]
                }
                None => Vec::new(),
            };
        }
        let Some(record) = registries.get(&symbol.qualified()) else { return Vec::new() };
        if record.facts.kind.is_type() {
            return vec![self.named(record.name)];
        }
        let parameters = record.facts.prototype.iter().flat_map(|prototype| prototype.parameters.iter().flatten());
        let taken = parameters.zip(&record.facts.parameter_groups).map(|(parameter, group)| {
            type_name(&plain(&parameter.before), &plain(&parameter.after))?;
            self.named(group.as_deref()?)
        });
        taken.collect()
    }

    /// The place of the group or type `name`. A type of flags has the constants of its bits.
    fn named(&mut self, name: &'a str) -> Option<usize> {
        let (name, fit) = match self.registries.item(name) {
            Some((name, item)) => {
                let bits = item.bits.as_deref().and_then(|bits| self.registries.item(bits));
                (bits.map_or(name, |(bits, _)| bits), Fit::Exact)
            }
            None if self.registries.get(name).is_some() => (name, Fit::OfType),
            None => (name, Fit::Wide),
        };
        let members = self.members.remove(name).unwrap_or_default();
        self.place(name, members, fit)
    }

    fn place(&mut self, key: &'a str, mut members: Vec<Record<'_>>, fit: Fit) -> Option<usize> {
        if let Some(&known) = self.places.get(key) {
            return known;
        }
        members.sort_by_key(|it| (it.facts.alias_of.is_some(), !it.is_core(), it.facts.number.map(i128::unsigned_abs)));
        let members = members.into_iter().filter_map(|member| self.symbol_of(member)).collect_vec();
        let place = (!members.is_empty()).then_some(self.groups.len());
        self.groups.extend(place.map(|_| Group { members, fit }));
        self.places.insert(key, place);
        place
    }

    /// None for a name that the source's version lacks. An extension belongs to no version, so any may document it.
    fn symbol_of(&self, member: Record<'_>) -> Option<SymbolId> {
        let source = &self.library.catalog.sources[self.source];
        let own = self.library.table(self.source).best(member.name);
        if !member.is_core() {
            return own
                .or_else(|| source.versions.iter().rev().find_map(|&it| self.library.table(it).best(member.name)));
        }
        let is_there = member.companion.is_some() || member.facts.history.is_in(source.settings.version.as_deref());
        own.filter(|&id| is_there || self.library.symbol(id).standing <= Standing::Defined)
    }
}

impl Library {
    pub(super) fn group_taken(&self, id: SymbolId, position: usize) -> Option<&Group> {
        Some(&self.catalog.groups[(*self.ties(id).takes.get(position)?)?])
    }
}

impl Group {
    /// `listed`, then the members that the page of `slot` gives it, then those of the rest that may fit.
    pub(super) fn after(&self, mut listed: Vec<SymbolId>, slot: &Slot<'_>) -> Vec<SymbolId> {
        let library = slot.library;
        if slot.docs.is_some() {
            listed.extend(&self.members);
            return listed;
        }
        let by_name: FxHashMap<_, _> = self.members.iter().map(|&id| (&*library.symbol(id).name, id)).collect();
        let mut named = FxHashSet::default();
        mentions::each(slot.id.page, &library.pages[slot.id.page].page, |word, mention| {
            named.insert(word);
            listed.extend(by_name.get(word).filter(|_| mention.backs(slot.name)));
        });
        let mut listed = listed.into_iter().unique().collect_vec();
        let is_complete = self.fit == Fit::Wide && listed.len() >= SHORTEST_LIST;
        let first_version = |id: SymbolId| Some(&*library.ties(id).history.as_ref()?.spans.first()?.from);
        let newest = listed.iter().filter_map(|&id| first_version(id)).max_by(|a, b| order::versions(Some(a), Some(b)));
        // The page's authors knew of it, and left it out.
        let is_left_out = |id: SymbolId| {
            let is_known = first_version(id).is_some_and(|first| order::versions(Some(first), newest).is_le());
            is_complete && is_known && !is_named(&library.symbol(id).name, &named)
        };
        listed.extend(self.members.iter().filter(|&&id| !is_left_out(id)));
        // Core names first, in the order that they have.
        listed.sort_by_key(|&id| library.ties(id).is_of_extension());
        listed
    }
}

/// Whether `name` is among `words`, or is a numbered one of them: `GL_LIGHT3` of `GL_LIGHTi`.
fn is_named(name: &str, words: &FxHashSet<&str>) -> bool {
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    words.contains(name) || stem != name && (words.contains(stem) || words.contains(&*format!("{stem}i")))
}
