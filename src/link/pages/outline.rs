//! The pages of a source of code, each with its name, place and symbols, and as yet with no body.

use std::mem::take;

use indexmap::IndexMap;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::contents::heading_of;
use super::homes::{DeclaredName, find_homes, lead, speakers};
use super::overviews::listing;
use super::topics::{self, TopicTree};
use crate::base::names::qualify;
use crate::base::slash_path::last_part;
use crate::model::*;

/// What laying out a source's pages needs beside their symbols.
#[derive(Default)]
pub(in crate::link) struct Outline {
    /// Without its declarations, which its symbols have taken.
    pub(in crate::link) api: Api,
    /// What each page is about. Those of the source's pages that come after these are documents.
    pub(super) subjects: Vec<Subject>,
    /// For each group, those that are in it.
    pub(super) subgroups: Vec<Vec<usize>>,
    /// In the order of the source, and without the constants of enums.
    pub(super) entries: Vec<Entry>,
}

/// What a page is about. A number is a place in a list of the [`Api`].
#[derive(Clone, Copy)]
pub(super) enum Subject {
    /// Its first symbol.
    Symbol,
    Guide(usize),
    Group(usize),
    File(usize),
    Listing,
}

/// A declared symbol, and those that it is listed under. Pages are counted from the source's first.
pub(super) struct Entry {
    pub(super) id: SymbolId,
    pub(super) parent: Option<SymbolId>,
    pub(super) principal: Option<SymbolId>,
}

/// The pages are sorted by name. [`Page::file`] is the path of the file that declares a page's subject.
pub(in crate::link) fn outline(mut api: Api) -> (Vec<Page>, Outline) {
    let mut names = find_homes(&mut api);
    let (guides, groups) = TopicTree::of_guides_and_groups(&api);
    let notices: FxHashMap<_, _> = api.files.iter().map(|file| (&*file.path, &file.notice)).collect();
    let owners = names.par_iter().filter(|name| name.owns_page);
    let mut pages: Vec<_> = owners.map(|name| (symbol_page(name, &names, &notices), Subject::Symbol)).collect();
    pages.extend((0..api.guides.len()).map(|at| (guides.page(at, PageKind::Guide), Subject::Guide(at))));
    for (at, group) in api.groups.iter().enumerate() {
        let symbols = vec![page_symbol(topics::title(group), &group.docs)];
        pages.push((Page { symbols: symbols.into(), ..groups.page(at, PageKind::Group) }, Subject::Group(at)));
    }
    let subgroups = groups.children;
    for (at, file) in api.files.iter_mut().enumerate() {
        pages.push((page_of_file(file), Subject::File(at)));
        pages.extend(file.listing.take().map(|text| (listing(&file.path, text), Subject::Listing)));
    }
    // Pages are large, and this moves each only once.
    pages.par_sort_by_cached_key(|(page, _)| page.name.clone());
    let (mut pages, subjects): (Vec<_>, Vec<_>) = pages.into_iter().unzip();
    let entries = add_symbols(&mut pages, &mut names);
    for page in pages.iter_mut().filter(|_| !api.origins.is_empty()) {
        let of_symbol = || api.origins.get(&ApiItem::Symbol(page.symbols.first()?.qualified().into_owned()));
        let origin = api.origins.get(&ApiItem::Page(page.name.clone())).or_else(of_symbol);
        page.opened_from = origin.map(|file| file.to_string());
    }
    (pages, Outline { api, subjects, subgroups, entries })
}

fn symbol_page(name: &DeclaredName, names: &[DeclaredName], notices: &FxHashMap<&str, &Vec<Block>>) -> Page {
    let Entity { declaration, docs, place, .. } = name.lead();
    let above = name.principal.or(name.parent).map(|above| &names[above]).filter(|above| above.owns_page);
    let is_specialisation = declaration.is_class() && declaration.name.contains('<');
    let group = name.group.as_deref().filter(|_| !is_specialisation || name.principal.is_none());
    let parent = group.map(group_page).or_else(|| above.map(|above| above.page.clone()));
    let placement = match parent {
        Some(_) => Placement { parent, label: Some(declaration.name.clone()), ..Placement::default() },
        None => Placement { category: vec![heading_of(declaration).to_owned()], ..Placement::default() },
    };
    Page {
        name: name.page.clone(),
        kind: match declaration.kind {
            Kind::Namespace if !declaration.is_alias() => PageKind::Namespace,
            _ if declaration.is_class() => PageKind::Class,
            _ => PageKind::Reference,
        },
        title: name.qualified.clone(),
        redirects: Vec::from_iter(name.redirect.clone()),
        summary: docs.as_ref().map(|docs| docs.brief.clone()).unwrap_or_default(),
        notice: notices.get(&*place.file).map(|notice| notice.to_vec()).unwrap_or_default().into(),
        file: place.file.to_string(),
        placement,
        is_unlisted: is_specialisation,
        ..Page::default()
    }
}

