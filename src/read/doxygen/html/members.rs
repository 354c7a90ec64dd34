//! The members on a page of Doxygen's HTML. Each has a row in a summary, and may have a block of details below.
//!
//! The row has the better declaration: the block takes a parameter apart, and repeats the class's template.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use scraper::ElementRef;

use super::super::comment::{labelled, set_brief};
use super::super::links;
use super::super::names::{class_name, member_id, without_bracket_spaces};
use super::super::records::{Constant, DetailLevel, Member, SourceLine, scope_kind};
use super::prose::{Prose, address, code, part};
use super::{anchor_name, below, is, links_in, rows};
use crate::base::names::split_scope;
use crate::base::text::collapsed;
use crate::model::{Access, Block, Docs, Inline, Kind};
use crate::read::html::{Flow, classes, has_class, text_of};

/// What the summaries and details of one page list.
#[derive(Default)]
pub(super) struct Members {
    pub(super) found: Vec<Member>,
    by_id: FxHashMap<String, usize>,
    /// The addresses of the groups and of the files that a group lists.
    pub(super) groups: Vec<String>,
    pub(super) files: Vec<String>,
    pub(super) briefs: Vec<(String, Vec<Inline>)>,
    /// The classes that members are inherited from.
    pub(super) ancestors: Vec<String>,
    /// What is said under the headings that the author gave.
    pub(super) remarks: Vec<Block>,
}

/// What the rows before a row say about it.
#[derive(Default)]
struct Summary<'a> {
    /// Doxygen's name for it, such as `pro-methods`.
    name: &'a str,
    heading: Option<Arc<str>>,
    template: String,
}

impl Members {
    /// Reads a `table.memberdecls`.
    pub(super) fn summary(&mut self, prose: &mut Prose<'_, '_>, table: ElementRef<'_>) {
        let (mut summary, mut last) = (Summary::default(), None);
        for row in rows(table).filter(|row| !has_class(*row, "inherit")) {
            let class = classes(row).next().unwrap_or_default();
            let inner = |class| below(row).find(|it| has_class(*it, class));
            if let Some(anchor) = class.strip_prefix("memitem") {
                last = self.row(prose.hooks.page, row, anchor.trim_start_matches(':'), &mut summary);
            } else if let Some(brief) = inner("mdescRight") {
                let listed = if summary.name == "groups" { self.groups.last() } else { self.files.last() };
                match (last.take(), listed) {
                    (Some(at), _) => self.found[at].docs.brief = prose.inlines(brief),
                    (None, Some(address)) if matches!(summary.name, "groups" | "files") => {
                        self.briefs.push((address.clone(), prose.inlines(brief)));
                    }
                    _ => {}
                }
            } else if class == "inherit_header" {
                self.ancestors.extend(links_in(row).last().map(|link| without_bracket_spaces(&text_of(link))));
            } else if let Some(heading) = inner("groupHeader") {
                summary.heading = Some(text_of(heading)).filter(|title| !title.is_empty()).map(Arc::from);
            } else if let Some(text) = inner("groupText").or_else(|| inner("ititle")) {
                let about = prose.blocks(text);
                if !about.is_empty() {
                    self.remarks.push(labelled(summary.heading.as_deref().unwrap_or("Members"), about));
                }
            } else if let Some(heading) = below(row).find(|it| is(*it, "h2")) {
                let name = below(heading).find_map(anchor_name).unwrap_or_default();
                let heading = has_authors_heading(name).then(|| text_of(heading).into());
                summary = Summary { name, heading, ..Summary::default() };
            }
        }
    }

    /// Gives the place of the member that the row adds.
    fn row(&mut self, page: &str, row: ElementRef<'_>, anchor: &str, summary: &mut Summary<'_>) -> Option<usize> {
        let cell = row.child_elements().last()?;
        if has_class(cell, "memTemplParams") {
            summary.template = text_of(cell);
            return None;
        }
        let template = std::mem::take(&mut summary.template);
        let label = label(cell, anchor);
        let target = label.and_then(|label| address(page, label.attr("href")?));
        match summary.name {
            "groups" => self.groups.extend(target),
            "files" => self.files.extend(target),
            "subdirs" | "modules" => {}
            _ => {
                let written = label.map(text_of).unwrap_or_default();
                let (scope, name) = split_scope(&written);
                let mut text = collapsed(&format!("{template} {}", spell(row, label, name)));
                // A variable whose type has no name.
                if let Some((key @ ("struct" | "union"), rest)) = text.split_once(' ')
                    && rest == name
                    && summary.name.ends_with("attribs")
                {
                    text = format!("{key} {{ ... }} {name}");
                }
                let mut member = listed(text, name, summary)?;
                let linked = target.as_ref().and_then(|target| member_id(target.split_once('#')?.1));
                member.id = member_id(anchor).or(linked).map(str::to_owned).or(target).unwrap_or_default();
                member.scope = scope.to_owned();
                self.by_id.insert(member.id.clone(), self.found.len());
                self.found.push(member);
                return Some(self.found.len() - 1);
            }
        }
        None
    }

