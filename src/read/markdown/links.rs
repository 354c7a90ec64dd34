//! Where a file's links, images and symbol references lead.

use super::commands::Commands;
use super::include::Body;
use super::names::{Names, markdown_stem};
use crate::base::diagnostic::{Diagnostic, Lines, Position, Result};
use crate::base::names::{parts, unqualified};
use crate::base::slash_path::{join, last_part, stem_if, web_stem};
use crate::base::text::is_word_character;
use crate::model::{Manual, PathLink, Reach, Target};
use crate::read::headers::guide_commands::GuideEnvironment;
use crate::read::html::Address;
use crate::read::{CODE_EXTENSIONS, asciidoc, media};
use crate::source::{Folder, SourceFile};

/// One file's surroundings, and the warnings about it. Offsets are in the text of its [`Body`].
pub(super) struct Links<'a> {
    pub(super) folder: &'a Folder,
    pub(super) manual: &'a Manual,
    pub(super) names: &'a Names<'a>,
    pub(super) file: &'a SourceFile,
    pub(super) lines: &'a Lines<'a>,
    pub(super) body: &'a Body,
    pub(super) commands: &'a Commands,
    /// For a guide that Doxygen would read, as that looks for files in more places.
    pub(super) doxygen: Option<&'a GuideEnvironment<'a>>,
    pub(super) is_beside_code: bool,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Links<'_> {
    pub(super) fn position(&self, offset: usize) -> Position {
        self.lines.position(self.body.origin(offset))
    }

    pub(super) fn warn(&mut self, fault: Diagnostic, offset: usize) {
        let warning = fault.into_warning().at(self.position(offset));
        if self.diagnostics.last() != Some(&warning) {
            self.diagnostics.push(warning);
        }
    }

    pub(super) fn link(&mut self, href: &str, offset: usize) -> Option<Target> {
        if let Some(target) = self.commands.target(href) {
            return Some(target);
        }
        let href = &*self.commands.as_written(href);
        // A qualified name is no address, though it starts like one.
        if unqualified(href) != href && is_name(href) {
            return Some(SymbolLabel { source: None, name: href, shown: href }.target());
        }
        let (path, fragment) = match Address::parse(href) {
            Address::External(address) => return Some(Target::External(address)),
            Address::Local { path, fragment } => (self.without_page_folder(path), fragment),
        };
        // GitHub prefixes every id, and has these two on each page.
        let fragment = fragment.map(|id| id.trim_start_matches("user-content-").to_owned());
        let fragment = fragment.filter(|id| id != "top" && id != "readme");
        let page = |name: &str| Target::Page { name: name.to_owned(), fragment: fragment.clone() };
        if path.is_empty() {
            return Some(page(""));
        }
        let inside = self.inside(&path);
        if let Some(inside) = &inside {
            if let Some(name) = self.names.linked(inside) {
                return Some(page(&name));
            } else if let Some(stem) = markdown_stem(inside).filter(|_| self.doxygen.is_none()) {
                return Some(page(stem));
            }
        }
        let by_path = |refusal| {
            let link = PathLink::new(&self.file.path, path.clone(), fragment.clone());
            Some(Target::Path(Box::new(PathLink { refusal, ..link })))
        };
        let (is_code, is_guide) = (stem_if(&path, CODE_EXTENSIONS).is_some(), markdown_stem(&path).is_some());
        // Only `listings` publishes the code of a source of headers.
        if self.is_beside_code && is_code || self.doxygen.is_some() && is_guide {
            return by_path(None);
        }
        match (self.attachment(&path), inside) {
            (Ok(target), _) => Some(media::with_fragment_of(href, target)),
            (Err(fault), Some(inside)) if fault.code == "missing-file" && is_like_a_page(&inside) => {
                // A redirect or a symbol may have the name, and linking warns if none has.
                if self.doxygen.is_some() { by_path(None) } else { Some(page(web_stem(&inside).unwrap_or(&inside))) }
            }
            // Another source may have a page for it.
            (Err(fault), _) if is_code || is_guide || asciidoc::is_document(&path) || is_like_a_page(&path) => {
                by_path(Some(fault))
            }
            (Err(fault), _) => {
                self.warn(fault, offset);
                None
            }
        }
    }

    pub(super) fn image(&mut self, src: &str, offset: usize) -> Option<Target> {
        // Doxygen's way to name one of `images` is `![text](@ref plan.png)`.
        let src = &match self.commands.target(src) {
            Some(Target::Symbol { name, .. }) => name,
            _ => self.commands.as_written(src),
        };
        let path = match Address::parse(src) {
            Address::External(address) => return Some(Target::External(address)),
            Address::Local { path, .. } => self.without_page_folder(path),
        };
        let elsewhere = |fault: Diagnostic| {
            let doxygen = self.doxygen.filter(|_| fault.code == "missing-file" && markdown_stem(&path).is_none());
            doxygen.and_then(|doxygen| doxygen.picture(src)).ok_or(fault)
        };
        self.attachment(&path).or_else(elsewhere).map_err(|fault| self.warn(fault, offset)).ok()
    }

    fn attachment(&self, path: &str) -> Result<Target> {
        match self.inside(path).filter(|_| path.starts_with('/')) {
            Some(inside) => media::copied(self.folder, &self.folder.root().join("index"), &inside),
            None => media::copied(self.folder, &self.file.path, path),
        }
    }

    /// `path` from the source's folder, if it is in there.
    fn inside(&self, path: &str) -> Option<String> {
        let direct = join(&self.file.relative, path);
        let root = self.folder.root();
        if !path.starts_with('/') {
            // `../docs/a.md` leaves the folder and comes back.
            let name = root.file_name()?.to_string_lossy();
            let returning = || join(&format!("{name}/{}", self.file.relative), path);
            return direct.or_else(|| Some(returning()?.strip_prefix(&*name)?.strip_prefix('/')?.to_owned()));
        }
        // On GitHub `/docs/a.md` starts at the repository, and the source may be its `docs`.
        let direct = direct?;
        let mut cuts = direct.match_indices('/').map(|(at, _)| (&direct[..at], &direct[at + 1..]));
        let below = cuts.find(|(above, _)| root.ends_with(above) && !root.join(above).is_dir());
        Some(below.map_or(direct.as_str(), |(_, below)| below).to_owned())
    }
}

