//! The symbol graph of code: declarations, relations and values, and the resolver that they share with links.

use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;
use crate::link::resolve::{Found, Miss, Usage, Viewpoint};
use crate::read::testing::read_source;

fn code(format: Format, key: &str, files: &[(&str, &str)]) -> ReadSource {
    let read = read_source(SourceConfig { format: Some(format), ..SourceConfig::default() }, files);
    ReadSource { settings: source(key, Vec::new()).settings, ..read }
}

fn header(key: &str, text: &str) -> ReadSource {
    code(Format::Headers, key, &[("a.h", text)])
}

impl Site {
    #[track_caller]
    fn declared(&self, name: &str) -> &Symbol {
        let mut sources = 0..self.library.catalog.sources.len();
        self.library.symbol(sources.find_map(|source| self.library.declared(source, name)).expect(name))
    }

    /// Each relation of a symbol, with where it leads.
    #[track_caller]
    fn relations(&self, name: &str) -> Vec<String> {
        self.declared(name).relations.iter().map(|relation| self.spell(relation)).collect()
    }

    fn spell(&self, Relation { kind, name, referent }: &Relation) -> String {
        match referent {
            Referent::Symbol(id) => format!("{kind:?} {name} in {}", self.library.source_of(id.page).settings.key()),
            Referent::Outside(address) => format!("{kind:?} {name} at {address}"),
            Referent::Unknown => format!("{kind:?} {name}"),
        }
    }
}

#[track_caller]
fn assert_numbers(text: &str, expected: &[(&str, Option<i128>)]) {
    let site = Site::of(vec![header("api", text)]);
    let found: Vec<_> = expected.iter().map(|&(name, _)| (name, site.declared(name).number)).collect();
    assert_eq!(found, expected);
}

#[test]
fn a_symbol_has_its_declarations_with_their_places_and_typed_comments() {
    let files =
        [("a.h", "\n/** Opens. @param path Where. @since 1.2 */\nint open(char *path);"), ("b.h", "int open(int);")];
    let site = Site::of(vec![code(Format::Headers, "api", &files)]);
    let open = site.declared("open");
    let places: Vec<_> = open.declarations.iter().map(|it| (&*it.place.file, it.place.line)).collect();
    assert_eq!(places, [("a.h", 3), ("b.h", 1)]);
    assert_eq!(open.declarations[0].docs.as_ref().unwrap().parameters[0].names, ["path"]);
    assert_eq!(open.availability.since.as_deref(), Some("1.2"));
}

#[test]
fn a_base_with_a_leading_scope_is_the_global_one() {
    let text = "struct B { int far; };\nnamespace n { struct B { int near; }; struct D : ::B {}; struct E : B {}; }";
    let site = Site::of(vec![header("api", text)]);
    assert_eq!(site.relations("n::D"), ["Inherits B in api"]);
    assert_eq!(site.relations("n::E"), ["Inherits n::B in api"]);
    assert!(site.links("api/n.D").contains(&"api/B#B.far".to_owned()));
    let heirs = |path| site.links(path).into_iter().filter(|link| link.starts_with("api/n.")).collect::<Vec<_>>();
    assert_eq!([heirs("api/B"), heirs("api/n.B")], [["api/n.D"], ["api/n.E"]]);
}

#[test]
fn relations_are_direct_and_a_template_parameter_is_no_class() {
    let site = Site::of(vec![header(
        "api",
        "struct Base {}; struct Mid : Base {}; struct Leaf : public Mid, private std::string {};\n\
         template <class Base> struct Mixin : Base { struct Inner : Base {}; };\n\
         template <int N> struct Count : Count<N - 1> {};\n\
         typedef struct Mid Middle; using Top = Base; typedef Base *Pointer; typedef int Number;",
    )]);
    assert_eq!(site.relations("Leaf"), ["Inherits Mid in api", "Inherits std::string"]);
    assert_eq!(site.relations("Count"), ["Inherits Count<N - 1>"]);
    assert_eq!(site.relations("Middle"), ["AliasOf Mid in api"]);
    assert_eq!(site.relations("Top"), ["AliasOf Base in api"]);
    for name in ["Mixin", "Mixin::Inner", "Pointer", "Number"] {
        assert_eq!(site.relations(name), [""; 0], "{name}");
    }
}

#[test]
fn an_override_leads_to_the_nearest_virtual_function_with_its_parameters() {
    let site = Site::of(vec![header(
        "api",
        "struct A { virtual void run(int n); virtual int size() const; void plain(); virtual void far(); };\n\
         struct B : A { void run(int); int size(); void plain(); };\n\
         struct C : B { void run(int count); void far() override; };",
    )]);
    assert_eq!(site.relations("B::run"), ["Overrides A::run in api"]);
    assert_eq!(site.relations("C::run"), ["Overrides B::run in api"]);
    assert_eq!(site.relations("C::far"), ["Overrides A::far in api"]);
    assert_eq!([site.relations("B::size"), site.relations("B::plain")], [[""; 0]; 2]);
}

