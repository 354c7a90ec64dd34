//! Expands tokens into a document: references, bases, and the check for undeclared prefixes.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use quick_xml::escape::resolve_xml_entity;
use rustc_hash::{FxHashMap, FxHashSet};

use super::base::{BASE, Bases};
use super::dtd::{Declarations, Entity};
use super::loader::Loader;
use super::prolog::Prolog;
use super::tokens::{Token, Tokens};
use super::tree::{Document, Writer};
use super::{Budget, characters, check_chain, is_name_character, local_name, placed, start_of};
use crate::base::diagnostic::{Diagnostic, Position, Result};

/// Parses `text`. `chain` names the files that include it.
pub(super) fn document(loader: &Loader<'_>, text: &str, file: Arc<Path>, chain: &[String]) -> Result<Document> {
    let prolog = Prolog::scan(text);
    let declarations = Declarations::read(&prolog, text, &file, loader)?;
    let own = OwnFile { declarations: &declarations, text, start: prolog.end, path: &file };
    Builder::new(loader, own, chain.iter().cloned().chain([loader.label(&file)]).collect()).finish()
}

/// The file that a document starts in.
#[derive(Clone, Copy)]
pub(super) struct OwnFile<'a> {
    pub(super) path: &'a Arc<Path>,
    text: &'a str,
    /// Where its prolog ends.
    start: usize,
    declarations: &'a Declarations,
}

pub(super) struct Builder<'a> {
    pub(super) loader: &'a Loader<'a>,
    pub(super) own: OwnFile<'a>,
    pub(super) writer: Writer,
    /// The files and entities that are being expanded.
    pub(super) chain: Vec<String>,
    pub(super) budget: Budget,
    pub(super) bases: Bases,
    /// Each prefix that was declared or reported so far, and whether it stands for XInclude.
    prefixes: FxHashMap<String, bool>,
    /// The references that were reported, so that each is reported once.
    pub(super) reported: FxHashSet<String>,
    /// Where each internal entity with markup was first used, which is where its elements are placed.
    first_uses: FxHashMap<String, Position>,
    /// The document without its includes, for those that point into it.
    without_includes: Option<Arc<Document>>,
    pub(super) skips_includes: bool,
}

impl<'a> Builder<'a> {
    fn new(loader: &'a Loader<'a>, own: OwnFile<'a>, chain: Vec<String>) -> Self {
        Self {
            loader,
            own,
            writer: Writer::new(start_of(own.path), own.declarations.diagnostics.clone(), own.text.len()),
            chain,
            budget: Budget::default(),
            bases: Bases::default(),
            prefixes: FxHashMap::default(),
            reported: FxHashSet::default(),
            first_uses: FxHashMap::default(),
            without_includes: None,
            skips_includes: false,
        }
    }

    fn finish(mut self) -> Result<Document> {
        let mut tokens = Tokens::new(self.own.text, self.own.start, start_of(self.own.path));
        self.write(&mut tokens)?;
        if !tokens.has_elements {
            return Err(Diagnostic::error("bad-xml", "the file has no XML element")
                .at(Position::file(self.own.path.clone()))
                .hint("check that it is complete, or leave it out with `exclude`"));
        }
        let mut document = self.writer.finish();
        document.diagnostics.sort();
        document.diagnostics.dedup();
        Ok(document)
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.writer.document.diagnostics.push(diagnostic);
    }

    /// Reports a file that can't be had. The document goes on without it.
    pub(super) fn report_unreachable(&mut self, fault: Diagnostic, position: Position) {
        let is_missing = matches!(fault.code, "missing-file" | "private-file");
        self.report(if is_missing { fault.into_warning() } else { fault }.at(position));
    }

    /// Writes the rest of the element that `tokens` are in, or all of them.
    pub(super) fn write(&mut self, tokens: &mut Tokens<'_>) -> Result<()> {
        let depth = tokens.depth();
        while let Some(token) = tokens.next_within(depth)? {
            self.token(token, tokens).map_err(|fault| placed(fault, &tokens.position))?;
        }
        Ok(())
    }

    fn token(&mut self, token: Token<'_>, tokens: &mut Tokens<'_>) -> Result<()> {
        match token {
            Token::Text(text) => self.writer.text(&text),
            Token::Reference(name) => self.reference(&name, &tokens.position)?,
            Token::Start(name) if self.is_include(name, tokens) => self.include(tokens)?,
            Token::Start(name) => self.open(name, tokens)?,
            Token::End => {
                self.writer.close();
                self.bases.close_to(self.writer.depth());
            }
        }
        Ok(())
    }

    /// Notes the tag's namespace declarations, and tells whether it is XInclude's `include`.
    fn is_include(&mut self, name: &str, tokens: &Tokens<'_>) -> bool {
        let mut unprefixed_includes = false;
        for (name, value) in &tokens.attributes {
            match name.strip_prefix("xmlns").map(|rest| rest.strip_prefix(':')) {
                Some(Some(prefix)) => _ = self.prefixes.insert(prefix.to_owned(), value.ends_with("/XInclude")),
                Some(None) => unprefixed_includes = value.ends_with("/XInclude"),
                None => {}
            }
        }
        self.prefix(name, &tokens.position).unwrap_or(unprefixed_includes) && local_name(name) == "include"
    }

