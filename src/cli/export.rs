//! `refsite export`.

use std::path::{Path, PathBuf};

use super::sources::{version_of, versions};
use super::{Global, Outcome, print, report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::printable;
use crate::model::Config;
use crate::site::{LastGood, Sources, export};
use crate::write::external::{self, Directory};
use crate::write::json;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// What to write
    format: Format,
    /// Files or folders to read, in place of a site.toml
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Only this source, as NAME or NAME/VERSION. May be given again
    #[arg(long, value_name = "NAME")]
    source: Vec<String>,
    /// The file or folder to write. For json and tags, `-` is the standard output
    #[arg(long, short, value_name = "PATH")]
    out: PathBuf,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    /// The whole model
    Json,
    /// Notepad++ highlighting and auto-completion
    Udl,
    /// A docset for Dash and Zeal
    Docset,
    /// Manual pages, in section 3
    Man,
    /// A tag file, by which Doxygen links to the site
    Tags,
    /// An objects.inv, by which Sphinx links to the site
    Inventory,
}

impl Format {
    /// Whether it has the addresses of the whole site. The others stand alone, so they can link to nothing else.
    fn describes_site(self) -> bool {
        matches!(self, Self::Json | Self::Tags | Self::Inventory)
    }
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let Arguments { format, paths, source, out } = &arguments;
    let is_piped = out == Path::new("-");
    if is_piped && !matches!(format, Format::Json | Format::Tags) {
        let what = if *format == Format::Inventory { "binary" } else { "several files" };
        let fault = Diagnostic::usage("output-folder", format!("this export is {what}, which can't go to a pipe"));
        return Err(fault.hint("give --out a path"));
    }
    let config = global.config(paths)?;
    let keys = chosen(&config, source, format.describes_site())?;
    let mut part = config.clone();
    // The older versions of a source that is chosen by its name have pages on what the newest has dropped.
    let is_named = |name: &String| source.is_empty() || source.contains(name);
    part.sources.retain(|own| format.describes_site() || keys.contains(&own.key()) || is_named(&own.name));
    let compiled = Sources::list(&part).compile(LastGood::Cache);
    // Warnings are for `check`, and links into the sources that were left out would add false ones.
    // But what a Doxyfile takes from outside its project must not be published unnoticed.
    let is_told =
        |fault: &&Diagnostic| !fault.is_warning() || matches!(fault.code, "doxyfile-outside" | "doxyfile-environment");
    let mut diagnostics: Vec<_> = compiled.record.diagnostics.iter().filter(is_told).cloned().collect();
    report::diagnostics(&diagnostics, global);
    // A mistyped path must not replace a good export with an empty one.
    if compiled.failed_entirely() || Outcome::of(&diagnostics) == Outcome::Misused {
        return Ok(Outcome::of(&diagnostics));
    }
    let exported = match format {
        Format::Json if is_piped => {
            print(&json::document(&compiled.library, &config, &keys).0)?;
            return Ok(Outcome::of(&diagnostics));
        }
        Format::Tags if is_piped => {
            print(&external::tag_file(&Directory::of(&compiled.library, &keys)))?;
            return Ok(Outcome::of(&diagnostics));
        }
        Format::Tags => export::tags(&compiled, &config, &keys, out)?,
        Format::Inventory => export::inventory(&compiled, &config, &keys, out)?,
        Format::Json => export::json(&compiled, &config, &keys, out)?,
        Format::Udl => export::udl(&compiled, &config, &keys, out)?,
        Format::Docset => export::docset(&compiled, &config, &keys, out)?,
        Format::Man => export::man(&compiled, &config, &keys, out)?,
    };
    report::diagnostics(&exported.diagnostics, global);
    // What is no file may be the standard output, by another name.
    if exported.path.is_file() || exported.path.is_dir() {
        print(&printable(&format!("{}: {}\n{}\n", exported.path.display(), exported.contents, exported.advice)))?;
    }
    diagnostics.extend(exported.diagnostics);
    Ok(Outcome::of(&diagnostics))
}

/// The keys of the sources to export whole. A name stands for its newest version, or for `all_versions`.
fn chosen(config: &Config, wanted: &[String], all_versions: bool) -> Result<Vec<String>> {
    let every_name: Vec<_> = config.sources.iter().map(|settings| settings.name.clone()).collect();
    let mut keys = Vec::new();
    for wanted in if wanted.is_empty() { &every_name } else { wanted } {
        if let Some((name, version)) = wanted.split_once('/') {
            keys.push(version_of(config, name, version)?.key());
            continue;
        }
        let versions = versions(config, wanted)?;
        let skipped = if all_versions { 0 } else { versions.len() - 1 };
        keys.extend(versions[skipped..].iter().map(|settings| settings.key()));
    }
    Ok(keys)
}
