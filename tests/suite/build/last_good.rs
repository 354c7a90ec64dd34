//! What a fault in one file leaves of the site.

use std::fs;

use super::{BROKEN, assert_same_site, contents, guides, refentry};
use crate::harness::Project;

/// A refpage that links to another and shows a picture.
fn linking(name: &str, other: &str) -> String {
    let section = format!(
        "<refsect1><title>Notes</title><para>Unlike <citerefentry><refentrytitle>{other}</refentrytitle></citerefentry>, \
         it likes {name}fish.<inlinegraphic fileref='{name}.svg'/></para></refsect1></refentry>"
    );
    refentry(name, "Turns.").replace("</refentry>", &section)
}

fn pair() -> Project {
    let project =
        Project::new().file("ref/spin.xml", linking("spin", "stop")).file("ref/stop.xml", linking("stop", "spin"));
    project.file("ref/spin.svg", "<svg/>").file("ref/stop.svg", "<svg/>")
}

#[test]
fn a_page_that_cannot_be_read_keeps_its_copy_its_links_and_its_search_entry() {
    let project = pair();
    project.run(&["build", "--out", "good"]).exits(0);
    project.write("ref/stop.xml", BROKEN);
    // Each of these fills the cache anew.
    project.run(&["search", "stopfish"]).prints("stop");
    project.write("ref/again.txt", "");
    project.run(&["build"]).exits(1).says("stop.xml:2");
    assert_same_site(&project.path("good"), &project.path("public"));

    project.write("ref/early.xml", refentry("early", "Comes first."));
    project.run(&["build"]).exits(1);
    assert!(project.page("ref/stop.html").attributes("main p a", "href")[0].starts_with("spin.html"));
    fs::remove_file(project.path("ref/stop.xml")).unwrap();
    project.build();
    assert!(!project.path("public/ref/stop.html").exists());
}

#[test]
fn without_the_cache_only_the_unreadable_page_is_spared() {
    for is_first_release in [false, true] {
        let project = pair().file("ref/other.xml", refentry("other", "Stays."));
        project.build();
        if is_first_release {
            let list = project.read("public/.refsite-files");
            project.write(
                "public/.refsite-files",
                list.lines().flat_map(|line| [line.split('\t').next().unwrap(), "\n"]).collect::<String>(),
            );
        }
        fs::remove_dir_all(project.path(".refsite")).unwrap();
        fs::remove_file(project.path("ref/spin.xml")).unwrap();
        project.write("ref/stop.xml", BROKEN);
        project.run(&["build"]).exits(1);
        project.page("ref/stop.html").shows("stopfish");
        assert!(!project.path("public/ref/spin.html").exists());
    }
}

#[test]
fn the_pages_of_a_broken_book_and_of_a_broken_file_of_doxygens_stay() {
    let project = Project::with_keys("[[source]]\nname = 'api'\npath = 'api'");
    let class = |name: &str| {
        format!(
            "<doxygen><compounddef id='{name}' kind='class'><compoundname>{name}</compoundname></compounddef></doxygen>"
        )
    };
    let project = project.file("api/classA.xml", class("Ring")).file("api/classB.xml", class("Hoop"));
    project.write("ref/book.xml", "<book><title>B</title><chapter id='one'><title>One</title></chapter></book>");
    project.run(&["build", "--out", "good"]).exits(0);
    project.write("api/classA.xml", "<doxygen><a></doxygen>");
    project.write("ref/book.xml", "<book><a></book>");
    project.run(&["build"]).exits(1);
    project.page("api/Ring.html").shows("class Ring");
    project.page("ref/one.html").shows("One");
}

#[test]
fn a_build_that_fails_on_a_template_changes_nothing() {
    let project = guides();
    project.build();
    let before = contents(&project.path("public"));
    project.write("ref/new.md", "# New\n");
    project.write("ref/one.md", "# One\n\nEdited.\n");
    let only_on_two = "{% if page.title == 'Two' %}{{ missing.field }}{% endif %}";
    for template in [only_on_two, "{% if %}"] {
        project.write("templates/page.html", template);
        project.run(&["build"]).exits(2).says("page.html");
        assert!(contents(&project.path("public")) == before);
    }
}
