//! A source's navigation as its index page, as breadcrumbs and as previous and next.

use itertools::Itertools;
use tera::Value;

use super::pager::pager;
use super::{View, Views, entry, heading, link, list, object};
use crate::base::url;
use crate::link::{NavigationNode, SourceId};
use crate::model::{PageId, PageKind, plain};

/// The most entries in the sidebar that is written into every page. More would make the site grow quadratically.
const MOST_IN_PLAIN_SIDEBAR: usize = 24;

/// A heading of the index page, with the pages directly under it.
pub(super) struct Part<'a> {
    /// Its own after those of the parts around it. None for the pages that are in no category.
    pub(super) labels: Vec<&'a str>,
    node: Option<&'a NavigationNode>,
    pub(super) entries: Vec<&'a NavigationNode>,
}

impl Views {
    pub(in crate::write::html) fn source_index(&self, id: SourceId) -> View {
        let source = &self.library.catalog.sources[id];
        let (parts, outline) = self.contents(id, &source.navigation);
        let path = url::source_index(&source.folder);
        let view = self
            .view("source.html", &path, &source.label(), Some(id))
            .with("pager", pager(&path, 0, self.index_pages(id)))
            .with("parts", parts)
            .with("versions", self.versions(id, None));
        match source.front_page {
            Some(page) => self.with_page(view, page, outline),
            None => view.with("outline", outline).with("description", source.settings.description.as_deref()),
        }
    }

    /// The variable `parts` for `nodes` of `source`, and its headings.
    pub(super) fn contents(&self, source: SourceId, nodes: &[NavigationNode]) -> (Value, Vec<Value>) {
        let parts = self.parts(&[], None, nodes);
        let top = parts.iter().filter(|part| matches!(part.labels[..], [label] if !label.is_empty()));
        let outline = top.map(|part| heading(part.labels[0], &part_id(&part.labels), 1)).collect_vec();
        (list(parts, |part| self.part_view(source, part)), outline)
    }

