//! The sets of constants that registries give to parameters, members and types.

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Serialize};

use super::listed::Listed;
use super::slots::{Slot, type_name};
use crate::link::entries::mentions;
use crate::link::registries::{Record, Registries};
use crate::link::{Library, SourceId, order};
use crate::model::{Kind, Registered, Standing, SymbolId, plain};

/// A page that names fewer of a group for a parameter gives an example or a default, and no list.
const SHORTEST_LIST: usize = 3;
/// A call that takes this much of a group is what the group was made for, and takes its later members too.
const LISTED_FOR_EACH_LEFT_OUT: usize = 3;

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
        // Some registries give an alias its original's name as its value.
        let is_alias = |member: &Record<'_>| {
            let Registered { alias_of, literal, .. } = member.facts;
            alias_of.is_some() || literal.as_deref().is_some_and(|value| self.registries.get(value).is_some())
        };
        members.sort_by_cached_key(|it| (is_alias(it), !it.is_core(), it.facts.number.map(i128::unsigned_abs)));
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
    /// That of a type which holds no constant.
    pub(super) const NONE: Self = Self { members: Vec::new(), fit: Fit::Exact };

    /// Adds the members that fit `slot` to what is `listed` for it.
    pub(super) fn complete(&self, listed: &mut Listed, slot: &Slot<'_>) {
        if self.fit == Fit::Wide {
            self.add_backed(listed, slot);
        } else if listed.is_firm && listed.values.len() > 1 {
            listed.values.extend(&self.members);
        } else {
            listed.values.splice(..0, self.members.iter().copied());
        }
        listed.values.sort_by_key(|&id| slot.library.ties(id).is_of_extension());
    }

    /// Adds those that the page backs. The rest follow if it has no list of its own, or one with most of them.
    fn add_backed(&self, listed: &mut Listed, slot: &Slot<'_>) {
        let library = slot.library;
        listed.values.extend(self.backed(slot, listed.is_firm));
        let known: FxHashSet<_> = listed.values.iter().copied().collect();
        let since = |id: &SymbolId| Some(&*library.ties(*id).history.as_ref()?.spans.first()?.from);
        let newest = known.iter().filter_map(since).max_by(|a, b| order::versions(Some(a), Some(b)));
        // The page's authors could have listed these.
        let is_old = |id: &SymbolId| since(id).is_some_and(|first| order::versions(Some(first), newest).is_le());
        let (had, left_out): (Vec<SymbolId>, _) =
            self.members.iter().copied().filter(is_old).partition(|id| known.contains(id));
        if known.is_empty() || !listed.is_firm && known.len() < SHORTEST_LIST {
            listed.values.extend(&self.members);
        } else if had.len() >= SHORTEST_LIST && had.len() >= LISTED_FOR_EACH_LEFT_OUT * left_out.len() {
            listed.values.extend(self.members.iter().filter(|id| !is_old(id)));
        }
    }

    /// The members that the page of `slot` gives it. Beside a firm list, a paragraph that names both is not enough.
    fn backed(&self, slot: &Slot<'_>, has_firm_list: bool) -> Vec<SymbolId> {
        let (library, page) = (slot.library, &slot.library.pages[slot.id.page]);
        let names = self.members.iter().map(|&id| (&*library.symbol(id).name, id));
        let by_name: FxHashMap<_, _> = names.clone().collect();
        let mut by_stem = names.into_group_map_by(|(name, _)| name.trim_end_matches(|c: char| c.is_ascii_digit()));
        let mut found = Vec::new();
        mentions::each(slot.id.page, &page.page, |word, mention| {
            if let Some(&id) = by_name.get(word) {
                let is_telling = !has_firm_list || mention.is_label || !mention.terms.is_empty();
                found.extend((is_telling && mention.backs(slot.name)).then_some(id));
                return;
            }
            // `GL_LIGHTi` stands for `GL_LIGHT3`, where `GL_RGB` is a constant of its own and no `GL_RGB8`.
            let stem = word.trim_end_matches('i');
            let is_registered =
                || library.table(page.source).best(word).is_some_and(|id| library.ties(id).history.is_some());
            if by_stem.contains_key(stem) && mention.backs(slot.name) && !is_registered() {
                found.extend(by_stem.remove(stem).into_iter().flatten().map(|(_, id)| id));
            }
        });
        found
    }
}
