//! Expands tokens into a document: references, XInclude, and the check for undeclared prefixes.

use std::borrow::Cow;
use std::ops::Range;
use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;

use quick_xml::escape::resolve_xml_entity;
use rustc_hash::{FxHashMap, FxHashSet};

use super::dtd::{Declarations, Entity};
use super::loader::Loader;
use super::prolog::Prolog;
use super::tokens::{Tag, Token, Tokens};
use super::tree::{Document, Place, Writer};
use super::{Budget, INCLUDED, characters, check_chain, is_name_character, local_name, pointer};
use crate::base::diagnostic::{Diagnostic, Position, Result};

/// Parses `text`. `chain` names the files that include it.
pub(super) fn document(loader: &Loader<'_>, text: &str, file: Arc<Path>, chain: &[String]) -> Result<Document> {
    let prolog = Prolog::scan(text);
    let declarations = Declarations::read(&prolog, text, &file, loader)?;
    let tokens = Tokens::read(text.into(), prolog.end, file.clone(), Place::START)?;
    if !tokens.list.iter().any(|token| matches!(token, Token::Start(_))) {
        return Err(Diagnostic::error("bad-xml", "the file has no XML element")
            .at(Position::file(file))
            .hint("check that it is complete, or leave it out with `exclude`"));
    }
    let chain = chain.iter().cloned().chain([loader.label(&file)]).collect();
    Builder::new(loader, &declarations, &tokens, chain).finish()
}

struct Builder<'a> {
    loader: &'a Loader<'a>,
    declarations: &'a Declarations,
    /// The tokens of the document's own file.
    own: &'a Tokens<'a>,
    writer: Writer,
    /// The files and entities that are being expanded.
    chain: Vec<String>,
    budget: Budget,
    /// Each prefix that was declared or reported so far, and whether it stands for XInclude.
    prefixes: FxHashMap<String, bool>,
    /// The references that were reported, so that each is reported once.
    reported: FxHashSet<String>,
    /// The tokens of the internal entities that were used.
    expansions: FxHashMap<String, Rc<Tokens<'a>>>,
    /// The document without its includes, for those that point into it.
    without_includes: Option<Arc<Document>>,
    skips_includes: bool,
}

impl<'a> Builder<'a> {
    fn new(loader: &'a Loader<'a>, declarations: &'a Declarations, own: &'a Tokens<'a>, chain: Vec<String>) -> Self {
        let mut writer = Writer::new(own.file.clone(), own.list.len(), own.text.len());
        writer.document.diagnostics.clone_from(&declarations.diagnostics);
        Self {
            loader,
            declarations,
            own,
            writer,
            chain,
            budget: Budget::default(),
            prefixes: FxHashMap::default(),
            reported: FxHashSet::default(),
            expansions: FxHashMap::default(),
            without_includes: None,
            skips_includes: false,
        }
    }

    fn finish(mut self) -> Result<Document> {
        self.write(self.own, 0..self.own.list.len())?;
        let mut document = self.writer.finish();
        document.diagnostics.sort();
        document.diagnostics.dedup();
        Ok(document)
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.writer.document.diagnostics.push(diagnostic);
    }

    /// Reports a file that can't be had. The document goes on without it.
    fn report_unreachable(&mut self, fault: Diagnostic, position: Position) {
        let is_missing = matches!(fault.code, "missing-file" | "private-file");
        self.report(if is_missing { fault.into_warning() } else { fault }.at(position));
    }

    fn write(&mut self, tokens: &Tokens<'_>, mut range: Range<usize>) -> Result<()> {
        let file = self.writer.file(&tokens.file);
        while let Some(index) = range.next() {
            let (result, place) = match tokens.list[index] {
                Token::Text(span) => {
                    self.writer.text(tokens.slice(span));
                    continue;
                }
                Token::End => {
                    self.writer.close();
                    continue;
                }
                Token::Reference(name, place) => {
                    (self.reference(tokens.slice(name), &place.within(&tokens.file)), place)
                }
                Token::Start(tag) if self.is_include(tokens, tag) => {
                    range.start = tag.end as usize + 1;
                    let inherited = tokens.attributes(tag).filter(|(name, _)| self.loader.inherited.contains(name));
                    let inherited: Vec<_> = inherited.collect();
                    (self.inheriting(&inherited, |this| this.include(tokens, tag, index)), tag.place)
                }
                Token::Start(tag) => (self.open(tokens, tag, file), tag.place),
            };
            result
                .map_err(|fault| if fault.position.is_some() { fault } else { fault.at(place.within(&tokens.file)) })?;
        }
        Ok(())
    }

