//! A library in one file, from which single pages can be loaded.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use rayon::prelude::*;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::tables::{List, TableWriter, Tables};
use crate::link::{Catalog, Library, LinkedPage};
use crate::model::PageId;

pub(super) const FILE_NAME: &str = "library";

pub(in crate::site) struct StoredLibrary {
    path: PathBuf,
    pub(in crate::site) catalog: Catalog,
    pages: List,
}

pub(super) fn write(library: &Library, out: impl Write) -> io::Result<()> {
    TableWriter::write_file(out, |tables| {
        tables.value("catalog", &library.catalog)?;
        tables.values("pages", &library.pages)
    })
}

impl StoredLibrary {
    pub(super) fn open(folder: &Path) -> io::Result<Self> {
        let tables = Tables::open(folder, FILE_NAME)?;
        Ok(Self { path: folder.join(FILE_NAME), catalog: tables.value("catalog")?, pages: tables.list("pages")? })
    }

    pub(in crate::site) fn page(&self, id: PageId) -> Result<LinkedPage> {
        let page = self.pages.value(id as u32);
        page.map_err(|error| Diagnostic::io("read", &self.path, &error).hint("run the command again"))
    }

    pub(in crate::site) fn into_library(self) -> Result<Library> {
        let pages = (0..self.pages.len() as PageId).into_par_iter().map(|id| self.page(id)).collect::<Result<_>>()?;
        Ok(Library::new(self.catalog, pages))
    }
}
