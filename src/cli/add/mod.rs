//! `refsite add`.

mod preset;

use std::path::{Path, PathBuf};

use itertools::Itertools;

pub(super) use self::preset::fetch_registries;
use super::relative::make_relative;
use super::{Global, Outcome, print, report};
use crate::base::diagnostic::{Diagnostic, Result, closest, did_you_mean};
use crate::base::locations::{CONFIG_FILE_NAME, user_config_file};
use crate::base::text::printable;
use crate::model::{Config, Format, RegistryConfig, SourceConfig};
use crate::project::{Document, Imported, Preset, import, is_importable, is_manual, theme_elsewhere, theme_notice};
use crate::site::survey::{leave_out_notes, propose};
use crate::source::git;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// What to add. Without it, the presets are listed
    #[arg(value_name = "PRESET|GIT-URL|PATH")]
    what: Option<String>,
    /// Edit your own site.toml, which applies in every folder that has none
    #[arg(long)]
    global: bool,
    /// The source's name in addresses and searches
    #[arg(long)]
    name: Option<String>,
    /// The source's version; for a preset, the only one to add
    #[arg(long)]
    version: Option<String>,
    /// The branch, tag or commit to fetch
    #[arg(long)]
    rev: Option<String>,
    /// The file or folder to read, inside the repository
    #[arg(long)]
    path: Option<PathBuf>,
    /// The format, in place of detection
    #[arg(long, value_enum)]
    format: Option<Format>,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let presets = Preset::all();
    let Some(what) = &arguments.what else { return list(presets) };
    let file = target_file(&arguments, global)?;
    // Before the fetch, which may be long, so that a fault in the file is met first.
    let document = Document::open(&file)?;
    let preset = presets.iter().find(|preset| preset.name == *what);
    let mut externals = Vec::new();
    let (sources, mut registries) = match preset {
        None if is_importable(what.as_ref()) => {
            let site = from_configuration(what.as_ref(), &arguments, &document, global)?;
            externals = site.externals;
            (site.sources, Vec::new())
        }
        Some(preset) => preset::fetch(preset, &arguments, &document, global)?,
        None => (from_place(what, &arguments, &document)?, Vec::new()),
    };

    let mut document = Document::edit(&file)?;
    let sources = new_among(sources, &document)?;
    registries.retain(|registry| !document.has_registry(registry));
    let shown = printable(&file.to_string_lossy());
    if sources.is_empty() && registries.is_empty() {
        let what = printable(&git::without_user(what));
        print(&format!("{shown} has {what} already. `refsite update` refreshes git sources and presets.\n"))?;
        return Ok(Outcome::Done);
    }
    // The user's own folder holds no application.
    let theme = if file.exists() || arguments.global { None } else { theme_elsewhere(document.folder()) };
    if let Some(theme) = &theme {
        document.set("theme", theme);
    }
    for source in &sources {
        document.append(source);
    }
    for registry in &registries {
        document.append_registry(registry);
    }
    for external in &externals {
        document.append_external(external);
    }
    document.correct_description();
    document.save()?;
    let mut added = sources.iter().map(SourceConfig::key).chain(registries.iter().map(RegistryConfig::label));
    print(&format!("Added {} to {shown}\n", added.join(", ")))?;
    for source in sources.iter().filter(|source| preset.is_none() && !source.exclude.is_empty()) {
        print(&printable(&format!("{} leaves out {}\n", source.key(), source.exclude.join(", "))))?;
    }
    if let Some(theme) = theme {
        print(&theme_notice(&theme))?;
    }
    Ok(Outcome::Done)
}

fn list(presets: &[Preset]) -> Result<Outcome> {
    let width = presets.iter().map(|preset| preset.name.len()).max().unwrap_or_default();
    let text: String = presets.iter().map(|own| format!("{:width$}  {}\n", own.name, own.description)).collect();
    print(&format!("{text}\nAdd one with `refsite add NAME`. A git URL or a path works too.\n"))?;
    Ok(Outcome::Done)
}

