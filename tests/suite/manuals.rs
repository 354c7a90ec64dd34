//! mkdocs.yml and book.toml.

use serde_json::Value;

use crate::harness::Project;
use crate::private::assert_nothing_gets_out;

const MKDOCS: &str = "site_name: !ENV [NAME, Pump Manual]
site_description: All about pumps.
site_url: https://pumps.example/
repo_url: https://github.com/acme/pump
edit_uri: edit/main/text
docs_dir: text
markdown_extensions:
  - pymdownx.emoji:
      emoji_index: !!python/name:material.extensions.emoji.twemoji
      slugify: !!python/object/apply:os.system [touch ran]
extra: {
  key: !ENV KEY,
  list: [
    a
  ]
}
nav:
  - Home: index.md
  - Use:
      - use/index.md
      - Zeroing: use/zero.md
      - Deeper:
          - use/air.md
  - Forum: https://forum.example/
  - about.md
";
const BOOK: &str = "[book]\ntitle = 'Pump Book'\ndescription = 'All about pumps.'\nsrc = 'text'\n\
    [preprocessor.own]\ncommand = 'touch ran'\n[output.html]\nedit-url-template = 'https://git.example/{path}'\n";

fn mkdocs(keys: &str) -> Project {
    Project::empty()
        .file("mkdocs.yml", keys)
        .file("text/index.md", "# Welcome\n\nFirst words.\n")
        .file("text/about.md", "# About\n")
        .file("text/stray.md", "# Stray\n")
        .file("text/use/index.md", "# Using\n")
        .file("text/use/zero.md", "No title.\n")
        .file("text/use/air.md", "# Air\n")
}

fn book() -> Project {
    Project::empty()
        .file("book.toml", BOOK)
        .file("text/SUMMARY.md", "# Summary\n\n- [Start](start.md)\n  - [Air](air.md)\n")
        .file("text/start.md", "# Start\n\nFirst words.\n")
        .file("text/air.md", "# Air\n")
}

/// The first source's navigation, as `label(children)`.
fn navigation(project: &Project, arguments: &[&str]) -> String {
    fn outline(nodes: &Value) -> String {
        let node = |node: &Value| match (node["label"].as_str().unwrap(), outline(&node["children"])) {
            (label, children) if children.is_empty() => label.to_owned(),
            (label, children) => format!("{label}({children})"),
        };
        nodes.as_array().unwrap().iter().map(node).collect::<Vec<_>>().join(", ")
    }
    project.run(&[&["export", "json", "--out", "model.json"], arguments].concat()).exits(0);
    outline(&serde_json::from_str::<Value>(&project.read("model.json")).unwrap()["sources"][0]["navigation"])
}

#[test]
fn a_mkdocs_yml_gives_the_title_the_folder_and_the_navigation() {
    let project = mkdocs(MKDOCS);
    for arguments in [&["mkdocs.yml"][..], &["--config", "mkdocs.yml"], &["."]] {
        assert_eq!(navigation(&project, arguments), "Use(Zeroing, Deeper(Air)), Forum, About");
    }
    assert_eq!(project.run(&["build", "mkdocs.yml"]).exits(0).stderr, "");
    assert!(!project.path("ran").exists());
    let home = project.page("index.html");
    assert_eq!(home.shows("All about pumps.").shows("First words.").texts("h1"), ["Pump Manual"]);
    assert_eq!(home.attributes("a[href^='https://forum']", "href"), ["https://forum.example/"; 2]);

    let page = project.page("pump-manual/use/zero.html");
    assert_eq!(page.texts("h1"), ["Zeroing"]);
    assert_eq!(page.texts(".neighbours a"), ["Previous Using", "Next Air"]);
    assert_eq!(page.attributes(".edit", "href"), ["https://github.com/acme/pump/edit/main/text/use/zero.md"]);
    assert_eq!(page.attributes("[rel=canonical]", "href"), ["https://pumps.example/pump-manual/use/zero.html"]);
    assert_eq!(project.page("pump-manual/use/air.html").texts("[rel=next]"), ["Next About"]);
    assert!(project.page("pump-manual/stray.html").texts(".neighbours").is_empty());

    project.run(&["build", "mkdocs.yml", "--set", "NAME=Other"]).exits(0);
    assert_eq!(project.page("index.html").texts("h1"), ["Other"]);
}

