//! The keys that tie a site to others: tag files, and the addresses that Doxygen gave its pages.

use std::path::Path;

use super::inputs::Inputs;
use super::values::{Entry, Values};
use crate::base::slash_path;
use crate::model::{ExternalConfig, SourceConfig};
use crate::source::read_head;

pub(super) fn tag_files(inputs: &Inputs, values: &mut Values<'_>) -> Vec<ExternalConfig> {
    let mut externals = Vec::new();
    for entry in values.list("TAGFILES") {
        let (file, url) = entry.text.split_once('=').unwrap_or((&entry.text, ""));
        let written = entry.written.split('=').next().unwrap_or_default().trim().to_owned();
        if url.trim().is_empty() {
            let message = format!("the tag file `{written}` has no location, so nothing can link to its site");
            values.warn("doxyfile", &entry, message, "write FILE=ADDRESS");
            continue;
        }
        let file = Entry { text: file.trim().to_owned(), written, ..entry.clone() };
        // A tag file gives only links, and is often another project's.
        let path = Some(values.path(&file.text)).filter(|path| is_tag_file(path));
        let path = path.or_else(|| inputs.place("TAGFILES", &file, values));
        externals.extend(path.map(|path| ExternalConfig { path, url: url.trim().to_owned() }));
    }
    externals
}

fn is_tag_file(path: &Path) -> bool {
    path.is_file() && read_head(path).contains("<tagfile")
}

pub(super) fn set_old_addresses(source: &mut SourceConfig, inputs: &Inputs, values: &mut Values<'_>) {
    let (extension, _) = values.text("HTML_FILE_EXTENSION");
    if values.optional_flag("SHORT_NAMES", false) || !matches!(&*extension, "" | ".html") {
        return;
    }
    source.doxygen_addresses = Some(true);
    let naming = &mut source.doxygen_naming;
    naming.case_sense_names = (!values.optional_flag("CASE_SENSE_NAMES", true)).then_some(false);
    naming.allow_unicode_names = values.optional_flag("ALLOW_UNICODE_NAMES", false).then_some(true);
    if values.optional_flag("CREATE_SUBDIRS", false) {
        naming.create_subdirs = Some(true);
        naming.create_subdirs_level = values.text("CREATE_SUBDIRS_LEVEL").0.parse().ok().filter(|level| *level < 8);
    }
    let mut stripped: Vec<_> = values.optional("STRIP_FROM_PATH").iter().map(|it| values.path(&it.text)).collect();
    if stripped.is_empty() {
        stripped.push(values.working_folder.clone());
    }
    if stripped != [inputs.path.clone()] {
        let relative = stripped.iter().filter_map(|folder| pathdiff::diff_paths(folder, &inputs.path));
        let portable = relative.map(|folder| slash_path::from_path(&folder));
        naming.strip_from_path = portable.map(|it| if it.is_empty() { ".".into() } else { it.into() }).collect();
    }
}
