//! Where the pages of one source name each constant of its registry, and which of those pages matters most.

use std::cmp::Reverse;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::mentions::{self, Mention, Mentions, Place};
use crate::link::registries::{Record, Registries};
use crate::link::{Library, SourceId, order};
use crate::model::*;

/// A call with one of these in its name reports a state that some other call sets.
const ASKING_WORDS: [&str; 3] = ["Get", "Is", "Query"];

/// A function of the registry, on its page.
struct Function<'a> {
    id: SymbolId,
    record: Record<'a>,
    /// The parameters that take a group's constants: each one's name on the page, and its group.
    choices: Vec<(&'a str, &'a str)>,
}

/// What matters of a page, whichever constant it names.
#[derive(Default)]
struct Profile<'a> {
    functions: Vec<Function<'a>>,
    /// How many pages link to it.
    citations: usize,
}

/// What one page says of one constant.
pub(super) struct Use<'a> {
    pub(super) page: PageId,
    /// The most telling first.
    pub(super) mentions: Vec<&'a Mention<'a>>,
    /// The functions of the page that accept it.
    pub(super) takers: Vec<SymbolId>,
    /// The parameters by which they do.
    pub(super) parameters: Vec<&'a str>,
    /// That of the first of them.
    pub(super) group: Option<&'a str>,
}

/// What the pages of one source say of constants.
#[derive(Default)]
pub(super) struct Usage<'a> {
    mentions: Mentions<'a>,
    profiles: FxHashMap<PageId, Profile<'a>>,
}

impl<'a> Usage<'a> {
    pub(super) fn of(library: &'a Library, source: SourceId, registries: &'a Registries) -> Self {
        let mut usage = Self::default();
        let groups: FxHashSet<_> = registries.records().flat_map(|record| &record.facts.groups).collect();
        for id in library.catalog.sources[source].pages.clone().filter(|_| !registries.is_empty()) {
            let page = &library.pages[id].page;
            mentions::collect(id, page, registries, &mut usage.mentions);
            usage.profiles.entry(id).or_default().functions = functions_on(id, page, registries, &groups);
            let mut cited = FxHashSet::default();
            each_link(&page.body, &mut |link| {
                if let Target::Page { name, .. } = &link.target {
                    cited.extend(library.page_called(source, name));
                }
            });
            for page in cited {
                usage.profiles.entry(page).or_default().citations += 1;
            }
        }
        usage
    }

    /// The pages that name `code` in their section on errors.
    pub(super) fn pages_raising(&self, code: &str) -> impl Iterator<Item = PageId> {
        let mentions = self.mentions.get(code).into_iter().flatten();
        mentions.filter(|mention| mention.place == Place::Errors).map(|mention| mention.page).dedup()
    }

    /// The pages that name `constant`, the most relevant first.
    pub(super) fn uses_of(&self, constant: Record<'_>) -> Vec<Use<'_>> {
        let mentions = self.mentions.get(constant.name).map_or(&[][..], Vec::as_slice);
        let by_page = mentions.chunk_by(|a, b| a.page == b.page);
        let mut uses = by_page.map(|mentions| self.use_on_page(constant, mentions)).collect_vec();
        uses.sort_by_cached_key(|own| self.remoteness(constant, own));
        uses
    }

    /// A registry's groups are wider than what any one call accepts, so the call's page must agree.
    fn use_on_page<'s>(&'s self, constant: Record<'_>, mentions: &'s [Mention<'a>]) -> Use<'s> {
        let is_backed = |parameter: &str| mentions.iter().any(|mention| mention.backs(parameter));
        let (page, mut takers, mut parameters) = (mentions[0].page, Vec::new(), Vec::new());
        for function in &self.profiles[&page].functions {
            for &(parameter, group) in &function.choices {
                if constant.facts.groups.iter().any(|own| own == group) && is_backed(parameter) {
                    takers.push(function.id);
                    parameters.push((parameter, group));
                }
            }
        }
        takers.dedup();
        let mentions = mentions.iter().sorted_by_key(|mention| mention.place).collect();
        let group = parameters.first().map(|&(_, group)| group);
        Use {
            page,
            mentions,
            takers,
            group,
            parameters: parameters.into_iter().map(|(name, _)| name).unique().collect(),
        }
    }

    /// Orders the pages that name a constant. It was made for a core call of its own time, which accepts it and does
    /// something with it. Among those, it belongs to one that takes no other constant, and then to the one that is cited
    /// most for its number of parameters.
    fn remoteness(&self, constant: Record<'_>, own: &Use<'_>) -> impl Ord + use<> {
        let (Profile { functions, citations }, place) = (&self.profiles[&own.page], own.mentions[0].place);
        let is_extension = !functions.is_empty() && functions.iter().all(|function| !function.record.is_core());
        let only_asks = functions.first().is_some_and(|function| is_asking(function.record.name));
        let is_accepted = !own.takers.is_empty() || constant.facts.groups.is_empty() && place == Place::Parameters;
        let is_later = functions.iter().all(|it| order::versions(generation(it.record), generation(constant)).is_gt());
        let has_other_choices = functions.first().is_none_or(|function| function.choices.len() != 1);
        let is_aside = place == Place::Elsewhere;
        let tests =
            [is_extension, place == Place::Errors, only_asks, !is_accepted, is_aside, is_later, has_other_choices];
        let parameters = functions.first().map_or(1, |function| function.record.facts.parameter_groups.len().max(1));
        (tests, Reverse(100 * (citations + 1) / parameters))
    }
}

fn functions_on<'a>(
    id: PageId,
    page: &'a Page,
    registries: &'a Registries,
    groups: &FxHashSet<&String>,
) -> Vec<Function<'a>> {
    let mut functions = Vec::new();
    for (index, (symbol, signatures)) in page.symbols.iter().zip(page.signatures()).enumerate() {
        let Some(record) = registries.get(&symbol.name).filter(|record| record.facts.kind == Kind::Function) else {
            continue;
        };
        let Some(parameters) = signatures.first().and_then(|signature| signature.parameters.as_ref()) else { continue };
        let pairs = parameters.iter().zip(&record.facts.parameter_groups);
        let choices = pairs.filter_map(|(parameter, group)| {
            Some((parameter.name.as_str(), group.as_ref().filter(|group| groups.contains(group))?.as_str()))
        });
        functions.push(Function { id: SymbolId { page: id, index }, record, choices: choices.collect() });
    }
    functions
}

/// The major version that added a name.
fn generation(record: Record<'_>) -> Option<&str> {
    record.facts.history.spans.first()?.from.split('.').next()
}

fn is_asking(function: &str) -> bool {
    let is_part = |word: &&str| function.split(*word).skip(1).any(|rest| !rest.starts_with(char::is_lowercase));
    ASKING_WORDS.iter().any(is_part)
}
