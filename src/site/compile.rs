//! Reading and linking, with a record of what the result depends on.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::{Hash, Hasher};
use std::path::PathBuf;
use std::sync::{Arc, LazyLock};

use rayon::prelude::*;
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::Xxh3;

use super::registries::SiteRegistries;
use super::{cache, externals, last_good};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::progress::Step;
use crate::base::slash_path::folders_above;
use crate::link::{self, Library};
use crate::model::Config;
use crate::read::{Inventory, Memo};
use crate::source::{Folder, Stamp, encoding_warning_in, git};

/// The sources of a site, listed and not yet read.
pub(crate) struct Sources {
    config: Config,
    inventories: Vec<Result<Inventory>>,
    registries: SiteRegistries,
}

/// What each source read as last time, by its key.
pub(crate) type Memos = HashMap<String, Memo>;

/// A library, just read and linked.
pub(crate) struct Compiled {
    pub(crate) library: Arc<Library>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) stamps: InputStamps,
    /// What could not be read. Whatever was made of it before is to stay.
    pub(crate) failed: SourceFiles,
    /// What is not meant to be public.
    pub(crate) withheld: SourceFiles,
}

/// Files and folders, each with its source's key. An empty path is the whole source.
#[derive(Default)]
pub(crate) struct SourceFiles(HashSet<(String, String)>);

/// Where the pages of a file that can't be read come from.
pub(crate) enum LastGood {
    Nowhere,
    Cache,
    Library(Arc<Library>),
}

/// Stands for this program. It is taken once, as a server may outlive its own file.
static PROGRAM: LazyLock<Option<Stamp>> = LazyLock::new(|| Stamp::of(&std::env::current_exe().ok()?));

/// All that a library was made from. While none of it changes, reading again would give the same library.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct InputStamps {
    program: Option<Stamp>,
    fingerprint: u64,
    referenced: Vec<(PathBuf, Option<Stamp>)>,
    /// A file that could not be opened may become readable without a change to its stamp.
    all_readable: bool,
}

impl Sources {
    pub(crate) fn list(config: &Config) -> Self {
        let inventories = (git::fetch_missing(config, &config.sources).into_par_iter().zip(&config.sources))
            .map(|(fault, source)| fault.map_or_else(|| Inventory::take(source), Err))
            .collect();
        Self { config: config.clone(), inventories, registries: SiteRegistries::find(config) }
    }

    pub(crate) fn config(&self) -> &Config {
        &self.config
    }

    /// Lists again the sources that people edit: not those in git or in the binary.
    pub(crate) fn refresh(&mut self) {
        (self.inventories.par_iter_mut().zip(&self.config.sources))
            .filter(|(_, source)| source.git.is_none() && source.builtin.is_none())
            .for_each(|(inventory, source)| *inventory = Inventory::take(source));
        self.registries.refresh();
    }

    /// Stands for this program, the configuration, and the name and stamp of every listed file.
    pub(crate) fn fingerprint(&self) -> u64 {
        let mut hash = Xxh3::new();
        // The targets change nothing in a library.
        let config = Config { targets: BTreeMap::new(), target_positions: BTreeMap::new(), ..self.config.clone() };
        (env!("CARGO_PKG_VERSION"), *PROGRAM, format!("{config:?}")).hash(&mut hash);
        for table in self.config.dialects.iter().chain(&self.config.counterparts) {
            Stamp::of(table).hash(&mut hash);
        }
        self.registries.hash(&mut hash);
        for inventory in &self.inventories {
            match inventory {
                Ok(inventory) => {
                    inventory.outline().hash(&mut hash);
                    for file in &inventory.listing.files {
                        file.stamp.hash(&mut hash);
                    }
                }
                Err(fault) => fault.message.hash(&mut hash),
            }
        }
        hash.finish()
    }

    /// The sources that could be listed.
    pub(crate) fn inventories(&self) -> impl Iterator<Item = &Inventory> {
        self.inventories.iter().flatten()
    }

    /// The folder of each source that could be listed, with its key.
    pub(super) fn folders(&self) -> impl Iterator<Item = (String, &Folder)> {
        let sources = self.inventories.iter().zip(&self.config.sources);
        sources.filter_map(|(inventory, source)| Some((source.key(), &inventory.as_ref().ok()?.folder)))
    }

