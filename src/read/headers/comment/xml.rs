//! The tags of C#'s comments, and of the tables in `\xmlonly`.

use super::names::symbol;
use super::parser::Parser;
use super::parts::PartKind;
use crate::model::{Described, Inline, Role, plain};

impl<'a> Parser<'a> {
    /// Reads what follows `tag`, if that is one of these.
    pub(super) fn xml_tag(&mut self, name: &str, tag: &str, closes: bool) -> bool {
        let value = tag.split(['"', '\'']).nth(1);
        let is_paired = |parser: &mut Self| closes || parser.tags.is_closed(name);
        let described = |name: &str| Described { names: vec![name.to_owned()], ..Described::default() };
        let labelled = |label: &str| PartKind::Labelled(vec![Inline::text(label)]);
        let is_structure = self.depth == 0;
        match (name, value) {
            ("c", _) if !closes && let Some(length) = self.nearby().find("</c>") => {
                let code = self.inlines(self.at..self.at + length);
                self.body.inline(Inline::code(Role::Plain, plain(&code)));
                self.at += length + "</c>".len();
            }
            ("code", _) if !closes && let Some(code) = self.lines_of_code() => {
                self.at += code.len() + "</code>".len();
                self.code_block("", &quick_xml::escape::unescape(code).unwrap_or(code.into()));
            }
            ("inheritdoc", _) => self.note.docs.inherits = true,
            ("include", Some(_)) => self.unsupported("<include>", "the text in that XML file is left out"),
            ("paramref" | "typeparamref", Some(name)) => self.body.inline(Inline::code(Role::Parameter, name)),
            ("see", Some(word)) if tag.contains("langword") => self.body.inline(Inline::code(Role::Literal, word)),
            ("see" | "seealso", Some(target)) => self.cross_reference(name, tag, target),
            ("see" | "seealso" | "paramref" | "typeparamref", None) if closes => {}
            ("row" | "entry", _) if self.body.structures > 0 => {
                self.as_html(if name == "row" { "tr" } else { "td" }, closes);
            }
            ("tgroup" | "colspec", _) if self.body.structures > 0 => {}
            ("list", _) if is_paired(self) && (closes || value.is_some() || self.tags.is_closed("item")) => {
                self.as_html(if value == Some("number") { "ol" } else { "ul" }, closes);
                if closes {
                    self.body.tag("</ol>");
                }
            }
            ("item" | "listheader", None) if self.body.structures > 0 && is_paired(self) => self.as_html("li", closes),
            ("term", None) if self.body.structures > 0 && is_paired(self) => {
                self.as_html("b", closes);
                self.body.text(" ");
            }
            ("description", None) if self.body.structures > 0 && is_paired(self) => {}
            ("para", _) if is_paired(self) => self.body.gap(),
            _ if !is_structure => return false,
            ("param", Some(name)) => {
                let line = self.line();
                self.note.parameter_lines.push((name.to_owned(), line));
                self.start_part(PartKind::Parameter(described(name)));
            }
            ("typeparam", Some(name)) => self.start_part(PartKind::TemplateParameter(described(name))),
            ("exception", Some(name)) => self.start_part(PartKind::Exception(described(name))),
            ("permission", Some(name)) => {
                self.start_part(labelled("Permission"));
                self.link_if_declared(name, Inline::code(Role::Literal, name));
                self.body.text(" ");
            }
            ("returns", _) if !closes && is_paired(self) => self.start_part(PartKind::Returns),
            ("example", None) if !closes && is_paired(self) => self.start_part(labelled("Example")),
            ("value", None) if !closes && is_paired(self) => self.start_part(labelled("Value")),
            ("summary", _) if self.tags.is_closed("details") => return false,
            ("summary" | "remarks" | "returns" | "param" | "typeparam" | "exception", None)
            | ("permission" | "example" | "value", None)
                if is_paired(self) =>
            {
                self.end_part();
                self.body.gap();
            }
            _ => return false,
        }
        true
    }

    fn as_html(&mut self, name: &str, closes: bool) {
        self.html_tag(name, &format!("<{}{name}>", if closes { "/" } else { "" }), closes);
    }

    /// What is between a `<code>` that ends its line and a `</code>` that starts one.
    fn lines_of_code(&mut self) -> Option<&'a str> {
        let rest = self.rest();
        let is_block = self.depth == 0 && rest.starts_with('\n') && self.tags.is_closed("code");
        let (code, _) = is_block.then(|| rest.split_once("code>")).flatten()?;
        let code = code.strip_suffix("</")?;
        // HTML's `<code>` may have markup inside.
        (code.trim_end_matches([' ', '\t']).ends_with('\n') && !code.contains("<br") && !code.contains("</"))
            .then_some(code)
    }

    /// `<see cref="name"/>` or `<see href="address">text</see>`
    fn cross_reference(&mut self, name: &str, tag: &str, written: &str) {
        let end = format!("</{name}>");
        let length = self.nearby().find(&end).filter(|_| !tag.ends_with("/>"));
        let mut content = length.map(|length| self.inlines(self.at..self.at + length)).unwrap_or_default();
        self.at += length.map_or(0, |length| length + end.len());
        if name == "seealso" && self.depth == 0 {
            self.start_part(PartKind::See);
        }
        let address = if tag.contains("href") { self.address(written) } else { None };
        if content.is_empty() && address.is_some() {
            content.push(Inline::text(written));
        }
        let (target, position) = address.unwrap_or_else(|| (symbol(written), None));
        self.body.inline(Inline::link(target, content, position));
        if name == "seealso" && self.depth == 0 {
            self.end_part();
        }
    }
}
