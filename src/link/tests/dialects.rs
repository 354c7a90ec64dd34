mod siblings;

use super::*;
use crate::base::testing::write_files;

fn opencl(pages: Vec<Page>) -> Site {
    Site::of(vec![in_dialect("opencl", "cl", pages)])
}

fn dialects_of(site: &Site) -> Vec<Option<&str>> {
    site.library.pages.iter().map(|linked| linked.page.dialect.as_deref()).collect()
}

fn headers(key: &str, pages: Vec<Page>) -> ReadSource {
    ReadSource { format: Format::Headers, ..source(key, pages) }
}

/// Each generic type of a page with this declaration and this prose.
fn generics(dialect: &str, declaration: &str, prose: &[&str]) -> Vec<String> {
    let page = prose.iter().fold(entry("f", &[declaration]), |page, text| with(page, says(text)));
    let site = Site::of(vec![in_dialect(dialect, "a", vec![page])]);
    site.page("a/f").page.generics.iter().map(|own| format!("{}: {}", own.name, own.members.join(" "))).collect()
}

#[test]
fn a_generic_type_that_is_defined_anew_holds_for_the_functions_that_follow() {
    let members = |parts: [&str; 5]| {
        let block =
            |text: &str| if text.ends_with(')') { entry(&text[8..9], &[text]).body[0].clone() } else { says(text) };
        let site = opencl(vec![Page { body: parts.map(block).to_vec().into(), ..entry("f", &[]) }]);
        ["f", "g", "h"].map(|function| site.page("cl/f").page.generics[0].members_in(function).join(" "))
    };
    let (wide, narrow) = ("Here gentype can be char, int or long.", "Below, gentype can be int or uint.");
    let [f, g, h] = ["gentype f(gentype x)", "gentype g(gentype x)", "gentype h(gentype x)"];
    let all = "char int long uint";
    assert_eq!(members([wide, f, narrow, g, h]), ["char int long", "int uint", "int uint"]);
    assert_eq!(members([wide, f, g, narrow, g]), ["char int long", all, all]);
    assert_eq!(members([f, wide, g, h, narrow]), [all; 3]);
}

#[test]
fn a_definition_for_some_forms_holds_for_the_functions_with_those_prefixes() {
    let page = entry("f", &["gentype f(gentype x)", "gentype fast_f(gentype x)", "gentype exact_f(gentype x)"]);
    let prose = ["Here gentype can be float or double.", "For the rough and fast forms, gentype can be float."];
    let site = opencl(vec![prose.iter().fold(page, |page, text| with(page, says(text)))]);
    let members = ["f", "fast_f", "exact_f"].map(|name| site.page("cl/f").page.generics[0].members_in(name).join(" "));
    assert_eq!(members, ["float double", "float", "float double"]);
}

#[test]
fn glsl_is_told_from_the_api_in_one_source() {
    let names = ["glClear", "glViewport", "glGetError", "glPolygonMode", "gl_Position", "dFdx", "texelFetch", "sin"];
    let site = Site::of(vec![source("gl4", functions(&names))]);
    assert_eq!(dialects_of(&site), [[Some("gl"); 4], [Some("glsl"); 4]].concat());
}

#[test]
fn a_reference_takes_its_dialects_title_unless_another_would_too() {
    let set = |key| source(key, functions(&["glClear", "glViewport", "glGetError", "glPolygonMode"]));
    let titles = |sources| Site::of(sources).library.catalog.sources.into_iter().map(|s| s.title).collect::<Vec<_>>();
    let embedded = source("es", functions(&["glClear", "glViewport", "glGetError"]));
    assert_eq!(titles(vec![set("gl/2"), set("gl/4"), embedded]), ["OpenGL", "OpenGL", "OpenGL ES"]);
    assert_eq!(titles(vec![set("gl2"), set("gl4")]), ["gl2", "gl4"]);
}

