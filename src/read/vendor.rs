//! What only one vendor's files do. All of it is data, in data/vendors/, which docs/dialects.md describes.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::sync::{LazyLock, OnceLock};

use regex::Regex;
use serde::Deserialize;

use crate::base::slash_path::last_part;
use crate::base::text::{capitalised, summary};
use crate::model::{Declaration, Format, SourceConfig};

/// Where a file has the marks of two, the earlier wins.
const FILES: &[&str] = &[
    include_str!("../../data/vendors/opencl-c.toml"),
    include_str!("../../data/vendors/nvidia.toml"),
    include_str!("../../data/vendors/llvm.toml"),
    include_str!("../../data/vendors/amd.toml"),
    include_str!("../../data/vendors/glm.toml"),
    include_str!("../../data/vendors/khronos.toml"),
    include_str!("../../data/vendors/qt.toml"),
];

static VENDORS: LazyLock<Vec<Conventions>> =
    LazyLock::new(|| FILES.iter().map(|text| toml::from_str(text).expect("a test reads each file")).collect());
static NO_VENDOR: LazyLock<Conventions> = LazyLock::new(Conventions::default);

/// How one vendor's files are recognised, and what they do that others' don't. The default changes nothing.
#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(super) struct Conventions {
    formats: Vec<Format>,
    /// A file that has one of these texts is the vendor's.
    marks: Vec<String>,
    /// So are the unmarked files of a source whose `dialect` is one of these.
    dialects: Vec<String>,

    /// Comment commands without arguments, and the text that each stands for.
    pub(super) aliases: BTreeMap<String, String>,
    /// Comment commands that start TeX, and the command that ends each.
    pub(super) formula_commands: BTreeMap<String, String>,
    /// Whether a `\page` inside `\latexonly` is ordinary text.
    pub(super) shows_latex_pages: bool,
    /// Words that start a part of a comment which is left out, and the word that ends each.
    pub(super) dropped_spans: BTreeMap<String, String>,
    /// Slips in comments, each with what it should have been.
    comment_corrections: Vec<(Pattern, String)>,
    /// The comments for declarations that have none, by qualified name.
    pub(super) comments: BTreeMap<String, String>,
    /// Whether a comment that misnames parameters still describes them in their order.
    pub(super) matches_parameters_by_place: bool,
    /// Labels that hold in `\if` and `\cond`, beside the source's.
    enabled_sections: Vec<String>,
    /// What its compiler defines. Unlike `defines`, these only choose a branch: the others are still read.
    pub(super) assumed_macros: Vec<String>,
    /// The names of the files whose overloads follow the ordinary ones, in their order.
    secondary_headers: Vec<String>,
    /// The names of the files of which only classes, and what has a comment, are shown.
    implementation_headers: Vec<String>,
    /// Qualified names that are left out unless they have a comment.
    helper_pattern: Pattern,
    /// Whether a group is left out that has no members and only a brief.
    pub(super) drops_empty_groups: bool,
    /// Whether a file whose first line is only `\ref name` belongs to the group of that name.
    pub(super) opening_link_names_group: bool,
    /// Endings that make a variant of a function, outermost first.
    variant_suffixes: Vec<String>,
    /// Endings that give the width of a vector.
    width_suffixes: Vec<String>,
    /// Words by which a comment speaks of every width.
    pub(super) any_width_words: Vec<String>,
    /// Macros that declare a property, each with the words that may follow its name.
    pub(super) property_macros: BTreeMap<String, Vec<String>>,
    /// Macros that stand where a declaration would, and declare nothing that users see.
    pub(super) silent_macros: Vec<String>,

    /// The names of picture files that say nothing.
    pub(super) decorative_images: Vec<String>,
    /// The ids of untitled subsections that go on with the synopsis.
    pub(super) synopsis_ids: Vec<String>,
    /// Further titles of the section that has the copyright, in lower case.
    pub(super) notice_titles: Vec<String>,
    /// How the title ends of a page whose constants are all error codes.
    pub(super) error_list_suffixes: Vec<String>,
    /// Constants that are named like error codes, and are none.
    pub(super) not_errors: Vec<String>,
    /// What a change of format left in the prose or took from it, and the text that each stands for.
    prose_replacements: BTreeMap<String, String>,
    /// The stock words that the text on a name may open with.
    preamble_pattern: Pattern,
    /// Words that head a column which has the host's name for what the first column names.
    host_name_columns: Vec<String>,
    /// The language of the pages' own code.
    pub(super) language: Option<String>,
    pub(super) type_prefixes: Vec<String>,
    /// How the names end of macros that declare a type.
    pub(super) type_macro_suffixes: Vec<String>,
    /// What comes before the first version that has a name, in lower case.
    pub(super) since_phrases: Vec<String>,
    pub(super) deprecation_phrases: Vec<String>,
    extension_pattern: Pattern,
    /// What follows a function's name where a sentence gives its first version.
    pub(super) availability_pattern: Pattern,
    /// A comment above a prototype that gives its first version.
    pub(super) provider_pattern: Pattern,
}

/// A regular expression, compiled when a file first needs it. Where a vendor has none, nothing matches.
#[derive(Default, Deserialize)]
#[serde(transparent)]
pub(crate) struct Pattern {
    source: Option<String>,
    #[serde(skip)]
    compiled: OnceLock<Regex>,
}

