//! Text and inline elements.

use super::page::{Converter, Mode};
use super::runs::{self, push_raw, push_words};
use super::sections::anchor;
use super::vocabulary::Class;
use crate::base::cfamily::is_word_byte;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::collapsed;
use crate::base::text::underscored;
use crate::model::{Block, Footnote, Inline, Role, Style};
use crate::read::math;
use crate::read::refpage::typesetting::{with_registered_names, without_break_hints};
use crate::read::xml::{Element, Node};

impl<'a> Converter<'a> {
    /// The content of a title, term or the like, without space at its ends.
    pub(super) fn run(&mut self, element: Element<'a>) -> Vec<Inline> {
        let mut run = self.content(element);
        runs::trim(&mut run);
        run
    }

    /// Like [`Converter::run`], for an element that may be missing.
    pub(super) fn run_of(&mut self, element: Option<Element<'a>>) -> Vec<Inline> {
        element.map(|element| self.run(element)).unwrap_or_default()
    }

    /// The content of an element, with the space at its ends.
    pub(super) fn content(&mut self, element: Element<'a>) -> Vec<Inline> {
        let mut run = Vec::new();
        self.inlines(element, &mut run);
        run
    }

    pub(super) fn inlines(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        for node in element.children() {
            self.node(node, out);
        }
    }

    pub(super) fn node(&mut self, node: Node<'a>, out: &mut Vec<Inline>) {
        match node {
            Node::Text(text) => self.text(text, out),
            Node::Element(element) => self.inline(element, out),
        }
    }

    pub(super) fn text(&mut self, text: &str, out: &mut Vec<Inline>) {
        if self.mode != Mode::Verbatim && text.trim_ascii_start().is_empty() {
            return push_words(out, text);
        }
        let mut text = &*without_break_hints(text);
        match self.mode {
            Mode::Verbatim => return push_raw(out, text),
            Mode::Code => return push_words(out, &with_registered_names(text, self.shared.input.registries)),
            Mode::Prototype => return push_words(out, text),
            Mode::Prose => {}
        }
        while let Some(found) = math::find_tex(text).filter(|_| self.shared.input.settings.math != Some(false)) {
            self.prose(&text[..found.range.start], out);
            out.push(self.tex(found.tex, found.display, &text[found.range.clone()]));
            text = &text[found.range.end..];
        }
        self.prose(text, out);
    }

    fn prose(&self, text: &str, out: &mut Vec<Inline>) {
        let text = with_registered_names(text, self.shared.input.registries);
        push_with_constants(&self.shared.conventions.corrected(text), out);
    }

    /// A formula, or else its `source` as code.
    fn tex(&mut self, tex: &str, display: bool, source: &str) -> Inline {
        math::from_tex(tex, display).map(|formula| Inline::Math(Box::new(formula))).unwrap_or_else(|fault| {
            self.warn(self.current, fault);
            Inline::code(Role::Literal, collapsed(source))
        })
    }

    pub(super) fn inline(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        let class = self.shared.class(element);
        if class == Class::Hidden {
            return;
        }
        let is_class = matches!(element.name(), "ooclass" | "oointerface" | "ooexception") && !out.is_empty();
        if is_class || self.mode == Mode::Prototype && needs_gap(element, out) {
            push_words(out, " ");
        }
        if self.mode == Mode::Prototype && element.name() == "initializer" {
            let has_sign = super::runs::flat(out).trim_end().ends_with('=') || element.words().starts_with('=');
            push_words(out, if has_sign { " " } else { " = " });
        }
        if let Some(id) = element.attribute("id").filter(|_| element.name() != "footnote") {
            out.push(Inline::Anchor(id.to_owned()));
        }
        // In DocBook 5 any inline can be a link.
        let is_link = class == Class::Inline
            && matches!(
                element.name(),
                "link" | "ulink" | "olink" | "xref" | "biblioref" | "citerefentry" | "footnoteref"
            );
        let may_link = class != Class::Inline || element.name() == "emphasis";
        if is_link || (may_link && element.attributes().any(|(name, _)| matches!(name, "href" | "linkend"))) {
            self.link(element, out);
        } else {
            self.unlinked(element, class, out);
        }
    }

