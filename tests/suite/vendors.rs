//! Each vendor's conventions hold in its own files, and in nobody else's.

use serde_json::{Value, json};

use crate::harness::Project;

const KHRONOS: &str = "<!-- Khronos Group -->";
const NVIDIA: &str = "// For a toolkit of NVIDIA Corporation.";
const OPENCL: &str = "// Like the OpenCL C language builtin function header.";

/// A source of one file with a vendor's `mark` at its end, and the same without.
fn with_and_without(mark: &str, name: &str, text: &str) -> [Project; 2] {
    [mark, ""].map(|mark| Project::new().file(&format!("ref/{name}"), format!("{text}\n{mark}")))
}

/// One key of the symbol `name`, or null if there is no such symbol.
fn fact(project: &Project, name: &str, key: &str) -> Value {
    project.symbols().iter().find(|symbol| symbol["name"] == name).map_or(Value::Null, |symbol| symbol[key].clone())
}

fn facts(projects: [Project; 2], name: &str, key: &str) -> Value {
    projects.iter().map(|project| fact(project, name, key)).collect()
}

fn summaries<const N: usize>(project: &Project, names: [&str; N]) -> [Value; N] {
    names.map(|name| fact(project, name, "summary"))
}

/// The code and the line of each diagnostic.
fn warnings(project: &Project) -> Value {
    let findings = project.run(&["check", "--json"]).json();
    findings["diagnostics"].as_array().unwrap().iter().map(|it| json!([it["code"], it["line"]])).collect()
}

/// The text of each element that matches on a built page.
fn shown(project: &Project, path: &str, selector: &str) -> Vec<String> {
    project.build();
    project.page(&format!("ref/{path}.html")).texts(selector)
}

#[test]
fn only_opencl_shares_a_comment_with_saturated_and_rounded_variants() {
    let text = "/** Wraps. */\nint add(int);\nint add_sat(int);\nint add_sat_rte(int);\nint sub_sat(int);";
    let [opencl, other] = with_and_without(OPENCL, "a.h", text);
    assert_eq!(summaries(&opencl, ["add_sat", "add_sat_rte", "sub_sat"]), ["Wraps.", "Wraps.", ""]);
    assert_eq!(summaries(&other, ["add", "add_sat", "add_sat_rte"]), ["Wraps.", "", ""]);
}

#[test]
fn only_opencl_shares_a_comment_between_widths() {
    let text = "/** Reads a floatn. */\nfloat2 vload2(int);\nfloat4 vload4(int);\nvoid vstore2(int);\n\
                /** Base two. */\nfloat exp2(float);\nfloat exp4(float);";
    let [opencl, other] = with_and_without(OPENCL, "a.h", text);
    assert_eq!(summaries(&opencl, ["vload4", "vstore2", "exp4"]), ["Reads a floatn.", "", ""]);
    assert_eq!(summaries(&other, ["vload4"]), [""]);
}

#[test]
fn a_dialect_stands_in_for_the_marks_and_a_mark_holds_only_for_its_file() {
    let text = "/** Wraps. */\nint add(int);\nint add_sat(int);";
    assert_eq!(summaries(&Project::with_keys("dialect = 'opencl'").file("ref/a.h", text), ["add_sat"]), ["Wraps."]);
    assert_eq!(summaries(&Project::new().file("ref/a.h", text).file("ref/b.h", OPENCL), ["add_sat"]), [""]);
}

#[test]
fn only_nvidia_has_its_aliases_and_formulas() {
    let text =
        "/** Waits.\n\nf(\n\\cuda_math_formula 0 \\end_cuda_math_formula\n) is\n\\note_null_event */\nint wait(int);";
    let [nvidia, other] = with_and_without(NVIDIA, "a.h", text);
    assert_eq!(shown(&nvidia, "wait", "main p:has(math), .note p + p"), ["f(0) is", "A null event is an error."]);
    assert_eq!(warnings(&nvidia), json!([]));
    assert_eq!(warnings(&other), json!([["unknown-command", 4], ["unknown-command", 4], ["unknown-command", 6]]));
}

