//! Ties each symbol that is only declared to the one in another source that explains it.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::Library;
use crate::model::{Block, Inline, Member, PageKind, SymbolId, Target, each_block_mut};

/// Fills in [`super::Ties::explained_by`], and the briefs of the rows that lead to those symbols.
pub(super) fn tie(library: &mut Library) {
    let sources = (0..library.catalog.sources.len()).into_par_iter();
    let code = sources.filter(|&source| library.catalog.sources[source].format.is_code());
    let explained = |id| Some((id, library.explanation(id)?));
    let found: Vec<(SymbolId, _)> =
        code.flat_map_iter(|source| library.all_symbols(source).filter_map(explained)).collect();
    for &(id, explanation) in &found {
        library.pages[id.page].ties[id.index].explained_by = Some(explanation);
    }
    if !found.is_empty() {
        lend_briefs(library, &found);
    }
}

/// A bare row takes the summary of what explains its symbol, and says whose words those are.
fn lend_briefs(library: &mut Library, explained: &[(SymbolId, SymbolId)]) {
    let mut briefs = FxHashMap::default();
    for &(id, explanation) in explained {
        let theirs = library.symbol(explanation);
        if theirs.summary.is_empty() || theirs.has_stock_summary {
            continue;
        }
        let source = vec![Inline::text(library.source_of(explanation.page).label())];
        let credit = Inline::link(Target::Resolved(library.entrance(explanation)), source, None);
        let brief = vec![Inline::Text(format!("{} (", theirs.summary)), credit, Inline::text(")")];
        briefs.insert((library.pages[id.page].source, library.symbol(id).qualified().into_owned()), brief);
    }
    let overviews = library.pages.par_iter_mut().filter(|linked| linked.page.kind != PageKind::Reference);
    overviews.for_each(|linked| {
        let source = linked.source;
        each_block_mut(&mut linked.page.body, &mut |block| {
            let Block::Members(members) = block else { return };
            for member in members {
                let Member::Pointer(pointer) = member else { continue };
                let first = &mut pointer.first;
                if first.brief.is_empty()
                    && let Some(brief) = briefs.get(&(source, first.signature.symbol.clone()))
                {
                    first.brief.clone_from(brief);
                }
            }
        });
    });
}
