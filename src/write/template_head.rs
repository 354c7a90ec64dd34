//! A template's head with one parameter to a line, for the writers of plain lines.

use crate::base::cfamily::AngleList;

/// The list in `template`, if it has several parameters.
pub(super) fn several_parameters(template: &str) -> Option<AngleList<'_>> {
    AngleList::of(template).filter(|list| list.items.len() > 1)
}

/// The lines of `template`, each with whether it is a parameter's, and so indented.
pub(super) fn lines(template: &str) -> Vec<(String, bool)> {
    let Some(AngleList { before, items, after }) = several_parameters(template) else {
        return Vec::from_iter((!template.is_empty()).then(|| (template.to_owned(), false)));
    };
    let mut lines = vec![(format!("{before} <"), false)];
    for (number, item) in (1..).zip(&items) {
        lines.push(([*item, if number < items.len() { "," } else { ">" }].concat(), true));
    }
    lines.extend((!after.trim().is_empty()).then(|| (after.trim().to_owned(), false)));
    lines
}
