//! A source's A to Z lists, one for each kind of symbol.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::OnceLock;

use itertools::Itertools;

use super::pager::{divide, entry_bytes};
use super::{View, Views, list, object};
use crate::base::url;
use crate::link::{Library, SourceId};
use crate::model::{Kind, SymbolId};

/// Where this many names share a library's prefix (`cl`, `GL_`), they are filed by the letter after it.
const NAMES_FOR_A_PREFIX: usize = 30;

/// The kinds that share a list.
pub(in crate::write::html) struct KindGroup {
    pub(in crate::write::html) slug: &'static str,
    pub(super) title: &'static str,
    kinds: &'static [Kind],
}

#[rustfmt::skip]
const GROUPS: [KindGroup; 10] = [
    KindGroup { slug: "functions", title: "Functions", kinds: &[Kind::Function] },
    KindGroup { slug: "types", title: "Types", kinds: &[Kind::Type, Kind::Struct, Kind::Class, Kind::Union, Kind::Enum] },
    KindGroup { slug: "constants", title: "Constants", kinds: &[Kind::Constant] },
    KindGroup { slug: "errors", title: "Error codes", kinds: &[Kind::ErrorCode] },
    KindGroup { slug: "macros", title: "Macros", kinds: &[Kind::Macro] },
    KindGroup { slug: "variables", title: "Variables", kinds: &[Kind::Variable] },
    KindGroup { slug: "keywords", title: "Keywords", kinds: &[Kind::Keyword] },
    KindGroup { slug: "extensions", title: "Extensions", kinds: &[Kind::Extension] },
    KindGroup { slug: "namespaces", title: "Namespaces", kinds: &[Kind::Namespace] },
    KindGroup { slug: "commands", title: "Commands", kinds: &[Kind::Command] },
];

impl KindGroup {
    /// The place and the title of `kind` on a page that has every kind.
    pub(super) fn place_of(kind: Kind) -> (usize, &'static str) {
        match GROUPS.iter().position(|group| group.kinds.contains(&kind)) {
            Some(at) => (at, GROUPS[at].title),
            None if kind == Kind::Page => (GROUPS.len() + 2, "Files and topics"),
            None if kind == Kind::Field => (GROUPS.len(), "Fields"),
            None => (GROUPS.len() + 1, "Using-declarations"),
        }
    }
}

/// The list of one group in one source.
pub(super) struct KindList {
    pub(super) group: &'static KindGroup,
    pages: OnceLock<Vec<Letters>>,
}

/// The names on one page of a list, each run under its heading.
type Letters = Vec<(String, Vec<SymbolId>)>;

impl KindList {
    pub(super) fn present_in(library: &Library, source: SourceId) -> Vec<Self> {
        let present = &library.catalog.sources[source].census.kinds;
        let groups = GROUPS.iter().filter(|group| group.kinds.iter().any(|kind| present.contains(kind)));
        groups.map(|group| Self { group, pages: OnceLock::new() }).collect()
    }
}

impl Views {
    /// The pages of a list.
    pub(in crate::write::html) fn letters(&self, source: SourceId, group: &KindGroup) -> &[Letters] {
        let list = self.kind_lists[source].iter().find(|list| list.group.slug == group.slug);
        list.map_or(&[], |list| list.pages.get_or_init(|| self.file_by_letter(source, group)))
    }

    fn file_by_letter(&self, source: SourceId, group: &KindGroup) -> Vec<Letters> {
        let library = &self.library;
        let is_wanted = |id: &SymbolId| group.kinds.contains(&library.symbol(*id).kind) && !library.is_part(*id);
        let symbols: Vec<_> = library.symbols_of(source).iter().copied().filter(is_wanted).collect();
        let prefix_counts = symbols.iter().counts_by(|&id| library_prefix(&library.symbol(id).name));
        let heading = |id: SymbolId| {
            let name = &library.symbol(id).name;
            let prefix = library_prefix(name);
            let prefix = if prefix_counts[prefix] >= NAMES_FOR_A_PREFIX { prefix } else { "" };
            (prefix, name[prefix.len()..].chars().find(|c| c.is_alphanumeric()).unwrap_or('_').to_ascii_uppercase())
        };
        let mut filed = BTreeMap::<_, Vec<_>>::new();
        for &id in &symbols {
            filed.entry(heading(id)).or_default().push(id);
        }
        let ordered = filed.into_values().flatten().collect_vec();
        let bytes = |&id: &SymbolId| {
            let symbol = library.symbol(id);
            entry_bytes(&symbol.listed_name(), &library.symbol_url(id), &symbol.summary)
        };
        let letters = |page: Range<usize>| {
            let runs = ordered[page].chunk_by(|&a, &b| heading(a) == heading(b));
            runs.map(|run| (format!("{}{}", heading(run[0]).0, heading(run[0]).1), run.to_vec())).collect()
        };
        divide(ordered.iter().map(|id| if self.splitting.kinds { bytes(id) } else { 0 }))
            .into_iter()
            .map(letters)
            .collect()
    }

    pub(in crate::write::html) fn kind_index(&self, source: SourceId, group: &KindGroup, part: usize) -> View {
        let (pages, folder) = (self.letters(source, group), &self.library.catalog.sources[source].folder);
        let path = url::kind_index(folder, group.slug);
        let letters = list(&pages[part], |(label, symbols)| {
            object! {"label": &**label, "id": format!("at-{label}"), "entries": list(symbols, |&id| self.symbol_entry(id))}
        });
        let starts = pages.iter().enumerate().flat_map(|(at, page)| page.iter().map(move |(label, _)| (at, label)));
        let shortcuts = list(starts.dedup_by(|a, b| a.1 == b.1), |(at, label)| {
            let page = Some(at).filter(|&at| at != part).map(|at| url::address(&url::continued(&path, at), None));
            object! {"label": &**label, "id": format!("at-{label}"), "page_url": page}
        });
        self.list_page("index.html", (&path, group.title), source, [part, pages.len()])
            .with("letters", letters)
            .with("shortcuts", shortcuts)
            .with("count", pages.iter().flatten().map(|(_, symbols)| symbols.len()).sum::<usize>())
    }
}

/// `cl` of `clFinish`, `GL_` of `GL_BLEND`, and nothing of `sin` or `atomic_add`.
fn library_prefix(name: &str) -> &str {
    let lower = name.bytes().take_while(u8::is_ascii_lowercase).count();
    let upper = name.bytes().take_while(u8::is_ascii_uppercase).count();
    match (name.as_bytes().get(lower), name.as_bytes().get(upper)) {
        (Some(b'A'..=b'Z'), _) if lower > 0 => &name[..lower],
        (Some(b'_'), _) if (1..=3).contains(&lower) => &name[..=lower],
        (_, Some(b'_')) if upper > 0 => &name[..=upper],
        _ => "",
    }
}
