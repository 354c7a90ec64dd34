//! The keys of a mkdocs.yml.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use super::yaml::{self, Node, Value};
use super::{Fence, nav, read};
use crate::base::diagnostic::{Diagnostic, Position, Result, closest};
use crate::base::url;
use crate::model::{FileRules, Manual, SourceConfig};
use crate::project::imports::Imported;
use crate::source::{Rules, is_picture, normalised};

/// The keys that a slip of the pen is looked for in.
const KEYS: [&str; 7] = ["INHERIT", "site_name", "site_description", "docs_dir", "nav", "exclude_docs", "draft_docs"];
/// Keys of MkDocs that are close to those.
const OTHER_KEYS: [&str; 1] = ["site_dir"];
const MAX_INHERITED: usize = 16;
/// How deep `INHERIT` joins tables: down to the options of a plugin.
const MERGED_LEVELS: usize = 3;

pub(super) fn import(file: &Path, fence: &Fence, given: &BTreeMap<String, String>) -> Result<Imported> {
    let mut files = Vec::new();
    let top = load(file, fence, given, &mut files)?;
    let mut keys = Keys { top: &top, warnings: Vec::new() };
    keys.check_spelling();
    let position = top.get("docs_dir").map_or_else(|| Position::file(file), |node| node.position.clone());
    let path = fence.documents("docs_dir", keys.text("docs_dir").unwrap_or("docs"), &position)?;
    let base_url = keys.text("site_url").filter(|address| url::is_web_address(address)).map(url::base);
    let features = top.get("theme").and_then(|theme| theme.get("features")).map_or_else(Vec::new, Node::items);
    let has_indexes =
        features.iter().any(|it| it.text() == Some("navigation.indexes")) || keys.plugin("section-index").is_some();
    let around = nav::Surroundings { documents: &path, base_url: base_url.as_deref(), has_indexes };
    let manual = Manual {
        navigation: nav::read(top.get("nav").or(top.get("pages")), &around, &mut keys.warnings)?,
        unpublished: keys.unpublished()?,
        unlisted: FileRules { lists: keys.patterns("not_in_nav")?.into_iter().collect(), ..FileRules::default() },
        has_directory_urls: !keys.text("use_directory_urls").is_some_and(|it| it.eq_ignore_ascii_case("false")),
        snippet_places: snippet_places(&top, fence),
        ..Manual::default()
    };
    let logo = logo(&top, &path, fence);
    let description = keys.text("site_description").map(str::to_owned);
    let source = SourceConfig { path, description, edit_url: keys.edit_url(), manual, ..SourceConfig::default() };
    let title = keys.text("site_name").unwrap_or_default().to_owned();
    Ok(Imported { source, title, logo, base_url, files, warnings: keys.warnings, ..Imported::default() })
}

/// The keys of `file` on top of those that it inherits. Each file is added to `files`.
fn load(file: &Path, fence: &Fence, given: &BTreeMap<String, String>, files: &mut Vec<PathBuf>) -> Result<Rc<Node>> {
    files.push(file.to_owned());
    let own = yaml::parse(&read(file)?, file, given)?;
    if !matches!(own.value, Value::Table(_) | Value::Null) {
        let fault = Diagnostic::usage("config", "this is no list of `key: value`").at(own.position.clone());
        return Err(fault.hint("start with a line such as `site_name: Ring`"));
    }
    let Some(inherit) = own.get("INHERIT") else { return Ok(own) };
    let fault = |message: &str, hint| Diagnostic::usage("config", message).at(inherit.position.clone()).hint(hint);
    let written = inherit.text().ok_or_else(|| fault("`INHERIT` names no file", "give it one path"))?;
    let base = fence.place(file.parent().unwrap_or(file), "INHERIT", written, &inherit.position)?;
    if files.contains(&base) || files.len() > MAX_INHERITED {
        let message = format!("`{written}` inherits from itself, or from over {MAX_INHERITED} files");
        return Err(fault(&message, "remove one `INHERIT`"));
    }
    Ok(Node::merged(&load(&base, fence, given, files)?, &own, MERGED_LEVELS))
}

/// The snippets' `base_path`. What may be included from there is judged for each file.
fn snippet_places(top: &Node, fence: &Fence) -> Vec<Option<PathBuf>> {
    let extensions = top.get("markdown_extensions").map_or_else(Vec::new, Node::items);
    let bases = extensions.into_iter().find_map(|extension| extension.get("pymdownx.snippets")?.get("base_path"));
    let place = |base: &Node| Some(normalised(&fence.folder.join(base.text()?.replace('\\', "/"))));
    bases.into_iter().flat_map(Node::items).map(place).collect()
}

/// A logo that isn't among the documents is part of the theme, and no fault.
fn logo(top: &Node, documents: &Path, fence: &Fence) -> Option<PathBuf> {
    let logo = top.get("theme")?.get("logo")?;
    let path = fence.place(documents, "logo", logo.text()?, &logo.position).ok()?;
    (path.is_file() && is_picture(&path)).then_some(path)
}

struct Keys<'a> {
    top: &'a Node,
    warnings: Vec<Diagnostic>,
}

