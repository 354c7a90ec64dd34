//! A tag file, for Doxygen's TAGFILES.

use std::fmt::Write;

use indexmap::IndexMap;
use itertools::Itertools;

use super::{Directory, is_enumerator};
use crate::base::cfamily::is_identifier;
use crate::base::names::{split_scope, unqualified};
use crate::base::slash_path::{beside, last_part};
use crate::link::SourceId;
use crate::link::old_addresses::doxygen_compound;
use crate::model::*;
use crate::write::html::escaped;

/// Tells an earlier export from a document.
pub(crate) const SIGNATURE: &str = "<!-- A tag file from refsite. -->";

/// The compound that lists a member.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Holder<'a> {
    /// A class, a namespace, or an enum with a scope of its own.
    Scope(&'a str),
    File(PageId),
    /// Doxygen wants every global name in a file, so a source stands in for one.
    Source(SourceId),
}

struct Writer<'a> {
    directory: &'a Directory<'a>,
    members: IndexMap<Holder<'a>, Vec<(&'a str, SymbolId)>>,
    /// The ids of each page's labels.
    labels: IndexMap<PageId, Vec<&'a str>>,
    out: String,
}

pub(crate) fn tag_file(directory: &Directory<'_>) -> String {
    let library = directory.library;
    let out = format!("<?xml version=\"1.0\" encoding=\"UTF-8\" standalone=\"yes\"?>\n{SIGNATURE}\n<tagfile>\n");
    let mut writer = Writer { directory, members: IndexMap::new(), labels: IndexMap::new(), out };
    let mut compounds = Vec::new();
    for (name, &id) in &directory.symbols {
        match compound_kind(library.symbol(id)) {
            Some(kind) => compounds.push((kind, name, id)),
            None => writer.members.entry(holder(directory, name, id)).or_default().push((unqualified(name), id)),
        }
    }
    for (&id, label) in &directory.labels {
        writer.labels.entry(label.page).or_default().push(id);
    }
    for (kind, name, id) in compounds {
        writer.scope(kind, name, id);
    }
    for page in directory.pages().filter(|&page| library.pages[page].page.kind == PageKind::File) {
        writer.file(page);
    }
    for (id, &page) in &directory.topics {
        writer.topic(id, page);
    }
    writer.other_holders();
    writer.out + "</tagfile>\n"
}

/// Doxygen ignores the anchors of the constants inside a member, so an enum with a scope is a compound, as Java's are.
fn compound_kind(symbol: &Symbol) -> Option<&'static str> {
    let has_scope = |entity: &Entity| entity.declaration.scope_of_constants() != entity.declaration.scope;
    let is_scoped_enum = symbol.kind == Kind::Enum && symbol.declarations.iter().any(has_scope);
    if is_scoped_enum { Some("enum") } else { doxygen_compound(symbol) }
}

fn holder<'a>(directory: &Directory<'_>, name: &'a str, id: SymbolId) -> Holder<'a> {
    let (library, scope) = (directory.library, split_scope(name).0);
    if !scope.is_empty() {
        return Holder::Scope(scope);
    }
    let (source, declared) = (library.pages[id.page].source, library.symbol(id).declarations.first());
    let file = declared.and_then(|entity| library.page_called(source, &file_page(&entity.place.file)));
    file.map_or(Holder::Source(source), Holder::File)
}

impl<'a> Writer<'a> {
    fn element(&mut self, depth: usize, tag: &str, text: &str) {
        let _ = writeln!(self.out, "{:1$}<{tag}>{2}</{tag}>", "", 2 * depth, escaped(text));
    }

    fn open(&mut self, kind: &str, name: &str, address: &str) {
        let _ = writeln!(self.out, "  <compound kind=\"{kind}\">");
        self.element(2, "name", name);
        self.element(2, "filename", &without_inner_dots(address));
    }

    /// Ends a compound with its members, and with the labels of its `page`.
    fn close(&mut self, holder: Option<Holder<'a>>, page: Option<PageId>) {
        for (name, id) in holder.and_then(|holder| self.members.swap_remove(&holder)).unwrap_or_default() {
            self.member(name, id);
        }
        for id in page.and_then(|page| self.labels.swap_remove(&page)).unwrap_or_default() {
            let label = &self.directory.labels[id];
            let (file, title) =
                (without_inner_dots(&self.directory.library.page_url(label.page)), escaped(&literal(&label.title)));
            let _ = writeln!(self.out, "    <docanchor file=\"{file}\" title=\"{title}\">{}</docanchor>", escaped(id));
        }
        self.out += "  </compound>\n";
    }

    fn scope(&mut self, kind: &str, name: &'a str, id: SymbolId) {
        let (symbol, (page, anchor)) = (self.directory.library.symbol(id), self.directory.place(id));
        self.open(kind, name, &page);
        if symbol.kind.is_class() || symbol.kind == Kind::Enum {
            if !anchor.is_empty() {
                self.element(2, "anchor", &anchor);
            }
            for parameter in symbol.declarations.iter().take(1).flat_map(|it| it.declaration.template_parameters()) {
                self.element(2, "templarg", &parameter);
            }
            for base in symbol.relations.iter().filter(|relation| relation.kind == RelationKind::Inherits) {
                self.element(2, "base", &base.name);
            }
        }
        self.close(Some(Holder::Scope(name)), Some(id.page));
    }

