//! A source's navigation as its index page, as breadcrumbs and as previous and next.

use serde::Serialize;

use super::{Entry, Heading, Link, View, Views};
use crate::base::url;
use crate::link::{NavigationNode, SourceId};
use crate::model::{PageId, PageKind, plain};

/// The most entries in the sidebar that is written into every page. More would make the site grow quadratically.
const MOST_IN_PLAIN_SIDEBAR: usize = 24;

/// A heading of the index page, with the pages directly under it.
#[derive(Serialize)]
struct Part {
    /// Empty for the pages that are in no category.
    label: String,
    url: Option<String>,
    summary: String,
    id: String,
    /// From 1.
    depth: usize,
    entries: Vec<Entry>,
}

impl Views {
    pub(in crate::write::html) fn source_index(&self, id: SourceId) -> View {
        let source = &self.library.catalog.sources[id];
        let mut parts = Vec::new();
        self.gather_parts(None, &source.navigation, &mut Vec::new(), &mut parts);
        let top = parts.iter().filter(|part| part.depth == 1 && !part.label.is_empty());
        let outline: Vec<_> = top.map(|part| Heading::new(&part.label, &part.id, 1)).collect();
        let view = self
            .view("source.html", &url::source_index(&source.folder), &source.label(), Some(id))
            .with("parts", &parts)
            .with("versions", &self.versions_of_source(id));
        match source.front_page {
            Some(page) => self.with_page(view, page, outline),
            None => view.with("outline", &outline).with("description", &source.settings.description),
        }
    }

    /// Adds the part for `nodes`, which are under `heading`, and then the parts inside it.
    fn gather_parts<'a>(
        &self,
        heading: Option<&NavigationNode>,
        nodes: &'a [NavigationNode],
        labels: &mut Vec<&'a str>,
        parts: &mut Vec<Part>,
    ) {
        let part = |heading: Option<&NavigationNode>, labels: &[&str], entries| {
            let page = heading.and_then(|node| node.page);
            Part {
                label: heading.map(|node| node.label.clone()).unwrap_or_default(),
                url: page.and_then(|page| self.page_link(page).url),
                summary: page.map(|page| self.page_summary(page)).unwrap_or_default(),
                id: part_id(labels),
                depth: labels.len().max(1),
                entries,
            }
        };
        let is_guide =
            |node: &NavigationNode| node.page.is_some_and(|p| self.library.pages[p].page.kind == PageKind::Guide);
        // A guide's chapters are read in order, so those after a part with sub-chapters stay after it.
        let keeps_order = heading.is_none() && nodes.iter().any(is_guide);
        let first_part = nodes.iter().position(|node| keeps_order && self.is_part(node)).unwrap_or(nodes.len());
        let entries: Vec<_> =
            nodes[..first_part].iter().filter(|n| !self.is_part(n)).map(|n| self.node_entry(n)).collect();
        if heading.is_some() || !entries.is_empty() {
            parts.push(part(heading, labels, entries));
        }
        for (at, node) in nodes.iter().enumerate() {
            labels.push(&node.label);
            if self.is_part(node) {
                self.gather_parts(Some(node), &node.children, labels, parts);
            } else if at > first_part {
                parts.push(part(Some(node), labels, Vec::new()));
            }
            labels.pop();
        }
    }

    /// Whether the index lists a node's children under a heading. A page that lists its own members needs none.
    fn is_part(&self, node: &NavigationNode) -> bool {
        let lists_members = |node: &NavigationNode| {
            let kind = node.page.map(|page| self.library.pages[page].page.kind);
            matches!(kind, Some(PageKind::Class | PageKind::Namespace | PageKind::File))
        };
        node.page.is_none() || !(node.children.is_empty() || lists_members(node))
    }

    fn node_entry(&self, node: &NavigationNode) -> Entry {
        let link = Link { label: node.label.clone(), url: node.page.and_then(|page| self.page_link(page).url) };
        Entry::new(link, &node.page.map(|page| self.page_summary(page)).unwrap_or_default(), "page")
    }

    fn page_summary(&self, page: PageId) -> String {
        plain(&self.library.pages[page].page.summary)
    }

    pub(super) fn top_of_navigation(&self, source: SourceId) -> Vec<Link> {
        let nodes = self.library.catalog.sources[source].navigation.iter().take(MOST_IN_PLAIN_SIDEBAR);
        nodes.map(|node| self.node_link(source, &[node])).collect()
    }

    /// The link to the last of `path`, which leads down from the top of the navigation.
    fn node_link(&self, source: SourceId, path: &[&NavigationNode]) -> Link {
        let labels: Vec<_> = path.iter().map(|node| node.label.as_str()).collect();
        let on_index = || {
            let index = url::source_index(&self.library.catalog.sources[source].folder);
            path.iter().all(|node| self.is_part(node)).then(|| url::address(&index, Some(&part_id(&labels))))
        };
        let page = path.last().and_then(|node| node.page);
        let url = page.map_or_else(on_index, |page| self.page_link(page).url);
        Link { label: labels.last().copied().unwrap_or_default().to_owned(), url }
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

    pub(super) fn breadcrumbs(&self, page: PageId) -> Vec<Link> {
        let (source, path) = (self.library.pages[page].source, self.path_to(page));
        let ancestors = (1..path.len()).map(|length| self.node_link(source, &path[..length]));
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

/// The id of the part with these labels, outermost first.
fn part_id(labels: &[&str]) -> String {
    labels.iter().fold("in".to_owned(), |id, label| format!("{id}.{}", url::heading_anchor(label)))
}
