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

/// Some kinds of graph, in one byte, as every declaration has such a set.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct GraphKinds(u8);

impl GraphKinds {
    pub(crate) fn has(self, kind: GraphKind) -> bool {
        self.0 & Self::from(kind).0 != 0
    }

    pub(crate) fn add(&mut self, others: Self) {
        self.0 |= others.0;
    }

    pub(crate) fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl From<GraphKind> for GraphKinds {
    fn from(kind: GraphKind) -> Self {
        Self(1 << kind as u8)
    }
}
