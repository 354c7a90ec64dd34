//! A list that is too long for one page continues on others.

use std::ops::Range;

use tera::Value;

use super::{SUMMARY_BYTES, View, Views, list, object};
use crate::base::url;
use crate::link::SourceId;
use crate::model::Config;
use crate::write::html::escaped;
use crate::write::html::theme::has_own_template;

/// With its frame, such a page is under 1 MiB.
pub(super) const MOST_LIST_BYTES: usize = 800 << 10;
/// What the tags around an entry take.
const MARKUP_BYTES: usize = 64;

/// Which lists may be split. A user's own template may know nothing of further pages, so it gets the whole list.
#[derive(Clone, Copy)]
pub(super) struct Splitting {
    pub(super) kinds: bool,
    pub(super) hierarchy: bool,
    pub(super) contents: bool,
}

impl Splitting {
    pub(super) fn of(config: &Config) -> Self {
        let are_built_in = |names: &[&str]| !names.iter().any(|name| has_own_template(config, name));
        Self {
            kinds: are_built_in(&["index.html"]),
            hierarchy: are_built_in(&["hierarchy.html"]),
            contents: are_built_in(&["parts.html", "source.html", "section.html", "front.html"]),
        }
    }
}

/// About what an entry takes in HTML.
pub(super) fn entry_bytes(label: &str, address: &str, summary: &str) -> usize {
    let summary = &summary[..summary.floor_char_boundary(SUMMARY_BYTES)];
    escaped(label).len() + address.len() + escaped(summary).len() + MARKUP_BYTES
}

/// The entries of each page, given their sizes. There is always one page.
pub(super) fn divide(sizes: impl IntoIterator<Item = usize>) -> Vec<Range<usize>> {
    let (mut pages, mut page, mut bytes) = (Vec::new(), 0..0, 0);
    for size in sizes {
        if bytes + size > MOST_LIST_BYTES && !page.is_empty() {
            pages.push(page.clone());
            (page.start, bytes) = (page.end, 0);
        }
        (page.end, bytes) = (page.end + 1, bytes + size);
    }
    pages.push(page);
    pages
}

impl Views {
    /// Like [`Views::source_page`], for one of the `count` pages of the list at `path`.
    pub(super) fn list_page(
        &self,
        template: &'static str,
        (path, title): (&str, &str),
        source: SourceId,
        [part, count]: [usize; 2],
    ) -> View {
        self.source_page(template, &url::continued(path, part), title, source).with("pager", pager(path, part, count))
    }
}

/// The variable `pager`, which is empty for a list of one page.
pub(super) fn pager(path: &str, part: usize, count: usize) -> Value {
    list((0..count).filter(|_| count > 1), |other| {
        object! {"label": other + 1, "url": url::address(&url::continued(path, other), None), "current": other == part}
    })
}
