//! The names that a file of code can use, each with the symbol that says most about it.

use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::code::{KnownHeaders, Starts};
use crate::base::cfamily::is_identifier;
use crate::base::names::qualify;
use crate::link::{Library, ObjectionKind, Targets, identifiers, is_distinctive};
use crate::model::{Block, Kind, Standing, SymbolId, each_block, plain};
use crate::search::Judge;

/// A site's names, by where they can be written.
pub(crate) struct Vocabulary {
    pub(crate) library: Arc<Library>,
    pub(crate) targets: Targets,
    /// For each page. See [`Library::documented_dialects`].
    page_dialects: Vec<Option<usize>>,
    /// For each of the catalog's dialects.
    dialects: Vec<Names>,
    /// Those of any dialect that no program can have for itself.
    reserved: Names,
    /// Those of no dialect's reference.
    own: Names,
    pub(super) starts: Starts,
    pub(super) headers: KnownHeaders,
}

/// Which names a file can use, beside the project's.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Reach {
    /// A place in the catalog's list.
    pub(super) dialect: Option<usize>,
    /// Whether only the file's text hints at the dialect, which is too little for a name such as `max`.
    pub(super) is_guess: bool,
    pub(super) has_host_code: bool,
}

/// How a name fares in the project's target version.
pub(super) struct Fitness {
    pub(super) is_deprecated: bool,
    pub(super) is_missing: bool,
}

/// What a name means.
#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub(super) id: SymbolId,
    /// How likely it is to be wanted. Zero for what is never offered.
    pub(super) weight: u32,
    /// Where the last part of the name starts.
    last_part: usize,
    /// Decides among namesakes. Less is better.
    rank: ([bool; 4], u32),
}

/// By qualified name. Sorted by scope, then by the last part in lower case.
#[derive(Default)]
struct Names(IndexMap<Box<str>, Entry, FxBuildHasher>);

impl Vocabulary {
    pub(crate) fn new(library: Arc<Library>, targets: Targets) -> Self {
        let (judge, page_dialects, known) =
            (Judge::new(&library), library.documented_dialects(), &library.catalog.dialects);
        let mut dialects: Vec<Names> = known.iter().map(|_| Names::default()).collect();
        let (mut reserved, mut own) = (Names::default(), Names::default());
        let (examples, mut built_in) = (examples_with_each_name(&library, &page_dialects), Vec::new());
        for source in 0..library.catalog.sources.len() {
            let is_target = targets.sources().contains(&source);
            let is_built_in = library.catalog.sources[source].settings.builtin.is_some();
            let has_registry = library.all_symbols(source).any(|id| library.ties(id).history.is_some());
            for id in library.all_symbols(source).filter(|&id| is_code(&library, id)) {
                let (symbol, dialect) = (library.symbol(id), page_dialects[id.page]);
                let is_reserved = symbol.scope.is_empty() && dialect.is_some_and(|at| known[at].reserves(&symbol.name));
                let is_mention = symbol.standing == Standing::Mentioned;
                // Prose has misprints and other APIs' names, and a registry tells which those are.
                let is_doubtful = is_mention && has_registry && library.ties(id).history.is_none();
                let entry = Entry {
                    id,
                    weight: if is_doubtful { 0 } else { judge.weight(id.page, Some(id)).max(1) },
                    last_part: if symbol.scope.is_empty() { 0 } else { symbol.scope.len() + "::".len() },
                    rank: (
                        [is_doubtful, is_mention, library.is_only_declared(id), !is_target || symbol.is_secondary],
                        judge.merit(id.page, Some(id)),
                    ),
                };
                // `vloadn` is no name in code, and its members give way to a page that has one by itself.
                let of_member = Entry { rank: (entry.rank.0, entry.rank.1 + 1), ..entry };
                let alone = symbol.members.is_empty().then_some((&symbol.name, entry));
                for (name, entry) in symbol.members.iter().map(|member| (member, of_member)).chain(alone) {
                    let uses = dialect.and_then(|at| examples.get(&(at, name.clone()))).copied().unwrap_or(0);
                    let entry = Entry { weight: entry.weight * (1 + (1 + uses).ilog2()), ..entry };
                    let names = dialect.map_or(&mut own, |at| &mut dialects[at]);
                    names.offer(&symbol.scope, name, entry);
                    if is_reserved {
                        reserved.offer("", name, entry);
                    } else if let Some(at) = dialect.filter(|_| is_built_in && !is_mention && symbol.scope.is_empty()) {
                        built_in.push((at, name.as_str(), entry));
                    }
                }
            }
        }
        // A chapter has a line or two on each name, and a built-in page has its parameters and pitfalls too.
        for (at, name, entry) in built_in.into_iter().sorted_by_key(|(.., entry)| entry.rank) {
            if let Some(best) = dialects[at].0.get_mut(name).filter(|best| is_in_chapter(&library, best.id)) {
                *best = Entry { weight: best.weight.max(entry.weight), ..entry };
            }
        }
        for names in dialects.iter_mut().chain([&mut reserved, &mut own]) {
            names.sort();
        }
        // So that the first request doesn't wait for the library's tables.
        library.has_name("");
        drop(judge);
        Self {
            library,
            targets,
            page_dialects,
            dialects,
            reserved,
            own,
            starts: Starts::default(),
            headers: KnownHeaders::default(),
        }
    }

