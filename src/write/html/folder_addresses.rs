//! The addresses that a project's pages have where its whole folder is read as one source. They forward to those of
//! the surveyed site, as people have linked to them.

use crate::base::slash_path::from_path;
use crate::base::url::{self, Paths};
use crate::link::Library;
use crate::model::{Config, Format, MAIN_PAGE, PageId, PageKind, SourceConfig, file_page, guide_page};

/// Each such path with its page, in the library's order.
pub(super) fn redirects(library: &Library, config: &Config) -> Vec<(String, PageId)> {
    let Some(surveyed) = &config.imports.surveyed else { return Vec::new() };
    let (name, version) = SourceConfig::name_for(&surveyed.root);
    let (folder, sources) = (url::source_folder(&name, version.as_deref()), &library.catalog.sources);
    let is_beside_code = sources.iter().any(|source| source.format == Format::Headers);
    let (mut paths, mut redirects) = (Paths::default(), Vec::new());
    for source in sources.iter().filter(|source| matches!(source.format, Format::Headers | Format::Markdown)) {
        let Ok(inside) = source.settings.path.strip_prefix(&surveyed.root) else { continue };
        let from_root = |name: &str| from_path(&inside.join(name));
        for id in source.pages.clone() {
            let page = &library.pages[id].page;
            let name = match &page.markdown {
                Some(guide) if source.format == Format::Markdown => match (&guide.id, from_root(&page.name)) {
                    (_, name) if !is_beside_code || name == MAIN_PAGE => name,
                    (Some(id), _) => guide_page(id),
                    (None, name) => format!("guides/{name}"),
                },
                _ if page.kind == PageKind::File => file_page(&from_root(&page.file)),
                _ if page.kind == PageKind::Listing || source.format == Format::Markdown => continue,
                _ => page.name.clone(),
            };
            redirects.push((paths.page(&folder, &name), id));
        }
    }
    redirects
}
