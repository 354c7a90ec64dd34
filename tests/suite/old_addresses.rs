//! Redirects at the addresses that Doxygen gave a source's pages.

use std::process::Command;

use walkdir::WalkDir;

use crate::harness::{Page, Project, Run};

const HEADER: &str = r"
/** @file */
/** @page First_fire Your first firing
 * @section warming Warming */
/** @page search Searching */
/** @defgroup hot_Work Hot work
 * @{ */
/// The hottest.
#define KILN_MAX(cone) 1300
/// Opens one.
const char *kiln_open(const char *name, int hours = 2);
/// A state.
enum state { COLD /**< Safe. */ };
/** @} */
/// Pottery.
namespace pot {
/// A kiln.
template <class Fuel, int Shelves> class Kiln {
public:
    /// Fires.
    virtual void fire(Fuel &fuel) const = 0;
    /// Holds.
    using Shelf = Rack<Fuel, 2>;
    /// Counts.
    int count;
private:
    struct Secret {};
};
/// One for pointers.
template <class Fuel> class Kiln<Fuel *, 2> { public: /** Cools. */ void cool(); };
}
/// A long name.
struct A_very_long_name_that_goes_on_and_on_until_it_is_longer_than_any_file_name_that_the_other_program_would_give_it {};
";

/// Of the anchor that Doxygen gives `Kiln::count`.
const COUNT_HASH: &str = "2927d9e99ad6bf25e37df53935edab08";

fn project(keys: &str) -> Project {
    Project::with_keys(&format!("doxygen_addresses = true\n{keys}"))
        .file("ref/gas/my_kiln.h", HEADER)
        .file("ref/wood/my_kiln.h", "/** @file */\n")
        .file("ref/wood/Ash.h", "/** @file */\n")
}

#[track_caller]
fn target(project: &Project, old: &str) -> String {
    project.page(old).attributes("main a", "href").concat()
}

#[test]
fn classes_files_groups_pages_and_lists_forward_from_the_root() {
    let project = project("listings = true");
    project.build();
    for (old, new) in [
        ("classpot_1_1Kiln.html", "ref/pot.Kiln.html"),
        ("classpot_1_1Kiln-members.html", "ref/pot.Kiln.html"),
        ("classpot_1_1Kiln_3_01Fuel_01_5_00_012_01_4.html", "ref/pot.Kiln-Fuel-ptr-2.html"),
        ("namespacepot.html", "ref/pot.html"),
        ("group__hot__Work.html", "ref/groups/hot_Work.html"),
        ("First_fire.html", "ref/pages/First_fire.html"),
        ("gas_2my__kiln_8h.html", "ref/files/gas/my_kiln.h.html"),
        ("Ash_8h.html", "ref/files/wood/Ash.h.html"),
        ("Ash_8h_source.html", "ref/source/wood/Ash.h.html"),
        ("annotated.html", "ref/index.types.html"),
        ("files.html", "ref/index.html#in.files"),
        ("modules.html", "ref/index.html"),
    ] {
        assert_eq!(target(&project, old), new);
    }
    let served = project.serve().get("/namespacepot.html").is(200).page();
    assert_eq!(served.attributes("main a", "href"), ["ref/pot.html"]);
}

#[test]
fn they_replace_no_page_name_nothing_hidden_and_stay_out_of_the_sitemap() {
    let project = project("");
    project.write("site.toml", format!("base_url = 'https://kiln.example/'\n{}", project.read("site.toml")));
    project.build();
    assert!(!project.read("public/search.html").contains("redirect.js"));
    assert!(!project.read("public/sitemap.xml").contains("_1_1"));
    assert!(!project.path("public/structpot_1_1Kiln_1_1Secret.html").exists());
    assert_eq!(target(&project, "Ash_8h_source.html"), "ref/files/wood/Ash.h.html");
    project.write("site.toml", project.read("site.toml").replace("doxygen_addresses = true", ""));
    project.build();
    assert!(!project.path("public/namespacepot.html").exists());
}

