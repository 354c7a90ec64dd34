//! What a class, namespace, group or file holds, in a table for each kind.
//!
//! A member of the page that has only a brief is all in its row. The others' rows lead to their own pages, or to their
//! entries after the tables.

use indexmap::IndexMap;
use rustc_hash::FxHashMap;

use super::arrangement::Surroundings;
use super::rows::{MOST_FOLDED, RowStyle, fits_a_row};
use super::{Composer, Item, list};
use crate::base::names::{class_name, is_operator};
use crate::base::url;
use crate::model::*;

/// On a page that lists more declarations than this, a row links to its overloads and doesn't hold them.
const MOST_DECLARATIONS_FOLDED: usize = 2000;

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
    match entity.access {
        Access::Protected => MEMBER_HEADINGS[MEMBER_HEADINGS.len() - 1],
        Access::Disclosed => "Private members",
        _ => entity.heading.as_deref().unwrap_or_else(|| kind_of_member(entity)),
    }
}

/// Sorts members of several kinds as a class's sections do.
pub(super) fn member_rank(entity: &Entity) -> Option<usize> {
    MEMBER_HEADINGS.iter().position(|&title| title == kind_of_member(entity))
}

fn kind_of_member(entity: &Entity) -> &'static str {
    let [types, properties, fields, constructors, functions, slots, signals, statics, operators, aliases, _] =
        MEMBER_HEADINGS;
    let declaration = &entity.declaration;
    match declaration.kind {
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

/// A table of names with their briefs.
pub(super) fn index(rows: Vec<(Inline, Vec<Inline>)>) -> Block {
    Block::Members(rows.into_iter().map(|(name, brief)| Member::Named { name: vec![name], brief }).collect())
}

/// Writes the tables and entries of one page.
pub(super) struct Contents<'c, 'a> {
    composer: &'c Composer<'a>,
    page: PageId,
    style: RowStyle<'c>,
    /// The specialisations that have no rows of their own, by the symbol in whose row they are.
    folded: FxHashMap<SymbolId, Vec<Item<'a>>>,
    tables: Vec<Block>,
    /// A section for each member of the page that has more to it than a row holds.
    entries: Vec<Block>,
}

impl<'c, 'a> Contents<'c, 'a> {
    /// `scope` is left off the names that start with it, and the page lists the overloads that `belongs` holds for.
    pub(super) fn new(
        composer: &'c Composer<'a>,
        page: PageId,
        scope: &'c str,
        belongs: &'c dyn Fn(&Entity) -> bool,
    ) -> Self {
        let style = RowStyle { scope, belongs, most_folded: MOST_FOLDED, access: Access::Public };
        Self { composer, page, style, folded: FxHashMap::default(), tables: Vec::new(), entries: Vec::new() }
    }

    fn items(&self, ids: &[SymbolId]) -> Vec<Item<'a>> {
        // A property and its getter often have one name.
        let property =
            |id| self.composer.library.symbol(id).declarations.iter().find(|it| it.role == MemberRole::Property);
        let items = ids.iter().map(|&id| (id, property(id).unwrap_or_else(|| self.composer.lead(id))));
        items.filter(|(_, entity)| !entity.declaration.is_tag()).collect()
    }

    /// The sections of a class or a namespace.
    pub(super) fn members_of(mut self, id: SymbolId) -> Surroundings {
        let composer = self.composer;
        let mut members = self.items(list(&composer.listed.members, id));
        if composer.library.symbol(id).kind == Kind::Namespace {
            members.sort_by_cached_key(|(_, entity)| entity.declaration.name.to_lowercase());
            return self.overview(&members);
        }
        self.sections(&members, &MEMBER_HEADINGS, member_heading);
        self.specialisations(id);
        let overload = |&(id, at): &(SymbolId, usize)| (id, &composer.library.symbol(id).declarations[at]);
        let related: Vec<_> = list(&composer.listed.related, id).iter().map(overload).collect();
        let is_related = |entity: &Entity| {
            let class = |name| composer.library.class_called(composer.source, name, &entity.declaration.scope);
            entity.related_to.as_deref().and_then(class) == Some(id)
        };
        self.section("Related", related, RowStyle { belongs: &is_related, ..self.style });
        self.tables.extend(composer.inherited(id));
        self.tables.extend(composer.heirs(id));
        self.finish()
    }

    /// The sections of a namespace, group or file.
    pub(super) fn overview(mut self, items: &[Item<'a>]) -> Surroundings {
        let title = |entity: &'a Entity| entity.heading.as_deref().unwrap_or(heading_of(&entity.declaration));
        self.sections(items, &KINDS.map(heading), title);
        self.finish()
    }

    fn finish(self) -> Surroundings {
        let uses = self.macro_uses();
        let entries = (!self.entries.is_empty()).then(|| Block::section("Details", SectionRole::Other, self.entries));
        Surroundings { tables: self.tables, details: entries.into_iter().chain(uses).collect() }
    }

    fn is_guest(&self, id: SymbolId) -> bool {
        id.page == self.page && !self.composer.library.is_subject(id)
    }

    fn is_documented(&self, (id, entity): Item<'a>) -> bool {
        entity.docs.is_some() || self.composer.lead(id).docs.is_some()
    }

    /// Titles that are not in `order` come before its last, as they first appear.
    fn sections(&mut self, items: &[Item<'a>], order: &[&'a str], title: impl Fn(&'a Entity) -> &'a str) {
        let library = self.composer.library;
        let declarations = items.iter().flat_map(|&(id, _)| &library.symbol(id).declarations);
        if declarations.filter(|it| (self.style.belongs)(it)).nth(MOST_DECLARATIONS_FOLDED).is_some() {
            self.style.most_folded = 0;
        }
        let mut sorted: IndexMap<_, _> = order.iter().map(|&title| (title, Vec::new())).collect();
        for (id, entity) in self.fold_specialisations(items) {
            sorted.entry(title(entity)).or_default().push((id, entity));
        }
        sorted.move_index(order.len() - 1, sorted.len() - 1);
        for (title, items) in sorted {
            let access = items.first().map_or(Access::Public, |(_, entity)| entity.access);
            self.section(title, items, RowStyle { access, ..self.style });
        }
    }

    /// The `items` that get rows. A specialisation goes in that of its template, else in that of the first of its kin.
    fn fold_specialisations(&mut self, items: &[Item<'a>]) -> Vec<Item<'a>> {
        let mut rows: FxHashMap<_, _> = items.iter().map(|&(id, _)| (id, id)).collect();
        let mut kept = Vec::with_capacity(items.len());
        for &(id, entity) in items {
            let primary = self.composer.listed.primaries.get(&id).filter(|_| !self.is_guest(id));
            match primary.map(|&primary| *rows.entry(primary).or_insert(id)) {
                Some(row) if row != id => self.folded.entry(row).or_default().push((id, entity)),
                _ => kept.push((id, entity)),
            }
        }
        kept
    }

    fn section(&mut self, title: &str, mut items: Vec<Item<'a>>, style: RowStyle<'_>) {
        let composer = self.composer;
        let Some(&(_, first)) = items.first() else { return };
        // An author's group keeps its order. So do fields, as theirs is that of an initialiser.
        if first.heading.as_deref() != Some(title) {
            items.sort_by_cached_key(|&(id, entity)| {
                let is_member = composer.library.pages[self.page].page.kind == PageKind::Class;
                let is_field = entity.declaration.kind == Kind::Field && !entity.declaration.has_qualifier("static");
                (member_rank(entity).filter(|_| is_member), !is_field && !self.is_documented((id, entity)))
            });
        }
        let introduction = composer.headings.get(&(&*first.place.file, title));
        let mut body = introduction.map(|docs| composer.whole(docs, style.scope)).unwrap_or_default();
        let rows: Vec<_> = items.into_iter().map(|item| self.row(item, style)).collect();
        let has_own_text = introduction.is_some() || rows.iter().any(|row| matches!(row, Member::Entry { .. }));
        body.push(Block::Members(rows));
        self.tables.push(Block::section(
            title,
            if has_own_text { SectionRole::Other } else { SectionRole::Index },
            body,
        ));
    }

    fn row(&mut self, item: Item<'a>, style: RowStyle<'_>) -> Member {
        let (composer, (id, entity)) = (self.composer, item);
        if self.is_guest(id) {
            let mut body = Vec::new();
            self.push_guest(&mut body, id);
            if is_all_in_a_row(&body, composer.lead(id)) {
                let has_heading = entity.declaration.kind == Kind::Function && self.is_documented(item);
                let id = Some(url::heading_anchor(&entity.declaration.name)).filter(|id| has_heading && !id.is_empty());
                return Member::Entry { id, body };
            }
            self.add_entry(item, body);
        }
        let primary = composer.listed.primaries.get(&id).copied();
        let pointer = match list(&self.folded, id) {
            [] if primary.is_none() => composer.pointer(item, style),
            kin => {
                // A namespace has all of a template's specialisations, which that one's own page tells apart better.
                let is_namespace = composer.library.pages[self.page].page.kind == PageKind::Namespace;
                let most_folded = if is_namespace { 0 } else { style.most_folded };
                composer.family_row(primary.unwrap_or(id), item, kin, RowStyle { most_folded, ..style })
            }
        };
        Member::Pointer(Box::new(pointer))
    }

    fn add_entry(&mut self, item: Item<'a>, body: Vec<Block>) {
        let declaration = &item.1.declaration;
        let name = match declaration.is_class() {
            true => self.composer.short_name(item, RowStyle::plain(&declaration.scope)),
            false => declaration.name.clone(),
        };
        let title = vec![Inline::code(Role::Literal, name)];
        self.entries.push(Block::Section(Section { title, body, ..Section::default() }));
    }

    fn specialisations(&mut self, primary: SymbolId) {
        let mut items = self.composer.specialisations(primary);
        if items.is_empty() {
            return;
        }
        items.sort_by_key(|&item| !self.is_documented(item));
        let table = self.composer.specialisation_table(primary, &items);
        self.tables.push(Block::section("Specialisations", SectionRole::Index, table));
        for item in items {
            if self.is_guest(item.0) {
                let mut body = Vec::new();
                self.push_guest(&mut body, item.0);
                self.add_entry(item, body);
            }
        }
    }

    /// Adds the entry of `id`, and those of the members that it has brought along.
    fn push_guest(&self, body: &mut Vec<Block>, id: SymbolId) {
        let mut waiting = vec![id];
        while let Some(id) = waiting.pop() {
            self.composer.push_entry(body, id);
            waiting.extend(list(&self.composer.listed.members, id).iter().rev());
        }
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

/// Whether the entry of the symbol that `lead` speaks for has only short signatures of that symbol, and its brief.
fn is_all_in_a_row(entry: &[Block], lead: &Entity) -> bool {
    let (signatures, text) = split_entry(entry);
    let is_brief = match text {
        [] => true,
        [Block::Paragraph(text)] => lead.docs.as_ref().is_some_and(|docs| docs.brief == *text),
        _ => false,
    };
    let fits = |signature: &Signature| signature.symbol == signatures[0].symbol && fits_a_row(signature);
    is_brief && (1..=MOST_FOLDED + 1).contains(&signatures.len()) && signatures.iter().all(fits)
}
