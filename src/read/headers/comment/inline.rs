//! Steps through a line, and reads the HTML and the Javadoc in it.

use super::names::{enclosed_length, header_length, symbol, word_length};
use super::parser::Parser;
use crate::base::text::is_word_character;
use crate::model::{Inline, Role};

/// The longest name of a character entity, with its `&` and `;`.
const MAX_ENTITY_BYTES: usize = 34;

/// The name of a tag in lower case, and whether the tag closes.
fn tag_name(tag: &str) -> (String, bool) {
    let name = tag[1..].trim_start_matches('/');
    (name[..word_length(name)].to_ascii_lowercase(), tag.starts_with("</"))
}

fn is_container(name: &str) -> bool {
    matches!(name, "ul" | "ol" | "dl" | "table")
}

fn is_item(name: &str) -> bool {
    matches!(name, "li" | "dt" | "dd" | "tr" | "td" | "th")
}

/// Whether `tag` is part of a list or a table.
pub(super) fn is_structure_tag(tag: &str) -> bool {
    let (name, _) = tag_name(tag);
    is_container(&name) || is_item(&name)
}

impl Parser<'_> {
    /// Reads the next word, sign, command or line end.
    pub(super) fn step(&mut self) {
        if self.is_kernel_doc && self.kernel_doc_mark() {
            return;
        }
        let (rest, has_markdown) = (self.rest(), self.has_markdown());
        let is_read = match rest.as_bytes()[0] {
            b'\n' | b'\r' => {
                self.at += 1;
                self.body.text(if self.depth == 0 { " " } else { "\n" });
                if self.depth == 0 {
                    self.start_line(false);
                }
                return;
            }
            b'\\' | b'@' => return self.command(),
            b'*' | b'_' | b'~' if has_markdown => return self.emphasis(),
            byte if byte.is_ascii_alphanumeric() || byte == b'_' => return self.word(),
            b'`' if has_markdown => return self.code_span(),
            b':' | b'#' | b'%' => self.prefixed_name(),
            b'[' | b'!' if has_markdown => self.markdown_link().is_some(),
            b'<' => self.tag().is_some(),
            b'{' => self.javadoc_tag().is_some(),
            b'&' => self.entity().is_some(),
            _ => false,
        };
        if !is_read {
            let sign = self.take(rest.ceil_char_boundary(1));
            self.body.text(sign);
        }
    }

    /// `{@code text}` or `{@link name text}`
    fn javadoc_tag(&mut self) -> Option<()> {
        let rest = self.rest();
        if !rest.starts_with("{@") {
            return None;
        }
        if self.skip(&["{@inheritDoc}", "{@inheritdoc}"]) {
            self.note.docs.inherits = true;
            return Some(());
        }
        let length = enclosed_length(rest, b'{', b'}')?;
        let (command, content) = rest["{@".len()..length - 1].split_once([' ', '\n'])?;
        let (name, text) = content.trim().split_once(' ').unwrap_or((content.trim(), ""));
        self.body.inline(match command {
            "code" => Inline::code(Role::Plain, content.trim()),
            "literal" => Inline::text(content),
            "link" | "linkplain" if text.is_empty() => Inline::link(symbol(name), Vec::new(), None),
            "link" | "linkplain" => Inline::link(symbol(name), vec![Inline::text(text)], None),
            _ => return None,
        });
        self.at += length;
        Some(())
    }

    fn entity(&mut self) -> Option<()> {
        let length = self.rest().bytes().take(MAX_ENTITY_BYTES).position(|byte| byte == b';')? + 1;
        // Doxygen has one that HTML doesn't.
        let entity = Some(&self.rest()[..length]).filter(|&entity| entity != "&tm;").unwrap_or("&trade;");
        self.body.text(&quick_xml::escape::unescape(entity).ok()?);
        self.at += length;
        Some(())
    }

    fn tag(&mut self) -> Option<()> {
        let near = self.nearby();
        if near.starts_with("<!--") {
            self.at += self.rest().find("-->").map_or(self.rest().len(), |at| at + "-->".len());
            return Some(());
        }
        if self.skip(&["<![CDATA["]) {
            let text = self.take(self.rest().find("]]>").unwrap_or(self.rest().len()));
            self.skip(&["]]>"]);
            self.body.text(text);
            return Some(());
        }
        let follows_name = self.before().ends_with(is_word_character);
        let length = near[1..].find(['<', '>']).filter(|&at| near[at + 1..].starts_with('>'))? + 2;
        let (start, tag) = (self.at, &near[..length]);
        let (name, closes) = tag_name(tag);
        self.at += length;
        if header_length(&tag[1..]) == Some(length - 2) {
            self.link_if_declared(&tag[1..length - 1], Inline::code(Role::Literal, tag));
        } else if !self.bracketed_address(tag) && !self.xml_tag(&name, tag, closes) {
            // In capitals and with no end, these could also be a template's arguments.
            let is_unended = !follows_name && tag == "<P>"
                || is_item(&name) && self.body.structures > 0 && tag.len() == name.len() + "<>".len();
            if name.is_empty() || !is_unended && !self.tags.is_markup(tag) {
                self.at = start;
                return None;
            }
            self.html_tag(&name, tag, closes);
        }
        Some(())
    }

    pub(super) fn html_tag(&mut self, name: &str, tag: &str, closes: bool) {
        if is_item(name) || closes && is_container(name) {
            // A note in a cell ends with the cell.
            if self.depth == 0 && self.body.structures == 0 && self.details.structures > 0 {
                self.end_part();
            }
            self.body.end_lists(0);
        }
        if is_container(name) {
            self.body.structures =
                if closes { self.body.structures.saturating_sub(1) } else { self.body.structures + 1 };
        }
        match name {
            "br" => self.body.inline(Inline::Break),
            "p" if tag.contains("align") => self.body.aligned_paragraph(tag),
            "pre" | "div" if !closes && tag.contains("class=") && tag.contains("mermaid") && self.depth == 0 => {
                let rest = self.rest();
                let length = rest.match_indices("</").map(|(at, _)| at).find(|&at| tag_name(&rest[at..]).0 == name);
                let source = self.take(length.unwrap_or(rest.len()));
                self.code_block(crate::read::diagram::LANGUAGE, source);
            }
            "video" | "audio" if !closes && self.tags.is_unended_player(tag) => {
                self.body.tag(format!("{tag}</{name}>"))
            }
            "p" if !tag.contains("id=") => self.body.gap(),
            "pre" if !closes => {
                let rest = self.rest();
                let length = rest.match_indices("</").map(|(at, _)| at).find(|&at| tag_name(&rest[at..]).0 == "pre");
                let end = self.at + length.unwrap_or(rest.len());
                self.end_brief();
                self.body.tag(tag);
                self.span(self.at..end);
                self.at = end;
            }
            // HTML would carry `<a name="x"/>` on to the end.
            "a" if !closes && !tag.to_ascii_lowercase().contains("href") => self.body.tag(format!("{tag}</a>")),
            "a" if !closes => self.body.link_tag(tag, self.at),
            _ => self.body.tag(tag),
        }
    }
}
