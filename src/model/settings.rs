//! The settings of a site and of its sources, as site.toml gives them.

use std::collections::BTreeMap;
use std::num::NonZeroU16;
use std::path::{Path, PathBuf};
use std::time::Duration;

use encoding_rs::{Encoding, UTF_8};
use serde::{Deserialize, Serialize};

use super::Manual;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::url;

/// The title of a site that has none.
pub(crate) const DEFAULT_TITLE: &str = "Reference";
/// What the two halves of a project's documentation are called.
pub(crate) const GUIDES_TITLE: &str = "Guides";
pub(crate) const API_TITLE: &str = "API";

/// A whole site's settings. After loading, every path in it is absolute, but for a git source's.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct Config {
    pub(crate) title: String,
    /// A sentence for the home page.
    pub(crate) description: Option<String>,
    /// The name of the source whose front page is the home page. Unless set, that of a site's only source is.
    /// If it is empty, the home page lists the sources.
    pub(crate) home: Option<String>,
    /// Where the site is published. After loading, it ends with `/`.
    pub(crate) base_url: Option<String>,
    pub(crate) logo: Option<PathBuf>,
    /// `#rgb` or `#rrggbb`.
    pub(crate) accent: Option<String>,
    /// Style sheets that follow the built-in one.
    pub(crate) css: Vec<PathBuf>,
    /// The folder that holds the user's `templates/` and `static/`, if not that of site.toml.
    pub(crate) theme: Option<PathBuf>,
    /// Files that add dialects, name families and generic types.
    pub(crate) dialects: Vec<PathBuf>,
    /// Files that add to the porting table.
    pub(crate) counterparts: Vec<PathBuf>,
    /// The dialect that `show` and `port` prefer among namesakes.
    pub(crate) default_dialect: Option<String>,
    /// The version of each API that the project's code is written for.
    pub(crate) targets: BTreeMap<String, String>,
    /// Where site.toml has each of those.
    #[serde(skip)]
    pub(crate) target_positions: BTreeMap<String, Position>,
    pub(crate) server: ServerConfig,
    #[serde(rename = "source")]
    pub(crate) sources: Vec<SourceConfig>,
    #[serde(rename = "registry")]
    pub(crate) registries: Vec<RegistryConfig>,
    /// Other people's documentation. Where two have one name, the first wins.
    #[serde(rename = "external")]
    pub(crate) externals: Vec<ExternalConfig>,
    /// The site.toml that this was read from.
    #[serde(skip)]
    pub(crate) file: Option<PathBuf>,
    #[serde(skip)]
    pub(crate) imports: Imports,
}

/// What a site has taken from other programs' configuration files, and how to take it again.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Imports {
    /// The PATHs of the command line, where there is no site.toml.
    pub(crate) paths: Vec<PathBuf>,
    /// The values that the command line gives to the variables of templates.
    pub(crate) variables: BTreeMap<String, String>,
    /// Each file that was read.
    pub(crate) files: Vec<PathBuf>,
    pub(crate) warnings: Vec<Diagnostic>,
    pub(crate) surveyed: Option<Surveyed>,
}

/// The project whose folder was a command's PATH, and gave the sources.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Surveyed {
    pub(crate) root: PathBuf,
    /// Stands for the files that decided them, as they were.
    pub(crate) stamps: u64,
}

