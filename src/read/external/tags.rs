//! Doxygen's tag files: a `compound` for each class, namespace, file, group and page, with its members.

use std::sync::LazyLock;

use indexmap::IndexMap;
use regex::Regex;
use rustc_hash::FxHashSet;

use super::{List, MAX_ADDRESS_BYTES, MAX_NAME_BYTES, fault};
use crate::base::diagnostic::Result;
use crate::base::names::{is_operator, qualify};
use crate::base::slash_path::{last_part, web_stem};
use crate::model::Kind;
use crate::read::xml::{self, Element};

const REMEDY: &str = "give the file that Doxygen's GENERATE_TAGFILE names, or Sphinx's objects.inv";

/// The first place that the file gives for a member.
struct Member {
    kind: Kind,
    location: String,
    arguments: String,
    /// Whether another page has one that can't be told from it, as two files may have a static function.
    has_twin: bool,
}

pub(super) fn read(text: &str, list: &mut List<'_>) -> Result<()> {
    if xml::root_name(text).as_deref() != Some("tagfile") {
        return Err(fault(list.file, "this is neither a Doxygen tag file nor a Sphinx inventory").hint(REMEDY));
    }
    let document =
        xml::parse(text, list.file).map_err(|fault| fault.hint("generate or download the tag file again"))?;
    let mut members = Members::default();
    // Files and groups repeat the members of namespaces, without their scopes.
    let (scopes, topics): (Vec<_>, Vec<_>) =
        document.root().named("compound").partition(|&it| scope_kind(it).is_some());
    for compound in scopes.into_iter().chain(topics) {
        let (name, file) = (child_words(compound, "name"), child_words(compound, "filename"));
        let kind = scope_kind(compound).unwrap_or(Kind::Page);
        if name.len() > MAX_NAME_BYTES || file.len() > MAX_ADDRESS_BYTES || compound.attribute("kind") == Some("dir") {
            continue;
        }
        if let Some(location) = location(&file, &child_words(compound, "anchor")) {
            list.add(&name, kind, &location, &plain_title(&child_words(compound, "title")))?;
        }
        for anchor in compound.descendants().filter(|element| element.name() == "docanchor") {
            let id = anchor.words();
            if let Some(location) = location(anchor.attribute("file").unwrap_or(&file), &id) {
                list.add(&id, Kind::Page, &location, &plain_title(anchor.attribute("title").unwrap_or_default()))?;
            }
        }
        for member in compound.named("member") {
            members.add_element(member, if kind == Kind::Page { "" } else { &name }, &file);
        }
    }
    for (name, member) in members.by_name.iter().filter(|(_, member)| !member.has_twin) {
        list.add(name, member.kind, &member.location, "")?;
    }
    Ok(())
}

#[derive(Default)]
struct Members {
    by_name: IndexMap<String, Member>,
    /// The unqualified names and the locations of those that have a scope.
    scoped: FxHashSet<(String, String)>,
}

impl Members {
    fn add_element(&mut self, element: Element<'_>, scope: &str, compound_file: &str) {
        let Some(kind) = member_kind(element).filter(|_| element.attribute("protection") != Some("private")) else {
            return;
        };
        let (name, own_file) = (child_words(element, "name"), child_words(element, "anchorfile"));
        let file = if own_file.is_empty() { compound_file } else { &own_file };
        let Some(own) = location(file, &child_words(element, "anchor")).filter(|_| name.len() <= MAX_NAME_BYTES) else {
            return;
        };
        if !self.add(scope, &name, kind, own, child_words(element, "arglist")) {
            return;
        }
        for constant in element.named("enumvalue") {
            let (file, anchor) = (constant.attribute("file").unwrap_or(file), constant.attribute("anchor"));
            if let Some(location) = location(file, anchor.unwrap_or_default()) {
                self.add(&qualify(scope, &name), &constant.words(), Kind::Constant, location, String::new());
            }
        }
    }

    /// False for what is no name, or only repeats a member of a scope.
    fn add(&mut self, scope: &str, name: &str, kind: Kind, location: String, arguments: String) -> bool {
        // cppreference tells namesakes apart by a remark, as in `move (utility)`. Which one a comment means is in doubt.
        let is_name = !name.is_empty() && (!name.contains(['(', '@']) || is_operator(name));
        let place = (name.to_owned(), location.clone());
        if !is_name || scope.is_empty() && self.scoped.contains(&place) {
            return false;
        }
        if !scope.is_empty() {
            self.scoped.insert(place);
        }
        let page = |location: &str| location.split('#').next().map(str::to_owned);
        (self.by_name.entry(qualify(scope, name)))
            .and_modify(|first| {
                first.has_twin |= first.arguments == arguments && page(&first.location) != page(&location);
            })
            .or_insert(Member { kind, location, arguments, has_twin: false });
        true
    }
}

fn child_words(element: Element<'_>, name: &str) -> String {
    element.child(name).map(Element::words).unwrap_or_default()
}

/// A title is written as in a comment: with escapes, and with tags where Markdown had code or emphasis.
fn plain_title(written: &str) -> String {
    static MARKUP: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"\\([[:punct:]])|</?(?:tt|code|em|i|b|strong|span)\b[^<>]*>").unwrap());
    MARKUP.replace_all(written, "$1").into_owned()
}

/// `None` without a file. Older tag files leave its extension out.
fn location(file: &str, anchor: &str) -> Option<String> {
    let is_whole = web_stem(file).is_some() || last_part(file).is_empty() || file.ends_with(".php");
    let (extension, sign) = (if is_whole { "" } else { ".html" }, if anchor.is_empty() { "" } else { "#" });
    (!file.is_empty() && file.len() <= MAX_ADDRESS_BYTES).then(|| [file, extension, sign, anchor].concat())
}

/// The kind of a compound whose name is that of its members' scope.
fn scope_kind(compound: Element<'_>) -> Option<Kind> {
    Some(match compound.attribute("kind")? {
        "class" | "interface" | "exception" | "protocol" | "category" | "service" | "singleton" => Kind::Class,
        "struct" => Kind::Struct,
        "union" => Kind::Union,
        "enum" => Kind::Enum,
        "concept" => Kind::Type,
        "namespace" | "package" => Kind::Namespace,
        _ => return None,
    })
}

/// A friend has none, as it is no member.
fn member_kind(member: Element<'_>) -> Option<Kind> {
    Some(match member.attribute("kind")? {
        "function" | "signal" | "slot" | "prototype" => Kind::Function,
        "define" => Kind::Macro,
        "typedef" => Kind::Type,
        "enumeration" | "enum" => Kind::Enum,
        "enumvalue" => Kind::Constant,
        "variable" | "property" | "event" => Kind::Variable,
        _ => return None,
    })
}
