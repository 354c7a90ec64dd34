//! The lists of other sites, from site.toml to the linker.

use rayon::prelude::*;

use crate::base::diagnostic::Diagnostic;
use crate::model::Config;
use crate::read::{ReadSource, external};

/// Reads every `[[external]]`, and gives their faults. One that can't be read costs its links, and no page.
///
/// Linking pools what the sources know of other sites, and the first to have a name wins. So the first source gets all.
pub(super) fn hand_out(config: &Config, sources: &mut [ReadSource]) -> Vec<Diagnostic> {
    let Some(first) = sources.first_mut() else { return Vec::new() };
    let (mut symbols, mut faults) = (Vec::new(), Vec::new());
    for list in config.externals.par_iter().map(external::read).collect::<Vec<_>>() {
        match list {
            Ok(listed) => symbols.extend(listed),
            Err(fault) => faults.push(fault),
        }
    }
    first.reading.api.outside.splice(..0, symbols);
    faults
}
