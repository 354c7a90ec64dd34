//! The generated pages that show one side of a whole source.

use super::{View, Views, deprecated, hierarchy};
use crate::link::{Library, SourceId};

#[derive(Clone, Copy)]
pub(in crate::write::html) enum Overview {
    Hierarchy,
    Deprecated,
}

impl Overview {
    /// Those that would not be empty.
    pub(super) fn present_in(library: &Library, source: SourceId) -> Vec<Self> {
        let census = &library.catalog.sources[source].census;
        let all =
            [census.has_derived_classes.then_some(Self::Hierarchy), census.has_deprecated.then_some(Self::Deprecated)];
        all.into_iter().flatten().collect()
    }

    /// Its address is that of an A to Z list with this slug.
    pub(in crate::write::html) fn slug(self) -> &'static str {
        match self {
            Self::Hierarchy => hierarchy::SLUG,
            Self::Deprecated => deprecated::SLUG,
        }
    }

    pub(super) fn title(self) -> &'static str {
        match self {
            Self::Hierarchy => hierarchy::TITLE,
            Self::Deprecated => deprecated::TITLE,
        }
    }
}

impl Views {
    pub(in crate::write::html) fn overviews(&self, source: SourceId) -> impl Iterator<Item = Overview> {
        self.overviews[source].iter().copied()
    }

    pub(in crate::write::html) fn overview_pages(&self, source: SourceId, overview: Overview) -> usize {
        match overview {
            Overview::Hierarchy => self.hierarchy_pages(&hierarchy::rows(&self.library, source)).len(),
            Overview::Deprecated => 1,
        }
    }

    pub(in crate::write::html) fn overview(&self, source: SourceId, overview: Overview, part: usize) -> View {
        match overview {
            Overview::Hierarchy => self.hierarchy(source, part),
            Overview::Deprecated => self.deprecated(source),
        }
    }
}
