//! The values of a Doxyfile's keys, with their variables filled in and their paths made absolute.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::statements::{Statements, commas_of};
use super::syntax::{self, Commas, Word};
use super::variables::{Meaning, Variable, request, variables_in};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::project::places::{Surroundings, is_too_wide};
use crate::source::normalised;

/// The keys whose paths tell where Doxygen ran, and how much each path that exists counts.
const TELLING_KEYS: [(&str, usize); 7] = [
    ("INPUT", 100),
    ("EXCLUDE", 1),
    ("EXAMPLE_PATH", 1),
    ("IMAGE_PATH", 1),
    ("INCLUDE_PATH", 1),
    ("USE_MDFILE_AS_MAINPAGE", 1),
    ("PROJECT_LOGO", 1),
];
/// The keys whose text pages may show.
const SHOWN_KEYS: [&str; 6] = ["PROJECT_NAME", "PROJECT_NUMBER", "PROJECT_BRIEF", "ALIASES", "PREDEFINED", "TAGFILES"];

/// One word of a value.
#[derive(Clone)]
pub(super) struct Entry {
    pub(super) text: String,
    /// As messages are to give it: with nothing of the environment in it.
    pub(super) written: String,
    pub(super) position: Position,
}

enum Filling {
    Text(String),
    /// The word is a path in a build folder, and is not missed.
    DropsWord,
    Unknown,
}

pub(super) struct Values<'a> {
    statements: &'a Statements,
    given: &'a BTreeMap<String, String>,
    pub(super) around: &'a Surroundings,
    /// Where relative paths start.
    pub(super) working_folder: PathBuf,
    /// What each variable for a source folder has been found to mean.
    source_folders: BTreeMap<String, PathBuf>,
    /// The variables without a value, each with its key.
    missing: Vec<(String, &'static str, Position)>,
    pub(super) warnings: Vec<Diagnostic>,
}

impl<'a> Values<'a> {
    pub(super) fn new(
        statements: &'a Statements,
        around: &'a Surroundings,
        given: &'a BTreeMap<String, String>,
    ) -> Self {
        let working_folder = around.project.clone();
        let mut values = Self {
            statements,
            given,
            around,
            working_folder,
            source_folders: BTreeMap::new(),
            missing: Vec::new(),
            warnings: Vec::new(),
        };
        let mut relative = Vec::new();
        for (key, weight) in TELLING_KEYS {
            let paths = values.optional(key).into_iter().filter(|entry| Path::new(&entry.text).is_relative());
            relative.extend(paths.map(|entry| (entry.text, weight)));
        }
        values.working_folder = likeliest(around.working_folders(), &relative);
        values
    }

    /// The words of a key that decides content. [`Values::require_variables`] asks for those that can't be filled in.
    pub(super) fn list(&mut self, key: &'static str) -> Vec<Entry> {
        let mut entries = Vec::new();
        for (word, position) in self.statements.words(key).unwrap_or_default() {
            match self.entries(key, &word, &position) {
                Ok(filled) => entries.extend(filled),
                Err(names) => self.missing.extend(names.into_iter().map(|name| (name, key, position.clone()))),
            }
        }
        entries
    }

    /// The words of a key that a site can do without. Those that can't be filled in are left out.
    pub(super) fn optional(&mut self, key: &'static str) -> Vec<Entry> {
        let asked = self.missing.len();
        let entries = self.list(key);
        self.missing.truncate(asked);
        entries
    }

    /// A key's text without the words that can't be filled in, and whether it has all of them.
    pub(super) fn text(&mut self, key: &'static str) -> (String, bool) {
        let (mut texts, mut is_whole) = (Vec::new(), true);
        for (word, position) in self.written(key) {
            for part in word.text.split_whitespace() {
                match self.entries(key, &Word { text: part.to_owned(), is_quoted: true, ..word }, &position) {
                    Ok(entries) => texts.extend(entries.into_iter().map(|entry| entry.text)),
                    Err(_) => is_whole = false,
                }
            }
        }
        let text = texts.join(" ");
        (if is_whole { text } else { text.trim_matches([' ', '-', ':', ',']).to_owned() }, is_whole)
    }

