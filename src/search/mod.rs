//! Search: names in explicit tiers, signatures, and full text.
//!
//! An index holds `pages`, `names`, `numbers`, `signatures`, `summaries`, `rules` and `text`. A query is read by
//! `request`, `filter` and `line`. `blend` makes one list of what is near it, and `lookup` takes only what it names.
//! `browser` turns the same index into scripts.
//! tests/search/queries.json holds both engines to the same answers.

mod blend;
mod browser;
mod counts;
mod filter;
mod hits;
mod line;
mod lookup;
mod names;
mod namesakes;
mod numbers;
mod pages;
mod pasted;
mod places;
mod request;
mod rules;
mod signatures;
mod signs;
mod summaries;
#[cfg(test)]
mod tests;
mod text;
mod thesaurus;
mod words;

use std::borrow::Cow;
use std::fs::File;
use std::panic::resume_unwind;
use std::path::Path;
use std::thread;

use itertools::Itertools;
use serde::Serialize;

pub(crate) use self::browser::BrowserFiles;
pub(crate) use self::counts::{Choice, Counts};
pub(crate) use self::lookup::Lookup;
pub(crate) use self::names::Judge;
pub(crate) use self::namesakes::{Namesake, namesakes};

use self::blend::Blend;
use self::filter::Filter;
use self::names::Names;
use self::numbers::Numbers;
use self::pages::Pages;
use self::request::Request;
use self::rules::Rules;
use self::signatures::Signatures;
use self::summaries::Summaries;
use self::text::Text;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::tables::{TableWriter, Tables};
use crate::base::threads::STACK_BYTES;
use crate::link::Library;
use crate::model::{Location, PageId};

const NAMES_FILE: &str = "search-names";
const TEXT_FILE: &str = "search-text";
const MAX_QUERY_BYTES: usize = 512;
const MAX_HITS: usize = 100;
/// The [`Hit::kind`] of a usage rule.
pub(crate) const RULE_KIND: &str = "rule";

/// What to search for.
#[derive(Clone, Debug, Default)]
pub(crate) struct Query {
    pub(crate) text: String,
    /// More than 100 counts as 100.
    pub(crate) limit: usize,
    /// How many hits to pass over.
    pub(crate) offset: usize,
    pub(crate) source: Option<String>,
    pub(crate) version: Option<String>,
    pub(crate) kind: Option<String>,
    /// The source being read (`opencl` or `opencl/2.1`), which wins ties.
    pub(crate) prefer: Option<String>,
}

/// What a search gives.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Answer {
    /// Best first.
    pub(crate) hits: Vec<Hit>,
    /// Sentences on what was not understood in the query.
    pub(crate) notes: Vec<String>,
    /// Whether the query has the id of a rule that the site lacks.
    #[serde(skip)]
    pub(crate) lacks_rules: bool,
}

/// How a hit's name differs from the one that was typed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Miss {
    /// By a letter or two, or by its separators.
    Typo,
    /// It is another name, which is like it.
    Similar,
}

/// One result.
#[derive(Clone, Debug, Default, Serialize)]
pub(crate) struct Hit {
    pub(crate) name: String,
    /// The enclosing namespaces and classes.
    pub(crate) scope: String,
    pub(crate) kind: &'static str,
    pub(crate) source: String,
    pub(crate) version: Option<String>,
    /// From the site's root.
    pub(crate) url: String,
    pub(crate) summary: String,
    /// Plain text.
    pub(crate) snippet: String,
    /// The matches in `snippet`: start and end, in characters.
    pub(crate) highlights: Vec<(usize, usize)>,
    /// The source's title and version, for people.
    pub(crate) source_label: String,
    pub(crate) miss: Option<Miss>,
    #[serde(skip)]
    pub(crate) location: Location,
}

/// A site's search index. It answers without the library.
pub(crate) struct Index {
    pages: Pages,
    names: Names,
    numbers: Numbers,
    signatures: Signatures,
    summaries: Summaries,
    rules: Rules,
    text: Text,
}

fn write_file(path: &Path, fill: impl FnOnce(&mut TableWriter) -> std::io::Result<()>) -> Result<()> {
    let written = File::create(path).and_then(|file| TableWriter::write_file(file, fill));
    written.map_err(|error| Diagnostic::io("write", path, &error))
}

