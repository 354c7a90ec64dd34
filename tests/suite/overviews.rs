//! The class hierarchy, and the page of all that is deprecated.

use crate::harness::Project;

#[test]
fn the_hierarchy_lists_a_class_under_each_base_and_its_heirs_once() {
    let code = "/// Can be read.\nstruct In {};\nstruct Out {};\nstruct Both : In, Out {};\nstruct File : Both {};\n\
        struct Fault : std::runtime_error {};\nstruct Single {};";
    let project = Project::new().file("ref/a.h", code);
    project.build();
    let page = project.page("ref/index.hierarchy.html");
    let again = "Both Its derived classes are listed above.";
    assert_eq!(page.texts(".hierarchy > li > p"), ["In Can be read.", "Out", "std::runtime_error"]);
    assert_eq!(page.texts(".hierarchy > li > ul > li > p"), ["Both", again, "Fault"]);
    assert_eq!(page.attributes(".hierarchy ul ul a", "href"), ["../ref/File.html"]);
}

#[test]
fn deep_and_circular_hierarchies_are_listed_whole() {
    let chain: String = (1..30).map(|at| format!("struct C{at} : C{} {{}};\n", at - 1)).collect();
    let project =
        Project::new().file("ref/a.h", format!("struct C0 {{}};\n{chain}struct X : Y {{}};\nstruct Y : X {{}};"));
    project.build();
    let page = project.page("ref/index.hierarchy.html");
    assert_eq!(page.texts(".hierarchy > li > p"), ["C0", "C10", "C20", "X"]);
    page.shows("32 classes").shows("C29");
}

const OLD: &str = "/** \\file\n \\deprecated Include new.h. */\n\
    /// Makes one.\nvoid create();\n\
    /// Makes one badly.\n/// \\deprecated Use create() instead.\nvoid make();\n\
    [[deprecated(\"takes too long\")]] void wait(int seconds);\nvoid wait();\n\
    /// A pump.\n/// \\deprecated All pumps are.\nstruct Pump {\n/// \\deprecated Always zero.\nint level;\n/// Fine.\nint flow; };\n\
    enum Mode { FAST, ///< \\deprecated It was not.\n SLOW };\n\
    /// \\private\n/// \\deprecated Secret.\nvoid hidden();";

#[test]
fn what_is_deprecated_is_listed_with_its_reason() {
    let project = Project::new().file("ref/old.h", OLD);
    project.build();
    let page = project.page("ref/index.deprecated.html");
    assert_eq!(page.texts("main h2"), ["Functions", "Types", "Constants", "Fields", "Files and topics"]);
    assert_eq!(page.texts("main dt"), ["make", "wait 1 of 2 declarations", "Pump", "FAST", "Pump::level", "old.h"]);
    let reasons =
        ["Use create() instead.", "takes too long", "All pumps are.", "It was not.", "Always zero.", "Include new.h."];
    assert_eq!(page.texts("main dd > p:not(.aside)"), reasons);
    assert!(page.attributes("main dd a", "href")[0].starts_with("create.html"));
}

#[test]
fn a_registry_and_a_refpage_say_when_and_why() {
    let registry = "<registry><commands><command><proto>void <name>xyOld</name></proto></command></commands>\
        <feature api='xy' name='XY_1_0' number='1.0'><require><command name='xyOld'/></require></feature>\
        <feature api='xy' name='XY_2_0' number='2.0'><deprecate><command name='xyOld'/></deprecate></feature></registry>";
    let refpage = "<refentry><refnamediv><refname>xyOld</refname><refpurpose>Do it</refpurpose></refnamediv>\
        <refsynopsisdiv><funcsynopsis><funcprototype><funcdef>void <function>xyOld</function></funcdef><void/>\
        </funcprototype></funcsynopsis></refsynopsisdiv><refsect1><title>Notes</title><para>xyOld is deprecated by version 2.0.</para>\
        <para>xyOld is deprecated in favour of xyNew.</para></refsect1></refentry>";
    let source = |version| format!("[[source]]\nname = 'ref'\nversion = '{version}'\npath = 'ref'\n");
    let site = format!("title = 'T'\n{}{}[[registry]]\nsource = 'ref'\npath = 'xy.xml'", source("1.0"), source("2.0"));
    let project = Project::empty().file("site.toml", site).file("xy.xml", registry).file("ref/xyOld.xml", refpage);
    project.build();
    let page = project.page("ref/2.0/index.deprecated.html");
    assert_eq!(page.texts("main dt"), ["xyOld Deprecated in 2.0"]);
    assert_eq!(page.texts("main dd > p:not(.aside)"), ["xyOld is deprecated in favour of xyNew."]);
    assert!(!project.path("public/ref/1.0/index.deprecated.html").exists());
}

#[test]
fn the_sidebar_the_index_the_sitemap_and_doxygens_addresses_lead_to_them() {
    let site = "title = 'T'\nbase_url = 'https://example.org/'\n\
        [[source]]\nname = 'ref'\npath = 'ref'\ndoxygen_addresses = true";
    let code = format!("{OLD}\nstruct Jet : Pump {{}};\nvoid hierarchy();");
    let project = Project::empty().file("site.toml", site).file("ref/old.h", code);
    project.build();
    let both = ["../ref/index.hierarchy.html", "../ref/index.deprecated.html"].map(String::from);
    for (page, links) in [("ref/index.html", "main .shortcuts a"), ("ref/hierarchy.html", ".shelves a")] {
        let found = project.page(page).attributes(links, "href");
        assert!(both.iter().all(|address| found.contains(address)), "{page}: {found:?}");
    }
    for (old, new) in [("hierarchy", "hierarchy"), ("inherits", "hierarchy"), ("deprecated", "deprecated")] {
        let address = format!("ref/index.{new}.html");
        assert!(project.read(&format!("public/{old}.html")).contains(&address), "{old}");
        assert!(project.read("public/sitemap.xml").contains(&address));
    }
}

#[test]
fn a_source_with_nothing_to_list_has_neither_page() {
    let project = Project::with_keys("doxygen_addresses = true").file("ref/a.h", "struct Single {};");
    project.build();
    assert!(!project.read("public/ref/index.html").contains("Overviews"));
    assert!(!project.path("public/ref/index.hierarchy.html").exists());
    assert!(project.read("public/hierarchy.html").contains("ref/index.types.html"));
}
