//! What `show` and `port` share: finding what was asked for, and saying why it isn't there.

use std::borrow::Cow;
use std::cell::RefCell;
use std::path::{Path, PathBuf};

use itertools::Itertools;
use percent_encoding::percent_decode_str;
use rustc_hash::FxHashMap;

use super::search::table;
use super::{Outcome, print, say};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::names::unqualified;
use crate::base::slash_path::last_part;
use crate::base::text::printable;
use crate::base::url;
use crate::model::{Config, Kind, Location, Page, PageId};
use crate::search::{Hit, Lookup, Query};
use crate::site::Site;
use crate::write::markdown::Surroundings;
use crate::write::{Subject, terminal};

/// For a pipe or a file.
const USUAL_WIDTH: usize = 80;
const LEAST_WIDTH: usize = 30;
/// Longer lines are hard to read.
const MOST_WIDTH: usize = 120;
const SUGGESTIONS: usize = 8;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// A symbol, a constant's value (`-54`), a page's title, a page's address (`opencl/2.1/sin`) or a VUID, with any
    /// of the filters in:SOURCE, version:VERSION and kind:KIND. Several words need no quotes
    #[arg(allow_hyphen_values = true)]
    name: String,
    #[arg(hide = true, allow_negative_numbers = true)]
    more_words: Vec<String>,
    /// Print only a few lines
    #[arg(long)]
    pub(super) brief: bool,
    /// Among namesakes, take the one in the language of this file, by its extension. It need not exist
    #[arg(long = "for", value_name = "FILE")]
    file: Option<PathBuf>,
    /// Print the text even if it is longer than the terminal
    #[arg(long)]
    pub(super) no_pager: bool,
}

/// The answer to a command line.
pub(super) struct Found {
    /// `None` if nothing has the name.
    pub(super) subject: Option<Subject<'static>>,
    /// Its hits start with the subject's, unless that was found by its address.
    pub(super) lookup: Lookup,
    /// What the reader must be told about how the subject differs from what they asked for.
    pub(super) remarks: Vec<String>,
}

impl Arguments {
    pub(super) fn query(&self) -> String {
        [&self.name].into_iter().chain(&self.more_words).join(" ")
    }

    /// The key of the dialect to prefer among namesakes.
    pub(super) fn dialect<'a>(&self, site: &'a Site, config: &'a Config) -> Option<&'a str> {
        self.file.as_deref().and_then(|file| dialect_of_file(site, file)).or(config.default_dialect.as_deref())
    }

    /// An alias leads to the name that it stands for.
    pub(super) fn find(&self, site: &Site, config: &Config) -> Result<Found> {
        let mut found = self.find_as_written(site, config)?;
        // A name may start with a dash, so the parser of arguments can't tell.
        if found.subject.is_none() && self.name.starts_with("--") {
            let fault = Diagnostic::usage("usage", format!("`{}` is neither an option nor a name", self.name));
            return Err(fault.hint("`--help` lists the options"));
        }
        if let Some(subject) = &mut found.subject
            && let Some((index, remark)) = subject.original()
        {
            subject.index = Some(index);
            found.remarks.push(remark);
        }
        Ok(found)
    }

