//! What refsite knows of each language and API beyond what its pages say. All of it is data: data/dialects/*.toml,
//! and the user's own files, which docs/dialects.md describes.

mod detect;
mod load;
pub(super) mod pattern;

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;
use serde::Deserialize;

pub(super) use detect::assign;
pub(super) use load::read_toml;
use pattern::Placeholders;

use super::{DialectName, order};
use crate::model::{Kind, Page};

/// Every dialect, the built-in ones first.
pub(super) struct Dialects(Vec<Dialect>);

/// One language or API. After loading, the lists of names and globs have no braces left.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Dialect {
    pub(super) name: String,
    pub(super) title: String,
    editions: Vec<Edition>,
    languages: Vec<String>,
    /// How the names start that no program can have for itself.
    prefixes: Vec<String>,
    /// Words and included files that show a C or C++ file to have code in it.
    signs: Vec<String>,
    /// Whether its functions pair with those of the same name in other such dialects.
    pub(super) namesakes: Option<bool>,
    /// The dialect whose names it reuses. Where no dialect is asked for, such a name means that one's.
    pub(super) modelled_on: Option<String>,
    /// Endings that make another form of a function, which joins it in a comparison.
    pub(super) twin_suffixes: Vec<String>,
    /// The dialects whose names its pages link to.
    neighbours: Vec<String>,
    /// Names that only this reference declares. `word name` also needs `word` in the declaration.
    landmarks: Vec<String>,
    /// Words on most of its refpages, for a source too small to have the landmarks.
    phrases: Vec<String>,
    /// Its pages, in a source that has several dialects.
    pages: Vec<String>,
    /// Libraries whose pages come with some versions of the reference: their titles, and how their pages' names start.
    companions: BTreeMap<String, String>,
    /// Words of declarations, and what they are compared as. Nothing stands for a word that makes no difference.
    synonyms: BTreeMap<String, String>,
    #[serde(rename = "version_table")]
    pub(super) version_tables: Vec<VersionTable>,
    pub(super) constants: Vec<String>,
    pub(super) extensions: Vec<String>,
    pub(super) errors: Vec<String>,
    placeholders: Placeholders,
    older: Vec<Older>,
    families: Vec<String>,
    /// The concrete types that a page can list for a generic one.
    pub(super) types: Vec<String>,
    /// The generic types that each page explains for itself.
    pub(super) explained_generics: Vec<String>,
    /// The generic types that are the same on every page. A `*` in the name is carried over to the members.
    pub(super) generics: BTreeMap<String, Vec<String>>,
    #[serde(rename = "derived_generic")]
    pub(super) derived_generics: Vec<DerivedGeneric>,
    pub(super) words: Vec<Words>,
    pub(super) specification: Option<Specification>,
    #[serde(rename = "category")]
    pub(super) categories: Vec<Category>,
    /// Each family's template, by its [`spelling`].
    #[serde(skip)]
    templates: FxHashMap<String, String>,
}

/// Another title, for a reference that lacks a name.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Edition {
    title: String,
    lacks: String,
}

/// A table of the versions that have each of a page's symbols.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct VersionTable {
    /// The text above its columns.
    pub(super) heading: String,
    /// What they are versions of.
    pub(super) title: String,
    /// Its first column, where there were versions before that one.
    pub(super) starts_late: Option<String>,
}

/// Placeholders that were different before some version.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Older {
    before: String,
    placeholders: Placeholders,
}

/// A generic type that pages explain in terms of another.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct DerivedGeneric {
    pub(super) name: String,
    pub(super) from: String,
    /// The page must say one of these in a paragraph with both names.
    pub(super) phrases: Vec<String>,
    /// A pattern that is added to each member.
    #[serde(default)]
    pub(super) suffix: String,
    /// Globs of the members that are kept. Empty keeps all.
    #[serde(default)]
    pub(super) keep: Vec<String>,
}

