//! Finding and parsing the configuration, and making its paths absolute.

use std::collections::{BTreeMap, HashSet};
use std::path::{Path, PathBuf};

use toml::de::{DeTable, DeValue};

use super::check::BadKey;
use super::exclusions::AGENT_NOTES;
use super::imports::{import, is_importable};
use super::targets;
use crate::base::diagnostic::{Diagnostic, Lines, Position, Result, closest, did_you_mean};
use crate::base::locations::{CONFIG_FILE_NAME, user_config_file};
use crate::base::url;
use crate::model::{Config, DEFAULT_TITLE, Imports, SourceConfig};
use crate::source::{self, git};

impl Config {
    /// What a command reads: `paths`, else `file`, else `./site.toml`, else the user's own, else the built-in sets.
    ///
    /// `variables` are for the Doxyfiles that are templates.
    pub(crate) fn find(paths: &[PathBuf], file: Option<&Path>, variables: &BTreeMap<String, String>) -> Result<Self> {
        if !paths.is_empty() {
            return Self::from_paths(paths, variables);
        }
        let usual =
            || [Some(PathBuf::from(CONFIG_FILE_NAME)), user_config_file()].into_iter().flatten().find(|f| f.exists());
        match file.map(Path::to_owned).or_else(usual) {
            Some(file) if is_importable(&file) => Self::from_paths(&[file], variables),
            Some(file) => Self::load(&file, variables),
            None => Ok(Self::builtin()),
        }
    }

    /// Reads the same files again: while an editor replaces site.toml, a fresh search would find another.
    pub(crate) fn reload(&self) -> Result<Self> {
        let Imports { paths, variables, files, .. } = &self.imports;
        match &self.file {
            Some(file) => Self::load(file, variables),
            None if files.is_empty() => Ok(self.clone()),
            None => Self::from_paths(paths, variables),
        }
    }

    pub(crate) fn load(file: &Path, variables: &BTreeMap<String, String>) -> Result<Self> {
        let text = source::read_text(file).map_err(|fault| {
            Diagnostic::usage("config", fault.message).hint("name a site.toml with --config, or run `refsite init`")
        })?;
        let mut config = Self::parse(&text, &absolute(file))?;
        config.import_sources(variables)?;
        config.imports.variables = variables.clone();
        Ok(config)
    }

    /// Reads `text` as the content of `file`, which is absolute.
    pub(crate) fn parse(text: &str, file: &Path) -> Result<Self> {
        let lines = Lines::new(file, text);
        let target_positions = targets::positions(text, &lines)?;
        let mut config = Self { target_positions, ..toml::from_str(text).map_err(|error| toml_fault(&error, &lines))? };
        if config.has_only_targets() {
            config.take_builtin_sources();
        }
        config.check().map_err(|BadKey { table, key, entry, fault }| {
            // An excerpt of the line would show the secret in it.
            let offset = offset_of(text, table, key, entry).filter(|&at| !shows_secret(lines.text_at(at)));
            let position = offset.map_or_else(|| Position::file(file), |at| lines.position(at));
            fault.at(position)
        })?;
        config.file = Some(file.to_owned());
        config.complete(file.parent().unwrap_or(file));
        config.describe_presets();
        Ok(config)
    }

    /// The site of the sets inside the binary.
    pub(crate) fn builtin() -> Self {
        toml::from_str(source::builtin::SITE).expect("the built-in site.toml is valid")
    }

    fn from_paths(paths: &[PathBuf], variables: &BTreeMap<String, String>) -> Result<Self> {
        let (mut config, mut taken) = (Self::default(), HashSet::new());
        config.imports.paths = paths.iter().map(|path| absolute(path)).collect();
        config.imports.variables = variables.clone();
        for path in config.imports.paths.clone() {
            let mut source = if is_importable(&path) {
                let imported = import(&path, variables)?;
                config.base_url = imported.base_url.clone().filter(|_| paths.len() == 1);
                config.adopt(imported)
            } else {
                let ((name, version), exclude) =
                    (SourceConfig::name_for(&path), AGENT_NOTES.map(str::to_owned).to_vec());
                SourceConfig { name, version, path, exclude, guides: Some(true), ..SourceConfig::default() }
            };
            let name = url::numbered(&source.name).find(|it| taken.insert((it.to_lowercase(), source.version.clone())));
            source.name = name.unwrap_or(source.name);
            config.sources.push(source);
        }
        if config.imports.files.is_empty() || paths.len() > 1 {
            DEFAULT_TITLE.clone_into(&mut config.title);
        }
        Ok(config)
    }

