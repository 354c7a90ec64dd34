//! The APIs and languages that a project can target, as data/versions.toml has them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer};

use crate::link::dialect::pattern;
use crate::read::Pattern;

/// Something that has versions. The data file explains the fields.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Api {
    pub(super) key: String,
    pub(super) aliases: Vec<String>,
    pub(super) title: String,
    /// Empty for a team's own library, whose names are those of its sources.
    pub(super) dialect: String,
    pub(super) versions: Vec<String>,
    pub(super) registries: Vec<String>,
    pub(super) undated_types: bool,
    own_names: Option<Pattern>,
    host_calls: Option<Pattern>,
    pub(super) host: Option<String>,
    pub(super) by_host: BTreeMap<String, String>,
    pub(super) flags: Vec<String>,
    pub(super) numbers: BTreeMap<String, [i64; 2]>,
    pub(super) marks: Vec<String>,
    pub(super) directive: Option<Directive>,
    names: Vec<Names>,
    /// The places in `names` of the lists that have each name.
    #[serde(skip)]
    lists_by_name: FxHashMap<String, Vec<usize>>,
}

/// How a shader's `#version` names a language.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Directive {
    /// What follows the number.
    pub(super) word: Option<String>,
    pub(super) also_for: Vec<String>,
}

/// Names that have a history in common.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Names {
    names: Vec<String>,
    pub(super) since: Option<String>,
    pub(super) deprecated: Option<String>,
    pub(super) removed: Option<String>,
    pub(super) extensions: Vec<String>,
    pub(super) successor: Option<String>,
    pub(super) only_called: bool,
}

/// All of the data file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Known {
    pub(super) extension_pattern: Pattern,
    pub(super) version_pattern: Pattern,
    pub(super) known_extensions_pattern: Pattern,
    pub(super) extension_names: BTreeMap<String, Vec<String>>,
    #[serde(rename = "api", deserialize_with = "indexed")]
    pub(super) apis: Vec<Arc<Api>>,
}

pub(super) static KNOWN: LazyLock<Known> =
    LazyLock::new(|| toml::from_str(include_str!("../../../data/versions.toml")).expect("the file is valid"));

fn indexed<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Arc<Api>>, D::Error> {
    Ok(Vec::<Api>::deserialize(deserializer)?.into_iter().map(|api| Arc::new(api.indexed())).collect())
}

impl Api {
    /// One that only a site knows of.
    pub(super) fn of_site(key: &str, title: &str, dialect: &str) -> Arc<Self> {
        Arc::new(Self { key: key.to_owned(), title: title.to_owned(), dialect: dialect.to_owned(), ..Self::default() })
    }

    pub(super) fn called(key: &str) -> Option<&'static Arc<Self>> {
        KNOWN.apis.iter().find(|api| api.aliases.iter().chain([&api.key]).any(|own| own.eq_ignore_ascii_case(key)))
    }

    /// Those that share a dialect, the main one first.
    pub(super) fn of_dialect(dialect: &str) -> impl Iterator<Item = &'static Arc<Self>> {
        KNOWN.apis.iter().filter(move |api| api.dialect == dialect)
    }

    fn indexed(mut self) -> Self {
        for (at, list) in self.names.iter().enumerate() {
            for text in &list.names {
                for name in pattern::expand(text, &BTreeMap::new()).expect("the patterns are valid") {
                    self.lists_by_name.entry(name).or_default().push(at);
                }
            }
        }
        self
    }

    /// What the data file says of `name`.
    pub(super) fn lists_with(&self, name: &str) -> impl Iterator<Item = &Names> + Clone {
        self.lists_by_name.get(name).into_iter().flatten().map(|&at| &self.names[at])
    }

    /// The first version that the data file gives `name`.
    pub(super) fn listed_since(&self, name: &str) -> Option<&str> {
        self.lists_with(name).find_map(|list| list.since.as_deref())
    }

    /// Whether `name`, of its dialect, can be its own: `glXSwapBuffers` is not OpenGL's.
    pub(super) fn can_have(&self, name: &str) -> bool {
        let claims = |api: &Self| api.own_names.as_ref().map(|own| own.is_match(name));
        claims(self).unwrap_or_else(|| Self::of_dialect(&self.dialect).all(|other| claims(other) != Some(true)))
    }

    /// Whether `name` is like one of its functions, which only a reference that is added can tell of.
    pub(super) fn is_host_call(&self, name: &str) -> bool {
        self.host_calls.as_ref().is_some_and(|calls| calls.is_match(name)) && self.can_have(name)
    }

    /// The language of its kernels or shaders.
    pub(super) fn language(&self) -> Option<&'static Arc<Self>> {
        KNOWN.apis.iter().find(|api| api.host.as_ref() == Some(&self.key))
    }

    /// `OpenCL 1.2`.
    pub(super) fn label(&self, version: &str) -> String {
        format!("{} {version}", self.title)
    }
}
