//! Reads C, C++, CUDA and OpenCL C with Doxygen's comments.
//!
//! Each file is preprocessed and scanned for declarations on its own, in parallel. What crosses files comes after:
//! comments that name their subject or copy another's text, then the merging of repeats.

mod comment;
mod copies;
mod detached;
mod downloads;
mod members;
mod name_index;
mod preprocess;
mod scan;
mod subject_index;
mod vendors;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;

pub(super) use comment::guide as guide_commands;
pub(super) use downloads::{is_code, why_private};

use super::{Input, Reader, Reading, isolated, markdown};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::names::qualify;
use crate::model::{Api, Block, Format, Inline, Kind, plain};

use comment::{Added, Aliases, CommentEnvironment};
use preprocess::{InitialMacros, Program, Stream, Unit};
use scan::Scan;

/// Those of headers come first.
pub(crate) const EXTENSIONS: &[&str] = &[
    "h", "hh", "hp", "hpp", "hxx", "h++", "hcc", "cuh", "clh", "inl", "ipp", "tcc", "tpp", "txx", "cppm", "ccm",
    "cxxm", "c++m", "ixx", "dox", "c", "cc", "cpp", "cxx", "c++", "cu", "cl", "hip",
];
const HEADER_EXTENSIONS: &[&str] = EXTENSIONS.split_at(20).0;

/// How far down a file its copyright is looked for.
const MAX_NOTICE_LINES: u32 = 40;
const MAX_NESTED_INLINE_NAMESPACES: usize = 4;

pub(super) const READER: Reader =
    Reader { format: Format::Headers, description: "headers", extensions: EXTENSIONS, claims, read };

/// Documents in other formats come with examples, so a source file counts only if it has documentation.
fn claims(extension: &str, head: &str) -> bool {
    let is_documented = || ["/**", "/*!", "///", "//!"].iter().any(|marker| head.contains(marker));
    HEADER_EXTENSIONS.contains(&extension) || EXTENSIONS.contains(&extension) && is_documented()
}

fn read(input: &Input<'_>) -> Reading {
    let mut reading = Reading::default();
    let (guides, code): (Vec<_>, Vec<_>) =
        input.files.iter().cloned().partition(|file| markdown::is_guide(&file.relative));
    let scans = scan_files(&Input { files: &code, ..*input }, &mut reading);
    let with_empty_groups = scans.iter().filter(|scan| scan.drops_empty_groups).flat_map(|scan| &scan.api.files);
    let with_empty_groups: FxHashSet<_> = with_empty_groups.map(|file| file.path.clone()).collect();
    let (mut api, mut detached, diagnostics) = (Api::default(), Vec::new(), &mut reading.diagnostics);
    for scan in scans {
        api.append(scan.api);
        detached.extend(scan.detached);
        diagnostics.extend(scan.diagnostics);
    }
    let guides = markdown::read_beside_code(&Input { files: &guides, ..*input }, &mut api);
    detached::attach(&mut api, detached, diagnostics);
    members::describe(&mut api);
    copies::resolve(&mut api, diagnostics);
    // One definition mends every use of an unknown macro or command, so one warning is enough.
    let mut seen = FxHashSet::default();
    diagnostics.retain(|it| {
        !matches!(it.code, "unknown-macro" | "unknown-command" | "unsupported-command")
            || seen.insert(it.message.clone())
    });
    api.folder = Some(input.folder.root().to_owned());
    diagnostics.extend(super::api::settle(&mut api, input.settings));
    super::api::name_by_typedefs(&mut api);
    vendors::drop_empty_groups(&mut api, &with_empty_groups);
    reading.api = api;
    reading.append(guides);
    if reading.api.is_empty() && reading.pages.is_empty() && reading.failed.is_empty() && !input.files.is_empty() {
        reading.withheld = input.files.iter().map(|file| file.relative.clone()).collect();
        let warning = Diagnostic::warning("empty-source", "there is no header here, and no documentation comment");
        reading.diagnostics.push(warning.at(Position::file(input.folder.root())).hint("add its headers to the source"));
    }
    reading
}

/// What each file says by itself. Their tokens are freed on return, which leaves room for what follows.
fn scan_files(input: &Input<'_>, faults: &mut Reading) -> Vec<Scan> {
    let Input { folder, settings, .. } = *input;
    let aliases = &Aliases::new(&settings.aliases);
    let (files, units) = preprocess::load(input, aliases, faults);
    let initial = InitialMacros::of(settings);
    let program = Program::new(&units, &initial, settings, folder.include_folders());
    let scan_file = |id: usize, inline_namespaces: FxHashSet<String>| {
        let (file, unit) = (files[id], &units[id]);
        let (path, conventions, added) = (file.path.clone(), unit.conventions, Added::default());
        let enabled_sections = conventions.enabled_sections(settings);
        let environment = CommentEnvironment { path, folder, aliases, settings, conventions, enabled_sections, added };
        let stream = Stream::new(&program, id);
        let mut scan =
            isolated(file, || Ok(scan::scan(stream, file.relative.as_str().into(), &environment, inline_namespaces)))?;
        detached::add_object_members(&mut scan, unit, &file.relative, &environment);
        scan.diagnostics.extend(unit.hidden.faults.iter().cloned());
        if let Some(own) = scan.api.files.first_mut() {
            (own.includes, own.notice) = (unit.includes(), notice(unit, &mut scan.diagnostics));
            own.listing = settings.has_listings().then(|| unit.listing());
        }
        summarize_file_by_its_topic(&mut scan.api);
        vendors::apply(&mut scan, &file.relative, &environment);
        Ok(scan)
    };
    let mut results: Vec<_> =
        (0..files.len()).into_par_iter().with_max_len(1).map(|id| scan_file(id, FxHashSet::default())).collect();
    share_inline_namespaces(&mut results, scan_file);
    let mut scans = Vec::new();
    for (result, file) in results.into_iter().zip(files) {
        scans.push(result.unwrap_or_else(|fault| {
            faults.append(Reading::failure(file, fault));
            Scan::default()
        }));
    }
    scope_included_files(&mut scans);
    scans
}

