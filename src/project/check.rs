//! The rules that a configuration must keep, beyond the types of its keys.

use std::collections::HashSet;
use std::path::Path;
use std::sync::LazyLock;

use regex::Regex;

use crate::base::diagnostic::{Diagnostic, Result, closest, did_you_mean};
use crate::base::url::{self, is_web_address};
use crate::model::{Config, ExternalConfig, PROFILE_ATTRIBUTES, RegistryConfig, SourceConfig, encoding_called};
use crate::source::{Globs, git};

/// A key whose value is wrong.
pub(super) struct BadKey {
    /// The list and the number of the table that it is in, unless it is the site's.
    pub(super) table: Option<(&'static str, usize)>,
    pub(super) key: &'static str,
    /// Which of its entries, if it is a list.
    pub(super) entry: Option<usize>,
    pub(super) fault: Box<Diagnostic>,
}

fn bad_key(key: &'static str, message: impl Into<String>, hint: &str) -> BadKey {
    BadKey { table: None, key, entry: None, fault: Box::new(Diagnostic::usage("config", message).hint(hint)) }
}

const WEB_ADDRESS_HINT: &str = "start it with https:// or http://";

impl Config {
    pub(super) fn check(&self) -> Result<(), BadKey> {
        if self.sources.is_empty() {
            return Err(bad_key("source", "there is no [[source]]", "add one with `refsite add PATH`"));
        }
        let is_colour = |text: &str| {
            text.strip_prefix('#')
                .is_some_and(|hex| [3, 6].contains(&hex.len()) && hex.bytes().all(|b| b.is_ascii_hexdigit()))
        };
        if self.accent.as_deref().is_some_and(|accent| !is_colour(accent)) {
            return Err(bad_key("accent", "`accent` is not a colour", "write it like \"#0b6bcb\""));
        }
        if self.base_url.as_deref().is_some_and(|base| !is_web_address(base)) {
            return Err(bad_key("base_url", "`base_url` is not a web address", WEB_ADDRESS_HINT));
        }
        let mut keys = HashSet::new();
        for (number, source) in self.sources.iter().enumerate() {
            let in_source = |bad| BadKey { table: Some(("source", number)), ..bad };
            source.check().map_err(in_source)?;
            if !keys.insert(source.key().to_lowercase()) {
                let message = format!("two sources are both `{}`", source.key());
                return Err(in_source(bad_key("name", message, "give them different names or versions")));
            }
        }
        let names = || self.sources.iter().map(|source| source.name.as_str());
        if let Some(home) = self.home.as_deref().filter(|&home| !home.is_empty() && names().all(|name| name != home)) {
            let hint = did_you_mean(closest(home, names()), "give a source's `name`, or \"\" for a list of them all");
            return Err(bad_key("home", format!("`home` is `{home}`, and no source has that name"), &hint));
        }
        for (number, registry) in self.registries.iter().enumerate() {
            registry.check().map_err(|bad| BadKey { table: Some(("registry", number)), ..bad })?;
        }
        for (number, external) in self.externals.iter().enumerate() {
            external.check().map_err(|bad| BadKey { table: Some(("external", number)), ..bad })?;
        }
        Ok(())
    }
}

impl ExternalConfig {
    fn check(&self) -> Result<(), BadKey> {
        if is_web_address(&self.path.to_string_lossy()) {
            let hint = "download the file, and give the path of your copy: refsite doesn't fetch it";
            return Err(bad_key("path", "the `path` of an [[external]] is a web address", hint));
        }
        if self.url.is_empty() || self.url.contains([':', '#', '?']) && !is_web_address(&self.url) {
            let hint = "start it with https://, or give the way there from this site's root, such as \"../other\"";
            return Err(bad_key("url", "`url` is not the address of a site", hint));
        }
        Ok(())
    }
}

impl RegistryConfig {
    fn check(&self) -> Result<(), BadKey> {
        if self.source.is_empty() {
            let hint = "name the source that it speaks for, such as source = \"opencl\"";
            return Err(bad_key("source", "this registry has no `source`", hint));
        }
        if self.path.as_os_str().is_empty() {
            let message = format!("the registry of `{}` has no `path`", self.source);
            return Err(bad_key("source", message, "add its file, such as path = \"xml/cl.xml\""));
        }
        self.as_source().check_place()
    }
}

impl SourceConfig {
    /// Checks a source that is not in a file yet.
    pub(crate) fn validate(&self) -> Result<()> {
        self.check().map_err(|bad| *bad.fault)
    }