    pub(super) fn find_as_written(&self, site: &Site, config: &Config) -> Result<Found> {
        let mut query = self.query();
        if let Some(location) = location_at(site, &query) {
            let subject = subject_at(site, &location)?;
            let key = site.catalog().sources[subject.linked.source].settings.key();
            if let Some(name) = only_in_other_versions(site, &subject, location.anchor.as_deref())? {
                query = format!("{name} in:{key}");
            } else if subject.is_outside_its_version() {
                query = format!("{} in:{key}", subject.name());
            } else {
                let lookup = Lookup { name: subject.name(), ..Lookup::default() };
                return Ok(Found { subject: Some(subject), lookup, remarks: Vec::new() });
            }
        }
        let mut lookup = site.index.look_up(&query, self.dialect(site, config))?;
        let Some(hit) = lookup.hits.first() else { return Ok(Found { subject: None, lookup, remarks: Vec::new() }) };
        let subject = subject_at(site, &hit.location)?;
        // A registry's name that no set's version has gets a page in the nearest, which is no page of that version.
        if !lookup.versions.is_empty() && subject.is_outside_its_version() {
            lookup.excluded = site.index.look_up(&lookup.name, subject.linked.page.dialect.as_deref())?.hits;
            lookup.hits.clear();
            return Ok(Found { subject: None, lookup, remarks: Vec::new() });
        }

        let mut remarks = Vec::new();
        if !lookup.is_number && hit.kind != Kind::Page.name() && hit.name != unqualified(&lookup.name) {
            remarks.push(format!("Nothing is spelled `{}`. This is `{}`.", lookup.name, hit.name));
        }
        if subject.symbol().is_some_and(|own| own.name != hit.name) && subject.linked.page.aliases.contains(&hit.name) {
            remarks.push(format!("`{}` has no page of its own. This is `{}`.", hit.name, subject.name()));
        }
        let wanted = self.file.as_deref().and_then(|file| dialect_of_file(site, file));
        if let Some((wanted, own)) = wanted.zip(subject.linked.page.dialect.as_deref())
            && wanted != own
        {
            remarks.push(format!(
                "This `{}` is {}'s, and not {}'s.",
                hit.name,
                dialect_title(site, own),
                dialect_title(site, wanted)
            ));
        }
        Ok(Found { subject: Some(subject), lookup, remarks })
    }

    /// Prints `text`, or hands it to the pager.
    pub(super) fn output(&self, text: &str, remarks: &[String], outcome: Outcome) -> Result<Outcome> {
        let remarks: String = remarks.iter().map(|remark| printable(remark) + "\n").collect();
        // A pager would hide the errors, and the exit status with them. It hides stderr too, so it gets the remarks.
        if self.no_pager || outcome != Outcome::Done || !terminal::page_through(&format!("{remarks}{text}")) {
            remarks.lines().for_each(say);
            print(text)?;
        }
        Ok(outcome)
    }

    /// Says what is known of a name that isn't where it was looked for, or else what is near it.
    pub(super) fn explain_miss(&self, site: &Site, lookup: &Lookup) -> Result<()> {
        let (query, mut absences) = (self.query(), Vec::new());
        for hit in lookup.excluded.iter().unique_by(|hit| &hit.source) {
            absences.extend(absence(site, hit, lookup)?);
        }
        if !absences.is_empty() {
            say(&printable(&absences.join("\n")));
            return Ok(());
        }
        let is_address = lookup.name.contains('/') && !lookup.name.contains(' ');
        let (miss, hits) = if !lookup.excluded.is_empty() {
            (format!("Nothing matches `{query}`. `{}` is only elsewhere:", lookup.name), lookup.excluded.clone())
        } else if lookup.is_number {
            (format!("No constant is known to be {}.", lookup.name), Vec::new())
        } else {
            let text = if is_address { last_part(&lookup.name).trim_end_matches(".html") } else { &query }.to_owned();
            let hits = site.index.search(&Query { text, limit: SUGGESTIONS, ..Query::default() })?.hits;
            let miss = if is_address { "No page has the address" } else { "Nothing is called" };
            let question = if hits.is_empty() { "" } else { " Did you mean one of these?" };
            (format!("{miss} `{query}`.{question}"), hits)
        };
        say(&printable(&miss));
        if !hits.is_empty() {
            let width = terminal::columns().unwrap_or(MOST_WIDTH);
            say(&format!("\n{}", table(&hits[..hits.len().min(SUGGESTIONS)], Some(width)).trim_end()));
        }
        Ok(())
    }
}

pub(super) fn width() -> usize {
    terminal::columns().unwrap_or(USUAL_WIDTH).clamp(LEAST_WIDTH, MOST_WIDTH)
}

/// A name without a dot counts as an extension, so `--for cuda` works too.
fn dialect_of_file<'a>(site: &'a Site, file: &Path) -> Option<&'a str> {
    let name = file.file_name()?.to_string_lossy();
    site.catalog().dialect_for_language(name.rsplit('.').next()?)
}

pub(super) fn dialect_title<'a>(site: &'a Site, key: &'a str) -> &'a str {
    let dialect = site.catalog().dialects.iter().find(|dialect| dialect.key == key);
    dialect.map_or(key, |dialect| &dialect.title)
}

