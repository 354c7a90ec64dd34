//! What a class, namespace, group or file holds, in sections by kind.
//!
//! What the page itself documents gets a full entry. What another page documents gets a row with its brief.

use super::catalog::{Catalog, Item, SubjectId};
use super::prose::{borrowed_brief, fact, with_commas};
use super::{Access, Entity};
use crate::base::text::is_word_character;
use crate::model::*;
use crate::read::syntax::{class_name, qualify};

/// The sections of an overview, in their order.
const HEADINGS: [&str; 8] =
    ["Namespaces", "Classes", "Enumerations", "Types", "Functions", "Variables", "Constants", "Macros"];

/// The sections of a class, in their order. Those that the source names come before the protected ones.
const MEMBER_HEADINGS: [&str; 7] = [
    "Member types",
    "Fields",
    "Constructors and destructor",
    "Member functions",
    "Static functions",
    "Operators",
    "Protected members",
];

/// What things of this kind are listed under.
pub(super) fn heading(kind: Kind) -> &'static str {
    HEADINGS[match kind {
        Kind::Namespace => 0,
        Kind::Struct | Kind::Class | Kind::Union => 1,
        Kind::Enum => 2,
        Kind::Type => 3,
        Kind::Function => 4,
        Kind::Constant | Kind::ErrorCode => 6,
        Kind::Macro => 7,
        _ => 5,
    }]
}

fn member_heading(entity: &Entity) -> &str {
    let declaration = &entity.declaration;
    let is_operator =
        declaration.name.strip_prefix("operator").is_some_and(|rest| !rest.starts_with(is_word_character));
    MEMBER_HEADINGS[match declaration.kind {
        _ if entity.access == Access::Protected => 6,
        _ if let Some(heading) = &entity.heading => return heading,
        kind if kind.is_type() => 0,
        Kind::Function if declaration.name.trim_start_matches('~') == class_name(&declaration.scope) => 2,
        Kind::Function if is_operator => 5,
        Kind::Function if declaration.has_qualifier("static") => 4,
        Kind::Function => 3,
        _ => 1,
    }]
}

/// Names with their briefs, or just the names if none has one.
pub(super) fn index(rows: Vec<(Inline, Vec<Inline>)>) -> Block {
    if rows.iter().all(|(_, brief)| brief.is_empty()) {
        return Block::Paragraph(with_commas(rows.into_iter().map(|(name, _)| name)));
    }

    let head = vec![vec![Cell::of_run(vec![Inline::text("Name")]), Cell::of_run(vec![Inline::text("Description")])]];
    let rows = rows.into_iter().map(|(name, brief)| vec![Cell::of_run(vec![name]), Cell::of_run(brief)]).collect();
    Block::Table(Box::new(Table { caption: Vec::new(), head, rows }))
}

/// A page that is being written.
pub(super) struct Sheet<'c, 'a> {
    catalog: &'c Catalog<'a>,
    page: &'c str,
    /// Left off the names that start with it.
    scope: &'c str,
    pub(super) symbols: Vec<Symbol>,
}

impl<'c, 'a> Sheet<'c, 'a> {
    pub(super) fn new(catalog: &'c Catalog<'a>, page: &'c str, scope: &'c str) -> Self {
        Self { catalog, page, scope, symbols: Vec::new() }
    }