/// One `[[source]]`.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct SourceConfig {
    pub(crate) name: String,
    pub(crate) version: Option<String>,
    pub(crate) title: Option<String>,
    /// A sentence for the home page.
    pub(crate) description: Option<String>,
    pub(crate) path: PathBuf,
    /// The files and folders inside `path` that are read, in the order of their guides. With none, all of it is.
    pub(crate) roots: Vec<PathBuf>,
    /// Whether the folders inside a folder are read too. On unless set.
    pub(crate) recursive: Option<bool>,
    /// Whether the symlinks in its folders are followed. On unless set.
    pub(crate) symlinks: Option<bool>,
    pub(crate) format: Option<Format>,
    /// Where `path` is a Doxyfile that is a template, the values of its variables.
    pub(crate) variables: BTreeMap<String, String>,
    /// A repository that `path` is relative to.
    pub(crate) git: Option<String>,
    /// The branch, tag or commit to fetch.
    pub(crate) rev: Option<String>,
    /// The commit that `rev` was when it was last fetched.
    pub(crate) commit: Option<String>,
    /// `REV@COMMIT`, as they were then. It shows a `rev` that has been changed without its `commit`.
    pub(crate) fetched: Option<String>,
    /// One of the sets inside the binary, in place of `path`.
    pub(crate) builtin: Option<Builtin>,
    /// The dialect of every page, in place of detection. `none` turns dialects off.
    pub(crate) dialect: Option<String>,
    /// Places outside `path` that entities, includes, images and symlinks may reach.
    pub(crate) allow: Vec<PathBuf>,
    /// Globs, relative to `path`, of the files to read. With none, all are.
    pub(crate) only: Vec<String>,
    /// Globs, relative to `path`, of files that are neither read nor copied.
    pub(crate) exclude: Vec<String>,
    /// More extensions of headers, without the dot.
    pub(crate) extensions: Vec<String>,
    /// Names that are left out with all inside them, as in Doxygen's `EXCLUDE_SYMBOLS`.
    pub(crate) exclude_symbols: Vec<String>,
    pub(crate) show: Vec<Shown>,
    pub(crate) hide: Vec<Hidden>,
    /// Whether the files that git ignores are left out. On unless set.
    pub(crate) gitignore: Option<bool>,
    /// A WHATWG label, for the files that declare no encoding.
    pub(crate) encoding: Option<String>,
    /// Plain text that is shown at the foot of every page.
    pub(crate) notice: Option<String>,
    /// Where the original is published.
    pub(crate) homepage: Option<String>,
    /// Where references to the specification lead.
    pub(crate) spec_url: Option<String>,
    /// "Edit this page" leads here, with `{path}` replaced by the page's file.
    pub(crate) edit_url: Option<String>,
    /// "Defined at line" leads here, with `{path}`, `{line}` and `{commit}` replaced.
    pub(crate) source_url: Option<String>,
    /// Whether the addresses that Doxygen gave its pages forward to ours. Off unless set.
    pub(crate) doxygen_addresses: Option<bool>,
    pub(crate) doxygen_naming: DoxygenNaming,
    /// Whether `$...$` is TeX. On unless set.
    pub(crate) math: Option<bool>,
    /// Whether the source code is published. Off unless set, but for the built-in sets, which hold no secret.
    pub(crate) listings: Option<bool>,
    /// Whether the pages of headers name the file and the line of each declaration. On unless set.
    pub(crate) locations: Option<bool>,
    /// `NAME`, `NAME=VALUE` or `NAME(x)=VALUE`.
    pub(crate) defines: Vec<String>,
    /// Macros that count as not defined, whatever a header says.
    pub(crate) undefines: Vec<String>,
    pub(crate) conditions: Option<Conditions>,
    /// The only macros, beside those of `defines`, whose uses may make declarations. All may unless set.
    pub(crate) expand_only: Option<Vec<String>>,
    /// Whether included headers give macros. On unless set.
    pub(crate) follow_includes: Option<bool>,
    /// Whether the bodies in source files are read for what they call. Off unless set. Those in headers always are.
    pub(crate) calls: Option<bool>,
    /// Whether pages have graphs of inheritance, includes and calls. On unless set.
    pub(crate) graphs: Option<bool>,
    /// The kinds of graph that are left out.
    pub(crate) hidden_graphs: Vec<super::GraphKind>,
    /// Whether the Markdown files beside headers are read. Unless set, they are where there are `roots`.
    pub(crate) guides: Option<bool>,
    /// The guide that is the front page, from `path`.
    pub(crate) main_page: Option<PathBuf>,
    /// Whether comments have Markdown. On unless set.
    pub(crate) markdown: Option<bool>,
    /// Whether `//` and `/* */` comments are documentation too. Off unless set.
    pub(crate) plain_comments: Option<bool>,
    /// Whether every comment that opens with a row of stars is documentation. Off unless set.
    pub(crate) banner_comments: Option<bool>,
    /// The language that is shown of a comment with several, as `\~german` names it. English unless set.
    pub(crate) comment_language: Option<String>,
    /// The commands, such as `todo` or `bug`, whose paragraphs are left out.
    pub(crate) hidden_notes: Vec<String>,
    /// Folders that `#include` searches for macros. They may be reached, like `allow`.
    pub(crate) include: Vec<PathBuf>,
    /// Files and folders where a file to be quoted is looked for by its name, at any depth. They may be reached.
    pub(crate) examples: Vec<PathBuf>,
    /// The same for pictures.
    pub(crate) images: Vec<PathBuf>,
    /// Comment commands, as in Doxygen's `ALIASES`.
    pub(crate) aliases: BTreeMap<String, String>,
    /// The labels that hold in `\if` and `\cond`.
    pub(crate) enabled_sections: Vec<String>,
    /// The variants of DocBook to show, by attribute. Values are separated by `;`, as they are there.
    pub(crate) profile: BTreeMap<String, String>,
    /// The attributes that AsciiDoc starts with, as after `-a` on Asciidoctor's command line.
    pub(crate) attributes: BTreeMap<String, String>,
    /// The edition of its preset that `add` or `update` has brought it up to.
    pub(crate) preset_edition: Option<u32>,
    #[serde(skip)]
    pub(crate) manual: Manual,
}

