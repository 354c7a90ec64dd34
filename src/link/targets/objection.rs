//! What a target has against a name, and the words for that.

use std::fmt::Write;

use itertools::Itertools;

use super::Target;

/// A message names this many of the extensions that have a name.
const EXTENSIONS_NAMED: usize = 2;

/// Why code that is written for a target should not use a name.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Objection {
    pub(crate) kind: ObjectionKind,
    /// One line of plain text, without a full stop.
    pub(crate) message: String,
    /// The extensions that have the name too. With one of them, there is no objection.
    pub(crate) extensions: Vec<String>,
    /// Whether it holds only where the name is called: `texture2D` is a type too.
    pub(crate) is_for_calls: bool,
}

/// How a name and a target are at odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub(crate) enum ObjectionKind {
    TooNew,
    Deprecated,
    Removed,
}

impl ObjectionKind {
    /// The code of its diagnostics.
    pub(crate) fn code(self) -> &'static str {
        match self {
            Self::TooNew => "too-new",
            Self::Deprecated => "deprecated",
            Self::Removed => "removed",
        }
    }
}

impl Target {
    /// `predicate` follows the name: `needs OpenCL 2.0`.
    pub(super) fn object(&self, kind: ObjectionKind, name: &str, predicate: &str) -> Objection {
        let link = if kind == ObjectionKind::TooNew { "but" } else { "and" };
        let message = format!("`{name}` {predicate}, {link} the target is {}", self.label);
        Objection { kind, message, extensions: Vec::new(), is_for_calls: false }
    }

    pub(super) fn too_new(&self, name: &str, since: &str, extensions: Vec<String>) -> Objection {
        let needs = format!("needs {}{}", self.api.label(since), alternatives(&extensions));
        Objection { extensions, ..self.object(ObjectionKind::TooNew, name, &needs) }
    }

    pub(super) fn deprecated(&self, name: &str, since: &str) -> Objection {
        self.object(ObjectionKind::Deprecated, name, &format!("is deprecated since {}", self.api.label(since)))
    }

    pub(super) fn removed(&self, name: &str, version: &str) -> Objection {
        self.object(ObjectionKind::Removed, name, &format!("was removed in {}", self.api.label(version)))
    }
}

impl Objection {
    pub(super) fn with_advice(mut self, advice: Option<impl AsRef<str>>) -> Self {
        if let Some(advice) = advice {
            let _ = write!(self.message, "; {}", advice.as_ref());
        }
        self
    }

    pub(super) fn with_successor(self, successor: Option<&str>) -> Self {
        self.with_advice(successor.map(|name| format!("use `{name}`")))
    }

    /// For a name that has left the core, which `extensions` have, and which may be `back` in a later version.
    pub(super) fn until_back(self, back: Option<&str>, extensions: &[String]) -> Self {
        let advice = back.map(|version| format!("it is back in {version}{}", alternatives(extensions)));
        Self { extensions: extensions.to_vec(), ..self.with_advice(advice) }
    }
}

/// ` or GL_KHR_debug`.
fn alternatives(extensions: &[String]) -> String {
    extensions.iter().take(EXTENSIONS_NAMED).map(|extension| format!(" or {extension}")).join("")
}
