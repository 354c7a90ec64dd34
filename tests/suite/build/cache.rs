//! When the cache is used, and when it is not.

use std::fs;
use std::path::PathBuf;

use super::{BROKEN, files_in, guides, refentry};
use crate::harness::{Project, Run};

fn generations(project: &Project) -> Vec<PathBuf> {
    let entries = fs::read_dir(project.path(".refsite/site.toml")).unwrap().map(|entry| entry.unwrap().path());
    entries.filter(|path| path.is_dir()).collect()
}

#[track_caller]
fn finds(project: &Project, word: &str) -> Run {
    project.run(&["search", word, "--json"]).exits(0).prints(".html")
}

#[test]
fn a_cache_that_a_full_disk_left_unmarked_is_hidden_from_git_again() {
    let project = guides().file(".refsite/site.toml/lock", "").file(".refsite/.gitignore", "");
    project.build();
    assert_eq!(project.read(".refsite/.gitignore"), "*\n");
    assert!(project.read(".refsite/CACHEDIR.TAG").starts_with("Signature: "));
}

#[test]
fn what_build_left_is_used_until_a_source_changes() {
    let project = guides();
    project.build();
    let first = generations(&project);
    finds(&project, "walrus");
    project.serve().get("/ref/two.html").page().shows("walrus");
    assert_eq!(generations(&project), first);

    project.write("ref/two.md", "# Two\n\nA narwhal.\n");
    finds(&project, "narwhal");
    project.write("ref/new.md", "# New\n\nA penguin.\n");
    finds(&project, "penguin");
    assert_eq!(generations(&project).len(), 1);
}

#[test]
fn an_include_and_site_toml_count_as_sources() {
    let page = refentry("spin", "<xi:include xmlns:xi='http://www.w3.org/2001/XInclude' href='a.inc' parse='text'/>");
    let project = Project::new().file("ref/spin.xml", page).file("ref/a.inc", "A walrus.");
    finds(&project, "walrus");
    project.write("ref/a.inc", "A narwhal.");
    finds(&project, "narwhal");
    project.write("site.toml", "[[source]]\nname = 'renamed'\npath = 'ref'\n");
    finds(&project, "narwhal").prints("renamed/spin.html");
}

#[test]
fn the_cache_sees_an_edit_that_keeps_the_size_and_the_time() {
    let project = guides();
    project.build();
    let time = project.path("ref/two.md").metadata().unwrap().modified().unwrap();
    project.write("ref/two.md", "# Two\n\nA beluga.\n");
    fs::File::options().write(true).open(project.path("ref/two.md")).unwrap().set_modified(time).unwrap();
    finds(&project, "beluga");
}

#[cfg(unix)]
#[test]
fn the_cache_sees_a_swapped_symlink() {
    let project = Project::with_keys("allow = ['shared']")
        .file("ref/a.md", "{{#include file}} {{#include folder/b}} {{#include ../shared/b}}");
    let point = |link: &str, target: &str| {
        let _ = fs::remove_file(project.path(link));
        std::os::unix::fs::symlink(project.path(target), project.path(link)).unwrap();
    };
    let links = [("ref/file", "ref/1/b"), ("ref/folder", "ref/2"), ("shared", "3")];
    for (folder, word) in
        [("ref/1", "one"), ("ref/2", "two"), ("3", "six"), ("ref/4", "elk"), ("ref/5", "gnu"), ("6", "yak")]
    {
        project.write(&format!("{folder}/b"), word);
    }
    for (link, target) in links {
        point(link, target);
    }
    finds(&project, "six");
    for ((link, _), (target, word)) in links.into_iter().zip([("ref/4/b", "elk"), ("ref/5", "gnu"), ("6", "yak")]) {
        point(link, target);
        finds(&project, word);
    }
}

#[test]
fn the_cache_sees_a_new_rule_of_gits() {
    let project = guides().file("ref/one.md", "# One\n\n{{#include note.txt}}").file("ref/note.txt", "A narwhal.");
    for (word, rules) in [("walrus", "two.md"), ("narwhal", "two.md\n*.txt")] {
        finds(&project, word);
        project.write("ref/.gitignore", rules);
        project.run(&["search", word]).exits(1).says("Nothing matches");
    }
}

#[test]
fn an_error_is_reported_again_from_the_cache() {
    let project = Project::new().file("ref/spin.xml", refentry("spin", "Turns.")).file("ref/broken.xml", BROKEN);
    project.run(&["build"]).exits(1);
    let first = generations(&project);
    project.serve().says("broken.xml:2", 1);
    assert_eq!((first.len(), generations(&project)), (1, first));
}

#[test]
fn damage_to_any_file_of_the_cache_is_repaired_quietly() {
    let project = guides();
    let right = finds(&project, "walrus").stdout;
    let filled =
        || files_in(&project.path(".refsite/site.toml")).into_iter().filter(|f| f.metadata().unwrap().len() > 0);
    assert!(filled().count() > 1);
    for number in 0..filled().count() {
        let file = filled().nth(number).unwrap();
        let mut bytes = fs::read(&file).unwrap();
        let middle = bytes.len() / 2;
        bytes[middle] ^= 0x55;
        match number % 3 {
            0 => fs::write(&file, &bytes).unwrap(),
            1 => fs::write(&file, &bytes[..middle]).unwrap(),
            _ => fs::remove_file(&file).unwrap(),
        }
        let run = finds(&project, "walrus");
        assert_eq!((&run.stdout, run.stderr.as_str()), (&right, ""), "{}", file.display());
    }
}

#[test]
fn a_cache_that_cannot_be_written_falls_back_and_says_why_only_at_the_last() {
    let project = guides().file(".refsite", "a file, where the folder would be").file("../tmp/keep", "");
    assert_eq!(finds(&project, "walrus").stderr, "");
    assert!(project.path("../cache/sites").is_dir());

    let search = |temp: &str| {
        let (mut command, temp) = (project.command(&["search", "walrus"]), project.path(temp));
        command.env("REFSITE_CACHE_DIR", project.path(".refsite")).envs(["TMPDIR", "TMP"].map(|name| (name, &temp)));
        Run::of(&mut command)
    };
    search("../tmp").exits(0);
    assert_eq!(files_in(&project.path("../tmp")).len(), 1);
    search(".refsite").exits(1).says("can't write .refsite").says("REFSITE_CACHE_DIR");
}

#[test]
fn a_running_server_keeps_its_index_through_other_builds() {
    let project = guides();
    let server = project.serve();
    project.write("ref/two.md", "# Two\n\nA narwhal.\n");
    project.build();
    assert_eq!(generations(&project).len(), 2);
    assert_eq!(server.get("/api/search?q=walrus").json()["hits"][0]["name"], "Two");
}
