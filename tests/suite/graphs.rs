//! Graphs, and the lists of references beside them.

use crate::harness::{Page, Project};

const PUMP: &str = "#include <vector>\n#include \"parts/valve.h\"\n\
    namespace works {\n\
    /// Moves water.\nclass Pump : public Part { public:\n\
    /// Starts it.\nvoid start(Valve &inlet) { inlet.open(); prime(); }\n\
    /// Stands still.\nvoid idle();\n\
    private: void prime(); };\n\
    /// Runs the plant.\ninline void run(Pump &pump, Valve &valve) { pump.start(valve); }\n}";
const VALVE: &str = "#include \"part.h\"\nnamespace works {\n\
    struct Valve : Part {\n/// Lets it flow.\nvoid open() { oil(); }\nvoid oil() override; }; }";
const PART: &str = "#include <stdexcept>\nnamespace works { struct Part : std::exception { virtual void oil(); }; }";

fn plant(keys: &str) -> Project {
    Project::with_keys(keys).file("ref/pump.h", PUMP).file("ref/parts/valve.h", VALVE).file("ref/parts/part.h", PART)
}

fn built(project: Project) -> Project {
    project.build();
    project
}

fn boxes(page: &Page, name: &str) -> Vec<String> {
    page.texts(&format!(".graph-box[aria-label='{name}'] text"))
}

fn sentences(page: &Page) -> Vec<String> {
    page.texts(".graph-text li")
}

#[test]
fn a_class_has_its_ancestors_and_descendants() {
    let project = built(plant(""));
    let part = project.page("ref/works.Part.html");
    assert_eq!(boxes(&part, "Inheritance graph of works::Part"), ["Part", "std::exception", "Pump", "Valve"]);
    assert_eq!(
        part.attributes(".graph[open] svg a", "href"),
        ["works.Part.html", "works.Pump.html", "works.Valve.html"]
    );
    let said = ["works::Part inherits from std::exception.", "works::Part is inherited by works::Pump, works::Valve."];
    assert_eq!(sentences(&part)[..2], said);
    // Its siblings are neither.
    let pump = project.page("ref/works.Pump.html");
    assert_eq!(boxes(&pump, "Inheritance graph of works::Pump"), ["Pump", "Part", "std::exception"]);
}

#[test]
fn a_file_has_what_it_includes_and_what_includes_it() {
    let project = built(plant(""));
    let pump = project.page("ref/files/pump.h.html");
    assert_eq!(boxes(&pump, "Include graph of pump.h"), ["pump.h", "valve.h", "vector", "part.h"]);
    assert_eq!(pump.attributes("svg a", "href"), ["pump.h.html", "parts/valve.h.html", "parts/part.h.html"]);
    let part = project.page("ref/files/parts/part.h.html");
    assert_eq!(boxes(&part, "Included-by graph of parts/part.h"), ["part.h", "valve.h", "pump.h"]);
    assert_eq!(part.texts("#included-by + .connections > p"), ["parts/valve.h"]);
}

#[test]
fn a_function_has_its_graphs_open_and_a_method_has_them_folded() {
    let project = built(plant(""));
    let run = project.page("ref/works.run.html");
    assert_eq!(boxes(&run, "Call graph of works::run"), ["run", "Pump::start", "Valve::open", "Valve::oil"]);
    assert_eq!(run.texts(".graph[open] > summary"), ["Call graph"]);
    assert_eq!(run.texts(".connections > p"), ["References: Pump::start"]);
    let pump = project.page("ref/works.Pump.html");
    assert_eq!(pump.texts(".connections > p"), ["References: Valve::open", "Referenced by: run"]);
    assert_eq!(pump.texts(".graph:not([open]) > summary"), ["Call graph", "Caller graph"]);
}

#[test]
fn cycles_are_drawn_and_a_lone_node_is_not() {
    let code = "void b(); void c();\ninline void a() { b(); }\ninline void b() { a(); c(); }\ninline void c() { a(); }\n\
        inline void alone() { alone(); }\nstruct Single {};";
    let project = built(Project::new().file("ref/a.h", code));
    assert_eq!(sentences(&project.page("ref/a.html"))[..3], ["a calls b.", "b calls a, c.", "c calls a."]);
    for page in ["ref/alone.html", "ref/Single.html", "ref/files/a.h.html"] {
        assert_eq!(project.page(page).texts("main svg, .connections"), [""; 0], "{page}");
    }
}

#[test]
fn a_graph_says_where_it_was_cut() {
    let leaves: String = (10..40).map(|number| format!("void leaf{number}();\n")).collect();
    let calls: String = (10..40).map(|number| format!("leaf{number}(); ")).collect();
    let code = format!("{leaves}inline void hub() {{ {calls} }}\ninline void top() {{ hub(); }}");
    let project = built(Project::new().file("ref/a.h", code));
    let top = project.page("ref/top.html");
    assert_eq!(top.texts("svg .cut text"), ["hub +30"]);
    assert!(top.texts(".graph-cut")[0].starts_with("Cut short: 30 functions are left out."));
    assert_eq!(sentences(&top), ["top calls hub.", "hub calls 30, not drawn."]);
    let hub = project.page("ref/hub.html");
    assert_eq!((boxes(&hub, "Call graph of hub").len(), hub.texts("svg .cut text")), (16, vec!["hub +15".into()]));
    assert!(sentences(&hub)[0].ends_with("leaf24 and 15 more, not drawn."));
    assert_eq!(hub.texts(".connections > details:not(.graph) > summary"), ["References 30 names"]);
    assert_eq!(hub.texts(".connections > details:not(.graph) a").len(), 30);
}

