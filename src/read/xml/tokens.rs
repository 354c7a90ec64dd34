//! Cuts text into balanced tags, text and references. Nothing is expanded.

use std::borrow::Cow;

use quick_xml::Reader;
use quick_xml::errors::{Error, SyntaxError};
use quick_xml::events::attributes::{AttrError, Attributes};
use quick_xml::events::{BytesStart, Event};

use super::is_name_character;
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::text::is_word_byte;

pub(super) enum Token<'a> {
    /// A qualified name.
    Start(&'a str),
    End,
    Text(Cow<'a, str>),
    /// What is between `&` and `;`. Empty for an ampersand that starts no reference.
    Reference(Cow<'a, str>),
}

/// The tokens of one file or entity.
pub(super) struct Tokens<'a> {
    reader: Reader<&'a [u8]>,
    text: &'a str,
    /// Where the last start tag, reference or fault is, in the text and in its file.
    offset: usize,
    pub(super) position: Position,
    /// Those of the last start tag: qualified names, and values with their references unexpanded.
    pub(super) attributes: Vec<(&'a str, Cow<'a, str>)>,
    /// The name, line and column of each open element.
    open: Vec<(&'a str, u32, u32)>,
    /// The second token of an event that stands for two.
    pending: Option<Token<'a>>,
    pub(super) has_elements: bool,
}

impl<'a> Tokens<'a> {
    /// Reads `text` from the offset `start`. `position` is where the text begins.
    pub(super) fn new(text: &'a str, start: usize, mut position: Position) -> Self {
        // quick-xml would skip byte order marks without counting them.
        let rest = text[start..].trim_start_matches('\u{feff}');
        advance(&mut position, &text[..text.len() - rest.len()]);
        let mut reader = Reader::from_str(rest);
        let config = reader.config_mut();
        (config.allow_dangling_amp, config.allow_unmatched_ends, config.check_end_names) = (true, true, false);
        let (attributes, open) = (Vec::new(), Vec::new());
        Self { reader, text: rest, offset: 0, position, attributes, open, pending: None, has_elements: false }
    }

    /// How many elements are open.
    pub(super) fn depth(&self) -> usize {
        self.open.len()
    }

    /// The next token, until the text ends, or the element that is open at `depth`.
    pub(super) fn next_within(&mut self, depth: usize) -> Result<Option<Token<'a>>> {
        let token = if self.pending.is_some() { self.pending.take() } else { self.read()? };
        if matches!(token, Some(Token::End)) {
            self.open.pop();
        }
        Ok(token.filter(|_| self.depth() >= depth))
    }

    /// Checks and drops all that [`Tokens::next_within`] would give.
    pub(super) fn skip_within(&mut self, depth: usize) -> Result<()> {
        while self.next_within(depth)?.is_some() {}
        Ok(())
    }

    fn read(&mut self) -> Result<Option<Token<'a>>> {
        loop {
            let (at, innermost) = (self.reader.buffer_position() as usize, self.open.last().map(|&(name, ..)| name));
            let event = match self.reader.read_event() {
                // These are most events, and nobody asks where they are.
                Ok(Event::Text(text)) if !text.starts_with('&') => return Ok(Some(Token::Text(text.into_inner()))),
                Ok(Event::End(tag)) if Some(tag.name().0) == innermost => return Ok(Some(Token::End)),
                other => other,
            };
            advance(&mut self.position, &self.text[std::mem::replace(&mut self.offset, at)..at]);
            let token = match event.map_err(|error| self.syntax_fault(&error))? {
                Event::Start(tag) => self.start(&tag)?,
                Event::Empty(tag) => {
                    self.pending = Some(Token::End);
                    self.start(&tag)?
                }
                Event::End(tag) => return Err(self.stray_end(tag.name().0)),
                Event::Text(text) => self.bare_ampersand(text.len()),
                Event::CData(text) => Token::Text(text.into_inner()),
                Event::GeneralRef(name) if is_reference(&name) => Token::Reference(name.into_inner()),
                Event::GeneralRef(name) => self.bare_ampersand(name.len() + "&;".len()),
                Event::Comment(_) | Event::Decl(_) | Event::PI(_) | Event::DocType(_) => continue,
                Event::Eof => {
                    let Some(&(name, line, column)) = self.open.last() else { return Ok(None) };
                    (self.position.line, self.position.column) = (line, column);
                    let hint = format!("add `</{name}>`, or check that the file isn't cut short");
                    return Err(self.fault(format!("`<{name}>` is never closed"), hint));
                }
            };
            return Ok(Some(token));
        }
    }

    fn fault(&self, message: impl Into<String>, hint: impl Into<String>) -> Diagnostic {
        Diagnostic::error("bad-xml", message).at(self.position.clone()).hint(hint)
    }

    /// An `&` that is the first of `length` bytes of text.
    fn bare_ampersand(&mut self, length: usize) -> Token<'a> {
        self.pending = Some(Token::Text(self.text[self.offset..][1..length].into()));
        Token::Reference("".into())
    }

    fn start(&mut self, tag: &BytesStart<'_>) -> Result<Token<'a>> {
        // The same as `tag`, but it lives as long as the text.
        let content = &self.text[self.offset + 1..][..tag.len()];
        let name = &content[..tag.name().0.len()];
        if !name.starts_with(|c: char| c.is_alphabetic() || c == '_') || !is_name(name) {
            return Err(self.fault("this `<` starts no tag", "write `&lt;` for a less-than sign"));
        }
        self.attributes.clear();
        if content.len() > name.len() {
            self.read_attributes(name, content)?;
        }
        self.open.push((name, self.position.line, self.position.column));
        self.has_elements = true;
        Ok(Token::Start(name))
    }

    /// `content` is all that is between the tag's brackets.
    fn read_attributes(&mut self, name: &str, content: &'a str) -> Result<()> {
        for attribute in Attributes::new(content, name.len()).with_checks(false) {
            let attribute = attribute.map_err(|error| {
                let fault = match error {
                    AttrError::UnquotedValue(_) | AttrError::ExpectedQuote(..) => "lacks its quotes",
                    _ => "has no value",
                };
                let hint = "write attributes as name=\"value\", and a less-than sign in text as `&lt;`";
                self.fault(format!("an attribute of `<{name}>` {fault}"), hint)
            })?;
            self.attributes.push((attribute.key.0, attribute.value));
        }
        Ok(())
    }

    fn stray_end(&self, name: &str) -> Diagnostic {
        let Some(&(expected, line, _)) = self.open.last() else {
            return self.fault(format!("`</{name}>` closes nothing"), "remove it, or add its start tag");
        };
        let message = format!("found `</{name}>` while `<{expected}>` of line {line} is open");
        self.fault(message, format!("add `</{expected}>`, or correct one of the tags"))
    }

    fn syntax_fault(&self, error: &Error) -> Diagnostic {
        let (what, end) = match error {
            Error::Syntax(SyntaxError::UnclosedComment) => ("comment", "`-->`"),
            Error::Syntax(SyntaxError::UnclosedCData) => ("CDATA section", "`]]>`"),
            Error::Syntax(SyntaxError::UnclosedPI | SyntaxError::UnclosedXmlDecl) => ("instruction", "`?>`"),
            Error::Syntax(SyntaxError::UnclosedDoctype) => ("DOCTYPE", "`]>`"),
            Error::Syntax(SyntaxError::UnclosedTag) => ("tag", "`>`"),
            Error::Syntax(
                SyntaxError::UnclosedSingleQuotedAttributeValue | SyntaxError::UnclosedDoubleQuotedAttributeValue,
            ) => ("tag", "a quote after each value, and `>`"),
            _ => return self.fault("this markup isn't XML", "write `&lt;` for a less-than sign"),
        };
        self.fault(format!("this {what} is never closed"), format!("end it with {end}"))
    }
}

fn is_name(text: &str) -> bool {
    text.bytes().all(is_word_byte) || text.chars().all(is_name_character)
}

fn is_reference(name: &str) -> bool {
    !name.is_empty() && is_name(name.strip_prefix('#').unwrap_or(name))
}

/// Moves `position` past `text`, which starts there.
fn advance(position: &mut Position, text: &str) {
    let mut line_start = 0;
    for line_feed in memchr::memchr_iter(b'\n', text.as_bytes()) {
        (position.line, position.column, line_start) = (position.line + 1, 1, line_feed + 1);
    }
    position.column += text[line_start..].chars().count() as u32;
}
