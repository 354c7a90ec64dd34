//! Finding the page of a guide or a header by its file, in any source.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use crate::base::slash_path::{from_path, join, last_part, stem_if, web_stem};
use crate::link::{Library, SourceId};
use crate::model::{Attachment, Page, PageId, PageKind};

/// What a link may leave out at the end of a guide's path.
const ENDINGS: [&str; 6] = ["", ".md", ".markdown", "/README.md", "/readme.md", "/index.md"];

/// The pages that stand for a file.
#[derive(Serialize, Deserialize)]
pub(in crate::link) struct FilePages {
    /// By the file's place on this machine, best first.
    by_path: FxHashMap<String, Vec<PageId>>,
    /// By its source and the last part of its path, one for each file.
    by_last_part: FxHashMap<(SourceId, String), Vec<PageId>>,
}

/// Orders the pages of one file. `None` for one that doesn't stand for its file.
fn precedence(page: &Page) -> Option<u8> {
    match page.kind {
        _ if page.file.is_empty() => None,
        PageKind::File => Some(0),
        _ if page.markdown.is_some() => Some(1),
        // A file of AsciiDoc may be many pages.
        PageKind::Guide if stem_if(&page.file, &["adoc", "asciidoc", "asc"]).is_some() => {
            Some(if page.placement.parent.is_none() { 1 } else { 2 })
        }
        // A guide may be nothing but a group's text.
        PageKind::Group => Some(2),
        _ => None,
    }
}

/// Where `path` leads from the folder of `source`.
fn from_root(library: &Library, source: SourceId, path: &str) -> Option<String> {
    join(&from_path(&library.catalog.sources[source].root.as_ref()?.join("_")), path.trim_start_matches('/'))
}

impl FilePages {
    pub(in crate::link) fn new(library: &Library) -> Self {
        let mut files = Self { by_path: FxHashMap::default(), by_last_part: FxHashMap::default() };
        let ranked = library.pages.iter().enumerate().filter_map(|(id, linked)| Some((precedence(&linked.page)?, id)));
        for (_, id) in ranked.sorted() {
            let (source, file) = (library.pages[id].source, &library.pages[id].page.file);
            let Some(path) = from_root(library, source, file) else { continue };
            let pages = files.by_path.entry(path).or_default();
            if pages.iter().all(|&other| library.pages[other].source != source) {
                pages.push(id);
                files.by_last_part.entry((source, last_part(file).to_owned())).or_default().push(id);
            }
        }
        files
    }

    pub(in crate::link) fn has_page_for(&self, file: &Attachment) -> bool {
        self.by_path.contains_key(&from_path(&file.path))
    }

    pub(super) fn of_attachment(&self, library: &Library, file: &Attachment, own: SourceId) -> Option<PageId> {
        self.exactly(library, &from_path(&file.path), own)
    }

    fn exactly(&self, library: &Library, path: &str, own: SourceId) -> Option<PageId> {
        let pages = self.by_path.get(path)?;
        pages.iter().find(|&&page| library.pages[page].source == own).or(pages.first()).copied()
    }

    fn at(&self, library: &Library, path: &str, own: SourceId) -> Option<PageId> {
        let stem = web_stem(path).unwrap_or(path);
        ENDINGS.iter().find_map(|ending| self.exactly(library, &format!("{stem}{ending}"), own))
    }

    /// The page for `path` in the folder of the source `own`.
    pub(super) fn under_root(&self, library: &Library, path: &str, own: SourceId) -> Option<PageId> {
        self.at(library, &from_root(library, own, path)?, own)
    }

    /// The page that `written` means in the file `from`. As in Doxygen, it may also start at the source's folder, or be
    /// the end of one file's path.
    pub(super) fn find(&self, library: &Library, from: &str, written: &str, own: SourceId) -> Option<PageId> {
        let beside = || self.at(library, &join(from, written).filter(|_| !written.starts_with('/'))?, own);
        beside().or_else(|| self.under_root(library, written, own)).or_else(|| self.ending_with(library, written, own))
    }

    /// The same from the file of a page.
    pub(super) fn find_from(&self, library: &Library, page: PageId, written: &str) -> Option<PageId> {
        let source = library.pages[page].source;
        self.find(library, &from_root(library, source, &library.pages[page].page.file)?, written, source)
    }

    /// The one file of `source` whose place on this machine ends with `tail`.
    pub(super) fn ending_with(&self, library: &Library, tail: &str, source: SourceId) -> Option<PageId> {
        let namesakes = self.by_last_part.get(&(source, last_part(tail).to_owned()))?.iter().copied();
        let ends_so = |&page: &PageId| {
            let path = from_root(library, source, &library.pages[page].page.file);
            path.is_some_and(|path| path.strip_suffix(tail).is_some_and(|folder| folder.ends_with('/')))
        };
        namesakes.filter(ends_so).exactly_one().ok()
    }
}
