//! Reading files that a unit test gives as text.

use super::{Inventory, Reading};
use crate::base::testing::write_files;
use crate::model::{Format, SourceConfig};

/// Reads these files as one source.
pub(crate) fn read(format: Format, files: &[(&str, &str)]) -> Reading {
    read_with(SourceConfig { format: Some(format), ..SourceConfig::default() }, files)
}

/// Reads these files as one source with the given settings.
pub(crate) fn read_with(settings: SourceConfig, files: &[(&str, &str)]) -> Reading {
    let folder = write_files(files);
    let settings = SourceConfig { name: "test".into(), path: folder.path().into(), ..settings };
    Inventory::take(&settings).unwrap().read(&settings, None).unwrap().reading
}
