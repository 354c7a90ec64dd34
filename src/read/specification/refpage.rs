//! A refpage block as a page: its declaration, its parts, its description, and its rules last.

use std::mem::take;

use itertools::Itertools;

use super::conventions::CONVENTIONS;
use super::generated::Generator;
use super::parts::Parts;
use super::rules;
use crate::model::{
    Block, Inline, Kind, Link, Page, PageKind, PartMut, Registry, Role, SectionRole, Symbol, Target, plain,
};
use crate::read::asciidoc::Delimited;

/// The declaration of an enum or a structure with more parts than this is folded, as their entries repeat it.
const MOST_UNFOLDED_PARTS: usize = 30;

/// What the attributes of a refpage block say.
pub(super) struct Refpage {
    pub(super) name: String,
    type_name: String,
    see_also: Vec<String>,
}

impl Refpage {
    pub(super) fn of(block: &Delimited) -> Option<Self> {
        let name = Some(attribute(block, "refpage").trim()).filter(|name| !name.is_empty())?.to_owned();
        let see_also = attribute(block, "xrefs").split_whitespace().map(String::from).collect();
        Some(Self { name, type_name: attribute(block, "type").to_owned(), see_also })
    }

    /// Its page, with the author's text as it is.
    pub(super) fn draft(&self, mut block: Delimited) -> Page {
        let summary = Some(attribute(&block, "desc").trim()).filter(|text| !text.is_empty()).map(Inline::text);
        let aliases: Vec<_> = attribute(&block, "alias").split_whitespace().map(String::from).collect();
        Page {
            name: self.name.clone(),
            kind: PageKind::Reference,
            title: self.name.clone(),
            summary: summary.into_iter().collect(),
            redirects: aliases.clone(),
            aliases,
            body: block.take_content().into(),
            file: block.file,
            ..Page::default()
        }
    }

    /// Lays out the draft, once its macros are expanded. `home` leads to the section of the book that has the block.
    pub(super) fn lay_out(&self, page: &mut Page, home: Option<Inline>, registry: &Registry, generator: &Generator) {
        let known = CONVENTIONS.refpages.get(&self.type_name);
        let kind = match (known.map_or(Kind::Page, |known| known.kind), registry.names.get(&self.name)) {
            (Kind::Struct, Some(registered)) if registered.kind == Kind::Union => Kind::Union,
            (kind, _) => kind,
        };
        let subject = Symbol { summary: plain(&page.summary), ..Symbol::new(&self.name, kind) };
        let all_parts = generator.parts(&self.name);
        let is_long = all_parts.len() > MOST_UNFOLDED_PARTS;

        let mut rest = take(&mut *page.body);
        let numbered_rules = rules::extract(&mut rest);
        let mut body: Vec<_> = rest.drain(..synopsis_length(&rest)).collect();
        declare(&mut body, generator, is_long.then_some(self.name.as_str()));
        declare(&mut rest, generator, None);
        let mut parts = Parts::new(&subject, all_parts);
        if let Some(title) = known.and_then(|known| known.parts.as_ref()) {
            let role = if kind == Kind::Enum { SectionRole::Other } else { SectionRole::Parameters };
            let entries = parts.explain(&mut body, &mut rest);
            body.extend((!entries.is_empty()).then(|| Block::section(title, role, entries)));
        }
        if body.is_empty() {
            body = rest;
        } else if !rest.is_empty() {
            body.push(Block::section("Description", SectionRole::Remarks, rest));
        }
        body.extend(generator.sections(&self.name));
        body.extend(numbered_rules);
        body.extend(rules::implicit(generator.general_rules(&self.name)));
        body.extend(self.references(home));
        page.body = body.into();
        let part_symbols = parts.symbols;
        page.symbols = [subject].into_iter().chain(part_symbols).collect();
    }

    fn references(&self, home: Option<Inline>) -> Option<Block> {
        let home = home.map(|home| vec![Inline::text("In the specification: "), home]);
        let link = |name: &String| Inline::link(Target::page(name), vec![Inline::code(Role::Literal, name)], None);
        let names: Vec<_> = Itertools::intersperse(self.see_also.iter().map(link), Inline::text(", ")).collect();
        let lines: Vec<_> =
            home.into_iter().chain((!names.is_empty()).then_some(names)).map(Block::Paragraph).collect();
        (!lines.is_empty()).then(|| Block::section("See also", SectionRole::SeeAlso, lines))
    }
}

fn attribute<'a>(block: &'a Delimited, name: &str) -> &'a str {
    block.attributes.iter().find(|(own, _)| own == name).map_or("", |(_, value)| value)
}

/// Keeps the place of the declaration of `name` until [`declare`] fills it.
pub(super) fn declaration_place(name: &str) -> Block {
    Block::Embed(Box::new(Link { target: Target::Qualified(name.to_owned()), content: Vec::new(), position: None }))
}

fn declared_at(block: &Block) -> Option<&str> {
    let Block::Embed(link) = block else { return None };
    if let Target::Qualified(name) = &link.target { Some(name) } else { None }
}

/// How many of `blocks` lead up to the first declaration, with it and those that follow it directly.
fn synopsis_length(blocks: &[Block]) -> usize {
    let Some(first) = blocks.iter().position(|block| declared_at(block).is_some()) else { return 0 };
    first + blocks[first..].iter().map_while(declared_at).count()
}

/// Puts each declaration in its place. That of `folded` is shown on request.
pub(super) fn declare(blocks: &mut Vec<Block>, generator: &Generator, folded: Option<&str>) {
    for mut block in take(blocks) {
        match declared_at(&block) {
            Some(name) if Some(name) == folded => {
                blocks.push(Block::Details {
                    summary: vec![Inline::text("Declaration")],
                    body: generator.declaration(name),
                });
            }
            Some(name) => blocks.extend(generator.declaration(name)),
            None => {
                block.parts_mut(&mut |part| {
                    if let PartMut::Blocks(children) = part {
                        declare(children, generator, None);
                    }
                });
                blocks.push(block);
            }
        }
    }
}
