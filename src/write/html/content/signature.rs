//! Declarations, laid out to be scanned.

use std::fmt::Write;

use indexmap::IndexMap;

use super::Writer;
use super::code::CodeOptions;
use crate::base::url;
use crate::model::{Parameter, Signature, needs_space_before_name, plain_view};

/// A longer declaration gets a line for each parameter.
const LINE_LENGTH: usize = 76;
/// A run of more overloads than this is folded.
const MOST_UNFOLDED: usize = 24;
/// How many of a folded run stay in view.
const SHOWN_OF_FOLDED: usize = 6;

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
        self.push("<div class=\"signature\"");
        if !signature.symbol.is_empty() {
            self.id(&url::symbol_anchor(&signature.symbol));
        }
        self.push("><pre>");
        self.declaration(signature);
        self.push("</pre>");
        let badges = self.badges.remove(&signature.symbol);
        if badges.is_some() || signature.defined_at.is_some() || !signature.remark.is_empty() {
            self.out.extend(["<p>", badges.as_deref().unwrap_or_default()]);
            self.text(&signature.remark);
            self.push(" ");
            if let Some(link) = &signature.defined_at {
                self.link(link);
            }
            self.push("</p>");
        }
        self.push("</div>\n");
    }

    fn declaration(&mut self, signature: &Signature) {
        let parameters = signature.parameters.as_deref().unwrap_or_default();
        let template_words =
            signature.template.split(['<', '>', ',', '=']).filter_map(|part| part.trim().rsplit_once(' '));
        let own: Vec<_> =
            parameters.iter().map(|p| p.name.as_str()).chain(template_words.map(|(_, name)| name)).collect();
        let options = CodeOptions { language: None, declared: Some(&own) };

        if !signature.template.is_empty() {
            self.text_between("<span class=q>", &signature.template, "</span>\n");
        }
        if !signature.qualifiers.is_empty() {
            self.text_between("<span class=q>", &signature.qualifiers, "</span> ");
        }
        self.code(&signature.returns, options);
        if needs_space_before_name(&plain_view(&signature.returns)) {
            self.push(" ");
        }
        self.element("b", &signature.name);
        let is_long = || signature.text().len() - signature.template.len() > LINE_LENGTH;
        // What is long in a macro is its value.
        let is_macro = signature.qualifiers == "#define";
        if signature.parameters.is_some() {
            let one_each = parameters.len() > 1 && !is_macro && is_long();
            let (first, next) = if one_each { ("(\n    ", ",\n    ") } else { ("(", ", ") };
            self.push(first);
            for (number, parameter) in parameters.iter().enumerate() {
                self.push(if number > 0 { next } else { "" });
                self.parameter(parameter, options);
            }
            self.push(")");
        }
        if is_macro && !signature.suffix.is_empty() && is_long() {
            self.push(" \\\n   ");
        }
        self.code(&signature.suffix, options);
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
