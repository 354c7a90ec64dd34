//! One page in the macros of man(7).

use std::fmt::Write;

use indexmap::IndexMap;

use super::line::{Font, Line};
use super::table::{self, Layout};
use super::text::{code_lines, declaration_in_row, declarations, prose_lines, single_line};
use super::{Entry, Manual};
use crate::link::Ties;
use crate::model::{
    Admonition, Block, Inline, Kind, List, Member, Page, PageKind, Pointer, Section, SectionRole, Standing, Table,
    Target, plain, split_entry,
};
use crate::write::{list_marker, source_notices, split_closing, synopsis_length};

/// The width of a page's header on a terminal of 80 columns.
const HEADER_LENGTH: usize = 78;
/// The room for text there.
pub(super) const LINE_LENGTH: usize = 71;
/// The most names that stand in the NAME section. The others still have their aliases.
const MOST_NAMES: usize = 24;
/// Text is indented by at most this many characters, or it would leave the screen.
const DEEPEST_INDENT: usize = 32;

pub(super) fn roff(manual: &Manual<'_>, Entry { name, section, page: id }: &Entry) -> String {
    let (page, source) = (&manual.library.pages[*id].page, manual.library.source_of(*id));
    // The first line asks for tbl. Names must not be hyphenated, and stretched lines are hard to read.
    let out = format!("'\\\" t\n{}\n.nh\n.ad l\n", title_request(name, section, &source.label()));
    let mut writer = Writer { page, manual, out, at_paragraph_start: true, indent: 0 };
    writer.name(name);
    let (body, closing) = split_closing(page);
    let (synopsis, body) = body.split_at(synopsis_length(page));
    if !synopsis.is_empty() {
        writer.heading("SH", "SYNOPSIS");
        writer.blocks(synopsis);
    }
    writer.body(body);
    writer.availability(&manual.library.pages[*id].ties);
    writer.body(closing);
    if !page.footnotes.is_empty() {
        writer.heading("SH", "FOOTNOTES");
        for (number, note) in (1..).zip(&page.footnotes) {
            writer.item(&format!("[{number}]"), &note.body);
        }
    }
    let notices: Vec<_> = source_notices(source).map(|notice| Block::Paragraph(vec![Inline::Text(notice)])).collect();
    for (heading, blocks) in [("COPYRIGHT", &*page.notice), ("COLOPHON", &notices)] {
        if !blocks.is_empty() {
            writer.heading("SH", heading);
            writer.blocks(blocks);
        }
    }
    writer.out
}

