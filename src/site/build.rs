//! Writing a site to a folder, with indexing beside rendering.

use std::borrow::Cow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::cache::{self, Cached};
use super::receipt::Receipt;
use super::{CachedIndex, Compiled, LastGood, Site, Sources, Tally};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::output::{Content, Output, Product, real_path};
use crate::base::progress::Step;
use crate::base::url;
use crate::link::{Catalog, Library};
use crate::model::{Config, Format, SourceConfig};
use crate::search::BrowserFiles;
use crate::write::html::{Audience, FilePart, Renderer, theme};

/// What a build tells its user.
pub(crate) struct Report {
    pub(crate) tally: Tally,
    pub(crate) diagnostics: Vec<Diagnostic>,
}

/// Builds the site into `out`, and fills the cache. Faults of writing join the diagnostics.
pub(crate) fn build(config: &Config, out: &Path) -> Result<Report> {
    let receipt = Receipt::new(config, out);
    let (sources, found) = rayon::join(|| Sources::list(config), || cache::find(config));
    let report =
        |catalog: &Catalog, diagnostics: Vec<_>| Report { tally: Tally::of(catalog, &diagnostics), diagnostics };
    let (compiled, reuse) = match Cached::among(found, &sources) {
        Cached::Fresh(site) if receipt.is_valid(&site.index) => {
            return Ok(report(site.catalog(), [site.record.diagnostics.clone(), theme::warnings(config)].concat()));
        }
        Cached::Fresh(site) => {
            let (compiled, index) = site.into_parts()?;
            (compiled, Reuse::Index(Box::new(index)))
        }
        Cached::Stale(site) => after_edits(&sources, site, &receipt),
        Cached::Missing => (sources.compile(LastGood::Cache), Reuse::Nothing),
    };
    if let Some(input) = input_in(out, &sources, &compiled.library) {
        let message = format!("the output folder holds {}, which the site is built from", input.display());
        return Err(Diagnostic::usage("output-folder", message).hint("give the site a folder of its own with --out"));
    }
    let mut diagnostics = compiled.record.diagnostics.clone();
    // A mistyped path or a drive that isn't mounted must not replace a good site with an empty one.
    if !compiled.failed_entirely() {
        diagnostics.extend(write(config, &compiled, reuse, (out, &receipt)).unwrap_or_else(|fault| vec![fault]));
        diagnostics.extend(theme::warnings(config));
    }
    let report = report(&compiled.library.catalog, diagnostics);
    // The process is about to end, which frees a library sooner than a walk over all of it does.
    std::mem::forget(compiled);
    Ok(report)
}

/// What a build can take from the last one.
enum Reuse {
    Nothing,
    /// The library has not changed.
    Index(Box<CachedIndex>),
    Pages(LastBuild),
}

/// A build into the same folder, of a library from which the new one differs only by its guides.
struct LastBuild {
    library: Arc<Library>,
    issued: Vec<u8>,
}

fn after_edits(sources: &Sources, stale: Site, receipt: &Receipt) -> (Compiled, Reuse) {
    let updated = stale.into_parts().ok().and_then(|(earlier, index)| {
        let compiled = sources.update(&earlier, None)?;
        let last = receipt.issued(&index).map(|issued| LastBuild { library: earlier.library, issued });
        Some((compiled, last.map_or(Reuse::Nothing, Reuse::Pages)))
    });
    updated.unwrap_or_else(|| (sources.compile(LastGood::Cache), Reuse::Nothing))
}

fn write(
    config: &Config,
    compiled: &Compiled,
    reuse: Reuse,
    (out, receipt): (&Path, &Receipt),
) -> Result<Vec<Diagnostic>> {
    let (index, last) = match reuse {
        Reuse::Nothing => (None, None),
        Reuse::Index(index) => (Some(*index), None),
        Reuse::Pages(last) => (None, Some(last)),
    };
    let stored = OnceLock::new();
    let stored_index = || stored.get_or_init(|| index.map_or_else(|| cache::store(config, compiled), Ok));
    let (files, staged) = rayon::join(
        || stored_index().as_ref().ok().map(|index| BrowserFiles::of(index)),
        || stage_pages(config, compiled, last.as_ref(), (out, receipt)),
    );
    let (output, unchanged) = staged?;
    // Without an index, the pages are still of use.
    if let Some(files) = files.transpose()? {
        output.write(&files.paths(), |_| String::new(), |file| files.content(file).map(Content::from))?;
    }
    let index = stored.into_inner().expect("it has just been stored");
    // Where the cache had no last good copy of a page, the one in the folder stays until its file is mended.
    let is_spared = |path: &str, input: &str| {
        unchanged.contains(path)
            || is_lost_page(config, compiled, path, input)
            || index.is_err() && path.starts_with(url::SEARCH_DATA)
    };
    let mut faults = output.finish(is_spared)?;
    match index {
        Ok(index) if faults.is_empty() => receipt.issue(&index, &output),
        _ => faults.extend(index.err()),
    }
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
    stem.is_some_and(|stem| compiled.record.failed.has_stem(&source.key(), stem))
        || compiled.record.failed.covers(&source.key(), input)
}

/// Where the folder is as the `last` build left it, this passes over the files that would be the same, and gives their paths.
fn stage_pages(
    config: &Config,
    compiled: &Compiled,
    last: Option<&LastBuild>,
    (out, receipt): (&Path, &Receipt),
) -> Result<(Output, FxHashSet<String>)> {
    let renderer = Renderer::new(compiled.library.clone(), config, Audience::Files)?;
    let output = Output::open(out, Product::Site)?;
    // Only now is the folder locked: until here, another build could have changed it.
    let earlier = last.filter(|last| receipt.matches(&last.issued, &output.earlier())).map(|last| &*last.library);
    let (due, unchanged): (Vec<_>, Vec<_>) =
        (0..renderer.paths().len()).partition(|&file| earlier.is_none_or(|it| renderer.may_show_guides(file, it)));
    let path = |&file: &usize| renderer.paths()[file].clone();
    let progress = Step::start("Writing", Some(due.len()));
    let input = |at: usize| renderer.page(due[at]).map(|linked| linked.page.input().to_owned()).unwrap_or_default();
    output.write(&due.iter().map(path).collect::<Vec<_>>(), input, |at| {
        progress.advance();
        content_of(&renderer, due[at])
    })?;
    Ok((output, unchanged.iter().map(path).collect()))
}

/// What a file of the site holds. One that is only copied is not read yet.
pub(crate) fn content_of(renderer: &Renderer, file: usize) -> Result<Content<'static>> {
    renderer.original(file).map_or_else(|| render(renderer, file.into()).map(Content::Bytes), Content::copy_of)
}

/// Renders a file so that even a bug in the renderer costs only that file.
pub(crate) fn render(renderer: &Renderer, file: FilePart) -> Result<Cow<'static, [u8]>> {
    catch_unwind(AssertUnwindSafe(|| renderer.render(file))).unwrap_or_else(|_| {
        Err(Diagnostic::error("internal", format!("refsite failed on the page {}", renderer.path_of(file)))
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
    let in_sources = sources.local_inventories().flat_map(|inventory| {
        let page = inventory.listing.files.iter().find(|file| file.path.starts_with(&out) && is_read(&file.relative));
        page.map(|file| file.path.to_path_buf()).into_iter().chain([inventory.folder.root().to_owned()])
    });
    let others = theme::inputs(config).into_iter().chain(config.file.clone()).map(|input| real_path(&input));
    in_sources.chain(others).find(|input| input.starts_with(&out))
}
