//! A Doxyfile as a source.

mod fence;
mod inputs;
mod setup;
mod shown;
mod templates;

use crate::harness::{Project, Run};

/// A project whose top is marked, with this Doxyfile there.
fn project(doxyfile: &str) -> Project {
    Project::empty().file("LICENSE", "Anyone may.\n").file("Doxyfile", doxyfile)
}

/// A header with one documented function.
fn header(function: &str) -> String {
    format!("/** Does it. */\nvoid {function}(void);\n")
}

/// The qualified names in the site that `arguments` give, sorted and joined by spaces.
#[track_caller]
fn names_of(project: &Project, arguments: &[&str]) -> String {
    project.run(&[&["export", "json", "--out", "model.json"], arguments].concat()).exits(0);
    let model: serde_json::Value = serde_json::from_str(&project.read("model.json")).unwrap();
    let symbols = model["pages"].as_array().unwrap().iter().flat_map(|page| page["symbols"].as_array().unwrap());
    let mut names = Vec::new();
    for symbol in symbols.filter(|symbol| symbol["kind"] != "page") {
        let (scope, name) = (symbol["scope"].as_str().unwrap_or_default(), symbol["name"].as_str().unwrap());
        names.push(if scope.is_empty() { name.to_owned() } else { format!("{scope}::{name}") });
    }
    names.sort();
    names.dedup();
    names.join(" ")
}

#[track_caller]
fn names(project: &Project) -> String {
    names_of(project, &["Doxyfile"])
}

#[track_caller]
fn build(project: &Project) -> Run {
    project.run(&["build", "Doxyfile"]).exits(0)
}

#[test]
fn the_project_has_its_name_number_brief_and_logo() {
    let keys = "PROJECT_NAME = \"Ring Lib\"\nPROJECT_NUMBER = 2.1\nPROJECT_BRIEF = Small, fast\nPROJECT_LOGO = a.svg\n";
    let project = project(keys).file("a.h", header("spin")).file("a.svg", "<svg/>");
    assert_eq!(build(&project).stderr, "");
    let page = project.read("public/ring-lib/spin.html");
    assert!(page.contains("Ring Lib 2.1") && page.contains("a.svg"), "{page}");
    assert!(project.read("public/index.html").contains("Small, fast"));
}

#[test]
fn predefined_macros_settle_conditions() {
    let text = "#if A == 1\n/** a */ API(void) a(void);\n#endif\n#ifdef B\n/** b */ void b(void);\n#endif\n\
                #if C > 2\n/** c */ void c(void);\n#endif\n";
    let project = project("PREDEFINED = A \"API(type):=type\" \\\n  C=3 -DD\n").file("a.h", text);
    assert_eq!(names(&project), "a c");
    build(&project).says("`-DD` in PREDEFINED defines no macro").says("Doxyfile:2");
    project.write("Doxyfile", "ENABLE_PREPROCESSING = NO\nPROJECT_NAME = x\n");
    assert!(names(&project).contains("b c"));
}

#[test]
fn aliases_sections_and_the_encoding_reach_the_comments() {
    let keys = b"DOXYFILE_ENCODING = ISO-8859-1\r\nPROJECT_NAME = r\r\nINPUT_ENCODING = CP1252\r\n\
                 ALIASES = \"locks{1}=\\par Verrou \xe9:\\n\\\"\\1\\\"\"\r\nENABLED_SECTIONS += BETA\r\n";
    let text =
        b"/** Caf\xe9.\n\\if BETA\nSoon.\n\\endif\n\\if STAFF\nNever.\n\\endif\n\\locks{all} */\nvoid f(void);\n";
    let project = project("").file("Doxyfile", keys).file("a.h", text);
    assert_eq!(build(&project).stderr, "");
    project.page("r/f.html").shows("Café.").shows("Soon.").shows("Verrou é").shows("all");
    assert!(!project.read("public/r/f.html").contains("Never"));
}

