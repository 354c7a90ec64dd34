//! Showing diagnostics.

use super::{Global, say};
use crate::diagnostic::Diagnostic;

/// Prints diagnostics to stderr, grouped by kind.
pub(super) fn diagnostics(diagnostics: &[Diagnostic], _global: &Global) {
    for diagnostic in diagnostics {
        say(&format!("{:?}[{}]: {diagnostic}", diagnostic.severity, diagnostic.code));
    }
}