    fn items(&self, ids: &[SubjectId]) -> Vec<Item<'a>> {
        let subjects = &self.catalog.subjects;
        ids.iter().filter(|&&id| !subjects[id].page.is_empty()).map(|&id| (id, subjects[id].lead)).collect()
    }

    /// The sections of a class or a namespace.
    pub(super) fn members_of(&mut self, id: SubjectId) -> Vec<Block> {
        let subject = &self.catalog.subjects[id];
        let mut members = self.items(&subject.members);
        if subject.lead.declaration.kind == Kind::Namespace {
            members.sort_by_cached_key(|(_, entity)| entity.declaration.name.to_lowercase());
            return self.overview(&members);
        }
        let mut sections = self.sections(&members, &MEMBER_HEADINGS, member_heading);
        let mut specialisations = self.items(&subject.companions);
        specialisations.retain(|(_, entity)| entity.declaration.is_class());
        sections.extend(self.section("Specialisations", &specialisations));
        sections.extend(self.section("Related", &self.items(&subject.related)));
        sections.extend(self.inherited(id));
        sections.extend(self.macro_uses());
        sections
    }

    /// The sections of a namespace, group or file.
    pub(super) fn overview(&mut self, items: &[Item<'a>]) -> Vec<Block> {
        let title = |entity: &'a Entity| entity.heading.as_deref().unwrap_or(heading(entity.declaration.kind));
        let mut sections = self.sections(items, &HEADINGS, title);
        sections.extend(self.macro_uses());
        sections
    }

    /// Titles that are not in `order` come before its last, as they first appear.
    fn sections(&mut self, items: &[Item<'a>], order: &[&'a str], title: impl Fn(&'a Entity) -> &'a str) -> Vec<Block> {
        let mut sorted: Vec<_> = order.iter().map(|&title| (title, Vec::new())).collect();
        let mut places: rustc_hash::FxHashMap<_, _> = order.iter().copied().zip(0..).collect();
        for &item in items {
            let title = title(item.1);
            let at = *places.entry(title).or_insert(sorted.len());
            if at == sorted.len() {
                sorted.push((title, Vec::new()));
            }
            sorted[at].1.push(item);
        }
        sorted[order.len() - 1..].rotate_left(1);
        sorted.iter().filter_map(|(title, items)| self.section(title, items)).collect()
    }

    fn section(&mut self, title: &str, items: &[Item<'a>]) -> Option<Block> {
        let catalog = self.catalog;
        let is_guest = |&(id, _): &Item<'a>| !catalog.subjects[id].owns_page && catalog.subjects[id].page == self.page;
        let (guests, elsewhere): (Vec<_>, Vec<_>) = items.iter().copied().partition(is_guest);
        let row = |&(id, entity): &Item<'a>| {
            let docs = entity.docs.as_deref().or(catalog.subjects[id].lead.docs.as_deref());
            (catalog.link(id, self.scope), borrowed_brief(docs))
        };
        let introduction = catalog.headings.get(&(&*items.first()?.1.place.file, title));
        let mut body = introduction.map(|docs| catalog.whole(docs, self.scope)).unwrap_or_default();
        body.extend((!elsewhere.is_empty()).then(|| index(elsewhere.iter().map(row).collect())));
        let mut headed = Vec::new();
        for &(id, entity) in &guests {
            let subject = &catalog.subjects[id];
            // A documented method has a heading, which puts it in the page's table of contents.
            if entity.declaration.kind == Kind::Function && subject.lead.docs.is_some() {
                let mut entry = Vec::new();
                catalog.push_entry(&mut entry, id, &mut self.symbols);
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
    fn push_guest(&mut self, body: &mut Vec<Block>, id: SubjectId) {
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            self.catalog.push_entry(body, id, &mut self.symbols);
            waiting.extend(self.items(&self.catalog.subjects[id].members).iter().rev().map(|&(member, _)| member));
        }
    }

    /// The names that a class has from each of its ancestors.
    fn inherited(&self, id: SubjectId) -> Option<Block> {
        let catalog = self.catalog;
        let mut lines = Vec::new();
        for ancestor in catalog.ancestors(id) {
            let class = &catalog.subjects[ancestor].qualified;
            let is_inherited = |(_, entity): &&Item<'a>| {
                let name = &entity.declaration.name;
                name.trim_start_matches('~') != class_name(class)
                    && !catalog.by_name.contains_key(&qualify(self.scope, name))
            };
            let members = self.items(&catalog.subjects[ancestor].members);
            let links = members.iter().filter(is_inherited).map(|&(member, _)| catalog.link(member, class));
            lines.extend(fact(&format!("From {class}:"), links));
        }
        (!lines.is_empty()).then(|| Block::section("Inherited members", SectionRole::Index, lines))
    }

    fn macro_uses(&self) -> Option<Block> {
        let mut body = Vec::new();
        for call in self.catalog.macro_uses.get(self.page)? {
            match (body.last_mut(), &call.docs) {
                (Some(Block::Code(earlier)), None) => earlier.content.push(Inline::Text(format!("\n{}", call.text))),
                _ => body.push(Block::code(None, &call.text)),
            }
            body.extend(call.docs.iter().flat_map(|docs| self.catalog.whole(docs, &call.scope)));
        }
        Some(Block::section("Macro uses", SectionRole::Other, body))
    }
}
