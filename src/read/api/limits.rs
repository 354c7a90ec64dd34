//! The warnings for what a page shows only in part.

use super::Place;
use super::catalog::{Catalog, MAX_ANCESTORS};
use crate::base::diagnostic::Diagnostic;
use crate::read::syntax::{MAX_VALUE_BYTES, is_abridged};

impl Catalog<'_> {
    /// The warnings have no positions.
    pub(super) fn cuts(&self) -> Vec<(Place, Diagnostic)> {
        let shortened = |name: &str, place: &Place| {
            let message = format!("the value of `{name}` is over {MAX_VALUE_BYTES} bytes long, and is shortened");
            let hint = "hide it with `\\hideinitializer`, or publish the source with `listings = true`";
            (place.clone(), Diagnostic::warning("limit", message).hint(hint))
        };
        let mut cuts = Vec::new();
        for entity in self.api.entities.iter().flat_map(|entity| entity.enumerators.iter().chain([&**entity])) {
            let declaration = &entity.declaration;
            let defaults = declaration.parameters.iter().flatten().map(|parameter| &parameter.default);
            if defaults.chain([&declaration.suffix]).any(|value| is_abridged(value)) {
                cuts.push(shortened(&declaration.name, &entity.place));
            }
        }
        let calls = self.api.macro_uses.iter().filter(|call| is_abridged(&call.text));
        cuts.extend(calls.map(|call| shortened(call.text.split('(').next().unwrap_or_default(), &call.place)));
        // The listing has all of a value.
        cuts.retain(|_| !self.api.shows_source);

        for (id, class) in self.subjects.iter().enumerate().filter(|(_, it)| !it.lead.declaration.bases.is_empty()) {
            if self.lineage(id).len() > MAX_ANCESTORS {
                let message = format!(
                    "`{}` has over {MAX_ANCESTORS} base classes, and the further ones are not listed",
                    class.qualified
                );
                cuts.push((
                    class.lead.place.clone(),
                    Diagnostic::warning("limit", message).hint("the pages of its bases lead to them"),
                ));
            }
        }
        cuts
    }
}
