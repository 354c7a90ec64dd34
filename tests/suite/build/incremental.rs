//! A build takes what it can from the last one, and gives what a cold one would.

use std::fs;

use super::{contents, refentry};
use crate::harness::Project;

/// A reference, a header whose comment links to a guide, and two sources of guides.
fn site() -> Project {
    let sources = ["api", "guide", "notes"].map(|name| format!("[[source]]\nname = '{name}'\npath = '{name}'\n"));
    Project::with_keys(&sources.concat())
        .file("ref/spin_up.xml", refentry("spin_up", "It spins."))
        .file("api/tap.h", "/** Opens. See \\ref linked and \\ref late. */\nvoid tap_open(void);\n")
        .file("guide/one.md", "# One\n\nSee [](two.md), [a part](two.md#wear) and `tap_open`.\n")
        .file("guide/two.md", "# Two\n\nA walrus.\n")
        .file("guide/three.md", "# Three {#linked}\n")
        .file("guide/plan.svg", "<svg/>")
        .file("notes/a.md", "# Notes\n\nSee [](../guide/two.md) and `spin_up`.\n")
}

/// Builds, and holds the folder and the messages against those of a build from nothing.
#[track_caller]
fn builds_as_if_cold(project: &Project) {
    let warm = project.run(&["build", "--verbose"]);
    fs::rename(project.path(".refsite"), project.path(".kept")).unwrap();
    let cold = project.run(&["build", "--verbose", "--out", "cold"]);
    assert_eq!(warm.stderr, cold.stderr);
    let (ours, theirs) = (contents(&project.path("public")), contents(&project.path("cold")));
    assert!(ours.keys().eq(theirs.keys()));
    assert_eq!(ours.iter().find(|&(path, bytes)| theirs[path] != *bytes).map(|(path, _)| path), None);
    for folder in ["cold", ".refsite"] {
        fs::remove_dir_all(project.path(folder)).unwrap();
    }
    fs::rename(project.path(".kept"), project.path(".refsite")).unwrap();
}

#[test]
fn any_edit_to_a_guide_gives_the_site_that_a_cold_build_does() {
    let project = site();
    project.build();
    for (file, text) in [
        ("guide/two.md", "# Two\n\nA narwhal, [gone](gone.md), and `spin_up`.\n"),
        ("guide/two.md", "# Also two\n\n## Wear\n\n![A plan](plan.svg)\n"),
        ("guide/one.md", "---\ndescription: First.\norder: 9\n---\n# One\n\n[spin_up]\n\n```c\ntap_open();\n```\n"),
        ("guide/two.md", "# Two\n\n## Wear {#late}\n"),
        ("guide/three.md", "# Renamed {#linked}\n"),
        ("guide/one.md", "# One\n\n\\copydoc tap_open\n"),
        ("guide/one.md", "# One\n"),
        ("guide/four.md", "# Four\n"),
        ("guide/two.md", "---\ndraft: true\n---\n# Two\n"),
    ] {
        project.write(file, text);
        builds_as_if_cold(&project);
    }
    project.page("api/tap_open.html").shows("Renamed");
}

#[test]
fn a_folder_that_was_tampered_with_is_mended_and_a_new_template_is_used() {
    let project = site();
    project.build();
    let page = project.read("public/ref/spin_up.html");
    project.write("public/ref/spin_up.html", page.replace("spins", "stops"));
    builds_as_if_cold(&project);
    fs::remove_file(project.path("public/api/tap_open.html")).unwrap();
    project.write("guide/two.md", "# Two\n\nA narwhal.\n");
    builds_as_if_cold(&project);
    project.write("templates/footer.html", "A penguin.");
    project.build();
    assert!(project.read("public/ref/spin_up.html").contains("A penguin."));
}

#[test]
fn a_file_that_is_only_looked_for_counts_as_an_input() {
    let project = Project::with_keys("examples = ['first', 'second']")
        .file("ref/tap.h", "/** Opens. \\include use.c */\nvoid tap_open(void);\n")
        .file("first/other.c", "")
        .file("second/deep/use.c", "farthest();");
    for (file, text) in [("", "farthest"), ("second/use.c", "nearer"), ("first/use.c", "nearest")] {
        if !file.is_empty() {
            project.write(file, format!("{text}();"));
        }
        project.build();
        project.page("ref/tap_open.html").shows(text);
    }
}
