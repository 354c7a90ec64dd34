//! Answers a question in words with the symbols and titles that fit it. static/search-summaries.js does the same in the
//! browser.
//!
//! A *subject* is a name in one dialect, whichever of its sources and versions describe it. What it is about is settled
//! when the index is written, other words for the same included, so a query only adds up.

mod meanings;
mod write;

use std::io;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Index;
use super::filter::Filter;
use super::names::{Entry, Match, PLAIN_WEIGHT};
use super::pages::row;
use super::places::Place;
use super::request::Request;
use super::signs::{is_signed, prose_words, signed_forms};
use super::text::TextQuery;
use super::thesaurus::Thesaurus;
use super::words::{Stems, folded, parts};
use crate::base::tables::{List, Rows, Tables};

/// The unit of a [`Tie`]'s numbers.
const WHOLE: f64 = 15.0;
const SENTENCE_WORDS: usize = 5;
const MAX_WORDS: usize = 12;
/// The most words in a phrase of the thesaurus.
const LONGEST_PHRASE: usize = 3;
/// What a word such as "get" counts for, beside others that are as rare.
const WEAK_WORD: f64 = 0.3;
/// No word counts for more, so that the rarest doesn't decide alone.
const MOST_RARITY: f64 = 5.0;
/// A subject fits if it has this share of the query, and fits well from the next on.
const LEAST_FIT: f64 = 0.45;
const GOOD_FIT: f64 = 0.85;
/// So many come before the text, and of those that don't fit well, so many.
const MOST_SUBJECTS: usize = 10;
const MOST_LOOSE_SUBJECTS: usize = 4;
/// One with less than this share of the best score is left out.
const LEAST_SHARE_OF_BEST: f64 = 0.25;
/// Is added to a subject's share, so that a long name or summary can still win.
const BASE_SHARE: f64 = 0.75;
/// From this strength on, a subject has the words in its name or at the start of its summary.
const SURE_STRENGTH: f64 = 0.7;
/// For one that is about the API that the query names, but not in it.
const ELSEWHERE_DISCOUNT: f64 = 0.4;
const NEARBY_BOOST: f64 = 1.25;
/// The same name in another API tells less.
const REPEAT_DISCOUNT: f64 = 0.8;

row! {
    /// What a term is to a subject.
    Tie {
        /// See [`Entry::subject`].
        subject,
        /// How surely the subject is about it.
        strength,
        /// How much of the subject's name and summary it accounts for.
        share,
    }
}

/// The stored terms.
pub(super) struct Summaries {
    /// Sorted. A phrase has spaces between its stems.
    pub(super) terms: List,
    /// Where each term's ties start.
    starts: Rows<1>,
    ties: Rows<{ Tie::COLUMNS.len() }>,
    pub(super) subjects: u32,
}

/// A query, as terms.
#[derive(Default)]
struct Question<'a> {
    /// Each term with what it counts for. One that only adds to a subject's share counts for nothing.
    terms: Vec<(String, f64)>,
    /// The last API that it names, and its word: a subject must be in it, or about it.
    place: Option<(&'a Place, String)>,
    /// One word of several is no fit, however rare it is.
    words_needed: usize,
}

/// How one subject fits so far.
#[derive(Clone, Copy, Default)]
struct Fit {
    words: usize,
    present: f64,
    strength: f64,
    share: f64,
}

/// The words of a name, a summary or a question, in lower case.
fn forms(text: &str) -> Vec<String> {
    let mut forms = Vec::new();
    each_form(text, |form| forms.push(form.to_owned()));
    forms
}

fn each_form(text: &str, mut visit: impl FnMut(&str)) {
    for word in prose_words(text) {
        if word.bytes().all(|byte| byte.is_ascii_lowercase()) {
            visit(word);
        } else if is_signed(word) {
            visit(signed_forms(&folded(word))[0]);
        } else if word.len() <= 4 && word.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            // `NaN`, `sRGB`
            visit(&folded(word));
        } else {
            for part in parts(word) {
                visit(&folded(part));
            }
        }
    }
}

impl Summaries {
    pub(super) fn open(tables: &Tables) -> io::Result<Self> {
        Ok(Self {
            terms: tables.list("summary terms")?,
            starts: tables.rows("tie starts")?,
            ties: tables.rows("ties")?,
            subjects: tables.value("subjects")?,
        })
    }

    /// Those of the term with this number, in the order of their subjects.
    pub(super) fn ties(&self, term: u32) -> impl ExactSizeIterator<Item = Tie> {
        self.starts.span(term).map(|at| Tie::from_numbers(self.ties.get(at)))
    }

    fn ties_of(&self, term: &str) -> impl ExactSizeIterator<Item = Tie> {
        self.ties(self.terms.find(term).unwrap_or(u32::MAX))
    }