    fn check(&self) -> Result<(), BadKey> {
        const SEGMENT_HINT: &str = "it becomes a folder: use letters, digits, `-`, `_`, `+` and inner dots";
        if self.name.is_empty() {
            return Err(bad_key("name", "this source has no `name`", "add one, such as name = \"opencl\""));
        }
        if !url::is_segment(&self.name) {
            return Err(bad_key("name", format!("`{}` can't be a source's name", self.name), SEGMENT_HINT));
        }
        if url::is_reserved(&self.name) {
            return Err(bad_key("name", format!("the site itself uses the name `{}`", self.name), "choose another"));
        }
        if let Some(version) = self.version.as_ref().filter(|version| !url::is_segment(version)) {
            return Err(bad_key("version", format!("`{version}` can't be a version"), SEGMENT_HINT));
        }
        let has_path = !self.path.as_os_str().is_empty();
        if self.builtin.is_some() && (has_path || self.git.is_some()) {
            return Err(bad_key("builtin", "a built-in source has no `path` or `git`", "remove one or the other"));
        }
        if !has_path && self.git.is_none() && self.builtin.is_none() {
            let message = format!("source `{}` has no `path`", self.name);
            return Err(bad_key("name", message, "add the file or folder to read"));
        }
        self.check_place()?;
        self.check_lists()?;
        let patterns = [("edit_url", &self.edit_url), ("source_url", &self.source_url)];
        for (key, value) in [("homepage", &self.homepage), ("spec_url", &self.spec_url)].into_iter().chain(patterns) {
            if value.as_deref().is_some_and(|address| !is_web_address(address)) {
                return Err(bad_key(key, format!("`{key}` is not a web address"), WEB_ADDRESS_HINT));
            }
        }
        if self.source_url.as_ref().is_some_and(|pattern| !pattern.contains("{path}")) {
            let hint = "write it like \"https://github.com/team/ring/blob/main/{path}#L{line}\"";
            return Err(bad_key("source_url", "`source_url` has no `{path}`", hint));
        }
        if self.doxygen_naming.create_subdirs_level.is_some_and(|level| level > 8) {
            return Err(bad_key("doxygen_naming", "`create_subdirs_level` is over 8", "copy it from the Doxyfile"));
        }
        for (key, globs) in [("only", &self.only), ("exclude", &self.exclude)] {
            Globs::new(globs).map_err(|error| bad_key(key, error.to_string(), "write globs such as \"detail/**\""))?;
        }
        if let Some(label) = self.encoding.as_ref().filter(|label| encoding_called(label).is_none()) {
            let hint = "give a WHATWG label, such as \"windows-1252\", \"shift_jis\", \"gbk\" or \"utf-16le\"";
            return Err(bad_key("encoding", format!("`{label}` is no encoding that refsite knows"), hint));
        }
        if let Some(name) = self.profile.keys().find(|name| !PROFILE_ATTRIBUTES.contains(&name.as_str())) {
            let hint = format!("choose by one of {}", PROFILE_ATTRIBUTES.join(", "));
            return Err(bad_key("profile", format!("`{name}` is no attribute that tells variants apart"), &hint));
        }
        Ok(())
    }

