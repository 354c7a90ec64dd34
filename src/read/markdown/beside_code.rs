//! The guides of a source of headers. They are read as any are, and then take their places among the pages about code.

use rustc_hash::{FxHashMap, FxHashSet};

use super::front_page;
use super::names::indexed_by;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::slash_path::folder_of;
use crate::model::{Api, Docs, MAIN_PAGE, Page, PageKind, Topic, guide_page};
use crate::read::{Input, Reading};

/// Reads the guides that are the files of `input`. What they say of groups goes into `api`, which has the comments.
pub(in crate::read) fn read_beside_code(input: &Input<'_>, api: &mut Api) -> Reading {
    let mut reading = super::read_guides(input, true);
    let front = choose_front_page(&mut reading, input, api);
    let mut taken: FxHashSet<_> = api.guides.iter().map(|topic| topic.id.as_str()).collect();
    let mut names = FxHashMap::default();
    for (at, page) in reading.pages.iter().enumerate() {
        let id = page.markdown.as_ref().and_then(|guide| guide.id.as_deref());
        let name = match id {
            _ if Some(at) == front => MAIN_PAGE.to_owned(),
            Some(id) if page.kind == PageKind::Group => crate::model::group_page(id),
            Some(MAIN_PAGE | "mainpage") | None => continue,
            Some(id) if taken.insert(id) => guide_page(id),
            Some(id) => {
                let fault = Diagnostic::warning("bad-command", format!("another page has the id `{id}` too"));
                let position = Position::file(input.folder.root().join(&page.file));
                reading.diagnostics.push(fault.at(position).hint("give one of them another: links lead to the first"));
                continue;
            }
        };
        names.insert(page.name.clone(), name);
    }
    // As names of pages become addresses, this must never change.
    let by_path = |name: &str| format!("guides/{name}");
    front_page::rename(&mut reading.pages, &|name| Some(names.get(name).cloned().unwrap_or_else(|| by_path(name))));
    for page in &mut reading.pages {
        // A README has never had an address of its own here.
        let stem = super::names::markdown_stem(&page.file);
        page.redirects.retain(|redirect| Some(redirect.as_str()) != stem);
    }
    api.groups.extend(reading.pages.extract_if(.., |page| page.kind == PageKind::Group).map(group));
    reading
}

/// `main_page`, else a `\mainpage` in a comment, else one in a guide, else a README near the top.
fn choose_front_page(reading: &mut Reading, input: &Input<'_>, api: &mut Api) -> Option<usize> {
    let by_settings = front_page::by_settings(reading, input);
    let mut has_main_comment = false;
    for topic in api.guides.iter_mut().filter(|topic| topic.id == MAIN_PAGE) {
        has_main_comment = true;
        if by_settings.is_some() {
            "mainpage".clone_into(&mut topic.id);
            if topic.title.is_empty() {
                "Overview".clone_into(&mut topic.title);
            }
        }
    }
    if by_settings.is_some() || has_main_comment {
        return by_settings;
    }
    let pages = &reading.pages;
    let readme_of = |folder: &str| {
        let is_written = |page: &Page| page.kind == PageKind::Guide && !page.file.is_empty();
        pages.iter().position(|page| indexed_by(&page.name) == Some(folder) && is_written(page))
    };
    let in_usual_folder = || {
        let folders = pages.iter().map(|page| folder_of(&page.file));
        folders.filter(|folder| ["doc", "docs"].contains(&&*folder.to_lowercase())).find_map(readme_of)
    };
    front_page::by_id(pages, true).or_else(|| readme_of("")).or_else(in_usual_folder)
}

fn group(page: Page) -> Topic {
    let guide = page.markdown.map(|guide| *guide).unwrap_or_default();
    let details = page.body.into_iter().chain(page.footnotes.into_iter().flat_map(|note| note.body)).collect();
    Topic {
        id: guide.id.unwrap_or_default(),
        title: page.title,
        docs: Docs { brief: page.summary, details, ..Docs::default() },
        parent: guide.group,
        file: page.file.into(),
        ..Topic::default()
    }
}
