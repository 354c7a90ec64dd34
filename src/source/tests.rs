use std::path::PathBuf;

use super::*;
use crate::base::testing::write_files;
use crate::model::SourceConfig;

fn open(path: PathBuf, edit: impl FnOnce(&mut SourceConfig)) -> Folder {
    let mut source = SourceConfig { path, ..SourceConfig::default() };
    edit(&mut source);
    Folder::open(&source).unwrap()
}

fn names(folder: &Folder) -> Vec<String> {
    folder.list(|extension| extension == "md").files.into_iter().map(|file| file.relative).collect()
}

#[test]
fn hidden_excluded_and_built_files_are_not_listed() {
    let files = ["A.MD", "b/c.md", "b/old/d.md", ".git/e.md", "out/f.md", "out/.refsite-files", "g.png"];
    let temp = write_files(&files.map(|name| (name, "")));
    let folder = open(temp.path().into(), |source| source.exclude = vec!["old".into()]);
    assert_eq!(names(&folder), ["A.MD", "b/c.md"]);
}

#[test]
fn only_the_chosen_files_and_folders_are_listed() {
    let temp = write_files(&["a.md", "b/a.md", "b/c/d.md", "b/c/old.md", "e/f.md"].map(|name| (name, "")));
    let chosen = |globs: &[&str]| {
        names(&open(temp.path().into(), |source| {
            source.only = globs.iter().map(|&glob| glob.to_owned()).collect();
            source.exclude = vec!["old.md".into()];
        }))
    };
    assert_eq!(chosen(&["./a.md", "b/c"]), ["a.md", "b/c/d.md"]);
    assert_eq!(chosen(&["a.*"]), ["a.md", "b/a.md"]);
}

#[test]
fn a_reference_leaves_the_folder_only_where_that_is_allowed() {
    let temp = write_files(&[("docs/a.md", ""), ("shared/b.png", "")]);
    let fenced = open(temp.path().join("docs"), |_| {});
    let from = fenced.root().join("a.md");
    for reference in ["../shared/b.png", "%2e%2e/shared/b.png", "../shared/missing.png"] {
        assert_eq!(fenced.resolve(&from, reference).unwrap_err().code, "outside-source", "{reference}");
    }
    assert_eq!(fenced.resolve(&from, "https://example.org/b.png").unwrap_err().code, "network-reference");

    let open = open(temp.path().join("docs"), |source| source.allow = vec![temp.path().join("shared")]);
    assert_eq!(open.attachment(&from, "../shared/b.png").unwrap().name, "files-1/b.png");
}

#[cfg(unix)]
#[test]
fn a_symlink_out_of_the_folder_is_reported_and_not_followed() {
    let temp = write_files(&[("docs/a.md", ""), ("private/b.md", "")]);
    std::os::unix::fs::symlink(temp.path().join("private"), temp.path().join("docs/link")).unwrap();
    let folder = open(temp.path().join("docs"), |_| {});
    assert_eq!(names(&folder), ["a.md"]);
    assert_eq!(folder.list(|_| true).diagnostics[0].code, "outside-source");
    assert_eq!(folder.resolve(&folder.root().join("a.md"), "link/b.md").unwrap_err().code, "outside-source");
}

/// The Markdown files of the source at `path`, in a repository with these rules at its top.
fn kept_by(rules: &str, path: &str) -> Vec<String> {
    let files = ["docs/a.md", "docs/b.local.md", "docs/tmp/c.md", "gen/xml/d.md", "gen/xml/e.bak.md"];
    let rule_files = [(".gitignore", rules), (".git/HEAD", ""), ("gen/xml/.gitignore", "*.bak.md")];
    let temp = write_files(&[&files.map(|name| (name, ""))[..], &rule_files].concat());
    names(&open(temp.path().join(path), |_| {}))
}

#[test]
fn what_git_ignores_is_not_listed() {
    assert_eq!(kept_by("*.local.md\ntmp/\n/gen", "."), ["docs/a.md"]);
    assert_eq!(kept_by("*.local.md\n/docs/tmp", "docs"), ["a.md"]);
    assert_eq!(kept_by("docs/*\n!docs/a.md", "docs"), ["a.md"]);
    assert_eq!(kept_by("*\n!*/\n!a.md", "docs"), ["a.md"]);
    assert_eq!(kept_by("*", "."), [""; 0]);
}

#[test]
fn the_path_of_a_source_is_read_however_it_is_ignored() {
    for rules in ["gen/", "gen/**", "/gen/xml/*", "*"] {
        assert_eq!(kept_by(rules, "gen/xml"), ["d.md"], "{rules}");
    }
    assert_eq!(kept_by("*.local.md", "docs/b.local.md"), ["b.local.md"]);
}

#[test]
fn rules_hold_without_a_repository_and_stop_at_one() {
    let files = [(".gitignore", "b.md"), ("docs/a.md", ""), ("docs/b.md", ""), ("lib/b.md", ""), ("lib/c.md", "")];
    let temp = write_files(&[&files[..], &[("lib/.git/info/exclude", "c.md")]].concat());
    assert_eq!(names(&open(temp.path().join("docs"), |_| {})), ["a.md"]);
    assert_eq!(names(&open(temp.path().join("lib"), |_| {})), ["b.md"]);
    assert_eq!(names(&open(temp.path().join("docs"), |source| source.gitignore = Some(false))), ["a.md", "b.md"]);
}

#[test]
fn an_excluded_file_may_be_included_and_an_ignored_one_only_where_it_is_allowed() {
    let files = ["old/a.txt", "b.env", "made/c.txt", ".d.txt"].map(|name| (name, ""));
    let temp = write_files(&[&files[..], &[(".gitignore", "*.env\nmade/")]].concat());
    let verdicts = |allow: &[&str]| {
        let folder = open(temp.path().into(), |source| {
            source.exclude = vec!["old".into()];
            source.allow = allow.iter().map(|place| temp.path().join(place)).collect();
        });
        let from = folder.root().join("index.md");
        files.map(|(name, _)| (folder.included(&from, name).is_ok(), folder.attachment(&from, name).is_ok()))
    };
    assert_eq!(verdicts(&[]), [(true, false), (false, false), (false, false), (false, false)]);
    assert_eq!(verdicts(&["made", "b.env"]), [(true, false), (true, true), (true, true), (false, false)]);
}

#[cfg(unix)]
#[test]
fn a_symlink_gets_no_file_past_exclude() {
    let temp = write_files(&["staff/a.md", "v2/b.md", "v2/c.md"].map(|name| (name, "")));
    for (link, target) in [("d.md", "staff/a.md"), ("team", "staff"), ("latest", "v2")] {
        std::os::unix::fs::symlink(target, temp.path().join(link)).unwrap();
    }
    let folder = open(temp.path().into(), |source| source.exclude = vec!["staff".into(), "v2/c.md".into()]);
    assert_eq!(names(&folder), ["latest/b.md", "v2/b.md"]);
}
