//! Linking edited guides again, against the rest of a library as it stands.
//!
//! A full link resolves these guides last, when all else is settled, so both ways give the same library. An edit that
//! another source could see, such as a new page or a new id, is left to a full link.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::anchors::{self, Anchors};
use super::layout::{self, Copies};
use super::resolve::files::FilePages;
use super::resolve::text::{Outcome, resolve_links};
use super::{Library, Source, SourceId, backlinks, embed, guides, navigation, pages};
use crate::base::diagnostic::Diagnostic;
use crate::model::{Format, Page, PageId};
use crate::read::ReadSource;

/// What resolving a link needs beside the library.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Destinations {
    /// For each page.
    pub(super) anchors: Vec<Arc<Anchors>>,
    /// For each source.
    pub(super) copies: Vec<Copies>,
    pub(super) files: Arc<FilePages>,
}

/// What a link leaves behind for the next edit to a guide.
#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct GuideLinks {
    pub(super) destinations: Destinations,
    /// The guides whose titles or headings the other sources have asked for.
    pub(super) consulted: BTreeSet<PageId>,
    /// What reading and linking the guides met.
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Source {
    /// Whether it is nothing but guides that people edit.
    pub(crate) fn is_plain_guides(&self) -> bool {
        self.format == Format::Markdown
            && self.settings.is_edited()
            && self.settings.dialect.as_deref().is_none_or(|dialect| dialect == "none")
            && self.registries.is_empty()
    }
}

impl Library {
    /// This library with new readings of all its [`Source::is_plain_guides`], in their order. `diagnostics` are this
    /// one's, and become the new one's.
    pub(crate) fn with_guides(&self, readings: Vec<ReadSource>, diagnostics: &mut Vec<Diagnostic>) -> Option<Self> {
        let mut links = self.guide_links.peek().into_owned()?;
        let (mut library, mut met, mut relinked) = (self.clone(), Vec::new(), Vec::new());
        let sources = (0..self.catalog.sources.len()).filter(|&id| self.catalog.sources[id].is_plain_guides());
        for (source, mut read) in sources.clone().zip(readings) {
            met.append(&mut read.reading.diagnostics);
            library.replace_guides(source, read, &mut links)?;
            relinked.extend(self.catalog.sources[source].pages.clone());
        }
        let (outcomes, _) = resolve_links(&mut library, &relinked, &links.destinations);
        for linked in &mut library.pages {
            linked.cited_by.retain(|page| relinked.binary_search(page).is_err());
        }
        backlinks::cite(&mut library, &outcomes);
        embed::expand(&mut library, &outcomes);
        for id in sources {
            let source = &mut library.catalog.sources[id];
            source.navigation = navigation::build(source, &mut library.pages[source.pages.clone()]);
        }
        met.extend(outcomes.into_iter().flat_map(|outcome: Outcome| outcome.diagnostics));
        let outdated: BTreeSet<_> = take(&mut links.diagnostics).into_iter().collect();
        diagnostics.retain(|diagnostic| !outdated.contains(diagnostic));
        diagnostics.extend(met.iter().cloned());
        library.keep(GuideLinks { diagnostics: met, ..links });
        Some(library)
    }

    /// Puts new pages in the place of those of `source`. `None` if the other sources could tell the difference.
    fn replace_guides(&mut self, source: SourceId, read: ReadSource, links: &mut GuideLinks) -> Option<()> {
        let (ids, mut pages) = (self.catalog.sources[source].pages.clone(), read.reading.pages);
        let is_same_place = read.reading.api.folder == self.catalog.sources[source].root;
        if read.format != Format::Markdown || !is_same_place || pages.len() != ids.len() {
            return None;
        }
        guides::arrange(&mut pages, &[], &read.settings, read.format);
        let Destinations { anchors, copies, files } = &mut links.destinations;
        for (id, mut page) in ids.zip(pages) {
            let own = anchors::collect(&mut page, files);
            let (linked, before) = (&mut self.pages[id], &anchors[id]);
            let looks_the_same = || page.title == linked.page.title && own.has_same_ids(before);
            let is_unnoticed = names(&page) == names(&linked.page)
                && labels(&own) == labels(before)
                && (!links.consulted.contains(&id) || looks_the_same());
            if !is_unnoticed || pages::has_copies(&page) {
                return None;
            }
            (linked.page, anchors[id]) = (page, Arc::new(own));
            linked.trail.clear();
        }
        copies[source] = layout::assign_paths_again(self, source, anchors);
        self.catalog.attachments = layout::attachments(copies);
        Some(())
    }

    /// Keeps `links`, and makes the library cheap to clone.
    pub(super) fn keep(&mut self, links: GuideLinks) {
        self.guide_links = Some(links).into();
        self.guide_links.share();
        for linked in &mut self.pages {
            linked.ties.share();
            linked.page.symbols.share();
            linked.page.body.share();
            linked.page.notice.share();
        }
    }
}

/// All that a page is found by.
fn names(page: &Page) -> impl PartialEq {
    let id = page.markdown.as_ref().map(|guide| &guide.id);
    (&page.name, &page.file, page.kind, &page.aliases, &page.redirects, id, &page.dialect, &page.symbols)
}

/// The ids that any source can link to without naming their page, with their headings.
fn labels(anchors: &Anchors) -> BTreeMap<&str, Option<&String>> {
    anchors.ids().filter(|&(_, is_spelled_out)| is_spelled_out).map(|(id, _)| (id, anchors.headings.get(id))).collect()
}
