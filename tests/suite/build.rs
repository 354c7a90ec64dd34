//! `build` and `check`: what they say, what they write, and what they survive.

mod cache;
mod faults;
mod incremental;
mod last_good;
mod messages;
mod output;

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use crate::harness::Project;

/// Two guides, of which one links to the other.
fn guides() -> Project {
    Project::new().file("ref/one.md", "# One\n\nSee [two](two.md).\n").file("ref/two.md", "# Two\n\nA walrus.\n")
}

/// A DocBook page for the function `name`.
pub(crate) fn refentry(name: &str, purpose: &str) -> String {
    format!(
        "<refentry id='{name}'>\n<refnamediv><refname>{name}</refname><refpurpose>{purpose}</refpurpose></refnamediv>\n\
         <refsynopsisdiv><funcsynopsis><funcprototype><funcdef>int <function>{name}</function></funcdef><void/>\
         </funcprototype></funcsynopsis></refsynopsisdiv>\n</refentry>\n"
    )
}

/// A DocBook file that can't be read, for a fault on its second line.
pub(crate) const BROKEN: &str = "<refentry>\n<refnamediv><refname>broken</refname><";

fn files_in(folder: &Path) -> Vec<PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter().flatten();
    entries.filter(|entry| entry.file_type().is_file()).map(|entry| entry.into_path()).collect()
}

/// Every file under `folder`, by its path from there.
pub(crate) fn contents(folder: &Path) -> BTreeMap<PathBuf, Vec<u8>> {
    let entry = |file: PathBuf| (file.strip_prefix(folder).unwrap().to_owned(), fs::read(&file).unwrap());
    files_in(folder).into_iter().map(entry).collect()
}

#[track_caller]
fn assert_same_site(one: &Path, other: &Path) {
    let (one, other) = (contents(one), contents(other));
    let different: Vec<_> = one.keys().chain(other.keys()).filter(|&path| one.get(path) != other.get(path)).collect();
    assert!(!one.is_empty() && different.is_empty(), "{different:?}");
}
