//! Readers turn a source's files into documents and declarations. They know no HTML and no URL.

mod api;
mod asciidoc;
mod asciidoctor;
mod body;
mod detect;
mod diagram;
mod docbook;
mod doxygen;
pub(crate) mod external;
mod header_files;
mod headers;
mod html;
mod markdown;
mod math;
mod media;
mod memo;
mod refpage;
mod registry;
mod skipped;
mod specification;
mod syntax;
#[cfg(test)]
pub(crate) mod testing;
mod udl;
mod vendor;
mod xml;

use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::Arc;

use rayon::prelude::*;
use xxhash_rust::xxh3::Xxh3;

pub(crate) use detect::{is_project_boilerplate, survey};
pub(crate) use headers::EXTENSIONS as CODE_EXTENSIONS;
pub(crate) use media::downloadable;
pub(crate) use memo::Memo;
pub(crate) use registry::RegistryFile;

pub(crate) use vendor::Pattern;

use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::model::{Api, Format, Page, Registry, SourceConfig};
use crate::source::{Folder, Listing, SourceFile, Stamp};

/// How one format is recognised and read.
struct Reader {
    format: Format,
    /// What its files are called in messages.
    description: &'static str,
    /// In lower case. `read` gets the files that have one of them.
    extensions: &'static [&'static str],
    /// Whether a file with this extension and this start is in the format.
    claims: fn(extension: &str, head: &str) -> bool,
    read: fn(&Input<'_>) -> Reading,
}

impl Reader {
    /// Whether it is given the files with this extension.
    fn wants(&self, extension: &str, settings: &SourceConfig) -> bool {
        let takes_guides = self.format == Format::Headers && settings.has_guides();
        self.extensions.contains(&extension) || takes_guides && markdown::READER.extensions.contains(&extension)
    }
}

/// Where two readers claim one file, the earlier wins.
const READERS: [Reader; 7] = [
    docbook::READER,
    doxygen::READER,
    asciidoctor::READER,
    udl::READER,
    headers::READER,
    markdown::READER,
    asciidoc::READER,
];

/// What a reader is given.
struct Input<'a> {
    settings: &'a SourceConfig,
    folder: &'a Folder,
    /// Sorted by their relative paths.
    files: &'a [SourceFile],
    /// The files and folders that could not even be listed.
    unreadable: &'a [String],
    registries: &'a [Arc<Registry>],
    memo: Option<&'a Memo>,
}

impl Input<'_> {
    /// Reads each file on its own, in parallel. While watching, only those that changed.
    fn each_file(&self, read: impl Fn(&SourceFile) -> Result<Reading> + Sync) -> Reading {
        let guarded = |file: &SourceFile| {
            let mut reading = isolated(file, || read(file)).unwrap_or_else(|fault| Reading::failure(file, fault));
            // Most lists hold one item and have room for four. A copy has none to spare, and a site keeps every page.
            reading.pages = reading.pages.to_vec();
            reading
        };
        let readings: Vec<_> = (self.files.par_iter().with_max_len(crate::base::threads::BATCH))
            .map(|file| self.memo.map_or_else(|| guarded(file), |memo| memo.file(file, || guarded(file))))
            .collect();
        readings.into_iter().collect()
    }
}

/// Runs `work` on a file so that even a bug in a reader costs only that file.
fn isolated<T>(file: &SourceFile, work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work)).unwrap_or_else(|_| {
        Err(Diagnostic::error("internal", "refsite failed on this file")
            .at(Position::file(file.path.clone()))
            .hint("this is a bug: please report it with the file, and leave the file out with `exclude` meanwhile"))
    })
}

/// What a reader found.
#[derive(Clone, Debug, Default)]
pub(crate) struct Reading {
    /// Its documents.
    pub(crate) pages: Vec<Page>,
    /// Its code. Only the reading of a whole source has any.
    pub(crate) api: Api,
    /// The registries that speak for it.
    pub(crate) registries: Vec<Arc<Registry>>,
    pub(crate) diagnostics: Vec<Diagnostic>,
    /// The files and folders whose pages are missing because of an error. An empty path is the whole source.
    pub(crate) failed: Vec<String>,
    /// The files that have no page because they are not meant to be public.
    pub(crate) withheld: Vec<String>,
}

impl Reading {
    fn failure(file: &SourceFile, fault: Diagnostic) -> Self {
        let failed = if fault.is_warning() { Vec::new() } else { vec![file.relative.clone()] };
        Self { failed, ..fault.into() }
    }

    fn append(&mut self, other: Self) {
        self.pages.extend(other.pages);
        self.diagnostics.extend(other.diagnostics);
        self.failed.extend(other.failed);
        self.withheld.extend(other.withheld);
    }
}

impl From<Diagnostic> for Reading {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { diagnostics: vec![diagnostic], ..Self::default() }
    }
}

impl FromIterator<Reading> for Reading {
    fn from_iter<Readings: IntoIterator<Item = Reading>>(readings: Readings) -> Self {
        let mut all = Self::default();
        for reading in readings {
            all.append(reading);
        }
        all
    }
}

/// A source with its files listed and none read: enough to tell whether it has changed.
#[derive(Debug)]
pub(crate) struct Inventory {
    pub(crate) folder: Folder,
    /// Its `files` are those that some reader might want, and its `others` those that might be documents.
    pub(crate) listing: Listing,
}

