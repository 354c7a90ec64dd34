//! One state of the site: its files, each rendered when it is first asked for, and its search index.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{SystemTime, UNIX_EPOCH};

use hyper::header::{self, HeaderMap, HeaderValue};
use percent_encoding::percent_decode_str;
use rustc_hash::{FxHashMap, FxHashSet};

use super::gate::split_address;
use super::reply::Asset;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::url;
use crate::link::Library;
use crate::model::Config;
use crate::search::Index;
use crate::site::{self, CachedIndex, Compiled};
use crate::write::html::{Audience, Renderer};

/// A larger file of the theme is not held in memory.
const MAX_HELD_BYTES: u64 = 1 << 20;

pub(super) struct Snapshot {
    pub(super) config: Config,
    pub(super) library: Arc<Library>,
    pub(super) renderer: Renderer,
    /// Differs from that of every other snapshot, also after a restart.
    pub(super) name: String,
    /// What every answer from this snapshot carries.
    pub(super) headers: HeaderMap,
    pub(super) is_watched: bool,
    /// The path of `base_url`, decoded and without its outer `/`, for proxies that pass it on.
    pub(super) prefix: Option<String>,
    /// Places in [`Renderer::paths`].
    files: FxHashMap<String, usize>,
    /// The files that are not held in memory, by the same places.
    downloads: FxHashMap<usize, Download>,
    assets: Vec<OnceLock<Box<Asset>>>,
    index: Indexing,
}

/// An attachment, or a large file of the theme.
pub(super) struct Download {
    pub(super) original: PathBuf,
    pub(super) is_attachment: bool,
}

pub(super) enum Indexing {
    Done(CachedIndex),
    /// An edit is shown before it is indexed.
    Deferred(Box<Compiled>, OnceLock<Result<CachedIndex>>),
}

impl Snapshot {
    /// Fails if the theme is broken.
    pub(super) fn new(config: &Config, library: Arc<Library>, index: Indexing, watch: bool) -> Result<Self> {
        let renderer = Renderer::new(library.clone(), config, Audience::Server { watch })?;
        renderer.try_templates()?;
        let name = format!("{:x}", SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos());
        let mut headers = HeaderMap::new();
        if watch {
            // The one header of its own answer that a page's script can read.
            let timing = HeaderValue::try_from(format!("build;desc={name}")).expect("hex digits are valid");
            headers.insert(header::HeaderName::from_static("server-timing"), timing);
        }
        let paths = renderer.paths();
        Ok(Self {
            prefix: config.base_url.as_deref().and_then(prefix),
            files: paths.iter().cloned().zip(0..).collect(),
            downloads: downloads(&renderer, &library),
            assets: paths.iter().map(|_| OnceLock::new()).collect(),
            config: config.clone(),
            is_watched: watch,
            library,
            renderer,
            name,
            headers,
            index,
        })
    }

    pub(super) fn download(&self, file: usize) -> Option<&Download> {
        self.downloads.get(&file)
    }

    /// The file at `path`, which is decoded and has no opening `/`. A folder with its closing `/` gives its index.
    pub(super) fn find(&self, path: &str) -> Option<usize> {
        if path.is_empty() || path.ends_with('/') {
            self.files.get(&url::source_index(path)).copied()
        } else {
            self.files.get(path).copied()
        }
    }

    /// The file, if it has been rendered.
    pub(super) fn ready_asset(&self, file: usize) -> Option<&Asset> {
        self.assets[file].get().map(|asset| &**asset)
    }

    pub(super) fn asset(&self, file: usize) -> Result<&Asset> {
        if let Some(asset) = self.ready_asset(file) {
            return Ok(asset);
        }
        let content = site::render(&self.renderer, file)?;
        let asset = || Box::new(Asset::new(&self.renderer.paths()[file], content, &self.headers));
        Ok(self.assets[file].get_or_init(asset))
    }

    /// Waits for the index if it isn't there yet.
    pub(super) fn index(&self) -> Result<&Index> {
        let index = match &self.index {
            Indexing::Done(index) => index,
            Indexing::Deferred(compiled, index) => {
                index.get_or_init(|| index_apart(&self.config, compiled)).as_ref().map_err(Diagnostic::clone)?
            }
        };
        Ok(index)
    }
}

/// Indexes on threads of its own, so that the next edit doesn't queue behind it.
fn index_apart(config: &Config, compiled: &Compiled) -> Result<CachedIndex> {
    match rayon::ThreadPoolBuilder::new().stack_size(crate::base::threads::STACK_BYTES).build() {
        Ok(pool) => pool.install(|| compiled.index(config)),
        Err(_) => compiled.index(config),
    }
}

fn downloads(renderer: &Renderer, library: &Library) -> FxHashMap<usize, Download> {
    let attachments: FxHashSet<_> = library.catalog.attachments.iter().map(|(path, _)| path).collect();
    let download = |(file, path): (usize, &String)| {
        let (original, is_attachment) = (renderer.original(file)?, attachments.contains(path));
        let is_large = || original.metadata().is_ok_and(|metadata| metadata.len() > MAX_HELD_BYTES);
        (is_attachment || is_large()).then(|| (file, Download { original: original.to_owned(), is_attachment }))
    };
    renderer.paths().iter().enumerate().filter_map(download).collect()
}

fn prefix(base_url: &str) -> Option<String> {
    let path = split_address(base_url).1.trim_matches('/');
    (!path.is_empty()).then(|| percent_decode_str(path).decode_utf8_lossy().into_owned())
}
