//! Reads one entry of `targets`, and finds the sources that it is about.

use std::sync::Arc;

use itertools::Itertools;

use super::Target;
use super::apis::{Api, KNOWN};
use super::version::{compare, in_hundredths, numbers};
use crate::base::diagnostic::{Diagnostic, Result, closest};
use crate::link::availability::reaches;
use crate::link::{Catalog, Library, Source, SourceId};

/// After a version, it says that the project keeps using what is deprecated, or what a core profile drops.
pub(super) const COMPATIBILITY: &str = "compatibility";

impl Target {
    /// The target that `key = "value"` sets.
    pub(super) fn read(library: &Library, key: &str, value: &str) -> Result<Self> {
        let api = api_called(library, key).ok_or_else(|| unknown_key(library, key))?;
        Self::of(library, api, value).map_err(|hint| {
            Diagnostic::usage("target", format!("`{value}` is no version that the target `{key}` can have")).hint(hint)
        })
    }

    /// `value` is a version, and may have a profile after it. The fault is a hint.
    pub(super) fn of(library: &Library, mut api: Arc<Api>, value: &str) -> Result<Self, String> {
        let value = value.to_ascii_lowercase();
        let mut words = value.split_whitespace();
        let (mut version, word) = (words.next().unwrap_or_default().to_owned(), words.next());
        if api.directive.is_some() {
            version = in_hundredths(&version);
            api = language_for(api, &version, word);
        }
        let own_word = api.directive.as_ref().and_then(|directive| directive.word.as_deref());
        if words.next().is_some() || ![None, Some("core"), Some(COMPATIBILITY), own_word].contains(&word) {
            return Err(format!("only `core` or `{COMPATIBILITY}` can follow the number"));
        }
        let sources = sources_of(library, &api);
        let version = known_version(library, &api, &sources, &version)?;
        let keeps_old_names = word == Some(COMPATIBILITY);
        let label = api.label(&version);
        let target =
            Self { label, api, version, keeps_old_names, sources, is_present_release: false, is_ceiling: false };
        Ok(Self { is_present_release: target.reaches_present(library), ..target })
    }

    /// The target that this one implies for the language of its kernels or shaders.
    pub(super) fn of_language(&self, library: &Library) -> Option<Self> {
        let language = self.api.language()?;
        let own = language.by_host.get(&self.version);
        // OpenGL 1.1 has no shaders, though GLSL has a 1.10.
        let is_early = |first: &String| compare(&self.version, first).is_lt();
        if language.directive.is_some() && language.by_host.keys().next().is_some_and(is_early) {
            return None;
        }
        let mut target = Self::of(library, language.clone(), own.unwrap_or(&self.version)).ok()?;
        if target.version != self.version {
            target.label = format!("{} ({})", target.label, self.label);
        }
        Some(Self { keeps_old_names: self.keeps_old_names, is_ceiling: language.directive.is_some(), ..target })
    }

    /// Its own sources, without those of another API that shares its dialect.
    pub(super) fn own_sources(&self) -> impl Iterator<Item = SourceId> {
        self.sources.iter().filter(|&&(_, is_own)| is_own).map(|&(source, _)| source)
    }

    /// For each of its sources with versions, the oldest set that covers it, or else the newest.
    pub(super) fn nearest_sets(&self, library: &Library) -> Vec<SourceId> {
        let Catalog { sources, dialects, .. } = &library.catalog;
        // GLSL and GLX are in sets that have the versions of OpenGL.
        if self.api.directive.is_some()
            || dialects.iter().any(|dialect| dialect.companions.contains_key(&self.api.title))
        {
            return Vec::new();
        }
        let covers = |id: &SourceId| reaches(sources[*id].settings.version.as_deref(), &self.version);
        let nearest = |source: SourceId| {
            let all = &sources[source].versions;
            all.iter().copied().find(covers).or(all.last().copied())
        };
        let versioned = self.own_sources().filter(|&source| sources[source].settings.version.is_some());
        versioned.filter_map(nearest).unique().collect()
    }
}

/// The language of the same dialect that `#version` means by this number and word.
fn language_for(api: Arc<Api>, version: &str, word: Option<&str>) -> Arc<Api> {
    let has_word = |other: &&Arc<Api>| other.directive.as_ref().is_some_and(|own| own.word.as_deref() == word);
    let by_word = word.and_then(|_| Api::of_dialect(&api.dialect).find(has_word));
    // `#version 100` has no word, and is of ES.
    let by_first_version = || Api::of_dialect(&api.dialect).skip(1).find(|other| other.versions[0] == version);
    by_word.or_else(by_first_version).cloned().unwrap_or(api.clone())
}

