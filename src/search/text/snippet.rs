//! Snippets. Positions in the index pick a page's best passage, so only that one is read.

use std::borrow::Cow;
use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tantivy::postings::{Postings, TermInfo};
use tantivy::schema::IndexRecordOption;
use tantivy::{DocSet, Result};

use super::passages::{HEADING, SUMMARY};
use super::{Field, Text, TextQuery, rarity};
use crate::base::tables::partition_point;
use crate::search::Hit;
use crate::search::pages::Pages;
use crate::search::signs::{is_signed, prose_spans, signed_forms};
use crate::search::words::{folded, part_spans};

/// About two lines.
const SNIPPET_BYTES: usize = 170;
/// What is kept before the first match, where a snippet starts within its passage.
const LEAD_BYTES: usize = 30;
/// Puts a passage with a quoted phrase ahead of any that only has its words.
const PHRASE_WORTH: f32 = 1000.0;

/// Cuts snippets for one query.
pub(in crate::search) struct Snippets<'a> {
    text: &'a Text,
    query: &'a TextQuery,
    /// The query's terms and those of its phrases, sorted, each with its place in the index.
    terms: Vec<(&'a str, TermInfo)>,
    /// Each form of those terms, with its term.
    forms: Vec<(&'a str, &'a str)>,
}

impl<'a> Snippets<'a> {
    pub(in crate::search) fn new(text: &'a Text, query: &'a TextQuery) -> Result<Self> {
        let mut snippets = Self { text, query, terms: Vec::new(), forms: Vec::new() };
        let Some(segment) = text.segment() else { return Ok(snippets) };
        let body = segment.inverted_index(Field::Body.id())?;
        for term in query.terms.iter().chain(query.phrases.iter().flatten().flatten()).collect::<BTreeSet<_>>() {
            if let Some(info) = body.terms().get(term)? {
                snippets.terms.push((term, info));
            }
            for form in text.neighbours(term).filter(|&form| text.form_terms.bytes(form) == term.as_bytes()) {
                snippets.forms.push((text.forms.get(form), term));
            }
        }
        Ok(snippets)
    }

    /// A hit with the piece of `page` that shows why it matches.
    pub(in crate::search) fn hit(&self, page: u32, pages: &Pages) -> Result<Hit> {
        let number = self.best_passage(page)?;
        let passage = self.text.passages.get(number);
        let marks = self.marks(passage);
        let window = window(passage, &marks);
        let lead = if window.start > 0 { "…" } else { "" };
        let text = format!("{lead}{}{}", &passage[window.clone()], if window.end < passage.len() { "…" } else { "" });
        let column = |at: usize| lead.chars().count() + passage[window.start..at].chars().count();
        let shown = marks.iter().filter(|(span, _)| window.start <= span.start && span.end <= window.end);
        let highlights = shown.map(|(span, _)| (column(span.start), column(span.end))).collect();
        Ok(Hit { snippet: text, highlights, ..pages.hit(page, self.text.anchors.get(number)) })
    }

    /// `hit`, with the query's words marked in its snippet.
    pub(in crate::search) fn marked(&self, hit: Hit) -> Hit {
        let column = |at: usize| hit.snippet[..at].chars().count();
        let highlights =
            self.marks(&hit.snippet).iter().map(|(span, _)| (column(span.start), column(span.end))).collect();
        Hit { highlights, ..hit }
    }

    /// The first passage with the most of the query, where rare words count for more. At worst, the summary.
    fn best_passage(&self, page: u32) -> Result<u32> {
        let (text, passages) = (self.text, self.text.first_passages.span(page));
        let body = text.searcher.segment_reader(0).inverted_index(Field::Body.id())?;
        let page_start = text.passages.span(passages.start).start;
        let passage_at = |position: u32| {
            partition_point(passages.clone(), |at| text.passages.span(at).end < page_start + position as usize)
        };
        let mut worths = FxHashMap::<u32, f32>::default();
        let mut credit = |positions: &[u32], worth: f32| {
            for passage in positions.iter().map(|&position| passage_at(position)).dedup() {
                *worths.entry(passage).or_default() += worth;
            }
        };
        let mut positions = FxHashMap::<&str, Vec<u32>>::default();
        for (term, info) in &self.terms {
            let mut postings = body.read_postings_from_terminfo(info, IndexRecordOption::WithFreqsAndPositions)?;
            if postings.doc() <= page && postings.seek(page) == page {
                let found = positions.entry(term).or_default();
                postings.positions(found);
                credit(found, rarity(info.doc_freq.into(), text.searcher.num_docs()));
            }
        }
        for phrase in self.query.phrases.iter().flatten() {
            let has =
                |term: &str, position| positions.get(term).is_some_and(|found| found.binary_search(&position).is_ok());
            let starts = phrase.first().and_then(|first| positions.get(first.as_str())).into_iter().flatten().copied();
            let starts: Vec<_> = starts.filter(|&start| phrase.iter().zip(start..).all(|(t, at)| has(t, at))).collect();
            credit(&starts, PHRASE_WORTH);
        }
        worths.remove(&(passages.start + HEADING));
        let best = worths.into_iter().max_by(|(a, worth_a), (b, worth_b)| worth_a.total_cmp(worth_b).then(b.cmp(a)));
        Ok(best.map_or(passages.start + SUMMARY, |(passage, _)| passage))
    }

    /// Where the query's terms are in `passage`: whole words, or else their parts.
    fn marks(&self, passage: &str) -> Vec<(Range<usize>, &'a str)> {
        let mut marks = Vec::new();
        for span in prose_spans(passage) {
            let word = &passage[span.clone()];
            if let Some(term) = self.term_of(word) {
                marks.push((span, term));
                continue;
            }
            for part in part_spans(word) {
                if let Some(term) = self.term_of(&word[part.clone()]) {
                    marks.push((span.start + part.start..span.start + part.end, term));
                }
            }
        }
        marks
    }

    fn term_of(&self, word: &str) -> Option<&'a str> {
        let word = if word.is_ascii() { Cow::Borrowed(word) } else { Cow::Owned(folded(word)) };
        let term_of =
            |own: &str| self.forms.iter().find(|(form, _)| form.eq_ignore_ascii_case(own)).map(|&(_, term)| term);
        if is_signed(&word) { signed_forms(&word).into_iter().find_map(term_of) } else { term_of(&word) }
    }
}

/// The first stretch of `passage` that shows the most distinct terms, cut between words where it has any.
fn window(passage: &str, marks: &[(Range<usize>, &str)]) -> Range<usize> {
    let variety = |start: usize| {
        let first = marks.partition_point(|(span, _)| span.start < start);
        let shown = marks[first..].iter().take_while(|(span, _)| span.end <= start + SNIPPET_BYTES);
        shown.map(|&(_, term)| term).sorted_unstable().dedup().count()
    };
    let lead_in = |at: usize| {
        let from = passage.floor_char_boundary(at.saturating_sub(LEAD_BYTES));
        passage[from..at].find(' ').map_or(from, |space| from + space + 1)
    };
    let starts = [0].into_iter().chain(marks.iter().map(|(span, _)| lead_in(span.start)));
    let start = starts.min_by_key(|&start| Reverse(variety(start))).unwrap_or(0);
    let limit = passage.floor_char_boundary(start + SNIPPET_BYTES);
    let space = passage[start..limit].rfind(' ').filter(|&space| limit < passage.len() && space > SNIPPET_BYTES / 2);
    start..space.map_or(limit, |space| start + space)
}
