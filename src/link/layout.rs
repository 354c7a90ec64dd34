//! Where everything goes: the sources in the catalog, and the paths of pages, redirects and attachments.

use std::collections::BTreeMap;
use std::mem::take;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::anchors::Anchors;
use super::census::Census;
use super::pages::{self, Outline};
use super::{Catalog, Library, LinkedPage, Source, SourceId, guides, order};
use crate::base::url::{self, Paths};
use crate::model::{Attachment, MAIN_PAGE, OutsideSymbol, PageId};
use crate::read::{ReadSource, Reading};

/// The path of each attachment of one source.
pub(super) type Copies = BTreeMap<Attachment, String>;

/// Puts the pages of all sources in one list, as yet without paths. Those about code have no bodies yet.
pub(super) fn gather(mut sources: Vec<ReadSource>) -> (Catalog, Vec<LinkedPage>, Vec<Outline>) {
    let outside = sources.iter_mut().flat_map(|source| take(&mut source.reading.api.outside));
    let outside = OutsideSymbol::each_once(outside.collect());
    let mut catalog = Catalog { outside, ..Catalog::default() };
    let outlined: Vec<_> = sources.par_iter_mut().map(|source| pages::outline(take(&mut source.reading.api))).collect();
    let (mut pages, mut outlines) = (Vec::new(), Vec::new());
    for (source, (read, (mut own, outline))) in sources.into_iter().zip(outlined).enumerate() {
        let ReadSource { settings, format, reading: Reading { pages: mut documents, .. }, .. } = read;
        // Among the documents of a source of code may be pages that are kept from the last build. New ones win.
        let names: FxHashSet<_> = own.iter().map(|page| page.name.as_str()).collect();
        documents.retain(|page| !names.contains(page.name.as_str()));
        own.append(&mut documents);
        guides::arrange(&mut own, &outline.api.guides, &settings, format);
        let start = pages.len();
        let front_page = own.iter().position(|page| page.name == MAIN_PAGE).map(|at| start + at);
        pages.extend(own.into_iter().map(|page| LinkedPage { source, page, ..LinkedPage::default() }));
        catalog.sources.push(Source {
            title: settings.title.clone().unwrap_or_else(|| settings.name.clone()),
            folder: url::source_folder(&settings.name, settings.version.as_deref()),
            root: outline.api.folder.clone(),
            pages: start..pages.len(),
            front_page,
            navigation: Vec::new(),
            versions: Vec::new(),
            api_versions: Vec::new(),
            registries: Vec::new(),
            census: Census::default(),
            settings,
            format,
        });
        outlines.push(outline);
    }
    for id in 0..catalog.sources.len() {
        let settings = |id: usize| &catalog.sources[id].settings;
        let mut versions: Vec<_> =
            (0..catalog.sources.len()).filter(|&other| settings(other).name == settings(id).name).collect();
        versions.sort_by(|&a, &b| order::versions(settings(a).version.as_deref(), settings(b).version.as_deref()));
        catalog.sources[id].versions = versions;
    }
    (catalog, pages, outlines)
}

/// Each source with its own pages.
pub(super) fn by_source<'a>(
    sources: &'a [Source],
    mut pages: &'a mut [LinkedPage],
) -> Vec<(&'a Source, &'a mut [LinkedPage])> {
    sources.iter().map(|source| (source, pages.split_off_mut(..source.pages.len()).unwrap_or_default())).collect()
}

/// Gives out every path. The result has an entry for each source.
pub(super) fn assign_paths(catalog: &mut Catalog, pages: &mut [LinkedPage], anchors: &[Arc<Anchors>]) -> Vec<Copies> {
    let (redirects, copies): (Vec<_>, Vec<Copies>) = (by_source(&catalog.sources, pages).into_par_iter())
        .map(|(source, pages)| Folder::new(source, &catalog.sources).place(pages, anchors))
        .unzip();
    catalog.redirects = redirects.concat();
    catalog.attachments = attachments(&copies);
    copies
}

/// The same for one source, whose pages and redirects have kept their names.
pub(super) fn assign_paths_again(library: &mut Library, source: SourceId, anchors: &[Arc<Anchors>]) -> Copies {
    let (sources, pages) = (&library.catalog.sources, &mut library.pages);
    Folder::new(&sources[source], sources).place(&mut pages[sources[source].pages.clone()], anchors).1
}

/// What [`Catalog::attachments`] has.
pub(super) fn attachments(copies: &[Copies]) -> Vec<(String, Attachment)> {
    copies.iter().flatten().map(|(file, path)| (path.clone(), file.clone())).collect()
}

/// The folder of one source, and the paths in it that are taken.
struct Folder<'a> {
    source: &'a Source,
    paths: Paths,
    /// The folders of the source's numbered versions, which lie inside the folder of the one without a version.
    inner: Vec<&'a str>,
}

impl<'a> Folder<'a> {
    fn new(source: &'a Source, all: &'a [Source]) -> Self {
        let is_inside = |other: &&Source| {
            source.settings.version.is_none() && other.settings.name.eq_ignore_ascii_case(&source.settings.name)
        };
        let inner = all.iter().filter(is_inside).filter_map(|other| other.settings.version.as_deref()).collect();
        let mut paths = Paths::default();
        paths.reserve(&url::source_index(&source.folder));
        paths.reserve(&url::navigation(&source.folder));
        Self { source, paths, inner }
    }

    /// `name`, moved aside if it would land in another version's folder.
    fn kept_apart(&self, name: &str) -> String {
        let (first, rest) = name.split_at(name.find('/').unwrap_or(name.len()));
        let intrudes = self.inner.iter().any(|version| version.eq_ignore_ascii_case(first));
        if intrudes { format!("{first}_{rest}") } else { name.to_owned() }
    }

    /// Gives its redirects and attachments. `anchors` are those of the whole library.
    fn place(mut self, pages: &mut [LinkedPage], anchors: &[Arc<Anchors>]) -> (Vec<(String, PageId)>, Copies) {
        self.place_pages(pages);
        (self.place_redirects(pages), self.place_attachments(&anchors[self.source.pages.clone()]))
    }

    fn place_pages(&mut self, pages: &mut [LinkedPage]) {
        for (id, linked) in self.source.pages.clone().zip(pages) {
            linked.path = if self.source.front_page == Some(id) {
                url::source_index(&self.source.folder)
            } else {
                self.paths.page(&self.source.folder, &self.kept_apart(&linked.page.name))
            };
        }
    }

    fn place_redirects(&mut self, pages: &[LinkedPage]) -> Vec<(String, PageId)> {
        let mut redirects = Vec::new();
        for (id, linked) in self.source.pages.clone().zip(pages) {
            for name in &linked.page.redirects {
                let name = self.kept_apart(name);
                let path = self.paths.page(&self.source.folder, &name);
                // A redirect is of use only at the very address that people have, so a real page there wins.
                if path == Paths::default().page(&self.source.folder, &name) {
                    redirects.push((path, id));
                }
            }
        }
        redirects
    }

    fn place_attachments(&mut self, anchors: &[Arc<Anchors>]) -> Copies {
        let files = anchors.iter().flat_map(|anchors| &anchors.attachments);
        let mut copies: Copies = files.map(|file| (file.clone(), String::new())).collect();
        for (file, path) in &mut copies {
            let name = self.kept_apart(&file.name);
            // The generated lists are `index.*.html`.
            let is_generated = name.starts_with("index.") && name.ends_with(".html");
            let name = if is_generated { format!("file-{name}") } else { name };
            *path = self.paths.attachment(&self.source.folder, &name);
        }
        copies
    }
}
