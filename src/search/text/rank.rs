//! Scores the pages that have a query's terms, and picks the best.
//!
//! There are no stop words, so a query may match nearly every page. Whatever costs more than a sum (reading a summary,
//! decoding positions for a phrase) is done for as few of them as can be.

use std::cmp::{Ordering, Reverse};

use tantivy::DocSet;
use tantivy::postings::{Postings, SegmentPostings};
use tantivy::query::{EnableScoring, Query, TermQuery};
use tantivy::schema::IndexRecordOption;

use super::{Field, NEARBY_BOOST, Text, VERBATIM_BOOST, Wording};
use crate::base::diagnostic::Result;
use crate::search::filter::Filter;
use crate::search::pages::Pages;
use crate::search::store::damaged;

/// Each round looks for phrases on this many times as many pages as the one before.
const WIDENING: usize = 6;

/// What one page has of a query.
#[derive(Clone, Copy, Default)]
struct Tally {
    score: f32,
    terms: u8,
    terms_in_summary: u8,
}

/// A page with enough of the terms. Its phrases are not yet checked.
#[derive(Clone, Copy)]
struct Candidate {
    score: f32,
    /// The versions of one page share it.
    group: u32,
    /// Which of a group is shown, least first: remoteness, age, score, and the page itself.
    preference: (u8, u32, Reverse<u32>, u32),
}

impl Candidate {
    fn page(&self) -> u32 {
        self.preference.3
    }

    fn order(&self, other: &Self) -> Ordering {
        other.score.total_cmp(&self.score).then(self.preference.cmp(&other.preference))
    }
}

impl Text {
    /// The best `limit` pages, best first, with one for all versions of a page.
    pub(in crate::search) fn find(
        &self,
        wording: &Wording,
        filter: &Filter,
        pages: &Pages,
        limit: usize,
    ) -> Result<Vec<u32>> {
        let candidates = self.candidates(wording, filter, pages).map_err(damaged)?;
        let best = if wording.phrases.is_empty() {
            first(merged(&candidates), limit)
        } else {
            self.best_with_phrases(&candidates, wording, limit).map_err(damaged)?
        };
        Ok(best.iter().map(Candidate::page).collect())
    }

    /// In the order of their pages.
    fn candidates(&self, wording: &Wording, filter: &Filter, pages: &Pages) -> tantivy::Result<Vec<Candidate>> {
        let asked = wording.terms.len() + wording.missing;
        // People ask in sentences, so a longer query may miss some of its words, at a price.
        let needed = if asked <= 2 { asked } else { asked.div_ceil(2) };
        let is_in_phrase = |term: &&u32| wording.phrases.iter().flatten().any(|phrase| phrase.contains(term));
        let needed = needed.max(wording.terms.iter().filter(is_in_phrase).count());
        if wording.terms.len() < needed.max(1) || wording.phrases.contains(&None) {
            return Ok(Vec::new());
        }
        let tallies = self.tally(wording, pages.rows.len())?;
        let is_found = |tally: &Tally| usize::from(tally.terms) >= needed;
        let mut candidates = Vec::with_capacity(tallies.iter().filter(|tally| is_found(tally)).count());
        for (id, tally) in (0..).zip(tallies).filter(|(_, tally)| is_found(tally)) {
            let page = pages.get(id);
            if filter.admits(&page, page.kind) {
                let remoteness = filter.remoteness(&page);
                let share = f32::from(tally.terms) / asked as f32;
                let is_quoted = |text: &String| pages.strings.get(page.summary).to_lowercase().contains(text);
                let is_verbatim =
                    usize::from(tally.terms_in_summary) == asked && wording.verbatim.as_ref().is_some_and(is_quoted);
                let boost = |applies, factor| if applies { factor } else { 1.0 };
                let boost = boost(remoteness < 2, NEARBY_BOOST) * boost(is_verbatim, VERBATIM_BOOST);
                let score = tally.score * share * share * boost;
                // Several pages of one version may have become one in the next. Positive floats sort as their bits do.
                let preference = (remoteness, pages.age(&page), Reverse(score.to_bits()), id);
                candidates.push(Candidate { score, group: page.group, preference });
            }
        }
        Ok(candidates)
    }

    fn tally(&self, wording: &Wording, pages: u32) -> tantivy::Result<Vec<Tally>> {
        let mut tallies = vec![Tally::default(); pages as usize];
        for (&term, field) in wording.terms.iter().flat_map(|term| Field::ALL.map(|field| (term, field))) {
            let query = TermQuery::new(self.term(field, term), IndexRecordOption::WithFreqs);
            let weight = query.weight(EnableScoring::enabled_from_searcher(&self.searcher))?;
            let (boost, in_body, in_summary) = (field.boost(), field == Field::Body, field == Field::Summary);
            weight.for_each(self.searcher.segment_reader(0), &mut |page, score| {
                if let Some(tally) = tallies.get_mut(page as usize) {
                    tally.score += score * boost;
                    tally.terms += u8::from(in_body);
                    tally.terms_in_summary += u8::from(in_summary);
                }
            })?;
        }
        Ok(tallies)
    }

