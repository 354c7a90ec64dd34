//! What a cross-reference says where its author gave it no words.

use itertools::Itertools;

use super::page::{Converter, metadata, title_of};
use super::runs::push_raw;
use super::vocabulary::{Class, classify};
use crate::base::text::shortened;
use crate::model::{Block, Inline, Target};
use crate::read::xml::{Element, Node};

/// How much of its text stands for something that has neither a title nor a number.
const OPENING_BYTES: usize = 60;

/// What stands for a target that has a number: `Step 2.b`, or `(3)`.
struct Label {
    /// What kind of thing it is. May be empty.
    kind: &'static str,
    number: String,
}

impl Label {
    fn whole(&self) -> String {
        format!("{} {}", self.kind, self.number).trim_start().to_owned()
    }
}

impl<'a> Converter<'a> {
    /// The words of an empty `link` to the element of this document that has `id`.
    pub(super) fn reference_text(&self, link: Element<'_>, id: Option<&str>) -> Option<String> {
        let text = if let Some(term) = link.attribute("endterm").and_then(|id| self.shared.element(id)) {
            name_of(term).unwrap_or_else(|| shown_words(term))
        } else {
            let target = self.shared.element(id?)?;
            let styled = link.attribute("xrefstyle").and_then(|style| self.in_style(style.trim(), target));
            styled.or_else(|| self.usual_text(target))?
        };
        (!text.is_empty()).then_some(text)
    }

    fn usual_text(&self, target: Element<'a>) -> Option<String> {
        if let Some(label) = target.attribute("xreflabel") {
            return Some(label.to_owned());
        }
        if let Some(text) = self.label(target).map(|label| label.whole()).or_else(|| name_of(target)) {
            return Some(text);
        }
        let item = self.shared.numbers().item_around(target);
        match target.name() {
            "listitem" if item.is_some_and(|item| is_explained_by(item, target)) => self.usual_text(item?),
            "qandaentry" | "question" | "answer" => {
                let part = target.child("question").unwrap_or(target);
                let kind = if part.name() == "answer" { "A:" } else { "Q:" };
                Some(format!("{kind} {}", opening(part)))
            }
            "listitem" | "callout" => Some(opening(target)),
            // One of several alternatives has no number but that of their step.
            "step" => self.usual_text(item?),
            name if classify(name).is_block() => self.usual_text(item?),
            _ => Some(shown_words(target)).filter(|words| !words.is_empty()).or_else(|| self.usual_text(item?)),
        }
    }

    fn label(&self, target: Element<'a>) -> Option<Label> {
        let numbers = self.shared.numbers();
        let counted = |element| numbers.of(element).map(|number| number.text.clone());
        let (kind, number) = match target.name() {
            "listitem" => ("", counted(target)?),
            "step" => ("Step", counted(target)?),
            "co" | "coref" | "area" | "areaset" => ("", self.callout_mark(target)?),
            "callout" => ("", Some(self.marks_of_callout(target)).filter(|marks| !marks.is_empty())?),
            "qandaentry" | "question" | "answer" => {
                let entry = if target.name() == "qandaentry" { target } else { numbers.item_around(target)? };
                match target.child("question").unwrap_or(target).child("label") {
                    Some(label) => ("", shown_words(label)),
                    None => (if target.name() == "answer" { "A:" } else { "Q:" }, counted(entry)?),
                }
            }
            _ => return None,
        };
        Some(Label { kind, number })
    }

