//! What the readers of headers and of Doxygen's output share: making one [`Api`] of what many files declare.
//!
//! A reader fills it in any order and with any repeats. [`settle`] merges the repeats and takes out what is hidden.

mod aliases;
mod asides;
mod brief;
mod calls;
mod conditions;
mod directions;
mod keys;
mod limits;
mod lookup;
mod merge;
mod parameters;
mod scopes;
mod selection;
mod tags;
mod undocumented;
mod visibility;

use crate::base::diagnostic::Diagnostic;
use crate::model::{Api, SourceConfig};

pub(super) use asides::Aside;
pub(super) use directions::{direction, parameter_in_place};
pub(super) use lookup::MAX_USED_NAMESPACES;
pub(super) use tags::name_by_typedefs;
pub(super) use visibility::is_source_file;

/// Readies `api` for linking. The result has a warning for each value that it holds only in part.
pub(super) fn settle(api: &mut Api, settings: &SourceConfig) -> Vec<Diagnostic> {
    let (shows_source, excluded) = (settings.has_listings(), selection::ExcludedNames::new(&settings.exclude_symbols));
    excluded.mark(api);
    selection::mark_local(api, settings);
    let unpublished = calls::Unpublished::of(api, undocumented::may_be_hidden(settings));
    let mut dropped = visibility::drop_implementation(api, settings);
    visibility::drop_values(api, shows_source);
    merge::merge(api);
    excluded.mark(api);
    undocumented::mark(api, settings);
    aliases::aim(api);
    visibility::drop_hidden(api, &mut dropped);
    merge::drop_announced(api);
    aliases::resolve(api);
    visibility::drop_empty_namespaces(api);
    visibility::drop_traces(api, dropped, shows_source);
    unpublished.take_out_of_calls(api);
    for entity in &mut api.entities {
        conditions::factor(entity);
    }
    // The listing has all of a value.
    if shows_source { Vec::new() } else { limits::shortened_values(api) }
}