    /// Converts an element, leaving aside where it may lead.
    pub(super) fn unlinked(&mut self, element: Element<'a>, class: Class, out: &mut Vec<Inline>) {
        match class {
            Class::Code(role) => self.code(element, role, out),
            Class::Styled(Style::Keyboard) => self.key(element, out),
            Class::Styled(style) => self.styled(style, element, out),
            Class::Inline => self.special_inline(element, out),
            Class::Phrase => self.inlines(element, out),
            Class::Unknown => {
                self.unknown(element);
                self.inlines(element, out);
            }
            _ if element.name() == "simplelist" => out.extend(self.joined(element, ", ")),
            // A block where only text can be.
            _ => {
                let gap = if self.mode == Mode::Verbatim { "" } else { " " };
                push_words(out, gap);
                if let Some(title) = element.child("title") {
                    self.inlines(title, out);
                }
                self.inlines(element, out);
                push_words(out, gap);
            }
        }
    }

    pub(super) fn unknown(&mut self, element: Element<'_>) {
        let message = format!("`<{}>` is not an element that refsite knows", element.name());
        let hint = "its text is kept without formatting; check the spelling, or use a standard DocBook element";
        self.warn(element, Diagnostic::warning("unknown-element", message).hint(hint));
    }

    fn styled(&mut self, style: Style, element: Element<'a>, out: &mut Vec<Inline>) {
        let content = self.content(element);
        self.enclose(content, out, |content| Inline::Styled(style, content));
    }

    /// Writes `content` inside what `make` builds, with the space at its ends outside.
    pub(super) fn enclose(
        &self,
        mut content: Vec<Inline>,
        out: &mut Vec<Inline>,
        make: impl FnOnce(Vec<Inline>) -> Inline,
    ) {
        let (before, after) = if self.mode == Mode::Verbatim { (false, false) } else { runs::trim(&mut content) };
        push_words(out, if before { " " } else { "" });
        if !content.is_empty() {
            out.push(make(content));
        }
        push_words(out, if after { " " } else { "" });
    }

    fn code(&mut self, element: Element<'a>, role: Role, out: &mut Vec<Inline>) {
        let is_nested = self.mode == Mode::Code;
        let content = self.in_mode(Mode::Code, |this| this.content(element));
        let role = match role {
            Role::ErrorCode if runs::flat(&content).trim_end().ends_with("SUCCESS") => Role::Constant,
            // Many pages mark parameters as variables.
            Role::Variable if self.parameters.contains(runs::flat(&content).trim()) => Role::Parameter,
            Role::Literal if element.attribute("class") == Some("constant") => Role::Constant,
            role => role,
        };
        if is_nested && role != Role::Variable {
            for inline in content {
                match inline {
                    Inline::Text(text) => push_words(out, &text),
                    other => out.push(other),
                }
            }
            return;
        }
        self.enclose(content, out, |content| Inline::Code(role, content));
    }

    fn special_inline(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        match element.name() {
            "emphasis" => {
                let style = match element.attribute("role") {
                    Some("bold" | "strong") => Style::Strong,
                    Some("underline") => Style::Underline,
                    Some("strikethrough") => Style::Strike,
                    _ => Style::Emphasis,
                };
                self.styled(style, element, out);
            }
            "quote" => self.between("“", element, "”", out),
            "optional" | "citation" | "synopfragmentref" => self.between("[", element, "]", out),
            "funcparams" | "manvolnum" => self.between("(", element, ")", out),
            "void" => push_raw(out, "void"),
            "varargs" => push_raw(out, "..."),
            "trademark" => self.trademark(element, out),
            "footnote" => self.footnote(element, out),
            "co" | "coref" => self.callout(element, out),
            "sbr" if self.mode == Mode::Verbatim => push_raw(out, "\n"),
            "sbr" => out.push(Inline::Break),
            "arg" | "group" => self.styled(Style::Placeholder, element, out),
            "math" | "inlineequation" | "mathphrase" => self.formula(element, false, out),
            "email" => self.email(element, out),
            "keycombo" | "shortcut" => self.key_combination(element, out),
            "menuchoice" => self.menu_choice(element, out),
            "copyright" => out.extend(self.copyright(element)),
            "biblioset" | "affiliation" => out.extend(self.joined(element, ", ")),
            "textdata" => self.text_file(element, out),
            "imageobject" | "imagedata" | "inlinegraphic" | "inlinemediaobject" | "videoobject" | "audioobject" => {
                self.picture(element, out);
            }
            _ => out.extend(self.joined(element, " ")),
        }
    }

    fn between(&mut self, open: &str, element: Element<'a>, close: &str, out: &mut Vec<Inline>) {
        let content = if self.mode == Mode::Verbatim { self.content(element) } else { self.run(element) };
        push_raw(out, open);
        out.extend(content);
        push_raw(out, close);
    }

    fn trademark(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        let sign = match element.attribute("class") {
            Some("copyright") => "©",
            Some("registered") => "®",
            Some("service") => "℠",
            _ => "™",
        };
        self.between("", element, sign, out);
    }

