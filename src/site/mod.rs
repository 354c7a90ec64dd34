//! The phases put together: from a configuration to a library, an index and a folder, with the cache between.

use std::sync::Arc;

use crate::config::Config;
use crate::diagnostic::{Diagnostic, Result};
use crate::link::{self, Library};
use crate::read::Inventory;

/// Reads and links every source, and writes nothing. A source that can't be read is reported and left out.
pub(crate) fn compile(config: &Config) -> (Library, Vec<Diagnostic>) {
    let (mut sources, mut faults) = (Vec::new(), Vec::new());
    for settings in &config.sources {
        match Inventory::take(settings).and_then(|inventory| inventory.read(settings, None)) {
            Ok(source) => sources.push(source),
            Err(fault) => faults.push(fault),
        }
    }
    let (library, diagnostics) = link::link(config, sources);
    faults.extend(diagnostics);
    (library, faults)
}
