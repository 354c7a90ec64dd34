//! Links between guides and comments, in one source and across several.

use super::{HEADER, beside_code, built, links, publishes};
use crate::harness::Project;

const SETUP: &str = "# Setting up {#setup}\n\n@anchor PUMP_MAX_hint\nText.\n\n## Fuses {#fuses}\n\n## Fine tuning\n";
const COMMENT: &str = "/** Stops.\n *\n * @ref setup, @ref fuses, @ref PUMP_MAX_hint, @ref setup.md, @ref md_docs_setup,\n\
    * [a](../docs/setup.md#fine-tuning), [b](#fuses), [c](@ref setup), <a href=\"../README.md\">d</a>. */\nvoid pump_stop(void);\n";
const GUIDE: &str = "# Use\n\n@ref pump_start, @ref pumps \"all\", [a](@ref fuses), [b](#fuses), [c][] and @ref\nsetup.\n\
    [d](../README.md), [e](../include/pump.h), @ref pump.h.\n\n[c]: @ref PUMP_MAX\n";

fn with_files(project: Project, folder: &str) -> Project {
    let files =
        [("README.md", "# Pumps\n"), ("docs/setup.md", SETUP), ("docs/use.md", GUIDE), ("include/stop.h", COMMENT)];
    files.into_iter().fold(project, |project, (name, text)| project.file(&format!("{folder}{name}"), text))
}

#[test]
fn in_one_source_each_reaches_the_other() {
    let project = built(with_files(beside_code(""), "ref/"));
    assert_eq!(
        links(&project, "ref/pump_stop.html")[..9],
        [
            "Setting up -> pages/setup.html",
            "Fuses -> pages/setup.html#fuses",
            "PUMP_MAX_hint -> pages/setup.html#PUMP_MAX_hint",
            "Setting up -> pages/setup.html",
            "Setting up -> pages/setup.html",
            "a -> pages/setup.html#fine-tuning",
            "b -> pages/setup.html#fuses",
            "c -> pages/setup.html",
            "d -> index.html",
        ]
    );
    assert_eq!(
        links(&project, "ref/guides/docs/use.html"),
        [
            "pump_start -> ../../pump_start.html#pump_start",
            "all -> ../../groups/pumps.html",
            "a -> ../../pages/setup.html#fuses",
            "b -> ../../pages/setup.html#fuses",
            "c -> ../../groups/pumps.html#PUMP_MAX",
            "Setting up -> ../../pages/setup.html",
            "d -> ../../index.html",
            "e -> ../../files/include/pump.h.html",
            "pump.h -> ../../files/include/pump.h.html",
        ]
    );
}

#[test]
fn across_sources_each_reaches_the_other() {
    let sources = "[[source]]\nname = 'api'\npath = 'include'\n[[source]]\nname = 'guide'\npath = 'docs'\n\
        [[source]]\nname = 'top'\npath = '.'\nformat = 'markdown'\nonly = ['./README.md']\n";
    let project = with_files(Project::empty().file("site.toml", sources).file("include/pump.h", HEADER), "");
    project.write("README.md", "# Pumps\n\n[set-up](docs/setup.md#fuses) and [header](include/pump.h)\n");
    let project = built(project);
    let addresses = |path| -> Vec<_> {
        links(&project, path).iter().map(|link| link.rsplit(" -> ").next().unwrap().replace("../", "")).collect()
    };
    let setup = |fragment: &str| format!("guide/setup.html{fragment}");
    let expected = ["", "#fuses", "#PUMP_MAX_hint", "", "", "#fine-tuning", "#fuses", ""].map(setup);
    assert_eq!(addresses("api/pump_stop.html")[..8], expected);
    let (group, header) = ("api/groups/pumps.html", "api/files/pump.h.html");
    let (fuses, most) = ("setup.html#fuses", "api/groups/pumps.html#PUMP_MAX");
    assert_eq!(
        addresses("guide/use.html"),
        ["api/pump_start.html#pump_start", group, fuses, fuses, most, "setup.html", "top/index.html", header, header]
    );
    assert_eq!(addresses("top/index.html"), ["guide/setup.html#fuses", header]);
    assert!(!project.path("public/top/include/pump.h").exists());
}