    pub(super) fn flag(&mut self, key: &'static str, default: bool) -> bool {
        let Some(entry) = self.list(key).pop() else { return default };
        truth(&entry.text).unwrap_or_else(|| {
            let taken = if default { "YES" } else { "NO" };
            self.warn(
                "doxyfile",
                &entry,
                format!("`{}` is no value of {key}, so it is {taken}", entry.written),
                "write YES or NO",
            );
            default
        })
    }

    /// A flag that a site can do without.
    pub(super) fn optional_flag(&mut self, key: &'static str, default: bool) -> bool {
        self.optional(key).pop().and_then(|entry| truth(&entry.text)).unwrap_or(default)
    }

    /// The words of a key as they are written.
    pub(super) fn written(&self, key: &str) -> Vec<(Word, Position)> {
        self.statements.words(key).unwrap_or_default()
    }

    /// Where `text` leads. Its symlinks are resolved if it exists.
    pub(super) fn path(&self, text: &str) -> PathBuf {
        joined(&self.working_folder, text)
    }

    pub(super) fn warn(&mut self, code: &'static str, entry: &Entry, message: String, hint: &str) {
        self.warnings.push(Diagnostic::warning(code, message).at(entry.position.clone()).hint(hint));
    }

    pub(super) fn require_variables(&self) -> Result<()> {
        if self.missing.is_empty() { Ok(()) } else { Err(request(&self.missing)) }
    }

    /// What `word` stands for, or the names of its variables that have no value.
    fn entries(&mut self, key: &str, word: &Word, position: &Position) -> Result<Vec<Entry>, Vec<String>> {
        let (written, mut text) = (&word.text, String::new());
        let entry = |text: &str, written: &str| Entry {
            text: text.to_owned(),
            written: written.to_owned(),
            position: position.clone(),
        };
        let (mut copied, mut unknown) = (0, Vec::new());
        for variable in variables_in(written) {
            let given = self.given.get(variable.name);
            let filling = match given.cloned().or_else(|| self.environment_value(key, &variable, &entry("", written))) {
                Some(value) if variable.range.len() == written.len() && !word.is_quoted => {
                    // CMake's lists have semicolons.
                    let list = if SHOWN_KEYS.contains(&key) { value } else { value.replace(';', " ") };
                    let words = syntax::words(&list, commas_of(key)).into_iter();
                    return Ok(words
                        .map(|it| entry(&it.text, if given.is_some() { &it.text } else { written }))
                        .collect());
                }
                Some(value) => Filling::Text(value),
                None => self.guess(key, &variable, written),
            };
            match filling {
                Filling::Text(value) => {
                    text.extend([&written[copied..variable.range.start], &value]);
                    copied = variable.range.end;
                }
                Filling::DropsWord => return Ok(Vec::new()),
                Filling::Unknown => unknown.push(variable.name.to_owned()),
            }
        }
        text.push_str(&written[copied..]);
        if !unknown.is_empty() {
            return Err(unknown);
        }
        Ok(if text.is_empty() { Vec::new() } else { vec![entry(&text, written)] })
    }

    /// What a variable in `word` stands for, which neither the user nor the environment gives.
    fn guess(&mut self, key: &str, variable: &Variable<'_>, word: &str) -> Filling {
        let is_path = key == "TAGFILES" || !SHOWN_KEYS.contains(&key);
        // Without its one word, INPUT would stand for the whole working folder.
        let is_all_input = key == "INPUT" && variable.range.len() == word.len() && self.written(key).len() == 1;
        if key == "ALIASES" && !variable.is_of_environment && variable.name.contains(char::is_lowercase) {
            // `@a@b` is two commands.
            Filling::Text(word[variable.range.clone()].to_owned())
        } else if is_path && variable.is_source_folder() {
            Filling::Text(self.source_folder(variable).to_string_lossy().into_owned())
        } else if is_path && variable.meaning() == Meaning::BuildFolder && key != "INPUT" {
            Filling::DropsWord
        } else if variable.is_of_environment && !word[variable.range.end..].starts_with('/') && !is_all_input {
            // As in Doxygen, unless that would turn a path into one from the top of the drive.
            Filling::Text(String::new())
        } else {
            Filling::Unknown
        }
    }

