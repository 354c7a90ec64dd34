//! One element to one page: its name, title, metadata and notice.

use std::cell::{OnceCell, RefCell};

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{self, Symbols};
use super::numbers::Numbers;
use super::vocabulary::{Class, classify, is_info};
use super::{definitions, runs, versions};
use crate::base::diagnostic::Diagnostic;
use crate::base::slash_path::{beside, last_part};
use crate::model::{
    Block, Definition, Inline, Page, PageKind, Section, SectionRole, Target, each_block, each_run, plain,
};
use crate::read::vendor::Conventions;
use crate::read::xml::{Budget, Document, Element};
use crate::read::{Input, Reading};
use crate::source::SourceFile;

/// What the pages of one file share.
pub(super) struct DocumentState<'a> {
    pub(super) input: &'a Input<'a>,
    pub(super) conventions: &'a Conventions,
    document: &'a Document,
    /// The class of each of the document's names.
    classes: Vec<Class>,
    ids: OnceCell<FxHashMap<&'a str, Element<'a>>>,
    numbers: OnceCell<Numbers<'a>>,
    /// The names given to pages so far, and how often each was asked for.
    names: RefCell<FxHashMap<String, usize>>,
    /// Limits the text files that are inserted.
    pub(super) budget: RefCell<Budget>,
}

impl<'a> DocumentState<'a> {
    pub(super) fn element(&self, id: &str) -> Option<Element<'a>> {
        let all = || self.document.top().descendants().filter_map(|element| Some((element.attribute("id")?, element)));
        self.ids.get_or_init(|| all().collect()).get(id).copied()
    }

    pub(super) fn class(&self, element: Element<'a>) -> Class {
        self.classes[element.name_number()]
    }

    /// The `areaspec` of a listing.
    pub(super) fn areas_of(&self, listing: Element<'a>) -> Option<Element<'a>> {
        self.document.has_name("areaspec").then(|| self.numbers().areas_of(listing))?
    }

    pub(super) fn numbers(&self) -> &Numbers<'a> {
        self.numbers.get_or_init(|| Numbers::count(self.document.top()))
    }

    fn unique(&self, name: String) -> String {
        let mut names = self.names.borrow_mut();
        let count = names.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count == 1 { name } else { format!("{name}-{count}") }
    }
}

/// How text is read at the moment.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Mode {
    /// Formulas and constants are looked for.
    #[default]
    Prose,
    Code,
    /// As `Code`, and types and names that touch are set apart.
    Prototype,
    /// White space is kept.
    Verbatim,
}

/// Builds one page.
pub(super) struct Converter<'a> {
    pub(super) shared: &'a DocumentState<'a>,
    pub(super) page: Page,
    pub(super) symbols: Symbols,
    /// The names in the page's `refname`s.
    pub(super) refnames: FxHashSet<String>,
    /// The names of the parameters in the page's prototypes so far.
    pub(super) parameters: FxHashSet<String>,
    /// Whether a footnote of another page is being read.
    pub(super) is_repeating_footnote: bool,
    pub(super) mode: Mode,
    /// That of the innermost section that has one.
    pub(super) role: SectionRole,
    /// The pages inside this one, and the diagnostics of all.
    pub(super) reading: Reading,
    /// The innermost block, which is where a fault in its text is reported.
    pub(super) current: Element<'a>,
    /// The element that the page is read from.
    pub(super) root: Element<'a>,
}

/// The pages of a file.
pub(super) fn read_document(
    input: &Input<'_>,
    file: &SourceFile,
    document: &Document,
    conventions: &Conventions,
) -> Reading {
    let shared = DocumentState {
        input,
        conventions,
        document,
        classes: document.names().map(classify).collect(),
        ids: OnceCell::new(),
        numbers: OnceCell::new(),
        names: RefCell::default(),
        budget: RefCell::default(),
    };
    let (stem, is_alone) = (file.stem(), document.top().elements().nth(1).is_none());
    let pages = document.top().elements().map(|root| {
        let name = if is_alone { stem.to_owned() } else { beside(stem, &own_name(root)) };
        Converter::read(&shared, root, name, file.relative.clone())
    });
    let mut reading: Reading = pages.collect();
    reading.diagnostics.extend(document.diagnostics.iter().cloned());
    reading
}

