//! Turns declarations into signatures, and comments into the blocks below them.

use super::{Composer, deprecation};
use crate::base::names::qualify;
use crate::base::slash_path::last_part;
use crate::base::url;
use crate::model::*;

/// How a comment's parts are told apart.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Layout {
    /// The comment has the page to itself, so each part is a section.
    Sections,
    /// It is one of several, so its parts only have labels.
    Labels,
    /// Like `Sections`, with its text in the order in which it was written.
    Guide,
}

/// A part of a comment that has a title of its own.
pub(super) type TitledPart = (&'static str, SectionRole, Vec<Block>);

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

pub(super) fn after_label(label: &str, content: Vec<Inline>) -> Block {
    let label = [Inline::strong(label), Inline::text(" ")];
    Block::Paragraph(label.into_iter().chain(content).collect())
}

/// A brief for a list on another page, where its ids and its warnings don't belong.
pub(super) fn borrowed_brief(brief: &[Inline]) -> Vec<Inline> {
    fn disown(run: &mut Vec<Inline>) {
        run.retain(|inline| !matches!(inline, Inline::Anchor(_)));
        for inline in run {
            if let Inline::Link(link) = inline {
                link.position = None;
            }
            if let Some(children) = inline.children_mut() {
                disown(children);
            }
        }
    }
    let mut brief = brief.to_vec();
    disown(&mut brief);
    brief
}

fn described(list: &[Described], name: impl Fn(&str) -> Inline) -> Vec<Block> {
    let definition = |item: &Described| {
        let mut term = with_commas(item.names.iter().map(|it| name(it)));
        if !item.direction.is_empty() {
            let direction = inlines(&format!("[{}]", item.direction));
            term.extend([Inline::text(" "), Inline::Styled(Style::Emphasis, direction)]);
        }
        Definition { terms: vec![term], body: item.body.clone() }
    };
    if list.is_empty() { Vec::new() } else { vec![Block::Definitions(list.iter().map(definition).collect())] }
}

/// A signature without the link to its line.
pub(super) fn unplaced_signature(entity: &Entity) -> Signature {
    let declaration = &entity.declaration;
    let name = if declaration.written_name.is_empty() { &declaration.name } else { &declaration.written_name };
    Signature {
        symbol: declaration.qualified(),
        template: declaration.template.clone(),
        qualifiers: declaration.qualifiers.clone(),
        returns: inlines(&declaration.returns),
        name: vec![Inline::Text([&**name, &declaration.arguments].concat())],
        parameters: declaration.parameters.as_ref().map(|list| list.iter().map(parameter).collect()),
        suffix: inlines(&declaration.suffix),
        condition: entity.condition.as_deref().map(str::to_owned),
        ..Signature::default()
    }
}

impl Composer<'_> {
    pub(super) fn signature(&self, entity: &Entity) -> Signature {
        Signature { defined_at: self.defined_at(entity), ..unplaced_signature(entity) }
    }

    fn defined_at(&self, entity: &Entity) -> Option<Box<Link>> {
        let place = entity.definition.as_ref().unwrap_or(&entity.place);
        let &(page, is_listing) = self.files.get(&*place.file).filter(|_| place.line > 0 && self.shows_locations)?;
        let is_defined =
            entity.definition.is_some() || entity.declaration.kind != Kind::Function && !entity.declaration.is_alias();
        let verb = if is_defined { "Defined" } else { "Declared" };
        let target = match self.library.catalog.sources[self.source].settings.line_url(&place.file, place.line) {
            Some(address) => Target::External(address),
            None if is_listing => {
                Target::Page { name: listing_page(&place.file), fragment: Some(url::line_anchor(place.line)) }
            }
            None => Target::Resolved(Location { page, anchor: None }),
        };
        let text = format!("{verb} at line {} of {}", place.line, last_part(&place.file));
        Some(Box::new(Link { target, content: vec![Inline::Text(text)], position: None }))
    }

    /// What a comment says of parameters and results. `scope` is where its names are looked up.
    pub(super) fn parts(&self, docs: &Docs, scope: &str) -> Vec<TitledPart> {
        let parameter = |name: &str| Inline::code(Role::Parameter, name);
        let symbol =
            |name: &str| Inline::link(Target::symbol(name, scope), vec![Inline::code(Role::Plain, name)], None);
        let returns = [docs.returns.clone(), described(&docs.return_values, symbol)].concat();
        let returns_role = if self.names_error_code(&returns) { SectionRole::Errors } else { SectionRole::Other };
        vec![
            ("Template parameters", SectionRole::Parameters, described(&docs.template_parameters, parameter)),
            ("Parameters", SectionRole::Parameters, described(&docs.parameters, parameter)),
            ("Returns", returns_role, returns),
            ("Throws", SectionRole::Other, described(&docs.exceptions, symbol)),
        ]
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

    /// An enum's constants as a table.
    pub(super) fn enumerators<'e>(&self, enumeration: &'e Entity) -> Option<Block> {
        let (declaration, constants) = (&enumeration.declaration, &enumeration.enumerators);
        let scope = declaration.scope_of_constants();
        let has_values = constants.iter().any(|constant| !constant.declaration.suffix.is_empty());
        let own_condition = |it: &'e Entity| it.condition.as_deref().filter(|_| it.condition != enumeration.condition);
        let has_text =
            constants.iter().any(|it| it.docs.is_some() || it.is_deprecated() || own_condition(it).is_some());
        let columns = |[name, value, text]: [Cell; 3]| {
            [Some(name), has_values.then_some(value), has_text.then_some(text)].into_iter().flatten().collect()
        };
        let (mut rows, mut heading) = (Vec::new(), None);
        for constant in constants {
            if std::mem::replace(&mut heading, constant.heading.as_deref()) != heading
                && let Some(title) = heading
            {
                let mut body = vec![Block::Paragraph(vec![Inline::strong(title)])];
                if let Some(docs) = self.headings.get(&(&*constant.place.file, title)) {
                    body.extend(self.whole(docs, &scope));
                }
                let column_span = 1 + u16::from(has_values) + u16::from(has_text);
                rows.push(vec![Cell { column_span, ..Cell::new(body) }]);
            }
            let (name, value) = (&constant.declaration.name, constant.declaration.value());
            let mut text = constant.docs.as_ref().map(|docs| self.whole(docs, &scope)).unwrap_or_default();
            text.extend(deprecation::notice(&[constant]));
            text.extend(fact("Only if", own_condition(constant).map(|it| Inline::code(Role::Literal, it))));
            let name = vec![Inline::Definition(qualify(&scope, name)), Inline::code(Role::Literal, name)];
            let value = if value.is_empty() { Vec::new() } else { vec![Inline::code(Role::Plain, value)] };
            rows.push(columns([Cell::of_run(name), Cell::of_run(value), Cell::new(text)]));
        }
        let head = vec![columns(["Constant", "Value", "Description"].map(|title| Cell::of_run(inlines(title))))];
        (!rows.is_empty()).then(|| Block::Table(Box::new(Table { caption: Vec::new(), head, rows })))
    }

    /// A comment with its brief, as one of several on a page.
    pub(super) fn whole(&self, docs: &Docs, scope: &str) -> Vec<Block> {
        let brief = (!docs.brief.is_empty()).then(|| Block::Paragraph(docs.brief.clone()));
        brief.into_iter().chain(self.prose(docs, scope, Layout::Labels, Default::default())).collect()
    }
}

/// The parts of a comment that aren't empty, each under its title.
pub(super) fn labelled(mut parts: Vec<TitledPart>, layout: Layout) -> Vec<Block> {
    parts.retain(|(_, _, body)| !body.is_empty());
    match (layout, parts.as_slice()) {
        (_, []) => Vec::new(),
        (Layout::Sections | Layout::Guide, _) => {
            parts.into_iter().map(|(title, role, body)| Block::section(title, role, body)).collect()
        }
        (Layout::Labels, [(title, _, body)]) if let [Block::Paragraph(text)] = &body[..] => {
            vec![after_label(&format!("{title}:"), text.clone())]
        }
        _ => vec![Block::Definitions(parts.into_iter().map(|(title, _, body)| term(title, body)).collect())],
    }
}

pub(super) fn term(label: &str, body: Vec<Block>) -> Definition {
    Definition { terms: vec![vec![Inline::strong(label)]], body }
}
