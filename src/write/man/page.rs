//! One page in the macros of man(7).

use std::fmt::Write;

use super::text::{Font, Line, code_lines, prose_lines, single_line};
use super::{Entry, Manual, table};
use crate::model::{
    Admonition, Block, Inline, Kind, List, Page, PageKind, Section, SectionRole, Signature, Standing, Target,
    needs_space_before_name, plain,
};
use crate::write::{list_marker, source_notices};

/// The room for text on a terminal of 80 columns. A longer declaration gets a line for each parameter.
const LINE_LENGTH: usize = 71;
/// The most names that stand in the NAME section. The others still have their aliases.
const MOST_NAMES: usize = 24;
/// Text is indented by at most this many characters, or it would leave the screen.
const DEEPEST_INDENT: usize = 32;

pub(super) fn roff(manual: &Manual<'_>, Entry { name, section, page: id }: &Entry) -> String {
    let (page, source) = (&manual.library.pages[*id].page, manual.library.source_of(*id));
    let [title, label] = [name, &source.label()].map(|text| Line::of(text, Font::ROMAN).roff);
    // The first line asks for tbl. Names must not be hyphenated, and stretched lines are hard to read.
    let out = format!("'\\\" t\n.TH \"{title}\" {section} \"\" \"{label}\" \"{label}\"\n.nh\n.ad l\n");
    let mut writer = Writer { page, manual, out, at_paragraph_start: true, indent: 0 };
    writer.name(name);
    writer.body();
    if !page.footnotes.is_empty() {
        writer.heading("SH", "FOOTNOTES");
        for (number, note) in (1..).zip(&page.footnotes) {
            writer.item(&format!("[{number}]"), &note.body);
        }
    }
    let notices: Vec<_> = source_notices(source).map(|notice| Block::Paragraph(vec![Inline::Text(notice)])).collect();
    for (heading, blocks) in [("COPYRIGHT", &page.notice), ("COLOPHON", &notices)] {
        if !blocks.is_empty() {
            writer.heading("SH", heading);
            writer.blocks(blocks);
        }
    }
    writer.out
}

struct Writer<'a> {
    page: &'a Page,
    manual: &'a Manual<'a>,
    out: String,
    /// Whether a heading or an item's mark has just started a paragraph.
    at_paragraph_start: bool,
    indent: usize,
}

