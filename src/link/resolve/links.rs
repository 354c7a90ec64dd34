//! What a link, or a word of a comment, leads to: a symbol, a topic, a file or a page, in its source or another.

use super::code::is_distinctive;
use super::{Found, Miss, Viewpoint};
use crate::base::names::unqualified;
use crate::link::{Library, Source, SourceId};
use crate::model::{Format, Kind, MAIN_PAGE, PageId, PageKind, Reach, Standing, SymbolId, group_page, guide_page};

/// How many of a name's meanings a warning lists.
pub(super) const MAX_LISTED: usize = 8;

impl Library {
    pub(super) fn linked(&self, name: &str, reach: &Reach, from: Viewpoint<'_>) -> Result<Found, Miss> {
        let own = || from.source.map_or(Err(Miss::Unknown(None)), |source| self.linked_in(source, name, from));
        match reach {
            // `\ref` usually means the topic, where a symbol has the same name.
            Reach::Near => match self.topic(name, from).or_else(|| self.file(name, from)) {
                Some(page) => Ok(Found::Page(page)),
                None => own().or_else(|miss| match miss {
                    // Guides have no code of their own that they could mean.
                    Miss::Unknown(Some(source)) if self.catalog.sources[source].format == Format::Markdown => {
                        self.linked_elsewhere(name, from).map(Found::Symbol)
                    }
                    Miss::Unknown(_) => self.linked_nearby(name, from).map(Found::Symbol).ok_or(miss),
                    _ => Err(miss),
                }),
            },
            Reach::AnySource => match own() {
                Ok(Found::Symbol(id)) if self.symbol(id).standing <= Standing::Defined => Ok(Found::Symbol(id)),
                Err(Miss::Ambiguous(rivals)) => Err(Miss::Ambiguous(rivals)),
                weak => self.linked_elsewhere(name, from).map(Found::Symbol).or_else(|miss| weak.map_err(|_| miss)),
            },
            Reach::Source(key) => {
                let (sources, from) = (self.sources_called(key), Viewpoint { scope: "", ..from });
                let mut results = sources.iter().map(|&source| self.linked_in(source, name, from));
                let unknown =
                    || sources.first().map_or_else(|| Miss::UnknownSource(key.clone()), |&id| Miss::Unknown(Some(id)));
                results.find(|result| !matches!(result, Err(Miss::Unknown(_)))).unwrap_or_else(|| Err(unknown()))
            }
        }
    }

    /// A bare word usually means the symbol, where a topic has the same name.
    pub(super) fn word(&self, name: &str, from: Viewpoint<'_>) -> Option<Found> {
        let own = from.source.and_then(|source| self.visible(source, name, from));
        if let Some(id) = own.filter(|&id| self.symbol(id).kind != Kind::Page) {
            return Some(Found::Symbol(id));
        }
        if let Some(page) = self.topic(name, from).or_else(|| self.file(name, from)) {
            return Some(Found::Page(page));
        }
        // The source's own symbol of that name, though out of sight, is more likely meant than another's.
        let is_own = from.source.is_some_and(|source| self.table(source).has_scoped(unqualified(name)));
        let elsewhere = || match self.home_dialect(from) {
            _ if is_own => None,
            Some(_) => self.in_sibling(name, from),
            None => self.in_code_elsewhere(name, from),
        };
        own.or_else(elsewhere).map(Found::Symbol)
    }

    /// The page of the group or guide with this id, in the viewpoint's source.
    pub(super) fn topic(&self, id: &str, from: Viewpoint<'_>) -> Option<PageId> {
        self.topic_in(from.source?, id)
    }

    pub(in crate::link) fn topic_in(&self, source: SourceId, id: &str) -> Option<PageId> {
        (self.page_called(source, &group_page(id)))
            .or_else(|| self.page_called(source, &guide_page(id)))
            .or_else(|| self.guide_with_id(source, id))
            .or_else(|| self.page_called(source, MAIN_PAGE).filter(|_| id == "mainpage"))
    }

