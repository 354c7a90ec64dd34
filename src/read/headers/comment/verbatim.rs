//! Commands whose content is not prose: code, formulas, and what is meant for one of Doxygen's outputs.

use super::names::{enclosed_length, word_length};
use super::parser::Parser;
use crate::base::diagnostic::Diagnostic;
use crate::base::text::dedented;
use crate::model::{Block, Inline, Role};
use crate::read::{diagram, math};

impl<'a> Parser<'a> {
    pub(super) fn verbatim(&mut self, name: &str) -> bool {
        match name {
            "code" => {
                let language = self.take_options().trim_start_matches('.');
                let code = self.content(name, "endcode");
                self.code_block(language, code);
            }
            "verbatim" => {
                let code = self.content(name, "endverbatim");
                self.code_block("text", code);
            }
            "mermaid" | "mermaidfile" => self.mermaid_command(name),
            "dot" | "msc" | "startuml" => {
                self.unsupported(&format!("\\{name}"), "the diagram is shown as its text");
                self.take_options();
                let code = self.content(name, &format!("end{}", name.trim_start_matches("start")));
                self.code_block("text", code);
            }
            "dotfile" | "mscfile" | "diafile" | "plantumlfile" => self.diagram_file(name),
            "htmlonly" => {
                self.skip(&["[block]"]);
                let html = self.content(name, "endhtmlonly");
                self.body.tag(html);
            }
            "f" => return self.delimited_formula(),
            "latexonly" => self.latex_only(),
            "xmlonly" => self.xml_only(),
            "manonly" | "rtfonly" | "docbookonly" => _ = self.content(name, &format!("end{name}")),
            "image" => self.image_command(),
            _ if let Some(end) = self.environment.conventions.formula_commands.get(name) => {
                let tex = self.content(name, end);
                self.lone_formula(tex);
            }
            _ => return self.inclusion(name),
        }
        true
    }

    /// Takes the `{...}` right after a command, and gives what is in it.
    pub(super) fn take_options(&mut self) -> &'a str {
        let length =
            enclosed_length(self.rest(), b'{', b'}').filter(|&length| !self.rest()[..length].contains([' ', '\n']));
        self.take(length.unwrap_or(0)).trim_matches(['{', '}'])
    }

    /// Goes past the next `command`, if there is one. Gives the text before it.
    fn skip_past(&mut self, command: &str) -> Option<&'a str> {
        let rest = self.rest();
        let at = memchr::memchr2_iter(b'\\', b'@', rest.as_bytes()).find(|at| {
            let after = &rest[at + 1..];
            after.starts_with(command)
                && (command.len() >= word_length(after) || !command.ends_with(char::is_alphabetic))
        })?;
        self.at += at + 1 + command.len();
        Some(&rest[..at])
    }

    /// Takes all up to the command `end`.
    pub(super) fn content(&mut self, start: &str, end: &str) -> &'a str {
        self.skip_past(end).unwrap_or_else(|| {
            let warning =
                Diagnostic::warning("unclosed-command", format!("`\\{start}` runs to the end of the comment"));
            self.warn(warning.hint(format!("end it with `\\{end}`")));
            self.take(self.rest().len())
        })
    }

    pub(super) fn code_block(&mut self, language: &str, code: &str) {
        if language == diagram::LANGUAGE && self.depth == 0 {
            self.end_brief();
            let diagram = self.diagram(code);
            return self.body.block(diagram);
        }
        let code = dedented(code);
        if self.depth > 0 {
            return self.body.inline(Inline::code(Role::Plain, code));
        }
        let language = if language == "unparsed" { "text" } else { language };
        self.end_brief();
        self.body.block(Block::code((!language.is_empty()).then(|| language.to_owned()), code));
    }

    /// What follows `\f`.
    fn delimited_formula(&mut self) -> bool {
        if self.rest().starts_with('{') {
            let environment = self.take_options();
            self.skip(&["{"]);
            let tex = self.content("f{", "f}");
            // The converter has no `eqnarray`, whose columns `align` takes as well.
            let environment = if environment.starts_with("eqnarray") { "align*" } else { environment };
            self.formula(&format!("\\begin{{{environment}}}{tex}\\end{{{environment}}}"), true);
            return true;
        }
        let mut delimiters = [("f$", "f$"), ("f[", "f]"), ("f(", "f)")].into_iter();
        let Some((start, end)) = delimiters.find(|(start, _)| self.skip(&[&start[1..]])) else { return false };
        let tex = self.content(start, end);
        self.formula(tex, start == "f[");
        true
    }

    fn formula(&mut self, tex: &str, display: bool) {
        if self.environment.settings.math != Some(false) {
            match math::from_tex(tex.trim(), display) {
                Ok(formula) => return self.body.inline(Inline::Math(Box::new(formula))),
                Err(fault) => self.warn(fault),
            }
        }
        self.body.inline(Inline::code(Role::Literal, tex.trim()));
    }

    /// A formula that may have a line to itself even inside parentheses.
    fn lone_formula(&mut self, tex: &str) {
        self.body.trim_after_parenthesis();
        self.formula(tex, false);
        let near = self.nearby();
        if near.trim_start().starts_with([')', ',', '.']) {
            self.at += near.len() - near.trim_start().len();
        }
    }

    fn latex_only(&mut self) {
        if self.environment.conventions.shows_latex_pages && self.nearby().trim_start().starts_with("\\page ") {
            return;
        }
        let content = self.content("latexonly", "endlatexonly").trim();
        if let Some(tex) = content.strip_prefix('$').and_then(|tex| tex.strip_suffix('$')) {
            // The same formula follows as MathML.
            if self.nearby().trim_start().get(1..).is_some_and(|next| next.starts_with("xmlonly")) {
                self.content("xmlonly", "endxmlonly");
            }
            self.lone_formula(tex.trim_matches('$'));
        }
    }

    fn xml_only(&mut self) {
        if self.nearby().trim_start().starts_with("<table") {
            return;
        }
        let content = self.content("xmlonly", "endxmlonly").trim();
        if let Some(math) = content.find("<m:math").or_else(|| content.find("<math")) {
            let end = content.rfind("math>").map_or(content.len(), |end| end + "math>".len());
            match math::from_mathml(content.get(math..end).unwrap_or_default()) {
                Ok(formula) => self.body.inline(Inline::Math(Box::new(formula))),
                Err(fault) => self.warn(fault),
            }
        }
    }

    /// `\dotfile file "caption" width=10cm`
    fn diagram_file(&mut self, command: &str) {
        self.unsupported(&format!("\\{command}"), "the file's name is shown in the diagram's place");
        self.take_options();
        let (name, caption) = (self.take_name(), self.take_quoted());
        self.take_size();
        self.body.inline(Inline::code(Role::Literal, name));
        if let Some(caption) = caption {
            self.body.text(" ");
            self.span(caption);
        }
    }
}
