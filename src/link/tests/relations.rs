use super::*;
use crate::base::testing::write_files;
use crate::model::Builtin;

#[test]
fn a_type_lists_the_functions_that_take_and_return_it() {
    let pages = vec![
        declaring("cl_mem", Kind::Type),
        entry("release", &["void release(const cl_mem * a; cl_mem b)"]),
        entry("Clone", &["cl_mem Clone(cl_mem from)"]),
    ];
    let site = Site::of(vec![source("a", pages)]);
    let ties = site.symbol("a/cl_mem#cl_mem").1;
    assert_eq!((site.names(&ties.taken_by), site.names(&ties.returned_by)), (vec!["Clone", "release"], vec!["Clone"]));
}

#[test]
fn an_error_code_lists_the_calls_that_raise_it_and_success_is_no_error() {
    let codes = ["CL_INVALID_VALUE", "CL_SUCCESS"].map(|code| Inline::code(Role::ErrorCode, code)).to_vec();
    let errors = Block::section("Errors", SectionRole::Errors, vec![Block::Paragraph(codes)]);
    let other_errors = Block::section("Errors", SectionRole::Errors, vec![says("Gives CL_INVALID_EVENT at times.")]);
    let site = Site::of(vec![in_dialect(
        "opencl",
        "a",
        vec![
            with(entry("f", &["int f()"]), errors.clone()),
            with(entry("g", &["int g()"]), errors),
            with(with(entry("h", &["int h()"]), says("Unlike f, never gives CL_INVALID_VALUE.")), other_errors),
        ],
    )]);
    assert_eq!(site.names(&site.symbol("a/CL_INVALID_VALUE#CL_INVALID_VALUE").1.raised_by), ["f", "g"]);
    assert_eq!(site.names(&site.symbol("a/CL_INVALID_EVENT#CL_INVALID_EVENT").1.raised_by), ["h"]);
    let (success, ties) = site.symbol("a/f#CL_SUCCESS");
    assert_eq!((success.kind, ties.raised_by.len()), (Kind::Constant, 0));
}

#[test]
fn links_and_guides_mentions_cite_a_page_but_generated_lists_do_not() {
    let links = || vec![Block::Paragraph(vec![link_to(Target::page("clFinish"))])];
    let mut pages = functions(&["clFinish"]);
    pages.extend([page("see", links()), page("list", vec![Block::section("All", SectionRole::Index, links())])]);
    let site = Site::of(vec![
        source("a", pages),
        source("g", vec![guide("How", vec![Inline::code(Role::Plain, "clFinish()")])]),
    ]);
    assert_eq!(site.page("a/clFinish").cited_by, [site.id("g/How"), site.id("a/see")]);
    assert!(site.links("g/How").is_empty());
}

/// Since when, and until when, a symbol exists.
fn life<'a>(site: &'a Site, place: &str) -> (Option<&'a str>, Option<&'a str>) {
    let ties = site.symbol(place).1;
    (ties.since.as_deref(), ties.removed_in.as_deref())
}

#[test]
fn absence_from_a_set_is_a_fact_about_its_pages_only() {
    let site = Site::of(vec![
        source("a/1.10", functions(&["kept", "new", "gap"])),
        source("a/1.2", functions(&["kept", "old", "gap"])),
        source("a/1.9", functions(&["kept", "new"])),
    ]);
    let places = ["a/1.10/new#new", "a/1.2/old#old", "a/1.2/kept#kept", "a/1.2/gap#gap"];
    assert_eq!(places.map(|place| life(&site, place)), [(None, None); 4]);
    assert_eq!(places.map(|place| site.symbol(place).1.undocumented_in.concat()), ["1.2", "1.9", "", ""]);
    assert_eq!(site.symbol("a/1.2/old#old").1.lack_label("1.9"), "not in the 1.9 pages");
    assert_eq!(site.page("a/1.9/new").in_versions, [None, Some(site.id("a/1.9/new")), Some(site.id("a/1.10/new"))]);
}

