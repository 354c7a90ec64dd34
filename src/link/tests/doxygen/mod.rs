mod html;
mod text;
mod xml;

use proptest::prelude::*;

use super::read_with;
use crate::base::testing::seeded;
use crate::model::{Block, Format, Page, Target, each_link};
use crate::read::Reading;
use crate::read::testing::{codes, outline, page, signatures};

fn read(files: &[(&str, &str)]) -> Reading {
    super::read(Format::Doxygen, files)
}

/// Doxygen's anchor for the member with this number.
fn hash(number: u32) -> String {
    format!("a{number:032x}")
}

#[track_caller]
fn assert_shows(page: &Page, parts: &[&str]) {
    let shown = outline(&page.body);
    for part in parts.iter() {
        assert!(shown.contains(part), "no {part} in {shown}");
    }
}

/// Whatever went in, no reader failed, every symbol has a name, and no address of Doxygen's is left in a link.
fn assert_sound(reading: &Reading) {
    assert!(!codes(reading).contains(&"internal"), "{:?}", reading.diagnostics);
    for page in &reading.pages {
        assert!(page.symbols.iter().all(|symbol| !symbol.name.is_empty()), "{page:?}");
        each_link(&page.body, &mut |link| {
            assert!(!matches!(&link.target, Target::Id(id) if id.is_empty() || id.contains('#')), "{link:?}");
        });
    }
}

#[test]
fn xml_wins_over_the_html_beside_it_with_a_word_on_what_decides() {
    let from_xml = xml::compound("file", "a_8h", "a.h", "");
    let reading = read(&[("xml/a_8h.xml", &from_xml), ("html/b_8h.html", &html::document("b.h File Reference", ""))]);
    assert_eq!(reading.pages.iter().map(|page| &*page.name).collect::<Vec<_>>(), ["files/a.h"]);
    let warning = reading.diagnostics[0].to_string();
    assert!(["xml/a_8h.xml", "html/b_8h.html", "`path`"].iter().all(|part| warning.contains(part)), "{warning}");
}