impl Writer<'_> {
    fn request(&mut self, request: &str) {
        self.out.extend([".", request, "\n"]);
    }

    fn line(&mut self, line: &Line) {
        self.out.extend([line.roff.trim_end(), "\n"]);
    }

    fn heading(&mut self, request: &str, title: &str) {
        let _ = writeln!(self.out, ".{request} \"{}\"", Line::of(title, Font::ROMAN).roff);
        self.at_paragraph_start = true;
    }

    fn start_paragraph(&mut self) {
        if !std::mem::take(&mut self.at_paragraph_start) {
            self.request("PP");
        }
    }

    /// Filled text, with a break between the lines.
    fn paragraph(&mut self, lines: &[Line]) {
        for (number, line) in lines.iter().enumerate() {
            if number == 0 {
                self.start_paragraph()
            } else {
                self.request("br")
            }
            self.line(line);
        }
    }

    fn unfilled(&mut self, lines: &[Line]) {
        self.start_paragraph();
        self.request("nf");
        for line in lines {
            self.line(line);
        }
        self.request("fi");
    }

    fn indented(&mut self, width: usize, write: impl FnOnce(&mut Self)) {
        let width = width.min(DEEPEST_INDENT - self.indent);
        self.request(&format!("RS {width}"));
        self.indent += width;
        write(self);
        self.indent -= width;
        self.request("RE");
        self.at_paragraph_start = false;
    }

    /// The line that `whatis` reads.
    fn name(&mut self, name: &str) {
        let page = self.page;
        let subjects = page.symbols.iter().filter(|own| own.standing == Standing::Declared && own.kind != Kind::Page);
        let others = subjects.map(|own| own.name.as_str()).filter(|&own| own != name && !own.contains(' '));
        let others = others.take(if page.kind == PageKind::Reference { MOST_NAMES } else { 0 });
        let names: Vec<_> = [name].into_iter().chain(others).collect();
        let summary = Some(plain(&page.summary)).filter(|summary| !summary.trim().is_empty());
        self.heading("SH", "NAME");
        let line = format!("{} - {}", names.join(", "), summary.as_deref().unwrap_or(&page.title).trim());
        self.paragraph(&[Line::of(&line, Font::ROMAN)]);
    }

    fn body(&mut self) {
        let mut heading = "NAME";
        for block in &self.page.body {
            let wanted = match block {
                Block::Section(section) => {
                    heading = "";
                    self.section(section, 1);
                    continue;
                }
                Block::Paragraph(content) if plain(content).trim().is_empty() => continue,
                Block::Signatures(_) if matches!(heading, "NAME" | "SYNOPSIS") => "SYNOPSIS",
                _ => "DESCRIPTION",
            };
            if std::mem::replace(&mut heading, wanted) != wanted {
                self.heading("SH", wanted);
            }
            self.block(block);
        }
    }

    fn section(&mut self, section: &Section, level: usize) {
        let title = plain(&section.title);
        match level {
            // A name in a heading keeps its case.
            1 if section.title.iter().any(|inline| matches!(inline, Inline::Code(..))) => self.heading("SH", &title),
            1 => self.heading("SH", &title.to_uppercase()),
            2 => self.heading("SS", &title),
            _ => self.paragraph(&prose_lines(self.page, &section.title, Font::BOLD)),
        }
        for block in &section.body {
            match block {
                Block::Section(inner) => self.section(inner, level + 1),
                Block::Paragraph(content) if section.role == SectionRole::SeeAlso => self.references(content),
                _ => self.block(block),
            }
        }
    }

    /// A paragraph of links, with the name that `man` knows each page by.
    fn references(&mut self, content: &[Inline]) {
        let mut spelled = Vec::new();
        for inline in content {
            if let Inline::Link(link) = inline
                && let Target::Resolved(location) = &link.target
                && let Some(Entry { name, section, .. }) = self.manual.entry_of(location.page)
            {
                let text = plain(&link.content);
                let place = if text == *name { String::new() } else { format!("{text} in ") };
                spelled.extend([Inline::text(place), Inline::strong(name), Inline::text(format!("({section})"))]);
            } else {
                spelled.push(inline.clone());
            }
        }
        self.paragraph(&prose_lines(self.page, &spelled, Font::ROMAN));
    }

    fn blocks(&mut self, blocks: &[Block]) {
        for block in blocks {
            self.block(block);
        }
    }

    fn block(&mut self, block: &Block) {
        let page = self.page;
        match block {
            Block::Paragraph(content) => self.paragraph(&prose_lines(page, content, Font::ROMAN)),
            Block::Embed(link) => self.paragraph(&prose_lines(page, &link.content, Font::ROMAN)),
            // A real heading would end the list or quotation that this section is in.
            Block::Section(section) => self.section(section, 3),
            Block::Signatures(signatures) => self.unfilled(&declarations(page, signatures)),
            Block::Code(code) => self.indented(4, |this| this.unfilled(&code_lines(page, &code.content))),
            Block::Listing { text, .. } => self.unfilled(&code_lines(page, &[Inline::text(text)])),
            Block::List(list) => {
                for (at, item) in list.items.iter().enumerate() {
                    self.item(&mark(list, at), &item.body);
                }
            }
            Block::Definitions(definitions) => {
                for definition in definitions {
                    let terms = definition.terms.iter().map(|term| single_line(page, term, Font::ROMAN));
                    self.titled(Line::joined(terms, ", "), &definition.body);
                }
            }
            Block::Table(own) => {
                self.paragraph(&prose_lines(page, &own.caption, Font::BOLD));
                if let Some(roff) = table::roff(page, own, LINE_LENGTH - self.indent) {
                    self.start_paragraph();
                    self.out.push_str(&roff);
                }
            }
            Block::Admonition(note) => self.titled(admonition_title(page, note), &note.body),
            Block::Quote(body) => self.indented(4, |this| this.blocks(body)),
            Block::Figure { caption: title, body } | Block::Details { summary: title, body } => {
                self.paragraph(&prose_lines(page, title, Font::BOLD));
                self.blocks(body);
            }
            Block::Rule => self.paragraph(&[Line::of("* * *", Font::ROMAN)]),
        }
    }

    fn titled(&mut self, title: Line, body: &[Block]) {
        if title.width > 0 {
            self.paragraph(&[title]);
            self.at_paragraph_start = !body.is_empty();
        }
        if !body.is_empty() {
            self.indented(4, |this| this.blocks(body));
        }
    }

    fn item(&mut self, mark: &str, body: &[Block]) {
        let mark = Line::of(mark, Font::ROMAN);
        let width = (mark.width + 1).max(4);
        self.request(&format!("IP \"{}\" {width}", mark.roff));
        self.at_paragraph_start = true;
        let (first, rest) = body.split_at(usize::from(matches!(body.first(), Some(Block::Paragraph(_)))));
        self.blocks(first);
        if !rest.is_empty() {
            self.indented(width, |this| this.blocks(rest));
        }
        self.at_paragraph_start = false;
    }
}

