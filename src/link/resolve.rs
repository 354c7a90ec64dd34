//! Rewrites each page's text so that every link in it leads somewhere.
//!
//! The text is taken out of the library for this, so that all pages can change at once while looking each other up.

use std::mem::take;

use rayon::prelude::*;
use rustc_hash::FxHashSet;

use super::anchors::Survey;
use super::code_names::{is_distinctive, is_language_word};
use super::layout::Copies;
use super::targets::{Found, Targets, without_arguments};
use super::{Library, SourceId, SymbolId};
use crate::base::diagnostic::{Diagnostic, closest, did_you_mean};
use crate::base::slash_path::last_part;
use crate::model::{
    Block, Format, Image, Inline, Kind, Link, Location, Page, PageId, PageKind, PartMut, Reach, Role, SectionRole,
    Standing, Target, each_block, plain,
};

/// The schemes that a link may have. Any other could run a script, or start a program on the reader's machine.
const SCHEMES: [&str; 11] = ["http", "https", "mailto", "ftp", "ftps", "tel", "irc", "ircs", "news", "xmpp", "matrix"];

/// A page with more ids than this gets no suggestion for a dead fragment, which would compare them all.
const MAX_IDS_COMPARED: usize = 400;

/// What resolving one page found out.
#[derive(Default)]
pub(super) struct Outcome {
    /// The other pages that it cites, each once.
    pub(super) cites: Vec<PageId>,
    /// The symbol of each [`Block::Embed`] that is left in it, in reading order.
    pub(super) embeds: Vec<SymbolId>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

/// Resolves every link. The result has an entry for each page.
pub(super) fn resolve(library: &mut Library, surveys: &[Survey], copies: &[Copies]) -> Vec<Outcome> {
    let swap_text = |a: &mut Page, b: &mut Page| {
        std::mem::swap(&mut a.summary, &mut b.summary);
        std::mem::swap(&mut a.body, &mut b.body);
        std::mem::swap(&mut a.footnotes, &mut b.footnotes);
        std::mem::swap(&mut a.notice, &mut b.notice);
    };
    let mut texts = vec![Page::default(); library.pages.len()];
    library.pages.iter_mut().zip(&mut texts).for_each(|(linked, text)| swap_text(&mut linked.page, text));
    let targets = Targets::new(library, surveys, copies);
    let outcomes = texts
        .par_iter_mut()
        .enumerate()
        .with_max_len(crate::base::threads::BATCH)
        .map(|(id, text)| Resolver::run(&targets, id, text))
        .collect();
    library.pages.iter_mut().zip(&mut texts).for_each(|(linked, text)| swap_text(&mut linked.page, text));
    outcomes
}

/// What surrounds a piece of text.
#[derive(Clone, Copy)]
struct Context {
    /// Whether a link here counts as citing its target.
    cites: bool,
    /// Whether names in inline code become links here.
    links_names: bool,
    in_link: bool,
}

struct Resolver<'a> {
    targets: &'a Targets<'a>,
    library: &'a Library,
    id: PageId,
    source: SourceId,
    is_guide: bool,
    /// The names of the parameters in the page's signatures.
    parameters: FxHashSet<String>,
    outcome: Outcome,
}

impl<'a> Resolver<'a> {
    fn run(targets: &'a Targets<'a>, id: PageId, text: &mut Page) -> Outcome {
        let linked = &targets.library.pages[id];
        let mut resolver = Self {
            targets,
            library: targets.library,
            id,
            source: linked.source,
            is_guide: linked.page.kind == PageKind::Guide,
            parameters: parameter_names(&text.body),
            outcome: Outcome::default(),
        };
        let cites = !matches!(linked.page.kind, PageKind::Listing | PageKind::Keywords);
        let context = Context { cites, links_names: true, in_link: false };
        resolver.inlines(&mut text.summary, Context { links_names: false, ..context });
        text.block_lists_mut().for_each(|blocks| resolver.blocks(blocks, context));
        resolver.outcome.cites.sort_unstable();
        resolver.outcome.cites.dedup();
        resolver.outcome
    }

