//! The warnings for values that are too long to show.

use crate::base::diagnostic::Diagnostic;
use crate::model::{Api, Place};
use crate::read::syntax::{MAX_VALUE_BYTES, is_abridged};

pub(super) fn shortened_values(api: &Api) -> Vec<Diagnostic> {
    let shortened = |name: &str, place: &Place| {
        let message = format!("the value of `{name}` is over {MAX_VALUE_BYTES} bytes long, and is shortened");
        let hint = "hide it with `\\hideinitializer`, or publish the source with `listings = true`";
        Diagnostic::warning("limit", message).at(api.position(place)).hint(hint)
    };
    let mut warnings = Vec::new();
    for entity in api.entities.iter().flat_map(|entity| entity.with_enumerators()) {
        let declaration = &entity.declaration;
        let defaults = declaration.parameters.iter().flatten().map(|parameter| &parameter.default);
        if defaults.chain([&declaration.suffix]).any(|value| is_abridged(value)) {
            warnings.push(shortened(&declaration.name, &entity.place));
        }
    }
    let calls = api.macro_uses.iter().filter(|call| is_abridged(&call.text));
    warnings.extend(calls.map(|call| shortened(call.text.split('(').next().unwrap_or_default(), &call.place)));
    warnings
}
