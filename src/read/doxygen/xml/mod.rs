//! Reads one file of Doxygen's XML: a class, namespace, file, group or page with its members.

mod prose;

use itertools::Itertools;

use super::comment::{FileConversion, is_prose_file, labelled, listing};
use super::links;
use super::names::{member_id, without_bracket_spaces};
use super::records::{Constant, DetailLevel, Member, Records, SourceLine, scope_kind};
use crate::base::diagnostic::Result;
use crate::base::names::{split_scope, unqualified};
use crate::base::text::collapsed;
use crate::model::{Access, CodeFile, Docs, Kind, MAIN_PAGE, Topic};
use crate::read::Input;
use crate::read::xml::{self, Element};
use crate::source::SourceFile;
use prose::{Prose, code_line};

pub(super) fn is_doxygen(head: &str) -> bool {
    xml::root_name(head).is_some_and(|root| matches!(&*root, "doxygen" | "doxygenindex" | "doxyfile"))
}

pub(super) fn read(input: &Input<'_>, file: &SourceFile, text: &str) -> Result<Records> {
    // The index and the settings say nothing that the other files don't.
    if xml::root_name(text).as_deref() != Some("doxygen") {
        return Ok(Records::default());
    }
    let remedy = "correct the comment that Doxygen made this of, or leave the file out with `exclude`";
    let document = xml::parse(text, file.path.clone()).map_err(|fault| fault.hint(remedy))?;
    let prose = Prose { conversion: FileConversion::new(input, file), compound: String::new(), anchors: Vec::new() };
    let mut reader = CompoundReader { prose, records: Records::default() };
    for compound in document.root().named("compounddef") {
        reader.compound(compound);
    }
    let Prose { conversion, anchors, .. } = reader.prose;
    Ok(Records { anchors, diagnostics: [document.diagnostics, conversion.diagnostics].concat(), ..reader.records })
}

struct CompoundReader<'a> {
    prose: Prose<'a>,
    records: Records,
}

fn attribute<'a>(element: Element<'a>, name: &str) -> &'a str {
    element.attribute(name).unwrap_or_default()
}

fn child_words(element: Element<'_>, name: &str) -> String {
    element.child(name).map(|child| collapsed(&child.text())).unwrap_or_default()
}

/// The address of what has this id: a member's ends in its anchor.
fn address(id: &str) -> String {
    member_anchor(id).map_or_else(|| id.to_owned(), |anchor| format!("#{anchor}"))
}

fn member_anchor(id: &str) -> Option<&str> {
    member_id(id.rsplit_once("_1")?.1)
}

fn id_of(element: Element<'_>, name: &str) -> String {
    let id = attribute(element, name);
    member_anchor(id).unwrap_or(id).to_owned()
}