#[test]
fn folders_are_listed_as_mkdocs_lists_them() {
    let of = |keys: &str| {
        let project = mkdocs(&format!("docs_dir: text\n{keys}")).file("text/more-parts/b.md", "# Bolt\n");
        navigation(&project, &["mkdocs.yml"])
    };
    assert_eq!(of(""), "About, Stray, More parts(Bolt), Using(Air, zero)");
    assert_eq!(of("not_in_nav: |\n  stray.md\n  /use/"), "About, More parts(Bolt)");
    assert_eq!(of("nav:\n- Use: use/\n- use/air.md"), "Use(zero), Air");
}

#[test]
fn a_path_may_start_from_the_folder_that_mkdocs_makes_of_a_page() {
    let text = "# Air\n\n![Plan](../../plan.svg) [a](../zero/) [b](../../about/#top) [c](../about.md)\n";
    let project = mkdocs("site_name: P\ndocs_dir: text").file("text/use/air.md", text).file("text/plan.svg", "<svg/>");
    assert_eq!(project.run(&["build", "mkdocs.yml"]).exits(0).stderr, "");
    let page = project.page("p/use/air.html");
    assert_eq!(page.attributes("main img", "src"), ["../plan.svg"]);
    assert_eq!(page.attributes("main p a", "href"), ["zero.html", "../about.html", "../about.html"]);
}

#[test]
fn init_and_add_leave_the_file_the_last_word() {
    for command in [&["init"][..], &["init", "mkdocs.yml"], &["add", "mkdocs.yml"]] {
        let project = mkdocs(MKDOCS).file("include/pump.h", "/** Starts. */\nvoid pump_start(void);\n");
        if command[0] == "add" {
            project.write("site.toml", "");
        }
        project.run(command).exits(0);
        assert!(project.read("site.toml").contains("path = \"mkdocs.yml\""));
        assert_eq!(project.read("site.toml").contains("path = \"include\""), command == ["init"]);
        project.run(&["search", "Zeroing"]).exits(0);
        project.write("mkdocs.yml", MKDOCS.replace("Zeroing", "Priming"));
        project.run(&["search", "Priming"]).exits(0).prints("Priming");
    }
}

#[test]
fn what_is_inherited_counts_and_is_watched() {
    let project = mkdocs("INHERIT: conf/base.yml\nsite_name: Own\n").file("conf/base.yml", "docs_dir: text\n");
    let server = project.serve_with(&["mkdocs.yml", "--watch"]);
    server.comes_to_show("/own/use/zero.html", "No title.");
    project.write("conf/base.yml", "site_name: Base\ndocs_dir: text\nnav:\n  - Priming: use/zero.md\n");
    server.comes_to_show("/own/use/zero.html", "Priming");
}

#[test]
fn what_mkdocs_keeps_back_stays_private() {
    let keys = "docs_dir: text\nexclude_docs: |\n  # Ours.\n  staff/\n  *.py\n  !/staff/open.md\n\
        draft_docs: |\n  *_next.md\nplugins:\n  - exclude:\n      glob: ['use/*.txt']\n      regex: ['old.*']\n\
        nav:\n  - Secret:\n    - Secret plan: a_next.md\n  - staff/open.md\n";
    let project = mkdocs(keys).file("text/staff/open.md", "# Open\n");
    project.write("text/about.md", "[a](tool.py) [b](../key.txt) [c](use/deep/a.txt)\n\n{{#include ../.env}}\n");
    for file in ["staff/a.md", "tool.py", "a_next.md", "templates/a.md", "use/deep/a.txt", "older.md", "AGENTS.md"] {
        project.write(&format!("text/{file}"), "secret");
    }
    let project = project.file("key.txt", "secret").file(".env", "secret");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../.env", project.path("text/linked.md")).unwrap();
    project.run(&["init"]).exits(0);
    assert_nothing_gets_out(&project);
    assert_eq!(navigation(&project, &[]), "Open");
}