    /// Reads a `div.memitem`.
    pub(super) fn details(&mut self, prose: &mut Prose<'_, '_>, block: ElementRef<'_>, anchor: &str, scope: &str) {
        let inner = |class| below(block).find(|it| has_class(*it, class));
        let (id, prototype) = (member_id(anchor).unwrap_or_default(), inner("memname").map(text_of));
        let at = self.by_id.get(id).copied().filter(|_| !id.is_empty()).unwrap_or_else(|| {
            self.found.push(Member { id: id.to_owned(), ..Member::default() });
            self.found.len() - 1
        });
        let member = &mut self.found[at];
        if member.text.is_empty() || member.text.starts_with('}') {
            let template = inner("memtemplate").filter(|_| scope.is_empty()).map(text_of).unwrap_or_default();
            member.text = collapsed(&format!("{template} {}", prototype.unwrap_or_default()));
            member.name = if member.text.ends_with('}') { "@".to_owned() } else { String::new() };
        }
        member.detail_level = DetailLevel::Full;
        let labels = inner("mlabels-right").into_iter().flat_map(below).filter(|it| has_class(*it, "mlabel"));
        for label in labels {
            add_label(member, &text_of(label));
        }
        let brief = std::mem::take(&mut member.docs.brief);
        let mut flow = Flow::default();
        let values = inner("memdoc").map(|text| describe(prose, text, member, scope, &mut flow)).unwrap_or_default();
        member.docs.details = flow.into_sections();
        set_brief(&mut member.docs, brief);
        for value in values.iter() {
            member.add_value(value);
        }
    }
}

/// Whether the summary with this name is none of Doxygen's own, most of which have a hyphen.
fn has_authors_heading(name: &str) -> bool {
    match name {
        "" | "groups" | "files" | "subdirs" | "modules" | "namespaces" | "concepts" | "friends" | "related"
        | "signals" | "properties" | "events" | "interfaces" => false,
        _ => name.starts_with("member-group") || !name.contains('-'),
    }
}

/// The element that holds the name in a row's last cell.
fn label<'a>(cell: ElementRef<'a>, anchor: &str) -> Option<ElementRef<'a>> {
    let is_own = |it: &ElementRef<'_>| match it.attr("href") {
        Some(href) => member_id(anchor).is_none() || href.ends_with(anchor),
        None => is(*it, "b"),
    };
    let is_anonymous = cell.text().map(str::trim).find(|text| !text.is_empty())?.starts_with(['{', ':']);
    let first = || links_in(cell).next().filter(|_| !has_class(cell, "memItemLeft"));
    below(cell).find(is_own).or_else(first).filter(|_| !is_anonymous)
}

/// The text of a row, with `name` in place of its label.
fn spell(row: ElementRef<'_>, label: Option<ElementRef<'_>>, name: &str) -> String {
    let mut text = String::new();
    for node in row.child_elements().flat_map(|cell| cell.children()) {
        match ElementRef::wrap(node) {
            Some(element) if Some(element) == label => text.extend([" ", name]),
            Some(element) => text.extend(element.text()),
            None => text.extend(node.value().as_text().map(|run| &**run)),
        }
    }
    text
}

/// The member that a row declares. `None` for the braces around a struct without a name.
fn listed(text: String, name: &str, summary: &Summary<'_>) -> Option<Member> {
    let is_friend_class = summary.name == "friends" && !text.contains('(');
    let mut member = Member::listed(text, name);
    if member.name.is_empty() {
        return None;
    }
    if is_friend_class {
        let at = member.text.rfind("class ").or(member.text.rfind("struct ")).unwrap_or_default();
        member.text.insert_str(at, "friend ");
    }
    if member.is_scope() {
        member.name = class_name(name, None);
        member.text = member.text.replacen(name, &member.name, 1);
    }
    member.is_friend_or_related = matches!(summary.name, "friends" | "related");
    member.heading.clone_from(&summary.heading);
    match summary.name.split('-').next() {
        Some("pro") => member.access = Access::Protected,
        Some("pri") => member.access = Access::Disclosed,
        _ => {}
    }
    Some(member)
}

impl Member {
    /// What a line of a summary declares, as far as its first word and its brackets tell.
    pub(in crate::read::doxygen) fn listed(text: String, name: &str) -> Self {
        let (keyword, rest) = text.split_once(' ').unwrap_or((&text, ""));
        let is_bare = rest == name || name.is_empty() && !rest.split('<').next().unwrap_or_default().contains(' ');
        let kind = match keyword {
            "#define" => Kind::Macro,
            "namespace" => Kind::Namespace,
            "class" | "interface" | "struct" | "union" if is_bare => scope_kind(keyword),
            "enum" if is_bare || text.contains('{') => Kind::Enum,
            "typedef" | "using" | "concept" => Kind::Type,
            // 1.9.1 lists a namespace by its name alone.
            _ if text == name && !name.is_empty() => Kind::Namespace,
            _ if text.contains('(') => Kind::Function,
            _ => Kind::Variable,
        };
        let mut member =
            Self { detail_level: DetailLevel::Summary, kind, name: name.to_owned(), text, ..Self::default() };
        if kind == Kind::Enum {
            member.split_constants();
        }
        member
    }
}