#[test]
fn the_words_of_a_heading_are_no_id_of_the_whole_source() {
    let project = beside_code("")
        .file("ref/a.md", "# A\n\n## pump_start\n\n## Usage\n")
        .file("ref/b.md", "# B\n\n@ref pump_start and @ref usage\n");
    let expected = ["pump_start -> ../pump_start.html#pump_start", "Usage -> a.html#usage"];
    assert_eq!(links(&built(project), "ref/guides/b.html"), expected);
    let plain = Project::new().file("ref/a.md", "# A\n\n## Usage\n").file("ref/b.md", "# B\n\n[gone](#usage)\n");
    plain.run(&["check"]).says("dead-anchor");
}

#[test]
fn paths_and_addresses_are_read_as_doxygen_reads_them() {
    let guide = "# A\n\n[a](docs/b.md) [b](group__pumps.html) [c](modules.html) [d](pump.h#L3) [e](structBig__valve.html) [f](pump_8h.html)\n";
    let project = beside_code("")
        .file("ref/README.md", "# Top\n")
        .file("ref/docs/a.md", guide)
        .file("ref/docs/b.md", "# B\n")
        .file("ref/valve.h", "/** Wide. */\nstruct Big_valve { int a; };\n");
    assert_eq!(
        links(&built(project), "ref/guides/docs/a.html"),
        [
            "a -> b.html",
            "b -> ../../groups/pumps.html",
            "c -> ../../index.html",
            "d -> ../../files/include/pump.h.html",
            "e -> ../../Big_valve.html",
            "f -> ../../files/include/pump.h.html"
        ]
    );
}

#[test]
fn a_link_publishes_no_code_and_a_dead_one_warns() {
    let project = beside_code("")
        .file("ref/src/pump.c", "static int zanzibar;\n")
        .file("ref/a.md", "# A\n\n[code](src/pump.c)\n\n[later](sub/README.md)\n")
        .file("ref/README.md", "# Top\n")
        .file("ref/include/stop.h", "/** See [this](../gone.md). */\nvoid pump_stop(void);\n");
    project
        .run(&["check"])
        .says("a.md:3")
        .says("a.md:5")
        .says("stop.h:1")
        .says("no source has a page for `../gone.md`");
    project.build();
    assert!(!publishes(&project, "zanzibar"));
}

#[test]
fn a_guide_links_to_the_readme_after_init() {
    let project = Project::empty().file("README.md", "# Zanzibar\n").file("include/pump.h", HEADER);
    let project = project.file("docs/use.md", "# Use\n\n[Back](../README.md)\n");
    project.run(&["init"]).exits(0);
    let linked = built(project);
    assert_eq!(links(&linked, "guide/use.html"), ["Back -> ../readme/index.html"]);
}

#[test]
fn a_macro_after_a_hidden_branch_can_be_linked_to() {
    let header = "/// @cond\n#if A\n#define ZANZIBAR 1\n#else\n#define ZANZIBAR 2\n#endif\n/// @endcond\n\n#define PUMP_MIN 1 ///< Least.\n";
    let project = built(beside_code("").file("ref/least.h", header).file("ref/a.md", "# A\n\n@ref PUMP_MIN\n"));
    assert_eq!(links(&project, "ref/guides/a.html"), ["PUMP_MIN -> ../files/least.h.html#PUMP_MIN"]);
    assert!(!publishes(&project, "zanzibar"));
}

#[test]
fn an_escaped_hash_makes_no_link() {
    let project = built(
        beside_code("").file("ref/a.md", "# A\n\n\\#pump_start stays, as does \\#PUMP_MAX, but not #pump_start.\n"),
    );
    let page = project.page("ref/guides/a.html");
    page.shows("#pump_start stays, as does #PUMP_MAX, but not pump_start.");
    assert_eq!(page.texts("main p a[href*='pump_start'], main p a[href*='PUMP_MAX']"), ["pump_start"]);
}
