//! Which files a page is made from, so that a preview can show the warnings that concern it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use super::Sources;
use crate::link::{Library, LinkedPage, Source};
use crate::model::Format;
use crate::source::Stamp;

/// What reading has found out, over all the builds of one watch: a rebuild reads only the files that changed.
#[derive(Clone, Default)]
pub(crate) struct PageFiles {
    /// The folder of each source, by its key.
    folders: BTreeMap<String, PathBuf>,
    /// What each file included when it had this stamp.
    includes: BTreeMap<PathBuf, (Option<Stamp>, BTreeSet<PathBuf>)>,
}

impl PageFiles {
    /// Takes in what `sources` have just read.
    pub(super) fn update(&mut self, sources: &Sources) {
        self.includes.retain(|file, (stamp, _)| Stamp::of(file) == *stamp);
        self.folders.clear();
        for (key, folder) in sources.folders() {
            self.folders.insert(key, folder.root().to_owned());
            for (from, part) in folder.inclusions() {
                let known = self.includes.entry(from).or_insert_with_key(|from| (Stamp::of(from), BTreeSet::new()));
                known.1.insert(part);
            }
        }
    }

    pub(crate) fn folders(&self) -> impl Iterator<Item = &Path> {
        self.folders.values().map(PathBuf::as_path)
    }

    /// Where a file of `source` is, which [`crate::model::Page::file`] or a declaration names.
    pub(crate) fn path(&self, source: &Source, file: &str) -> Option<PathBuf> {
        Some(self.folders.get(&source.settings.key())?.join(file))
    }

    /// The page's own file, those that declare its symbols, and all that they include.
    pub(crate) fn of(&self, library: &Library, linked: &LinkedPage) -> BTreeSet<PathBuf> {
        let (source, page) = (&library.catalog.sources[linked.source], &linked.page);
        let Some(folder) = self.folders.get(&source.settings.key()) else { return BTreeSet::new() };
        // A chapter is not made from the rest of its book.
        let opened = page.opened_from.as_deref().filter(|_| source.format != Format::Docbook);
        let declarations = page.symbols.iter().flat_map(|symbol| &symbol.declarations);
        let places = declarations.flat_map(|entity| [&entity.place].into_iter().chain(&entity.definition));
        let names: BTreeSet<_> = places.map(|place| &*place.file).chain([&*page.file]).chain(opened).collect();
        let written = names.into_iter().filter(|name| !name.is_empty()).map(|name| folder.join(name));
        let mut open: Vec<_> =
            written.flat_map(|file| [dunce::canonicalize(&file).ok(), Some(file)]).flatten().collect();
        let mut files = BTreeSet::new();
        while let Some(file) = open.pop() {
            if let Some((_, parts)) = self.includes.get(&file).filter(|_| !files.contains(&file)) {
                open.extend(parts.iter().cloned());
            }
            files.insert(file);
        }
        files
    }
}