    /// The part for `nodes`, whose heading has these `labels` and is the node `above`, and then the parts inside it.
    pub(super) fn parts<'a>(
        &self,
        labels: &[&'a str],
        above: Option<&'a NavigationNode>,
        nodes: &'a [NavigationNode],
    ) -> Vec<Part<'a>> {
        // A guide's chapters are read in order, so those after a part with sub-chapters stay after it.
        let keeps_order = labels.is_empty() && nodes.iter().any(|node| self.kind_of(node) == Some(PageKind::Guide));
        let first_part = nodes.iter().position(|node| keeps_order && self.is_part(node)).unwrap_or(nodes.len());
        let entries = nodes[..first_part].iter().filter(|node| !self.is_part(node)).collect_vec();
        let mut parts = Vec::new();
        if !labels.is_empty() || !entries.is_empty() {
            parts.push(Part { labels: labels.to_vec(), node: above, entries });
        }
        for (_, node) in nodes.iter().enumerate().filter(|&(at, node)| self.is_part(node) || at > first_part) {
            let children = if self.is_part(node) { &node.children[..] } else { &[] };
            parts.extend(self.parts(&[labels, &[node.label.as_str()]].concat(), Some(node), children));
        }
        parts
    }

    fn part_view(&self, source: SourceId, Part { labels, node, entries }: Part<'_>) -> Value {
        let (page, id, overflow) = (node.and_then(|node| node.page), part_id(&labels), self.overflow(source));
        let staying = overflow.staying(entries.len());
        let continued = (staying < entries.len()).then(|| overflow.page_of(&id)).flatten();
        let shown = if continued.is_some() { staying } else { entries.len() };
        let more = continued.map(|part| {
            let path = url::continued(&url::source_index(&self.library.catalog.sources[source].folder), part);
            let anchor = Some(id.as_str()).filter(|_| !labels.is_empty());
            object! {"url": url::address(&path, anchor), "count": entries.len() - shown}
        });
        object! {
            "label": labels.last().copied().unwrap_or_default(),
            "url": page.map(|page| self.library.page_url(page)),
            "address": node.and_then(|node| node.address.as_deref()),
            "summary": self.summary_of(page),
            "id": id,
            "depth": labels.len().max(1),
            "entries": list(&entries[..shown], |node| self.node_entry(node)),
            "more": more.unwrap_or_else(Value::none),
        }
    }

    pub(super) fn node_entry(&self, node: &NavigationNode) -> Value {
        let url = node.page.map(|page| self.library.page_url(page));
        match &node.address {
            Some(address) => outside_link(&node.label, address),
            None => entry(&node.label, url, &self.summary_of(node.page), "page"),
        }
    }

    pub(super) fn summary_of(&self, page: Option<PageId>) -> String {
        page.map(|page| plain(&self.library.pages[page].page.summary)).unwrap_or_default()
    }

    /// Whether the index lists a node's children under a heading. A page that lists its own members needs none.
    fn is_part(&self, node: &NavigationNode) -> bool {
        match self.kind_of(node) {
            None => node.address.is_none(),
            Some(PageKind::Class | PageKind::Namespace | PageKind::File) => false,
            Some(_) => !node.children.is_empty(),
        }
    }

    fn kind_of(&self, node: &NavigationNode) -> Option<PageKind> {
        node.page.map(|page| self.library.pages[page].page.kind)
    }

    /// For a sidebar without JavaScript.
    pub(super) fn top_of_navigation(&self, source: SourceId) -> Value {
        let nodes = self.library.catalog.sources[source].navigation.iter().take(MOST_IN_PLAIN_SIDEBAR);
        list(nodes, |node| self.node_link(source, &[node]))
    }

    /// The link to the last of `path`, which leads down from the top of the navigation.
    pub(super) fn node_link(&self, source: SourceId, path: &[&NavigationNode]) -> Value {
        let NavigationNode { label, address, .. } = path[path.len() - 1];
        address.as_ref().map_or_else(|| link(label, self.node_url(source, path)), |it| outside_link(label, it))
    }

    /// The address of what is so many `levels` above a page in the navigation, else that of the source's index.
    pub(super) fn url_above(&self, page: PageId, levels: usize) -> String {
        let path = self.path_to(page);
        let url = self.node_url(self.library.pages[page].source, &path[..path.len().saturating_sub(levels)]);
        url.unwrap_or_else(|| self.library.source_of(page).index_url())
    }

    fn node_url(&self, source: SourceId, path: &[&NavigationNode]) -> Option<String> {
        let on_index = || {
            let labels = path.iter().map(|node| node.label.as_str()).collect_vec();
            let index = url::source_index(&self.library.catalog.sources[source].folder);
            path.iter().all(|node| self.is_part(node)).then(|| url::address(&index, Some(&part_id(&labels))))
        };
        path.last()?.page.map(|page| self.library.page_url(page)).or_else(on_index)
    }

    /// The nodes from the top of the navigation down to the page's own.
    fn path_to(&self, page: PageId) -> Vec<&NavigationNode> {
        let mut nodes = self.library.source_of(page).navigation.as_slice();
        let mut path = Vec::new();
        for &at in &self.library.pages[page].trail {
            let Some(node) = nodes.get(at) else { break };
            path.push(node);
            nodes = &node.children;
        }
        path
    }

    pub(super) fn breadcrumbs(&self, page: PageId) -> Vec<Value> {
        let (source, path) = (self.library.pages[page].source, self.path_to(page));
        // An unlisted page has the trail of one above it.
        let is_listed = path.last().is_none_or(|node| node.page == Some(page));
        let ancestors = (1..path.len() + usize::from(!is_listed)).map(|length| self.node_link(source, &path[..length]));
        [self.source_link(source)].into_iter().chain(ancestors).collect()
    }

    /// The guides before and after a guide, in reading order. Reference pages aren't read in order.
    pub(super) fn neighbours(&self, page: PageId) -> [Option<PageId>; 2] {
        fn first(node: &NavigationNode) -> Option<PageId> {
            node.page.or_else(|| node.children.iter().find_map(first))
        }
        fn last(node: &NavigationNode) -> Option<PageId> {
            node.children.iter().rev().find_map(last).or(node.page)
        }
        let is_guide = |page: &PageId| self.library.pages[*page].page.kind == PageKind::Guide;
        let source = self.library.source_of(page);
        if self.library.pages[page].trail.is_empty() && source.front_page != Some(page) {
            return [None; 2];
        }
        let (mut previous, mut next, mut parent) = (source.front_page.filter(|&front| front != page), None, None);
        let mut siblings = source.navigation.as_slice();
        for (node, &at) in self.path_to(page).into_iter().zip(&self.library.pages[page].trail) {
            previous = siblings[..at].iter().rev().find_map(last).or(parent).or(previous);
            next = siblings[at + 1..].iter().find_map(first).or(next);
            (parent, siblings) = (node.page, &node.children);
        }
        next = siblings.iter().find_map(first).or(next);
        [previous, next].map(|neighbour| neighbour.filter(|neighbour| is_guide(&page) && is_guide(neighbour)))
    }
}

/// A link or an entry that leads to another site.
fn outside_link(label: &str, address: &str) -> Value {
    object! {"label": label, "url": None::<String>, "address": address, "summary": "", "kind": "page"}
}

/// The id of the part with these labels, outermost first.
pub(super) fn part_id(labels: &[&str]) -> String {
    labels.iter().fold("in".to_owned(), |id, label| format!("{id}.{}", url::heading_anchor(label)))
}
