//! `refsite show`.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use super::search::{open, table};
use super::{Global, Outcome, print, say};
use crate::base::diagnostic::Result;
use crate::base::text::printable;
use crate::base::url;
use crate::link::{LinkedPage, Ties};
use crate::model::{Location, PageId, Symbol, SymbolId};
use crate::search::{Hit, Query};
use crate::site::Site;
use crate::write::terminal::{self, Article};

/// For a pipe or a file.
const USUAL_WIDTH: usize = 80;
const LEAST_WIDTH: usize = 30;
/// Longer lines are hard to read.
const MOST_WIDTH: usize = 120;
const MOST_HITS: usize = 20;
const SUGGESTIONS: usize = 8;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A symbol, a page's title or a page's address (`opencl/2.1/sin`), with any of the filters in:SOURCE,
    /// version:VERSION and kind:KIND. Several words need no quotes
    name: String,
    #[arg(hide = true)]
    more_words: Vec<String>,
    /// Print the page even if it is longer than the terminal
    #[arg(long)]
    no_pager: bool,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let (site, outcome) = open(global)?;
    let name = [vec![arguments.name], arguments.more_words].concat().join(" ");
    let (location, other_hits) = if let Some(page) = site.index.page_at(&name) {
        (Location { page, anchor: name.split_once('#').map(|(_, anchor)| anchor.to_owned()) }, Vec::new())
    } else {
        let mut hits = site.index.search(&Query { text: name.clone(), limit: MOST_HITS, ..Query::default() })?;
        if !hits.first().is_some_and(|hit| hit.exact) {
            suggest(&name, &hits[..hits.len().min(SUGGESTIONS)]);
            return Ok(Outcome::Failed);
        }
        hits.retain(|hit| hit.exact);
        (hits.remove(0).location, hits)
    };

    let text = text(&site, &location, &other_hits)?;
    // A pager would hide the errors, and the exit status with them.
    if arguments.no_pager || outcome != Outcome::Done || !terminal::page_through(&text) {
        print(&text)?;
    }
    Ok(outcome)
}

fn suggest(name: &str, hits: &[Hit]) {
    let miss = format!("Nothing is called `{}`.", printable(name));
    if hits.is_empty() {
        say(&miss);
    } else {
        let width = terminal::columns().unwrap_or(MOST_WIDTH);
        say(&format!("{miss} Did you mean one of these?\n\n{}", table(hits, Some(width)).trim_end()));
    }
}

fn text(site: &Site, location: &Location, other_hits: &[Hit]) -> Result<String> {
    let linked = site.page(location.page)?;
    let is_meant = |symbol: &Symbol| location.anchor == Some(url::symbol_anchor(&symbol.qualified()));
    let meant = linked.page.symbols.iter().zip(&linked.ties).find(|(symbol, _)| is_meant(symbol));
    let ties = meant.map(|(_, ties)| ties);
    // The other pages with the name, then the other versions.
    let versions = ties.map_or(linked.in_versions.clone(), pages_of).into_iter().rev().flatten();
    let others = other_hits.iter().map(|hit| hit.location.page).chain(versions).filter(|&page| page != location.page);
    let article = Article {
        page: &linked.page,
        keyword_lists: &site.catalog().keyword_lists,
        source: site.catalog().sources[linked.source].label(),
        symbol: meant.map(|(symbol, _)| symbol),
        facts: meant.map_or(Ok(Vec::new()), |(symbol, ties)| facts(site, symbol, ties))?,
        lists: vec![
            ("IN OTHER APIS", ties.map(|ties| counterparts(site, &linked, ties)).unwrap_or_default()),
            ("ALSO IN", others.unique().map(|page| source_and_command(site, page)).try_collect()?),
        ],
    };
    Ok(article.text(terminal::columns().unwrap_or(USUAL_WIDTH).clamp(LEAST_WIDTH, MOST_WIDTH)))
}

fn pages_of(ties: &Ties) -> Vec<Option<PageId>> {
    ties.in_versions.iter().map(|symbol| symbol.map(|symbol| symbol.page)).collect()
}

fn facts(site: &Site, symbol: &Symbol, ties: &Ties) -> Result<Vec<String>> {
    let mut facts = Vec::new();
    if let Some(version) = ties.first_version() {
        facts.push(format!("{} is available since {version}.", symbol.name));
    }
    if symbol.availability.deprecated {
        facts.push(format!("{} is deprecated.", symbol.name));
    }
    if let Some(version) = &ties.removed_in {
        facts.push(format!("{} is not in {version}.", symbol.name));
    }
    let name = |id: &SymbolId| Ok(site.page(id.page)?.page.symbols[id.index].qualified().into_owned());
    let calls = ties.raised_by.iter().map(name).collect::<Result<Vec<_>>>()?;
    if !calls.is_empty() {
        facts.push(format!("Returned by {}.", calls.join(", ")));
    }
    Ok(facts)
}

/// Each other API's title, and its names for the same thing.
fn counterparts(site: &Site, linked: &LinkedPage, ties: &Ties) -> Vec<(String, String)> {
    let sides = ties.comparisons.iter().flat_map(|&number| &site.catalog().comparisons[number].sides);
    let mut names = BTreeMap::<_, BTreeSet<_>>::new();
    for side in sides.filter(|side| Some(&side.dialect) != linked.page.dialect.as_ref()) {
        names.entry(&side.title).or_default().extend(side.names.iter().map(|(name, _)| name.as_str()));
    }
    names.into_iter().map(|(title, names)| (title.clone(), names.iter().join(", "))).collect()
}

/// The source of a page, and the command that shows it.
fn source_and_command(site: &Site, page: PageId) -> Result<(String, String)> {
    let LinkedPage { source, path, .. } = site.page(page)?;
    // Percent-encoded, it needs no quotes in any shell.
    let address = url::address(path.strip_suffix(".html").unwrap_or(&path), None);
    Ok((site.catalog().sources[source].label(), format!("refsite show {address}")))
}
