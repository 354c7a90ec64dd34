//! The index as scripts, for a browser that has no server to ask. Only scripts load from `file://`.
//!
//! Each [`Table`] is cut into shards, `TABLE-N.js`, and `index.js` says where each starts. Every file has the same
//! stamp, by which the browser notices files of two builds.

mod packing;
mod tables;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use serde::Serialize;
use strum::VariantArray;
use xxhash_rust::xxh3::xxh3_64_with_seed;

pub(super) use self::packing::Packed;

use self::packing::{QUICK, THOROUGH, script};
use self::tables::{Key, Source, Table};
use super::filter::kinds_covered;
use super::names::Role;
use super::pages::Site;
use super::thesaurus::{Thesaurus, WordLists};
use super::{Index, unusable};
use crate::base::diagnostic::Result;
use crate::base::url;
use crate::model::{Kind, Standing};

/// What a browser loads first.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct IndexFile<'a> {
    site: &'a Site,
    /// Each kind's name, and the kinds that it covers as a filter.
    kinds: Vec<(&'static str, Vec<u32>)>,
    /// The numbers that stand for roles and standings.
    codes: BTreeMap<&'static str, u32>,
    words: &'static WordLists,
    stand_ins: &'static BTreeMap<String, BTreeSet<String>>,
    page_count: u32,
    subject_count: u32,
    /// For each table, the first key in each of its shards.
    shards: BTreeMap<&'static str, Vec<Key<'a>>>,
}

/// Some rows of a table.
#[derive(Debug)]
struct Shard {
    table: Table,
    /// Among those of its table.
    number: usize,
    rows: Range<u32>,
}

/// An index, divided into files. Each is made when it is asked for, as together they hold the site's whole text.
pub(crate) struct BrowserFiles<'a> {
    source: Source<'a>,
    shards: Vec<Shard>,
    stamp: u64,
}

/// The rows of each shard. Those with one key stay together, unless they are more than a shard should hold.
fn divide(source: &Source, table: Table) -> Vec<Range<u32>> {
    let (count, most) = (source.len(table), table.shard_bytes());
    let (mut shards, mut start, mut bytes) = (Vec::new(), 0, 0);
    // Where the rows with the current key start, and what those before them take.
    let (mut key_start, mut bytes_before_key) = (0, 0);
    let mut last_key = None;
    for row in 0..count {
        let key = Some(source.key(table, row));
        if key != last_key {
            last_key = key;
            (key_start, bytes_before_key) = (row, bytes);
        }
        let own = source.bytes(table, row);
        if bytes + own > most && row > start {
            let end = if key_start > start { key_start } else { row };
            shards.push(start..end);
            (start, bytes) = (end, if end == row { 0 } else { bytes - bytes_before_key });
        }
        bytes += own;
    }
    shards.extend((start < count).then_some(start..count));
    shards
}

/// A hash of the numbering and the division that the files rely on. An edit that keeps both leaves the other shards
/// valid, and so unwritten.
fn stamp(source: &Source, shards: &[Shard]) -> u64 {
    let Index { pages, names, signatures, .. } = source.index;
    let starts: Vec<_> = shards.iter().map(|shard| (shard.table, source.key(shard.table, shard.rows.start))).collect();
    let division = format!("{starts:?}");
    let parts = [
        pages.rows.bytes(),
        pages.strings.text(),
        names.entries.bytes(),
        names.spellings.text(),
        signatures.overloads.bytes(),
    ];
    parts.into_iter().chain([division.as_bytes()]).fold(0, |seed, part| xxh3_64_with_seed(part, seed))
}

impl<'a> BrowserFiles<'a> {
    pub(crate) fn of(index: &'a Index) -> Result<Self> {
        let source = Source::of(index).map_err(unusable)?;
        let mut shards = Vec::new();
        for &table in Table::VARIANTS {
            shards.extend(divide(&source, table).into_iter().enumerate().map(|(number, rows)| Shard {
                table,
                number,
                rows,
            }));
        }
        Ok(Self { stamp: stamp(&source, &shards), source, shards })
    }

    /// From the site's root.
    pub(crate) fn paths(&self) -> Vec<String> {
        (0..=self.shards.len()).map(|file| format!("{}{}.js", url::SEARCH_DATA, self.name(file))).collect()
    }

    fn name(&self, file: usize) -> String {
        self.shards.get(file).map_or("index".to_owned(), |shard| format!("{}-{}", shard.table.name(), shard.number))
    }

    /// The file at this place in [`BrowserFiles::paths`].
    pub(crate) fn content(&self, file: usize) -> Result<Vec<u8>> {
        let written = match self.shards.get(file) {
            Some(Shard { table, rows, .. }) => {
                let content = self.source.content(*table, rows.clone()).map_err(unusable)?;
                script(&self.name(file), self.stamp, if *table == Table::Names { THOROUGH } else { QUICK }, &content)
            }
            None => script(&self.name(file), self.stamp, THOROUGH, &self.index_file()),
        };
        written.map_err(unusable)
    }

    fn index_file(&self) -> IndexFile<'_> {
        let Index { pages, summaries, .. } = self.source.index;
        let starts = |table: Table| {
            let own = self.shards.iter().filter(|shard| shard.table == table);
            (table.name(), own.map(|shard| self.source.key(table, shard.rows.start)).collect())
        };
        IndexFile {
            site: &pages.site,
            kinds: Kind::ALL.into_iter().map(|kind| (kind.name(), kinds_covered(kind).collect())).collect(),
            codes: BTreeMap::from([
                ("member", Role::Member as u32),
                ("page", Role::Page as u32),
                ("part", Role::Part as u32),
                ("unprefixed", Role::Unprefixed as u32),
                ("commonPart", Role::CommonPart as u32),
                ("mentioned", Standing::Mentioned as u32),
                ("listed", Standing::Listed as u32),
            ]),
            words: &Thesaurus::get().words,
            stand_ins: Thesaurus::stand_ins(),
            page_count: pages.rows.len(),
            subject_count: summaries.subjects,
            shards: Table::VARIANTS.iter().copied().map(starts).collect(),
        }
    }
}
