//! `refsite init`.

mod summary;

use std::fmt::Write;
use std::path::{Path, PathBuf};

use self::summary::summary;
use super::survey::{leave_out_notes, propose, readme_guide};
use super::{Global, Outcome, print};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::locations::CONFIG_FILE_NAME;
use crate::base::output::write_file;
use crate::base::text::printable;
use crate::base::url;
use crate::model::{Builtin, Config, Format, SourceConfig};
use crate::project::{lock_for_editing, table_text, theme_elsewhere, theme_notice};
use crate::source::Folder;

#[derive(clap::Args)]
pub(super) struct Arguments {
    /// The project's folder
    #[arg(value_name = "DIR")]
    folder: Option<PathBuf>,
}

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let given = arguments.folder.clone().unwrap_or_default();
    let file = global.config.clone().unwrap_or_else(|| given.join(CONFIG_FILE_NAME));
    let _lock = lock_for_editing(&file)?;
    if file.symlink_metadata().is_ok() {
        return Err(Diagnostic::error("exists", format!("{} exists already", file.display()))
            .hint("add to it with `refsite add`, or move it away to start again"));
    }
    let home = created_folder(file.parent().unwrap_or(&given))?;
    let root = arguments.folder.map_or_else(|| Ok(home.clone()), |folder| created_folder(&folder))?;
    let title = root.file_name().map_or("Reference".into(), |name| name.to_string_lossy());
    let mut sources = propose(&root, &url::segment_from(&title))?;
    for source in &mut sources {
        leave_out_notes(source, &root.join(&source.path));
    }
    sources.extend(readme_guide(&root, &sources));
    if root != home {
        for source in &mut sources {
            source.path = root.join(&source.path);
        }
    }
    let theme = theme_elsewhere(&home);
    let text = site_text(&title, theme.as_deref(), &sources, &used_references(&root)?);
    write_file(&file, text.as_bytes())?;

    let mut said = format!("Wrote {}\n", printable(&file.to_string_lossy()));
    if sources.is_empty() {
        said.push_str("  found no documents, so it has the built-in reference; `refsite add PATH` adds yours\n");
    } else {
        said.push_str(&printable(&summary(&sources, &home, &root)));
    }
    if let Some(theme) = theme {
        said.push_str(&theme_notice(&theme));
    }
    print(&format!("{said}Preview it with `refsite serve --watch`.\n"))?;
    Ok(Outcome::Done)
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

fn site_text(title: &str, theme: Option<&str>, sources: &[SourceConfig], used: &[Builtin]) -> String {
    let mut text = format!(
        "# `refsite serve --watch` previews this site, and `refsite build` writes it to public/.\n\
         title = {}\n\
         # description = \"A sentence for the home page.\"\n\
         # base_url = \"https://docs.example.org/\"  # adds a sitemap and canonical links\n\
         # logo = \"logo.svg\"\n\
         # accent = \"#0b6bcb\"\n",
        toml::Value::from(title),
    );
    if let Some(theme) = theme {
        let _ = writeln!(text, "theme = \"{theme}\"  # for the site's own static/ and templates/");
    }
    for source in sources {
        let (about, options) = source.format.map_or(("", ""), advice);
        let _ = write!(text, "\n# {about}\n{}{options}", table_text(source));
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