#[test]
fn examples_and_images_are_found_by_name_at_any_depth() {
    let text = "/** Spins.\n\\include demo.c\n\\image html ring.png\n\\include twin.c */\nvoid spin(void);\n";
    let project = project("PROJECT_NAME = r\nINPUT = a.h\nEXAMPLE_PATH = samples\nIMAGE_PATH = art\n")
        .file("a.h", text)
        .file("samples/deep/demo.c", "int demonstration;\n")
        .file("samples/one/twin.c", "int first_twin;\n")
        .file("samples/two/twin.c", "int second_twin;\n")
        .file("art/deep/ring.png", "png");
    build(&project).says("there is no file `twin.c`");
    let page = project.page("r/spin.html");
    assert!(page.shows("demonstration").attributes("main img", "src")[0].ends_with("ring.png"));
}

#[test]
fn a_picture_is_found_where_doxygens_pages_had_it() {
    let text = "/** Spins.\n\n![One](../art/one.png) ![Two](two.png) */\nvoid spin(void);\n";
    let project = project("PROJECT_NAME = r\nINPUT = a.h\nOUTPUT_DIRECTORY = docs\nHTML_EXTRA_FILES = more/two.png\n")
        .file("a.h", text)
        .file("docs/art/one.png", "png")
        .file("more/two.png", "png");
    assert_eq!(build(&project).stderr, "");
    assert_eq!(project.page("r/spin.html").attributes("main img", "src").len(), 2);
}

#[test]
fn one_warning_lists_the_ignored_keys_and_no_filter_runs() {
    let keys = "INPUT_FILTER = \"touch ran\"\nLAYOUT_FILE = a.xml\nHTML_HEADER =\nINLINE_SOURCES = NO\nTAB_SIZE = 2\n";
    let project = project(keys).file("a.h", header("spin"));
    build(&project).says("are ignored: INPUT_FILTER, LAYOUT_FILE\n").prints("1 warning");
    assert!(!project.path("ran").exists());
}

#[test]
fn includes_are_followed_but_not_in_a_circle() {
    let project = project("@INCLUDE_PATH = conf\nINPUT = c.h\n@INCLUDE = base.cfg\nINPUT += b.h\n")
        .file("conf/base.cfg", "\u{feff}INPUT = a.h\n")
        .file("a.h", header("a"))
        .file("b.h", header("b"))
        .file("c.h", header("c"));
    assert_eq!(names(&project), "a b");
    project.write("conf/base.cfg", "INPUT = c.h\n");
    assert_eq!(names(&project), "b c");
    project.write("conf/base.cfg", "\n@INCLUDE = Doxyfile\n");
    project.run(&["check", "Doxyfile"]).exits(2).says("`Doxyfile` includes itself").says("base.cfg:2");
    project.write("Doxyfile", "@INCLUDE = gone.cfg\n");
    project.run(&["check", "Doxyfile"]).exits(2).says("there is no file `gone.cfg` to include");
}

#[test]
fn a_doxyfile_is_known_by_its_content() {
    let project = project("").file("api.conf", "# Ours.\nINPUT = a.h\n").file("a.h", header("a"));
    assert_eq!(names_of(&project, &["api.conf"]), "a");
    project.write("rules", "INPUT = a.h\nall:\n\tcc $(INPUT)\n");
    project.run(&["check", "rules"]).exits(1).says("found nothing that refsite reads");
}

#[test]
fn a_malformed_macro_in_site_toml_is_an_error_at_its_line() {
    for (key, entry) in [("defines", "A B"), ("defines", "F(x=1"), ("defines", "=1"), ("undefines", "A=1")] {
        let project = Project::with_keys(&format!("{key} = [\n  'GOOD',\n  '{entry}',\n]"));
        project.run(&["check"]).exits(2).says(&format!("`{entry}`")).says("site.toml:7");
    }
    Project::with_keys("defines = ['A', 'B = 2', 'F(a, ...)=a', 'G()=']").file("ref/a.h", header("a")).build();
}

#[test]
fn show_and_search_take_one_as_their_configuration() {
    let project = project("PROJECT_NAME = Ring\nINPUT = include\n").file("include/ring.h", header("ring_open"));
    for command in ["show", "search"] {
        let run = project.run(&[command, "ring_open", "--config", "Doxyfile"]).exits(0);
        assert!(run.stdout.contains("Does it."), "{}", run.stdout);
    }
}
