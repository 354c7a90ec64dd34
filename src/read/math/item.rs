//! A formula as a tree of MathML Core.

use quick_xml::escape::{escape, partial_escape};

/// One element. A token (`mi`, `mn`, `mo`, `mtext`) has text, and the others have children.
#[derive(Default)]
pub(super) struct Item {
    pub(super) name: &'static str,
    pub(super) attributes: Vec<(&'static str, String)>,
    pub(super) text: String,
    pub(super) children: Vec<Item>,
}

impl Item {
    pub(super) fn token(name: &'static str, text: impl Into<String>) -> Self {
        Self { name, text: text.into(), ..Self::default() }
    }

    pub(super) fn group(name: &'static str, children: Vec<Item>) -> Self {
        Self { name, children, ..Self::default() }
    }

    /// `items` as one argument.
    pub(super) fn row(mut items: Vec<Item>) -> Self {
        if items.len() == 1 { items.remove(0) } else { Self::group("mrow", items) }
    }

    /// Sets an attribute, unless it is set.
    pub(super) fn with(mut self, name: &'static str, value: &str) -> Self {
        if self.attribute(name).is_none() {
            self.attributes.push((name, value.to_owned()));
        }
        self
    }

    /// Adds to the `style` attribute.
    pub(super) fn styled(mut self, declarations: &str) -> Self {
        match self.attributes.iter_mut().find(|(name, _)| *name == "style") {
            _ if declarations.is_empty() => {}
            Some((_, style)) => style.extend([";", declarations]),
            None => self.attributes.push(("style", declarations.to_owned())),
        }
        self
    }

    pub(super) fn attribute(&self, name: &str) -> Option<&str> {
        self.attributes.iter().find(|(key, _)| *key == name).map(|(_, value)| value.as_str())
    }

    /// Whether this is a name of several letters, or such a name with scripts.
    pub(super) fn is_word(&self) -> bool {
        match self.name {
            "mi" | "mtext" => self.text.chars().nth(1).is_some(),
            "msub" | "msup" | "msubsup" => self.children.first().is_some_and(Self::is_word),
            _ => false,
        }
    }

    pub(super) fn write(&self, out: &mut String) {
        out.extend(["<", self.name]);
        for (name, value) in &self.attributes {
            out.extend([" ", name, "=\"", &escape(value), "\""]);
        }
        out.extend([">", &partial_escape(&self.text)]);
        for child in &self.children {
            child.write(out);
        }
        out.extend(["</", self.name, ">"]);
    }
}
