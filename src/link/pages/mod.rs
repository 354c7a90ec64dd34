//! The pages about code, made from symbols.
//!
//! [`outline`] decides which pages there are and where each symbol is documented, before any name is resolved.
//! [`lay_out`] writes what they say, once every symbol of every source has its relations. All English about code,
//! such as "Inherits from" and "Defined at line", is here and in no reader.

mod arrangement;
mod connections;
mod contents;
mod deprecation;
mod guide_copies;
mod homes;
mod inherited;
mod names;
mod outline;
mod overviews;
mod prose;
mod rows;
mod specialisations;
mod subjects;
mod topics;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use guide_copies::has_copies;
pub(crate) use homes::lead as leading_declaration;
pub(super) use outline::{Outline, outline};
pub(crate) use rows::callers_signature;

use self::outline::Subject;
use super::resolve::{MAX_ANCESTORS, Usage, Viewpoint};
use super::{Library, Source, SourceId};
use crate::base::diagnostic::Diagnostic;
use crate::base::threads::BATCH;
use crate::model::*;

/// A symbol in a list, with the one of its declarations that speaks for it there.
type Item<'a> = (SymbolId, &'a Entity);

/// For each symbol of any source, the symbols that it lists, in the order of their sources.
#[derive(Default)]
struct Listed {
    members: FxHashMap<SymbolId, Vec<SymbolId>>,
    /// The specialisations of a template, and the typedefs that only repeat a struct's or an enum's name.
    companions: FxHashMap<SymbolId, Vec<SymbolId>>,
    /// For each specialisation, its template.
    primaries: FxHashMap<SymbolId, SymbolId>,
    derived: FxHashMap<SymbolId, Vec<SymbolId>>,
    /// The friends of a class and what `\relates` to it, each with the place of the overload that does.
    related: FxHashMap<SymbolId, Vec<(SymbolId, usize)>>,
}

/// Writes the pages of one source.
struct Composer<'a> {
    library: &'a Library,
    listed: &'a Listed,
    source: SourceId,
    outline: &'a Outline,
    shows_locations: bool,
    /// The page that a line of each file leads to, and whether that is its listing.
    files: FxHashMap<&'a str, (PageId, bool)>,
    /// The module that each of its interfaces is for.
    modules: FxHashMap<&'a str, &'a str>,
    /// By their files and titles.
    headings: FxHashMap<(&'a str, &'a str), &'a Docs>,
    in_group: FxHashMap<&'a str, Vec<Item<'a>>>,
    in_file: FxHashMap<&'a str, Vec<Item<'a>>>,
    files_in_group: FxHashMap<&'a str, Vec<&'a CodeFile>>,
    /// By the page that shows them.
    macro_uses: FxHashMap<PageId, Vec<&'a MacroUse>>,
    error_codes: FxHashSet<&'a str>,
}

/// Gives each page of the `outlines`, one for each source, its body. The result has what they show only in part.
pub(super) fn lay_out(library: &mut Library, outlines: &[Outline]) -> Vec<Diagnostic> {
    let (listed, linked) = (Listed::of(library, outlines), &*library);
    let compose = |(source, outline): (SourceId, &Outline)| {
        let composer = Composer::new(linked, &listed, source, outline);
        let first = linked.catalog.sources[source].pages.start;
        let subjects = outline.subjects.par_iter().enumerate().with_max_len(BATCH);
        let bodies = subjects.filter_map(|(at, &subject)| Some((first + at, composer.body(first + at, subject)?)));
        (bodies.collect::<Vec<_>>(), composer.cut_lineages())
    };
    let (bodies, warnings): (Vec<_>, Vec<_>) =
        outlines.par_iter().enumerate().filter(|(_, outline)| !outline.subjects.is_empty()).map(compose).unzip();
    for (page, body) in bodies.into_iter().flatten() {
        library.pages[page].page.body = body.into();
    }
    [warnings.concat(), guide_copies::fill(library, &listed, outlines)].concat()
}

impl Library {
    /// The declared symbols of a source, in its own order, with those that they are listed under.
    fn entries(&self, source: SourceId, outline: &Outline) -> impl Iterator<Item = outline::Entry> {
        let first = self.catalog.sources[source].pages.start;
        let shifted = move |id: SymbolId| SymbolId { page: first + id.page, ..id };
        outline.entries.iter().map(move |entry| outline::Entry {
            id: shifted(entry.id),
            parent: entry.parent.map(shifted),
            principal: entry.principal.map(shifted),
        })
    }

    /// The class of `source` that `name` means in `scope`.
    fn class_called(&self, source: SourceId, name: &str, scope: &str) -> Option<SymbolId> {
        let from = Viewpoint { source: Some(source), scope, ..Viewpoint::default() };
        let is_own_class = |id: &SymbolId| self.pages[id.page].source == source && self.symbol(*id).kind.is_class();
        self.resolve_symbol(name, Usage::Type, from).filter(is_own_class)
    }
}

impl Listed {
    fn of(library: &Library, outlines: &[Outline]) -> Self {
        let mut listed = Self::default();
        let add = |lists: &mut FxHashMap<_, Vec<_>>, under: Option<SymbolId>, id| {
            if let Some(under) = under {
                lists.entry(under).or_default().push(id);
            }
        };
        for (source, outline) in outlines.iter().enumerate() {
            for outline::Entry { id, parent, principal } in library.entries(source, outline) {
                add(&mut listed.members, parent, id);
                add(&mut listed.companions, principal, id);
                let Symbol { declarations, scope, kind, .. } = library.symbol(id);
                listed.primaries.extend(principal.filter(|_| kind.is_class()).map(|primary| (id, primary)));
                let class_of = |entity: &Entity| library.class_called(source, entity.related_to.as_ref()?, scope);
                let classes = declarations.iter().enumerate().filter_map(|(at, entity)| Some((class_of(entity)?, at)));
                for (class, at) in classes.unique_by(|&(class, _)| class) {
                    listed.related.entry(class).or_default().push((id, at));
                }
                // Another source's class lists its heirs once, and not for each of their versions.
                let is_listed = |base: &SymbolId| {
                    let is_near = library.pages[base.page].source == source || library.catalog.age(source) == 0;
                    is_near && library.symbol(*base).kind.is_class()
                };
                for base in library.related(id, RelationKind::Inherits).filter(is_listed) {
                    add(&mut listed.derived, Some(base), id);
                }
            }
        }
        listed
    }
}

