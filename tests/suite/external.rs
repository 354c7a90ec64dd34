//! Links that leave the site: through tag files and inventories, and into the repository.

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;

use crate::harness::Project;

const TAGS: &str = "<tagfile>
<compound kind='class'><name>pot::Glaze</name><filename>glaze</filename>
 <member kind='function'><name>stir</name><anchorfile>glaze.html</anchorfile><anchor>a1</anchor></member></compound>
<compound kind='namespace'><name>pot</name><filename>pot.html</filename>
 <member kind='typedef'><name>Cone</name><anchorfile>pot.html</anchorfile><anchor>a2</anchor></member></compound>
<compound kind='struct'><name>kiln_log</name><filename>theirs.html</filename></compound>
<compound kind='file'><name>pot.h</name><filename>pot_8h.html</filename>
 <member kind='function'><name>heat_up</name><anchorfile>pot_8h.html</anchorfile><anchor>a3</anchor></member>
 <member kind='variable'><name>clay</name><anchorfile>pot_8h.html</anchorfile><anchor>a4</anchor></member></compound>
<compound kind='group'><name>pot_tools</name><title>Tools of the trade</title><filename>tools.html</filename></compound>
<compound kind='page'><name>safety</name><title>Safety</title><filename>safety.html</filename>
 <docanchor file='safety.html' title='Wear gloves'>gloves</docanchor></compound>
</tagfile>";

const HEADER: &str = "
/// The log.
struct kiln_log {};
namespace pot {
/// Fires what pot::Glaze::stir() has mixed.
///
/// It writes a kiln_log, takes `pot::Glaze<int>` and `clay`, and is no pot_tools. See pot.h, heat_up() and stir().
/// Read \\ref pot_tools, \\ref gloves and \\ref safety \"the rules\".
class Kiln : public Glaze<int> {
public:
    /// Sets the aim.
    void aim(Cone cone, int clay);
};
/// Has a member that is called like a function of theirs.
struct Burner { void heat_up(); };
}";

fn with_external(path: &str, url: &str) -> Project {
    Project::with_keys(&format!("[[external]]\npath = '{path}'\nurl = '{url}'"))
}

/// Each link in `selector` that holds `site`, as its text and the rest of its address.
fn links_to(project: &Project, page: &str, selector: &str, site: &str) -> Vec<String> {
    let (page, links) = (project.page(page), format!("{selector} a[href^='{site}']"));
    let pairs = page.texts(&links).into_iter().zip(page.attributes(&links, "href"));
    pairs.map(|(text, address)| format!("{text} {}", &address[site.len()..])).collect()
}

#[test]
fn a_tag_file_links_comments_signatures_and_bases_but_no_name_of_the_site() {
    for (url, site) in [("https://pot.example/api", "https://pot.example/api/"), ("../pot", "../../pot/")] {
        let project = with_external("pot.tag", url).file("pot.tag", TAGS).file("ref/kiln.h", HEADER);
        project.run(&["check", "--strict"]).exits(0);
        project.build();
        let wanted = [
            "pot::Glaze::stir() glaze.html#a1",
            "Glaze glaze.html",
            "pot::Glaze glaze.html",
            "pot::Glaze<int> glaze.html",
            "pot.h pot_8h.html",
            "stir() glaze.html#a1",
            "Tools of the trade tools.html",
            "Wear gloves safety.html#gloves",
            "the rules safety.html",
        ];
        let mut found = links_to(&project, "ref/pot.Kiln.html", "main", site);
        found.dedup();
        assert_eq!(found[..wanted.len()], wanted);
        assert_eq!(found[wanted.len()..], ["Cone pot.html#a2"]);
    }
}

#[test]
fn a_base_on_another_site_has_its_address_in_json() {
    let project = with_external("pot.tag", "https://pot.example").file("pot.tag", TAGS).file("ref/kiln.h", HEADER);
    let kiln = project.symbols().into_iter().find(|symbol| symbol["name"] == "Kiln").unwrap();
    let base = serde_json::json!([{"kind": "inherits", "name": "pot::Glaze", "url": "https://pot.example/glaze.html"}]);
    assert_eq!(kiln["relations"], base);
}

