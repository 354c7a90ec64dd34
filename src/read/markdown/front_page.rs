//! Which guide is its source's front page, and giving pages other names.

use rustc_hash::FxHashMap;

use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::slash_path::from_path;
use crate::model::{Inline, MAIN_PAGE, Page, PageKind, Target, each_run_mut};
use crate::read::{Input, Reading};

/// The guide that `main_page` names. It warns if there is none.
pub(super) fn by_settings(reading: &mut Reading, input: &Input<'_>) -> Option<usize> {
    let wanted = input.settings.main_page.as_ref()?;
    let file = from_path(wanted.strip_prefix(".").unwrap_or(wanted));
    let found = reading.pages.iter().position(|page| page.file == file && page.kind == PageKind::Guide);
    if found.is_none() && !reading.failed.contains(&file) {
        let fault = Diagnostic::warning("missing-file", format!("the main page `{file}` is no guide of this source"));
        let hint = "give its path from the source's folder, and see that the source reads it";
        reading.diagnostics.push(fault.at(Position::file(input.folder.root())).hint(hint));
    }
    found
}

/// The first guide with `\mainpage` or `{#mainpage}`. `{#index}` means the same, but only to Doxygen.
pub(super) fn by_id(pages: &[Page], is_beside_code: bool) -> Option<usize> {
    pages.iter().position(|page| {
        page.markdown.as_ref().is_some_and(|guide| match guide.id.as_deref() {
            Some(MAIN_PAGE) => guide.has_commands || is_beside_code,
            id => id == Some("mainpage"),
        })
    })
}

/// In a source of nothing but guides, moves the chosen one to the front. Its old address forwards there.
pub(super) fn promote(reading: &mut Reading, input: &Input<'_>) {
    let Some(at) = by_settings(reading, input).or_else(|| by_id(&reading.pages, false)) else { return };
    let chosen = &mut reading.pages[at];
    if chosen.name == MAIN_PAGE {
        return;
    }
    chosen.redirects.push(chosen.name.clone());
    let mut names = FxHashMap::from_iter([(chosen.name.clone(), MAIN_PAGE.to_owned())]);
    // A list that stands in for a README is no longer needed.
    reading.pages.retain(|page| page.name != MAIN_PAGE || !page.file.is_empty());
    if let Some(former) = reading.pages.iter_mut().find(|page| page.name == MAIN_PAGE) {
        let name = own_name(former);
        former.redirects.retain(|redirect| *redirect != name);
        names.insert(MAIN_PAGE.to_owned(), name);
    }
    rename(&mut reading.pages, &|name| names.get(name).cloned());
}

/// What the README or the index.md at the top is called where it is not the front page.
fn own_name(page: &Page) -> String {
    let stem = super::names::markdown_stem(&page.file).filter(|&stem| stem != MAIN_PAGE);
    stem.unwrap_or(&page.file).to_owned()
}

/// Changes the names for which `new_name` has another, also in links and placements.
pub(super) fn rename(pages: &mut [Page], new_name: &impl Fn(&str) -> Option<String>) {
    fn in_run(run: &mut [Inline], change: &impl Fn(&mut String)) {
        for inline in run {
            if let Inline::Link(link) = inline
                && let Target::Page { name, .. } = &mut link.target
                && !name.is_empty()
            {
                change(name);
            }
            if let Some(children) = inline.children_mut() {
                in_run(children, change);
            }
        }
    }
    let change = |name: &mut String| {
        if let Some(new) = new_name(name) {
            *name = new;
        }
    };
    for page in pages {
        change(&mut page.name);
        if let Some(parent) = &mut page.placement.parent {
            change(parent);
        }
        for blocks in page.block_lists_mut() {
            each_run_mut(blocks, &mut |run| in_run(run, &change));
        }
    }
}
