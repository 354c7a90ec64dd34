//! The VS Code extension's manifest, and the tests in tests/editors/, which set real editors up as the manual says.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use serde_json::Value;

use crate::harness::{in_checkout, passes_in_node};

fn manifest() -> Value {
    serde_json::from_str(&fs::read_to_string(in_checkout("editors/vscode/package.json")).unwrap()).unwrap()
}

/// The `languages` of each built-in dialect that has any.
fn languages_of_dialects() -> BTreeMap<String, BTreeSet<String>> {
    let mut found = BTreeMap::new();
    for file in fs::read_dir(in_checkout("data/dialects")).unwrap() {
        let dialect: Value = toml::from_str(&fs::read_to_string(file.unwrap().path()).unwrap()).unwrap();
        let languages: BTreeSet<_> = strings(&dialect["languages"]).map(str::to_owned).collect();
        if !languages.is_empty() {
            found.insert(dialect["name"].as_str().unwrap().to_owned(), languages);
        }
    }
    found
}

fn strings(list: &Value) -> impl Iterator<Item = &str> {
    list.as_array().into_iter().flatten().map(|item| item.as_str().unwrap())
}

#[test]
fn the_extension_has_the_languages_of_the_dialects() {
    let mut contributed = BTreeMap::new();
    for language in manifest()["contributes"]["languages"].as_array().unwrap() {
        // The first alias is the title. The others name code blocks.
        let id = language["id"].as_str().unwrap();
        let aliases = strings(&language["aliases"]).skip(1);
        let extensions = strings(&language["extensions"]).map(|extension| extension.strip_prefix('.').unwrap());
        let words: BTreeSet<_> = aliases.chain(extensions).chain([id]).map(str::to_owned).collect();
        contributed.insert(id.trim_end_matches("-cpp").to_owned(), words);
    }
    assert_eq!(contributed, languages_of_dialects());
}

#[test]
fn a_repository_cannot_choose_what_the_extension_runs() {
    let manifest = manifest();
    assert_eq!(manifest["contributes"]["configuration"]["properties"]["refsite.path"]["scope"], "machine");
    assert_eq!(manifest["capabilities"]["untrustedWorkspaces"]["supported"], false);
}

#[test]
#[ignore = "needs Neovim, Node.js and `npm ci`"]
fn neovim_shows_a_hover_a_completion_and_a_diagnostic() {
    passes_in_node("tests/editors/neovim.test.js");
}

#[test]
#[ignore = "needs Emacs with Eglot, clangd, Node.js and `npm ci`"]
fn eglot_serves_kernels_and_leaves_host_code_to_clangd() {
    passes_in_node("tests/editors/emacs.test.js");
}

#[test]
#[ignore = "needs Vim, Node.js and `npm ci`"]
fn k_shows_a_page_in_vim() {
    passes_in_node("tests/editors/vim.test.js");
}

#[test]
#[ignore = "needs unzip, Node.js, and `npm ci` here and in editors/vscode"]
fn the_extension_packages_with_all_that_it_needs() {
    passes_in_node("tests/editors/vscode.test.js");
}
