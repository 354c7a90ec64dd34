//! What is inside a comment, and which declaration it is about.

mod commands;
mod kernel_doc;
mod markdown;
mod plain;
mod subjects;

use std::collections::BTreeMap;

use crate::harness::Project;

/// A project with one header.
fn header(keys: &str, text: &str) -> Project {
    Project::with_keys(&format!("format = 'headers'\n{keys}")).file("ref/a.h", text)
}

/// The summary of each symbol, by its qualified name.
fn summaries(project: &Project) -> BTreeMap<String, String> {
    let mut summaries = BTreeMap::new();
    for symbol in project.symbols() {
        let text = |key: &str| symbol[key].as_str().unwrap_or_default().to_owned();
        let name = if text("scope").is_empty() { text("name") } else { format!("{}::{}", text("scope"), text("name")) };
        summaries.insert(name, text("summary"));
    }
    summaries
}

/// Asserts the summaries of these symbols. `-` stands for one that must not be there.
#[track_caller]
fn assert_summaries(project: &Project, expected: &[(&str, &str)]) {
    let all = summaries(project);
    let found: Vec<_> = expected.iter().map(|&(name, _)| (name, all.get(name).map_or("-", String::as_str))).collect();
    assert_eq!(found, expected);
}

/// The code of each warning.
fn warnings(project: &Project) -> Vec<String> {
    let report = project.run(&["check", "--json"]).json();
    report["diagnostics"].as_array().unwrap().iter().map(|it| it["code"].as_str().unwrap().to_owned()).collect()
}

/// All the text of a built page.
fn text_of(project: &Project, page: &str) -> String {
    project.page(&format!("ref/{page}.html")).texts("main").concat()
}
