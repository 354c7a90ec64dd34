//! The tables of members that a page opens with, and the order of what follows.

use serde_json::Value;

use crate::harness::{Page, Project};

const PUMPS: &str = r#"/** @file
 * Pumps.
 * @author Ada
 */
#include <stddef.h>

/** The most litres. */
#define PUMP_MAX 40

void pump_idle(void);

/** Starts one.
 *
 * It takes a second.
 * @copyright The pump guild
 * @remark Mind the valve.
 * @param speed How fast.
 * @return Whether it runs.
 * @see pump_idle
 */
int pump_start(int speed);

/** Primes it gently. */
int pump_start(float speed);
int pump_start(double speed, int times);

/** A gauge. */
typedef struct gauge {
    int raw;
    int bars; /**< The pressure, in barleycorns. */
    /** Its zero.
     *
     * Set it before reading. */
    int zero;
} gauge;

/** A tap. */
typedef struct _Tap { int open; } Tap;
"#;

const TANKS: &str = r#"namespace farm {
/** Holds water. */
class Vessel {
public:
    /** Empties it. */
    void drain();
protected:
    /** Looks for leaks. */
    bool inspect() const;
};

/** A large vessel.
 *
 * It stands outside.
 *
 * @code
 * Tank tank;
 * tank.fill(1);
 * tank.fill(2);
 * tank.fill(3);
 * tank.fill(4);
 * tank.fill(5);
 * tank.fill(6);
 * tank.fill(7);
 * tank.fill(8);
 * tank.fill(9);
 * @endcode
 */
class Tank : public Vessel {
public:
    void shake();
    /** Adds water.
     * @param litres How much. */
    void fill(int litres);
    /** Counts them. */
    static int census();
    /** @name Lid
     * @{ */
    void unlock();
    /** Lifts the lid. */
    void open();
    /** @} */
protected:
    void fill(long litres, bool quietly);
    /** Rust so far. */
    int rust;
};

/** Mixes. */
template <
    /// What goes in.
    typename In,
    /// What comes out.
    typename Out = In,
    int Lanes = 4>
struct Mixer {};

/** For slurry. */
template <typename Out> struct Mixer<float, Out, 8> { struct Blade {}; };
/** Changes nothing. */
template <typename T> struct Mixer<T, T, 8> {};
}
"#;

const MORE_MIXERS: &str = "namespace farm {
/** For grain. */
template <typename O> struct Mixer<char, O, 8> {};
template <> struct Mixer<long, int, 8> { int turns; };
}";

fn farm(keys: &str) -> Project {
    let files = Project::with_keys(keys).file("ref/pumps.h", PUMPS).file("ref/tanks.h", TANKS);
    let project = files.file("ref/mixers.h", MORE_MIXERS);
    project.build().prints("0 warnings");
    project
}

fn rows(page: &Page, section: &str) -> Vec<String> {
    page.texts(&format!("h2#{section} ~ .members tr"))
}

#[track_caller]
fn assert_order(text: &str, parts: &[&str]) {
    let places: Vec<_> = parts.iter().map(|it| text.find(it).unwrap_or_else(|| panic!("no {it} in {text}"))).collect();
    assert!(places.is_sorted(), "{parts:?} are at {places:?} in {text}");
}

#[test]
fn a_file_opens_with_signatures_briefs_and_values() {
    let page = farm("").page("ref/files/pumps.h.html");
    assert_eq!(page.texts("main h2"), ["Classes", "Functions", "Macros", "Includes", "Author"]);
    assert_eq!(rows(&page, "macros"), ["#define PUMP_MAX 40 The most litres."]);
    let names = page.texts("#functions ~ .members td > code");
    assert_eq!(names, ["int pump_start(int speed)", "void pump_idle(void)"]);
    assert_eq!(page.texts("#functions ~ .members td + td"), ["Starts one."]);
    assert_eq!(
        page.attributes("#functions ~ .members td > code a", "href"),
        ["../pump_start.html", "../pump_idle.html"]
    );
    assert_eq!(page.texts(".members summary"), ["2 more overloads"]);
    let folded = ["int pump_start(float speed) Primes it gently.", "int pump_start(double speed, int times)"];
    assert_eq!(page.texts(".members details > div"), folded);
}

