//! Keeping the pages of a file that can't be read now, as they were when it could.
//!
//! They are taken from the last library and have their links undone, so that they are linked again with the rest.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Sources;
use super::compile::SourceFiles;
use crate::link::{Library, LinkedPage, Source};
use crate::model::{
    Attachment, Block, EarlierLocation, Inline, Page, PageKind, SourceConfig, Target, each_block_mut, each_run_mut,
};
use crate::read::{ReadSource, Reading, downloadable};
use crate::source::{Folder, Globs};

/// Adds to `sources` the pages of `earlier` that are missing because their files `failed`.
///
/// They are in the order of `listed`. A source that could not be read at all is `None`, and may come back.
pub(super) fn restore(sources: &mut [Option<ReadSource>], listed: &Sources, failed: &SourceFiles, earlier: &Library) {
    let attachments = earlier.catalog.attachments.iter().map(|(path, file)| (path.as_str(), file)).collect();
    let mut unlinker = Unlinker { earlier, attachments, folder: None };
    for (at, (source, settings)) in sources.iter_mut().zip(&listed.config().sources).enumerate() {
        let Some(old) = earlier.catalog.sources.iter().find(|old| old.settings.key() == settings.key()) else {
            continue;
        };
        let lost = lost_pages(source.as_ref(), settings, failed, &earlier.pages[old.pages.clone()]);
        if lost.is_empty() {
            continue;
        }
        let pages = &mut source.get_or_insert_with(|| unread(settings, old)).reading.pages;
        // A list that stands in for a folder's README gives way to it.
        pages.retain(|page| !page.file.is_empty() || lost.iter().all(|lost| lost.name != page.name));
        unlinker.folder = listed.inventory(at).ok().map(|inventory| &inventory.folder);
        for mut page in lost {
            unlinker.page(&mut page);
            pages.push(page);
        }
    }
}

fn lost_pages(
    source: Option<&ReadSource>,
    settings: &SourceConfig,
    failed: &SourceFiles,
    earlier: &[LinkedPage],
) -> Vec<Page> {
    let present = source
        .iter()
        .flat_map(|source| &source.reading.pages)
        .filter(|page| !page.file.is_empty() || page.opened_from.is_some());
    let (present, key): (FxHashSet<_>, _) = (present.map(|page| &page.name).collect(), settings.key());
    let excluded = Globs::new(&settings.exclude).ok();
    let is_lost = |page: &&Page| {
        failed.covers(&key, page.input())
            && !page.is_compiled
            && !present.contains(&page.name)
            && !excluded.as_ref().is_some_and(|globs| globs.matches(page.input()))
            && (page.kind != PageKind::Listing || settings.has_listings())
    };
    earlier.iter().map(|linked| &linked.page).filter(is_lost).cloned().collect()
}

fn unread(settings: &SourceConfig, old: &Source) -> ReadSource {
    ReadSource { settings: settings.clone(), format: old.format, reading: Reading::default(), referenced: [].into() }
}

/// Turns what linking made of a page's links into what it can take again.
struct Unlinker<'a> {
    earlier: &'a Library,
    /// By their paths in the earlier site.
    attachments: FxHashMap<&'a str, &'a Attachment>,
    folder: Option<&'a Folder>,
}

impl Unlinker<'_> {
    fn page(&self, page: &mut Page) {
        if page.keywords.as_mut().and_then(|list| list.audit.take()).is_some() {
            // Linking adds the two sections of the audit again.
            let own = page.body.len().saturating_sub(2);
            page.body.truncate(own);
        }
        for symbol in &mut page.symbols {
            symbol.relations.clear();
        }
        self.run(&mut page.summary);
        for blocks in page.block_lists_mut() {
            each_run_mut(blocks, &mut |run| self.run(run));
            each_block_mut(blocks, &mut |block| {
                if let Block::Signatures(signatures) = block {
                    for link in signatures.iter_mut().flat_map(|signature| &mut signature.defined_at) {
                        self.target(&mut link.target);
                    }
                }
            });
        }
    }

    fn run(&self, run: &mut [Inline]) {
        for inline in run {
            match inline {
                Inline::Link(link) => {
                    link.position = None;
                    self.target(&mut link.target);
                }
                Inline::Image(image) => self.target(&mut image.target),
                Inline::Clip(clip) => clip.files_mut().for_each(|file| self.target(file)),
                _ => {}
            }
            if let Some(children) = inline.children_mut() {
                self.run(children);
            }
        }
    }

    fn target(&self, target: &mut Target) {
        // No page has this id, so such a link becomes text.
        let nowhere = Target::Id(String::new());
        match target {
            Target::Resolved(location) => {
                *target = Target::Earlier(Box::new(EarlierLocation {
                    source: self.earlier.source_of(location.page).settings.key(),
                    page: self.earlier.pages[location.page].page.name.clone(),
                    anchor: location.anchor.take(),
                }));
            }
            Target::File(path, fragment) => {
                let file = self.attachments.get(path.as_str()).and_then(|file| self.still_public(file));
                *target = file.map_or(nowhere, |file| Target::Attachment(file, fragment.take()));
            }
            _ => {}
        }
    }

    fn still_public(&self, file: &Attachment) -> Option<Attachment> {
        let checked = |folder: &Folder| downloadable(folder, folder.root(), &file.path.to_string_lossy()).ok();
        self.folder.map_or_else(|| Some(file.clone()), checked)
    }
}
