//! The typed parts of a documentation comment.

use serde::{Deserialize, Serialize};

use super::{Block, Inline, each_run_mut};

/// What a comment says.
///
/// Its links stay as they are written; a page has a resolved copy. One to a [`super::Target::Symbol`] may also name
/// a group, a guide, a file, or a section's or anchor's id.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Docs {
    /// Where a comment marks none, its reader takes the start of `details`.
    pub(crate) brief: Vec<Inline>,
    /// With notes and warnings in their places.
    pub(crate) details: Vec<Block>,
    /// A value that is too long for its declaration.
    pub(crate) value: Option<String>,
    pub(crate) template_parameters: Vec<Described>,
    pub(crate) parameters: Vec<Described>,
    pub(crate) returns: Vec<Block>,
    pub(crate) return_values: Vec<Described>,
    pub(crate) exceptions: Vec<Described>,
    pub(crate) see: Vec<Block>,
    pub(crate) since: Vec<Inline>,
    /// The reason, which may be empty.
    pub(crate) deprecated: Option<Vec<Block>>,
    /// Whether it asks, with `\inheritdoc`, for the text of what it overrides. Linking fills that in.
    pub(crate) inherits: bool,
}

/// A parameter, return value or exception, with its text.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Described {
    pub(crate) names: Vec<String>,
    /// `in`, `out`, `in, out`, or empty.
    pub(crate) direction: String,
    pub(crate) body: Vec<Block>,
}

impl Docs {
    pub(crate) fn is_empty(&self) -> bool {
        self.brief.is_empty() && self.see.is_empty() && !self.inherits && !self.says_more()
    }

    /// Whether there is more than a brief and a list of links.
    pub(crate) fn says_more(&self) -> bool {
        let lists = [&self.template_parameters, &self.parameters, &self.return_values, &self.exceptions];
        !(self.details.is_empty() && self.returns.is_empty() && self.since.is_empty())
            || self.value.is_some()
            || self.deprecated.is_some()
            || lists.iter().any(|list| !list.is_empty())
    }

    /// Adds what `other` says and this doesn't.
    pub(crate) fn absorb(&mut self, other: &Self) {
        fn add_new<T: Clone>(own: &mut Vec<T>, others: &[T], same: impl Fn(&T, &T) -> bool) {
            /// How far back a repeat is looked for.
            const MAX_COMPARED: usize = 64;
            let is_new = |it: &&T| !own.iter().rev().take(MAX_COMPARED).any(|had| same(had, it));
            let new: Vec<_> = others.iter().filter(is_new).cloned().collect();
            own.extend(new);
        }
        if self.brief.is_empty() {
            self.brief.clone_from(&other.brief);
        } else if !other.brief.is_empty() && self.brief != other.brief {
            add_new(&mut self.details, &[Block::Paragraph(other.brief.clone())], Block::eq);
        }
        add_new(&mut self.details, &other.details, Block::eq);
        add_new(&mut self.returns, &other.returns, Block::eq);
        add_new(&mut self.see, &other.see, Block::eq);
        let same_names = |a: &Described, b: &Described| a.names == b.names;
        add_new(&mut self.template_parameters, &other.template_parameters, same_names);
        add_new(&mut self.parameters, &other.parameters, same_names);
        add_new(&mut self.return_values, &other.return_values, same_names);
        add_new(&mut self.exceptions, &other.exceptions, same_names);
        if self.since.is_empty() {
            self.since.clone_from(&other.since);
        }
        self.inherits |= other.inherits;
        self.value = self.value.take().or_else(|| other.value.clone());
        self.deprecated = self.deprecated.take().or_else(|| other.deprecated.clone());
    }

    /// Every list of blocks in it.
    pub(crate) fn block_lists(&self) -> impl Iterator<Item = &Vec<Block>> {
        let lists = [&self.template_parameters, &self.parameters, &self.return_values, &self.exceptions];
        let described = lists.into_iter().flatten().map(|described| &described.body);
        [&self.details, &self.returns, &self.see].into_iter().chain(&self.deprecated).chain(described)
    }

    pub(crate) fn block_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Block>> {
        let lists =
            [&mut self.template_parameters, &mut self.parameters, &mut self.return_values, &mut self.exceptions];
        let described = lists.into_iter().flatten().map(|described| &mut described.body);
        [&mut self.details, &mut self.returns, &mut self.see].into_iter().chain(&mut self.deprecated).chain(described)
    }

    /// Visits every outermost run of inlines in it.
    pub(crate) fn each_run_mut(&mut self, visit: &mut impl FnMut(&mut Vec<Inline>)) {
        visit(&mut self.brief);
        visit(&mut self.since);
        for blocks in self.block_lists_mut() {
            each_run_mut(blocks, visit);
        }
    }
}
