//! Markdown's links and images, and where an address in a comment leads.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::names::{enclosed_length, looks_like_code, symbol};
use super::parser::Parser;
use crate::base::cfamily::is_identifier;
use crate::base::diagnostic::Position;
use crate::base::text::{collapsed, is_word_character};
use crate::model::{Inline, Target};

/// A line such as `[label]: address "title"`.
pub(super) struct LinkDefinition {
    place: Range<usize>,
    destination: Range<usize>,
    /// Whether anything else in the comment has its label. One that no link uses is shown, as a footnote.
    is_used: bool,
}

/// By their labels, in lower case.
pub(super) type LinkDefinitions = FxHashMap<String, LinkDefinition>;

fn label_key(label: &str) -> String {
    collapsed(label).to_lowercase()
}

/// What follows `@ref` or `@subpage`, if `destination` starts with one.
fn referenced(destination: &str) -> Option<&str> {
    let command = destination.strip_prefix(['@', '\\'])?;
    let name = command.strip_prefix("ref").or_else(|| command.strip_prefix("subpage"))?;
    name.starts_with(char::is_whitespace).then(|| name.split('"').next().unwrap_or_default().trim())
}

/// The address that `destination` starts with, and the rest, which is its title.
fn split_destination(destination: &str) -> (&str, &str) {
    let bracketed = destination.strip_prefix('<').and_then(|rest| rest.split_once('>'));
    let (address, title) = bracketed.or(destination.split_once(char::is_whitespace)).unwrap_or((destination, ""));
    (address, title.trim())
}

fn is_path(address: &str) -> bool {
    let extension = address.split('#').next().and_then(|path| path.rsplit_once('.')).map(|(_, extension)| extension);
    address.contains('/') || extension.is_some_and(|extension| extension.starts_with(char::is_alphabetic))
}

/// Where the destination is in `text`, which follows a label's `]:`. `[in]: the input` has none.
fn defined_destination(text: &str) -> Option<Range<usize>> {
    let start = text.len() - text.trim_ascii_start().len();
    let line = text[start..].split(['\n', '\r']).next()?.trim_end();
    let (address, title) = split_destination(line);
    let is_address = (is_path(address) || address.starts_with('#') || address.starts_with("mailto:"))
        && (title.is_empty() || title.starts_with(['"', '\'', '(']) && title.ends_with(['"', '\'', ')']));
    (!text[..start].contains("\n\n") && (is_address || referenced(line).is_some())).then_some(start..start + line.len())
}

pub(super) fn link_definitions(text: &str) -> LinkDefinitions {
    let mut definitions = LinkDefinitions::default();
    if memchr::memmem::find(text.as_bytes(), b"]:").is_none() {
        return definitions;
    }
    let mut uses = FxHashMap::<_, usize>::default();
    for (start, _) in text.match_indices('[') {
        let Some(length) = enclosed_length(&text[start..], b'[', b']') else { continue };
        let (key, end) = (label_key(&text[start + 1..start + length - 1]), start + length + ":".len());
        let starts_line = text[..start].trim_end_matches([' ', '\t']).bytes().last().is_none_or(|it| it <= b'\r');
        let after = text[start + length..].strip_prefix(':').filter(|_| starts_line);
        match after.and_then(defined_destination) {
            Some(found) => {
                let (place, destination) = (start..end + found.end, end + found.start..end + found.end);
                definitions.entry(key).or_insert(LinkDefinition { place, destination, is_used: false });
            }
            None => *uses.entry(key).or_default() += 1,
        }
    }
    for (key, definition) in &mut definitions {
        definition.is_used = uses.contains_key(key);
    }
    definitions
}

