//! The commands that take text from other files: as code, line by line, or as more of the comment.

use std::borrow::Cow;
use std::path::Path;

use super::aliases::ADDED_BREAK;
use super::names::{enclosed_length, word_length};
use super::parser::Parser;
use super::sections::commands;
use super::{CommentEnvironment, frame, prepared};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::text::{dedented, margin};
use crate::model::{Inline, Role};

/// How much the comments of one file may read through `\include` and its kin.
const MAX_INCLUDED_BYTES: usize = 16 << 20;
/// How deep the files of `\includedoc` may include others.
const MAX_DEPTH: usize = 8;

/// The file of the last `\dontinclude` or `\include`, which `\line`, `\skip` and `\until` go through.
pub(super) struct Excerpt {
    name: String,
    /// `None` if it can't be read, which has been reported.
    text: Option<String>,
    /// The start of the next line.
    at: usize,
}

impl Excerpt {
    /// The lines that `command` shows. `None` if no further line has `pattern`.
    fn advance(&mut self, command: &str, pattern: &str) -> Option<&str> {
        let Some(text) = &self.text else { return Some("") };
        let rest = &text[self.at..];
        let found = if command == "line" { rest.len() - rest.trim_start().len() } else { rest.find(pattern)? };
        let start = rest[..found].rfind('\n').map_or(0, |at| at + 1);
        let end = rest[found..].find('\n').map_or(rest.len(), |at| found + at + 1);
        self.at += if command == "skip" { start } else { end };
        Some(match command {
            "until" => &rest[..end],
            "skip" => "",
            _ => Some(&rest[start..end]).filter(|line| line.contains(pattern)).unwrap_or_default(),
        })
    }
}

impl CommentEnvironment<'_> {
    /// What `open` makes of a file that is beside the header, in the source's folder or in one of `include`.
    pub(super) fn find<T>(&self, open: impl Fn(&Path) -> Result<T>) -> Result<T> {
        let folder = self.folder;
        let places = [folder.root()].into_iter().chain(folder.include_folders().iter().map(|place| &**place));
        let mut found = open(&self.path);
        for place in places {
            // That a file is private says more than that it is missing somewhere else.
            found = found.or_else(|earlier| {
                open(&place.join("_"))
                    .map_err(|fault| if matches!(fault.code, "private-file" | "lfs-pointer") { fault } else { earlier })
            });
        }
        let hint = "it is looked for beside the header, in the source's folder, and in the folders under `include`";
        found.map_err(|fault| if fault.code == "missing-file" { fault.hint(hint) } else { fault })
    }

    /// The text of the file `name`, or the snippet in it that has `label`.
    fn included(&self, name: &str, label: Option<&str>) -> Result<String> {
        let is_own = name == "this" && label.is_some();
        let path = if is_own { self.path.to_path_buf() } else { self.find(|from| self.folder.included(from, name))? };
        let total = self.added.by_includes.get() + path.metadata().map_or(0, |metadata| metadata.len() as usize);
        if total > MAX_INCLUDED_BYTES {
            let fault =
                Diagnostic::warning("bad-include", format!("`{name}` takes what this file includes over 16 MiB"));
            return Err(fault.hint("include smaller files, or spread the comments over several headers"));
        }
        self.added.by_includes.set(total);
        let text = self.folder.read(&path)?;
        let Some(label) = label else { return Ok(text) };
        snippet(&text, label).map(str::to_owned).ok_or_else(|| {
            Diagnostic::warning("missing-snippet", format!("`{name}` has no snippet `{label}`"))
                .hint("put the label on a line before the snippet, and on one after it")
        })
    }

    /// `text`, which starts at `line`, with each `\includedoc` and `\snippetdoc` replaced by what it names.
    pub(super) fn with_included_docs<'t>(
        &self,
        text: &'t str,
        mut line: u32,
        depth: usize,
        faults: &mut Vec<Diagnostic>,
    ) -> Cow<'t, str> {
        let (mut whole, mut copied) = (String::new(), 0);
        for (command, place) in text.contains("doc").then(|| commands(text)).into_iter().flatten() {
            if place.start < copied || !matches!(command.trim_end_matches("doc"), "include" | "snippet") {
                continue;
            }
            let (options, rest) =
                text[place.end..].split_at(enclosed_length(&text[place.end..], b'{', b'}').unwrap_or(0));
            if !command.ends_with("doc") && !options.split(['{', ',', '}']).any(|option| option.trim() == "doc") {
                continue;
            }
            let arguments = rest.split(['\n', '\r']).next().unwrap_or_default();
            let (name, label) = arguments.trim().split_once([' ', '\t']).unwrap_or((arguments.trim(), ""));
            let label = command.starts_with("snippet").then(|| label.trim());
            line += text[copied..place.start].matches('\n').count() as u32;
            whole.push_str(&text[copied..place.start]);
            copied = place.end
                + options.len()
                + if label.is_some() { arguments.len() } else { margin(arguments) + name.len() };
            match self.included_docs(name.trim_matches('"'), label, depth) {
                Ok(more) => whole.push_str(&prepared(&more, line, depth + 1, self, faults)),
                Err(fault) => {
                    let warning = fault.into_warning().at(Position::line(self.path.clone(), line));
                    if faults.last() != Some(&warning) {
                        faults.push(warning);
                    }
                }
            }
        }
        if copied == 0 { text.into() } else { (whole + &text[copied..]).into() }
    }

    /// Its lines end in a way that leaves the numbers of the comment's own as they are.
    fn included_docs(&self, name: &str, label: Option<&str>, depth: usize) -> Result<String> {
        if depth >= MAX_DEPTH {
            let fault = Diagnostic::warning("bad-include", format!("`{name}` is included over {MAX_DEPTH} files deep"));
            return Err(fault.hint("look for a file that includes itself"));
        }
        let text = self.included(name, label)?;
        let has_gutter = |start| text.lines().all(|line| line.trim_start().starts_with(start));
        let text = match label {
            Some(_) if has_gutter("//") => frame::strip(text.trim_start()),
            Some(_) if has_gutter("*") => frame::strip(&format!("/**\n{text}\n*/")),
            _ => text,
        };
        Ok(dedented(&text).replace('\n', ADDED_BREAK))
    }
}

