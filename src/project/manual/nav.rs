//! The `nav` of a mkdocs.yml.

use std::path::Path;

use percent_encoding::percent_decode_str;

use super::yaml::{Node, Value};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::slash_path::{folder_of, join, last_part, stem_if};
use crate::base::text::collapsed;
use crate::base::url;
use crate::model::{Destination, NavigationEntry};

/// Aliases can make a short file stand for any number.
const MAX_ENTRIES: usize = 50_000;
const MARKDOWN: [&str; 4] = ["md", "markdown", "mdown", "mkd"];

pub(super) struct Surroundings<'a> {
    pub(super) documents: &'a Path,
    pub(super) base_url: Option<&'a str>,
    /// Whether an index.md that opens a section is the section's page even if it has a title of its own.
    pub(super) has_indexes: bool,
}

/// Without a `nav`, MkDocs lists the folders, unless a plugin takes a SUMMARY.md for one.
pub(super) fn read(
    nav: Option<&Node>,
    around: &Surroundings<'_>,
    warnings: &mut Vec<Diagnostic>,
) -> Result<Vec<NavigationEntry>> {
    let mut walk = Walk { around, warnings, count: 0 };
    let entries = nav.map_or(Ok(Vec::new()), |nav| walk.entries(nav))?;
    if entries.is_empty() && !around.documents.join("SUMMARY.md").exists() {
        let destination = Destination::Folder(String::new());
        return Ok(vec![NavigationEntry { title: None, destination, children: Vec::new() }]);
    }
    Ok(entries)
}

struct Walk<'a> {
    around: &'a Surroundings<'a>,
    warnings: &'a mut Vec<Diagnostic>,
    count: usize,
}

impl Walk<'_> {
    fn entries(&mut self, list: &Node) -> Result<Vec<NavigationEntry>> {
        let mut entries = Vec::new();
        for item in list.items() {
            if let Value::Table(titled) = &item.value {
                self.count(item)?;
                for (title, value) in titled {
                    entries.extend(self.entry(Some(collapsed(title)).filter(|title| !title.is_empty()), value)?);
                }
            } else {
                entries.extend(self.entry(None, item)?);
            }
        }
        Ok(entries)
    }

    fn count(&mut self, node: &Node) -> Result<()> {
        self.count += 1;
        if self.count > MAX_ENTRIES {
            let fault = Diagnostic::usage("config", format!("`nav` has over {MAX_ENTRIES} parts"));
            return Err(fault.at(node.position.clone()).hint("name folders in place of their files"));
        }
        Ok(())
    }

    fn entry(&mut self, title: Option<String>, node: &Node) -> Result<Option<NavigationEntry>> {
        self.count(node)?;
        let written = match &node.value {
            Value::Text(written) => written.trim(),
            Value::List(_) | Value::Table(_) => {
                let children = self.entries(node)?;
                return Ok(Some(self.section(title, children)));
            }
            Value::Null | Value::Unknown => {
                let message = format!("the entry `{}` of `nav` names no page", title.unwrap_or_default());
                self.warn(node, message, "write `Title: page.md`, or list pages under it");
                return Ok(None);
            }
        };
        let Some(destination) = self.destination(written) else {
            let message = format!("`{written}` in `nav` is no Markdown file in {}", self.around.documents.display());
            self.warn(node, message, "correct its path, which starts at `docs_dir`, or give a whole web address");
            return Ok(None);
        };
        Ok(Some(NavigationEntry { title, destination, children: Vec::new() }))
    }

    fn section(&self, title: Option<String>, mut children: Vec<NavigationEntry>) -> NavigationEntry {
        let is_index = |first: &NavigationEntry| {
            let Destination::File(file) = &first.destination else { return false };
            let stem = stem_if(last_part(file), &MARKDOWN).unwrap_or_default().to_lowercase();
            let is_own = first.children.is_empty() && (self.around.has_indexes || first.title.is_none());
            is_own && ["index", "readme"].contains(&&*stem)
        };
        let has_index = title.is_some() && children.first().is_some_and(is_index);
        let destination = if has_index { children.remove(0).destination } else { Destination::Nowhere };
        NavigationEntry { title, destination, children }
    }

    fn destination(&self, written: &str) -> Option<Destination> {
        if url::is_web_address(written) {
            return Some(Destination::Outside(written.to_owned()));
        }
        // Plugins have these for all pages that are not named.
        if written == "..." || written.starts_with("... |") {
            return Some(Destination::Folder(String::new()));
        }
        let path = written.replace('\\', "/");
        let without_fragment = path.split('#').next().unwrap_or_default();
        let decoded = percent_decode_str(without_fragment).decode_utf8_lossy();
        let on_this_host = || {
            let origin: Vec<_> = self.around.base_url?.splitn(4, '/').take(3).collect();
            written.starts_with('/').then(|| Destination::Outside(origin.join("/") + written))
        };
        self.local(&path).or_else(|| self.local(&decoded)).or_else(on_this_host)
    }

    fn local(&self, written: &str) -> Option<Destination> {
        let path = join("", written).filter(|path| !path.is_empty() || written.starts_with('.'))?;
        let path = if ["*", "*.md"].contains(&last_part(&path)) { folder_of(&path).to_owned() } else { path };
        let place = self.around.documents.join(&path);
        if place.is_dir() {
            return Some(Destination::Folder(path));
        }
        (place.is_file() && stem_if(&path, &MARKDOWN).is_some()).then_some(Destination::File(path))
    }

    fn warn(&mut self, node: &Node, message: String, hint: &str) {
        self.warnings.push(Diagnostic::warning("dead-link", message).at(node.position.clone()).hint(hint));
    }
}