    /// Reads and links. With `memos`, only the files that changed since the last call are read.
    pub(crate) fn compile(&self, memos: Option<&mut Memos>, last_good: LastGood) -> Compiled {
        let fingerprint = self.fingerprint();
        let memos = memos.map(|memos| {
            let keys = self.config.sources.iter().map(|source| source.key());
            *memos = keys.map(|key| memos.remove_entry(&key).unwrap_or((key, Memo::default()))).collect();
            &*memos
        });
        let progress = Step::start("Reading sources", Some(self.inventories.len()));
        let registry_faults = self.registries.read();
        let results: Vec<_> = (self.inventories.par_iter().zip(&self.config.sources))
            .with_max_len(1)
            .map(|(inventory, settings)| {
                let memo = memos.and_then(|memos| memos.get(&settings.key()));
                inventory.as_ref().map_err(Clone::clone)?.read(settings, &self.registries.of(settings), memo)
            })
            .inspect(|_| progress.advance())
            .collect();
        drop(progress);

        let (mut failed, mut withheld) = (SourceFiles::default(), SourceFiles::default());
        let own_files = self.config.file.iter().chain(&self.config.dialects).chain(&self.config.counterparts);
        let mut diagnostics: Vec<_> = own_files.filter_map(|file| encoding_warning_in(file)).collect();
        diagnostics.extend(self.config.imports.warnings.iter().cloned());
        let mut sources = Vec::new();
        for (result, settings) in results.into_iter().zip(&self.config.sources) {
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
            && let Some(earlier) = last_good.library(&self.config)
        {
            last_good::restore(&mut sources, &self.config.sources, &self.inventories, &failed, &earlier);
        }
        let mut sources: Vec<_> = sources.into_iter().flatten().collect();
        self.registries.hand_out(&mut sources);
        diagnostics.extend(externals::hand_out(&self.config, &mut sources));
        let referenced = sources.iter().flat_map(|source| source.referenced.clone()).collect();
        let met = sources.iter().flat_map(|source| &source.reading.diagnostics);
        let all_readable = met.chain(&registry_faults).all(|met| met.code != "io");
        diagnostics.extend(registry_faults);

        let _progress = Step::start("Linking", None);
        let (library, met) = link::link(&self.config, sources);
        diagnostics.extend(met);
        diagnostics.extend(self.config.unused_registries());
        self.config.mark_preset_faults(&mut diagnostics);
        let stamps = InputStamps { program: *PROGRAM, fingerprint, referenced, all_readable };
        Compiled { library: Arc::new(library), diagnostics, stamps, failed, withheld }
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
        self.withheld.0.is_empty() && Tally::of(Some(&self.library), &self.diagnostics).failed_entirely()
    }
}

impl InputStamps {
    /// The includes, entities and attachments that were looked for.
    pub(crate) fn referenced(&self) -> impl Iterator<Item = &PathBuf> {
        self.referenced.iter().map(|(path, _)| path)
    }

    /// Whether no file has changed, given the present [`Sources::fingerprint`].
    pub(crate) fn is_unchanged(&self, fingerprint: u64) -> bool {
        self.fingerprint == fingerprint
            && self.referenced.par_iter().with_min_len(64).all(|(path, stamp)| Stamp::of(path) == *stamp)
    }

    /// Whether this very program made it. Another's library may be laid out differently.
    pub(super) fn is_of_this_program(&self) -> bool {
        self.program.is_some() && self.program == *PROGRAM
    }

    /// Whether reading again would give the same library.
    pub(super) fn is_fresh(&self, fingerprint: u64) -> bool {
        self.all_readable && self.is_unchanged(fingerprint)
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
    pub(crate) fn of(library: Option<&Library>, diagnostics: &[Diagnostic]) -> Self {
        let pages = library.map_or(&[][..], |library| &library.pages);
        let warnings = diagnostics.iter().filter(|met| met.is_warning()).count();
        let symbols = pages.iter().map(|linked| linked.page.symbols.len()).sum();
        Self { pages: pages.len(), symbols, warnings, errors: diagnostics.len() - warnings }
    }

    /// Whether errors left nothing to show.
    pub(crate) fn failed_entirely(self) -> bool {
        self.pages == 0 && self.errors > 0
    }
}
