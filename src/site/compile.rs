//! Reading and linking, with a record of what the result depends on.

use std::collections::{BTreeSet, HashMap};
use std::sync::Arc;

use itertools::Itertools;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::stamps::InputStamps;
use super::{Sources, cache, externals, last_good};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::progress::Step;
use crate::base::slash_path::folders_above;
use crate::link::{self, Catalog, Library, Source};
use crate::model::Config;
use crate::read::{Memo, ReadSource};
use crate::source::encoding_warning_in;

/// What each source read as last time, by its key.
pub(crate) type Memos = HashMap<String, Memo>;

/// A library, with how it came about.
#[derive(Clone)]
pub(crate) struct Compiled {
    pub(crate) library: Arc<Library>,
    pub(crate) record: Record,
}

/// What reading and linking met, and what they depended on.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) stamps: InputStamps,
    /// What could not be read. Whatever was made of it before is to stay.
    pub(crate) failed: SourceFiles,
    /// What is not meant to be public.
    pub(crate) withheld: SourceFiles,
}

/// Files and folders, each with its source's key. An empty path is the whole source.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct SourceFiles(BTreeSet<(String, String)>);

/// Where the pages of a file that can't be read come from.
pub(crate) enum LastGood {
    Nowhere,
    Cache,
    Library(Arc<Library>),
}

impl Sources {
    /// Like [`Sources::compile`], with as much of `earlier` as still holds.
    pub(super) fn compile_after(
        &self,
        earlier: Option<&Compiled>,
        memos: Option<&Memos>,
        last_good: LastGood,
    ) -> Compiled {
        earlier.and_then(|earlier| self.update(earlier, memos)).unwrap_or_else(|| self.compile_with(memos, last_good))
    }

    /// `earlier` brought up to date, if nothing has changed but guides, and no other source can tell.
    pub(super) fn update(&self, earlier: &Compiled, memos: Option<&Memos>) -> Option<Compiled> {
        let (fingerprint, record) = (self.fingerprint(), &earlier.record);
        let changed = record.stamps.changed_sources(&fingerprint).filter(|_| record.stamps.all_readable)?;
        if changed.is_empty() {
            return Some(earlier.clone());
        }
        // With no failure, the catalog has every source of the configuration, in its place.
        let guides = earlier.library.catalog.sources.iter().positions(Source::is_plain_guides).collect_vec();
        let are_only_guides = record.failed.0.is_empty() && changed.iter().all(|source| guides.contains(source));
        if !are_only_guides || earlier.library.guide_links.is_none() {
            return None;
        }
        let read = |&source: &usize| self.read(source, memos).ok().filter(|read| read.reading.failed.is_empty());
        let readings: Vec<_> = guides.iter().map(read).collect::<Option<_>>()?;
        let mut record = record.clone();
        let mut referenced = record.stamps.referenced;
        for (&source, read) in guides.iter().zip(&readings) {
            referenced[source] = self.referenced(source, read);
        }
        let library = Arc::new(earlier.library.with_guides(readings, &mut record.diagnostics)?);
        record.stamps =
            InputStamps::new(fingerprint, referenced, record.diagnostics.iter().all(|met| met.code != "io"));
        Some(Compiled { library, record })
    }

    /// Reads and links.
    pub(crate) fn compile(&self, last_good: LastGood) -> Compiled {
        self.compile_with(None, last_good)
    }

    fn read(&self, source: usize, memos: Option<&Memos>) -> Result<ReadSource> {
        let settings = &self.config().sources[source];
        let memo = memos.and_then(|memos| memos.get(&settings.key()));
        self.inventory(source).map_err(Clone::clone)?.read(settings, &self.registries.of(settings), memo)
    }

    /// With `memos`, only the files that changed since the last call are read.
    fn compile_with(&self, memos: Option<&Memos>, last_good: LastGood) -> Compiled {
        let (config, fingerprint) = (self.config(), self.fingerprint());
        let progress = Step::start("Reading sources", Some(config.sources.len()));
        let registry_faults = self.registries.read();
        let results: Vec<_> = ((0..config.sources.len()).into_par_iter().with_max_len(1))
            .map(|source| self.read(source, memos))
            .inspect(|_| progress.advance())
            .collect();
        drop(progress);

        let (mut failed, mut withheld) = (SourceFiles::default(), SourceFiles::default());
        let own_files = config.file.iter().chain(&config.dialects).chain(&config.counterparts);
        let mut diagnostics: Vec<_> = own_files.filter_map(|file| encoding_warning_in(file)).collect();
        diagnostics.extend(config.imports.warnings.iter().cloned());
        let mut sources = Vec::new();
        for (result, settings) in results.into_iter().zip(&config.sources) {
            match &result {
                Ok(source) => {
                    failed.add(&settings.key(), source.reading.failed.clone());
                    withheld.add(&settings.key(), source.reading.withheld.clone());
                }
                Err(fault) => {
                    failed.add(&settings.key(), [String::new()]);
                    diagnostics.push(fault.clone());
                }
            }
            sources.push(result.ok());
        }
        if !failed.0.is_empty()
            && let Some(earlier) = last_good.library(config)
        {
            last_good::restore(&mut sources, self, &failed, &earlier);
        }
        let referenced = sources.iter().enumerate().map(|(at, read)| Some(self.referenced(at, read.as_ref()?)));
        let referenced = referenced.map(Option::unwrap_or_default).collect();
        let mut sources: Vec<_> = sources.into_iter().flatten().collect();
        self.registries.hand_out(&mut sources);
        diagnostics.extend(externals::hand_out(config, &mut sources));
        let met = sources.iter().flat_map(|source| &source.reading.diagnostics);
        let all_readable = met.chain(&registry_faults).all(|met| met.code != "io");
        diagnostics.extend(registry_faults);

        let _progress = Step::start("Linking", None);
        let (library, met) = link::link(config, sources);
        diagnostics.extend(met);
        diagnostics.extend(config.unused_registries());
        config.mark_preset_faults(&mut diagnostics);
        let stamps = InputStamps::new(fingerprint, referenced, all_readable);
        Compiled { library: Arc::new(library), record: Record { diagnostics, stamps, failed, withheld } }
    }
}