fn target_file(arguments: &Arguments, global: &Global) -> Result<PathBuf> {
    match (&global.config, arguments.global) {
        (Some(_), true) => {
            Err(Diagnostic::usage("usage", "--global and --config name different files").hint("give one"))
        }
        (Some(file), false) => Ok(file.clone()),
        (None, false) => Ok(CONFIG_FILE_NAME.into()),
        (None, true) => user_config_file().ok_or_else(|| {
            Diagnostic::usage("config", "this user has no configuration folder").hint("set REFSITE_CONFIG_DIR")
        }),
    }
}

/// The sources at `what`, which is a repository's address or a path.
fn from_place(what: &str, arguments: &Arguments, document: &Document) -> Result<Vec<SourceConfig>> {
    if !Path::new(what).exists() {
        return if git::is_remote(what) { from_git(what.to_owned(), arguments) } else { Err(unknown(what)) };
    }
    if what.trim_end_matches('/').ends_with(".git") || arguments.rev.is_some() || arguments.path.is_some() {
        return from_git(absolute(what.as_ref())?.to_string_lossy().into_owned(), arguments);
    }
    from_path(what.as_ref(), arguments, document)
}

/// The source for a Doxyfile, with its keys, or for a manual, whose own file goes on deciding them.
fn from_configuration(file: &Path, arguments: &Arguments, document: &Document, global: &Global) -> Result<Config> {
    let Imported { source, externals, warnings, .. } = import(file, &global.variables())?;
    report::diagnostics(&warnings, global);
    let (name, version) = (arguments.name.clone().unwrap_or(source.name.clone()), arguments.version.clone());
    let keys = if is_manual(file) { SourceConfig { path: absolute(file)?, ..SourceConfig::default() } } else { source };
    let mut site = Config { sources: vec![SourceConfig { name, version, ..keys }], externals, ..Config::default() };
    if let Some(home) = dunce::canonicalize(document.folder()).ok().filter(|_| !arguments.global) {
        make_relative(&mut site, &home);
    }
    Ok(site)
}

fn unknown(what: &str) -> Diagnostic {
    let meant = closest(what, Preset::all().iter().map(|preset| preset.name.as_str()));
    Diagnostic::usage("unknown-source", format!("`{what}` is no preset, git URL, file or folder"))
        .hint(did_you_mean(meant, "`refsite add` lists the presets"))
}

fn pinned(source: SourceConfig, commit: &str) -> SourceConfig {
    SourceConfig { commit: Some(commit.to_owned()), fetched: Some(git::fetched(&source, commit)), ..source }
}

fn missing_path(source: &SourceConfig) -> Diagnostic {
    let repository = git::without_user(source.git.as_deref().unwrap_or_default());
    Diagnostic::error("git", format!("{repository} has no `{}`", source.path.display()))
        .hint("check the path, and the revision")
}

fn from_git(address: String, arguments: &Arguments) -> Result<Vec<SourceConfig>> {
    let path = arguments.path.as_ref().map(|path| path.to_string_lossy().replace('\\', "/"));
    let source = SourceConfig {
        name: arguments.name.clone().unwrap_or_else(|| git::name_in(&address)),
        version: arguments.version.clone(),
        path: path.unwrap_or_else(|| ".".to_owned()).into(),
        git: Some(address),
        rev: arguments.rev.clone(),
        ..SourceConfig::default()
    };
    source.validate()?;
    let snapshot = git::fetch_latest(&[&source])?;
    let source = pinned(source, &snapshot.commit);
    let place = snapshot.root.join(&source.path);
    if !place.exists() {
        return Err(missing_path(&source));
    }
    by_format(source, &place, arguments)
}

