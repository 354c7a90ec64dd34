//! Writers: the library as a website, in a terminal, and in other programs' formats.
//!
//! A writer gives text or bytes, and doesn't know where they go: `site/` puts them in folders.

pub(crate) mod docset;
mod highlight;
pub(crate) mod html;
pub(crate) mod json;
pub(crate) mod man;
pub(crate) mod terminal;
pub(crate) mod udl;

use crate::link::Source;

/// What must be said wherever a source's text goes, beside the notices of its pages.
fn source_notices(source: &Source) -> impl Iterator<Item = String> {
    let origin = source.is_reformatted().then(|| {
        let address = source.settings.homepage.as_ref().map(|address| format!(" ({address})")).unwrap_or_default();
        format!(
            "Reformatted by refsite from {}{address}. This is a modified presentation, which the original's authors \
             don't endorse.",
            source.label()
        )
    });
    source.settings.notice.clone().into_iter().chain(origin)
}
