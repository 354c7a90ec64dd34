//! A project's name, as its authors write it.

use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use super::readme::Readme;
use crate::base::text::is_word_character;
use crate::model::{each_run, plain};
use crate::source::read_head;

/// More words than this are a sentence.
const MOST_WORDS: usize = 5;
/// What a README's first heading starts with where it is not the project's name.
const HEADINGS: [&str; 22] = [
    "about",
    "build",
    "building",
    "contents",
    "description",
    "docs",
    "documentation",
    "features",
    "getting",
    "how",
    "index",
    "install",
    "installation",
    "intro",
    "introduction",
    "overview",
    "readme",
    "table",
    "usage",
    "welcome",
    "what",
    "why",
];

/// The README's title, else the name that the build or the folder has, in the README's spelling.
pub(super) fn of_project(root: &Path, readme: Option<&Readme>) -> String {
    let folder = root.file_name().map_or("Reference".into(), |name| name.to_string_lossy().into_owned());
    let known = declared(root).unwrap_or(folder);
    let Some(Readme { page, .. }) = readme else { return known };
    in_title(&page.title).unwrap_or_else(|| {
        let mut text = page.title.clone();
        each_run(&page.body, &mut |run| text.extend([" ", &plain(run)]));
        let words = text.split_whitespace().map(|word| word.trim_matches(|c| !is_word_character(c)));
        let mut spellings = words.filter(|word| word.eq_ignore_ascii_case(&known));
        spellings.next().unwrap_or(&known).to_owned()
    })
}

/// The name in a title such as "Welcome to Ring 2.1: fast queues".
fn in_title(title: &str) -> Option<String> {
    static AROUND: LazyLock<Regex> = LazyLock::new(|| {
        let start = r"^\W*\s(?:welcome to (?:the )?)?|^welcome to (?:the )?";
        let end = r"(?: [-–—|(]|[:,] |[–—]).*|(?: v?\d+(?:\.\d+)+| readme| documentation| docs|!|\s\W+)$";
        Regex::new(&format!("(?i){start}|{end}")).expect("it is valid")
    });
    // The second time, what was before a motto is at the end.
    let name = AROUND.replace_all(&AROUND.replace_all(title, ""), "").trim().to_owned();
    let first = name.split_whitespace().next()?.to_lowercase();
    let is_name = name.split_whitespace().count() <= MOST_WORDS && !name.ends_with(['?', '.']);
    (is_name && !HEADINGS.contains(&&*first)).then_some(name)
}

/// The name that a build system has for the project.
fn declared(root: &Path) -> Option<String> {
    const CALL: &str = r#"(?im)^\s*project\s*\(\s*["']?([\w.+-]+)["'\s,)]"#;
    const KEY: &str = r#"(?m)^name\s*=\s*["']([^"'\n]+)"#;
    let files = [("CMakeLists.txt", CALL), ("meson.build", CALL), ("pyproject.toml", KEY), ("Cargo.toml", KEY)];
    files.into_iter().filter(|(file, _)| root.join(file).is_file()).find_map(|(file, pattern)| {
        let text = read_head(&root.join(file));
        // Further down, a manifest names its programs and dependencies.
        let top = text.split("\n[[").next()?;
        Some(Regex::new(pattern).ok()?.captures(top)?[1].to_owned())
    })
}