    fn blocks(&mut self, blocks: &mut [Block], outer: Context) {
        for block in blocks {
            let mut context = outer;
            match block {
                Block::Section(section) => context.cites &= section.role != SectionRole::Index,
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
            block.parts_mut(&mut |part| match part {
                PartMut::Blocks(children) => self.blocks(children, context),
                PartMut::Inlines(run) => self.inlines(run, Context { links_names: is_prose, ..context }),
            });
        }
    }

    fn inlines(&mut self, run: &mut Vec<Inline>, context: Context) {
        let mut dead = Vec::new();
        for (at, inline) in run.iter_mut().enumerate() {
            match inline {
                Inline::Link(link) => {
                    if link.content.is_empty() && context.in_link {
                        link.content = label(&link.target);
                    }
                    let is_live = !context.in_link && self.link(link, context.cites);
                    let in_link = context.in_link || is_live;
                    self.inlines(&mut link.content, Context { in_link, links_names: false, ..context });
                    dead.extend((!is_live).then_some(at));
                }
                Inline::Image(image) => {
                    let is_found = self.image(image);
                    if !is_found {
                        *inline = Inline::Text(take(&mut image.alt));
                    }
                }
                Inline::Code(role, content) => {
                    let named = (context.links_names && !context.in_link).then(|| self.named(*role, content, context));
                    self.inlines(content, Context { links_names: false, ..context });
                    if let Some(id) = named.flatten() {
                        let code = std::mem::replace(inline, Inline::Break);
                        *inline = Inline::link(Target::Resolved(self.library.location(id)), vec![code], None);
                    }
                }
                Inline::Styled(_, content) => self.inlines(content, context),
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
    fn warn(&mut self, link: &Link, warning: impl FnOnce(&Targets<'a>) -> Diagnostic) {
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
            && self.targets.sources_called(key).is_empty()
            && plain(&link.content) == *name
        {
            link.content = vec![Inline::text(format!("[{key}:{name}]"))];
        }
    }

    fn target(&mut self, link: &Link) -> Option<Target> {
        let location = match &link.target {
            Target::Page { name, fragment } => self.page(link, name, fragment.as_deref()),
            Target::Symbol { .. } => self.symbol(link).map(|found| self.targets.location(found)),
            Target::Id(id) => self.targets.id(self.id, id).or_else(|| {
                self.warn(link, |_| {
                    Diagnostic::warning("dead-anchor", format!("no page of this source has the id `{id}`"))
                        .hint("check its spelling, or give the target that id")
                });
                None
            }),
            Target::Specification => {
                let address = self.library.catalog.sources[self.source].settings.spec_url.clone();
                return address.filter(|address| is_safe(address)).map(Target::External);
            }
            Target::External(address) if !is_safe(address) => {
                self.warn(link, |_| {
                    let start: String = address.chars().take(40).collect();
                    Diagnostic::warning("unsafe-link", format!("`{start}` is not an address that a page may link to"))
                        .hint(format!("use one of the schemes {}", SCHEMES.join(", ")))
                });
                None
            }
            Target::Attachment(file) => return self.targets.copies[self.source].get(file).cloned().map(Target::File),
            Target::External(_) | Target::Resolved(_) | Target::File(_) => return Some(link.target.clone()),
        };
        location.map(Target::Resolved)
    }

    fn page(&mut self, link: &Link, name: &str, fragment: Option<&str>) -> Option<Location> {
        let source = self.source;
        let found = if name.is_empty() { Some(Found::Page(self.id)) } else { self.targets.page(source, name) };
        let cites_refpage = self.library.catalog.sources[source].format == Format::Docbook;
        let found = found.or_else(|| cites_refpage.then(|| self.targets.page_of_variants(source, name)).flatten());
        let Some(found) = found else {
            self.warn(link, |targets| {
                Diagnostic::warning("dead-link", format!("this source has no page or symbol `{name}`"))
                    .hint(did_you_mean(targets.suggestion(Some(source), name), "check its spelling, or add the page"))
            });
            return None;
        };
        let page = found.page();
        let Some(fragment) = fragment.filter(|fragment| !fragment.is_empty()) else {
            // A name that only forwards to the page says as much as the text does.
            let forwarded = (self.library.pages[page].page.name != name).then(|| last_part(name));
            let found = self.narrowed(found, &plain(&link.content));
            return Some(self.targets.location(forwarded.map_or(found, |name| self.narrowed(found, name))));
        };
        let anchor = self.targets.fragment(page, fragment);
        // Browsers take `#top` to the top of any page.
        if anchor.is_none() && fragment != "top" {
            self.warn(link, |targets| {
                let ids = targets.surveys[page].ids().map(|(id, _)| id);
                let meant = (ids.size_hint().0 <= MAX_IDS_COMPARED).then(|| closest(fragment, ids)).flatten();
                let name = &targets.library.pages[page].page.name;
                Diagnostic::warning("dead-anchor", format!("the page `{name}` has no anchor `{fragment}`"))
                    .hint(did_you_mean(meant, "the link leads to the top of the page; correct or drop its fragment"))
            });
        }
        Some(if anchor.is_some() { Location { page, anchor } } else { self.targets.location(found) })
    }

    /// A link to `sin` that reads `sinpi` leads to `sinpi` on that page.
    fn narrowed(&self, found: Found, text: &str) -> Found {
        let Found::Page(page) = found else { return found };
        let target = &self.library.pages[page].page;
        let rivals =
            if text == target.name || text == target.title { &[] } else { self.library.table(self.source).all(text) };
        rivals.iter().find(|id| id.page == page).map_or(found, |&id| Found::Symbol(id))
    }

    fn symbol(&mut self, link: &Link) -> Option<Found> {
        let Target::Symbol { name, scope, reach } = &link.target else { return None };
        let found = self.targets.symbol(self.id, name, scope, reach, link.position.is_some());
        found.map_err(|miss| self.warn(link, |targets| targets.explain(miss, name))).ok()
    }

    /// Notes the symbol to embed. What isn't one gives the block that takes the embed's place.
    fn embed(&mut self, link: &mut Link) -> Option<Block> {
        let content = if link.content.is_empty() { label(&link.target) } else { link.content.clone() };
        let instead = match (&link.target, self.symbol(link)) {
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

    /// False if the image can't be shown or linked.
    fn image(&self, image: &mut Image) -> bool {
        match &image.target {
            Target::Attachment(file) => {
                let path = self.targets.copies[self.source].get(file);
                path.map(|path| image.target = Target::File(path.clone())).is_some()
            }
            Target::External(address) => is_safe(address),
            target => matches!(target, Target::File(_)),
        }
    }

    /// The symbol on another page that a piece of inline code should link to.
    fn named(&mut self, role: Role, content: &[Inline], context: Context) -> Option<SymbolId> {
        let has_markup = content.iter().any(|inline| matches!(inline, Inline::Link(_) | Inline::Definition(_)));
        if has_markup || matches!(role, Role::Parameter | Role::Literal) {
            return None;
        }
        let text = plain(content);
        let name = without_arguments(&text).trim_end_matches([' ', '*']);
        if self.parameters.contains(name) || is_language_word(name) {
            return None;
        }
        if self.is_guide && role == Role::Plain {
            // A guide's author chooses its links, but the symbol's page still wants to know of the mention.
            let mentioned = self.library.name_in_code(self.id, None, name).filter(|_| context.cites);
            mentioned.into_iter().for_each(|id| self.cite(id.page));
            return None;
        }
        let id = self.library.code_name_in(self.source, self.id, name).filter(|id| id.page != self.id)?;
        let symbol = self.library.symbol(id);
        let same_dialect = self.library.dialect_of(id.page) == self.library.dialect_of(self.id);
        if !(is_distinctive(name) || same_dialect && name.len() > 1 && suits(role, symbol.kind)) {
            return None;
        }
        if context.cites && symbol.standing <= Standing::Defined {
            self.cite(id.page);
        }
        Some(id)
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
    let mut names = FxHashSet::default();
    each_block(body, &mut |block| {
        let Block::Signatures(signatures) = block else { return };
        for parameter in signatures.iter().flat_map(|signature| signature.parameters.iter().flatten()) {
            if !names.contains(&parameter.name) {
                names.insert(parameter.name.clone());
            }
        }
    });
    names
}

/// The text for a link that has none, from what it asked for.
fn label(target: &Target) -> Vec<Inline> {
    vec![match target {
        Target::Symbol { name, .. } => Inline::code(Role::Literal, name),
        Target::Page { name, fragment } if name.is_empty() => Inline::text(fragment.as_deref().unwrap_or_default()),
        Target::Page { name: text, .. } | Target::Id(text) | Target::External(text) | Target::File(text) => {
            Inline::text(text)
        }
        Target::Attachment(file) => Inline::text(&file.name),
        Target::Specification => Inline::text("the specification"),
        Target::Resolved(_) => return Vec::new(),
    }]
}

/// Whether `address` is absolute, with a scheme that only opens a document.
fn is_safe(address: &str) -> bool {
    let scheme = address.split_once(':').map(|(scheme, _)| scheme);
    address.starts_with("//") || scheme.is_some_and(|scheme| SCHEMES.iter().any(|own| own.eq_ignore_ascii_case(scheme)))
}