    /// Checks the groups from the best down, until none of the rest could be among the first `limit`.
    fn best_with_phrases(
        &self,
        candidates: &[Candidate],
        wording: &Wording,
        limit: usize,
    ) -> tantivy::Result<Vec<Candidate>> {
        let mut ceilings = vec![0.0f32; group_count(candidates)];
        for candidate in candidates {
            ceilings[candidate.group as usize] = ceilings[candidate.group as usize].max(candidate.score);
        }
        let (mut scores, mut passed) = (ceilings.clone(), Vec::new());
        let (mut reach, mut checked_from) = (limit.max(1), f32::INFINITY);
        loop {
            reach = reach.saturating_mul(WIDENING);
            let is_last = reach >= scores.len();
            let floor = if is_last { f32::MIN } else { *scores.select_nth_unstable_by(reach, |a, b| b.total_cmp(a)).1 };
            let phrases = wording.phrases.iter().flatten().map(|terms| Phrase::new(self, terms));
            let mut phrases = phrases.collect::<tantivy::Result<Vec<_>>>()?;
            let due = candidates.iter().filter(|it| (floor..checked_from).contains(&ceilings[it.group as usize]));
            passed.extend(due.filter(|it| phrases.iter_mut().all(|phrase| phrase.is_on(it.page()))));
            let best = first(merged(&passed), limit);
            if is_last || (best.len() == limit && best.iter().all(|it| it.score >= floor)) {
                return Ok(best);
            }
            checked_from = floor;
        }
    }
}

fn group_count(candidates: &[Candidate]) -> usize {
    candidates.iter().map(|candidate| candidate.group as usize + 1).max().unwrap_or_default()
}

/// One for each group: its preferred page, with its best score.
fn merged(candidates: &[Candidate]) -> Vec<Candidate> {
    let (mut groups, mut places) = (Vec::<Candidate>::new(), vec![u32::MAX; group_count(candidates)]);
    for candidate in candidates {
        let place = &mut places[candidate.group as usize];
        match groups.get_mut(*place as usize) {
            Some(best) => {
                best.score = best.score.max(candidate.score);
                best.preference = best.preference.min(candidate.preference);
            }
            None => {
                *place = groups.len() as u32;
                groups.push(*candidate);
            }
        }
    }
    groups
}

fn first(mut candidates: Vec<Candidate>, limit: usize) -> Vec<Candidate> {
    if candidates.len() > limit {
        candidates.select_nth_unstable_by(limit, Candidate::order);
        candidates.truncate(limit);
    }
    candidates.sort_unstable_by(Candidate::order);
    candidates
}

/// Looks for a phrase on chosen pages. tantivy's own query would go on to the next page that has it.
struct Phrase {
    /// Each after its place in the phrase. The rarest come first, as they rule a page out for the least decoding.
    words: Vec<(u32, SegmentPostings)>,
    starts: Vec<u32>,
    positions: Vec<u32>,
}

impl Phrase {
    fn new(text: &Text, terms: &[u32]) -> tantivy::Result<Self> {
        let index = text.searcher.segment_reader(0).inverted_index(Field::Body.id())?;
        let postings = |(place, &term): (u32, &u32)| {
            let found = index.read_postings(&text.term(Field::Body, term), IndexRecordOption::WithFreqsAndPositions)?;
            Ok((place, found.unwrap_or_else(SegmentPostings::empty)))
        };
        let mut words = (0..).zip(terms).map(postings).collect::<tantivy::Result<Vec<_>>>()?;
        words.sort_by_key(|(_, word)| word.doc_freq());
        Ok(Self { words, starts: Vec::new(), positions: Vec::new() })
    }

    /// `page` must not be lower than the last one.
    fn is_on(&mut self, page: u32) -> bool {
        if !self.words.iter_mut().all(|(_, word)| word.doc() <= page && word.seek(page) == page) {
            return false;
        }
        let Some(((place, rarest), rest)) = self.words.split_first_mut() else { return false };
        rarest.positions(&mut self.positions);
        self.starts.clear();
        self.starts.extend(self.positions.iter().filter_map(|position| position.checked_sub(*place)));
        rest.iter_mut().all(|(place, word)| {
            word.positions(&mut self.positions);
            self.starts.retain(|start| self.positions.binary_search(&(start + *place)).is_ok());
            !self.starts.is_empty()
        })
    }
}