    /// Whether `id` is part of a language or an API, and not the project's.
    pub(super) fn is_built_in(&self, id: SymbolId) -> bool {
        self.dialect_of(id).is_some()
    }

    /// The place in the catalog's list of the language or API that `id` is part of.
    pub(super) fn dialect_of(&self, id: SymbolId) -> Option<usize> {
        self.page_dialects[id.page]
    }

    pub(super) fn fitness(&self, id: SymbolId, written: &str) -> Fitness {
        let objection = self.targets.objection(&self.library, id, written).map(|objection| objection.kind);
        // The project's own `\deprecated` holds in any version. An API's may come after the target.
        let is_deprecated_anyway = !self.is_built_in(id) && self.library.ties(id).is_deprecated;
        Fitness {
            is_deprecated: objection == Some(ObjectionKind::Deprecated) || is_deprecated_anyway,
            is_missing: matches!(objection, Some(ObjectionKind::TooNew | ObjectionKind::Removed)),
        }
    }

    pub(super) fn is_reserved(&self, name: &str) -> bool {
        self.reserved.0.contains_key(name)
    }

    /// The names of `dialect`, or if the site has none, those of the dialect that it is modelled on.
    fn names_of(&self, dialect: usize) -> &Names {
        let known = &self.library.catalog.dialects;
        let model = known.iter().position(|model| Some(&model.key) == known[dialect].modelled_on.as_ref());
        &self.dialects[model.filter(|_| self.dialects[dialect].0.is_empty()).unwrap_or(dialect)]
    }

    pub(super) fn documents(&self, dialect: usize) -> bool {
        !self.names_of(dialect).0.is_empty()
    }

    /// The lists within `reach`, the one that wins first. With each, whether only its distinctive names count.
    fn lists(&self, reach: Reach) -> impl Iterator<Item = (&Names, bool)> {
        let of_dialect = reach.dialect.map(|dialect| (self.names_of(dialect), reach.is_guess));
        of_dialect.into_iter().chain(reach.has_host_code.then_some((&self.reserved, false))).chain([(&self.own, false)])
    }

    /// The symbol with exactly this qualified name.
    pub(super) fn find(&self, reach: Reach, name: &str) -> Option<SymbolId> {
        self.lists(reach).find_map(|list| entry_in(list, name)).map(|entry| entry.id)
    }

    /// The same, if no program can have the name for itself.
    pub(super) fn find_reserved(&self, reach: Reach, name: &str) -> Option<SymbolId> {
        self.find(reach, name).filter(|_| self.is_reserved(name))
    }

    /// The same, if it is the project's.
    pub(super) fn find_own(&self, name: &str) -> Option<SymbolId> {
        self.own.0.get(name).map(|entry| entry.id)
    }

