//! A source's classes, each under its bases.

use std::collections::VecDeque;
use std::ops::Range;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use tera::Value;

use super::pager::{divide, entry_bytes};
use super::{SUMMARY_BYTES, View, Views, list, object};
use crate::base::text::shortened;
use crate::base::url;
use crate::link::{End, Library, SourceId, Way};
use crate::model::{Location, SymbolId};

pub(super) const SLUG: &str = "hierarchy";
pub(super) const TITLE: &str = "Class hierarchy";

/// Deeper classes would have no room on a narrow screen, so their tree starts again at the margin.
const DEEPEST: usize = 10;

/// Each base with the classes of `source` that derive from it, in the order of their pages.
fn families(library: &Library, source: SourceId) -> IndexMap<End<'_>, Vec<SymbolId>> {
    let mut families = IndexMap::<_, Vec<_>>::new();
    for id in library.all_symbols(source).filter(|&id| library.symbol(id).kind.is_class()) {
        let bases = library.neighbours(id, Way::Bases).iter().map(|&base| End::Symbol(base));
        for base in bases.chain(library.named_ends(id, Way::Bases).unique()) {
            families.entry(base).or_default().push(id);
        }
    }
    families
}

/// One line of the page.
pub(super) struct Row<'a> {
    class: End<'a>,
    depth: usize,
    /// Where its derived classes are, if it has any that don't follow it.
    elsewhere: Option<&'static str>,
}

/// Walks the families, so that the classes under a base are listed once.
struct Walk<'a, 'f> {
    families: &'f IndexMap<End<'a>, Vec<SymbolId>>,
    rows: Vec<Row<'a>>,
    listed: FxHashSet<End<'a>>,
    too_deep: VecDeque<End<'a>>,
}

impl<'a> Walk<'a, '_> {
    fn add(&mut self, class: End<'a>, depth: usize) {
        let derived = self.families.get(&class);
        let elsewhere = match derived {
            Some(_) if self.listed.contains(&class) => Some("above"),
            Some(_) if depth == DEEPEST => Some("below"),
            _ => None,
        };
        self.rows.push(Row { class, depth, elsewhere });
        if elsewhere == Some("below") {
            self.too_deep.push_back(class);
        }
        if let (Some(derived), None) = (derived, elsewhere) {
            self.listed.insert(class);
            for &id in derived {
                self.add(End::Symbol(id), depth + 1);
            }
        }
    }

    fn add_tree(&mut self, root: End<'a>) {
        self.too_deep.push_back(root);
        while let Some(class) = self.too_deep.pop_front() {
            if !self.listed.contains(&class) {
                self.add(class, 0);
            }
        }
    }
}

pub(super) fn rows(library: &Library, source: SourceId) -> Vec<Row<'_>> {
    let families = families(library, source);
    let derived: FxHashSet<_> = families.values().flatten().map(|&id| End::Symbol(id)).collect();
    let mut walk =
        Walk { families: &families, rows: Vec::new(), listed: FxHashSet::default(), too_deep: VecDeque::new() };
    // A base that is itself derived is listed by then, unless it is in a cycle.
    let order = |&base: &End<'_>| (derived.contains(&base), library.name_of(base).to_lowercase());
    for base in families.keys().copied().sorted_by_cached_key(order) {
        walk.add_tree(base);
    }
    walk.rows
}

impl Views {
    /// The rows of each page.
    pub(super) fn hierarchy_pages(&self, rows: &[Row<'_>]) -> Vec<Range<usize>> {
        let bytes = |row: &Row<'_>| {
            let name = self.library.name_of(row.class);
            let (address, summary) = match row.class {
                End::Symbol(id) => (self.library.symbol_url(id), &*self.library.symbol(id).summary),
                _ => Default::default(),
            };
            // The name of a base is there twice, and any name has marks where it may break.
            entry_bytes(&name, &address, summary) + entry_bytes(&name, "", "")
        };
        divide(rows.iter().map(|row| if self.splitting.hierarchy { bytes(row) } else { 0 }))
    }

    pub(in crate::write::html) fn hierarchy(&self, source: SourceId, part: usize) -> View {
        let all = rows(&self.library, source);
        let pages = self.hierarchy_pages(&all);
        let (before, own) = (&all[..pages[part].start], &all[pages[part].clone()]);
        // A page that starts within a tree repeats the bases above its first row.
        let depth = own.first().map_or(0, |first| first.depth);
        let bases = (0..depth).filter_map(|depth| before.iter().rfind(|row| row.depth == depth));
        let shown = bases.chain(own).collect_vec();
        let classes = list(0..shown.len(), |at| self.class_row(shown[at], shown.get(at + 1).map_or(0, |it| it.depth)));
        let path = url::kind_index(&self.library.catalog.sources[source].folder, SLUG);
        self.list_page("hierarchy.html", (&path, TITLE), source, [part, pages.len()])
            .with("classes", classes)
            .with("count", all.iter().map(|row| row.class).unique().count())
    }

    fn class_row(&self, row: &Row<'_>, next_depth: usize) -> Value {
        let library = &self.library;
        let (address, outside, summary) = match row.class {
            End::Symbol(id) => {
                let Location { page, anchor } = library.entrance(id);
                (Some(url::address(&library.pages[page].path, anchor.as_deref())), None, &*library.symbol(id).summary)
            }
            End::Outside { address, .. } if address.starts_with('.') => (Some(url::leaving("", address)), None, ""),
            End::Outside { address, .. } => (None, Some(address), ""),
            End::Standard(_) => (None, None, ""),
        };
        object! {
            "label": library.name_of(row.class),
            "url": address,
            "outside_url": outside,
            "summary": shortened(if row.elsewhere.is_some() { "" } else { summary }, SUMMARY_BYTES),
            "opens": next_depth > row.depth,
            "closes": row.depth.saturating_sub(next_depth),
            "elsewhere": row.elsewhere,
        }
    }
}