    /// Notes the tag's namespace declarations, and tells whether it is XInclude's `include`.
    fn is_include(&mut self, tokens: &Tokens<'_>, tag: Tag) -> bool {
        let mut unprefixed_includes = false;
        for (name, value) in tokens.attributes(tag) {
            match name.strip_prefix("xmlns").map(|rest| rest.strip_prefix(':')) {
                Some(Some(prefix)) => _ = self.prefixes.insert(prefix.to_owned(), value.ends_with("/XInclude")),
                Some(None) => unprefixed_includes = value.ends_with("/XInclude"),
                None => {}
            }
        }
        let name = tokens.slice(tag.name);
        match self.prefix(name, tokens, tag) {
            Some(includes) => includes && local_name(name) == "include",
            None => unprefixed_includes && name == "include",
        }
    }

    /// Whether the name's prefix, if it has one, stands for XInclude. Warns about one that isn't declared.
    fn prefix(&mut self, name: &str, tokens: &Tokens<'_>, tag: Tag) -> Option<bool> {
        let prefix = &name[..name.bytes().position(|byte| byte == b':')?];
        if let Some(&includes) = self.prefixes.get(prefix) {
            return Some(includes);
        }
        if prefix != "xml" {
            self.prefixes.insert(prefix.to_owned(), prefix == "xi");
            let warning = Diagnostic::warning("undeclared-prefix", format!("the prefix `{prefix}:` isn't declared"))
                .hint(format!("add `xmlns:{prefix}` to the root element; the names were read without their prefix"));
            self.report(warning.at(tag.place.within(&tokens.file)));
        }
        Some(prefix == "xi")
    }

    fn open(&mut self, tokens: &Tokens<'_>, tag: Tag, file: u32) -> Result<()> {
        self.writer.open(local_name(tokens.slice(tag.name)), file, tag.place)?;
        for (name, raw) in tokens.attributes(tag).filter(|(name, _)| !name.starts_with("xmlns")) {
            self.prefix(name, tokens, tag);
            let value = self.value(raw)?;
            self.writer.attribute(local_name(name), &value);
        }
        Ok(())
    }

