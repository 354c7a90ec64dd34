//! Collects the names of a library, and settles what doesn't depend on the query: groups and merit.

use std::borrow::Cow;

use rustc_hash::FxHashMap;

use super::tiers::census;
use super::{Depth, Entry, Names, Role};
use crate::base::text::collapsed;
use crate::base::url;
use crate::link::{Library, LinkedPage, SourceId, SymbolId};
use crate::model::{Format, Kind, PageId, PageKind, Standing, Symbol, plain};
use crate::search::store::{Pool, Sections, StringList};
use crate::search::words::{is_separator, letters, part_spans};

/// An error code's hit names this many of the calls that return it.
const CALLS_NAMED: usize = 4;

/// An entry that has no name number or group yet.
struct Draft<'a> {
    name: Cow<'a, str>,
    entry: Entry,
    /// The symbol, if this is its own name.
    symbol: Option<SymbolId>,
    /// The draft of its family's own name: for all but members, itself.
    head: usize,
    /// Whether it gets a hit beside others of its name in its source, as each of several pages on `max` does.
    stands_apart: bool,
    /// Whether the page is called something else.
    is_lodger: bool,
}

struct Collector<'a> {
    library: &'a Library,
    drafts: Vec<Draft<'a>>,
    strings: Pool,
    /// The calls that raise each error code of each source. Linking tells only one of the pages that name the code.
    raisers: FxHashMap<(SourceId, &'a str), &'a [SymbolId]>,
}

impl Names {
    /// Returns the entry of each symbol's own name.
    pub(in crate::search) fn write(library: &Library, sections: &mut Sections) -> FxHashMap<SymbolId, u32> {
        let mut raisers = FxHashMap::default();
        for linked in &library.pages {
            let raised = linked.page.symbols.iter().zip(&linked.ties).filter(|(_, ties)| !ties.raised_by.is_empty());
            raisers.extend(raised.map(|(code, ties)| ((linked.source, code.name.as_str()), ties.raised_by.as_slice())));
        }
        let mut collector = Collector { library, drafts: Vec::new(), strings: Pool::default(), raisers };
        collector.strings.number("");
        for (id, linked) in library.pages.iter().enumerate().filter(|(_, l)| l.page.kind != PageKind::Listing) {
            collector.add_page(id, linked);
        }
        let Collector { mut drafts, strings, .. } = collector;
        let spellings = number_names(&mut drafts);
        let ages: Vec<_> = library.pages.iter().map(|linked| library.catalog.age(linked.source)).collect();
        let mut order: Vec<_> = (0..drafts.len()).collect();
        order.sort_by_cached_key(|&at| {
            let Draft { entry, is_lodger, .. } = &drafts[at];
            (entry.name, ages[entry.page as usize], *is_lodger, entry.merit)
        });
        assign_groups(library, &mut drafts, &order);

        let entries = order.iter().map(|&at| Entry { family: drafts[drafts[at].head].entry.group, ..drafts[at].entry });
        sections.rows("entries", entries.map(Entry::numbers));
        let start = |name| [order.partition_point(|&at| drafts[at].entry.name < name) as u32];
        sections.rows("name starts", (0..=spellings.len() as u32).map(start));
        sections.strings("entry strings", strings.list);
        write_spellings(&spellings, sections);
        (0..).zip(&order).filter_map(|(number, &at)| Some((drafts[at].symbol?, number))).collect()
    }
}