#[test]
fn a_mention_a_renamed_file_and_a_respelled_family_are_no_change() {
    let old = vec![
        with(entry("max", &["int max(int x)"]), says("See CL_OLD_NAME and CL_KEPT.")),
        entry("reduce", &["int work_group_reduce_<op>(int x)"]),
    ];
    let new = vec![
        with(entry("integerMax", &["int max(int x)"]), says("See CL_NEW_NAME.")),
        entry("reduce", &["int work_group_reduce_add(int x)"]),
        declaring("CL_KEPT", Kind::Constant),
    ];
    let site = Site::of(vec![in_dialect("opencl", "a/1", old), in_dialect("opencl", "a/2", new)]);
    let changes = site.library.changes(0, 1);
    assert_eq!((changes.only_in_pages.concat().len(), changes.changed.len()), (0, 0));
    assert_eq!(site.page("a/1/max").in_versions[1], Some(site.id("a/2/integerMax")));
    assert!(site.library.pages.iter().flat_map(|page| &page.ties).all(|ties| ties.undocumented_in.is_empty()));
}

#[test]
fn only_a_change_to_the_types_changes_a_signature() {
    let old = ["int f(const int* a; void (*)(int code, void *data) b)", "int g(void)", "int h(int x)", "int h(long x)"];
    let new = ["int f(const  int * z; void(*)(int error,void* user) y)", "int g()", "int h(long y)", "int h(short x)"];
    let site = Site::of(vec![source("a/1", vec![entry("p", &old)]), source("a/2", vec![entry("p", &new)])]);
    let [change] = &site.library.changes(0, 1).changed[..] else { panic!("{:?}", site.library.changes(0, 1)) };
    assert_eq!((&*change.before.concat(), &*change.after.concat()), ("int h(int x)", "int h(short x)"));
}

/// The pages that document each side of the first comparison of a symbol.
fn compared(site: &Site, place: &str) -> Vec<String> {
    let Some(&number) = site.symbol(place).1.comparisons.first() else { return Vec::new() };
    let names = site.library.catalog.comparisons[number].sides.iter().flat_map(|side| &side.names);
    names.filter_map(|(_, id)| Some(site.library.pages[id.as_ref()?.page].path.replace(".html", ""))).collect()
}

#[test]
fn namesakes_and_listed_counterparts_pair_but_unrelated_libraries_do_not() {
    let site = Site::of(vec![
        in_dialect("glsl", "glsl", functions(&["sin", "inversesqrt"])),
        in_dialect("opencl", "cl", functions(&["sin", "rsqrt", "shuffle", "get_local_id"])),
        in_dialect("cuda", "cu", functions(&["sin", "sinf", "shuffle"])),
        source("team", functions(&["sin"])),
    ]);
    assert_eq!(compared(&site, "cl/sin#sin"), ["cl/sin", "cu/sin", "cu/sinf", "glsl/sin"]);
    assert_eq!(compared(&site, "cl/rsqrt#rsqrt"), ["cl/rsqrt", "glsl/inversesqrt"]);
    for alone in ["team/sin#sin", "cl/shuffle#shuffle", "cl/get_local_id#get_local_id"] {
        assert!(compared(&site, alone).is_empty(), "{alone}");
    }
}

#[test]
fn a_comparison_shows_the_newest_official_page() {
    let mut compact = in_dialect("opencl", "compact", functions(&["sin", "cos", "tan"]));
    compact.settings.builtin = Some(Builtin::Opencl);
    let official = |key| in_dialect("opencl", key, functions(&["sin"]));
    let site = Site::of(vec![
        compact,
        official("cl/2.1"),
        official("cl/1.2"),
        in_dialect("glsl", "glsl", functions(&["sin"])),
    ]);
    assert_eq!(compared(&site, "compact/sin#sin"), ["cl/2.1/sin", "glsl/sin"]);
}

fn with_counterparts(names: &str) -> Site {
    let text = format!("[[counterpart]]\ntopic = \"Blur\"\ncategory = 'Ours'\nnote = 'See `x`.'\nnames = {names}");
    let folder = write_files(&[("own.toml", &text)]);
    let sources =
        vec![in_dialect("opencl", "cl", functions(&["blur"])), in_dialect("cuda", "cu", functions(&["smear"]))];
    Site::configured(&Config { counterparts: vec![folder.path().join("own.toml")], ..Config::default() }, sources)
}

