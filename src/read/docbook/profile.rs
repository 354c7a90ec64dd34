//! What a document keeps from its readers, and the variants that it has for some of them.
//!
//! This edits the tree before it is converted, so that no title, link or search finds what was taken out.

use std::collections::BTreeMap;

use super::vocabulary::{Class, classify, is_info};
use crate::config::PROFILE_ATTRIBUTES;
use crate::diagnostic::Result;
use crate::xml::{Document, Element, INCLUDED, Node, Writer};

/// The attributes that decide whether, and for whom, an element is shown.
pub(super) const ATTRIBUTES: [&str; PROFILE_ATTRIBUTES.len() + 1] = {
    let mut all = ["revisionflag"; PROFILE_ATTRIBUTES.len() + 1];
    all.split_at_mut(PROFILE_ATTRIBUTES.len()).0.copy_from_slice(&PROFILE_ATTRIBUTES);
    all
};

/// The values that a source's `profile` chooses, by attribute.
#[derive(Clone, Copy)]
pub(super) struct Profile<'a>(pub(super) &'a BTreeMap<String, String>);

/// Where an element's label goes, so that the structure around it stays what it was.
enum Spot {
    Before,
    FirstParagraph,
    FirstWords,
    AroundContent,
    Around,
    EachChild,
    LastChild,
    /// It is a name, or only one of its kind is ever shown.
    Nowhere,
}

fn values(list: &str) -> impl Iterator<Item = &str> {
    list.split(';').map(str::trim).filter(|value| !value.is_empty())
}

impl Profile<'_> {
    /// `document` as its readers are to see it.
    pub(super) fn apply(self, document: Document) -> Result<Document> {
        let is_marked = |element: Element<'_>| {
            is_remark(element) || element.attributes().any(|(name, _)| ATTRIBUTES.contains(&name))
        };
        if !document.top().descendants().any(is_marked) {
            return Ok(document);
        }
        let mut writer = Writer::editing(&document);
        document.top().elements().try_for_each(|root| self.element(root, "", &mut writer))?;
        Ok(writer.finish())
    }

    /// Whether `text` may keep something from readers. It is for a file that can't be parsed.
    pub(super) fn may_hide_in(self, text: &str) -> bool {
        ["security", "revisionflag"]
            .into_iter()
            .chain(self.0.keys().map(String::as_str))
            .any(|name| text.match_indices(name).any(|(at, _)| text[at + name.len()..].trim_start().starts_with('=')))
    }

    fn hides(self, element: Element<'_>) -> bool {
        is_remark(element)
            || element.attributes().any(|(name, list)| match (name, self.0.get(name)) {
                ("revisionflag", _) => list.trim() == "deleted",
                ("security", None) => true,
                (_, Some(chosen)) => {
                    values(list).next().is_some() && !values(list).any(|it| values(chosen).any(|own| own == it))
                }
                (_, None) => false,
            })
    }

    /// Whom the element is for, where the site is for others too.
    fn label(self, element: Element<'_>, inherited: &str) -> String {
        let is_open = |name: &str| self.0.get(name).is_none_or(|chosen| values(chosen).nth(1).is_some());
        let varies =
            |&(name, _): &(&str, &str)| name != "security" && PROFILE_ATTRIBUTES.contains(&name) && is_open(name);
        let own = element.attributes().filter(varies).map(|(_, list)| values(list).collect::<Vec<_>>().join(" or "));
        [inherited.to_owned()].into_iter().chain(own).filter(|part| !part.is_empty()).collect::<Vec<_>>().join(", ")
    }

    fn element(self, element: Element<'_>, inherited: &str, out: &mut Writer) -> Result<()> {
        if self.hides(element) {
            return Ok(());
        }
        let label = self.label(element, inherited);
        if element.name() == INCLUDED {
            let is_text = element.elements().next().is_none() && !label.is_empty();
            return if is_text {
                bracketed(&label, out, |out| self.content(element, "", None, out))
            } else {
                self.content(element, &label, None, out)
            };
        }
        let spot = if label.is_empty() { Spot::Nowhere } else { spot(element) };
        let copy = |out: &mut Writer| {
            out.open_copy(element)?;
            match spot {
                Spot::FirstParagraph => {
                    paragraph(element, &label, out).and_then(|()| self.content(element, "", None, out))
                }
                Spot::FirstWords => words(element, &label, out).and_then(|()| self.content(element, "", None, out)),
                Spot::AroundContent => bracketed(&label, out, |out| self.content(element, "", None, out)),
                Spot::EachChild => self.content(element, &label, None, out),
                Spot::LastChild => {
                    self.content(element, &label, element.elements().filter(|it| !self.hides(*it)).last(), out)
                }
                Spot::Before | Spot::Around | Spot::Nowhere => self.content(element, "", None, out),
            }
            .map(|()| out.close())
        };
        match spot {
            Spot::Before => paragraph(element, &label, out).and_then(|()| copy(out)),
            Spot::Around => bracketed(&label, out, copy),
            _ => copy(out),
        }
    }

    /// Copies the children of `element`. They inherit `label`: all of them, or `only` one.
    fn content(self, element: Element<'_>, label: &str, only: Option<Element<'_>>, out: &mut Writer) -> Result<()> {
        let mut follows_variant = false;
        for node in element.children() {
            match node {
                Node::Text(text) => {
                    out.text(text);
                    follows_variant = false;
                }
                Node::Element(child) if self.hides(child) => {}
                Node::Element(child) => {
                    let is_variant = !self.label(child, "").is_empty();
                    if std::mem::replace(&mut follows_variant, is_variant) && is_variant {
                        out.text(" ");
                    }
                    let inherits = only.is_none_or(|only| only.index() == child.index());
                    self.element(child, if inherits { label } else { "" }, out)?;
                }
            }
        }
        Ok(())
    }
}