    fn check_lists(&self) -> Result<(), BadKey> {
        let bad_entry = |key, entry, message, hint| BadKey { entry: Some(entry), ..bad_key(key, message, hint) };
        if let Some(at) = self.defines.iter().position(|text| !is_definition(text)) {
            let message = format!("`{}` defines no macro", self.defines[at]);
            return Err(bad_entry(
                "defines",
                at,
                message,
                "write \"NAME\", \"NAME=VALUE\" or \"NAME(x)=VALUE\", one in each entry",
            ));
        }
        if let Some(at) = self.undefines.iter().position(|text| !is_definition(text) || text.contains(['=', '(', ' ']))
        {
            let message = format!("`{}` is no macro's name", self.undefines[at]);
            return Err(bad_entry("undefines", at, message, "write the name alone, one in each entry"));
        }
        if let Some(at) = self.roots.iter().position(|root| leaves_folder(root)) {
            let message = format!("the root `{}` is not inside `path`", self.roots[at].display());
            return Err(bad_entry(
                "roots",
                at,
                message,
                "set `path` to a folder that holds all roots, and write them from there",
            ));
        }
        Ok(())
    }

    /// Checks the keys that say where the files are.
    fn check_place(&self) -> Result<(), BadKey> {
        if self.path.to_string_lossy().contains(char::is_control) {
            let message = "`path` has a control character, as `\\n` or `\\t` makes in double quotes";
            return Err(bad_key("path", message, r"put a Windows path in single quotes: path = 'docs\new'"));
        }
        for (key, value) in [("rev", &self.rev), ("commit", &self.commit), ("fetched", &self.fetched)] {
            if value.is_some() && self.git.is_none() {
                let hint = "add the repository's address, or remove the key";
                return Err(bad_key(key, format!("`{key}` needs `git`"), hint));
            }
        }
        self.check_git()
    }

    /// These values become arguments of git, which must not take them for options.
    fn check_git(&self) -> Result<(), BadKey> {
        let Some(address) = &self.git else { return Ok(()) };
        if git::holds_secret(address) {
            let hint = "take it out, and give it to a git credential helper instead: see `git help credentials`";
            return Err(bad_key("git", format!("the address of `{}` holds a password or a token", self.name), hint));
        }
        if address.is_empty() || address.starts_with('-') || address.contains(char::is_control) {
            return Err(bad_key("git", format!("`{address}` is not a repository's address"), "give a URL or a path"));
        }
        if let Some(rev) = self.rev.as_ref().filter(|rev| !git::is_plain_revision(rev)) {
            return Err(bad_key("rev", format!("`{rev}` is not a revision"), "give a branch, a tag or a commit"));
        }
        if let Some(commit) = self.commit.as_ref().filter(|commit| !git::is_commit(commit)) {
            let message = format!("`{commit}` is not a commit's full name");
            return Err(bad_key("commit", message, "put it in `rev` instead"));
        }
        let path = self.path.to_string_lossy();
        if leaves_folder(&self.path) || path.contains(char::is_control) {
            let message = format!("`{path}` is not inside the repository");
            return Err(bad_key("path", message, "write it from the repository's root"));
        }
        Ok(())
    }
}

fn leaves_folder(path: &Path) -> bool {
    path.has_root() || path.to_string_lossy().split(['/', '\\']).any(|part| part == "..")
}

/// Whether `text` is `NAME`, `NAME=VALUE` or `NAME(a, b)=VALUE`.
pub(super) fn is_definition(text: &str) -> bool {
    static DEFINITION: LazyLock<Regex> = LazyLock::new(|| {
        let (name, last) = (r"[A-Za-z_$][A-Za-z0-9_$]*", r"\s*\.\.\.");
        let parameters = format!(r"\(\s*(?:(?:{name}\s*,\s*)*(?:{name}(?:{last})?|{last}))?\s*\)");
        Regex::new(&format!(r"^\s*{name}(?:{parameters})?\s*(?s:=.*)?$")).expect("it is valid")
    });
    DEFINITION.is_match(text)
}