    /// An attribute's value with its references expanded. One that is unknown stays, as in a careless address.
    fn value<'raw>(&mut self, raw: &'raw str) -> Result<Cow<'raw, str>> {
        if memchr::memchr3(b'&', b'\n', b'\t', raw.as_bytes()).is_none() {
            return Ok(raw.into());
        }
        let spaced = raw.replace(['\n', '\t'], " ");
        let mut parts = spaced.split('&');
        let mut value = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let closed =
                part.split_once(';').filter(|(name, _)| name.chars().all(|c| c == '#' || is_name_character(c)));
            let (name, rest) = closed.unwrap_or_default();
            let mut buffer = [0; 4];
            match self.meaning(name, &mut buffer) {
                Meaning::Characters(text) => value.extend([text, rest]),
                Meaning::Declared(Entity::Text(text)) => {
                    self.enter(name, text.len())?;
                    value.extend([&*self.value(text)?, rest]);
                    self.chain.pop();
                }
                _ => value.extend(["&", part]),
            }
        }
        Ok(value.into())
    }

    fn meaning<'b>(&self, name: &str, buffer: &'b mut [u8; 4]) -> Meaning<'a, 'b> {
        if let Some(character) = characters::numbered(name) {
            return Meaning::Characters(character.encode_utf8(buffer));
        }
        // The five of XML come first, because some character sets declare them wrongly.
        (resolve_xml_entity(name).map(Meaning::Characters))
            .or_else(|| self.declarations.get(name).map(|entity| Meaning::Declared(entity)))
            .or_else(|| characters::named(name, buffer).map(Meaning::Characters))
            .unwrap_or(Meaning::Unknown)
    }

    /// Starts on an entity of this many bytes. The caller pops the chain.
    fn enter(&mut self, name: &str, bytes: usize) -> Result<()> {
        let reference = format!("&{name};");
        check_chain(&self.chain, &reference)?;
        let outermost = self.chain.iter().find(|link| link.starts_with('&'));
        self.budget.spend(bytes + outermost.map_or(0, |_| Budget::PER_REFERENCE), outermost.unwrap_or(&reference))?;
        self.chain.push(reference);
        Ok(())
    }

    fn reference(&mut self, name: &str, position: &Position) -> Result<()> {
        match self.meaning(name, &mut [0; 4]) {
            Meaning::Characters(text) => self.writer.text(text),
            Meaning::Declared(Entity::Text(text)) => {
                self.enter(name, text.len())?;
                // A lone `<` is how the character sets spell `&lt;` and its kin, wrongly.
                if text.len() == 1 || memchr::memchr2(b'&', b'<', text.as_bytes()).is_none() {
                    self.writer.text(text);
                } else {
                    let tokens = self.expansion(name, text, position)?;
                    self.write(&tokens, 0..tokens.list.len())?;
                }
                self.chain.pop();
            }
            Meaning::Declared(Entity::File { reference, declared_in }) => {
                match self.loader.resolve(declared_in, reference) {
                    Ok(path) => {
                        let tokens = self.loader.entity(&path)?;
                        self.enter(name, tokens.text.len())?;
                        self.write(&tokens, 0..tokens.list.len())?;
                        self.chain.pop();
                    }
                    Err(fault) if self.reported.insert(name.to_owned()) => {
                        self.report_unreachable(fault, position.clone());
                    }
                    Err(_) => {}
                }
            }
            Meaning::Unknown => self.unknown(name, position),
        }
        Ok(())
    }

    /// The tokens of an internal entity, which are placed at its first use.
    fn expansion(&mut self, name: &str, text: &'a str, position: &Position) -> Result<Rc<Tokens<'a>>> {
        if let Some(tokens) = self.expansions.get(name) {
            return Ok(tokens.clone());
        }
        let origin = Place { line: position.line, column: position.column };
        let tokens = Tokens::read(text.into(), 0, position.file.clone(), origin).map_err(|fault| {
            Diagnostic { message: format!("in the entity `&{name};`, {}", fault.message), ..fault }.at(position.clone())
        })?;
        Ok(self.expansions.entry(name.to_owned()).or_insert(Rc::new(tokens)).clone())
    }

    fn unknown(&mut self, name: &str, position: &Position) {
        self.writer.text(&if name.is_empty() { "&".to_owned() } else { format!("&{name};") });
        if !self.reported.insert(name.to_owned()) {
            return;
        }
        let warning = if name.is_empty() {
            Diagnostic::warning("bare-ampersand", "this `&` starts no reference").hint("write `&amp;`")
        } else if name.starts_with('#') {
            Diagnostic::warning("unknown-entity", format!("`&{name};` is no character that XML allows"))
                .hint("correct the number")
        } else {
            Diagnostic::warning("unknown-entity", format!("the entity `&{name};` isn't declared"))
                .hint("declare it in the DOCTYPE, or in a local file that the DOCTYPE loads; it is shown as written")
        };
        self.report(warning.at(position.clone()));
    }

    fn include(&mut self, tokens: &Tokens<'_>, tag: Tag, index: usize) -> Result<()> {
        if self.skips_includes {
            return Ok(());
        }
        let mut get = |key| {
            let raw = tokens.attributes(tag).find_map(|(name, raw)| (name == key).then_some(raw));
            self.value(raw.unwrap_or_default())
        };
        let (href, parse, pointer) = (get("href")?, get("parse")?, get("xpointer")?);
        // The first draft of XInclude had the pointer in the address.
        let (href, pointer) = href.split_once('#').filter(|_| pointer.is_empty()).unwrap_or((&href, &pointer));
        let before = self.writer.size();
        let Some(fault) = self.insert(&tokens.file, href, parse.starts_with("text"), pointer)? else {
            return self.budget.spend(self.writer.size() - before + Budget::PER_REFERENCE, href);
        };
        let fallback = (index + 1..tag.end as usize).find_map(|at| match tokens.list[at] {
            Token::Start(child) if local_name(tokens.slice(child.name)) == "fallback" => {
                Some(at + 1..child.end as usize)
            }
            _ => None,
        });
        let Some(fallback) = fallback else {
            self.report_unreachable(fault, tag.place.within(&tokens.file));
            return Ok(());
        };
        let link = format!("fallback {}", self.chain.len());
        check_chain(&self.chain, &link)?;
        self.chain.push(link);
        self.write(tokens, fallback)?;
        self.chain.pop();
        Ok(())
    }

    /// Runs `write` inside an [`INCLUDED`] element, if there are any `attributes`.
    fn inheriting(&mut self, attributes: &[(&str, &str)], write: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        if attributes.is_empty() {
            return write(self);
        }
        self.writer.open(INCLUDED, 0, Place::START)?;
        for (name, value) in attributes.iter() {
            self.writer.attribute(name, value);
        }
        write(self)?;
        self.writer.close();
        Ok(())
    }

    /// Writes what an include names. Gives the reason if there is no such thing, and fails if it is broken.
    fn insert(&mut self, from: &Arc<Path>, href: &str, as_text: bool, pointer: &str) -> Result<Option<Diagnostic>> {
        let resolve = if as_text { Loader::resolve_text } else { Loader::resolve };
        let path = match if href.is_empty() { Ok(self.own.file.clone()) } else { resolve(self.loader, from, href) } {
            Ok(path) => path,
            Err(fault) => return Ok(Some(fault)),
        };
        let is_own = self.writer.file(&path) == 0;
        if as_text {
            self.writer.text(&self.loader.text(&path)?);
            return Ok(None);
        }
        let document = if is_own && !pointer.is_empty() {
            self.document_without_includes()?
        } else {
            check_chain(&self.chain, &self.loader.label(&path))?;
            self.loader.include(&path, &self.chain)?
        };
        let nodes = match pointer::select(document.top(), pointer) {
            Ok(nodes) => nodes,
            Err(fault) => return Ok(Some(fault)),
        };
        let before = self.writer.size();
        let names = self.loader.inherited;
        let is_inherited = |(name, _): &(&str, &str)| names.contains(name);
        let holders = document.top().descendants().filter(|it| it.attributes().any(|pair| is_inherited(&pair)));
        let holders: Vec<_> = if pointer.is_empty() { Vec::new() } else { holders.collect() };
        for node in nodes {
            let around = holders.iter().filter(|holder| holder.holds(node));
            let inherited: Vec<_> = around.flat_map(|holder| holder.attributes()).filter(is_inherited).collect();
            self.inheriting(&inherited, |this| this.writer.copy(node))?;
            // Nested matches repeat each other, so one include alone can pass the limit.
            Budget::default().spend(self.writer.size() - before, href)?;
        }
        for file in document.files() {
            self.writer.file(file);
        }
        if !document.diagnostics.is_empty() && self.reported.insert(format!("<{}", path.display())) {
            self.writer.document.diagnostics.extend(document.diagnostics.iter().cloned());
        }
        Ok(None)
    }

    fn document_without_includes(&mut self) -> Result<Arc<Document>> {
        if let Some(without_includes) = &self.without_includes {
            return Ok(without_includes.clone());
        }
        let builder =
            Builder { skips_includes: true, ..Builder::new(self.loader, self.declarations, self.own, vec![]) };
        Ok(self.without_includes.insert(Arc::new(builder.finish()?)).clone())
    }
}

/// What the name in a reference stands for.
enum Meaning<'declared, 'buffer> {
    Characters(&'buffer str),
    Declared(&'declared Entity),
    Unknown,
}
