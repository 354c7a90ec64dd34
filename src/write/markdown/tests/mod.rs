//! The output is read back with pulldown-cmark, with every extension that a viewer might have.

mod blocks;
mod properties;
mod symbols;

use pulldown_cmark::{Event, Options, Parser};

use super::Surroundings;
use crate::link::{Catalog, LinkedPage};
use crate::model::{Block, Cell, Inline};

const BASE_URL: &str = "https://docs.example/gpu/";

fn written_at(base_url: Option<&str>, blocks: &[Block]) -> String {
    let path_of = |page| Some(format!("ref/page {page}.html"));
    let site = Surroundings { catalog: &Catalog::default(), base_url, path_of: &path_of };
    site.writer(&LinkedPage::default()).sheet(blocks).text
}

fn written(blocks: &[Block]) -> String {
    written_at(None, blocks)
}

fn events(markdown: &str) -> Vec<Event<'_>> {
    let extensions = Options::ENABLE_TABLES
        | Options::ENABLE_STRIKETHROUGH
        | Options::ENABLE_TASKLISTS
        | Options::ENABLE_FOOTNOTES
        | Options::ENABLE_MATH
        | Options::ENABLE_GFM;
    Parser::new_ext(markdown, extensions).collect()
}

fn says(text: &str) -> Block {
    Block::Paragraph(vec![Inline::text(text)])
}

fn cell(text: &str) -> Cell {
    Cell::new(vec![says(text)])
}
