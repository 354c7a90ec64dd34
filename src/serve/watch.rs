//! Noticing edits.
//!
//! Whether anything changed is always decided by comparing stamps. The system's events only say when to look, and
//! without any, we look about once a second. So it does no harm that events are lost on network drives and in
//! containers, or that editors save in three steps.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;

use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher};

use super::Trigger;
use crate::model::Config;
use crate::site::{InputStamps, Sources};
use crate::source::Stamp;
use crate::write::html::Renderer;

/// All that a build was made from.
pub(super) struct Inputs {
    pub(super) stamps: InputStamps,
    pub(super) others: OtherFiles,
}

/// The theme and the passwords, as they were.
#[derive(PartialEq)]
pub(super) struct OtherFiles(Vec<(PathBuf, Option<Stamp>)>);

impl OtherFiles {
    pub(super) fn of(config: &Config) -> Self {
        let files = Renderer::inputs(config).into_iter().chain(config.server.htpasswd.clone());
        // A folder's stamp changes with every swap file that an editor puts in it.
        Self(files.map(|file| (file.clone(), Stamp::of(&file).filter(|_| !file.is_dir()))).collect())
    }
}

impl Inputs {
    pub(super) fn are_unchanged(&self, sources: &Sources) -> bool {
        self.stamps.is_unchanged(sources.fingerprint()) && self.others == OtherFiles::of(sources.config())
    }

    /// Sends a trigger for each change near these inputs, while the result lives.
    pub(super) fn watch(&self, sources: &Sources, wake: Sender<Trigger>) -> Option<RecommendedWatcher> {
        // Without the mask, our own reading would raise events.
        let settings = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let forward = move |_: notify::Result<notify::Event>| wake.send(Trigger::Change).unwrap_or_default();
        let mut watcher = RecommendedWatcher::new(forward, settings).ok()?;
        for folder in self.folders(sources) {
            let _ = watcher.watch(&folder, RecursiveMode::NonRecursive);
        }
        Some(watcher)
    }

    /// Folders, because saving by rename ends a watch on the file. Only those that hold inputs, because a source
    /// may have a whole build tree under it.
    fn folders(&self, sources: &Sources) -> BTreeSet<PathBuf> {
        let config = sources.config();
        let listed = sources.inventories().flat_map(|inventory| &inventory.listing.files).map(|file| &*file.path);
        let named = config.file.iter().chain(&config.dialects).chain(&config.counterparts);
        let others = named.chain(self.stamps.referenced()).chain(self.others.0.iter().map(|(file, _)| file));
        let mut folders: BTreeSet<PathBuf> = sources.inventories().map(|listed| listed.folder.root().into()).collect();
        for file in listed.chain(others.map(PathBuf::as_path)) {
            let target = file.is_symlink().then(|| dunce::canonicalize(file).ok()).flatten();
            folders.extend([file].into_iter().chain(target.as_deref()).filter_map(Path::parent).map(Path::to_owned));
        }
        folders.into_iter().filter_map(|folder| dunce::canonicalize(folder).ok()).collect()
    }
}
