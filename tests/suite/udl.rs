//! Keyword lists as sources, and Notepad++'s files as exports.

use std::collections::BTreeSet;

use serde_json::{Value, json};

use crate::harness::{Project, in_checkout};

const POST: &str = r#"Here is my Ring highlighter & a second one <3
<NotepadPlus><UserLang name="Ring" ext="rng">
<Settings/><KeywordLists>
<Keywords name="Operators">& < ></Keywords>
<Keywords name="Comment">0--</Keywords>
<Keywords name="Words1">if spin</Keywords>
<Keywords name="Words3">ring_push ring_psuh</Keywords>
</KeywordLists><Styles/></UserLang></NotepadPlus>
Thanks"#;

fn refpage(name: &str) -> String {
    format!(
        "<refentry><refnamediv><refname>{name}</refname><refpurpose>Moves &lt;one&gt; item.</refpurpose></refnamediv>\
         <refsynopsisdiv><funcsynopsis><funcprototype><funcdef>int <function>{name}</function></funcdef>\
         <paramdef>ring &amp;<parameter>own</parameter></paramdef></funcprototype></funcsynopsis></refsynopsisdiv>\
         </refentry>"
    )
}

/// A list, and the reference of its language.
fn ring() -> Project {
    let site = "[[source]]\nname = 'lists'\npath = 'post.txt'\n\
                [[source]]\nname = 'ring'\npath = 'ring'\nnotice = 'Free -- as it is.'\n";
    (Project::empty().file("site.toml", site).file("post.txt", POST))
        .file("ring/ring_push.xml", refpage("ring_push"))
        .file("ring/ring_pop.xml", refpage("ring_pop"))
}

fn words(group: &Value) -> BTreeSet<&str> {
    group["words"].as_array().unwrap().iter().filter_map(Value::as_str).collect()
}

#[test]
fn an_index_links_its_words_and_says_where_the_list_is_wrong() {
    let project = ring();
    project.build();
    let page = project.page("lists/post.html");
    page.shows(".rng").shows("no source documents (2): ring_psuh spin").shows("the list lacks (1): ring_pop");
    let mut links = page.attributes("main p a", "href");
    links.sort();
    assert_eq!(links, ["../ring/ring_pop.html#ring_pop", "../ring/ring_push.html#ring_push"]);
}

#[test]
fn check_names_the_undocumented_words_and_the_missing_names() {
    let run = ring().run(&["check", "--strict"]).exits(1).says("post.txt:2");
    run.says("2 of `Ring`'s words: ring_psuh, spin").says("lacks 1 of the names in ring: ring_pop");
}

#[test]
fn a_long_report_is_cut_unless_all_of_it_is_asked_for() {
    let many: String = (0..200).map(|number| format!("word_{number:03} ")).collect();
    let project = ring().file("post.txt", POST.replace("spin", &many));
    assert!(!project.run(&["check"]).says("--verbose shows all").stderr.contains("word_199"));
    project.run(&["check", "--verbose"]).says("word_199");
    project.run(&["check", "--json"]).prints("word_199");
}

#[test]
fn a_list_without_documentation_of_its_language_is_not_judged() {
    let project = Project::empty().file("post.txt", POST);
    assert_eq!(project.run(&["check", "--strict", "post.txt"]).exits(0).stderr, "");
}

#[test]
fn the_real_page_is_found_before_the_bare_keyword() {
    let project = ring();
    let first = |name| project.run(&["search", name, "--json"]).exits(0).json()["hits"][0]["url"].clone();
    assert_eq!(first("ring_push"), json!("ring/ring_push.html#ring_push"));
    assert_eq!(first("spin"), json!("lists/post.html#spin"));
}

#[test]
fn a_list_colours_code_by_its_name_or_extension() {
    let project = Project::with_keys("[[source]]\nname = 'lists'\npath = 'post.txt'")
        .file("post.txt", POST)
        .file("ref/a.md", "# A\n\n```ring\nspin 4 -- why\n```\n\n```RNG\nring_push(x)\n```\n\n```text\nspin\n```\n");
    project.build();
    let page = project.page("ref/a.html");
    assert_eq!(["pre .k", "pre .c", "pre .f"].map(|class| page.texts(class)), [["spin"], ["-- why"], ["ring_push"]]);
}

#[test]
fn an_export_has_call_tips_and_notices_beside_it() {
    let project = ring();
    project.run(&["export", "udl", "--out", "out/ring.xml"]).exits(0).prints("userDefineLangs");
    assert!(project.read("out/ring.xml").contains(r#"name="ring dark" ext="" darkModeTheme="yes""#));
    let completions = project.read("out/autoCompletion/ring.xml");
    let tip = r#"<Overload retVal="int" descr="Moves &lt;one&gt; item."><Param name="ring &amp;own"/></Overload>"#;
    assert!(completions.contains(tip) && completions.contains("<!-- Free - - as it is. -->"), "{completions}");
    assert!(completions.find("ring_pop") < completions.find("ring_push"));
    assert_eq!(completions, project.read("out/autoCompletion/ring dark.xml"));
}

#[test]
fn an_export_spells_out_families_and_reads_back_without_a_warning() {
    let reference = format!("[[source]]\nname = 'cl'\npath = '{}'\n", in_checkout("reference-xml/opencl").display());
    let project = Project::empty().file("site.toml", &reference);
    project.run(&["export", "udl", "--out", "npp"]).exits(0);
    project.write("site.toml", reference + "[[source]]\nname = 'list'\npath = 'npp'\n");
    let model = project.model();
    let list = &model["pages"].as_array().unwrap().last().unwrap()["keywords"];
    let expected = [["__kernel", "while"], ["float4", "size_t"], ["vload8", "convert_int4_sat"], ["M_PI", "true"]];
    for (number, expected) in expected.into_iter().enumerate() {
        let group = &list["groups"][number];
        assert!(words(group).is_superset(&expected.into()), "{expected:?}");
        assert!(words(group).is_disjoint(&["floatn", "vloadn"].into()));
    }
    assert_eq!((&list["undocumented"], &list["missing"]), (&json!([]), &json!([])));
    assert_eq!(list["extensions"], json!(["cl", "clh"]));
}

#[test]
fn an_old_list_is_exported_in_the_new_format() {
    let project = Project::empty().file("post.txt", POST);
    project.run(&["export", "udl", "post.txt", "--out", "new.xml"]).exits(0);
    let read =
        |file| project.run(&["export", "json", file, "--out", "-"]).exits(0).json()["pages"][0]["keywords"].clone();
    assert!(project.read("new.xml").contains(r#"<Keywords name="Keywords3">ring_psuh ring_push</Keywords>"#));
    let list = read("new.xml");
    assert_eq!((&list["extensions"], &list), (&json!(["rng"]), &read("post.txt")));
}

#[test]
fn a_source_without_names_is_nothing_to_export() {
    let project = Project::new().file("ref/a.md", "# A guide\n");
    project.run(&["export", "udl", "--out", "a.xml"]).exits(1).says("found no function");
    assert!(!project.path("a.xml").exists());
}
