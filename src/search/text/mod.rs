//! Full text: BM25 by tantivy, over one document for each page. static/search-text.js does the same in the browser.

mod invert;
mod passages;
mod segment;
mod snippet;
mod write;

use std::cmp::Reverse;
use std::ops::Range;

use memchr::memmem;
use rustc_hash::FxHashMap;
use tantivy::query::{EnableScoring, PhraseQuery, Query, TermQuery};
use tantivy::schema::IndexRecordOption;
use tantivy::{Searcher, Term};

pub(super) use snippet::Snippets;

use super::filter::Filter;
use super::pages::Pages;
use super::request::Request;
use super::store::{Rows, Store, Strings, damaged};
use super::words::{Stems, is_compound, is_one_slip, parts, words};
use crate::diagnostic::Result;

/// Further words of a query are ignored.
const MAX_TERMS: usize = 24;
/// Lifts a page of the source being read over others that match about as well.
const NEARBY_BOOST: f32 = 1.3;
/// Lifts a page whose summary has the query as it was typed. Only this tells `x < y` from `x <= y`.
const VERBATIM_BOOST: f32 = 1.5;

/// A part of a page that is scored on its own. The body holds the other two as well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Field {
    Heading,
    Summary,
    Body,
}

impl Field {
    const ALL: [Self; 3] = [Self::Heading, Self::Summary, Self::Body];

    fn id(self) -> tantivy::schema::Field {
        tantivy::schema::Field::from_field_id(self as u32)
    }

    /// A page that is named after a word, or summed up with it, is about it. Its body may only use it in passing.
    fn boost(self) -> f32 {
        match self {
            Self::Heading | Self::Summary => 1.5,
            Self::Body => 1.0,
        }
    }
}

/// BM25's inverse document frequency.
fn rarity(pages_with_term: u64, pages: u64) -> f32 {
    ((pages.saturating_sub(pages_with_term) as f32 + 0.5) / (pages_with_term as f32 + 0.5)).ln_1p()
}

/// The stored text.
pub(super) struct Text {
    searcher: Searcher,
    /// Sorted.
    pub(super) terms: Strings,
    /// For each term, its pages and scores as the browser reads them.
    pub(super) scores: Strings,
    /// Sorted.
    pub(super) forms: Strings,
    pub(super) form_terms: Rows<1>,
    passages: Strings,
    /// For each passage: the position of its first word, and its anchor.
    places: Rows<2>,
    /// Where each page's passages start.
    starts: Rows<1>,
    anchors: Strings,
}

/// A query as terms of the index.
#[derive(Default)]
pub(super) struct Wording {
    terms: Vec<u32>,
    /// Each must be on a page. `None` stands for a word that no page has.
    phrases: Vec<Option<Vec<u32>>>,
    /// A query of several words, in lower case and with its signs.
    verbatim: Option<String>,
    /// How many words no page has, even with a guess.
    missing: usize,
    /// Whether some word isn't in the text as it was typed.
    pub(super) is_doubtful: bool,
}

impl Text {
    pub(super) fn open(store: &Store) -> Result<Self> {
        Ok(Self {
            searcher: segment::open(store).map_err(damaged)?,
            terms: store.strings("terms")?,
            scores: store.strings("scores")?,
            forms: store.strings("forms")?,
            form_terms: store.rows("form terms")?,
            passages: store.strings("passages")?,
            places: store.rows("passage places")?,
            starts: store.rows("passage starts")?,
            anchors: store.strings("anchors")?,
        })
    }

    /// The passages of a page, each after its anchor.
    pub(super) fn passages(&self, page: u32) -> impl Iterator<Item = (&str, &str)> {
        self.starts.span(page).map(|at| (self.anchors.get(self.places.get(at)[1]), self.passages.get(at)))
    }

    /// The size of a page's text.
    pub(super) fn bytes_on(&self, page: u32) -> usize {
        self.starts.span(page).map(|at| self.passages.span(at).len()).sum()
    }