impl<'a> Parser<'a> {
    /// Reads `[text](address)`, `[text][label]`, `[label]`, the same as an image, or a label's definition.
    pub(super) fn markdown_link(&mut self) -> Option<()> {
        let is_image = self.rest().starts_with('!');
        let (start, rest) = (self.at + usize::from(is_image), &self.rest()[usize::from(is_image)..]);
        // As in `table[i](x)` and `grid[row][column]`.
        let is_index = !is_image && self.before().ends_with(|c: char| is_word_character(c) || "])".contains(c));
        let label = enclosed_length(rest, b'[', b']');
        let in_parentheses = label.and_then(|label| enclosed_length(&rest[label..], b'(', b')'));
        if rest.starts_with('[') && in_parentheses.is_none() && label.is_none_or(|it| rest[it..].starts_with('(')) {
            self.check_span(|text| {
                text.split_once(']').is_some_and(|(_, rest)| rest.starts_with('(') && rest.contains(')'))
            });
        }
        let (text, after) = (start + 1..start + label? - 1, &rest[label?..]);
        let (destination, length) = match in_parentheses {
            Some(length) => (after[1..length - 1].trim(), length),
            None if is_index => return None,
            None if self.skip(&["[TOC]"]) || self.skip_definition(&text) => return Some(()),
            None => self.defined(&text, after)?,
        };
        let size = is_image.then(|| crate::read::media::size_in_braces(&after[length..])).flatten();
        let (look, size_length) = size.unwrap_or_default();
        let inline = if is_image {
            self.image(Some(split_destination(destination).0).filter(|it| !it.is_empty())?, &self.text[text], look)
        } else {
            let (target, position) = self.destination(destination, is_index)?;
            Inline::link(target, self.inlines(text), position)
        };
        self.body.inline(inline);
        self.at = start + label? + length + size_length;
        Some(())
    }

    fn skip_definition(&mut self, label: &Range<usize>) -> bool {
        if self.link_definitions.is_empty() || self.depth > 0 {
            return false;
        }
        let definition = self.link_definitions.get(&label_key(&self.text[label.clone()]));
        let end = definition.filter(|it| it.is_used && it.place.start == self.at).map(|it| it.place.end);
        self.at = end.unwrap_or(self.at);
        end.is_some()
    }

    /// The destination of the label in brackets that `after` starts with, or else of `text`, and the brackets' length.
    fn defined(&self, text: &Range<usize>, after: &str) -> Option<(&'a str, usize)> {
        if self.link_definitions.is_empty() {
            return None;
        }
        let length = enclosed_length(after, b'[', b']').unwrap_or(0);
        let label = if length > "[]".len() { &after[1..length - 1] } else { &self.text[text.clone()] };
        let definition = self.link_definitions.get(&label_key(label)).filter(|it| it.is_used)?;
        Some((&self.text[definition.destination.clone()], length))
    }

    fn destination(&mut self, destination: &str, is_index: bool) -> Option<(Target, Option<Position>)> {
        if let Some(name) = referenced(destination) {
            return Some((symbol(name), Some(self.position())));
        }
        let (address, title) = split_destination(destination);
        let is_capitalised = address.len() > 2 && address.starts_with(char::is_uppercase);
        let is_name = address.split("::").all(is_identifier)
            && (address.contains("::") || is_capitalised || looks_like_code(address));
        if address.starts_with('#') || is_name && !is_index && title.is_empty() {
            return Some((symbol(address), Some(self.position())));
        }
        let is_titled = title.is_empty() || title.starts_with(['"', '\'']);
        if is_name || !address.contains("://") && (is_index || !is_titled) {
            return None;
        }
        self.address(address).filter(|_| is_path(address) || address.contains(':'))
    }

    /// Reads `<https://example.org>` or `<name@example.org>`, which is `tag`.
    pub(super) fn bracketed_address(&mut self, tag: &str) -> bool {
        let written = &tag[1..tag.len() - 1];
        let is_mail = written.split_once('@').is_some_and(|(user, host)| !user.is_empty() && is_path(host));
        let address = match written.split_once(':') {
            _ if written.contains(char::is_whitespace) => return false,
            Some(("http" | "https" | "ftp" | "mailto", _)) => written.to_owned(),
            None if is_mail => format!("mailto:{written}"),
            _ => return false,
        };
        self.body.inline(Inline::link(Target::External(address), vec![Inline::text(written)], None));
        true
    }
}
