//! Full text: BM25 by tantivy, over one document for each page. static/search-text.js does the same in the browser.

mod directory;
mod passages;
mod phrases;
mod rank;
mod scores;
mod snippet;
mod tokenizer;
mod write;

use std::cmp::Reverse;
use std::ops::Range;

use itertools::Itertools;
use tantivy::{Index, ReloadPolicy, Searcher, SegmentReader, Term};

pub(super) use snippet::Snippets;

use self::directory::StoredDirectory;
use super::request::Request;
use super::signs::{is_signed, prose_words, signed_forms};
use super::thesaurus::Thesaurus;
use super::words::{Stems, folded, is_compound, is_one_slip, parts, words};
use crate::base::tables::{List, Rows, Tables};

/// Further words of a query are ignored.
const MAX_TERMS: usize = 24;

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

    fn term(self, text: &str) -> Term {
        Term::from_field_text(self.id(), text)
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

/// Whether a word that no page has is looked for by its parts. Chinese has no other way. For a lone name, pages that
/// merely have its parts are noise beside names that match, and nearly all pages have parts as short as `a_b`'s.
fn may_be_split(word: &str, is_alone: bool, has_hits: bool) -> bool {
    let is_telling = !has_hits && parts(word).any(|part| part.len() > 3);
    is_compound(word) && !is_signed(word) && (!is_alone || !word.is_ascii() || is_telling)
}

/// The stored text.
pub(super) struct Text {
    searcher: Searcher,
    /// Sorted.
    pub(super) forms: List,
    /// The term of each form.
    pub(super) form_terms: List,
    passages: List,
    /// That of each passage.
    anchors: List,
    /// Where each page's passages start.
    first_passages: Rows<1>,
}

/// A query as terms of the index.
#[derive(Default)]
pub(super) struct TextQuery {
    terms: Vec<String>,
    /// Each must be on a page. `None` stands for a word that no page has.
    phrases: Vec<Option<Vec<String>>>,
    /// The words that no page has, each with the term that was taken for it.
    pub(super) guesses: Vec<(String, String)>,
    /// How many words no page has, even with a guess.
    missing: usize,
    /// Whether a page must have every term.
    is_strict: bool,
    /// Whether some word isn't in the text as it was typed.
    pub(super) has_unknown_word: bool,
}

impl TextQuery {
    fn terms_asked(&self) -> usize {
        self.terms.len() + self.missing
    }

    /// People ask in sentences, so a page may miss half of the words, at a price. `most` is what the best page has.
    fn terms_needed(&self, most: usize) -> usize {
        let asked = self.terms_asked();
        if self.is_strict || asked == 2 && most == 2 { asked.max(1) } else { asked.div_ceil(2).max(1) }
    }
}

impl Text {
    pub(super) fn open(tables: &Tables) -> tantivy::Result<Self> {
        let index = Index::open(StoredDirectory::open(tables)?)?;
        Ok(Self {
            searcher: index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?.searcher(),
            forms: tables.list("forms")?,
            form_terms: tables.list("form terms")?,
            passages: tables.list("passages")?,
            anchors: tables.list("anchors")?,
            first_passages: tables.rows("first passages")?,
        })
    }

    /// The only segment. A site without pages has none.
    fn segment(&self) -> Option<&SegmentReader> {
        self.searcher.segment_readers().first()
    }

    /// The numbers of a page's passages.
    pub(super) fn passages_on(&self, page: u32) -> Range<u32> {
        self.first_passages.span(page)
    }

    /// Its anchor and its text.
    pub(super) fn passage(&self, number: u32) -> (&str, &str) {
        (self.anchors.get(number), self.passages.get(number))
    }

    pub(super) fn passage_bytes(&self, number: u32) -> usize {
        self.passages.span(number).len()
    }

    /// `has_hits` says whether some names match.
    pub(super) fn query(&self, request: &Request, has_hits: bool) -> TextQuery {
        let mut stems = Stems::default();
        let mut known = |word: &str| {
            let form = folded(word);
            match self.forms.find(&form) {
                Some(at) => Some(self.form_terms.get(at).to_owned()),
                None => Some(stems.of(&form)).filter(|stem| self.pages_with(stem) > 0),
            }
        };
        let phrases = request.phrases.iter().map(|phrase| parts(phrase).map(&mut known).collect()).collect();
        let mut query = TextQuery { phrases, ..TextQuery::default() };
        let typed = self.telling_words(&request.text);
        for (number, word) in typed.iter().enumerate() {
            query.has_unknown_word |= !self.has(word);
            if let Some(term) = known(word) {
                query.terms.push(term);
            } else if may_be_split(word, typed.len() == 1, has_hits)
                && let Some(split) = parts(word).map(&mut known).collect::<Option<Vec<_>>>()
            {
                // Alone, `max_work_group` is a piece of a longer name. Among other words, it may be the user's own.
                if typed.len() == 1 {
                    query.phrases.push(Some(split.clone()));
                }
                query.terms.extend(split);
            } else if let Some(term) = self.guess(word, number + 1 == typed.len()) {
                query.terms.push(term.to_owned());
                query.guesses.push((folded(word), term.to_owned()));
            } else {
                query.missing += 1;
            }
        }
        query.is_strict = query.missing > 0 && words(&request.text).count() <= 2;
        query.terms.sort_unstable();
        query.terms.dedup();
        query.terms.truncate(MAX_TERMS);
        query
    }

    /// The query for the pages that may quote a pasted line, as they have all of its words. Two words say too little.
    pub(super) fn query_for_line(&self, request: &Request) -> Option<TextQuery> {
        let words = self.telling_words(&request.text);
        let is_quotable = words.iter().unique().count() > 2 && words.iter().all(|word| self.has(word));
        is_quotable.then(|| TextQuery { is_strict: true, ..self.query(request, false) })
    }

    /// Whether `page` has these very words in a row.
    pub(super) fn has_verbatim(&self, page: u32, words: &str) -> bool {
        let words = folded(words);
        self.passages_on(page).any(|passage| folded(self.passages.get(passage)).contains(&words))
    }

    /// Whether some page has `word` as it is.
    pub(super) fn has(&self, word: &str) -> bool {
        self.forms.find(&folded(word)).is_some()
    }

    /// The words of a query without the small ones, unless it has no others.
    fn telling_words(&self, text: &str) -> Vec<String> {
        let mut typed = Vec::new();
        for word in prose_words(text).filter(|word| parts(word).next().is_some()) {
            if !is_signed(word) {
                typed.push(word.to_owned());
            } else if word.starts_with('-') && !self.has(word) {
                // It is no flag that a page has, but it may be a dash before words.
                typed.extend(words(word).map(str::to_owned));
            } else {
                typed.push(signed_forms(&folded(word))[0].to_owned());
            }
        }
        let is_small = |word: &String| Thesaurus::get().words.small.has(&folded(word));
        if !typed.iter().all(is_small) {
            typed.retain(|word| !is_small(word));
        }
        typed.truncate(MAX_TERMS);
        typed
    }

    fn pages_with(&self, term: &str) -> u64 {
        self.searcher.doc_freq(&Field::Body.term(term)).unwrap_or(0)
    }

    /// The forms that start with the same two letters as `form`.
    fn neighbours(&self, form: &str) -> Range<u32> {
        self.forms.starting_with(&form.as_bytes()[..form.len().min(2)])
    }

    /// The commonest term that `word` is the start of, if it may be unfinished, or else that a plain word is one slip from.
    fn guess(&self, word: &str, is_last: bool) -> Option<&str> {
        let form = folded(word);
        if form.len() < 3 || !form.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'_') {
            return None;
        }
        let mut forms = Vec::new();
        if is_last {
            forms.extend(self.forms.starting_with(form.as_bytes()));
        }
        if forms.is_empty() && form.len() >= 5 && !is_compound(word) {
            forms.extend(self.neighbours(&form).filter(|&at| is_one_slip(form.as_bytes(), self.forms.bytes(at))));
        }
        forms.into_iter().map(|at| self.form_terms.get(at)).min_by_key(|term| Reverse(self.pages_with(term)))
    }
}