#[test]
fn a_users_file_adds_counterparts() {
    let site = with_counterparts("{ opencl = ['blur'], cuda = ['smear'] }");
    assert_eq!(compared(&site, "cu/smear#smear"), ["cl/blur", "cu/smear"]);
    let comparison = &site.library.catalog.comparisons[0];
    assert_eq!((&*comparison.path, &comparison.note[1]), ("compare/blur.html", &Inline::code(Role::Plain, "x")));
}

#[test]
fn a_counterpart_in_an_unknown_dialect_is_refused_at_its_line() {
    let warnings = with_counterparts("{ opencl = ['blur'], cdua = ['smear'] }").warnings().concat();
    assert!(
        warnings.ends_with("own.toml:2: `Blur` has names for the unknown dialect `cdua` (did you mean `cuda`?)"),
        "{warnings}"
    );
}

#[test]
fn the_earliest_stated_version_holds_and_a_set_without_the_dialect_says_nothing() {
    let stating = |since: Option<&str>| {
        let mut page = entry("f", &["void f()"]);
        page.symbols[0].availability.since = since.map(String::from);
        page
    };
    let shader = Page { dialect: Some("glsl".into()), ..entry("sin", &["void sin()"]) };
    let site = Site::of(vec![
        source("a/1", vec![stating(None)]),
        source("a/2", vec![stating(Some("0.5"))]),
        source("a/3", vec![stating(Some("2")), shader]),
    ]);
    assert_eq!(["a/1/f#f", "a/3/f#f", "a/3/sin#sin"].map(|place| life(&site, place).0), [None, Some("0.5"), None]);
}

/// The names that only the pages of the site's second source have, those of only its first, and those that changed.
fn differences(site: &Site) -> [Vec<&str>; 3] {
    let changes = site.library.changes(0, 1);
    let changed: Vec<_> = changes.changed.iter().map(|change| change.symbol).collect();
    [site.names(&changes.only_in_pages[0]), site.names(&changes.only_in_pages[1]), site.names(&changed)]
}

#[test]
fn a_library_that_only_one_version_has_pages_on_is_not_compared() {
    let set = |key, names: &[&str]| {
        let in_dialect =
            |page: Page| Page { dialect: Some(if page.name == "sin" { "glsl" } else { "gl" }.into()), ..page };
        source(key, functions(names).into_iter().map(in_dialect).collect())
    };
    let site = Site::of(vec![set("a/2", &["glBegin", "glEnable", "gluLookAt"]), set("a/4", &["glEnable", "sin"])]);
    assert_eq!(differences(&site), [vec![], vec!["glBegin"], vec![]]);
    assert_eq!(site.library.changes(0, 1).uncompared, ["GLSL", "GLU"]);
    assert_eq!(site.symbol("a/2/gluLookAt#gluLookAt").1.statements(), []);
}

#[test]
fn what_older_pages_only_left_out_is_not_added() {
    let mut new = functions(&["fresh", "retired", "stated"]);
    new[1].symbols[0].availability.deprecated = true;
    new[2].symbols[0].availability.since = Some("1".into());
    new.push(declaring("fence_flags", Kind::Type));
    let site = Site::of(vec![source("a/2", vec![page("p", vec![says("Pass it fence_flags.")])]), source("a/3", new)]);
    assert_eq!(differences(&site), [vec!["fresh"], vec![], vec![]]);
    assert_eq!(site.names(&site.library.changes(0, 1).gaps), ["retired", "stated"]);
}

#[test]
fn what_a_later_version_has_again_was_not_removed() {
    let sets = [("a/1", &["back", "gone", "kept"][..]), ("a/2", &["kept"]), ("a/3", &["back", "kept"])];
    let site = Site::of(sets.map(|(key, names)| source(key, functions(names))).into());
    assert_eq!(differences(&site), [vec![], vec!["gone"], vec![]]);
    let later = site.library.changes(1, 2);
    assert_eq!((site.names(&later.only_in_pages[0]), site.names(&later.gaps)), (vec![], vec!["back"]));
}

