//! Scores pages with tantivy, with our filters and weights, and picks one of the versions of each page that it finds.

use std::cmp::Ordering;

use indexmap::IndexMap;
use tantivy::query::{EnableScoring, Query, TermQuery};
use tantivy::schema::IndexRecordOption;
use tantivy::{DocSet, Result, TERMINATED};

use super::{Field, Text, TextQuery};
use crate::search::filter::Filter;

/// Lifts a page of the source being read over others that match about as well.
const NEARBY_BOOST: f32 = 1.3;
/// How many times as many pages are looked at, each time that the best have given too few hits.
const GROWTH: usize = 3;

/// A page that is found, if it has the phrases.
#[derive(Clone, Copy)]
pub(super) struct Candidate {
    pub(super) page: u32,
    /// The versions of one page share it.
    group: u32,
    score: f32,
    /// Its remoteness, then its age. The least wins a tie, and is the one of its group that is shown.
    distance: (u8, u32),
}

fn best_first(a: &Candidate, b: &Candidate) -> Ordering {
    b.score.total_cmp(&a.score).then_with(|| (a.distance, a.page).cmp(&(b.distance, b.page)))
}

impl Text {
    /// The best `limit` pages, best first, with one for all versions of a page.
    pub(in crate::search) fn find(&self, query: &TextQuery, filter: &Filter, limit: usize) -> Result<Vec<u32>> {
        if query.terms.len() < query.terms_needed(0) || query.phrases.contains(&None) {
            return Ok(Vec::new());
        }
        let mut candidates = self.candidates(query, filter)?;
        let (mut rest, mut shown) = (&mut candidates[..], IndexMap::<u32, Candidate>::new());
        let matches = |pages: Vec<Candidate>| -> Result<_> {
            let mut found = self.with_phrases(query, pages)?;
            found.sort_unstable_by(best_first);
            Ok(found)
        };
        // Phrases are costly to look for, so the pages are taken in batches, from the best down.
        let mut batch_size = limit.saturating_mul(2);
        while shown.len() < limit && !rest.is_empty() {
            let size = batch_size.min(rest.len());
            rest.select_nth_unstable_by(size - 1, best_first);
            let batch;
            (batch, rest) = rest.split_at_mut(size);
            for found in matches(batch.to_vec())? {
                if shown.len() < limit {
                    shown.entry(found.group).or_insert(found);
                }
            }
            batch_size = batch_size.saturating_mul(GROWTH);
        }
        let mut distances = vec![None; self.searcher.num_docs() as usize];
        for version in shown.values() {
            distances[version.group as usize] = Some(version.distance);
        }
        candidates.retain(|it| distances[it.group as usize].is_some_and(|distance| it.distance < distance));
        for nearer in matches(candidates)? {
            let version = &mut shown[&nearer.group];
            if nearer.distance < version.distance {
                *version = nearer;
            }
        }
        Ok(shown.values().map(|version| version.page).collect())
    }

    /// The pages that pass the filter and have enough of the terms.
    fn candidates(&self, query: &TextQuery, filter: &Filter) -> Result<Vec<Candidate>> {
        let (in_body, scores) = (self.count_terms(&query.terms)?, self.scores(&query.terms)?);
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
            let distance = (remoteness, filter.pages.age(&row));
            Some(Candidate { page, group: row.group, score: scores[page as usize] * weight, distance })
        };
        Ok((0..in_body.len() as u32).filter_map(candidate).collect())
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

    /// That of each page. Each term scores in each field.
    fn scores(&self, terms: &[String]) -> Result<Vec<f32>> {
        let mut scores = vec![0.0; self.searcher.num_docs() as usize];
        let Some(segment) = self.segment() else { return Ok(scores) };
        for term in terms {
            for field in Field::ALL {
                let query = TermQuery::new(field.term(term), IndexRecordOption::WithFreqs);
                let weight = query.weight(EnableScoring::enabled_from_searcher(&self.searcher))?;
                weight.for_each(segment, &mut |page, score| scores[page as usize] += score * field.boost())?;
            }
        }
        Ok(scores)
    }
}
