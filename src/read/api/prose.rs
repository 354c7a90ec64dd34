//! Turns declarations into signatures, and comments into the blocks below them.

use super::catalog::{Catalog, is_error_code};
use super::conditions::factored;
use super::names::{file_page, listing_page};
use super::{Described, Docs, Entity};
use crate::base::slash_path::last_part;
use crate::base::url;
use crate::model::*;
use crate::read::html::flatten;
use crate::read::syntax::{Argument, qualify};

/// How a comment's parts are told apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// The comment has the page to itself, so each part is a section.
    Sections,
    /// It is one of several, so its parts only have labels.
    Labels,
}

fn inlines(text: &str) -> Vec<Inline> {
    if text.is_empty() { Vec::new() } else { vec![Inline::text(text)] }
}

fn parameter(argument: &Argument) -> Parameter {
    let Argument { before, name, after, default } = argument;
    let after = if default.is_empty() { inlines(after) } else { vec![Inline::Text(format!("{after} = {default}"))] };
    Parameter { before: inlines(before), name: name.clone(), after, optional: false }
}

/// `items` with a comma between each two.
pub(super) fn with_commas(items: impl IntoIterator<Item = Inline>) -> Vec<Inline> {
    items.into_iter().flat_map(|item| [Inline::text(", "), item]).skip(1).collect()
}

/// A line such as "Derived classes: A, B.", unless there are no `items`.
pub(super) fn fact(label: &str, items: impl IntoIterator<Item = Inline>) -> Option<Block> {
    let items = with_commas(items);
    (!items.is_empty()).then(|| after_label(label, items))
}

fn after_label(label: &str, content: Vec<Inline>) -> Block {
    let label = [Inline::strong(label), Inline::text(" ")];
    Block::Paragraph(label.into_iter().chain(content).collect())
}

/// A brief for a list on another page, where its ids and its warnings don't belong.
pub(super) fn borrowed_brief(docs: Option<&Docs>) -> Vec<Inline> {
    fn disown(run: &mut Vec<Inline>) {
        run.retain(|inline| !matches!(inline, Inline::Anchor(_)));
        for inline in run {
            if let Inline::Link(link) = inline {
                link.position = None;
            }
            inline.children_mut().into_iter().for_each(disown);
        }
    }
    let mut brief = docs.map(|docs| docs.brief.clone()).unwrap_or_default();
    disown(&mut brief);
    brief
}

pub(super) fn symbol(entity: &Entity) -> Symbol {
    let (declaration, docs) = (&entity.declaration, entity.docs.as_deref());
    Symbol {
        scope: declaration.scope.clone(),
        summary: docs.map(|docs| plain(&docs.brief)).unwrap_or_default(),
        since: docs.and_then(|docs| version_in(&plain(&docs.since))),
        deprecated: is_deprecated(entity),
        ..Symbol::new(&declaration.name, declaration.kind)
    }
}

pub(super) fn is_deprecated(entity: &Entity) -> bool {
    entity.declaration.deprecated || entity.docs.as_ref().is_some_and(|docs| docs.deprecated.is_some())
}

/// `2.0` in "This function is available since SDL 2.0."
fn version_in(text: &str) -> Option<String> {
    let words = text.split([' ', ',', '(', ')']).map(|word| word.trim_start_matches('v').trim_end_matches('.'));
    words.into_iter().find(|word| word.starts_with(|c: char| c.is_ascii_digit())).map(str::to_owned)
}

fn described(list: &[Described], name: impl Fn(&str) -> Inline) -> Vec<Block> {
    let definition = |item: &Described| {
        let mut term = with_commas(item.names.iter().map(|it| name(it)));
        if !item.direction.is_empty() {
            term.extend([
                Inline::text(" "),
                Inline::Styled(Style::Emphasis, inlines(&format!("[{}]", item.direction))),
            ]);
        }
        Definition { terms: vec![term], body: item.body.clone() }
    };
    if list.is_empty() { Vec::new() } else { vec![Block::Definitions(list.iter().map(definition).collect())] }
}

