//! The format of the cache's files: named tables that are used where they lie, so that opening a file parses next to
//! nothing.
//!
//! A file holds its tables end to end, then their names and lengths, then where those start. One that is cut short is
//! refused here. The cache's manifest catches changes within a table.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::ops::Range;
use std::path::Path;

use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use serde::Serialize;
use serde::de::DeserializeOwned;
use tantivy::Directory;
use tantivy::directory::{MmapDirectory, OwnedBytes};

const BUFFER_BYTES: usize = 1 << 18;

/// Writes tables one after another.
pub(crate) struct TableWriter<W: Write = File> {
    out: BufWriter<W>,
    lengths: Vec<(String, usize)>,
}

impl<W: Write> TableWriter<W> {
    /// Writes a whole file to `out`, with the tables that `fill` adds.
    pub(crate) fn write_file(out: W, fill: impl FnOnce(&mut Self) -> io::Result<()>) -> io::Result<()> {
        let mut writer = Self { out: BufWriter::with_capacity(BUFFER_BYTES, out), lengths: Vec::new() };
        fill(&mut writer)?;
        let end_of_tables: u64 = writer.lengths.iter().map(|&(_, length)| length as u64).sum();
        writer.out.write_all(&encode(&writer.lengths)?)?;
        writer.out.write_all(&end_of_tables.to_le_bytes())?;
        writer.out.flush()
    }

    pub(crate) fn bytes(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.lengths.push((name.to_owned(), bytes.len()));
        self.out.write_all(bytes)
    }

    pub(crate) fn rows<const N: usize>(
        &mut self,
        name: &str,
        rows: impl IntoIterator<Item = [u32; N]>,
    ) -> io::Result<()> {
        let rows: Vec<_> = rows.into_iter().map(|row| row.map(u32::to_le_bytes)).collect();
        self.bytes(name, rows.as_flattened().as_flattened())
    }

    /// A table for [`Rows::span`], of items with these lengths.
    pub(crate) fn starts(&mut self, name: &str, lengths: impl IntoIterator<Item = usize>) -> io::Result<()> {
        let ends = lengths.into_iter().scan(0, |end, length| {
            *end += length as u32;
            Some([*end])
        });
        self.rows(name, [[0]].into_iter().chain(ends))
    }

    pub(crate) fn value(&mut self, name: &str, value: &impl Serialize) -> io::Result<()> {
        self.bytes(name, &encode(value)?)
    }

    pub(crate) fn strings(&mut self, name: &str, strings: impl IntoIterator<Item: AsRef<[u8]>>) -> io::Result<()> {
        self.list(name, strings, |string, out| out.write_all(string.as_ref()).map(|()| string.as_ref().len()))
    }

    /// Values that [`List::value`] reads one at a time.
    pub(crate) fn values(&mut self, name: &str, values: impl IntoIterator<Item: Serialize>) -> io::Result<()> {
        let mut buffer = Vec::new();
        self.list(name, values, |value, out| {
            buffer.clear();
            postcard::to_io(&value, &mut buffer).map_err(io::Error::other)?;
            out.write_all(&buffer).map(|()| buffer.len())
        })
    }

    /// `write` gives the length of what it wrote.
    fn list<Item>(
        &mut self,
        name: &str,
        items: impl IntoIterator<Item = Item>,
        mut write: impl FnMut(Item, &mut BufWriter<W>) -> io::Result<usize>,
    ) -> io::Result<()> {
        let (mut starts, mut length) = (vec![[1]], 1);
        self.out.write_all(b"\n")?;
        for item in items {
            length += write(item, &mut self.out)? + 1;
            self.out.write_all(b"\n")?;
            starts.push([u32::try_from(length).map_err(|_| io::Error::other(format!("its {name} exceed 4 GiB")))?]);
        }
        self.lengths.push((name.to_owned(), length));
        self.rows(&format!("{name} starts"), starts)
    }
}

fn encode(value: &impl Serialize) -> io::Result<Vec<u8>> {
    postcard::to_stdvec(value).map_err(io::Error::other)
}

fn decode<T: DeserializeOwned>(bytes: &[u8]) -> io::Result<T> {
    postcard::from_bytes(bytes).map_err(io::Error::other)
}

/// The tables of a mapped file.
pub(crate) struct Tables(FxHashMap<String, OwnedBytes>);

impl Tables {
    pub(crate) fn open(folder: &Path, file_name: &str) -> io::Result<Self> {
        let folder = MmapDirectory::open(folder).map_err(io::Error::other)?;
        let file = folder.open_read(Path::new(file_name)).map_err(io::Error::other)?.read_bytes()?;
        let cut_short = || io::Error::from(io::ErrorKind::UnexpectedEof);
        let (content, end_of_tables) = file.split_last_chunk().ok_or_else(cut_short)?;
        let lengths = content.get(u64::from_le_bytes(*end_of_tables) as usize..).ok_or_else(cut_short)?;
        let (mut tables, mut rest) = (FxHashMap::default(), file.slice(0..content.len() - lengths.len()));
        for (name, length) in decode::<Vec<(String, usize)>>(lengths)? {
            if length > rest.len() {
                return Err(cut_short());
            }
            let (table, after) = rest.split(length);
            tables.insert(name, table);
            rest = after;
        }
        Ok(Self(tables))
    }

    pub(crate) fn bytes(&self, name: &str) -> io::Result<OwnedBytes> {
        self.0.get(name).cloned().ok_or_else(|| io::Error::other(format!("it lacks `{name}`")))
    }

    pub(crate) fn rows<const N: usize>(&self, name: &str) -> io::Result<Rows<N>> {
        self.bytes(name).map(Rows)
    }

    pub(crate) fn list(&self, name: &str) -> io::Result<List> {
        Ok(List { text: self.bytes(name)?, starts: self.rows(&format!("{name} starts"))? })
    }

