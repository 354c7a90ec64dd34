//! YAML as a tree that knows its lines. A tag never runs anything, and an alias shares what it names.

use std::collections::{BTreeMap, HashMap};
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use indexmap::IndexMap;
use yaml_rust2::parser::{Event, Parser, Tag};
use yaml_rust2::scanner::TScalarStyle;

use crate::base::diagnostic::{Diagnostic, Position, Result};

const MAX_DEPTH: usize = 128;
/// How many keys `<<` may copy in all.
const MAX_MERGED: usize = 100_000;

pub(super) struct Node {
    pub(super) value: Value,
    pub(super) position: Position,
    /// The number of levels in it, through aliases too.
    height: usize,
}

pub(super) enum Value {
    Null,
    /// What only running MkDocs would tell, such as `!!python/name:` or `!ENV` with no default.
    Unknown,
    Text(String),
    List(Vec<Rc<Node>>),
    Table(IndexMap<String, Rc<Node>>),
}

impl Node {
    fn new(value: Value, position: Position) -> Rc<Self> {
        let below = match &value {
            Value::List(items) => items.iter().map(|item| item.height).max(),
            Value::Table(entries) => entries.values().map(|item| item.height).max(),
            _ => None,
        };
        Rc::new(Self { value, position, height: below.unwrap_or(0) + 1 })
    }

    /// The value of `key`, unless that is null.
    pub(super) fn get(&self, key: &str) -> Option<&Self> {
        let Value::Table(entries) = &self.value else { return None };
        entries.get(key).map(Rc::as_ref).filter(|node| !matches!(node.value, Value::Null))
    }

    pub(super) fn text(&self) -> Option<&str> {
        if let Value::Text(text) = &self.value { Some(text) } else { None }
    }

    /// The items of a list, or else itself.
    pub(super) fn items(&self) -> Vec<&Self> {
        if let Value::List(items) = &self.value { items.iter().map(Rc::as_ref).collect() } else { vec![self] }
    }

    /// `own` on top of `base`, as `INHERIT` has it: a key of `own` replaces that of `base`, but two tables are joined.
    pub(super) fn merged(base: &Rc<Self>, own: &Rc<Self>, levels: usize) -> Rc<Self> {
        let (Value::Table(inherited), Value::Table(entries), 1..) = (&base.value, &own.value, levels) else {
            return own.clone();
        };
        let mut joined = inherited.clone();
        for (key, value) in entries {
            let value = inherited.get(key).map_or_else(|| value.clone(), |old| Self::merged(old, value, levels - 1));
            joined.insert(key.clone(), value);
        }
        Self::new(Value::Table(joined), own.position.clone())
    }
}

/// A list or a table whose end is yet to come. A table's keys and values take turns.
struct Open {
    is_table: bool,
    items: Vec<Rc<Node>>,
    anchor: usize,
    tag: Option<Tag>,
    position: Position,
}

/// The one document in `text`, which is the content of `file`. `given` has the values for `!ENV`.
pub(super) fn parse(text: &str, file: &Path, given: &BTreeMap<String, String>) -> Result<Rc<Node>> {
    let file: Arc<Path> = file.into();
    let fault = |message: &str, position, hint| Diagnostic::usage("config", message).at(position).hint(hint);
    let mut parser = Parser::new_from_str(text);
    let (mut open, mut anchors) = (Vec::<Open>::new(), HashMap::<usize, Rc<Node>>::new());
    let (mut document, mut merged) = (None, 0);
    loop {
        let (event, mark) = parser.next_token().map_err(|error| {
            let (line, column) = (error.marker().line() as u32, error.marker().col() as u32 + 1);
            let hint = if text.contains('\u{a0}') {
                "the file has the no-break space U+00A0, as from a web page: type a plain one"
            } else {
                "indent with spaces, and put quotes around text that has `: `, or that starts with a sign"
            };
            fault(&format!("this is not YAML: {}", error.info()), Position { file: file.clone(), line, column }, hint)
        })?;
        let position = Position::line(file.clone(), mark.line() as u32);
        let is_table = matches!(event, Event::MappingStart(..));
        let (node, anchor, tag) = match event {
            Event::StreamEnd => return Ok(document.unwrap_or_else(|| Node::new(Value::Null, Position::file(file)))),
            Event::SequenceStart(anchor, tag) | Event::MappingStart(anchor, tag) => {
                open.push(Open { is_table, items: Vec::new(), anchor, tag, position });
                continue;
            }
            Event::SequenceEnd | Event::MappingEnd => {
                let Some(Open { is_table, items, anchor, tag, position }) = open.pop() else { continue };
                let value = if is_table { table(&items, &mut merged) } else { Value::List(items) };
                (Node::new(value, position), anchor, tag)
            }
            Event::Scalar(text, style, anchor, tag) => {
                let is_null = style == TScalarStyle::Plain && ["", "~", "null", "Null", "NULL"].contains(&&*text);
                (Node::new(if is_null { Value::Null } else { Value::Text(text) }, position), anchor, tag)
            }
            Event::Alias(id) => {
                (anchors.get(&id).map_or_else(|| Node::new(Value::Unknown, position), Rc::clone), 0, None)
            }
            _ => continue,
        };
        if node.height + open.len() > MAX_DEPTH || merged > MAX_MERGED {
            let message = format!("this is nested over {MAX_DEPTH} deep, or `<<` copies over {MAX_MERGED} keys");
            return Err(fault(&message, node.position.clone(), "write it more plainly"));
        }
        let node = tag.map_or_else(|| node.clone(), |tag| tagged(&node, &tag, given));
        if anchor > 0 {
            anchors.insert(anchor, node.clone());
        }
        match open.last_mut() {
            Some(outer) => outer.items.push(node),
            None if matches!(node.value, Value::Null) => {}
            None if document.is_none() => document = Some(node),
            None => {
                return Err(fault("a second document starts here", node.position.clone(), "remove the `---` above"));
            }
        }
    }
}

/// `merged` counts the keys that `<<` has copied.
fn table(items: &[Rc<Node>], merged: &mut usize) -> Value {
    let mut entries = IndexMap::new();
    for pair in items.chunks_exact(2) {
        let (key, value) = (pair[0].text().unwrap_or_default(), &pair[1]);
        if key != "<<" {
            entries.insert(key.to_owned(), value.clone());
            continue;
        }
        for base in value.items() {
            let Value::Table(inherited) = &base.value else { continue };
            *merged += inherited.len();
            if *merged > MAX_MERGED {
                return Value::Unknown;
            }
            for (key, value) in inherited {
                entries.entry(key.clone()).or_insert_with(|| value.clone());
            }
        }
    }
    Value::Table(entries)
}

/// What `node` is with its tag. The environment is not read, as a stranger's file could then publish a secret.
fn tagged(node: &Rc<Node>, tag: &Tag, given: &BTreeMap<String, String>) -> Rc<Node> {
    let with = |value| Node::new(value, node.position.clone());
    if ["str", "int", "float", "bool", "null", "seq", "map"].contains(&&*tag.suffix) {
        return node.clone();
    }
    if tag.suffix != "ENV" {
        return with(Value::Unknown);
    }
    let (names, default) = match &node.value {
        Value::List(items) if items.len() > 1 => (&items[..items.len() - 1], items.last()),
        Value::List(items) => (&items[..], None),
        _ => (std::slice::from_ref(node), None),
    };
    match names.iter().find_map(|name| given.get(name.text()?)) {
        Some(value) => with(Value::Text(value.clone())),
        None => default.map_or_else(|| with(Value::Unknown), Rc::clone),
    }
}