    fn file(&mut self, page: PageId) {
        let library = self.directory.library;
        self.open("file", last_part(&library.pages[page].page.file), &library.page_url(page));
        self.close(Some(Holder::File(page)), Some(page));
    }

    fn topic(&mut self, id: &str, page: PageId) {
        let (library, model) = (self.directory.library, &self.directory.library.pages[page].page);
        self.open(if model.kind == PageKind::Group { "group" } else { "page" }, id, &library.page_url(page));
        self.element(2, "title", &literal(&model.title));
        self.close(None, Some(page));
    }

    /// The compounds of the members that are left: those of refpages and older versions, and of scopes without a page.
    fn other_holders(&mut self) {
        let library = self.directory.library;
        for (holder, source) in self.members.iter().map(|(&holder, list)| (holder, list[0].1.page)).collect_vec() {
            let source = library.source_of(source);
            match holder {
                Holder::Scope(name) => self.open("namespace", name, &source.index_url()),
                Holder::File(page) => {
                    self.file(page);
                    continue;
                }
                Holder::Source(_) => self.open("file", &source.settings.key().replace('/', "-"), &source.index_url()),
            }
            self.close(Some(holder), None);
        }
    }

    /// One element for each overload, as Doxygen finds `f(int)` and an override's base by their parameters.
    fn member(&mut self, name: &str, id: SymbolId) {
        let symbol = self.directory.library.symbol(id);
        let kind = match symbol.kind {
            _ if is_enumerator(symbol) => "enumvalue",
            Kind::Function => "function",
            Kind::Type | Kind::Alias | Kind::Namespace => "typedef",
            Kind::Enum => "enumeration",
            Kind::Variable | Kind::Field => "variable",
            _ if is_identifier(name) => "define",
            _ => return,
        };
        let is_own = |it: &Declaration| it.kind == symbol.kind && !it.is_deduction_guide();
        let declared = symbol.declarations.iter().filter(|entity| is_own(&entity.declaration));
        // Doxygen warns of a second one with the same parameters.
        let declared = declared.unique_by(|entity| arguments(&entity.declaration));
        let overloads = declared.take(if kind == "function" { usize::MAX } else { 1 }).map(Some).collect_vec();
        for entity in if overloads.is_empty() { vec![None] } else { overloads } {
            let _ = writeln!(self.out, "    <member kind=\"{kind}\"{}>", entity.map(attributes).unwrap_or_default());
            self.element(3, "type", entity.map_or("", |entity| &entity.declaration.returns));
            self.element(3, "name", name);
            let (page, anchor) = self.anchored(id);
            self.element(3, "anchorfile", &page);
            self.element(3, "anchor", &anchor);
            let unknown = || if kind == "function" { "()" } else { "" }.to_owned();
            self.element(3, "arglist", &entity.map_or_else(unknown, |entity| arguments(&entity.declaration)));
            self.out += "    </member>\n";
        }
    }

    /// Doxygen makes up an anchor for a member that has none.
    fn anchored(&self, id: SymbolId) -> (String, String) {
        let (library, anchor) = (self.directory.library, self.directory.library.location(id).anchor);
        (without_inner_dots(&library.page_url(id.page)), anchor.as_deref().map(super::fragment).unwrap_or_default())
    }
}

/// Doxygen takes `.html` off an address, and puts it back only if no other dot is left. So those are escaped.
fn without_inner_dots(address: &str) -> String {
    let stem = address.strip_suffix(".html").unwrap_or(address);
    beside(stem, &last_part(stem).replace('.', "%2E")) + ".html"
}

/// Doxygen reads a title as a comment, in which these signs would start markup.
fn literal(title: &str) -> String {
    let mut text = String::new();
    for c in title.chars() {
        if "\\@<>&#%".contains(c) {
            text.push('\\');
        }
        text.push(c);
    }
    text
}

fn attributes(entity: &Entity) -> String {
    let declaration = &entity.declaration;
    let is_pure = declaration.kind == Kind::Function && declaration.suffix.replace(' ', "").ends_with("=0");
    let is_virtual = declaration.has_qualifier("virtual") || declaration.suffix.contains("override");
    let attributes = [
        (entity.access == Access::Protected, " protection=\"protected\""),
        (is_pure, " virtualness=\"pure\""),
        (is_virtual && !is_pure, " virtualness=\"virtual\""),
        (declaration.has_qualifier("static"), " static=\"yes\""),
    ];
    attributes.into_iter().filter(|&(holds, _)| holds).map(|(_, attribute)| attribute).collect()
}

/// `(int hours) const`, or nothing for what takes no arguments.
fn arguments(declaration: &Declaration) -> String {
    let Some(parameters) = &declaration.parameters else { return String::new() };
    let list =
        parameters.iter().map(|it| format!("{} {}{}", it.before, it.name, it.after).trim().to_owned()).join(", ");
    let suffix = if declaration.kind == Kind::Function { &declaration.suffix } else { "" };
    format!("({list}){suffix}")
}