impl CompoundReader<'_> {
    fn compound(&mut self, compound: Element<'_>) {
        let (id, kind) = (attribute(compound, "id").to_owned(), attribute(compound, "kind"));
        let name = child_words(compound, "compoundname");
        self.prose.compound.clone_from(&id);
        let mut docs = self.prose.docs(compound, !matches!(kind, "page" | "example" | "dir"));
        let scope = if matches!(kind, "file" | "group" | "page" | "example" | "dir" | "module") { "" } else { &name };
        let groups = if kind == "group" { vec![id.clone()] } else { Vec::new() };
        let is_in_class = !scope.is_empty() && kind != "namespace";
        for section in compound.named("sectiondef") {
            self.section(section, scope, &groups, is_in_class, &mut docs);
        }
        let inner = |name| compound.named(name).map(|child| attribute(child, "refid").to_owned());
        let topic = |id: &str, docs, children| Topic {
            id: id.to_owned(),
            title: Some(child_words(compound, "title")).filter(|it| it != "notitle").unwrap_or_default(),
            docs,
            parent: None,
            children: inner(children).collect(),
            file: place(compound).unwrap_or_default().name.into(),
        };
        match kind {
            "group" => {
                let mention = |class| Member { id: class, groups: groups.clone(), ..Member::default() };
                let classes = ["innerclass", "innernamespace", "innerconcept"].into_iter().flat_map(inner);
                self.records.members.extend(classes.map(mention));
                self.records.grouped_files.extend(inner("innerfile").map(|file| (file, id.clone())));
                self.records.groups.push((id, topic(&name, docs, "innergroup")));
            }
            "page" | "example" | "dir" | "module" => {
                let is_empty = docs.is_empty() && compound.child("innerpage").is_none();
                if !is_empty && !is_cross_reference_list(compound, &id) {
                    let mut guide = topic(if id == "indexpage" { MAIN_PAGE } else { &id }, docs, "innerpage");
                    if kind != "page" {
                        guide.title = name;
                    }
                    self.records.guides.push((id, guide));
                }
            }
            "file" => self.file(compound, name, docs),
            _ => self.class(compound, &name, docs),
        }
    }

    fn file(&mut self, compound: Element<'_>, name: String, docs: Docs) {
        let path = place(compound).map_or(name, |place| place.name);
        if is_prose_file(&path) && docs.is_empty() {
            return;
        }
        let include = |it: Element<'_>| match attribute(it, "local") {
            "yes" => format!("\"{}\"", it.words()),
            _ => format!("<{}>", it.words()),
        };
        let lines = compound.named("programlisting").flat_map(|listing| listing.named("codeline"));
        let file = CodeFile {
            path: path.into(),
            docs,
            includes: compound.named("includes").map(include).collect(),
            listing: listing(lines.map(|line| (attribute(line, "lineno").parse().ok(), code_line(line)))),
            ..CodeFile::default()
        };
        self.records.files.push((attribute(compound, "id").to_owned(), file));
    }

    /// A class, a namespace or a concept.
    fn class(&mut self, compound: Element<'_>, qualified: &str, docs: Docs) {
        let (keyword, (scope, name)) = (attribute(compound, "kind"), split_scope(qualified));
        let base = |base: Element<'_>| {
            let inheritance = if attribute(base, "virt") == "virtual" { " virtual" } else { "" };
            format!("{}{inheritance} {}", attribute(base, "prot"), base.words())
        };
        let bases = if_any(" : ", &compound.named("basecompoundref").map(base).join(", "));
        let finality = if attribute(compound, "final") == "yes" { " final" } else { "" };
        let head = template(compound) + &requirement(compound);
        let (kind, text) = (scope_kind(keyword), format!("{head}{keyword} {name}{finality}{bases}"));
        let whole = Some(child_words(compound, "initializer")).filter(|text| !text.is_empty());
        // A namespace that is only used, such as `std`, is placed in a file that doesn't exist.
        let place = place(compound).filter(|place| kind != Kind::Namespace || !place.name.starts_with('['));
        self.records.members.push(Member {
            kind,
            scope: scope.to_owned(),
            name: without_bracket_spaces(name),
            text: whole.unwrap_or(text),
            docs,
            bases: compound.named("basecompoundref").map(|base| without_bracket_spaces(&base.text())).collect(),
            place,
            ..common_fields(compound)
        });
    }

    fn section(&mut self, section: Element<'_>, scope: &str, groups: &[String], is_in_class: bool, owner: &mut Docs) {
        let heading = Some(child_words(section, "header")).filter(|heading| !heading.is_empty());
        let about = section.child("description").map(|text| self.prose.blocks(text)).unwrap_or_default();
        if !about.is_empty() {
            owner.details.push(labelled(heading.as_deref().unwrap_or("Members"), about));
        }
        let heading = heading.map(Into::into);
        for element in section.elements() {
            let mut member = match element.name() {
                "memberdef" => self.member(element, scope),
                "member" => Member { id: id_of(element, "refid"), scope: scope.to_owned(), ..Member::default() },
                _ => continue,
            };
            member.is_friend_or_related |= attribute(section, "kind") == "related";
            let (groups, heading) = (groups.to_vec(), heading.clone());
            self.records.members.push(Member { groups, heading, is_in_class, ..member });
        }
    }

    fn member(&mut self, element: Element<'_>, scope: &str) -> Member {
        let (keyword, written) = (attribute(element, "kind"), child_words(element, "name"));
        let name = unqualified(&written);
        let scope = if scope.is_empty() { written_scope(element, name) } else { scope.to_owned() };
        let calls = |list| {
            let link = |it: Element<'_>| {
                links::reference(it.attribute("refid").map(address), without_bracket_spaces(&it.text()), "")
            };
            element.named(list).map(link).collect()
        };
        let kind = match keyword {
            "define" => Kind::Macro,
            "enum" => Kind::Enum,
            "typedef" => Kind::Type,
            "friend" if child_words(element, "argsstring").is_empty() => Kind::Class,
            "variable" | "property" | "event" => Kind::Variable,
            _ => Kind::Function,
        };
        let mut member = Member {
            kind,
            scope,
            name: if name.is_empty() { "@" } else { name }.to_owned(),
            text: declaration(element, kind, name),
            docs: self.prose.docs(element, true),
            constants: element.named("enumvalue").map(|constant| self.constant(constant)).collect(),
            is_friend_or_related: keyword == "friend",
            uses: calls("references"),
            used_by: calls("referencedby"),
            ..common_fields(element)
        };
        for value in element.named("initializer") {
            member.add_value(&value.text());
        }
        member
    }

    fn constant(&mut self, element: Element<'_>) -> Constant {
        Constant {
            id: id_of(element, "id"),
            name: child_words(element, "name"),
            value: child_words(element, "initializer").trim_start_matches(['=', ' ']).to_owned(),
            docs: self.prose.docs(element, true),
        }
    }
}

