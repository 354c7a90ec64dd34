//! The version switcher.

use std::collections::BTreeMap;

use tera::Value;

use super::{Views, list, object};
use crate::base::url;
use crate::link::SourceId;
use crate::model::{PageId, Standing};

impl Views {
    /// Newest first, and none for a source with one version. Each leads to the same `page`, else to its index.
    pub(super) fn versions(&self, source: SourceId, page: Option<PageId>) -> Value {
        let sources = &self.library.catalog.sources;
        let versions = &sources[source].versions;
        list(versions.iter().enumerate().rev().filter(|_| versions.len() > 1), |(at, &other)| {
            let twin = page.and_then(|page| *self.library.pages[page].in_versions.get(at)?);
            let moved = page.filter(|_| other != source).map(|page| self.moved(page, at, twin)).unwrap_or_default();
            object! {
                "label": sources[other].settings.version.as_deref().unwrap_or("unversioned"),
                "url": twin.map_or_else(|| sources[other].index_url(), |twin| self.library.page_url(twin)),
                "current": other == source,
                "missing": page.is_some() && twin.is_none(),
                "moved": serde_json::json!(moved).to_string(),
            }
        })
    }

    /// For the script that follows the symbol in the address: the id of each symbol that isn't at the same id on
    /// `twin`, which is `page` in another version, with its address there if that version has it.
    fn moved(&self, page: PageId, version: usize, twin: Option<PageId>) -> BTreeMap<String, Option<String>> {
        let (linked, mut moved) = (&self.library.pages[page], BTreeMap::new());
        for (symbol, ties) in linked.page.symbols.iter().zip(&linked.ties) {
            let (there, name) = (ties.in_versions.get(version).copied().flatten(), symbol.qualified());
            let stays =
                there.map(|id| id.page) == twin && there.is_none_or(|id| self.library.symbol(id).is_called(&name));
            if !stays && symbol.standing < Standing::Listed {
                moved.insert(url::symbol_anchor(&name), there.map(|id| self.library.symbol_url(id)));
            }
        }
        moved
    }
}