#[test]
fn a_fault_has_its_line_its_cause_and_its_remedy() {
    for (name, text, status, cause) in [
        ("mkdocs.yml", "site_name: A\nnav: a: b\n", 2, "this is not YAML"),
        ("mkdocs.yml", "site_name: A\ndocs_dir: txet\n", 2, "`txet` in `docs_dir` doesn't exist"),
        ("mkdocs.yml", "site_name: A\ndocs_dir: ..\n", 2, "is hidden, or outside"),
        ("mkdocs.yml", "site_name: A\nINHERIT: ../base.yml\n", 2, "is hidden, or outside"),
        ("mkdocs.yml", "site_name: A\nINHERIT: mkdocs.yml\n", 2, "inherits from itself"),
        ("mkdocs.yml", "docs_dir: text\nexclude_docs: {a: b}\n", 2, "no list of patterns"),
        ("mkdocs.yml", "docs_dir: text\nnav: [gone.md]\n", 0, "`gone.md` in `nav` is no Markdown file"),
        ("mkdocs.yml", "docs_dir: text\nnav: ['javascript:a']\n", 0, "is no Markdown file"),
        ("mkdocs.yml", "docs_dir: text\ndraft_doc: a.md\n", 0, "unknown key `draft_doc`"),
        ("book.toml", "[book]\ntitle = Pump\n", 2, "quoted"),
        ("book.toml", "[book]\nsrc = 'text'\n", 2, "has no SUMMARY.md"),
        ("book.toml", "[book]\nsrc = '..'\n", 2, "is hidden, or outside"),
    ] {
        let report = mkdocs("").file(name, text).run(&["check", name, "--json"]).exits(status).json();
        let fault = &report["diagnostics"][0];
        assert!(fault["file"].as_str().unwrap().ends_with(name) && fault["line"] == 2, "{fault}");
        assert!(fault["message"].as_str().unwrap().contains(cause) && fault["hint"].is_string(), "{fault}");
    }
}

#[test]
fn a_book_opens_on_its_first_chapter_and_has_only_what_its_summary_lists() {
    let project = book().file("text/spare.md", "secret").file("code/a.rs", "fn primed() {}").file("b.rs", "secret");
    project.write("text/air.md", "# Air\n\n```\n{{#include ../code/a.rs}}\n```\n\n[more](../b.rs)\n");
    project.run(&["build", "book.toml"]).exits(0).says("spare.md is not published");
    assert_eq!(project.page("index.html").shows("All about pumps.").shows("First words.").texts("h1"), ["Pump Book"]);
    let page = project.page("pump-book/air.html");
    assert_eq!(page.shows("fn primed()").attributes(".edit", "href"), ["https://git.example/text/air.md"]);
    assert_eq!(page.texts(".neighbours a"), ["Previous Start"]);

    project.run(&["init"]).exits(0).prints("from book.toml").prints("doesn't list: text/spare.md");
    assert_nothing_gets_out(&project);
    assert_eq!(navigation(&project, &[]), "Start(Air)");
    assert!(!project.path("ran").exists());
}

#[test]
fn a_book_in_a_folder_is_the_guides_of_the_project() {
    let project = Project::empty()
        .file("README.md", "# Pump\n\n[Start](handbook/src/start.md)\n")
        .file("tests/book.toml", "[book]\ntitle = 'A test'\n")
        .file("handbook/book.toml", "[book]\ntitle = 'Pump Book'\n")
        .file("handbook/src/SUMMARY.md", "- [Start](start.md)\n- [Away](../../README.md)\n")
        .file("handbook/src/start.md", "# Start\n");
    project.run(&["build", "."]).exits(0).says("the chapter `../../README.md` is not in the book");
    let home = project.page("index.html");
    assert_eq!(home.attributes("main > p a", "href"), ["guide/start.html"]);
    assert_eq!(home.texts(".entrances > div > a"), ["Guides"]);
}

#[test]
fn a_book_hides_the_lines_of_code_that_hidelines_names() {
    let chapter = "# A\n\n```python\n~one()\ntwo()\n```\n\n```python,hidelines=\"!\"\n!three()\n~four()\n```\n\n```c\n~five\n```\n";
    let project = Project::empty()
        .file("book.toml", "[book]\ntitle = 'Pump'\n[output.html.code.hidelines]\npython = '~'\n")
        .file("src/SUMMARY.md", "- [A](a.md)\n")
        .file("src/a.md", chapter);
    project.run(&["build", "book.toml"]).exits(0);
    assert_eq!(project.page("pump/a.html").texts("main pre"), ["two()", "~four()", "~five"]);
}

#[test]
fn snippets_are_looked_for_in_the_base_path_alone() {
    let keys =
        "site_name: Pump\nmarkdown_extensions:\n  - toc\n  - pymdownx.snippets:\n      base_path: [none, snips]\n";
    let project = Project::empty()
        .file("mkdocs.yml", keys)
        .file("docs/a.md", "# A\n\n--8<-- \"s.txt\"\n\n--8<-- \"t.txt\"\n")
        .file("snips/s.txt", "From the base.\n")
        .file("s.txt", "Astray.\n")
        .file("t.txt", "Astray.\n");
    project.run(&["build", "mkdocs.yml"]).exits(0).says("there is no file `t.txt`");
    project.page("pump/a.html").shows("From the base.");
    assert!(!project.read("public/pump/a.html").contains("Astray"));
}
