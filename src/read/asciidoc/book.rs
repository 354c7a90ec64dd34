//! One document, with its includes, as a tree of sections.

use std::collections::BTreeMap;
use std::iter::Peekable;
use std::path::Path;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::Extension;
use super::convert::{self, Content, Context, Heading, Item};
use super::prepare::{self, Prepared};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::model::{Block, Inline, Page, Section};
use crate::read::html::is_blank;
use crate::read::{Input, isolated};
use crate::source::SourceFile;

pub(super) struct Book {
    /// The document itself. It may lack a title and an id.
    pub(super) top: Chapter,
    /// The document's file, and all that it includes.
    pub(super) files: Vec<Arc<Path>>,
    /// As in [`Prepared`].
    pub(super) facts: BTreeMap<&'static str, String>,
    /// What a reference to each id shows.
    pub(super) labels: FxHashMap<String, Vec<Inline>>,
    pub(super) footnotes: FxHashMap<String, Vec<Block>>,
    /// Those that the extension lifted out.
    pub(super) pages: Vec<Page>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

/// A section at any depth.
pub(super) struct Chapter {
    /// Its body ends where the first of its `children` starts.
    pub(super) section: Section,
    pub(super) level: u8,
    /// The file that has its heading.
    pub(super) path: Arc<Path>,
    /// The same, as in [`Page::file`].
    pub(super) file: String,
    pub(super) children: Vec<Chapter>,
}

pub(super) fn read(input: &Input<'_>, root: &SourceFile, extension: &dyn Extension) -> Result<Book> {
    let Prepared { parts, files, module, facts, diagnostics, .. } =
        prepare::prepare(input, root, &input.folder.read(&root.path)?, extension)?;
    let fact = |name| facts.get(name).map_or("", String::as_str);
    let (id_prefix, id_separator) = (fact("idprefix"), fact("idseparator"));
    let context = Context { input, extension, files: &files, module: module.as_ref(), id_prefix, id_separator };
    let convert = |(number, part): (usize, prepare::Part)| {
        let position = part.origins.first().map(|origin| origin.position(&files));
        isolated(root, || Ok(convert::convert(&context, number, part)))
            .unwrap_or_else(|fault| Content { diagnostics: vec![fault.at(position)], ..Content::default() })
    };
    let contents: Vec<_> = parts.into_par_iter().enumerate().with_max_len(1).map(convert).collect();

    let (path, file) = (root.path.clone(), root.relative.clone());
    let top = Chapter { section: Section::default(), level: 0, path, file, children: Vec::new() };
    let (mut labels, mut footnotes) = (FxHashMap::default(), FxHashMap::default());
    let (mut items, mut pages, mut diagnostics) = (Vec::new(), Vec::new(), diagnostics);
    for content in contents {
        items.extend(content.items);
        pages.extend(content.pages);
        diagnostics.extend(content.diagnostics);
        for (id, label) in content.labels {
            labels.entry(id).or_insert(label);
        }
        for footnote in content.footnotes {
            footnotes.entry(footnote.label).or_insert(footnote.body);
        }
    }
    // A file that is included many times has its faults once.
    diagnostics.sort();
    diagnostics.dedup();
    let top = outline(&context, top, items, &mut labels);
    Ok(Book { top, files, facts, labels, footnotes, pages, diagnostics })
}

/// Puts the `items` into `top`, and gives each section an id of its own.
fn outline(
    context: &Context<'_>,
    top: Chapter,
    items: Vec<Item>,
    labels: &mut FxHashMap<String, Vec<Inline>>,
) -> Chapter {
    let written = |item: &Item| if let Item::Heading(heading) = item { heading.id.clone() } else { None };
    let mut ids = Ids { written: items.iter().filter_map(written).collect(), counts: FxHashMap::default() };
    let mut chapters = vec![top];
    for item in items {
        let Heading { level, id, anchors, title, file: path } = match item {
            Item::Heading(heading) => heading,
            Item::Blocks(blocks) => {
                chapters.last_mut().expect("the top is there").section.body.extend(blocks);
                continue;
            }
        };
        let anchors: Vec<_> = anchors.into_iter().map(Inline::Anchor).collect();
        let mut body = Vec::from_iter((!anchors.is_empty()).then_some(Block::Paragraph(anchors)));
        let id = if level.is_some() { Some(ids.claim(id, || context.id_for(&title))) } else { id };
        let inner_ids = title.iter().filter_map(|it| if let Inline::Anchor(id) = it { Some(id) } else { None });
        for id in id.iter().chain(inner_ids) {
            labels.entry(id.clone()).or_insert_with(|| title.clone());
        }
        match level {
            Some(level) if !is_blank(&title) => {
                let (section, file) =
                    (Section { id, title, body, ..Section::default() }, context.input.folder.relative(&path));
                chapters.push(Chapter { section, level, path, file, children: Vec::new() });
            }
            None if chapters[0].section.title.is_empty() => {
                let section = &mut chapters[0].section;
                (section.id, section.title) = (id, title);
                section.body.extend(body);
            }
            _ => {
                body.push(Block::Paragraph(id.map(Inline::Anchor).into_iter().chain(title).collect()));
                chapters.last_mut().expect("the top is there").section.body.extend(body);
            }
        }
    }
    let mut top = chapters.remove(0);
    top.children = under(None, &mut chapters.into_iter().peekable());
    // A file that is meant to be a chapter starts with a heading of any level.
    if top.section.title.is_empty() && top.section.body.is_empty() && top.children.len() == 1 {
        let only = top.children.remove(0);
        (top.section, top.children) = (only.section, only.children);
    }
    top
}

/// Takes the chapters that are deeper than the `outer` level.
fn under(outer: Option<u8>, chapters: &mut Peekable<impl Iterator<Item = Chapter>>) -> Vec<Chapter> {
    let mut siblings = Vec::new();
    while let Some(mut chapter) = chapters.next_if(|next| Some(next.level) > outer) {
        chapter.children = under(Some(chapter.level), chapters);
        siblings.push(chapter);
    }
    siblings
}

struct Ids {
    /// Those that the author gave, which no title may take.
    written: FxHashSet<String>,
    /// How often each was asked for.
    counts: FxHashMap<String, usize>,
}

impl Ids {
    /// As in Asciidoctor, a repeat ends in `_2`.
    fn claim(&mut self, written: Option<String>, derived: impl FnOnce() -> String) -> String {
        let is_written = written.is_some();
        let stem = written.unwrap_or_else(derived);
        loop {
            let count = self.counts.entry(stem.clone()).and_modify(|count| *count += 1).or_insert(1);
            let id = if *count == 1 { stem.clone() } else { format!("{stem}_{count}") };
            let is_own = is_written && *count == 1;
            if is_own || !id.is_empty() && self.written.insert(id.clone()) {
                return id;
            }
        }
    }
}
