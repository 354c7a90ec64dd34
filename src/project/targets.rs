//! The `targets` of site.toml, as far as they can be checked without reading the site.

use std::collections::BTreeMap;
use std::path::Path;

use toml::de::{DeTable, DeValue};

use crate::base::diagnostic::{Diagnostic, Lines, Position, Result};
use crate::model::Config;
use crate::source::{encoding_warning_in, read_text};

const KEY: &str = "targets";
const EXAMPLE: &str = "targets = { opencl = \"1.2\" }";

/// Where each target stands in `text`. Faults of syntax are left to the parser.
pub(super) fn positions(text: &str, lines: &Lines<'_>) -> Result<BTreeMap<String, Position>> {
    let Ok(top) = DeTable::parse(text).map(toml::Spanned::into_inner) else { return Ok(BTreeMap::new()) };
    let fault =
        |message: String, hint: String, at| Diagnostic::usage("config", message).hint(hint).at(lines.position(at));
    let lists = top.values().filter_map(|value| value.get_ref().as_array());
    if let Some(stray) = lists.flat_map(|list| list.iter()).find_map(|table| table.get_ref().get(KEY)) {
        let hint = "move the line above the first [table], or write [targets] and put its keys below that";
        return Err(fault(
            format!("`{KEY}` is a key of the site, and stands in a table"),
            hint.into(),
            stray.span().start,
        ));
    }
    let Some(targets) = top.get(KEY) else { return Ok(BTreeMap::new()) };
    let DeValue::Table(table) = targets.get_ref() else {
        return Err(fault(format!("`{KEY}` is no table"), format!("write it like {EXAMPLE}"), targets.span().start));
    };
    let mut positions = BTreeMap::new();
    for (key, value) in table {
        let (name, at) = (key.get_ref(), value.span().start);
        match value.get_ref() {
            DeValue::String(_) => _ = positions.insert(name.to_string(), lines.position(key.span().start)),
            // As a number, GLSL's 1.10 would be 1.1.
            DeValue::Integer(_) | DeValue::Float(_) => {
                let hint = format!("write {name} = \"{}\"", &text[value.span()]);
                return Err(fault(format!("the version of the target `{name}` needs quotes"), hint, at));
            }
            _ => {
                let hint = format!("give the oldest version that the code must work with: {EXAMPLE}");
                return Err(fault(format!("the target `{name}` is not one version"), hint, at));
            }
        }
    }
    Ok(positions)
}

impl Config {
    /// Whether it sets targets and has no source, so that the built-in reference is its site.
    pub(crate) fn has_only_targets(&self) -> bool {
        self.sources.is_empty() && !self.targets.is_empty()
    }

    pub(super) fn take_builtin_sources(&mut self) {
        let builtin = Self::builtin();
        self.sources = builtin.sources;
        if self.title.is_empty() {
            self.title = builtin.title;
            self.description = self.description.take().or(builtin.description);
        }
    }
}

/// The text of `file`, if it sets targets and nothing else.
pub(crate) fn targets_alone_in(file: &Path) -> Option<String> {
    let text = read_text(file).ok().filter(|_| encoding_warning_in(file).is_none())?;
    let keys: toml::Table = text.parse().ok()?;
    (keys.len() == 1 && keys.contains_key(KEY)).then_some(text)
}