/// A source that has been read.
#[derive(Clone, Debug)]
pub(crate) struct ReadSource {
    pub(crate) settings: SourceConfig,
    pub(crate) format: Format,
    pub(crate) reading: Reading,
    /// The includes, entities and attachments that were looked for, as they were then.
    pub(crate) referenced: BTreeMap<PathBuf, Option<Stamp>>,
}

impl Inventory {
    pub(crate) fn take(settings: &SourceConfig) -> Result<Self> {
        let folder = Folder::open(settings)?;
        let readers = READERS.iter().filter(|reader| settings.format.is_none_or(|format| format == reader.format));
        let mut listing = folder.list(|extension| readers.clone().any(|reader| reader.wants(extension, settings)));
        if settings.format.is_none_or(|format| format == Format::Headers) {
            let headers = listing.others.extract_if(.., |file| header_files::is_header(file, &folder, settings));
            listing.files.extend(headers.map(|file| folder.file(&file)));
            listing.files.sort_by(|a, b| a.relative.cmp(&b.relative));
        }
        listing.others.retain(|file| skipped::may_be_document(file, &folder, settings));
        Ok(Self { folder, listing })
    }

    /// Stands for all that the listing found, but for the content of the files.
    pub(crate) fn outline(&self) -> u64 {
        let names: Vec<_> = self.listing.files.iter().map(|file| &file.relative).collect();
        let messages: Vec<_> = self.listing.diagnostics.iter().map(|diagnostic| &diagnostic.message).collect();
        let mut hash = Xxh3::new();
        (self.folder.places(), names, &self.listing.others, self.has_left_out(), messages).hash(&mut hash);
        hash.finish()
    }

    /// Reads the source. With a `memo` from the last time, what hasn't changed is not read again.
    pub(crate) fn read(
        &self,
        settings: &SourceConfig,
        registries: &[Arc<Registry>],
        memo: Option<&Memo>,
    ) -> Result<ReadSource> {
        let read = || self.read_files(settings, registries, memo);
        memo.map_or_else(read, |memo| memo.source(settings, registries, self, read))
    }

    fn read_files(
        &self,
        settings: &SourceConfig,
        registries: &[Arc<Registry>],
        memo: Option<&Memo>,
    ) -> Result<ReadSource> {
        let (format, mut reading) = match detect::choose(settings, self) {
            Ok((reader, ambiguity)) => {
                let mut reading = self.read_with(reader, settings, registries, memo);
                reading.diagnostics.extend(ambiguity);
                (reader.format, reading)
            }
            Err(fault) if fault.code == "unknown-format" && self.has_left_out() => (Format::Markdown, self.left_out()),
            Err(fault) => return Err(skipped::explain(fault, self)),
        };
        reading.diagnostics.extend(self.listing.diagnostics.iter().cloned().chain(self.folder.encoding_warnings()));
        reading.diagnostics.extend(skipped::warning(self, format));
        reading.failed.extend(self.listing.unreadable.iter().cloned());
        Ok(ReadSource { settings: settings.clone(), format, reading, referenced: self.folder.referenced() })
    }

    fn read_with(
        &self,
        reader: &Reader,
        settings: &SourceConfig,
        registries: &[Arc<Registry>],
        memo: Option<&Memo>,
    ) -> Reading {
        let Self { folder, listing } = self;
        // A file that is listed although its extension is not that of any reader is a header.
        let is_odd_header = |file: &SourceFile| {
            let extension = file.extension();
            let is_of_another = READERS.iter().any(|other| other.extensions.contains(&&*extension));
            reader.format == Format::Headers
                && (!is_of_another || header_files::is_header(&file.relative, folder, settings))
        };
        let wanted = |file: &&SourceFile| {
            folder.is_single_file() || reader.wants(&file.extension(), settings) || is_odd_header(file)
        };
        let files: Vec<_> = listing.files.iter().filter(wanted).cloned().collect();
        let input = Input { settings, folder, files: &files, unreadable: &listing.unreadable, registries, memo };
        let mut reading = (reader.read)(&input);
        let is_document =
            |file: &str| file.rsplit_once('.').is_some_and(|(_, it)| reader.wants(&it.to_lowercase(), settings));
        reading.diagnostics.extend(skipped::committed(self, is_document));
        let is_explained = !reading.withheld.is_empty() || !reading.diagnostics.iter().all(Diagnostic::is_warning);
        if !reading.pages.is_empty() || !reading.api.is_empty() || is_explained {
            return reading;
        }
        if self.has_left_out() {
            reading.append(self.left_out());
        } else {
            let message = format!("found no {} in {}", reader.description, folder.path().display());
            reading.diagnostics.push(Diagnostic::error("empty-source", message).hint("check `path` and `format`"));
            reading.failed.push(String::new());
        }
        reading
    }

    fn has_left_out(&self) -> bool {
        !(self.listing.excluded.is_empty() && self.listing.ignored.is_empty())
    }

    /// The reading of a source whose documents were all left out. That is no failure, so its old pages must go.
    fn left_out(&self) -> Reading {
        let place = self.folder.path().display();
        let message = format!("found nothing to read in {place} but what is excluded, or ignored by git");
        let fault = Diagnostic::error("empty-source", message).hint("check `path`, `only`, `exclude` and `gitignore`");
        Reading { withheld: [&self.listing.excluded[..], &self.listing.ignored].concat(), ..fault.into() }
    }
}