impl Pattern {
    fn regex(&self) -> Option<&Regex> {
        let source = self.source.as_ref()?;
        Some(self.compiled.get_or_init(|| Regex::new(source).expect("a test compiles each pattern")))
    }

    pub(crate) fn is_match(&self, text: &str) -> bool {
        self.regex().is_some_and(|pattern| pattern.is_match(text))
    }

    /// What its first group matches in `text`.
    pub(super) fn capture<'t>(&self, text: &'t str) -> Option<&'t str> {
        Some(self.regex()?.captures(text)?.get(1)?.as_str())
    }

    /// What follows its first match in `text`.
    fn rest<'t>(&self, text: &'t str) -> Option<&'t str> {
        Some(&text[self.regex()?.find(text)?.end()..])
    }
}

impl Conventions {
    /// Those of the file that holds `text`.
    pub(super) fn of(format: Format, settings: &SourceConfig, text: &str) -> &'static Self {
        let has_mark = |mark: &String| memchr::memmem::find(text.as_bytes(), mark.as_bytes()).is_some();
        let vendors = || VENDORS.iter().filter(|vendor| vendor.formats.contains(&format));
        let by_dialect =
            || vendors().find(|vendor| vendor.dialects.iter().any(|it| settings.dialect.as_ref() == Some(it)));
        vendors().find(|vendor| vendor.marks.iter().any(has_mark)).or_else(by_dialect).unwrap_or(&NO_VENDOR)
    }

    pub(super) fn is_extension(&self, name: &str) -> bool {
        self.extension_pattern.is_match(name)
    }

    /// `prose` with its replacements made.
    pub(super) fn corrected<'t>(&self, mut prose: Cow<'t, str>) -> Cow<'t, str> {
        for (written, meant) in &self.prose_replacements {
            if prose.contains(written) {
                prose = prose.replace(written, meant).into();
            }
        }
        prose
    }

    /// `comment` with its corrections made.
    pub(super) fn corrected_comment(&self, mut comment: String) -> String {
        for (slip, meant) in &self.comment_corrections {
            if let Some(Cow::Owned(corrected)) = slip.regex().map(|slip| slip.replace_all(&comment, meant)) {
                comment = corrected;
            }
        }
        comment
    }

    /// The summary of a row's or an entry's text, from where it starts to say what the name is. It may be empty.
    pub(super) fn summary(&self, text: &str) -> String {
        match self.preamble_pattern.rest(text) {
            Some(rest) => capitalised(&summary(rest)),
            None => summary(text),
        }
    }

    /// All the labels that hold in one of its files.
    pub(super) fn enabled_sections(&self, settings: &SourceConfig) -> Vec<String> {
        [&settings.enabled_sections[..], &self.enabled_sections].concat()
    }

    /// The [`crate::model::Entity::overload_rank`] of the functions in the file at `path`.
    pub(super) fn overload_rank(&self, path: &str) -> u8 {
        (1..).zip(&self.secondary_headers).find(|(_, name)| *name == last_part(path)).map_or(0, |(rank, _)| rank)
    }

    pub(super) fn is_implementation(&self, path: &str) -> bool {
        self.implementation_headers.iter().any(|name| name == last_part(path))
    }

    pub(super) fn is_helper(&self, declaration: &Declaration) -> bool {
        self.helper_pattern.regex().is_some_and(|pattern| pattern.is_match(&declaration.qualified()))
    }

    /// `heading` is in lower case.
    pub(super) fn is_host_name_column(&self, heading: &str) -> bool {
        self.host_name_columns.iter().any(|word| heading.contains(word))
    }

    /// What the functions that may share a comment have in common: a stem, and whether a width follows it.
    pub(super) fn function_family<'a>(&self, mut name: &'a str, is_any_width: bool) -> (&'a str, bool) {
        for suffix in &self.variant_suffixes {
            name = name.strip_suffix(suffix).unwrap_or(name);
        }
        match self.width_suffixes.iter().find_map(|width| name.strip_suffix(width)) {
            Some(stem) if is_any_width => (stem, true),
            _ => (name, false),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_pattern_compiles() {
        for vendor in VENDORS.iter() {
            let Conventions { extension_pattern, availability_pattern, provider_pattern, helper_pattern, .. } = vendor;
            let patterns =
                [extension_pattern, availability_pattern, provider_pattern, helper_pattern, &vendor.preamble_pattern];
            for pattern in patterns.into_iter().chain(vendor.comment_corrections.iter().map(|(slip, _)| slip)) {
                assert_eq!(pattern.source.as_deref().and_then(|source| Regex::new(source).err()), None);
            }
        }
    }

    #[test]
    fn each_vendor_is_found_by_its_own_marks_and_only_in_its_formats() {
        let settings = SourceConfig::default();
        for vendor in VENDORS.iter() {
            for mark in &vendor.marks {
                assert!(std::ptr::eq(Conventions::of(vendor.formats[0], &settings, mark), vendor), "{mark}");
                assert!(Conventions::of(Format::Markdown, &settings, mark).marks.is_empty(), "{mark}");
            }
        }
    }
}
