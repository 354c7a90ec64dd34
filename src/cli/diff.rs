//! `refsite diff`.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use serde::Serialize;

use super::{Global, Outcome, print, report};
use crate::config::{Config, SourceConfig};
use crate::diagnostic::{Diagnostic, Result, closest};
use crate::link::{Library, SymbolId, version_order};
use crate::terminal::harmless;
use crate::{site, url};

const HEADING: Style = Style::new().bold();
const NEW: Style = AnsiColor::Green.on_default();
const OLD: Style = AnsiColor::Red.on_default();

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The source's name in site.toml
    source: String,
    /// The version to compare from
    old: String,
    /// The version to compare to
    new: String,
    /// Print the changes as JSON
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Report<'a> {
    source: &'a str,
    old: &'a str,
    new: &'a str,
    added: Vec<Entry>,
    removed: Vec<Entry>,
    changed: Vec<Change>,
    gaps: Vec<Entry>,
    uncompared: Vec<String>,
}

#[derive(Serialize)]
struct Entry {
    /// With its scope.
    name: String,
    kind: &'static str,
    url: String,
}

#[derive(Serialize)]
struct Change {
    #[serde(flatten)]
    entry: Entry,
    before: Vec<String>,
    after: Vec<String>,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let Arguments { source, old, new, json } = &arguments;
    let mut config = global.config(&[])?;
    let wanted = [version_of(&config, source, old)?, version_of(&config, source, new)?];
    // The other versions tell a removal from a gap in the pages.
    config.sources.retain(|settings| settings.name == *source);
    let (library, mut diagnostics) = site::compile(&config);
    // Warnings are for `check`. A file that couldn't be read matters here, since its symbols would seem removed.
    diagnostics.retain(|diagnostic| !diagnostic.is_warning());
    report::diagnostics(&diagnostics, global);
    let places =
        wanted.map(|settings| library.catalog.sources.iter().position(|own| own.settings.key() == settings.key()));
    let [Some(from), Some(to)] = places else { return Ok(Outcome::Failed) };

    let changes = library.changes(from, to);
    let entries = |ids: Vec<SymbolId>| ids.into_iter().map(|id| Entry::of(&library, id)).collect();
    let changed = (changes.changed.into_iter())
        .map(|change| Change { entry: Entry::of(&library, change.symbol), before: change.before, after: change.after })
        .collect();
    let [added, removed, gaps] = [changes.added, changes.removed, changes.gaps].map(entries);
    let report = Report { source, old, new, added, removed, changed, gaps, uncompared: changes.uncompared };
    if *json {
        print(&(serde_json::to_string_pretty(&report).expect("strings are valid JSON") + "\n"))?;
    } else {
        print(&report.text())?;
    }
    Ok(Outcome::of(&diagnostics))
}

/// The sources with this name, oldest first. There is at least one.
pub(super) fn versions<'a>(config: &'a Config, name: &str) -> Result<Vec<&'a SourceConfig>> {
    let mut named: Vec<_> = config.sources.iter().filter(|settings| settings.name == name).collect();
    if named.is_empty() {
        let mut names: Vec<_> = config.sources.iter().map(|settings| settings.name.as_str()).collect();
        names.sort_unstable();
        names.dedup();
        let hint = closest(name, names.iter().copied()).map_or_else(
            || format!("the sources are {}", names.join(", ")),
            |meant| format!("did you mean `{meant}`?"),
        );
        return Err(Diagnostic::usage("unknown-source", format!("there is no source `{name}`")).hint(hint));
    }
    named.sort_by(|a, b| version_order(a.version.as_deref(), b.version.as_deref()));
    Ok(named)
}

pub(super) fn version_of(config: &Config, name: &str, version: &str) -> Result<SourceConfig> {
    let named = versions(config, name)?;
    let found = named.iter().find(|settings| settings.version.as_deref() == Some(version));
    found.map(|&settings| settings.clone()).ok_or_else(|| {
        let versions: Vec<_> = named.iter().filter_map(|settings| settings.version.as_deref()).collect();
        let hint = match versions[..] {
            [] | [_] => "give it a [[source]] in site.toml for each `version`".to_owned(),
            _ => format!("its versions are {}", versions.join(", ")),
        };
        Diagnostic::usage("unknown-version", format!("`{name}` has no version `{version}`")).hint(hint)
    })
}

impl Entry {
    fn of(library: &Library, id: SymbolId) -> Self {
        let symbol = library.symbol(id);
        let url = url::address(&library.pages[id.page].path, library.location(id).anchor.as_deref());
        Self { name: symbol.qualified().into_owned(), kind: symbol.kind.name(), url }
    }
}

impl Report<'_> {
    fn text(&self) -> String {
        let mut text = String::new();
        for (heading, sign, style, entries) in [("Added", '+', NEW, &self.added), ("Removed", '-', OLD, &self.removed)]
        {
            if entries.is_empty() {
                continue;
            }
            let _ = writeln!(text, "{HEADING}{heading}{HEADING:#}");
            let width = entries.iter().map(|entry| entry.kind.len()).max().unwrap_or(0);
            for Entry { name, kind, .. } in entries {
                let _ = writeln!(text, "{style}{sign}{style:#} {kind:width$}  {}", harmless(name));
            }
            text.push('\n');
        }
        if !self.changed.is_empty() {
            let _ = writeln!(text, "{HEADING}Changed{HEADING:#}");
            for Change { entry, before, after } in &self.changed {
                let _ = writeln!(text, "{}", harmless(&entry.name));
                for (sign, style, signatures) in [('-', OLD, before), ('+', NEW, after)] {
                    for signature in signatures {
                        let _ = writeln!(text, "  {style}{sign} {}{style:#}", harmless(signature));
                    }
                }
            }
            text.push('\n');
        }
        if !self.gaps.is_empty() {
            let names = harmless(&self.gaps.iter().map(|entry| &*entry.name).collect::<Vec<_>>().join(", "));
            let _ = writeln!(text, "In both versions, but in the pages of only one: {names}\n");
        }
        if !self.uncompared.is_empty() {
            let parts = harmless(&self.uncompared.join(", "));
            let _ = writeln!(text, "Not compared, because only one version has pages on them: {parts}\n");
        }
        let Self { source, old, new, .. } = self;
        let (added, removed, changed) = (self.added.len(), self.removed.len(), self.changed.len());
        text + &format!("{source} {old} to {new}: {added} added, {removed} removed, {changed} changed\n")
    }
}
