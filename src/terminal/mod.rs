//! A page as text for a terminal.

/// `text` with each control character but line ends and tabs made visible, so that a document can't steer the terminal.
pub(crate) fn harmless(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
