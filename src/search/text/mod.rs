//! Full text: BM25 by tantivy, over one document for each page. static/search-text.js does the same in the browser.

mod invert;
mod passages;
mod rank;
mod segment;
mod snippet;
mod write;

use std::ops::Range;

use tantivy::{Searcher, Term};

pub(super) use snippet::Snippets;

use super::request::Request;
use super::store::{Rows, Store, Strings, damaged};
use super::words::{Stems, is_compound, is_one_slip, parts, words};
use crate::base::diagnostic::Result;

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

    fn term(&self, field: Field, term: u32) -> Term {
        Term::from_field_text(field.id(), self.terms.get(term))
    }
}
