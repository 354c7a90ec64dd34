//! Reads the source of Vulkan's specification: AsciiDoc with Khronos's macros, and includes that come from vk.xml.
//!
//! The AsciiDoc reader reads it as a book, from which each refpage block and each extension is lifted as a page. Then
//! `macros` are expanded, and `refpage` joins the author's text with what `generated` makes of the registry.

mod conventions;
mod extension;
mod generated;
mod homes;
mod macros;
mod parts;
mod refpage;
mod rules;

use std::sync::{Arc, Mutex};

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::conventions::CONVENTIONS;
use self::generated::Generator;
use self::refpage::Refpage;
use super::asciidoc::{self, Converted, Delimited, Extension, Included};
use super::{Input, Reading, registry};
use crate::base::diagnostic::{Position, Result};
use crate::base::locks::locked;
use crate::base::slash_path::last_part;
use crate::model::{Block, Inline, Kind, Page, Registry, Section, plain};
use crate::source::SourceFile;

/// The value of `{generated}`. No folder has this name.
const GENERATED: &str = "<generated>";
/// In navigation, the refpages of a chapter follow its sections.
const FIRST_REFPAGE_ORDER: i64 = 1 << 32;

/// `None` if the source is not the specification.
pub(super) fn read(input: &Input<'_>) -> Option<Reading> {
    let Input { folder, files, .. } = input;
    // A `.txt` is not among the files, so the rules for a file that is published decide.
    let is_there = |name: &&String| {
        files.iter().any(|file| file.relative == **name)
            || !asciidoc::is_document(name)
                && !folder.is_single_file()
                && folder.attachment(&folder.root().join(name), name).is_ok()
    };
    let root = folder.file(CONVENTIONS.roots.iter().find(is_there)?);
    Some(read_book(input, &root).unwrap_or_else(|fault| Reading { failed: vec![String::new()], ..fault.into() }))
}

fn read_book(input: &Input<'_>, root: &SourceFile) -> Result<Reading> {
    let (registry, warnings) = match input.registries.first() {
        Some(registry) => (registry.clone(), Vec::new()),
        None => {
            let path = input.folder.resolve(&root.path, &CONVENTIONS.registry.path).map_err(|fault| {
                let hint = "the specification needs its registry: restore the file, or name it in a [[registry]]";
                fault.at(Position::file(root.path.clone())).hint(hint)
            })?;
            let (registry, warnings) = registry::parse(&input.folder.read(&path)?, &path, &CONVENTIONS.registry.api)?;
            (Arc::new(registry), warnings)
        }
    };
    let khronos = Khronos { registry: &registry, generator: Generator::new(&registry), refpages: Mutex::default() };
    let mut reading = asciidoc::read_book(input, root, &khronos);
    khronos.complete(&mut reading.pages, &notice(&input.folder.head(&root.path)));
    reading.diagnostics.extend(warnings);
    reading.registries = vec![registry];
    Ok(reading)
}

/// What Khronos's tools add to AsciiDoc.
struct Khronos<'a> {
    registry: &'a Registry,
    generator: Generator<'a>,
    /// Those that were lifted, by name.
    refpages: Mutex<FxHashMap<String, Refpage>>,
}

impl Extension for Khronos<'_> {
    fn attributes(&self) -> Vec<(String, String)> {
        let own = CONVENTIONS.attributes.clone().into_iter().chain([("generated".to_owned(), GENERATED.to_owned())]);
        self.generator.attributes().into_iter().chain(own).collect()
    }

    fn include(&self, target: &str) -> Option<Included> {
        let path = target.strip_prefix(GENERATED)?.trim_start_matches('/');
        match path.split_once('/') {
            Some(("api", file)) => {
                let name = last_part(file).split('.').next().unwrap_or_default();
                Some(Included::Blocks(vec![refpage::declaration_place(name)]))
            }
            // Implicit rules go with their parameters, and the rest of the file has a place of its own.
            Some(("validity", _)) => Some(Included::Source(self.generator.validity(path))),
            _ => self.generator.source(path).map(Included::Source),
        }
    }

    fn block(&self, mut block: Delimited) -> Converted {
        if block.is_sidebar && plain(&block.title) == CONVENTIONS.rules_title {
            return Converted { blocks: vec![rules::section(block.take_content())], page: None };
        }
        let Some(refpage) = Refpage::of(&block) else { return Converted { blocks: block.into_blocks(), page: None } };
        let page = refpage.draft(block);
        locked(&self.refpages).insert(refpage.name.clone(), refpage);
        Converted { blocks: vec![homes::pointer(&page)], page: Some(page) }
    }

    fn page_name(&self, section: &Section) -> Option<String> {
        section.id.clone().filter(|id| self.is_extension(id))
    }

    fn folder(&self) -> &str {
        "spec/"
    }

    fn holds_either_way(&self, attribute: &str) -> bool {
        CONVENTIONS.either_way.iter().any(|own| own.eq_ignore_ascii_case(attribute))
    }
}

impl Khronos<'_> {
    fn is_extension(&self, name: &str) -> bool {
        self.registry.names.get(name).is_some_and(|known| known.kind == Kind::Extension)
    }

    fn complete(&self, pages: &mut [Page], notice: &[Block]) {
        pages.par_iter_mut().for_each(macros::expand_page);
        let (homes, refpages) = (homes::gather(pages), std::mem::take(&mut *locked(&self.refpages)));
        pages.par_iter_mut().for_each(|page| {
            page.dialect = Some(CONVENTIONS.dialect.clone());
            page.notice = notice.to_vec().into();
            if let Some(refpage) = refpages.get(&page.name) {
                let home = homes.get(&page.name);
                page.placement.parent = home.map(|home| home.page.clone());
                page.placement.order = home.map(|home| FIRST_REFPAGE_ORDER + home.number as i64);
                return refpage.lay_out(page, home.map(homes::Home::link), self.registry, &self.generator);
            }
            refpage::declare(&mut page.body, &self.generator, None);
            if self.is_extension(&page.name) {
                extension::lay_out(page);
            }
        });
    }
}

/// The copyright and the licence in the comments that a file starts with. They are to travel with each page.
fn notice(head: &str) -> Vec<Block> {
    let comments = head.lines().map_while(|line| line.strip_prefix("//")).map(str::trim);
    let sentence = |comment: &str| match comment.strip_prefix("SPDX-License-Identifier:") {
        Some(licence) => Some(format!("Licensed under {}.", licence.trim())),
        None => comment.starts_with("Copyright").then(|| format!("{}.", comment.trim_end_matches('.'))),
    };
    let changed = "Set anew from the specification's source. This is not the official rendering.".to_owned();
    let sentences: Vec<_> = comments.filter_map(sentence).chain([changed]).collect();
    vec![Block::Paragraph(vec![Inline::text(sentences.join(" "))])]
}
