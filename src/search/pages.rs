//! What the index knows of each source and page: enough to filter, to fold versions and to show a hit.

use std::collections::BTreeMap;
use std::io;

use percent_encoding::percent_decode_str;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::Hit;
use super::places::{Place, places};
use crate::base::names::split_scope;
use crate::base::tables::{Interner, List, Rows, TableWriter, Tables};
use crate::base::text::collapsed;
use crate::base::url;
use crate::link::{Library, LinkedPage};
use crate::model::{Builtin, Kind, Location, Page, PageKind, Standing, plain};

/// Declares a struct of numbers that is stored as a row. The browser is sent its columns' names with the rows.
macro_rules! row {
    ($(#[$doc:meta])* $name:ident { $($(#[$about:meta])* $column:ident,)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default)]
        pub(in crate::search) struct $name {
            $($(#[$about])* pub(in crate::search) $column: u32,)+
        }

        impl $name {
            pub(in crate::search) const COLUMNS: &[&str] = &[$(stringify!($column)),+];

            pub(in crate::search) fn numbers(self) -> [u32; Self::COLUMNS.len()] {
                [$(self.$column),+]
            }

            pub(in crate::search) fn from_numbers([$($column),+]: [u32; Self::COLUMNS.len()]) -> Self {
                Self { $($column),+ }
            }
        }
    };
}
pub(super) use row;

row! {
    /// One page. Its number is its [`crate::model::PageId`].
    PageRow {
        source,
        /// A place in [`Site::dialects`].
        dialect,
        /// The kind of a hit in its text.
        kind,
        /// Shared with the same page in other versions of its source. There are no more groups than pages.
        group,
        /// In [`Pages::strings`], like the next two.
        path,
        title,
        summary,
    }
}

/// The parts of the index that are small enough to parse on opening.
#[derive(Serialize, Deserialize)]
pub(super) struct Site {
    pub(super) sources: Vec<SourceRow>,
    /// The first is empty, for the pages that have none.
    pub(super) dialects: Vec<String>,
    /// By each word for them.
    pub(super) places: BTreeMap<String, Place>,
}

/// One source, or one version of it.
#[derive(Serialize, Deserialize)]
pub(super) struct SourceRow {
    pub(super) name: String,
    pub(super) version: Option<String>,
    /// `opencl/2.1`.
    pub(super) key: String,
    /// Without the version.
    pub(super) title: String,
    pub(super) label: String,
    /// How many of its versions are newer.
    pub(super) age: u32,
    /// Whether it is refsite's own manual.
    pub(super) is_manual: bool,
}

/// The stored table of pages.
pub(super) struct Pages {
    pub(super) site: Site,
    pub(super) rows: Rows<{ PageRow::COLUMNS.len() }>,
    pub(super) strings: List,
}

/// The kind that is stored as this number.
pub(super) fn kind_at(number: u32) -> Kind {
    Kind::ALL.get(number as usize).copied().unwrap_or(Kind::Page)
}

impl Pages {
    pub(super) fn write(library: &Library, tables: &mut TableWriter) -> io::Result<Site> {
        let sources = library.catalog.sources.iter().enumerate().map(|(number, source)| SourceRow {
            name: source.settings.name.clone(),
            version: source.settings.version.clone(),
            key: source.settings.key(),
            title: source.title.clone(),
            label: source.label(),
            age: library.catalog.age(number) as u32,
            is_manual: source.settings.builtin == Some(Builtin::Manual),
        });
        let (mut strings, mut dialects, mut groups) = (Interner::default(), Interner::default(), FxHashMap::default());
        dialects.number("");
        let rows = library.pages.iter().map(|LinkedPage { source, path, page, in_versions, .. }| {
            let newest = in_versions.iter().rev().flatten().next().map_or(page, |&id| &library.pages[id].page);
            let (name, count) = (&library.catalog.sources[*source].settings.name, groups.len() as u32);
            PageRow {
                source: *source as u32,
                dialect: dialects.number(page.dialect.as_deref().unwrap_or_default()),
                kind: kind_of(page) as u32,
                group: *groups.entry((name, &newest.name)).or_insert(count),
                path: strings.number(path),
                title: strings.number(&collapsed(&page.title)),
                summary: strings.number(&collapsed(&plain(&page.summary))),
            }
        });
        tables.rows("pages", rows.map(PageRow::numbers))?;
        tables.strings("page strings", strings.strings)?;
        let dialects: Vec<_> = dialects.strings.into_iter().collect();
        let site = Site { sources: sources.collect(), places: places(library, &dialects), dialects };
        tables.value("site", &site)?;
        Ok(site)
    }

    pub(super) fn open(tables: &Tables) -> io::Result<Self> {
        Ok(Self { site: tables.value("site")?, rows: tables.rows("pages")?, strings: tables.list("page strings")? })
    }

    pub(super) fn get(&self, page: u32) -> PageRow {
        PageRow::from_numbers(self.rows.get(page))
    }

    pub(super) fn at(&self, address: &str) -> Option<u32> {
        let path =
            percent_decode_str(address.split('#').next()?).decode_utf8().ok().filter(|path| path.contains('/'))?;
        let is_there = |own: &str| own == path || own.strip_suffix(".html") == Some(&path);
        (0..self.rows.len()).find(|&page| is_there(self.strings.get(self.get(page).path)))
    }

    pub(super) fn age(&self, page: &PageRow) -> u32 {
        self.site.sources.get(page.source as usize).map_or(0, |source| source.age)
    }

    /// A hit for a page itself. `anchor` may be empty.
    pub(super) fn hit(&self, page: u32, anchor: &str) -> Hit {
        let row = self.get(page);
        let source = self.site.sources.get(row.source as usize);
        let anchor = Some(anchor).filter(|anchor| !anchor.is_empty());
        let title = self.strings.get(row.title);
        let (scope, name) = if kind_at(row.kind) == Kind::Page { ("", title) } else { split_scope(title) };
        Hit {
            name: name.to_owned(),
            scope: scope.to_owned(),
            kind: kind_at(row.kind).name(),
            source: source.map(|source| source.name.clone()).unwrap_or_default(),
            version: source.and_then(|source| source.version.clone()),
            url: url::address(self.strings.get(row.path), anchor),
            summary: self.strings.get(row.summary).to_owned(),
            snippet: self.strings.get(row.summary).to_owned(),
            source_label: source.map(|source| source.label.clone()).unwrap_or_default(),
            location: Location { page: page as usize, anchor: anchor.map(str::to_owned) },
            ..Hit::default()
        }
    }
}

/// The kind of the symbol that a page is about, or else `Page`.
fn kind_of(page: &Page) -> Kind {
    let mut declared = page.symbols.iter().filter(|symbol| symbol.standing == Standing::Declared);
    let subject = match page.kind {
        PageKind::Reference => declared.clone().find(|symbol| symbol.kind != Kind::Page),
        PageKind::Class | PageKind::Namespace => declared.find(|symbol| symbol.qualified() == page.name),
        _ => None,
    };
    subject.map_or(Kind::Page, |symbol| symbol.kind)
}
