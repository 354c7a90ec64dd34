//! Search by signature: `float, int -> float`.
//!
//! A type is only its words and whether it is a pointer. `int` then matches `const int` and `__global int *` less
//! well than `int`, with no list of any language's qualifiers.

use std::cmp::Reverse;
use std::io;

use indexmap::IndexSet;
use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap};

use super::filter::Filter;
use super::names::{Match, Names};
use super::pages::row;
use super::words::words;
use crate::base::tables::{Interner, List, Rows, TableWriter, Tables};
use crate::link::Library;
use crate::model::{Generic, Kind, Page, Parameter, Signature, SymbolId, plain_view};

// What each liberty with a query costs. The cheapest signature is first.
const GENERIC: u8 = 1;
const MORE_WORDS: u8 = 2;
const OTHER_ORDER: u8 = 3;
const UNASKED_POINTER: u8 = 4;

row! {
    /// One signature.
    Overload {
        /// Its symbol's entry.
        entry,
        /// A place in [`Signatures::shapes`].
        shape,
        /// In [`Signatures::texts`].
        text,
    }
}

/// The stored signatures.
pub(super) struct Signatures {
    /// As [`describe`] spells them.
    pub(super) types: List,
    /// For each distinct shape: its return type, then its parameters' types.
    pub(super) shapes: List,
    pub(super) overloads: Rows<{ Overload::COLUMNS.len() }>,
    texts: List,
}

/// A signature that is yet to be numbered.
struct Described {
    symbol: SymbolId,
    /// Its types, the returned one first.
    shape: Vec<String>,
    text: String,
}

impl Signatures {
    pub(super) fn write(
        library: &Library,
        entries: &FxHashMap<SymbolId, u32>,
        tables: &mut TableWriter,
    ) -> io::Result<()> {
        let (mut types, mut texts, mut overloads) = (Interner::default(), Interner::default(), Vec::new());
        let mut shapes = IndexSet::<Vec<u32>, FxBuildHasher>::default();
        let described: Vec<_> =
            library.pages.par_iter().enumerate().map(|(id, l)| describe_page(id, &l.page)).collect();
        for Described { symbol, shape, text } in described.into_iter().flatten() {
            let Some(&entry) = entries.get(&symbol) else { continue };
            let (shape, _) = shapes.insert_full(shape.iter().map(|description| types.number(description)).collect());
            overloads.push(Overload { entry, shape: shape as u32, text: texts.number(&text) }.numbers());
        }
        tables.strings("types", types.strings)?;
        tables.values("shapes", shapes)?;
        overloads.sort_by_key(|&[entry, ..]| entry);
        tables.rows("overloads", overloads)?;
        tables.strings("overload texts", texts.strings)
    }

    pub(super) fn open(tables: &Tables) -> io::Result<Self> {
        Ok(Self {
            types: tables.list("types")?,
            shapes: tables.list("shapes")?,
            overloads: tables.rows("overloads")?,
            texts: tables.list("overload texts")?,
        })
    }

    /// The types of a shape, the returned one first.
    pub(super) fn shape(&self, shape: u32) -> Vec<u32> {
        self.shapes.value(shape).unwrap_or_default()
    }

    pub(super) fn text(&self, overload: u32) -> &str {
        self.texts.get(Overload::from_numbers(self.overloads.get(overload)).text)
    }

    /// The functions that fit `query`, best first, each with the overload that fits. None if it has no arrow.
    pub(super) fn find(&self, query: &str, filter: &Filter, names: &Names) -> Vec<(Match, u32)> {
        let Some(pattern) = Pattern::parse(query, &self.types) else { return Vec::new() };
        let costs: Vec<_> = (0..self.shapes.len()).map(|shape| pattern.cost(&self.shape(shape))).collect();
        let mut best = FxHashMap::default();
        for (overload, number) in self.overloads.iter().map(Overload::from_numbers).zip(0..) {
            let Some(&Some(cost)) = costs.get(overload.shape as usize) else { continue };
            let entry = names.entry(overload.entry);
            let page = filter.pages.get(entry.page);
            if filter.admits(&page, entry.kind) {
                let found =
                    (Match { distance: cost, ..Match::of(overload.entry, &entry, filter.remoteness(&page)) }, number);
                best.entry(entry.group).and_modify(|best| *best = found.min(*best)).or_insert(found);
            }
        }
        let mut found: Vec<_> = best.into_values().collect();
        // Of functions that fit equally well, the one that is better known is likelier meant.
        found.sort_by_cached_key(|&(found, _)| {
            (found.distance, !found.is_explained(), found.remoteness, Reverse(names.entry(found.entry).weight), found)
        });
        found
    }
}