#[test]
fn a_file_includes_files() {
    let files = [("a.h", "#include \"sub/b.h\"\n#include <math.h>\nint a;"), ("sub/b.h", "int b;")];
    let site = Site::of(vec![code(Format::Headers, "api", &files)]);
    let relations: Vec<_> =
        site.page("api/files/a.h").page.symbols[0].relations.iter().map(|it| site.spell(it)).collect();
    assert_eq!(relations, ["Includes sub/b.h in api", "Includes math.h"]);
}

#[test]
fn code_reaches_another_source_by_a_name_that_cannot_be_its_own() {
    let core = "namespace geo { struct Shape { /** Draws. */ virtual void draw(); int area; }; }\nstruct Base {};\nint step(int);";
    let app = "namespace geo {\n/** Has an #area, and sees \\ref geo::Shape::draw and \\ref step. */\n\
               struct Ring : Shape { void draw() override; }; }\nstruct Own : Base {};";
    let site = Site::of(vec![header("app/1", app), header("app/2", app), header("core", core)]);
    assert_eq!(site.relations("geo::Ring"), ["Inherits geo::Shape in core"]);
    assert_eq!(site.relations("geo::Ring::draw"), ["Overrides geo::Shape::draw in core"]);
    assert_eq!(site.relations("Own"), ["Inherits Base"]);
    let summary = &site.page("app/2/geo.Ring").page.summary;
    assert_eq!(site.links_in(summary), ["core/geo.Shape#geo.Shape.area", "core/geo.Shape#geo.Shape.draw"]);
    assert!(site.text("app/2/geo.Ring").contains("From geo::Shape: area"));
    let heirs: Vec<_> = site.links("core/geo.Shape").into_iter().filter(|link| link.starts_with("app")).collect();
    assert_eq!(heirs, ["app/2/geo.Ring"]);
}

#[test]
fn a_guide_a_comment_and_code_agree_on_an_inherited_member() {
    let text =
        "struct Base { void start_up(); };\n/** See Leaf::start_up(). */\nstruct Leaf : Base {};\ntypedef Leaf Twig;";
    let guide = guide("tour", vec![link_to(named("Twig::start_up", Reach::AnySource))]);
    let site = Site::of(vec![header("api", text), source("guide", vec![guide])]);
    let expected = "api/Base#Base.start_up";
    assert_eq!(site.links("guide/tour"), [expected]);
    assert_eq!(site.links_in(&site.page("api/Leaf").page.summary), [expected]);
    let in_code = site.library.name_in_code(site.id("guide/tour"), None, "Leaf::start_up").unwrap();
    assert_eq!(site.address(&site.library.location(in_code)), expected);
}

#[test]
fn the_resolver_answers_without_a_page() {
    let site = Site::of(vec![
        in_dialect("opencl", "cl", functions(&["barrier", "clFinish"])),
        in_dialect("glsl", "sl", functions(&["barrier"])),
        header("api", "namespace a { struct Ring {}; } namespace b { struct Ring {}; }"),
    ]);
    let ask = |name, usage, from| match site.library.resolve(name, usage, from) {
        Ok(Found::Symbol(id)) => site.library.pages[id.page].path.clone(),
        Err(Miss::Ambiguous(rivals)) => format!("{} rivals", rivals.len()),
        other => format!("{other:?}"),
    };
    let nowhere = Viewpoint::default();
    assert_eq!(ask("clFinish", Usage::Code, nowhere), "cl/clFinish.html");
    assert_eq!(ask("barrier", Usage::Code, nowhere), "Err(Unknown(None))");
    assert_eq!(ask("barrier", Usage::Code, Viewpoint { dialect: Some("glsl"), ..nowhere }), "sl/barrier.html");
    assert_eq!(ask("Ring", Usage::Link(&Reach::AnySource), nowhere), "2 rivals");
    assert_eq!(ask("Ring", Usage::Type, Viewpoint { scope: "b::inner", ..nowhere }), "api/b.Ring.html");
}

