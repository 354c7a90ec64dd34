//! Markdown and HTML within a line.

use super::names::{enclosed_length, header_length, symbol, word_length};
use super::parser::Parser;
use super::parts::PartKind;
use crate::model::{Described, Inline, Role, Style, plain};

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

impl<'a> Parser<'a> {
    /// Reads the next word, sign, command or line end.
    pub(super) fn step(&mut self) {
        let rest = self.rest();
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
            byte if byte.is_ascii_alphanumeric() || byte == b'_' => return self.word(),
            b'`' => return self.code_span(),
            b'*' | b'~' => return self.emphasis(),
            b':' | b'#' | b'%' => self.prefixed_name(),
            b'[' | b'!' => self.markdown_link().is_some(),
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

    /// Takes the run of the character that comes next.
    fn take_run(&mut self) -> &'a str {
        let rest = self.rest().as_bytes();
        self.take(rest.iter().take_while(|&&byte| byte == rest[0]).count())
    }

    fn code_span(&mut self) {
        let (ticks, near) = (self.take_run(), self.nearby());
        let word = &near[..near.find([' ', '\n', '`']).unwrap_or(near.len())];
        // `name' is how TeX and old manuals quote.
        let is_quotation = word.matches('\'').count() == 1 && !near[word.len()..].starts_with('`');
        let apostrophe = word.find('\'').filter(|&at| at > 0 && is_quotation);
        let Some(length) = apostrophe.or_else(|| near.find(ticks)) else {
            self.check_span(|paragraph| paragraph.contains(ticks));
            return self.body.text(ticks);
        };
        self.at += length + if apostrophe.is_some() { 1 } else { ticks.len() };
        self.body.inline(Inline::code(Role::Plain, near[..length].trim()));
    }

    /// A star only marks emphasis where it can't be a pointer or a product.
    fn emphasis(&mut self) {
        let (before, marks, near) = (self.before(), self.take_run(), self.nearby());
        let opens = before.chars().next_back().is_none_or(|c| c.is_whitespace() || "([\"'>|".contains(c))
            && near.starts_with(|c: char| c.is_alphanumeric() || "`\\@\"[_".contains(c));
        let closes = |text: &str, length: usize| {
            let (content, after) = text.split_at(length);
            let is_pointer = ["char", "void", "_t", " int", "float", "double"].iter().any(|it| content.ends_with(it));
            !content.ends_with([' ', '\n', '(', '/'])
                && !after[marks.len()..].starts_with(|c: char| c.is_alphanumeric() || "*(_".contains(c))
                && content.matches('(').count() == content.matches(')').count()
                && !["\n\\param", "\n@param", "\n\\ret", "\n@ret", "\n- ", "\n* "].iter().any(|it| content.contains(it))
                && (marks.len() > 1 || !is_pointer)
        };
        let styles: &[Style] = match marks {
            "*" if opens => &[Style::Emphasis],
            "**" if opens => &[Style::Strong],
            "***" if opens => &[Style::Emphasis, Style::Strong],
            "~~" if opens => &[Style::Strike],
            _ => return self.body.text(marks),
        };
        let end_in = |text: &str| text.find(marks).filter(|&length| closes(text, length));
        let Some(length) = end_in(near) else {
            self.check_span(|paragraph| end_in(paragraph).is_some());
            return self.body.text(marks);
        };
        let content = self.inlines(self.at..self.at + length);
        self.at += length + marks.len();
        let styled = styles.iter().fold(content, |content, &style| vec![Inline::Styled(style, content)]);
        for inline in styled {
            self.body.inline(inline);
        }
    }

