//! Readers turn a source's files into pages. They know no HTML and no URL.

mod api;
mod asciidoctor;
mod detect;
mod docbook;
mod doxygen;
mod headers;
mod html;
mod markdown;
mod memo;
mod syntax;
mod udl;

use std::collections::BTreeMap;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;

use rayon::prelude::*;

pub(crate) use detect::survey;
pub(crate) use memo::Memo;

use crate::config::{Format, SourceConfig};
use crate::diagnostic::{Diagnostic, Position, Result};
use crate::model::Page;
use crate::source::{Folder, SourceFile, Stamp};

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

/// Where two readers claim one file, the earlier wins.
const READERS: [Reader; 6] =
    [docbook::READER, doxygen::READER, asciidoctor::READER, udl::READER, headers::READER, markdown::READER];

/// What a reader is given.
struct Input<'a> {
    settings: &'a SourceConfig,
    folder: &'a Folder,
    /// Sorted by their relative paths.
    files: &'a [SourceFile],
    memo: Option<&'a Memo>,
}

impl Input<'_> {
    /// Reads each file on its own, in parallel. While watching, only those that changed.
    fn each_file(&self, read: impl Fn(&SourceFile) -> Result<Reading> + Sync) -> Reading {
        let guarded = |file: &SourceFile| {
            let mut reading = isolated(file, || read(file)).unwrap_or_else(Reading::from);
            reading.pages.iter_mut().for_each(Page::compact);
            reading
        };
        let readings: Vec<_> = (self.files.par_iter().with_max_len(crate::BATCH))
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
    pub(crate) pages: Vec<Page>,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

impl From<Diagnostic> for Reading {
    fn from(diagnostic: Diagnostic) -> Self {
        Self { pages: Vec::new(), diagnostics: vec![diagnostic] }
    }
}

impl FromIterator<Reading> for Reading {
    fn from_iter<Readings: IntoIterator<Item = Reading>>(readings: Readings) -> Self {
        let mut all = Self::default();
        for reading in readings {
            all.pages.extend(reading.pages);
            all.diagnostics.extend(reading.diagnostics);
        }
        all
    }
}

/// A source with its files listed and none read: enough to tell whether it has changed.
#[derive(Debug)]
pub(crate) struct Inventory {
    pub(crate) folder: Folder,
    /// The files that some reader might want.
    pub(crate) files: Vec<SourceFile>,
    diagnostics: Vec<Diagnostic>,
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
        let (files, diagnostics) =
            folder.list(|extension| readers.clone().any(|reader| reader.extensions.contains(&extension)));
        Ok(Self { folder, files, diagnostics })
    }

    /// Reads the source. With a `memo` from the last time, what hasn't changed is not read again.
    pub(crate) fn read(&self, settings: &SourceConfig, memo: Option<&Memo>) -> Result<ReadSource> {
        match memo {
            Some(memo) => memo.source(settings, self, || self.read_files(settings, Some(memo))),
            None => self.read_files(settings, None),
        }
    }

    fn read_files(&self, settings: &SourceConfig, memo: Option<&Memo>) -> Result<ReadSource> {
        let (reader, doubt) = detect::choose(settings, self)?;
        let wanted =
            |file: &&SourceFile| self.folder.is_single_file() || reader.extensions.contains(&&*file.extension());
        let files: Vec<_> = self.files.iter().filter(wanted).cloned().collect();
        let mut reading = (reader.read)(&Input { settings, folder: &self.folder, files: &files, memo });
        if reading.pages.is_empty() && reading.diagnostics.iter().all(Diagnostic::is_warning) {
            let message = format!("found no {} in {}", reader.description, detect::place(self).display());
            reading.diagnostics.push(Diagnostic::error("empty-source", message).hint("check `path` and `format`"));
        }
        reading.diagnostics.extend(self.diagnostics.iter().cloned().chain(doubt));
        Ok(ReadSource {
            settings: settings.clone(),
            format: reader.format,
            reading,
            referenced: self.folder.referenced(),
        })
    }
}
