//! What the readers of headers and of Doxygen's output share: making one [`Api`] of what many files declare.
//!
//! A reader fills it in any order and with any repeats. [`settle`] merges the repeats and takes out what is hidden.

mod asides;
mod brief;
mod calls;
mod conditions;
mod limits;
mod merge;
mod visibility;

use crate::base::diagnostic::Diagnostic;
use crate::model::Api;

pub(super) use asides::Aside;
pub(super) use visibility::is_source_file;

/// Readies `api` for linking. The result has a warning for each value that it holds only in part.
pub(super) fn settle(api: &mut Api, shows_source: bool) -> Vec<Diagnostic> {
    let unpublished = calls::Unpublished::of(api);
    let mut dropped = visibility::drop_implementation(api, shows_source);
    visibility::drop_values(api, shows_source);
    merge::merge(api);
    visibility::drop_hidden(api, &mut dropped);
    merge::drop_announced(api);
    visibility::drop_traces(api, dropped, shows_source);
    unpublished.take_out_of_calls(api);
    for entity in &mut api.entities {
        conditions::factor(entity);
    }
    // The listing has all of a value.
    if shows_source { Vec::new() } else { limits::shortened_values(api) }
}
