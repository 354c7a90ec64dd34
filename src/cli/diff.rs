//! `refsite diff`.

use std::fmt::Write;

use anstyle::{AnsiColor, Style};
use itertools::Itertools;
use serde::Serialize;

use super::sources::version_of;
use super::{Global, Outcome, print, report};
use crate::base::diagnostic::Result;
use crate::base::text::printable;
use crate::link::Library;
use crate::model::SymbolId;
use crate::site;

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

impl Entry {
    fn of(library: &Library, id: SymbolId) -> Self {
        let symbol = library.symbol(id);
        Self { name: symbol.qualified().into_owned(), kind: symbol.kind.name(), url: library.symbol_url(id) }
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
                let _ = writeln!(text, "{style}{sign}{style:#} {kind:width$}  {}", printable(name));
            }
            text.push('\n');
        }
        if !self.changed.is_empty() {
            let _ = writeln!(text, "{HEADING}Changed{HEADING:#}");
            for Change { entry, before, after } in &self.changed {
                let _ = writeln!(text, "{}", printable(&entry.name));
                for (sign, style, signatures) in [('-', OLD, before), ('+', NEW, after)] {
                    for signature in signatures {
                        let _ = writeln!(text, "  {style}{sign} {}{style:#}", printable(signature));
                    }
                }
            }
            text.push('\n');
        }
        if !self.gaps.is_empty() {
            let names = printable(&self.gaps.iter().map(|entry| &entry.name).join(", "));
            let _ = writeln!(text, "In both versions, but in the pages of only one: {names}\n");
        }
        if !self.uncompared.is_empty() {
            let parts = printable(&self.uncompared.join(", "));
            let _ = writeln!(text, "Not compared, because only one version has pages on them: {parts}\n");
        }
        let Self { source, old, new, .. } = self;
        let (added, removed, changed) = (self.added.len(), self.removed.len(), self.changed.len());
        text + &format!("{source} {old} to {new}: {added} added, {removed} removed, {changed} changed\n")
    }
}