    /// The subjects that fit, best first. `spelled` corrects and completes words.
    pub(super) fn find(&self, index: &Index, request: &Request, spelled: &TextQuery, filter: &Filter) -> Vec<Scored> {
        let question = self.question(index, request, spelled);
        let asked: f64 = question.terms.iter().map(|(_, worth)| worth).sum();
        let mut fits = FxHashMap::<u32, Fit>::default();
        for (term, worth) in &question.terms {
            for tie in self.ties_of(term) {
                let fit = fits.entry(tie.subject).or_default();
                fit.words += usize::from(*worth > 0.0);
                fit.present += worth / asked;
                fit.strength += worth / asked * f64::from(tie.strength) / WHOLE;
                fit.share += f64::from(tie.share) / WHOLE;
            }
        }
        let place_term = question.place.as_ref().map(|(_, word)| Stems::default().of(word)).unwrap_or_default();
        let is_sure = |tie: &Tie| f64::from(tie.strength) / WHOLE >= SURE_STRENGTH;
        let about_place = self.ties_of(&place_term).filter(is_sure).map(|tie| tie.subject).collect_vec();

        let Index { names, pages, .. } = index;
        let mut scored = Vec::new();
        for (subject, fit) in
            fits.into_iter().filter(|(_, fit)| fit.present >= LEAST_FIT && fit.words >= question.words_needed)
        {
            let is_in_place =
                |entry: Entry| question.place.as_ref().is_none_or(|(place, _)| place.has(&pages.get(entry.page)));
            let is_about_place = about_place.binary_search(&subject).is_ok();
            let own = names.admitted(names.entry(subject).name, filter).filter(|found| {
                let entry = names.entry(found.entry);
                entry.subject == subject && (is_about_place || is_in_place(entry))
            });
            let Some(best) = own.min() else { continue };
            let entry = names.entry(best.entry);
            let mut score =
                fit.strength * fit.strength * fit.strength * (BASE_SHARE + fit.share) * f64::from(entry.weight)
                    / PLAIN_WEIGHT;
            score *= if filter.remoteness(&pages.get(entry.page)) < 2 { NEARBY_BOOST } else { 1.0 };
            score *= if is_in_place(entry) { 1.0 } else { ELSEWHERE_DISCOUNT };
            scored.push(Scored {
                score,
                found: best,
                fits_well: fit.present >= GOOD_FIT,
                is_sure: fit.strength >= SURE_STRENGTH,
            });
        }
        let mut best = leaders(scored, index);
        // Only this tells `x < y` from `x <= y`, or a summary that is quoted from its siblings'.
        if request.text.contains(['<', '>', '=', '*', '/', '^', '&', '|', '+'])
            || request.text.split(' ').count() >= SENTENCE_WORDS
        {
            let typed = request.text.to_lowercase();
            best.sort_by_key(|own| {
                !names.strings.get(names.entry(own.found.entry).summary).to_lowercase().contains(&typed)
            });
        }
        best
    }

    fn question<'a>(&self, index: &'a Index, request: &Request, spelled: &TextQuery) -> Question<'a> {
        let (lists, places, mut stems) = (&Thesaurus::get().words, &index.pages.site.places, Stems::default());
        let (mut question, mut words) = (Question::default(), Vec::new());
        let typed: Vec<_> = prose_words(&request.text).collect();
        let mut rest = typed.as_slice();
        while let [word, after @ ..] = rest {
            // `opengl es`, `cuda driver`
            let mut names = (1..=rest.len().min(2)).rev().map(|count| (count, folded(&rest[..count].concat())));
            match names.find_map(|(count, name)| Some((count, places.get(&name).filter(|_| count < typed.len())?))) {
                Some((count, place)) => {
                    // `an opengl texture in opencl`
                    words.extend(question.place.replace((place, folded(word))).map(|(_, earlier)| earlier));
                    rest = &rest[count..];
                }
                None => {
                    words.extend(forms(word));
                    rest = after;
                }
            }
        }
        words.truncate(MAX_WORDS);

        let telling = words.iter().filter(|word| !lists.small.has(word) && !lists.weak.has(word));
        question.words_needed = telling.map(|word| stems.of(word)).unique().count().min(2);
        let terms: Vec<_> = words.iter().map(|word| stems.of(word)).collect();
        for (word, term) in words.iter().zip(&terms).filter(|(word, _)| !lists.small.has(word)) {
            let guess = spelled.guesses.iter().find(|(typed, _)| typed == word).map(|(_, guess)| guess);
            let term = guess.filter(|_| typed.len() > 1 && self.terms.find(term).is_none()).unwrap_or(term);
            let subjects = self.ties_of(term).len() as f64;
            let rarity = (f64::from(self.subjects) / (subjects + 1.0)).ln_1p().min(MOST_RARITY);
            question.terms.push((term.clone(), if lists.weak.has(word) { rarity * WEAK_WORD } else { rarity }));
        }
        if !question.terms.is_empty() {
            let phrases = (2..=LONGEST_PHRASE).flat_map(|length| terms.windows(length));
            question.terms.extend(phrases.map(|phrase| (phrase.join(" "), 0.0)));
        }
        question.terms = question.terms.into_iter().unique_by(|(term, _)| term.clone()).collect();
        question
    }
}

/// A subject that fits.
pub(super) struct Scored {
    score: f64,
    pub(super) found: Match,
    fits_well: bool,
    /// Whether it beats even a page that has the very words.
    pub(super) is_sure: bool,
}

/// The few that come before the text.
fn leaders(mut scored: Vec<Scored>, index: &Index) -> Vec<Scored> {
    let best_first = |a: &Scored, b: &Scored| b.score.total_cmp(&a.score).then(a.found.cmp(&b.found));
    let least = scored.iter().map(|own| own.score).fold(0.0, f64::max) * LEAST_SHARE_OF_BEST;
    scored.retain(|own| own.score >= least);
    scored.sort_unstable_by(best_first);
    let mut names = FxHashSet::default();
    for own in &mut scored {
        own.score *= if names.insert(index.names.entry(own.found.entry).name) { 1.0 } else { REPEAT_DISCOUNT };
    }
    scored.sort_unstable_by(best_first);
    let leaders = scored.into_iter().enumerate().filter(|(at, own)| own.fits_well || *at < MOST_LOOSE_SUBJECTS);
    leaders.map(|(_, own)| own).take(MOST_SUBJECTS).collect()
}