fn is_like_a_page(path: &str) -> bool {
    web_stem(path).is_some() || !last_part(path).contains('.')
}

/// A symbol, as the label of a link that has no definition names it.
#[derive(Debug, PartialEq)]
pub(super) struct SymbolLabel<'a> {
    source: Option<&'a str>,
    name: &'a str,
    /// Without the source, but with the `()` that may follow the name.
    pub(super) shown: &'a str,
}

impl<'a> SymbolLabel<'a> {
    /// Reads `` `name` ``, `source:name` or `` `source:name` ``. Other words in brackets are prose.
    pub(super) fn parse(label: &'a str) -> Option<Self> {
        let code = label.strip_prefix('`').and_then(|rest| rest.strip_suffix('`'));
        let text = code.unwrap_or(label);
        let (source, shown) = match text.split_once(':') {
            Some((source, rest)) if !rest.starts_with(':') => (Some(source), rest),
            _ => (None, text),
        };
        let is_source = |source: &str| {
            source.starts_with(char::is_alphabetic) && source.splitn(2, '/').all(crate::base::url::is_segment)
        };
        let name = shown.strip_suffix("()").filter(|name| !name.ends_with("operator")).unwrap_or(shown);
        let name = name.trim_start_matches("::");
        (source.map_or(code.is_some(), is_source) && is_name(name)).then_some(Self { source, name, shown })
    }

    pub(super) fn target(&self) -> Target {
        let reach = self.source.map_or(Reach::AnySource, |source| Reach::Source(source.to_owned()));
        Target::Symbol { name: self.name.to_owned(), scope: String::new(), reach }
    }
}

fn is_name(name: &str) -> bool {
    parts(name).all(|part| {
        let word = part.strip_prefix('~').unwrap_or(part);
        let is_word = word.chars().all(is_word_character);
        let is_operator = part.strip_prefix("operator").is_some_and(|sign| !sign.contains(char::is_alphanumeric));
        (is_word && word.starts_with(|c: char| !c.is_numeric())) || is_operator
    })
}