impl Index {
    pub(crate) fn write(library: &Library, folder: &Path) -> Result<()> {
        let rules = rules::gather(library);
        let write_names = |tables: &mut TableWriter| {
            let (site, names) = (Pages::write(library, tables)?, Names::write(library, tables)?);
            Numbers::write(library, &names.of_symbols, tables)?;
            Signatures::write(library, &names.of_symbols, tables)?;
            Rules::write(&rules, tables)?;
            Summaries::write(library, &names, &site.places, tables)
        };
        let write_text = || write_file(&folder.join(TEXT_FILE), |tables| Text::write(library, &rules, tables));
        // The text mostly waits for tantivy's thread, so it has one of its own and keeps none of the pool's from work.
        let (text, names) = thread::scope(|scope| {
            let text = thread::Builder::new().stack_size(STACK_BYTES).spawn_scoped(scope, write_text);
            let names = write_file(&folder.join(NAMES_FILE), write_names);
            (text.map_or_else(|_| write_text(), |text| text.join().unwrap_or_else(|bug| resume_unwind(bug))), names)
        });
        names.and(text)
    }

    /// Opens what [`Index::write`] left in `folder`.
    pub(crate) fn open(folder: &Path) -> Result<Self> {
        let tables = Tables::open(folder, NAMES_FILE).map_err(unusable)?;
        Ok(Self {
            pages: Pages::open(&tables).map_err(unusable)?,
            names: Names::open(&tables).map_err(unusable)?,
            numbers: Numbers::open(&tables).map_err(unusable)?,
            signatures: Signatures::open(&tables).map_err(unusable)?,
            summaries: Summaries::open(&tables).map_err(unusable)?,
            rules: Rules::open(&tables).map_err(unusable)?,
            text: Text::open(&Tables::open(folder, TEXT_FILE).map_err(unusable)?).map_err(unusable)?,
        })
    }

    /// The best hits, best first. A query that is too long, or a parameter that names nothing, is a usage error.
    pub(crate) fn search(&self, query: &Query) -> Result<Answer> {
        let (request, filter) = self.read(query)?;
        let blend = Blend::search(self, &request, &filter, query.offset.saturating_add(query.limit.min(MAX_HITS)))?;
        let hits = self.hits(&blend, query.offset, &request).map_err(unusable)?;
        let note = |(key, value): &(&str, String)| format!("A filter was left out: {}.", filter.refusal(key, value));
        let notes = request.unknown_filters.iter().unique().map(note).chain(blend.reported.notes).collect();
        Ok(Answer { hits, notes, lacks_rules: blend.reported.is_incomplete })
    }

    /// How many hits there are in all.
    pub(crate) fn count(&self, query: &Query) -> Result<usize> {
        let (request, filter) = self.read(query)?;
        Ok(Blend::search(self, &request, &filter, usize::MAX)?.found.len())
    }

    fn read(&self, query: &Query) -> Result<(Request, Filter<'_>)> {
        let text = self.within_limit(&query.text)?;
        let mut filter = Filter::new(&self.pages, query)?;
        Ok((Request::parse(&text, &mut filter), filter))
    }

    /// A validation message may be of any length, as only its ids count.
    fn within_limit<'a>(&self, text: &'a str) -> Result<Cow<'a, str>> {
        let Err(fault) = refuse_long(text) else { return Ok(text.into()) };
        let ids = self.rules.asked_for(text);
        if ids.is_empty() { Err(fault) } else { Ok(ids.join(" ").into()) }
    }

    /// The page at this path or address, which may lack its `.html`.
    pub(crate) fn page_at(&self, address: &str) -> Option<PageId> {
        self.pages.at(address).map(|page| page as usize)
    }
}

fn refuse_long(query: &str) -> Result<()> {
    if query.len() > MAX_QUERY_BYTES {
        let message = format!("the query has {} bytes, and the limit is {MAX_QUERY_BYTES}", query.len());
        return Err(Diagnostic::usage("query-too-long", message).hint("search for a name or a few words"));
    }
    Ok(())
}

/// The fault of an index that can't be used.
fn unusable(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("search-index", format!("the search index is unusable: {cause}"))
        .hint("delete the cache folder (.refsite beside site.toml) and run the command again")
}
