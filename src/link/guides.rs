//! One order and one tree for a source's guides, whether they are written in Markdown or in comments.

use std::path::{Component, Path};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::order;
use crate::model::{Format, MAIN_PAGE, Page, PageKind, SourceConfig, Topic, group_page, guide_page};

/// `topics` are the guides among `pages` that comments gave.
pub(super) fn arrange(pages: &mut [Page], topics: &[Topic], settings: &SourceConfig, format: Format) {
    if settings.roots.is_empty() && pages.iter().all(|page| page.markdown.is_none()) {
        return;
    }
    let subpages = nest(pages, topics);
    if format.is_code() || !settings.roots.is_empty() {
        drop_folders_of_roots(pages, settings);
        sort(pages, &subpages, settings);
    }
}

/// Whether `id` is the one that Doxygen makes of the guide's path: `md_docs_setup`, or since 1.9.7 `md_docs_2setup`.
pub(super) fn is_doxygens_id(id: &str, page: &Page) -> bool {
    let letters = |text: &str| text.chars().filter(|c| c.is_alphanumeric()).collect::<String>().to_lowercase();
    let Some((path, (stem, _))) = id.strip_prefix("md_").zip(page.file.rsplit_once('.')) else { return false };
    // Doxygen's path may start in a folder above the source's.
    let tails = [path].into_iter().chain(path.match_indices('_').map(|(at, _)| &path[at..]));
    let mut spellings = tails.flat_map(|tail| [letters(tail), letters(&tail.replace("_2", "_"))]);
    page.markdown.is_some() && spellings.contains(&letters(stem))
}

/// Lists each guide under the first that calls it a subpage, or else under its group. Gives the subpages.
fn nest(pages: &mut [Page], topics: &[Topic]) -> FxHashSet<usize> {
    let by_name: FxHashMap<&str, usize> = pages.iter().map(|page| page.name.as_str()).zip(0..).collect();
    let guides = || pages.iter().enumerate().filter_map(|(at, page)| Some((at, page.markdown.as_deref()?)));
    let by_id: FxHashMap<_, _> = guides().rev().filter_map(|(at, guide)| Some((guide.id.as_deref()?, at))).collect();
    let find = |id: &str| {
        let is_its_file = |page: &Page| Path::new(&page.file).ends_with(id.trim_start_matches(['.', '/']));
        let fitting =
            guides().map(|(at, _)| at).filter(|&at| is_its_file(&pages[at]) || is_doxygens_id(id, &pages[at]));
        // An id may have more folders than the file, and a path fewer.
        let by_file = || fitting.min_by_key(|&at| pages[at].file.len().abs_diff(id.len()));
        by_name.get(&*guide_page(id)).or(by_id.get(id)).copied().or_else(by_file)
    };
    let of_topics = topics.iter().filter_map(|topic| Some((*by_name.get(&*guide_page(&topic.id))?, &topic.children)));
    let mut pairs = Vec::new();
    for (parent, children) in guides().map(|(at, guide)| (at, &guide.subpages)).chain(of_topics) {
        pairs.extend(children.iter().filter_map(|id| find(id)).map(|child| (parent, child)));
    }
    let subpage_count = pairs.len();
    for (at, guide) in guides() {
        let group = guide.group.as_deref().and_then(|id| by_name.get(&*group_page(id)).or(by_id.get(id)));
        pairs.extend(group.map(|&group| (group, at)));
    }

    let (mut placed, mut subpages) = (FxHashSet::default(), FxHashSet::default());
    for (number, (parent, child)) in pairs.into_iter().enumerate() {
        // A book's summary has the last word.
        let is_fixed = pages[child].name == MAIN_PAGE || pages[child].placement.label.is_some();
        if parent == child || is_fixed || !placed.insert(child) {
            continue;
        }
        let parent = pages[parent].name.clone();
        let placement = &mut pages[child].placement;
        placement.parent = Some(parent);
        placement.category.clear();
        if number < subpage_count {
            placement.order = Some(number as i64);
            subpages.insert(child);
        }
    }
    subpages
}

/// The place among `roots` of the first that holds `file`, and the number of parts in its path.
fn root_of(file: &str, settings: &SourceConfig) -> Option<(usize, usize)> {
    settings.roots.iter().enumerate().find_map(|(at, root)| {
        let parts = root.components().filter(|part| *part != Component::CurDir).collect_vec();
        Path::new(file).components().take(parts.len()).eq(parts.iter().copied()).then_some((at, parts.len()))
    })
}

/// A folder is a heading only below its root, and not if it has all the guides.
fn drop_folders_of_roots(pages: &mut [Page], settings: &SourceConfig) {
    let is_by_folder = |page: &&mut Page| page.markdown.is_some() && page.placement.label.is_none();
    let mut guides = pages.iter_mut().filter(is_by_folder).filter(|page| page.name != MAIN_PAGE).collect_vec();
    for page in &mut guides {
        let depth = root_of(&page.file, settings).map_or(0, |(_, depth)| depth);
        page.placement.category.drain(..depth.min(page.placement.category.len()));
    }
    guides.retain(|page| page.placement.parent.is_none());
    while guides.iter().map(|page| page.placement.category.first()).all_equal_value().is_ok_and(|it| it.is_some()) {
        for page in &mut guides {
            page.placement.category.remove(0);
        }
    }
}

/// Puts the guides before all else: subpages as they are named, then the others by their roots.
fn sort(pages: &mut [Page], subpages: &FxHashSet<usize>, settings: &SourceConfig) {
    let key = |at: usize| {
        let root = root_of(&pages[at].file, settings).map_or(usize::MAX, |(root, _)| root);
        let order = pages[at].placement.order;
        ((!subpages.contains(&at)).then_some(root), order.is_none(), order)
    };
    let guides = pages.iter().positions(|page| page.kind == PageKind::Guide);
    let mut guides = guides.map(|at| (key(at), at)).collect_vec();
    guides.sort_by(|a, b| a.0.cmp(&b.0).then_with(|| order::natural(&pages[a.1].title, &pages[b.1].title)));
    for (order, (_, at)) in (-(guides.len() as i64)..).zip(guides) {
        pages[at].placement.order = Some(order);
    }
}
