//! Each page's place in the navigation: from a SUMMARY.md where there is one, else from its folder.

use std::collections::BTreeSet;

use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{Names, folders_of, index_of, indexed_by};
use super::summary::{self, Chapter};
use crate::base::diagnostic::Diagnostic;
use crate::base::slash_path::{folder_of, last_part};
use crate::model::{
    Block, Inline, List, ListItem, Page, PageKind, Placement, SectionRole, SourceConfig, Target, each_inline, each_run,
};
use crate::read::Reading;

pub(super) fn arrange(reading: &mut Reading, books: &[Page], names: &Names<'_>, settings: &SourceConfig) {
    let pages = &mut reading.pages;
    let written: FxHashSet<_> = pages.iter().map(|page| page.name.clone()).collect();
    let exists = |name: &str| written.contains(name);
    add_folder_pages(pages, books);

    let indexed: FxHashSet<_> = pages.iter().filter_map(|page| indexed_by(&page.name)).map(str::to_owned).collect();
    let mut chapters: FxHashMap<String, Chapter> = FxHashMap::default();
    for book in books {
        let base = Placement { category: book_headings(book, books), ..Placement::default() };
        reading.diagnostics.extend(summary::chapters_outside(&book.body));
        for chapter in summary::chapters(&book.body, &base, &exists) {
            if !exists(&chapter.page) && !names.expects(&chapter.page) {
                let fault = Diagnostic::warning("dead-link", format!("there is no chapter `{}`", chapter.page));
                let hint = "write the file, or leave the link empty: `[Title]()`";
                reading.diagnostics.push(fault.at(chapter.position).hint(hint));
            } else {
                chapters.entry(chapter.page.clone()).or_insert(chapter);
            }
        }
    }
    let listed: FxHashMap<_, _> = settings.manual.listed_files().into_iter().rev().collect();
    for page in pages.iter_mut() {
        page.placement = match chapters.remove(&page.name) {
            Some(chapter) => chapter.placement,
            None => by_folder(page, &indexed, books),
        };
        // A group has its title from wherever it is defined.
        if page.title.is_empty() && page.kind != PageKind::Group {
            let in_nav = listed.get(page.file.as_str()).copied().flatten().map(str::to_owned);
            page.title =
                in_nav.or(page.placement.label.clone()).unwrap_or_else(|| title_from_name(&page.name, settings));
        }
    }
}

fn by_folder(page: &Page, indexed: &FxHashSet<String>, books: &[Page]) -> Placement {
    // A folder's own page stands for the folder.
    let path = indexed_by(&page.name).unwrap_or(&page.name);
    let folder = folder_of(path);
    let by_name = numbered(last_part(path)).0.map(|number| super::front_matter::order_of(number as f64));
    let mut placement = Placement { order: page.placement.order.or(by_name), ..Placement::default() };
    if !folder.is_empty() && indexed.contains(folder) {
        placement.parent = Some(index_of(folder));
    } else if !path.is_empty() {
        placement.category = folder_labels(folder);
        if let Some(book) = book_around(path, books) {
            // A folder's generated list, which no summary has.
            placement.category.splice(..folder_labels(folder_of(&book.name)).len(), book_headings(book, books));
            placement.order = None;
        }
    }
    placement
}

fn book_around<'a>(path: &str, books: &'a [Page]) -> Option<&'a Page> {
    folders_of(path).find_map(|folder| books.iter().find(|book| folder_of(&book.name) == folder))
}

/// What a book is listed under: nothing if it is the whole source, as mdBook lays one out, else its folders.
fn book_headings(book: &Page, books: &[Page]) -> Vec<String> {
    let folder = folder_of(&book.name);
    if books.len() == 1 && folder == "src" { Vec::new() } else { folder_labels(folder) }
}

fn folder_labels(folder: &str) -> Vec<String> {
    folder.split('/').filter(|name| !name.is_empty()).map(|name| numbered(name).1.to_owned()).collect()
}

