//! Blocks and inlines as HTML. This is Rust and not a template because documents nest deeper than Tera recurses.

mod badges;
mod block;
mod code;
mod connections;
mod glsl;
mod inline;
mod media;
mod members;
mod panels;
mod rules;
mod signature;
mod table;

use indexmap::IndexSet;
use rustc_hash::{FxHashMap, FxHashSet};

pub(super) use self::badges::Badges;
use crate::base::text::find_byte;
use crate::base::url;
use crate::link::Library;
use crate::model::{Block, Inline, Location, Page, PageId, Signature};

/// Writes the content of one page.
pub(super) struct Writer<'a> {
    library: &'a Library,
    /// The page that the content belongs to.
    page: PageId,
    /// The file being written, which links start from.
    path: &'a str,
    out: String,
    /// `None` where the content is quoted on another page, which has its own ids.
    ids: Option<FxHashSet<String>>,
    /// Of the next heading.
    level: usize,
    /// Links and buttons can't nest.
    in_link: bool,
    /// Here a long name may be broken, or it would push the other columns out of sight.
    in_cell: bool,
    /// Whether a signature has been written, which alone says where it is declared.
    has_signature: bool,
    /// HTML that follows a symbol's first signature, or else its name in a row or a term. By its qualified name.
    badges: FxHashMap<String, String>,
    /// The symbol whose declaration is being written, on a page that has generic types.
    declaring: String,
    /// The explanations that what was written so far opens.
    pub(super) generics_met: IndexSet<GenericUse>,
    /// Whether what was written so far has usage rules.
    pub(super) has_rules: bool,
}

impl<'a> Writer<'a> {
    /// A writer for the whole page, in the file at `path`.
    pub(super) fn new(library: &'a Library, page: PageId, path: &'a str, badges: FxHashMap<String, String>) -> Self {
        Self { badges, ids: Some(FxHashSet::default()), ..Self::quoting(library, page, path) }
    }

    /// A writer for parts of `page` that are shown in the file at `path`.
    pub(super) fn quoting(library: &'a Library, page: PageId, path: &'a str) -> Self {
        let (out, badges, generics_met) = Default::default();
        Self {
            library,
            page,
            path,
            out,
            ids: None,
            level: 2,
            in_link: false,
            in_cell: false,
            has_signature: false,
            badges,
            declaring: String::new(),
            generics_met,
            has_rules: false,
        }
    }

    pub(super) fn blocks_html(&mut self, blocks: &[Block]) -> String {
        self.blocks(blocks);
        std::mem::take(&mut self.out)
    }

    pub(super) fn inlines_html(&mut self, inlines: &[Inline]) -> String {
        self.inlines(inlines);
        std::mem::take(&mut self.out)
    }

    pub(super) fn signatures_html(&mut self, signatures: &[&Signature]) -> String {
        self.signatures(signatures);
        std::mem::take(&mut self.out)
    }

    /// The ids of the page's symbols that nothing written so far has taken.
    pub(super) fn unplaced_anchors(&mut self) -> Vec<String> {
        let anchors = self.model().symbols.iter().map(|symbol| url::symbol_anchor(&symbol.qualified()));
        anchors.filter(|anchor| self.claim(anchor)).collect()
    }

    fn model(&self) -> &'a Page {
        &self.library.pages[self.page].page
    }

    fn push(&mut self, markup: &str) {
        self.out.push_str(markup);
    }

    fn text(&mut self, text: &str) {
        push_escaped(&mut self.out, text);
    }

    fn text_between(&mut self, opening: &str, text: &str, closing: &str) {
        self.push(opening);
        self.text(text);
        self.push(closing);
    }

    fn attribute(&mut self, name: &str, value: &str) {
        self.out.extend([" ", name]);
        self.text_between("=\"", value, "\"");
    }

    fn claim(&mut self, id: &str) -> bool {
        !id.is_empty() && self.ids.as_mut().is_some_and(|ids| !ids.contains(id) && ids.insert(id.to_owned()))
    }

    /// Writes an `id` attribute, unless the page has that id already.
    fn id(&mut self, id: &str) {
        if self.claim(id) {
            self.attribute("id", id);
        }
    }

    /// Writes an empty element to link to, unless the page has that id already.
    fn marker(&mut self, id: &str) {
        if self.claim(id) {
            self.text_between("<span id=\"", id, "\"></span>");
        }
    }

    fn open_link(&mut self, path: &str, anchor: Option<&str>) {
        self.push("<a href=\"");
        url::push_relative(&mut self.out, self.path, path, anchor);
        self.push("\">");
    }

    fn open_outside(&mut self, address: &str) {
        self.text_between("<a href=\"", &url::leaving(self.path, address), "\">");
    }

    fn open_location(&mut self, location: &Location) {
        let is_here = location.page == self.page && self.ids.is_some();
        let path = if is_here { self.path } else { &self.library.pages[location.page].path };
        self.open_link(path, location.anchor.as_deref());
    }
}

/// Appends `text` so that it stays text in an element or a double-quoted attribute, of HTML or XML.
pub(super) fn push_escaped(out: &mut String, text: &str) {
    let is_special = |byte| {
        let is_control = (byte < b' ') & (byte != b'\t') & (byte != b'\n');
        is_control | (byte == b'&') | (byte == b'<') | (byte == b'>') | (byte == b'"')
    };
    let mut rest = text;
    while let Some(at) = find_byte(rest.as_bytes(), is_special) {
        out.push_str(&rest[..at]);
        out.push_str(match rest.as_bytes()[at] {
            b'&' => "&amp;",
            b'<' => "&lt;",
            b'>' => "&gt;",
            b'"' => "&quot;",
            _ => " ",
        });
        rest = &rest[at + 1..];
    }
    out.push_str(rest);
}

/// Like `push_escaped`, as a new string.
pub(crate) fn escaped(text: &str) -> String {
    let mut out = String::with_capacity(text.len());
    push_escaped(&mut out, text);
    out
}

/// The id of a footnote, numbered from 1. The colon keeps it apart from the ids of headings and symbols.
pub(super) fn footnote_id(number: usize) -> String {
    format!("note:{number}")
}

/// The id of the first reference to a footnote.
pub(super) fn footnote_reference_id(number: usize) -> String {
    format!("to-note:{number}")
}

/// A generic type by its place in the page's list, and the place of the narrowing that holds where it stands.
pub(super) type GenericUse = (usize, Option<usize>);

/// The id of its explanation.
pub(super) fn generic_id((number, narrowing): GenericUse) -> String {
    narrowing.map_or_else(|| format!("g:{number}"), |narrowing| format!("g:{number}:{narrowing}"))
}
