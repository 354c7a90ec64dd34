//! A library in one file, from which single pages can be loaded.
//!
//! The file holds each page, then the catalog and where each page ends, then where those two start.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::Mutex;

use postcard::ser_flavors::Flavor;
use rayon::prelude::*;
use serde::Serialize;
use serde::de::DeserializeOwned;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locks::locked;
use crate::link::{Catalog, Library, LinkedPage};
use crate::model::PageId;

/// Pages are written and loaded in runs of about this size, so that the whole file is never in memory.
const RUN_BYTES: usize = 1 << 18;
const RUN_PAGES: usize = 64;

pub(super) struct Shelf {
    path: PathBuf,
    file: Mutex<File>,
    catalog: Catalog,
    /// Where each page starts, and last, where the last one ends.
    bounds: Vec<u64>,
}

pub(super) fn write(library: &Library, out: &mut impl Write) -> io::Result<()> {
    let (mut run, mut written, mut bounds) = (Vec::with_capacity(2 * RUN_BYTES), 0, vec![0]);
    for page in &library.pages {
        encode(page, &mut run)?;
        bounds.push(written + run.len() as u64);
        if run.len() >= RUN_BYTES {
            out.write_all(&run)?;
            written += run.len() as u64;
            run.clear();
        }
    }
    let table_start = written + run.len() as u64;
    encode(&(&library.catalog, bounds), &mut run)?;
    run.extend(table_start.to_le_bytes());
    out.write_all(&run)
}

impl Shelf {
    /// Opens a file that is known to be as [`write`] left it.
    pub(super) fn open(path: &Path) -> io::Result<Self> {
        let mut file = File::open(path)?;
        let mut table_start = [0; 8];
        let table_end = file.seek(SeekFrom::End(-8))?;
        file.read_exact(&mut table_start)?;
        let (catalog, bounds) = decode(&read_range(&mut file, u64::from_le_bytes(table_start)..table_end)?)?;
        Ok(Self { path: path.to_owned(), file: Mutex::new(file), catalog, bounds })
    }

    pub(super) fn catalog(&self) -> &Catalog {
        &self.catalog
    }

    pub(super) fn page(&self, id: PageId) -> Result<LinkedPage> {
        self.pages(id..id + 1).map(|mut pages| pages.remove(0))
    }

    pub(super) fn into_library(self) -> Result<Library> {
        let count = self.bounds.len() - 1;
        let runs: Vec<_> = ((0..count).into_par_iter().step_by(RUN_PAGES))
            .map(|first| self.pages(first..count.min(first + RUN_PAGES)))
            .collect::<Result<_>>()?;
        let mut pages = Vec::with_capacity(count);
        pages.extend(runs.into_iter().flatten());
        Ok(Library::new(self.catalog, pages))
    }

    fn pages(&self, ids: Range<PageId>) -> Result<Vec<LinkedPage>> {
        let load = || -> io::Result<_> {
            let bounds = self.bounds.get(ids.start..=ids.end).ok_or(io::ErrorKind::UnexpectedEof)?;
            let range = bounds[0]..bounds[ids.len()];
            let bytes = read_range(&mut locked(&self.file), range)?;
            let place = |bound: u64| (bound - bounds[0]) as usize;
            bounds.windows(2).map(|page| decode(&bytes[place(page[0])..place(page[1])])).collect()
        };
        load().map_err(|error| Diagnostic::io("read", &self.path, &error).hint("run the command again"))
    }
}

fn read_range(file: &mut File, range: Range<u64>) -> io::Result<Vec<u8>> {
    let mut bytes = vec![0; range.end.saturating_sub(range.start) as usize];
    file.seek(SeekFrom::Start(range.start))?;
    file.read_exact(&mut bytes)?;
    Ok(bytes)
}

fn encode(value: &impl Serialize, bytes: &mut Vec<u8>) -> io::Result<()> {
    postcard::serialize_with_flavor(value, Appender(bytes)).map_err(io::Error::other)
}

struct Appender<'a>(&'a mut Vec<u8>);

impl Flavor for Appender<'_> {
    type Output = ();

    #[inline]
    fn try_extend(&mut self, bytes: &[u8]) -> postcard::Result<()> {
        match *bytes {
            // Nearly every tag and length is one byte, for which a call of `memcpy` is slow.
            [byte] => self.0.push(byte),
            [] => {}
            _ => self.0.extend_from_slice(bytes),
        }
        Ok(())
    }

    #[inline]
    fn try_push(&mut self, byte: u8) -> postcard::Result<()> {
        self.try_extend(&[byte])
    }

    fn finalize(self) -> postcard::Result<()> {
        Ok(())
    }
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<T> {
    postcard::from_bytes(bytes).map_err(io::Error::other)
}
