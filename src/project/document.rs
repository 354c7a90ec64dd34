//! A site.toml that is being edited. Its comments, order and line ends stay as they are.

use std::fs::{self, File};
use std::path::{Path, PathBuf};

use serde::Serialize;
use toml_edit::{Array, DocumentMut, Item, Table, TableLike, Value};

use crate::base::diagnostic::{Diagnostic, Lines, Result, Severity};
use crate::base::output::{real_path, remove_drafts_of, write_file};
use crate::model::{Config, ExternalConfig, RegistryConfig, SourceConfig};
use crate::project::{targets, toml_fault};
use crate::source::{self, git};

pub(crate) struct Document {
    /// Absolute.
    file: PathBuf,
    /// With `\n` line ends.
    text: String,
    has_crlf: bool,
    /// Keeps other commands from editing the file until this is dropped.
    _lock: Option<File>,
}

impl Document {
    /// Opens `file` to change it, once no other command is doing so.
    pub(crate) fn edit(file: &Path) -> Result<Self> {
        let lock = lock_for_editing(file)?;
        Ok(Self { _lock: lock, ..Self::open(file)? })
    }

    /// Opens `file` to look at it. One that doesn't exist starts as the built-in site.
    pub(crate) fn open(file: &Path) -> Result<Self> {
        let file = std::path::absolute(file).map_err(|error| Diagnostic::io("read", file, &error))?;
        if !file.exists() {
            return Ok(Self { file, text: source::builtin::SITE.replace("\r\n", "\n"), has_crlf: false, _lock: None });
        }
        let text = source::read_text(&file)?;
        // Saving it would make the loss permanent.
        if let Some(warning) = source::encoding_warning_in(&file) {
            return Err(Diagnostic { severity: Severity::Usage, ..warning });
        }
        // A file with no source yet is no site, but it can be given one.
        let lines = Lines::new(&*file, &text);
        targets::positions(&text, &lines)?;
        let written: Config = toml::from_str(&text).map_err(|error| toml_fault(&error, &lines))?;
        let has_crlf = fs::read(&file).is_ok_and(|bytes| bytes.contains(&b'\r'));
        let mut document = Self { has_crlf, file, text, _lock: None };
        // Its first source would otherwise take the built-in reference away.
        if written.has_only_targets() {
            for source in &Config::builtin().sources {
                document.append(source);
            }
        }
        Ok(document)
    }

    pub(crate) fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    /// The sources as they are written, with relative paths.
    pub(crate) fn sources(&self) -> Vec<SourceConfig> {
        self.written().sources
    }

    /// Whether the sources of `registry` have it already, or a copy of it that the user chose.
    pub(crate) fn has_registry(&self, registry: &RegistryConfig) -> bool {
        self.written().registries.iter().any(|own| own.label() == registry.label())
    }

    pub(crate) fn append(&mut self, source: &SourceConfig) {
        self.append_table("source", source_table(source));
    }

    /// Adds `external`, unless the file has it.
    pub(crate) fn append_external(&mut self, external: &ExternalConfig) {
        if !self.written().externals.contains(external) {
            self.append_table("external", table(external));
        }
    }

    pub(crate) fn append_registry(&mut self, registry: &RegistryConfig) {
        self.append_table("registry", table(registry));
    }

    fn append_table(&mut self, list: &str, table: Table) {
        let mut parsed = self.parsed();
        if let Some(inline) = parsed.get_mut(list).and_then(Item::as_array_mut) {
            inline.push(table.into_inline_table());
            self.text = parsed.to_string();
        } else {
            // As text: the editor would put the table before the comments that end the file.
            let gap = if self.text.is_empty() || self.text.ends_with('\n') { "\n" } else { "\n\n" };
            self.text = format!("{}{gap}[[{list}]]\n{table}", self.text);
        }
    }

    /// Sets a key of the site, in a file that doesn't have it.
    pub(crate) fn set(&mut self, key: &str, text: &str) {
        self.change(|parsed| _ = parsed.insert(key, toml_edit::value(text)));
    }

    /// Says that the `rev` of `pinned` is `commit`.
    pub(crate) fn pin(&mut self, pinned: &SourceConfig, commit: &str) {
        if let Some(number) = self.sources().iter().position(|source| source.key() == pinned.key()) {
            self.pin_table("source", number, pinned, commit);
        }
    }

