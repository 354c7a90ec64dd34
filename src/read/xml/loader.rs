//! Reads the files that documents refer to: inside the source's folder only, and each one once.

use std::ffi::OsString;
use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use rustc_hash::FxHashMap;

use super::dtd::Declarations;
use super::{Document, build, gutter};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locks::locked;
use crate::source::Folder;

/// By the referring folder and the reference.
type Paths = Cache<(OsString, String), Result<Arc<Path>>>;

/// Parses the documents of one source, from any number of threads. The default reaches no file.
#[derive(Default)]
pub(crate) struct Loader<'a> {
    folder: Option<&'a Folder>,
    /// The attributes that hold for all that an element has inside. See [`super::INCLUDED`].
    pub(super) inherited: &'a [&'a str],
    part_paths: Paths,
    declaration_paths: Paths,
    /// By the file and the label of its encoding.
    texts: Cache<(Arc<Path>, String), String>,
    includes: Cache<Arc<Path>, Document>,
    pub(super) declarations: Cache<Arc<Path>, Declarations>,
}

impl<'a> Loader<'a> {
    pub(crate) fn new(folder: &'a Folder, inherited: &'a [&'a str]) -> Self {
        Self { folder: Some(folder), inherited, ..Self::default() }
    }

    /// Parses `text`, which is the content of `file`.
    pub(crate) fn load(&self, text: &str, file: Arc<Path>) -> Result<Document> {
        build::document(self, &gutter::remove(text), file, &[])
    }

    /// A file of declarations, which `from` loads. The error has no position.
    pub(super) fn resolve_declarations(&self, from: &Path, reference: &str) -> Result<Arc<Path>> {
        self.find(&self.declaration_paths, Folder::resolve, [from, from], reference)
    }

    /// A file whose content `from` shows. The error has no position.
    pub(super) fn resolve(&self, from: &Path, reference: &str) -> Result<Arc<Path>> {
        self.resolve_for(from, from, reference)
    }

    /// Like [`Loader::resolve`], where the file that takes the text, `user`, is not the one that names it.
    pub(super) fn resolve_for(&self, user: &Path, from: &Path, reference: &str) -> Result<Arc<Path>> {
        self.find(&self.part_paths, Folder::xml_part, [user, from], reference)
    }

    fn find(
        &self,
        known: &Paths,
        resolve: fn(&Folder, &Path, &str) -> Result<PathBuf>,
        [user, from]: [&Path; 2],
        reference: &str,
    ) -> Result<Arc<Path>> {
        let folder = self.folder(reference)?;
        let key = (from.parent().unwrap_or(from).as_os_str().to_owned(), reference.to_owned());
        let path = Result::clone(&*known.get(&key, || Ok(resolve(folder, from, reference).map(Arc::from)))?)?;
        folder.note_inclusion(user, &path);
        Ok(path)
    }

    /// Like [`Loader::resolve`], for a file that is no XML, and so may be anything.
    pub(super) fn resolve_text(&self, from: &Path, reference: &str) -> Result<Arc<Path>> {
        self.folder(reference)?.included(from, reference).map(Arc::from)
    }

    fn folder(&self, reference: &str) -> Result<&'a Folder> {
        self.folder.ok_or_else(|| {
            Diagnostic::error("missing-file", format!("`{reference}` can't be included here"))
                .hint("put its content in this file")
        })
    }

    fn read(&self, path: &Path) -> Result<String> {
        self.folder(&self.label(path))?.read(path)
    }

    /// What a file is called in messages.
    pub(super) fn label(&self, path: &Path) -> String {
        let inside = self.folder.and_then(|folder| path.strip_prefix(folder.root()).ok());
        inside.unwrap_or(path).to_string_lossy().into_owned()
    }

    /// An empty `encoding` stands for the source's.
    pub(super) fn text(&self, path: &Arc<Path>, encoding: &str) -> Result<Arc<String>> {
        self.texts.get(&(path.clone(), encoding.to_owned()), || self.folder(&self.label(path))?.read_as(path, encoding))
    }

    /// An included document. `chain` names the files that lead to it.
    pub(super) fn include(&self, path: &Arc<Path>, chain: &[String]) -> Result<Arc<Document>> {
        self.includes.get(path, || build::document(self, &self.read(path)?, path.clone(), chain))
    }
}

/// Remembers successes. No lock is held while a value is made, so a cycle between threads can't block them.
pub(super) struct Cache<Key, Value>(Mutex<FxHashMap<Key, Arc<Value>>>);

impl<Key, Value> Default for Cache<Key, Value> {
    fn default() -> Self {
        Self(Mutex::default())
    }
}

impl<Key: Clone + Eq + Hash, Value> Cache<Key, Value> {
    pub(super) fn get(&self, key: &Key, make: impl FnOnce() -> Result<Value>) -> Result<Arc<Value>> {
        if let Some(known) = locked(&self.0).get(key) {
            return Ok(known.clone());
        }
        let value = Arc::new(make()?);
        Ok(locked(&self.0).entry(key.clone()).or_insert(value).clone())
    }
}
