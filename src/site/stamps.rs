//! What a library was made from, and so whether it is out of date.

use std::path::PathBuf;
use std::sync::LazyLock;

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::source::Stamp;

/// Stands for this program. It is taken once, as a server may outlive its own file.
pub(super) static PROGRAM: LazyLock<Option<Stamp>> = LazyLock::new(|| Stamp::of(&std::env::current_exe().ok()?));

/// Stands for all that can be known of a site without reading it.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Fingerprint {
    /// This program, the configuration, and the files that it names beside the sources.
    pub(super) setting: u64,
    /// For each source: the name and stamp of every listed file.
    pub(super) sources: Vec<u64>,
}

/// The includes, entities and attachments that one source looked for, as they were then.
pub(super) type Referenced = Vec<(PathBuf, Option<Stamp>)>;

/// All that a library was made from. While none of it changes, reading again would give the same library.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(crate) struct InputStamps {
    program: Option<Stamp>,
    fingerprint: Fingerprint,
    /// For each source.
    pub(super) referenced: Vec<Referenced>,
    /// A file that could not be opened may become readable without a change to its stamp.
    pub(super) all_readable: bool,
}

impl InputStamps {
    pub(super) fn new(fingerprint: Fingerprint, referenced: Vec<Referenced>, all_readable: bool) -> Self {
        Self { program: *PROGRAM, fingerprint, referenced, all_readable }
    }

    /// The places of the sources that have changed. `None` if something else has.
    pub(super) fn changed_sources(&self, now: &Fingerprint) -> Option<Vec<usize>> {
        let has_changed = |&source: &usize| {
            self.fingerprint.sources[source] != now.sources[source]
                || self.referenced[source].par_iter().with_min_len(64).any(|(path, stamp)| Stamp::of(path) != *stamp)
        };
        (self.fingerprint.setting == now.setting).then(|| (0..now.sources.len()).filter(has_changed).collect())
    }

    pub(super) fn is_unchanged(&self, now: &Fingerprint) -> bool {
        self.changed_sources(now).is_some_and(|changed| changed.is_empty())
    }

    /// Whether reading again would give the same library.
    pub(super) fn is_fresh(&self, now: &Fingerprint) -> bool {
        self.all_readable && self.is_unchanged(now)
    }

    /// Whether this very program made it. Another's library may be laid out differently.
    pub(super) fn is_of_this_program(&self) -> bool {
        self.program.is_some() && self.program == *PROGRAM
    }
}
