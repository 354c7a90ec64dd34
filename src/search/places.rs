//! The words for the parts of a site: `opencl`, `cl`, `gles`, `cuda`.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::pages::PageRow;
use super::words::letters;
use crate::link::Library;

/// Some sources, and the pages of some dialects in any source.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Place {
    pub(super) sources: BTreeSet<u32>,
    pub(super) dialects: BTreeSet<u32>,
}

impl Place {
    pub(super) fn is_empty(&self) -> bool {
        self.sources.is_empty() && self.dialects.is_empty()
    }

    pub(super) fn has(&self, page: &PageRow) -> bool {
        self.sources.contains(&page.source) || self.dialects.contains(&page.dialect)
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.sources.extend(&other.sources);
        self.dialects.extend(&other.dialects);
    }
}

/// Each place by the [`letters`] of its names. `dialects` are those that the site's pages have.
pub(super) fn places(library: &Library, dialects: &[String]) -> BTreeMap<String, Place> {
    let mut places = BTreeMap::<_, Place>::new();
    for (number, source) in (0..).zip(&library.catalog.sources) {
        let name = letters(&source.settings.name);
        // People leave out the "Open" of an API's name.
        let short = name.strip_prefix("open").filter(|rest| rest.len() >= 2).map(str::to_owned);
        for word in [name, letters(&source.title)].into_iter().chain(short) {
            places.entry(word).or_default().sources.insert(number);
        }
    }
    for dialect in &library.catalog.dialects {
        let Some(number) = dialects.iter().position(|key| *key == dialect.key) else { continue };
        let key = letters(&dialect.key);
        // The other languages are file extensions, such as `frag`, or may be the name of one source.
        let abbreviations = dialect.languages.iter().filter(|word| word.len() == 2).map(|word| letters(word));
        for word in [key].into_iter().chain(abbreviations) {
            places.entry(word).or_default().dialects.insert(number as u32);
        }
    }
    places.remove("");
    places
}
