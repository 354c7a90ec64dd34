use super::*;
use crate::base::testing::write_files;

fn write(folder: &Path, files: &[(&str, &str)]) -> Output {
    let output = Output::open(folder, Product::Site).unwrap();
    let paths: Vec<_> = files.iter().map(|(path, _)| path.to_string()).collect();
    output.write(&paths, |_| String::new(), |number| Ok(files[number].1.as_bytes().to_vec().into())).unwrap();
    output
}

/// Gives the codes of the faults.
fn build(folder: &Path, files: &[(&str, &str)]) -> Vec<&'static str> {
    write(folder, files).finish(|_, _| false).unwrap().iter().map(|fault| fault.code).collect()
}

/// Each file but the marker, as `path=content`.
fn listing(folder: &Path) -> Vec<String> {
    let entries = walkdir::WalkDir::new(folder).sort_by_file_name().into_iter().map(Result::unwrap);
    let files = entries.filter(|entry| entry.file_type().is_file() && entry.file_name() != Product::Site.ledger_name());
    let line = |path: &Path| {
        let name = path.strip_prefix(folder).unwrap().to_string_lossy().replace('\\', "/");
        format!("{name}={}", fs::read_to_string(path).unwrap())
    };
    files.map(|entry| line(entry.path())).collect()
}

#[test]
fn stale_files_and_their_folders_go_and_other_files_stay() {
    let temp = write_files(&[("CNAME", "mine"), ("a/notes.txt", "mine")]);
    build(temp.path(), &[("a/one.html", "1"), ("b/c/two.html", "2"), ("three.html", "3")]);
    build(temp.path(), &[("three.html", "4")]);
    assert_eq!(listing(temp.path()), ["CNAME=mine", "a/notes.txt=mine", "three.html=4"]);
    assert!(!temp.path().join("b").exists());
}

#[test]
fn a_file_of_somebody_else_is_not_overwritten_however_often_one_tries() {
    let temp = write_files(&[("index.html", "mine"), ("same.html", "s")]);
    for _ in 0..2 {
        assert_eq!(build(temp.path(), &[("index.html", "new"), ("same.html", "s")]), ["foreign-file"]);
    }
    assert_eq!(listing(temp.path()), ["index.html=mine", "same.html=s"]);
}

#[test]
fn an_edited_list_removes_nothing_hidden_or_outside() {
    let temp = write_files(&[("secret", "s"), ("out/.git/config", "g"), ("out/cut", "c"), ("out/old", "o")]);
    let list = format!("../secret\n{}\n.git/config\n..\\secret\nold\r\ncut", temp.path().join("secret").display());
    fs::write(temp.path().join("out").join(Product::Site.ledger_name()), list).unwrap();
    build(&temp.path().join("out"), &[("new", "n")]);
    assert_eq!(listing(temp.path()), ["out/.git/config=g", "out/cut=c", "out/new=n", "secret=s"]);
}

#[test]
fn a_path_that_leaves_the_folder_is_not_written() {
    let temp = write_files(&[]);
    assert_eq!(build(&temp.path().join("out"), &[("../up", "u"), ("in", "i")]), ["private-file"]);
    assert_eq!(listing(temp.path()), ["out/in=i"]);
}

#[test]
fn an_unfinished_build_changes_nothing() {
    let temp = write_files(&[]);
    build(temp.path(), &[("data", "1"), ("old.html", "2")]);
    drop(write(temp.path(), &[("new.html", "n"), ("old.html", "o"), ("data/staged.html", "s")]));
    assert_eq!(listing(temp.path()), ["data=1", "old.html=2"]);
}

#[test]
fn a_name_may_change_its_case_or_become_a_folder() {
    let temp = write_files(&[]);
    build(temp.path(), &[("Vec.html", "1"), ("data", "2")]);
    assert_eq!(build(temp.path(), &[("vec.html", "1"), ("data/x", "2")]), [""; 0]);
    assert_eq!(listing(temp.path()), ["data/x=2", "vec.html=1"]);
}

#[test]
fn a_file_whose_content_fails_keeps_its_last_content() {
    let temp = write_files(&[]);
    build(temp.path(), &[("a", "1"), ("b", "2")]);
    let output = Output::open(temp.path(), Product::Site).unwrap();
    output.write(&["a".into(), "b".into()], |_| String::new(), |_| Err(Diagnostic::error("io", "broken"))).unwrap();
    assert_eq!(output.finish(|_, _| false).unwrap().len(), 1);
    assert_eq!(listing(temp.path()), ["a=1", "b=2"]);
}

#[cfg(unix)]
#[test]
fn nothing_is_written_or_removed_through_a_symlink() {
    use std::os::unix::fs::symlink;
    let temp = write_files(&[("other/old", "mine"), ("other/page", "mine")]);
    let out = temp.path().join("out");
    build(&out, &[("a/old", "1"), ("page", "2")]);
    fs::remove_dir_all(out.join("a")).unwrap();
    fs::remove_file(out.join("page")).unwrap();
    symlink("../other", out.join("a")).unwrap();
    symlink("../other/page", out.join("page")).unwrap();
    assert_eq!(build(&out, &[("a/new", "3"), ("page", "4")]), ["foreign-file"]);
    assert_eq!(listing(temp.path()), ["other/old=mine", "other/page=mine", "out/page=4"]);
}

#[test]
fn a_single_file_is_replaced_and_leaves_no_draft() {
    let temp = write_files(&[("a.json", "old")]);
    write_file(&temp.path().join("a.json"), b"new").unwrap();
    write_file(&temp.path().join("b/c.json"), b"c").unwrap();
    assert_eq!(listing(temp.path()), ["a.json=new", "b/c.json=c"]);
}