/// What a source of headers leaves out unless `show` has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Shown {
    Private,
    /// The private functions that are virtual and have a comment.
    PrivateVirtual,
    /// What follows `\internal`.
    Internal,
    /// What a source file declares without a comment.
    SourceFiles,
}

/// What a source of headers shows unless `hide` has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Hidden {
    /// The `static` functions and variables outside classes.
    Static,
    AnonymousNamespaces,
    /// The classes of source files.
    LocalClasses,
    /// What has no comment, and is in no class, namespace, group or file that has one.
    UndocumentedScopes,
    UndocumentedClasses,
    /// All but classes and namespaces.
    UndocumentedMembers,
}

/// What becomes of `#if`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Conditions {
    /// Every branch is read, and its declarations are labelled with its condition.
    #[default]
    Label,
    /// One branch is read, as Doxygen chooses it: a macro that nothing defines is not defined.
    Settle,
}

/// The settings by which Doxygen named a source's pages. They are called as in a Doxyfile.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct DoxygenNaming {
    /// On unless set, as on Linux.
    pub(crate) case_sense_names: Option<bool>,
    pub(crate) allow_unicode_names: Option<bool>,
    pub(crate) create_subdirs: Option<bool>,
    /// From 0 to 8, which it is unless set.
    pub(crate) create_subdirs_level: Option<u8>,
    /// The folders that the names of Markdown pages start from, relative to `path`. With none, that is `path`.
    pub(crate) strip_from_path: Vec<PathBuf>,
}

/// One `[[external]]`: the list of what another site documents.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct ExternalConfig {
    /// A Doxygen tag file, or Sphinx's objects.inv.
    pub(crate) path: PathBuf,
    /// Where that site is: a web address, or the way there from this site's root.
    pub(crate) url: String,
}

/// One `[[registry]]`: a file in Khronos's XML schema, with the names, values and versions of an API.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct RegistryConfig {
    /// The name of the sources that it speaks for: all their versions.
    pub(crate) source: String,
    pub(crate) path: PathBuf,
    /// Those of its APIs that the sources document. With none, that of its first feature.
    pub(crate) api: Vec<String>,
    // These four are as in a source.
    pub(crate) git: Option<String>,
    pub(crate) rev: Option<String>,
    pub(crate) commit: Option<String>,
    pub(crate) fetched: Option<String>,
}

impl RegistryConfig {
    /// Its file as a source, which is how it is fetched and opened.
    pub(crate) fn as_source(&self) -> SourceConfig {
        let Self { source: name, path, git, rev, commit, fetched, .. } = self.clone();
        SourceConfig { name, path, git, rev, commit, fetched, ..SourceConfig::default() }
    }
}

/// The attributes by which DocBook tells variants apart.
pub(crate) const PROFILE_ATTRIBUTES: [&str; 11] = [
    "arch",
    "audience",
    "condition",
    "conformance",
    "os",
    "outputformat",
    "revision",
    "security",
    "userlevel",
    "vendor",
    "wordsize",
];

