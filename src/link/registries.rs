//! The registries that speak for each source.

use std::sync::Arc;

use super::library::RegisteredApi;
use super::{Catalog, Source};
use crate::model::schema::Item;
use crate::model::{History, Registered, Registry};

/// Those of one source. Most sources have none.
#[derive(Default)]
pub(super) struct Registries {
    parts: Vec<Part>,
    /// Whether the source's one set of pages is on the whole API: on all its versions and extensions.
    pub(super) is_whole: bool,
}

/// One registry of a source.
struct Part {
    registry: Arc<Registry>,
    /// The title of the companion library that it is on, if not on the source's own API.
    companion: Option<String>,
    api_title: String,
}

/// A name, as the registry that has it tells of it.
#[derive(Clone, Copy)]
pub(super) struct Record<'a> {
    pub(super) name: &'a str,
    pub(super) facts: &'a Registered,
    /// The registry's.
    pub(super) file: &'a str,
    pub(super) companion: Option<&'a str>,
    /// The title of the dialect that is named after its API, or else of the source.
    pub(super) api_title: &'a str,
}

impl Registries {
    /// Has an entry for each source of `catalog`, as `read` does. Fills in what each [`Source`] has of versions.
    pub(super) fn of_sources(catalog: &mut Catalog, read: Vec<Vec<Arc<Registry>>>) -> Vec<Self> {
        let dialects = &catalog.dialects;
        let of_source = |(source, registries): (&mut Source, Vec<Arc<Registry>>)| {
            let whole = registries.first().filter(|first| first.has_vulkan_schema && source.settings.version.is_none());
            let is_whole = whole.is_some();
            source.api_versions = whole.map(|registry| registry.versions.clone()).unwrap_or_default();
            let registered =
                |own: &Arc<Registry>| RegisteredApi { api: own.api.clone(), versions: own.versions.clone() };
            source.registries = registries.iter().map(registered).collect();
            let part = |registry: Arc<Registry>| {
                let mut titles = dialects.iter().flat_map(|dialect| dialect.companions.keys());
                let companion = titles.find(|title| title.eq_ignore_ascii_case(&registry.api)).cloned();
                let dialect = dialects.iter().find(|dialect| dialect.key == registry.api);
                Part { companion, api_title: dialect.map_or(&source.title, |own| &own.title).clone(), registry }
            };
            Self { parts: registries.into_iter().map(part).collect(), is_whole }
        };
        catalog.sources.iter_mut().zip(read).map(of_source).collect()
    }

    /// What `alias` is another name for, if the API has that.
    pub(super) fn original(&self, alias: Record<'_>) -> Option<Record<'_>> {
        self.get(alias.facts.alias_of.as_deref()?)
    }

    /// Each command that can fail, with its error codes. Only Vulkan's schema has those.
    pub(super) fn failures(&self) -> impl Iterator<Item = (&str, &[String])> {
        let items = self.parts.iter().flat_map(|part| &part.registry.schema.items);
        items.map(|(name, item)| (name.as_str(), &item.call.errors[..])).filter(|(_, codes)| !codes.is_empty())
    }

    /// The name on whose page a constant belongs: its type, or else its extension.
    pub(super) fn host(&self, constant: Record<'_>) -> Option<Record<'_>> {
        constant.facts.groups.iter().chain(&constant.facts.history.extensions).find_map(|name| self.get(name))
    }

    /// The type or command that `name` stands for in Vulkan's schema, and its own name.
    pub(super) fn item(&self, name: &str) -> Option<(&str, &Item)> {
        self.parts.iter().find_map(|part| part.registry.schema.resolve(name))
    }

    pub(super) fn is_empty(&self) -> bool {
        self.parts.is_empty()
    }

    pub(super) fn get(&self, name: &str) -> Option<Record<'_>> {
        self.parts.iter().find_map(|part| Some(part.record(part.registry.names.get_key_value(name)?)))
    }

    /// Every name once, registry by registry, in alphabetical order.
    pub(super) fn records(&self) -> impl Iterator<Item = Record<'_>> {
        self.parts.iter().enumerate().flat_map(move |(at, part)| {
            let is_first =
                move |name: &str| self.parts[..at].iter().all(|earlier| !earlier.registry.names.contains_key(name));
            part.registry.names.iter().filter(move |(name, _)| is_first(name)).map(move |entry| part.record(entry))
        })
    }
}

impl Part {
    fn record<'a>(&'a self, (name, facts): (&'a String, &'a Registered)) -> Record<'a> {
        Record {
            name,
            facts,
            file: &self.registry.file,
            companion: self.companion.as_deref(),
            api_title: &self.api_title,
        }
    }
}

impl Record<'_> {
    pub(super) fn history(self) -> History {
        let mut history = History { companion: self.companion.map(String::from), ..self.facts.history.clone() };
        if let Some(provision) = &mut history.provision {
            provision.api_title = self.api_title.to_owned();
        }
        // An extension isn't said to provide itself.
        history.extensions.retain(|extension| extension != self.name);
        history
    }

    pub(super) fn is_core(self) -> bool {
        self.facts.history.is_core()
    }
}
