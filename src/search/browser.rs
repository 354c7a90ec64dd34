//! The index as scripts, for a browser that has no server to ask. Only scripts load from `file://`.
//!
//! | File | Holds | Loaded |
//! |---|---|---|
//! | `names.js` | sources, pages, names, and which shard has what | on the first search |
//! | `signatures.js` | types and overloads | for a query with an arrow |
//! | `words-N.js` | a range of the vocabulary, with scores | for the words of a query |
//! | `text-N.js` | the passages of a run of pages | for snippets and phrases |
//!
//! Each has the same stamp, by which the browser notices files of two builds.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::Serialize;
use xxhash_rust::xxh3::xxh3_64_with_seed;

use super::filter::kinds_covered;
use super::names::{Entry, Role};
use super::pages::{PageRow, Site};
use super::signatures::Overload;
use super::{Index, unusable};
use crate::base::diagnostic::Result;
use crate::base::tables::Rows;
use crate::base::url;
use crate::model::{Kind, Standing};

/// A shard is closed once it has this much. Each file costs a build more than its bytes do.
const WORDS_SHARD_BYTES: usize = 96 << 10;
const TEXT_SHARD_BYTES: usize = 128 << 10;
/// About what a page and its score take in a shard of words.
const PACKED_SCORE_BYTES: usize = 3;

/// A stored table, as one flat list of numbers.
#[derive(Serialize)]
struct Table {
    columns: &'static [&'static str],
    numbers: Vec<u32>,
}

impl Table {
    fn new<const N: usize>(columns: &'static [&'static str], rows: &Rows<N>) -> Self {
        Self { columns, numbers: rows.iter().flatten().collect() }
    }
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct NamesFile<'a> {
    site: &'a Site,
    /// Each kind's name, and the kinds that it covers as a filter.
    kinds: Vec<(&'static str, Vec<u32>)>,
    /// The numbers that stand for roles and standings.
    codes: BTreeMap<&'static str, u32>,
    pages: Table,
    page_strings: Vec<&'a str>,
    spellings: Vec<&'a str>,
    entries: Table,
    entry_strings: Vec<&'a str>,
    /// The first two letters in each shard of words.
    word_shards: &'a [String],
    /// The first page in each shard of text.
    text_shards: Vec<u32>,
}

#[derive(Serialize)]
struct SignaturesFile<'a> {
    types: Vec<&'a str>,
    shapes: Vec<Vec<u32>>,
    overloads: Table,
    texts: Vec<&'a str>,
}

#[derive(Serialize)]
struct WordsFile<'a> {
    /// Each term, and its packed pages and scores.
    terms: Vec<(String, String)>,
    /// Each form, with its term unless that is the same.
    forms: Vec<Form<'a>>,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Form<'a> {
    Stem(&'a str),
    Inflected(&'a str, &'a str),
}

/// One of the files, which is shown as its name.
#[derive(strum::Display)]
#[strum(serialize_all = "lowercase")]
enum Shard {
    Names,
    Signatures,
    #[strum(to_string = "words-{0}")]
    Words(usize),
    #[strum(to_string = "text-{0}")]
    Text(usize),
}

/// An index, divided into files. Each is made when it is asked for, as together they hold the site's whole text.
pub(crate) struct BrowserFiles<'a> {
    index: &'a Index,
    shards: Vec<Shard>,
    word_shards: Vec<String>,
    text_shards: Vec<Range<u32>>,
    stamp: u64,
}

/// Shards start at two ASCII characters. So a word, its stem and the guesses for it are in one shard, and
/// JavaScript, which compares UTF-16, picks the same one.
fn word_shards(index: &Index) -> tantivy::Result<Vec<String>> {
    let (mut starts, mut bytes, mut last_start) = (vec![String::new()], 0, Vec::new());
    index.text.each_term(|term, pages| {
        let start = &term[..term.len().min(2)];
        if start != last_start {
            if bytes >= WORDS_SHARD_BYTES && start.is_ascii() {
                starts.push(String::from_utf8_lossy(start).into_owned());
                bytes = 0;
            }
            last_start = start.to_vec();
        }
        bytes += 2 * term.len() + PACKED_SCORE_BYTES * pages as usize;
    })?;
    Ok(starts)
}

fn text_shards(index: &Index) -> Vec<Range<u32>> {
    let (mut shards, mut start, mut bytes) = (Vec::new(), 0, 0);
    for end in 1..=index.pages.rows.len() {
        bytes += index.text.bytes_on(end - 1);
        if bytes >= TEXT_SHARD_BYTES || end == index.pages.rows.len() {
            shards.push(start..end);
            (start, bytes) = (end, 0);
        }
    }
    shards
}

