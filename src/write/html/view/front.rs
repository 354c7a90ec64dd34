//! The home page of a project: the front page of one source, under the site's name.

use itertools::Itertools;
use tera::Value;

use super::sections::Section;
use super::{View, Views, list, object};
use crate::base::url;
use crate::link::{Library, NavigationNode, SourceId};
use crate::model::{Config, DEFAULT_TITLE, PageId};

/// How many of a section's entries its card names.
const MOST_ON_CARD: usize = 5;
/// The titles that say no more than the site's does.
const EMPTY_TITLES: [&str; 7] = ["home", "index", "mainpage", "overview", "readme", "welcome", "documentation"];

/// What the home page shows in place of the list of sources.
pub(super) struct Front {
    pub(super) source: SourceId,
    page: Option<PageId>,
    site_title: String,
}

impl Front {
    /// That of the source which `home` names, or else of the only one.
    pub(super) fn of(library: &Library, config: &Config) -> Option<Self> {
        let only = || config.sources.iter().map(|source| source.name.as_str()).all_equal_value().ok();
        let name = config.home.as_deref().or_else(only)?;
        let sources = &library.catalog.sources;
        let source = *sources.iter().find(|source| source.settings.name == name)?.versions.last()?;
        let is_book = config.sources.iter().any(|source| source.name == name && source.manual.opens_on_first_page);
        let written = sources[source].front_page.filter(|&page| !is_book || !library.pages[page].page.file.is_empty());
        let page = written.or_else(|| first_page(&sources[source].navigation).filter(|_| is_book));
        Some(Self { source, page, site_title: config.title.clone() })
    }
}

fn first_page(nodes: &[NavigationNode]) -> Option<PageId> {
    nodes.iter().find_map(|node| node.page.or_else(|| first_page(&node.children)))
}

impl Views {
    /// The page that the home page shows.
    pub(in crate::write::html) fn page_at_home(&self) -> Option<PageId> {
        self.front.as_ref()?.page
    }

    pub(super) fn front(&self, front: &Front) -> View {
        let source = &self.library.catalog.sources[front.source];
        // A lone README has nothing to put in a sidebar.
        let with_sidebar = Some(front.source).filter(|_| !source.navigation.is_empty());
        let is_listed = self.sections.iter().any(|section| section.source == front.source);
        let (parts, outline) = self.contents(front.source, if is_listed { &[] } else { &source.navigation });
        let (heading, subheading) = self.headings(front);
        let is_shown = |id| id == front.source || self.sections.iter().any(|section| section.source == id);
        let mut view = (self.view("front.html", url::HOME, "", with_sidebar))
            .with("heading", heading)
            .with("subheading", subheading)
            .with("description", source.settings.description.as_deref())
            .with("cards", list(&self.sections, |section| self.section_card(section)))
            .with("parts", parts)
            .with("outline", outline.clone())
            .with("groups", self.groups(&|id| !is_shown(id)));
        if with_sidebar.is_some() {
            view = view.with("versions", self.versions(front.source, None));
        }
        match front.page {
            Some(page) => self.with_page_at(view, page, url::HOME, outline),
            None => view,
        }
    }

    /// The project's name, and under it the page's own title if that says more.
    fn headings(&self, front: &Front) -> (String, Option<String>) {
        let source = &self.library.catalog.sources[front.source];
        let own = front.page.map_or_else(|| source.label(), |page| self.library.pages[page].page.title.clone());
        let words = |text: &str| {
            let words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
            format!(" {} ", words.map(str::to_lowercase).join(" "))
        };
        let (own_words, site_words) = (words(&own), words(&front.site_title));
        let is_empty = EMPTY_TITLES.contains(&&*own_words.replace(' ', ""))
            || site_words.contains(&own_words)
            || own == source.title && (own == source.settings.name || front.page.is_some());
        if front.site_title == DEFAULT_TITLE || own_words.contains(&site_words) && own_words != site_words {
            (own, None)
        } else {
            (front.site_title.clone(), Some(own).filter(|_| !is_empty))
        }
    }

    fn section_card(&self, section: &Section) -> Value {
        let (mut above, mut nodes) = (Vec::new(), section.nodes(&self.library));
        // A heading over everything says nothing.
        while let [only] = nodes[..]
            && only.page.is_none()
            && !only.children.is_empty()
        {
            above.push(only);
            nodes = only.children.iter().collect();
        }
        let link = |&node| self.node_link(section.source, &[&above[..], &[node]].concat());
        let links = list(nodes.iter().take(MOST_ON_CARD), link);
        object! {
            "label": &*section.label,
            "url": url::address(&section.path, None),
            "links": links,
            "has_more": nodes.len() > MOST_ON_CARD,
        }
    }
}
