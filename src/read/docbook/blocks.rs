//! Mixed content to blocks. DocBook lets a paragraph hold lists and tables, and real pages put text anywhere.

use super::page::{Converter, Mode};
use super::runs;
use super::sections::{anchor, push_block};
use super::vocabulary::{Class, is_signature};
use crate::model::{Admonition, Block, CodeBlock, Inline, SectionRole, Style};
use crate::read::xml::{Element, Node};

impl<'a> Converter<'a> {
    /// The content of a list item, cell or the like.
    pub(super) fn blocks(&mut self, element: Element<'a>) -> Vec<Block> {
        let mut blocks = Vec::new();
        self.flow(element.children(), &mut blocks);
        for block in &mut blocks {
            // A bridgehead here is no part of the page's outline.
            if let Block::Section(section) = block
                && section.body.is_empty()
            {
                let heading = Inline::Styled(Style::Strong, std::mem::take(&mut section.title));
                *block = Block::Paragraph(section.id.take().map(Inline::Anchor).into_iter().chain([heading]).collect());
            }
        }
        blocks
    }

    /// Converts `nodes`, making a paragraph of each stretch of text and inlines.
    pub(super) fn flow(&mut self, nodes: impl Iterator<Item = Node<'a>>, out: &mut Vec<Block>) {
        let mut run = Vec::new();
        for node in nodes {
            match node {
                _ if run.is_empty() && node.is_blank() => {}
                Node::Element(element) if self.stands_alone(element) => {
                    self.paragraph(&mut run, out);
                    self.block(element, out);
                }
                _ => self.node(node, &mut run),
            }
        }
        self.paragraph(&mut run, out);
    }

    fn paragraph(&mut self, run: &mut Vec<Inline>, out: &mut Vec<Block>) {
        if run.is_empty() {
            return;
        }
        runs::trim(run);
        if self.role == SectionRole::Errors {
            super::definitions::mark_errors(run, self.shared.conventions);
        }
        if !run.is_empty() {
            out.push(Block::Paragraph(std::mem::take(run)));
        }
    }

    pub(super) fn block(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let (class, start) = (self.shared.class(element), out.len());
        let outer = std::mem::replace(&mut self.current, element);
        match class {
            Class::Page => self.inner_page(element, out),
            Class::Section => self.section(element, out),
            Class::Figure => self.figure(element, out),
            Class::Admonition(tone) => {
                let admonition = Admonition { tone, title: self.title(element), body: self.blocks(element) };
                out.push(Block::Admonition(admonition));
            }
            Class::Verbatim => self.verbatim(element, out),
            Class::Block => self.special_block(element, out),
            _ => {
                if class == Class::Unknown {
                    self.unknown(element);
                }
                self.heading_line(element, out);
                self.flow(element.children(), out);
            }
        }
        self.current = outer;
        let keeps_own_id = || {
            matches!(class, Class::Page | Class::Section)
                || matches!(element.name(), "bridgehead" | "varlistentry" | "glossentry" | "qandaentry")
        };
        if let Some(id) = element.attribute("id").filter(|_| !keeps_own_id()) {
            anchor(id, start, out);
        }
    }

    fn special_block(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        match element.name() {
            "bridgehead" => self.bridgehead(element, out),
            "glosssee" | "glossseealso" => self.glossary_reference(element, out),
            "formalpara" => self.formal_paragraph(element, out),
            "blockquote" | "epigraph" => self.quotation(element, out),
            "table" | "informaltable" | "tgroup" => self.table(element, out),
            "funcsynopsis" => self.flow(element.children(), out),
            "cmdsynopsis" => self.command_synopsis(element, out),
            "informalequation" => self.equation(element, out),
            "mediaobject" | "graphic" => self.media(element, out),
            name if is_signature(name) => push_block(Block::Signatures(vec![self.signature(element)]), out),
            _ => self.list(element, out),
        }
    }

    /// The title of something that has no place for one, as a line in bold.
    pub(super) fn heading_line(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let title = self.title(element);
        if !title.is_empty() {
            out.push(Block::Paragraph(vec![Inline::Styled(Style::Strong, title)]));
        }
    }

    fn figure(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let (caption, mut body) = (self.title(element), Vec::new());
        if element.name() == "equation" {
            self.equation(element, &mut body);
        } else {
            body = self.blocks(element);
        }
        if caption.is_empty() { out.extend(body) } else { out.push(Block::Figure { caption, body }) }
    }

    fn formal_paragraph(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let (title, mut body) = (self.title(element), self.blocks(element));
        if !title.is_empty() {
            let gap = if runs::flat(&title).ends_with(['.', ':', '?', '!']) { " " } else { ". " };
            let title = Inline::Styled(Style::Strong, title);
            match body.first_mut() {
                Some(Block::Paragraph(run)) => _ = run.splice(..0, [title, Inline::text(gap)]),
                _ => body.insert(0, Block::Paragraph(vec![title])),
            }
        }
        out.extend(body);
    }

    fn quotation(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let mut body = Vec::new();
        self.heading_line(element, &mut body);
        self.flow(element.children_except(&["attribution"]), &mut body);
        for attribution in element.named("attribution") {
            body.push(Block::Paragraph([vec![Inline::text("— ")], self.run(attribution)].concat()));
        }
        out.push(Block::Quote(body));
    }

    /// Preformatted text, which in a synopsis may be prototypes.
    pub(super) fn verbatim(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let mut content = self.in_mode(Mode::Verbatim, |this| this.content(element));
        if matches!(element.name(), "programlisting" | "screen") {
            self.mark_areas(element, &mut content);
        }
        runs::dedent(&mut content);
        if content.is_empty() {
            return;
        }
        if (self.role == SectionRole::Synopsis || element.name() == "synopsis")
            && let Some(signatures) = self.written_prototypes(&content)
        {
            return push_block(Block::Signatures(signatures), out);
        }
        let is_output = matches!(element.name(), "screen" | "address");
        let language = element.attribute("language").or(is_output.then_some("text")).map(str::to_lowercase);
        if language.as_deref() == Some(crate::read::diagram::LANGUAGE) {
            return out.push(crate::read::diagram::drawn(&runs::flat(&content), |fault, _| self.warn(element, fault)));
        }
        out.push(Block::Code(CodeBlock { language, content }));
    }

    /// Whether an element interrupts a paragraph: a block, or anything else that wraps one.
    fn stands_alone(&self, element: Element<'a>) -> bool {
        match self.shared.class(element) {
            Class::Block => element.attribute("type") != Some("inline"),
            Class::Hidden | Class::Inline if element.name() != "emphasis" => false,
            class => class.is_block() || element.elements().any(|child| self.stands_alone(child)),
        }
    }
}