    fn complete(&mut self, folder: &Path) {
        if self.title.is_empty() {
            DEFAULT_TITLE.clone_into(&mut self.title);
        }
        self.base_url = self.base_url.as_deref().map(url::base);
        let theme = self.logo.iter_mut().chain(&mut self.css).chain(&mut self.theme);
        for path in theme.chain(&mut self.dialects).chain(&mut self.counterparts) {
            *path = anchored(folder, path);
        }
        for external in &mut self.externals {
            external.path = anchored(folder, &external.path);
        }
        self.server.anchor_paths(folder);
        for source in self.sources.iter_mut().filter(|source| source.builtin.is_none()) {
            let mut repository = source.git.take();
            anchor_places(folder, &mut repository, source.places_mut());
            source.git = repository;
            for root in &mut source.roots {
                *root = root.to_string_lossy().replace('\\', "/").into();
            }
        }
        for registry in &mut self.registries {
            anchor_places(folder, &mut registry.git, [&mut registry.path]);
        }
    }
}

/// Makes `places` absolute, unless they are inside `repository`. Then that is made so, if it is a path.
fn anchor_places<'a>(
    folder: &Path,
    repository: &mut Option<String>,
    places: impl IntoIterator<Item = &'a mut PathBuf>,
) {
    for place in places {
        *place = match repository {
            Some(_) => place.to_string_lossy().replace('\\', "/").into(),
            None => anchored(folder, place),
        };
    }
    if let Some(address) = repository
        && !git::is_remote(address)
    {
        *address = anchored(folder, address.as_ref()).to_string_lossy().into_owned();
    }
}

impl SourceConfig {
    /// A name and a version for the source at `path`, from the nearest folders that say something:
    /// `OpenCL-Registry/sdk/2.1/docs/man` is `OpenCL-Registry`, version `2.1`.
    pub(crate) fn name_for(path: &Path) -> (String, Option<String>) {
        const PACKAGING: [&str; 7] = ["man", "html", "xhtml", "xml", "sdk", "src", "include"];
        let stem = if path.is_file() { path.with_extension("") } else { path.to_owned() };
        let parts: Vec<_> = stem.iter().rev().map(|part| part.to_string_lossy()).take(6).collect();
        let is_version = |part: &str| part.contains('.') && part.bytes().all(|b| b.is_ascii_digit() || b == b'.');
        let mut version = None;
        for (depth, part) in parts.iter().enumerate() {
            if version.is_none() && is_version(part) && url::is_segment(part) {
                version = Some(part.to_string());
            } else if !(PACKAGING.contains(&&*part.to_lowercase()) || (depth > 0 && part == "docs")) {
                return (url::segment_from(part), version);
            }
        }
        ("reference".to_owned(), version)
    }
}

/// Rewords a TOML error, with a suggestion for a misspelt key or value.
pub(crate) fn toml_fault(error: &toml::de::Error, lines: &Lines<'_>) -> Diagnostic {
    let (message, line) = (error.message(), error.span().map_or("", |span| lines.text_at(span.start)));
    let fault = if message.starts_with("unknown field") || message.starts_with("unknown variant") {
        let mut quoted = message.split('`').skip(1).step_by(2);
        let word = quoted.next().unwrap_or_default();
        let known: Vec<_> = quoted.collect();
        let what = if message.starts_with("unknown field") { "key" } else { "value" };
        Diagnostic::usage("config", format!("unknown {what} `{word}`"))
            .hint(did_you_mean(closest(word, known.clone()), &format!("the choices here are {}", known.join(", "))))
    } else if let Some(sign) = line.chars().find(|&sign| "\u{a0}\u{200b}\u{3000}“”‘’＝".contains(sign)) {
        let code = u32::from(sign);
        Diagnostic::usage("config", format!("{message}; the line has the typographic character U+{code:04X}"))
            .hint("it may come from a web page or a word processor: type plain spaces, quotes and signs")
    } else if message.contains("escape") || message.contains("unicode") {
        Diagnostic::usage("config", message).hint(r"put a Windows path in single quotes: path = 'C:\docs'")
    } else {
        Diagnostic::usage("config", message).hint("text goes in quotes, and lists in square brackets")
    };
    fault.at(error.span().map(|span| lines.position(span.start)))
}

fn shows_secret(line: &str) -> bool {
    line.split(['"', '\'']).any(git::holds_secret)
}

/// Where `key` or its numbered `entry` stands, at the top or in the numbered table of a list. A missing key gives its table.
fn offset_of(text: &str, table: Option<(&str, usize)>, key: &str, entry: Option<usize>) -> Option<usize> {
    let top = DeTable::parse(text).ok()?.into_inner();
    let Some((list, number)) = table else { return top.get(key).map(|value| value.span().start) };
    let DeValue::Array(tables) = top.get(list)?.get_ref() else { return None };
    let table = tables.get(number)?;
    let value = table.get_ref().get(key).unwrap_or(table);
    Some(entry.and_then(|entry| value.get_ref().get(entry)).unwrap_or(value).span().start)
}