impl<'a> Keys<'a> {
    fn warn(&mut self, node: &Node, message: String, hint: &str) {
        self.warnings.push(Diagnostic::warning("config", message).at(node.position.clone()).hint(hint));
    }

    fn check_spelling(&mut self) {
        let Value::Table(entries) = &self.top.value else { return };
        for (key, value) in entries.iter().filter(|(key, _)| !OTHER_KEYS.contains(&key.as_str())) {
            if let Some(meant) = closest(key, KEYS).filter(|meant| meant != key) {
                self.warn(value, format!("unknown key `{key}`"), &format!("did you mean `{meant}`?"));
            }
        }
    }

    fn text(&mut self, key: &str) -> Option<&'a str> {
        let node = self.top.get(key)?;
        if matches!(node.value, Value::List(_) | Value::Table(_)) {
            self.warn(node, format!("`{key}` is not text, and is not used"), "put its value in quotes");
        }
        node.text().map(str::trim)
    }

    /// The options of a plugin that is on. Plugins are a list or a table.
    fn plugin(&self, name: &str) -> Option<&'a Node> {
        self.top.get("plugins")?.items().into_iter().find_map(|plugin| match &plugin.value {
            Value::Text(own) if own == name => Some(plugin),
            Value::Table(plugins) => plugins.get(name).map(Rc::as_ref),
            _ => None,
        })
    }

    /// The lines of `key`, which are those of a .gitignore. A fault is an error, as they say what is private.
    fn patterns(&mut self, key: &str) -> Result<Option<String>> {
        let Some(node) = self.top.get(key) else { return Ok(None) };
        let list = self.texts(key, node)?.join("\n");
        check(&FileRules { lists: vec![list.clone()], ..FileRules::default() }, key, node)?;
        Ok(Some(list))
    }

    fn texts(&mut self, key: &str, node: &'a Node) -> Result<Vec<&'a str>> {
        let mut texts = Vec::new();
        for item in node.items() {
            match &item.value {
                Value::Text(text) => texts.push(text.as_str()),
                Value::Null => {}
                Value::Unknown => {
                    let message = format!("`{key}` has a tag whose value is not known, so that leaves nothing out");
                    self.warn(item, message, "write the patterns out, or give `!ENV` a value with --set NAME=VALUE");
                }
                Value::List(_) | Value::Table(_) => {
                    let fault = Diagnostic::usage("config", format!("`{key}` is no list of patterns"));
                    return Err(fault.at(item.position.clone()).hint("write `|`, and then a pattern on each line"));
                }
            }
        }
        Ok(texts)
    }

    fn unpublished(&mut self) -> Result<FileRules> {
        let excluded = format!("/templates/\n{}", self.patterns("exclude_docs")?.unwrap_or_default());
        let lists = [excluded].into_iter().chain(self.patterns("draft_docs")?).collect();
        let mut rules = FileRules { lists, expressions: Vec::new() };
        let Some(plugin) = self.plugin("exclude") else { return Ok(rules) };
        if let Some(globs) = plugin.get("glob") {
            rules.expressions.extend(self.texts("glob", globs)?.into_iter().map(expression_for));
        }
        if let Some(expressions) = plugin.get("regex") {
            rules.expressions.extend(self.texts("regex", expressions)?.into_iter().map(str::to_owned));
        }
        check(&rules, "exclude", plugin)?;
        Ok(rules)
    }

    fn edit_url(&mut self) -> Option<String> {
        let repository = self.text("repo_url").unwrap_or_default().trim_end_matches('/');
        let host = repository.split('/').nth(2).unwrap_or_default().to_lowercase();
        let pattern = match (self.text("edit_uri_template"), self.text("edit_uri"), &*host) {
            (Some(template), ..) => template.replace("{path!q}", "{path}").replace("{path_noext}.md", "{path}"),
            (_, Some(""), _) => return None,
            (_, Some(start), _) => format!("{}/{{path}}", start.trim_end_matches('/')),
            (.., "github.com" | "gitlab.com") => "edit/master/docs/{path}".to_owned(),
            (.., "bitbucket.org") => "src/default/docs/{path}".to_owned(),
            _ => return None,
        };
        let address = match pattern.chars().next() {
            _ if url::is_web_address(&pattern) => pattern,
            Some('?' | '#') => format!("{repository}{pattern}"),
            Some('/') => format!("{}//{host}{pattern}", repository.split('/').next()?),
            _ => format!("{repository}/{pattern}"),
        };
        (url::is_web_address(&address) && !address.replace("{path}", "").contains('{')).then_some(address)
    }
}

fn check(rules: &FileRules, key: &str, node: &Node) -> Result<()> {
    Rules::new(rules).map(drop).map_err(|cause| {
        let fault = Diagnostic::usage("config", format!("a pattern in `{key}` can't be read: {cause}"));
        fault.at(node.position.clone()).hint("correct it, so that it is known which files are meant")
    })
}

/// The regular expression for a glob of Python's `fnmatch`, whose `*` takes slashes too.
fn expression_for(glob: &str) -> String {
    let escaped = regex::escape(glob).replace(r"\*", ".*").replace(r"\?", ".");
    escaped.replace(r"\[!", "[^").replace(r"\[", "[").replace(r"\]", "]").replace(r"\-", "-") + "$"
}
