//! Finding and reading what an `include::` line names.

use std::path::PathBuf;
use std::rc::Rc;

use super::attributes::references;
use super::selection::{self, Options};
use super::{Origin, Place, Reader, explain, indented, lines};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::slash_path::stem_if;
use crate::read::asciidoc::{Included, is_document};

const MAX_DEPTH: usize = 64;
/// Looking through a file for a tag counts this many times less towards a document's size than including it.
const SEARCH_DISCOUNT: usize = 64;

impl Reader<'_> {
    /// A file that a condition leaves out must not become a page of its own.
    pub(super) fn pass_over(&mut self, line: &str, origin: Origin) {
        let Some((target, options)) = selection::directive(line) else { return };
        let target = self.structure.attributes.expand(target);
        if let Some((at, name)) = references(&target).last() {
            self.inclusions.tails.push(target[at + name.len() + 2..].trim_start_matches('/').to_owned());
        } else if is_document(&target) {
            let (from, path) = self.start_of(&target, origin);
            if let Ok(file) = self.input.folder.resolve(&from, path) {
                *self.inclusions.files.entry(file).or_default() |= Options::parse(options).takes_all();
            }
        }
    }

    /// A file beside which `target` starts, and the path from there.
    fn start_of<'t>(&self, target: &'t str, origin: Origin) -> (PathBuf, &'t str) {
        if let Some((folder, path)) = self.module.and_then(|module| module.resource(target, "")) {
            return (folder.join("_"), path);
        }
        match target.strip_prefix('/').filter(|path| !path.starts_with('/')) {
            Some(path) => (self.input.folder.root().join("_"), path),
            None => (self.files[origin.file as usize].to_path_buf(), target),
        }
    }

    pub(super) fn include(&mut self, target: &str, options: &str, origin: Origin) -> Result<()> {
        self.includes += 1;
        let attributes = &self.structure.attributes;
        let (target, options) = (attributes.expand(target), attributes.expand(options));
        let options = Options::parse(&options);
        if self.open.len() > MAX_DEPTH {
            let fault = Diagnostic::warning("bad-include", format!("includes are nested more than {MAX_DEPTH} deep"));
            self.structure.warn(fault.hint("remove one of the includes"), origin);
            return Ok(());
        }
        let (place, text) = match self.extension.include(&target) {
            Some(Included::Blocks(blocks)) => {
                self.structure.blocks(blocks, origin);
                return Ok(());
            }
            Some(Included::Source(text)) => (Place { file: origin.file, line: Some(origin.line) }, text.into()),
            None => match self.load(&target, &options, origin) {
                Ok((file, text)) => (Place { file, line: None }, text),
                Err(fault) => {
                    if fault.code != "missing-file" || !options.is_optional() {
                        self.structure.warn(fault.into_warning(), origin);
                    }
                    return Ok(());
                }
            },
        };
        self.spend(text.len() / SEARCH_DISCOUNT, origin)?;
        let is_asciidoc = place.line.is_some() || is_document(&target) || stem_if(&target, &["ad", "txt"]).is_some();
        let (lines, missing) = if is_asciidoc && options.takes_all() && !self.structure.is_in_verbatim() {
            (lines::after_front_matter(&text), None)
        } else {
            options.select(&text)
        };
        if let Some(missing) = missing {
            let fault = Diagnostic::warning("bad-include", format!("`{target}` has no {missing}"));
            let hint = "count lines from 1, and put a tagged part between `tag::name[]` and `end::name[]`";
            self.structure.warn(fault.hint(hint), origin);
        }
        let indentation = options.indentation(&lines);
        if !is_asciidoc {
            for (line, text) in lines {
                let text = indented(text, indentation.unwrap_or_default());
                self.structure.foreign_line(&text, Origin { file: place.file, line });
                self.spend(text.len() + 1, origin)?;
            }
            return Ok(());
        }
        let outer_offset = self.structure.attributes.level_offset();
        if let Some(offset) = options.get("leveloffset") {
            self.structure.attributes.enter("leveloffset", offset);
        }
        self.open.push(place.file);
        self.read(&lines, place, indentation)?;
        self.open.pop();
        if options.get("leveloffset").is_some() {
            self.structure.attributes.set("leveloffset", Some(&outer_offset.to_string()));
        }
        Ok(())
    }

    fn load(&mut self, target: &str, options: &Options<'_>, origin: Origin) -> Result<(u32, Rc<str>)> {
        let key = (origin.file, target.to_owned());
        if !self.loaded.contains_key(&key) {
            let (from, path) = self.start_of(target, origin);
            let path = self.input.folder.included(&from, path).map_err(|fault| explain(fault, target))?;
            if !self.by_path.contains_key(&path) {
                let text = self.input.folder.read_as(&path, options.get("encoding").unwrap_or_default())?;
                self.by_path.insert(path.clone(), (self.files.len() as u32, text.into()));
                self.files.push(path.as_path().into());
            }
            self.loaded.insert(key.clone(), self.by_path[&path].clone());
        }
        let (file, text) = self.loaded[&key].clone();
        let path = &self.files[file as usize];
        *self.inclusions.files.entry(path.to_path_buf()).or_default() |= options.takes_all();
        // A file may well show a tagged part of itself.
        let times_open = self.open.iter().filter(|&&open| self.files[open as usize] == *path).count();
        if times_open > usize::from(!options.takes_all()) {
            let fault = Diagnostic::warning("bad-include", format!("`{target}` includes itself"));
            return Err(fault.hint("remove one of the includes"));
        }
        if is_document(target) && lines::is_draft(&text) {
            let fault = Diagnostic::warning("bad-include", format!("`{target}` is a draft"));
            return Err(fault.hint("such a file is never published: correct its front matter"));
        }
        Ok((file, text))
    }
}
