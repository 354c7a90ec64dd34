//! How one symbol depends on another, which may live outside the site.

use serde::{Deserialize, Serialize};

use super::{Kind, SymbolId};

/// One edge of the symbol graph.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct Relation {
    pub(crate) kind: RelationKind,
    /// The other end's qualified name or path. Where that isn't known, it is as the source spells it.
    pub(crate) name: String,
    pub(crate) referent: Referent,
}

/// What a symbol has to do with the other end of a [`Relation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum RelationKind {
    Inherits,
    Overrides,
    AliasOf,
    Includes,
    Calls,
    /// Its body names something that is no function.
    Uses,
    UsedBy,
    Raises,
}

/// Where the other end of a [`Relation`] is documented.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum Referent {
    Symbol(SymbolId),
    /// At an [`OutsideSymbol::address`].
    Outside(String),
    Unknown,
}

/// A symbol that another site documents, or one of its topics, files or sections.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct OutsideSymbol {
    /// With its scope.
    pub(crate) name: String,
    /// A web address, or one that is [`crate::base::url::is_on_this_host`].
    pub(crate) address: String,
    /// [`Kind::Page`] for all that is no C or C++.
    pub(crate) kind: Kind,
    /// A topic's or a section's. Otherwise empty.
    pub(crate) title: String,
}

impl OutsideSymbol {
    /// What a list of them is sorted by. A topic may have the name of a symbol.
    pub(crate) fn key(&self) -> (&str, bool) {
        (&self.name, self.kind == Kind::Page)
    }

    /// Sorts them, and keeps the first that has each key.
    pub(crate) fn each_once(mut symbols: Vec<Self>) -> Vec<Self> {
        symbols.sort_by(|a, b| a.key().cmp(&b.key()));
        symbols.dedup_by(|later, first| later.key() == first.key());
        symbols
    }
}
