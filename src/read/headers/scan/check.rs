//! Finds comments that have fallen behind their declarations.

use itertools::Itertools;

use super::Scanner;
use crate::base::diagnostic::{Diagnostic, closest, did_you_mean};
use crate::model::Entity;
use crate::read::headers::comment::Note;

impl Scanner<'_> {
    /// Warns of each parameter that `note` describes and the entity at `at` doesn't have.
    pub(super) fn check_parameters(&mut self, at: usize, note: &Note) {
        let Some(Entity { declaration, docs: Some(docs), .. }) = self.scan.api.entities.get(at).map(|it| &**it) else {
            return;
        };
        let Some(parameters) = &declaration.parameters else { return };
        let is_nameless = parameters.iter().any(|it| it.name.is_empty() && !matches!(&*it.before, "void" | "..."));
        if is_nameless || parameters.iter().any(|it| it.before == "..." || it.name == "...") {
            return;
        }
        let names = || parameters.iter().map(|it| it.name.trim_end_matches("...")).filter(|name| !name.is_empty());
        // A function pointer's parameters may be described with it.
        let exists = |name: &str| names().any(|own| own == name) || parameters.iter().any(|it| it.after.contains(name));
        let described = docs.parameters.iter().flat_map(|described| &described.names);
        for name in described.filter(|name| !exists(name.trim_end_matches("..."))) {
            let otherwise = match names().next() {
                None => "it takes none: remove the description".to_owned(),
                Some(_) => format!("its parameters are {}", names().join(", ")),
            };
            let hint = did_you_mean(closest(name, names()), &otherwise);
            let written = note.parameter_lines.iter().find(|(described, _)| described == name);
            let position = self.position(written.map_or(note.line, |&(_, line)| line));
            let message = format!("`{}` has no parameter `{name}`", declaration.name);
            self.scan.diagnostics.push(Diagnostic::warning("unknown-parameter", message).at(position).hint(hint));
        }
    }
}