    /// Whether the name's prefix, if it has one, stands for XInclude. Warns about one that isn't declared.
    fn prefix(&mut self, name: &str, position: &Position) -> Option<bool> {
        let prefix = &name[..name.bytes().position(|byte| byte == b':')?];
        if let Some(&includes) = self.prefixes.get(prefix) {
            return Some(includes);
        }
        if prefix != "xml" {
            self.prefixes.insert(prefix.to_owned(), prefix == "xi");
            let warning = Diagnostic::warning("undeclared-prefix", format!("the prefix `{prefix}:` isn't declared"))
                .hint(format!("add `xmlns:{prefix}` to the root element; the names were read without their prefix"));
            self.report(warning.at(position.clone()));
        }
        Some(prefix == "xi")
    }

    fn open(&mut self, name: &str, tokens: &Tokens<'_>) -> Result<()> {
        self.writer.open(local_name(name), &tokens.position)?;
        if tokens.attributes.is_empty() {
            return Ok(());
        }
        for (name, raw) in tokens.attributes.iter().filter(|(name, _)| !name.starts_with("xmlns")) {
            self.prefix(name, &tokens.position);
            let value = self.value(raw)?;
            self.writer.attribute(local_name(name), &value);
        }
        self.enter_base(tokens)?;
        let base = self.bases.current();
        let is_address = |name: &str| matches!(local_name(name), "href" | "url" | "fileref");
        if !base.is_empty() && tokens.attributes.iter().any(|(name, _)| is_address(name)) {
            self.budget.spend(base.len(), "xml:base")?;
            self.writer.attribute(BASE, base);
        }
        Ok(())
    }

    /// Puts the tag's `xml:base` in force, and tells whether it has one.
    pub(super) fn enter_base(&mut self, tokens: &Tokens<'_>) -> Result<bool> {
        let Some((_, raw)) = tokens.attributes.iter().find(|(name, _)| *name == "xml:base") else { return Ok(false) };
        let written = self.value(raw)?;
        self.budget.spend(self.bases.current().len(), "xml:base")?;
        self.bases.enter(self.writer.depth(), written.trim());
        Ok(true)
    }

    /// An attribute's value with its references expanded. One that is unknown stays, as in a careless address.
    pub(super) fn value<'raw>(&mut self, raw: &'raw str) -> Result<Cow<'raw, str>> {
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
            match self.meaning(name) {
                Meaning::Characters(text) => value.extend([&*text, rest]),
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

    fn meaning(&self, name: &str) -> Meaning<'a> {
        if let Some(character) = characters::numbered(name) {
            return Meaning::Characters(character.to_string().into());
        }
        // The five of XML come first, because some character sets declare them wrongly.
        (resolve_xml_entity(name).map(|text| Meaning::Characters(text.into())))
            .or_else(|| self.own.declarations.get(name).map(|entity| Meaning::Declared(entity)))
            .or_else(|| characters::named(name).map(Meaning::Characters))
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
        match self.meaning(name) {
            Meaning::Characters(text) => self.writer.text(&text),
            Meaning::Declared(Entity::Text(text)) => {
                self.enter(name, text.len())?;
                // A lone `<` is how the character sets spell `&lt;` and its kin, wrongly.
                if text.len() == 1 || memchr::memchr2(b'&', b'<', text.as_bytes()).is_none() {
                    self.writer.text(text);
                } else {
                    self.markup(name, text, position)?;
                }
                self.chain.pop();
            }
            Meaning::Declared(Entity::File { reference, declared_in }) => {
                match self.loader.resolve_for(&position.file, declared_in, reference) {
                    Ok(path) => self.external(name, &path)?,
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

    /// Writes an internal entity that has tags or references.
    fn markup(&mut self, name: &str, text: &str, position: &Position) -> Result<()> {
        if !self.first_uses.contains_key(name) {
            Tokens::new(text, 0, position.clone()).skip_within(0).map_err(|fault| {
                let message = format!("in the entity `&{name};`, {}", fault.message);
                Diagnostic { message, ..fault }.at(position.clone())
            })?;
            self.first_uses.insert(name.to_owned(), position.clone());
        }
        self.write(&mut Tokens::new(text, 0, self.first_uses[name].clone()))
    }

    fn external(&mut self, name: &str, path: &Arc<Path>) -> Result<()> {
        let text = self.loader.text(path, "")?;
        // XML forbids a DOCTYPE here, but a file that is also edited on its own has one.
        let end = Prolog::scan(&text).end;
        let start = if text[..end].contains("<!DOCTYPE") { end } else { 0 };
        self.enter(name, text.len())?;
        // A base holds only in its own file.
        let outer = std::mem::take(&mut self.bases);
        self.write(&mut Tokens::new(&text, start, start_of(path)))?;
        self.bases = outer;
        self.chain.pop();
        Ok(())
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

    pub(super) fn document_without_includes(&mut self) -> Result<Arc<Document>> {
        if let Some(without_includes) = &self.without_includes {
            return Ok(without_includes.clone());
        }
        let builder = Builder { skips_includes: true, ..Builder::new(self.loader, self.own, Vec::new()) };
        Ok(self.without_includes.insert(Arc::new(builder.finish()?)).clone())
    }
}

/// What the name in a reference stands for.
enum Meaning<'a> {
    Characters(Cow<'static, str>),
    Declared(&'a Entity),
    Unknown,
}
