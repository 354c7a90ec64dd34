//! `refsite init`.

mod summary;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use itertools::Itertools;

use self::summary::summary;
use super::relative::make_relative;
use super::{Global, Outcome, print, report};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locations::CONFIG_FILE_NAME;
use crate::base::output::write_file;
use crate::base::text::printable;
use crate::model::{Builtin, Config, Format, SourceConfig};
use crate::project::{
    external_text, is_importable, is_manual, lock_for_editing, table_text, targets_alone_in, theme_elsewhere,
    theme_notice,
};
use crate::site::survey::{Origins, survey};

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The project's folder, or its Doxyfile, mkdocs.yml or book.toml
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Choose the sources from what the folder holds, even if it has a Doxyfile
    #[arg(long)]
    no_doxyfile: bool,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    // A configuration file's site goes where the command is run, as that is where its project usually starts.
    let named = arguments.folder.clone().filter(|path| is_importable(path));
    let folder = arguments.folder.filter(|_| named.is_none());
    let given = folder.clone().unwrap_or_default();
    let file = global.config.clone().unwrap_or_else(|| given.join(CONFIG_FILE_NAME));
    let _lock = lock_for_editing(&file)?;
    let targets = targets_alone_in(&file);
    if file.symlink_metadata().is_ok() && targets.is_none() {
        return Err(Diagnostic::error("exists", format!("{} exists already", file.display()))
            .hint("add to it with `refsite add`, or move it away to start again"));
    }
    let home = created_folder(file.parent().unwrap_or(&given))?;
    let root = folder.map_or_else(|| Ok(home.clone()), |folder| created_folder(&folder))?;
    let origins = match named.as_deref().map(real_file).transpose()? {
        Some(file) if is_manual(&file) => Origins { manual: Some(file), doxyfile: None },
        Some(file) => Origins { manual: None, doxyfile: Some(file) },
        None if arguments.no_doxyfile => Origins { doxyfile: None, ..Origins::find(&root)? },
        None => Origins::find(&root)?,
    };
    let variables = global.variables();
    let mut site =
        survey(&root, &origins, named.is_none(), &variables).map_err(|fault| with_way_out(fault, &origins))?;
    let mut read = site.clone();
    read.import_sources(&variables)?;
    report::diagnostics(&read.imports.warnings, global);
    if origins.manual.is_some() {
        site.sources[0].variables = variables;
    }
    make_relative(&mut site, &home);
    let theme = theme_elsewhere(&home);
    write_file(&file, site_text(&site, theme.as_deref(), targets.as_deref()).as_bytes())?;

    let found = [&origins.manual, &origins.doxyfile].into_iter().flatten();
    let found = found.map(|found| found.strip_prefix(&root).unwrap_or(found).display()).join(" and ");
    let mut said =
        printable(&format!("Wrote {}{}{found}\n", file.display(), if found.is_empty() { "" } else { " from " }));
    if site.sources.is_empty() {
        said.push_str("  found no documents, so it has the built-in reference; `refsite add PATH` adds yours\n");
    } else {
        read.sources.retain(|source| source.builtin.is_none());
        said.push_str(&printable(&summary(&read.sources, &home, &root)));
    }
    if let Some(theme) = theme {
        said.push_str(&theme_notice(&theme));
    }
    print(&format!("{said}Preview it with `refsite serve --watch`.\n"))?;
    Ok(Outcome::Done)
}

/// Adds to the remedy of a fault that comes from the Doxyfile.
fn with_way_out(fault: Diagnostic, origins: &Origins) -> Diagnostic {
    if origins.doxyfile.is_none() || fault.position.as_ref().is_some_and(|at| is_manual(&at.file)) {
        return fault;
    }
    let hint = fault.hint.as_ref().map(|hint| format!("{hint}; or do without the Doxyfile, with --no-doxyfile"));
    Diagnostic { hint, ..fault }
}

fn real_file(file: &Path) -> Result<PathBuf> {
    dunce::canonicalize(file).map_err(|error| Diagnostic::io("read", file, &error))
}