    pub(super) fn copyright(&mut self, element: Element<'a>) -> Vec<Inline> {
        let mut line = vec![Inline::text("Copyright ©")];
        let mut previous = None;
        for part in element.elements() {
            push_raw(&mut line, if previous.replace(part.name()) == Some(part.name()) { ", " } else { " " });
            line.extend(self.run(part));
        }
        line
    }

    pub(super) fn footnote(&mut self, element: Element<'a>, out: &mut Vec<Inline>) {
        let place = self.page.footnotes.len();
        let label = element.attribute("id").map_or_else(|| (place + 1).to_string(), str::to_owned);
        self.page.footnotes.push(Footnote { label: label.clone(), body: Vec::new() });
        let outer = std::mem::take(&mut self.mode);
        let mut body = self.blocks(element);
        if let Some(id) = element.attribute("id") {
            anchor(id, 0, &mut body);
        }
        self.page.footnotes[place].body = body;
        self.mode = outer;
        out.push(Inline::Footnote(label));
    }

    /// An `equation` or an `informalequation`.
    pub(super) fn equation(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let mut run = Vec::new();
        self.formula(element, true, &mut run);
        runs::trim(&mut run);
        if !run.is_empty() {
            out.push(Block::Paragraph(run));
        }
    }

    /// An equation may give one formula in several forms. MathML is preferred, then TeX, then the rest.
    fn formula(&mut self, element: Element<'a>, display: bool, out: &mut Vec<Inline>) {
        if element.name() == "math" {
            return out.push(Inline::Math(Box::new(math::from_element(element, display))));
        }
        let is_tex = |form: &Element<'_>| {
            let role = form.attribute("role").unwrap_or_default().to_lowercase();
            matches!(role.as_str(), "tex" | "latex") || (form.name() == "alt" && form.text().contains('\\'))
        };
        let mathml = element.descendants().find(|form| form.name() == "math");
        if let Some(tex) = element.with_descendants().find(is_tex).filter(|_| mathml.is_none()) {
            let source = tex.text();
            let delimiters = [("$$", "$$"), ("$", "$"), (r"\[", r"\]"), (r"\(", r"\)")];
            let bare =
                delimiters.iter().find_map(|(open, close)| source.trim().strip_prefix(open)?.strip_suffix(close));
            return out.push(self.tex(bare.unwrap_or(&source), display, &source));
        }
        for node in element.children().filter(|node| mathml.is_none() || !node.is_blank()) {
            match (node, node.name()) {
                (Node::Element(form), "math" | "informalequation") => self.formula(form, display, out),
                (Node::Element(form), "mediaobject" | "inlinemediaobject" | "graphic" | "inlinegraphic") => {
                    match form.descendants().find(|inner| inner.name() == "math") {
                        Some(inner) => self.formula(inner, display, out),
                        None if mathml.is_none() => self.picture(form, out),
                        None => {}
                    }
                }
                _ => self.node(node, out),
            }
        }
    }
}

/// Whether a part of a prototype would run into the one before it, as in `<type>int</type><parameter>`.
fn needs_gap(element: Element<'_>, before: &[Inline]) -> bool {
    let is_name = matches!(element.name(), "parameter" | "function" | "varname" | "methodname");
    let is_type = matches!(element.name(), "type" | "link" | "citerefentry" | "modifier" | "void" | "structname");
    match before.last() {
        Some(Inline::Text(text)) => {
            is_name && element.name() != "varname" && text.bytes().last().is_some_and(is_word_byte)
        }
        Some(Inline::Styled(..)) => is_name,
        Some(_) => is_name || is_type,
        None => false,
    }
}

/// Appends running text, in which a word like `CL_TRUE` is a constant even without markup.
fn push_with_constants(text: &str, out: &mut Vec<Inline>) {
    let is_joined = |sign: char| sign == '$' || !sign.is_ascii();
    let mut written = 0;
    for (start, word) in underscored(text) {
        let (before, after) = (&text[..start], &text[start + word.len()..]);
        let is_whole = !before.ends_with(is_joined) && !before.ends_with('/') && !after.starts_with(is_joined);
        let has_prefix = word.starts_with(|c: char| c.is_ascii_uppercase()) && word.find('_') >= Some(2);
        if is_whole && has_prefix && !word.ends_with('_') && super::names::is_capitals(word) {
            push_words(out, &text[written..start]);
            out.push(Inline::code(Role::Constant, word));
            written = start + word.len();
        }
    }
    push_words(out, &text[written..]);
}