/// The list under `key`, which may be empty.
fn list<K: std::hash::Hash + Eq, V>(lists: &FxHashMap<K, Vec<V>>, key: K) -> &[V] {
    lists.get(&key).map_or(&[], Vec::as_slice)
}

impl<'a> Composer<'a> {
    fn new(library: &'a Library, listed: &'a Listed, source: SourceId, outline: &'a Outline) -> Self {
        let (api, symbols) = (&outline.api, library.all_symbols(source).map(|id| library.symbol(id)));
        let Source { settings, format, .. } = &library.catalog.sources[source];
        let line_page = |path: &'a str| {
            let listing = library.page_called(source, &listing_page(path));
            Some((path, (listing.or_else(|| library.page_called(source, &file_page(path)))?, listing.is_some())))
        };
        let mut composer = Self {
            library,
            listed,
            source,
            outline,
            shows_locations: settings.locations != Some(false) || *format != Format::Headers,
            files: api.files.iter().filter_map(|file| line_page(&file.path)).collect(),
            modules: api.files.iter().filter_map(|file| Some((&*file.path, file.module.as_deref()?))).collect(),
            headings: api.headings.iter().map(|it| ((&*it.file, &*it.title), &it.docs)).collect(),
            in_group: FxHashMap::default(),
            in_file: FxHashMap::default(),
            files_in_group: FxHashMap::default(),
            macro_uses: FxHashMap::default(),
            error_codes: symbols.filter(|symbol| symbol.kind == Kind::ErrorCode).map(|symbol| &*symbol.name).collect(),
        };
        composer.list_symbols();
        for file in &api.files {
            for group in &file.groups {
                composer.files_in_group.entry(group).or_default().push(file);
            }
        }
        for call in &api.macro_uses {
            let class = library.declared(source, &call.scope).filter(|&id| library.symbol(id).kind.is_class());
            let class = class.filter(|&id| library.is_subject(id)).map(|id| id.page);
            if let Some(page) = class.or_else(|| library.page_called(source, &file_page(&call.place.file))) {
                composer.macro_uses.entry(page).or_default().push(call);
            }
        }
        composer
    }

    /// Lists the symbols of each group and file.
    fn list_symbols(&mut self) {
        let library = self.library;
        for outline::Entry { id, parent, .. } in library.entries(self.source, self.outline) {
            let is_member = parent.is_some_and(|parent| library.symbol(parent).kind.is_class());
            let add = |list: &mut Vec<Item<'a>>, entity: &'a Entity| match list.last_mut() {
                Some((last, had)) if *last == id => {
                    if had.docs.is_none() && entity.docs.is_some() {
                        *had = entity;
                    }
                }
                _ => list.push((id, entity)),
            };
            let is_listed = |it: &&Entity| !it.declaration.is_tag() && !it.declaration.is_deduction_guide();
            for entity in library.symbol(id).declarations.iter().filter(is_listed) {
                for group in &entity.groups {
                    add(self.in_group.entry(group).or_default(), entity);
                }
                if !is_member {
                    add(self.in_file.entry(&entity.place.file).or_default(), entity);
                }
            }
        }
        for items in self.in_file.values_mut() {
            items.sort_by_key(|(_, entity)| entity.place.line);
        }
    }

    fn body(&self, page: PageId, subject: Subject) -> Option<Vec<Block>> {
        let api = &self.outline.api;
        Some(match subject {
            Subject::Symbol => self.symbol_body(SymbolId { page, index: 0 }),
            Subject::Guide(at) => self.prose(&api.guides[at].docs, "", prose::Layout::Guide, Default::default()),
            Subject::Group(at) => self.group_body(page, at),
            Subject::File(at) => self.file_body(page, &api.files[at]),
            Subject::Listing => return None,
        })
    }

    fn lead(&self, id: SymbolId) -> &'a Entity {
        homes::lead(&self.library.symbol(id).declarations)
    }

    /// A link to `id` that reads as its name does from inside `scope`.
    fn link(&self, id: SymbolId, scope: &str) -> Inline {
        let qualified = self.library.symbol(id).qualified();
        let name = qualified.strip_prefix(scope).and_then(|rest| rest.strip_prefix("::")).unwrap_or(&qualified);
        Inline::link(Target::Resolved(self.library.entrance(id)), vec![Inline::code(Role::Plain, name)], None)
    }

    /// A warning for each class with more ancestors than its page lists.
    fn cut_lineages(&self) -> Vec<Diagnostic> {
        let classes = self.library.entries(self.source, self.outline).map(|entry| entry.id);
        let warning = |id| {
            let (name, place) = (self.library.symbol(id).qualified(), &self.lead(id).place);
            let message =
                format!("`{name}` has over {MAX_ANCESTORS} base classes, and the further ones are not listed");
            let position = self.outline.api.position(place);
            Diagnostic::warning("limit", message).at(position).hint("the pages of its bases lead to them")
        };
        classes.filter(|&id| self.library.lineage(id, MAX_ANCESTORS + 1).len() > MAX_ANCESTORS).map(warning).collect()
    }
}
