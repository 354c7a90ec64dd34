//! What a class has from its ancestors, and the classes that derive from it.

use super::contents::{index, member_rank};
use super::prose::borrowed_brief;
use super::rows::{RowStyle, marks};
use super::{Composer, Item, list};
use crate::base::diagnostic::count;
use crate::base::names::{class_name, qualify};
use crate::model::*;

/// The most derived classes that are named at the top of a page. More get a table.
pub(super) const MOST_HEIRS_IN_LINE: usize = 8;

/// Further inherited members get only their names, as each heir of a large class repeats them all.
const MOST_INHERITED_SIGNATURES: usize = 120;

impl Composer<'_> {
    /// A folded table for each ancestor of the class `id`.
    pub(super) fn inherited(&self, id: SymbolId) -> Option<Block> {
        let Composer { library, listed, source, .. } = *self;
        let (mut tables, mut written) = (Vec::new(), 0);
        let mut in_reach = self.open_bases(id);
        for ancestor in library.ancestors(id) {
            if !in_reach.contains(&ancestor) {
                continue;
            }
            in_reach.extend(self.open_bases(ancestor));
            let class = library.symbol(ancestor).qualified();
            // What a class between the two declares hides this one's.
            let is_between = |heir: &&SymbolId| library.ancestors(**heir).contains(&ancestor);
            let heirs = in_reach.iter().filter(is_between).chain([&id]);
            let heirs: Vec<_> = heirs.map(|&heir| library.symbol(heir).qualified()).collect();
            let is_inherited = |member: &&SymbolId| {
                let name = &library.symbol(**member).name;
                name.trim_start_matches('~') != class_name(&class)
                    && heirs.iter().all(|heir| library.declared(source, &qualify(heir, name)).is_none())
                    && !listed.primaries.contains_key(*member)
            };
            let members = list(&listed.members, ancestor).iter().filter(is_inherited);
            let mut items: Vec<_> = members.map(|&member| (member, self.lead(member))).collect();
            items.sort_by_key(|(_, entity)| (entity.access != Access::Public, member_rank(entity)));
            if items.is_empty() {
                continue;
            }
            let label = Inline::Text(format!(" ({})", count(items.len(), "member")));
            let summary = vec![Inline::text("From "), Inline::code(Role::Literal, &*class), label];
            written += items.len();
            let row = |item: Item<'_>| {
                if written <= MOST_INHERITED_SIGNATURES {
                    return Member::Pointer(Box::new(self.pointer(item, RowStyle::plain(&class))));
                }
                let mut name = vec![self.link(item.0, &class)];
                let marks = marks(item.1, Access::Public);
                name.extend((!marks.is_empty()).then(|| Inline::Text(format!(" ({})", marks.to_lowercase()))));
                Member::Named { name, brief: Vec::new() }
            };
            tables.push(Block::Details { summary, body: vec![Block::Members(items.into_iter().map(row).collect())] });
        }
        (!tables.is_empty()).then(|| Block::section("Inherited members", SectionRole::Index, tables))
    }

    /// The direct bases of a class that are not private.
    fn open_bases(&self, id: SymbolId) -> Vec<SymbolId> {
        let (library, class) = (self.library, &self.lead(id).declaration);
        let is_private = |base: &SymbolId| {
            let mut names = class.private_bases.iter().filter_map(|&at| class.bases.get(at));
            names.any(|written| class_name(written) == class_name(&library.symbol(*base).name))
        };
        library.related(id, RelationKind::Inherits).filter(|base| !is_private(base)).collect()
    }

    /// The classes that derive from `id`, if they are too many for a line.
    pub(super) fn heirs(&self, id: SymbolId) -> Option<Block> {
        let (heirs, scope) = (list(&self.listed.derived, id), &self.library.symbol(id).scope);
        let row = |&heir: &SymbolId| {
            let item = (heir, self.lead(heir));
            let name = Inline::code(Role::Literal, self.short_name(item, RowStyle::plain(scope)));
            let brief = item.1.docs.as_ref().map(|docs| borrowed_brief(&docs.brief)).unwrap_or_default();
            (Inline::link(Target::Resolved(self.library.entrance(heir)), vec![name], None), brief)
        };
        let table = || vec![index(heirs.iter().map(row).collect())];
        (heirs.len() > MOST_HEIRS_IN_LINE).then(|| Block::section("Derived classes", SectionRole::Index, table()))
    }
}
