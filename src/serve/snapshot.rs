//! One build as the server has it: its files by their paths, each rendered when it is first asked for.

use std::sync::Arc;
use std::time::{SystemTime, UNIX_EPOCH};

use hyper::header::{self, HeaderMap, HeaderValue};
use percent_encoding::percent_decode_str;
use rustc_hash::{FxHashMap, FxHashSet};

use super::access::split_address;
use super::download::Download;
use super::held::HeldFiles;
use super::reply::RenderedFile;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::url;
use crate::link::Library;
use crate::site::{self, Build};
use crate::write::html::{Audience, FilePart, Renderer, theme};

/// A larger file of the theme is not held in memory.
const MAX_HELD_BYTES: u64 = 1 << 20;

pub(super) struct Snapshot {
    pub(super) build: Arc<Build>,
    pub(super) renderer: Renderer,
    /// Differs from that of every other snapshot, also after a restart.
    pub(super) name: String,
    /// What every answer from this snapshot carries.
    pub(super) headers: HeaderMap,
    pub(super) is_watched: bool,
    pub(super) theme_warnings: Vec<Diagnostic>,
    /// An error of a template that fails on some pages only.
    pub(super) template_fault: Option<Diagnostic>,
    /// The path of `base_url`, decoded and without its outer `/`, for proxies that pass it on.
    pub(super) prefix: Option<String>,
    /// Places in [`Renderer::paths`].
    files: FxHashMap<String, usize>,
    /// The files that are not held in memory, by the same places.
    pub(super) downloads: FxHashMap<usize, Download>,
    pub(super) held: HeldFiles,
}

impl Snapshot {
    /// Fails if the theme is broken. A preview goes on if only some pages suffer, and those then show the error.
    pub(super) fn new(build: Arc<Build>, watch: bool) -> Result<Self> {
        let renderer = Renderer::new(build.library.clone(), &build.config, Audience::Server { watch })?;
        let template_fault = match renderer.try_templates() {
            Err(fault) if !watch || renderer.fails_everywhere() => return Err(fault),
            tried => tried.err(),
        };
        let name = format!("{:x}", SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default().as_nanos());
        let mut headers = HeaderMap::new();
        if watch {
            // The one header of its own answer that a page's script can read.
            let timing = HeaderValue::try_from(format!("build;desc={name}")).expect("hex digits are valid");
            headers.insert(header::HeaderName::from_static("server-timing"), timing);
        }
        let paths = renderer.paths();
        Ok(Self {
            prefix: build.config.base_url.as_deref().and_then(prefix),
            files: paths.iter().cloned().zip(0..).collect(),
            downloads: downloads(&renderer, &build.library),
            held: HeldFiles::default(),
            is_watched: watch,
            theme_warnings: theme::warnings(&build.config),
            template_fault,
            build,
            renderer,
            name,
            headers,
        })
    }

    /// The file at `path`, which is decoded and has no opening `/`. A folder with its closing `/` gives its index.
    pub(super) fn find(&self, path: &str) -> Option<usize> {
        if path.is_empty() || path.ends_with('/') {
            self.files.get(&url::source_index(path)).copied()
        } else {
            self.files.get(path).copied()
        }
    }

    /// Like [`Snapshot::find`], and also the further pages that a long list may have.
    pub(super) fn find_part(&self, path: &str) -> Option<FilePart> {
        self.find(path).map(FilePart::from).or_else(|| {
            let (first, part) = url::continuation(path)?;
            Some(FilePart { file: self.find(&first).filter(|&file| self.renderer.may_continue(file))?, part })
        })
    }

    /// `None` for a page beyond the end of its list.
    pub(super) fn render(&self, file: FilePart) -> Result<Option<Arc<RenderedFile>>> {
        if let Some(rendered) = self.held.get(file) {
            return Ok(Some(rendered));
        } else if file.part > 0 && file.part >= self.renderer.parts(file.file) {
            return Ok(None);
        }
        let content = site::render(&self.renderer, file)?;
        let rendered = Arc::new(RenderedFile::new(&self.renderer.path_of(file), content, &self.headers));
        self.held.insert(file, rendered.clone());
        Ok(Some(rendered))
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