    /// Says that the `rev` of `pinned` is `commit`.
    pub(crate) fn pin_registry(&mut self, pinned: &RegistryConfig, commit: &str) {
        let is_pinned = |own: &RegistryConfig| {
            own.git.is_some() && own.label() == pinned.label() && own.api == pinned.api && own.rev == pinned.rev
        };
        if let Some(number) = self.written().registries.iter().position(is_pinned) {
            self.pin_table("registry", number, &pinned.as_source(), commit);
        }
    }

    fn pin_table(&mut self, list: &str, number: usize, pinned: &SourceConfig, commit: &str) {
        self.change(|parsed| {
            if let Some(table) = parsed[list][number].as_table_like_mut() {
                set_keeping_comment(table, "commit", commit);
                set_keeping_comment(table, "fetched", git::fetched(pinned, commit));
            }
        });
    }

    pub(super) fn change(&mut self, edit: impl FnOnce(&mut DocumentMut)) {
        let mut parsed = self.parsed();
        edit(&mut parsed);
        self.text = parsed.to_string();
    }

    /// Replaces the file, whole or not at all, and only with a valid one.
    pub(crate) fn save(&self) -> Result<()> {
        // The excerpt would come from the file as it was.
        Config::parse(&self.text, &self.file).map_err(|fault| fault.at(None))?;
        let text = if self.has_crlf { self.text.replace('\n', "\r\n") } else { self.text.clone() };
        write_file(&self.file, text.as_bytes())
    }

    pub(super) fn written(&self) -> Config {
        toml::from_str(&self.text).unwrap_or_default()
    }

    fn parsed(&self) -> DocumentMut {
        self.text.parse().expect("the text was read as TOML, and every edit keeps it so")
    }
}

/// Waits until no other command edits `file`, and keeps them from it while the result lives.
pub(crate) fn lock_for_editing(file: &Path) -> Result<Option<File>> {
    let file = real_path(file);
    let folder = file.parent().unwrap_or(&file);
    fs::create_dir_all(folder).map_err(|error| Diagnostic::io("create", folder, &error))?;
    // The file itself is replaced, and one beside it would be litter. Only Unix can lock a folder.
    let lock =
        if cfg!(unix) { File::open(folder) } else { File::create(std::env::temp_dir().join("refsite-edit.lock")) };
    // Some network file systems have no locks.
    let lock = lock.ok().filter(|lock| lock.lock().is_ok());
    if lock.is_some() {
        remove_drafts_of(&file);
    }
    Ok(lock)
}

pub(super) fn set_keeping_comment(table: &mut dyn TableLike, key: &str, new: impl Into<Value>) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(value) => {
            let decor = value.decor().clone();
            *value = new.into();
            *value.decor_mut() = decor;
        }
        None => {
            table.insert(key, toml_edit::value(new));
        }
    }
}

/// `source` as a `[[source]]` table, with only the keys that say something.
pub(crate) fn table_text(source: &SourceConfig) -> String {
    format!("[[source]]\n{}", source_table(source))
}

pub(crate) fn external_text(external: &ExternalConfig) -> String {
    format!("[[external]]\n{}", table(external))
}

fn source_table(source: &SourceConfig) -> Table {
    // TOML holds only Unicode, so a path that isn't is written as near as it can be.
    table(&SourceConfig { path: source.path.to_string_lossy().as_ref().into(), ..source.clone() })
}

fn table(settings: &impl Serialize) -> Table {
    let written = toml::to_string(settings).ok().and_then(|text| text.parse::<DocumentMut>().ok());
    let mut table = written.unwrap_or_default().as_table().clone();
    // As `aliases.name = "text"`, which needs no heading, and lets other keys follow.
    for inner in table.iter_mut().filter_map(|(_, item)| item.as_table_mut()) {
        inner.retain(|_, item| !item.as_array().is_some_and(Array::is_empty));
        inner.set_dotted(true);
    }
    table.retain(|key, item| {
        // An empty `expand_only` says that no macro is expanded.
        let is_empty_list = item.as_array().is_some_and(Array::is_empty) && key != "expand_only";
        !is_empty_list && item.as_str() != Some("") && !item.as_table().is_some_and(Table::is_empty)
    });
    for list in table.iter_mut().filter_map(|(_, item)| item.as_array_mut()) {
        spread_if_long(list);
    }
    table
}

/// Gives each entry of a long list a line.
pub(super) fn spread_if_long(list: &mut Array) {
    if list.len() > 4 {
        for value in list.iter_mut() {
            value.decor_mut().set_prefix("\n    ");
        }
        list.set_trailing_comma(true);
        list.set_trailing("\n");
    }
}
