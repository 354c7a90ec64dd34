//! Copying a tree without what is hidden, and with a label on each variant where its structure has room for one.

use super::profile::{ATTRIBUTES, Profile};
use super::tables::MAX_COLUMNS;
use super::vocabulary::{Class, classify, is_signature};
use crate::base::diagnostic::Result;
use crate::read::xml::{Element, INCLUDED, Node, Writer};

/// Whether an element's parts are joined with signs, and so can't be labelled. Each variant gets a whole copy instead.
fn is_joined(name: &str) -> bool {
    is_signature(name) || matches!(name, "citerefentry" | "cmdsynopsis" | "keycombo" | "menuchoice")
}

/// Whether an element is a picture or a clip whose forms vary. It shows only one, so each variant gets a copy too.
fn has_varying_forms(element: Element<'_>) -> bool {
    let is_form = |part: &Element<'_>| ["image", "video", "audio"].iter().any(|medium| part.name().starts_with(medium));
    matches!(element.name(), "mediaobject" | "inlinemediaobject")
        && element
            .descendants()
            .filter(is_form)
            .flat_map(Element::attributes)
            .any(|(name, _)| ATTRIBUTES.contains(&name))
}

/// A joined element with more marked values than this is not copied, as the copies multiply.
const MAX_MARKED_VALUES: usize = 12;

/// Where an element's label goes.
#[derive(Clone, Copy)]
enum LabelPlace {
    Before,
    FirstParagraph,
    FirstWords,
    /// A cell may start with the name of a symbol.
    LastWords,
    AroundContent,
    Around,
    EachChild,
    FirstChild,
    LastChild,
    /// It is a name, or only one of its kind is ever shown.
    Nowhere,
}

fn label_place(element: Element<'_>) -> LabelPlace {
    match (element.name(), classify(element.name())) {
        (INCLUDED, _) if element.elements().next().is_none() => LabelPlace::AroundContent,
        (INCLUDED | "tgroup" | "thead" | "tbody" | "tfoot", _) => LabelPlace::EachChild,
        ("para" | "simpara" | "bridgehead", _) => LabelPlace::FirstWords,
        ("entry" | "td" | "th", _) => LabelPlace::LastWords,
        ("listitem" | "step" | "callout" | "glossdef" | "question" | "answer", _) => LabelPlace::FirstParagraph,
        ("row" | "tr" | "seglistitem", _) => LabelPlace::FirstChild,
        ("varlistentry" | "glossentry" | "qandaentry", _) => LabelPlace::LastChild,
        ("term" | "member" | "seg" | "arg" | "group" | "paramdef" | "methodparam", _) => LabelPlace::AroundContent,
        (name, _) if is_single(name) => LabelPlace::AroundContent,
        ("refname" | "refentrytitle" | "imageobject" | "imagedata" | "textobject" | "anchor", _) => LabelPlace::Nowhere,
        (_, Class::Hidden) => LabelPlace::Nowhere,
        (_, Class::Page | Class::Section | Class::Admonition(_)) => LabelPlace::FirstParagraph,
        (_, class) if class.is_block() => LabelPlace::Before,
        _ => LabelPlace::Around,
    }
}

/// Whether only the first element of this name is read, so that its variants must share one.
fn is_single(name: &str) -> bool {
    matches!(name, "title" | "subtitle" | "refpurpose")
}

