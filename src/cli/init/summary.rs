//! Telling the user what a new site will publish of their project, and what it leaves out.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::path::Path;

use crate::base::diagnostic::count;
use crate::base::slash_path::from_path;
use crate::model::{Format, Shown, SourceConfig};
use crate::project::is_agent_note;
use crate::read::Inventory;
use crate::site::survey::inventory_of;
use crate::source::Listing;

/// How many files a line names.
const NAMED: usize = 8;

/// The summary of `sources`, for a site.toml in `home` and the project at `root`.
pub(super) fn summary(sources: &[SourceConfig], home: &Path, root: &Path) -> String {
    let (mut text, mut published, mut drafts) = (String::from("It will publish\n"), BTreeSet::new(), Vec::new());
    for source in sources {
        let (shown, withheld) = files_of(source, root);
        let format = source.format.map_or("", Format::name);
        let path = source.path.strip_prefix(home).unwrap_or(&source.path);
        let path = if path.as_os_str().is_empty() { Path::new(".") } else { path }.display();
        let part = if source.format == Some(Format::Headers) { "the declarations and their comments in " } else { "" };
        let _ = writeln!(text, "  {}: {format} in {path}", source.key());
        let _ = writeln!(text, "    {part}{}: {}", count(shown.len(), "file"), listed(&shown));
        let downloads: Vec<_> =
            source.allow.iter().map(|file| from_path(file.strip_prefix(root).unwrap_or(file))).collect();
        if !downloads.is_empty() {
            let _ = writeln!(text, "    as downloads: {}", listed(&downloads));
        }
        published.extend(shown);
        drafts.extend(withheld);
    }

    let code: Vec<_> = sources.iter().filter(|source| source.format.is_some_and(Format::is_code)).collect();
    let parts = [
        ("the source code", code.iter().any(|source| source.has_listings())),
        ("private members", code.iter().any(|source| source.show.contains(&Shown::Private))),
        (
            "what a .c file or the like has without a comment",
            code.iter().any(|it| it.show.contains(&Shown::SourceFiles)),
        ),
    ];
    let named = |shown: bool| {
        let mut names: Vec<_> = parts.iter().filter(|part| part.1 == shown).map(|part| part.0.to_owned()).collect();
        if let [_, .., last] = &mut names[..] {
            last.insert_str(0, "and ");
        }
        (!names.is_empty() && !code.is_empty()).then(|| format!("  {}\n", names.join(", ")))
    };
    text.extend(named(true));
    text.push_str("It leaves out\n  hidden files, and pictures or downloads that no page links to\n");
    text.extend(named(false));
    let Listing { files, ignored, others, .. } =
        inventory_of(root).map(|inventory| inventory.listing).unwrap_or_default();
    let rest = files.into_iter().map(|file| file.relative).filter(|it| !published.contains(it) && !drafts.contains(it));
    let (notes, rest) = rest.partition(|file| is_agent_note(file));
    for (reason, files) in [
        ("what git ignores", ignored),
        ("notes for coding agents", notes),
        ("drafts, and chapters that SUMMARY.md doesn't list", drafts),
        ("what is excluded, or in no source", rest),
        ("formats that refsite doesn't read", others),
    ] {
        if !files.is_empty() {
            let _ = writeln!(text, "  {reason}: {}", listed(&files));
        }
    }
    text
}

/// The files of a source that are published, and those that it withholds, by their paths from `root`.
fn files_of(source: &SourceConfig, root: &Path) -> (Vec<String>, Vec<String>) {
    let Ok(inventory) = Inventory::take(source) else { return Default::default() };
    // Only reading tells which guides are drafts. Other formats may be large.
    let read = if source.format == Some(Format::Markdown) { inventory.read(source, &[], None).ok() } else { None };
    let drafts = read.map(|read| read.reading.withheld).unwrap_or_default();
    let (mut shown, mut withheld) = (Vec::new(), Vec::new());
    for file in &inventory.listing.files {
        let path = file.path.strip_prefix(root).unwrap_or(&file.path).to_string_lossy();
        let list = if drafts.contains(&file.relative) { &mut withheld } else { &mut shown };
        list.push(path.replace(std::path::MAIN_SEPARATOR, "/"));
    }
    (shown, withheld)
}

/// The files nearest to the top first, as the rest are cut.
fn listed(files: &[String]) -> String {
    let mut files: Vec<_> = files.iter().map(String::as_str).collect();
    files.sort_by_key(|file| file.matches('/').count());
    let (named, rest) = files.split_at(files.len().min(NAMED));
    if rest.is_empty() { named.join(", ") } else { format!("{} and {} more", named.join(", "), rest.len()) }
}
