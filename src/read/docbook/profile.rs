//! What a document keeps from its readers, and the variants that it has for some of them.
//!
//! This edits the tree before it is converted, so that no title, link or search finds what was taken out.

use std::collections::{BTreeMap, BTreeSet};

use itertools::Itertools;

use crate::base::diagnostic::Result;
use crate::model::PROFILE_ATTRIBUTES;
use crate::read::xml::{Document, Element, Writer};

/// The attributes that decide whether, and for whom, an element is shown.
pub(super) const ATTRIBUTES: [&str; PROFILE_ATTRIBUTES.len() + 1] = {
    let mut all = ["revisionflag"; PROFILE_ATTRIBUTES.len() + 1];
    all.split_at_mut(PROFILE_ATTRIBUTES.len()).0.copy_from_slice(&PROFILE_ATTRIBUTES);
    all
};

/// DocBook 3 has the second name.
const REMARKS: [&str; 2] = ["remark", "comment"];

/// The values that a source's `profile` chooses, by attribute.
#[derive(Clone, Copy)]
pub(super) struct Profile<'a>(pub(super) &'a BTreeMap<String, String>);

fn values(list: &str) -> impl Iterator<Item = &str> {
    list.split(';').map(str::trim).filter(|value| !value.is_empty())
}

fn is_among(value: &str, chosen: &str) -> bool {
    values(chosen).any(|own| own == value)
}

/// Whether any profile could hide or label a part of `document`.
pub(super) fn is_marked(document: &Document) -> bool {
    ATTRIBUTES.iter().chain(&REMARKS).any(|name| document.has_name(name))
}

impl Profile<'_> {
    /// `document` as its readers are to see it.
    pub(super) fn apply(self, document: &Document) -> Result<Document> {
        let mut writer = Writer::new(document.top().position(), document.diagnostics.clone(), 0);
        for root in document.top().elements() {
            self.copy(root, "", &mut writer)?;
        }
        Ok(writer.finish())
    }

    /// Whether `text` may keep something from readers. It is for a file that can't be parsed.
    pub(super) fn may_hide_in(self, text: &str) -> bool {
        ["security", "revisionflag"]
            .into_iter()
            .chain(self.0.keys().map(String::as_str))
            .any(|name| text.match_indices(name).any(|(at, _)| text[at + name.len()..].trim_start().starts_with('=')))
    }

    pub(super) fn hides(self, element: Element<'_>) -> bool {
        is_remark(element)
            || element.attributes().any(|(name, list)| match (name, self.0.get(name)) {
                ("revisionflag", _) => list.trim() == "deleted",
                ("security", None) => true,
                (_, Some(chosen)) => values(list).next().is_some() && !values(list).any(|it| is_among(it, chosen)),
                (_, None) => false,
            })
    }

    /// Whom the element is for, where the site is for others too.
    pub(super) fn label(self, element: Element<'_>, inherited: &str) -> String {
        let own = element.attributes().filter(|&(name, list)| self.varies_by(name) && !is_for_all(name, list));
        let own = own.map(|(_, list)| values(list).join(" or "));
        [inherited.to_owned()].into_iter().chain(own).filter(|part| !part.is_empty()).join(", ")
    }

    /// The first attribute by which the parts of `element` differ, with the values that they have and the site shows.
    pub(super) fn variation<'d>(self, element: Element<'d>) -> Option<(&'d str, BTreeSet<&'d str>)> {
        let parts = || element.descendants().filter(|part| !self.hides(*part)).flat_map(Element::attributes);
        let (name, _) = parts().find(|&(name, list)| self.varies_by(name) && values(list).next().is_some())?;
        let is_shown = |value: &&str| self.0.get(name).is_none_or(|chosen| is_among(value, chosen));
        let all = parts().filter(|&(own, _)| own == name).flat_map(|(_, list)| values(list));
        Some((name, all.filter(is_shown).collect()))
    }

    fn varies_by(self, name: &str) -> bool {
        let is_open = self.0.get(name).is_none_or(|chosen| values(chosen).nth(1).is_some());
        name != "security" && PROFILE_ATTRIBUTES.contains(&name) && is_open
    }
}

/// Whether the attribute sets no reader of a web page apart: it asks for HTML, or is a stamp such as `$Id: 12 $`.
fn is_for_all(name: &str, list: &str) -> bool {
    match name {
        "outputformat" => values(list).any(|format| format.to_ascii_lowercase().contains("html")),
        "revision" => list.starts_with('$'),
        _ => false,
    }
}

fn is_remark(element: Element<'_>) -> bool {
    REMARKS.contains(&element.name())
}