fn api_called(library: &Library, key: &str) -> Option<Arc<Api>> {
    if let Some(api) = Api::called(key) {
        return Some(api.clone());
    }
    let (sources, dialects) = (&library.catalog.sources, &library.catalog.dialects);
    if let Some(id) = sources.iter().rposition(|source| source.settings.name.eq_ignore_ascii_case(key)) {
        let Source { settings, title, .. } = &sources[id];
        let known =
            KNOWN.apis.iter().find(|api| is_reference(library, id, &api.dialect) && is_about(&sources[id], api));
        return Some(known.cloned().unwrap_or_else(|| Api::of_site(&settings.name, title, "")));
    }
    let dialect = dialects.iter().find(|dialect| dialect.key.eq_ignore_ascii_case(key))?;
    Some(Api::of_site(&dialect.key, &dialect.title, &dialect.key))
}

fn unknown_key(library: &Library, key: &str) -> Diagnostic {
    let own = library.catalog.sources.iter().filter(|source| source.settings.builtin.is_none());
    let keys = KNOWN.apis.iter().map(|api| api.key.as_str()).chain(own.map(|source| source.settings.name.as_str()));
    let keys: Vec<_> = keys.unique().collect();
    let meant = closest(key, keys.iter().copied()).map(|meant| format!("did you mean `{meant}`? "));
    Diagnostic::usage("target", format!("the target `{key}` is no API, and no source of this site")).hint(format!(
        "{}the choices are {}",
        meant.unwrap_or_default(),
        keys.join(", ")
    ))
}

/// See [`Target::sources`].
fn sources_of(library: &Library, api: &Api) -> Vec<(SourceId, bool)> {
    let sources = library.catalog.sources.iter().enumerate();
    if api.dialect.is_empty() {
        return sources.filter(|(_, source)| source.settings.name == api.key).map(|(id, _)| (id, true)).collect();
    }
    let references = sources.filter(|&(id, _)| is_reference(library, id, &api.dialect));
    references.map(|(id, source)| (id, is_about(source, api))).collect()
}

/// Whether `source` documents a dialect itself. A library that is only written in it has versions of its own.
fn is_reference(library: &Library, source: SourceId, dialect: &str) -> bool {
    let Source { settings, format, pages, registries, .. } = &library.catalog.sources[source];
    let is_called_so = |api: &Arc<Api>| {
        Api::called(&settings.name).is_some_and(|named| named.key == api.key)
            || registries.iter().any(|registry| api.registries.contains(&registry.api))
    };
    if Api::of_dialect(dialect).any(is_called_so) {
        return true;
    }
    let declares_landmark = || {
        let mut landmarks =
            library.catalog.dialects.iter().filter(|own| own.key == dialect).flat_map(|own| &own.landmarks);
        landmarks.any(|name| library.declared(source, name).is_some())
    };
    let is_users_dialect = Api::of_dialect(dialect).next().is_none();
    pages.clone().any(|page| library.dialect_of(page) == Some(dialect))
        && (!format.is_code() || settings.builtin.is_some() || is_users_dialect || declares_landmark())
}

/// Whether a reference of the dialect of `api` is on it, and not on another: OpenGL's, or OpenGL ES's.
fn is_about(source: &Source, api: &Api) -> bool {
    let host = api.host.as_deref().and_then(Api::called).map_or(api, |host| host);
    let has_registry = |api: &Api| source.registries.iter().any(|registry| api.registries.contains(&registry.api));
    let rivals = || Api::of_dialect(&host.dialect).filter(|rival| rival.host.is_none());
    if rivals().any(|rival| has_registry(rival)) {
        return has_registry(host);
    }
    let by_name = rivals().find(|rival| Api::called(&source.settings.name).is_some_and(|it| it.key == rival.key));
    let named = by_name.or_else(|| rivals().find(|rival| rival.title == source.title)).or_else(|| rivals().next());
    named.is_none_or(|named| named.key == host.key)
}

/// `version` as the API spells it. The fault is a hint.
fn known_version(library: &Library, api: &Api, sources: &[(SourceId, bool)], version: &str) -> Result<String, String> {
    let own = || sources.iter().filter(|&&(_, is_own)| is_own).map(|&(id, _)| &library.catalog.sources[id]);
    let registries = own().flat_map(|source| &source.registries);
    let registries = registries.filter(|registry| api.dialect.is_empty() || api.registries.contains(&registry.api));
    let known: Vec<_> = api.versions.iter().chain(registries.flat_map(|own| &own.versions)).unique().collect();
    let number = version.strip_prefix('v').unwrap_or(version);
    if known.is_empty() {
        let set =
            own().filter_map(|source| source.settings.version.clone()).find(|set| set.eq_ignore_ascii_case(version));
        let numbered = || numbers(number).map(|_| number.to_owned());
        return set.or_else(numbered).ok_or_else(|| "write it in numbers, such as \"2.1\"".to_owned());
    }
    // A patch level, as in Vulkan's 1.3.280, adds no name.
    let is_it = |known: &str| compare(known, number).is_eq();
    let is_patch_of = |known: &str| numbers(known).is_some() && numbers(known) == numbers(number);
    let found = known.iter().find(|known| is_it(known)).or_else(|| known.iter().find(|known| is_patch_of(known)));
    found
        .map(|&known| known.clone())
        .ok_or_else(|| format!("the versions of {} are {}", api.title, known.iter().join(", ")))
}