#[test]
fn the_naming_keys_and_a_second_source_move_them() {
    let project = project(
        "doxygen_naming = { case_sense_names = false }\n[[source]]\nname = 'deep'\npath = 'ref'\n\
         doxygen_addresses = true\ndoxygen_naming = { create_subdirs = true, create_subdirs_level = 0 }",
    );
    project.build();
    assert_eq!(target(&project, "ref/classpot_1_1_kiln.html"), "../ref/pot.Kiln.html");
    let paths = WalkDir::new(project.path("public/deep")).into_iter().map(|entry| entry.unwrap().into_path());
    assert_eq!(paths.filter(|path| path.ends_with("d00/namespacepot.html")).count(), 1);
}

#[test]
fn guides_examples_and_tagged_structs_have_theirs_and_a_guide_may_link_to_one() {
    let guide =
        "# Setting up\n\n[a](structcone__s.html) [b](group__hot__Work.html#ga1234) [c](classpot_1_1Kiln.html#aHASH)\n";
    let project = project("guides = true")
        .file(
            "ref/cone.h",
            "/** A cone. */\ntypedef struct cone_s { int size; } cone_t;\n/** @example cone.c\n Melts. */\n",
        )
        .file("ref/cone.c", "int main() {}\n")
        .file("ref/docs/set-up.md", guide.replace("HASH", COUNT_HASH))
        .file("ref/docs/care.md", "# Care {#kiln_care}\n");
    project.build();
    for (old, new) in [
        ("md_docs_set_up.html", "ref/guides/docs/set-up.html"),
        ("md_docs_2set-up.html", "ref/guides/docs/set-up.html"),
        ("kiln_care.html", "ref/pages/kiln_care.html"),
        ("structcone__s.html", "ref/cone_s.html"),
        ("cone_8c-example.html", "ref/pages/cone.c.html"),
    ] {
        assert_eq!(target(&project, old), new);
    }
    let links = project.page("ref/guides/docs/set-up.html").attributes("main p a", "href");
    assert_eq!(links[..3], ["../../cone_s.html", "../../groups/hot_Work.html", "../../pot.Kiln.html#pot.Kiln.count"]);
}

#[test]
#[ignore = "needs doxygen"]
fn every_page_and_member_of_real_doxygen_has_its_redirect() {
    for (key, setting) in [
        ("", ""),
        ("case_sense_names = false", "CASE_SENSE_NAMES = NO"),
        ("create_subdirs = true", "CREATE_SUBDIRS = YES"),
    ] {
        let project = project(&format!("doxygen_naming = {{ {key} }}"));
        let settings = "INPUT = ref\nSTRIP_FROM_PATH = ref\nRECURSIVE = YES\nGENERATE_LATEX = NO\nHAVE_DOT = NO\nSEARCHENGINE = NO";
        project.write("Doxyfile", format!("{settings}\n{setting}\n"));
        Run::of(Command::new("doxygen").current_dir(project.path(""))).exits(0);
        project.build();
        let mut members = 0;
        for entry in WalkDir::new(project.path("html")) {
            let file = entry.unwrap().into_path();
            let old = file.strip_prefix(project.path("html")).unwrap().to_str().unwrap();
            let is_part_of_a_list = ["functions_", "globals_"].iter().any(|list| old.starts_with(list));
            if !old.ends_with(".html") || is_part_of_a_list {
                continue;
            }
            let known = project.page(old).attributes("script", "data-members").concat();
            let anchors = Page::parse(&project.read(&format!("html/{old}"))).attributes(".contents a[id]", "id");
            for anchor in anchors.iter().filter(|anchor| anchor.len() > 32) {
                assert!(known.contains(&format!("{}=", &anchor[anchor.len() - 8..])), "{old}#{anchor}");
                members += 1;
            }
        }
        assert_eq!(members, 8);
    }
}
