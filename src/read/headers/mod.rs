//! Reads C, C++, CUDA and OpenCL C with Doxygen's comments.
//!
//! Each file is preprocessed and scanned for declarations on its own, in parallel. What crosses files comes after:
//! comments that name their subject or copy another's text, then the merging of repeats, and the pages.

mod comment;
mod copies;
mod detached;
mod directory;
mod preprocess;
mod scan;

#[cfg(test)]
mod tests;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::api::Api;
use super::syntax::qualify;
use super::{Input, Reader, Reading, isolated};
use crate::config::Format;
use crate::diagnostic::Diagnostic;
use crate::model::{Block, Inline, Kind, plain};
use crate::source::SourceFile;

use comment::{Aliases, Context};
use preprocess::Program;
use scan::Scan;

/// Those of headers come first.
const EXTENSIONS: &[&str] = &[
    "h", "hh", "hpp", "hxx", "h++", "cuh", "inl", "ipp", "tcc", "tpp", "dox", "c", "cc", "cpp", "cxx", "cu", "cl",
    "hip",
];
const HEADER_EXTENSIONS: &[&str] = EXTENSIONS.split_at(11).0;

/// How far down a file its copyright is looked for.
const MAX_NOTICE_LINES: usize = 40;

pub(super) const READER: Reader =
    Reader { format: Format::Headers, description: "headers", extensions: EXTENSIONS, claims, read };

/// Documents in other formats come with examples, so a source file counts only if it has documentation.
fn claims(extension: &str, head: &str) -> bool {
    let is_documented = || ["/**", "/*!", "///", "//!"].iter().any(|marker| head.contains(marker));
    HEADER_EXTENSIONS.contains(&extension) || EXTENSIONS.contains(&extension) && is_documented()
}

fn read(input: &Input<'_>) -> Reading {
    let mut diagnostics = Vec::new();
    let scans = scan_files(input, &mut diagnostics);
    let (mut api, mut detached) = (Api::default(), Vec::new());
    api.entities.reserve_exact(scans.iter().map(|scan| scan.api.entities.len()).sum());
    for scan in scans {
        api.append(scan.api);
        detached.extend(scan.detached);
        diagnostics.extend(scan.diagnostics);
    }
    detached::attach(&mut api, detached, &mut diagnostics);
    copies::resolve(&mut api, &mut diagnostics);
    drop_repeats(&mut diagnostics);
    api.hides_locations = input.settings.locations == Some(false);
    Reading { pages: api.into_pages(), diagnostics }
}

/// What each file says by itself. Their tokens are freed on return, which leaves room for the pages.
fn scan_files(input: &Input<'_>, diagnostics: &mut Vec<Diagnostic>) -> Vec<Scan> {
    let (files, units) = preprocess::load(input, diagnostics);
    let (initial, aliases) = (Program::initial_macros(&input.settings.defines), Aliases::new(&input.settings.aliases));
    let program = Program::new(&units, &initial);
    let scan_file = |(id, file): (usize, &&SourceFile)| {
        let context = Context::new(file.path.clone(), input.folder, &aliases, input.settings.math != Some(false));
        let scan = isolated(file, || Ok(scan::scan(&program, id, file.relative.as_str().into(), &context)));
        let mut scan = scan.unwrap_or_else(|fault| Scan { diagnostics: vec![fault], ..Scan::default() });
        if !HEADER_EXTENSIONS.contains(&&*file.extension()) {
            drop_local(&mut scan.api);
        }
        if let (Some(own), unit) = (scan.api.files.first_mut(), &units[id]) {
            (own.includes, own.notice) = (unit.includes(), notice(&unit.text));
            own.listing = (input.settings.listings != Some(false)).then(|| unit.listing());
        }
        borrow_summary(&mut scan.api);
        scan
    };
    let mut scans: Vec<_> = files.par_iter().enumerate().with_max_len(1).map(scan_file).collect();
    place_fragments(&mut scans);
    scans
}

/// A file that is only ever included inside a class or a namespace declares its members.
fn place_fragments(scans: &mut [Scan]) {
    let mut scopes = FxHashMap::<usize, String>::default();
    for (unit, scope) in scans.iter_mut().flat_map(|scan| std::mem::take(&mut scan.inclusions)) {
        let is_global = scope.is_empty();
        let known = scopes.entry(unit).or_insert(scope);
        if is_global {
            known.clear();
        }
    }
    for (unit, scope) in scopes.into_iter().filter(|(_, scope)| !scope.is_empty()) {
        let entities = scans.get_mut(unit).into_iter().flat_map(|scan| &mut scan.api.entities);
        for declaration in entities.map(|entity| &mut entity.declaration).filter(|it| it.kind != Kind::Macro) {
            declaration.scope = qualify(&scope, &declaration.scope);
        }
    }
}

/// A file without a comment of its own is summed up by the one group or guide that it describes.
fn borrow_summary(api: &mut Api) {
    let mut topics = api.groups.iter().chain(&api.guides).filter(|topic| !topic.docs.is_empty());
    if let (Some(topic), None, [file]) = (topics.next(), topics.next(), &mut api.files[..])
        && file.docs.is_empty()
        && let Some(docs) = topic.docs.clone().finish().filter(|docs| !docs.brief.is_empty())
    {
        file.docs.brief = vec![Inline::Text(plain(&docs.brief))];
    }
}

/// Leaves out what only a source file itself can use, unless it is documented.
fn drop_local(api: &mut Api) {
    api.entities.retain(|entity| {
        let declaration = &entity.declaration;
        entity.docs.is_some() || declaration.kind != Kind::Macro && !declaration.has_qualifier("static")
    });
}

/// The lines at the top of a file that give its copyright and name its licence.
fn notice(text: &str) -> Vec<Block> {
    let lines =
        text.lines().take(MAX_NOTICE_LINES).map(|line| line.trim_matches([' ', '\t', '/', '*', '!', '|', '\\']));
    let is_notice = |line: &&str| {
        line.starts_with("SPDX-")
            || line.starts_with(['C', '©']) && line.contains(['©', '1', '2']) && line.contains("opyright")
    };
    lines.filter(is_notice).map(|line| Block::Paragraph(vec![Inline::text(line)])).collect()
}

/// One definition mends every use of an unknown macro or command, so one warning is enough.
fn drop_repeats(diagnostics: &mut Vec<Diagnostic>) {
    let mut seen = FxHashSet::default();
    diagnostics.retain(|it| !matches!(it.code, "unknown-macro" | "unknown-command") || seen.insert(it.message.clone()));
}
