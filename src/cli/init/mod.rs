//! `refsite init`.

mod summary;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use self::summary::summary;
use super::survey::{leave_out_notes, propose, readme_guide};
use super::{Global, Outcome, doxyfile, print};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locations::CONFIG_FILE_NAME;
use crate::base::output::write_file;
use crate::base::text::printable;
use crate::base::url;
use crate::model::{Builtin, Config, Format, SourceConfig};
use crate::project::{
    Imported, external_text, is_doxyfile, lock_for_editing, table_text, theme_elsewhere, theme_notice,
};
use crate::source::Folder;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The project's folder, or its Doxyfile
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Choose the sources from what the folder holds, even if it has a Doxyfile
    #[arg(long)]
    no_doxyfile: bool,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    // A Doxyfile's site goes where the command is run, as that is where its project usually starts.
    let named = arguments.folder.clone().filter(|path| is_doxyfile(path));
    let folder = arguments.folder.filter(|_| named.is_none());
    let given = folder.clone().unwrap_or_default();
    let file = global.config.clone().unwrap_or_else(|| given.join(CONFIG_FILE_NAME));
    let _lock = lock_for_editing(&file)?;
    if file.symlink_metadata().is_ok() {
        return Err(Diagnostic::error("exists", format!("{} exists already", file.display()))
            .hint("add to it with `refsite add`, or move it away to start again"));
    }
    let home = created_folder(file.parent().unwrap_or(&given))?;
    let root = folder.map_or_else(|| Ok(home.clone()), |folder| created_folder(&folder))?;
    let found = if named.is_some() || arguments.no_doxyfile { named } else { doxyfile::find(&root)? };
    let (site, used) = match &found {
        Some(found) => (imported_site(found, &home, global)?, Vec::new()),
        None => (proposed_site(&root, &home)?, used_references(&root)?),
    };
    let (sources, theme) = (&site.sources, theme_elsewhere(&home));
    write_file(&file, site_text(&site, theme.as_deref(), &used).as_bytes())?;

    let origin = found.map(|found| format!(" from {}", found.strip_prefix(&root).unwrap_or(&found).display()));
    let mut said = printable(&format!("Wrote {}{}\n", file.display(), origin.unwrap_or_default()));
    if sources.is_empty() {
        said.push_str("  found no documents, so it has the built-in reference; `refsite add PATH` adds yours\n");
    } else {
        said.push_str(&printable(&summary(sources, &home, &root)));
    }
    if let Some(theme) = theme {
        said.push_str(&theme_notice(&theme));
    }
    print(&format!("{said}Preview it with `refsite serve --watch`.\n"))?;
    Ok(Outcome::Done)
}

fn proposed_site(root: &Path, home: &Path) -> Result<Config> {
    let title = root.file_name().map_or("Reference".into(), |name| name.to_string_lossy()).into_owned();
    let mut sources = propose(root, &url::segment_from(&title))?;
    for source in &mut sources {
        leave_out_notes(source, &root.join(&source.path));
    }
    sources.extend(readme_guide(root, &sources));
    if root != home {
        for source in &mut sources {
            source.path = root.join(&source.path);
        }
    }
    Ok(Config { title, sources, ..Config::default() })
}

fn imported_site(file: &Path, home: &Path, global: &Global) -> Result<Config> {
    let Imported { source, title, logo, externals, .. } =
        doxyfile::import(file, Some(home), global).map_err(|fault| {
            let hint =
                fault.hint.as_ref().map(|hint| format!("{hint}; or do without the Doxyfile, with --no-doxyfile"));
            Diagnostic { hint, ..fault }
        })?;
    Ok(Config { title, logo, externals, sources: vec![source], ..Config::default() })
}

fn created_folder(folder: &Path) -> Result<PathBuf> {
    let folder = Path::new(".").join(folder);
    let real = std::fs::create_dir_all(&folder).and_then(|()| dunce::canonicalize(&folder));
    real.map_err(|error| Diagnostic::io("create", &folder, &error))
}

/// The built-in references for the languages that the project has kernels in.
fn used_references(root: &Path) -> Result<Vec<Builtin>> {
    let reference_for = |extension: &str| match extension {
        "cu" | "cuh" => Some(Builtin::Cuda),
        "cl" => Some(Builtin::Opencl),
        _ => None,
    };
    let folder = Folder::open(&SourceConfig { path: root.to_owned(), ..SourceConfig::default() })?;
    let kernels = folder.list(|extension| reference_for(extension).is_some()).files;
    Ok(kernels.iter().filter_map(|file| reference_for(&file.extension())).collect())
}

fn site_text(site: &Config, theme: Option<&str>, used: &[Builtin]) -> String {
    let Config { title, logo, sources, externals, .. } = site;
    let logo = logo.as_ref().map(|logo| format!("logo = {}", toml::Value::from(&*logo.to_string_lossy())));
    let mut text = format!(
        "# `refsite serve --watch` previews this site, and `refsite build` writes it to public/.\n\
         title = {}\n\
         # description = \"A sentence for the home page.\"\n\
         # base_url = \"https://docs.example.org/\"  # adds a sitemap and canonical links\n\
         {}\n\
         # accent = \"#0b6bcb\"\n",
        toml::Value::from(title.as_str()),
        logo.as_deref().unwrap_or("# logo = \"logo.svg\""),
    );
    if let Some(theme) = theme {
        let _ = writeln!(text, "theme = \"{theme}\"  # for the site's own static/ and templates/");
    }
    for source in sources {
        let (about, options) = source.format.map_or(("", ""), advice);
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
        let is_wanted = sources.is_empty() || source.builtin.is_some_and(|set| used.contains(&set));
        let mark = if is_wanted { "" } else { "# " };
        text.extend(table_text(source).lines().flat_map(|line| [mark, line, "\n"]).chain(["\n"]));
    }
    text.trim_end().to_owned() + "\n"
}

/// What a format's source is, and its most useful optional keys.
fn advice(format: Format) -> (&'static str, &'static str) {
    match format {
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
        Format::Doxygen => ("What Doxygen wrote.", ""),
        Format::Asciidoctor => ("Reference pages that Asciidoctor wrote.", ""),
        Format::Udl => ("A Notepad++ keyword list, which also highlights code.", ""),
    }
}