/// Adds what a badge beside a declaration says.
pub(in crate::read::doxygen) fn add_label(member: &mut Member, label: &str) {
    let lacks = !member.text.split(' ').any(|word| word == label);
    match label {
        "protected" => member.access = Access::Protected,
        "private" => member.access = Access::Disclosed,
        "friend" | "related" => member.is_friend_or_related = true,
        "strong" if !member.text.starts_with("enum class") && !member.text.starts_with("enum struct") => {
            member.text = member.text.replacen("enum", "enum class", 1);
        }
        "explicit" | "static" | "constexpr" | "mutable" if lacks && !member.text.starts_with("template") => {
            member.text.insert_str(0, &format!("{label} "));
        }
        _ => {}
    }
}

/// Adds a comment to `flow`, and what Doxygen has put beside it to `member`. Gives the values that it shows.
pub(super) fn describe(
    prose: &mut Prose<'_, '_>,
    comment: ElementRef<'_>,
    member: &mut Member,
    scope: &str,
    flow: &mut Flow,
) -> Vec<String> {
    let (mut values, mut expects_value) = (Vec::new(), false);
    for (number, node) in comment.children().enumerate() {
        let Some(child) = ElementRef::wrap(node) else {
            flow.text(node.value().as_text().map_or("", |text| text));
            continue;
        };
        match child.value().name() {
            "b" if number <= 1 && text_of(child).ends_with(':') => expects_value = true,
            "div" if std::mem::take(&mut expects_value) => values.push(code(child)),
            "div" | "h3" if is_template_head(child) => {
                let head = child.text().filter(|line| line.trim_start().starts_with("template")).last();
                member.text = collapsed(head.unwrap_or_default());
            }
            "table" if has_class(child, "fieldtable") => fields(prose, child, member, flow),
            "p" if take_location_or_calls(prose.hooks.page, child, member, scope) => {}
            "dl" if let Some(blocks) = part(prose, child, Some(&mut member.docs)) => flow.blocks(blocks),
            _ => prose.element(child, flow),
        }
    }
    values
}

/// Whether this shows a class's template, for which 1.9.1 has a heading.
fn is_template_head(element: ElementRef<'_>) -> bool {
    has_class(element, "compoundTemplParams") || is(element, "h3") && text_of(element).starts_with("template<")
}

/// Reads a table of an enum's constants. One of a struct's fields stays a table.
fn fields(prose: &mut Prose<'_, '_>, table: ElementRef<'_>, member: &mut Member, flow: &mut Flow) {
    if below(table).any(|cell| has_class(cell, "fieldtype")) {
        return prose.element(table, flow);
    }
    let constant = |row: ElementRef<'_>| {
        let name = row.child_elements().find(|cell| has_class(*cell, "fieldname"))?;
        let (mut constant, mut flow) = (Member::default(), Flow::default());
        describe(prose, row.child_elements().last()?, &mut constant, "", &mut flow);
        let id = below(name).find_map(anchor_name).and_then(member_id).unwrap_or_default();
        let docs = Docs { details: flow.into_blocks(), ..constant.docs };
        Some(Constant { id: id.to_owned(), name: text_of(name), docs, ..Constant::default() })
    };
    member.describe_constants(rows(table).filter_map(constant).collect());
}

/// Takes a paragraph that says where the member is defined, or what it uses.
fn take_location_or_calls(page: &str, paragraph: ElementRef<'_>, member: &mut Member, scope: &str) -> bool {
    let (text, mut links) = (text_of(paragraph), links_in(paragraph));
    let target = |link: ElementRef<'_>| address(page, link.attr("href")?);
    if has_class(paragraph, "definition") {
        let line = text.split([' ', '.']).find_map(|word| word.parse().ok()).unwrap_or_default();
        let file = links.find(|link| text_of(*link).parse::<u32>().is_err());
        let name =
            file.map_or_else(|| text.rsplit(' ').next().unwrap_or_default().trim_end_matches('.').into(), text_of);
        member.definition = Some(SourceLine { address: file.and_then(target).unwrap_or_default(), name, line });
        return true;
    }
    if !has_class(paragraph, "reference") {
        return false;
    }
    let Some((is_caller, names)) = super::super::text::call_list(&text) else { return false };
    let links: FxHashMap<_, _> = links.map(|link| (text_of(link), link)).collect();
    let entries = names.into_iter().map(|name| {
        let address = links.get(name).and_then(|&link| target(link));
        let is_member = |address: &String| address.split_once('#').and_then(|(_, it)| member_id(it)).is_some();
        links::reference(address.filter(is_member), without_bracket_spaces(name), scope)
    });
    if is_caller { &mut member.used_by } else { &mut member.uses }.extend(entries);
    true
}
