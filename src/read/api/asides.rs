//! The parts of a comment that stay in its text under a label, such as `\note` and `\author`.

use crate::model::Tone;

/// How such a part is shown.
pub(crate) enum Aside {
    /// With its title, or none for the tone's own.
    Admonition(Tone, &'static str),
    Labelled(&'static str),
}

impl Aside {
    pub(crate) fn of(command: &str) -> Option<Self> {
        Some(match command {
            "note" => Self::Admonition(Tone::Note, ""),
            "remark" | "remarks" => Self::Admonition(Tone::Note, "Remark"),
            "todo" => Self::Admonition(Tone::Note, "To do"),
            "warning" => Self::Admonition(Tone::Warning, ""),
            "bug" => Self::Admonition(Tone::Caution, "Bug"),
            "attention" => Self::Admonition(Tone::Important, "Attention"),
            "important" => Self::Admonition(Tone::Important, ""),
            "pre" => Self::Labelled("Precondition"),
            "post" => Self::Labelled("Postcondition"),
            "invariant" => Self::Labelled("Invariant"),
            "author" => Self::Labelled("Author"),
            "authors" => Self::Labelled("Authors"),
            "date" => Self::Labelled("Date"),
            "version" => Self::Labelled("Version"),
            "copyright" => Self::Labelled("Copyright"),
            "test" => Self::Labelled("Test"),
            _ => return None,
        })
    }
}