    pub(super) fn wording(&self, request: &Request) -> Wording {
        let mut stems = Stems::new();
        let mut known = |word: &str| {
            let form = word.to_lowercase();
            self.forms.find(&form).map(|at| self.form_terms.get(at)[0]).or_else(|| self.terms.find(&stems.of(&form)))
        };
        let phrases = request.phrases.iter().map(|phrase| parts(phrase).map(&mut known).collect()).collect();
        let mut wording = Wording { phrases, ..Wording::default() };
        let typed: Vec<_> = words(&request.text).filter(|word| parts(word).next().is_some()).take(MAX_TERMS).collect();
        wording.verbatim = (typed.len() > 1).then(|| request.text.replace('"', "").to_lowercase());
        for (number, &word) in typed.iter().enumerate() {
            wording.is_doubtful |= self.forms.find(&word.to_lowercase()).is_none();
            if let Some(term) = known(word) {
                wording.terms.push(term);
                continue;
            }
            let split: Option<Vec<_>> = parts(word).map(&mut known).collect();
            match split.filter(|_| is_compound(word)) {
                Some(split) => {
                    // Alone, `max_work_group` is a piece of a longer name. Among other words, it may be the user's own.
                    wording.phrases.extend((typed.len() == 1).then(|| Some(split.clone())));
                    wording.terms.extend(split);
                }
                None => match self.guess(&word.to_lowercase(), number + 1 == typed.len()) {
                    Some(term) => wording.terms.push(term),
                    None => wording.missing += 1,
                },
            }
        }
        wording.terms.sort_unstable();
        wording.terms.dedup();
        wording.terms.truncate(MAX_TERMS);
        wording
    }

    /// The forms that start with the same two letters as `form`.
    fn neighbours(&self, form: &str) -> Range<u32> {
        self.forms.starting_with(&form.as_bytes()[..form.len().min(2)])
    }

    /// The commonest term that `form` is the start of, if it may be unfinished, or else one slip away from.
    fn guess(&self, form: &str, is_last: bool) -> Option<u32> {
        if form.len() < 3 || !form.bytes().all(|byte| byte.is_ascii_lowercase()) {
            return None;
        }
        let commonest = |forms: &mut dyn Iterator<Item = u32>| {
            forms.map(|at| self.form_terms.get(at)[0]).min_by_key(|&term| !self.scores.bytes(term).len())
        };
        let completed = is_last.then(|| commonest(&mut self.forms.starting_with(form.as_bytes()))).flatten();
        let is_slip = |&at: &u32| form.len() >= 5 && is_one_slip(form.as_bytes(), self.forms.bytes(at));
        completed.or_else(|| commonest(&mut self.neighbours(form).filter(is_slip)))
    }

