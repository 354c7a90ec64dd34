use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use proptest::prelude::*;

use super::*;
use crate::base::testing::{seeded, write_files};

const SITE: &str = "https://kiln.example/docs";

fn read_bytes(bytes: &[u8]) -> Result<Vec<OutsideSymbol>> {
    let folder = write_files(&[]);
    let path = folder.path().join("list");
    std::fs::write(&path, bytes).unwrap();
    read(&ExternalConfig { path, url: SITE.to_owned() })
}

/// Each name, with its address from the site's.
fn listed(bytes: &[u8]) -> Vec<String> {
    let line = |symbol: &OutsideSymbol| format!("{} {}", symbol.name, symbol.address.replace(SITE, ""));
    read_bytes(bytes).unwrap().iter().map(line).collect()
}

fn inventory(lines: &[u8]) -> Vec<u8> {
    let header = b"# Sphinx inventory version 2\n# Project: Kiln\n# Version: \n# The rest is packed with zlib.\n";
    let mut encoder = ZlibEncoder::new(header.to_vec(), Compression::fast());
    encoder.write_all(lines).unwrap();
    encoder.finish().unwrap()
}

fn member(kind: &str, name: &str, file: &str, anchor: &str) -> String {
    format!(
        "<member kind='{kind}'><name>{name}</name><anchorfile>{file}</anchorfile><anchor>{anchor}</anchor></member>"
    )
}

fn tag_file(compounds: &[(&str, &str, &str, String)]) -> Vec<u8> {
    let compound = |(kind, name, file, members): &(&str, &str, &str, String)| {
        format!("<compound kind='{kind}'><name>{name}</name><filename>{file}</filename>{members}</compound>")
    };
    format!("<tagfile>{}</tagfile>", compounds.iter().map(compound).collect::<String>()).into_bytes()
}

#[test]
fn a_file_does_not_make_a_namespaces_member_global() {
    let fire = member("function", "fire", "n.html", "a1");
    let file = ("file", "kiln.h", "kiln_8h", fire.clone() + &member("define", "HOT", "", "a2"));
    let found = listed(&tag_file(&[file, ("namespace", "kiln", "n.html", fire)]));
    assert_eq!(found, ["kiln /n.html", "kiln.h /kiln_8h.html", "kiln::fire /n.html#a1", "HOT /kiln_8h.html#a2"]);
}

#[test]
fn twins_friends_remarks_and_stock_pages_are_left_out() {
    let members = member("friend", "peek", "c.html", "a") + &member("function", "cool (slowly)", "c.html", "b");
    let found = listed(&tag_file(&[
        ("class", "Kiln", "c.html", members + &member("function", "operator()", "c.html", "c")),
        ("file", "", "a.html", member("function", "helper", "a.html", "a")),
        ("file", "", "b.html", member("function", "helper", "b.html", "a")),
        ("page", "deprecated", "deprecated.html", String::new()),
    ]));
    assert_eq!(found, ["Kiln /c.html", "Kiln::operator() /c.html#c"]);
}

#[test]
fn an_inventory_has_c_members_labels_and_dotted_python_names() {
    let lines = "kiln.heat c:member 1 c.html#c.$ -\nfire.hours c:functionParam 1 c.html#c.fire -\n\
                 first firing std:label -1 start.html#first Your first firing\nopen py:function 1 f.html#$ -\n\
                 kiln.open py:function 1 f.html#$ -\nKiln::operator int cpp:function 1 k.html#x -\n";
    let wanted = [
        "kiln::heat /c.html#c.kiln.heat",
        "first firing /start.html#first",
        "kiln.open /f.html#kiln.open",
        "Kiln::operator int /k.html#x",
    ];
    assert_eq!(listed(&inventory(lines.as_bytes())), wanted);
}

#[test]
fn a_bad_inventory_says_what_is_wrong() {
    let whole = inventory("fire c:function 1 c.html#$ -\n".repeat(20).as_bytes());
    for (bytes, cause) in [
        (&whole[..whole.len() - 6], "cut short"),
        (&inventory(&vec![b' '; (64 << 20) + 1])[..], "limit of 64 MiB"),
        (b"# Sphinx inventory version 1\n", "version 1"),
        (&inventory(b"some prose\n")[..], "no list of objects"),
        (b"<html>Not found</html>", "neither"),
    ] {
        let fault = read_bytes(bytes).unwrap_err();
        assert!(fault.message.contains(cause), "{fault}");
    }
}

fn stays_in_its_site(symbols: &[OutsideSymbol]) -> bool {
    let is_plain = |address: &str| address.bytes().all(|byte| byte.is_ascii_graphic() && !b"\"<>\\".contains(&byte));
    symbols.iter().all(|symbol| symbol.address.starts_with(SITE) && is_plain(&symbol.address))
}

const TAG_PIECES: [&str; 14] = [
    "<compound kind='class'>",
    "<compound kind='file'>",
    "</compound>",
    "<member kind='enumeration'>",
    "</member>",
    "<name>a::b</name>",
    "<name/>",
    "<filename>javascript:x \"é</filename>",
    "<anchorfile>//b/\\</anchorfile>",
    "<anchor>&lt;#</anchor>",
    "<enumvalue anchor='v'>V</enumvalue>",
    "<docanchor>id</docanchor>",
    "&amp;",
    "<",
];

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_tag_file_gives_a_fault_or_plain_addresses_in_its_site(
        pieces in prop::collection::vec(prop::sample::select(&TAG_PIECES[..]), 0..8)
    ) {
        for (start, end) in [("", ""), ("<compound kind='class'><name>C</name>", "</compound>")] {
            match read_bytes(format!("<tagfile>{start}{}{end}</tagfile>", pieces.concat()).as_bytes()) {
                Ok(symbols) => prop_assert!(stays_in_its_site(&symbols), "{symbols:?}"),
                Err(fault) => prop_assert!(fault.position.is_some() && fault.hint.is_some(), "{fault}"),
            }
        }
    }

    #[test]
    fn every_object_of_an_inventory_is_read(
        objects in prop::collection::vec(("[a-z]{1,5}( [a-z]{1,3})?(::é)?", "[a-z:/\"<é#\\\\]{0,9}"), 0..9)
    ) {
        let lines: String = objects.iter().map(|(name, place)| format!("{name} cpp:class 1 {place} -\n")).collect();
        let symbols = read_bytes(&inventory(lines.as_bytes())).unwrap();
        prop_assert!(symbols.iter().map(|symbol| &symbol.name).eq(objects.iter().map(|(name, _)| name)));
        prop_assert!(stays_in_its_site(&symbols), "{symbols:?}");
    }

    #[test]
    fn a_damaged_inventory_is_never_misread(at in 0..200usize, byte: u8, is_cut: bool) {
        let whole = inventory(b"fire c:function 1 c.html#$ -\ncool c:macro 1 d.html#$ -\n");
        let (mut damaged, at) = (whole.clone(), at % whole.len());
        if is_cut { damaged.truncate(at) } else { damaged[at] = byte }
        if let Ok(symbols) = read_bytes(&damaged) {
            prop_assert_eq!(symbols, read_bytes(&whole).unwrap());
        }
    }
}