fn page_of_file(file: &CodeFile) -> Page {
    let folders = file.path.rsplit_once('/').into_iter().flat_map(|(folders, _)| folders.split('/'));
    let category = ["Files"].into_iter().chain(folders).map(str::to_owned).collect();
    Page {
        name: file_page(&file.path),
        kind: PageKind::File,
        title: file.path.to_string(),
        summary: file.docs.brief.clone(),
        symbols: vec![page_symbol(last_part(&file.path), &file.docs)].into(),
        notice: file.notice.clone().into(),
        file: file.path.to_string(),
        placement: Placement { category, label: Some(last_part(&file.path).to_owned()), ..Placement::default() },
        ..Page::default()
    }
}

fn page_symbol(name: &str, docs: &Docs) -> Symbol {
    Symbol { summary: plain(&docs.brief), ..Symbol::new(name, Kind::Page) }
}

/// Moves the declarations into symbols. A page has its own first, then its guests, then the constants of their enums.
fn add_symbols(pages: &mut [Page], names: &mut [DeclaredName]) -> Vec<Entry> {
    let numbers: FxHashMap<_, _> = pages.iter().map(|page| page.name.as_str()).zip(0..).collect();
    let homes: Vec<Option<PageId>> = names.iter().map(|name| numbers.get(&*name.page).copied()).collect();
    let mut symbols: Vec<_> = names.par_iter_mut().map(|name| symbol(take(&mut name.declarations))).collect();
    for (at, name) in names.iter().enumerate().filter(|(_, name)| !name.owns_page) {
        if let Some(principal) = name.principal.filter(|_| symbols[at].kind == Kind::Type) {
            symbols[at].summary = symbols[principal].summary.clone();
        }
    }
    let mut ids = vec![None; names.len()];
    for are_owners in [true, false] {
        for (at, name) in names.iter().enumerate().filter(|(_, name)| name.owns_page == are_owners) {
            let Some(page) = homes[at] else { continue };
            let own = &mut pages[page].symbols;
            // A group may be titled like one of its macros.
            if own.first().is_some_and(|first| first.is_called(&name.qualified)) {
                own[0] = take(&mut symbols[at]);
                ids[at] = Some(SymbolId { page, index: 0 });
            } else {
                ids[at] = Some(SymbolId { page, index: own.len() });
                own.push(take(&mut symbols[at]));
            }
        }
    }
    pages.par_iter_mut().for_each(add_enumerators);
    let id = |at: Option<usize>| ids[at?];
    let entry = |(name, own): (&DeclaredName, &Option<SymbolId>)| {
        Some(Entry { id: (*own)?, parent: id(name.parent), principal: id(name.principal) })
    };
    names.iter().zip(&ids).filter_map(entry).collect()
}

fn add_enumerators(page: &mut Page) {
    let declarations = page.symbols.iter().flat_map(|symbol| &symbol.declarations);
    let mut constants = IndexMap::<String, Symbol>::new();
    for enumeration in declarations {
        for constant in &enumeration.enumerators {
            let kind = if is_error_code(enumeration, constant) { Kind::ErrorCode } else { Kind::Constant };
            let scope = enumeration.declaration.scope_of_constants();
            (constants.entry(qualify(&scope, &constant.declaration.name)))
                .and_modify(|known| known.declarations.push(constant.clone()))
                .or_insert_with(|| Symbol { scope, kind, ..symbol(vec![constant.clone()]) });
        }
    }
    let taken: FxHashSet<_> = page.symbols.iter().map(Symbol::qualified).collect();
    constants.retain(|name, _| !taken.contains(name.as_str()));
    page.symbols.extend(constants.into_values());
}

fn symbol(declarations: Vec<Entity>) -> Symbol {
    let Entity { declaration, docs, .. } = lead(&declarations);
    let described =
        speakers(&declarations).find_map(|entity| entity.docs.as_deref().filter(|docs| !docs.brief.is_empty()));
    let mut peers = declarations.iter().filter(|entity| entity.declaration.kind == declaration.kind);
    let since = docs.as_ref().and_then(|docs| version_in(&plain(&docs.since)));
    let availability = Availability { since, deprecated: peers.all(Entity::is_deprecated) };
    let summary = described.map(|docs| plain(&docs.brief)).unwrap_or_default();
    let named = Symbol { scope: declaration.scope.clone(), ..Symbol::new(&declaration.name, declaration.kind) };
    Symbol { summary, availability, declarations: declarations.into(), ..named }
}

/// `2.0` in "This function is available since SDL 2.0."
fn version_in(text: &str) -> Option<String> {
    let mut words = text.split([' ', ',', '(', ')']).map(|word| word.trim_start_matches('v').trim_end_matches('.'));
    words.find(|word| word.starts_with(|c: char| c.is_ascii_digit())).map(str::to_owned)
}

/// Whether a constant of this enum is an error that calls return.
fn is_error_code(enumeration: &Entity, constant: &Entity) -> bool {
    let has = |entity: &Entity, words: &[&str]| {
        let name = entity.declaration.name.to_ascii_lowercase();
        words.iter().any(|word| name.contains(word))
    };
    has(enumeration, &["err", "status", "result"]) && has(constant, &["error", "_err_"])
}
