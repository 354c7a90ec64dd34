mod html;
mod text;
mod xml;

use proptest::prelude::*;

use super::{comment, names};
use crate::base::testing::seeded;
use crate::model::{Block, Format, Inline, Page, Target, each_block, each_inline, each_run};
use crate::read::Reading;
use crate::read::html::tests::outline;

fn read(files: &[(&str, &str)]) -> Reading {
    crate::read::testing::read(Format::Doxygen, files)
}

/// Doxygen's anchor for the member with this number.
fn hash(number: u32) -> String {
    format!("a{number:032x}")
}

#[track_caller]
fn page<'a>(reading: &'a Reading, name: &str) -> &'a Page {
    let names: Vec<_> = reading.pages.iter().map(|page| &page.name).collect();
    reading.pages.iter().find(|page| page.name == name).unwrap_or_else(|| panic!("no {name} in {names:?}"))
}

fn signatures(page: &Page) -> Vec<String> {
    let mut texts = Vec::new();
    each_block(&page.body, &mut |block| {
        if let Block::Signatures(signatures) = block {
            texts.extend(signatures.iter().map(|signature| signature.text()));
        }
    });
    texts
}

#[track_caller]
fn assert_shows(page: &Page, parts: &[&str]) {
    let shown = outline(&page.body);
    for part in parts.iter() {
        assert!(shown.contains(part), "no {part} in {shown}");
    }
}

fn codes(reading: &Reading) -> Vec<&str> {
    reading.diagnostics.iter().map(|fault| fault.code).collect()
}

/// Whatever went in, no reader failed, every symbol has a name, and no address of Doxygen's is left in a link.
fn assert_sound(reading: &Reading) {
    assert!(!codes(reading).contains(&"internal"), "{:?}", reading.diagnostics);
    for page in &reading.pages {
        assert!(page.symbols.iter().all(|symbol| !symbol.name.is_empty()), "{page:?}");
        each_run(&page.body, &mut |run| {
            each_inline(run, &mut |inline| {
                if let Inline::Link(link) = inline {
                    assert!(!matches!(&link.target, Target::Id(id) if id.is_empty() || id.contains('#')), "{link:?}");
                }
            });
        });
    }
}

#[test]
fn a_template_loses_its_parameters_and_a_specialisation_keeps_its_arguments() {
    assert_eq!(names::class_name("Box< T, Rest... >", None), "Box");
    assert_eq!(names::class_name("Box< bool, 1 >", None), "Box<bool, 1>");
    assert_eq!(names::class_name("Box< Crate >", Some(&[])), "Box<Crate>");
    assert_eq!(names::class_name("Box< T * >", Some(&["T".into()])), "Box<T *>");
}

#[test]
fn an_operator_is_one_part_of_a_name() {
    assert_eq!(names::split("a::B< c::d >::operator std::string"), ("a::B< c::d >", "operator std::string"));
    assert_eq!(names::split("a::operators::operator<"), ("a::operators", "operator<"));
}

#[test]
fn a_listing_keeps_its_line_numbers_unless_one_is_absurd() {
    let listing = |numbers: [usize; 2]| comment::listing(numbers.into_iter().map(|at| (Some(at), "x".to_owned())));
    assert_eq!(listing([2, 4]).unwrap(), "\nx\n\nx\n");
    assert_eq!(listing([1, 4_000_000_000]).unwrap(), "x\nx\n");
}

#[test]
fn xml_wins_over_the_html_beside_it_with_a_word_on_what_decides() {
    let from_xml = xml::compound("file", "a_8h", "a.h", "");
    let reading = read(&[("xml/a_8h.xml", &from_xml), ("html/b_8h.html", &html::document("b.h File Reference", ""))]);
    assert_eq!(reading.pages.iter().map(|page| &*page.name).collect::<Vec<_>>(), ["files/a.h"]);
    let warning = reading.diagnostics[0].to_string();
    assert!(["xml/a_8h.xml", "html/b_8h.html", "`path`"].iter().all(|part| warning.contains(part)), "{warning}");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_name_ends_in_its_last_part(name in "(a|é|operator|::|:|<|>| |\\(|\\)){0,12}") {
        let (scope, last) = names::split(&name);
        prop_assert!(name.trim_end().ends_with(last) && name.contains(scope));
    }
}
