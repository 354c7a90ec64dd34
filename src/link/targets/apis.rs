//! The APIs and languages that a project can target, as data/versions.toml has them.

use std::collections::BTreeMap;
use std::sync::{Arc, LazyLock};

use regex::Regex;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer};

use crate::link::dialect::pattern;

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
    #[serde(deserialize_with = "regex")]
    own_names: Option<Regex>,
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

fn regex<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Regex>, D::Error> {
    Regex::new(&String::deserialize(deserializer)?).map(Some).map_err(serde::de::Error::custom)
}

pub(super) static APIS: LazyLock<Vec<Arc<Api>>> = LazyLock::new(|| {
    let mut file: BTreeMap<String, Vec<Api>> =
        toml::from_str(include_str!("../../../data/versions.toml")).expect("the file is valid");
    file.remove("api").into_iter().flatten().map(|api| Arc::new(api.indexed())).collect()
});

impl Api {
    /// One that only a site knows of.
    pub(super) fn of_site(key: &str, title: &str, dialect: &str) -> Arc<Self> {
        Arc::new(Self { key: key.to_owned(), title: title.to_owned(), dialect: dialect.to_owned(), ..Self::default() })
    }

    pub(super) fn called(key: &str) -> Option<&'static Arc<Self>> {
        APIS.iter().find(|api| api.aliases.iter().chain([&api.key]).any(|own| own.eq_ignore_ascii_case(key)))
    }

    /// Those that share a dialect, the main one first.
    pub(super) fn of_dialect(dialect: &str) -> impl Iterator<Item = &'static Arc<Self>> {
        APIS.iter().filter(move |api| api.dialect == dialect)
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

    /// Whether `name`, of its dialect, can be its own: `glXSwapBuffers` is not OpenGL's.
    pub(super) fn can_have(&self, name: &str) -> bool {
        let claims = |api: &Self| api.own_names.as_ref().map(|own| own.is_match(name));
        claims(self).unwrap_or_else(|| Self::of_dialect(&self.dialect).all(|other| claims(other) != Some(true)))
    }

    /// `OpenCL 1.2`.
    pub(super) fn label(&self, version: &str) -> String {
        format!("{} {version}", self.title)
    }
}
