//! What a watching server tells an open page about its faults, in words that don't give this machine's folders away.

use std::cmp::Reverse;
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;
use serde::Serialize;

use super::snapshot::Snapshot;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::text::{printable, shortened};
use crate::base::url;
use crate::site::Build;
use crate::write::html::escaped;

/// A page lists this many warnings, and counts the rest.
const MAX_LISTED: usize = 100;
/// A message that lists names is cut after about this many bytes.
const MAX_MESSAGE_BYTES: usize = 600;

/// The folders of an absolute path, after what stands before it.
static FOLDERS: LazyLock<Regex> = LazyLock::new(|| {
    Regex::new(r#"(^|[\s`"'(=]|file://)(?:/|[A-Za-z]:[\\/]|\\\\)(?:[^\s`"'\\/][^`"'\\/:\n]*[\\/])+"#)
        .expect("it is valid")
});

/// The warnings of one page, as `static/reload.js` takes them.
#[derive(Default, Serialize)]
pub(super) struct Warnings {
    total: usize,
    listed: Vec<Notice>,
}

#[derive(Serialize)]
struct Notice {
    is_error: bool,
    /// `file:line`.
    place: Option<String>,
    message: String,
    hint: Option<String>,
}

/// Words diagnostics for one reader.
pub(super) struct Wording {
    /// Paths are given from the first of these that holds them.
    folders: Vec<PathBuf>,
    is_local: bool,
}

impl Wording {
    /// `is_local` tells whether the reader is on this machine.
    pub(super) fn new(build: &Build, is_local: bool) -> Self {
        let site = build.config.file.as_deref().and_then(Path::parent).map(Path::to_owned);
        let site = site.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let own: Vec<_> = dunce::canonicalize(&site).into_iter().chain([site]).collect();
        // A source elsewhere keeps the name of its folder.
        let is_elsewhere = |folder: &&Path| !own.iter().any(|site| folder.starts_with(site));
        let others = build.page_files.folders().chain(build.config.theme_folder()).filter(is_elsewhere);
        let others = others
            .filter_map(Path::parent)
            .map(Path::to_owned)
            .sorted_by_key(|folder| Reverse(folder.as_os_str().len()));
        Self { folders: own.into_iter().chain(others).filter(|folder| folder.parent().is_some()).collect(), is_local }
    }

    /// A few lines for each diagnostic. Unlike the terminal's, they quote no file.
    pub(super) fn describe(&self, diagnostics: &[Diagnostic]) -> String {
        let lines = |diagnostic| {
            let Notice { place, message, hint, .. } = self.notice(diagnostic);
            let rest = [place.map(|place| format!(" --> {place}")), hint.map(|hint| format!("help: {hint}"))];
            [format!("error: {message}")].into_iter().chain(rest.into_iter().flatten()).join("\n")
        };
        diagnostics.iter().take(MAX_LISTED).map(lines).join("\n\n")
    }

    fn notice(&self, diagnostic: &Diagnostic) -> Notice {
        Notice {
            is_error: !diagnostic.is_warning(),
            place: diagnostic.position.as_ref().map(|position| self.place(position)),
            message: shortened(&self.text(&diagnostic.message), MAX_MESSAGE_BYTES).into_owned(),
            hint: diagnostic.hint.as_deref().map(|hint| self.text(hint)),
        }
    }

    fn place(&self, Position { file, line, .. }: &Position) -> String {
        let inside = self.folders.iter().find_map(|folder| file.strip_prefix(folder).ok());
        let name = printable(&inside.unwrap_or(Path::new(file.file_name().unwrap_or_default())).to_string_lossy());
        if *line == 0 { name } else { format!("{name}:{line}") }
    }

    fn text(&self, text: &str) -> String {
        let mut text = text.to_owned();
        for (folder, before) in self.folders.iter().cartesian_product([" ", "`"]) {
            text = text.replace(&format!("{before}{}{MAIN_SEPARATOR}", folder.display()), before);
        }
        if !self.is_local {
            text = FOLDERS.replace_all(&text, "${1}…/").into_owned();
        }
        printable(&text)
    }
}

/// What is wrong with the files of the page at `path`, and with the theme, which every page has.
pub(super) fn warnings(snapshot: &Snapshot, path: &str, wording: &Wording) -> Warnings {
    let build = &snapshot.build;
    let page = snapshot.find(path).and_then(|file| snapshot.renderer.page(file));
    let files = page.map(|page| build.page_files.of(&build.library, page)).unwrap_or_default();
    let is_own =
        |met: &&Diagnostic| !met.is_in_preset && met.position.as_ref().is_some_and(|at| files.contains(&*at.file));
    let own = build.diagnostics.iter().filter(is_own).sorted_by_key(|&met| (met.severity, &met.position, met)).dedup();
    let all: Vec<_> = own.chain(&snapshot.theme_warnings).collect();
    Warnings { total: all.len(), listed: all.iter().take(MAX_LISTED).map(|met| wording.notice(met)).collect() }
}

/// Stands in for the page at `path`, whose template fails. It uses none itself, and reloads after the next build.
pub(super) fn failure_page(path: &str, problem: &str) -> String {
    let files = url::root_from(path) + url::STATIC;
    format!(
        r#"<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>A template fails on this page</title>
<link rel="icon" href="{files}icon.svg">
<link rel="stylesheet" href="{files}theme.css">
<script src="{files}theme.js"></script>
<script defer src="{files}reload.js"></script>
</head>
<body>
<main style="max-width: 50rem; margin: auto; padding: 1rem 1.5rem">
<h1>This page can't be shown</h1>
<p>It comes back by itself once the template is mended.</p>
<pre id="preview:failure" style="white-space: pre-wrap">{}</pre>
</main>
</body>
</html>
"#,
        escaped(problem)
    )
}