#[test]
fn a_library_that_is_written_in_cuda_is_not_cuda() {
    let dialect = |qualifier: &str, names: [&str; 3]| {
        let text = names.map(|name| format!("{qualifier} float {name}(float x);")).concat();
        read(Format::Headers, &[("a.h", &text)]).pages.remove(0).dialect
    };
    assert_eq!(dialect("__device__", ["sin", "cos", "blur"]), None);
    assert_eq!(dialect("extern", ["remquo", "ilogb", "lgamma"]), None);
    assert_eq!(dialect("__device__", ["remquo", "ilogb", "lgamma"]).as_deref(), Some("cuda"));
}

#[test]
fn a_vendored_header_gives_its_dialect_only_to_itself() {
    let names = ["clCreateBuffer", "clCreateContext", "clGetDeviceInfo", "a", "b", "c", "d"];
    let site = Site::of(vec![headers("team", functions(&names))]);
    assert_eq!(dialects_of(&site), [vec![Some("opencl"); 3], vec![None; 4]].concat());
    assert_eq!(site.library.catalog.sources[0].title, "team");
}

#[test]
fn a_family_has_the_names_that_exist_and_no_others() {
    let site = opencl(vec![
        entry("vloadn", &["void vloadn()", "void vstore_halfn_rtz()"]),
        entry("pow", &["float pown(float x)"]),
        entry("reduce", &["int work_group_reduce_<op>(int x)", "int atomic_fetch_key_explicit(int x)"]),
        page("convert_T", vec![Block::code(None, "destType convert_destType(sourceType)")]),
        page("vectorDataTypes", vec![says("floatn")]),
    ]);
    let found = ["vload8", "vstore_half4_rtz", "work_group_reduce_max", "atomic_fetch_add_explicit"];
    assert!(found.iter().all(|name| site.find(name).is_some()));
    assert_eq!(site.find("convert_uchar4_sat_rte").unwrap(), "cl/convert_T#convert_destType");
    assert_eq!(site.find("float4").unwrap(), "cl/vectorDataTypes#floatn");
    // The page has no `intn`, and floats don't saturate.
    assert_eq!(["float5", "pow2", "int4", "convert_float_sat"].map(|name| site.find(name)), [None, None, None, None]);
}

#[test]
fn a_family_has_one_name_however_a_page_joins_its_placeholder() {
    let site = opencl(vec![entry("reduce", &["int work_group_reduce<op>(int x)"])]);
    assert_eq!(site.symbol("cl/reduce#work_group_reduce_<op>").0.members[0], "work_group_reduce_add");
    assert_eq!(site.page("cl/reduce").page.signatures()[0].len(), 1);
}

#[test]
fn an_old_version_has_its_own_members() {
    let site = Site::of(vec![in_dialect("opencl", "cl/1.0", functions(&["vloadn"]))]);
    assert_eq!(site.symbol("cl/1.0/vloadn#vloadn").0.members, ["vload2", "vload4", "vload8", "vload16"]);
}

#[test]
fn without_a_dialect_a_family_comes_from_markup_and_prose() {
    let family = Symbol { template: Some("read{N}".into()), ..symbol("readN", Kind::Function) };
    let site = Site::of(vec![source(
        "a",
        vec![Page { symbols: vec![family].into(), ..page("p", vec![says("N is 8 or 16.")]) }],
    )]);
    assert_eq!(site.symbol("a/p#readN").0.members, ["read8", "read16"]);
}

#[test]
fn a_keyword_becomes_a_symbol_on_the_page_that_explains_it() {
    let site =
        opencl(vec![page("sin", vec![says("Is aligned.")]), page("attributes-types", vec![says("aligned (n)")])]);
    assert_eq!(site.symbol("cl/attributes-types#aligned").0.kind, Kind::Keyword);
    assert_eq!((site.page("cl/sin").page.symbols.len(), site.find("packed")), (0, None));
}

