//! Rewrites each page's text so that every link in it leads somewhere.
//!
//! The text is taken out of the library for this, so that all pages can change at once while looking each other up.

use std::collections::BTreeSet;
use std::mem::{swap, take};

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::code::{is_distinctive, is_language_word};
use super::destinations::{is_safe, label};
use super::targets::Targets;
use super::{Found, Usage};
use crate::base::diagnostic::Diagnostic;
use crate::base::names::without_arguments;
use crate::base::threads::BATCH;
use crate::link::relink::Destinations;
use crate::link::{Library, SourceId};
use crate::model::*;

/// What resolving one page found out.
#[derive(Default)]
pub(in crate::link) struct Outcome {
    pub(in crate::link) page: PageId,
    /// The other pages that it cites, each once.
    pub(in crate::link) cites: Vec<PageId>,
    /// The symbol of each [`Block::Embed`] that is left in it, in reading order.
    pub(in crate::link) embeds: Vec<SymbolId>,
    pub(in crate::link) diagnostics: Vec<Diagnostic>,
}

/// Resolves every link on `pages`. Gives an outcome for each, and the guides whose titles or headings were asked for.
pub(in crate::link) fn resolve_links(
    library: &mut Library,
    pages: &[PageId],
    destinations: &Destinations,
) -> (Vec<Outcome>, BTreeSet<PageId>) {
    let mut texts = vec![Page::default(); pages.len()];
    swap_texts(library, pages, &mut texts);
    let targets = Targets::new(library, destinations);
    let numbered = texts.par_iter_mut().zip(pages).with_max_len(BATCH);
    let outcomes = numbered.map(|(text, &id)| PageLinker::run(&targets, id, text)).collect();
    let consulted = targets.consulted();
    swap_texts(library, pages, &mut texts);
    (outcomes, consulted)
}

fn swap_texts(library: &mut Library, pages: &[PageId], texts: &mut [Page]) {
    for (&id, text) in pages.iter().zip(texts) {
        let page = &mut library.pages[id].page;
        swap(&mut page.summary, &mut text.summary);
        swap(&mut page.body, &mut text.body);
        swap(&mut page.footnotes, &mut text.footnotes);
        swap(&mut page.notice, &mut text.notice);
    }
}

/// What surrounds a piece of text.
#[derive(Clone, Copy)]
struct Surroundings {
    /// Whether a link here counts as citing its target.
    cites: bool,
    /// Whether names in inline code become links here.
    links_names: bool,
    in_link: bool,
}

pub(super) struct PageLinker<'a> {
    pub(super) targets: &'a Targets<'a>,
    pub(super) library: &'a Library,
    pub(super) id: PageId,
    pub(super) source: SourceId,
    is_guide: bool,
    /// The names of the parameters in the page's signatures.
    parameters: FxHashSet<String>,
    outcome: Outcome,
}

impl<'a> PageLinker<'a> {
    fn run(targets: &'a Targets<'a>, id: PageId, text: &mut Page) -> Outcome {
        let linked = &targets.library.pages[id];
        let mut linker = Self {
            targets,
            library: targets.library,
            id,
            source: linked.source,
            is_guide: linked.page.kind == PageKind::Guide,
            parameters: parameter_names(&text.body),
            outcome: Outcome { page: id, ..Outcome::default() },
        };
        let cites = !matches!(linked.page.kind, PageKind::Listing | PageKind::Keywords);
        let around = Surroundings { cites, links_names: true, in_link: false };
        linker.inlines(&mut text.summary, Surroundings { links_names: false, ..around });
        for blocks in text.block_lists_mut() {
            linker.blocks(blocks, around);
        }
        linker.outcome.cites.sort_unstable();
        linker.outcome.cites.dedup();
        linker.outcome
    }

