//! Reads the lists of what other sites document: Doxygen's tag files, and Sphinx's objects.inv.
//!
//! Only the local file is read. Its site is never asked for anything.

mod sphinx;
mod tags;
#[cfg(test)]
mod tests;

use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::Path;

use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::url;
use crate::model::{ExternalConfig, Kind, OutsideSymbol};
use crate::source::read_text;

/// Nobody writes a longer name, and each member of a class repeats the class's.
const MAX_NAME_BYTES: usize = 512;
const MAX_ADDRESS_BYTES: usize = 1024;
const MAX_NAMES: usize = 1_000_000;

/// The pages that every site of Doxygen's or Sphinx's has. A link to one of them never means another project's.
const STOCK_PAGES: [&str; 9] =
    ["index", "todo", "bug", "test", "deprecated", "genindex", "modindex", "py-modindex", "search"];

/// All that the other site documents. The file's content says which of the two formats it has.
pub(crate) fn read(settings: &ExternalConfig) -> Result<Vec<OutsideSymbol>> {
    let path = &settings.path;
    let failed = |error| Diagnostic::io("read", path, &error);
    if !path.metadata().map_err(failed)?.is_file() {
        return Err(
            fault(path, "this is no file").hint("give the [[external]] the `path` of a tag file or objects.inv")
        );
    }
    let mut file = BufReader::new(File::open(path).map_err(failed)?);
    let mut list = List { file: path, site: url::other_site(&settings.url), symbols: Vec::new() };
    if sphinx::is_inventory(file.fill_buf().map_err(failed)?) {
        sphinx::read(file, &mut list)?;
    } else {
        let too_large = |fault: Diagnostic| match fault.code {
            "file-too-large" => fault.hint("have Doxygen write a tag file for a part of that project"),
            _ => fault,
        };
        tags::read(&read_text(path).map_err(too_large)?, &mut list)?;
    }
    Ok(list.symbols)
}

fn fault(file: &Path, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error("external", message).at(Position::file(file))
}

/// The symbols of one file so far.
struct List<'a> {
    file: &'a Path,
    /// With a closing `/`.
    site: String,
    symbols: Vec<OutsideSymbol>,
}

impl List<'_> {
    /// Adds a name, unless nothing could link to it. `location` is as the file gives it.
    fn add(&mut self, name: &str, kind: Kind, location: &str, title: &str) -> Result<()> {
        let is_stock = kind == Kind::Page && STOCK_PAGES.contains(&name);
        if name.is_empty() || name.len() > MAX_NAME_BYTES || location.len() > MAX_ADDRESS_BYTES || is_stock {
            return Ok(());
        }
        if self.symbols.len() == MAX_NAMES {
            let fault = fault(self.file, format!("it lists over {MAX_NAMES} names, which is the limit"));
            return Err(fault.hint("check that it is the right file"));
        }
        let address = url::in_other_site(&self.site, location);
        self.symbols.push(OutsideSymbol { name: name.to_owned(), address, kind, title: title.to_owned() });
        Ok(())
    }
}
