//! Writing a site to a folder, with indexing beside rendering.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};

use super::{Compiled, LastGood, Sources, cache};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::output::{Content, Output, Product, real_path};
use crate::base::progress::Step;
use crate::base::url;
use crate::link::Library;
use crate::model::{Config, Format, SourceConfig};
use crate::search::BrowserFiles;
use crate::write::html::{Audience, Renderer, theme};

/// Builds the site into `out`, and fills the cache. Faults of writing join the diagnostics.
pub(crate) fn build(config: &Config, out: &Path) -> Result<Compiled> {
    let sources = Sources::list(config);
    let mut compiled = sources.compile(None, LastGood::Cache);
    if let Some(input) = input_in(out, &sources, &compiled.library) {
        let message = format!("the output folder holds {}, which the site is built from", input.display());
        return Err(Diagnostic::usage("output-folder", message).hint("give the site a folder of its own with --out"));
    }
    // A mistyped path or a drive that isn't mounted must not replace a good site with an empty one.
    if !compiled.failed_entirely() {
        let faults = write(config, &compiled, out).unwrap_or_else(|fault| vec![fault]);
        compiled.diagnostics.extend(faults.into_iter().chain(theme::warnings(config)));
    }
    Ok(compiled)
}

fn write(config: &Config, compiled: &Compiled, out: &Path) -> Result<Vec<Diagnostic>> {
    let (index, output) = rayon::join(|| cache::store(config, compiled), || stage_pages(config, compiled, out));
    let output = output?;
    // Without an index, the pages are still of use.
    if let Ok(index) = &index {
        let files = BrowserFiles::of(index)?;
        output.write(&files.paths(), |_| String::new(), |file| files.content(file).map(Content::from))?;
    }
    // Where the cache had no last good copy of a page, the one in the folder stays until its file is mended.
    let is_spared = |path: &str, input: &str| {
        is_lost_page(config, compiled, path, input) || index.is_err() && path.starts_with(url::SEARCH_DATA)
    };
    let mut faults = output.finish(is_spared)?;
    faults.extend(index.err());
    Ok(faults)
}

/// Whether the page at `path` was made from a file, `input`, that fails now, and would still be published.
fn is_lost_page(config: &Config, compiled: &Compiled, path: &str, input: &str) -> bool {
    let Some(source) = source_at(config, path) else { return false };
    let name = path.strip_prefix(&folder_of(source)).unwrap_or_default();
    if name.starts_with("source/") && source.format.is_none_or(Format::is_code) && !source.has_listings() {
        return false;
    }
    // The list of refsite 0.1 doesn't say where a page came from, but most are named after their files.
    let stem = name.strip_suffix(".html").filter(|_| input.is_empty());
    stem.is_some_and(|stem| compiled.failed.has_stem(&source.key(), stem))
        || compiled.failed.covers(&source.key(), input)
}

fn stage_pages(config: &Config, compiled: &Compiled, out: &Path) -> Result<Output> {
    let renderer = Renderer::new(compiled.library.clone(), config, Audience::Files)?;
    let output = Output::open(out, Product::Site)?;
    let progress = Step::start("Writing", Some(renderer.paths().len()));
    let input = |file| renderer.page(file).map(|linked| linked.page.input().to_owned()).unwrap_or_default();
    output.write(renderer.paths(), input, |file| {
        progress.advance();
        content_of(&renderer, file)
    })?;
    Ok(output)
}

/// What a file of the site holds. One that is only copied is not read yet.
pub(crate) fn content_of(renderer: &Renderer, file: usize) -> Result<Content<'static>> {
    renderer.original(file).map_or_else(|| render(renderer, file).map(Content::Bytes), Content::copy_of)
}

/// Renders a file so that even a bug in the renderer costs only that file.
pub(crate) fn render(renderer: &Renderer, file: usize) -> Result<Cow<'static, [u8]>> {
    catch_unwind(AssertUnwindSafe(|| renderer.render(file))).unwrap_or_else(|_| {
        Err(Diagnostic::error("internal", format!("refsite failed on the page {}", renderer.paths()[file]))
            .hint("this is a bug: please report it with the page's source"))
    })
}

fn folder_of(source: &SourceConfig) -> String {
    url::source_folder(&source.name, source.version.as_deref())
}

/// The source whose folder holds `path`. A version's folder is inside that of the source without one.
fn source_at<'a>(config: &'a Config, path: &str) -> Option<&'a SourceConfig> {
    config.sources.iter().filter(|source| path.starts_with(&folder_of(source))).max_by_key(|it| it.version.is_some())
}

/// A source, site.toml or a theme's file in `out`. Pages would land among them, and be read back next time.
fn input_in(out: &Path, sources: &Sources, library: &Library) -> Option<PathBuf> {
    let (out, config) = (real_path(out), sources.config());
    let is_read = |relative: &str| library.pages.iter().any(|linked| linked.page.file == relative);
    let in_sources = sources.inventories().flat_map(|inventory| {
        let page = inventory.listing.files.iter().find(|file| file.path.starts_with(&out) && is_read(&file.relative));
        page.map(|file| file.path.to_path_buf()).into_iter().chain([inventory.folder.root().to_owned()])
    });
    let others = theme::inputs(config).into_iter().chain(config.file.clone()).map(|input| real_path(&input));
    in_sources.chain(others).find(|input| input.starts_with(&out))
}