    fn blocks(&mut self, blocks: &mut [Block], outer: Surroundings) {
        for block in blocks {
            let mut around = outer;
            match block {
                Block::Section(section) => around.cites &= section.role != SectionRole::Index,
                Block::Connections(_) | Block::UsageRules(_) => around.cites = false,
                Block::Signatures(signatures) => {
                    for signature in signatures {
                        let link = signature.defined_at.take();
                        signature.defined_at = link.and_then(|mut link| self.link(&mut link, false).then_some(link));
                    }
                }
                Block::Embed(link) => {
                    if let Some(instead) = self.embed(link) {
                        *block = instead;
                    }
                }
                _ => {}
            }
            // Writers link the names in code themselves, and a heading is a link to its own section.
            let is_prose = !matches!(block, Block::Code(_) | Block::Signatures(_) | Block::Section(_));
            // Of a table of members, only the entries are the page's own text, and those are blocks.
            let cites = around.cites && !matches!(block, Block::Members(_));
            block.parts_mut(&mut |part| match part {
                PartMut::Blocks(children) => self.blocks(children, around),
                PartMut::Inlines(run) => self.inlines(run, Surroundings { links_names: is_prose, cites, ..around }),
            });
        }
    }

    fn inlines(&mut self, run: &mut Vec<Inline>, around: Surroundings) {
        let mut dead = Vec::new();
        for (at, inline) in run.iter_mut().enumerate() {
            match inline {
                Inline::Link(link) => {
                    if link.content.is_empty() && around.in_link {
                        link.content = label(&link.target);
                    }
                    let is_live = !around.in_link && self.link(link, around.cites);
                    let in_link = around.in_link || is_live;
                    self.inlines(&mut link.content, Surroundings { in_link, links_names: false, ..around });
                    if !is_live {
                        dead.push(at);
                    }
                }
                Inline::Image(image) => {
                    let is_found = self.shown_file(&mut image.target);
                    if !is_found {
                        *inline = Inline::Text(take(&mut image.alt));
                    }
                }
                Inline::Clip(clip) => {
                    clip.sources.retain_mut(|source| self.shown_file(source));
                    clip.poster.take_if(|poster| !self.shown_file(poster));
                    clip.tracks.retain_mut(|track| self.shown_file(&mut track.target));
                    if clip.sources.is_empty() {
                        *inline = Inline::Text(take(&mut clip.title));
                    }
                }
                Inline::Code(role, content) => {
                    let named = (around.links_names && !around.in_link).then(|| self.named(*role, content, around));
                    self.inlines(content, Surroundings { links_names: false, ..around });
                    if let Some(target) = named.flatten() {
                        let code = std::mem::replace(inline, Inline::Break);
                        *inline = Inline::link(target, vec![code], None);
                    }
                }
                Inline::Styled(_, content) => self.inlines(content, around),
                _ => {}
            }
        }
        if !dead.is_empty() {
            let mut dead = dead.into_iter().peekable();
            for (at, inline) in take(run).into_iter().enumerate() {
                match (dead.next_if_eq(&at), inline) {
                    (Some(_), Inline::Link(link)) => run.extend(link.content),
                    (_, inline) => run.push(inline),
                }
            }
        }
    }

    fn cite(&mut self, page: PageId) {
        if page != self.id {
            self.outcome.cites.push(page);
        }
    }

