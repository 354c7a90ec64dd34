//! What `\ref` reaches beside symbols: groups, guides, sections and anchors, by their ids or their files.

use itertools::Itertools;

use super::targets::Targets;
use crate::base::slash_path::{last_part, web_stem};
use crate::link::SourceId;
use crate::link::guides::is_doxygens_id;
use crate::link::old_addresses::Destination;
use crate::model::{Location, PageId};

fn top_of(page: PageId) -> Location {
    Location { page, anchor: None }
}

impl<'a> Targets<'a> {
    /// The group, guide, section or anchor of `source` that an author gave this id.
    pub(super) fn label_in(&self, source: SourceId, id: &str) -> Option<Location> {
        let anchor = || Some(Location { page: self.spelled_id(source, id)?, anchor: Some(id.to_owned()) });
        self.library.topic_in(source, id).map(top_of).or_else(anchor)
    }

    /// A guide by its file, or what exactly one other source has under this name.
    pub(super) fn further_label(&self, from: PageId, name: &str) -> Option<Location> {
        self.file_or_label_elsewhere(from, name).or_else(|| {
            // `guide#section` arrives as a qualified name.
            let (guide, fragment) = name.rsplit_once("::")?;
            let own = self.label_in(self.library.pages[from].source, guide);
            let page = own.or_else(|| self.file_or_label_elsewhere(from, guide))?.page;
            Some(Location { page, anchor: Some(self.fragment(page, fragment)?) })
        })
    }

    fn file_or_label_elsewhere(&self, from: PageId, name: &str) -> Option<Location> {
        let (library, own) = (self.library, self.library.pages[from].source);
        let is_file = name.contains('.');
        let by_file = || self.files.find_from(library, from, name).filter(|_| is_file);
        if let Some(page) = by_file().or_else(|| self.by_doxygens_id(own, name)) {
            return Some(top_of(page));
        }
        let in_source = |source| {
            let by_file = || self.files.ending_with(library, name, source).filter(|_| is_file);
            self.label_in(source, name).or_else(|| by_file().or_else(|| self.by_doxygens_id(source, name)).map(top_of))
        };
        library.companions(own).filter_map(in_source).exactly_one().ok()
    }

    fn by_doxygens_id(&self, source: SourceId, id: &str) -> Option<PageId> {
        let pages = id.starts_with("md_").then(|| self.library.catalog.sources[source].pages.clone())?;
        let fitting = pages.filter(|&page| is_doxygens_id(id, &self.library.pages[page].page));
        fitting.max_by_key(|&page| self.library.pages[page].page.file.len())
    }

    /// What was at the address `written` among Doxygen's, such as `modules.html`, and at a member's `anchor` there.
    pub(super) fn by_doxygens_address(
        &self,
        source: SourceId,
        written: &str,
        anchor: Option<&str>,
    ) -> Option<Location> {
        let library = self.library;
        let name = last_part(web_stem(written).filter(|stem| !stem.trim_start_matches("./").contains('/'))?);
        let Some(old) = self.old_page(source, name) else {
            let guide = library.topic_in(source, name).or_else(|| self.by_doxygens_id(source, name));
            return guide.or_else(|| library.page_called(source, name)).map(top_of);
        };
        match (anchor.and_then(|anchor| old.member_at(library, anchor)), old.destination) {
            (Some(id), _) => Some(library.location(id)),
            (None, Destination::Symbol(id)) => Some(library.entrance(id)),
            (None, Destination::Page(page)) => Some(top_of(page)),
            // The front page has what Doxygen's lists would.
            (None, _) => library.catalog.sources[source].front_page.map(top_of),
        }
    }

    /// The heading whose words give this id: on the guide `from`, or on exactly one other of its source.
    pub(super) fn heading(&self, from: PageId, id: &str) -> Option<Location> {
        let has = |&page: &PageId| self.library.pages[page].page.markdown.is_some() && self.anchors[page].has(id);
        let others = || self.library.source_of(from).pages.clone().filter(has).exactly_one().ok();
        Some(Location { page: Some(from).filter(has).or_else(others)?, anchor: Some(id.to_owned()) })
    }

    /// The text of a link to a label: its title, or for a bare anchor its id.
    pub(super) fn name_of_label<'l>(&self, location: &'l Location) -> &'l str
    where
        'a: 'l,
    {
        let bare = location.anchor.as_ref().filter(|&id| !self.anchors[location.page].headings.contains_key(id));
        bare.map_or(self.title(location), String::as_str)
    }
}
