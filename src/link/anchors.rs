//! The ids of one page: each is there once, and a link can ask whether it is.
//!
//! A symbol's anchor must stay the same from build to build, so symbols choose first, then the ids that the source
//! gave, then those derived from headings.

use std::collections::hash_map::Entry;
use std::mem::take;
use std::sync::OnceLock;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::resolve::files::FilePages;
use crate::base::url;
use crate::model::{Attachment, Block, Inline, Member, Page, PartMut, Symbol, Target, each_block_mut, plain};

/// What linking needs to know of a page's text before it resolves any link.
#[derive(Default, Serialize, Deserialize)]
pub(super) struct Anchors {
    ids: FxHashMap<String, Origin>,
    /// The lines of its listing, each of which has an id.
    lines: u32,
    /// The title of each section, by its id.
    pub(super) headings: FxHashMap<String, String>,
    /// The ids of sections that are not plain ASCII, by their [`url::bare_anchor`].
    by_bare_id: FxHashMap<String, String>,
    /// The ids of sections by their [`url::mkdocs_anchor`]. Made when a link first needs it.
    #[serde(skip)]
    by_mkdocs_id: OnceLock<FxHashMap<String, String>>,
    pub(super) attachments: Vec<Attachment>,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
enum Origin {
    Symbol(usize),
    Source,
    Heading,
}

impl Anchors {
    pub(super) fn has(&self, id: &str) -> bool {
        let line = id.strip_prefix('L').and_then(|number| number.parse().ok());
        self.ids.contains_key(id) || line.is_some_and(|n| (1..=self.lines).contains(&n) && url::line_anchor(n) == id)
    }

    pub(super) fn has_same_ids(&self, other: &Self) -> bool {
        self.ids == other.ids && self.headings == other.headings
    }

    /// Whether an author gave a section or an anchor this id.
    pub(super) fn is_spelled_out(&self, id: &str) -> bool {
        self.ids.get(id) == Some(&Origin::Source)
    }

    /// The id of the section that another generator would call `id`.
    pub(super) fn section_like(&self, id: &str) -> Option<String> {
        let bare = url::bare_anchor(id);
        let of_mdbook =
            self.by_bare_id.get(&bare).cloned().or_else(|| self.headings.contains_key(&bare).then_some(bare));
        of_mdbook.or_else(|| self.section_in_mkdocs(id))
    }

    /// MkDocs ends a repeat in `_1`, where GitHub has `-1`.
    fn section_in_mkdocs(&self, id: &str) -> Option<String> {
        let known = self.by_mkdocs_id.get_or_init(|| {
            let mut derived: Vec<_> = self.headings.iter().filter(|(id, _)| !self.is_spelled_out(id)).collect();
            // The last wins, and that is to be the first of a title's repeats.
            derived.sort_unstable_by(|a, b| b.0.cmp(a.0));
            derived.into_iter().map(|(id, title)| (url::mkdocs_anchor(title), id.clone())).collect()
        });
        known.get(id).cloned().or_else(|| {
            let (first, number) = id.rsplit_once('_').filter(|(_, number)| number.parse::<u32>().is_ok())?;
            let first = known.get(first)?;
            Some(format!("{first}-{number}")).filter(|repeat| self.headings.get(repeat) == self.headings.get(first))
        })
    }

    /// Every id but those of lines, and whether the source spelled it out. In no particular order.
    pub(super) fn ids(&self) -> impl Iterator<Item = (&str, bool)> {
        self.ids.iter().map(|(id, &origin)| (id.as_str(), origin == Origin::Source))
    }
}

/// Leaves one symbol for each qualified name, with the most that any of the duplicates knew.
pub(super) fn merge_symbols(page: &mut Page) {
    let mut merged = IndexMap::<String, Symbol>::new();
    for mut symbol in take(&mut page.symbols) {
        let Some(kept) = merged.get_mut(&*symbol.qualified()) else {
            merged.insert(symbol.qualified().into_owned(), symbol);
            continue;
        };
        if symbol.standing < kept.standing {
            std::mem::swap(kept, &mut symbol);
        }
        if kept.summary.is_empty() {
            kept.summary = symbol.summary;
        }
        kept.template = kept.template.take().or(symbol.template);
        kept.availability.since = kept.availability.since.take().or(symbol.availability.since);
        kept.availability.deprecated |= symbol.availability.deprecated;
    }
    page.symbols = merged.into_values().collect();
}

/// Makes the page's ids unique, gives one to each section, and lists them.
pub(super) fn collect(page: &mut Page, files: &FilePages) -> Anchors {
    let symbols = take(&mut page.symbols);
    let mut collector = Collector { symbols: &symbols, anchors: Anchors::default(), loose: Vec::new() };
    for (index, symbol) in symbols.iter().enumerate() {
        collector.anchors.ids.entry(url::symbol_anchor(&symbol.qualified())).or_insert(Origin::Symbol(index));
    }
    // The summary is also shown in lists on other pages, where its ids don't belong.
    collector.inlines(&mut page.summary, true);
    let at_top = take(&mut collector.loose);
    for blocks in page.block_lists_mut() {
        collector.blocks(blocks);
    }
    if !at_top.is_empty() {
        page.body.insert(0, Block::Paragraph(at_top));
    }
    let mut anchors = collector.anchors;
    for id in page.markdown.iter().flat_map(|guide| &guide.derived_ids) {
        if let Some(origin @ Origin::Source) = anchors.ids.get_mut(id) {
            *origin = Origin::Heading;
        }
    }
    // A link to a header leads to its page, so the header, which may have hidden parts, is not copied.
    anchors.attachments.retain(|file| !files.has_page_for(file));
    page.symbols = symbols;
    name_sections(page, &mut anchors);
    anchors
}

struct Collector<'a> {
    symbols: &'a [Symbol],
    anchors: Anchors,
    /// Anchors that were taken out of text that can't show them.
    loose: Vec<Inline>,
}

