//! Proof that an output folder still holds what a build left in it, so that the next build needn't render it to see.

use std::fs;
use std::hash::Hash;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use xxhash_rust::xxh3::{Xxh3, xxh3_64};

use super::CachedIndex;
use crate::base::output::{Output, Product, Records, real_path};
use crate::model::Config;
use crate::source::Stamp;
use crate::write::html::theme;

/// Stands for all that shapes an output folder beside the library. It is kept with that library's index.
pub(super) struct Receipt {
    out: PathBuf,
    setting: Xxh3,
}

impl Receipt {
    /// This must come before rendering, or a template that is saved meanwhile would pass for the one that was used.
    pub(super) fn new(config: &Config, out: &Path) -> Self {
        let mut setting = Xxh3::new();
        (format!("{config:?}"), theme::built_in_digest(), theme::stamps(config)).hash(&mut setting);
        Self { out: real_path(out), setting }
    }

    /// Whether the folder is as it was when it was built with `index`.
    pub(super) fn is_valid(&self, index: &CachedIndex) -> bool {
        let Some(issued) = self.issued(index) else { return false };
        Output::listed(&self.out, Product::Site).is_some_and(|files| self.matches(&issued, &files))
    }

    /// What the last build with `index` vouched for.
    pub(super) fn issued(&self, index: &CachedIndex) -> Option<Vec<u8>> {
        fs::read(self.path(index)).ok()
    }

    /// Whether the folder, which lists `files`, is the one that `issued` stands for.
    pub(super) fn matches(&self, issued: &[u8], files: &Records) -> bool {
        issued == self.digest(files)
    }

    /// Vouches for `output`, which is finished. If that fails, the next build only takes longer.
    pub(super) fn issue(&self, index: &CachedIndex, output: &Output) {
        let _ = fs::write(self.path(index), self.digest(&output.current()));
    }

    fn path(&self, index: &CachedIndex) -> PathBuf {
        index.folder().join(format!("receipt-{:016x}", xxh3_64(self.out.as_os_str().as_encoded_bytes())))
    }

    fn digest(&self, files: &Records) -> [u8; 16] {
        let paths: Vec<_> = files.keys().collect();
        let stamps: Vec<_> = paths.par_iter().map(|path| Stamp::of(&self.out.join(path))).collect();
        let mut hash = self.setting.clone();
        (files, stamps).hash(&mut hash);
        hash.digest128().to_le_bytes()
    }
}
