//! Cuts text into balanced tags, text and references. Nothing is expanded, so the result can serve any document.

use std::borrow::Cow;
use std::path::Path;
use std::sync::Arc;

use quick_xml::Reader;
use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::attributes::AttrError;
use quick_xml::events::{BytesStart, Event};

use super::tree::{Place, Span};
use super::{MAX_DEPTH, is_name_character, too_deep};
use crate::base::diagnostic::{Diagnostic, Result};

/// The tokens of one file or entity.
pub(super) struct Tokens<'a> {
    pub(super) text: Cow<'a, str>,
    pub(super) file: Arc<Path>,
    pub(super) list: Vec<Token>,
    attributes: Vec<(Span, Span)>,
}

#[derive(Clone, Copy)]
pub(super) enum Token {
    Start(Tag),
    End,
    Text(Span),
    /// What is between `&` and `;`. Empty for an ampersand that starts no reference.
    Reference(Span, Place),
}

#[derive(Clone, Copy)]
pub(super) struct Tag {
    pub(super) name: Span,
    attributes: Span,
    /// The index of the matching [`Token::End`].
    pub(super) end: u32,
    pub(super) place: Place,
}

impl<'a> Tokens<'a> {
    /// Reads `text` from the offset `start`. `origin` is where the text begins in `file`.
    pub(super) fn read(text: Cow<'a, str>, start: usize, file: Arc<Path>, origin: Place) -> Result<Self> {
        let mut tokenizer = Tokenizer {
            text: &text,
            file: &file,
            list: Vec::with_capacity(text.len() / 24),
            attributes: Vec::new(),
            open: Vec::new(),
            counted: (0, origin),
        };
        tokenizer.run(start)?;
        let Tokenizer { list, attributes, .. } = tokenizer;
        Ok(Self { text, file, list, attributes })
    }

    pub(super) fn slice(&self, span: Span) -> &str {
        &self.text[span.range()]
    }

    /// Qualified names, and values with their references unexpanded.
    pub(super) fn attributes(&self, tag: Tag) -> impl Iterator<Item = (&str, &str)> {
        self.attributes[tag.attributes.range()].iter().map(|&(name, value)| (self.slice(name), self.slice(value)))
    }
}

struct Tokenizer<'a> {
    text: &'a str,
    file: &'a Arc<Path>,
    list: Vec<Token>,
    attributes: Vec<(Span, Span)>,
    open: Vec<(usize, Tag)>,
    /// The last offset whose place is known.
    counted: (usize, Place),
}