/// The page at an address, or the one that it forwards to.
fn location_at(site: &Site, address: &str) -> Option<Location> {
    let decoded = |text| percent_decode_str(text).decode_utf8_lossy().into_owned();
    let (path, anchor) = address.split_once('#').map_or((address, None), |(path, anchor)| (path, Some(anchor)));
    if let Some(page) = site.index.page_at(path) {
        return Some(Location { page, anchor: anchor.map(decoded) });
    }
    let path = decoded(path);
    let stem = path.strip_suffix(".html").unwrap_or(&path);
    let &(_, page) = site.catalog().redirects.iter().find(|(own, _)| own.strip_suffix(".html") == Some(stem))?;
    Some(Location { page, anchor: Some(anchor.map_or_else(|| last_part(stem).to_owned(), decoded)) })
}

/// The name of the symbol at `anchor`, if the page of `subject` has that only in other versions.
fn only_in_other_versions(site: &Site, subject: &Subject, anchor: Option<&str>) -> Result<Option<String>> {
    let name_on = |page: &Page| {
        let mut names = page.symbols.iter().map(|symbol| symbol.qualified());
        names.find(|name| anchor == Some(&url::symbol_anchor(name))).map(String::from)
    };
    if anchor.is_some() && name_on(&subject.linked.page).is_none() {
        for &page in subject.linked.in_versions.iter().flatten() {
            if let Some(name) = name_on(&site.page(page)?.page) {
                return Ok(Some(name));
            }
        }
    }
    Ok(None)
}

/// Why the version that was asked for lacks `hit`, if it is a version of the hit's source.
fn absence(site: &Site, hit: &Hit, lookup: &Lookup) -> Result<Option<String>> {
    let (subject, sources) = (subject_at(site, &hit.location)?, &site.catalog().sources);
    let own = &sources[subject.linked.source];
    let Some(at) = own.versions.iter().rposition(|version| lookup.versions.contains(version)) else { return Ok(None) };
    let Some(version) = sources[own.versions[at]].settings.version.as_deref() else { return Ok(None) };
    let ties = subject.ties().cloned().unwrap_or_default();
    let mut twins = own.versions.iter().zip(&ties.in_versions);
    let has_it = twins.any(|(source, twin)| twin.is_some() && lookup.versions.contains(source));
    // Then it was another filter that left it out.
    if (has_it || own.versions[at] == subject.linked.source) && ties.is_in(version) != Some(false) {
        return Ok(None);
    }
    let aside = if ties.is_in(version) == Some(true) { ", though that version has it" } else { "" };
    let sentence = format!("{}: `{}` is {}{aside}.", own.title, hit.name, ties.lack_label(version));
    Ok(Some(format!("{sentence}\n  {}  {}", subject.source, subject.command())))
}

pub(super) fn subject_at(site: &Site, location: &Location) -> Result<Subject<'static>> {
    let subject = subject_on(site, location.page, None)?;
    Ok(Subject { index: Subject::index_on(&subject.linked, location.anchor.as_deref()), ..subject })
}

pub(super) fn subject_on(site: &Site, page: PageId, index: Option<usize>) -> Result<Subject<'static>> {
    Ok(Subject::new(site.catalog(), Cow::Owned(site.page(page)?), index))
}

/// Adds what other pages have on a subject that is to be printed.
pub(super) fn completed(site: &Site, subject: Subject<'static>) -> Result<Subject<'static>> {
    subject.completed(site.catalog(), |page| site.page(page).map(Cow::Owned))
}

/// Calls `write` with what Markdown needs of the site. A page is loaded only if a link must have its address.
pub(super) fn in_markdown<T>(site: &Site, config: &Config, write: impl FnOnce(Surroundings) -> T) -> T {
    let paths = RefCell::new(FxHashMap::default());
    let path_of = |page| {
        let load = || site.page(page).ok().map(|linked| linked.path);
        paths.borrow_mut().entry(page).or_insert_with(load).clone()
    };
    write(Surroundings { catalog: site.catalog(), base_url: config.base_url.as_deref(), path_of: &path_of })
}
