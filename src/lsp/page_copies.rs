//! Pages as Markdown files in the user's cache, since an editor can only be sent to a file.

use std::fs;
use std::path::PathBuf;

use rustc_hash::FxHashMap;
use walkdir::WalkDir;

use super::loader::Snapshot;
use crate::base::diagnostic::Result;
use crate::base::locations::user_cache_folder;
use crate::base::output::{real_path, write_file};
use crate::model::PageId;
use crate::site;

/// The copies of one site's pages. Each is made when it is first asked for.
pub(super) struct PageCopies<'a> {
    snapshot: &'a Snapshot,
    folder: PathBuf,
    /// The line of each symbol, for the pages that this has written.
    written: FxHashMap<PageId, Vec<usize>>,
}

impl<'a> PageCopies<'a> {
    pub(super) fn of(snapshot: &'a Snapshot) -> Self {
        let folder = real_path(&user_cache_folder()).join("pages").join(site::folder_name(&snapshot.build.config));
        Self { snapshot, folder, written: FxHashMap::default() }
    }

    fn path(&self, page: PageId) -> PathBuf {
        self.folder.join(&self.snapshot.build.library.pages[page].path).with_extension("md")
    }

    /// The page's file, and the line in it, from 0, of the symbol with this place in the page's list.
    pub(super) fn place(&mut self, page: PageId, symbol: Option<usize>) -> Result<(PathBuf, usize)> {
        let path = self.path(page);
        if !self.written.contains_key(&page) {
            let document = self.snapshot.markdown().page(page);
            write_file(&path, document.text.as_bytes())?;
            self.written.insert(page, document.symbol_lines);
        }
        Ok((path, symbol.map_or(0, |symbol| self.written[&page][symbol])))
    }

    /// Brings the copies of earlier builds up to date, so that none keeps text that the site has withdrawn.
    pub(super) fn refresh(mut self) {
        let files = WalkDir::new(&self.folder).into_iter().flatten().map(walkdir::DirEntry::into_path);
        let copies: Vec<_> =
            files.filter(|file| file.extension().is_some_and(|it| it == "md") && file.is_file()).collect();
        if copies.is_empty() {
            return;
        }
        let pages: FxHashMap<_, _> =
            (0..self.snapshot.build.library.pages.len()).map(|id| (self.path(id), id)).collect();
        for copy in copies {
            if pages.get(&copy).is_none_or(|&page| self.place(page, None).is_err()) {
                let _ = fs::remove_file(copy);
            }
        }
    }
}