/// What a source is written in.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    clap::ValueEnum,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Format {
    Docbook,
    Headers,
    Doxygen,
    Asciidoctor,
    Markdown,
    Udl,
    Asciidoc,
}

impl Format {
    /// Whether it is a set of reference pages that someone wrote one by one.
    pub(crate) fn is_refpages(self) -> bool {
        matches!(self, Self::Docbook | Self::Asciidoctor)
    }

    /// Whether its pages are made from declarations and their comments.
    pub(crate) fn is_code(self) -> bool {
        matches!(self, Self::Headers | Self::Doxygen)
    }

    /// Whether it is prose: guides, or a book.
    pub(crate) fn is_prose(self) -> bool {
        matches!(self, Self::Markdown | Self::Asciidoc)
    }

    /// The value of the `format` key.
    pub(crate) fn name(self) -> &'static str {
        self.into()
    }
}

/// A set of documents inside the binary.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Builtin {
    Opencl,
    Cuda,
    Glsl,
    Manual,
}

impl Config {
    /// The folder where `templates/` and `static/` override the built-in ones.
    pub(crate) fn theme_folder(&self) -> Option<&Path> {
        self.theme.as_deref().or_else(|| self.file.as_deref()?.parent())
    }
}

impl SourceConfig {
    /// `opencl/2.1`, or the name alone.
    pub(crate) fn key(&self) -> String {
        self.version.as_ref().map_or_else(|| self.name.clone(), |version| format!("{}/{version}", self.name))
    }

    /// Whether people edit it where it is: it is neither in git nor in the binary.
    pub(crate) fn is_edited(&self) -> bool {
        self.git.is_none() && self.builtin.is_none()
    }

    pub(crate) fn encoding(&self) -> &'static Encoding {
        self.encoding.as_deref().and_then(encoding_called).unwrap_or(UTF_8)
    }

    pub(crate) fn has_guides(&self) -> bool {
        self.guides.unwrap_or(!self.roots.is_empty())
    }

    /// The paths that start from site.toml, or from the top of the repository.
    pub(crate) fn places_mut(&mut self) -> impl Iterator<Item = &mut PathBuf> {
        let lists = [&mut self.allow, &mut self.include, &mut self.examples, &mut self.images];
        [&mut self.path].into_iter().chain(lists.into_iter().flatten())
    }

    /// Where `source_url` says that a line of one of its files is.
    pub(crate) fn line_url(&self, path: &str, line: u32) -> Option<String> {
        let commit = self.commit.as_deref().or(self.rev.as_deref()).unwrap_or("HEAD");
        let address = self.source_url.as_ref()?.replace("{line}", &line.to_string());
        Some(address.replace("{commit}", &url::address(commit, None)).replace("{path}", &url::address(path, None)))
    }

    pub(crate) fn has_listings(&self) -> bool {
        self.listings.unwrap_or(self.builtin.is_some())
    }
}

pub(crate) fn encoding_called(label: &str) -> Option<&'static Encoding> {
    Encoding::for_label_no_replacement(label.as_bytes())
}

const DEFAULT_TIMEOUT_SECONDS: u16 = 30;

/// How `serve` hosts the site.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, default)]
pub(crate) struct ServerConfig {
    /// A file of `user:bcrypt-hash` lines. With it, every request but `/healthz` needs a password.
    pub(crate) htpasswd: Option<PathBuf>,
    /// The names that the `Host` header may have, beside this machine's own and that of `base_url`.
    pub(crate) hosts: Vec<String>,
    /// The seconds that a client may take to send a request, or to take the next part of an answer.
    timeout: Option<NonZeroU16>,
}

impl ServerConfig {
    /// Makes paths absolute, given the folder of site.toml.
    pub(crate) fn anchor_paths(&mut self, folder: &Path) {
        if let Some(path) = &mut self.htpasswd {
            *path = folder.join(&path);
        }
    }

    pub(crate) fn timeout(&self) -> Duration {
        Duration::from_secs(self.timeout.map_or(DEFAULT_TIMEOUT_SECONDS, NonZeroU16::get).into())
    }
}