    /// `[text](address)` or `![text](file)`, but not `table[i](x)`.
    fn markdown_link(&mut self) -> Option<()> {
        let is_image = self.rest().starts_with('!');
        let (start, rest) = (self.at + usize::from(is_image), &self.rest()[usize::from(is_image)..]);
        let label = enclosed_length(rest, b'[', b']');
        let Some((label, length)) = label.and_then(|label| Some((label, enclosed_length(&rest[label..], b'(', b')')?)))
        else {
            if rest.starts_with('[') && label.is_none_or(|label| rest[label..].starts_with('(')) {
                self.check_span(|text| {
                    text.split_once(']').is_some_and(|(_, rest)| rest.starts_with('(') && rest.contains(')'))
                });
            }
            return None;
        };
        let mut words = rest[label + 1..label + length - 1].split_whitespace();
        let (address, text) = (words.next()?, start + 1..start + label - 1);
        let inline = if is_image {
            self.image(address, &self.text[text])
        } else {
            let (target, position) = match address {
                "@ref" | "\\ref" => (symbol(words.next()?), Some(self.position())),
                _ if address.starts_with('#') => (symbol(address), Some(self.position())),
                _ => self.address(address)?,
            };
            Inline::link(target, self.inlines(text), position)
        };
        self.body.inline(inline);
        self.at = start + label + length;
        Some(())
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
        self.body.text(&quick_xml::escape::unescape(&self.rest()[..length]).ok()?);
        self.at += length;
        Some(())
    }

    fn tag(&mut self) -> Option<()> {
        let near = self.nearby();
        if near.starts_with("<!--") {
            self.at += self.rest().find("-->").map_or(self.rest().len(), |at| at + "-->".len());
            return Some(());
        }
        let length = near[1..].find(['<', '>']).filter(|&at| near[at + 1..].starts_with('>'))? + 2;
        let (start, tag) = (self.at, &near[..length]);
        let (name, closes) = tag_name(tag);
        self.at += length;
        if tag.starts_with("<http") && !tag.contains(' ') {
            self.span(start + 1..start + length - 1);
        } else if header_length(&tag[1..]) == Some(length - 2) {
            self.link_if_declared(&tag[1..length - 1], Inline::code(Role::Literal, tag));
        } else if !self.xml_tag(&name, tag, closes) {
            if name.is_empty() || !self.tags.is_markup(tag) {
                self.at = start;
                return None;
            }
            self.html_tag(&name, tag, closes);
        }
        Some(())
    }

    fn html_tag(&mut self, name: &str, tag: &str, closes: bool) {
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
            _ => self.body.tag(tag),
        }
    }

    /// The tags of C#'s comments, and of the tables in `\xmlonly`.
    fn xml_tag(&mut self, name: &str, tag: &str, closes: bool) -> bool {
        let value = tag.split('"').nth(1);
        let is_paired = |parser: &mut Self| closes || parser.tags.is_closed(name);
        let described = |name: &str| Described { names: vec![name.to_owned()], ..Described::default() };
        let is_structure = self.depth == 0;
        match (name, value) {
            ("c", _) if !closes && let Some(length) = self.nearby().find("</c>") => {
                let code = self.inlines(self.at..self.at + length);
                self.body.inline(Inline::code(Role::Plain, plain(&code)));
                self.at += length + "</c>".len();
            }
            ("inheritdoc", _) => self.note.docs.inherits = true,
            ("paramref" | "typeparamref", Some(name)) => self.body.inline(Inline::code(Role::Parameter, name)),
            ("see" | "seealso", Some(name)) => self.body.inline(Inline::link(symbol(name), Vec::new(), None)),
            ("row" | "entry", _) if self.body.structures > 0 => {
                let (slash, html) = (if closes { "/" } else { "" }, if name == "row" { "tr" } else { "td" });
                self.body.tag(format!("<{slash}{html}>"));
            }
            ("tgroup" | "colspec", _) if self.body.structures > 0 => {}
            ("para", _) if is_paired(self) => self.body.gap(),
            ("param", Some(name)) if is_structure => self.start_part(PartKind::Parameter(described(name))),
            ("typeparam", Some(name)) if is_structure => self.start_part(PartKind::TemplateParameter(described(name))),
            ("exception", Some(name)) if is_structure => self.start_part(PartKind::Exception(described(name))),
            ("returns", _) if is_structure && !closes && is_paired(self) => self.start_part(PartKind::Returns),
            ("summary" | "remarks" | "returns" | "param" | "typeparam" | "exception", None)
                if is_structure && is_paired(self) && !self.tags.is_closed("details") =>
            {
                self.end_part();
                self.body.gap();
            }
            _ => return false,
        }
        true
    }
}
