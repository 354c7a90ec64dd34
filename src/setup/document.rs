//! A site.toml that is being edited. Its comments, order and line ends stay as they are.

use std::fs;
use std::path::{Path, PathBuf};

use toml_edit::{DocumentMut, Item, Table, TableLike};

use crate::config::{Config, SourceConfig, toml_fault};
use crate::diagnostic::{Diagnostic, Lines, Result};
use crate::site::output::write_file;
use crate::source;

pub(crate) struct Document {
    /// Absolute.
    file: PathBuf,
    /// With `\n` line ends.
    text: String,
    has_crlf: bool,
}

impl Document {
    /// Opens `file`. One that doesn't exist starts as the built-in site.
    pub(crate) fn open(file: &Path) -> Result<Self> {
        let file = std::path::absolute(file).map_err(|error| Diagnostic::io("read", file, &error))?;
        if !file.exists() {
            return Ok(Self { file, text: source::builtin::SITE.replace("\r\n", "\n"), has_crlf: false });
        }
        let text = source::read_text(&file)?;
        // A file with no source yet is no site, but it can be given one.
        toml::from_str::<Config>(&text).map_err(|error| toml_fault(&error, &Lines::new(&*file, &text)))?;
        Ok(Self { has_crlf: fs::read(&file).is_ok_and(|bytes| bytes.contains(&b'\r')), file, text })
    }

    pub(crate) fn folder(&self) -> &Path {
        self.file.parent().unwrap_or(&self.file)
    }

    /// The sources as they are written, with relative paths.
    pub(crate) fn sources(&self) -> Vec<SourceConfig> {
        toml::from_str::<Config>(&self.text).map(|config| config.sources).unwrap_or_default()
    }

    pub(crate) fn append(&mut self, source: &SourceConfig) {
        let mut parsed = self.parsed();
        if let Some(inline) = parsed.get_mut("source").and_then(Item::as_array_mut) {
            inline.push(table(source).into_inline_table());
            self.text = parsed.to_string();
        } else {
            // As text: the editor would put the table before the comments that end the file.
            let gap = if self.text.is_empty() || self.text.ends_with('\n') { "\n" } else { "\n\n" };
            self.text = format!("{}{gap}{}", self.text, table_text(source));
        }
    }

    /// Sets `commit` in the source whose [`SourceConfig::key`] is `key`.
    pub(crate) fn pin(&mut self, key: &str, commit: &str) {
        let Some(number) = self.sources().iter().position(|source| source.key() == key) else { return };
        let mut parsed = self.parsed();
        if let Some(source) = parsed["source"][number].as_table_like_mut() {
            set_keeping_comment(source, "commit", commit);
        }
        self.text = parsed.to_string();
    }

    /// Replaces the file, whole or not at all, and only with a valid one.
    pub(crate) fn save(&self) -> Result<()> {
        // The excerpt would come from the file as it was.
        Config::parse(&self.text, &self.file).map_err(|fault| fault.at(None))?;
        let text = if self.has_crlf { self.text.replace('\n', "\r\n") } else { self.text.clone() };
        write_file(&self.file, text.as_bytes())
    }

    fn parsed(&self) -> DocumentMut {
        self.text.parse().expect("the text was read as TOML, and every edit keeps it so")
    }
}

fn set_keeping_comment(table: &mut dyn TableLike, key: &str, text: &str) {
    match table.get_mut(key).and_then(Item::as_value_mut) {
        Some(value) => {
            let decor = value.decor().clone();
            *value = text.into();
            *value.decor_mut() = decor;
        }
        None => drop(table.insert(key, toml_edit::value(text))),
    }
}

/// `source` as a `[[source]]` table, with only the keys that say something.
pub(crate) fn table_text(source: &SourceConfig) -> String {
    format!("[[source]]\n{}", table(source))
}

fn table(source: &SourceConfig) -> Table {
    // TOML holds only Unicode, so a path that isn't is written as near as it can be.
    let source = SourceConfig { path: source.path.to_string_lossy().as_ref().into(), ..source.clone() };
    let written = toml::to_string(&source).ok().and_then(|text| text.parse::<DocumentMut>().ok());
    let mut table = written.unwrap_or_default().as_table().clone();
    table.retain(|_, item| {
        !item.is_table() && item.as_str() != Some("") && item.as_array().is_none_or(|array| !array.is_empty())
    });
    for array in table.iter_mut().filter_map(|(_, item)| item.as_array_mut()).filter(|array| array.len() > 4) {
        array.iter_mut().for_each(|value| value.decor_mut().set_prefix("\n    "));
        array.set_trailing_comma(true);
        array.set_trailing("\n");
    }
    table
}
