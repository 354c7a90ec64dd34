//! One state of the site: its files, each rendered when it is first asked for, and its search index.

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};
use std::time::{SystemTime, UNIX_EPOCH};

use hyper::header::{self, HeaderMap, HeaderValue};
use rustc_hash::FxHashMap;

use super::gate::split_address;
use super::reply::Asset;
use crate::config::Config;
use crate::diagnostic::{Diagnostic, Result};
use crate::link::Library;
use crate::render::{Audience, Renderer};
use crate::search::Index;
use crate::site::{self, CachedIndex, Compiled};
use crate::url;

pub(super) struct Snapshot {
    pub(super) config: Config,
    pub(super) library: Arc<Library>,
    pub(super) renderer: Renderer,
    /// Differs from that of every other snapshot, also after a restart.
    pub(super) name: String,
    /// What every answer from this snapshot carries.
    pub(super) headers: HeaderMap,
    pub(super) is_watched: bool,
    /// The path of `base_url` without its closing `/`, for proxies that pass it on.
    prefix: Option<String>,
    /// Places in [`Renderer::paths`].
    files: FxHashMap<String, usize>,
    /// Where each attachment is on disk, by its path in the site.
    attachments: FxHashMap<String, PathBuf>,
    assets: Vec<OnceLock<Box<Asset>>>,
    index: Indexing,
}

pub(super) enum Indexing {
    Done(CachedIndex),
    /// An edit is shown before it is indexed.
    Deferred(Compiled, OnceLock<Result<CachedIndex>>),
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
        let (paths, attachments) = (renderer.paths(), library.catalog.attachments.iter());
        Ok(Self {
            prefix: prefix(config, paths),
            files: paths.iter().cloned().zip(0..).collect(),
            attachments: attachments.map(|(path, attachment)| (path.clone(), attachment.path.clone())).collect(),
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

    /// `address` without the path of `base_url`, if it starts with that. For that path alone, it is empty.
    pub(super) fn without_prefix<'a>(&self, address: &'a str) -> Option<&'a str> {
        let rest = address.strip_prefix(self.prefix.as_deref()?)?;
        (rest.is_empty() || rest.starts_with(['/', '?'])).then_some(rest)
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
        let path = &self.renderer.paths()[file];
        let attachment = self.attachments.get(path);
        // The sources may have been updated since the build found this file to be inside them.
        if let Some(moved) = attachment.filter(|&file| dunce::canonicalize(file).is_ok_and(|real| real != *file)) {
            let message = format!("{} has become a symlink since the site was built", moved.display());
            return Err(Diagnostic::error("outside-source", message).hint("rebuild the site"));
        }
        let content = site::render(&self.renderer, file)?;
        let asset = || Box::new(Asset::new(path, content, attachment.is_some(), &self.headers));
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
    match rayon::ThreadPoolBuilder::new().stack_size(crate::cli::STACK_BYTES).build() {
        Ok(pool) => pool.install(|| compiled.index(config)),
        Err(_) => compiled.index(config),
    }
}

/// The path of `base_url`, unless the site has that path itself: a request for it could then mean either.
fn prefix(config: &Config, paths: &[String]) -> Option<String> {
    let prefix = split_address(config.base_url.as_deref()?).1.trim_end_matches('/');
    let folder = format!("{}/", prefix.strip_prefix('/')?);
    let is_own = ["api/", "go/"].contains(&folder.as_str()) || paths.iter().any(|path| path.starts_with(&folder));
    (!is_own).then(|| prefix.to_owned())
}
