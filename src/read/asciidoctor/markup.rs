//! What Asciidoctor's classes mean, and where its links lead.

use itertools::Itertools;
use scraper::ElementRef;

use super::EXTENSIONS;
use crate::base::diagnostic::{Diagnostic, Lines, Position};
use crate::base::slash_path::{join, stem_if};
use crate::model::{Admonition, Block, CodeBlock, Footnote, Inline, Style, Target, Tone};
use crate::read::html::{Address, Converter, Flow, Hooks, anchors, classes, has_class, is, style_of_role, tidy};
use crate::read::media::{self, FindFile};
use crate::read::refpage::typesetting::without_break_hints;
use crate::read::vendor::Conventions;
use crate::source::{Folder, SourceFile};

/// The hooks for one file.
pub(super) struct Markup<'a> {
    pub(super) folder: &'a Folder,
    pub(super) file: &'a SourceFile,
    pub(super) conventions: &'a Conventions,
    pub(super) text: &'a str,
    pub(super) lines: Lines<'a>,
    /// Where the last link was found in the text. The parser keeps no positions, but links come in order.
    pub(super) offset: usize,
    pub(super) diagnostics: Vec<Diagnostic>,
}

/// How far ahead a link is looked for, which keeps a page of links that aren't found linear.
const LOOK_AHEAD_BYTES: usize = 64 << 10;

impl Markup<'_> {
    fn locate(&mut self, address: &str) -> Position {
        let ahead = &self.text.as_bytes()[self.offset..self.text.len().min(self.offset + LOOK_AHEAD_BYTES)];
        self.offset += memchr::memmem::find(ahead, format!("\"{address}\"").as_bytes()).map_or(0, |at| at + 1);
        self.lines.position(self.offset)
    }

    fn attachment(&mut self, path: &str, find: FindFile) -> Option<Target> {
        find(self.folder, &self.file.path, path).map_err(|fault| self.warn(fault)).ok()
    }
}

impl Hooks for Markup<'_> {
    fn element(converter: &mut Converter<Self>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
        let Some(style) = classes(element).find_map(style_of_role) else { return by_class(converter, element, flow) };
        let mut inner = flow.inner();
        if !by_class(converter, element, &mut inner) {
            converter.standard(element, &mut inner);
        }
        flow.wrapped(inner, |run| Inline::Styled(style, run));
        true
    }

    fn text(&mut self, text: &str, flow: &mut Flow) {
        flow.text(&self.conventions.corrected(without_break_hints(text)));
    }

    fn link(&mut self, href: &str) -> Option<(Target, Option<Position>)> {
        let position = self.locate(href);
        let target = match Address::parse(href) {
            Address::External(address) => Target::External(address),
            // The pages are cut from one specification, so an id may have ended up on another of them.
            Address::Local { path, fragment } if path.is_empty() => Target::Id(fragment?),
            Address::Local { path, fragment } => match page_name(self.file, &path) {
                Some(name) => Target::Page { name, fragment },
                None => self.attachment(&path, media::linked)?.with_fragment(fragment),
            },
        };
        Some((target, Some(position)))
    }

    fn image(&mut self, src: &str) -> Option<Target> {
        self.locate(src);
        match Address::parse(src) {
            Address::External(address) if address.starts_with("data:") => {
                let fault = Diagnostic::warning("embedded-image", "an image that is stored in the page is left out");
                self.warn(fault.hint("build the pages without Asciidoctor's `data-uri`"));
                None
            }
            Address::External(address) => Some(Target::External(address)),
            Address::Local { path, .. } => self.attachment(&path, media::copied),
        }
    }

    fn warn(&mut self, warning: Diagnostic) {
        self.diagnostics.push(warning.into_warning().at(self.lines.position(self.offset)));
    }
}