#[test]
fn nothing_hidden_is_in_a_graph_or_the_hierarchy() {
    let code = "#include <secret_keys.h>\n#include \"b.h\"\n\
        struct SecretBase {};\n/// \\private\nvoid secret_call();\nvoid plain_call();\n\
        struct Open : Base, SecretBase, std::vector<SecretBase> { void go() { secret_call(); plain_call(); secret_step(); }\n\
        private: void secret_step() { plain_call(); } };\nstruct SecretHeir : Open {};";
    let project = Project::with_keys("exclude = ['secret*']\nexclude_symbols = ['Secret*']")
        .file("ref/a.h", code)
        .file("ref/b.h", "struct Base {};")
        .file("ref/secret_keys.h", "#include \"b.h\"");
    project.build();
    for page in ["Open", "Base", "plain_call", "files/a.h", "files/b.h", "index.hierarchy"] {
        let said = project.page(&format!("ref/{page}.html")).texts(".connections, .hierarchy").concat();
        assert!(!said.is_empty() && !said.to_lowercase().contains("secret"), "{page}: {said}");
    }
    let note = project.page("ref/files/a.h.html").texts(".graph-cut");
    assert_eq!(note, ["1 file is not drawn, for lack of a page here."]);
}

#[test]
fn names_stay_text_and_long_ones_are_broken() {
    let code = "struct Base {};\ntemplate <class T> struct Box;\n\
        template <> struct Box<a_rather_long_argument_name<and_another_one_inside &>> : Base {};";
    let page = built(Project::new().file("ref/a.h", code)).page("ref/Base.html");
    let whole = "Box<a_rather_long_argument_name<and_another_one_inside &>>";
    let lines = boxes(&page, "Inheritance graph of Base");
    assert_eq!(page.texts("svg title").concat().replace(' ', ""), whole.replace(' ', ""));
    assert!(lines.len() == 4 && lines.iter().all(|line| line.chars().count() <= 26), "{lines:?}");
}

#[test]
fn references_stay_out_of_search_and_backlinks() {
    let project = built(plant(""));
    assert_eq!(project.page("ref/works.run.html").texts(".related a"), [""; 0]);
    assert_eq!(project.run(&["search", "\"Referenced by\"", "--json"]).json()["hits"].as_array().unwrap().len(), 0);
}

#[test]
fn the_terminal_has_the_lists() {
    let project = plant("");
    project.run(&["show", "works::Pump::start"]).prints("References: Valve::open").prints("Referenced by: run");
    project.run(&["show", "works::Valve::oil"]).prints("Overrides: Part::oil").prints("Referenced by: open");
    project.run(&["show", "valve.h"]).prints("INCLUDES\n       \"part.h\"").prints("INCLUDED BY\n       pump.h");
}

#[test]
fn graphs_can_be_turned_off_and_the_lists_stay() {
    let titles = |project: &Project| project.page("ref/works.Pump.html").texts(".graph > summary");
    assert_eq!(titles(&built(plant("hidden_graphs = ['inheritance', 'callers']"))), ["Call graph"]);
    let project = built(plant("graphs = false"));
    assert_eq!(titles(&project), [""; 0]);
    project.page("ref/works.Pump.html").shows("Referenced by: run");
    plant("hidden_graphs = ['collaboration']").run(&["build"]).exits(2).says("included-by");
}

#[test]
fn a_doxyfile_hides_only_the_graphs_that_it_turns_off() {
    let doxyfile = "EXTRACT_ALL = YES\nRECURSIVE = YES\nHAVE_DOT = NO\nCALL_GRAPH = NO\nCLASS_GRAPH = TEXT\n\
        INCLUDED_BY_GRAPH = NO\n";
    let site = "title = 'Test'\n[[source]]\nname = 'ref'\npath = 'ref/Doxyfile'\n";
    let project = built(plant("").file("site.toml", site).file("ref/Doxyfile", doxyfile));
    assert_eq!(project.page("ref/works.Pump.html").texts(".graph > summary"), ["Call graph", "Caller graph"]);
    assert_eq!(project.page("ref/files/parts/valve.h.html").texts(".graph > summary"), ["Include graph"]);
}

#[test]
fn a_comment_hides_a_graph_of_its_subject() {
    let code = "/** \\file\n Calls. \\hideincludegraph */\n#include <vector>\nvoid c();\n\
        /// In between. \\hidecallergraph\ninline void b() { c(); }\ninline void a() { b(); }";
    let project = built(Project::new().file("ref/a.h", code));
    assert_eq!(project.page("ref/b.html").texts(".graph > summary"), ["Call graph"]);
    assert_eq!(project.page("ref/c.html").texts(".graph > summary"), ["Caller graph"]);
    assert_eq!(project.page("ref/files/a.h.html").texts(".graph"), [""; 0]);
}

#[test]
fn a_comment_may_say_nothing_but_that_a_graph_is_hidden() {
    let header = "void c();\n/// \\hidecallgraph\ninline void b() { c(); }\nvoid a();\ninline void top() { a(); }";
    let body = "#include \"a.h\"\n/** \\hidecallergraph */\ninline void a() { b(); }";
    let project = built(Project::new().file("ref/a.h", header).file("ref/b.h", body));
    assert_eq!(project.page("ref/b.html").texts(".graph > summary"), ["Caller graph"]);
    assert_eq!(project.page("ref/a.html").texts(".graph > summary"), ["Call graph"]);
}

#[test]
fn labels_leave_out_the_scope_that_they_share_and_stay_apart() {
    let code = "void close();\nnamespace io { void close(); inline void stop() { close(); } }\n\
        namespace io { inline void end() { stop(); ::close(); } }";
    let page = built(Project::new().file("ref/a.h", code)).page("ref/io.end.html");
    assert_eq!(boxes(&page, "Call graph of io::end"), ["end", "::close", "stop", "close"]);
}