/// Names that pages explain without declaring them.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Words {
    pub(super) kind: Kind,
    pub(super) names: Vec<String>,
    /// Globs of the pages to look on, best first. A page that is named after the word comes before them.
    #[serde(default)]
    pub(super) on: Vec<String>,
}

/// How the book that specifies a language introduces its names.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Specification {
    /// Globs of the book's title.
    pub(super) titles: Vec<String>,
    /// Words that may stand around a name that is a sentence's subject.
    pub(super) fillers: Vec<String>,
    /// How a sentence goes on that says what its subject is.
    pub(super) verbs: Vec<String>,
    /// What stands before a name at the end of a sentence that says what it is for.
    pub(super) lead_ins: Vec<String>,
    pub(super) terms: Vec<Terms>,
}

/// One sort of name in a [`Specification`].
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Terms {
    pub(super) kind: Kind,
    /// What one is called where no sentence defines it.
    pub(super) label: String,
    /// Globs of the headings of the first columns that list them, in bold.
    #[serde(default)]
    pub(super) columns: Vec<String>,
    /// Globs of those that code blocks declare.
    #[serde(default)]
    pub(super) declared: Vec<String>,
    /// Those that the book lists in neither way.
    #[serde(default)]
    pub(super) names: Vec<String>,
    /// Globs of the headings under which they are declared and explained.
    #[serde(default)]
    pub(super) under: Vec<String>,
}

/// A heading in the navigation, and its pages.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Category {
    pub(super) path: Vec<String>,
    /// Names of the page that stands for the heading and lists its members, best first.
    #[serde(default)]
    pub(super) hub: Vec<String>,
    /// Globs. The closest fit among all categories wins.
    #[serde(default)]
    pub(super) pages: Vec<String>,
    /// Claims every page whose name starts with it, before any glob does.
    pub(super) prefix: Option<String>,
}

impl Dialects {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Dialect> {
        self.0.iter()
    }

    pub(super) fn get(&self, name: &str) -> Option<&Dialect> {
        self.iter().find(|dialect| dialect.name == name)
    }

    pub(super) fn of(&self, page: &Page) -> Option<&Dialect> {
        self.get(page.dialect.as_deref()?)
    }

    pub(super) fn names(&self) -> Vec<DialectName> {
        let name = |dialect: &Dialect| DialectName {
            key: dialect.name.clone(),
            title: dialect.title.clone(),
            languages: dialect.languages.clone(),
            prefixes: dialect.prefixes.clone(),
            signs: dialect.signs.clone(),
            landmarks: dialect.landmarks.iter().filter(|name| !name.contains(' ')).cloned().collect(),
            neighbours: dialect.neighbours.clone(),
            modelled_on: dialect.modelled_on.clone(),
            companions: dialect.companions.clone(),
            synonyms: dialect.synonyms.clone(),
            explained_generics: dialect.explained_generics.clone(),
        };
        self.iter().map(name).collect()
    }
}

impl Dialect {
    /// The template of the family that a page spells `name`.
    pub(super) fn template(&self, name: &str) -> Option<&str> {
        // Some pages leave out the underscore before a placeholder: `reduce<op>`.
        let joined = || name.contains('<').then(|| self.templates.get(&spelling(&name.replace('<', "_"))))?;
        self.templates.get(&spelling(name)).or_else(joined).map(String::as_str)
    }

    /// The placeholders, as they are in one version of the reference.
    pub(super) fn placeholders(&self, version: Option<&str>) -> Placeholders {
        let applies = |older: &&Older| order::versions(version, Some(&older.before)).is_lt();
        let mut placeholders = self.placeholders.clone();
        placeholders.extend(self.older.iter().filter(applies).flat_map(|older| older.placeholders.clone()));
        placeholders
    }
}

/// A family's name without the marks around its placeholders: `vload{n}` is `vloadn`, and `reduce_<op>` is `reduce_op`.
fn spelling(template: &str) -> String {
    template.chars().filter(|c| !"{}<>[]() ".contains(*c)).collect()
}
