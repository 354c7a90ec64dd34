//! XInclude: whole files and parts of them, as XML or as text.

use std::path::Path;
use std::sync::Arc;

use super::base::rebased;
use super::build::Builder;
use super::loader::Loader;
use super::tokens::{Token, Tokens};
use super::tree::Element;
use super::{Budget, INCLUDED, check_chain, local_name, pointer, start_of, text_fragment};
use crate::base::diagnostic::{Diagnostic, Result};

/// What an `include` element asks for.
struct Request {
    /// From the file that holds the element. Empty for the document itself.
    href: String,
    /// The part that is wanted. Empty for all.
    pointer: String,
    is_text: bool,
    /// That of a text. Empty for the source's.
    encoding: String,
}

impl Builder<'_> {
    /// Writes what the `include` element that `tokens` have just entered stands for.
    pub(super) fn include(&mut self, tokens: &mut Tokens<'_>) -> Result<()> {
        if self.skips_includes {
            let depth = tokens.depth();
            return tokens.skip_within(depth);
        }
        let attributes = tokens.attributes.clone();
        self.inheriting(attributes.iter().map(|(name, raw)| (*name, &**raw)), |this| {
            this.under_base(tokens, Self::insert_or_fall_back)
        })
    }

    /// Runs `write` under the `xml:base` of a tag that doesn't become an element.
    fn under_base(
        &mut self,
        tokens: &mut Tokens<'_>,
        write: impl FnOnce(&mut Self, &mut Tokens<'_>) -> Result<()>,
    ) -> Result<()> {
        let has_base = self.enter_base(tokens)?;
        write(self, tokens)?;
        if has_base {
            self.bases.leave();
        }
        Ok(())
    }

    fn request(&mut self, tokens: &Tokens<'_>) -> Result<Request> {
        let mut get =
            |key| self.value(tokens.attributes.iter().find(|(name, _)| *name == key).map_or("", |(_, raw)| raw));
        let (href, parse, encoding) = (get("href")?, get("parse")?, get("encoding")?);
        let (xpointer, fragid) = (get("xpointer")?, get("fragid")?);
        let is_text = parse.starts_with("text") && !parse.ends_with("xml");
        let pointer = if xpointer.is_empty() || (is_text && !fragid.is_empty()) { fragid } else { xpointer };
        // The first draft of XInclude had the pointer in the address.
        let (href, pointer) = href.split_once('#').filter(|_| pointer.is_empty()).unwrap_or((&href, &pointer));
        let href = rebased(self.bases.current(), href);
        Ok(Request { href, pointer: pointer.to_owned(), is_text, encoding: encoding.into_owned() })
    }

    fn insert_or_fall_back(&mut self, tokens: &mut Tokens<'_>) -> Result<()> {
        let (depth, position, request) = (tokens.depth(), tokens.position.clone(), self.request(tokens)?);
        let before = self.writer.size();
        let Some(fault) = self.insert(&position.file, &request)? else {
            self.budget.spend(self.writer.size() - before + Budget::PER_REFERENCE, &request.href)?;
            return tokens.skip_within(depth);
        };
        while let Some(token) = tokens.next_within(depth)? {
            if matches!(token, Token::Start(name) if local_name(name) == "fallback") {
                let link = format!("fallback {}", self.chain.len());
                check_chain(&self.chain, &link)?;
                self.chain.push(link);
                self.under_base(tokens, Self::write)?;
                self.chain.pop();
                return tokens.skip_within(depth);
            }
        }
        self.report_unreachable(fault, position);
        Ok(())
    }

    /// Runs `write` inside an [`INCLUDED`] element, if any of `attributes` is inherited.
    fn inheriting<'t>(
        &mut self,
        attributes: impl Iterator<Item = (&'t str, &'t str)>,
        write: impl FnOnce(&mut Self) -> Result<()>,
    ) -> Result<()> {
        let inherited: Vec<_> = attributes.filter(|(name, _)| self.loader.inherited.contains(name)).collect();
        if inherited.is_empty() {
            return write(self);
        }
        self.writer.open(INCLUDED, &start_of(self.own.path))?;
        for (name, value) in inherited {
            self.writer.attribute(name, value);
        }
        write(self)?;
        self.writer.close();
        Ok(())
    }

    /// Writes what an include names. Gives the reason if there is no such thing, and fails if it is broken.
    fn insert(&mut self, from: &Arc<Path>, request: &Request) -> Result<Option<Diagnostic>> {
        let Request { href, pointer, is_text, encoding } = request;
        let resolve = if *is_text { Loader::resolve_text } else { Loader::resolve };
        let path = match if href.is_empty() { Ok(self.own.path.clone()) } else { resolve(self.loader, from, href) } {
            Ok(path) => path,
            Err(fault) => return Ok(Some(fault)),
        };
        if *is_text {
            let text = match self.loader.text(&path, encoding) {
                Err(fault) if fault.is_warning() => return Ok(Some(fault)),
                text => text?,
            };
            return Ok(text_fragment::select(&text, pointer).map(|part| self.writer.text(part)).err());
        }
        let document = if path == *self.own.path && !pointer.is_empty() {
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
        let passes_on = |it: &Element<'_>| it.attributes().any(|(name, _)| self.loader.inherited.contains(&name));
        let holders =
            if pointer.is_empty() { Vec::new() } else { document.top().descendants().filter(passes_on).collect() };
        for node in nodes {
            let around = holders.iter().filter(|holder| holder.contains(node));
            self.inheriting(around.flat_map(|holder| holder.attributes()), |this| this.writer.copy(node))?;
            // Nested matches repeat each other, so one include alone can pass the limit.
            Budget::default().spend(self.writer.size() - before, href)?;
        }
        if !document.diagnostics.is_empty() && self.reported.insert(format!("<{}", path.display())) {
            self.writer.document.diagnostics.extend(document.diagnostics.iter().cloned());
        }
        Ok(None)
    }
}
