//! Keeps a comment true of a declaration whose parameters have other names than those it was written for.

use std::mem::take;
use std::sync::Arc;

use crate::model::{Docs, Entity, Inline, Role};

/// Makes the comment of `repeat` call the parameters what `shown` calls them, and gives that the names and
/// defaults that it lacks.
pub(super) fn match_parameter_names(shown: &mut Entity, repeat: &mut Entity) {
    // A default in another branch of an `#if` is not this declaration's.
    let holds_with_it = repeat.condition.is_none() || repeat.condition == shown.condition;
    let (mut names, parameters) = (Vec::new(), shown.declaration.parameters.iter_mut().flatten());
    for (own, other) in parameters.zip(repeat.declaration.parameters.iter_mut().flatten()) {
        if own.default.is_empty() && holds_with_it {
            own.default = take(&mut other.default);
        }
        let has_room = own.before != "void" && !own.before.ends_with([')', ']']) && other.after.is_empty();
        if own.name.is_empty() && has_room {
            own.name.clone_from(&other.name);
        } else if own.name != other.name && !own.name.is_empty() && !other.name.is_empty() {
            names.push((other.name.as_str(), own.name.as_str()));
        }
    }
    if let Some(docs) = repeat.docs.as_mut().filter(|_| !names.is_empty()) {
        Arc::make_mut(docs).rename_parameters(&names);
    }
}

impl Docs {
    /// Puts the second name of each pair for the first.
    pub(crate) fn rename_parameters(&mut self, pairs: &[(&str, &str)]) {
        for name in self.parameters.iter_mut().flat_map(|described| &mut described.names) {
            rename(name, pairs);
        }
        self.each_run_mut(&mut |run| rename_in(run, pairs));
    }
}

fn rename(name: &mut String, pairs: &[(&str, &str)]) {
    if let Some((_, new)) = pairs.iter().find(|(old, _)| old == name) {
        *name = (*new).to_owned();
    }
}

fn rename_in(run: &mut [Inline], pairs: &[(&str, &str)]) {
    for inline in run {
        if let Inline::Code(Role::Parameter, content) = inline
            && let [Inline::Text(name)] = &mut content[..]
        {
            rename(name, pairs);
        } else if let Some(children) = inline.children_mut() {
            rename_in(children, pairs);
        }
    }
}