#[test]
fn a_member_with_only_a_brief_is_all_in_its_row_and_fields_keep_their_order() {
    let project = farm("");
    let page = project.page("ref/gauge.html");
    assert_eq!(rows(&page, "fields"), ["int raw", "int bars The pressure, in barleycorns.", "int zero Its zero."]);
    assert_eq!(page.attributes(".members tr[id]", "id"), ["gauge.raw", "gauge.bars"]);
    assert_eq!(page.texts("#details ~ section h3"), ["zero"]);
    project.run(&["search", "barleycorns"]).prints("gauge");
    let shown = project.run(&["show", "gauge::bars"]).exits(0).stdout;
    assert_order(&shown, &["int bars", "barleycorns", "NAME", "int raw"]);
}

#[test]
fn rows_that_lead_elsewhere_are_neither_searched_nor_citations() {
    let project = farm("");
    let found = project.run(&["search", "gently"]).prints("pump_start").stdout;
    assert!(!found.contains("pumps.h"), "{found}");
    let model = project.model();
    let start = model["pages"].as_array().unwrap().iter().find(|page| page["title"] == "pump_start").unwrap();
    assert_eq!(start["cited_by"], Value::Array(Vec::new()));
}

#[test]
fn a_long_description_follows_the_members() {
    let page = farm("").page("ref/farm.Tank.html");
    let sections = [
        "Member functions",
        "Static functions",
        "Lid",
        "Protected members",
        "Inherited members",
        "Detailed description",
        "Details",
    ];
    assert_eq!(page.texts("main h2"), sections);
    assert_eq!(page.texts("main > p > a[href$='#detailed-description']"), ["Detailed description"]);
    assert_eq!(page.texts("#member-functions ~ .members td > code b"), ["fill", "shake"]);
    assert_eq!(page.texts("#member-functions ~ .members details .mark"), ["Protected"]);
    assert_eq!(page.texts("#lid ~ .members b"), ["unlock", "open"]);
    assert_eq!(rows(&page, "static-functions"), ["static int census() Counts them."]);
    assert_eq!(page.texts("#inherited-members ~ details > summary"), ["From farm::Vessel (2 members)"]);
    let inherited = ["void drain() Empties it.", "bool inspect() const Protected Looks for leaks."];
    assert_eq!(page.texts("#inherited-members ~ details tr"), inherited);
    assert_eq!(page.texts("#census").len(), 1, "a method keeps the anchor of its heading");
}

#[test]
fn parameters_come_before_remarks_and_notices_last() {
    let one =
        "/** Stops.\n\nAt once.\n@author Ada\n@note It may drip.\n@param hard How.\n@return Litres.\n@see other */
int stop(int hard);\nvoid other(void);";
    let project = Project::new().file("ref/stop.h", one).file("ref/pumps.h", PUMPS);
    project.build();
    let page = project.page("ref/stop.html");
    assert_eq!(page.texts("main h2"), ["Parameters", "Returns", "Remarks", "See also", "Author"]);
    assert_order(&page.texts("main").concat(), &["At once.", "How.", "Litres.", "It may drip.", "Ada"]);
    let overloads = project.page("ref/pump_start.html");
    let text = overloads.texts("main > :not(.summary)").concat();
    assert_order(
        &text,
        &["Starts one.", "It takes a second.", "How fast.", "Mind the valve.", "The pump guild", "Primes"],
    );
}

#[test]
fn a_template_has_a_line_for_each_parameter_in_every_format() {
    let project = farm("");
    let page = project.page("ref/farm.Mixer.html");
    assert_eq!(page.texts(".lead .p"), ["typename In,", "typename Out = In,", "int Lanes = 4>"]);
    assert_eq!(page.texts(".lead .p .k"), ["typename", "typename"]);
    page.shows("What comes out.");
    let lines = |text: &str| text.lines().map(str::trim).collect::<Vec<_>>().join("\n");
    let head = "template <\ntypename In,\ntypename Out = In,\nint Lanes = 4>\n";
    assert!(lines(&project.run(&["show", "farm::Mixer"]).stdout).contains(head));
    project.run(&["export", "man", "--out", "man"]).exits(0);
    assert!(lines(&project.read("man/man3/farm.Mixer.3")).contains(head));
}

