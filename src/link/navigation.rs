//! Each source's tree of pages, from the pages' placements.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::{LinkedPage, NavigationNode, Source, listed, order};
use crate::model::{Kind, Page, PageId, PageKind};

/// Pages that are nested deeper than this are listed at the top instead.
const MAX_DEPTH: usize = 32;

/// The headings that keep the pages under one namespace, class or group apart, in their order.
const KINDS: [&str; 9] =
    ["Namespaces", "Classes", "Concepts", "Enumerations", "Types", "Functions", "Variables", "Macros", "Files"];

fn kind_of(page: &Page) -> Option<usize> {
    let [namespaces, classes, concepts, enumerations, types, functions, variables, macros, files] =
        std::array::from_fn(Some);
    let declaration = match page.kind {
        PageKind::File => return files,
        PageKind::Namespace => return namespaces,
        PageKind::Class => return classes,
        PageKind::Reference => &page.symbols.first()?.declarations.first()?.declaration,
        _ => return None,
    };
    match declaration.kind {
        _ if declaration.is_concept() => concepts,
        Kind::Namespace => namespaces,
        Kind::Enum => enumerations,
        Kind::Function => functions,
        Kind::Macro => macros,
        kind if kind.is_type() || kind == Kind::Alias => types,
        _ => variables,
    }
}

/// A node while the tree is put together. Node 0 is the root.
#[derive(Default)]
struct Draft {
    label: String,
    page: Option<PageId>,
    order: Option<i64>,
    /// The place in [`KINDS`] of what the page is about, if that is declared in code.
    kind: Option<usize>,
    children: Vec<usize>,
}

/// Builds the tree of `source`, whose pages these are, and gives each page its trail.
pub(super) fn build(source: &Source, pages: &mut [LinkedPage]) -> Vec<NavigationNode> {
    let is_listed =
        |at: usize| pages[at].page.kind != PageKind::Listing && source.front_page != Some(source.pages.start + at);
    let parents = parents(pages, is_listed);
    let mut drafts = vec![Draft::default()];
    drafts.extend(source.pages.clone().zip(&*pages).map(|(id, LinkedPage { page, .. })| {
        let label =
            page.placement.label.as_ref().unwrap_or(if page.title.is_empty() { &page.name } else { &page.title });
        let (order, kind) = (page.placement.order, kind_of(page));
        Draft { label: label.clone(), page: Some(id), order, kind, children: Vec::new() }
    }));
    let mut categories = FxHashMap::<(usize, &str), usize>::default();
    let hosts: Vec<_> = (0..pages.len()).map(|at| host(pages, &parents, at)).collect();
    for at in (0..pages.len()).filter(|&at| is_listed(at) && hosts[at].is_none()) {
        let placement = &pages[at].page.placement;
        let mut above = parents[at].map_or(0, |parent| parent + 1);
        for label in placement.category.iter().take(MAX_DEPTH).filter(|_| parents[at].is_none()) {
            above = *categories.entry((above, label)).or_insert_with(|| {
                let node = drafts.len();
                drafts.push(Draft { label: label.clone(), ..Draft::default() });
                drafts[above].children.push(node);
                node
            });
            // A heading stands where its first page would.
            drafts[above].order = drafts[above].order.into_iter().chain(placement.order).min();
        }
        drafts[above].children.push(at + 1);
    }
    let tree = listed::navigation(source, pages).unwrap_or_else(|| finish(&mut drafts, 0).children);
    leave_trails(&tree, &mut Vec::new(), source.pages.start, pages);
    for (at, host) in hosts.into_iter().enumerate() {
        if let Some(host) = host {
            pages[at].trail = pages[host].trail.clone();
        }
    }
    tree
}

/// The page that stands in the tree for the one `at` this place, if that is unlisted or is under one that is.
fn host(pages: &[LinkedPage], parents: &[Option<usize>], at: usize) -> Option<usize> {
    let lineage = std::iter::successors(Some(at), |&above| parents[above]);
    lineage.filter(|&it| pages[it].page.is_unlisted).filter_map(|it| parents[it]).last()
}

/// The place of each page's parent among `pages`. A cycle, or a chain that is too long, is cut.
fn parents(pages: &[LinkedPage], is_listed: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
    let listed = (0..pages.len()).rev().filter(|&at| is_listed(at));
    let places: FxHashMap<&str, usize> = listed.map(|at| (&*pages[at].page.name, at)).collect();
    let mut parents: Vec<_> =
        pages.iter().map(|linked| places.get(linked.page.placement.parent.as_deref()?).copied()).collect();
    for at in 0..parents.len() {
        let ancestors = || std::iter::successors(parents[at], |&above| parents[above]);
        if ancestors().take(MAX_DEPTH).any(|above| above == at) {
            parents[at] = None;
        }
    }
    for at in 0..parents.len() {
        if std::iter::successors(parents[at], |&above| parents[above]).nth(MAX_DEPTH - 1).is_some() {
            parents[at] = None;
        }
    }
    parents
}

fn finish(drafts: &mut [Draft], node: usize) -> NavigationNode {
    let Draft { label, page, mut children, .. } = std::mem::take(&mut drafts[node]);
    let key = |at: usize| (drafts[at].order.is_none(), drafts[at].order, drafts[at].kind);
    children.sort_by(|&a, &b| key(a).cmp(&key(b)).then_with(|| order::natural(&drafts[a].label, &drafts[b].label)));
    let kinds = children.iter().map(|&child| drafts[child].kind).collect_vec();
    let mut children = children.into_iter().map(|child| finish(drafts, child)).collect_vec();
    // A heading such as "Functions" has said already what is under it.
    if page.is_some() && !kinds.iter().all_equal() {
        for at in (0..kinds.len()).filter(|&at| at == 0 || kinds[at] != kinds[at - 1]) {
            children[at].heading = kinds[at].map(|kind| KINDS[kind].to_owned());
        }
    }
    NavigationNode { label, page, heading: None, address: None, children }
}

fn leave_trails(nodes: &[NavigationNode], trail: &mut Vec<usize>, first: PageId, pages: &mut [LinkedPage]) {
    for (number, node) in nodes.iter().enumerate() {
        trail.push(number);
        if let Some(page) = node.page {
            pages[page - first].trail.clone_from(trail);
        }
        leave_trails(&node.children, trail, first, pages);
        trail.pop();
    }
}
