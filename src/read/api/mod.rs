//! An API as headers and Doxygen's output both describe it, and the pages made from it.
//!
//! A reader fills an [`Api`] in any order and with any repeats. [`Api::into_pages`] merges the repeats,
//! gives every name a home, points links at groups, guides and files, and writes the pages.

mod asides;
mod brief;
mod catalog;
mod conditions;
mod contents;
mod limits;
mod links;
mod merge;
mod names;
mod overviews;
mod paths;
mod prose;
mod subjects;
mod visibility;

use std::sync::Arc;

use super::syntax::Declaration;
use crate::base::diagnostic::Diagnostic;
use crate::model::{Block, Inline, Page};

pub(super) use asides::Aside;
pub(crate) use names::{MAIN_PAGE, file_page, group_page, guide_page};
pub(super) use paths::Paths;
pub(super) use visibility::is_source_file;

/// Everything that one source declares and says.
#[derive(Debug, Default)]
pub(crate) struct Api {
    /// In the source's order, which pages keep. Members are here too, with their class as their scope.
    #[expect(clippy::vec_box, reason = "entities are large, and are moved several times on one core")]
    pub(crate) entities: Vec<Box<Entity>>,
    /// Several with one id are one group.
    pub(crate) groups: Vec<Topic>,
    /// Several with one id are one guide. The id `index` is the main page.
    pub(crate) guides: Vec<Topic>,
    pub(crate) files: Vec<File>,
    pub(crate) headings: Vec<Heading>,
    pub(crate) macro_uses: Vec<MacroUse>,
    /// Whether pages keep quiet about the file and the line that declare a name.
    pub(crate) hides_locations: bool,
    /// Whether the source code is public.
    pub(crate) shows_source: bool,
}

/// One declaration, with what is known about it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entity {
    pub(crate) declaration: Declaration,
    /// From [`Docs::finish`]. Overloads with equal documentation are shown together.
    pub(crate) docs: Option<Arc<Docs>>,
    /// The declaration that `docs` was written above, where that is not this one.
    pub(crate) documented_with: Option<String>,
    /// The ids of its groups. It is listed under the first.
    pub(crate) groups: Vec<String>,
    /// The heading that it has among its class's members, where the source gives one.
    pub(crate) heading: Option<Arc<str>>,
    /// The class whose page lists this non-member.
    pub(crate) related_to: Option<String>,
    pub(crate) access: Access,
    /// Whether its value is to be shown, where a comment says.
    pub(crate) shows_value: Option<bool>,
    pub(crate) place: Place,
    /// Where its body is, if it has one. A class without one is only declared ahead.
    pub(crate) definition: Option<Place>,
    /// The preprocessor condition that it depends on.
    pub(crate) condition: Option<Arc<str>>,
    /// An enum's constants. Their scopes are filled in from the enum's.
    pub(crate) enumerators: Vec<Entity>,
    /// Links to what its body uses.
    pub(crate) references: Vec<Inline>,
    /// Links to what uses it.
    pub(crate) referenced_by: Vec<Inline>,
}

/// A line of a file.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Place {
    /// A [`File::path`]. Empty where it isn't known.
    pub(crate) file: Arc<str>,
    /// From 1. Zero where it isn't known.
    pub(crate) line: u32,
}

/// Who may use a member. Private members are left out.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Access {
    #[default]
    Public,
    Protected,
    /// By the language, or because its comment says so.
    Private,
    /// This declaration is in a hidden part of its file. Another may still show the name.
    Skipped,
}

impl Access {
    pub(crate) fn is_shown(self) -> bool {
        matches!(self, Self::Public | Self::Protected)
    }
}

/// What a comment says.
///
/// A link to a `Target::Symbol` may also name a group, a guide, a file, or a section's or anchor's id.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Docs {
    /// Where this is empty, [`Docs::finish`] takes the start of `details`.
    pub(crate) brief: Vec<Inline>,
    /// With notes and warnings in their places.
    pub(crate) details: Vec<Block>,
    pub(crate) template_parameters: Vec<Described>,
    pub(crate) parameters: Vec<Described>,
    pub(crate) returns: Vec<Block>,
    pub(crate) return_values: Vec<Described>,
    pub(crate) exceptions: Vec<Described>,
    pub(crate) see: Vec<Block>,
    pub(crate) since: Vec<Inline>,
    /// The reason, which may be empty.
    pub(crate) deprecated: Option<Vec<Block>>,
}

/// A parameter, return value or exception, with its text.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Described {
    pub(crate) names: Vec<String>,
    /// `in`, `out`, `in, out`, or empty.
    pub(crate) direction: String,
    pub(crate) body: Vec<Block>,
}

/// A group or a guide.
#[derive(Clone, Debug, Default)]
pub(crate) struct Topic {
    pub(crate) id: String,
    /// Where this is empty, the id is shown.
    pub(crate) title: String,
    pub(crate) docs: Docs,
    /// The id of the group that it is in.
    pub(crate) parent: Option<String>,
    /// The ids of the topics of its own sort that are listed under it.
    pub(crate) children: Vec<String>,
    /// A [`File::path`], or empty.
    pub(crate) file: Arc<str>,
}

