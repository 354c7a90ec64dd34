//! Tells which of some pages have a query's phrases, by the positions of their terms.

use tantivy::postings::Postings;
use tantivy::schema::IndexRecordOption;
use tantivy::{DocSet, Result};

use super::rank::Candidate;
use super::{Field, Text, TextQuery};

impl Text {
    /// Those of `pages` that have every phrase, in no particular order.
    pub(super) fn with_phrases(&self, query: &TextQuery, mut pages: Vec<Candidate>) -> Result<Vec<Candidate>> {
        for phrase in query.phrases.iter().flatten() {
            let Some(segment) = self.segment().filter(|_| !pages.is_empty()) else { break };
            let index = segment.inverted_index(Field::Body.id())?;
            let mut terms = Vec::new();
            for (offset, term) in (0u32..).zip(phrase) {
                let postings =
                    index.read_postings(&Field::Body.term(term), IndexRecordOption::WithFreqsAndPositions)?;
                let Some(postings) = postings else { return Ok(Vec::new()) };
                terms.push((offset, postings));
            }
            // The rarest terms rule most pages out.
            terms.sort_by_key(|(_, postings)| postings.size_hint());
            pages.sort_unstable_by_key(|candidate| candidate.page);
            let mut buffers = Default::default();
            pages.retain(|candidate| has_phrase(candidate.page, &mut terms, &mut buffers));
        }
        Ok(pages)
    }
}

/// Each of `terms` has its place in the phrase. Pages must be asked about in their order.
fn has_phrase(page: u32, terms: &mut [(u32, impl Postings)], [starts, positions]: &mut [Vec<u32>; 2]) -> bool {
    if !terms.iter_mut().all(|(_, postings)| postings.doc() <= page && postings.seek(page) == page) {
        return false;
    }
    for (number, (offset, postings)) in terms.iter_mut().enumerate() {
        postings.positions(positions);
        if number == 0 {
            starts.clear();
            starts.extend(positions.iter().filter_map(|position| position.checked_sub(*offset)));
        } else {
            starts.retain(|start| positions.binary_search(&(start + *offset)).is_ok());
        }
        if starts.is_empty() {
            return false;
        }
    }
    true
}
