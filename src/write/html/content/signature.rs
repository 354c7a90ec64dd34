//! Declarations, laid out to be scanned.

use std::fmt::Write;

use indexmap::IndexMap;

use super::Writer;
use super::code::CodeOptions;
use crate::base::cfamily::{AngleList, template_parameter_name};
use crate::base::url;
use crate::model::{Inline, PageKind, Parameter, Signature, Target, needs_space_before_name, plain_view};
use crate::write::template_head::several_parameters;

/// A longer declaration gets a line for each parameter.
const LINE_LENGTH: usize = 76;
/// A run of more overloads than this is folded.
const MOST_UNFOLDED: usize = 24;
/// How many of a folded run stay in view.
const SHOWN_OF_FOLDED: usize = 6;

/// Where a declaration stands.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Shape {
    /// In a box of its own, with a line for each parameter if it is long.
    Block,
    /// In a row of members, where the browser breaks its lines.
    Entry,
    /// In a row that leads elsewhere. Its name is its only link.
    Pointer,
}

impl Writer<'_> {
    pub(super) fn signatures(&mut self, signatures: &[&Signature]) {
        self.push("<div class=\"signatures\">");
        let (mut shown, mut end) = (0, 0);
        for overloads in signatures.chunk_by(|a, b| a.symbol == b.symbol) {
            end += overloads.len();
            if overloads.len() > MOST_UNFOLDED {
                self.rows(&signatures[std::mem::replace(&mut shown, end)..end - overloads.len()]);
                self.folded(overloads);
            }
        }
        self.rows(&signatures[shown..]);
        self.push("</div>");
    }

    /// Shows the first few overloads, and the rest behind one line for each condition.
    fn folded(&mut self, overloads: &[&Signature]) {
        let mut groups = IndexMap::<_, Vec<_>>::new();
        for &overload in overloads {
            groups.entry(&overload.condition).or_default().push(overload);
        }
        groups.sort_by_key(|condition, _| condition.is_some());
        let (shown, rest) = groups[0].split_at(groups[0].len().min(SHOWN_OF_FOLDED));
        self.rows(shown);
        let hidden = [(rest, "more ")].into_iter().chain(groups.values().skip(1).map(|group| (group.as_slice(), "")));
        for (group, more) in hidden.filter(|(group, _)| !group.is_empty()) {
            let plural = if group.len() == 1 { "" } else { "s" };
            let _ = write!(self.out, "<details><summary>{} {more}overload{plural}", group.len());
            if let Some(condition) = &group[0].condition {
                self.text_between(" with <code>", condition, "</code>");
            }
            self.push("</summary>");
            for signature in group {
                self.row(signature);
            }
            self.push("</details>");
        }
    }

    /// Says a condition once for the rows that share it.
    fn rows(&mut self, signatures: &[&Signature]) {
        for run in signatures.chunk_by(|a, b| a.condition == b.condition) {
            let condition = run[0].condition.as_ref();
            if let Some(condition) = condition {
                self.text_between("<div class=\"conditional\"><p>With <code>", condition, "</code></p>");
            }
            for signature in run {
                self.row(signature);
            }
            if condition.is_some() {
                self.push("</div>");
            }
        }
    }

    fn row(&mut self, signature: &Signature) {
        // The declarations that follow the page's own show their place and their copy button only when pointed at.
        let page = self.model();
        let is_subject = || page.symbols.first().is_none_or(|own| own.is_called(&signature.symbol));
        let is_lead = !std::mem::replace(&mut self.has_signature, true)
            && (matches!(page.kind, PageKind::Reference | PageKind::Guide) || self.ids.is_none() || is_subject());
        self.push(if is_lead { "<div class=\"signature lead\"" } else { "<div class=\"signature\"" });
        if !signature.symbol.is_empty() {
            self.id(&url::symbol_anchor(&signature.symbol));
        }
        self.push("><pre>");
        self.declaration(signature, Shape::Block);
        self.push("</pre>");
        let badges = self.badges.remove(&signature.symbol);
        let place = signature.defined_at.as_ref().filter(|_| is_lead);
        if badges.is_some() || place.is_some() || !signature.remark.is_empty() {
            self.out.extend(["<p>", badges.as_deref().unwrap_or_default()]);
            self.text(&signature.remark);
            self.push(" ");
            if let Some(link) = place {
                self.link(link);
            }
            self.push("</p>");
        }
        if !is_lead {
            self.quiet_location(signature);
        }
        self.push("</div>\n");
    }

    /// A link to the place of `signature` that shows when it is pointed at, unless it would only name the page's file.
    pub(super) fn quiet_location(&mut self, signature: &Signature) {
        let Some(link) = &signature.defined_at else { return };
        let address = match &link.target {
            Target::External(address) => url::leaving(self.path, address),
            Target::Resolved(place) => {
                let linked = &self.library.pages[place.page];
                if place.anchor.is_none() && linked.page.file == self.model().file {
                    return;
                }
                url::relative(self.path, &linked.path, place.anchor.as_deref())
            }
            _ => return,
        };
        self.push("<a class=\"where\"");
        self.attribute("href", &address);
        self.attribute("title", &plain_view(&link.content));
        self.push("></a>");
    }

    pub(super) fn declaration(&mut self, signature: &Signature, shape: Shape) {
        let parameters = signature.parameters.as_deref().unwrap_or_default();
        let head = AngleList::of(&signature.template).map(|list| list.items).unwrap_or_default();
        let template_names = head.iter().filter_map(|item| Some(&item[template_parameter_name(item)?]));
        let own: Vec<_> = parameters.iter().map(|p| p.name.as_str()).chain(template_names).collect();
        let options = CodeOptions { language: None, declared: Some(&own) };
        if !self.model().generics.is_empty() {
            self.declaring.clone_from(&signature.symbol);
        }
        let was_in_link = self.in_link;
        let is_unlinked = was_in_link || shape == Shape::Pointer;

        match shape {
            _ if signature.template.is_empty() => {}
            Shape::Block => self.template_head(&signature.template, options),
            _ => self.text_between("<span class=head>", &signature.template, "</span> "),
        }
        if !signature.qualifiers.is_empty() {
            self.text_between("<span class=q>", &signature.qualifiers, "</span> ");
        }
        self.in_link = is_unlinked;
        self.code(&signature.returns, options);
        if needs_space_before_name(&plain_view(&signature.returns)) {
            self.push(" ");
        }
        self.in_link = was_in_link;
        self.element("b", &signature.name);
        self.in_link = is_unlinked;
        let is_long = || shape == Shape::Block && signature.text().len() - signature.template.len() > LINE_LENGTH;
        if signature.parameters.is_some() {
            // What is long in a macro is its value.
            let one_each = parameters.len() > 1 && !signature.is_macro() && is_long();
            // A row breaks between parameters before it breaks inside one.
            let are_kept_whole = shape != Shape::Block && !parameters.is_empty();
            self.push(if one_each { "(\n    " } else { "(" });
            for (number, parameter) in (1..).zip(parameters) {
                let is_last = number == parameters.len();
                self.push(if are_kept_whole { "<span class=p>" } else { "" });
                self.parameter(parameter, options);
                self.push(if is_last { ")" } else { "," });
                self.push(if are_kept_whole { "</span>" } else { "" });
                if !is_last {
                    self.push(if one_each { "\n    " } else { " " });
                }
            }
            self.push(if parameters.is_empty() { ")" } else { "" });
        }
        if signature.is_macro() && !signature.suffix.is_empty() && is_long() {
            self.push(" \\\n   ");
        }
        self.code(&signature.suffix, options);
        self.declaring.clear();
        self.in_link = was_in_link;
    }

    /// With a line for each parameter, if there are several.
    fn template_head(&mut self, template: &str, options: CodeOptions<'_>) {
        let code = |this: &mut Self, text: &str| this.code(&[Inline::text(text)], options);
        let Some(AngleList { before, items, after }) = several_parameters(template) else {
            code(self, template);
            return self.push("\n");
        };
        code(self, before);
        self.push(" &lt;");
        for (number, item) in (1..).zip(&items) {
            let name = template_parameter_name(item).unwrap_or(0..0);
            self.push("\n    <span class=p>");
            code(self, &item[..name.start]);
            if !name.is_empty() {
                self.text_between("<i>", &item[name.clone()], "</i>");
            }
            code(self, &item[name.end..]);
            self.push(if number < items.len() { ",</span>" } else { "&gt;</span>\n" });
        }
        if !after.trim().is_empty() {
            code(self, after.trim());
            self.push("\n");
        }
    }

    fn parameter(&mut self, parameter: &Parameter, options: CodeOptions<'_>) {
        let (open, close) = if parameter.optional { ("[", "]") } else { ("", "") };
        self.push(open);
        self.code(&parameter.before, options);
        if !parameter.name.is_empty() {
            let opening = if needs_space_before_name(&plain_view(&parameter.before)) { " <i>" } else { "<i>" };
            self.text_between(opening, &parameter.name, "</i>");
        }
        self.code(&parameter.after, options);
        self.push(close);
    }
}
