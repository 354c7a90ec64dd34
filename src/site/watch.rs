//! Noticing edits.
//!
//! Whether anything changed is always decided by comparing stamps. The system's events only say when to look, and
//! without any, we look about once a second. So it does no harm that events are lost on network drives and in
//! containers, or that editors save in three steps.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::Sender;
use std::time::{Duration, Instant};

use notify::{EventKindMask, RecommendedWatcher, RecursiveMode, Watcher as _};

use super::compile::{InputStamps, Memos};
use super::page_files::PageFiles;
use super::{Compiled, LastGood, Site, Sources, Trigger, cache};
use crate::base::diagnostic::Result;
use crate::model::Config;
use crate::source::Stamp;
use crate::write::html::theme;

const SHORTEST_POLL_INTERVAL: Duration = Duration::from_secs(1);
const LONGEST_POLL_INTERVAL: Duration = Duration::from_secs(10);
/// Between those bounds, the wait is this many times as long as looking at the files takes.
const POLL_INTERVAL_FACTOR: u32 = 50;

/// Tells whether a site's files have changed, and reads only those that have.
pub(super) struct Watcher {
    sources: Sources,
    memos: Memos,
    pub(super) page_files: PageFiles,
    /// Of the last reading, good or not.
    inputs: Option<Inputs>,
    triggers: Sender<Trigger>,
    /// Sends a trigger for each change near the inputs, while it lives.
    events: Option<RecommendedWatcher>,
    /// How long to wait for an event before looking anyway.
    pub(super) poll_interval: Duration,
}

/// All that a build was made from.
struct Inputs {
    stamps: InputStamps,
    other_files: Vec<(PathBuf, Option<Stamp>)>,
}

impl Watcher {
    pub(super) fn new(config: &Config, triggers: Sender<Trigger>) -> Self {
        Self {
            sources: Sources::list(config),
            memos: Memos::default(),
            page_files: PageFiles::default(),
            inputs: None,
            triggers,
            events: None,
            poll_interval: SHORTEST_POLL_INTERVAL,
        }
    }

    /// Whether anything differs from what [`Watcher::compile`] last read.
    pub(super) fn has_changed(&mut self, config: &Config) -> bool {
        if self.sources.config() != config {
            self.sources = Sources::list(config);
            return true;
        }
        let start = Instant::now();
        self.sources.refresh();
        let is_unchanged = self.inputs.as_ref().is_some_and(|inputs| {
            inputs.stamps.is_unchanged(self.sources.fingerprint()) && inputs.other_files == other_files(config)
        });
        self.poll_interval =
            (start.elapsed() * POLL_INTERVAL_FACTOR).clamp(SHORTEST_POLL_INTERVAL, LONGEST_POLL_INTERVAL);
        !is_unchanged
    }

    /// Makes everything count as changed.
    pub(super) fn forget_inputs(&mut self) {
        self.inputs = None;
    }

    pub(super) fn compile(&mut self, last_good: LastGood) -> Compiled {
        let other_files = other_files(self.sources.config());
        let compiled = self.sources.compile(Some(&mut self.memos), last_good);
        self.page_files.update(&self.sources);
        self.inputs = Some(Inputs { stamps: compiled.stamps.clone(), other_files });
        compiled
    }

    /// The site as the cache has it, if that is fresh. The first change then has every file read.
    pub(super) fn open_site(&mut self) -> Result<Site> {
        let other_files = other_files(self.sources.config());
        let site = Site::of(&self.sources, cache::find(self.sources.config()))?;
        self.page_files.update(&self.sources);
        self.inputs = Some(Inputs { stamps: site.stamps.clone(), other_files });
        Ok(site)
    }

    /// Asks the system for events afresh, since folders may have come, gone or been replaced.
    pub(super) fn renew_events(&mut self) {
        let Some(inputs) = &self.inputs else { return };
        let triggers = self.triggers.clone();
        let forward = move |_: notify::Result<notify::Event>| triggers.send(Trigger::Change).unwrap_or_default();
        // Without the mask, our own reading would raise events.
        let settings = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let Ok(mut events) = RecommendedWatcher::new(forward, settings) else { return };
        for folder in folders_to_watch(&self.sources, inputs) {
            let _ = events.watch(&folder, RecursiveMode::NonRecursive);
        }
        self.events = Some(events);
    }
}

/// The theme and the password file, as they are now.
fn other_files(config: &Config) -> Vec<(PathBuf, Option<Stamp>)> {
    let files = theme::inputs(config).into_iter().chain(config.server.htpasswd.clone());
    // A folder's stamp changes with every swap file that an editor puts in it.
    files.map(|file| (file.clone(), Stamp::of(&file).filter(|_| !file.is_dir()))).collect()
}

/// Folders, because saving by rename ends a watch on the file. Only those that hold inputs, because a source may have
/// a whole build tree under it.
fn folders_to_watch(sources: &Sources, inputs: &Inputs) -> BTreeSet<PathBuf> {
    let config = sources.config();
    let listed = sources.inventories().flat_map(|inventory| &inventory.listing.files).map(|file| &*file.path);
    let named = config.file.iter().chain(&config.imports.files).chain(&config.dialects).chain(&config.counterparts);
    let others = named.chain(inputs.stamps.referenced()).chain(inputs.other_files.iter().map(|(file, _)| file));
    let mut folders: BTreeSet<PathBuf> = sources.inventories().map(|listed| listed.folder.root().into()).collect();
    for file in listed.chain(others.map(PathBuf::as_path)) {
        folders.extend(file.parent().map(Path::to_owned));
        if file.is_symlink()
            && let Ok(target) = dunce::canonicalize(file)
        {
            folders.extend(target.parent().map(Path::to_owned));
        }
    }
    folders.into_iter().filter_map(|folder| dunce::canonicalize(folder).ok()).collect()
}
