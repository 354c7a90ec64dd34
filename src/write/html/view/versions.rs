//! The version switcher.

use std::collections::BTreeMap;

use serde::Serialize;

use super::Views;
use crate::base::url;
use crate::link::SourceId;
use crate::model::{PageId, Standing};

/// One entry of the switcher.
#[derive(Serialize)]
pub(super) struct Version {
    label: String,
    /// The same page in that version, else the version's index.
    url: String,
    current: bool,
    /// Whether that version lacks the page.
    missing: bool,
    /// For the script that follows the symbol in the address: a JSON object from the id of each symbol that isn't
    /// at the same id under `url`, to its address or to `null` if that version lacks it.
    moved: String,
}

impl Views {
    /// Newest first, and none for a source with one version.
    pub(super) fn versions_of_source(&self, id: SourceId) -> Vec<Version> {
        let sources = &self.library.catalog.sources;
        let versions = sources[id].versions.iter().rev().filter(|_| sources[id].versions.len() > 1);
        let entry = |&other: &SourceId| {
            let url = url::address(&url::source_index(&sources[other].folder), None);
            let label = sources[other].settings.version.clone().unwrap_or_else(|| "unversioned".to_owned());
            Version { label, url, current: other == id, missing: false, moved: "{}".to_owned() }
        };
        versions.map(entry).collect()
    }

    pub(super) fn versions_of_page(&self, id: PageId) -> Vec<Version> {
        let linked = &self.library.pages[id];
        let mut versions = self.versions_of_source(linked.source);
        for (at, version) in versions.iter_mut().rev().enumerate() {
            let page = linked.in_versions.get(at).copied().flatten();
            version.missing = page.is_none();
            if let Some(address) = page.and_then(|page| self.page_link(page).url) {
                version.url = address;
            }
            let symbols =
                linked.page.symbols.iter().zip(&linked.ties).filter(|(symbol, _)| symbol.standing < Standing::Listed);
            let moved = symbols.filter_map(|(symbol, ties)| {
                let (there, name) = (ties.in_versions.get(at).copied().flatten(), symbol.qualified());
                let stays = match there {
                    Some(there) => Some(there.page) == page && self.library.symbol(there).qualified() == name,
                    None => page.is_none(),
                };
                (!stays && !version.current)
                    .then(|| (url::symbol_anchor(&name), there.and_then(|id| self.symbol_link(id).url)))
            });
            version.moved = serde_json::json!(moved.collect::<BTreeMap<_, _>>()).to_string();
        }
        versions
    }
}
