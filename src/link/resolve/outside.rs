//! What a name that the site lacks means on other people's sites.

use super::code::{is_distinctive, is_language_word};
use super::{Usage, Viewpoint};
use crate::base::names::{outwards, qualify, unqualified, without_arguments, without_template_arguments};
use crate::link::Library;
use crate::model::{OutsideSymbol, PageId, Referent, RelationKind};

impl Library {
    /// The place in [`crate::link::Catalog::outside`] of what `name` means, unless it may be the source's own.
    pub(super) fn outside(&self, name: &str, usage: Usage<'_>, from: Viewpoint<'_>) -> Option<usize> {
        let known = &self.catalog.outside;
        if known.is_empty() {
            return None;
        }
        let written = without_arguments(name);
        let name = if written.contains("operator") { written.to_owned() } else { without_template_arguments(written) };
        let symbol = self.outside_symbol(&name, from);
        let is_guess = !matches!(usage, Usage::Link(_) | Usage::Type);
        if is_guess && (is_language_word(&name) || self.may_be_own(&name, from)) {
            return None;
        }
        match usage {
            Usage::Link(_) => symbol.or_else(|| self.outside_called(&name, true)),
            // Of all topics, only a file can be told from a word.
            Usage::Word => symbol.or_else(|| self.outside_called(&name, true).filter(|_| name.contains('.'))),
            Usage::Type => symbol.filter(|&at| known[at].kind.is_type()),
            Usage::Span | Usage::Code => symbol.filter(|_| is_distinctive(&name)),
        }
    }

    /// What an identifier in code on `page` means on another site. In a declaration, a type's name can be no variable's.
    pub(crate) fn outside_in_code(&self, page: PageId, name: &str, is_declaration: bool) -> Option<&OutsideSymbol> {
        if self.catalog.outside.is_empty() {
            return None;
        }
        let from = self.viewpoint_of_code(page, None);
        let as_type =
            || self.outside(name, Usage::Type, from).filter(|_| is_declaration && !self.may_be_own(name, from));
        self.outside(name, Usage::Code, from).or_else(as_type).map(|at| &self.catalog.outside[at])
    }

    /// Whether the viewpoint's source has `name`, even out of sight.
    fn may_be_own(&self, name: &str, from: Viewpoint<'_>) -> bool {
        from.source.is_some_and(|source| {
            !self.in_scope(source, name, from.scope).is_empty()
                || self.table(source).ending_with(self, name.trim_start_matches(':')).next().is_some()
        })
    }

    /// Searches outwards from the viewpoint's scope, and in the bases that its classes have on other sites.
    fn outside_symbol(&self, name: &str, from: Viewpoint<'_>) -> Option<usize> {
        if let Some(global) = name.strip_prefix("::") {
            return self.outside_called(global, false);
        }
        outwards(from.scope).find_map(|scope| {
            self.outside_called(&qualify(scope, name), false).or_else(|| self.outside_inherited(scope, name, from))
        })
    }

    fn outside_inherited(&self, class: &str, name: &str, from: Viewpoint<'_>) -> Option<usize> {
        let class = self.table(from.source?).best(class).filter(|&id| self.symbol(id).kind.is_class())?;
        let lineage = [class].into_iter().chain(self.ancestors(class));
        let mut bases = lineage.flat_map(|id| &self.symbol(id).relations).filter(|relation| {
            relation.kind == RelationKind::Inherits && matches!(relation.referent, Referent::Outside(_))
        });
        bases.find_map(|base| {
            let member = if name == unqualified(&base.name) { "" } else { name };
            self.outside_called(&qualify(&base.name, member), false)
        })
    }

    fn outside_called(&self, name: &str, is_topic: bool) -> Option<usize> {
        self.catalog.outside.binary_search_by(|symbol| symbol.key().cmp(&(name, is_topic))).ok()
    }
}