impl Tokenizer<'_> {
    fn run(&mut self, start: usize) -> Result<()> {
        // quick-xml would skip byte order marks without counting them.
        let start = self.text.len() - self.text[start..].trim_start_matches('\u{feff}').len();
        let mut reader = Reader::from_str(&self.text[start..]);
        let config = reader.config_mut();
        (config.allow_dangling_amp, config.allow_unmatched_ends, config.check_end_names) = (true, true, false);
        loop {
            let at = start + reader.buffer_position() as usize;
            match reader.read_event().map_err(|error| self.syntax_fault(&error, at))? {
                Event::Start(tag) => self.start(&tag, at)?,
                Event::Empty(tag) => {
                    self.start(&tag, at)?;
                    self.end(tag.name().0, at)?;
                }
                Event::End(tag) => self.end(tag.name().0, at)?,
                Event::Text(text) => self.characters(self.span(&text.into_inner()), at),
                Event::CData(text) => self.list.push(Token::Text(self.span(&text.into_inner()))),
                Event::GeneralRef(name) => self.reference(&name.into_inner(), at),
                Event::Eof => break,
                Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => {}
            }
        }
        let Some(&(_, tag)) = self.open.last() else { return Ok(()) };
        let name = &self.text[tag.name.range()];
        Err(Diagnostic::error("bad-xml", format!("`<{name}>` is never closed"))
            .at(tag.place.within(self.file))
            .hint(format!("add `</{name}>`, or check that the file isn't cut short")))
    }

    /// Where `part` is in the text. quick-xml only hands out slices of what it was given.
    fn span(&self, part: &str) -> Span {
        let start = part.as_ptr().addr().wrapping_sub(self.text.as_ptr().addr());
        if part.is_empty() || start > self.text.len() { Span::default() } else { Span::new(start, start + part.len()) }
    }

    fn place(&mut self, offset: usize) -> Place {
        let (last, place) = self.counted;
        if let Some(passed) = self.text.get(last..offset) {
            self.counted = (offset, place.after(passed));
        }
        self.counted.1
    }

    fn fault(&mut self, offset: usize, message: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        Diagnostic::error("bad-xml", message).at(self.place(offset).within(self.file)).hint(hint)
    }

    fn characters(&mut self, span: Span, at: usize) {
        let mut range = span.range();
        if self.text[span.range()].starts_with('&') {
            let place = self.place(at);
            self.list.push(Token::Reference(Span::default(), place));
            range.start += 1;
        }
        self.list.push(Token::Text(Span::new(range.start, range.end)));
    }

    fn reference(&mut self, name: &str, at: usize) {
        if name.is_empty() || !name.strip_prefix('#').unwrap_or(name).chars().all(is_name_character) {
            return self.characters(Span::new(at, at + name.len() + 2), at);
        }
        let token = Token::Reference(self.span(name), self.place(at));
        self.list.push(token);
    }

    fn start(&mut self, start: &BytesStart<'_>, at: usize) -> Result<()> {
        let name = start.name().0;
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') || !name.chars().all(is_name_character) {
            return Err(self.fault(at, "this `<` starts no tag", "write `&lt;` for a less-than sign"));
        }
        if self.open.len() >= MAX_DEPTH {
            return Err(too_deep().at(self.place(at).within(self.file)));
        }
        let first = self.attributes.len();
        for attribute in start.attributes().with_checks(false) {
            let attribute = attribute.map_err(|error| {
                let fault = match error {
                    AttrError::UnquotedValue(_) | AttrError::ExpectedQuote(..) => "lacks its quotes",
                    _ => "has no value",
                };
                let hint = "write attributes as name=\"value\", and a less-than sign in text as `&lt;`";
                self.fault(at, format!("an attribute of `<{name}>` {fault}"), hint)
            })?;
            self.attributes.push((self.span(attribute.key.0), self.span(&attribute.value)));
        }
        let attributes = Span::new(first, self.attributes.len());
        let tag = Tag { name: self.span(name), attributes, end: 0, place: self.place(at) };
        self.open.push((self.list.len(), tag));
        self.list.push(Token::Start(tag));
        Ok(())
    }

    fn end(&mut self, name: &str, at: usize) -> Result<()> {
        let Some((index, tag)) = self.open.pop() else {
            return Err(self.fault(at, format!("`</{name}>` closes nothing"), "remove it, or add its start tag"));
        };
        let expected = &self.text[tag.name.range()];
        if name != expected {
            let message = format!("found `</{name}>` while `<{expected}>` of line {} is open", tag.place.line);
            return Err(self.fault(at, message, format!("add `</{expected}>`, or correct one of the tags")));
        }
        self.list[index] = Token::Start(Tag { end: self.list.len() as u32, ..tag });
        self.list.push(Token::End);
        Ok(())
    }

    fn syntax_fault(&mut self, error: &Error, at: usize) -> Diagnostic {
        let (what, end) = match error {
            Error::Syntax(SyntaxError::UnclosedComment) => ("comment", "`-->`"),
            Error::Syntax(SyntaxError::UnclosedCData) => ("CDATA section", "`]]>`"),
            Error::Syntax(SyntaxError::UnclosedPI | SyntaxError::UnclosedXmlDecl) => ("instruction", "`?>`"),
            Error::Syntax(SyntaxError::UnclosedDoctype) => ("DOCTYPE", "`]>`"),
            Error::Syntax(SyntaxError::UnclosedTag) => ("tag", "`>`"),
            Error::Syntax(
                SyntaxError::UnclosedSingleQuotedAttributeValue | SyntaxError::UnclosedDoubleQuotedAttributeValue,
            ) => ("tag", "a quote after each value, and `>`"),
            _ => return self.fault(at, "this markup isn't XML", "write `&lt;` for a less-than sign"),
        };
        self.fault(at, format!("this {what} is never closed"), format!("end it with {end}"))
    }
}