/// The name of a page that shares its file with others.
fn own_name(element: Element<'_>) -> String {
    let refname = || element.child("refnamediv")?.child("refname");
    let title = metadata(element, "refentrytitle").next().or_else(refname).map(Element::words);
    let name = title.or_else(|| element.attribute("id").map(str::to_owned));
    let name = name.or_else(|| title_of(element).map(|title| title.words().to_lowercase())).unwrap_or_default();
    let name = name.split([' ', '/', '\\']).filter(|word| !word.trim_matches('.').is_empty()).join("-");
    if name.is_empty() { element.name().to_owned() } else { name }
}

/// The elements with this name in an element's `info`, `refmeta` and their kin.
pub(super) fn metadata<'a>(element: Element<'a>, name: &str) -> impl Iterator<Item = Element<'a>> {
    let holders = element.elements().filter(|child| child.name() == "refmeta" || is_info(child.name()));
    holders.flat_map(Element::descendants).filter(move |found| found.name() == name)
}

pub(super) fn title_of(element: Element<'_>) -> Option<Element<'_>> {
    element.child("title").or_else(|| element.elements().find(|child| is_info(child.name()))?.child("title"))
}

impl<'a> Converter<'a> {
    /// The page of `root`, followed by those inside it.
    fn read(shared: &'a DocumentState<'a>, root: Element<'a>, name: String, file: String) -> Reading {
        // Pages nest as deep as elements do, so this is kept off the stack.
        let mut this = Box::new(Self {
            shared,
            page: Page { name: shared.unique(name), file, ..Page::default() },
            symbols: Symbols::default(),
            refnames: FxHashSet::default(),
            parameters: FxHashSet::default(),
            is_repeating_footnote: false,
            mode: Mode::default(),
            role: SectionRole::default(),
            reading: Reading::default(),
            current: root,
            root,
        });
        if root.name() == "refentry" {
            this.refentry();
        } else {
            this.guide();
        }
        this.notice();
        this.aliases();
        this.page.symbols = this.symbols.0.into_values().collect();
        this.reading.pages.insert(0, this.page);
        this.reading
    }

    pub(super) fn warn(&mut self, element: Element<'_>, warning: Diagnostic) {
        self.reading.diagnostics.push(warning.into_warning().at(element.position()));
    }

    /// Runs `work` in `mode`, unless the present one is stricter.
    pub(super) fn in_mode<T>(&mut self, mode: Mode, work: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.mode;
        self.mode = mode.max(outer);
        let result = work(self);
        self.mode = outer;
        result
    }

    fn refentry(&mut self) {
        let root = self.root;
        let mut body = Vec::new();
        let names = self.heading(root, &mut body);
        self.section_body(root, &mut body);
        self.page.body = body.into();
        names::declare(&names, root, &mut self.symbols, &mut self.page, self.shared.conventions);
        definitions::find(&mut self.page, &mut self.symbols, self.shared.conventions);
        versions::find(&self.page.body, &mut self.symbols, self.shared.conventions);
        if root.attribute("status") == Some("deprecated") {
            for symbol in self.symbols.declared() {
                symbol.availability.deprecated = true;
            }
        }
        let manual = metadata(root, "refmiscinfo").find(|info| info.attribute("class") == Some("manual"));
        self.page.placement.category = manual.map(Element::words).into_iter().filter(|name| !name.is_empty()).collect();
    }

    fn guide(&mut self) {
        let root = self.root;
        self.page.kind = PageKind::Guide;
        self.page.title = plain(&self.title(root));
        if self.page.title.is_empty() {
            self.page.title = last_part(&self.page.name).to_owned();
        }
        self.page.summary = self.run_of(metadata(root, "subtitle").next());
        let mut body = Vec::new();
        for summary in metadata(root, "abstract") {
            self.block(summary, &mut body);
        }
        self.section_body(root, &mut body);
        self.page.body = body.into();
        definitions::find(&mut self.page, &mut self.symbols, self.shared.conventions);
    }

    /// Makes a page of a chapter or refentry inside this page, and lists it in `out`.
    pub(super) fn inner_page(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let file = self.shared.input.folder.relative(element.file());
        let stem = file.rsplit_once('.').map_or(&*file, |(stem, _)| stem);
        let shares_file = element.file() == self.root.file() || self.shared.names.borrow().contains_key(stem);
        let name = if shares_file { beside(stem, &own_name(element)) } else { stem.to_owned() };
        let mut inner = Converter::read(self.shared, element, name, file);
        let page = &mut inner.pages[0];
        page.placement.parent = Some(self.page.name.clone());
        page.placement.order = Some(element.index() as i64);
        let link = Inline::link(Target::page(&page.name), vec![Inline::text(&page.title)], None);
        let summary = plain(&page.summary);
        let body = if summary.is_empty() { Vec::new() } else { vec![Block::Paragraph(vec![Inline::Text(summary)])] };
        push_contents(Definition { terms: vec![vec![link]], body }, out);
        self.reading.append(inner);
    }

    /// Keeps the copyrights, licences and authors of the metadata that the body doesn't repeat.
    fn notice(&mut self) {
        let mut shown = String::new();
        each_block(&self.page.body, &mut |block| {
            if let Block::Section(Section { role: SectionRole::Notice, body, .. }) = block {
                each_run(body, &mut |run| shown.push_str(&plain(run)));
            }
        });
        let (root, mut notice) = (self.root, Vec::new());
        for copyright in metadata(root, "copyright") {
            let is_shown = |holder: Element<'_>| shown.contains(holder.words().trim_end_matches('.'));
            if shown.is_empty() || !copyright.named("holder").all(is_shown) {
                notice.push(Block::Paragraph(self.copyright(copyright)));
            }
        }
        for legal in metadata(root, "legalnotice") {
            self.block(legal, &mut notice);
        }
        for (name, label) in [("author", "Author: "), ("corpauthor", "Author: "), ("editor", "Editor: ")] {
            for person in metadata(root, name) {
                let mut line = vec![Inline::text(label)];
                self.inline(person, &mut line);
                runs::trim(&mut line);
                notice.push(Block::Paragraph(line));
            }
        }
        self.page.notice = notice.into();
    }

    fn aliases(&mut self) {
        let (root, mut aliases) = (self.root, std::mem::take(&mut self.page.aliases));
        aliases.push(last_part(&self.page.name).to_owned());
        aliases.extend(metadata(root, "refentrytitle").map(Element::words));
        aliases.extend(root.attribute("id").map(str::to_owned));
        for keyword in metadata(root, "keyword") {
            aliases.extend(names::split(&keyword.words()).into_iter().map(str::to_owned));
        }
        aliases.retain(|alias| !alias.is_empty() && self.symbols.get(alias).is_none());
        self.page.aliases = aliases.into_iter().unique().collect();
    }
}

/// Adds an entry to the list of inner pages that `out` ends with, or starts one.
fn push_contents(entry: Definition, out: &mut Vec<Block>) {
    if let Some(Block::Section(Section { role: SectionRole::Index, body, .. })) = out.last_mut()
        && let Some(Block::Definitions(entries)) = body.last_mut()
    {
        return entries.push(entry);
    }
    out.push(Block::section("Contents", SectionRole::Index, vec![Block::Definitions(vec![entry])]));
}