impl LastGood {
    fn library(self, config: &Config) -> Option<Arc<Library>> {
        match self {
            Self::Nowhere => None,
            Self::Cache => cache::last_library(config).map(Arc::new),
            Self::Library(library) => Some(library),
        }
    }
}

impl SourceFiles {
    /// Whether `file` of the source with this key is one of them, or inside one.
    pub(crate) fn covers(&self, key: &str, file: &str) -> bool {
        let mut places = [file, ""].into_iter().chain(folders_above(file));
        !self.0.is_empty() && places.any(|place| self.0.contains(&(key.to_owned(), place.to_owned())))
    }

    /// Whether one of the files of the source with this key is `stem` and an extension.
    pub(super) fn has_stem(&self, key: &str, stem: &str) -> bool {
        self.0.iter().any(|(own, file)| own == key && file.rsplit_once('.').is_some_and(|(start, _)| start == stem))
    }

    fn add(&mut self, key: &str, files: impl IntoIterator<Item = String>) {
        self.0.extend(files.into_iter().map(|file| (key.to_owned(), file)));
    }
}

impl Compiled {
    /// Whether errors alone left nothing to show. That must not replace a good site.
    pub(crate) fn failed_entirely(&self) -> bool {
        self.record.withheld.0.is_empty() && self.tally().failed_entirely()
    }

    pub(crate) fn tally(&self) -> Tally {
        Tally::of(&self.library.catalog, &self.record.diagnostics)
    }
}

/// The figures of a closing line.
#[derive(Clone, Copy, Debug, Default, Serialize)]
pub(crate) struct Tally {
    pub(crate) pages: usize,
    pub(crate) symbols: usize,
    pub(crate) warnings: usize,
    pub(crate) errors: usize,
}

impl Tally {
    pub(crate) fn of(catalog: &Catalog, diagnostics: &[Diagnostic]) -> Self {
        let warnings = diagnostics.iter().filter(|met| met.is_warning()).count();
        let pages = catalog.sources.iter().map(|source| source.pages.len()).sum();
        let symbols = catalog.sources.iter().map(|source| source.census.symbols).sum();
        Self { pages, symbols, warnings, errors: diagnostics.len() - warnings }
    }

    /// Whether errors left nothing to show.
    pub(crate) fn failed_entirely(self) -> bool {
        self.pages == 0 && self.errors > 0
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::testing::write_files;

    #[test]
    fn only_the_guides_are_linked_again_unless_another_source_could_tell() {
        let site_toml = "[[source]]\nname = 'api'\npath = 'api'\n[[source]]\nname = 'guide'\npath = 'guide'\n";
        let header = "/** See \\ref b. */\nvoid tap_open(void);\n";
        let folder = write_files(&[
            ("site.toml", site_toml),
            ("api/tap.h", header),
            ("guide/a.md", "# A\n"),
            ("guide/b.md", "# B {#b}\n"),
        ]);
        let config = Config::load(&folder.path().join("site.toml"), &Default::default()).unwrap();
        for (file, text, is_quick) in [
            ("guide/a.md", "# Another title\n\n## A heading\n\nCall `tap_open`.\n", true),
            ("guide/b.md", "# B {#b}\n\nMore words.\n", true),
            ("guide/b.md", "# What the comment shows {#b}\n", false),
            ("guide/a.md", "# A\n\n## A label {#label}\n", false),
            ("guide/c.md", "# C\n", false),
            ("api/tap.h", "void tap_close(void);\n", false),
        ] {
            let earlier = Sources::list(&config).compile(LastGood::Nowhere);
            std::fs::write(folder.path().join(file), text).unwrap();
            assert_eq!(Sources::list(&config).update(&earlier, None).is_some(), is_quick, "{text}");
        }
    }
}
