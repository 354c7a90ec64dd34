//! Every name in the site: symbols, the members of families, titles and aliases.
//!
//! The distinct names are stored end to end, in the order of their keys. A tier is a range of them or one `memmem` scan,
//! so there is no tree to build, and the browser does the same with `indexOf`.

mod about;
mod matches;
mod merit;
mod similar;
mod tiers;
mod write;

pub(crate) use merit::Judge;

use std::io;
use std::ops::Range;

use tantivy::directory::OwnedBytes;

pub(super) use matches::{Match, Tier};
pub(super) use merit::PLAIN_WEIGHT;
pub(super) use write::Written;

use super::Hit;
use super::pages::{Pages, kind_at, row};
use crate::base::tables::{List, Rows, Tables};
use crate::model::{Kind, Standing};

row! {
    /// One name on one page. Entries are sorted by name, then newest version first.
    Entry {
        name,
        page,
        kind,
        /// A [`Role`].
        role,
        /// A [`crate::model::Standing`].
        standing,
        /// 1 if its page only declares it.
        is_bare,
        /// Decides between equal matches in equally near sources. Lower is better.
        merit,
        /// Decides between names that a query only describes. Higher is better.
        weight,
        /// The first of the versions of one symbol, which are one hit.
        group,
        /// The first entry of its name and scope in its dialect, or else in its source.
        subject,
        /// For a member, its family's group. Else its own.
        family,
        /// 1 for a family's own name and for its members.
        in_family,
        /// In [`Names::strings`], like the rest.
        scope,
        anchor,
        summary,
        /// Shown in place of the summary, unless it is empty.
        note,
    }
}

impl Entry {
    pub(super) fn is_part(&self) -> bool {
        self.role == Role::Part as u32 || self.role == Role::CommonPart as u32
    }

    /// Whether it is found only by its whole name: a parameter, or a part with a common name.
    pub(super) fn is_minor(&self) -> bool {
        self.role == Role::CommonPart as u32 || self.is_part() && self.kind != Kind::Field as u32
    }

    /// Whether its page is of `dialect`, and does more than mention it.
    pub(super) fn is_explained_in(&self, dialect: Option<&str>, pages: &Pages) -> bool {
        let own = || pages.site.dialects.get(pages.get(self.page).dialect as usize).map(String::as_str);
        dialect.is_some() && self.standing <= Standing::Defined as u32 && own() == dialect
    }
}

/// What a name is to its page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Role {
    Symbol,
    /// One of the names that a family stands for.
    Member,
    /// A title or an alias.
    Page,
    /// See [`crate::model::Page::is_part`].
    Part,
    /// A part that is found only with its scope or its kind, as too many others have its name.
    CommonPart,
    /// An API's variable whose name has no prefix, and so reads as plain words: SPIR-V's `PointSize`.
    Unprefixed,
}

/// The stored names.
pub(super) struct Names {
    /// As spelled.
    pub(super) spellings: List,
    /// The same, folded. Sorted.
    keys: List,
    /// The same as [`super::words::letters`].
    letters: List,
    /// For each byte of `letters`: 1 at a line feed and where a part starts.
    boundaries: OwnedBytes,
    /// For each name, its [`tiers::letter_mask`] in two halves.
    letter_masks: Rows<2>,
    /// The distinct parts of all names, folded and sorted.
    parts: List,
    /// The parts of each name in turn, and where each name's start.
    name_parts: Rows<1>,
    name_part_starts: Rows<1>,
    /// The same the other way round.
    part_names: Rows<1>,
    part_name_starts: Rows<1>,
    /// Where each name's entries start.
    starts: Rows<1>,
    pub(super) entries: Rows<{ Entry::COLUMNS.len() }>,
    pub(super) strings: List,
}

impl Names {
    pub(super) fn open(tables: &Tables) -> io::Result<Self> {
        Ok(Self {
            spellings: tables.list("spellings")?,
            keys: tables.list("keys")?,
            letters: tables.list("letters")?,
            boundaries: tables.bytes("boundaries")?,
            letter_masks: tables.rows("letter masks")?,
            parts: tables.list("parts")?,
            name_parts: tables.rows("name parts")?,
            name_part_starts: tables.rows("name part starts")?,
            part_names: tables.rows("part names")?,
            part_name_starts: tables.rows("part name starts")?,
            starts: tables.rows("name starts")?,
            entries: tables.rows("entries")?,
            strings: tables.list("entry strings")?,
        })
    }

    pub(super) fn entry(&self, number: u32) -> Entry {
        Entry::from_numbers(self.entries.get(number))
    }

    pub(super) fn kind(&self, found: &Match) -> Kind {
        kind_at(self.entry(found.entry).kind)
    }

    pub(super) fn entries_of(&self, name: u32) -> Range<u32> {
        self.starts.span(name)
    }

    /// Places in [`Names::parts`].
    fn parts_of(&self, name: u32) -> impl ExactSizeIterator<Item = u32> + Clone {
        self.name_parts.numbers(self.name_part_starts.span(name))
    }

    fn names_with(&self, part: u32) -> impl ExactSizeIterator<Item = u32> {
        self.part_names.numbers(self.part_name_starts.span(part))
    }

    pub(super) fn hit(&self, entry: &Entry, pages: &Pages) -> Hit {
        let [scope, anchor, summary, note] =
            [entry.scope, entry.anchor, entry.summary, entry.note].map(|number| self.strings.get(number));
        Hit {
            name: self.spellings.get(entry.name).to_owned(),
            scope: scope.to_owned(),
            kind: kind_at(entry.kind).name(),
            summary: summary.to_owned(),
            snippet: if note.is_empty() { summary } else { note }.to_owned(),
            ..pages.hit(entry.page, anchor)
        }
    }
}
