//! The relations between the symbols of the site, from both of their ends.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::Library;
use crate::model::{GraphKind, Kind, PageKind, Referent, Relation, RelationKind, SymbolId};

/// The headers of standard C, without `.h`. Those of C++ have no extension.
const C_HEADERS: &str = "assert complex ctype errno fenv float inttypes iso646 limits locale math setjmp signal \
    stdalign stdarg stdatomic stdbool stddef stdint stdio stdlib string tgmath threads time uchar wchar wctype";

/// A kind of relation, and the direction in which it is followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Bases,
    Derived,
    Includes,
    IncludedBy,
    Callees,
    Callers,
    /// To what a body names that is no function.
    Used,
    Users,
}

/// What a step leads to, where that may be named in a graph or a hierarchy.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum End<'a> {
    Symbol(SymbolId),
    /// Another site documents it.
    Outside {
        name: &'a str,
        address: &'a str,
    },
    /// A class or a header of the standard library.
    Standard(&'a str),
}

impl Way {
    /// Those that a graph follows from its first node.
    pub(crate) fn of(kind: GraphKind) -> &'static [Self] {
        match kind {
            GraphKind::Inheritance => &[Self::Bases, Self::Derived],
            GraphKind::Includes => &[Self::Includes],
            GraphKind::IncludedBy => &[Self::IncludedBy],
            GraphKind::Calls => &[Self::Callees],
            GraphKind::Callers => &[Self::Callers],
        }
    }
}

fn is_standard(name: &str, way: Way) -> bool {
    match (way, name.strip_suffix(".h")) {
        (Way::Includes, Some(stem)) => C_HEADERS.split_whitespace().any(|header| header == stem),
        (Way::Includes, None) => name.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_'),
        _ => name.trim_start_matches("::").starts_with("std::"),
    }
}

/// Each list is in the order of the pages, and has no repeats.
pub(super) type Neighbours = FxHashMap<(SymbolId, Way), Vec<SymbolId>>;

impl Library {
    /// The symbols of the site that are one step from `id`.
    pub(crate) fn neighbours(&self, id: SymbolId, way: Way) -> &[SymbolId] {
        self.neighbours.get_or_init(|| self.find_neighbours()).get(&(id, way)).map_or(&[], Vec::as_slice)
    }

    /// The steps from `id` that lead to no symbol of the site.
    pub(crate) fn loose_ends(&self, id: SymbolId, way: Way) -> impl Iterator<Item = &Relation> {
        self.symbol(id).relations.iter().filter(move |relation| {
            !matches!(relation.referent, Referent::Symbol(_))
                && self.ways(id, relation.kind).is_some_and(|[there, _]| there == way)
        })
    }

    /// Those of [`Library::loose_ends`] that are known to be public. Any other may be hidden or excluded.
    pub(crate) fn named_ends(&self, id: SymbolId, way: Way) -> impl Iterator<Item = End<'_>> {
        self.loose_ends(id, way).filter_map(move |Relation { name, referent, .. }| match referent {
            Referent::Outside(address) => Some(End::Outside { name, address }),
            // So may a template's arguments.
            _ => is_standard(name, way).then(|| End::Standard(name.split('<').next().unwrap_or(name).trim_end())),
        })
    }

    /// Its qualified name, or a file's path.
    pub(crate) fn name_of<'a>(&'a self, end: End<'a>) -> Cow<'a, str> {
        match end {
            End::Symbol(id) if id.index == 0 && self.pages[id.page].page.kind == PageKind::File => {
                Cow::Borrowed(&self.pages[id.page].page.file)
            }
            End::Symbol(id) => self.symbol(id).qualified(),
            End::Outside { name, .. } | End::Standard(name) => Cow::Borrowed(name),
        }
    }

    /// The way from `id` along a relation that it has, and the way back.
    fn ways(&self, id: SymbolId, kind: RelationKind) -> Option<[Way; 2]> {
        Some(match kind {
            RelationKind::Inherits => [Way::Bases, Way::Derived],
            RelationKind::Includes => [Way::Includes, Way::IncludedBy],
            RelationKind::Calls => [Way::Callees, Way::Callers],
            RelationKind::Uses => [Way::Used, Way::Users],
            RelationKind::UsedBy if self.is_callable(id) => [Way::Callers, Way::Callees],
            RelationKind::UsedBy => [Way::Users, Way::Used],
            RelationKind::Overrides | RelationKind::AliasOf | RelationKind::Raises => return None,
        })
    }

    /// Whether it is a function, or a macro that is used like one.
    pub(super) fn is_callable(&self, id: SymbolId) -> bool {
        let symbol = self.symbol(id);
        let has_parameters = symbol.declarations.iter().any(|it| it.declaration.parameters.is_some());
        symbol.kind == Kind::Function || has_parameters && symbol.kind != Kind::Type
    }

    fn find_neighbours(&self) -> Neighbours {
        let mut found = Neighbours::default();
        for source in (0..self.catalog.sources.len()).filter(|&source| self.catalog.sources[source].format.is_code()) {
            let is_newest = self.catalog.age(source) == 0;
            for id in self.all_symbols(source) {
                for relation in &self.symbol(id).relations {
                    let Referent::Symbol(other) = relation.referent else { continue };
                    let Some([there, back]) = self.ways(id, relation.kind).filter(|_| other != id) else { continue };
                    found.entry((id, there)).or_default().push(other);
                    // Another source's symbol has what depends on it once, and not for each of their versions.
                    if is_newest || self.pages[other.page].source == source {
                        found.entry((other, back)).or_default().push(id);
                    }
                }
            }
        }
        for list in found.values_mut() {
            list.sort_unstable();
            list.dedup();
        }
        found
    }
}
