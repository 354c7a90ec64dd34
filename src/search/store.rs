//! The index's one file: named sections that are used where they lie, so that opening it parses next to nothing.
//!
//! A file that is cut short or isn't ours is refused here. The cache's checksums catch changes within a section.

use std::fs::File;
use std::io::{BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use rustc_hash::FxHashMap;
use serde::Serialize;
use serde::de::DeserializeOwned;
use tantivy::Directory;
use tantivy::directory::{MmapDirectory, OwnedBytes};

use crate::base::diagnostic::{Diagnostic, Result};

const FILE_NAME: &str = "search.bin";
const MAGIC: &[u8] = b"refsite search 1";

/// The fault of an index that can't be used.
pub(super) fn damaged(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("search-index", format!("the search index is unusable: {cause}"))
        .hint("delete the cache folder (.refsite beside site.toml) and run the command again")
}

/// The sections of a file that is yet to be written, each in one or more pieces.
#[derive(Default)]
pub(super) struct Sections(Vec<(String, Vec<Vec<u8>>)>);

impl Sections {
    pub(super) fn bytes(&mut self, name: &str, bytes: Vec<u8>) {
        self.0.push((name.to_owned(), vec![bytes]));
    }

    pub(super) fn rows<const N: usize>(&mut self, name: &str, rows: impl IntoIterator<Item = [u32; N]>) {
        let rows = rows.into_iter();
        let mut bytes = Vec::with_capacity(rows.size_hint().0 * N * 4);
        rows.for_each(|row| bytes.extend_from_slice(row.map(u32::to_le_bytes).as_flattened()));
        self.bytes(name, bytes);
    }

    pub(super) fn strings(&mut self, name: &str, list: StringList) {
        self.rows(&format!("{name} starts"), list.starts.into_iter().map(|start| [start]));
        self.bytes(name, list.text.into_bytes());
    }

    /// Like [`Sections::strings`], with no copy of a large text. In `pieces`, a line feed ends each string, and no
    /// string has one.
    pub(super) fn lines(&mut self, name: &str, pieces: impl IntoIterator<Item = String>) {
        let pieces: Vec<_> = ["\n".to_owned()].into_iter().chain(pieces).map(String::into_bytes).collect();
        let (mut starts, mut offset) = (Vec::new(), 0);
        for piece in &pieces {
            starts.extend(memchr::memchr_iter(b'\n', piece).map(|at| [(offset + at + 1) as u32]));
            offset += piece.len();
        }
        self.rows(&format!("{name} starts"), starts);
        self.0.push((name.to_owned(), pieces));
    }

    pub(super) fn value(&mut self, name: &str, value: &impl Serialize) -> Result<()> {
        self.bytes(name, postcard::to_stdvec(value).map_err(damaged)?);
        Ok(())
    }

    pub(super) fn append(&mut self, other: Self) {
        self.0.extend(other.0);
    }

    pub(super) fn save(self, folder: &Path) -> Result<()> {
        let length = |pieces: &[Vec<u8>]| u32::try_from(pieces.iter().map(Vec::len).sum::<usize>()).ok();
        let lengths = self.0.iter().map(|(name, pieces)| Some((name.as_str(), length(pieces)?)));
        let lengths: Vec<_> = lengths.collect::<Option<_>>().ok_or_else(|| {
            Diagnostic::error("search-index", "the site has over 4 GiB of text").hint("split it into several sites")
        })?;
        let header = postcard::to_stdvec(&lengths).map_err(damaged)?;
        let path = folder.join(FILE_NAME);
        let write = || {
            let mut file = BufWriter::with_capacity(1 << 18, File::create(&path)?);
            let mut pieces =
                [MAGIC, &header].into_iter().chain(self.0.iter().flat_map(|(_, pieces)| pieces).map(Vec::as_slice));
            pieces.try_for_each(|piece| file.write_all(piece))?;
            file.flush()
        };
        write().map_err(|error| Diagnostic::io("write", &path, &error))
    }
}

/// The sections of a mapped file.
#[derive(Clone, Debug)]
pub(super) struct Store(FxHashMap<String, OwnedBytes>);

impl Store {
    pub(super) fn open(folder: &Path) -> Result<Self> {
        let slice = MmapDirectory::open(folder).map_err(damaged)?.open_read(Path::new(FILE_NAME)).map_err(damaged)?;
        let file = slice.read_bytes().map_err(damaged)?;
        let content = file.strip_prefix(MAGIC).ok_or_else(|| damaged("it is in another format"))?;
        let (lengths, body) = postcard::take_from_bytes::<Vec<(String, u32)>>(content).map_err(damaged)?;
        if lengths.iter().map(|&(_, length)| u64::from(length)).sum::<u64>() != body.len() as u64 {
            return Err(damaged("its length is wrong"));
        }
        let mut end = file.len() - body.len();
        let sections = lengths.into_iter().map(|(name, length)| {
            end += length as usize;
            (name, file.slice(end - length as usize..end))
        });
        Ok(Self(sections.collect()))
    }

    pub(super) fn bytes(&self, name: &str) -> Result<OwnedBytes> {
        self.0.get(name).cloned().ok_or_else(|| damaged(format!("it lacks `{name}`")))
    }

    pub(super) fn rows<const N: usize>(&self, name: &str) -> Result<Rows<N>> {
        self.bytes(name).map(Rows)
    }

    pub(super) fn strings(&self, name: &str) -> Result<Strings> {
        Ok(Strings { text: self.bytes(name)?, starts: self.rows(&format!("{name} starts"))? })
    }

    pub(super) fn value<T: DeserializeOwned>(&self, name: &str) -> Result<T> {
        postcard::from_bytes(&self.bytes(name)?).map_err(damaged)
    }
}

/// A table of `N` numbers a row.
pub(super) struct Rows<const N: usize>(OwnedBytes);

impl<const N: usize> Rows<N> {
    pub(super) fn len(&self) -> u32 {
        (self.0.len() / (N * 4)) as u32
    }

    pub(super) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Zeros for a row that isn't there.
    pub(super) fn get(&self, row: u32) -> [u32; N] {
        let start = row as usize * N;
        let numbers = self.0.as_chunks::<4>().0.get(start..start + N);
        numbers.map_or([0; N], |numbers| std::array::from_fn(|column| u32::from_le_bytes(numbers[column])))
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = [u32; N]> {
        (0..self.len()).map(|row| self.get(row))
    }
}

impl Rows<1> {
    /// The span of item `number`, in a table of starts that closes with the last item's end.
    pub(super) fn span(&self, number: u32) -> Range<u32> {
        self.get(number)[0]..self.get(number.saturating_add(1))[0]
    }
}

/// The first number in `range` for which `is_before` is false, where it is true for all before that one.
pub(super) fn partition_point(range: Range<u32>, is_before: impl Fn(u32) -> bool) -> u32 {
    let Range { mut start, mut end } = range;
    while start < end {
        let middle = start + (end - start) / 2;
        if is_before(middle) { start = middle + 1 } else { end = middle }
    }
    start
}

/// Numbered strings in one text, each between two line feeds, so that one scan searches all of them.
pub(super) struct StringList {
    text: String,
    starts: Vec<u32>,
}

impl Default for StringList {
    fn default() -> Self {
        Self { text: "\n".to_owned(), starts: vec![1] }
    }
}

impl StringList {
    pub(super) fn len(&self) -> u32 {
        self.starts.len() as u32 - 1
    }

    /// Returns the string's number.
    pub(super) fn push(&mut self, string: &str) -> u32 {
        self.text.push_str(string);
        self.text.push('\n');
        self.starts.push(self.text.len() as u32);
        self.len() - 1
    }
}

impl<S: AsRef<str>> FromIterator<S> for StringList {
    fn from_iter<I: IntoIterator<Item = S>>(strings: I) -> Self {
        let mut list = Self::default();
        for string in strings {
            list.push(string.as_ref());
        }
        list
    }
}

/// A [`StringList`] that holds each string once.
#[derive(Default)]
pub(super) struct Pool {
    pub(super) list: StringList,
    numbers: FxHashMap<Box<str>, u32>,
    /// Kept apart, as an empty string's address is in no page of memory, and comparing it is slow on some processors.
    empty: Option<u32>,
}

impl Pool {
    pub(super) fn number(&mut self, string: &str) -> u32 {
        if string.is_empty() {
            return *self.empty.get_or_insert_with(|| self.list.push(string));
        }
        if let Some(&number) = self.numbers.get(string) {
            return number;
        }
        let number = self.list.push(string);
        self.numbers.insert(string.into(), number);
        number
    }
}

/// A stored [`StringList`].
pub(super) struct Strings {
    text: OwnedBytes,
    starts: Rows<1>,
}

impl Strings {
    pub(super) fn len(&self) -> u32 {
        self.starts.len().saturating_sub(1)
    }

    /// All the strings, each between two line feeds.
    pub(super) fn text(&self) -> &[u8] {
        &self.text
    }

    /// Where a string is in [`Strings::text`].
    pub(super) fn span(&self, number: u32) -> Range<usize> {
        let span = self.starts.span(number);
        span.start as usize..span.end.saturating_sub(1) as usize
    }

    pub(super) fn bytes(&self, number: u32) -> &[u8] {
        self.text.get(self.span(number)).unwrap_or_default()
    }

    pub(super) fn get(&self, number: u32) -> &str {
        str::from_utf8(self.bytes(number)).unwrap_or_default()
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|number| self.get(number))
    }

    /// The string that has this offset of [`Strings::text`].
    pub(super) fn holding(&self, offset: usize) -> u32 {
        partition_point(0..self.len(), |number| self.starts.get(number)[0] as usize <= offset).saturating_sub(1)
    }

    /// In a sorted list, the strings that start with `prefix`.
    pub(super) fn starting_with(&self, prefix: &[u8]) -> Range<u32> {
        let start = partition_point(0..self.len(), |number| self.bytes(number) < prefix);
        start..partition_point(start..self.len(), |number| self.bytes(number).starts_with(prefix))
    }

    /// In a sorted list, the number of `string`.
    pub(super) fn find(&self, string: &str) -> Option<u32> {
        let number = partition_point(0..self.len(), |number| self.bytes(number) < string.as_bytes());
        (number < self.len() && self.bytes(number) == string.as_bytes()).then_some(number)
    }
}
