//! What changed between two versions of a source.

use itertools::Itertools;

use super::{View, Views, heading, list, object};
use crate::base::url;
use crate::link::{Library, SourceId};
use crate::model::SymbolId;

/// A page for every pair of versions would make the site grow quadratically. `refsite diff` takes any pair.
const MOST_OLDER_VERSIONS: usize = 6;

/// The versions that a source has a page of changes from, the nearest first.
pub(in crate::write::html) fn older_versions(
    library: &Library,
    id: SourceId,
) -> impl Iterator<Item = (SourceId, &str)> {
    let sources = &library.catalog.sources;
    let older = sources[id].versions.iter().rev().skip_while(move |&&other| other != id).skip(1);
    older.filter_map(|&old| Some((old, sources[old].settings.version.as_deref()?))).take(MOST_OLDER_VERSIONS)
}

impl Views {
    pub(in crate::write::html) fn changes(&self, old: SourceId, new: SourceId) -> View {
        let (sources, changes) = (&self.library.catalog.sources, self.library.changes(old, new));
        let old_version = sources[old].settings.version.as_deref().unwrap_or_default();
        let entries = |symbols: &[SymbolId]| {
            list(symbols.iter().sorted_by_key(|&&id| self.library.symbol(id).kind), |&id| self.symbol_entry(id))
        };
        let changed = list(changes.changed, |change| {
            object! {"symbol": self.symbol_link(change.symbol), "before": change.before, "after": change.after}
        });
        let parts = [("Added", "added"), ("Removed", "removed"), ("Signature changed", "changed")];
        let title = format!("What changed since {old_version}");
        self.source_page("changes.html", &url::changes(&sources[new].folder, old_version), &title, new)
            .with("old", self.source_link(old))
            .with("added", entries(&changes.added))
            .with("removed", entries(&changes.removed))
            .with("changed", changed)
            .with("gaps", list(changes.gaps, |id| self.symbol_link(id)))
            .with("uncompared", changes.uncompared.join(", "))
            .with("outline", list(parts, |(label, id)| heading(label, id, 1)))
    }
}
