//! Commands whose content is not prose: code, formulas, pictures, and what is meant for one of Doxygen's outputs.

use std::path::Path;

use super::names::{enclosed_length, word_length};
use super::parser::Parser;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::dedented;
use crate::model::{Block, Image, Inline, Role, Target};
use crate::read::html::Address;
use crate::read::math;

/// How much the comments of one file may read through `\include` and its kin.
pub(super) const MAX_INCLUDED_BYTES: usize = 16 << 20;

impl<'a> Parser<'a> {
    pub(super) fn verbatim(&mut self, name: &str) -> bool {
        match name {
            "code" => {
                let language = self.take_options().trim_start_matches('.');
                let code = self.content(name, "endcode");
                self.code_block(language, code);
            }
            "verbatim" | "dot" | "msc" | "startuml" => {
                let code = self.content(name, &format!("end{}", name.trim_start_matches("start")));
                self.code_block("text", code);
            }
            "f" => return self.delimited_formula(),

            "latexonly" => self.latex_only(),
            "xmlonly" => self.xml_only(),
            "manonly" | "rtfonly" | "docbookonly" => _ = self.content(name, &format!("end{name}")),
            "include" | "includelineno" | "verbinclude" | "snippet" | "snippetlineno" | "example" => self.include(name),
            "image" => self.image_command(),
            _ if let Some(end) = self.environment.conventions.formula_commands.get(name) => {
                let tex = self.content(name, end);
                self.lone_formula(tex);
            }
            _ => return false,
        }
        true
    }

    /// Takes the `{...}` right after a command, and gives what is in it.
    fn take_options(&mut self) -> &'a str {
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
    fn content(&mut self, start: &str, end: &str) -> &'a str {
        self.skip_past(end).unwrap_or_else(|| {
            let warning =
                Diagnostic::warning("unclosed-command", format!("`\\{start}` runs to the end of the comment"));
            self.warn(warning.hint(format!("end it with `\\{end}`")));
            self.take(self.rest().len())
        })
    }

    pub(super) fn code_block(&mut self, language: &str, code: &str) {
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
        match self.rest().bytes().next() {
            Some(b'{') => {
                let environment = self.take_options();
                self.skip("{");
                let tex = self.content("f{", "f}");
                // The converter has no `eqnarray`, whose columns `align` takes as well.
                let environment = if environment.starts_with("eqnarray") { "align*" } else { environment };
                self.formula(&format!("\\begin{{{environment}}}{tex}\\end{{{environment}}}"), true);
            }
            Some(open @ (b'$' | b'[' | b'(')) => {
                let (start, end) = match open {
                    b'$' => ("f$", "f$"),
                    b'[' => ("f[", "f]"),
                    _ => ("f(", "f)"),
                };
                self.at += 1;
                let tex = self.content(start, end);
                self.formula(tex, open == b'[');
            }
            _ => return false,
        }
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

    /// What `open` makes of a file that is beside the header, in the source's folder or in one of `include`.
    fn find<T>(&mut self, open: impl Fn(&Path) -> Result<T>) -> Option<T> {
        let folder = self.environment.folder;
        let places = [folder.root()].into_iter().chain(folder.include_folders().iter().map(|place| &**place));
        let mut found = open(&self.environment.path);
        for place in places {
            // That a file is private says more than that it is missing somewhere else.
            found = found.or_else(|earlier| {
                open(&place.join("_"))
                    .map_err(|fault| if matches!(fault.code, "private-file" | "lfs-pointer") { fault } else { earlier })
            });
        }
        let hint = "it is looked for beside the header, in the source's folder, and in the folders under `include`";
        let explained = |fault: Diagnostic| if fault.code == "missing-file" { fault.hint(hint) } else { fault };
        found.map_err(|fault| self.warn(explained(fault).into_warning())).ok()
    }

    fn included(&self, path: &Path, name: &str) -> Result<String> {
        let size = path.metadata().map_or(0, |metadata| metadata.len() as usize);
        let bytes_left = self.environment.include_bytes_left.get().checked_sub(size).ok_or_else(|| {
            Diagnostic::warning("bad-include", format!("`{name}` takes what this file includes over 16 MiB"))
                .hint("include smaller files, or spread the comments over several headers")
        })?;
        self.environment.include_bytes_left.set(bytes_left);
        self.environment.folder.read(path)
    }

    fn include(&mut self, command: &str) {
        self.take_options();
        let (name, folder) = (self.take_name(), self.environment.folder);
        let label = command.starts_with("snippet").then(|| self.take_line()).map(|label| &self.text[label]);
        let path = self.find(|from| folder.included(from, name));
        let text =
            path.and_then(|path| self.included(&path, name).map_err(|fault| self.warn(fault.into_warning())).ok());
        let code = match (&text, label) {
            (Some(text), Some(label)) => snippet(text, label).or_else(|| {
                let warning = Diagnostic::warning("missing-snippet", format!("`{name}` has no snippet `{label}`"));
                self.warn(warning.hint("put the label on a line before the snippet, and on one after it"));
                None
            }),
            _ => text.as_deref(),
        };
        let extension = name.rsplit_once('.').filter(|_| command != "verbinclude").map(|(_, extension)| extension);
        match code {
            Some(code) => self.code_block(extension.unwrap_or("text"), code),
            None => self.body.inline(Inline::code(Role::Literal, name)),
        }
    }

    pub(super) fn picture(&mut self, src: &str) -> Option<Target> {
        let folder = self.environment.folder;
        match Address::parse(src) {
            Address::External(address) => Some(Target::External(address)),
            Address::Local { path, .. } => self.find(|from| folder.attachment(from, &path)).map(Target::Attachment),
        }
    }

    pub(super) fn image(&mut self, src: &str, alt: &str) -> Inline {
        let image = |target| Inline::Image(Box::new(Image { target, alt: alt.to_owned(), width: None }));
        self.picture(src).map_or_else(|| Inline::text(alt), image)
    }

    /// `\image html file "caption" width=10cm`
    fn image_command(&mut self) {
        self.take_options();
        let (format, name, caption) = (self.take_word(), self.take_name(), self.take_quoted());
        while ["width=", "height="].iter().any(|size| self.rest().trim_start_matches(' ').starts_with(size)) {
            self.take_word();
        }
        if format != "html" {
            return;
        }
        let image = self.image(name, caption.clone().map_or("", |caption| &self.text[caption]));
        match caption.filter(|_| matches!(image, Inline::Image(_))) {
            Some(caption) => {
                let caption = self.inlines(caption);
                self.body.block(Block::Figure { caption, body: vec![Block::Paragraph(vec![image])] });
            }
            None => self.body.inline(image),
        }
    }
}

/// The lines between the two that have `label`.
fn snippet<'t>(text: &'t str, label: &str) -> Option<&'t str> {
    let label = format!("[{}]", label.trim_matches(['[', ']']));
    let (_, rest) = text.split_once(&label)?.1.split_once('\n')?;
    Some(rest.split_once(&label)?.0.rsplit_once('\n')?.0)
}
