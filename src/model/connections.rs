//! What a page shows of a symbol's relations: lists, and the graphs that a writer may draw.

use serde::{Deserialize, Serialize};

use super::Block;

/// Generated from relations, and so left out of search and backlinks.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Connections {
    /// "References", "Referenced by" and the like. Every writer shows these.
    pub(crate) lists: Vec<Block>,
    /// Each with the place, in the page's list, of the symbol that it starts from.
    pub(crate) graphs: Vec<(GraphKind, usize)>,
}

/// What the arrows of a graph stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum GraphKind {
    Inheritance,
    Includes,
    IncludedBy,
    Calls,
    Callers,
}