impl<'a> Collector<'a> {
    fn add_page(&mut self, id: PageId, linked: &'a LinkedPage) {
        let page = &linked.page;
        let summary = collapsed(&plain(&page.summary));
        let stem = page.name.rsplit(['/', ':']).next().unwrap_or_default();
        for (index, symbol) in page.symbols.iter().enumerate() {
            // The page's summary is about what it declares. For the rest, its title says where the hit leads.
            let about = [&symbol.summary, &summary, &page.title];
            let about =
                about.into_iter().enumerate().filter(|&(at, _)| at != 1 || symbol.standing == Standing::Declared);
            let about = about.map(|(_, text)| text).find(|text| !text.is_empty() && **text != symbol.name);
            let is_lodger = symbol.name != stem && symbol.name != page.title;
            self.add_symbol(SymbolId { page: id, index }, about.map_or("", String::as_str), is_lodger);
        }

        // In other formats, a page is named after its symbol.
        let is_file =
            matches!(self.library.source_of(id).format, Format::Docbook | Format::Asciidoctor | Format::Markdown);
        let stem = Some(stem).filter(|stem| is_file && !["index", "readme"].contains(&stem.to_lowercase().as_str()));
        let stem = stem.filter(|stem| letters(stem) != letters(&page.title));
        let mut seen = Vec::new();
        for name in [page.title.as_str()].into_iter().chain(page.aliases.iter().map(String::as_str)).chain(stem) {
            let is_explained = |symbol: &Symbol| {
                symbol.standing <= Standing::Defined
                    && name.ends_with(&symbol.name)
                    && (symbol.name == name || symbol.qualified() == name)
            };
            if seen.contains(&name) || page.symbols.iter().any(is_explained) {
                continue;
            }
            seen.push(name);
            let summary = if summary.is_empty() && name != page.title { &page.title } else { &summary };
            let entry = Entry {
                page: id as u32,
                kind: Kind::Page as u32,
                role: Role::Page as u32,
                merit: self.merit(id, None),
                summary: self.strings.number(summary),
                ..Entry::default()
            };
            let (head, is_lodger) = (self.drafts.len(), name != page.title);
            self.drafts.push(Draft { name: tidy(name), entry, symbol: None, head, stands_apart: true, is_lodger });
        }
    }

    fn add_symbol(&mut self, id: SymbolId, summary: &str, is_lodger: bool) {
        let symbol = self.library.symbol(id);
        let raisers = self.raisers.get(&(self.library.pages[id.page].source, symbol.name.as_str()));
        let note = raisers.map(|calls| self.returned_by(calls));
        let entry = Entry {
            page: id.page as u32,
            kind: symbol.kind as u32,
            role: if symbol.kind == Kind::Page { Role::Page } else { Role::Symbol } as u32,
            depth: match symbol.standing {
                Standing::Declared | Standing::Defined => Depth::Explained,
                Standing::Mentioned => Depth::Mentioned,
                Standing::Listed => Depth::Listed,
            } as u32,
            merit: self.merit(id.page, Some(symbol)),
            in_family: u32::from(!symbol.members.is_empty()),
            scope: self.strings.number(&symbol.scope),
            anchor: self.strings.number(&url::symbol_anchor(&symbol.qualified())),
            summary: self.strings.number(summary),
            note: self.strings.number(&note.unwrap_or_default()),
            ..Entry::default()
        };
        let (head, stands_apart) = (self.drafts.len(), symbol.standing == Standing::Declared);
        self.drafts.push(Draft { name: tidy(&symbol.name), entry, symbol: Some(id), head, stands_apart, is_lodger });
        let entry = Entry { role: Role::Member as u32, merit: entry.merit + 1, ..entry };
        let members = symbol.members.iter().filter(|&member| *member != symbol.name);
        let draft = |name: &'a String| Draft { name: tidy(name), entry, symbol: None, head, stands_apart, is_lodger };
        self.drafts.extend(members.map(draft));
    }

    /// Lower is better. It is even, which leaves room for a family's members just after the family.
    fn merit(&self, page: PageId, symbol: Option<&Symbol>) -> u32 {
        let source = self.library.source_of(page);
        let (kind, standing) = symbol.map_or((Kind::Page, Standing::Declared), |symbol| (symbol.kind, symbol.standing));
        // A declaration without a comment tells less than any page that was written about the name.
        let is_bare = source.format.is_code() && symbol.is_some_and(|symbol| symbol.summary.is_empty());
        let is_builtin = source.settings.builtin.is_some();
        let faults = [kind == Kind::Field, is_bare, is_builtin, standing != Standing::Declared, kind == Kind::Page];
        faults.into_iter().fold(0, |merit, fault| (merit + u32::from(fault)) * 2)
    }

