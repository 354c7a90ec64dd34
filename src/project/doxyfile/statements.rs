//! What each key is set to, by a Doxyfile and the files that it includes.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use encoding_rs::{Encoding, UTF_8};

use super::syntax::{self, Commas, Parsed, Word};
use super::{is_doxyfile, variables};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::model::encoding_called;
use crate::project::places::{Surroundings, is_hidden_from};
use crate::source;

const MAX_INCLUDE_DEPTH: usize = 10;
/// Files that each include the next many times would otherwise be read without end.
const MAX_INCLUDES: usize = 200;

#[derive(Default)]
pub(super) struct Statements {
    /// By key, each value since the last `=`, and where it starts.
    values: BTreeMap<String, Vec<(String, Position)>>,
    pub(super) files: Vec<PathBuf>,
    pub(super) warnings: Vec<Diagnostic>,
}

impl Statements {
    pub(super) fn load(file: &Path, around: &Surroundings, given: &BTreeMap<String, String>) -> Result<Self> {
        let mut loader = Loader { statements: Self::default(), around, given, open: Vec::new(), encoding: UTF_8 };
        loader.read(file)?;
        Ok(loader.statements)
    }

    /// `None` if no statement sets the key.
    pub(super) fn words(&self, key: &str) -> Option<Vec<(Word, Position)>> {
        let mut words = Vec::new();
        for (value, start) in self.values.get(key)? {
            for word in syntax::words(value, commas_of(key)) {
                let position = Position::line(start.file.clone(), start.line + word.lines_down);
                words.push((word, position));
            }
        }
        Some(words)
    }
}

pub(super) fn commas_of(key: &str) -> Commas {
    match key {
        "PREDEFINED" | "ALIASES" => Commas::Trailing,
        _ if key.starts_with("PROJECT_") => Commas::None,
        _ => Commas::All,
    }
}

/// The encoding that iconv knows by `name`.
pub(super) fn encoding_named(name: &str, position: &Position) -> Result<&'static Encoding> {
    let label = match &*name.to_ascii_lowercase() {
        "cp932" => "shift_jis",
        "cp936" => "gbk",
        "cp949" => "euc-kr",
        "cp950" => "big5",
        "latin-1" => "latin1",
        "utf-8-bom" | "utf-8-sig" => "utf-8",
        _ => name,
    };
    encoding_called(label).ok_or_else(|| {
        let hint = "give a name such as UTF-8, CP1252, ISO-8859-2, SHIFT_JIS or GBK";
        Diagnostic::usage("doxyfile", "refsite doesn't know this encoding").at(position.clone()).hint(hint)
    })
}

struct Loader<'a> {
    statements: Statements,
    around: &'a Surroundings,
    given: &'a BTreeMap<String, String>,
    /// The files that are being read, outermost first.
    open: Vec<PathBuf>,
    encoding: &'static Encoding,
}

impl Loader<'_> {
    fn read(&mut self, path: &Path) -> Result<()> {
        let file: Arc<Path> = path.into();
        let at = |line| Position::line(file.clone(), line);
        let parsed = self.decode(path)?;
        self.statements.files.push(path.to_owned());
        self.open.push(path.to_owned());
        for (lines, message, hint) in [
            (&parsed.stray_lines, "this line sets no key, and is skipped", "end the line before it with `\\`"),
            (&parsed.open_quotes, "a quote in this value is not closed", "close it, or write `\\\"` for the sign"),
        ] {
            let warning = Diagnostic::warning("doxyfile", message).hint(hint);
            self.statements.warnings.extend(lines.iter().map(|&line| warning.clone().at(at(line))));
        }
        for statement in parsed.statements {
            if statement.key == "@INCLUDE" {
                for word in syntax::words(&statement.value, Commas::None) {
                    self.include(&word.text, &at(statement.line))?;
                }
                continue;
            }
            let values = self.statements.values.entry(statement.key).or_default();
            if !statement.appends {
                values.clear();
            }
            values.push((statement.value, at(statement.line)));
        }
        self.open.pop();
        Ok(())
    }

    /// Parses the file in the encoding that it names, or else in that of the files before it.
    fn decode(&mut self, path: &Path) -> Result<Parsed> {
        let (mut text, mut warning) = source::read_in(path, self.encoding)?;
        let parsed = syntax::parse(&text);
        if let Some(statement) = parsed.statements.iter().rfind(|it| it.key == "DOXYFILE_ENCODING")
            && let [name] = &syntax::words(&statement.value, Commas::None)[..]
        {
            self.encoding = encoding_named(&name.text, &Position::line(path, statement.line))?;
            (text, warning) = source::read_in(path, self.encoding)?;
        }
        let hint = "name the file's encoding in DOXYFILE_ENCODING, or save it as UTF-8";
        self.statements.warnings.extend(warning.map(|warning| warning.hint(hint)));
        Ok(syntax::parse(&text))
    }

    fn include(&mut self, written: &str, position: &Position) -> Result<()> {
        let fault =
            |message: String, hint: &str| Diagnostic::usage("doxyfile", message).at(position.clone()).hint(hint);
        let Some(path) = self.find(written, position)? else {
            let hint = "it is looked for from the Doxyfile's folder up to the project's, and in @INCLUDE_PATH";
            return Err(fault(format!("there is no file `{written}` to include"), hint));
        };
        // Messages quote the lines of what is read.
        let project = &self.around.project;
        if (!path.starts_with(project) || is_hidden_from(project, &path)) && !is_doxyfile(&path) {
            let message = format!("`{written}` is no Doxyfile, and is hidden or outside the project");
            return Err(fault(message, "copy the settings that it has into the project"));
        }
        if self.open.contains(&path) {
            return Err(fault(format!("`{written}` includes itself"), "take out one @INCLUDE of the circle"));
        }
        if self.open.len() > MAX_INCLUDE_DEPTH || self.statements.files.len() > MAX_INCLUDES {
            let message = format!("@INCLUDE nests over {MAX_INCLUDE_DEPTH} deep, or reads over {MAX_INCLUDES} files");
            return Err(fault(message, "join some of the files"));
        }
        self.read(&path)
    }

    fn find(&self, written: &str, position: &Position) -> Result<Option<PathBuf>> {
        let name = variables::fill_for_include(written, self.given, position)?;
        let mut searched = vec![PathBuf::new()];
        for (word, position) in self.statements.words("@INCLUDE_PATH").unwrap_or_default() {
            searched.push(variables::fill_for_include(&word.text, self.given, &position)?);
        }
        for start in self.around.folders.iter().map(PathBuf::as_path).chain(position.file.parent()) {
            let found = searched.iter().map(|folder| start.join(folder).join(&name));
            // `docs/Doxyfile` may include the `Doxyfile` of the folder that Doxygen runs in.
            let mut files = found.filter_map(|path| dunce::canonicalize(path).ok()).filter(|path| path.is_file());
            if let Some(path) = files.find(|path| **path != *position.file) {
                return Ok(Some(path));
            }
        }
        let own = position.file.parent().and_then(|folder| dunce::canonicalize(folder.join(&name)).ok());
        Ok(own.filter(|path| path.is_file()))
    }
}
