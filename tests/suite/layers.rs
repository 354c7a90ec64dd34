//! The layout of `src/`: a folder uses only the folders below it.

use std::fs;
use std::sync::LazyLock;

use regex::Regex;
use walkdir::WalkDir;

use crate::harness::in_checkout;

/// Lowest first.
const FOLDERS: [&str; 12] =
    ["base", "model", "source", "project", "read", "link", "search", "write", "site", "lsp", "serve", "cli"];

static PATH: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"\b(crate::|(?:super::)+)(\w+|\{|\*)").unwrap());

#[test]
fn every_entry_of_src_has_a_place_in_the_order() {
    let entries = fs::read_dir(in_checkout("src")).unwrap().map(|entry| entry.unwrap().file_name());
    let mut found: Vec<_> = entries.map(|name| name.into_string().unwrap()).collect();
    found.retain(|name| !name.starts_with('.'));
    let mut listed = [&FOLDERS[..], &["lib.rs", "main.rs"]].concat();
    found.sort();
    listed.sort();
    assert_eq!(found, listed);
}

#[test]
fn a_folder_uses_only_those_below_it() {
    let mut upward = Vec::new();
    for (place, folder) in FOLDERS.iter().enumerate() {
        for entry in WalkDir::new(in_checkout("src").join(folder)).into_iter().map(Result::unwrap) {
            if entry.path().extension().is_none_or(|extension| extension != "rs") {
                continue;
            }
            let module_depth = entry.depth() + usize::from(entry.file_name() != "mod.rs");
            for name in names_from_the_root(&fs::read_to_string(entry.path()).unwrap(), module_depth) {
                if !FOLDERS[..=place].contains(&name) {
                    upward.push(format!("{} uses crate::{name}", entry.path().display()));
                }
            }
        }
    }
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn every_way_to_the_root_is_seen() {
    let code =
        "use crate::site::X; use crate::{cli, base}; use super::super::serve; use super::read; $crate::link::f()";
    assert_eq!(names_from_the_root(code, 2), ["site", "{", "serve", "link"]);
}

/// What follows each path to the crate's root, in a module `depth` levels below it. A group is `{`, and so is refused.
fn names_from_the_root(code: &str, depth: usize) -> Vec<&str> {
    let mut names = Vec::new();
    for found in PATH.captures_iter(code) {
        let (_, [start, name]) = found.extract();
        // From a module inside the file, the same number of `super`s ends below the root.
        if start == "crate::" || start.matches("super").count() >= depth && FOLDERS.contains(&name) {
            names.push(name);
        }
    }
    names
}
