//! One API in several sources: which of them explains a name, and where a reference's links may leave it.

use super::Viewpoint;
use super::code::is_distinctive;
use crate::link::{Library, SourceId};
use crate::model::{Kind, PageId, Standing, SymbolId};

/// How much a symbol's own page says about it, most first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::link) enum Explained {
    Fully,
    /// Its first overloads have no comment, and some later ones do.
    Partly,
    Not,
}

impl Library {
    pub(in crate::link) fn explained(&self, id: SymbolId) -> Explained {
        let (symbol, page) = (self.symbol(id), &self.pages[id.page].page);
        let Some(first) = symbol.declarations.first() else {
            let is_only_named =
                symbol.standing > Standing::Defined || (symbol.is_secondary && symbol.kind == Kind::Function);
            return if is_only_named { Explained::Not } else { Explained::Fully };
        };
        // A struct without a comment is still explained by those of its fields.
        let has_members = || self.is_subject(id) && page.symbols[1..].iter().any(|member| !member.summary.is_empty());
        let has_comment = symbol.declarations.iter().any(|it| it.docs.as_ref().is_some_and(|docs| !docs.is_empty()));
        if has_comment && symbol.kind == Kind::Function && first.docs.is_none() {
            Explained::Partly
        } else if has_comment || !symbol.summary.is_empty() || has_members() {
            Explained::Fully
        } else {
            Explained::Not
        }
    }

    /// Whether the page of `id` has no word on it, nor on its members.
    pub(crate) fn is_only_declared(&self, id: SymbolId) -> bool {
        self.explained(id) == Explained::Not
    }

    /// Whether the dialect of `id` has its name from another that the site documents, as HIP has `atomicAdd` from CUDA.
    pub(crate) fn is_borrowed(&self, id: SymbolId) -> bool {
        let Some(model) = self.model_of(id.page) else { return false };
        let name = self.symbol(id).qualified();
        let mut namesakes = self.holders_of(&name).iter().flat_map(|&source| self.table(source).all(&name));
        namesakes.any(|other| self.dialect_of(other.page) == Some(model))
    }

    /// The dialect that the dialect of `page` is modelled on.
    pub(super) fn model_of(&self, page: PageId) -> Option<&str> {
        self.dialect_name_of(page)?.modelled_on.as_deref()
    }

    /// The same symbol in another source of its dialect, if that one says more: an official set's before the built-in.
    pub(in crate::link) fn explanation(&self, id: SymbolId) -> Option<SymbolId> {
        let (symbol, dialect) = (self.symbol(id), self.dialect_of(id.page)?);
        let own = Some(self.explained(id)).filter(|&own| own != Explained::Fully && !symbol.declarations.is_empty())?;
        let name = symbol.qualified();
        // A team's headers may be in CUDA's dialect, and their `step` is their own all the same.
        let is_the_dialects = |page| is_distinctive(&name) || self.is_in_reference(page);
        let is_same_thing = |other: &SymbolId| {
            self.dialect_of(other.page) == Some(dialect)
                && is_the_dialects(id.page)
                && is_the_dialects(other.page)
                && self.explained(*other) < own
                && !self.symbol(*other).summary.is_empty()
                && are_alike(symbol.kind, self.symbol(*other).kind)
        };
        let sources = self.other_versions_holding(&name, self.viewpoint(id.page, ""));
        let found = sources.flat_map(|source| self.table(source).all(&name)).copied().filter(is_same_thing);
        found.min_by_key(|&other| {
            let is_builtin = self.source_of(other.page).settings.builtin.is_some();
            (self.explained(other), self.symbol(other).has_stock_summary, is_builtin)
        })
    }

    /// Whether the source of `page` documents its dialect, and is not only written in it.
    pub(super) fn is_in_reference(&self, page: PageId) -> bool {
        let table = self.table(self.pages[page].source);
        let mut landmarks = self.dialect_name_of(page).into_iter().flat_map(|dialect| &dialect.landmarks);
        !self.source_of(page).format.is_code() || landmarks.any(|name| table.best(name).is_some())
    }

