//! The link step: the pages of all sources become one immutable library.

mod anchors;
mod embed;
mod layout;
mod library;
mod navigation;
mod order;
mod resolve;
mod suggest;
mod table;
mod targets;

use rayon::prelude::*;

pub(crate) use library::*;

use crate::config::Config;
use crate::diagnostic::Diagnostic;
use crate::read::ReadSource;

/// Gives every page its path, resolves every link and relates the symbols.
///
/// The diagnostics are those of reading, followed by those of linking.
pub(crate) fn link(_config: &Config, mut sources: Vec<ReadSource>) -> (Library, Vec<Diagnostic>) {
    let mut diagnostics: Vec<_> = sources.iter_mut().flat_map(|source| source.reading.diagnostics.drain(..)).collect();
    let (mut catalog, mut pages) = layout::gather(sources);
    let surveys: Vec<_> = (pages.par_iter_mut())
        .map(|linked| {
            anchors::merge_symbols(&mut linked.page);
            linked.ties = vec![Ties::default(); linked.page.symbols.len()];
            anchors::survey(&mut linked.page)
        })
        .collect();
    let copies = layout::assign_paths(&mut catalog, &mut pages, &surveys);
    let mut library = Library::new(catalog, pages);
    let outcomes = resolve::resolve(&mut library, &surveys, &copies);
    embed::expand(&mut library, &outcomes);
    let trees: Vec<_> = (layout::by_source(&library.catalog.sources, &mut library.pages).into_par_iter())
        .map(|(source, pages)| navigation::build(source, pages))
        .collect();
    library.catalog.sources.iter_mut().zip(trees).for_each(|(source, tree)| source.navigation = tree);
    diagnostics.extend(outcomes.into_iter().flat_map(|outcome| outcome.diagnostics));
    (library, diagnostics)
}
