//! The entries that a source's index has no room for. Every heading stays on it, as pages link to those.

use std::ops::Range;

use itertools::Itertools;
use tera::Value;

use super::contents::{Part, part_id};
use super::pager::{MOST_LIST_BYTES, divide, entry_bytes};
use super::{View, Views, list, object};
use crate::base::url;
use crate::link::{NavigationNode, SourceId};

pub(super) struct Overflow {
    /// How many entries a long part keeps.
    kept: usize,
    entries: Vec<Entry>,
    /// The entries of each further page.
    pages: Vec<Range<usize>>,
}

struct Entry {
    /// The id and the heading of its part.
    part: (String, String),
    /// Without its children.
    node: NavigationNode,
}

/// How many of a part's `entries` stay. One that is not much longer than the limit stays whole.
fn staying(entries: usize, kept: usize) -> usize {
    if entries <= 2 * kept { entries } else { kept }
}

impl Overflow {
    pub(super) fn staying(&self, entries: usize) -> usize {
        staying(entries, self.kept)
    }

    /// The number of the page, from 1, on which the part with this id goes on.
    pub(super) fn page_of(&self, id: &str) -> Option<usize> {
        let first = self.entries.iter().position(|entry| entry.part.0 == id)?;
        Some(self.pages.iter().position(|page| page.contains(&first))? + 1)
    }
}

impl Views {
    pub(super) fn overflow(&self, source: SourceId) -> &Overflow {
        self.overflows[source].get_or_init(|| {
            let parts = self.parts(&[], None, &self.library.catalog.sources[source].navigation);
            let sizes = parts.iter().map(|part| part.entries.iter().map(|node| self.node_bytes(node)).collect_vec());
            let sizes = sizes.collect_vec();
            let bytes = |kept: usize| sizes.iter().flat_map(|own| &own[..staying(own.len(), kept)]).sum::<usize>();
            let longest = sizes.iter().map(Vec::len).max().unwrap_or(0);
            let mut choices = std::iter::successors(Some(longest), |kept| Some(kept * 3 / 4));
            // The headings need room too.
            let room = MOST_LIST_BYTES.saturating_sub(parts.iter().map(heading_bytes).sum());
            let kept = choices.find(|&kept| !self.splitting.contents || bytes(kept) <= room).unwrap_or(0);

            let (mut entries, mut moved) = (Vec::new(), Vec::new());
            for (part, sizes) in parts.iter().zip(&sizes) {
                for (at, (node, size)) in part.entries.iter().zip(sizes).skip(staying(sizes.len(), kept)).enumerate() {
                    let (label, address) = (node.label.clone(), node.address.clone());
                    let node = NavigationNode { label, page: node.page, address, ..NavigationNode::default() };
                    entries.push(Entry { part: (part_id(&part.labels), part.labels.join(" / ")), node });
                    moved.push(size + if at == 0 { heading_bytes(part) } else { 0 });
                }
            }
            Overflow { kept, pages: if entries.is_empty() { Vec::new() } else { divide(moved) }, entries }
        })
    }

    fn node_bytes(&self, node: &NavigationNode) -> usize {
        let address = node.page.map(|page| self.library.page_url(page)).or(node.address.clone());
        entry_bytes(&node.label, &address.unwrap_or_default(), &self.summary_of(node.page))
    }

    /// How many pages the index of `source` has.
    pub(in crate::write::html) fn index_pages(&self, source: SourceId) -> usize {
        1 + self.overflow(source).pages.len()
    }

    /// The page with the number `part`, from 1, that follows the index of `source`.
    pub(in crate::write::html) fn index_continued(&self, source: SourceId, part: usize) -> View {
        let (overflow, own) = (self.overflow(source), &self.library.catalog.sources[source]);
        let runs = overflow.entries[overflow.pages[part - 1].clone()].chunk_by(|a, b| a.part == b.part);
        let parts = list(runs, |run| {
            let ((id, label), entries) = (&run[0].part, list(run, |entry| self.node_entry(&entry.node)));
            let none = Value::none;
            object! {
                "label": &**label, "id": &**id, "depth": 1, "entries": entries,
                "url": none(), "address": none(), "summary": "", "more": none(),
            }
        });
        let list = (&*url::source_index(&own.folder), &*own.label());
        self.list_page("source.html", list, source, [part, self.index_pages(source)]).with("parts", parts)
    }
}

/// With its id, its link and the line that leads to the rest of its entries.
fn heading_bytes(part: &Part<'_>) -> usize {
    2 * entry_bytes(&part.labels.concat(), "", "")
}
