//! What has exactly the name, the address or the value that was asked for.
//!
//! A search offers whatever is near. A lookup must not: `subgroupBarrier` and `sub_group_barrier` are two functions of
//! two APIs, and whoever gets the page of one for the other writes wrong code.

use itertools::Itertools;

use super::filter::Filter;
use super::names::{Entry, Match, Role, Tier};
use super::numbers::integer;
use super::request::Request;
use super::words::words;
use super::{Hit, Index, Query, refuse_long};
use crate::base::diagnostic::{Diagnostic, Result, Severity};
use crate::base::names::unqualified;
use crate::base::slash_path::last_part;
use crate::base::text::is_word_character;
use crate::link::SourceId;
use crate::model::{Kind, Standing};

/// The result of [`Index::look_up`].
#[derive(Debug, Default)]
pub(crate) struct Lookup {
    /// What was asked for, without filters and the like.
    pub(crate) name: String,
    /// Whether `name` is the value of the hits.
    pub(crate) is_number: bool,
    /// Best first, with one for all versions of a symbol.
    pub(crate) hits: Vec<Hit>,
    /// Where there are no hits: those that the filters left out.
    pub(crate) excluded: Vec<Hit>,
    /// The sources with a version that was asked for. Empty if none was.
    pub(crate) versions: Vec<SourceId>,
}

/// One way to understand a query.
struct Reading<'a> {
    name: String,
    filter: Filter<'a>,
    /// What the name must be of.
    kind: Option<Kind>,
}

impl Index {
    /// Among namesakes, those of `dialect` come first.
    pub(crate) fn look_up(&self, query: &str, dialect: Option<&str>) -> Result<Lookup> {
        refuse_long(query)?;
        let everywhere = Filter::new(&self.pages, &Query::default())?;
        let mut filter = everywhere.clone();
        let request = Request::parse(query, &mut filter);
        if let Some((key, value)) = request.unknown_filters.first().filter(|_| self.spelled(query, &filter).is_empty())
        {
            return Err(Diagnostic { severity: Severity::Error, ..filter.refusal(key, value) });
        }
        let readings = readings(&request, &filter);
        for Reading { name, filter, kind } in &readings {
            let (hits, is_number) = self.exact_hits(name, *kind, filter, dialect);
            if !hits.is_empty() {
                return Ok(Lookup {
                    name: name.clone(),
                    is_number,
                    hits,
                    versions: filter.versions(),
                    ..Lookup::default()
                });
            }
        }
        for Reading { name, filter, kind } in readings.into_iter().filter(|reading| reading.filter.is_set()) {
            let (excluded, is_number) = self.exact_hits(&name, kind, &everywhere, dialect);
            if !excluded.is_empty() {
                return Ok(Lookup { name, is_number, excluded, versions: filter.versions(), ..Lookup::default() });
            }
        }
        Ok(Lookup { is_number: integer(&request.text).is_some(), name: request.text, ..Lookup::default() })
    }

    /// The hits for a name, or else for a number, and whether it was that.
    fn exact_hits(&self, name: &str, kind: Option<Kind>, filter: &Filter, dialect: Option<&str>) -> (Vec<Hit>, bool) {
        let mut matches = self.spelled(name, filter);
        let is_number = matches.is_empty();
        if is_number {
            matches = self.numbers.find(name, filter, &self.names);
        }
        let entries = matches.iter().map(|found| self.names.entry(found.entry));
        let entries = entries.filter(|entry| kind.is_none_or(|kind| entry.kind == kind as u32));
        let mut entries = entries.unique_by(|entry| entry.group).collect_vec();
        entries.sort_by_key(|entry| {
            (is_number && entry.kind != Kind::ErrorCode as u32, !entry.is_explained_in(dialect, &self.pages))
        });
        (entries.iter().map(|entry| self.names.hit(entry, &self.pages)).collect(), is_number)
    }

    /// The matches that are spelled `name`. Failing that, those of the one spelling that it can stand for.
    fn spelled(&self, name: &str, filter: &Filter) -> Vec<Match> {
        let entry = |found: &Match| self.names.entry(found.entry);
        let spelling = |found: &Match| self.names.spellings.get(entry(found).name);
        let matches = self.names.find(name, Tier::Respelled, filter);
        let (same, mut others): (Vec<_>, Vec<_>) =
            matches.into_iter().partition(|found| [name, unqualified(name)].contains(&spelling(found)));
        if !same.is_empty() {
            return same;
        }
        // Words are nobody's identifier, so they can't be taken for another API's.
        let is_words = !unqualified(name).chars().all(is_word_character);
        others.retain(|found| found.tier == Tier::Exact || is_words || self.is_file_of(name, &entry(found)));
        let is_page = |found: &Match| entry(found).role == Role::Page as u32;
        if others.first().is_some_and(is_page) {
            others.retain(is_page);
        } else if !others.iter().filter(|found| !is_page(found)).map(spelling).all_equal() {
            others.clear();
        }
        others
    }

    /// Whether `entry` is the title of a page whose file is called `name`.
    fn is_file_of(&self, name: &str, entry: &Entry) -> bool {
        let file = last_part(self.pages.strings.get(self.pages.get(entry.page).path));
        entry.standing == Standing::Declared as u32
            && file.strip_suffix(".html").is_some_and(|stem| stem.eq_ignore_ascii_case(name))
    }
}

/// The likeliest first. None drops a part that could say whose name it is: `thrust::sort` is not `sort`.
fn readings<'a>(request: &Request, filter: &Filter<'a>) -> Vec<Reading<'a>> {
    let text = request.text.as_str();
    let reading = |name: &str| Reading { name: name.to_owned(), filter: filter.clone(), kind: None };
    let placed = |place: &str, name: &str| Some(Reading { filter: filter.narrowed_to(place)?, ..reading(name) });
    let mut readings = vec![reading(text)];
    readings.extend(request.callee().map(reading));
    // `cuda sin`
    if let Some((first, second)) = text.split_once(' ') {
        readings.extend(placed(first, second).or_else(|| placed(second, first)));
    }
    // `opencl/1.2/clSVMAlloc`, where that is no page.
    let path = text.split_once('#').map_or(text, |(path, _)| path);
    if let Some((place, file)) = path.rsplit_once('/') {
        readings.extend(placed(place, file.strip_suffix(".html").unwrap_or(file)));
    } else if !text.replace("->", "").contains(['-', '\'']) {
        match words(text).collect_vec()[..] {
            // `cl_mem *`
            [only] => readings.push(reading(only)),
            // `Ring.push`, `threadIdx.x`
            [first, second] => {
                readings.push(reading(&format!("{first}::{second}")));
                if text.contains('.') && !text.contains(' ') {
                    readings.push(Reading { kind: Some(Kind::Variable), ..reading(first) });
                }
            }
            _ => {}
        }
    }
    readings.retain(|reading| !reading.name.is_empty());
    readings
}