#[test]
fn a_synonym_a_renamed_generic_and_a_const_value_are_no_change() {
    let set =
        |key, declarations: &[&str], text| in_dialect("opencl", key, vec![with(entry("p", declarations), says(text))]);
    let old =
        ["int a(image2d_t i; GLuint n)", "int b(const int n)", "int c(floatn x)", "int d(float x)", "int e(floatn x)"];
    let new = [
        "int a(read_only image2d_t i; cl_GLuint n)",
        "int b(int n)",
        "int c(gentypef x)",
        "int d(gentypef x)",
        "int e(doublen x)",
    ];
    let site = Site::of(vec![set("a/1", &old, ""), set("a/2", &new, "gentypef is float or floatn.")]);
    assert_eq!(differences(&site)[2], ["d", "e"]);
    assert_eq!(site.library.changes(0, 1).changed[0].before, [""; 0], "`d` still takes a float");
}

#[test]
fn a_version_from_a_table_says_what_it_is_a_version_of() {
    let stated = |name: &str, since: &str, heading: Option<&str>| {
        let mut page = functions(&[name]).remove(0);
        page.symbols[0].availability.since = Some(since.into());
        page.dialect = Some(if name == "round" { "glsl" } else { "gl" }.into());
        let table = |heading| Table { head: vec![vec![Cell::new(vec![says(heading)])]], ..Table::default() };
        let tables = heading.map(|heading| vec![Block::Table(Box::new(table(heading)))]);
        page.body.extend(tables.map(|tables| Block::section("Version Support", SectionRole::Versions, tables)));
        page
    };
    let new = vec![
        stated("round", "1.30", Some("OpenGL Shading Language Version")),
        stated("glClear", "2.0", Some("OpenGL Version")),
        stated("glUseProgram", "2.0", Some("OpenGL Version")),
    ];
    let site = Site::of(vec![source("a/2.1", vec![stated("glUseProgram", "2.0", None)]), source("a/4", new)]);
    let badge = |name: &str| site.symbol(&format!("a/4/{name}#{name}")).1.first_version().unwrap();
    assert_eq!(["round", "glClear", "glUseProgram"].map(badge), ["GLSL 1.30", "OpenGL 2.0 or earlier", "OpenGL 2.0"]);
}

#[test]
fn a_misprint_in_a_name_or_a_prototype_is_no_change() {
    let set = |key, declarations: &[&str]| source(key, vec![entry("p", declarations)]);
    let right = [
        "int atomic_xor(int x)",
        "int knot_count(int x)",
        "int tie(layered_image_t i)",
        "int cut(uint n)",
        "int inc(int p)",
    ];
    let wrong = [
        "int atomic_xor(int x)",
        "int atomic_oxr(long x)",
        "int knot_cuont(int x)",
        "int tie(layered_imaage_t i)",
        "int cut(unsigned int n)",
        "int inc(int p; int more)",
    ];
    let site = Site::of(vec![set("a/1", &right), set("a/2", &wrong), set("a/3", &right)]);
    assert_eq!(differences(&site), [[""; 0]; 3]);
    assert_eq!(site.library.changes(1, 2).changed.len(), 0);
}

#[test]
fn a_later_page_dates_a_name_where_the_older_sets_agree() {
    let mut dated = functions(&["fresh", "older"]);
    for page in &mut dated {
        page.symbols[0].availability.since = Some("2".into());
    }
    let sets = [("a/1", functions(&["older"])), ("a/2", functions(&["fresh", "older"])), ("a/3", dated)];
    let site = Site::of(sets.map(|(key, pages)| source(key, pages)).into());
    assert_eq!(["a/2/fresh#fresh", "a/2/older#older"].map(|place| life(&site, place).0), [Some("2"), None]);
    assert_eq!(site.symbol("a/2/fresh#fresh").1.lack_label("1"), "not in 1; added in 2");
    assert_eq!(site.names(&site.library.changes(0, 1).added), ["fresh"]);
}
