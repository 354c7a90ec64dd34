//! Looking a name up as a compiler does: outwards from its scope, and in the bases of classes.

use super::Viewpoint;
use super::code::is_distinctive;
use crate::base::names::{class_name, outwards, qualify, split_scope, unqualified, without_template_arguments};
use crate::link::{Library, SourceId};
use crate::model::{Referent, RelationKind, SymbolId};

/// How many classes up an inherited member is looked for.
pub(in crate::link) const MAX_ANCESTORS: usize = 32;
/// How many of the pages that share a name are looked at for the viewpoint's own.
const MAX_RIVALS: usize = 16;

/// `name` and the scope that the search for it starts in, which for `::name` is the top level.
fn rooted<'a>(name: &'a str, scope: &'a str) -> (&'a str, &'a str) {
    name.strip_prefix("::").map_or((name, scope), |global| (global, ""))
}

impl Library {
    /// The symbols of `source` that `name` means when it is written in `scope`, best first.
    pub(in crate::link) fn in_scope(&self, source: SourceId, name: &str, scope: &str) -> &[SymbolId] {
        let table = self.table(source);
        let (name, scope) = rooted(name, scope);
        let (owner, member) = split_scope(name);
        let may_be_scoped = !scope.is_empty() && table.has_scoped(member);
        for scope in outwards(scope) {
            let class = table.best(scope).filter(|&id| self.symbol(id).kind.is_class());
            let found = match class {
                // In a class, its own name is not that of a constructor.
                Some(_) if name == class_name(scope) => table.all(scope),
                _ if scope.is_empty() => table.all(name),
                _ if may_be_scoped => table.all(&qualify(scope, name)),
                _ => &[],
            };
            let found = match class {
                Some(class) if found.is_empty() && owner.is_empty() => self.inherited(class, name),
                _ => found,
            };
            if !found.is_empty() {
                return found;
            }
        }
        if owner.is_empty() { &[] } else { self.member_of(source, owner, member, scope) }
    }

    /// The best of [`Library::in_scope`], which is the viewpoint's own page if that says as much as any.
    pub(super) fn visible(&self, source: SourceId, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        let rivals = self.in_scope(source, name, from.scope);
        let best = *rivals.first()?;
        let is_here =
            |id: &SymbolId| Some(id.page) == from.page && self.symbol(*id).standing == self.symbol(best).standing;
        Some(rivals.iter().copied().take(MAX_RIVALS).find(is_here).unwrap_or(best))
    }

    /// `owner::member` where that is not its qualified name: `owner` is a typedef, has a template's arguments, is a
    /// plain enum, or inherits the member.
    fn member_of(&self, source: SourceId, owner: &str, member: &str, scope: &str) -> &[SymbolId] {
        // Looking the owner up in the same way would take a step for each part of a name of any length.
        let table = self.table(source);
        let declared = |name: &str| {
            let mut found = outwards(scope).flat_map(|scope| table.all(&qualify(scope, name)));
            found.find(|&&id| self.symbol(id).kind.is_type()).copied()
        };
        let Some(id) = declared(owner).or_else(|| declared(&without_template_arguments(owner))) else { return &[] };
        // Which specialisation a typedef with arguments means is beyond us.
        let mut written = self.symbol(id).declarations.iter().map(|entity| &entity.declaration);
        let is_plain = written.all(|it| !it.returns.contains('<') && !it.suffix.contains('<'));
        let id = self.related(id, RelationKind::AliasOf).next().filter(|_| is_plain).unwrap_or(id);
        let (symbol, table) = (self.symbol(id), self.table(self.pages[id.page].source));
        let mut constants = symbol.declarations.iter().flat_map(|entity| &entity.enumerators);
        match table.all(&qualify(&symbol.qualified(), member)) {
            [] if constants.any(|constant| constant.declaration.name == member) => {
                table.all(&qualify(&symbol.scope, member))
            }
            [] => self.inherited(id, member),
            own => own,
        }
    }

    /// The member of the nearest ancestor of `class` that has one of this name.
    fn inherited(&self, class: SymbolId, name: &str) -> &[SymbolId] {
        let members = |ancestor: SymbolId| {
            let (table, scope) = (self.table(self.pages[ancestor.page].source), self.symbol(ancestor).qualified());
            if name == class_name(&scope) { table.all(&scope) } else { table.all(&qualify(&scope, name)) }
        };
        self.ancestors(class).into_iter().map(members).find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// The symbols of the site that `id` has this relation to.
    pub(in crate::link) fn related(&self, id: SymbolId, kind: RelationKind) -> impl Iterator<Item = SymbolId> {
        self.symbol(id).relations.iter().filter_map(move |relation| match relation.referent {
            Referent::Symbol(other) if relation.kind == kind => Some(other),
            _ => None,
        })
    }

    /// The classes that `id` derives from, nearest first, and at most [`MAX_ANCESTORS`].
    pub(in crate::link) fn ancestors(&self, id: SymbolId) -> Vec<SymbolId> {
        self.lineage(id, MAX_ANCESTORS)
    }

    /// The same, up to any number.
    pub(in crate::link) fn lineage(&self, id: SymbolId, most: usize) -> Vec<SymbolId> {
        let (mut found, mut class) = (Vec::new(), Some(id));
        for next in 0..most {
            let Some(derived) = class else { break };
            for base in self.related(derived, RelationKind::Inherits) {
                if found.len() < most && base != id && self.symbol(base).kind.is_class() && !found.contains(&base) {
                    found.push(base);
                }
            }
            class = found.get(next).copied();
        }
        found
    }

    /// The type that a declaration names: a specialisation if there is one, else its template.
    pub(super) fn type_called(&self, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        let plain = without_template_arguments(name);
        let in_source = |source| {
            let named =
                |name| self.in_scope(source, name, from.scope).iter().find(|&&id| self.symbol(id).kind.is_type());
            named(name).or_else(|| named(&plain)).copied()
        };
        if let Some(own) = from.source.and_then(in_source) {
            return Some(own);
        }
        // Many a library has a `Base` of its own, in a header that is not documented.
        let others =
            self.other_holders(unqualified(&plain), from).filter(|&id| self.catalog.sources[id].format.is_code());
        let found: Vec<_> = others.filter_map(in_source).collect();
        let [only] = found[..] else { return None };
        is_distinctive(&self.symbol(only).qualified()).then_some(only)
    }
}
