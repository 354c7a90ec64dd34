//! Puts a query to tantivy, with our filters and weights, and picks one of the versions of each page that it finds.

use std::cmp::Reverse;
use std::sync::Arc;

use indexmap::IndexMap;
use tantivy::collector::TopDocs;
use tantivy::query::doc_predicate_query::{DocPredicateQuery, FunctionPredicate, SegmentDocPredicate};
use tantivy::query::{BooleanQuery, BoostQuery, ConstScoreQuery, PhraseQuery, Query, TermQuery};
use tantivy::schema::IndexRecordOption;
use tantivy::{DocSet, Result, SegmentReader, TERMINATED};

use super::{Field, Phrase, Text, TextQuery};
use crate::search::filter::Filter;

/// Lifts a page of the source being read over others that match about as well.
const NEARBY_BOOST: f32 = 1.3;

/// A word that is on more pages than this is common.
const MANY_PAGES: u64 = 2_000;
/// How many of the best pages are searched for a phrase first, for each that is wanted.
const LIKELY_PER_HIT: usize = 32;

/// A page that may be found.
#[derive(Clone, Copy)]
struct Candidate {
    page: u32,
    /// The versions of one page share it.
    group: u32,
    /// Multiplies tantivy's score.
    weight: f32,
    /// Its remoteness, then its age. The least wins a tie, and is the one of its group that is shown.
    distance: (u8, u32),
}

impl Candidate {
    fn replace_if_nearer(&mut self, other: Self) {
        if other.distance < self.distance {
            *self = other;
        }
    }
}

/// Has a place for each page.
#[derive(Clone)]
struct Candidates(Arc<[Option<Candidate>]>);

impl Candidates {
    fn get(&self, page: u32) -> Option<Candidate> {
        *self.0.get(page as usize)?
    }
}

impl SegmentDocPredicate for Candidates {
    fn eval(&mut self, page: u32) -> bool {
        self.get(page).is_some()
    }

    /// Low, so that tantivy asks before it decodes positions for a phrase.
    fn cost(&self) -> u64 {
        1
    }
}

impl Text {
    /// The best `limit` pages, best first, with one for all versions of a page.
    pub(in crate::search) fn find(&self, query: &TextQuery, filter: &Filter, limit: usize) -> Result<Vec<u32>> {
        if query.terms.len() < query.terms_needed(0) || query.phrases.contains(&None) {
            return Ok(Vec::new());
        }
        let candidates = self.candidates(query, filter)?;
        // So many pages hold the best of `limit` groups, whatever their sizes.
        let reach = limit.saturating_mul(filter.pages.largest_group).clamp(1, candidates.0.len());
        let mut shown = IndexMap::<u32, Candidate>::new();
        for found in self.best_pages(query, &candidates, reach)? {
            if let Some(version) = shown.get_mut(&found.group) {
                version.replace_if_nearer(found);
            } else if shown.len() < limit {
                shown.insert(found.group, found);
            }
        }
        // A nearer version may score too low to have been among those.
        let is_nearer = |it: &Candidate| shown.get(&it.group).is_some_and(|version| it.distance < version.distance);
        if candidates.0.iter().flatten().any(is_nearer) {
            let nearer = Candidates(candidates.0.iter().map(|candidate| candidate.filter(is_nearer)).collect());
            for found in self.best_pages(query, &nearer, reach)? {
                shown.entry(found.group).and_modify(|version| version.replace_if_nearer(found));
            }
        }
        Ok(shown.values().map(|version| version.page).collect())
    }

    /// The pages that pass the filter and have enough of the terms.
    fn candidates(&self, query: &TextQuery, filter: &Filter) -> Result<Candidates> {
        let in_body = self.count_terms(&query.terms)?;
        let (asked, needed) =
            (query.terms_asked(), query.terms_needed(in_body.iter().copied().max().unwrap_or(0).into()));
        let candidate = |page: u32| {
            let terms = usize::from(in_body[page as usize]);
            if terms < needed {
                return None;
            }
            let row = filter.pages.get(page);
            if !filter.admits(&row, row.kind) {
                return None;
            }
            let remoteness = filter.remoteness(&row);
            let mut weight = (terms as f32 / asked as f32).powi(2);
            if remoteness < 2 {
                weight *= NEARBY_BOOST;
            }
            Some(Candidate { page, group: row.group, weight, distance: (remoteness, filter.pages.age(&row)) })
        };
        Ok(Candidates((0..in_body.len() as u32).map(candidate).collect()))
    }

