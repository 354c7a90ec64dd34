//! What a class, namespace, group or file holds, in sections by kind.
//!
//! What the page itself documents gets a full entry. What another page documents gets a row with its brief.

use indexmap::IndexMap;

use super::prose::{borrowed_brief, fact, with_commas};
use super::{Composer, Item, list};
use crate::base::names::{class_name, is_operator, qualify};
use crate::model::*;

/// The sections of an overview, in their order.
const KINDS: [Kind; 8] =
    [Kind::Namespace, Kind::Class, Kind::Enum, Kind::Type, Kind::Function, Kind::Variable, Kind::Constant, Kind::Macro];

/// The sections of a class, in their order. Those that the source names come before the protected ones.
const MEMBER_HEADINGS: [&str; 11] = [
    "Member types",
    "Properties",
    "Fields",
    "Constructors and destructor",
    "Member functions",
    "Slots",
    "Signals",
    "Static functions",
    "Operators",
    "Using-declarations",
    "Protected members",
];

/// What things of this kind are listed under.
fn heading(kind: Kind) -> &'static str {
    match kind {
        Kind::Namespace => "Namespaces",
        Kind::Struct | Kind::Class | Kind::Union => "Classes",
        Kind::Enum => "Enumerations",
        Kind::Type => "Types",
        Kind::Function => "Functions",
        Kind::Constant | Kind::ErrorCode => "Constants",
        Kind::Macro => "Macros",
        Kind::Alias => "Using-declarations",
        _ => "Variables",
    }
}

pub(super) fn heading_of(declaration: &Declaration) -> &'static str {
    if declaration.is_concept() { "Concepts" } else { heading(declaration.kind) }
}

fn member_heading(entity: &Entity) -> &str {
    let [types, properties, fields, constructors, functions, slots, signals, statics, operators, aliases, protected] =
        MEMBER_HEADINGS;
    let declaration = &entity.declaration;
    match declaration.kind {
        _ if entity.access == Access::Protected => protected,
        _ if entity.access == Access::Disclosed => "Private members",
        _ if let Some(heading) = &entity.heading => heading,
        _ if entity.role == MemberRole::Property => properties,
        _ if entity.role == MemberRole::Slot => slots,
        _ if entity.role == MemberRole::Signal => signals,
        Kind::Alias => aliases,
        kind if kind.is_type() => types,
        Kind::Function if declaration.name.trim_start_matches('~') == class_name(&declaration.scope) => constructors,
        Kind::Function if is_operator(&declaration.name) => operators,
        Kind::Function if declaration.has_qualifier("static") => statics,
        Kind::Function => functions,
        _ => fields,
    }
}

/// Names with their briefs, or just the names if none has one.
pub(super) fn index(rows: Vec<(Inline, Vec<Inline>)>) -> Block {
    if rows.iter().all(|(_, brief)| brief.is_empty()) {
        return Block::Paragraph(with_commas(rows.into_iter().map(|(name, _)| name)));
    }
    let head = vec![["Name", "Description"].map(|title| Cell::of_run(vec![Inline::text(title)])).into()];
    let rows = rows.into_iter().map(|(name, brief)| vec![Cell::of_run(vec![name]), Cell::of_run(brief)]).collect();
    Block::Table(Box::new(Table { caption: Vec::new(), head, rows }))
}

/// Writes the lists and entries of one page.
pub(super) struct Contents<'c, 'a> {
    composer: &'c Composer<'a>,
    page: PageId,
    /// Left off the names that start with it.
    scope: &'c str,
}

impl<'c, 'a> Contents<'c, 'a> {
    pub(super) fn new(composer: &'c Composer<'a>, page: PageId, scope: &'c str) -> Self {
        Self { composer, page, scope }
    }

