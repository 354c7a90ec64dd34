//! Converts the descriptions in Doxygen's XML. An element that is not known here keeps its content.

use itertools::Itertools;

use super::super::comment::{self, FileConversion};
use super::super::html;
use super::{address, attribute};
use crate::model::*;
use crate::read::api::parameter_in_place;
use crate::read::html::{Flow, flatten, numbering};
use crate::read::math;
use crate::read::media;
use crate::read::xml::{self, Element, Node};

pub(super) struct Prose<'a> {
    pub(super) conversion: FileConversion<'a>,
    /// The id of the compound that is being read.
    pub(super) compound: String,
    pub(super) anchors: Vec<(String, String)>,
}

impl Prose<'_> {
    /// The descriptions of `owner`. With `has_parts`, parameters, returns and the like are taken out of the text.
    pub(super) fn docs(&mut self, owner: Element<'_>, has_parts: bool) -> Docs {
        let (mut docs, mut flow) = (Docs::default(), Flow::default());
        for description in owner.elements() {
            match description.name() {
                "briefdescription" => {
                    let mut brief = Flow::default();
                    self.children(description, &mut brief, has_parts.then_some(&mut docs));
                    let mut blocks = brief.into_blocks().into_iter().peekable();
                    docs.brief = flatten(Vec::from_iter(blocks.next_if(|it| matches!(it, Block::Paragraph(_)))));
                    flow.blocks(blocks);
                }
                "detaileddescription" | "inbodydescription" => {
                    self.children(description, &mut flow, has_parts.then_some(&mut docs));
                }
                _ => {}
            }
        }
        self.add_parameters_in_place(owner, &mut docs.parameters);
        Docs { details: flow.into_sections(), ..docs }
    }

    /// Adds those that have a comment beside them, and then puts all in the order of the declaration.
    fn add_parameters_in_place(&mut self, owner: Element<'_>, described: &mut Vec<Described>) {
        let name_of =
            |parameter: Element<'_>| Some(parameter.child("declname").or(parameter.child("defname"))?.words());
        let count = described.len();
        for parameter in owner.named("param") {
            let body = parameter.child("briefdescription").map(|text| self.blocks(text)).unwrap_or_default();
            if !body.is_empty() {
                let name = name_of(parameter).or_else(|| Some(parameter.child("type")?.words())).unwrap_or_default();
                let beside = parameter_in_place(&name, body);
                match described[..count].iter_mut().find(|known| known.names == beside.names) {
                    Some(known) => known.body.extend(beside.body),
                    None => described.push(beside),
                }
            }
        }
        if count > 0 && described.len() > count {
            let names: Vec<_> = owner.named("param").filter_map(name_of).collect();
            described
                .sort_by_cached_key(|it| names.iter().position(|name| it.names.contains(name)).unwrap_or(usize::MAX));
        }
    }

    /// The content of `parent`, without its title.
    pub(super) fn blocks(&mut self, parent: Element<'_>) -> Vec<Block> {
        let mut flow = Flow::default();
        self.children(parent, &mut flow, None);
        flow.into_blocks()
    }

    fn child_inlines(&mut self, parent: Element<'_>, name: &str) -> Vec<Inline> {
        parent.child(name).map(|child| flatten(self.blocks(child))).unwrap_or_default()
    }

    fn children(&mut self, parent: Element<'_>, flow: &mut Flow, mut docs: Option<&mut Docs>) {
        for node in parent.children() {
            match node {
                Node::Text(text) => flow.text(text),
                Node::Element(element) => self.element(element, flow, docs.as_deref_mut()),
            }
        }
    }

    fn wrap(&mut self, element: Element<'_>, flow: &mut Flow, wrap: impl Fn(Vec<Inline>) -> Inline) {
        let mut inner = flow.inner();
        self.children(element, &mut inner, None);
        flow.wrapped(inner, wrap);
    }

    fn element(&mut self, element: Element<'_>, flow: &mut Flow, docs: Option<&mut Docs>) {
        if let Some(style) = style(element.name()) {
            return self.wrap(element, flow, |content| Inline::Styled(style, content));
        }
        match element.name() {
            "para" | "parblock" | "center" => {
                flow.end_paragraph();
                self.children(element, flow, docs);
                flow.end_paragraph();
            }
            "computeroutput" | "javadoccode" => self.wrap(element, flow, |content| Inline::Code(Role::Plain, content)),
            "ref" | "ulink" => {
                let target = match element.attribute("url") {
                    Some(url) => html::link_target(&mut self.conversion, "", url),
                    // It came through a tag file, whose addresses the XML lacks. An `[[external]]` has them.
                    None if element.attribute("external").is_some() => Some(Target::symbol(element.words(), "")),
                    None => Some(Target::Id(address(attribute(element, "refid")))),
                };
                match target {
                    Some(target) => self.wrap(element, flow, |text| Inline::link(target.clone(), text, None)),
                    None => self.children(element, flow, None),
                }
            }
            "sect1" | "sect2" | "sect3" | "sect4" | "sect5" | "sect6" => {
                let (id, title) = (self.anchor(element), self.child_inlines(element, "title"));
                flow.heading(element.name().as_bytes()[4] - b'0', id, title);
                self.children(element, flow, docs);
            }
            "heading" => {
                let level = attribute(element, "level").parse().unwrap_or(1);
                flow.heading(level, None, flatten(self.blocks(element)));
            }
            "simplesect" | "xrefsect" | "parameterlist" => flow.blocks(self.part(element, docs)),
            "htmlonly" => html::fragment(&mut self.conversion, &element.text(), flow),
            // Their parents have taken these, or they repeat the text for another medium.
            "title" | "xreftitle" | "summary" | "latexonly" | "rtfonly" | "manonly" | "docbookonly" | "indexentry"
            | "toclist" | "tableofcontents" => {}
            _ => match self.block(element) {
                Some(block) => flow.block(block),
                None => self.leaf(element, flow),
            },
        }
    }

    fn block(&mut self, element: Element<'_>) -> Option<Block> {
        Some(match element.name() {
            "programlisting" => {
                let language = element.attribute("filename").and_then(|name| name.rsplit('.').next());
                let language = language.map(|name| if name == "unparsed" { "text" } else { name }.to_owned());
                Block::code(language, element.named("codeline").map(code_line).join("\n").trim_end())
            }
            "verbatim" | "preformatted" => Block::code(Some("text".into()), code_line(element).trim_matches('\n')),
            "itemizedlist" | "orderedlist" => self.list(element),
            "variablelist" => self.definitions(element),
            "table" => self.table(element),
            "blockquote" => Block::Quote(self.blocks(element)),
            "hruler" => Block::Rule,
            "details" => {
                let summary = Some(self.child_inlines(element, "summary")).filter(|summary| !summary.is_empty());
                Block::Details { summary: summary.unwrap_or(vec![Inline::text("Details")]), body: self.blocks(element) }
            }
            "dot" | "msc" | "plantuml" => Block::Details {
                summary: vec![Inline::text(element.attribute("caption").unwrap_or("The source of a diagram"))],
                body: vec![Block::code(Some("text".into()), element.text().trim())],
            },
            _ => return None,
        })
    }

    fn leaf(&mut self, element: Element<'_>, flow: &mut Flow) {
        match element.name() {
            "linebreak" => flow.inline(Inline::Break),
            // Doxygen drops the space on both sides of an anchor.
            "anchor" if let Some(id) = self.anchor(element) => {
                flow.text(" ");
                flow.inline(Inline::Anchor(id));
            }
            "formula" => {
                self.conversion.position = element.position();
                flow.inline(self.conversion.formula(&element.text()));
            }
            "math" => flow.inline(Inline::Math(Box::new(math::from_element(element, false)))),
            "image" if attribute(element, "type") == "html" => self.image(element, flow),
            "anchor" | "image" | "zwj" => {}
            "emoji" => html::fragment(&mut self.conversion, attribute(element, "unicode"), flow),
            name if element.children().next().is_none() => flow.text(&character(name).unwrap_or_default()),
            _ => self.children(element, flow, None),
        }
    }

    /// Notes the id of a section or an anchor, and gives it as the comment spelled it.
    fn anchor(&mut self, element: Element<'_>) -> Option<String> {
        let whole = element.attribute("id")?;
        let own = whole.strip_prefix(&self.compound).and_then(|rest| rest.strip_prefix("_1"));
        let id = own.or(whole.rsplit("_1").next()).unwrap_or(whole).to_owned();
        self.anchors.push((whole.to_owned(), id.clone()));
        Some(id)
    }

    fn part(&mut self, element: Element<'_>, docs: Option<&mut Docs>) -> Vec<Block> {
        let (command, title) = match element.name() {
            "parameterlist" => {
                let items = element.named("parameteritem").map(|item| self.described(item)).collect();
                return comment::move_list_into(attribute(element, "kind"), items, docs);
            }
            "xrefsect" => (attribute(element, "id").split("_1").next().unwrap_or_default(), "xreftitle"),
            _ => (attribute(element, "kind"), "title"),
        };
        comment::move_part_into(command, &plain(&self.child_inlines(element, title)), self.blocks(element), docs)
    }

    fn described(&mut self, item: Element<'_>) -> Described {
        let names = item.named("parameternamelist").flat_map(|list| list.named("parametername"));
        Described {
            direction: comment::direction(names.clone().find_map(|it| it.attribute("direction")).unwrap_or_default()),
            names: names.map(Element::words).collect(),
            body: item.child("parameterdescription").map(|text| self.blocks(text)).unwrap_or_default(),
        }
    }

    fn list(&mut self, list: Element<'_>) -> Block {
        let item = |item: Element<'_>| ListItem {
            checked: item.attribute("override").map(|state| state == "checked"),
            body: self.blocks(item),
        };
        Block::List(List {
            start: (list.name() == "orderedlist").then(|| attribute(list, "start").parse().unwrap_or(1)),
            numbering: numbering(attribute(list, "type")),
            items: list.named("listitem").map(item).collect(),
        })
    }

    fn definitions(&mut self, list: Element<'_>) -> Block {
        let mut entries = Vec::<Definition>::new();
        for child in list.elements() {
            let blocks = self.blocks(child);
            match entries.last_mut() {
                Some(entry) if child.name() == "listitem" => entry.body.extend(blocks),
                _ => entries.push(Definition { terms: vec![flatten(blocks)], body: Vec::new() }),
            }
        }
        Block::Definitions(entries)
    }

    fn table(&mut self, element: Element<'_>) -> Block {
        let mut table = Table { caption: self.child_inlines(element, "caption"), ..Table::default() };
        let label = element.child("caption").and_then(|caption| self.anchor(caption));
        table.caption.extend(label.map(Inline::Anchor));
        for row in element.named("row") {
            let is_head = table.rows.is_empty() && row.named("entry").all(|it| attribute(it, "thead") == "yes");
            let cell = |entry: Element<'_>| {
                let span = |name| attribute(entry, name).parse().unwrap_or(1).clamp(1, 1000);
                let align = match attribute(entry, "align") {
                    "center" => Align::Center,
                    "right" => Align::Right,
                    _ => Align::Left,
                };
                Cell { body: self.blocks(entry), column_span: span("colspan"), row_span: span("rowspan"), align }
            };
            if is_head { &mut table.head } else { &mut table.rows }.push(row.named("entry").map(cell).collect());
        }
        Block::Table(Box::new(table))
    }

    fn image(&mut self, element: Element<'_>, flow: &mut Flow) {
        self.conversion.position = element.position();
        let caption = flatten(self.blocks(element));
        let alt = element.attribute("alt").map_or_else(|| plain(&caption), str::to_owned);
        let (name, look) = (attribute(element, "name"), media::look(|name| element.attribute(name)));
        let Some(target) = self.conversion.attachment(name, media::copied) else { return flow.text(&alt) };
        let image = media::embedded(name, target, alt, look);
        if attribute(element, "inline") == "yes" {
            flow.inline(image);
        } else {
            flow.block(Block::Figure { caption, body: vec![Block::Paragraph(vec![image])] });
        }
    }
}