    /// `Returned by a, b and c.`, or nothing.
    fn returned_by(&self, calls: &[SymbolId]) -> String {
        let mut calls: Vec<_> = calls.iter().map(|&id| self.library.symbol(id).name.as_str()).collect();
        calls.dedup();
        match calls.as_slice() {
            [] => String::new(),
            [only] => format!("Returned by {only}."),
            [others @ .., last] if others.len() <= CALLS_NAMED => {
                format!("Returned by {} and {last}.", others.join(", "))
            }
            _ => format!("Returned by {} and {} more.", calls[..CALLS_NAMED].join(", "), calls.len() - CALLS_NAMED),
        }
    }
}

/// `name` with its white space collapsed, as a query's is.
fn tidy(name: &str) -> Cow<'_, str> {
    if name.contains(char::is_whitespace) { Cow::Owned(collapsed(name)) } else { Cow::Borrowed(name) }
}

/// Numbers the distinct names, shortest first, and returns each with its letters.
fn number_names(drafts: &mut [Draft]) -> Vec<(String, String)> {
    let mut distinct: FxHashMap<&str, usize> = FxHashMap::default();
    let mut first_seen = |name| {
        let count = distinct.len();
        *distinct.entry(name).or_insert(count)
    };
    let seen: Vec<_> = drafts.iter().map(|draft| first_seen(&draft.name)).collect();
    let mut names: Vec<_> = distinct.into_iter().map(|(name, seen)| (letters(name), name.to_owned(), seen)).collect();
    names.sort_unstable_by(|a, b| (a.0.len(), a).cmp(&(b.0.len(), b)));
    let mut numbers = vec![0; names.len()];
    (0..).zip(&names).for_each(|(number, &(.., seen))| numbers[seen] = number);
    drafts.iter_mut().zip(seen).for_each(|(draft, seen)| draft.entry.name = numbers[seen]);
    names.into_iter().map(|(letters, name, _)| (name, letters)).collect()
}

/// Gives the first page on a name in each version of a source one group, the second another, and so on.
/// What a page only defines or mentions joins the first, where the best of them is shown.
fn assign_groups(library: &Library, drafts: &mut [Draft], order: &[usize]) {
    let (mut groups, mut counts, mut name, mut total) = (FxHashMap::default(), FxHashMap::default(), 0, 0);
    for &at in order {
        let Draft { entry, stands_apart, .. } = &mut drafts[at];
        if entry.name != name {
            name = entry.name;
            groups.clear();
            counts.clear();
        }
        let source = library.pages[entry.page as usize].source;
        let (count, last_page) = counts.entry((source, entry.scope)).or_insert((0, None));
        if *stands_apart && last_page.replace(entry.page).is_some_and(|last| last != entry.page) {
            *count += 1;
        }
        let key = (&library.catalog.sources[source].settings.name, entry.scope, if *stands_apart { *count } else { 0 });
        entry.group = *groups.entry(key).or_insert_with(|| {
            total += 1;
            total - 1
        });
    }
}

fn write_spellings(names: &[(String, String)], sections: &mut Sections) {
    let mut boundaries = vec![1];
    for (name, _) in names {
        let mut starts = part_spans(name).map(|span| span.start).peekable();
        for (at, c) in name.char_indices().filter(|&(_, c)| !is_separator(c)) {
            let length: usize = c.to_lowercase().map(char::len_utf8).sum();
            boundaries.push(u8::from(starts.next_if_eq(&at).is_some() || !c.is_alphanumeric()));
            boundaries.resize(boundaries.len() + length - 1, 0);
        }
        boundaries.push(1);
    }
    sections.bytes("boundaries", boundaries);
    let censuses = names.iter().map(|(_, letters)| census(letters));
    sections.rows("censuses", censuses.map(|census| [census as u32, (census >> 32) as u32]));
    sections.strings("spellings", names.iter().map(|(name, _)| name).collect());
    sections.strings("keys", names.iter().map(|(name, _)| name.to_lowercase()).collect());
    sections.strings("letters", names.iter().map(|(_, letters)| letters).collect::<StringList>());
}
