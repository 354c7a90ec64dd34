//! What the three forms share of reading a comment: its labelled parts, formulas and images.

use itertools::Itertools;

use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::slash_path::stem_if;
use crate::model::*;
use crate::read::api::Aside;
use crate::read::html::{Address, flatten};
use crate::read::media::FindFile;
use crate::read::{Input, math};
use crate::source::SourceFile;

/// Moves the part of a comment that `command` makes to its own place in `docs` if it has one, and else gives the blocks
/// to show where it stood. `title` is Doxygen's label for it, which may be empty.
pub(super) fn move_part_into(command: &str, title: &str, body: Vec<Block>, docs: Option<&mut Docs>) -> Vec<Block> {
    match (command, docs) {
        ("return", Some(docs)) => docs.returns.extend(body),
        ("see", Some(docs)) => docs.see.extend(body),
        ("since", Some(docs)) if docs.since.is_empty() => docs.since = flatten(body),
        ("deprecated", Some(docs)) => docs.deprecated.get_or_insert_default().extend(body),
        _ => return part_in_place(command, title, body),
    }
    Vec::new()
}

fn part_in_place(command: &str, title: &str, body: Vec<Block>) -> Vec<Block> {
    let aside = match command {
        "deprecated" => Some(Aside::Admonition(Tone::Deprecated, "")),
        "return" => Some(Aside::Labelled("Returns")),
        "see" => Some(Aside::Labelled("See also")),
        "since" => Some(Aside::Labelled("Since")),
        _ => Aside::of(command),
    };
    match aside {
        Some(Aside::Admonition(tone, label)) => {
            let title = if label.is_empty() { Vec::new() } else { vec![Inline::text(label)] };
            vec![Block::Admonition(Admonition { tone, title, body })]
        }
        _ if !title.is_empty() => vec![labelled(title.trim_end_matches(':'), body)],
        Some(Aside::Labelled(label)) => vec![labelled(label, body)],
        None => body,
    }
}

pub(super) fn labelled(label: &str, body: Vec<Block>) -> Block {
    let terms = vec![vec![Inline::strong(label)]];
    Block::Definitions(vec![Definition { terms, body }])
}

/// Like [`move_part_into`], for a list of parameters, return values or exceptions.
pub(super) fn move_list_into(command: &str, items: Vec<Described>, docs: Option<&mut Docs>) -> Vec<Block> {
    let (label, list): (_, fn(&mut Docs) -> &mut Vec<Described>) = match command {
        "retval" => ("Return values", |docs| &mut docs.return_values),
        "exception" => ("Throws", |docs| &mut docs.exceptions),
        "templateparam" | "tparams" => ("Template parameters", |docs| &mut docs.template_parameters),
        _ => ("Parameters", |docs| &mut docs.parameters),
    };
    if let Some(docs) = docs {
        list(docs).extend(items);
        return Vec::new();
    }
    let entry = |item: Described| Definition {
        terms: vec![vec![Inline::code(Role::Parameter, item.names.join(", "))]],
        body: item.body,
    };
    vec![labelled(label, vec![Block::Definitions(items.into_iter().map(entry).collect())])]
}

/// `in, out` for `[in,out]` or `inout`.
pub(super) fn direction(written: &str) -> String {
    ["in", "out"].into_iter().filter(|word| written.contains(word)).join(", ")
}

/// Sets the brief, which Doxygen's pages repeat at the start of the details.
pub(super) fn set_brief(docs: &mut Docs, brief: Vec<Inline>) {
    let letters = |run: &[Inline]| plain(run).replace(['.', ' '], "");
    match docs.details.first_mut() {
        _ if brief.is_empty() => {}
        // The copy in the details has the anchors.
        Some(Block::Paragraph(first)) if letters(first) == letters(&brief) => {
            docs.brief = std::mem::take(first);
            docs.details.remove(0);
        }
        _ => docs.brief = brief,
    }
}

/// Where the converters of one file find pictures and leave warnings.
pub(super) struct FileConversion<'a> {
    pub(super) input: &'a Input<'a>,
    /// What is being converted.
    pub(super) position: Position,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl<'a> FileConversion<'a> {
    pub(super) fn new(input: &'a Input<'a>, file: &SourceFile) -> Self {
        Self { input, position: Position::file(file.path.clone()), diagnostics: Vec::new() }
    }

    pub(super) fn warn(&mut self, fault: Diagnostic) {
        let warning = fault.into_warning().at(self.position.clone());
        if self.diagnostics.last() != Some(&warning) {
            self.diagnostics.push(warning);
        }
    }

    /// TeX with its delimiters. What can't be converted is shown as written.
    pub(super) fn formula(&mut self, written: &str) -> Inline {
        let written = written.trim();
        let between = |open, close| written.strip_prefix(open)?.strip_suffix(close);
        let display = between(r"\[", r"\]").or(between("$$", "$$"));
        let tex = display.or(between("$", "$")).or(between(r"\(", r"\)")).unwrap_or(written);
        if self.input.settings.math != Some(false) {
            match math::from_tex(tex, display.is_some() || written.starts_with(r"\begin")) {
                Ok(formula) => return Inline::Math(Box::new(formula)),
                Err(fault) => self.warn(fault),
            }
        }
        Inline::code(Role::Literal, tex.trim())
    }

    /// The picture or download at `address`.
    pub(super) fn attachment(&mut self, address: &str, find: FindFile) -> Option<Target> {
        match Address::parse(address) {
            Address::External(url) => Some(Target::External(url)),
            Address::Local { path, fragment } => {
                let found = find(self.input.folder, &self.position.file, &path);
                found.map(|file| file.with_fragment(fragment)).map_err(|fault| self.warn(fault)).ok()
            }
        }
    }
}

/// A listing from its numbered lines. Doxygen leaves out those that held only comments.
pub(super) fn listing(lines: impl Iterator<Item = (Option<usize>, String)>) -> Option<String> {
    /// A greater leap is taken for a damaged number.
    const MAX_GAP: usize = 10_000;
    let (mut text, mut written, mut padding) = (String::new(), 0, 0);
    for (number, line) in lines {
        let gap = number.map_or(0, |number| number.saturating_sub(written + 1));
        let gap = if gap > MAX_GAP || padding > 100 * MAX_GAP { 0 } else { gap };
        text.extend(std::iter::repeat_n("\n", gap).chain([line.trim_end(), "\n"]));
        (written, padding) = (written + gap + 1, padding + gap);
    }
    (!text.trim().is_empty()).then_some(text)
}

/// Whether Doxygen read this file only for its pages.
pub(super) fn is_prose_file(path: &str) -> bool {
    stem_if(path, &["md", "markdown", "dox", "doxy", "txt", "doc"]).is_some()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_listing_keeps_its_line_numbers_unless_one_is_absurd() {
        let listing = |numbers: [usize; 2]| super::listing(numbers.into_iter().map(|at| (Some(at), "x".to_owned())));
        assert_eq!(listing([2, 4]).unwrap(), "\nx\n\nx\n");
        assert_eq!(listing([1, 4_000_000_000]).unwrap(), "x\nx\n");
    }
}