#[test]
fn doxygen_tells_of_calls_and_of_symbols_on_other_sites() {
    let class = |name: &str, body: &str| doxygen::html::document(&format!("{name} Class Reference"), body);
    let inherited = |name: &str| {
        format!("<tr class='inherit_header'><td>Inherited from <a class='el' href='x.html'>{name}</a></td></tr>")
    };
    let outside = "<p>Inherits <a class='elRef' href='https://example.org/exception.html'>std::exception</a>.</p>";
    let files = [
        ("classBase.html", class("Base", outside)),
        ("classMid.html", class("Mid", &format!("<table class='memberdecls'>{}</table>", inherited("Base")))),
        (
            "classLeaf.html",
            class("Leaf", &format!("<table class='memberdecls'>{}{}</table>", inherited("Mid"), inherited("Base"))),
        ),
    ];
    let files: Vec<_> = files.iter().map(|(name, text)| (*name, text.as_str())).collect();
    let function = |name: &str, more: &str| {
        format!(
            "<memberdef kind='function' id='x_1{name}'><type>void</type><name>{name}</name><argsstring>()</argsstring>{more}</memberdef>"
        )
    };
    let members =
        function("stop", "") + &function("spin", "<references>stop</references><references>errno</references>");
    let xml = doxygen::xml::compound("file", "a_8h", "a.h", &format!("<sectiondef kind='func'>{members}</sectiondef>"));
    let guide = guide("tour", vec![link_to(named("std::exception", Reach::AnySource))]);
    let site = Site::of(vec![
        code(Format::Doxygen, "html", &files),
        code(Format::Doxygen, "xml", &[("a_8h.xml", &xml)]),
        source("guide", vec![guide]),
    ]);
    assert_eq!(site.relations("Base"), ["Inherits std::exception at https://example.org/exception.html"]);
    assert_eq!(site.relations("Leaf"), ["Inherits Mid in html"]);
    assert_eq!(site.relations("spin"), ["Calls stop in xml", "Uses errno"]);
    assert_eq!(site.links("guide/tour"), ["https://example.org/exception.html"]);
}

#[test]
fn constants_have_the_numbers_that_a_compiler_gives_them() {
    assert_numbers(
        "#define BAD (-54)\n#define BIT (1 << 4)\n#define MASK (BIT | 0x03u)\n#define ALL (~0U)\n#define WIDE (~0ULL)\n\
         #define SAME BAD\nenum Mode { OFF, ON, FAST = BIT * 2, FASTER, BACK = -2, LESS };\n\
         namespace n { constexpr int SIZE = 010; enum class E { A = SIZE + 1, B }; }\n\
         struct S { static const uint8_t TOP = 255; enum { HALF = TOP / 2 }; };",
        &[
            ("BAD", Some(-54)),
            ("MASK", Some(19)),
            ("ALL", Some(0xffff_ffff)),
            ("WIDE", Some(u64::MAX.into())),
            ("SAME", Some(-54)),
            ("OFF", Some(0)),
            ("ON", Some(1)),
            ("FASTER", Some(33)),
            ("LESS", Some(-1)),
            ("n::E::B", Some(10)),
            ("S::HALF", Some(127)),
        ],
    );
}

#[test]
fn a_number_that_is_not_certain_is_not_given() {
    let text = "#define SUM 1 + 2\n#define TWICE (2 * SUM)\n#define HALF 0.5\n#define LONG (1UL << 40)\n#define WRAPS (-1U)\n\
        #define CAST ((char)300)\n#define A B\n#define B A\n#define CALL(x) 1\n#define EMPTY\n#define MORE X, Y\n\
        #if P\n#define EITHER 1\nconst int VARIES = 1;\n#else\n#define EITHER 2\nconst int VARIES = 2;\n#endif\n\
        enum Gaps { FIRST,\n#ifdef Q\nMAYBE,\n#endif\nAFTER, SET = 5, MORE, PAST, AGAIN = 9,\nLIST(x)\nLAST };\n\
        int changes = 1; const float real = 1; const unsigned wrapped = -1; const uint8_t narrow = 256;\n\
        const int N = 3; template <int N> struct T { enum { OF_N = N }; const int field = 1; };";
    let unsure = "TWICE HALF LONG WRAPS CAST A CALL EMPTY EITHER VARIES AFTER PAST LAST changes real wrapped narrow T::OF_N T::field";
    let mut expected: Vec<_> = unsure.split(' ').map(|name| (name, None)).collect();
    expected.extend([("SUM", Some(3)), ("MAYBE", Some(1)), ("AGAIN", Some(9))]);
    assert_numbers(text, &expected);
}

#[test]
fn a_hidden_value_gives_no_number_away() {
    assert_numbers(
        "/** Key. \\hideinitializer */\n#define KEY 42\n#define COPY KEY\n\
         enum E { /** \\hideinitializer */ SECRET = 7, NEXT,\n/** \\cond */ GONE = 20, /** \\endcond */ BEYOND };",
        &[("KEY", None), ("COPY", None), ("SECRET", None), ("NEXT", None), ("BEYOND", None)],
    );
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_value_has_a_number_that_fits_64_bits_or_none(
        value in "(0|1|63|0x7fffffff|0xffffffffffffffff|9ULL|1L|A|B| |\\(|\\)|-|~|\\*|/|%|<<|>>|\\||\\?|:){0,14}",
    ) {
        let site = Site::of(vec![header("api", &format!("#define B (-2147483647 - 1)\n#define A {value}\n"))]);
        let fits = |number| (i128::from(i64::MIN)..=i128::from(u64::MAX)).contains(&number);
        prop_assert!(site.declared("A").number.is_none_or(fits));
    }
}