/// What classes and members state in the same way.
fn common_fields(element: Element<'_>) -> Member {
    let body = element.child("location").and_then(|location| source_line(location, "bodyfile", "bodystart"));
    Member {
        id: id_of(element, "id"),
        detail_level: DetailLevel::Full,
        access: match attribute(element, "prot") {
            _ if attribute(element, "kind") == "friend" => Access::Public,
            "private" => Access::Private,
            "protected" => Access::Protected,
            _ => Access::Public,
        },
        place: place(element),
        definition: body,
        position: Some(element.position()),
        ..Member::default()
    }
}

fn place(element: Element<'_>) -> Option<SourceLine> {
    let location = element.child("location")?;
    source_line(location, "declfile", "declline").or_else(|| source_line(location, "file", "line"))
}

fn source_line(location: Element<'_>, file: &str, line: &str) -> Option<SourceLine> {
    let name = location.attribute(file).filter(|name| !name.is_empty())?.to_owned();
    Some(SourceLine { address: String::new(), name, line: attribute(location, line).parse().unwrap_or_default() })
}

/// Whether this is one of the pages on which Doxygen repeats every `\deprecated`, `\todo` or the like.
fn is_cross_reference_list(page: Element<'_>, id: &str) -> bool {
    let mark = format!("{id}_1_{id}0");
    page.descendants().any(|it| it.name() == "anchor" && attribute(it, "id").starts_with(&mark))
}

/// The scope of a member that is listed with a file or a group.
fn written_scope(element: Element<'_>, name: &str) -> String {
    if let Some(qualified) = element.child("qualifiedname") {
        return split_scope(&qualified.words()).0.to_owned();
    }
    let definition = child_words(element, "definition");
    let Some((before, _)) = definition.rsplit_once(&format!("::{name}")) else { return String::new() };
    let mut depth = 0;
    let start = before.rfind(|c: char| {
        depth += i32::from(c == '>') - i32::from(c == '<');
        depth <= 0 && matches!(c, ' ' | '*' | '&' | '(')
    });
    before[start.map_or(0, |at| at + 1)..].to_owned()
}

/// `template <...> `, or nothing.
fn template(element: Element<'_>) -> String {
    let parameter = |parameter: Element<'_>| {
        let (kind, name) = (child_words(parameter, "type"), child_words(parameter, "declname"));
        let default = parameter.child("defval").map(|value| format!(" = {}", value.words())).unwrap_or_default();
        format!("{kind} {name}{default}")
    };
    let Some(list) = element.named("templateparamlist").last() else { return String::new() };
    format!("template <{}> ", list.named("param").map(parameter).join(", "))
}

/// `requires ... `, or nothing.
fn requirement(element: Element<'_>) -> String {
    let clause = child_words(element, "requiresclause");
    if clause.is_empty() { clause } else { format!("requires {clause} ") }
}

/// `text` after `lead`, or nothing if it is empty.
fn if_any(lead: &str, text: &str) -> String {
    if text.is_empty() { String::new() } else { format!("{lead}{text}") }
}

/// A member as it would be declared in its scope, without its value.
fn declaration(element: Element<'_>, kind: Kind, name: &str) -> String {
    let is = |flag| attribute(element, flag) == "yes";
    let (type_text, arguments) = (child_words(element, "type"), child_words(element, "argsstring"));
    let template = template(element);
    match kind {
        Kind::Macro if element.child("param").is_none() => format!("#define {name}"),
        Kind::Macro => {
            format!("#define {name}({})", element.named("param").map(|it| child_words(it, "defname")).join(", "))
        }
        Kind::Enum => format!("enum {}{name}{}", if is("strong") { "class " } else { "" }, if_any(" : ", &type_text)),
        Kind::Type if child_words(element, "definition").starts_with("using ") => {
            format!("{template}{}using {name} = {type_text}{arguments}", requirement(element))
        }
        Kind::Type => format!("typedef {type_text} {name}{arguments}"),
        _ => {
            let flags = ["extern", "static", "mutable", "explicit", "constexpr", "consteval", "constinit"];
            let mut qualifiers: Vec<_> = flags.into_iter().filter(|flag| is(flag)).collect();
            if matches!(attribute(element, "virt"), "virtual" | "pure-virtual") {
                qualifiers.push("virtual");
            }
            if attribute(element, "kind") == "friend" {
                qualifiers.push("friend");
            }
            let qualifiers = qualifiers.into_iter().filter(|word| !type_text.split(' ').contains(word)).join(" ");
            let width = if_any(" : ", &child_words(element, "bitfield"));
            // Only after the parameters can a clause name them, or stand without a template.
            let (before, after) = match kind {
                Kind::Function if !arguments.ends_with("delete") || template.is_empty() => {
                    (String::new(), requirement(element))
                }
                _ => (requirement(element), String::new()),
            };
            collapsed(&format!("{template}{before}{qualifiers} {type_text} {name}{arguments}{width} {after}"))
        }
    }
}