fn describe_page(id: usize, page: &Page) -> Vec<Described> {
    let mut described = Vec::new();
    if !page.symbols.iter().any(|symbol| symbol.kind == Kind::Function) {
        return described;
    }
    for (index, signatures) in page.signatures().into_iter().enumerate() {
        if page.symbols[index].kind != Kind::Function {
            continue;
        }
        let shaped = signatures
            .into_iter()
            .flat_map(|it| shapes_of(it, &page.generics).into_iter().map(move |shape| (it, shape)));
        for (signature, shape) in shaped.unique_by(|(_, shape)| shape.clone()) {
            described.push(Described { symbol: SymbolId { page: id, index }, shape, text: signature.text() });
        }
    }
    described
}

/// One with all of its parameters, and one without each of the last that a call may leave out.
fn shapes_of(signature: &Signature, generics: &[Generic]) -> Vec<Vec<String>> {
    let Some(parameters) = &signature.parameters else { return Vec::new() };
    let of_parameter = |parameter: &Parameter| {
        let is_array = plain_view(&parameter.after).trim_start().starts_with('[');
        let before = plain_view(&parameter.before);
        describe(&if is_array { before + "*" } else { before }, generics)
    };
    let types =
        parameters.iter().map(of_parameter).filter(|description| !["|void|", "||"].contains(&description.as_str()));
    let mut shapes = vec![[describe(&plain_view(&signature.returns), generics)].into_iter().chain(types).collect_vec()];
    let is_optional = |parameter: &&Parameter| parameter.optional || plain_view(&parameter.after).contains('=');
    for _ in parameters.iter().rev().take_while(is_optional) {
        shapes.extend(shapes.last().and_then(|longer| longer.split_last()).map(|(_, shorter)| shorter.to_vec()));
    }
    shapes
}

/// A type as `*|const gentype|float float2`: a star for a pointer, its words, and what they stand for.
/// Template arguments are left out.
fn describe(text: &str, generics: &[Generic]) -> String {
    let outer = text.split_once('<').map(|(head, rest)| [head, rest.rsplit('>').next().unwrap_or("")].join(" "));
    let outer = outer.as_deref().unwrap_or(text);
    let members = generics.iter().filter(|generic| words(outer).any(|word| word == generic.name));
    let members = members.flat_map(|generic| &generic.members);
    let star = if outer.contains(['*', '[']) { "*" } else { "" };
    format!("{star}|{}|{}", words(outer).format(" "), members.format(" ")).to_lowercase()
}

/// One type of a query.
struct WantedType {
    description: String,
    /// Whether it is `_`, or left out.
    is_any: bool,
    /// What each stored type costs, if it fits at all.
    costs: Vec<Option<u8>>,
}

impl WantedType {
    /// A parameter may have its name: `const float *x`. That is its last word, if only the rest is a type.
    fn of_parameter(text: &str, types: &List) -> Self {
        let whole = Self::new(describe(text, &[]), types);
        let TypeParts { words: own, .. } = TypeParts::of(&whole.description);
        let may_be_name = |(_, word): &(&str, &str)| word.len() == 1 || whole.costs.iter().all(Option::is_none);
        let Some((start, _)) = own.rsplit_once(' ').filter(may_be_name) else {
            return whole;
        };
        let last = start.rsplit(' ').next().unwrap_or_default();
        let is_type = types
            .iter()
            .map(TypeParts::of)
            .any(|it| it.words.rsplit(' ').next() == Some(last) || it.members.split(' ').any(|member| member == last));
        if is_type { Self::new(whole.description.replacen(own, start, 1), types) } else { whole }
    }

