//! A page as text for a terminal, laid out like a man page.
//!
//! Each part of a page becomes [`line::Line`]s for a given width, which its parent indents or sets beside others.
//! Styles always go out as escape codes. Whoever prints strips them where they aren't wanted.

mod block;
mod brief;
mod code;
mod counterparts;
mod inline;
mod line;
mod members;
mod page;
mod pager;
mod rules;
mod table;
#[cfg(test)]
mod tests;

use std::io::stdout;

pub(crate) use counterparts::Porting;
pub(crate) use page::Article;
pub(crate) use pager::page_through;

/// The columns that output has: as `COLUMNS` says, else the terminal's. A pipe or a file has no limit.
pub(crate) fn columns() -> Option<usize> {
    let asked = std::env::var("COLUMNS").ok().and_then(|columns| columns.parse().ok()).filter(|&columns| columns > 0);
    asked.or_else(|| terminal_size::terminal_size_of(stdout()).map(|(width, _)| usize::from(width.0)))
}