#[test]
fn a_mentioned_constant_is_one_symbol_at_its_best_mention() {
    let row = vec![Cell::new(vec![says("CL_DEPTH")]), Cell::new(vec![says("One channel.")])];
    let site = opencl(vec![
        page("first", vec![says("See CL_DEPTH, CL_DEPTH and cl_khr_fp16, but not CL_ or some_name.")]),
        page("second", vec![Block::Table(Table { rows: vec![row], ..Table::default() }.into())]),
    ]);
    let names = |path| site.page(path).page.symbols.iter().map(|s| (&*s.name, s.kind, s.standing)).collect::<Vec<_>>();
    assert_eq!(names("cl/first"), [("cl_khr_fp16", Kind::Extension, Standing::Mentioned)]);
    assert_eq!(names("cl/second"), [("CL_DEPTH", Kind::Constant, Standing::Mentioned)]);
    let Block::Table(table) = &site.page("cl/second").page.body[0] else { panic!() };
    let marked = vec![Inline::Definition("CL_DEPTH".into()), Inline::text("CL_DEPTH")];
    assert_eq!(table.rows[0][0].body, [Block::Paragraph(marked)]);
}

#[test]
fn a_generic_type_is_what_its_page_says() {
    let prose = [
        "Here gentype indicates that f takes int, uint{2|4} (if supported) or longn. n is 2 or 3.",
        "The address is aligned if gentype is char. With an extension, gentype also includes half.",
        "ugentype is the unsigned version of gentype. For example, gentype is short.",
    ];
    assert_eq!(
        generics("opencl", "ugentype f(gentype x; floatn y)", &prose),
        ["floatn: float2 float3", "gentype: int uint2 uint4 long2 long3 half", "ugentype: uint2 uint4"]
    );
}

#[test]
fn neither_a_family_nor_an_extension_is_wider_than_the_page_allows() {
    let prose = ["gentype is float, float2 or float4.", "If extended, gentype may indicate half and half{2|4|8|16}."];
    assert_eq!(
        generics("opencl", "intn f(gentype x; floatn y)", &prose),
        ["floatn: float2 float4", "gentype: float float2 float4 half half2 half4", "intn: int2 int3 int4 int8 int16"]
    );
}

#[test]
fn the_mark_of_a_footnote_does_not_end_a_list_of_types() {
    let mark = Inline::Styled(Style::Superscript, vec![Inline::text("7")]);
    let sentence = Block::Paragraph(vec![Inline::text("gentype is half"), mark, Inline::text(" or int.")]);
    let site = opencl(vec![with(entry("f", &["void f(gentype x)"]), sentence)]);
    assert_eq!(site.page("cl/f").page.generics[0].members, ["half", "int"]);
}

#[test]
fn a_list_may_follow_its_sentence_in_items() {
    let prose = ["gentype can be any of", "float, float2", "double", "as the type. It is not int."];
    assert_eq!(generics("opencl", "void f(gentype x)", &prose), ["gentype: float float2 double"]);
}

#[test]
fn a_generic_type_that_the_page_leaves_open_is_not_guessed() {
    let prose = ["gentype is any type. gentype also includes half.", "gentype is converted to float."];
    assert!(generics("opencl", "void f(gentype x)", &prose).is_empty());
}

#[test]
fn a_condition_defines_a_generic_type_only_if_the_page_says_nothing_else_of_it() {
    let sentence = "If extended with cl_khr_fp16, gentype may indicate half and half{2|3}.";
    assert_eq!(generics("opencl", "half f(gentype x)", &[sentence]), ["gentype: half half2 half3"]);
    assert!(generics("opencl", "half f(gentype x)", &["gentype is any type.", sentence]).is_empty());
}

