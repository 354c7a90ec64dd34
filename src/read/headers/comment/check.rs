//! Finds comments that have fallen behind their declarations.

use std::path::Path;
use std::sync::Arc;

use itertools::Itertools;

use super::Note;
use crate::base::diagnostic::{Diagnostic, Position, closest, did_you_mean};
use crate::model::{Declaration, Docs};

impl Note {
    /// A warning for each parameter that the note's `docs` describe and `declaration` doesn't have. It is in `file`.
    pub(crate) fn stale_parameters(&self, docs: &Docs, declaration: &Declaration, file: &Arc<Path>) -> Vec<Diagnostic> {
        let Some(parameters) = &declaration.parameters else { return Vec::new() };
        let is_nameless = parameters.iter().any(|it| it.name.is_empty() && !matches!(&*it.before, "void" | "..."));
        if is_nameless || parameters.iter().any(|it| it.before == "..." || it.name == "...") {
            return Vec::new();
        }
        let names = || parameters.iter().map(|it| it.name.trim_end_matches("...")).filter(|name| !name.is_empty());
        // A function pointer's parameters may be described with it, and some write `\param void` for none.
        let exists = |name: &str| {
            names().any(|own| own == name)
                || parameters.iter().any(|it| it.after.contains(name))
                || names().next().is_none() && matches!(name, "void" | "none" | "None")
        };
        let warning = |name: &String| {
            let hint = match names().next() {
                _ if declaration.template_parameters().contains(name) => "describe it with `\\tparam`".to_owned(),
                None => "it takes none: remove the description".to_owned(),
                Some(_) => did_you_mean(closest(name, names()), &format!("its parameters are {}", names().join(", "))),
            };
            let written = self.parameter_lines.iter().find(|(described, _)| described == name);
            let position = Position::line(file.clone(), written.map_or(self.line, |&(_, line)| line));
            let message = format!("`{}` has no parameter `{name}`", declaration.name);
            Diagnostic::warning("unknown-parameter", message).at(position).hint(hint)
        };
        let described = docs.parameters.iter().flat_map(|described| &described.names);
        described.filter(|name| !exists(name.trim_end_matches("..."))).map(warning).collect()
    }
}