fn created_folder(folder: &Path) -> Result<PathBuf> {
    let folder = Path::new(".").join(folder);
    let real = std::fs::create_dir_all(&folder).and_then(|()| dunce::canonicalize(&folder));
    real.map_err(|error| Diagnostic::io("create", &folder, &error))
}

/// `targets` is the text of a site.toml that had nothing else.
fn site_text(site: &Config, theme: Option<&str>, targets: Option<&str>) -> String {
    let Config { title, description, home, base_url, logo, sources, externals, .. } = site;
    let logo = logo.as_ref().map(|logo| logo.to_string_lossy().into_owned());
    let mut text =
        String::from("# `refsite serve --watch` previews this site, and `refsite build` writes it to public/.\n");
    for (key, value, example, note) in [
        ("title", &Some(title.clone()), "", ""),
        ("description", description, "A sentence for the home page.", ""),
        ("home", home, "guide", "  # the source whose front page is the home page"),
        ("base_url", base_url, "https://docs.example.org/", "  # adds a sitemap and canonical links"),
        ("logo", &logo, "logo.svg", ""),
        ("accent", &None, "#0b6bcb", ""),
    ] {
        let mark = if value.is_some() { "" } else { "# " };
        let _ = writeln!(text, "{mark}{key} = {}{note}", toml::Value::from(value.as_deref().unwrap_or(example)));
    }
    if let Some(theme) = theme {
        let _ = writeln!(text, "theme = \"{theme}\"  # for the site's own static/ and templates/");
    }
    if let Some(targets) = targets {
        let _ = writeln!(text, "\n{}", targets.trim());
    }
    for source in sources.iter().filter(|source| source.builtin.is_none()) {
        let (about, options) = advice(source);
        let table = table_text(source);
        let is_unset =
            |line: &&str| line[2..].split_once('=').is_none_or(|(key, _)| !table.contains(&format!("\n{key}=")));
        let _ =
            write!(text, "\n# {about}\n{table}{}", options.split_inclusive('\n').filter(is_unset).collect::<String>());
    }
    for external in externals {
        let _ = write!(text, "\n{}", external_text(external));
    }
    text.push_str("\n# The built-in references, for links such as [`rsqrt`]. `refsite add` lists the official ones.\n");
    for source in Config::builtin().sources.iter().filter(|source| source.builtin != Some(Builtin::Manual)) {
        let is_wanted = sources.is_empty() || sources.contains(source);
        let mark = if is_wanted { "" } else { "# " };
        text.extend(table_text(source).lines().flat_map(|line| [mark, line, "\n"]).chain(["\n"]));
    }
    text.trim_end().to_owned() + "\n"
}

/// What a source is, and its most useful optional keys.
fn advice(source: &SourceConfig) -> (&'static str, &'static str) {
    let Some(format) = source.format else {
        return ("The guides, with the folder and navigation that this file gives.", "");
    };
    match format {
        Format::Markdown if !source.roots.is_empty() => (
            "The README and the documents that it links to. Of other files, only pictures and `allow` are published.",
            "",
        ),
        Format::Headers => (
            "The API, from Doxygen-style comments.",
            "# defines = [\"MYLIB_CUDA=1\"]\n# listings = true  # publishes the source code too\n",
        ),
        Format::Markdown => (
            "The guides.",
            "# edit_url = \"https://git.example.org/project/edit/main/docs/{path}\"\n\
             # allow = [\"assets\"]  # lets images and links reach that folder\n",
        ),
        Format::Docbook => {
            ("DocBook reference pages.", "# allow = [\"../common\"]  # lets includes reach that folder\n")
        }
        Format::Asciidoc => ("The guides, in AsciiDoc.", "# attributes = { edition = \"public\" }\n"),
        Format::Doxygen => ("What Doxygen wrote.", ""),
        Format::Asciidoctor => ("Reference pages that Asciidoctor wrote.", ""),
        Format::Udl => ("A Notepad++ keyword list, which also highlights code.", ""),
    }
}