fn from_path(given: &Path, arguments: &Arguments, document: &Document) -> Result<Vec<SourceConfig>> {
    let place = absolute(given)?;
    let (name, version) = SourceConfig::name_for(&place);
    // A relative path keeps working when the project is moved or cloned.
    let home = dunce::canonicalize(document.folder()).ok().filter(|_| !arguments.global);
    let is_here = given.is_relative() && home.is_some() && home == dunce::canonicalize(".").ok();
    let inside = home.and_then(|home| place.strip_prefix(home).ok());
    let path = if is_here { given } else { inside.unwrap_or(&place) };
    let source = SourceConfig {
        name: arguments.name.clone().unwrap_or(name),
        version: arguments.version.clone().or(version),
        path: portable_path(Path::new("."), path),
        ..SourceConfig::default()
    };
    source.validate()?;
    by_format(source, &place, arguments)
}

/// `source`, whose files are at `place`, or a source for each of its parts if it has several.
fn by_format(source: SourceConfig, place: &Path, arguments: &Arguments) -> Result<Vec<SourceConfig>> {
    if arguments.format.is_some() {
        let mut source = SourceConfig { format: arguments.format, ..source };
        leave_out_notes(&mut source, place);
        return Ok(vec![source]);
    }
    let parts = propose(place, &source.name)?;
    if parts.is_empty() {
        let message = format!("found nothing that refsite reads in {}", place.display());
        let hint = "check the path, or name the format with --format";
        return Err(Diagnostic::error("unknown-format", message).hint(hint));
    }
    if place.is_file() {
        return Ok(vec![source]);
    }
    let is_alone = parts.len() == 1;
    let mut sources = Vec::new();
    for SourceConfig { name, version, path, format, exclude, .. } in parts {
        let mut own = SourceConfig { format, exclude, ..source.clone() };
        if !is_alone && name != source.name {
            own.name = format!("{}-{name}", source.name);
        }
        own.version = arguments.version.clone().filter(|_| is_alone).or(version).or(own.version);
        // A single set is read from the folder that was named, where its other files may be.
        if !is_alone || source.git.is_some() {
            own.path = portable_path(&source.path, &path);
        }
        let inner = place.join(own.path.strip_prefix(&source.path).unwrap_or(&own.path));
        leave_out_notes(&mut own, &inner);
        sources.push(own);
    }
    Ok(sources)
}

/// `base/rest` without needless dots, and with `/` if it is relative, as that works on every system.
fn portable_path(base: &Path, rest: &Path) -> PathBuf {
    let path: PathBuf = base.join(rest).components().filter(|part| part.as_os_str() != ".").collect();
    match path.to_string_lossy() {
        text if text.is_empty() => ".".into(),
        text if path.is_relative() => text.replace(std::path::MAIN_SEPARATOR, "/").into(),
        _ => path.clone(),
    }
}

fn absolute(path: &Path) -> Result<PathBuf> {
    dunce::canonicalize(path).map_err(|error| Diagnostic::io("read", path, &error))
}

/// The sources that `document` doesn't have yet. One that would take another's name is an error.
fn new_among(sources: Vec<SourceConfig>, document: &Document) -> Result<Vec<SourceConfig>> {
    let (existing, mut new) = (document.sources(), Vec::new());
    let place = |source: &SourceConfig| match source.git {
        Some(_) => (source.git.clone(), source.rev.clone(), portable_path(&source.path, Path::new(""))),
        None => (None, None, absolute(&document.folder().join(&source.path)).unwrap_or_default()),
    };
    for source in sources {
        match existing.iter().find(|other| other.key().eq_ignore_ascii_case(&source.key())) {
            None => new.push(source),
            Some(other) if other.builtin.is_none() && place(other) == place(&source) => {}
            Some(other) => {
                return Err(Diagnostic::usage("config", format!("another source is `{}` already", other.key()))
                    .hint("tell this one apart with --name or --version"));
            }
        }
    }
    Ok(new)
}