    fn items(&self, ids: &[SymbolId]) -> Vec<Item<'a>> {
        // A property and its getter often have one name.
        let property =
            |id| self.composer.library.symbol(id).declarations.iter().find(|it| it.role == MemberRole::Property);
        let items = ids.iter().map(|&id| (id, property(id).unwrap_or_else(|| self.composer.lead(id))));
        items.filter(|(_, entity)| !entity.declaration.is_tag()).collect()
    }

    /// The sections of a class or a namespace.
    pub(super) fn members_of(&self, id: SymbolId) -> Vec<Block> {
        let listed = self.composer.listed;
        let mut members = self.items(list(&listed.members, id));
        if self.composer.library.symbol(id).kind == Kind::Namespace {
            members.sort_by_cached_key(|(_, entity)| entity.declaration.name.to_lowercase());
            return self.overview(&members);
        }
        let mut sections = self.sections(&members, &MEMBER_HEADINGS, member_heading);
        let mut specialisations = self.items(list(&listed.companions, id));
        specialisations.retain(|(_, entity)| entity.declaration.is_class());
        sections.extend(self.section("Specialisations", &specialisations));
        let overload = |&(id, at): &(SymbolId, usize)| (id, &self.composer.library.symbol(id).declarations[at]);
        sections.extend(self.section("Related", &Vec::from_iter(list(&listed.related, id).iter().map(overload))));
        sections.extend(self.inherited(id));
        sections.extend(self.macro_uses());
        sections
    }

    /// The sections of a namespace, group or file.
    pub(super) fn overview(&self, items: &[Item<'a>]) -> Vec<Block> {
        let title = |entity: &'a Entity| entity.heading.as_deref().unwrap_or(heading_of(&entity.declaration));
        let mut sections = self.sections(items, &KINDS.map(heading), title);
        sections.extend(self.macro_uses());
        sections
    }

    /// Titles that are not in `order` come before its last, as they first appear.
    fn sections(&self, items: &[Item<'a>], order: &[&'a str], title: impl Fn(&'a Entity) -> &'a str) -> Vec<Block> {
        let mut sorted: IndexMap<_, _> = order.iter().map(|&title| (title, Vec::new())).collect();
        for &(id, entity) in items {
            sorted.entry(title(entity)).or_default().push((id, entity));
        }
        sorted.move_index(order.len() - 1, sorted.len() - 1);
        sorted.iter().filter_map(|(title, items)| self.section(title, items)).collect()
    }

    fn section(&self, title: &str, items: &[Item<'a>]) -> Option<Block> {
        let composer = self.composer;
        let is_guest = |&(id, _): &Item<'a>| id.page == self.page && !composer.library.is_subject(id);
        let (guests, elsewhere): (Vec<_>, Vec<_>) = items.iter().copied().partition(is_guest);
        let row = |&(id, entity): &Item<'a>| {
            let docs = entity.docs.as_ref().or_else(|| composer.lead(id).docs.as_ref());
            (composer.link(id, self.scope), docs.map(|docs| borrowed_brief(&docs.brief)).unwrap_or_default())
        };
        let (_, first) = items.first()?;
        let introduction = composer.headings.get(&(&*first.place.file, title));
        let mut body = introduction.map(|docs| composer.whole(docs, self.scope)).unwrap_or_default();
        if !elsewhere.is_empty() {
            body.push(index(elsewhere.iter().map(row).collect()));
        }
        let mut headed = Vec::new();
        for &(id, entity) in &guests {
            // A documented method has a heading, which puts it in the page's table of contents.
            if entity.declaration.kind == Kind::Function && composer.lead(id).docs.is_some() {
                let mut entry = Vec::new();
                composer.push_entry(&mut entry, id);
                let title = vec![Inline::code(Role::Literal, &entity.declaration.name)];
                headed.push(Block::Section(Section { title, body: entry, ..Section::default() }));
            } else {
                self.push_guest(&mut body, id);
            }
        }
        body.extend(headed);
        let role = if guests.is_empty() && introduction.is_none() { SectionRole::Index } else { SectionRole::Other };
        (!body.is_empty()).then(|| Block::section(title, role, body))
    }

    /// Adds the entry of `id`, and those of the members that it has brought along.
    fn push_guest(&self, body: &mut Vec<Block>, id: SymbolId) {
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            self.composer.push_entry(body, id);
            waiting.extend(list(&self.composer.listed.members, id).iter().rev());
        }
    }

    /// The names that a class has from each of its ancestors.
    fn inherited(&self, id: SymbolId) -> Option<Block> {
        let Composer { library, listed, source, .. } = *self.composer;
        let mut lines = Vec::new();
        let mut in_reach = self.open_bases(id);
        for ancestor in library.ancestors(id) {
            if !in_reach.contains(&ancestor) {
                continue;
            }
            in_reach.extend(self.open_bases(ancestor));
            let class = library.symbol(ancestor).qualified();
            let is_inherited = |member: &&SymbolId| {
                let name = &library.symbol(**member).name;
                name.trim_start_matches('~') != class_name(&class)
                    && library.declared(source, &qualify(self.scope, name)).is_none()
            };
            let members = list(&listed.members, ancestor).iter().filter(is_inherited);
            lines.extend(fact(&format!("From {class}:"), members.map(|&member| self.composer.link(member, &class))));
        }
        (!lines.is_empty()).then(|| Block::section("Inherited members", SectionRole::Index, lines))
    }

    /// The direct bases of a class that are not private.
    fn open_bases(&self, id: SymbolId) -> Vec<SymbolId> {
        let (library, class) = (self.composer.library, &self.composer.lead(id).declaration);
        let is_private = |base: &SymbolId| {
            let mut names = class.private_bases.iter().filter_map(|&at| class.bases.get(at));
            names.any(|written| class_name(written) == class_name(&library.symbol(*base).name))
        };
        library.related(id, RelationKind::Inherits).filter(|base| !is_private(base)).collect()
    }

    fn macro_uses(&self) -> Option<Block> {
        let mut body = Vec::new();
        for call in self.composer.macro_uses.get(&self.page)? {
            match (body.last_mut(), &call.docs) {
                (Some(Block::Code(earlier)), None) => earlier.content.push(Inline::Text(format!("\n{}", call.text))),
                _ => body.push(Block::code(None, &call.text)),
            }
            body.extend(call.docs.iter().flat_map(|docs| self.composer.whole(docs, &call.scope)));
        }
        Some(Block::section("Macro uses", SectionRole::Other, body))
    }
}
