//! Reads the files that documents refer to: inside the source's folder only, and each one once.

use std::hash::Hash;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::dtd::Declarations;
use super::prolog::Prolog;
use super::tokens::Tokens;
use super::tree::Place;
use super::{Document, build, gutter};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::source::Folder;

/// Parses the documents of one source, from any number of threads.
#[derive(Default)]
pub(crate) struct Loader<'a> {
    folder: Option<&'a Folder>,
    /// The attributes that hold for all that an element has inside. See [`super::INCLUDED`].
    pub(super) inherited: &'a [&'a str],
    /// By the referring folder and the reference.
    paths: Cache<(PathBuf, String), Result<Arc<Path>>>,
    texts: Cache<Arc<Path>, String>,
    entities: Cache<Arc<Path>, Tokens<'static>>,
    includes: Cache<Arc<Path>, Document>,
    pub(super) declarations: Cache<Arc<Path>, Declarations>,
}

impl<'a> Loader<'a> {
    pub(crate) fn new(folder: &'a Folder) -> Self {
        Self { folder: Some(folder), ..Self::default() }
    }

    pub(crate) fn inheriting(self, attributes: &'a [&'a str]) -> Self {
        Self { inherited: attributes, ..self }
    }

    /// A loader that reaches no file.
    pub(super) fn detached() -> Self {
        Self::default()
    }

    /// Parses `text`, which is the content of `file`.
    pub(crate) fn load(&self, text: &str, file: Arc<Path>) -> Result<Document> {
        build::document(self, &gutter::remove(text), file, &[])
    }

    /// The error has no position.
    pub(super) fn resolve(&self, from: &Path, reference: &str) -> Result<Arc<Path>> {
        let folder = self.folder(reference)?;
        let key = (from.parent().unwrap_or(from).to_owned(), reference.to_owned());
        Result::clone(&*self.paths.get(&key, || Ok(folder.resolve(from, reference).map(Arc::from)))?)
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

    pub(super) fn text(&self, path: &Arc<Path>) -> Result<Arc<String>> {
        self.texts.get(path, || self.read(path))
    }

    /// The content of an external entity.
    pub(super) fn entity(&self, path: &Arc<Path>) -> Result<Arc<Tokens<'static>>> {
        self.entities.get(path, || {
            let text = self.read(path)?;
            // XML forbids a DOCTYPE here, but a file that is also edited on its own has one.
            let end = Prolog::scan(&text).end;
            let start = if text[..end].contains("<!DOCTYPE") { end } else { 0 };
            Tokens::read(text.into(), start, path.clone(), Place::START)
        })
    }

    /// An included document. `chain` names the files that lead to it.
    pub(super) fn include(&self, path: &Arc<Path>, chain: &[String]) -> Result<Arc<Document>> {
        self.includes.get(path, || build::document(self, &self.read(path)?, path.clone(), chain))
    }
}

/// Remembers successes. No lock is held while a value is made, so a cycle between threads can't block them.
pub(super) struct Cache<Key, Value>(RwLock<FxHashMap<Key, Arc<Value>>>);

impl<Key, Value> Default for Cache<Key, Value> {
    fn default() -> Self {
        Self(RwLock::default())
    }
}

impl<Key: Clone + Eq + Hash, Value> Cache<Key, Value> {
    pub(super) fn get(&self, key: &Key, make: impl FnOnce() -> Result<Value>) -> Result<Arc<Value>> {
        if let Some(known) = self.0.read().unwrap_or_else(PoisonError::into_inner).get(key) {
            return Ok(known.clone());
        }
        let value = Arc::new(make()?);
        Ok(self.0.write().unwrap_or_else(PoisonError::into_inner).entry(key.clone()).or_insert(value).clone())
    }
}