#[test]
fn an_alias_of_the_source_replaces_a_vendors() {
    let text = format!("/** Waits \\hl. */\nint wait(int);\n{NVIDIA}");
    let project = Project::with_keys("aliases = { hl = '(ours)' }").file("ref/a.h", text);
    assert_eq!(summaries(&project, ["wait"]), ["Waits (ours)."]);
}

#[test]
fn only_nvidia_shows_a_page_that_is_meant_for_latex() {
    let text = "/** \\latexonly\n\\page sync Waiting\nAlways.\n\\endlatexonly */";
    let [nvidia, other] = with_and_without(NVIDIA, "a.h", text);
    nvidia.build();
    nvidia.page("ref/pages/sync.html").shows("Always.");
    other.build();
    assert!(!other.path("public/ref/pages").exists());
}

#[test]
fn only_llvm_has_operations() {
    let text = "/** Adds.\n\\operation\nr := a + b\n\\endoperation */\nint add(int);";
    let [llvm, other] = with_and_without("// Part of the LLVM Project.", "a.h", text);
    assert_eq!(shown(&llvm, "add", ".code"), ["r := a + b"]);
    assert_eq!(warnings(&other), json!([["unknown-command", 2], ["unknown-command", 4]]));
}

#[test]
fn only_glm_puts_a_file_in_a_group_with_a_link() {
    let text = "/// @ref moves\n/// Spins.\nint spin(int);\n/** @defgroup moves Moves */";
    let lists_file = |project| !shown(&project, "groups/moves", "main .index a[href*='files/a.h']").is_empty();
    assert_eq!(with_and_without("namespace glm {}", "a.h", text).map(lists_file), [true, false]);
}

/// The DocBook page `name` with `content`, as Khronos's and as somebody else's.
fn docbook(name: &str, content: &str) -> [Project; 2] {
    let text = format!(
        "<refentry><refnamediv><refname>{name}</refname><refpurpose>Turns.</refpurpose></refnamediv>{content}</refentry>"
    );
    with_and_without(KHRONOS, "a.xml", &text)
}

fn table(head: &str, cells: &[&str]) -> String {
    let row = format!("<row><entry>{}</entry></row>", cells.join("</entry><entry>"));
    format!("<informaltable frame='none'><tgroup>{head}<tbody>{row}</tbody></tgroup></informaltable>")
}

#[test]
fn only_khronos_loses_its_logo() {
    let images = |project: Project| shown(&project.file("ref/KhronosLogo.jpg", ""), "a", "main img").len();
    assert_eq!(docbook("spin", "<graphic fileref='KhronosLogo.jpg'/>").map(images), [0, 1]);
}

#[test]
fn only_khronos_has_a_synopsis_called_double() {
    let projects =
        docbook("spin", "<refsect2 id='double'><programlisting>double spin(double x)</programlisting></refsect2>");
    assert_eq!(projects.map(|project| shown(&project, "a", ".signature").concat()), ["double spin(double x)", ""]);
}

#[test]
fn only_khronos_spells_extensions_so() {
    for name in ["cl_arm_spin", "GL_3DFX_spin"] {
        assert_eq!(facts(docbook(name, ""), name, "kind"), json!(["extension", null]));
    }
}

#[test]
fn only_khronos_lists_errors_under_get_error() {
    let content = table("", &["<constant>RING_FULL</constant>", "There is no room."]);
    let has_role = |project: Project| project.model().to_string().contains("error_code");
    assert_eq!(docbook("ringGetError", &content).map(has_role), [true, false]);
}

#[test]
fn only_khronos_has_an_invalid_index_that_is_no_error() {
    let errors = "<refsect1><title>Errors</title><para>It gives GL_INVALID_INDEX.</para></refsect1>";
    assert_eq!(facts(docbook("spin", errors), "GL_INVALID_INDEX", "kind"), json!(["constant", "error_code"]));
}

