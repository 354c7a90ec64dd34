use proptest::prelude::*;

use super::*;
use crate::base::testing::{seeded, write_files};
use crate::model::{Config, Destination};

fn imported(name: &str, text: &str) -> Result<Imported> {
    let documents = [("docs/a.md", ""), ("docs/b/index.md", ""), ("src/SUMMARY.md", ""), (".hid/SUMMARY.md", "")];
    let folder = write_files(&[&documents[..], &[(name, text), ("LICENSE", "")]].concat());
    let imported = import(&folder.path().join(name), &BTreeMap::new());
    if let Ok(Imported { source, .. }) = &imported {
        let inside = source.path.strip_prefix(dunce::canonicalize(folder.path()).unwrap()).unwrap();
        assert!(!inside.starts_with(".hid"));
        assert_eq!(source.validate(), Ok(()));
    }
    imported
}

#[test]
fn edit_addresses_are_put_together_as_mkdocs_does() {
    for (keys, expected) in [
        ("repo_url: https://github.com/a/b/", Some("https://github.com/a/b/edit/master/docs/{path}")),
        ("repo_url: https://github.com/a/b\nedit_uri: ''", None),
        ("repo_url: https://git.example/a", None),
        ("repo_url: https://git.example/a\nedit_uri: e/main", Some("https://git.example/a/e/main/{path}")),
        ("repo_url: https://git.example/a\nedit_uri: /e/", Some("https://git.example/e/{path}")),
        ("repo_url: https://git.example/a\nedit_uri: '?p=d/'", Some("https://git.example/a?p=d/{path}")),
        ("edit_uri_template: 'https://git.example/{path!q}?e'", Some("https://git.example/{path}?e")),
        ("edit_uri_template: 'https://git.example/{path_noext}'", None),
        ("repo_url: 'javascript:a'\nedit_uri: b", None),
    ] {
        assert_eq!(imported("mkdocs.yml", keys).unwrap().source.edit_url.as_deref(), expected, "{keys}");
    }
}

#[test]
fn aliases_and_depth_are_bounded() {
    let levels: String = (1..40).map(|n| format!("a{n}: &a{n} [*a{0}, *a{0}]\n", n - 1)).collect();
    let fault = imported("mkdocs.yml", &format!("a0: &a0 [a.md]\n{levels}nav: *a39\n")).err().unwrap();
    assert!(fault.message.contains("over 50000"), "{fault}");
    let fault = imported("mkdocs.yml", &format!("nav:\n  {}a.md", "- ".repeat(5000))).err().unwrap();
    assert_eq!(fault.position.unwrap().line, 2);
}

const PATH: &str = r"(docs|src|\.hid|a\.md|b|\.\.|[./\\*])(/(docs|index\.md|\.\.|\*)){0,2}";
const YAML_KEY: &str = "site_name|site_url|docs_dir|nav|exclude_docs|draft_docs|INHERIT|repo_url|edit_uri|plugins|<<";
const YAML_VALUE: &str =
    r#"(docs|a\.md|\.\./|\.hid|https://e|!ENV |!!python/name:a |&x |\*x|\n  - |\n  T: |[\[\]{},:|'"/* é]){0,6}"#;
const SITE_LINE: &str = r#"\[\[source\]\]|\[server\]|(title|home|name|path|version|exclude|roots|format) = ('[a./*é ]{0,3}'|\['[a./*\[]{0,3}'\]|1|")"#;

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mkdocs_yml_is_a_valid_source_or_a_fault_with_a_place_and_a_remedy(
        lines in prop::collection::vec((YAML_KEY, YAML_VALUE), 0..4),
    ) {
        let text: String = lines.iter().map(|(key, value)| format!("{key}: {value}\n")).collect();
        if let Err(fault) = imported("mkdocs.yml", &text) {
            prop_assert!(fault.hint.is_some() && (fault.position.is_some() || fault.code == "io"), "{fault}");
        }
    }

    #[test]
    fn nav_keeps_its_titles_and_order_in_any_style(titles in prop::collection::vec("[a-zé:#&*!-]{1,6}", 1..6)) {
        let entries: Vec<_> = titles.iter().map(|title| format!("'{title}': a.md")).collect();
        let block = format!("\u{feff}nav:  \r\n- {}\r\n", entries.join(" \r\n- "));
        for text in [block, format!("nav: [{{{}}}]", entries.join("}, {"))] {
            let navigation = imported("mkdocs.yml", &text).unwrap().source.manual.navigation;
            prop_assert!(navigation.iter().all(|entry| entry.destination == Destination::File("a.md".into())));
            prop_assert_eq!(&navigation.into_iter().filter_map(|entry| entry.title).collect::<Vec<_>>(), &titles);
        }
    }

    #[test]
    fn the_documents_are_inside_the_project_and_not_hidden(path in PATH, title in "[a-z./ é]{0,8}") {
        for (name, text) in [
            ("book.toml", format!("[book]\ntitle = '{title}'\nsrc = '{path}'\n")),
            ("mkdocs.yml", format!("site_name: '{title}'\ndocs_dir: '{path}'\n")),
        ] {
            if let Err(fault) = imported(name, &text) {
                prop_assert_eq!(fault.position.unwrap().line as usize, text.lines().count());
            }
        }
    }

    #[test]
    fn a_site_toml_has_a_home_among_its_sources_or_a_fault_with_a_place_and_a_remedy(
        top in prop::collection::vec(SITE_LINE, 0..2),
        rest in prop::collection::vec(SITE_LINE, 0..3),
    ) {
        let text = format!("{}\n[[source]]\nname = 'a'\npath = 'a'\n{}", top.join("\n"), rest.join("\n"));
        match Config::parse(&text, Path::new("/site/site.toml")) {
            Ok(site) => {
                let is_known = |home: &str| home.is_empty() || site.sources.iter().any(|source| source.name == home);
                prop_assert!(site.home.as_deref().is_none_or(is_known));
            }
            Err(fault) => prop_assert!(fault.position.is_some() && fault.hint.is_some(), "{fault}"),
        }
    }
}