impl Catalog<'_> {
    pub(super) fn signature(&self, entity: &Entity) -> Signature {
        let declaration = &entity.declaration;
        Signature {
            symbol: declaration.qualified(),
            template: declaration.template.clone(),
            qualifiers: declaration.qualifiers.clone(),
            returns: inlines(&declaration.returns),
            name: vec![Inline::Text([&*declaration.name, &declaration.arguments].concat())],
            parameters: declaration.parameters.as_ref().map(|list| list.iter().map(parameter).collect()),
            suffix: inlines(&declaration.suffix),
            condition: entity.condition.as_deref().map(factored),
            defined_at: self.defined_at(entity),
            ..Signature::default()
        }
    }

    fn defined_at(&self, entity: &Entity) -> Option<Box<Link>> {
        let place = entity.definition.as_ref().unwrap_or(&entity.place);
        let file = self.files.get(&*place.file).filter(|_| place.line > 0 && !self.api.hides_locations)?;
        let is_defined = entity.definition.is_some() || entity.declaration.kind != Kind::Function;
        let verb = if is_defined { "Defined" } else { "Declared" };
        let target = match file.listing {
            Some(_) => Target::Page { name: listing_page(&file.path), fragment: Some(url::line_anchor(place.line)) },
            None => Target::page(file_page(&file.path)),
        };
        let text = [verb, " at line ", itoa::Buffer::new().format(place.line), " of ", last_part(&file.path)].concat();
        Some(Box::new(Link { target, content: vec![Inline::Text(text)], position: None }))
    }

    /// All that a comment says after its brief. `scope` is where its names are looked up, and `middle` comes
    /// before the closing list of links.
    pub(super) fn prose(&self, docs: &Docs, scope: &str, layout: Layout, middle: Vec<Block>) -> Vec<Block> {
        let deprecation = docs.deprecated.as_ref().map(|reason| {
            Block::Admonition(Admonition { tone: Tone::Deprecated, title: Vec::new(), body: reason.clone() })
        });
        let mut blocks: Vec<_> = deprecation.into_iter().chain(docs.details.iter().cloned()).collect();
        let first_section = blocks.iter().position(|block| matches!(block, Block::Section(_))).unwrap_or(blocks.len());
        if !docs.since.is_empty() {
            blocks.insert(first_section, after_label("Since:", docs.since.clone()));
        }
        let parameter = |name: &str| Inline::code(Role::Parameter, name);
        let symbol = |name: &str| {
            let target = Target::Symbol { name: name.to_owned(), scope: scope.to_owned(), reach: Reach::ThisSource };
            Inline::link(target, vec![Inline::code(Role::Plain, name)], None)
        };
        let returns = [docs.returns.clone(), described(&docs.return_values, symbol)].concat();
        let returns_role = if self.names_error_code(&returns) { SectionRole::Errors } else { SectionRole::Other };
        let mut parts = vec![
            ("Template parameters", SectionRole::Parameters, described(&docs.template_parameters, parameter)),
            ("Parameters", SectionRole::Parameters, described(&docs.parameters, parameter)),
            ("Returns", returns_role, returns),
            ("Throws", SectionRole::Other, described(&docs.exceptions, symbol)),
        ];
        let see = ("See also", SectionRole::SeeAlso, docs.see.clone());
        if middle.is_empty() {
            parts.push(see);
            blocks.extend(labelled(parts, layout));
        } else {
            blocks.extend(labelled(parts, layout).into_iter().chain(middle).chain(labelled(vec![see], layout)));
        }
        blocks
    }

    fn names_error_code(&self, blocks: &[Block]) -> bool {
        let mut found = false;
        if !self.error_codes.is_empty() {
            each_run(blocks, &mut |run| {
                found |= plain(run).split([' ', ',', '.']).any(|it| self.error_codes.contains(it))
            });
        }
        found
    }

    /// An enum's constants as a table, and their symbols.
    pub(super) fn enumerators(&self, enumeration: &Entity, symbols: &mut Vec<Symbol>) -> Option<Block> {
        let (declaration, constants) = (&enumeration.declaration, &enumeration.enumerators);
        let scope = declaration.scope_of_constants();

        let has_values = constants.iter().any(|constant| !constant.declaration.suffix.is_empty());
        let has_text = constants
            .iter()
            .any(|it| it.docs.is_some() || it.condition.is_some() && it.condition != enumeration.condition);
        let columns = |name, value, text| {
            [Some(name), has_values.then_some(value), has_text.then_some(text)].into_iter().flatten().collect()
        };
        let (mut rows, mut heading) = (Vec::new(), None);
        for constant in constants {
            if std::mem::replace(&mut heading, constant.heading.as_deref()) != heading
                && let Some(title) = heading
            {
                let mut body = vec![Block::Paragraph(vec![Inline::strong(title)])];
                body.extend(
                    self.headings
                        .get(&(&*constant.place.file, title))
                        .into_iter()
                        .flat_map(|docs| self.whole(docs, &scope)),
                );
                rows.push(vec![Cell {
                    column_span: 1 + u16::from(has_values) + u16::from(has_text),
                    ..Cell::new(body)
                }]);
            }
            let (name, value) =
                (&constant.declaration.name, constant.declaration.suffix.trim_start_matches([' ', '=']));
            let kind = if is_error_code(enumeration, constant) { Kind::ErrorCode } else { Kind::Constant };
            symbols.push(Symbol { scope: scope.clone(), kind, ..symbol(constant) });
            let mut text = constant.docs.as_ref().map(|docs| self.whole(docs, &scope)).unwrap_or_default();
            let condition = constant.condition.as_deref().filter(|_| constant.condition != enumeration.condition);
            text.extend(fact("Only if", condition.map(|condition| Inline::code(Role::Literal, condition))));
            let name = vec![Inline::Definition(qualify(&scope, name)), Inline::code(Role::Literal, name)];
            let value = (!value.is_empty()).then(|| Inline::code(Role::Plain, value));
            rows.push(columns(Cell::of_run(name), Cell::of_run(value.into_iter().collect()), Cell::new(text)));
        }
        let head = vec![columns(
            Cell::of_run(inlines("Constant")),
            Cell::of_run(inlines("Value")),
            Cell::of_run(inlines("Description")),
        )];
        (!rows.is_empty()).then(|| Block::Table(Box::new(Table { caption: Vec::new(), head, rows })))
    }

    /// A comment with its brief, as one of several on a page.
    pub(super) fn whole(&self, docs: &Docs, scope: &str) -> Vec<Block> {
        let brief = (!docs.brief.is_empty()).then(|| Block::Paragraph(docs.brief.clone()));
        brief.into_iter().chain(self.prose(docs, scope, Layout::Labels, Vec::new())).collect()
    }
}

/// The parts that aren't empty, each under its title.
fn labelled(mut parts: Vec<(&str, SectionRole, Vec<Block>)>, layout: Layout) -> Vec<Block> {
    parts.retain(|(_, _, body)| !body.is_empty());
    match (layout, parts.as_mut_slice()) {
        (_, []) => Vec::new(),
        (Layout::Sections, _) => {
            parts.into_iter().map(|(title, role, body)| Block::section(title, role, body)).collect()
        }
        (Layout::Labels, [(title, _, body)]) if matches!(body[..], [Block::Paragraph(_)]) => {
            vec![after_label(&format!("{title}:"), flatten(std::mem::take(body)))]
        }
        (Layout::Labels, _) => {
            let label = |title| vec![vec![Inline::strong(title)]];
            vec![Block::Definitions(
                parts.into_iter().map(|(title, _, body)| Definition { terms: label(title), body }).collect(),
            )]
        }
    }
}
