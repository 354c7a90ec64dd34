//! tantivy's side of the index: one segment, kept in sections of our file.
//!
//! The postings are already inverted, so they go straight to tantivy's serializer. That spares a second pass over
//! the text, and the threads, merges, locks and fsyncs of an `IndexWriter`.

use std::io;
use std::path::Path;
use std::sync::Arc;

use tantivy::columnar::ColumnarWriter;
use tantivy::directory::error::{DeleteError, LockError, OpenReadError, OpenWriteError};
use tantivy::directory::{
    DirectoryLock, FileHandle, Lock, RamDirectory, TerminatingWrite, WatchCallback, WatchHandle, WritePtr,
};
use tantivy::fieldnorm::FieldNormsSerializer;
use tantivy::index::SegmentComponent::{FastFields, FieldNorms, Positions, Postings, Store as Documents, Terms};
use tantivy::postings::InvertedIndexSerializer;
use tantivy::schema::{IndexRecordOption, Schema, TextFieldIndexing, TextOptions};
use tantivy::store::{Compressor, StoreWriter};
use tantivy::{Directory, Index, IndexMeta, IndexSettings, ReloadPolicy, Searcher, Segment};

use super::Field;
use super::invert::Term;
use super::write::Lengths;
use crate::search::store::{Sections, Store};

fn schema() -> Schema {
    let mut schema = Schema::builder();
    for field in Field::ALL {
        let record =
            if field == Field::Body { IndexRecordOption::WithFreqsAndPositions } else { IndexRecordOption::WithFreqs };
        let indexing = TextFieldIndexing::default().set_index_option(record);
        schema.add_text_field(&format!("{field:?}"), TextOptions::default().set_indexing_options(indexing));
    }
    schema.build()
}

/// Writes a segment with a document for each page. `terms` are sorted.
pub(super) fn write(terms: &[&Term], lengths: &[Lengths], sections: &mut Sections) -> tantivy::Result<()> {
    let directory = RamDirectory::create();
    let index = Index::create(directory.clone(), schema(), IndexSettings::default())?;
    let pages = lengths[0].norms.len() as u32;
    let segment = index.new_segment().with_max_doc(pages);
    write_postings(&segment, terms, lengths)?;

    let mut norms = FieldNormsSerializer::from_write(segment.open_write(FieldNorms)?)?;
    Field::ALL.into_iter().zip(lengths).try_for_each(|(field, of)| norms.serialize_field(field.id(), &of.norms))?;
    norms.close()?;
    // A segment must have these two, though we keep nothing in them.
    StoreWriter::new(segment.open_write(Documents)?, Compressor::None, 0, false)?.close()?;
    let mut columns = segment.open_write(FastFields)?;
    ColumnarWriter::default().serialize(pages, None, &mut columns)?;
    columns.terminate()?;

    for component in [Terms, Postings, Positions, FieldNorms, Documents, FastFields] {
        let path = segment.relative_path(component);
        sections.bytes(&path.to_string_lossy(), directory.atomic_read(&path)?);
    }
    let meta = IndexMeta { segments: vec![segment.meta().clone()], ..index.load_metas()? };
    sections.bytes("meta.json", serde_json::to_vec(&meta)?);
    Ok(())
}

fn write_postings(segment: &Segment, terms: &[&Term], lengths: &[Lengths]) -> tantivy::Result<()> {
    let mut serializer = InvertedIndexSerializer::open(segment)?;
    for (field, lengths) in Field::ALL.into_iter().zip(lengths) {
        let mut out = serializer.new_field(field.id(), lengths.total, None)?;
        for term in terms.iter().filter(|term| !term.pages[field as usize].is_empty()) {
            let pages = &term.pages[field as usize];
            out.new_term(term.text.as_bytes(), pages.len() as u32, true)?;
            let mut steps = term.steps.as_slice();
            for &(page, count) in pages {
                let own = if field == Field::Body { steps.split_off(..count as usize) } else { None };
                out.write_doc(page, count, own.unwrap_or_default());
            }
            out.close_term()?;
        }
        out.close()?;
    }
    Ok(serializer.close()?)
}

pub(super) fn open(store: &Store) -> tantivy::Result<Searcher> {
    let index = Index::open(ReadOnly(Arc::new(store.clone())))?;
    Ok(index.reader_builder().reload_policy(ReloadPolicy::Manual).try_into()?.searcher())
}

/// Our file's sections, as a folder that never changes.
#[derive(Clone, Debug)]
struct ReadOnly(Arc<Store>);

fn refusal() -> io::Error {
    io::ErrorKind::ReadOnlyFilesystem.into()
}

impl Directory for ReadOnly {
    fn get_file_handle(&self, path: &Path) -> Result<Arc<dyn FileHandle>, OpenReadError> {
        let bytes = self.0.bytes(&path.to_string_lossy());
        Ok(Arc::new(bytes.map_err(|_| OpenReadError::FileDoesNotExist(path.to_owned()))?))
    }

    fn atomic_read(&self, path: &Path) -> Result<Vec<u8>, OpenReadError> {
        let bytes = self.open_read(path)?.read_bytes();
        Ok(bytes.map_err(|error| OpenReadError::wrap_io_error(error, path.to_owned()))?.to_vec())
    }

    fn exists(&self, path: &Path) -> Result<bool, OpenReadError> {
        Ok(self.get_file_handle(path).is_ok())
    }

    fn acquire_lock(&self, _: &Lock) -> Result<DirectoryLock, LockError> {
        Ok(Box::new(()).into())
    }

    fn watch(&self, _: WatchCallback) -> tantivy::Result<WatchHandle> {
        Ok(WatchHandle::empty())
    }

    fn delete(&self, path: &Path) -> Result<(), DeleteError> {
        Err(DeleteError::IoError { io_error: Arc::new(refusal()), filepath: path.to_owned() })
    }

    fn open_write(&self, path: &Path) -> Result<WritePtr, OpenWriteError> {
        Err(OpenWriteError::wrap_io_error(refusal(), path.to_owned()))
    }

    fn atomic_write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(refusal())
    }

    fn sync_directory(&self) -> io::Result<()> {
        Ok(())
    }
}
