//! Search by signature: `float, int -> float`.
//!
//! A type is only its words and whether it is a pointer. `int` then matches `const int` and `__global int *` less
//! well than `int`, with no list of any language's qualifiers.

use std::borrow::Cow;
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
    /// As [`describe`] spells them. A generic one goes on with its members and its name: `*|const gentype|int uint|gentype`.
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
    let of_type = |text: &str| {
        let outer = outer_type(text);
        let generic = generics.iter().find(|generic| words(&outer).any(|word| word == generic.name));
        let meaning = generic.map(|it| format!("{}|{}", it.members_in(&signature.symbol).join(" "), it.name));
        describe(text) + &meaning.unwrap_or_default().to_lowercase()
    };
    let of_parameter = |parameter: &Parameter| {
        let is_array = plain_view(&parameter.after).trim_start().starts_with('[');
        let before = plain_view(&parameter.before);
        of_type(&if is_array { before + "*" } else { before })
    };
    let types =
        parameters.iter().map(of_parameter).filter(|description| !["|void|", "||"].contains(&description.as_str()));
    let mut shapes = vec![[of_type(&plain_view(&signature.returns))].into_iter().chain(types).collect_vec()];
    let is_optional = |parameter: &&Parameter| parameter.optional || plain_view(&parameter.after).contains('=');
    for _ in parameters.iter().rev().take_while(is_optional) {
        shapes.extend(shapes.last().and_then(|longer| longer.split_last()).map(|(_, shorter)| shorter.to_vec()));
    }
    shapes
}

/// `text` without its template arguments.
fn outer_type(text: &str) -> Cow<'_, str> {
    let outer = text.split_once('<').map(|(head, rest)| [head, rest.rsplit('>').next().unwrap_or("")].join(" "));
    outer.map_or(text.into(), Cow::Owned)
}

/// A type as `*|const float|`: a star for a pointer, and its words.
fn describe(text: &str) -> String {
    let outer = outer_type(text);
    let star = if outer.contains(['*', '[']) { "*" } else { "" };
    [star, "|", &words(&outer).collect_vec().join(" "), "|"].concat().to_lowercase()
}

/// One type of a query.
struct WantedType {
    description: String,
    /// Whether it is `_`, or left out.
    is_any: bool,
    /// What each stored type costs, if it fits at all.
    costs: Vec<Option<u8>>,
    /// For each stored type that fits it only as a generic one, how.
    bindings: FxHashMap<u32, Binding>,
}

/// A generic type, and the member that it is taken for.
struct Binding {
    generic: String,
    member: String,
}

impl Binding {
    /// The `4` of `float4`. A name such as `gvec4` has its own width, and so ties no other.
    fn width(&self) -> Option<&str> {
        let is_digit = |c: char| c.is_ascii_digit();
        let width = &self.member[self.member.trim_end_matches(is_digit).len()..];
        (!width.is_empty() && !self.generic.ends_with(is_digit)).then_some(width)
    }

    /// In one call, a generic type is one type. `floatn` and `intn` are equally wide, but `gentypem` is free of them.
    fn contradicts(&self, other: &Self) -> bool {
        if self.generic == other.generic {
            return self.member != other.member;
        }
        let are_tied = self.generic.ends_with('m') == other.generic.ends_with('m');
        are_tied && self.width().zip(other.width()).is_some_and(|(a, b)| a != b)
    }
}

impl WantedType {
    /// A parameter may have its name: `const float *x`. That is its last word, if only the rest is a type.
    fn of_parameter(text: &str, types: &List) -> Self {
        let whole = Self::new(describe(text), types);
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
        let mut bindings = FxHashMap::default();
        let cost = |(candidate, stored): (&str, u32)| {
            if is_any {
                return Some(0);
            }
            let TypeParts { is_pointer: has_pointer, words: own, members, generic } = TypeParts::of(candidate);
            let has = |list: &str, word: &str| list.contains(word) && list.split(' ').any(|known| known == word);
            let member = wanted.split(' ').find(|word| !has(own, word));
            let fits =
                (has_pointer || !is_pointer) && wanted.split(' ').all(|word| has(own, word) || has(members, word));
            fits.then(|| {
                bindings.extend(member.map(|it| (stored, Binding { generic: generic.into(), member: it.into() })));
                GENERIC * u8::from(member.is_some())
                    + MORE_WORDS * u8::from(own.split(' ').count() > wanted.split(' ').count())
                    + UNASKED_POINTER * u8::from(has_pointer && !is_pointer)
            })
        };
        let costs = types.iter().zip(0..).map(cost).collect();
        Self { costs, bindings, is_any, description }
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
    generic: &'a str,
}

impl<'a> TypeParts<'a> {
    fn of(description: &'a str) -> Self {
        let mut parts = description.split('|');
        let [star, words, members, generic] = std::array::from_fn(|_| parts.next().unwrap_or_default());
        Self { is_pointer: !star.is_empty(), words, members, generic }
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
        let texts: Vec<_> = texts.filter(|text| !["||", "|void|"].contains(&describe(text).as_str())).collect();
        let parameters = || texts.iter().map(|text| WantedType::of_parameter(text, types)).collect();
        (texts.len() <= Self::MAX_PARAMETERS).then(|| Self {
            returns: WantedType::new(describe(right), types),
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
                    || a.bindings.get(x).zip(b.bindings.get(y)).is_some_and(|(a, b)| a.contradicts(b))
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_types_of_one_width_tie_each_other() {
        let contradict = |pair: [(&str, &str); 2]| {
            let [a, b] = pair.map(|(generic, member)| Binding { generic: generic.into(), member: member.into() });
            a.contradicts(&b)
        };
        assert!(contradict([("gentype", "float4"), ("igentype", "int2")]));
        assert!(!contradict([("gentype", "float4"), ("sgentype", "float")]));
        assert!(!contradict([("gentypem", "float2"), ("ugentypen", "uint4")]));
        assert!(!contradict([("gvec4", "ivec4"), ("gentype", "vec2")]));
    }
}