impl Parser<'_> {
    /// Reads what follows `command`, if it is `\include` or one of its kin.
    pub(super) fn inclusion(&mut self, command: &str) -> bool {
        match command {
            "include" | "includelineno" | "verbinclude" | "snippet" | "snippetlineno" | "example" => {
                self.take_options();
                let (name, label) = (self.take_name(), command.starts_with("snippet").then(|| self.take_line_text()));
                let text = self.show_file(name, label, command == "verbinclude");
                if command.starts_with("include") {
                    self.excerpt = Some(Excerpt { name: name.to_owned(), text, at: 0 });
                }
            }
            "dontinclude" => {
                self.take_options();
                let name = self.take_name();
                self.excerpt = Some(Excerpt { name: name.to_owned(), text: self.read_file(name, None), at: 0 });
            }
            "line" | "skip" | "skipline" | "until" => self.excerpt_lines(command),
            "htmlinclude" => {
                self.skip(&["[block]"]);
                let name = self.take_name();
                if let Some(html) = self.read_file(name, None) {
                    self.body.tag(html);
                }
            }
            // These are for Doxygen's other outputs.
            "latexinclude" | "maninclude" | "rtfinclude" | "docbookinclude" | "xmlinclude" => _ = self.take_name(),
            _ => return false,
        }
        true
    }

    pub(super) fn read_file(&mut self, name: &str, label: Option<&str>) -> Option<String> {
        self.environment.included(name, label).map_err(|fault| self.warn(fault)).ok()
    }

    /// Adds a file or a snippet of it as code, or else its name. Gives the code.
    pub(super) fn show_file(&mut self, name: &str, label: Option<&str>, is_plain: bool) -> Option<String> {
        let code = self.read_file(name, label);
        match &code {
            Some(code) => self.code_block(if is_plain { "text" } else { language_of(name) }, code),
            None => self.body.inline(Inline::code(Role::Literal, name)),
        }
        code
    }

    /// Reads a run of `\line`, `\skip`, `\skipline` and `\until`, which make one block.
    fn excerpt_lines(&mut self, first: &str) {
        let Some(mut excerpt) = self.excerpt.take() else {
            let warning = Diagnostic::warning("bad-command", format!("`\\{first}` follows no `\\dontinclude`"));
            return self.warn(warning.hint("name the file with `\\dontinclude` earlier in this comment"));
        };
        let (mut code, mut command) = (String::new(), first);
        loop {
            let pattern = self.take_whole_line().trim();
            match excerpt.advance(command, pattern) {
                Some(lines) => code.push_str(lines),
                None => {
                    let message = format!("no further line of `{}` has `{pattern}`", excerpt.name);
                    self.warn(Diagnostic::warning("missing-snippet", message).hint("compare it with the file"));
                }
            }
            let next = self.rest().trim_ascii_start().strip_prefix(['\\', '@']).unwrap_or_default();
            command = &next[..word_length(next)];
            if !matches!(command, "line" | "skip" | "skipline" | "until") {
                break;
            }
            self.at += self.rest().len() - next.len() + command.len();
        }
        if !code.trim().is_empty() {
            self.code_block(language_of(&excerpt.name), &code);
        }
        self.excerpt = Some(excerpt);
    }
}

fn language_of(file: &str) -> &str {
    if file == "this" { "" } else { file.rsplit_once('.').map_or("text", |(_, extension)| extension) }
}

/// The lines between the two that have `label`.
fn snippet<'t>(text: &'t str, label: &str) -> Option<&'t str> {
    let label = format!("[{}]", label.trim_matches(['[', ']']));
    let (_, rest) = text.split_once(&label)?.1.split_once('\n')?;
    Some(rest.split_once(&label)?.0.rsplit_once('\n')?.0)
}
