//! What a symbol's summary and its hit's second line say.

use crate::harness::Project;

/// A page on `functions`, with a paragraph of DocBook for each of `description`.
fn refpage(functions: &[&str], purpose: &str, description: &[&str]) -> String {
    let names: String = functions.iter().map(|name| format!("<refname>{name}</refname>")).collect();
    let prototype = |name: &&str| {
        format!(
            "<funcprototype><funcdef>int <function>{name}</function></funcdef><paramdef>int <parameter>n</parameter></paramdef></funcprototype>"
        )
    };
    let prototypes: String = functions.iter().map(prototype).collect();
    let text: String = description.iter().map(|text| format!("<para>{text}</para>")).collect();
    format!(
        "<refentry><refnamediv>{names}<refpurpose>{purpose}</refpurpose></refnamediv>\
         <refsynopsisdiv><funcsynopsis>{prototypes}</funcsynopsis></refsynopsisdiv>\
         <refsect1><title>Description</title>{text}</refsect1></refentry>"
    )
}

fn with_section(page: String, title: &str, body: &str) -> String {
    page.replace("</refentry>", &format!("<refsect1><title>{title}</title>{body}</refsect1></refentry>"))
}

fn first_hit(project: &Project, query: &str, key: &str) -> String {
    project.run(&["search", "--json", query]).json()["hits"][0][key].as_str().unwrap().to_owned()
}

fn line(project: &Project, query: &str) -> String {
    first_hit(project, query, "snippet")
}

#[test]
fn a_label_gives_way_to_the_sentence_that_says_what_the_function_does() {
    let steps = ["The count must be even. Read the old length of the row. Store its double in the row. It may jam."];
    let subject = ["qx_knot requires a loom of the second kind.", "The qx_knot function ties both ends of a row."];
    let project = Project::new()
        .file("ref/qx_double.xml", refpage(&["qx_double"], "qx_double functions.", &steps))
        .file("ref/qx_knot.xml", refpage(&["qx_knot"], "The qx_knot Function", &subject))
        .file("ref/qx_mute.xml", refpage(&["qx_mute"], "qx_mute functions.", &["Looms differ a great deal in this."]))
        .file("ref/qx_gamma.xml", refpage(&["qx_gamma"], "Log gamma function.", &["Returns one of several things."]));
    assert_eq!(line(&project, "qx_double"), "Read the old length of the row. Store its double in the row.");
    assert_eq!(line(&project, "qx_knot"), "The qx_knot function ties both ends of a row.");
    assert_eq!(line(&project, "qx_mute"), "int qx_mute(int n)");
    assert_eq!(first_hit(&project, "qx_mute", "summary"), "");
    assert_eq!(line(&project, "qx_gamma"), "Log gamma function.");
}

#[test]
fn each_function_of_a_page_has_its_own_sentence_unless_that_only_restricts_it() {
    let description = [
        "<function>warp</function> lays the long threads.",
        "<function>weft</function> is the crossing thread of a cloth.",
        "<function>twill</function> can only be used on wide looms.",
    ];
    let project = Project::new().file("ref/warp.xml", refpage(&["warp", "weft", "twill"], "Weave cloth", &description));
    let lines = ["warp", "weft", "twill"].map(|name| line(&project, name));
    assert_eq!(lines, ["Lays the long threads.", "The crossing thread of a cloth.", "Weave cloth"]);
}

#[test]
fn a_call_does_not_take_the_purpose_of_its_opposite() {
    let description = ["A row is open from then on. The row stays open until qxEndRow closes it."];
    let project = Project::new()
        .file("ref/qxBeginRow.xml", refpage(&["qxBeginRow", "qxEndRow", "qxEndlessRow"], "start a row", &description))
        .file("ref/qxPushRow.xml", refpage(&["qxPushRow", "qxPopRow"], "push and pop rows", &description));
    let lines = ["qxBeginRow", "qxEndRow", "qxEndlessRow", "qxPopRow"].map(|name| line(&project, name));
    assert_eq!(
        lines,
        ["start a row", "The row stays open until qxEndRow closes it.", "start a row", "push and pop rows"]
    );
}

#[test]
fn a_copied_page_does_not_answer_for_its_original() {
    let copy = refpage(&["qx_cut"], "Cuts a row.", &[]).replace("<refentry>", "<refentry id='qx_tie'>");
    let project =
        Project::new().file("ref/qx_tie.xml", refpage(&["qx_tie"], "Ties a row.", &[])).file("ref/qx_cut.xml", copy);
    let model = project.model();
    let cut = model["pages"].as_array().unwrap().iter().find(|page| page["name"] == "qx_cut").unwrap();
    assert_eq!(cut["aliases"], serde_json::json!([]));
}