#[test]
fn a_conversion_defines_no_type_and_an_unsigned_vector_follows_its_signed_one() {
    let prose = [
        "The doublen value is converted to a halfn value. n is 2 or 4.",
        "gentypen indicates intn or uintn. ugentypen stands for the unsigned integer data types.",
    ];
    assert_eq!(
        generics("opencl", "doublen f(ugentypen x)", &prose),
        ["doublen: double2 double4", "ugentypen: uint2 uint4"]
    );
}

#[test]
fn glsls_generic_types_come_from_its_dialect() {
    assert_eq!(
        generics("glsl", "genType f(gsampler2D s; gsampler2DShadow t)", &[]),
        [
            "genType: float vec2 vec3 vec4",
            "gsampler2D: sampler2D isampler2D usampler2D",
            "gsampler2DShadow: sampler2DShadow"
        ]
    );
    assert_eq!(generics("glsl", "int f(gbufferImage i)", &[]), ["gbufferImage: imageBuffer iimageBuffer uimageBuffer"]);
}

fn with_dialect_file(text: &str, sources: Vec<ReadSource>) -> Site {
    let folder = write_files(&[("own.toml", text)]);
    Site::configured(&Config { dialects: vec![folder.path().join("own.toml")], ..Config::default() }, sources)
}

#[test]
fn a_users_file_extends_a_dialect_and_may_use_its_placeholders() {
    let pages = functions(&["acme_loadn", "vloadn"]);
    let site =
        with_dialect_file("name = 'opencl'\nfamilies = ['acme_load{n}']", vec![in_dialect("opencl", "cl", pages)]);
    assert!(site.find("acme_load16").is_some() && site.find("vload16").is_some());
}

#[test]
fn a_users_own_dialect_is_detected() {
    let site = with_dialect_file(
        "name = 'k'\ntitle = 'Kernel'\nlandmarks = ['k_run']",
        vec![source("a", functions(&["k_run"]))],
    );
    assert_eq!((dialects_of(&site), &*site.library.catalog.sources[0].title), (vec![Some("k")], "Kernel"));
}

#[test]
fn a_fault_in_a_dialect_names_its_line_and_costs_no_page() {
    for (text, wanted) in [
        (
            "name = 'k'\n\nfamilies = [\"x{size}\"]",
            "own.toml:3: the pattern `x{size}` has the unknown placeholder `size`",
        ),
        ("name = 'k'\nfamilys = []", "own.toml:2: unknown key `familys` (did you mean `families`?)"),
        ("title = 'K'", "needs a `name`"),
    ] {
        let site = with_dialect_file(text, vec![source("a", functions(&["f"]))]);
        assert!(site.warnings().concat().contains(wanted), "{:?}", site.warnings());
        assert_eq!(site.library.pages.len(), 1);
    }
}

#[test]
fn an_unknown_dialect_is_refused_with_a_suggestion() {
    let site = Site::of(vec![in_dialect("opencll", "a", functions(&["f"]))]);
    assert_eq!(site.warnings(), ["config the source `a` has the unknown dialect `opencll` (did you mean `opencl`?)"]);
}

#[test]
fn a_list_ends_where_the_next_clause_starts() {
    let prose = ["floatn is float or float2 and doublen is double."];
    assert_eq!(generics("opencl", "floatn f(doublen x)", &prose), ["doublen: double", "floatn: float float2"]);
}

#[test]
fn a_readers_mentions_of_one_name_leave_one_symbol() {
    let listing = |name, text| Page {
        symbols: vec![Symbol { standing: Standing::Mentioned, ..symbol("CL_RG", Kind::Constant) }].into(),
        ..page(name, vec![Block::Paragraph(vec![Inline::Definition("CL_RG".into()), Inline::text(text)])])
    };
    let site = opencl(vec![listing("once", "See CL_RG."), listing("twice", "See CL_RG and CL_RG.")]);
    assert_eq!(site.library.table(0).all("CL_RG"), [SymbolId { page: 1, index: 0 }]);
    assert_eq!(*site.page("cl/once").page.body, [says("See CL_RG.")]);
}
