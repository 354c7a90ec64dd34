//! The names that a file gets from its project's own headers, which may stand in for those of a newer version.

use std::path::{Path, PathBuf};

use indexmap::IndexSet;
use rustc_hash::FxHashSet;

use crate::lsp::code::Code;
use crate::lsp::code::outline::Sort;
use crate::lsp::vocabulary::Vocabulary;
use crate::source::read_text;

/// An editor asks after each key, so no more than this many are read.
const MOST_HEADERS: usize = 32;

/// Those of the `wanted` names that the headers declare which `code` includes in quotes, by a path from its `file`.
pub(super) fn declared<'a>(
    code: &Code,
    file: &Path,
    vocabulary: &Vocabulary,
    wanted: &FxHashSet<&'a str>,
) -> FxHashSet<&'a str> {
    let (mut headers, mut found) = (IndexSet::<_>::from_iter(included(code.text(), file)), FxHashSet::default());
    for at in 0..MOST_HEADERS {
        let Some(path) = headers.get_index(at) else { break };
        let Ok(text) = read_text(path) else { continue };
        headers.extend(included(&text, path));
        // It is in the language of the file that includes it.
        if wanted.iter().any(|name| text.contains(name))
            && let Some(header) = Code::new(vocabulary, &code.syntax.file_name, "", text.into())
        {
            found.extend(own_names(&header, vocabulary).into_iter().filter_map(|name| wanted.get(name)));
        }
    }
    found
}

fn included(text: &str, file: &Path) -> Vec<PathBuf> {
    let path = |line: &str| {
        let directive = line.trim_start().strip_prefix('#')?.trim_start();
        let (name, _) = directive.strip_prefix("include")?.trim_start().strip_prefix('"')?.split_once('"')?;
        dunce::canonicalize(file.parent()?.join(name)).ok().filter(|path| path.is_file())
    };
    text.lines().filter_map(path).collect()
}

/// The functions and macros of a header. An API's own header, or a loader's, has none.
fn own_names<'a>(header: &'a Code, vocabulary: &Vocabulary) -> Vec<&'a str> {
    let (syntax, mut names) = (&header.syntax, Vec::new());
    for at in 0..header.tokens().len() {
        if syntax.directive(at) == Some("define") {
            if vocabulary.targets.is_announcement(syntax.after(at)) {
                return Vec::new();
            }
            names.push(syntax.after(at));
        }
        // In host code, a prototype is as likely a copy of the API's.
        let declared = header.outline.declared(at).filter(|it| it.token == at && header.dialect().is_some());
        if declared.is_some_and(|it| matches!(it.sort, Sort::Function)) && header.outline.scope(at).is_empty() {
            names.push(syntax.at(at));
        }
    }
    names
}
