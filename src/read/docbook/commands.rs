//! `cmdsynopsis`: a command line, with the brackets and bars that its attributes stand for.

use super::page::{Converter, Mode};
use super::runs::{self, push_raw, push_words};
use crate::base::slash_path::last_part;
use crate::model::{Block, CodeBlock, Inline, Kind, SectionRole, Style, Symbol};
use crate::read::xml::{Element, Node};

impl<'a> Converter<'a> {
    pub(super) fn command_synopsis(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let mut line = Vec::new();
        self.in_mode(Mode::Code, |this| this.arguments(element, &mut line));
        let command = element.child("command").map(Element::words).unwrap_or_default();
        let name = command.split(' ').next().map(last_part).unwrap_or_default();
        if self.role == SectionRole::Synopsis && self.refnames.contains(name) {
            self.symbols.add(Symbol::new(name, Kind::Command));
        }
        // The forms of one command read best as lines of one block.
        match out.last_mut() {
            Some(Block::Code(last)) if last.language.as_deref() == Some("text") => {
                push_raw(&mut last.content, "\n");
                last.content.extend(line);
            }
            _ => out.push(Block::Code(CodeBlock { language: Some("text".into()), content: line })),
        }
    }

    /// The parts of a synopsis, argument or group.
    fn arguments(&mut self, parent: Element<'a>, out: &mut Vec<Inline>) {
        let (mut line, is_group) = (Vec::new(), parent.name() == "group");
        for node in parent.children().filter(|node| !(is_group && node.is_blank())) {
            let Node::Element(child) = node else {
                self.node(node, &mut line);
                continue;
            };
            match child.name() {
                "sbr" | "synopfragment" => {
                    runs::trim(&mut line);
                    push_raw(&mut line, "\n    ");
                }
                _ if is_group && !line.is_empty() => push_words(&mut line, " | "),
                _ if parent.name() != "arg" => push_words(&mut line, " "),
                _ => {}
            }
            match child.name() {
                "sbr" => {}
                "arg" | "group" => self.argument(child, is_group, &mut line),
                "synopfragment" => self.arguments(child, &mut line),
                "command" => line.push(Inline::Styled(Style::Strong, self.run(child))),
                _ => self.inline(child, &mut line),
            }
        }
        runs::trim(&mut line);
        out.extend(line);
    }

    fn argument(&mut self, element: Element<'a>, is_in_group: bool, out: &mut Vec<Inline>) {
        let (open, close) = match element.attribute("choice") {
            Some("req") => ("{", "}"),
            Some("plain") => ("", ""),
            None if is_in_group && element.name() == "arg" => ("", ""),
            _ => ("[", "]"),
        };
        push_raw(out, open);
        self.arguments(element, out);
        push_raw(out, if element.attribute("rep") == Some("repeat") { "..." } else { "" });
        push_raw(out, close);
    }
}
