//! What stands before the first element, and the scanner that reads declarations.
//!
//! quick-xml leaves a DOCTYPE as raw text, and rejects one that is closed before its subset.

use std::ops::Range;

use super::is_name_character;

/// Where the parts before the first element are.
#[derive(Default)]
pub(super) struct Prolog {
    /// The DTD's address.
    pub(super) system: Option<Range<usize>>,
    pub(super) subset: Range<usize>,
    /// A `>` that ends the DOCTYPE before its subset.
    pub(super) early_end: Option<usize>,
    pub(super) end: usize,
}

impl Prolog {
    pub(super) fn scan(text: &str) -> Self {
        let (mut prolog, mut scanner) = (Self::default(), Scanner { text, at: 0 });
        scanner.skip_trivia();
        let start = scanner.at;
        if scanner.eat("<!DOCTYPE") || scanner.eat("<!doctype") {
            if prolog.doctype(&mut scanner).is_none() {
                // The tokeniser reports it.
                return Self { end: start, ..Self::default() };
            }
            scanner.skip_trivia();
        }
        Self { end: scanner.at, ..prolog }
    }

    fn doctype(&mut self, scanner: &mut Scanner<'_>) -> Option<()> {
        scanner.name();
        scanner.name();
        while let Some(literal) = scanner.literal() {
            self.system = Some(scanner.at - 1 - literal.len()..scanner.at - 1);
        }
        let end = scanner.at;
        let closed = scanner.eat(">");
        scanner.skip_space();
        if !scanner.eat("[") {
            return closed.then_some(());
        }
        self.early_end = closed.then_some(end);
        let start = scanner.at;
        loop {
            scanner.skip_trivia();
            if scanner.rest().starts_with(']') {
                break;
            }
            scanner.skip_declaration()?;
        }
        self.subset = start..scanner.at;
        scanner.eat("]");
        scanner.skip_space();
        scanner.eat(">").then_some(())
    }
}

pub(super) struct Scanner<'a> {
    pub(super) text: &'a str,
    pub(super) at: usize,
}

impl<'a> Scanner<'a> {
    fn rest(&self) -> &'a str {
        &self.text[self.at..]
    }

    pub(super) fn eat(&mut self, start: &str) -> bool {
        let found = self.rest().starts_with(start);
        self.at += if found { start.len() } else { 0 };
        found
    }

    pub(super) fn skip_space(&mut self) {
        self.at = self.text.len() - self.rest().trim_start().len();
    }

    /// Skips white space, comments and instructions.
    pub(super) fn skip_trivia(&mut self) {
        loop {
            self.skip_space();
            let rest = self.rest();
            let ends = [("<!--", "-->"), ("<?", "?>")].into_iter().find(|(start, _)| rest.starts_with(start));
            let Some(length) = ends.and_then(|(_, end)| Some(rest.find(end)? + end.len())) else { return };
            self.at += length;
        }
    }

    pub(super) fn name(&mut self) -> &'a str {
        self.skip_space();
        let rest = self.rest();
        let name = &rest[..rest.find(|c| !is_name_character(c)).unwrap_or(rest.len())];
        self.at += name.len();
        name
    }

    pub(super) fn literal(&mut self) -> Option<&'a str> {
        self.skip_space();
        let quote = self.rest().chars().next().filter(|c| matches!(c, '"' | '\''))?;
        let (value, _) = self.rest()[1..].split_once(quote)?;
        self.at += value.len() + 2;
        Some(value)
    }

    /// Skips one declaration, or else one character. `None` if the text ends first.
    pub(super) fn skip_declaration(&mut self) -> Option<()> {
        if self.rest().starts_with("<![") {
            return self.skip_section();
        }
        if self.rest().starts_with("<!--") || self.rest().starts_with("<?") {
            return None;
        }
        if self.eat("<") {
            return self.skip_to_close();
        }
        self.at += self.rest().chars().next()?.len_utf8();
        Some(())
    }

    fn skip_to_close(&mut self) -> Option<()> {
        loop {
            self.at += self.rest().find(['>', '"', '\''])?;
            if self.eat(">") {
                return Some(());
            }
            self.literal()?;
        }
    }

    /// Skips a conditional section with those inside it.
    fn skip_section(&mut self) -> Option<()> {
        let mut depth = 0;
        loop {
            self.at += self.rest().find(['<', ']'])?;
            if self.eat("<![") {
                depth += 1;
            } else if self.eat("]]>") {
                depth -= 1;
            } else {
                self.at += 1;
            }
            if depth == 0 {
                return Some(());
            }
        }
    }
}
