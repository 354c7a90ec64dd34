//! Text, links and formulas.

use std::fmt::Write;

use super::{Writer, footnote_id, footnote_reference_id, generic_id};
use crate::base::url;
use crate::model::{Inline, Link, Location, Role, Style, Target, plain_view};
use crate::write::html::breaks::push_breakable;

pub(super) fn style_tag(style: Style) -> &'static str {
    match style {
        Style::Emphasis => "em",
        Style::Strong => "strong",
        Style::Strike => "s",
        Style::Underline => "u",
        Style::Subscript => "sub",
        Style::Superscript => "sup",
        Style::Placeholder => "var",
        Style::Keyboard => "kbd",
    }
}

impl Writer<'_> {
    pub(super) fn inlines(&mut self, inlines: &[Inline]) {
        let mut defined = None;
        for inline in inlines {
            self.inline(inline);
            match inline {
                Inline::Definition(name) => defined = Some(name),
                Inline::Anchor(_) => {}
                _ => self.row_badges(defined.take()),
            }
        }
    }

    /// Writes the badges of the constant whose name has just been written.
    fn row_badges(&mut self, name: Option<&String>) {
        let Some(name) = name.filter(|name| self.badges.contains_key(*name)) else { return };
        let is_constant = self.model().symbols.iter().any(|own| own.name == *name && own.literal.is_some());
        if let Some(badges) = is_constant.then(|| self.badges.remove(name)).flatten() {
            self.out.extend([" <span class=\"badges\">", &badges, "</span>"]);
        }
    }

    pub(super) fn element(&mut self, tag: &str, content: &[Inline]) {
        self.out.extend(["<", tag, ">"]);
        self.inlines(content);
        self.out.extend(["</", tag, ">"]);
    }

    pub(super) fn inline(&mut self, inline: &Inline) {
        match inline {
            Inline::Text(text) if self.in_cell => push_breakable(&mut self.out, text),
            Inline::Text(text) => self.text(text),
            Inline::Code(role, content) => self.inline_code(*role, content),
            Inline::Styled(style, content) => self.element(style_tag(*style), content),
            Inline::Link(link) => self.link(link),
            Inline::Math(formula) if formula.display => {
                self.out.extend(["<span class=\"formula\">", &formula.mathml, "</span>"]);
            }
            Inline::Math(formula) => self.push(&formula.mathml),
            Inline::Image(image) => self.image(image),
            Inline::Clip(clip) => self.clip(clip),
            Inline::Anchor(id) => self.marker(id),
            Inline::Definition(name) => self.marker(&url::symbol_anchor(name)),
            Inline::Footnote(label) => self.footnote_reference(label),
            Inline::Break => self.push("<br>\n"),
        }
    }

    fn inline_code(&mut self, role: Role, content: &[Inline]) {
        let may_be_generic = matches!(role, Role::Type | Role::Plain) && !self.model().generics.is_empty();
        let generic = if may_be_generic { self.generic_named(&plain_view(content)) } else { None };
        if let Some(number) = generic {
            self.open_generic(number);
        }
        let was_in_link = self.in_link;
        self.in_link |= generic.is_some();
        self.push(if role == Role::Parameter { "<code class=\"param\">" } else { "<code>" });
        self.inlines(content);
        self.push(if generic.is_some() { "</code></button>" } else { "</code>" });
        self.in_link = was_in_link;
    }

    /// The place of `name` among the page's generic types, if it can be a button here.
    pub(super) fn generic_named(&self, name: &str) -> Option<usize> {
        let found = self.model().generics.iter().position(|generic| generic.name == name);
        found.filter(|_| !self.in_link && self.ids.is_some())
    }

    /// Opens the button that explains a generic type.
    pub(super) fn open_generic(&mut self, number: usize) {
        let used = (number, self.model().generics[number].narrowing_in(&self.declaring));
        self.generics_met.insert(used);
        let _ = write!(self.out, "<button popovertarget=\"{}\">", generic_id(used));
    }

    pub(super) fn link(&mut self, link: &Link) {
        // A link whose picture is hidden would be left with nothing to show.
        let write = |this: &mut Self| this.linked(Some(&link.target), |this| this.inlines(&link.content));
        self.in_scheme(super::media::only_scheme(&link.content), write);
    }

    /// Puts what `write` writes in an `<a>`, unless one is open or the target has no address.
    pub(super) fn linked(&mut self, target: Option<&Target>, write: impl FnOnce(&mut Self)) {
        match target.filter(|_| !self.in_link) {
            Some(Target::Resolved(location)) => self.open_location(location),
            Some(file @ Target::File(..)) => {
                self.text_between("<a href=\"", &self.address_of(file).unwrap_or_default(), "\">");
            }
            Some(Target::External(address)) => self.open_outside(address),
            _ => return write(self),
        }
        self.in_link = true;
        write(self);
        self.in_link = false;
        self.push("</a>");
    }

    fn footnote_reference(&mut self, label: &str) {
        let Some(at) = self.model().footnote_place(label) else { return };
        let number = at + 1;
        self.push("<sup class=\"footnote\"");
        self.id(&footnote_reference_id(number));
        self.push(">");
        if self.in_link {
            let _ = write!(self.out, "{number}</sup>");
        } else {
            self.open_location(&Location { page: self.page, anchor: Some(footnote_id(number)) });
            let _ = write!(self.out, "{number}</a></sup>");
        }
    }
}