    fn new(description: String, types: &List) -> Self {
        let TypeParts { is_pointer, words: wanted, .. } = TypeParts::of(&description);
        let is_any = ["", "_"].contains(&wanted);
        let cost = |candidate: &str| {
            if is_any {
                return Some(0);
            }
            let TypeParts { is_pointer: has_pointer, words: own, members } = TypeParts::of(candidate);
            let has = |list: &str, word| list.contains(word) && list.split(' ').any(|known| known == word);
            let is_generic = !wanted.split(' ').all(|word| has(own, word));
            let fits =
                (has_pointer || !is_pointer) && wanted.split(' ').all(|word| has(own, word) || has(members, word));
            fits.then(|| {
                GENERIC * u8::from(is_generic)
                    + MORE_WORDS * u8::from(own.split(' ').count() > wanted.split(' ').count())
                    + UNASKED_POINTER * u8::from(has_pointer && !is_pointer)
            })
        };
        Self { costs: types.iter().map(cost).collect(), is_any, description }
    }

    fn cost(&self, stored: u32) -> Option<u8> {
        self.costs.get(stored as usize).copied().flatten()
    }
}

/// What [`describe`] made, taken apart.
struct TypeParts<'a> {
    is_pointer: bool,
    words: &'a str,
    members: &'a str,
}

impl<'a> TypeParts<'a> {
    fn of(description: &'a str) -> Self {
        let (star, rest) = description.split_once('|').unwrap_or_default();
        let (words, members) = rest.split_once('|').unwrap_or_default();
        Self { is_pointer: !star.is_empty(), words, members }
    }
}

/// A query by signature.
struct Pattern {
    returns: WantedType,
    /// `None` allows any.
    parameters: Option<Vec<WantedType>>,
}

impl Pattern {
    /// More parameters than any function has would only cost time.
    const MAX_PARAMETERS: usize = 24;

    fn parse(query: &str, types: &List) -> Option<Self> {
        let (left, right) = query.split_once("->").or_else(|| query.split_once('→'))?;
        words(query).next()?;
        let mut depth = 0;
        let texts = left.split(|c| {
            depth += i32::from(c == '<') - i32::from(c == '>');
            c == ',' && depth == 0
        });
        let texts: Vec<_> = texts.filter(|text| !["||", "|void|"].contains(&describe(text, &[]).as_str())).collect();
        let parameters = || texts.iter().map(|text| WantedType::of_parameter(text, types)).collect();
        (texts.len() <= Self::MAX_PARAMETERS).then(|| Self {
            returns: WantedType::new(describe(right, &[]), types),
            parameters: (!left.trim().is_empty()).then(parameters),
        })
    }

    fn cost(&self, shape: &[u32]) -> Option<u8> {
        let (&returns, stored) = shape.split_first()?;
        let cost = self.returns.cost(returns)?;
        let Some(parameters) = &self.parameters else { return Some(cost) };
        if parameters.len() != stored.len() {
            return None;
        }
        let total = |order: &[u32]| {
            let pairs: Vec<_> =
                parameters.iter().zip(order.iter().copied()).chain([(&self.returns, returns)]).collect();
            // One `gentype` can't be both `float` and `int`.
            let clashes = |(a, x): &(&WantedType, u32), (b, y): &(&WantedType, u32)| {
                x == y && !a.is_any && !b.is_any && a.description != b.description
            };
            let sum =
                pairs.iter().try_fold(0u8, |sum, (wanted, stored)| Some(sum.saturating_add(wanted.cost(*stored)?)));
            sum.filter(|_| !pairs.iter().any(|a| pairs.iter().any(|b| clashes(a, b))))
        };
        total(stored).or_else(|| Some(total(&reordered(parameters, stored)?)?.saturating_add(OTHER_ORDER)))
    }
}

/// `stored` in the order that gives each of `parameters` in turn the cheapest type that is left.
fn reordered(parameters: &[WantedType], stored: &[u32]) -> Option<Vec<u32>> {
    let mut left = stored.to_vec();
    let take = |wanted: &WantedType| {
        let (_, at) = left.iter().enumerate().filter_map(|(at, &stored)| Some((wanted.cost(stored)?, at))).min()?;
        Some(left.remove(at))
    };
    parameters.iter().map(take).collect()
}
