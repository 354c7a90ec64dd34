//! Writers: the library as a website, in a terminal, as Markdown, and in other programs' formats.
//!
//! A writer gives text or bytes, and doesn't know where they go: `site/` puts them in folders.

pub(crate) mod docset;
mod excerpt;
pub(crate) mod external;
mod highlight;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod man;
pub(crate) mod markdown;
pub(crate) mod misses;
mod placed_cells;
mod quotation;
mod rules;
mod selection;
mod subject;
mod template_head;
pub(crate) mod terminal;
pub(crate) mod udl;

pub(crate) use selection::Selection;
pub(crate) use subject::Subject;

use crate::link::Source;
use crate::model::{Block, Inline, List, Page, PageKind, each_inline, each_run};

/// Every inline of `page` at any depth, in reading order.
fn all_inlines(page: &Page) -> Vec<&Inline> {
    let mut all = Vec::new();
    each_inline(&page.summary, &mut |inline| all.push(inline));
    for blocks in page.block_lists() {
        each_run(blocks, &mut |run| each_inline(run, &mut |inline| all.push(inline)));
    }
    all
}

/// The body of `page`, and the references and notices that close it.
fn split_closing(page: &Page) -> (&[Block], &[Block]) {
    page.body.split_at(page.body.iter().rposition(|block| !block.is_closing()).map_or(0, |last| last + 1))
}

/// How many blocks open a refpage as a synopsis without a heading: "To draw, call:" and the declaration, or a
/// list of facts.
fn synopsis_length(page: &Page) -> usize {
    let length = page.body.iter().position(|block| matches!(block, Block::Section(_))).unwrap_or(0);
    let is_authored = page.symbols.first().is_some_and(|own| own.declarations.is_empty()) && !page.is_compiled;
    let is_declaration = |block: &Block| matches!(block, Block::Signatures(_) | Block::Code(_) | Block::Details { .. });
    let opening = &page.body[..length];
    let is_synopsis = opening.iter().take(2).any(is_declaration) || matches!(opening, [Block::Definitions(_)]);
    if page.kind == PageKind::Reference && is_authored && is_synopsis { length } else { 0 }
}

/// The bullet or number of the item with this place in `list`, in plain text.
fn list_marker(list: &List, at: usize) -> String {
    list.start.map_or_else(|| "•".to_owned(), |start| list.numbering.spell(start as usize + at) + ".")
}

/// What must be said wherever a source's text goes, beside the notices of its pages.
fn source_notices(source: &Source) -> impl Iterator<Item = String> {
    let origin = source.is_reformatted().then(|| {
        let address = source.settings.homepage.as_ref().map(|address| format!(" ({address})")).unwrap_or_default();
        format!(
            "Reformatted by refsite from {}{address}. This is a modified presentation, which the original's authors \
             don't endorse.",
            source.label()
        )
    });
    source.settings.notice.clone().into_iter().chain(origin)
}
