//! Writes the full-text index: tantivy's files, the passages and the forms.

use std::io;

use tantivy::directory::RamDirectory;
use tantivy::indexer::{IndexWriterOptions, NoMergePolicy};
use tantivy::schema::{IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::{Directory, Index, IndexSettings, TantivyDocument};

use super::passages::Passages;
use super::tokenizer::PassageTokenizer;
use super::{Field, Text};
use crate::base::tables::{Interner, TableWriter};
use crate::link::Library;

const TOKENIZER: &str = "passages";
/// Close to the most that tantivy allows, and taken only as it is needed. One thread that stays within it writes one
/// segment, in which a document has its page's number.
const MEMORY_BUDGET: usize = 4_000_000_000;

impl Text {
    pub(in crate::search) fn write(library: &Library, tables: &mut TableWriter) -> io::Result<()> {
        // In memory, as tantivy would sync each file to disk. The cache has checksums instead.
        let (directory, tokenizer) = (RamDirectory::create(), PassageTokenizer::default());
        let (index, pages) = index_pages(library, &directory, &tokenizer).map_err(io::Error::other)?;
        for path in index.directory().list_managed_files() {
            let file = directory.open_read(&path).map_err(io::Error::other)?;
            tables.bytes(&path.to_string_lossy(), &file.read_bytes()?)?;
        }
        let forms = tokenizer.take_forms();
        tables.strings("forms", forms.iter().map(|(form, _)| form))?;
        tables.strings("form terms", forms.iter().map(|(_, term)| term.as_bytes()))?;
        write_passages(&pages, tables)
    }
}

/// Adds a document for each page, and gives the pages' passages.
fn index_pages(
    library: &Library,
    directory: &RamDirectory,
    tokenizer: &PassageTokenizer,
) -> tantivy::Result<(Index, Vec<Passages>)> {
    let index = Index::create(directory.clone(), schema(), IndexSettings::default())?;
    index.tokenizers().register(TOKENIZER, tokenizer.clone());
    let options = IndexWriterOptions::builder().num_worker_threads(1).num_merge_threads(1);
    let mut writer = index.writer_with_options(options.memory_budget_per_thread(MEMORY_BUDGET).build())?;
    writer.set_merge_policy(Box::new(NoMergePolicy));
    let mut pages = Vec::new();
    for linked in &library.pages {
        let passages = Passages::of(&linked.page);
        writer.add_document(document(&passages))?;
        pages.push(passages);
    }
    writer.commit()?;
    if index.searchable_segment_ids()?.len() > 1 {
        return Err(io::Error::other("the site has too much text for one index").into());
    }
    Ok((index, pages))
}

fn schema() -> Schema {
    let mut schema = Schema::builder();
    for field in Field::ALL {
        let record =
            if field == Field::Body { IndexRecordOption::WithFreqsAndPositions } else { IndexRecordOption::WithFreqs };
        let indexing = TextFieldIndexing::default().set_tokenizer(TOKENIZER).set_index_option(record);
        schema.add_text_field(&format!("{field:?}"), TextOptions::default().set_indexing_options(indexing));
    }
    schema.build()
}

fn document(passages: &Passages) -> TantivyDocument {
    let mut document = TantivyDocument::new();
    for (field, (passage, _)) in [Field::Heading, Field::Summary].into_iter().zip(passages.iter()) {
        document.add_text(field.id(), passage);
    }
    document.add_text(Field::Body.id(), passages.lines());
    document
}

fn write_passages(pages: &[Passages], tables: &mut TableWriter) -> io::Result<()> {
    let (mut anchors, mut passage_anchors, mut page_starts) = (Interner::default(), Vec::new(), vec![[0]]);
    for passages in pages {
        passage_anchors.extend(passages.iter().map(|(_, anchor)| [anchors.number(anchor)]));
        page_starts.push([passage_anchors.len() as u32]);
    }
    tables.strings("passages", pages.iter().flat_map(Passages::iter).map(|(passage, _)| passage))?;
    tables.strings("anchors", anchors.strings())?;
    tables.rows("passage anchors", passage_anchors)?;
    tables.rows("first passages", page_starts)
}
