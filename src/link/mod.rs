//! The link step: the documents and the code of all sources become one immutable library.
//!
//! Names come first: declarations become symbols, each with its place on a page, and `enrich` adds those that only
//! prose has. Then `resolve` can be asked, and gives symbols their relations and values. Only then does `pages` lay out
//! what the pages about code say, and `entries` add those for error codes and for a registry's names. With every id
//! fixed, the links in all text are resolved. Last comes what needs the whole library: versions, counterparts, the
//! links in guides, backlinks and navigation. Every stage works in parallel.

mod accepted;
mod anchors;
mod availability;
mod backlinks;
mod calls;
mod categories;
mod census;
mod changes;
mod counterparts;
mod dialect;
mod embed;
mod enrich;
mod entries;
mod explanations;
mod forms;
mod guides;
mod keywords;
mod layout;
mod library;
mod listed;
mod misprints;
mod navigation;
mod neighbours;
pub(crate) mod old_addresses;
mod order;
mod overrides;
mod pages;
mod providers;
mod registries;
mod relations;
mod relink;
mod resolve;
mod summaries;
mod targets;
#[cfg(test)]
mod tests;
mod values;
mod versions;
mod words;

use std::mem::take;
use std::sync::Arc;

use rayon::prelude::*;

pub(crate) use availability::{Statement, StatementKind};
pub(crate) use library::*;
pub(crate) use neighbours::{End, Way};
pub(crate) use order::versions as version_order;
pub(crate) use pages::{callers_signature, leading_declaration};
pub(crate) use resolve::{is_distinctive, is_language_word};
pub(crate) use targets::{Macro, Objection, ObjectionKind, Targets};
pub(crate) use words::{find_word, identifiers};

use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::threads::BATCH;
use crate::model::{Config, Format};
use crate::read::ReadSource;
use dialect::Dialects;
use registries::Registries;
use relink::{Destinations, GuideLinks};
use resolve::text::resolve_links;

/// Gives every page its path, resolves every link and relates the symbols.
///
/// The diagnostics are those of reading, followed by those of linking.
pub(crate) fn link(config: &Config, mut sources: Vec<ReadSource>) -> (Library, Vec<Diagnostic>) {
    let of_reading: Vec<_> = sources.iter_mut().map(|source| take(&mut source.reading.diagnostics)).collect();
    let mut diagnostics = of_reading.concat();
    let mut written =
        sources.iter().filter(|source| source.format == Format::Markdown).flat_map(|it| &it.reading.pages);
    let has_copies = written.any(pages::has_copies);
    let registries = sources.iter_mut().map(|source| take(&mut source.reading.registries)).collect();
    let (mut library, dialects, mut raised) = complete_pages(config, sources, &mut diagnostics);
    let registries = Registries::of_sources(&mut library.catalog, registries);
    entries::add(&mut library, &dialects, &registries, &mut raised);

    let destinations = find_destinations(&mut library);
    let (guides, others): (Vec<_>, Vec<_>) =
        (0..library.pages.len()).partition(|&page| library.source_of(page).is_plain_guides());
    let (mut outcomes, consulted) = resolve_links(&mut library, &others, &destinations);
    versions::follow(&mut library, &dialects, &registries);
    accepted::store(&mut library, &registries);
    providers::link_words(&mut library, &destinations.anchors);
    backlinks::relate(&mut library, &raised);
    summaries::mend(&mut library);
    explanations::tie(&mut library);
    counterparts::pair(&mut library, config, &dialects, &mut diagnostics);

    let (of_guides, _) = resolve_links(&mut library, &guides, &destinations);
    let read = library.catalog.sources.iter().zip(of_reading).filter(|(source, _)| source.is_plain_guides());
    let linked = of_guides.iter().flat_map(|outcome| outcome.diagnostics.clone());
    let met_in_guides = read.flat_map(|(_, met)| met).chain(linked).collect();
    outcomes.extend(of_guides);
    outcomes.sort_by_key(|outcome| outcome.page);
    backlinks::cite(&mut library, &outcomes);
    embed::expand(&mut library, &outcomes);
    diagnostics.extend(keywords::audit(&mut library));
    build_navigation(&mut library, &dialects);
    census::take(&mut library);
    // Where there is nothing but guides, a full link is as fast.
    if !guides.is_empty() && !others.is_empty() && !has_copies {
        library.keep(GuideLinks { destinations, consulted, diagnostics: met_in_guides });
    }
    diagnostics.extend(outcomes.into_iter().flat_map(|outcome| outcome.diagnostics));
    (library, diagnostics)
}

/// Fixes every id and every path.
fn find_destinations(library: &mut Library) -> Destinations {
    let files = Arc::new(resolve::files::FilePages::new(library));
    let pages = library.pages.par_iter_mut().with_max_len(BATCH);
    let anchors: Vec<_> = pages.map(|linked| Arc::new(anchors::collect(&mut linked.page, &files))).collect();
    let copies = layout::assign_paths(&mut library.catalog, &mut library.pages, &anchors);
    Destinations { anchors, copies, files }
}

/// A library in which every page has all its symbols and its text, with the error codes that each page names.
fn complete_pages(
    config: &Config,
    sources: Vec<ReadSource>,
    diagnostics: &mut Vec<Diagnostic>,
) -> (Library, Dialects, Vec<Vec<enrich::Raised>>) {
    let mut dialect_faults = Vec::new();
    let (dialects, (mut catalog, mut pages, outlines)) =
        rayon::join(|| Dialects::load(config, &mut dialect_faults), || layout::gather(sources));
    catalog.dialects = dialects.names();
    let unknown = dialect::assign(&dialects, &mut catalog, &mut pages, config.file.clone().map(Position::file));
    // A dialect may be unknown only because its file has a fault.
    diagnostics.extend(if dialect_faults.is_empty() { unknown } else { dialect_faults });

    let mut library = Library::new(catalog, pages);
    let mut raised = vec![Vec::new(); library.pages.len()];
    enrich::enrich(&mut library, &dialects, |format| !format.is_code(), &mut raised);
    relations::relate(&mut library, &outlines);
    values::compute(&mut library);
    diagnostics.extend(pages::lay_out(&mut library, &outlines));
    // Comments are prose too, once they are on pages.
    enrich::enrich(&mut library, &dialects, Format::is_code, &mut raised);
    (library, dialects, raised)
}

fn build_navigation(library: &mut Library, dialects: &Dialects) {
    let trees: Vec<_> = (layout::by_source(&library.catalog.sources, &mut library.pages).into_par_iter())
        .map(|(source, pages)| {
            let written = pages.partition_point(|linked| !linked.page.is_compiled);
            categories::place(dialects, source, &mut pages[..written]);
            navigation::build(source, pages)
        })
        .collect();
    for (source, tree) in library.catalog.sources.iter_mut().zip(trees) {
        source.navigation = tree;
    }
}
