//! The table of what a class, namespace, group or file holds.

use serde::{Deserialize, Serialize};

use super::{Block, Inline, Signature};

/// One row of a [`Block::Members`]. Only an entry is the page's own text: search and backlinks pass over the others.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Member {
    /// All that there is to say of a symbol of this page.
    Entry {
        /// The id that its heading would have. Linking makes it unique.
        id: Option<String>,
        /// Its signatures, then its brief if it has one.
        body: Vec<Block>,
    },
    /// Leads to a symbol that is explained further down, or on another page.
    Pointer(Box<Pointer>),
    /// Leads to what no signature stands for: a group, a file, or a specialisation by its arguments.
    Named { name: Vec<Inline>, brief: Vec<Inline> },
}

/// A name with its overloads or specialisations.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Pointer {
    pub(crate) first: Abstract,
    pub(crate) folded: Vec<Abstract>,
    /// What there is beside the first: "3 more overloads". Empty if there is nothing.
    pub(crate) others: String,
    /// A link to those others, if not all of them are in `folded`.
    pub(crate) rest: Vec<Inline>,
}

/// A declaration in short.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Abstract {
    /// Its name is a link, and the rest plain text that may be cut short.
    pub(crate) signature: Signature,
    pub(crate) brief: Vec<Inline>,
}

impl Member {
    /// The blocks of an entry. Other rows have none.
    pub(crate) fn own_blocks(&self) -> &[Block] {
        if let Self::Entry { body, .. } = self { body } else { &[] }
    }

    pub(crate) fn has_brief(&self) -> bool {
        match self {
            Self::Entry { body, .. } => body.len() > 1,
            Self::Pointer(pointer) => !pointer.first.brief.is_empty(),
            Self::Named { brief, .. } => !brief.is_empty(),
        }
    }
}

/// The signatures that the `body` of an entry starts with, and what follows them.
pub(crate) fn split_entry(body: &[Block]) -> (&[Signature], &[Block]) {
    match body {
        [Block::Signatures(signatures), text @ ..] => (signatures, text),
        _ => (&[], body),
    }
}