    /// The other sources whose ids a link in `own` may mean. Of each, that is the same version, or else the newest.
    pub(in crate::link) fn companions(&self, own: SourceId) -> impl Iterator<Item = SourceId> {
        let sources = &self.catalog.sources;
        (0..sources.len()).filter(move |&id| {
            let Source { settings, format, versions, .. } = &sources[id];
            let alike = versions.iter().find(|&&it| sources[it].settings.version == sources[own].settings.version);
            (format.is_code() || *format == Format::Markdown)
                && settings.builtin.is_none()
                && !versions.contains(&own)
                && alike.or(versions.last()) == Some(&id)
        })
    }

    fn file(&self, name: &str, from: Viewpoint<'_>) -> Option<PageId> {
        let beside = from.page.map_or("", |page| &self.pages[page].page.file);
        self.file_called(from.source.filter(|_| name.contains('.'))?, name, beside)
    }

    /// A symbol that can be seen from the viewpoint, else one that can't, else a page or alias.
    fn linked_in(&self, source: SourceId, name: &str, from: Viewpoint<'_>) -> Result<Found, Miss> {
        if let Some(id) = self.visible(source, name, from) {
            return Ok(Found::Symbol(id));
        }
        let mut rivals: Vec<SymbolId> = Vec::new();
        for id in self.table(source).ending_with(self, name) {
            let symbol = self.symbol(id);
            // A class's name means the class, not its constructor.
            let is_constructor = unqualified(&symbol.scope) == symbol.name && !symbol.kind.is_type();
            let is_new = rivals.iter().all(|&rival| self.symbol(rival).scope != symbol.scope);
            if is_new && (!is_constructor || name.contains("::")) && rivals.len() <= MAX_LISTED {
                rivals.push(id);
            }
        }
        // A free function or a type is what a bare name means, before any class's member.
        let is_member = |&id: &SymbolId| self.pages[id.page].page.kind == PageKind::Class && id.index > 0;
        if !rivals.iter().all(is_member) {
            rivals.retain(|id| !is_member(id));
        }
        match rivals[..] {
            [] => (self.page_or_folder(source, name).or_else(|| self.page_with_alias(source, name)))
                .map(Found::Page)
                .ok_or(Miss::Unknown(Some(source))),
            [only] => Ok(Found::Symbol(only)),
            _ => Err(Miss::Ambiguous(rivals)),
        }
    }

    fn linked_elsewhere(&self, name: &str, from: Viewpoint<'_>) -> Result<SymbolId, Miss> {
        let mut found = Vec::new();
        for source in self.other_holders(name, from) {
            match self.linked_in(source, name, from) {
                Ok(Found::Symbol(id)) => found.push(id),
                Err(Miss::Ambiguous(rivals)) => found.extend(rivals),
                _ => {}
            }
        }
        self.keep_most_authoritative(&mut found);
        match found[..] {
            [] => Err(Miss::Unknown(None)),
            [only] => Ok(only),
            _ => Err(Miss::Ambiguous(found)),
        }
    }

    /// The same for a comment, whose `max` may be a function of its own that is not documented.
    fn linked_nearby(&self, name: &str, from: Viewpoint<'_>) -> Option<SymbolId> {
        if self.home_dialect(from).is_some() {
            return self.in_sibling(name, from);
        }
        self.linked_elsewhere(name, from).ok().filter(|&id| is_distinctive(name) || self.is_teams_type(id))
    }

    /// The sources that `opencl` or `opencl/2.1` means, best first. A dialect's key stands in for a missing name.
    pub(super) fn sources_called(&self, key: &str) -> Vec<SourceId> {
        let sources = &self.catalog.sources;
        let (name, version) = key.split_once('/').map_or((key, None), |(name, version)| (name, Some(version)));
        if let Some(named) = sources.iter().find(|source| source.settings.name.eq_ignore_ascii_case(name)) {
            let fits = |id: &SourceId| version.is_none() || sources[*id].settings.version.as_deref() == version;
            return named.versions.iter().rev().copied().filter(fits).collect();
        }
        let is_dialect = version.is_none() && self.catalog.dialects.iter().any(|dialect| dialect.key == key);
        if is_dialect { self.sources_of_dialect(key) } else { Vec::new() }
    }
}