/// The header has the title at both ends and the source between them, if that leaves room. The footer has one of each.
fn title_request(name: &str, section: &str, label: &str) -> String {
    let half = HEADER_LENGTH / 2 - 1;
    let cut = |text: &str, room: usize| {
        let mut line = Line::of(text, Font::ROMAN);
        if line.width() > room {
            line = line.wrapped(room.saturating_sub(3)).into_iter().next().unwrap_or_default();
            line.push("...", Font::ROMAN);
        }
        line
    };
    let section = cut(section, half / 2);
    let (title, label) = (cut(name, half - section.width() - "()".len()), cut(label, half));
    let has_room = 2 * (title.width() + section.width() + "() ".len()) + label.width() < HEADER_LENGTH;
    let middle = if has_room { label.roff() } else { "\\&".to_owned() };
    format!(".TH \"{}\" {} \"\" \"{}\" \"{middle}\"", title.roff(), section.roff(), label.roff())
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
        self.out.extend([&line.roff(), "\n"]);
    }

    fn room(&self) -> usize {
        LINE_LENGTH - self.indent
    }

    fn heading(&mut self, request: &str, title: &str) {
        let _ = writeln!(self.out, ".{request} \"{}\"", Line::of(title, Font::ROMAN).breakable(LINE_LENGTH).roff());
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
            self.line(&line.breakable(self.room()));
        }
    }

    fn unfilled(&mut self, lines: &[Line]) {
        self.start_paragraph();
        self.request("nf");
        let room = self.room();
        for line in lines.iter().flat_map(|line| line.folded(room)) {
            self.line(&line);
        }
        self.request("fi");
    }

    /// Indented, unless that would make a line too long.
    fn code(&mut self, lines: &[Line]) {
        let spare = self.room().saturating_sub(lines.iter().map(Line::width).max().unwrap_or(0));
        self.indented(if spare < 4 { 0 } else { 4 }, |this| this.unfilled(lines));
    }

    fn table(&mut self, table: &Table) {
        self.paragraph(&prose_lines(self.page, &table.caption, Font::BOLD));
        match table::lay_out(self.page, table, self.room()) {
            Layout::Columns(roff) => {
                self.start_paragraph();
                self.out.push_str(&roff);
            }
            Layout::Records(records) => {
                for record in records {
                    self.paragraph(&record.title);
                    if !record.fields.is_empty() {
                        self.at_paragraph_start |= !record.title.is_empty();
                        self.indented(4, |this| this.paragraph(&record.fields));
                    }
                }
            }
        }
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
        let of_subject = page.symbols.first().filter(|own| own.name == page.title).map(|own| own.summary.clone());
        let summary = [plain(&page.summary)].into_iter().chain(of_subject).find(|summary| !summary.trim().is_empty());
        self.heading("SH", "NAME");
        let line = format!("{} - {}", names.join(", "), summary.as_deref().unwrap_or(&page.title).trim());
        self.paragraph(&[Line::of(&line, Font::ROMAN)]);
    }

    /// Says once what holds for several of the page's own names.
    fn availability(&mut self, ties: &[Ties]) {
        let mut names = IndexMap::<_, Vec<_>>::new();
        for (symbol, ties) in self.page.symbols.iter().zip(ties).filter(|(own, _)| own.standing == Standing::Declared) {
            names.entry(ties.sentences()).or_default().push(symbol.name.as_str());
        }
        let is_alike = names.len() == 1;
        names.shift_remove("");
        if !names.is_empty() {
            self.heading("SH", "AVAILABILITY");
        }
        for (sentences, names) in names {
            let title = Line::of(&if is_alike { String::new() } else { names.join(", ") + ": " }, Font::BOLD);
            self.paragraph(&[Line::joined([title, Line::of(&sentences, Font::ROMAN)], "")]);
        }
    }

    fn body(&mut self, blocks: &[Block]) {
        let mut heading = "NAME";
        for block in blocks {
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
            Block::Paragraph(content) | Block::Aligned(_, content) => {
                self.paragraph(&prose_lines(page, content, Font::ROMAN))
            }
            Block::Diagram(diagram) => {
                self.paragraph(&[Line::of(&diagram.label(), Font::ROMAN)]);
                self.blocks(&diagram.source);
            }
            Block::Embed(link) => self.paragraph(&prose_lines(page, &link.content, Font::ROMAN)),
            // A real heading would end the list or quotation that this section is in.
            Block::Section(section) => self.section(section, 3),
            Block::Signatures(signatures) => self.unfilled(&declarations(page, signatures, self.room())),
            Block::Members(members) => {
                for member in members {
                    self.member(member);
                }
            }
            Block::Code(code) => self.code(&code_lines(page, &code.content)),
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
            Block::Table(table) => self.table(table),
            Block::Admonition(note) | Block::Callout { note, .. } => {
                self.titled(admonition_title(page, note), &note.body)
            }
            Block::Tabs(tabs) => {
                for tab in tabs {
                    self.titled(single_line(page, &tab.title, Font::BOLD), &tab.body);
                }
            }
            Block::Quote(body) => self.indented(4, |this| this.blocks(body)),
            Block::Figure { caption: title, body } | Block::Details { summary: title, body } => {
                self.paragraph(&prose_lines(page, title, Font::BOLD));
                self.blocks(body);
            }
            Block::Connections(own) => self.blocks(&own.lists),
            Block::UsageRules(rules) => {
                for rule in rules {
                    self.titled(Line::of(&rule.id, Font::ROMAN), &rule.body);
                }
            }
            Block::Rule => self.paragraph(&[Line::of("* * *", Font::ROMAN)]),
        }
    }

    /// Its declarations as filled text, and its brief under them.
    fn member(&mut self, member: &Member) {
        let (page, paragraph) = (self.page, |brief: &[Inline]| vec![Block::Paragraph(brief.to_vec())]);
        let (head, brief) = match member {
            Member::Entry { body, .. } => {
                let (signatures, text) = split_entry(body);
                (signatures.iter().map(|it| declaration_in_row(page, it, "")).collect(), text.to_vec())
            }
            Member::Pointer(pointer) => {
                let Pointer { first, others, .. } = &**pointer;
                (vec![declaration_in_row(page, &first.signature, others)], paragraph(&first.brief))
            }
            Member::Named { name, brief } => (prose_lines(page, name, Font::ROMAN), paragraph(brief)),
        };
        self.paragraph(&head);
        if member.has_brief() {
            self.at_paragraph_start = true;
            self.indented(4, |this| this.blocks(&brief));
        }
    }

    fn titled(&mut self, title: Line, body: &[Block]) {
        if !title.is_blank() {
            self.paragraph(&[title]);
            self.at_paragraph_start = !body.is_empty();
        }
        if !body.is_empty() {
            self.indented(4, |this| this.blocks(body));
        }
    }

    fn item(&mut self, mark: &str, body: &[Block]) {
        let mark = Line::of(mark, Font::ROMAN);
        let width = (mark.width() + 1).max(4).min(DEEPEST_INDENT - self.indent);
        self.request(&format!("IP \"{}\" {width}", mark.roff()));
        self.at_paragraph_start = true;
        let (first, rest) = body.split_at(usize::from(matches!(body.first(), Some(Block::Paragraph(_)))));
        self.indent += width;
        self.blocks(first);
        self.indent -= width;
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