impl Collector<'_> {
    fn blocks(&mut self, blocks: &mut Vec<Block>) {
        let mut markers = Vec::new();
        for (at, block) in blocks.iter_mut().enumerate() {
            match block {
                Block::Section(section) => {
                    section.id = section.id.take().and_then(|id| match self.claim(id)? {
                        Inline::Anchor(id) => Some(id),
                        definition => {
                            section.title.insert(0, definition);
                            None
                        }
                    });
                }
                Block::UsageRules(rules) => {
                    for rule in rules {
                        self.anchors.ids.entry(rule.id.clone()).or_insert(Origin::Source);
                    }
                }
                Block::Listing { text, .. } => self.anchors.lines = self.anchors.lines.max(text.lines().count() as u32),
                _ => {}
            }
            // Writers highlight the plain text of code, and would lose the ids in it.
            let is_code = matches!(block, Block::Code(_) | Block::Signatures(_));
            block.parts_mut(&mut |part| match part {
                PartMut::Blocks(children) => self.blocks(children),
                PartMut::Inlines(run) => self.inlines(run, is_code),
            });
            if !self.loose.is_empty() {
                markers.push((at, Block::Paragraph(take(&mut self.loose))));
            }
        }
        if !markers.is_empty() {
            let merged = markers.into_iter().merge_by(take(blocks).into_iter().enumerate(), |a, b| a.0 <= b.0);
            *blocks = merged.map(|(_, block)| block).collect();
        }
    }

    fn inlines(&mut self, run: &mut Vec<Inline>, hoist: bool) {
        run.retain_mut(|inline| {
            match inline {
                Inline::Anchor(id) => match self.claim(take(id)) {
                    Some(marker) => *inline = marker,
                    None => return false,
                },
                Inline::Link(link) => self.note_attachment(&link.target),
                Inline::Image(image) => self.note_attachment(&image.target),
                Inline::Clip(clip) => clip.files_mut().for_each(|file| self.note_attachment(file)),
                _ => {}
            }
            if let Some(children) = inline.children_mut() {
                self.inlines(children, hoist);
            }
            let is_loose = hoist && matches!(inline, Inline::Anchor(_) | Inline::Definition(_));
            if is_loose {
                self.loose.push(inline.clone());
            }
            !is_loose
        });
    }

    /// What stands for an id of the source's: itself, the place of the symbol that has it, or nothing if it is taken.
    fn claim(&mut self, id: String) -> Option<Inline> {
        if id.is_empty() {
            return None;
        }
        match self.anchors.ids.entry(id) {
            Entry::Vacant(free) => {
                let anchor = Inline::Anchor(free.key().clone());
                free.insert(Origin::Source);
                Some(anchor)
            }
            Entry::Occupied(taken) => match *taken.get() {
                Origin::Symbol(index) => Some(Inline::Definition(self.symbols[index].qualified().into_owned())),
                Origin::Source | Origin::Heading => None,
            },
        }
    }

    fn note_attachment(&mut self, target: &Target) {
        if let Target::Attachment(attachment, _) = target {
            self.anchors.attachments.push(attachment.clone());
        }
    }
}

/// Derives an id for each section without one, numbering repeats as GitHub does.
fn name_sections(page: &mut Page, anchors: &mut Anchors) {
    let mut repeats = FxHashMap::<String, u32>::default();
    for blocks in page.block_lists_mut() {
        each_block_mut(blocks, &mut |block| {
            let mut unique = |stem: String| {
                let mut id = stem.clone();
                while anchors.has(&id) {
                    let count = repeats.entry(stem.clone()).or_default();
                    *count += 1;
                    id = format!("{stem}-{count}");
                }
                anchors.ids.insert(id.clone(), Origin::Heading);
                id
            };
            if let Block::Members(members) = block {
                for member in members {
                    if let Member::Entry { id, .. } = member {
                        *id = id.take().map(&mut unique);
                    }
                }
            }
            let Block::Section(section) = block else { return };
            let title = plain(&section.title);
            let id = section.id.get_or_insert_with(|| {
                let stem = Some(url::heading_anchor(&title)).filter(|stem| !stem.is_empty());
                unique(stem.unwrap_or_else(|| "section".to_owned()))
            });
            if !id.is_ascii() {
                anchors.by_bare_id.entry(url::bare_anchor(id)).or_insert_with(|| id.clone());
            }
            anchors.headings.insert(id.clone(), title);
        });
    }
}
