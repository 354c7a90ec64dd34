//! What the editor is told about a file without asking.

use gen_lsp_types::{Code, Diagnostic, DiagnosticSeverity, DiagnosticTag};

use crate::base::text::printable;
use crate::link::ObjectionKind;
use crate::lsp::code::versions;
use crate::lsp::document::Document;
use crate::lsp::loader::Snapshot;

/// More would only slow the editor down.
const MOST_DIAGNOSTICS: usize = 1000;

pub(in crate::lsp) fn diagnostics(snapshot: &Snapshot, document: &Document) -> Vec<Diagnostic> {
    let Some(code) = document.code(snapshot) else { return Vec::new() };
    let (mut range_of, mut diagnostics) = (document.ranges(), Vec::new());
    for (bytes, objection) in versions::findings(&code, &snapshot.vocabulary).into_iter().take(MOST_DIAGNOSTICS) {
        diagnostics.push(Diagnostic {
            range: range_of(&bytes),
            severity: Some(DiagnosticSeverity::Warning),
            code: Some(Code::String(objection.kind.code().to_owned())),
            source: Some("refsite".to_owned()),
            message: printable(&objection.message).into(),
            tags: (objection.kind == ObjectionKind::Deprecated).then(|| vec![DiagnosticTag::Deprecated]),
            ..Diagnostic::default()
        });
    }
    diagnostics
}

/// Why the built-in names of this file get no answers, if they don't.
pub(in crate::lsp) fn missing_reference(snapshot: &Snapshot, document: &Document) -> Option<String> {
    let (code, dialects) = (document.code(snapshot)?, &snapshot.build.library.catalog.dialects);
    let at = dialects.iter().position(|dialect| Some(&*dialect.key) == code.dialect())?;
    let title = &dialects[at].title;
    (!snapshot.vocabulary.documents(at))
        .then(|| format!("This site has no reference for {title}. `refsite add` adds one."))
}