pub(super) fn admonition_title(page: &Page, note: &Admonition) -> Line {
    match &note.title[..] {
        [] => Line::of(note.tone.label(), Font::BOLD),
        title => single_line(page, title, Font::BOLD),
    }
}

/// What stands before the item with this place in `list`.
pub(super) fn mark(list: &List, at: usize) -> String {
    match list.items[at].checked {
        Some(is_done) => if is_done { "[x]" } else { "[ ]" }.to_owned(),
        None => list_marker(list, at),
    }
}

/// Each condition is said once, above the declarations that share it.
pub(super) fn declarations(page: &Page, signatures: &[Signature]) -> Vec<Line> {
    let mut lines = Vec::new();
    for run in signatures.chunk_by(|a, b| a.condition == b.condition) {
        if !lines.is_empty() {
            lines.push(Line::default());
        }
        if let Some(condition) = &run[0].condition {
            lines.push(Line::of(&format!("With {condition}:"), Font::ROMAN));
        }
        for signature in run {
            push_declaration(&mut lines, page, signature);
        }
    }
    lines
}

fn push_declaration(lines: &mut Vec<Line>, page: &Page, signature: &Signature) {
    let code = |inlines: &[Inline]| Line::joined(code_lines(page, inlines), " ");
    let gap = |before: &[Inline]| if needs_space_before_name(&plain(before)) { " " } else { "" };
    if !signature.template.is_empty() {
        lines.push(Line::of(&signature.template, Font::ROMAN));
    }
    let mut line = Line::of(&signature.qualifiers, Font::ROMAN);
    line.push(if line.width > 0 { " " } else { "" }, Font::ROMAN);
    line.append(&code(&signature.returns));
    line.push(gap(&signature.returns), Font::ROMAN);
    line.append(&single_line(page, &signature.name, Font::BOLD));
    if let Some(parameters) = &signature.parameters {
        let one_each = parameters.len() > 1 && signature.text().len() - signature.template.len() > LINE_LENGTH;
        line.push("(", Font::ROMAN);
        for (number, parameter) in parameters.iter().enumerate() {
            line.push(if number > 0 { ", " } else { "" }, Font::ROMAN);
            if one_each {
                lines.push(std::mem::replace(&mut line, Line::of("    ", Font::ROMAN)));
            }
            line.push(if parameter.optional { "[" } else { "" }, Font::ROMAN);
            line.append(&code(&parameter.before));
            line.push(if parameter.name.is_empty() { "" } else { gap(&parameter.before) }, Font::ROMAN);
            line.push(&parameter.name, Font::ITALIC);
            line.append(&code(&parameter.after));
            line.push(if parameter.optional { "]" } else { "" }, Font::ROMAN);
        }
        line.push(")", Font::ROMAN);
    }
    line.append(&code(&signature.suffix));
    if !signature.remark.is_empty() {
        line.push(&format!("  // {}", signature.remark), Font::ROMAN);
    }
    lines.push(line);
}
