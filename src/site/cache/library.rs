//! A library in one file. The head of each page is apart from its large parts, which are loaded when they are read.

use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use serde::de::DeserializeOwned;

use crate::base::deferred::Deferred;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::tables::{List, Rows, TableWriter, Tables};
use crate::link::{Catalog, Library, LinkedPage};
use crate::model::{PageId, Symbol};

pub(super) const FILE_NAME: &str = "library";

pub(in crate::site) struct StoredLibrary {
    path: PathBuf,
    pub(in crate::site) catalog: Catalog,
    lists: Arc<Lists>,
}

/// The first five have an item for each page.
struct Lists {
    heads: List,
    bodies: List,
    notices: List,
    ties: List,
    symbols: List,
    /// An item for each symbol.
    declarations: List,
    /// Where each page's are in `declarations`.
    first_symbols: Rows<1>,
    /// One item.
    guide_links: List,
}

pub(super) fn write(library: &Library, out: impl Write) -> io::Result<()> {
    let pages = || library.pages.iter().map(|linked| &linked.page);
    TableWriter::write_file(out, |tables| {
        tables.value("catalog", &library.catalog)?;
        tables.values("heads", &library.pages)?;
        tables.values("bodies", pages().map(|page| page.body.peek()))?;
        tables.values("notices", pages().map(|page| page.notice.peek()))?;
        tables.values("ties", library.pages.iter().map(|linked| linked.ties.peek()))?;
        tables.values("symbols", pages().map(|page| &*page.symbols))?;
        tables.values("declarations", pages().flat_map(|page| &page.symbols).map(|it| it.declarations.peek()))?;
        tables.starts("first symbols", pages().map(|page| page.symbols.len()))?;
        tables.values("guide links", [library.guide_links.peek()])
    })
}

impl StoredLibrary {
    pub(super) fn open(folder: &Path) -> io::Result<Self> {
        let tables = Tables::open(folder, FILE_NAME)?;
        let lists = Lists {
            heads: tables.list("heads")?,
            bodies: tables.list("bodies")?,
            notices: tables.list("notices")?,
            ties: tables.list("ties")?,
            symbols: tables.list("symbols")?,
            declarations: tables.list("declarations")?,
            first_symbols: tables.rows("first symbols")?,
            guide_links: tables.list("guide links")?,
        };
        Ok(Self { path: folder.join(FILE_NAME), catalog: tables.value("catalog")?, lists: Arc::new(lists) })
    }

    pub(in crate::site) fn page(&self, id: PageId) -> Result<LinkedPage> {
        let (lists, id) = (self.lists.clone(), id as u32);
        let head = lists.heads.value::<LinkedPage>(id);
        let mut linked =
            head.map_err(|error| Diagnostic::io("read", &self.path, &error).hint("run the command again"))?;
        linked.ties = deferred(&lists, |lists| &lists.ties, id);
        linked.page.body = deferred(&lists, |lists| &lists.bodies, id);
        linked.page.notice = deferred(&lists, |lists| &lists.notices, id);
        linked.page.symbols = Deferred::stored(move || {
            let mut symbols: Vec<Symbol> = item(&lists.symbols, id);
            for (symbol, number) in symbols.iter_mut().zip(lists.first_symbols.span(id)) {
                symbol.declarations = deferred(&lists, |lists| &lists.declarations, number);
            }
            symbols
        });
        Ok(linked)
    }

    pub(in crate::site) fn into_library(self) -> Result<Library> {
        let ids = 0..self.lists.heads.len() as PageId;
        let pages = ids.into_par_iter().map(|id| self.page(id)).collect::<Result<_>>()?;
        let mut library = Library::new(self.catalog, pages);
        library.guide_links = deferred(&self.lists, |lists| &lists.guide_links, 0);
        Ok(library)
    }
}

fn deferred<T: Clone + Default + DeserializeOwned>(
    lists: &Arc<Lists>,
    list: fn(&Lists) -> &List,
    number: u32,
) -> Deferred<T> {
    // One byte is an empty list, or `None`.
    if list(lists).span(number).len() == 1 {
        return Deferred::default();
    }
    let lists = lists.clone();
    Deferred::stored(move || item(list(&lists), number))
}

fn item<T: DeserializeOwned>(list: &List, number: u32) -> T {
    list.value(number).expect("this program wrote the file, and the manifest vouches for it")
}
