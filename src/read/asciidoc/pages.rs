//! Cuts a book into pages of a readable size.

use std::mem::take;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Extension;
use super::book::{Book, Chapter};
use super::references::{self, Document, Spot};
use crate::base::slash_path::last_part;
use crate::base::url;
use crate::model::{
    Block, Inline, List, ListItem, Page, PageKind, Placement, Section, Target, each_inline, each_run, plain,
};
use crate::read::Reading;

/// A document or a chapter with more text than this has a page for each of its sections.
const MAX_PAGE_BYTES: usize = 80_000;
/// A document whose chapters come from this many other files is a book, however short.
const LEAST_CHAPTER_FILES: usize = 2;

/// What a book's pages are called.
pub(super) struct Names<'a> {
    pub(super) front: String,
    /// Goes before the names of the others.
    pub(super) folder: String,
    /// The front pages of all documents, in lower case and sorted.
    pub(super) taken: &'a [String],
}

struct Cutter<'a> {
    names: &'a Names<'a>,
    extension: &'a dyn Extension,
    /// The document's file, as in [`Page::file`].
    file: String,
    /// In lower case.
    used_names: FxHashSet<String>,
    pages: Vec<Page>,
    /// Where the first heading of each file is.
    files: FxHashMap<Arc<Path>, Spot>,
    /// The pages that were sections, by their ids.
    tops: FxHashMap<String, String>,
}

pub(super) fn cut(book: Book, names: &Names<'_>, extension: &dyn Extension) -> Document {
    let Book { mut top, files, facts, labels, footnotes, pages: lifted, mut diagnostics } = book;
    let mut cutter = Cutter {
        names,
        extension,
        file: top.file.clone(),
        used_names: FxHashSet::from_iter([names.front.to_lowercase(), format!("{}index", names.folder)]),
        pages: Vec::new(),
        files: FxHashMap::default(),
        tops: FxHashMap::default(),
    };
    if top.section.title.is_empty() {
        let title = facts.get("doctitle").cloned().unwrap_or_else(|| title_from(&top.file));
        top.section.title = vec![Inline::Text(title)];
    }
    let is_cut = has_chapter_files(&top) || cutter.is_long(&top);
    cutter.page(top, names.front.clone(), None, Some(is_cut));
    let Cutter { mut pages, files: mut spots, tops, file, .. } = cutter;
    for path in files {
        spots.entry(path).or_insert_with(|| Spot { page: names.front.clone(), id: None });
    }
    let front = &mut pages[0];
    front.summary = facts.get("description").filter(|it| !it.is_empty()).map(Inline::text).into_iter().collect();
    front.placement = Placement { label: facts.get("navtitle").cloned(), ..Placement::default() };
    pages.extend(lifted);
    for page in &mut pages {
        page.opened_from = (page.file != file).then(|| file.clone());
        diagnostics.extend(references::give_footnotes(page, &footnotes));
    }
    Document { reading: Reading { pages, diagnostics, ..Reading::default() }, labels, files: spots, tops }
}

fn title_from(file: &str) -> String {
    let name = last_part(file);
    name.rsplit_once('.').map_or(name, |(stem, _)| stem).replace(['-', '_'], " ")
}

fn has_chapter_files(top: &Chapter) -> bool {
    let parts = top.children.iter().filter(|chapter| chapter.level == 0);
    let chapters = top.children.iter().chain(parts.flat_map(|part| &part.children));
    let files: FxHashSet<_> = chapters.map(|chapter| &chapter.path).filter(|&path| *path != top.path).collect();
    files.len() >= LEAST_CHAPTER_FILES
}

