//! The redirect at one of Doxygen's addresses.

use itertools::Itertools;

use super::{View, Views, hierarchy, link};
use crate::base::url;
use crate::link::old_addresses::{Destination, OldPage, member_anchors};
use crate::model::Location;

impl Views {
    pub(in crate::write::html) fn old_page(&self, path: &str, old: &OldPage) -> View {
        let library = &self.library;
        let (title, address) = match old.destination {
            Destination::Page(page) => (library.pages[page].page.title.clone(), library.page_url(page)),
            Destination::Symbol(id) => {
                let Location { page, anchor } = library.entrance(id);
                (
                    library.symbol(id).qualified().into_owned(),
                    url::address(&library.pages[page].path, anchor.as_deref()),
                )
            }
            Destination::List(id, slug) => {
                let source = &library.catalog.sources[id];
                let overviews = self.overviews(id).map(|overview| (overview.slug(), overview.title()));
                let mut lists = overviews.chain(self.kind_groups(id).map(|group| (group.slug, group.title)));
                // Where no class inherits, Doxygen's hierarchy was a list of types.
                match lists.find(|&(own, _)| own == slug || (slug, own) == (hierarchy::SLUG, "types")) {
                    Some((slug, title)) => {
                        (title.to_owned(), url::address(&url::kind_index(&source.folder, slug), None))
                    }
                    None => (source.label(), source.index_url()),
                }
            }
            Destination::Folder { file, levels } => (library.source_of(file).label(), self.url_above(file, levels)),
        };
        let member = |&id| {
            let Location { page, anchor } = library.entrance(id);
            let address = url::relative(path, &library.pages[page].path, anchor.as_deref());
            member_anchors(library, id).map(move |hash| format!("{hash}={address}"))
        };
        let members = old.members.iter().flat_map(member).join(" ");
        self.view("redirect.html", path, &title, None).with("target", link(&title, address)).with("members", members)
    }
}