/// A hash of the numbering and the division that the files rely on. An edit that keeps both leaves the other shards
/// valid, and so unwritten.
fn stamp(Index { pages, names, .. }: &Index, word_shards: &[String], text_shards: &[Range<u32>]) -> u64 {
    let division = format!("{word_shards:?}{text_shards:?}");
    let parts = [pages.rows.bytes(), pages.strings.text(), names.entries.bytes(), names.spellings.text()];
    parts.into_iter().chain([division.as_bytes()]).fold(0, |seed, part| xxh3_64_with_seed(part, seed))
}

impl<'a> BrowserFiles<'a> {
    pub(crate) fn of(index: &'a Index) -> Result<Self> {
        let (word_shards, text_shards) = (word_shards(index).map_err(unusable)?, text_shards(index));
        let (words, text) = ((0..word_shards.len()).map(Shard::Words), (0..text_shards.len()).map(Shard::Text));
        let shards = [Shard::Names, Shard::Signatures].into_iter().chain(words).chain(text).collect();
        let stamp = stamp(index, &word_shards, &text_shards);
        Ok(Self { index, shards, word_shards, text_shards, stamp })
    }

    /// From the site's root.
    pub(crate) fn paths(&self) -> Vec<String> {
        self.shards.iter().map(|shard| format!("{}{shard}.js", url::SEARCH_DATA)).collect()
    }

    /// The file at this place in [`BrowserFiles::paths`].
    pub(crate) fn content(&self, file: usize) -> Result<Vec<u8>> {
        let shard = &self.shards[file];
        let mut script = format!("refsiteSearchData(\"{shard}\",\"{:016x}\",", self.stamp).into_bytes();
        let written = match *shard {
            Shard::Names => serde_json::to_writer(&mut script, &self.names()),
            Shard::Signatures => serde_json::to_writer(&mut script, &self.signatures()),
            Shard::Words(number) => serde_json::to_writer(&mut script, &self.words(number).map_err(unusable)?),
            Shard::Text(number) => serde_json::to_writer(&mut script, &self.text(number)),
        };
        written.map_err(unusable)?;
        script.extend(b");\n");
        Ok(script)
    }

    fn names(&self) -> NamesFile<'_> {
        let Index { pages, names, .. } = self.index;
        NamesFile {
            site: &pages.site,
            kinds: Kind::ALL.into_iter().map(|kind| (kind.name(), kinds_covered(kind).collect())).collect(),
            codes: BTreeMap::from([
                ("member", Role::Member as u32),
                ("page", Role::Page as u32),
                ("mentioned", Standing::Mentioned as u32),
                ("listed", Standing::Listed as u32),
            ]),
            pages: Table::new(PageRow::COLUMNS, &pages.rows),
            page_strings: pages.strings.iter().collect(),
            spellings: names.spellings.iter().collect(),
            entries: Table::new(Entry::COLUMNS, &names.entries),
            entry_strings: names.strings.iter().collect(),
            word_shards: &self.word_shards,
            text_shards: self.text_shards.iter().map(|pages| pages.start).collect(),
        }
    }

    fn signatures(&self) -> SignaturesFile<'a> {
        let signatures = &self.index.signatures;
        SignaturesFile {
            types: signatures.types.iter().collect(),
            shapes: signatures.shapes().collect(),
            overloads: Table::new(Overload::COLUMNS, &signatures.overloads),
            texts: signatures.texts.iter().collect(),
        }
    }

    fn words(&self, shard: usize) -> tantivy::Result<WordsFile<'a>> {
        let (text, forms) = (&self.index.text, &self.index.text.forms);
        let (start, end) = (&self.word_shards[shard], self.word_shards.get(shard + 1).map(String::as_str));
        let first_from = |start: &str| forms.count_before(start.as_bytes());
        let form = |at| match (forms.get(at), text.form_terms.get(at)) {
            (form, term) if form == term => Form::Stem(form),
            (form, term) => Form::Inflected(form, term),
        };
        Ok(WordsFile {
            terms: text.packed_scores(start, end)?,
            forms: (first_from(start)..end.map_or(forms.len(), first_from)).map(form).collect(),
        })
    }

    /// For each page, its runs of passages that share an anchor: the anchor, then the passages.
    fn text(&self, shard: usize) -> Vec<Vec<Vec<&'a str>>> {
        let runs = |page| {
            let mut runs: Vec<Vec<_>> = Vec::new();
            for (anchor, passage) in self.index.text.passages(page) {
                match runs.last_mut().filter(|run| run[0] == anchor) {
                    Some(run) => run.push(passage),
                    None => runs.push(vec![anchor, passage]),
                }
            }
            runs
        };
        self.text_shards[shard].clone().map(runs).collect()
    }
}