impl Profile<'_> {
    /// `inherited` is the label of an element around it that had no room for it.
    pub(super) fn copy(self, element: Element<'_>, inherited: &str, out: &mut Writer) -> Result<()> {
        if self.hides(element) { Ok(()) } else { self.variants(element, &self.label(element, inherited), out) }
    }

    fn variants(self, element: Element<'_>, label: &str, out: &mut Writer) -> Result<()> {
        let marks = element.descendants().flat_map(Element::attributes).filter(|(name, _)| ATTRIBUTES.contains(name));
        let is_copied = (is_joined(element.name()) || has_varying_forms(element))
            && marks.flat_map(|(_, list)| list.split(';')).nth(MAX_MARKED_VALUES).is_none();
        let Some((name, values)) = (if is_copied { self.variation(element) } else { None }) else {
            return self.labelled(element, label, out);
        };
        // A part that only some readers get leaves a variant for all others.
        let others = (values.len() == 1).then_some("");
        for (number, value) in others.into_iter().chain(values).enumerate() {
            let mut narrowed = self.0.clone();
            narrowed.insert(name.to_owned(), value.to_owned());
            out.text(if number > 0 { " " } else { "" });
            let label = [label, value].join(", ");
            Profile(&narrowed).variants(element, label.trim_matches([',', ' ']), out)?;
        }
        Ok(())
    }

    fn labelled(self, element: Element<'_>, label: &str, out: &mut Writer) -> Result<()> {
        let place = if label.is_empty() { LabelPlace::Nowhere } else { label_place(element) };
        match place {
            _ if element.name() == INCLUDED => return self.content(element, label, place, out),
            LabelPlace::Before => paragraph(element, label, out)?,
            LabelPlace::Around => out.text(&format!("[{label}: ")),
            _ => {}
        }
        out.open_copy(element)?;
        self.content(element, label, place, out)?;
        out.close();
        if matches!(place, LabelPlace::Around) {
            out.text("]");
        }
        Ok(())
    }

    fn content(self, element: Element<'_>, label: &str, place: LabelPlace, out: &mut Writer) -> Result<()> {
        let mut shown = element.elements().filter(|child| !self.hides(*child)).map(Element::index);
        match place {
            LabelPlace::FirstParagraph => paragraph(element, label, out)?,
            LabelPlace::FirstWords => words(element, label, out)?,
            LabelPlace::AroundContent => return self.bracketed_children(element, label, out),
            LabelPlace::EachChild => return self.children(element, |_| label, out),
            LabelPlace::FirstChild | LabelPlace::LastChild => {
                let labelled = if matches!(place, LabelPlace::FirstChild) { shown.next() } else { shown.last() };
                return self.children(element, |child| if labelled == Some(child.index()) { label } else { "" }, out);
            }
            LabelPlace::LastWords | LabelPlace::Before | LabelPlace::Around | LabelPlace::Nowhere => {}
        }
        self.children(element, |_| "", out)?;
        if matches!(place, LabelPlace::LastWords) {
            words(element, label, out)?;
        }
        Ok(())
    }

    /// `[linux: tidy.sh]`, which shows where the variant ends.
    fn bracketed_children(self, element: Element<'_>, label: &str, out: &mut Writer) -> Result<()> {
        out.text(&format!("[{label}: "));
        self.children(element, |_| "", out)?;
        out.text("]");
        Ok(())
    }

    fn children<'l>(
        self,
        parent: Element<'_>,
        inherited: impl Fn(Element<'_>) -> &'l str,
        out: &mut Writer,
    ) -> Result<()> {
        let is_variant = |child: Element<'_>| !self.hides(child) && !self.label(child, "").is_empty();
        let (mut follows_variant, mut joined) = (false, Vec::new());
        for node in parent.children() {
            match node {
                Node::Text(text) => {
                    out.text(text);
                    follows_variant = false;
                }
                Node::Element(child) if self.hides(child) => {
                    if self.leaves_gap(parent, child) {
                        out.open(child.name(), &child.position())?;
                        out.close();
                    }
                }
                Node::Element(child) if joined.contains(&child.name()) => {}
                Node::Element(child) if is_single(child.name()) && is_variant(child) => {
                    joined.push(child.name());
                    out.open_copy(child)?;
                    for own in parent.named(child.name()).filter(|own| is_variant(*own)) {
                        self.bracketed_children(own, &self.label(own, ""), out)?;
                        out.text(" ");
                    }
                    out.close();
                }
                Node::Element(child) => {
                    if std::mem::replace(&mut follows_variant, is_variant(child)) && follows_variant {
                        out.text(" ");
                    }
                    self.copy(child, inherited(child), out)?;
                }
            }
        }
        Ok(())
    }

    /// Whether a hidden `child` is a cell that no other takes the place of. Without it, the rest would change columns.
    fn leaves_gap(self, row: Element<'_>, child: Element<'_>) -> bool {
        let is_alternative = |other: Element<'_>| {
            !self.hides(other)
                && ATTRIBUTES.iter().any(|name| other.attribute(name).and(child.attribute(name)).is_some())
        };
        matches!(child.name(), "entry" | "td" | "th" | "seg") && !row.elements().take(MAX_COLUMNS).any(is_alternative)
    }
}

fn words(element: Element<'_>, label: &str, out: &mut Writer) -> Result<()> {
    out.text(" ");
    out.open("emphasis", &element.position())?;
    out.text(&format!("[{label}]"));
    out.close();
    out.text(" ");
    Ok(())
}

fn paragraph(element: Element<'_>, label: &str, out: &mut Writer) -> Result<()> {
    out.open("para", &element.position())?;
    words(element, label, out)?;
    out.close();
    Ok(())
}