#[test]
fn specialisations_are_listed_by_what_differs_and_lead_back() {
    let project = farm("");
    let page = project.page("ref/farm.Mixer.html");
    page.shows("In all of them: Lanes = 8");
    let listed =
        ["In = char For grain.", "In = float For slurry.", "In = T, Out = T Changes nothing.", "In = long, Out = int"];
    assert_eq!(rows(&page, "specialisations"), listed);
    let special = project.page("ref/farm.Mixer-float-Out-8.html");
    special.shows("Specialises: Mixer for In = float, Lanes = 8");
    assert_eq!(special.texts(".breadcrumbs a").last().unwrap(), "Mixer");
    project.run(&["search", "slurry"]).prints("Mixer<float, Out, 8>");

    let navigation = project.model()["sources"][0]["navigation"].to_string();
    assert!(navigation.contains("Mixer") && !navigation.contains("Mixer<") && !navigation.contains("Blade"));
    assert_eq!(project.page("ref/farm.html").texts(".members b"), ["Mixer", "Tank", "Vessel"]);
    assert_eq!(project.page("ref/farm.html").texts(".members small a"), ["4 specialisations"]);
    assert_eq!(project.page("ref/files/tanks.h.html").texts(".members summary"), ["2 specialisations"]);
    assert_eq!(project.page("ref/files/mixers.h.html").texts(".members summary"), ["1 more specialisation"]);
}

#[test]
fn what_most_specialisations_share_is_said_once() {
    let special = |head, arguments| format!("template <{head}> struct Op<{arguments}> {{}};\n");
    let fixed = ["char, 32", "int, 32", "long, 32"].map(|arguments| special("", arguments)).concat();
    let header = ["template <class T, int> struct Op {};\n", &fixed, &special("int N", "bool, N")].concat();
    let project = Project::new().file("ref/op.h", header);
    project.build();
    let page = project.page("ref/Op.html");
    page.shows("Unless a row says otherwise: #2 = 32");
    assert_eq!(rows(&page, "specialisations"), ["T = char", "T = int", "T = long", "T = bool, #2 = any"]);
}

#[test]
fn a_page_says_its_place_once_and_links_to_each_line() {
    let project = farm("listings = true");
    for (name, others) in [("farm.Tank", 7), ("pump_start", 2)] {
        let page = project.page(&format!("ref/{name}.html"));
        assert_eq!(page.texts("main").concat().matches(" at line ").count(), 1);
        assert_eq!(page.attributes(".where[href*='#L']", "title").len(), others);
    }
}

#[test]
fn a_struct_and_its_typedef_are_one_signature() {
    let project = farm("");
    assert_eq!(project.page("ref/gauge.html").texts("main > .signatures pre"), ["typedef struct gauge {…} gauge"]);
    let tap = project.page("ref/_Tap.html");
    assert_eq!(tap.texts("main > .signatures pre"), ["typedef struct _Tap {…} Tap"]);
    assert_eq!(tap.texts("#_Tap").len(), 1);
}

#[test]
fn a_huge_file_links_to_its_overloads() {
    let overloads = |names, each| -> String {
        (0..names * each).map(|at| format!("void f{}(type{at} value);\n", at / each)).collect()
    };
    let project = Project::new().file("ref/huge.h", overloads(70, 30).replace("void f", "void g"));
    project.write("ref/small.h", overloads(1, 30));
    project.build();
    let (huge, small) = (project.page("ref/files/huge.h.html"), project.page("ref/files/small.h.html"));
    assert_eq!(
        (huge.texts(".members details").len(), huge.texts(".members small a")),
        (0, vec!["29 more overloads".to_owned(); 70])
    );
    assert_eq!(small.texts(".members details > div").len(), 12);
    assert_eq!(small.texts(".members details small a"), ["17 more overloads"]);
}

#[test]
fn the_terminal_and_json_have_the_tables_too() {
    let project = farm("");
    let shown = project.run(&["show", "pumps.h"]).exits(0).stdout;
    assert_order(
        &shown,
        &["int pump_start(int speed)  // 2 more overloads", "Starts one.", "#define PUMP_MAX 40  The most"],
    );
    let model = project.model();
    let file = model["pages"].as_array().unwrap().iter().find(|page| page["title"] == "pumps.h").unwrap();
    let (functions, macros) = (&file["body"][1], &file["body"][2]);
    assert_eq!((&functions["role"], &functions["body"][0]["type"]), (&"index".into(), &"members".into()));
    let row = &functions["body"][0]["items"][0];
    assert_eq!(row["declarations"][1]["signature"]["text"], "int pump_start(float speed)");
    assert_eq!(row["declarations"][0]["name"][0]["url"], "ref/pump_start.html");
    assert_eq!(macros["body"][0]["items"][0]["body"][0]["signatures"][0]["text"], "#define PUMP_MAX 40");
}
