//! The functions and macros that a file gets from its project's own headers, which may have a built-in's name.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Code;
use super::outline::Sort;
use crate::base::locks::locked;
use crate::lsp::vocabulary::Vocabulary;
use crate::source::{Stamp, read_text};

/// An editor asks after each key, so no more than this many are looked at.
const MOST_HEADERS: usize = 32;

pub(super) struct Header {
    stamp: Option<Stamp>,
    /// As they are written between quotes.
    includes: Vec<String>,
    names: FxHashSet<String>,
}

/// The headers read so far, by their paths and the dialects that they were read in.
#[derive(Default)]
pub(in crate::lsp) struct KnownHeaders(Mutex<FxHashMap<HeaderKey, Arc<Header>>>);

type HeaderKey = (PathBuf, Option<String>);

impl Code {
    /// Whether the word `at` calls something from a header that the file includes in quotes, by a path from itself.
    pub(super) fn calls_own_header(&self, vocabulary: &Vocabulary, at: usize) -> bool {
        // Only calls, as a copy of the API's header has a macro for each constant.
        self.syntax.after(at) == "(" && {
            let mut known = self.headers.borrow_mut();
            let headers = known.get_or_insert_with(|| self.find_headers(vocabulary));
            headers.iter().any(|header| header.names.contains(self.syntax.at(at)))
        }
    }

    /// They may change while the file doesn't.
    pub(in crate::lsp) fn forget_headers(&self) {
        self.headers.take();
    }

    fn find_headers(&self, vocabulary: &Vocabulary) -> Vec<Arc<Header>> {
        let Some(file) = &self.file else { return Vec::new() };
        let (mut paths, mut headers) = (IndexSet::<_>::from_iter(beside(file, &self.quoted_includes())), Vec::new());
        while let Some(path) = paths.get_index(headers.len()).filter(|_| headers.len() < MOST_HEADERS) {
            let header = self.header(vocabulary, path);
            paths.extend(beside(path, &header.includes));
            headers.push(header);
        }
        headers
    }

    /// It is in the language of the file that includes it. One that can't be read has nothing.
    fn header(&self, vocabulary: &Vocabulary, path: &Path) -> Arc<Header> {
        let (known, key, stamp) = (&vocabulary.headers.0, (path.to_owned(), self.dialect.clone()), Stamp::of(path));
        if let Some(header) = locked(known).get(&key).filter(|header| header.stamp == stamp) {
            return header.clone();
        }
        let text = read_text(path).unwrap_or_default();
        let code = Code::new(vocabulary, &self.syntax.file_name, self.dialect().unwrap_or("cpp"), text.into());
        let (includes, names) =
            code.map(|code| (code.quoted_includes(), code.own_names(vocabulary))).unwrap_or_default();
        let header = Arc::new(Header { stamp, includes, names });
        locked(known).insert(key, header.clone());
        header
    }

    fn quoted_includes(&self) -> Vec<String> {
        let places = (0..self.tokens().len()).filter(|&at| self.syntax.directive(at) == Some("include"));
        let names = places.filter_map(|at| self.syntax.after(at).strip_prefix('"')?.strip_suffix('"'));
        names.unique().map(str::to_owned).collect()
    }

    /// The functions and macros of a header. An API's own header, or a loader's, has none.
    fn own_names(&self, vocabulary: &Vocabulary) -> FxHashSet<String> {
        let (syntax, mut names) = (&self.syntax, FxHashSet::default());
        for at in 0..self.tokens().len() {
            if syntax.directive(at) == Some("define") {
                if vocabulary.targets.is_announcement(syntax.after(at)) {
                    return FxHashSet::default();
                }
                names.insert(syntax.after(at).to_owned());
            }
            // In host code, a prototype is as likely a copy of the API's.
            let declared = self.outline.declared(at).filter(|it| it.token == at && self.dialect().is_some());
            if declared.is_some_and(|it| matches!(it.sort, Sort::Function)) && self.outline.scope(at).is_empty() {
                names.insert(syntax.at(at).to_owned());
            }
        }
        names
    }
}

/// The files that these `names` lead to from `file`.
fn beside(file: &Path, names: &[String]) -> Vec<PathBuf> {
    let found = names.iter().filter_map(|name| dunce::canonicalize(file.parent()?.join(name)).ok());
    found.filter(|path| path.is_file()).collect()
}