/// What a comment says of the members that it gives a heading.
#[derive(Clone, Debug)]
pub(crate) struct Heading {
    pub(crate) title: String,
    /// A [`File::path`].
    pub(crate) file: Arc<str>,
    pub(crate) docs: Docs,
}

/// A source file.
#[derive(Clone, Debug, Default)]
pub(crate) struct File {
    /// With `/` between folders.
    pub(crate) path: Arc<str>,
    pub(crate) docs: Docs,
    /// With their quotes or angle brackets.
    pub(crate) includes: Vec<String>,
    pub(crate) groups: Vec<String>,
    /// Its text, if it is to have a listing.
    pub(crate) listing: Option<String>,
    /// Its copyright and licence, for the pages of what it declares.
    pub(crate) notice: Vec<Block>,
}

/// A macro call where a declaration would be. What it declares isn't known.
#[derive(Clone, Debug, Default)]
pub(crate) struct MacroUse {
    pub(crate) text: String,
    pub(crate) scope: String,
    pub(crate) docs: Option<Arc<Docs>>,
    pub(crate) place: Place,
}

impl Api {
    /// Adds all of `other`.
    pub(crate) fn append(&mut self, other: Self) {
        self.entities.extend(other.entities);
        self.groups.extend(other.groups);
        self.guides.extend(other.guides);
        self.files.extend(other.files);
        self.headings.extend(other.headings);
        self.macro_uses.extend(other.macro_uses);
    }

    /// The pages, sorted by name. [`Page::file`] is the path of the file that declares a page's subject.
    ///
    /// `cuts` gets a warning for each thing that they show only in part.
    pub(crate) fn into_pages(mut self, cuts: &mut Vec<(Place, Diagnostic)>) -> Vec<Page> {
        let mut dropped = visibility::drop_implementation(&mut self);
        visibility::drop_values(&mut self);
        merge::merge(&mut self);
        visibility::drop_hidden(&mut self, &mut dropped);
        merge::drop_announced(&mut self);
        visibility::drop_traces(&mut self, dropped);
        let catalog = catalog::Catalog::new(&self);
        cuts.extend(catalog.cuts());
        let mut pages = catalog.pages();
        drop(catalog);
        pages.extend(std::mem::take(&mut self.files).into_iter().filter_map(overviews::listing));
        // Freeing it takes as long as the next steps, which leave a core idle.
        rayon::spawn(move || drop(self));
        pages.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        pages
    }
}

impl Docs {
    /// The same with a brief, ready for an entity. `None` if it says nothing.
    pub(crate) fn finish(mut self) -> Option<Arc<Self>> {
        self.take_brief();
        (!self.is_empty()).then(|| Arc::new(self))
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.brief.is_empty() && self.see.is_empty() && !self.says_more()
    }

    /// Whether there is more than a brief and a list of links.
    fn says_more(&self) -> bool {
        let lists = [&self.template_parameters, &self.parameters, &self.return_values, &self.exceptions];
        !(self.details.is_empty() && self.returns.is_empty() && self.since.is_empty())
            || self.deprecated.is_some()
            || lists.iter().any(|list| !list.is_empty())
    }

    /// Adds what `other` says and this doesn't.
    pub(crate) fn absorb(&mut self, other: &Self) {
        fn add_new<T: Clone>(own: &mut Vec<T>, others: &[T], same: impl Fn(&T, &T) -> bool) {
            /// How far back a repeat is looked for.
            const MAX_COMPARED: usize = 64;
            let is_new = |it: &&T| !own.iter().rev().take(MAX_COMPARED).any(|had| same(had, it));
            let new: Vec<_> = others.iter().filter(is_new).cloned().collect();
            own.extend(new);
        }
        if self.brief.is_empty() {
            self.brief.clone_from(&other.brief);
        } else if !other.brief.is_empty() && self.brief != other.brief {
            add_new(&mut self.details, &[Block::Paragraph(other.brief.clone())], Block::eq);
        }
        add_new(&mut self.details, &other.details, Block::eq);
        add_new(&mut self.returns, &other.returns, Block::eq);
        add_new(&mut self.see, &other.see, Block::eq);
        let same_names = |a: &Described, b: &Described| a.names == b.names;
        add_new(&mut self.template_parameters, &other.template_parameters, same_names);
        add_new(&mut self.parameters, &other.parameters, same_names);
        add_new(&mut self.return_values, &other.return_values, same_names);
        add_new(&mut self.exceptions, &other.exceptions, same_names);
        if self.since.is_empty() {
            self.since.clone_from(&other.since);
        }
        self.deprecated = self.deprecated.take().or_else(|| other.deprecated.clone());
    }

    /// Every list of blocks in it.
    pub(crate) fn block_lists_mut(&mut self) -> impl Iterator<Item = &mut Vec<Block>> {
        let lists =
            [&mut self.template_parameters, &mut self.parameters, &mut self.return_values, &mut self.exceptions];
        let described = lists.into_iter().flatten().map(|described| &mut described.body);
        [&mut self.details, &mut self.returns, &mut self.see].into_iter().chain(&mut self.deprecated).chain(described)
    }
}