/// DocBook 3 calls it `comment`.
fn is_remark(element: Element<'_>) -> bool {
    matches!(element.name(), "remark" | "comment")
}

fn spot(element: Element<'_>) -> Spot {
    match (element.name(), classify(element.name())) {
        ("para" | "simpara" | "entry" | "td" | "th" | "bridgehead", _) => Spot::FirstWords,
        ("listitem" | "step" | "callout" | "glossdef" | "question" | "answer", _) => Spot::FirstParagraph,
        ("tgroup" | "thead" | "tbody" | "tfoot", _) => Spot::EachChild,
        // A row's first cell may be the name of a symbol.
        ("row" | "tr" | "varlistentry" | "glossentry" | "qandaentry" | "seglistitem", _) => Spot::LastChild,
        ("term" | "member" | "seg" | "title" | "subtitle" | "refpurpose" | "arg" | "group", _) => Spot::AroundContent,
        ("refname" | "refentrytitle" | "imageobject" | "imagedata" | "textobject" | "anchor", _) => Spot::Nowhere,
        ("paramdef", _) => Spot::AroundContent,
        (name, class) if class == Class::Hidden || is_info(name) => Spot::Nowhere,
        (_, Class::Page | Class::Section | Class::Admonition(_)) => Spot::FirstParagraph,
        (_, class) if class.is_block() => Spot::Before,
        _ => Spot::Around,
    }
}

fn words(element: Element<'_>, label: &str, out: &mut Writer) -> Result<()> {
    out.open_at("emphasis", element)?;
    out.text(&format!("[{label}]"));
    out.close();
    out.text(" ");
    Ok(())
}

fn paragraph(element: Element<'_>, label: &str, out: &mut Writer) -> Result<()> {
    out.open_at("para", element)?;
    words(element, label, out).map(|()| out.close())
}

/// `[linux: tidy.sh]`, which shows where the variant ends.
fn bracketed(label: &str, out: &mut Writer, content: impl FnOnce(&mut Writer) -> Result<()>) -> Result<()> {
    out.text(&format!("[{label}: "));
    content(out).map(|()| out.text("]"))
}
