//! Linking, as the binary shows it: `diff`, `check`, and the built-in reference's families and counterparts.

use serde_json::json;

use crate::harness::{Project, in_checkout};

fn refpage(name: &str, parameter: &str) -> String {
    format!(
        "<refentry><refnamediv><refname>{name}</refname><refpurpose>Does it.</refpurpose></refnamediv>\
         <refsynopsisdiv><funcsynopsis><funcprototype><funcdef>int <function>{name}</function></funcdef>\
         <paramdef>{parameter}</paramdef></funcprototype></funcsynopsis></refsynopsisdiv></refentry>"
    )
}

fn two_versions() -> Project {
    let source = |version| format!("[[source]]\nname = 'api'\nversion = '{version}'\npath = 'v{version}'\n");
    Project::empty()
        .file("site.toml", source("1") + &source("2"))
        .file("v1/gone.xml", refpage("gone", "void"))
        .file("v1/same.xml", refpage("same", "char*<parameter>text</parameter>"))
        .file("v1/widen.xml", refpage("widen", "int <parameter>x</parameter>"))
        .file("v2/fresh.xml", refpage("fresh", "void"))
        .file("v2/renamed.xml", refpage("same", "char <parameter>* string</parameter>"))
        .file("v2/widen.xml", refpage("widen", "long <parameter>x</parameter>"))
}

#[test]
fn diff_says_of_refpages_only_that_their_pages_differ() {
    let run = two_versions().run(&["diff", "api", "1", "2"]).exits(0);
    assert_eq!(
        run.stdout,
        "Declared otherwise in the pages\nwiden\n  - int widen(int x)\n  + int widen(long x)\n\n\
         Not in the 1 pages\n> function  fresh\n\nNot in the 2 pages\n< function  gone\n\n\
         api 1 to 2: 0 added, 0 removed, 1 changed, 2 in the pages of only one\n"
    );
}

#[test]
fn diff_lists_what_headers_added_removed_deprecated_and_changed() {
    let source = |version| format!("[[source]]\nname = 'api'\nversion = '{version}'\npath = 'v{version}'\n");
    let project = Project::empty()
        .file("site.toml", source("1") + &source("2"))
        .file("v1/api.h", "int gone(void); int widen(int x); int aged(void);")
        .file("v2/api.h", "int fresh(void); int widen(long x); [[deprecated]] int aged(void);");
    assert_eq!(
        project.run(&["diff", "api", "1", "2"]).exits(0).stdout,
        "Added\n+ function  fresh\n\nRemoved\n- function  gone\n\nDeprecated\n! function  aged\n\n\
         Changed\nwiden\n  - int widen(int x)\n  + int widen(long x)\n\n\
         api 1 to 2: 1 added, 1 removed, 1 changed, 1 deprecated\n"
    );
}

#[test]
fn diff_sees_a_constants_new_value_and_not_a_pointers_own_const() {
    let project = Project::empty()
        .file(
            "site.toml",
            ["1", "2"].map(|it| format!("[[source]]\nname = 'api'\nversion = '{it}'\npath = 'h{it}'\n")).concat(),
        )
        .file(
            "h1/api.h",
            "enum E { A = 1, B = 2 }; enum F { P, Q }; void own(int *const p); void shared(int const p[]);",
        )
        .file("h2/api.h", "enum E { A = 0x1, B = 3 }; enum F { Q, P }; void own(int *p); void shared(int p[]);");
    let changes = project.run(&["diff", "api", "1", "2", "--json"]).exits(0).json();
    let mut after: Vec<_> =
        changes["changed"].as_array().unwrap().iter().map(|it| it["after"][0].to_string()).collect();
    after.sort();
    assert_eq!(after, ["\"B = 3\"", "\"P = 1\"", "\"Q = 0\"", "\"void shared(int p[])\""]);
}

#[test]
fn diff_answers_in_json() {
    let changes = two_versions().run(&["diff", "api", "1", "2", "--json"]).exits(0).json();
    let fresh = json!([{"name": "fresh", "kind": "function", "url": "api/2/fresh.html#fresh"}]);
    assert_eq!([&changes["added"], &changes["only_in_new_pages"]], [&json!([]), &fresh]);
    assert_eq!(changes["changed"][0]["after"], json!(["int widen(long x)"]));
}

#[test]
fn diff_names_the_sources_and_versions_that_there_are() {
    let project = two_versions();
    project.run(&["diff", "apj", "1", "2"]).exits(2).says("did you mean `api`?");
    project.run(&["diff", "api", "1", "3"]).exits(2).says("its versions are 1, 2");
}

#[test]
fn diff_fails_where_a_version_cannot_be_read() {
    let project = two_versions();
    std::fs::remove_dir_all(project.path("v2")).unwrap();
    assert_eq!(project.run(&["diff", "api", "1", "2"]).exits(1).says("v2").stdout, "");
}

#[test]
fn a_guide_links_to_an_api_and_a_misspelling_fails_a_strict_check() {
    let project = Project::with_keys("[[source]]\nname = 'guides'\npath = 'guides'")
        .file("ref/ring_push.xml", refpage("ring_push", "void"))
        .file("guides/start.md", "# Start\n\nCall [`ring_push`].\n\nNot [`ring_psuh`].\n");
    project.build();
    assert!(
        project
            .page("guides/start.html")
            .attributes("main a", "href")
            .contains(&"../ref/ring_push.html#ring_push".into())
    );
    assert!(project.page("ref/ring_push.html").attributes("a", "href").contains(&"../guides/start.html".into()));
    project.run(&["check", "--strict"]).exits(1).says("start.md:5").says("did you mean `ring_push`?");
}

#[test]
fn the_built_in_reference_has_its_families_without_being_told_its_dialect() {
    let path = in_checkout("reference-xml/opencl");
    let project = Project::empty().file("site.toml", format!("[[source]]\nname = 'cl'\npath = '{}'\n", path.display()));
    let symbols = project.symbols();
    let members: Vec<_> = symbols.iter().filter_map(|symbol| symbol["members"].as_array()).flatten().collect();
    for name in ["float4", "vload8", "vstore_half4_rtz", "convert_uchar4_sat_rte", "as_int2"] {
        assert!(members.contains(&&json!(name)), "{name}");
    }
    assert!(!members.contains(&&json!("float5")));
}