/// `path` from site.toml as an absolute path. Backslashes and `~` are read as people mean them, on any system.
fn anchored(folder: &Path, path: &Path) -> PathBuf {
    let joined = folder.join(path);
    if joined.exists() {
        return absolute(&joined);
    }
    let portable = PathBuf::from(path.to_string_lossy().replace('\\', "/"));
    match (portable.strip_prefix("~"), dirs::home_dir()) {
        (Ok(rest), Some(home)) => home.join(rest),
        _ => folder.join(portable),
    }
}

fn absolute(path: &Path) -> PathBuf {
    let absolute = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    // A path that ends in `..` names no folder until it is resolved.
    if absolute.file_name().is_none() { dunce::canonicalize(&absolute).unwrap_or(absolute) } else { absolute }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fault(text: &str) -> Diagnostic {
        Config::parse(text, Path::new("/site/site.toml")).unwrap_err()
    }

    #[test]
    fn a_misspelt_key_gets_its_line_and_a_suggestion() {
        let found = fault("[[source]]\nname = 'a'\npaht = 'b'\n");
        assert_eq!(found.to_string(), "/site/site.toml:3: unknown key `paht` (did you mean `path`?)");
    }

    #[test]
    fn a_name_that_would_leave_the_output_folder_is_refused_at_its_line() {
        let found = fault("[[source]]\nname = 'a'\npath = 'a'\n[[source]]\npath = 'b'\nname = '..'\n");
        assert_eq!((found.position.unwrap().line, found.message.as_str()), (6, "`..` can't be a source's name"));
    }

    const SOURCE: &str = "[[source]]\nname = 'gl'\npath = 'a'\n";

    #[test]
    fn a_registry_is_checked_as_a_source_is() {
        for (keys, line, message) in [
            ("path = 'gl.xml'", 4, "this registry has no `source`"),
            ("source = 'gl'", 5, "the registry of `gl` has no `path`"),
            ("source = 'gl'\npath = 'gl.xml'\nrev = 'v1'", 7, "`rev` needs `git`"),
            ("source = 'gl'\npath = '../gl.xml'\ngit = 'r'", 6, "`../gl.xml` is not inside the repository"),
            (
                "source = 'gl'\npath = 'a'\ngit = 'https://me:pw@a/b'",
                0,
                "the address of `gl` holds a password or a token",
            ),
        ] {
            let found = fault(&format!("{SOURCE}[[registry]]\n{keys}\n"));
            assert_eq!((found.position.unwrap().line, found.message.as_str()), (line, message));
        }
    }

    #[test]
    fn a_registrys_path_starts_at_the_file_or_in_its_repository() {
        let registry = "[[registry]]\nsource = 'gl'\npath = 'xml/gl.xml'\n";
        let text = format!("{SOURCE}{registry}{registry}git = 'mirror'\n");
        let [local, fetched] = &Config::parse(&text, Path::new("/site/site.toml")).unwrap().registries[..] else {
            panic!()
        };
        assert_eq!([&local.path, &fetched.path], ["/site/xml/gl.xml", "xml/gl.xml"].map(Path::new));
        assert_eq!(Path::new(fetched.git.as_ref().unwrap()), Path::new("/site/mirror"));
    }

    #[test]
    fn sources_that_differ_only_in_case_clash() {
        let found = fault("[[source]]\nname = 'gl'\npath = 'a'\n[[source]]\nname = 'GL'\npath = 'b'\n");
        assert_eq!(found.message, "two sources are both `GL`");
    }

    #[test]
    fn a_windows_path_in_double_quotes_is_explained() {
        assert!(fault("[[source]]\nname = 'a'\npath = \"C:\\docs\"\n").hint.unwrap().contains("single quotes"));
    }

    #[test]
    fn pasted_spaces_and_quotes_are_named() {
        assert!(fault("title\u{a0}= 'a'\n").message.ends_with("U+00A0"));
        assert!(fault("title = “a”\n").message.ends_with("U+201C"));
    }

    #[test]
    fn a_bare_path_is_named_after_the_nearest_telling_folder() {
        let named = |path| SourceConfig::name_for(Path::new(path));
        assert_eq!(named("/x/opencl/sdk/2.1/docs/man"), ("opencl".into(), Some("2.1".into())));
        assert_eq!(named("/x/refpages/gl2.1"), ("gl2.1".into(), None));
        assert_eq!(named("/x/my project/docs"), ("docs".into(), None));
        assert_eq!(named("/x/my project/include"), ("my-project".into(), None));
    }
}