    /// The best `limit` pages, best first, with one for all versions of a page.
    pub(super) fn find(&self, wording: &Wording, filter: &Filter, pages: &Pages, limit: usize) -> Result<Vec<u32>> {
        let asked = wording.terms.len() + wording.missing;
        // People ask in sentences, so a longer query may miss some of its words, at a price.
        let needed = if asked <= 2 { asked } else { asked.div_ceil(2) };
        if wording.terms.len() < needed.max(1) || wording.phrases.contains(&None) {
            return Ok(Vec::new());
        }
        let tallies = self.tally(wording, pages.rows.len()).map_err(damaged)?;
        let is_found =
            |tally: &Tally| usize::from(tally.terms) >= needed && usize::from(tally.phrases) >= wording.phrases.len();
        let mut groups = FxHashMap::<u32, (f32, (u8, u32, Reverse<u32>, u32))>::default();
        groups.reserve(tallies.iter().filter(|tally| is_found(tally)).count());
        let mut verbatim = wording.verbatim.as_deref().map(Verbatim::new);
        for (id, tally) in (0..).zip(tallies).filter(|(_, tally)| is_found(tally)) {
            let page = pages.get(id);
            if filter.admits(&page, page.kind) {
                let remoteness = filter.remoteness(&page);
                let share = f32::from(tally.terms) / asked as f32;
                let is_verbatim = usize::from(tally.terms) == asked
                    && verbatim.as_mut().is_some_and(|verbatim| verbatim.is_in(pages.strings.bytes(page.summary)));
                let boost = |applies, factor| if applies { factor } else { 1.0 };
                let boost = boost(remoteness < 2, NEARBY_BOOST) * boost(is_verbatim, VERBATIM_BOOST);
                let score = tally.score * share * share * boost;
                // Several pages of one version may have become one in the next. Positive floats sort as their bits do.
                let shown = (remoteness, pages.age(&page), Reverse(score.to_bits()), id);
                let best = groups.entry(page.group).or_insert((score, shown));
                *best = (best.0.max(score), best.1.min(shown));
            }
        }
        let mut ranked: Vec<_> = groups.into_values().collect();
        let order = |a: &(f32, _), b: &(f32, _)| b.0.total_cmp(&a.0).then(Ord::cmp(&a.1, &b.1));
        if ranked.len() > limit {
            ranked.select_nth_unstable_by(limit, order);
            ranked.truncate(limit);
        }
        ranked.sort_unstable_by(order);
        Ok(ranked.into_iter().map(|(_, (.., page))| page).collect())
    }

    fn tally(&self, wording: &Wording, pages: u32) -> tantivy::Result<Vec<Tally>> {
        let mut tallies = vec![Tally::default(); pages as usize];
        let mut run = |query: &dyn Query, add: &dyn Fn(&mut Tally, f32)| {
            let weight = query.weight(EnableScoring::enabled_from_searcher(&self.searcher))?;
            weight.for_each(self.searcher.segment_reader(0), &mut |page, score| {
                tallies.get_mut(page as usize).into_iter().for_each(|tally| add(tally, score));
            })
        };
        let query = |field, term| TermQuery::new(self.term(field, term), IndexRecordOption::WithFreqs);
        for (&term, field) in wording.terms.iter().flat_map(|term| Field::ALL.map(|field| (term, field))) {
            run(&query(field, term), &|tally, score| {
                tally.score += score * field.boost();
                tally.terms += u8::from(field == Field::Body);
            })?;
        }
        for phrase in wording.phrases.iter().flatten() {
            let found = |tally: &mut Tally, _| tally.phrases += 1;
            match phrase.as_slice() {
                [] => {}
                &[term] => run(&query(Field::Body, term), &found)?,
                terms => run(&PhraseQuery::new(terms.iter().map(|&t| self.term(Field::Body, t)).collect()), &found)?,
            }
        }
        Ok(tallies)
    }

    fn term(&self, field: Field, term: u32) -> Term {
        Term::from_field_text(field.id(), self.terms.get(term))
    }
}

/// Looks for a query in summaries, ignoring case. Common words make it run on nearly every page.
struct Verbatim<'a> {
    finder: memmem::Finder<'a>,
    lowered: Vec<u8>,
}

impl<'a> Verbatim<'a> {
    fn new(lower_case: &'a str) -> Self {
        Self { finder: memmem::Finder::new(lower_case), lowered: Vec::new() }
    }

    fn is_in(&mut self, summary: &[u8]) -> bool {
        self.lowered.clear();
        if self.finder.needle().is_ascii() {
            self.lowered.extend(summary.iter().map(u8::to_ascii_lowercase));
        } else {
            self.lowered = String::from_utf8_lossy(summary).to_lowercase().into_bytes();
        }
        self.finder.find(&self.lowered).is_some()
    }
}

/// What one page has of a query.
#[derive(Clone, Copy, Default)]
struct Tally {
    score: f32,
    terms: u8,
    phrases: u8,
}
