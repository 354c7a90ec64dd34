//! Puts names, signatures and text into one list. static/search-engine.js does the same in the browser.

use rustc_hash::FxHashSet;

use super::filter::Filter;
use super::names::{Match, Role, Tier};
use super::request::Request;
use super::text::{Snippets, TextQuery};
use super::{Hit, Index, unusable};
use crate::base::diagnostic::Result;
use crate::model::Kind;

/// Several words may well be prose, so only this many names that merely contain them come before the text.
const NAMES_BEFORE_PROSE: usize = 4;

/// The hits so far.
pub(super) struct Blend<'a> {
    index: &'a Index,
    filter: &'a Filter<'a>,
    limit: usize,
    hits: Vec<Hit>,
    /// The groups of the entries that are shown.
    entries: FxHashSet<u32>,
    /// The groups of the pages that a hit leads to.
    pages: FxHashSet<u32>,
}

impl<'a> Blend<'a> {
    pub(super) fn search(index: &'a Index, request: &Request, filter: &'a Filter, limit: usize) -> Result<Vec<Hit>> {
        let mut blend =
            Self { index, filter, limit, hits: Vec::new(), entries: FxHashSet::default(), pages: FxHashSet::default() };
        if !request.text.is_empty() || filter.is_set() {
            blend.add_all(request)?;
        }
        Ok(blend.hits)
    }

    fn add_all(&mut self, request: &Request) -> Result<()> {
        let Index { names, numbers, signatures, text, .. } = self.index;
        let weakest = if request.phrases.is_empty() { Tier::Typo } else { Tier::Exact };
        let matches = names.find(&request.text, weakest, self.filter);
        let (whole, partial) = matches.split_at(matches.partition_point(|found| found.tier <= Tier::Respelled));
        self.add_names(whole);
        if whole.is_empty() && request.phrases.is_empty() {
            // Hundreds of constants are 1 or 2, and a bare number is more often a word of the text.
            let is_bare = request.text.bytes().all(|byte| byte.is_ascii_digit());
            let mut valued = numbers.find(&request.text, self.filter, names);
            valued.retain(|found| !is_bare || names.entry(found.entry).kind == Kind::ErrorCode as u32);
            self.add_names(&valued);
            let fitting = signatures.find(&request.text, self.filter, names);
            for (found, signature) in &fitting {
                if let Some(hit) = self.add_name(found) {
                    hit.snippet = (*signature).to_owned();
                }
            }
            if !fitting.is_empty() {
                return Ok(());
            }
            if let Some(callee) = request.callee() {
                return self.add_all(&Request::plain(callee));
            }
            // `Ring::pu` is on its way to a member, and not a way to say `Ring`.
            if matches.is_empty() || !request.text.contains("::") {
                self.add_names(&self.other_readings(request));
            }
        }

        let (near, typos) = partial.split_at(partial.partition_point(|found| found.tier < Tier::Typo));
        let up_to = |tier| near.partition_point(|found| found.tier <= tier);
        let is_prose = request.text.contains(' ');
        let early = if is_prose { up_to(Tier::Prefix) + NAMES_BEFORE_PROSE } else { up_to(Tier::Parts) };
        let (early, late) = near.split_at(early.min(near.len()));
        self.add_names(early);
        if self.hits.len() < self.limit {
            let query = text.query(request);
            // A word that the text has is no typo.
            if query.has_unknown_word {
                self.add_names(typos);
            }
            if !is_prose {
                self.add_names(late);
            }
            self.add_text(&query).map_err(unusable)?;
            self.add_names(late);
            self.add_names(typos);
        }
        Ok(())
    }

    /// The names that a query spells exactly if it is read another way: `cuda sin`, `glm mix`, `threadIdx.x`.
    fn other_readings(&self, request: &Request) -> Vec<Match> {
        let exact = |name: &str, filter: &Filter| self.index.names.find(name, Tier::Exact, filter);
        let pair = request.text.split_once(' ').into_iter().flat_map(|(a, b)| [(a, b), (b, a)]);
        let placed = pair.filter_map(|(place, name)| Some(exact(name, &self.filter.narrowed_to(place)?)));
        let within = request.names_within().into_iter().map(|name| exact(&name, self.filter));
        placed.chain(within).find(|matches| !matches.is_empty()).unwrap_or_default()
    }

    fn add_names(&mut self, matches: &[Match]) {
        for found in matches {
            self.add_name(found);
        }
    }

    /// Returns the hit, unless there is no room or it would add nothing.
    fn add_name(&mut self, found: &Match) -> Option<&mut Hit> {
        if self.hits.len() >= self.limit {
            return None;
        }
        let Index { names, pages, .. } = self.index;
        let entry = names.entry(found.entry);
        let is_new_page = self.pages.insert(pages.get(entry.page).group);
        if !self.entries.insert(entry.group) || (entry.role == Role::Page as u32 && !is_new_page) {
            return None;
        }
        self.hits
            .push(Hit { miss: (found.tier == Tier::Typo).then_some(super::Miss::Typo), ..names.hit(&entry, pages) });
        self.hits.last_mut()
    }

    fn add_text(&mut self, query: &TextQuery) -> tantivy::Result<()> {
        let Index { pages, text, .. } = self.index;
        if self.hits.len() >= self.limit {
            return Ok(());
        }
        let snippets = Snippets::new(text, query)?;
        for page in text.find(query, self.filter, self.limit + self.pages.len())? {
            if self.hits.len() < self.limit && self.pages.insert(pages.get(page).group) {
                self.hits.push(snippets.hit(page, pages)?);
            }
        }
        Ok(())
    }
}