    /// How many of `terms` each page has. A score doesn't tell.
    fn count_terms(&self, terms: &[String]) -> Result<Vec<u8>> {
        let mut counts = vec![0; self.searcher.num_docs() as usize];
        let Some(segment) = self.segment() else { return Ok(counts) };
        let index = segment.inverted_index(Field::Body.id())?;
        for term in terms {
            let Some(mut pages) = index.read_postings(&Field::Body.term(term), IndexRecordOption::Basic)? else {
                continue;
            };
            while pages.doc() != TERMINATED {
                counts[pages.doc() as usize] += 1;
                pages.advance();
            }
        }
        Ok(counts)
    }

    /// The best `limit` of the candidates that have the phrases, best first.
    fn best_pages(&self, query: &TextQuery, candidates: &Candidates, limit: usize) -> Result<Vec<Candidate>> {
        // A phrase of common words is costly to look for on every page, and the likeliest pages mostly have it.
        let is_common = |term: &String| self.pages_with(term) > MANY_PAGES;
        if query.phrases.iter().flatten().any(|phrase| phrase.len() > 1 && phrase.iter().all(is_common)) {
            let tried = limit.saturating_mul(LIKELY_PER_HIT).min(candidates.0.len());
            let mut likely = vec![None; candidates.0.len()];
            for found in self.ranked(&query.terms, &[], candidates, tried)? {
                likely[found.page as usize] = Some(found);
            }
            let best = self.ranked(&query.terms, &query.phrases, &Candidates(likely.into()), limit)?;
            if best.len() == limit {
                return Ok(best);
            }
        }
        self.ranked(&query.terms, &query.phrases, candidates, limit)
    }

    fn ranked(
        &self,
        terms: &[String],
        phrases: &[Phrase],
        candidates: &Candidates,
        limit: usize,
    ) -> Result<Vec<Candidate>> {
        let weights = candidates.clone();
        let collector = TopDocs::with_limit(limit).tweak_score(move |_: &SegmentReader| {
            let weights = weights.clone();
            move |page, score: f32| weights.get(page).map(|it| (score * it.weight, Reverse(it.distance)))
        });
        let best = self.searcher.search(&tantivy_query(terms, phrases, candidates.clone()), &collector)?;
        Ok(best.iter().filter_map(|(_, address)| candidates.get(address.doc_id)).collect())
    }
}

/// Each term scores in each field. The candidates and the phrases only narrow.
fn tantivy_query(terms: &[String], phrases: &[Phrase], candidates: Candidates) -> BooleanQuery {
    let term_query = |term| Box::new(TermQuery::new(term, IndexRecordOption::WithFreqs));
    let unscored = |query: Box<dyn Query>| Box::new(ConstScoreQuery::new(query, 0.0));
    let mut scored: Vec<Box<dyn Query>> = Vec::new();
    for term in terms {
        for field in Field::ALL {
            scored.push(Box::new(BoostQuery::new(term_query(field.term(term)), field.boost())));
        }
    }
    let is_candidate = FunctionPredicate::from(move |_: &SegmentReader| Ok(candidates.clone()));
    let mut required: Vec<Box<dyn Query>> =
        vec![unscored(Box::new(DocPredicateQuery::from(is_candidate))), Box::new(BooleanQuery::union(scored))];
    for phrase in phrases.iter().flatten() {
        let terms: Vec<_> = phrase.iter().map(|term| Field::Body.term(term)).collect();
        match terms.as_slice() {
            [] => {}
            [only] => required.push(unscored(term_query(only.clone()))),
            _ => required.push(unscored(Box::new(PhraseQuery::new(terms)))),
        }
    }
    BooleanQuery::intersection(required)
}
