//! Which symbol a word is taken for, and when it is taken for none.

use serde_json::json;

use super::{project, refpage};
use crate::harness::Project;
use crate::harness::editor::Editor;

/// Each case is a file's name, its text, and words of the hover. With no words, there must be no hover.
#[track_caller]
fn check(editor: &mut Editor, cases: &[(&str, &str, &str)]) {
    let mut wrong = Vec::new();
    for (name, text, words) in cases {
        let shown = editor.hover(name, text);
        if !shown.contains(words) || words.is_empty() != shown.is_empty() {
            wrong.push(format!("{name}: {text}\nwanted {words:?}, and got:\n{shown}\n"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_function_of_an_included_header_hides_the_built_in_one() {
    let project = Project::empty().file("all.h", "#include \"own.h\"\n").file("own.h", "float step(float a);\n");
    project.write("more.h", "float3 fminf(float3 a, float3 b);\n");
    let mut editor = project.editor();
    let (step, clamp) = ("#include \"all.h\"\ny = st‸ep(x);", "#include \"all.h\"\ny = cla‸mp(x, 0, 1);");
    check(&mut editor, &[("a.cl", step, ""), ("b.cl", clamp, "gentype"), ("c.cl", "y = st‸ep(1, x);", "gentype")]);
    let place = editor.open("f.cl", step);
    assert!(editor.ask("textDocument/hover", place.clone()).is_null());
    check(&mut editor, &[("g.cu", "#include \"more.h\"\ny = fmi‸nf(1, 2);", "float fminf")]);
    project.write("own.h", "#define clamp(x, low, high) x\n");
    check(&mut editor, &[("d.cl", step, "gentype"), ("e.cl", clamp, "")]);
    assert!(!editor.ask("textDocument/hover", place).is_null());
}

#[test]
fn in_an_empty_folder_the_dialect_decides_between_namesakes() {
    let project = Project::empty();
    let mut editor = project.editor();
    check(
        &mut editor,
        &[
            ("k.cl", "bar‸rier(CLK_LOCAL_MEM_FENCE);", "cl_mem_fence_flags"),
            ("k.cl", "y = ‸rsqrt(x);", "gentype"),
            ("k.cl", "y = rsqrt‸(x);", "gentype"),
            ("k.cl", "y = rsqrt(‸x);", ""),
            ("k.cl", "y = rsq‸rt", "gentype"),
            ("k.CU", "y = rsq‸rt(x);", "double rsqrt"),
            ("k.hip", "__syncth‸reads();", "CUDA"),
            ("k.cl", "v = vlo‸ad8(0, p);", "offset"),
            ("k.cl", "flo‸at4 v;", "float"),
            ("k.cl", "__ker‸nel void k() {}", "kernel"),
            ("k.cl", "__syncth‸reads();", ""),
            ("k.cl", "v = vlo‸adn(0, p);", ""),
            ("s.frag", "x = subgroup‸Add(y);", "subgroup"),
            ("s.frag", "y = rsq‸rt(x);", ""),
            ("k.cu", "namespace cg = cooperative_groups;\nauto b = cg::this_thr‸ead_block();", "thread_block"),
            ("k.cu", "auto b = this_thr‸ead_block();", ""),
            ("notes.md", "cudaMal‸loc(&p, 4);", ""),
        ],
    );
    for (name, language, words) in
        [("kernel", "opencl", "gentype"), ("k.h", "cuda-cpp", "double rsqrt"), ("k.cl", "cuda", "gentype")]
    {
        let place = editor.open_as(name, language, "y = rsq‸rt(x);");
        assert!(editor.ask("textDocument/hover", place).to_string().contains(words), "{name} as {language}");
    }
    assert_eq!(project.path("").read_dir().unwrap().count(), 0);
}

#[test]
fn a_built_in_page_speaks_for_a_name_that_the_official_reference_has_in_a_chapter() {
    let chapter = refpage("barrier").replacen("<refname>barrier", "<refname>Sync Functions", 1);
    let project = project().file("man/sync.xml", chapter).file("man/rsqrt.xml", refpage("rsqrt"));
    let cases = [("k.cl", "bar‸rier(0);", "opencl-c/barrier"), ("k.cl", "rsq‸rt(x);", "The page of rsqrt")];
    check(&mut project.editor(), &cases);
}

#[test]
fn comments_strings_and_the_files_own_names_get_none() {
    check(
        &mut Project::empty().editor(),
        &[
            ("k.cl", "// d‸ot(a, b)", ""),
            ("k.cl", "/* a\n d‸ot(a, b)", ""),
            ("k.cl", "printf(\"d‸ot(a, b)\");", ""),
            ("k.cl", "#error use d‸ot(a, b)", ""),
            ("k.cu", "auto s = R\"(\n__syncth‸reads();\n)\";", ""),
            ("k.cl", "\u{feff}#define AREA d‸ot(a, b)", "product"),
            ("k.cl", "void f() { float len‸gth = 1; }", ""),
            ("k.cl", "void f() { float a, step; g(st‸ep); }", ""),
            ("k.cl", "void f() { g(st‸ep + 1); }", ""),
            ("k.cl", "void f() { ray.len‸gth(); }", ""),
            ("k.cl", "void f() { float length = len‸gth(v); }", "gentype"),
            ("k.cl", "struct Ray { float length; };\nvoid f() { x = a * len‸gth(v); }", "gentype"),
            ("k.cl", "void f() { half_typed\n  bar‸rier(0); }", "cl_mem_fence_flags"),
            ("k.cl", "float mix(Colour a) {}\nvoid f() { m‸ix(c); }", ""),
            ("k.cl", "#define clamp(x) x\nvoid f() { cla‸mp(c); }", ""),
            ("k.cl", "#define F(M_PI) M_‸PI", ""),
            ("k.cl", "#define F(M_PI) 1\nx = f(a * M_‸PI, b);", "M_PI"),
            ("k.cu", "void f(int warpSize) { g(warp‸Size); }", ""),
            ("k.cu", "void f(int warpSize);\nvoid g() { h(warp‸Size); }", "warp"),
            ("k.cu", "void f() { { Size *warpSize; } h(warp‸Size); }", "warp"),
            ("k.cu", "void f() { for (int warpSize = 0; ; ) { h(warp‸Size); } }", ""),
            ("k.cu", "void f() { auto max = [](int a) {}; m‸ax(1); }", ""),
            ("k.cu", "void f() { std::m‸ax(1, 2); }", ""),
            ("k.cu", "typedef struct { float x; } float3;\nflo‸at3 v;", ""),
            ("s.comp", "layout(bind‸ing = 0) uniform sampler2D binding;", "binding"),
            ("s.comp", "void main() { x = bind‸ing; }", ""),
        ],
    );
}

#[test]
fn host_code_has_only_the_names_that_cannot_be_its_own() {
    check(
        &mut project().editor(),
        &[
            ("h.cpp", "int len‸gth = 3;", ""),
            ("h.cpp", "x = len‸gth(v);", ""),
            ("h.cpp", "x = cla‸mp(v, 0, 1);", ""),
            ("h.c", "atomic_lo‸ad(&flag);", ""),
            ("h.c", "si‸ze_t n = FLT_MAX;", ""),
            ("h.c", "size_t n = FLT_M‸AX;", ""),
            ("h.c", "i = thread‸Idx;", ""),
            ("h.c", "clFin‸ish(q);", "The page of clFinish"),
            ("h.c", "cudaMal‸loc(&p, 4);", "devPtr"),
            ("h.c", "PFN clFinish = load(); clFin‸ish(q);", "The page of clFinish"),
            ("h.c", "table->clFin‸ish(q);", "The page of clFinish"),
            ("h.c", "void f() { int cudaDeviceProp; g(cudaDevi‸ceProp); }", ""),
            ("h.c", "void f() { g(sizeof(cudaDevi‸ceProp)); }", "cudaDeviceProp"),
            ("k.cu", "clFin‸ish(q);", "The page of clFinish"),
            ("s.frag", "clFin‸ish(q);", ""),
            ("h.hpp", "__device__ int f() { return thread‸Idx.x; }", "thread"),
            ("h.hpp", "__device__ int f() { return m‸ax(1, 2); }", ""),
            ("h.hpp", "// __device__\nint f() { return thread‸Idx.x; }", ""),
        ],
    );
}

#[test]
fn the_projects_names_are_found_by_scope_and_by_the_declared_type() {
    check(
        &mut project().editor(),
        &[
            ("a.c", "geo_l‸og(\"x\");", "Writes a line"),
            ("k.cl", "geo_l‸og(\"x\");", "Writes a line"),
            ("a.c", "void geo_l‸og(const char *f, ...) {}", "Writes a line"),
            ("a.c", "void f() { g(cou‸nt); }", ""),
            ("geo.h", "extern int cou‸nt;", "How many rings"),
            ("a.cpp", "geo::len‸gth(r);", "Measures a ring"),
            ("a.cpp", "other::len‸gth(r);", ""),
            ("a.cpp", "using namespace geo;\nvoid f() { len‸gth(r); }", "Measures a ring"),
            ("a.cpp", "using geo::Ring;\nRi‸ng r;", "A closed chain"),
            ("a.cpp", "namespace geo { void f() { Ri‸ng r; } }", "A closed chain"),
            ("a.cpp", "namespace geo {}\nRi‸ng r;", ""),
            ("a.cpp", "namespace geo { struct Own { int len‸gth(); }; }", ""),
            ("a.cpp", "auto e = geo::Effort::Qui‸ck;", "Quick"),
            ("a.cpp", "void geo::Ring::push(Point p, float w) { tou‸ch(); }", "Marks it"),
            ("a.cpp", "void geo::Ring::push(Point p, float w) { this->cen‸tre(); }", "The middle"),
            ("a.cpp", "void f(const geo::Ring &r) { r.pu‸sh(p, 1); }", "Adds a point"),
            ("a.cpp", "void f(geo::Ring *r) { r->centre().acr‸oss; }", "Along the first"),
            ("a.cpp", "void f(geo::Ring *r) { r[1].cen‸tre(); }", "The middle"),
            ("a.cpp", "void f(geo::Ring r) { r[1].cen‸tre(); }", ""),
            ("a.cpp", "void f() { std::unique_ptr<geo::Ring> r; r->pu‸sh(p, 1); }", "Adds a point"),
            ("a.cpp", "void f() { std::stack<geo::Ring> r; r.pu‸sh(p); }", ""),
            ("a.cpp", "void f() { geo::Point p = { .acr‸oss = 1 }; }", "Along the first"),
            ("a.cpp", "void f(std::vector<geo::Ring> all) { all[0].pu‸sh(p); }", "Adds a point"),
            ("a.cpp", "void f(geo::Ring r) { auto c = r.centre(); c.no‸rm(); }", "The distance"),
            ("a.cpp", "void f(geo::Ring r) { auto c = 2 * r.centre(); c.no‸rm(); }", ""),
            ("a.cpp", "void f() { auto c = c.centre(); c.no‸rm(); }", ""),
            ("a.cpp", "void f() { geo::Ring(4).pu‸sh(p); }", "Adds a point"),
            ("a.cpp", "void f(geo::Ring r) { r.secret_co‸unt; }", ""),
        ],
    );
}

#[test]
fn a_hover_has_its_range_in_utf16_and_is_plain_text_where_markdown_is_not_shown() {
    let project = Project::empty();
    let mut editor = project
        .editor_with(json!({ "capabilities": { "textDocument": { "hover": { "contentFormat": ["plaintext"] } } } }));
    let shown = editor.at("hover", "k.cl", "int a;\r\n/* 😀é */ d‸ot(a, b);\r\n");
    assert_eq!(
        shown["range"],
        json!({ "start": { "line": 1, "character": 10 }, "end": { "line": 1, "character": 13 } })
    );
    let text = shown["contents"]["value"].as_str().unwrap();
    assert!(
        shown["contents"]["kind"] == "plaintext" && text.contains(" dot(gentype") && !text.contains('`'),
        "{shown}"
    );
}
