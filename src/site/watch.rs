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

use super::compile::Memos;
use super::page_files::PageFiles;
use super::{CachedIndex, Compiled, LastGood, Site, Sources, Trigger, cache};
use crate::base::diagnostic::Result;
use crate::model::Config;
use crate::read::Memo;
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
    /// Good or not.
    last: Option<Last>,
    triggers: Sender<Trigger>,
    /// Sends a trigger for each change near the inputs, while it lives.
    events: Option<RecommendedWatcher>,
    /// How long to wait for an event before looking anyway.
    pub(super) poll_interval: Duration,
}

/// A reading, with the other files that a build of it was made from.
struct Last {
    compiled: Compiled,
    other_files: Vec<(PathBuf, Option<Stamp>)>,
}

impl Watcher {
    pub(super) fn new(config: &Config, triggers: Sender<Trigger>) -> Self {
        Self {
            sources: Sources::list(config),
            memos: Memos::default(),
            page_files: PageFiles::default(),
            last: None,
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
        let is_unchanged = self.last.as_ref().is_some_and(|Last { compiled, other_files: earlier }| {
            compiled.record.stamps.is_unchanged(&self.sources.fingerprint()) && *earlier == other_files(config)
        });
        self.poll_interval =
            (start.elapsed() * POLL_INTERVAL_FACTOR).clamp(SHORTEST_POLL_INTERVAL, LONGEST_POLL_INTERVAL);
        !is_unchanged
    }

    /// Makes everything count as changed.
    pub(super) fn forget_inputs(&mut self) {
        self.last = None;
    }

    pub(super) fn compile(&mut self, last_good: LastGood) -> Compiled {
        let other_files = other_files(self.sources.config());
        let keys = self.sources.config().sources.iter().map(|source| source.key());
        self.memos = keys.map(|key| self.memos.remove_entry(&key).unwrap_or((key, Memo::default()))).collect();
        let earlier = self.last.as_ref().map(|last| &last.compiled);
        let compiled = self.sources.compile_after(earlier, Some(&self.memos), last_good);
        self.note(compiled, other_files)
    }

    /// The site as the cache has it, if that is fresh. The first change to more than guides then has every file read.
    pub(super) fn open_site(&mut self) -> Result<(Compiled, CachedIndex)> {
        let other_files = other_files(self.sources.config());
        let (compiled, index) = Site::of(&self.sources, cache::find(self.sources.config()))?.into_parts()?;
        Ok((self.note(compiled, other_files), index))
    }

    fn note(&mut self, compiled: Compiled, other_files: Vec<(PathBuf, Option<Stamp>)>) -> Compiled {
        self.page_files.update(&self.sources);
        self.last = Some(Last { compiled: compiled.clone(), other_files });
        compiled
    }

    /// Asks the system for events afresh, since folders may have come, gone or been replaced.
    pub(super) fn renew_events(&mut self) {
        let Some(last) = &self.last else { return };
        let triggers = self.triggers.clone();
        let forward = move |_: notify::Result<notify::Event>| triggers.send(Trigger::Change).unwrap_or_default();
        // Without the mask, our own reading would raise events.
        let settings = notify::Config::default().with_event_kinds(EventKindMask::CORE);
        let Ok(mut events) = RecommendedWatcher::new(forward, settings) else { return };
        for folder in folders_to_watch(&self.sources, last) {
            let _ = events.watch(&folder, RecursiveMode::NonRecursive);
        }
        self.events = Some(events);
    }
}

/// The theme and the password file, as they are now.
fn other_files(config: &Config) -> Vec<(PathBuf, Option<Stamp>)> {
    let passwords = config.server.htpasswd.iter().map(|file| (file.clone(), Stamp::of(file)));
    theme::stamps(config).into_iter().chain(passwords).collect()
}

/// Folders, because saving by rename ends a watch on the file. Only those that hold inputs, because a source may have
/// a whole build tree under it.
fn folders_to_watch(sources: &Sources, last: &Last) -> BTreeSet<PathBuf> {
    let config = sources.config();
    let listed = sources.local_inventories().flat_map(|inventory| &inventory.listing.files).map(|file| &*file.path);
    let named = config.file.iter().chain(&config.imports.files).chain(sources.named_files());
    let stamped = last.compiled.record.stamps.referenced.iter().flatten().chain(&last.other_files);
    let others = named.chain(stamped.map(|(file, _)| file)).map(PathBuf::as_path).chain(sources.registries.paths());
    let mut folders: BTreeSet<PathBuf> = sources.local_inventories().map(|it| it.folder.root().into()).collect();
    for file in listed.chain(others) {
        folders.extend(file.parent().map(Path::to_owned));
        if file.is_symlink()
            && let Ok(target) = dunce::canonicalize(file)
        {
            folders.extend(target.parent().map(Path::to_owned));
        }
    }
    folders.into_iter().filter_map(|folder| dunce::canonicalize(folder).ok()).collect()
}
