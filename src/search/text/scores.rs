//! Reads the index out for the browser: each term with its score on each page, so that the browser only has to add.

use tantivy::postings::Postings;
use tantivy::query::Bm25Weight;
use tantivy::schema::IndexRecordOption;
use tantivy::{DocSet, Result, TERMINATED};

use super::{Field, Text, rarity};
use crate::search::browser::Packed;

/// The browser's scores are whole numbers of this part of a point.
const SCORE_STEPS: f32 = 256.0;

impl Text {
    /// Each term in order, with the number of pages that have it.
    pub(in crate::search) fn terms(&self) -> Result<Vec<(String, u32)>> {
        let (Some(segment), mut all) = (self.segment(), Vec::new()) else { return Ok(Vec::new()) };
        let body = segment.inverted_index(Field::Body.id())?;
        let mut terms = body.terms().stream()?;
        while let Some((term, info)) = terms.next() {
            all.push((String::from_utf8_lossy(term).into_owned(), info.doc_freq));
        }
        Ok(all)
    }

    /// For each of a run of [`Text::terms`]: the steps from page to page, each with its score.
    pub(in crate::search) fn packed_scores(&self, run: &[&str]) -> Result<Vec<Packed>> {
        let (Some(segment), Some(first), Some(last)) = (self.segment(), run.first(), run.last()) else {
            return Ok(Vec::new());
        };
        let page_count = self.searcher.num_docs();
        let mut scored_terms: Vec<Vec<(u32, f32)>> = Vec::new();
        // The body is first, as it has every term and page that the others have.
        for field in Field::ALL.into_iter().rev() {
            let (index, norms) = (segment.inverted_index(field.id())?, segment.get_fieldnorms_reader(field.id())?);
            // A weight is costly to make, and differs between terms only by their rarity.
            let average_length = index.total_num_tokens() as f32 / page_count as f32;
            let weight = Bm25Weight::for_one_term_without_explain(0, page_count, average_length)
                .boost_by(field.boost() / rarity(0, page_count));
            let mut terms = index.terms().range().ge(first).le(last).into_stream()?;
            while let Some((term, info)) = terms.next() {
                let rarity = rarity(info.doc_freq.into(), page_count);
                let mut postings = index.read_postings_from_terminfo(info, IndexRecordOption::WithFreqs)?;
                let mut scores = Vec::with_capacity(info.doc_freq as usize);
                while postings.doc() != TERMINATED {
                    let page = postings.doc();
                    scores.push((page, rarity * weight.score(norms.fieldnorm_id(page), postings.term_freq())));
                    postings.advance();
                }
                if field == Field::Body {
                    scored_terms.push(scores);
                } else if let Ok(at) = run.binary_search_by_key(&term, |known| known.as_bytes()) {
                    add_scores(&mut scored_terms[at], &scores);
                }
            }
        }
        Ok(scored_terms.iter().map(|scores| pack(scores)).collect())
    }
}

/// Both lists are in the order of their pages.
fn add_scores(sums: &mut [(u32, f32)], scores: &[(u32, f32)]) {
    let mut scores = scores.iter().peekable();
    for (page, sum) in sums {
        if let Some((_, score)) = scores.next_if(|(own, _)| own == page) {
            *sum += score;
        }
    }
}

fn pack(scores: &[(u32, f32)]) -> Packed {
    let (mut packed, mut last_page) = (Packed::default(), 0);
    for &(page, score) in scores {
        packed.push_step(&mut last_page, page);
        packed.push((score * SCORE_STEPS + 0.5) as u32);
    }
    packed
}