#[test]
fn only_khronos_means_a_dash_by_that_of_troff() {
    let has_dash = |project| shown(&project, "a", "main p").contains(&"a—b".to_owned());
    assert_eq!(docbook("spin", r"a\(emb").map(has_dash), [true, false]);
}

#[test]
fn only_khronos_names_the_hosts_types_in_a_column() {
    let head = "<thead><row><entry>Type</entry><entry>Description</entry><entry>API type</entry></row></thead>";
    let content = table(head, &["<type>ring</type>", "A ring of things.", "<type>host_ring</type>"]);
    assert_eq!(facts(docbook("rings", &content), "host_ring", "kind"), json!(["type", null]));
}

#[test]
fn only_khronos_gives_a_version_in_a_set_phrase() {
    let content = "<refsect1><title>Notes</title><para><function>spin</function> is available only if the Ring version is \
                   1.3 or greater.</para></refsect1>";
    assert_eq!(facts(docbook("spin", content), "spin", "since"), json!(["1.3", null]));
}

/// Asciidoctor's page on `name` with one section, as Khronos's and as somebody else's.
fn asciidoctor(name: &str, title: &str, content: &str) -> [Project; 2] {
    let text = format!(
        "<html><body class=\"manpage\"><div id=header><h1>{name}(3) Manual Page</h1><h2>Name</h2>\
         <div class=sectionbody><p>{name} - Opens.</p></div></div><div id=content>\
         <div class=sect1><h2>{title}</h2><div class=sectionbody>{content}</div></div></div></body></html>"
    );
    with_and_without(KHRONOS, "a.html", &text)
}

#[test]
fn only_khronos_gives_versions_in_comments_and_cells() {
    let row = |text: &str| {
        format!(
            "<table><thead><tr><th>Function<th>Description</thead><tr><td><pre>int xyA(void);</pre><td><p>{text}</table>"
        )
    };
    let provided = "<pre>// Provided by XY_VERSION_1_2\nint xyA(void);</pre>".to_owned();
    for content in [provided, row("Requires support for OpenCL C 1.2.")] {
        assert_eq!(facts(asciidoctor("xyA", "Synopsis", &content), "xyA", "since"), json!(["1.2", null]), "{content}");
    }
    let projects = asciidoctor("xyA", "Synopsis", &row("Deprecated by version 2.0."));
    assert_eq!(facts(projects, "xyA", "deprecated"), json!([true, false]));
}

#[test]
fn only_khronos_has_its_copyright_in_document_notes() {
    let notices = |project| shown(&project, "a", "section.notice").len();
    assert_eq!(asciidoctor("a", "Document Notes", "<p>Ours.").map(notices), [1, 0]);
}

#[test]
fn only_khronos_has_types_that_are_known_by_their_names() {
    for (name, content) in [("XyRing", "<pre>XY_DEFINE_HANDLE(XyRing)</pre>"), ("cl_ring", ""), ("float4", "")] {
        assert_eq!(facts(asciidoctor(name, "Synopsis", content), name, "kind"), json!(["type", "page"]), "{name}");
    }
}

#[test]
fn only_nvidia_enables_its_label_and_drops_the_text_for_its_man_pages() {
    let text = "/** \\cond NV_NSR */\n/** Turns. */\ndouble turn(double);\n/** \\endcond */\n\
                /** \\cond STAFF */\nvoid secret(void);\n/** \\endcond */\n\
                /** ___MANBRIEF___ for\nman ___ENDMANBRIEF___\n\nSpins. */\nvoid spin(void);";
    let [nvidia, other] = with_and_without(NVIDIA, "a.h", text);
    assert_eq!(summaries(&nvidia, ["turn", "secret", "spin"]), [json!("Turns."), Value::Null, json!("Spins.")]);
    assert_eq!(summaries(&other, ["turn", "spin"]), [Value::Null, json!("___MANBRIEF___ for man ___ENDMANBRIEF___")]);
}

