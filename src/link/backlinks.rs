//! Who points here: the pages that cite a page, the functions that use a type, the calls that raise an error.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::enrich::Raised;
use super::resolve::is_language_word;
use super::resolve::text::Outcome;
use super::words::identifiers;
use super::{Library, order};
use crate::model::{Format, Inline, Kind, Page, PageId, PageKind, RelationKind, Standing, SymbolId, plain_view};

/// Which of a symbol's lists a function goes in.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Use {
    Takes,
    Returns,
    Raises,
}

/// Adds the pages of `outcomes` to the `cited_by` of those that they cite.
pub(super) fn cite(library: &mut Library, outcomes: &[Outcome]) {
    let mut added = FxHashMap::<PageId, Vec<PageId>>::default();
    for &Outcome { page, ref cites, .. } in outcomes.iter().filter(|it| !library.pages[it.page].page.is_compiled) {
        let (source, is_reference) = (library.pages[page].source, library.pages[page].page.kind == PageKind::Reference);
        // A template lists its specialisations itself.
        let own = &library.pages[page].page;
        let host = own.placement.parent.clone().filter(|_| own.is_unlisted);
        for &id in cites {
            let cited = &library.pages[id];
            let is_listed = is_reference && lists_its_mentions(&cited.page) || host.as_ref() == Some(&cited.page.name);
            if !(is_listed && cited.source == source) {
                added.entry(id).or_insert_with(|| cited.cited_by.clone()).push(page);
            }
        }
    }
    let title = |page: PageId| &library.pages[page].page.title;
    added.par_iter_mut().for_each(|(_, pages)| {
        pages.sort_unstable_by(|&a, &b| order::caseless(title(a), title(b)).then(a.cmp(&b)));
    });
    for (id, pages) in added {
        library.pages[id].cited_by = pages;
    }
}

/// Whether it is the entry of a constant or an error code, whose text has the reference pages that name it.
fn lists_its_mentions(page: &Page) -> bool {
    page.is_compiled && page.symbols.first().is_some_and(|own| matches!(own.kind, Kind::Constant | Kind::ErrorCode))
}

/// Fills in `taken_by`, `returned_by`, `raised_by` and what each function raises. `raised` has an entry for each page.
pub(super) fn relate(library: &mut Library, raised: &[Vec<Raised>]) {
    let mut users: Vec<_> =
        (0..raised.len()).into_par_iter().flat_map_iter(|page| uses_on(library, page, &raised[page])).collect();
    users.par_sort_by_cached_key(|&(function, _)| {
        (library.ties(function).is_of_extension(), library.name_order(function))
    });
    // A function with several pages is listed once.
    let mut listed = FxHashSet::default();
    let mut previous = None;
    for (function, uses) in users {
        let key = |id| (&library.symbol(id).name, &library.symbol(id).scope);
        if previous.replace(function).is_none_or(|previous| key(previous) != key(function)) {
            listed.clear();
        }
        for (target, how) in uses {
            if listed.insert((target, how)) {
                let ties = &mut library.pages[target.page].ties[target.index];
                match how {
                    Use::Takes => ties.taken_by.push(function),
                    Use::Returns => ties.returned_by.push(function),
                    Use::Raises => ties.raised_by.push(function),
                }
            }
            if how == Use::Raises {
                let relation = library.relation(RelationKind::Raises, target);
                let relations = &mut library.pages[function.page].page.symbols[function.index].relations;
                if !relations.contains(&relation) {
                    relations.push(relation);
                }
            }
        }
    }
}

/// Each function of a page, with the symbols that it uses.
fn uses_on(library: &Library, page: PageId, raised: &[Raised]) -> Vec<(SymbolId, Vec<(SymbolId, Use)>)> {
    let linked = &library.pages[page];
    let mut users = Vec::new();
    for (index, (symbol, signatures)) in linked.page.symbols.iter().zip(linked.page.signatures()).enumerate() {
        if symbol.kind != Kind::Function || symbol.standing > Standing::Defined {
            continue;
        }
        let mut uses = Vec::new();
        let mut add = |run: &[Inline], how| {
            for name in identifiers(&plain_view(run)).filter(|name| !is_language_word(name)) {
                let rivals = library.in_scope(linked.source, name, &symbol.scope);
                let found = rivals.iter().find(|&&id| library.symbol(id).kind.is_type());
                // A class's own members are on its page already.
                uses.extend(found.filter(|id| id.page != page).map(|&id| (id, how)));
            }
        };
        // The types of a specification list their users themselves, structures too.
        for signature in signatures.iter().filter(|_| library.source_of(page).format != Format::Asciidoc) {
            add(&signature.returns, Use::Returns);
            for parameter in signature.parameters.iter().flatten() {
                add(&parameter.before, Use::Takes);
            }
        }
        let own = raised.iter().filter(|raised| raised.by.as_ref().is_none_or(|by| *by == symbol.qualified()));
        let codes = own.filter_map(|raised| library.in_scope(linked.source, &raised.code, &symbol.scope).first());
        let codes = codes.filter(|&&code| library.symbol(code).kind == Kind::ErrorCode);
        uses.extend(codes.map(|&code| (code, Use::Raises)));
        if !uses.is_empty() {
            users.push((SymbolId { page, index }, uses));
        }
    }
    users
}
