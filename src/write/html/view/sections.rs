//! The parts of a project's site, such as its guides and its API, which every page links to.

use tera::Value;

use super::home::is_own;
use super::{View, Views, object};
use crate::base::url;
use crate::link::{Library, NavigationNode, Source, SourceId};
use crate::model::{API_TITLE, Config, Format, GUIDES_TITLE, PageKind};

/// More don't fit the top bar, and the sidebar lists them anyway.
const MOST_SECTIONS: usize = 4;

/// The part of a source's navigation that has a page of contents to itself.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::write::html) enum Half {
    Guides,
    Api,
}

pub(in crate::write::html) struct Section {
    pub(in crate::write::html) source: SourceId,
    /// `None` where it is the whole source, and starts at its index.
    pub(in crate::write::html) half: Option<Half>,
    pub(in crate::write::html) path: String,
    pub(super) label: String,
}

impl Half {
    fn title(self) -> &'static str {
        if self == Self::Guides { GUIDES_TITLE } else { API_TITLE }
    }

    fn slug(self) -> &'static str {
        if self == Self::Guides { "guides" } else { "api" }
    }

    /// Its nodes at the top of the navigation of `source`.
    fn nodes<'a>(self, library: &Library, source: &'a Source) -> Vec<&'a NavigationNode> {
        fn is_guide(library: &Library, node: &NavigationNode) -> bool {
            let by_first_page = || node.children.first().is_none_or(|first| is_guide(library, first));
            node.page.map_or_else(by_first_page, |page| library.pages[page].page.kind == PageKind::Guide)
        }
        source.navigation.iter().filter(|node| is_guide(library, node) == (self == Self::Guides)).collect()
    }
}

/// Whether `source` is a README, perhaps with its licence and its change log.
fn is_readme(source: &Source) -> bool {
    let roots = &source.settings.roots;
    let is_few_files = !roots.is_empty() && roots.iter().all(|root| root.extension().is_some());
    source.format == Format::Markdown && is_few_files && source.title != GUIDES_TITLE
}

impl Section {
    /// Those of the site's own guides and code. There are none where the home page, of the source `home`, has all.
    pub(super) fn all(library: &Library, config: &Config, home: Option<SourceId>) -> Vec<Self> {
        let mut sections = Vec::new();
        // Whether the home page is in no section, so that even one alone is worth a link.
        let mut has_plain_home = false;
        for (id, source) in library.catalog.sources.iter().enumerate() {
            let is_code = source.format.is_code();
            if source.versions.last() != Some(&id) || !is_own(source) || !is_code && !source.format.is_prose() {
                continue;
            }
            let has = |half: Half| !half.nodes(library, source).is_empty();
            let of_half = |half: Half| {
                let path = url::kind_index(&source.folder, half.slug());
                Self { source: id, half: Some(half), path, label: half.title().to_owned() }
            };
            let is_named_as_site = config.title.starts_with(&source.title);
            let is_home = home == Some(id);
            let kind = if is_code { Half::Api } else { Half::Guides };
            if is_code && (is_home || is_named_as_site) && has(Half::Guides) && has(Half::Api) {
                sections.extend([Half::Guides, Half::Api].map(of_half));
            } else if is_home && (!has(kind) || is_readme(source)) {
                has_plain_home = true;
            } else {
                let is_untitled = source.title == if is_code { "api" } else { "guide" };
                let label = if is_named_as_site || is_untitled || is_home && is_code {
                    kind.title().to_owned()
                } else {
                    source.title.clone()
                };
                let whole = Self { source: id, half: None, path: url::source_index(&source.folder), label };
                // The index would show the home page again.
                let repeats_home = is_home && source.front_page.is_some();
                has_plain_home |= repeats_home && is_code;
                sections.push(if repeats_home { Self { label: whole.label, ..of_half(kind) } } else { whole });
            }
        }
        sections.sort_by_key(|section| section.label != GUIDES_TITLE);
        let are_of_use = sections.len() + usize::from(has_plain_home) > 1 && sections.len() <= MOST_SECTIONS;
        if are_of_use { sections } else { Vec::new() }
    }

    /// Its nodes at the top of the navigation.
    pub(super) fn nodes<'a>(&self, library: &'a Library) -> Vec<&'a NavigationNode> {
        let source = &library.catalog.sources[self.source];
        self.half.map_or_else(|| source.navigation.iter().collect(), |half| half.nodes(library, source))
    }

    /// As an item of `site.sections`.
    pub(super) fn variable(&self, library: &Library) -> Value {
        object! {
            "label": &*self.label,
            "url": url::address(&self.path, None),
            "source": &*library.catalog.sources[self.source].settings.name,
            "half": self.half.map(Half::slug),
        }
    }
}

impl Views {
    /// The contents of the section with this number, which is a half of its source.
    pub(in crate::write::html) fn section(&self, number: usize) -> View {
        let section = &self.sections[number];
        let nodes: Vec<_> = section.nodes(&self.library).into_iter().cloned().collect();
        let (parts, outline) = self.contents(section.source, &nodes);
        self.source_page("section.html", &section.path, &section.label, section.source)
            .with("parts", parts)
            .with("outline", outline)
            .with("half", section.half.map(Half::slug))
    }
}
