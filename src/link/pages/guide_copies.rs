//! `\copydoc`, `\copybrief` and `\copydetails` in a guide in Markdown, which may copy from any source.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::outline::Subject;
use super::prose::borrowed_brief;
use super::{Composer, Listed, Outline};
use crate::base::diagnostic::Diagnostic;
use crate::link::resolve::{Found, Usage};
use crate::link::{Library, SourceId};
use crate::model::*;

/// How much text the copies on one page may have.
const MAX_BYTES: usize = 1 << 20;

struct Copier<'a> {
    library: &'a Library,
    listed: &'a Listed,
    outlines: &'a [Outline],
    composers: FxHashMap<SourceId, Composer<'a>>,
    bytes_left: usize,
    faults: Vec<Diagnostic>,
}

/// The comment parser leaves a copy as an embed. Those that a guide asks for itself have another reach.
fn as_copy(block: &Block) -> Option<&Link> {
    let Block::Embed(link) = block else { return None };
    matches!(link.target, Target::Symbol { reach: Reach::Near, .. }).then_some(link)
}

/// Whether a guide asks for any.
pub(in crate::link) fn has_copies(page: &Page) -> bool {
    let mut found = false;
    if page.markdown.as_ref().is_some_and(|guide| guide.has_commands) {
        each_block(&page.body, &mut |block| found |= as_copy(block).is_some());
    }
    found
}

/// Makes every copy. The result has a warning for each that failed.
pub(super) fn fill(library: &mut Library, listed: &Listed, outlines: &[Outline]) -> Vec<Diagnostic> {
    let composers = FxHashMap::default();
    let mut copier = Copier { library, listed, outlines, composers, bytes_left: 0, faults: Vec::new() };
    let mut bodies = Vec::new();
    for (id, linked) in copier.library.pages.iter().enumerate() {
        if has_copies(&linked.page) {
            let mut body = linked.page.body.clone();
            copier.bytes_left = MAX_BYTES;
            replace_blocks(&mut body, &mut |block| Some(copier.copy(id, as_copy(block)?)));
            bodies.push((id, body));
        }
    }
    let faults = copier.faults;
    for (id, body) in bodies {
        library.pages[id].page.body = body;
    }
    faults
}

impl Copier<'_> {
    fn copy(&mut self, page: PageId, link: &Link) -> Vec<Block> {
        let (Target::Symbol { name, .. }, command) = (&link.target, plain(&link.content)) else { return Vec::new() };
        let refuse = |copier: &mut Self, cause: &str, hint: &str| {
            let message = format!("`\\{command}` can't copy from `{name}`: {cause}");
            copier.faults.push(Diagnostic::warning("bad-copy", message).at(link.position.clone()).hint(hint));
            Vec::new()
        };
        if self.bytes_left == 0 {
            return refuse(self, "the copies on a page may take 1 MiB", "link to it with `\\ref`");
        }
        let Some((source, docs)) = self.find(page, name) else {
            return refuse(self, "nothing of that name has a comment", "check its spelling and its scope");
        };
        let docs = match &*command {
            "copybrief" => Docs { brief: docs.brief, ..Docs::default() },
            "copydetails" => Docs { brief: Vec::new(), ..docs },
            _ => docs,
        };
        let (library, listed, outline) = (self.library, self.listed, &self.outlines[source]);
        let composer = self.composers.entry(source).or_insert_with(|| Composer::new(library, listed, source, outline));
        let mut blocks = composer.whole(&docs, "");
        // Its ids and its warnings stay with the original.
        replace_blocks(&mut blocks, &mut |block| as_copy(block).map(|_| Vec::new()));
        each_run_mut(&mut blocks, &mut |run| {
            self.bytes_left = self.bytes_left.saturating_sub(plain(run).len() + size_of::<Block>());
            *run = borrowed_brief(run);
        });
        each_block_mut(&mut blocks, &mut |block| {
            if let Block::Section(section) = block {
                section.id = None;
            }
        });
        blocks
    }

    /// What is said of `name`, and the source that says it.
    fn find(&self, from: PageId, name: &str) -> Option<(SourceId, Docs)> {
        let (library, own) = (self.library, self.library.pages[from].source);
        let elsewhere =
            || library.companions(own).filter_map(|source| library.topic_in(source, name)).exactly_one().ok();
        let found = library.resolve(name, Usage::Link(&Reach::Near), library.viewpoint(from, "")).ok();
        let page = match found.or_else(|| elsewhere().map(Found::Page))? {
            Found::Symbol(id) if !library.symbol(id).declarations.is_empty() => {
                return Some((library.pages[id.page].source, overload(library.symbol(id), name)?.clone()));
            }
            Found::Symbol(SymbolId { page, .. }) | Found::Page(page) => page,
            Found::Outside(_) => return None,
        };
        let (source, other) = (library.pages[page].source, &library.pages[page].page);
        let Outline { api, subjects, .. } = &self.outlines[source];
        let docs = match subjects.get(page - library.catalog.sources[source].pages.start) {
            Some(&Subject::Guide(at)) => api.guides[at].docs.clone(),
            Some(&Subject::Group(at)) => api.groups[at].docs.clone(),
            Some(&Subject::File(at)) => api.files[at].docs.clone(),
            // Its links go by the names of its own source's pages.
            None if source == own && page != from => {
                let docs = Docs { brief: other.summary.clone(), details: other.body.to_vec(), ..Docs::default() };
                with_brief(docs)
            }
            _ => return None,
        };
        (!docs.is_empty()).then_some((source, docs))
    }
}

/// A guide's first paragraph with any words is its brief, unless it has one.
fn with_brief(mut docs: Docs) -> Docs {
    docs.details.retain(
        |block| !matches!(block, Block::Paragraph(run) if run.iter().all(|it| matches!(it, Inline::Anchor(_)))),
    );
    docs.finish().map(std::sync::Arc::unwrap_or_clone).unwrap_or_default()
}

/// The comment of the overload that `written` names by its parameters' types, or else the first.
fn overload<'s>(symbol: &'s Symbol, written: &str) -> Option<&'s Docs> {
    let unspaced = |text: &str| text.split_whitespace().collect::<String>();
    let list = written.split_once('(').map(|(_, list)| unspaced(list.trim_end_matches(')'))).unwrap_or_default();
    let is_meant = |entity: &&Entity| {
        let parameters = || entity.declaration.parameters.iter().flatten();
        let types = parameters().map(|it| unspaced(&it.before)).join(",");
        let named = parameters().map(|it| unspaced(&it.before) + &it.name).join(",");
        list.is_empty() || symbol.declarations.len() == 1 || list == types || list == named
    };
    symbol.declarations.iter().filter(is_meant).find_map(|entity| entity.docs.as_deref())
}