    /// The names directly in `scope` that have this `start` in any case, without their scope: from each list, the `most`
    /// with the least `order`. One that has no order is left out.
    pub(super) fn best_starting_with<'a, Order: Ord + Copy>(
        &'a self,
        reach: Reach,
        (scope, start): (&str, &str),
        most: usize,
        order: impl Fn(&str, &Entry) -> Option<Order>,
    ) -> Vec<(Order, &'a str, SymbolId)> {
        let mut found = Vec::new();
        for (number, (names, is_guess)) in self.lists(reach).enumerate() {
            let all = names.starting_with(scope, start).filter(|(name, _)| !is_guess || is_distinctive(name));
            let ordered = all.filter_map(|(name, entry)| Some((order(&name[entry.last_part..], entry)?, name, entry)));
            // With nothing typed there are tens of thousands, so only the best are looked up in the other lists.
            for (order, name, entry) in ordered.k_smallest_relaxed_by_key(most, |&(order, name, _)| (order, name)) {
                if !self.lists(reach).take(number).any(|list| entry_in(list, name).is_some()) {
                    found.push((order, &name[entry.last_part..], entry.id));
                }
            }
        }
        found
    }
}

/// `name` in one of [`Vocabulary::lists`].
fn entry_in<'a>((names, is_guess): (&'a Names, bool), name: &str) -> Option<&'a Entry> {
    names.0.get(name).filter(|_| !is_guess || is_distinctive(name))
}

/// Whether code can name the symbol.
fn is_code(library: &Library, id: SymbolId) -> bool {
    let symbol = library.symbol(id);
    !matches!(symbol.kind, Kind::Page | Kind::Command) && symbol.standing != Standing::Listed && !library.is_part(id)
}

/// By dialect, how many of the built-in reference's examples have a name. That tells what is typed better than links do.
fn examples_with_each_name(library: &Library, page_dialects: &[Option<usize>]) -> FxHashMap<(usize, String), u32> {
    let mut counts = FxHashMap::default();
    for (id, linked) in library.pages.iter().enumerate() {
        let Some(dialect) = page_dialects[id].filter(|_| library.source_of(id).settings.builtin.is_some()) else {
            continue;
        };
        each_block(&linked.page.body, &mut |block| {
            let Block::Code(code) = block else { return };
            for name in identifiers(&plain(&code.content)).unique() {
                *counts.entry((dialect, name.to_owned())).or_default() += 1;
            }
        });
    }
    counts
}

/// Whether the symbol is on an outside reference's page that is named after something else.
fn is_in_chapter(library: &Library, id: SymbolId) -> bool {
    let source = library.source_of(id.page);
    source.format.is_refpages()
        && source.settings.builtin.is_none()
        && !library.symbol(id).is_called(&library.pages[id.page].page.title)
}

fn lower_case(text: &str) -> impl Iterator<Item = u8> {
    text.bytes().map(|byte| byte.to_ascii_lowercase())
}

impl Entry {
    /// The scope of `name`, which is this entry's, and its last part.
    fn parts<'a>(&self, name: &'a str) -> (&'a str, &'a str) {
        (&name[..self.last_part.saturating_sub("::".len())], &name[self.last_part..])
    }
}

impl Names {
    fn offer(&mut self, scope: &str, name: &str, entry: Entry) {
        if is_identifier(name) {
            let best = self.0.entry(qualify(scope, name).into()).or_insert(entry);
            if entry.rank < best.rank {
                *best = entry;
            }
        }
    }

    fn sort(&mut self) {
        self.0.sort_by_cached_key(|name, entry| {
            let (scope, last) = entry.parts(name);
            (scope.to_owned(), last.to_ascii_lowercase())
        });
    }

    fn starting_with<'a>(&'a self, scope: &str, start: &str) -> impl Iterator<Item = (&'a str, &'a Entry)> + use<'a> {
        let order = |name: &str, entry: &Entry| {
            let (own_scope, last) = entry.parts(name);
            own_scope.cmp(scope).then_with(|| lower_case(last).take(start.len()).cmp(lower_case(start)))
        };
        let first = self.0.partition_point(|name, entry| order(name, entry).is_lt());
        let end = self.0.partition_point(|name, entry| order(name, entry).is_le());
        self.0[first..end].iter().map(|(name, entry)| (&**name, entry))
    }
}