fn style(name: &str) -> Option<Style> {
    Some(match name {
        "bold" => Style::Strong,
        "emphasis" | "cite" => Style::Emphasis,
        "s" | "strike" | "del" => Style::Strike,
        "underline" | "ins" => Style::Underline,
        "subscript" => Style::Subscript,
        "superscript" => Style::Superscript,
        _ => return None,
    })
}

/// The character that Doxygen writes as an empty element, mostly under its name in HTML.
fn character(name: &str) -> Option<String> {
    match name {
        "sp" => Some(" ".to_owned()),
        "nonbreakablespace" => xml::character("nbsp"),
        "registered" => xml::character("reg"),
        "trademark" | "tm" => xml::character("trade"),
        "imaginary" => xml::character("image"),
        _ => xml::character(&name.replace("umlaut", "uml")),
    }
}

/// The text of code, whose spaces are elements.
pub(super) fn code_line(line: Element<'_>) -> String {
    let mut text = String::new();
    for node in line.nodes() {
        match node {
            Node::Text(run) => text.push_str(run),
            Node::Element(element) if element.name() == "sp" => text.push(' '),
            Node::Element(element) if element.name() == "linebreak" => text.push('\n'),
            Node::Element(element) if element.name() == "highlight" || element.children().next().is_some() => {}
            Node::Element(element) => text.extend(character(element.name())),
        }
    }
    text
}
