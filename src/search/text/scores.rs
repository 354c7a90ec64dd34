//! Reads the index out for the browser: each term with its score on each page, so that the browser only has to add.

use tantivy::postings::Postings;
use tantivy::query::Bm25Weight;
use tantivy::schema::IndexRecordOption;
use tantivy::{DocSet, Result, TERMINATED};

use super::{Field, Text, rarity};

/// The browser's scores are whole numbers of this part of a point.
const SCORE_STEPS: f32 = 32.0;

impl Text {
    /// Calls `visit` with each term in order, and the number of pages that have it.
    pub(in crate::search) fn each_term(&self, mut visit: impl FnMut(&[u8], u32)) -> Result<()> {
        let Some(segment) = self.segment() else { return Ok(()) };
        let body = segment.inverted_index(Field::Body.id())?;
        let mut terms = body.terms().stream()?;
        while let Some((term, info)) = terms.next() {
            visit(term, info.doc_freq);
        }
        Ok(())
    }

    /// The terms from `start` up to `end`, each with its packed pages and scores.
    pub(in crate::search) fn packed_scores(&self, start: &str, end: Option<&str>) -> Result<Vec<(String, String)>> {
        let Some(segment) = self.segment() else { return Ok(Vec::new()) };
        let page_count = self.searcher.num_docs();
        let mut scored_terms: Vec<(String, Vec<(u32, f32)>)> = Vec::new();
        // The body is first, as it has every term and page that the others have.
        for field in Field::ALL.into_iter().rev() {
            let (index, norms) = (segment.inverted_index(field.id())?, segment.get_fieldnorms_reader(field.id())?);
            // A weight is costly to make, and differs between terms only by their rarity.
            let average_length = index.total_num_tokens() as f32 / page_count as f32;
            let weight = Bm25Weight::for_one_term_without_explain(0, page_count, average_length)
                .boost_by(field.boost() / rarity(0, page_count));
            let mut range = index.terms().range().ge(start);
            if let Some(end) = end {
                range = range.lt(end);
            }
            let mut terms = range.into_stream()?;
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
                    scored_terms.push((String::from_utf8_lossy(term).into_owned(), scores));
                } else if let Ok(at) = scored_terms.binary_search_by_key(&term, |(known, _)| known.as_bytes()) {
                    add_scores(&mut scored_terms[at].1, &scores);
                }
            }
        }
        Ok(scored_terms.into_iter().map(|(term, scores)| (term, pack(&scores))).collect())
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

/// The steps from page to page, each with its score.
fn pack(scores: &[(u32, f32)]) -> String {
    let (mut packed, mut last_page) = (String::new(), 0);
    for &(page, score) in scores {
        push_number(&mut packed, page - last_page);
        push_number(&mut packed, (score * SCORE_STEPS + 0.5) as u32);
        last_page = page;
    }
    packed
}

/// Appends `number` five bits a character, lowest first: counted from `(` while more follow, and the last from `]`.
/// None of these characters needs an escape in JavaScript.
fn push_number(packed: &mut String, mut number: u32) {
    while number >= 32 {
        packed.push(char::from(b'(' + (number % 32) as u8));
        number /= 32;
    }
    packed.push(char::from(b']' + number as u8));
}
