//! Follows a document's includes and conditionals, and cuts what is left into parts that can be parsed apart.
//!
//! The parser could follow them, but only for a whole document at once, which is too much memory for a large book.

mod attributes;
mod conditions;
mod guards;
mod header;
mod include;
mod lines;
mod part;
mod selection;
mod structure;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

pub(super) use attributes::unescaped;
pub(super) use guards::restored;
pub(super) use lines::is_draft;
pub(super) use part::{ANCHORS, BLOCKS, HEADING, Origin, Part, TITLE};
use rustc_hash::FxHashMap;
pub(super) use selection::common_indent;

use super::{Extension, antora};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::slash_path::{folder_of, last_part};
use crate::read::Input;
use crate::source::SourceFile;
use attributes::{Attributes, references};
use conditions::Conditional;
use selection::Line;
use structure::Structure;

const MAX_INCLUDES: usize = 100_000;
/// Of one document, with its includes and its attributes in place.
const MAX_BYTES: usize = 64 << 20;

/// The parser's time for one paragraph, table or listing grows with the square of its lines.
const MAX_BLOCK_LINES: usize = 30_000;

/// A document, ready to be parsed.
pub(super) struct Prepared {
    pub(super) parts: Vec<Part>,
    /// What an [`Origin`] counts in. The document itself is first.
    pub(super) files: Vec<Arc<Path>>,
    pub(super) module: Option<antora::Module>,
    pub(super) inclusions: Inclusions,
    /// The attributes that speak of the whole document, as they were at its end.
    pub(super) facts: BTreeMap<&'static str, String>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

/// The files that a document includes, or would under other conditions.
#[derive(Default)]
pub(super) struct Inclusions {
    /// Each with whether it is ever taken whole.
    pub(super) files: BTreeMap<PathBuf, bool>,
    /// The ends of those paths under other conditions that start with an attribute that is not set.
    pub(super) tails: Vec<String>,
}

impl Inclusions {
    /// For a document that can't be read, whose parts must not be taken for documents.
    pub(super) fn by_name(text: &str) -> Self {
        let targets = selection::numbered(text).filter_map(|(_, line)| Some(selection::directive(line)?.0));
        let names = targets.filter_map(|target| target.rsplit(['/', '}', '$']).next());
        Self { tails: names.map(str::to_owned).collect(), ..Self::default() }
    }
}

const FACTS: [&str; 5] = ["description", "doctitle", "idprefix", "idseparator", "navtitle"];

/// `text` is that of `root`. The error is for a document that is over a limit.
pub(super) fn prepare(input: &Input<'_>, root: &SourceFile, text: &str, extension: &dyn Extension) -> Result<Prepared> {
    let module = antora::Module::around(&root.path, input.folder)?;
    let component = module.as_ref().map(|module| &module.component);
    let mut reader = Reader {
        input,
        extension,
        module: module.as_ref(),
        structure: Structure::new(first_attributes(input, root, extension, component)),
        files: vec![root.path.clone()],
        loaded: FxHashMap::default(),
        by_path: FxHashMap::default(),
        open: vec![0],
        conditions: Vec::new(),
        inclusions: Inclusions::default(),
        includes: 0,
    };
    reader.read(&lines::after_front_matter(text), Place { file: 0, line: None }, None)?;
    let Reader { mut structure, files, conditions, inclusions, .. } = reader;
    for (_, origin) in conditions {
        let fault = Diagnostic::warning("bad-directive", "this conditional never ends");
        structure.warn(fault.hint("put `endif::[]` after the lines that it is about"), origin);
    }
    let facts = FACTS.into_iter().filter_map(|name| Some((name, structure.attributes.text(name)?))).collect();
    let (parts, faults) = structure.finish();
    let diagnostics = faults.into_iter().map(|(fault, origin)| fault.at(origin.position(&files))).collect();
    Ok(Prepared { parts, files, module, inclusions, facts, diagnostics })
}

fn first_attributes(
    input: &Input<'_>,
    root: &SourceFile,
    extension: &dyn Extension,
    component: Option<&antora::Component>,
) -> Attributes {
    let mut attributes = Attributes::new();
    let folder = format!("/{}", folder_of(&root.relative));
    attributes.set("docdir", Some(if folder == "/" { "/." } else { &folder }));
    attributes.set("docfile", Some(&format!("/{}", root.relative)));
    attributes.set("docname", Some(last_part(root.stem())));
    attributes.set("docfilesuffix", Some(&root.relative[root.stem().len()..]));
    for (name, value) in extension.attributes() {
        attributes.set(&name, Some(&value));
    }
    for (name, value) in component
        .iter()
        .flat_map(|it| &it.attributes)
        .map(|(name, value)| (name, value))
        .chain(&input.settings.attributes)
    {
        attributes.impose(name, value);
    }
    attributes
}

/// Where some lines are.
#[derive(Clone, Copy)]
struct Place {
    file: u32,
    /// The one line that they all stand for, if an extension made them.
    line: Option<u32>,
}

struct Reader<'a> {
    input: &'a Input<'a>,
    extension: &'a dyn Extension,
    module: Option<&'a antora::Module>,
    structure: Structure,
    files: Vec<Arc<Path>>,
    /// Each file and its text, by the file that includes it and the target.
    loaded: FxHashMap<(u32, String), (u32, Rc<str>)>,
    /// The same by their paths.
    by_path: FxHashMap<PathBuf, (u32, Rc<str>)>,
    /// The files that are being read.
    open: Vec<u32>,
    /// Whether the lines in each open conditional are read.
    conditions: Vec<(bool, Origin)>,
    inclusions: Inclusions,
    includes: usize,
}

