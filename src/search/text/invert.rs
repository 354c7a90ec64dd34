//! Turns passages into postings, once, for both tantivy and the browser.
//!
//! A *form* is a word or a part of one in lower case, and a *term* is a form's stem. Each distinct spelling is split
//! and stemmed only the first time that it is met, so a word in the text costs one hash lookup.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::Field;
use crate::search::words::{Stems, is_compound, parts, words};

/// Longer runs of letters are hashes or encoded data.
const MAX_FORM_BYTES: usize = 96;

/// One term, and where it is.
#[derive(Default)]
pub(super) struct Term {
    pub(super) text: String,
    /// For each field: the pages that have it, and how often.
    pub(super) pages: [Vec<(u32, u32)>; Field::ALL.len()],
    /// Its positions in the body of each page in turn, as steps from the one before.
    pub(super) steps: Vec<u32>,
    last_position: u32,
}

impl Term {
    /// Counts an occurrence, and says whether it is the page's first.
    fn count(&mut self, field: Field, page: u32) -> bool {
        let pages = &mut self.pages[field as usize];
        match pages.last_mut() {
            Some((last, count)) if *last == page => *count += 1,
            _ => pages.push((page, 1)),
        }
        pages.last() == Some(&(page, 1))
    }

    fn record(&mut self, field: Field, page: u32, position: u32) {
        if field != Field::Body {
            self.count(field, page);
        }
        let last = if self.count(Field::Body, page) { 0 } else { self.last_position };
        self.steps.push(position - last);
        self.last_position = position;
    }
}

/// The terms of one spelling: its parts, which take a position each, and the whole, which shares the first.
#[derive(Clone)]
struct Analysis {
    whole: Option<u32>,
    /// In [`Inverter::parts`].
    parts: Range<u32>,
}

pub(super) struct Inverter<'a> {
    pub(super) terms: Vec<Term>,
    /// The term of each form.
    pub(super) forms: FxHashMap<String, u32>,
    numbers: FxHashMap<String, u32>,
    spellings: FxHashMap<&'a str, Analysis>,
    parts: Vec<u32>,
    stems: Stems,
}

impl<'a> Inverter<'a> {
    pub(super) fn new() -> Self {
        let (forms, numbers, spellings) = Default::default();
        Self { terms: Vec::new(), forms, numbers, spellings, parts: Vec::new(), stems: Stems::new() }
    }

    /// Adds a passage at `start` to the page's body, and to `field` too. Returns how many positions it takes.
    pub(super) fn add(&mut self, passage: &'a str, field: Field, page: u32, start: u32) -> u32 {
        let mut position = start;
        for word in words(passage) {
            let analysis = self.spellings.get(word).cloned().unwrap_or_else(|| self.analyse(word));
            if let Some(whole) = analysis.whole {
                self.terms[whole as usize].record(field, page, position);
            }
            for at in analysis.parts {
                self.terms[self.parts[at as usize] as usize].record(field, page, position);
                position += 1;
            }
        }
        position - start
    }

    fn analyse(&mut self, word: &'a str) -> Analysis {
        let start = self.parts.len() as u32;
        for part in parts(word).filter(|part| part.len() <= MAX_FORM_BYTES) {
            let term = self.term(part);
            self.parts.push(term);
        }
        let parts = start..self.parts.len() as u32;
        let has_whole = !parts.is_empty() && word.len() <= MAX_FORM_BYTES && is_compound(word);
        let analysis = Analysis { whole: has_whole.then(|| self.term(word)), parts };
        self.spellings.insert(word, analysis.clone());
        analysis
    }

    fn term(&mut self, spelling: &str) -> u32 {
        *self.forms.entry(spelling.to_lowercase()).or_insert_with_key(|form| {
            *self.numbers.entry(self.stems.of(form)).or_insert_with_key(|stem| {
                self.terms.push(Term { text: stem.clone(), ..Term::default() });
                self.terms.len() as u32 - 1
            })
        })
    }
}