/// The number and the rest of a name such as `02-setup`.
fn numbered(name: &str) -> (Option<i64>, &str) {
    let split = name.split_once(['-', '_', ' ']).filter(|(_, rest)| rest.starts_with(char::is_alphabetic));
    let parsed = split.and_then(|(number, rest)| Some((Some(number.trim_end_matches('.').parse().ok()?), rest)));
    parsed.unwrap_or((None, name))
}

fn title_from_name(name: &str, settings: &SourceConfig) -> String {
    match indexed_by(name).unwrap_or(name) {
        "" => settings.title.clone().unwrap_or_else(|| settings.name.clone()),
        path => numbered(last_part(path)).1.to_owned(),
    }
}

/// Gives a page that lists its content to each folder that needs one and has no README.
///
/// A folder needs one if a link leads to it or to its summary, or if it is inside a folder that has one:
/// navigation has no place for a bare heading under a page.
fn add_folder_pages(pages: &mut Vec<Page>, books: &[Page]) {
    let linked = linked_pages(pages);
    let mut indexed: FxHashSet<_> = pages.iter().filter_map(|page| indexed_by(&page.name)).collect();
    let folders: BTreeSet<_> = pages.iter().flat_map(|page| folders_of(&page.name)).collect();
    let summary_of = |folder: &str| books.iter().find(|book| folder_of(&book.name) == folder).map(|book| &book.name);
    let mut contents: FxHashMap<&str, BTreeSet<String>> = FxHashMap::default();
    // Outer folders sort first.
    for &folder in &folders {
        let is_linked =
            linked.contains(&*index_of(folder)) || summary_of(folder).is_some_and(|name| linked.contains(&**name));
        let outer = folder_of(folder);
        let is_inside = !outer.is_empty()
            && indexed.contains(outer)
            && (contents.contains_key(outer) || book_around(&index_of(folder), books).is_none());
        if (is_linked || is_inside) && indexed.insert(folder) {
            contents.insert(folder, BTreeSet::new());
        }
    }
    let entries = pages.iter().map(|page| page.name.clone()).chain(contents.keys().map(|folder| index_of(folder)));
    for name in entries.filter(|name| name != "index").collect::<Vec<_>>() {
        let path = indexed_by(&name).unwrap_or(&name);
        if let Some(listed) = folders_of(path).find(|folder| indexed.contains(folder)).and_then(|f| contents.get_mut(f))
        {
            listed.insert(name.clone());
        }
    }
    let added: Vec<_> =
        folders.iter().filter_map(|folder| Some(folder_page(folder, contents.remove(folder)?))).collect();
    pages.extend(added);
    for book in books {
        let index = index_of(folder_of(&book.name));
        for page in pages.iter_mut().filter(|page| page.name == index) {
            page.redirects.push(book.name.clone());
        }
    }
}

/// The names of the pages that links lead to.
fn linked_pages(pages: &[Page]) -> FxHashSet<&str> {
    let mut linked = FxHashSet::default();
    for blocks in pages.iter().flat_map(Page::block_lists) {
        each_run(blocks, &mut |run| {
            each_inline(run, &mut |inline| {
                if let Inline::Link(link) = inline
                    && let Target::Page { name, .. } = &link.target
                {
                    linked.insert(name.as_str());
                }
            });
        });
    }
    linked
}

fn folder_page(folder: &str, content: BTreeSet<String>) -> Page {
    let item = |name| {
        let link = Inline::link(Target::page(name), Vec::new(), None);
        ListItem::new(vec![Block::Paragraph(vec![link])])
    };
    let list = Block::List(List { items: content.into_iter().map(item).collect(), ..List::default() });
    let body = vec![Block::section("Contents", SectionRole::Index, vec![list])];
    Page { name: index_of(folder), kind: PageKind::Guide, body: body.into(), ..Page::default() }
}
