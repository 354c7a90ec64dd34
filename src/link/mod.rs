//! The link step: the pages of all sources become one immutable library.
//!
//! It has three stages. First each source's symbols are completed from what its dialect knows. Then, with every name
//! and id fixed, the links are resolved. Last come the relations that need the whole library: versions, backlinks,
//! counterparts and navigation. Every stage works on pages or sources in parallel.

mod anchors;
mod backlinks;
mod categories;
mod changes;
mod code_names;
mod counterparts;
mod dialect;
mod embed;
mod families;
mod forms;
mod generics;
mod keywords;
mod layout;
mod library;
mod mentions;
mod navigation;
mod order;
mod prose;
mod resolve;
mod suggest;
mod table;
mod targets;
#[cfg(test)]
mod tests;
mod versions;
mod vocabulary;
mod words;

use rayon::prelude::*;

pub(crate) use library::*;
pub(crate) use order::versions as version_order;

use crate::base::diagnostic::{Diagnostic, Position};
use crate::model::{Config, Format};
use crate::read::ReadSource;
use dialect::Dialects;

/// Gives every page its path, resolves every link and relates the symbols.
///
/// The diagnostics are those of reading, followed by those of linking.
pub(crate) fn link(config: &Config, mut sources: Vec<ReadSource>) -> (Library, Vec<Diagnostic>) {
    let mut diagnostics: Vec<_> = sources.iter_mut().flat_map(|source| source.reading.diagnostics.drain(..)).collect();
    let mut dialect_faults = Vec::new();
    let (dialects, (mut catalog, mut pages)) =
        rayon::join(|| Dialects::load(config, &mut dialect_faults), || layout::gather(sources));
    catalog.dialects = dialects.names();
    let unknown = dialect::assign(&dialects, &mut catalog, &mut pages, config.file.clone().map(Position::file));
    // A dialect may be unknown only because its file has a fault.
    diagnostics.extend(if dialect_faults.is_empty() { unknown } else { dialect_faults });
    let raised: Vec<_> = (layout::by_source(&catalog.sources, &mut pages).into_par_iter())
        .flat_map_iter(|(source, pages)| complete_symbols(&dialects, source, pages))
        .collect();

    let surveys: Vec<_> = pages
        .par_iter_mut()
        .with_max_len(crate::base::threads::BATCH)
        .map(|linked| anchors::survey(&mut linked.page))
        .collect();
    let copies = layout::assign_paths(&mut catalog, &mut pages, &surveys);
    let mut library = Library::new(catalog, pages);
    library.build_tables();
    let outcomes = resolve::resolve(&mut library, &surveys, &copies);
    rayon::spawn(move || drop(surveys));

    versions::follow(&mut library, &dialects);
    backlinks::cite(&mut library, &outcomes);
    backlinks::relate(&mut library, &raised);
    counterparts::pair(&mut library, config, &dialects, &mut diagnostics);
    embed::expand(&mut library, &outcomes);
    diagnostics.extend(keywords::audit(&mut library));
    build_navigation(&mut library, &dialects);
    diagnostics.extend(outcomes.into_iter().flat_map(|outcome| outcome.diagnostics));
    (library, diagnostics)
}

/// Adds the symbols, members and generic types that readers can't know of. The result has each page's errors.
fn complete_symbols(dialects: &Dialects, source: &Source, pages: &mut [LinkedPage]) -> Vec<Vec<mentions::Raised>> {
    if source.format == Format::Udl {
        // A keyword list is about a dialect, and must not be taken for part of its reference.
        pages.iter_mut().for_each(|linked| linked.page.dialect = None);
    }
    pages.par_iter_mut().for_each(|linked| anchors::merge_symbols(&mut linked.page));
    dialects.iter().for_each(|dialect| vocabulary::declare(dialect, pages));
    let known: Vec<_> =
        dialects.iter().map(|own| (own, own.placeholders(source.settings.version.as_deref()))).collect();
    pages.par_iter_mut().for_each(|LinkedPage { page, .. }| {
        let own = known.iter().find(|(dialect, _)| page.dialect.as_ref() == Some(&dialect.name));
        families::expand(page, own.map(|(dialect, placeholders)| (*dialect, placeholders)));
        page.generics =
            own.map(|(dialect, placeholders)| generics::of(page, dialect, placeholders)).unwrap_or_default();
    });
    mentions::declare(dialects, source.format, pages)
}

fn build_navigation(library: &mut Library, dialects: &Dialects) {
    let trees: Vec<_> = (layout::by_source(&library.catalog.sources, &mut library.pages).into_par_iter())
        .map(|(source, pages)| {
            categories::place(dialects, source, pages);
            navigation::build(source, pages)
        })
        .collect();
    library.catalog.sources.iter_mut().zip(trees).for_each(|(source, tree)| source.navigation = tree);
}