    /// Where a link to `id` is of most use: at `id`, unless that is only a declaration and another source explains it.
    pub(super) fn explaining(&self, id: SymbolId, from: Viewpoint<'_>) -> SymbolId {
        let is_bare = from.page != Some(id.page) && self.explained(id) == Explained::Not;
        is_bare.then(|| self.explanation(id)).flatten().unwrap_or(id)
    }

    /// What a name on a reference's page means in the sources that go with that reference.
    pub(super) fn in_sibling(&self, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        let home = from.page.filter(|&page| self.dialect_of(page).is_some() && is_distinctive(name))?;
        let sources = self.other_versions_holding(name, from);
        let found = sources.filter_map(|source| self.table(source).best(name)).filter(|&id| {
            let symbol = self.symbol(id);
            // A header's own `typedef` of `size_t` is not worth a journey.
            let is_of_use = symbol.kind == Kind::Function || self.explained(id) != Explained::Not;
            is_of_use
                && symbol.standing <= Standing::Defined
                && symbol.kind != Kind::Page
                && self.goes_with(home, id.page)
        });
        found.min_by_key(|&id| (self.explained(id), self.source_of(id.page).settings.builtin.is_some()))
    }

    /// The same for a page that a refpage cites, which may stand for many names: `glGet`.
    pub(super) fn sibling_page(&self, name: &str, home: PageId) -> Option<PageId> {
        let sources = &self.catalog.sources;
        let own = &self.source_of(home).versions;
        let mut others: Vec<_> = (0..sources.len()).filter(|id| !own.contains(id)).collect();
        others.retain(|&id| sources[id].format.is_refpages() && is_distinctive(name));
        others
            .sort_by_key(|&id| (sources[id].settings.builtin.is_some(), sources[id].versions[0], self.catalog.age(id)));
        others.into_iter().filter_map(|source| self.page_called(source, name)).find(|&page| self.goes_with(home, page))
    }

    /// Whether the page `home` may link to the page `other` of another source, by a name alone.
    fn goes_with(&self, home: PageId, other: PageId) -> bool {
        let Some((own, theirs)) = self.dialect_of(home).zip(self.dialect_of(other)) else { return false };
        if own != theirs {
            return self
                .dialect_name_of(home)
                .is_some_and(|dialect| dialect.neighbours.iter().any(|key| key == theirs));
        }
        // Headers are parts of one toolkit. But what OpenGL ES 2.0 lacks is not to be found in OpenGL 4.
        let source = self.source_of(home);
        source.format.is_code() || source.settings.builtin.is_some()
    }

    /// Every version of the other sources that have `name`: that of the viewpoint's own number first, then the newest.
    fn other_versions_holding(&self, name: &str, from: Viewpoint<'_>) -> impl Iterator<Item = SourceId> {
        let version = |source: SourceId| &self.catalog.sources[source].settings.version;
        let own = from.source.filter(|&source| self.catalog.sources[source].format.is_code()).map(version);
        self.other_holders(name, from).flat_map(move |holder| {
            let mut versions = self.catalog.sources[holder].versions.clone();
            versions.sort_by_key(|&source| (Some(version(source)) != own, self.catalog.age(source)));
            versions
        })
    }
}

/// Whether two namesakes can be one thing. Headers make macros of much that references call something else.
fn are_alike(ours: Kind, theirs: Kind) -> bool {
    let is_value = |kind| matches!(kind, Kind::Constant | Kind::ErrorCode | Kind::Variable);
    theirs != Kind::Page
        && (ours == theirs
            || ours == Kind::Macro
            || theirs == Kind::Macro
            || (ours.is_type() && theirs.is_type())
            || (is_value(ours) && is_value(theirs)))
}
