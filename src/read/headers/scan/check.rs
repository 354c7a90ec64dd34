//! Checks a comment against the declaration that it has been given to.

use super::Scanner;
use crate::model::Entity;
use crate::read::headers::comment::Note;

impl Scanner<'_> {
    /// Warns of each parameter that `note` describes and the entity at `at` doesn't have.
    pub(super) fn check_parameters(&mut self, at: usize, note: &Note) {
        if let Some(Entity { declaration, docs: Some(docs), .. }) = self.scan.api.entities.get(at).map(|it| &**it) {
            self.scan.diagnostics.extend(note.stale_parameters(docs, declaration, &self.environment.path));
        }
    }
}