/// Scans a file again if it opens, without the keyword, a namespace that another file declares inline.
fn share_inline_namespaces(
    results: &mut [Result<Scan>],
    scan_file: impl Fn(usize, FxHashSet<String>) -> Result<Scan> + Sync,
) {
    // Each round may bring to light the true name of one that is nested in another.
    for _ in 0..MAX_NESTED_INLINE_NAMESPACES {
        let inline: FxHashSet<_> = results.iter().flatten().flat_map(|scan| &scan.inline_namespaces).cloned().collect();
        let is_unaware = |scan: &Scan| {
            let is_missed = |name: String| inline.contains(&name) && !scan.inline_namespaces.contains(&name);
            let mut declarations = scan.api.entities.iter().map(|entity| &entity.declaration);
            declarations.any(|it| it.kind == Kind::Namespace && !it.is_alias() && is_missed(it.qualified()))
        };
        let due = results.iter().positions(|result| !inline.is_empty() && result.as_ref().is_ok_and(is_unaware));
        let again: Vec<_> = due.collect_vec().into_par_iter().map(|id| (id, scan_file(id, inline.clone()))).collect();
        if again.is_empty() {
            return;
        }
        for (id, result) in again {
            results[id] = result;
        }
    }
}

/// A file that is only ever included inside a class or a namespace declares its members.
fn scope_included_files(scans: &mut [Scan]) {
    let inclusions = scans.iter_mut().flat_map(|scan| std::mem::take(&mut scan.inclusions)).into_group_map();
    for (unit, scopes) in inclusions.into_iter().filter(|(_, scopes)| !scopes.iter().any(String::is_empty)) {
        let entities = scans.get_mut(unit).into_iter().flat_map(|scan| &mut scan.api.entities);
        for declaration in entities.map(|entity| &mut entity.declaration).filter(|it| it.kind != Kind::Macro) {
            declaration.scope = qualify(&scopes[0], &declaration.scope);
        }
    }
}

/// A file without a comment of its own is summed up by the one group or guide that it describes.
fn summarize_file_by_its_topic(api: &mut Api) {
    let mut topics = api.groups.iter().chain(&api.guides).filter(|topic| !topic.docs.is_empty());
    if let (Some(topic), None, [file]) = (topics.next(), topics.next(), &mut api.files[..])
        && file.docs.is_empty()
        && let Some(docs) = topic.docs.clone().finish().filter(|docs| !docs.brief.is_empty())
    {
        file.docs.brief = vec![Inline::Text(plain(&docs.brief))];
    }
}

/// The lines at the top of a file that give its copyright and name its licence.
fn notice(unit: &Unit, faults: &mut Vec<Diagnostic>) -> Vec<Block> {
    const FRAME: [char; 8] = [' ', '\t', '\n', '/', '*', '!', '|', '\\'];
    let is_notice = |line: &str| {
        const STARTS: [&str; 8] =
            ["Copyright", "COPYRIGHT", "copyright (", "Portions copyright", "Portions Copyright", "©", "(c) ", "(C) "];
        // A list in prose has a third item too.
        let has_year =
            || line.split(|c: char| !c.is_ascii_digit()).any(|it| it.len() == 4 && it.starts_with(['1', '2']));
        line.starts_with("SPDX-")
            || STARTS.iter().any(|start| line.starts_with(start))
                && (has_year() || line.contains('©') || line.to_ascii_lowercase().contains("copyright (c)"))
    };
    let (mut notice, mut offset) = (Vec::new(), 0);
    for (number, line) in (1..).zip(unit.text.split_inclusive('\n')) {
        let words = line.trim_start_matches(FRAME);
        offset += line.len();
        if number > MAX_NOTICE_LINES && !notice.is_empty() {
            break;
        } else if !words.starts_with(['C', 'c', 'P', 'S', '©', '('])
            || !is_notice(words.trim_end_matches(FRAME))
            || unit.hidden.has(offset - 1)
        {
            continue;
        } else if number > MAX_NOTICE_LINES {
            let message = format!("this notice is below line {MAX_NOTICE_LINES}, so the file's pages don't show it");
            let warning = Diagnostic::warning("limit", message).at(Position::line(unit.path.clone(), number));
            faults.push(warning.hint("move it to the top of the file"));
            break;
        }
        notice.push(Block::Paragraph(vec![Inline::text(words.trim_end_matches(FRAME))]));
    }
    notice
}