#[test]
fn a_bare_declaration_shows_its_members_its_signature_or_its_value() {
    let header = "/** A place on the cloth. */\nstruct spot { int row; };\n\
                  /** struct bobbin */\nstruct bobbin { bobbin(); int turns; int colour; };\n\
                  template <class T> static inline T wind(T length, int turns);\n\
                  enum fibre { FIBRE_WOOL = 4 };\n#define THREADS_PER_INCH 80\n\
                  /** Frays an edge. It does so in these ways: */\nvoid fray(void);";
    let project = Project::new().file("ref/loom.h", header);
    let lines = ["spot::row", "bobbin", "wind", "FIBRE_WOOL", "THREADS_PER_INCH", "fray"].map(|it| line(&project, it));
    let expected = [
        "int row",
        "Has turns and colour.",
        "T wind(T length, int turns)",
        "A value of fibre. Its value is 4.",
        "#define THREADS_PER_INCH 80",
        "Frays an edge.",
    ];
    assert_eq!(lines, expected);
}

#[test]
fn a_bare_declaration_shows_the_summary_of_the_source_that_explains_it() {
    let source = |name| format!("[[source]]\nname = '{name}'\npath = '{name}'\ndialect = 'cuda'\n");
    let project = Project::empty()
        .file("site.toml", source("bare") + &source("told"))
        .file("bare/a.h", "void __threadfence(void);")
        .file("told/a.h", "/** Orders what a thread writes. */\nvoid __threadfence(void);");
    assert_eq!(line(&project, "__threadfence in:bare"), "Orders what a thread writes.");
    assert_eq!(first_hit(&project, "__threadfence in:bare", "summary"), "");
}

#[test]
fn an_error_code_gives_its_number_and_then_its_usual_cause_or_its_calls() {
    let registry = r#"<registry><enums name="ErrorCodes"><enum name="QX_INVALID_LOOM" value="-54"/>
        <enum name="QX_INVALID_YARN" value="0x0502"/><enum name="QX_INVALID_VALUE" value="-30"/></enums>
        <feature api="qx" number="1.0"><require><enum name="QX_INVALID_LOOM"/><enum name="QX_INVALID_YARN"/>
        <enum name="QX_INVALID_VALUE"/></require></feature></registry>"#;
    let config = "[[source]]\nname = 'qx'\npath = 'ref'\n[[registry]]\nsource = 'qx'\npath = 'qx.xml'\n";
    let project = Project::empty().file("site.toml", config).file("qx.xml", registry);
    for (name, loom) in [("qxCut", "rusty"), ("qxDye", "missing"), ("qxSew", "missing"), ("qxTie", "missing")] {
        let errors = format!(
            "<para><errorname>QX_INVALID_LOOM</errorname> if the loom is {loom}.</para>\
             <para><errorname>QX_INVALID_YARN</errorname> if the yarn has snapped.</para>\
             <para><errorname>QX_INVALID_VALUE</errorname> if n is too large for {name}.</para>"
        );
        project.write(&format!("ref/{name}.xml"), with_section(refpage(&[name], "Works.", &[]), "Errors", &errors));
    }
    assert_eq!(line(&project, "QX_INVALID_LOOM"), "Error -54. One cause: the loom is missing.");
    assert_eq!(line(&project, "QX_INVALID_YARN"), "Error 0x0502 (1282). Raised if the yarn has snapped.");
    assert_eq!(line(&project, "QX_INVALID_VALUE"), "Error -30. Returned by qxCut, qxDye, qxSew and qxTie.");
}

#[test]
fn a_mention_says_where_it_is_and_quotes_no_scrap() {
    let description = ["The mode must be one of GL_SPUN, GL_WOVEN or nothing at all.", "GL_DYED makes the row blue."];
    let project =
        Project::with_keys("dialect = 'gl'").file("ref/glRow.xml", refpage(&["glRow"], "Rows.", &description));
    assert_eq!(line(&project, "GL_WOVEN"), "Mentioned in glRow.");
    assert_eq!(line(&project, "GL_DYED"), "GL_DYED makes the row blue.");
}

#[test]
fn only_its_vendors_pages_lose_a_stock_opening_and_regain_a_hyphen() {
    let entries = "<variablelist><varlistentry><term><constant>QX_ROWS</constant></term><listitem><para>\
        data returns one plain whole value, the rows in a readonly memory object.</para></listitem></varlistentry></variablelist>";
    let page = with_section(refpage(&["qxGet"], "Asks.", &[]), "Values", entries);
    let lines = ["<!-- Khronos Group -->", ""]
        .map(|mark| line(&Project::new().file("ref/qxGet.xml", format!("{page}{mark}")), "QX_ROWS"));
    assert_eq!(lines[0], "The rows in a read-only memory object.");
    assert_eq!(lines[1], "data returns one plain whole value, the rows in a readonly memory object.");
}

#[test]
fn a_row_that_leads_into_a_formula_goes_on_with_it() {
    let page = r#"<html><head><meta name="generator" content="Asciidoctor 2.0"></head><body class="manpage">
        <div id="header"><h1>blends(3) Manual Page</h1><h2>Name</h2><div class="sectionbody"><p>blends - Blends</p></div></div>
        <div id="content"><table><thead><tr><th>Function</th><th>Description</th></tr></thead><tbody><tr>
        <td><p>float <strong>halve</strong>(float <em>x</em>)</p></td>
        <td><p>Gives a smaller number, which is:</p><p>x / 2</p></td></tr></tbody></table></div></body></html>"#;
    let project = Project::with_keys("format = 'asciidoctor'").file("ref/blends.html", page);
    assert_eq!(line(&project, "halve"), "Gives a smaller number, which is: x / 2");
}