impl Cutter<'_> {
    fn is_long(&self, chapter: &Chapter) -> bool {
        self.size(chapter) > MAX_PAGE_BYTES
    }

    /// The bytes of text that would be on its page.
    fn size(&self, chapter: &Chapter) -> usize {
        let staying = chapter.children.iter().filter(|child| self.extension.page_name(&child.section).is_none());
        let mut size = staying.map(|child| self.size(child)).sum();
        each_run(&chapter.section.body, &mut |run| {
            each_inline(run, &mut |inline| size += if let Inline::Text(text) = inline { text.len() } else { 4 });
        });
        size
    }

    /// `is_cut` is whether each of its sections gets a page. With `None`, not even the extension takes one.
    fn page(&mut self, chapter: Chapter, name: String, parent: Option<&str>, is_cut: Option<bool>) {
        let Chapter { section: Section { id, title, mut body, .. }, path, file, children, .. } = chapter;
        self.files.entry(path).or_insert_with(|| Spot { page: name.clone(), id: None });
        self.tops.extend(id.clone().map(|id| (id, name.clone())));
        // The title of a page is plain text.
        let mut marks = Vec::from_iter(id.map(Inline::Anchor));
        each_inline(&title, &mut |inline| {
            if matches!(inline, Inline::Anchor(_) | Inline::Footnote(_)) {
                marks.push(inline.clone());
            }
        });
        match body.first_mut() {
            Some(Block::Paragraph(first)) => _ = first.splice(..0, marks),
            _ if marks.is_empty() => {}
            _ => body.insert(0, Block::Paragraph(marks)),
        }
        let at = self.pages.len();
        self.pages.push(Page {
            name: name.clone(),
            kind: PageKind::Guide,
            title: plain(&title).trim().replace("^®", "®").replace("^™", "™"),
            file,
            placement: Placement { parent: parent.map(str::to_owned), order: Some(at as i64), ..Placement::default() },
            ..Page::default()
        });
        self.add_sections(&mut body, children, &name, is_cut);
        self.pages[at].body = body.into();
    }

    /// Adds `chapters` to a `body` on the page `host`: each as a section, or as a link to a page of its own.
    fn add_sections(&mut self, body: &mut Vec<Block>, chapters: Vec<Chapter>, host: &str, is_cut: Option<bool>) {
        let (mut links, mut has_sections) = (Vec::new(), false);
        for mut chapter in chapters {
            let (name, is_cut_too) = match is_cut.and_then(|_| self.extension.page_name(&chapter.section)) {
                Some(name) => (name, None),
                None if is_cut == Some(true) => {
                    let is_part = chapter.level == 0 && chapter.children.iter().any(|it| it.path != chapter.path);
                    (self.name_for(&chapter.section), Some(is_part || self.is_long(&chapter)))
                }
                None => {
                    add_links(body, take(&mut links), has_sections);
                    let spot = || Spot { page: host.to_owned(), id: chapter.section.id.clone() };
                    self.files.entry(chapter.path.clone()).or_insert_with(spot);
                    self.add_sections(&mut chapter.section.body, chapter.children, host, is_cut);
                    body.push(Block::Section(chapter.section));
                    has_sections = true;
                    continue;
                }
            };
            let link = Inline::link(Target::page(&name), references::as_label(&chapter.section.title), None);
            links.push(ListItem::new(vec![Block::Paragraph(vec![link])]));
            self.page(chapter, name, Some(host), is_cut_too);
        }
        // A source's front page lists its contents anyway.
        if host != "index" || is_cut != Some(true) {
            add_links(body, links, has_sections);
        }
    }

    fn name_for(&mut self, section: &Section) -> String {
        let id = section.id.as_deref().unwrap_or_default().trim_matches(['_', '.']).replace('/', "-");
        let stem = format!("{}{}", self.names.folder, if id.is_empty() { "section" } else { &id });
        let is_free = |name: &String| {
            let name = name.to_lowercase();
            self.names.taken.binary_search(&name).is_err() && self.used_names.insert(name)
        };
        url::numbered(&stem).find(is_free).expect("the numbers never end")
    }
}

/// Lists pages where their sections stood. After a section, the list would seem to be part of it, so a rule is between.
fn add_links(body: &mut Vec<Block>, items: Vec<ListItem>, follows_section: bool) {
    if !items.is_empty() {
        body.extend(follows_section.then_some(Block::Rule));
        body.push(Block::List(List { items, ..List::default() }));
    }
}
