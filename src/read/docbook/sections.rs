//! Sections, and what each is for.

use super::page::{Converter, title_of};
use super::runs;
use crate::model::{Block, Inline, Section, SectionRole, plain};
use crate::read::xml::Element;

/// The role that a title or an id names.
fn role_of(label: &str) -> Option<SectionRole> {
    let words = label.to_lowercase().replace(['-', '_'], " ");
    Some(match words.trim_end_matches(|c: char| c.is_ascii_digit() || c == ':' || c == ' ') {
        "synopsis" | "c specification" | "declaration" | "syntax" | "prototype" => SectionRole::Synopsis,
        "parameters" | "parameter" | "arguments" | "members" => SectionRole::Parameters,
        "errors" | "error codes" => SectionRole::Errors,
        "example" | "examples" => SectionRole::Example,
        "versions" | "version support" => SectionRole::Versions,
        "see also" | "also see" | "seealso" => SectionRole::SeeAlso,
        "copyright" | "license" | "licence" | "copying" | "legal notice" | "copyright and license" => {
            SectionRole::Notice
        }
        other if other.starts_with("parameters for ") => SectionRole::Parameters,
        _ => return None,
    })
}

impl<'a> Converter<'a> {
    /// The title of a section, table or the like. Empty if it has none.
    pub(super) fn title(&mut self, element: Element<'a>) -> Vec<Inline> {
        self.run_of(title_of(element))
    }

    /// The content of a page or section, in which a `bridgehead` covers what follows it.
    pub(super) fn section_body(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let mut blocks = Vec::new();
        self.flow(element.children(), &mut blocks);
        let mut is_under_bridgehead = false;
        for block in blocks {
            match (block, out.last_mut()) {
                (Block::Section(section), _) => {
                    is_under_bridgehead = section.body.is_empty();
                    out.push(Block::Section(section));
                }
                (block, Some(Block::Section(heading))) if is_under_bridgehead => heading.body.push(block),
                (block, _) => out.push(block),
            }
        }
    }

    pub(super) fn section(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let (mut title, id) = (self.title(element), element.attribute("id"));
        let is_vendors_synopsis = |id| self.shared.conventions.synopsis_ids.iter().any(|it| it == id);
        let role = match element.name() {
            "refsynopsisdiv" => Some(SectionRole::Synopsis),
            "refsect2" if title.is_empty() && id.is_some_and(is_vendors_synopsis) => Some(SectionRole::Synopsis),
            _ => role_of(&plain(&title)).or_else(|| role_of(id?)),
        };
        let (outer, mut body) = (self.role, Vec::new());
        self.role = role.unwrap_or(outer);
        self.section_body(element, &mut body);
        self.role = outer;
        if title.is_empty() && !body.is_empty() {
            title.extend(default_title(element, role.filter(|&role| role != outer)).map(Inline::text));
        }
        let role = role.unwrap_or_default();
        // An untitled section goes on from the one before it, and so does a second synopsis.
        let is_untitled = title_of(element).is_none_or(|title| title.words().is_empty());
        let goes_on = |last: &Section| is_untitled || (role == SectionRole::Synopsis && last.title == title);
        match out.last_mut() {
            Some(Block::Section(last)) if role != SectionRole::Other && last.role == role && goes_on(last) => {
                append_untitled(id.filter(|_| role != SectionRole::Synopsis), body, &mut last.body);
            }
            _ if title.is_empty() => append_untitled(id, body, out),
            _ => out.push(Block::Section(Section { id: id.map(str::to_owned), title, role, body })),
        }
    }

    pub(super) fn bridgehead(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let (title, id) = (self.run(element), element.attribute("id").map(str::to_owned));
        if !title.is_empty() {
            out.push(Block::Section(Section { id, title, ..Section::default() }));
        }
    }
}

/// The heading that DocBook's style sheets would supply.
fn default_title(element: Element<'_>, role: Option<SectionRole>) -> Option<&'static str> {
    match (element.name(), role) {
        ("glossary", _) => Some("Glossary"),
        ("bibliography", _) => Some("Bibliography"),
        (_, Some(SectionRole::Synopsis)) => Some("Synopsis"),
        (_, Some(SectionRole::Example)) => Some("Example"),
        (_, Some(SectionRole::Notice)) => Some("Copyright"),
        _ => None,
    }
}

/// Appends the content of a section that has no heading of its own.
fn append_untitled(id: Option<&str>, body: Vec<Block>, out: &mut Vec<Block>) {
    let start = out.len();
    for block in body {
        push_block(block, out);
    }
    if let Some(id) = id.filter(|_| out.len() > start) {
        anchor(id, start, out);
    }
}

/// Appends `block`. Signatures join those just before them.
pub(super) fn push_block(block: Block, out: &mut Vec<Block>) {
    match (block, out.last_mut()) {
        (Block::Signatures(more), Some(Block::Signatures(signatures))) => signatures.extend(more),
        (block, _) => out.push(block),
    }
}

/// Makes `id` lead to the blocks from `start` on.
pub(super) fn anchor(id: &str, start: usize, out: &mut Vec<Block>) {
    let anchor = Inline::Anchor(id.to_owned());
    let run = match out.get_mut(start) {
        Some(Block::Paragraph(run) | Block::Figure { caption: run, .. }) => Some(run),
        Some(Block::Table(table)) => Some(&mut table.caption),
        _ => None,
    };
    match run.filter(|run| !runs::flat(run).is_empty()) {
        Some(run) => run.insert(0, anchor),
        None => out.insert(start, Block::Paragraph(vec![anchor])),
    }
}
