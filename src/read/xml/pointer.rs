//! XPointer: an id, `element()`, and `xpointer()` with paths of names, attributes and positions.

use super::{Element, Node, is_name_character, local_name};
use crate::base::diagnostic::{Diagnostic, Result};

/// The nodes that `pointer` names below a document's `top`. An empty pointer names the whole document.
pub(super) fn select<'a>(top: Element<'a>, pointer: &str) -> Result<Vec<Node<'a>>> {
    let fault = |what: &str, hint: &str| Diagnostic::warning("bad-xpointer", format!("`{pointer}` {what}")).hint(hint);
    let unsupported = || {
        let hint = "use an id, element(id/1/2), or a path like xpointer(//section[@role='a']/*)";
        fault("is not an xpointer that refsite understands", hint)
    };
    let mut rest = pointer.trim();
    if rest.is_empty() {
        return Ok(top.content().collect());
    }
    while !rest.is_empty() {
        let nodes = match rest.split_once('(') {
            None => by_id(top, std::mem::take(&mut rest)).map(Node::Element).into_iter().collect(),
            Some((scheme, after)) => {
                let (data, after) = enclosed(after, '(', ')').ok_or_else(unsupported)?;
                rest = after.trim_start();
                match scheme.trim() {
                    "element" => by_position(top, data).map(Node::Element).into_iter().collect(),
                    "xpointer" | "xpath" | "xpath1" => by_path(top, data.trim()).ok_or_else(unsupported)?,
                    _ => Vec::new(),
                }
            }
        };
        if !nodes.is_empty() {
            return Ok(nodes);
        }
    }
    Err(fault("matches nothing in the included file", "check the ids and names in it"))
}

/// Splits at the `close` that matches an `open` just before `text`.
fn enclosed(text: &str, open: char, close: char) -> Option<(&str, &str)> {
    let (mut depth, mut quote) = (1, None);
    for (at, c) in text.char_indices() {
        match quote {
            Some(mark) => quote = (c != mark).then_some(mark),
            None if c == '\'' || c == '"' => quote = Some(c),
            None => depth += i32::from(c == open) - i32::from(c == close),
        }
        if depth == 0 {
            return Some((&text[..at], &text[at + 1..]));
        }
    }
    None
}

fn unquoted(text: &str) -> Option<&str> {
    let text = text.trim();
    ['\'', '"'].into_iter().find_map(|mark| text.strip_prefix(mark)?.strip_suffix(mark).filter(|s| !s.contains(mark)))
}

fn by_id<'a>(top: Element<'a>, id: &str) -> Option<Element<'a>> {
    top.descendants().find(|element| element.attribute("id") == Some(id))
}

/// `id/2/1` or `/1/2`.
fn by_position<'a>(top: Element<'a>, data: &str) -> Option<Element<'a>> {
    let mut steps = data.trim().split('/');
    let start = steps.next().filter(|id| !id.is_empty()).map_or(Some(top), |id| by_id(top, id))?;
    steps.try_fold(start, |parent, step| parent.elements().nth(step.parse::<usize>().ok()?.checked_sub(1)?))
}

/// `None` for a path that isn't understood.
fn by_path<'a>(top: Element<'a>, path: &str) -> Option<Vec<Node<'a>>> {
    let (mut nodes, mut rest) = (vec![Node::Element(top)], path);
    if let Some(call) = path.strip_prefix("id(") {
        let (id, after) = enclosed(call, '(', ')')?;
        (nodes, rest) = (by_id(top, unquoted(id)?).map(Node::Element).into_iter().collect(), after);
    }
    while !rest.is_empty() {
        let mut parents: Vec<_> = nodes.iter().filter_map(|node| node.element()).collect();
        if rest.starts_with("//") {
            parents.sort_by_key(|parent| parent.index());
            parents.dedup_by(|inner, outer| outer.contains(Node::Element(*inner)));
            parents = parents.into_iter().flat_map(Element::with_descendants).collect();
        }
        let (step, after) = Step::parse(rest.trim_start_matches('/'))?;
        nodes = parents.into_iter().flat_map(|parent| step.apply(parent)).collect();
        if nodes.iter().all(|node| node.element().is_some()) {
            nodes.sort_by_key(|node| node.element().map(Element::index));
        }
        rest = after;
    }
    Some(nodes)
}

struct Step<'a> {
    test: &'a str,
    filters: Vec<Filter<'a>>,
}

enum Filter<'a> {
    /// From 1.
    Nth(usize),
    Last,
    Attribute(&'a str, Option<&'a str>),
    /// The text of a child: `[title='Errors']`.
    Child(&'a str, Option<&'a str>),
}

impl<'a> Step<'a> {
    fn parse(text: &'a str) -> Option<(Self, &'a str)> {
        let (test, mut rest) = text.split_at(text.find(['/', '[']).unwrap_or(text.len()));
        if !matches!(test, "node()" | "text()") && !is_name(test.trim_end_matches('*')) && test != "*" {
            return None;
        }
        let mut filters = Vec::new();
        while let Some(inside) = rest.strip_prefix('[') {
            let (conditions, after) = enclosed(inside, '[', ']')?;
            match Filter::parse(conditions) {
                Some(filter) => filters.push(filter),
                None => filters.extend(conditions.split(" and ").map(Filter::parse).collect::<Option<Vec<_>>>()?),
            }
            rest = after;
        }
        (rest.is_empty() || rest.starts_with('/')).then_some((Self { test: local_name(test), filters }, rest))
    }

    fn apply<'document>(&self, parent: Element<'document>) -> Vec<Node<'document>> {
        let passes = |node: &Node<'_>| match node {
            Node::Text(_) => matches!(self.test, "node()" | "text()"),
            Node::Element(element) => matches!(self.test, "node()" | "*") || element.name() == self.test,
        };
        let mut nodes: Vec<_> = parent.children().filter(passes).collect();
        for filter in &self.filters {
            let (count, mut place) = (nodes.len(), 0);
            nodes.retain(|node| {
                place += 1;
                match (filter, node.element()) {
                    (Filter::Nth(wanted), _) => place == *wanted,
                    (Filter::Last, _) => place == count,
                    (Filter::Attribute(name, wanted), Some(element)) => {
                        element.attribute(name).is_some_and(|value| wanted.is_none_or(|wanted| wanted == value))
                    }
                    (Filter::Child(name, wanted), Some(element)) => {
                        element.named(name).any(|child| wanted.is_none_or(|wanted| wanted == child.words()))
                    }
                    (_, None) => false,
                }
            });
        }
        nodes
    }
}

impl<'a> Filter<'a> {
    fn parse(text: &'a str) -> Option<Self> {
        let (subject, value) = match text.split_once('=') {
            Some((subject, value)) => (subject.trim(), Some(unquoted(value)?)),
            None => (text.trim(), None),
        };
        match (subject.parse(), subject.strip_prefix('@')) {
            (Ok(place), _) => Some(Self::Nth(place)),
            _ if subject == "last()" => Some(Self::Last),
            (_, Some(name)) => is_name(name).then_some(Self::Attribute(local_name(name), value)),
            (_, None) => is_name(subject).then_some(Self::Child(local_name(subject), value)),
        }
    }
}

fn is_name(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() || c == '_')
        && text.chars().all(is_name_character)
        && !text.contains("::")
}