    /// The files and folders among the values that the user has given.
    pub(super) fn given_places(&self) -> Vec<PathBuf> {
        let words = self.given.values().flat_map(|value| syntax::words(&value.replace(';', " "), Commas::All));
        let texts = words.map(|word| word.text).chain(self.given.values().filter(|it| !it.is_empty()).cloned());
        texts.map(|text| self.path(&text)).filter(|path| path.exists() && !is_too_wide(path)).collect()
    }

    /// A repository must not publish the machine's environment unnoticed.
    fn environment_value(&mut self, key: &str, variable: &Variable<'_>, entry: &Entry) -> Option<String> {
        let (value, name) = (variable.value_in_environment()?, variable.name);
        if value.is_empty() || !SHOWN_KEYS.contains(&key) && !variable.seems_secret() {
            return Some(value);
        }
        let hint = format!("if that is meant, give it with --set {name}=\"${name}\"");
        if variable.seems_secret() {
            let message = format!("{key} asks for the environment variable `{name}`, which is left out");
            self.warn("doxyfile-environment", entry, message, &hint);
            return Some(String::new());
        }
        let numbers = value.trim_start_matches('v').split(['-', '+']).next().unwrap_or_default();
        let is_version = numbers.contains('.') && numbers.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        if !(key == "PROJECT_NUMBER" && is_version) {
            self.warn(
                "doxyfile-environment",
                entry,
                format!("{key} publishes the environment variable `{name}`"),
                &hint,
            );
        }
        Some(value)
    }

    /// The folder from which most of the paths that start with `variable` exist.
    fn source_folder(&mut self, variable: &Variable<'_>) -> PathBuf {
        if let Some(folder) = self.source_folders.get(variable.name) {
            return folder.clone();
        }
        let mut rests = Vec::new();
        for (key, weight) in TELLING_KEYS {
            for (word, _) in self.written(key) {
                if let [own] = &variables_in(&word.text)[..]
                    && own.name == variable.name
                {
                    rests.push((format!(".{}", &word.text[own.range.end..]), weight));
                }
            }
        }
        let is_top = variable.meaning() == Meaning::TopSourceFolder;
        let folders = if is_top { self.around.top_source_folders() } else { self.around.current_source_folders() };
        self.source_folders.entry(variable.name.to_owned()).or_insert(likeliest(folders, &rests)).clone()
    }
}

pub(super) fn truth(text: &str) -> Option<bool> {
    match &*text.to_ascii_lowercase() {
        "yes" | "true" | "1" | "on" | "all" => Some(true),
        "no" | "false" | "0" | "off" | "none" => Some(false),
        _ => None,
    }
}

fn joined(folder: &Path, text: &str) -> PathBuf {
    let path = folder.join(text.replace('\\', "/"));
    let real = dunce::canonicalize(&path).or_else(|_| dunce::canonicalize(normalised(&path)));
    real.unwrap_or_else(|_| normalised(&path))
}

/// The first of the `folders` from which the `paths` that exist weigh most.
fn likeliest(folders: Vec<PathBuf>, paths: &[(String, usize)]) -> PathBuf {
    let weight_from = |folder: &PathBuf| -> usize {
        paths.iter().filter(|(path, _)| joined(folder, path).exists()).map(|(_, weight)| weight).sum()
    };
    folders.into_iter().rev().max_by_key(weight_from).unwrap_or_default()
}
