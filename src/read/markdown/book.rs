//! Which pages belong to a book. As in mdBook, its SUMMARY.md decides what is published.

use rustc_hash::FxHashSet;

use super::names::{folders_of, is_summary};
use super::summary;
use crate::base::diagnostic::{Diagnostic, Position};
use crate::base::slash_path::{beside, folder_of};
use crate::model::{Block, Inline, Page, Placement, each_block, plain};
use crate::read::{Input, Reading};

/// Takes the summaries out of the pages, and withholds the pages in their folders that none of them lists.
pub(super) fn take_books(reading: &mut Reading, input: &Input<'_>) -> Vec<Page> {
    let chapters_of = |page: &Page| summary::chapters(&page.body, &Placement::default(), &|_| true);
    let has_book_toml = |page: &Page| {
        let folder = input.folder.root().join(folder_of(&page.file));
        folder.ancestors().take(2).any(|folder| input.folder.has_file(&folder.join("book.toml")))
    };
    // One with prose and no chapter is a summary in the everyday sense.
    let is_book = |page: &mut Page| {
        is_summary(&page.file) && (!chapters_of(page).is_empty() || !has_prose(page) || has_book_toml(page))
    };
    let books: Vec<_> = reading.pages.extract_if(.., is_book).collect();
    let listed: FxHashSet<_> = books.iter().flat_map(chapters_of).map(|chapter| chapter.page).collect();

    // Without its summary, nobody knows which of a book's pages are public.
    let unread: Vec<_> =
        reading.failed.iter().chain(input.unreadable).filter(|file| is_summary(file)).cloned().collect();
    let withheld: Vec<_> = reading.withheld.iter().filter(|file| is_summary(file)).cloned().collect();
    let summaries: Vec<_> = books.iter().map(|book| &book.file).chain(&unread).chain(&withheld).collect();
    let summary_over = |page: &Page| {
        folders_of(&page.file).find_map(|folder| summaries.iter().copied().find(|summary| folder_of(summary) == folder))
    };
    let is_unlisted = |page: &mut Page| !listed.contains(&page.name) && summary_over(page).is_some();
    let unlisted: Vec<_> = reading.pages.extract_if(.., is_unlisted).collect();

    let paths: FxHashSet<_> = unlisted.iter().map(|page| input.folder.root().join(&page.file)).collect();
    let is_about_unlisted =
        |diagnostic: &Diagnostic| diagnostic.position.as_ref().is_some_and(|at| paths.contains(&*at.file));
    reading.diagnostics.retain(|diagnostic| !is_about_unlisted(diagnostic));
    let included = input.folder.referenced();
    for page in &unlisted {
        let (summary, path) = (summary_over(page).map_or("", String::as_str), input.folder.root().join(&page.file));
        if unread.iter().any(|unread| unread == summary) {
            reading.failed.push(page.file.clone());
            continue;
        }
        reading.withheld.push(page.file.clone());
        // A part that other pages include was never meant as a chapter, and nor was mdBook's page for a wrong address.
        if !included.contains_key(&path) && page.file != beside(summary, "404.md") {
            let message = format!("{} is not published, as {summary} doesn't list it", page.file);
            let hint = "list it there, or say `draft: true` in its front matter, or leave it out with `exclude`";
            let fault = Diagnostic::warning("unlisted-chapter", message).at(Position::file(path));
            reading.diagnostics.push(fault.hint(hint));
        }
    }
    books
}

/// Whether the page has any words outside its headings and links.
fn has_prose(page: &Page) -> bool {
    let mut found = false;
    each_block(&page.body, &mut |block| {
        let Block::Paragraph(run) = block else { return };
        let words: Vec<_> = run.iter().filter(|inline| !matches!(inline, Inline::Link(_))).cloned().collect();
        found |= plain(&words).contains(char::is_alphanumeric);
    });
    found
}