    pub(crate) fn value<T: DeserializeOwned>(&self, name: &str) -> io::Result<T> {
        decode(&self.bytes(name)?)
    }
}

/// A table of `N` numbers a row.
pub(crate) struct Rows<const N: usize>(OwnedBytes);

impl<const N: usize> Rows<N> {
    pub(crate) fn len(&self) -> u32 {
        (self.0.len() / (N * 4)) as u32
    }

    pub(crate) fn bytes(&self) -> &[u8] {
        &self.0
    }

    /// Zeros for a row that isn't there.
    pub(crate) fn get(&self, row: u32) -> [u32; N] {
        let start = row as usize * N;
        let numbers = self.0.as_chunks::<4>().0.get(start..start + N);
        numbers.map_or([0; N], |numbers| std::array::from_fn(|column| u32::from_le_bytes(numbers[column])))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = [u32; N]> {
        (0..self.len()).map(|row| self.get(row))
    }
}

impl Rows<1> {
    /// Nothing, if some of these rows aren't there.
    pub(crate) fn numbers(&self, rows: Range<u32>) -> impl ExactSizeIterator<Item = u32> + Clone {
        let own = self.0.as_chunks::<4>().0.get(rows.start as usize..rows.end as usize);
        own.unwrap_or_default().iter().map(|&bytes| u32::from_le_bytes(bytes))
    }

    /// The span of item `number`, in a table of starts that closes with the last item's end.
    pub(crate) fn span(&self, number: u32) -> Range<u32> {
        self.get(number)[0]..self.get(number.saturating_add(1))[0]
    }
}

/// The first number in `range` for which `is_before` is false, where it is true for all before that one.
pub(crate) fn partition_point(range: Range<u32>, is_before: impl Fn(u32) -> bool) -> u32 {
    let Range { mut start, mut end } = range;
    while start < end {
        let middle = start + (end - start) / 2;
        if is_before(middle) { start = middle + 1 } else { end = middle }
    }
    start
}

/// Numbered strings or values, each between two line feeds, so that one scan searches all the strings.
pub(crate) struct List {
    text: OwnedBytes,
    starts: Rows<1>,
}

impl List {
    pub(crate) fn len(&self) -> u32 {
        self.starts.len().saturating_sub(1)
    }

    /// All the strings, each between two line feeds.
    pub(crate) fn text(&self) -> &[u8] {
        &self.text
    }

    /// Where a string is in [`List::text`].
    pub(crate) fn span(&self, number: u32) -> Range<usize> {
        let span = self.starts.span(number);
        span.start as usize..span.end.saturating_sub(1) as usize
    }

    pub(crate) fn bytes(&self, number: u32) -> &[u8] {
        self.text.get(self.span(number)).unwrap_or_default()
    }

    pub(crate) fn get(&self, number: u32) -> &str {
        str::from_utf8(self.bytes(number)).unwrap_or_default()
    }

    pub(crate) fn value<T: DeserializeOwned>(&self, number: u32) -> io::Result<T> {
        decode(self.bytes(number))
    }

    pub(crate) fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|number| self.get(number))
    }

    /// The string that has this offset of [`List::text`].
    pub(crate) fn holding(&self, offset: usize) -> u32 {
        partition_point(0..self.len(), |number| self.starts.get(number)[0] as usize <= offset).saturating_sub(1)
    }

    /// In a sorted list, how many strings come before `string`.
    pub(crate) fn count_before(&self, string: &[u8]) -> u32 {
        partition_point(0..self.len(), |number| self.bytes(number) < string)
    }

    /// In a sorted list, the strings that start with `prefix`.
    pub(crate) fn starting_with(&self, prefix: &[u8]) -> Range<u32> {
        let start = self.count_before(prefix);
        start..partition_point(start..self.len(), |number| self.bytes(number).starts_with(prefix))
    }

    /// In a sorted list, the number of `string`.
    pub(crate) fn find(&self, string: &str) -> Option<u32> {
        let number = self.count_before(string.as_bytes());
        (number < self.len() && self.bytes(number) == string.as_bytes()).then_some(number)
    }
}

/// Numbers distinct strings in the order that they come.
#[derive(Debug, Default)]
pub(crate) struct Interner {
    pub(crate) strings: IndexSet<String, FxBuildHasher>,
}

impl Interner {
    pub(crate) fn number(&mut self, string: &str) -> u32 {
        self.strings.get_index_of(string).unwrap_or_else(|| self.strings.insert_full(string.to_owned()).0) as u32
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tables_are_read_as_written_and_a_file_that_is_cut_short_is_refused() {
        let mut bytes = Vec::new();
        let fill = |tables: &mut TableWriter<_>| {
            tables.strings("words", ["", "ant", "bee"])?;
            tables.rows("pairs", [[1, 2], [3, 4]])?;
            tables.values("values", [Some(b'\n'), None])
        };
        TableWriter::write_file(&mut bytes, fill).unwrap();
        let folder = tempfile::tempdir().unwrap();
        let open = |length: usize| {
            std::fs::write(folder.path().join(length.to_string()), &bytes[..length]).unwrap();
            Tables::open(folder.path(), &length.to_string())
        };
        let tables = open(bytes.len()).unwrap();
        assert_eq!(tables.list("words").unwrap().iter().collect::<Vec<_>>(), ["", "ant", "bee"]);
        assert_eq!(tables.rows("pairs").unwrap().get(1), [3, 4]);
        assert_eq!(tables.list("values").unwrap().value::<Option<u8>>(0).unwrap(), Some(b'\n'));
        for length in 0..bytes.len() {
            assert!(open(length).and_then(|tables| tables.list("values")).is_err(), "{length}");
        }
    }
}
