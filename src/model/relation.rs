//! How one symbol depends on another, which may live outside the site.

use serde::{Deserialize, Serialize};

use super::SymbolId;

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
    /// At this absolute address.
    Outside(String),
    Unknown,
}

/// A symbol that another site documents.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct OutsideSymbol {
    /// With its scope.
    pub(crate) name: String,
    /// An `http` or `https` address.
    pub(crate) address: String,
}
