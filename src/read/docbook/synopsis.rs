//! Signatures, from DocBook's synopsis elements and from prototypes that are only text.

use std::ops::Range;

use itertools::Itertools;

use super::page::{Converter, Mode};
use super::prototypes::{self, TextPrototype};
use super::{names, runs};
use crate::model::{Inline, Kind, Parameter, Role, SectionRole, Signature, Standing, Symbol};
use crate::read::xml::{Element, Node};

impl<'a> Converter<'a> {
    /// A `funcprototype`, `fieldsynopsis` or `methodsynopsis`.
    pub(super) fn signature(&mut self, element: Element<'a>) -> Signature {
        let is_parameter = |node: &Node<'_>| match node.name() {
            "void" => element.name() == "funcprototype",
            name => matches!(name, "paramdef" | "methodparam" | "varargs"),
        };
        let is_field = element.name() == "fieldsynopsis";
        let parts: Vec<_> = element.content().collect();
        let before_parameters = parts.iter().take_while(|node| !is_parameter(node));
        let head = before_parameters.take_while_inclusive(|node| !matches!(node.name(), "funcdef" | "methodname"));
        let (head, rest) = parts.split_at(head.count());
        let run = self.declaration(head.iter().copied());
        let text = runs::flat(&run);
        let name = prototypes::marked(&run, if is_field { Role::Variable } else { Role::Function })
            .or_else(|| prototypes::last_word(&text, 0..text.find(['[', '=']).unwrap_or(text.len())))
            .map_or(text.len()..text.len(), |range| bare_name(&text, range));
        let mut signature = Signature {
            returns: prototypes::type_of(&run, &text, 0..name.start),
            name: runs::slice(&run, name.clone()),
            ..Signature::default()
        };
        let mut symbol = names::symbol(&signature.name, Kind::Variable);
        let after_name = runs::slice(&run, name.end..text.len());
        if is_field {
            signature.suffix = after_name;
        } else {
            symbol.kind = if text.starts_with("typedef ") { Kind::Type } else { Kind::Function };
            signature.name.extend(after_name);
            let (parameters, others): (Vec<_>, Vec<_>) = rest.iter().copied().partition(is_parameter);
            signature.parameters = Some(self.parameters(&parameters));
            signature.suffix = self.suffix(others);
        }
        self.register(signature, symbol)
    }

    /// The text of some parts of a declaration, with a space between each two.
    fn declaration(&mut self, parts: impl IntoIterator<Item = Node<'a>>) -> Vec<Inline> {
        let mut run = Vec::new();
        for part in parts {
            runs::push_words(&mut run, " ");
            self.in_mode(Mode::Prototype, |this| this.declaration_part(part, &mut run));
        }
        runs::trim(&mut run);
        run
    }

    fn declaration_part(&mut self, part: Node<'a>, run: &mut Vec<Inline>) {
        match (part, part.name()) {
            (Node::Element(part), "funcdef" | "paramdef") => self.inlines(part, run),
            (Node::Element(part), "methodparam") => {
                run.extend(self.declaration(part.content()));
                runs::push_raw(run, if part.attribute("rep") == Some("repeat") { "..." } else { "" });
            }
            (_, name) => {
                let is_thrown = name == "exceptionname" && !runs::flat(run).contains("throw");
                runs::push_raw(run, if is_thrown { "throws " } else { "" });
                self.node(part, run);
            }
        }
    }

    /// What follows the parameters. Some pages have the commas and parentheses here, which writers supply.
    fn suffix(&mut self, parts: Vec<Node<'a>>) -> Vec<Inline> {
        let run = self.declaration(parts.into_iter().filter(|part| part.name() != "void"));
        let has_words = runs::flat(&run).contains(char::is_alphanumeric);
        if has_words { [vec![Inline::text(" ")], run].concat() } else { Vec::new() }
    }

    fn parameters(&mut self, elements: &[Node<'a>]) -> Vec<Parameter> {
        let mut parts: Vec<_> = elements.iter().map(|&element| self.declaration([element])).collect();
        drop_list_brackets(&mut parts);
        let texts: Vec<_> = parts.iter().map(|part| runs::flat(part)).collect();
        let is_balanced = texts.iter().map(|text| prototypes::unclosed_parentheses(text)).sum::<isize>() == 0;
        let (mut parameters, mut run, mut text) = (Vec::new(), Vec::new(), String::new());
        for ((part, part_text), element) in parts.into_iter().zip(texts).zip(elements) {
            run.extend(part);
            text.push_str(&part_text);
            // The parameters of a function pointer may be spread over several elements.
            if is_balanced && prototypes::unclosed_parentheses(&text) > 0 {
                let comma = if text.ends_with(',') { " " } else { ", " };
                runs::push_raw(&mut run, comma);
                text.push_str(comma);
                continue;
            }
            let is_optional = element.element().is_some_and(|element| element.attribute("choice") == Some("opt"));
            for parameter in prototypes::parameters(&run, &text, 0..text.len()) {
                parameters.push(Parameter { optional: parameter.optional || is_optional, ..parameter });
            }
            run.clear();
            text.clear();
        }
        parameters
    }

    /// Notes the symbol that `signature` declares, and its parameters.
    fn register(&mut self, mut signature: Signature, symbol: Symbol) -> Signature {
        self.parameters.extend(signature.parameters.iter().flatten().map(|parameter| parameter.name.clone()));
        signature.symbol.clone_from(&symbol.name);
        // A prototype elsewhere on the page may only show the type of a callback.
        let is_subject = self.role != SectionRole::Example && self.role != SectionRole::Parameters;
        if !symbol.name.is_empty() && is_subject {
            self.symbols.add(symbol);
        }
        signature
    }

    /// The prototypes in preformatted text, if that is what it is. A command line can look much the same.
    pub(super) fn written_prototypes(&mut self, content: &[Inline]) -> Option<Vec<Signature>> {
        let found = prototypes::written(content)?;
        let is_function = |written: &TextPrototype| {
            let symbol = names::symbol(&written.name, Kind::Function);
            let is_family = symbol.template.is_some_and(|template| !template.starts_with('{'));
            written.is_marked || is_family || self.refnames.contains(&symbol.name)
        };
        found.iter().any(is_function).then(|| self.register_all(found, Standing::Declared))
    }

    /// The prototypes in a table's cell. Here they must be whole, as `size (in bytes)` is not.
    pub(super) fn tabulated_prototypes(&mut self, content: &[Inline]) -> Option<Vec<Signature>> {
        let found = prototypes::written(content)?;
        let is_function = |TextPrototype { signature, name, is_marked }: &TextPrototype| {
            let name = runs::flat(name);
            let is_code = name.starts_with(char::is_lowercase) && name.contains(|c: char| c == '_' || c.is_uppercase());
            !signature.returns.is_empty() && (*is_marked || is_code)
        };
        found.iter().all(is_function).then(|| self.register_all(found, Standing::Defined))
    }

    fn register_all(&mut self, found: Vec<TextPrototype>, standing: Standing) -> Vec<Signature> {
        let register = |TextPrototype { signature, name, .. }| {
            self.register(signature, Symbol { standing, ..names::symbol(&name, Kind::Function) })
        };
        found.into_iter().map(register).collect()
    }
}

/// Some pages have the parentheses of the list inside its first or last parameter. Writers supply those.
fn drop_list_brackets(parameters: &mut [Vec<Inline>]) {
    if let Some(Inline::Text(first)) = parameters.first_mut().and_then(|first| first.first_mut()) {
        *first = first.trim_start_matches(['(', ' ']).to_owned();
    }
    let is_overclosed =
        parameters.iter().map(|it| prototypes::unclosed_parentheses(&runs::flat(it))).sum::<isize>() < 0;
    if let Some(Inline::Text(last)) = parameters.last_mut().and_then(|last| last.last_mut()).filter(|_| is_overclosed) {
        last.truncate(last.trim_end_matches(';').strip_suffix(')').map_or(last.len(), str::len));
    }
}

/// `range` without the stars before a name and the brackets after it.
fn bare_name(text: &str, range: Range<usize>) -> Range<usize> {
    let name = text[range.clone()].trim_start_matches(['*', ' ', '(']);
    let start = range.end - name.len();
    let name = if name.starts_with("operator") { name } else { name.split(['[', '(', ')']).next().unwrap_or(name) };
    start..start + name.trim_end().len()
}
