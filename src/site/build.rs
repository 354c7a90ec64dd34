//! Writing a site to a folder, with indexing beside rendering.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::output::Output;
use super::progress::Step;
use super::{Compiled, Sources, Tally};
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Result};
use crate::link::Library;
use crate::render::{Audience, Renderer};
use crate::search::BrowserFiles;
use crate::url;

/// Builds the site into `out`, and fills the cache. Faults of writing join the diagnostics.
pub(crate) fn build(config: &Config, out: &Path) -> Result<Compiled> {
    let sources = Sources::list(config);
    let mut compiled = sources.compile(None);
    if let Some(input) = input_in(out, &sources, &compiled.library) {
        let message = format!("the output folder holds {}, which the site is built from", input.display());
        return Err(Diagnostic::usage("output-folder", message).hint("give the site a folder of its own with --out"));
    }
    // A mistyped path or a drive that isn't mounted must not replace a good site with an empty one.
    if !Tally::of(Some(&compiled.library), &compiled.diagnostics).is_ruin() {
        let faults = write(config, &compiled, out).unwrap_or_else(|fault| vec![fault]);
        compiled.diagnostics.extend(faults);
    }
    Ok(compiled)
}

fn write(config: &Config, compiled: &Compiled, out: &Path) -> Result<Vec<Diagnostic>> {
    let output = Output::open(out)?;
    let (search, pages) =
        rayon::join(|| write_search(config, compiled, &output), || write_pages(config, compiled, &output));
    pages?;
    // What an earlier build made of a source stays until the source is mended.
    let mut spared = unread_folders(config, &compiled.library);
    let index_fault = search?;
    spared.extend(index_fault.as_ref().map(|_| url::SEARCH_DATA.to_owned()));
    let mut faults = output.finish(|path| spared.iter().any(|folder| path.starts_with(folder)))?;
    faults.extend(index_fault);
    Ok(faults)
}

fn write_pages(config: &Config, compiled: &Compiled, output: &Output) -> Result<()> {
    let renderer = Renderer::new(compiled.library.clone(), config, Audience::Files)?;
    let progress = Step::start("Writing", Some(renderer.paths().len()));
    output.write(renderer.paths(), |file| {
        progress.advance();
        render(&renderer, file)
    })
}

/// Gives the reason if there is no index. The pages are still of use then.
fn write_search(config: &Config, compiled: &Compiled, output: &Output) -> Result<Option<Diagnostic>> {
    let index = match compiled.index(config) {
        Ok(index) => index,
        Err(fault) => return Ok(Some(fault)),
    };
    let files = BrowserFiles::of(&index);
    output.write(&files.paths(), |file| files.content(file).map(Cow::Owned)).map(|()| None)
}

/// Renders a file so that even a bug in the renderer costs only that file.
pub(crate) fn render(renderer: &Renderer, file: usize) -> Result<Cow<'static, [u8]>> {
    catch_unwind(AssertUnwindSafe(|| renderer.render(file))).unwrap_or_else(|_| {
        Err(Diagnostic::error("internal", format!("refsite failed on the page {}", renderer.paths()[file]))
            .hint("this is a bug: please report it with the page's source"))
    })
}

/// The folders of the sources that gave no page.
pub(crate) fn unread_folders(config: &Config, library: &Library) -> Vec<String> {
    let has_pages =
        |folder: &String| library.catalog.sources.iter().any(|s| s.folder == *folder && !s.pages.is_empty());
    let folders = config.sources.iter().map(|source| url::source_folder(&source.name, source.version.as_deref()));
    folders.filter(|folder| !has_pages(folder)).collect()
}

/// A source, site.toml or a theme's file in `out`. Pages would land among them, and be read back next time.
fn input_in(out: &Path, sources: &Sources, library: &Library) -> Option<PathBuf> {
    let (out, config) = (real(out), sources.config());
    let is_read = |relative: &str| library.pages.iter().any(|linked| linked.page.file == relative);
    let in_sources = sources.inventories().flat_map(|inventory| {
        let page = inventory.files.iter().find(|file| file.path.starts_with(&out) && is_read(&file.relative));
        page.map(|file| file.path.to_path_buf()).into_iter().chain([inventory.folder.root().to_owned()])
    });
    let others = Renderer::inputs(config).into_iter().chain(config.file.clone()).map(|input| real(&input));
    in_sources.chain(others).find(|input| input.starts_with(&out))
}

/// `path` made absolute, with the symlinks resolved in as much of it as exists.
fn real(path: &Path) -> PathBuf {
    let path = std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
    let resolved = |known: &Path| {
        Some(dunce::canonicalize(known).ok()?.join(path.strip_prefix(known).ok()?).components().collect())
    };
    path.ancestors().find_map(resolved).unwrap_or_else(|| path.clone())
}
