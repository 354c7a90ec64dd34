//! What the unit tests share.

use std::fs;

use proptest::test_runner::{Config as PropertyConfig, RngSeed};
use tempfile::TempDir;

/// Settings for a property test that is quick, and the same on every run.
pub(crate) fn seeded() -> PropertyConfig {
    PropertyConfig { cases: 200, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..PropertyConfig::default() }
}

/// A temporary folder with these files, given as relative path and content.
pub(crate) fn write_files(files: &[(&str, &str)]) -> TempDir {
    let folder = tempfile::Builder::new().prefix("refsite-test").tempdir().unwrap();
    for (name, text) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }
    folder
}