impl Reader<'_> {
    fn read(&mut self, lines: &[Line<'_>], place: Place, indentation: Option<(usize, usize)>) -> Result<()> {
        for (at, &(number, line)) in lines.iter().enumerate() {
            let origin = Origin { file: place.file, line: place.line.unwrap_or(number) };
            let next = lines.get(at + 1).map_or("", |&(_, next)| next);
            match indentation {
                Some(indentation) => self.line(&indented(line, indentation), next, origin)?,
                None => self.line(line, next, origin)?,
            }
            self.spend(line.len() + 1, origin)?;
        }
        Ok(())
    }

    fn spend(&mut self, bytes: usize, origin: Origin) -> Result<()> {
        self.structure.size = self.structure.size.saturating_add(bytes);
        if self.structure.block_lines > MAX_BLOCK_LINES {
            let fault = Diagnostic::error("too-large", "this paragraph, table or listing has over 30,000 lines");
            return Err(fault.at(origin.position(&self.files)).hint("split it, or link to the file that has it"));
        }
        if self.structure.size <= MAX_BYTES && self.includes <= MAX_INCLUDES {
            return Ok(());
        }
        let name = self.input.folder.relative(&self.files[0]);
        let message = format!("`{name}` grows past 64 MiB or 100,000 includes, with what it includes and repeats");
        Err(Diagnostic::error("too-large", message)
            .at(origin.position(&self.files))
            .hint("look for includes, attributes or cells that multiply, or split the document"))
    }

    fn is_reading(&self) -> bool {
        self.conditions.last().is_none_or(|&(is_read, _)| is_read)
    }

    fn line(&mut self, mut line: &str, next: &str, origin: Origin) -> Result<()> {
        if self.structure.is_in_comment() {
            self.structure.line(line, next, origin);
            return Ok(());
        }
        while let Some(conditional) = Conditional::parse(line) {
            if conditional.keyword == "endif" || conditional.opens() {
                self.conditional(&conditional, origin);
                return Ok(());
            }
            line = conditional.text;
            if self.holds(&conditional) != Some(true) {
                self.pass_over(line, origin);
                return Ok(());
            }
        }
        if !self.is_reading() {
            self.pass_over(line, origin);
        } else if let Some((target, options)) = selection::directive(line) {
            self.include(target, options, origin)?;
        } else if let Some((cell, (target, options))) = self.include_in_cell(line) {
            self.structure.line(cell, "", origin);
            self.include(target, options, origin)?;
        } else {
            self.structure.line(line, next, origin);
        }
        Ok(())
    }

    /// `a|include::file[]`
    fn include_in_cell<'l>(&self, line: &'l str) -> Option<(&'l str, (&'l str, &'l str))> {
        let (cell, rest) = line.split_at(self.structure.is_in_table().then(|| line.rfind('|'))?? + 1);
        Some((cell, selection::directive(rest.trim_start())?))
    }

    fn holds(&self, conditional: &Conditional<'_>) -> Option<bool> {
        if self.extension.holds_either_way(conditional.names) {
            return Some(true);
        }
        conditional.holds(&self.structure.attributes)
    }

    fn conditional(&mut self, conditional: &Conditional<'_>, origin: Origin) {
        if conditional.keyword == "endif" {
            if self.conditions.pop().is_none() {
                let fault = Diagnostic::warning("bad-directive", "this `endif` ends no conditional");
                self.structure.warn(fault.hint("remove it, or add the `ifdef` that it belongs to"), origin);
            }
            return;
        }
        let holds = if self.is_reading() { self.holds(conditional) } else { Some(false) };
        if holds.is_none() {
            let fault = Diagnostic::warning("bad-directive", "can't read this condition, so its lines are left out");
            self.structure.warn(fault.hint("write `ifdef::name[]`, or `ifeval::[{name} > 1]`"), origin);
        }
        self.conditions.push((holds == Some(true), origin));
    }
}

/// `fault`, with a better hint if `target` has an attribute that is not set.
pub(super) fn explain(fault: Diagnostic, target: &str) -> Diagnostic {
    match references(target).next() {
        Some((_, name)) => fault.hint(format!("`{name}` is not set: give it under the source's `attributes`")),
        None => fault,
    }
}

fn indented(line: &str, (taken, given): (usize, usize)) -> String {
    line.get(taken..).filter(|rest| !rest.is_empty()).map(|rest| " ".repeat(given) + rest).unwrap_or_default()
}

impl Origin {
    pub(super) fn position(self, files: &[Arc<Path>]) -> Position {
        Position::line(files[self.file as usize].clone(), self.line)
    }
}
