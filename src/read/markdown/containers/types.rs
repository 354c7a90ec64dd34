//! The names that generators have for their admonitions and other containers.

use super::Kind;
use crate::base::text::capitalised;
use crate::model::{CalloutForm, Tone};

/// The tone of a type of Material for MkDocs, Docusaurus, VitePress, Quarto or Sphinx.
pub(super) fn tone(name: &str) -> Option<Tone> {
    Some(match &*name.trim_start_matches("callout-").to_ascii_lowercase() {
        "note" | "abstract" | "summary" | "tldr" | "info" | "todo" | "question" | "help" | "faq" | "quote" | "cite"
        | "seealso" | "admonition" | "versionadded" | "versionchanged" => Tone::Note,
        "tip" | "hint" | "success" | "check" | "done" => Tone::Tip,
        "important" | "example" => Tone::Important,
        "warning" | "attention" => Tone::Warning,
        "caution" | "danger" | "error" | "failure" | "fail" | "missing" | "bug" => Tone::Caution,
        "deprecated" => Tone::Deprecated,
        _ => return None,
    })
}

/// An admonition of the type `name`. One that a site made up looks like a note.
pub(super) fn note(name: &str, form: Option<CalloutForm>) -> Kind {
    let tone = tone(name).unwrap_or_default();
    let label = match &*name.trim_start_matches("callout-").to_lowercase() {
        "seealso" => "See also".to_owned(),
        "tldr" => "TL;DR".to_owned(),
        "faq" => "FAQ".to_owned(),
        "admonition" => String::new(),
        name if name.eq_ignore_ascii_case(tone.label()) => String::new(),
        name => capitalised(name),
    };
    Kind::Note { tone, label, form }
}

/// What one of Sphinx's directives is that take a version.
pub(super) fn dated(name: &str) -> Option<Kind> {
    let (tone, words) = match name {
        "versionadded" | "version-added" => (Tone::Note, "Added in "),
        "versionchanged" | "version-changed" => (Tone::Note, "Changed in "),
        "versionremoved" | "version-removed" => (Tone::Warning, "Removed in "),
        "deprecated" | "version-deprecated" => (Tone::Deprecated, "Deprecated since "),
        _ => return None,
    };
    Some(Kind::Dated { tone, words })
}

/// What a fenced container with this name is, if the name is known.
pub(super) fn fenced(name: &str) -> Option<Kind> {
    Some(match name {
        "details" | "dropdown" | "toggle" => Kind::Details,
        "tab" | "tab-item" => Kind::Tab { starts_set: false, is_selected: false },
        "code-group" | "tab-set-code" => Kind::CodeGroup,
        _ => tone(name).map(|_| note(name, None))?,
    })
}
