//! Named things, and what is true of them.

use std::borrow::Cow;

use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::{Entity, PageId, Relation};
use crate::base::deferred::Deferred;
use crate::base::names::{abridged, qualify};

/// A name that a page documents.
///
/// Its anchor is at the page's first [`super::Signature`] or [`super::Inline::Definition`] of that name, else at the top.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Symbol {
    /// Unqualified. A name family is spelled as the page shows it: `vloadn`.
    pub(crate) name: String,
    /// The enclosing namespaces and classes, joined by `::`. Empty at the top level.
    pub(crate) scope: String,
    pub(crate) kind: Kind,
    pub(crate) standing: Standing,
    /// One line of plain text.
    pub(crate) summary: String,
    /// Whether `summary` is a label that doesn't say what it is for: "A constant of OpenGL". Filled in by linking.
    pub(crate) has_stock_summary: bool,
    /// The name with its placeholders in braces (`vload{n}`), where the markup says that it is a family.
    pub(crate) template: Option<String>,
    /// The names that a family stands for (`vload2`, `vload3`, ...). Filled in by linking.
    pub(crate) members: Vec<String>,
    /// Where it comes from code, each with its place and its documentation. Those of its own kind come first.
    /// A refpage has an author's signatures and sections instead.
    #[serde(skip)]
    pub(crate) declarations: Deferred<Vec<Entity>>,
    /// Its value, if that is an integer that is known for certain. Filled in by linking.
    pub(crate) number: Option<i128>,
    /// Its value as a registry writes it: `0x0502`, `-54`. Filled in by linking.
    pub(crate) literal: Option<String>,
    /// Whether another page explains it better than this one. Filled in by linking.
    pub(crate) is_secondary: bool,
    pub(crate) availability: Availability,
    /// The direct ones, each once. Filled in by linking.
    pub(crate) relations: Vec<Relation>,
}

/// A symbol's page, and its place in that page's list.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct SymbolId {
    pub(crate) page: PageId,
    pub(crate) index: usize,
}

/// What a source itself says about the versions that have a symbol.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Availability {
    /// The first version that has it.
    pub(crate) since: Option<String>,
    pub(crate) deprecated: bool,
}

impl Symbol {
    /// Whether `qualified` is what [`Symbol::qualified`] gives.
    pub(crate) fn is_called(&self, qualified: &str) -> bool {
        let Some(before) = qualified.strip_suffix(&*self.name) else { return false };
        if self.scope.is_empty() { before.is_empty() } else { before.strip_suffix("::") == Some(&self.scope) }
    }

    pub(crate) fn new(name: impl Into<String>, kind: Kind) -> Self {
        Self { name: name.into(), kind, ..Self::default() }
    }

    /// What it is called in a list of all names.
    pub(crate) fn listed_name(&self) -> String {
        qualify(&abridged(&self.scope), &self.name)
    }

    /// `scope::name`: the key that signatures and definitions refer to.
    pub(crate) fn qualified(&self) -> Cow<'_, str> {
        if self.scope.is_empty() { Cow::Borrowed(&self.name) } else { Cow::Owned(qualify(&self.scope, &self.name)) }
    }
}

/// What sort of thing a symbol is.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    Hash,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    IntoStaticStr,
    VariantArray,
)]
#[serde(rename_all = "snake_case")]
#[strum(serialize_all = "snake_case")]
pub(crate) enum Kind {
    #[default]
    Function,
    Macro,
    Type,
    Struct,
    Class,
    Union,
    Enum,
    Constant,
    ErrorCode,
    Variable,
    Field,
    Keyword,
    Extension,
    Namespace,
    /// A using-declaration of something that is not in its source, and so of no known kind.
    Alias,
    /// A program, from a `cmdsynopsis`.
    Command,
    /// A topic, group or file: a name that isn't code.
    Page,
}

impl Kind {
    pub(crate) const ALL: [Self; Self::VARIANTS.len()] = *Self::VARIANTS.first_chunk().unwrap();

    /// The spelling in JSON and in search filters.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }

    pub(crate) fn is_class(self) -> bool {
        matches!(self, Self::Struct | Self::Class | Self::Union)
    }

    pub(crate) fn is_type(self) -> bool {
        matches!(self, Self::Type | Self::Struct | Self::Class | Self::Union | Self::Enum)
    }
}

/// How much a page has to say about a symbol, strongest first. Decides between pages that share a name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Standing {
    /// The page is about it, or declares it.
    #[default]
    Declared,
    /// A table row or a list entry explains it.
    Defined,
    /// Only prose names it.
    Mentioned,
    /// A keyword list has it.
    Listed,
}