#[test]
fn an_inventory_links_a_guide_and_its_code() {
    let header = b"# Sphinx inventory version 2\n# Project: Pot\n# Version: 1\n# Packed with zlib.\n";
    let mut inventory = ZlibEncoder::new(header.to_vec(), Compression::fast());
    inventory.write_all(b"pot_spin c:function 1 c.html#c.$ -\nwheel c:member 1 c.html#c.$ -\n").unwrap();
    let guide = "# Throwing\n\nCall [`pot_spin`].\n\n```c\nint wheel = pot_spin(3); it.pot_spin(2);\n```\n";
    let project = with_external("objects.inv", "https://pot.example/").file("ref/throwing.md", guide);
    project.write("objects.inv", inventory.finish().unwrap());
    project.build();
    let found = links_to(&project, "ref/throwing.html", "main", "https://pot.example/");
    assert_eq!(found, ["pot_spin c.html#c.pot_spin"; 2]);
}

#[test]
fn a_link_through_a_tag_file_in_doxygens_xml_keeps_its_target() {
    let xml = "<doxygen><compounddef id='group__firing' kind='group'><compoundname>firing</compoundname>\
               <title>Firing</title><detaileddescription><para>Needs a \
               <ref refid='glaze' kindref='compound' external='pot.tag'>pot::Glaze</ref>.</para>\
               </detaileddescription></compounddef></doxygen>";
    let project =
        with_external("pot.tag", "https://pot.example/").file("pot.tag", TAGS).file("ref/group__firing.xml", xml);
    project.build();
    assert_eq!(links_to(&project, "ref/groups/firing.html", "main", "https://pot.example/"), ["pot::Glaze glaze.html"]);
}

#[test]
fn a_bad_list_is_an_error_that_costs_no_page_and_mending_it_rebuilds() {
    let project = with_external("pot.tag", "https://pot.example/").file("ref/kiln.h", HEADER);
    project.run(&["build"]).exits(1).says("can't read pot.tag");
    project.write("pot.tag", &TAGS[..200]);
    project.run(&["build"]).exits(1).says("never closed");
    project.page("ref/pot.Kiln.html").shows("Sets the aim.");
    let server = project.serve_with(&["--watch"]);
    project.write("pot.tag", TAGS);
    server.comes_to_show("/ref/pot.Kiln.html", "Tools of the trade");
}

#[test]
fn addresses_that_would_be_fetched_or_run_are_refused() {
    with_external("https://pot.example/objects.inv", "https://pot.example").run(&["check"]).exits(2).says("download");
    with_external("pot.tag", "javascript:x").run(&["check"]).exits(2).says("site.toml:7");
    Project::with_keys("source_url = 'https://git.example/kiln'").run(&["check"]).exits(2).says("has no `{path}`");
}

#[test]
fn a_declaration_leads_to_its_line_in_the_repository() {
    let project = Project::with_keys("source_url = 'https://git.example/kiln/blob/{commit}/src/{path}#L{line}'");
    project.write("ref/hot things/kiln.h", "\n/// Fires it.\nvoid fire();\n");
    project.build();
    let address = "blob/HEAD/src/hot%20things/kiln.h#L3";
    let found = links_to(&project, "ref/fire.html", ".signature", "https://git.example/kiln/");
    assert_eq!(found, [format!("Declared at line 3 of kiln.h {address}")]);
    assert!(project.model().to_string().contains(address));
}

#[test]
#[ignore = "needs cppreference-doc-en-html and python3-doc"]
fn the_lists_of_cppreference_and_python_are_understood() {
    let project = Project::with_keys(
        "[[external]]\npath = '/usr/share/devhelp/books/cppreference-doxygen-web.tag.xml'\nurl = 'https://x.example/w'\n\
         [[external]]\npath = '/usr/share/doc/python3/html/objects.inv'\nurl = 'https://x.example/3'",
    );
    project.write("ref/a.h", "/// Calls std::vector::push_back() and Py_INCREF().\nstd::string f(PyObject *list);\n");
    project.build();
    let wanted = [
        "std::vector::push_back() w/cpp/container/vector/push_back.html",
        "Py_INCREF() 3/c-api/refcounting.html#c.Py_INCREF",
        "std::string w/cpp/string/basic_string.html",
        "PyObject 3/c-api/structures.html#c.PyObject",
    ];
    assert_eq!(links_to(&project, "ref/f.html", "main", "https://x.example/"), wanted);
}
