//! What stands before the first element, and the scanner that reads declarations.
//!
//! quick-xml leaves a DOCTYPE as raw text, and rejects one that is closed before its subset.

use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::is_name_character;

/// White space, comments and instructions.
static TRIVIA: LazyLock<Regex> = LazyLock::new(|| Regex::new(r"^(?s:\s|<!--.*?-->|<\?.*?\?>)*").expect("it is valid"));
/// Up to the first `>` outside quotes.
static DECLARATION: LazyLock<Regex> =
    LazyLock::new(|| Regex::new(r#"^<([^>"']|"[^"]*"|'[^']*')*>"#).expect("it is valid"));

/// Where the parts before the first element are.
#[derive(Default)]
pub(super) struct Prolog<'a> {
    /// The DTD's address.
    pub(super) system: Option<&'a str>,
    pub(super) subset: Range<usize>,
    /// A `>` that ends the DOCTYPE before its subset.
    pub(super) early_end: Option<usize>,
    pub(super) end: usize,
}

impl<'a> Prolog<'a> {
    pub(super) fn scan(text: &'a str) -> Self {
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

    fn doctype(&mut self, scanner: &mut Scanner<'a>) -> Option<()> {
        scanner.name();
        scanner.name();
        self.system = scanner.last_literal();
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

    pub(super) fn skip_trivia(&mut self) {
        self.at += TRIVIA.find(self.rest()).map_or(0, |trivia| trivia.len());
    }

    pub(super) fn name(&mut self) -> &'a str {
        self.skip_space();
        let rest = self.rest();
        let name = &rest[..rest.find(|c| !is_name_character(c)).unwrap_or(rest.len())];
        self.at += name.len();
        name
    }

    /// Of a public and a system identifier, only the second is an address.
    pub(super) fn last_literal(&mut self) -> Option<&'a str> {
        std::iter::from_fn(|| self.literal()).last()
    }

    fn literal(&mut self) -> Option<&'a str> {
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
        let first = self.rest().chars().next()?;
        self.at += if first == '<' { DECLARATION.find(self.rest())?.len() } else { first.len_utf8() };
        Some(())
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