    /// What an `xrefstyle` asks for, unless that is a number or a page which the site doesn't show.
    fn in_style(&self, style: &str, target: Element<'a>) -> Option<String> {
        let (label, title) = (self.label(target), name_of(target));
        if let Some(template) = style.strip_prefix("template:") {
            let mut parts = template.split('%');
            let mut text = parts.next()?.to_owned();
            for part in parts {
                let (key, rest) = part.split_at_checked(1)?;
                let value = match key {
                    "n" => &label.as_ref()?.number,
                    "t" => title.as_ref()?,
                    _ => return None,
                };
                text.extend([value, rest]);
            }
            return Some(text);
        }
        let part = |key| match key {
            "label" => label.as_ref().map(Label::whole),
            "labelname" => label.as_ref().map(|label| label.kind.to_owned()),
            "labelnumber" => label.as_ref().map(|label| label.number.clone()),
            "title" => title.clone(),
            "quotedtitle" => title.as_ref().map(|title| format!("“{title}”")),
            _ => None,
        };
        let parts = style.strip_prefix("select:")?.split_whitespace().filter_map(part);
        Some(parts.filter(|part| !part.is_empty()).join(": ")).filter(|text| !text.is_empty())
    }

    /// Writes the mark of the footnote that `reference` names, if it names one.
    pub(super) fn footnote_reference(&mut self, reference: Element<'a>, out: &mut Vec<Inline>) -> bool {
        let Some(id) = reference.attribute("linkend") else { return false };
        let Some(note) = self.shared.element(id).filter(|target| target.name() == "footnote") else { return false };
        if self.shared.numbers().is_on_page(note, self.root) || self.page.footnote_place(id).is_some() {
            out.push(Inline::Footnote(id.to_owned()));
            return true;
        }
        // Each page counts its own footnotes, so one from another page is repeated. What that refers to is only linked.
        if self.is_repeating_footnote || self.shared.budget.borrow_mut().spend(note.text().len(), id).is_err() {
            return false;
        }
        self.is_repeating_footnote = true;
        self.footnote(note, out);
        self.is_repeating_footnote = false;
        true
    }

    /// `glosssee` and `glossseealso`.
    pub(super) fn glossary_reference(&mut self, element: Element<'a>, out: &mut Vec<Block>) {
        let (id, mut term) = (element.attribute("otherterm"), self.run(element));
        if term.is_empty() {
            term.extend(self.reference_text(element, id).map(Inline::Text));
        }
        let mut line = vec![Inline::text(if element.name() == "glosssee" { "See " } else { "See also " })];
        let has_stop = super::runs::flat(&term).ends_with('.');
        match id {
            Some(id) => line.push(Inline::link(Target::Id(id.to_owned()), term, Some(element.position()))),
            None if term.is_empty() => return,
            None => line.append(&mut term),
        }
        push_raw(&mut line, if has_stop { "" } else { "." });
        out.push(Block::Paragraph(line));
    }
}

/// Whether `item` is what `entry` says about its terms.
pub(super) fn is_explained_by(entry: Element<'_>, item: Element<'_>) -> bool {
    entry.name() == "varlistentry" && entry.child("listitem").is_some_and(|own| own.index() == item.index())
}

/// The title or the first term of `target`.
fn name_of(target: Element<'_>) -> Option<String> {
    let name = (title_of(target).or_else(|| metadata(target, "refentrytitle").next()))
        .or_else(|| target.child("refnamediv")?.child("refname"))
        .or_else(|| target.elements().find(|child| matches!(child.name(), "term" | "glossterm" | "abbrev")));
    name.map(shown_words).filter(|name| !name.is_empty())
}

fn opening(element: Element<'_>) -> String {
    shortened(&shown_words(element), OPENING_BYTES).to_string()
}

/// The text of `element`, without its footnotes and index terms.
fn shown_words(element: Element<'_>) -> String {
    fn push(element: Element<'_>, text: &mut String) {
        for node in element.children() {
            match (node, classify(node.name())) {
                (Node::Text(own), _) => text.push_str(own),
                (_, Class::Hidden) => {}
                (Node::Element(child), _) if child.name() == "footnote" => {}
                (Node::Element(child), class) => {
                    push(child, text);
                    text.push_str(if class.is_block() { " " } else { "" });
                }
            }
        }
    }
    let mut text = String::new();
    push(element, &mut text);
    text.split_ascii_whitespace().join(" ")
}