#[test]
fn only_nvidias_headers_are_read_as_its_compiler_reads_them() {
    let text = "#ifdef __CUDACC__\n#define BOTH __host__ __device__\n#else\n#define BOTH\nvoid on_host(void);\n#endif\n\
                BOTH int twice(int);";
    let projects = with_and_without(NVIDIA, "a.h", text);
    assert_eq!(fact(&projects[0], "on_host", "kind"), "function");
    let signatures = projects.map(|project| fact(&project, "twice", "signatures")[0]["text"].clone());
    assert_eq!(signatures, ["__host__ __device__ int twice(int)", "int twice(int)"]);
}

#[test]
fn only_nvidias_empty_groups_and_helpers_are_left_out() {
    let text = "/** \\defgroup outer Outer\nHolds an empty one. */\n/** \\defgroup inner Inner\n\\ingroup outer */\n\
                /** \\defgroup essay Essay\nA brief.\n\nAnd more. */\n/** \\defgroup full Full */\n\
                /** \\ingroup full */\nvoid member(void);\nvoid __internal_bare(void);\n\
                /** Told. */\nvoid __internal_told(void);";
    let [nvidia, other] = with_and_without(NVIDIA, "a.h", text);
    let names = ["Outer", "Inner", "__internal_bare", "Essay", "Full", "__internal_told"];
    assert_eq!(names.map(|name| !fact(&nvidia, name, "name").is_null()), [false, false, false, true, true, true]);
    assert_eq!(names.map(|name| !fact(&other, name, "name").is_null()), [true; 6]);
}

#[test]
fn nvidias_ordinary_overloads_come_first_and_a_narrow_ones_comment_does_not_speak_for_them() {
    let project = Project::with_keys("dialect = 'cuda'")
        .file("ref/cuda_bf16.h", "/** Bumps a bfloat. */\nbf bump(bf);\n/** Halves a bfloat. */\nbf halve(bf);")
        .file("ref/cuda_fp16.h", "/** Bumps a half. */\nhf bump(hf);\n/** Halves a half. */\nhf halve(hf);")
        .file("ref/cuda_fp16.hpp", "hf bump(hf a) { return a; }\nhf carry(hf a) { return a; }")
        .file("ref/sm_20_bump.h", "float bump(float);");
    assert_eq!(summaries(&project, ["bump", "halve", "carry"]), [json!(""), json!("Halves a half."), Value::Null]);
    let text = shown(&project, "bump", "main").concat();
    let places = ["float bump(", "hf bump(", "Bumps a half.", "bf bump("].map(|part| text.find(part).unwrap());
    assert!(places.is_sorted(), "{text}");
}

#[test]
fn a_borrowed_explanation_comes_before_a_long_list_of_overloads() {
    let overloads =
        ["int", "long", "float", "double"].map(|kind| format!("{kind} atomicAdd({kind} *to, {kind} more);\n"));
    let project = Project::with_keys("dialect = 'cuda'\n[[source]]\nname = 'own'\nbuiltin = 'cuda'\ndialect = 'cuda'")
        .file("ref/a.h", overloads.concat() + "void __syncthreads(void);");
    project.build();
    let first = |name| project.page(&format!("ref/{name}.html")).texts("main > .heading + .explanation").len();
    assert_eq!([first("atomicAdd"), first("__syncthreads")], [1, 0]);
    project.page("ref/__syncthreads.html").shows("explains __syncthreads");
}

#[test]
fn a_bare_row_takes_the_summary_of_another_source_and_names_it() {
    let project = Project::with_keys(
        "dialect = 'cuda'\n[[source]]\nname = 'own'\ntitle = 'Math'\npath = 'own'\ndialect = 'cuda'",
    )
    .file("ref/a.h", "/** Ours. */\nfloat cudaSine(float x);\nfloat cudaCosine(float x);\nfloat cudaUnheard(float x);\n")
    .file(
        "own/b.h",
        "/** The sine of an angle. */\nfloat cudaSine(float x);\n/** The cosine of an angle. */\nfloat cudaCosine(float x);\n",
    );
    project.build();
    let briefs = project.page("ref/files/a.h.html").texts(".members td + td");
    assert_eq!(briefs, ["Ours.", "The cosine of an angle. (Math)"]);
}