/// Adds `element` if Asciidoctor means something of its own by it, and tells whether it does.
fn by_class(converter: &mut Converter<Markup<'_>>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
    match (element.value().name(), classes(element).next().unwrap_or_default()) {
        ("div", "toc" | "toc2") => {}
        ("div", "admonitionblock") => return admonition(converter, element, flow),
        ("div", "title") => {
            flow.end_paragraph();
            converter.wrap(element, flow, |title| Inline::Styled(Style::Strong, title));
            flow.end_paragraph();
        }
        ("div", "listingblock" | "literalblock" | "imageblock" | "exampleblock" | "sidebarblock") => {
            return figure(converter, element, flow);
        }
        ("sup", "footnote" | "footnoteref") => {
            let label = element.child_elements().find_map(|link| link.attr("href")?.strip_prefix("#_footnotedef_"));
            let Some(label) = label else { return false };
            flow.inline(Inline::Footnote(label.to_owned()));
        }
        ("pre", _) if is_in_own_language(element, converter.hooks.conventions) => {
            flow.block(Block::Code(CodeBlock { language: None, content: converter.preformatted(element) }));
        }
        _ => return false,
    }
    true
}

/// The page that `path` names in the file `from`, if it is a web page in the source.
pub(super) fn page_name(from: &SourceFile, path: &str) -> Option<String> {
    join(&from.relative, stem_if(path, EXTENSIONS)?)
}

/// Whether a listing names no language, or the vendor's under any of its spellings.
fn is_in_own_language(pre: ElementRef<'_>, conventions: &Conventions) -> bool {
    let language = pre.child_elements().next().and_then(|code| code.attr("data-lang"));
    let is_literal = || pre.ancestors().take(2).filter_map(ElementRef::wrap).any(|div| has_class(div, "literalblock"));
    let Some(language) = language else { return !is_literal() };
    conventions.language.as_ref().is_some_and(|own| language.starts_with(own))
}

/// An admonition is laid out as a table, of an icon and the content.
fn admonition(converter: &mut Converter<Markup<'_>>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
    let mut cells = element.descendent_elements().filter(|&cell| is(cell, "td"));
    let Some(content) = cells.find(|&cell| has_class(cell, "content")) else { return false };
    let tones = [Tone::Tip, Tone::Important, Tone::Warning, Tone::Caution];
    let tone = tones.into_iter().find(|tone| has_class(element, &tone.label().to_lowercase())).unwrap_or_default();
    let (mut title, body) = titled(converter, content);
    // A note titled "Note" would say so twice.
    title.retain(|word| *word != Inline::text(tone.label()));
    flow.inlines(anchors(element));
    flow.block(Block::Admonition(Admonition { tone, title, body }));
    true
}

/// A block with a title, which is beside its content or, in a sidebar, inside it.
fn figure(converter: &mut Converter<Markup<'_>>, element: ElementRef<'_>, flow: &mut Flow) -> bool {
    let has_title = |holder: &ElementRef<'_>| holder.child_elements().any(|child| has_class(child, "title"));
    let only_child = element.child_elements().exactly_one().ok();
    let Some(holder) = [element].into_iter().chain(only_child).find(has_title) else { return false };
    let (caption, body) = titled(converter, holder);
    flow.inlines(anchors(element));
    flow.block(Block::Figure { caption, body });
    true
}

fn titled(converter: &mut Converter<Markup<'_>>, holder: ElementRef<'_>) -> (Vec<Inline>, Vec<Block>) {
    converter.captioned(holder, |child| has_class(child, "title"))
}

/// Reads `<div class="footnote" id="_footnotedef_1"><a>1</a>. Text</div>`.
pub(super) fn footnote(converter: &mut Converter<Markup<'_>>, element: ElementRef<'_>) -> Option<Footnote> {
    let label = element.attr("id")?.strip_prefix("_footnotedef_")?.to_owned();
    let mut run = converter.inlines(element);
    if let [Inline::Link(_), Inline::Text(text), ..] = &mut run[..]
        && text.starts_with('.')
    {
        text.remove(0);
        run.remove(0);
        tidy(&mut run);
    }
    Some(Footnote { label, body: vec![Block::Paragraph(run)] })
}