    /// Reports a fault of `link`, unless the reader only guessed that it is one.
    pub(super) fn warn(&mut self, link: &Link, warning: impl FnOnce(&Targets<'a>) -> Diagnostic) {
        if link.position.is_some() {
            self.outcome.diagnostics.push(warning(self.targets).at(link.position.clone()));
        }
    }

    /// Resolves a link and gives it text if it has none. False if it leads nowhere.
    fn link(&mut self, link: &mut Link, cites: bool) -> bool {
        let target = self.target(link);
        if link.content.is_empty() {
            link.content = match (&link.target, &target) {
                (Target::Symbol { .. }, Some(Target::Resolved(Location { anchor: Some(_), .. }))) => {
                    label(&link.target)
                }
                (_, Some(Target::Resolved(location))) => vec![Inline::text(self.targets.title(location))],
                _ => label(&link.target),
            };
        }
        let Some(target) = target else {
            self.restore_prose(link);
            return false;
        };
        if let Target::Resolved(location) = &target
            && cites
        {
            self.cite(location.page);
        }
        link.target = target;
        true
    }

    /// A reader takes `[host:port]` for a link into the source `host`. Where there is none, it was prose.
    fn restore_prose(&self, link: &mut Link) {
        if let Target::Symbol { name, reach: Reach::Source(key), .. } = &link.target
            && self.library.sources_called(key).is_empty()
            && plain(&link.content) == *name
        {
            link.content = vec![Inline::text(format!("[{key}:{name}]"))];
        }
    }

    /// Notes the symbol to embed. What isn't one gives the block that takes the embed's place.
    fn embed(&mut self, link: &mut Link) -> Option<Block> {
        let content = if link.content.is_empty() { label(&link.target) } else { link.content.clone() };
        let instead = match (&link.target, self.meaning(link)) {
            (_, Some(Found::Symbol(id))) => {
                link.content = content;
                self.cite(id.page);
                self.outcome.embeds.push(id);
                return None;
            }
            (Target::Symbol { .. }, None) => content,
            _ => vec![Inline::Link(Box::new(link.clone()))],
        };
        Some(Block::Paragraph(instead))
    }

    /// Resolves the file of a picture or a clip. False if it can't be shown or linked.
    fn shown_file(&self, target: &mut Target) -> bool {
        match target {
            Target::Attachment(file, fragment) => {
                let Some(path) = self.targets.copies[self.source].get(file) else { return false };
                *target = Target::File(path.clone(), fragment.take());
                true
            }
            Target::External(address) => is_safe(address),
            _ => matches!(target, Target::File(..)),
        }
    }

    /// The symbol on another page that a piece of inline code should link to.
    fn named(&mut self, role: Role, content: &[Inline], around: Surroundings) -> Option<Target> {
        let has_markup = content.iter().any(|inline| matches!(inline, Inline::Link(_) | Inline::Definition(_)));
        if has_markup || matches!(role, Role::Parameter | Role::Literal) {
            return None;
        }
        let text = plain_view(content);
        let name = without_arguments(&text).trim_end_matches([' ', '*']);
        if self.parameters.contains(name) || is_language_word(name) {
            return None;
        }
        let from = self.library.viewpoint_of_code(self.id, None);
        let is_guides_code = self.is_guide && role == Role::Plain;
        // AsciiDoc has no way to ask for a link to a symbol.
        if is_guides_code && self.library.catalog.sources[self.source].format != Format::Asciidoc {
            // A guide's author chooses its links, but the symbol's page still wants to know of the mention.
            if around.cites
                && let Some(mentioned) = self.library.resolve_symbol(name, Usage::Code, from)
            {
                self.cite(mentioned.page);
            }
            return None;
        }
        let usage = if is_guides_code { Usage::Code } else { Usage::Span };
        let id = match self.library.resolve(name, usage, from).ok()? {
            Found::Outside(at) => return Some(Target::External(self.library.catalog.outside[at].address.clone())),
            found => found.symbol().filter(|id| id.page != self.id)?,
        };
        let symbol = self.library.symbol(id);
        let same_dialect = self.library.dialect_of(id.page) == self.library.dialect_of(self.id);
        if !(is_distinctive(name) || same_dialect && name.len() > 1 && suits(role, symbol.kind)) {
            return None;
        }
        if around.cites && symbol.standing <= Standing::Defined {
            self.cite(id.page);
        }
        Some(Target::Resolved(self.library.location(id)))
    }
}

/// Whether code that is marked with `role` can be the name of a symbol of this kind.
fn suits(role: Role, kind: Kind) -> bool {
    match role {
        Role::Function => matches!(kind, Kind::Function | Kind::Macro | Kind::Keyword),
        Role::Type => kind.is_type() || kind == Kind::Keyword,
        Role::Constant | Role::ErrorCode | Role::Variable => !kind.is_type() && kind != Kind::Function,
        Role::Plain => true,
        Role::Parameter | Role::Literal => false,
    }
}

fn parameter_names(body: &[Block]) -> FxHashSet<String> {
    let parameters = signatures_in(body).into_iter().flat_map(|signature| signature.parameters.iter().flatten());
    parameters.map(|parameter| parameter.name.clone()).collect()
}
