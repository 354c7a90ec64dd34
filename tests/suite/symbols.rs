//! The relations and the numbers of symbols, from the files to the JSON export and the pages.

use serde_json::Value;

use crate::harness::Project;

/// The symbols of a site. Of namesakes, that of the first source counts.
struct Symbols(Vec<Value>);

impl Symbols {
    fn of_header(text: &str) -> Self {
        Self(Project::new().file("ref/a.h", text).symbols())
    }

    #[track_caller]
    fn get(&self, qualified: &str) -> &Value {
        let (scope, name) = qualified.rsplit_once("::").unwrap_or(("", qualified));
        self.0.iter().find(|symbol| symbol["scope"] == scope && symbol["name"] == name).expect(qualified)
    }

    /// Each relation of a symbol, with the page that it leads to.
    #[track_caller]
    fn relations(&self, qualified: &str) -> Vec<String> {
        let spell = |relation: &Value| {
            let [kind, name, url] = ["kind", "name", "url"].map(|key| relation[key].as_str().unwrap_or_default());
            format!("{kind} {name} {}", url.split('#').next().unwrap()).trim_end().to_owned()
        };
        self.get(qualified)["relations"].as_array().unwrap().iter().map(spell).collect()
    }
}

#[track_caller]
fn assert_numbers(text: &str, expected: &[(&str, Option<i128>)]) {
    let symbols = Symbols::of_header(text);
    let number = |name| symbols.get(name)["number"].as_number().and_then(|number| number.as_i128());
    assert_eq!(expected.iter().map(|&(name, _)| (name, number(name))).collect::<Vec<_>>(), expected);
}

/// A project with a source in the folder of each of these keys.
fn sources(keys: &[&str]) -> Project {
    let table = |key: &&str| {
        let (name, version) =
            key.split_once('/').map_or((*key, String::new()), |(a, b)| (a, format!("version = '{b}'")));
        format!("[[source]]\nname = '{name}'\npath = '{key}'\n{version}\n")
    };
    Project::empty().file("site.toml", keys.iter().map(table).collect::<String>())
}

/// Where the text of a built page links to.
fn links(project: &Project, path: &str) -> Vec<String> {
    let mut links = Vec::new();
    let model = project.model();
    let page = model["pages"].as_array().unwrap().iter().find(|page| page["url"] == path).expect(path);
    let mut waiting = vec![&page["body"], &page["summary_content"]];
    while let Some(value) = waiting.pop() {
        match value {
            Value::Object(link) if link.get("type").is_some_and(|kind| kind == "link") => {
                links.extend(link["url"].as_str().map(str::to_owned));
            }
            Value::Object(fields) => waiting.extend(fields.values()),
            Value::Array(items) => waiting.extend(items.iter().rev()),
            _ => {}
        }
    }
    links
}

#[test]
fn a_base_with_a_leading_scope_is_the_global_one() {
    let text = "struct B { int far; };\nnamespace n { struct B { int near; }; struct D : ::B {}; struct E : B {}; }";
    let project = Project::new().file("ref/a.h", text);
    let symbols = Symbols(project.symbols());
    assert_eq!(symbols.relations("n::D"), ["inherits B ref/B.html"]);
    assert_eq!(symbols.relations("n::E"), ["inherits n::B ref/n.B.html"]);
    assert!(links(&project, "ref/n.D.html").contains(&"ref/B.html#B.far".to_owned()));
    let heirs = |path| links(&project, path).into_iter().filter(|link| link.starts_with("ref/n.")).collect::<Vec<_>>();
    assert_eq!([heirs("ref/B.html"), heirs("ref/n.B.html")], [["ref/n.D.html"], ["ref/n.E.html"]]);
}

#[test]
fn relations_are_direct_and_a_template_parameter_is_no_class() {
    let symbols = Symbols::of_header(
        "struct Base {}; struct Mid : Base {}; struct Leaf : public Mid, private std::string {};\n\
         template <class Base> struct Mixin : Base { struct Inner : Base {}; };\n\
         template <int N> struct Count : Count<N - 1> {};\n\
         typedef struct Mid Middle; using Top = Base; typedef Base *Pointer; typedef int Number;",
    );
    assert_eq!(symbols.relations("Leaf"), ["inherits Mid ref/Mid.html", "inherits std::string"]);
    assert_eq!(symbols.relations("Count"), ["inherits Count<N - 1>"]);
    assert_eq!(symbols.relations("Middle"), ["alias_of Mid ref/Mid.html"]);
    assert_eq!(symbols.relations("Top"), ["alias_of Base ref/Base.html"]);
    for name in ["Mixin", "Mixin::Inner", "Pointer", "Number"] {
        assert_eq!(symbols.relations(name), [""; 0], "{name}");
    }
}

#[test]
fn an_override_leads_to_the_nearest_virtual_function_with_its_parameters() {
    let symbols = Symbols::of_header(
        "struct A { virtual void run(int n); virtual int size() const; void plain(); virtual void far(); };\n\
         struct B : A { void run(int); int size(); void plain(); };\n\
         struct C : B { void run(int count); void far() override; };",
    );
    assert_eq!(symbols.relations("B::run"), ["overrides A::run ref/A.html"]);
    assert_eq!(symbols.relations("C::run"), ["overrides B::run ref/B.html"]);
    assert_eq!(symbols.relations("C::far"), ["overrides A::far ref/A.html"]);
    assert_eq!([symbols.relations("B::size"), symbols.relations("B::plain")], [[""; 0]; 2]);
}

#[test]
fn a_file_includes_files() {
    let project =
        Project::new().file("ref/a.h", "#include \"sub/b.h\"\n#include <math.h>\nint a;").file("ref/sub/b.h", "int b;");
    let relations = Symbols(project.symbols()).relations("a.h");
    assert_eq!(relations, ["includes sub/b.h ref/files/sub/b.h.html", "includes math.h"]);
}

#[test]
fn code_reaches_another_source_by_a_name_that_cannot_be_its_own() {
    let core = "namespace geo { struct Shape { /** Draws. */ virtual void draw(); int area; }; }\n\
                struct Base {};\nint step(int);";
    let app = "namespace geo {\n/** Has an #area, and sees \\ref geo::Shape::draw and \\ref step. */\n\
               struct Ring : Shape { void draw() override; }; }\nstruct Own : Base {};";
    let project =
        sources(&["app/1", "app/2", "core"]).file("app/1/a.h", app).file("app/2/a.h", app).file("core/a.h", core);
    let symbols = Symbols(project.symbols());
    assert_eq!(symbols.relations("geo::Ring"), ["inherits geo::Shape core/geo.Shape.html"]);
    assert_eq!(symbols.relations("geo::Ring::draw"), ["overrides geo::Shape::draw core/geo.Shape.html"]);
    assert_eq!(symbols.relations("Own"), ["inherits Base"]);

    let from_ring = links(&project, "app/2/geo.Ring.html");
    assert_eq!(from_ring[..2], ["core/geo.Shape.html#geo.Shape.area", "core/geo.Shape.html#geo.Shape.draw"]);
    assert!(!from_ring.iter().any(|link| link.contains("step")), "{from_ring:?}");
    let heirs: Vec<_> = links(&project, "core/geo.Shape.html").into_iter().filter(|it| it.starts_with("app")).collect();
    assert_eq!(heirs, ["app/2/geo.Ring.html", "app/2/geo.Ring.html#geo.Ring.draw"]);
    project.build();
    project.page("app/2/geo.Ring.html").shows("From geo::Shape (1 member)").shows("int area");
}

#[test]
fn doxygen_tells_of_calls_and_of_symbols_on_other_sites() {
    let class = |name: &str, body: &str| {
        format!(
            "<html><head><meta name=\"generator\" content=\"Doxygen 1.9.1\"/></head><body><div class='header'>\
             <div class='headertitle'><div class='title'>{name} Class Reference</div></div></div>\
             <div class='contents'>{body}</div></body></html>"
        )
    };
    let inheriting = |bases: &[&str]| {
        let row =
            |base| format!("<tr class='inherit_header'><td>Inherited from <a class='el' href='x.html'>{base}</a>");
        format!("<table class='memberdecls'>{}</table>", bases.iter().map(row).collect::<String>())
    };
    let outside = "<p>Inherits <a class='elRef' href='https://example.org/exception.html'>std::exception</a>.</p>";
    let function = |name: &str, more: &str| {
        format!(
            "<memberdef kind='function' id='x_1{name}'><type>void</type><name>{name}</name>\
             <argsstring>()</argsstring>{more}</memberdef>"
        )
    };
    let xml = format!(
        "<doxygen><compounddef id='a_8h' kind='file'><compoundname>a.h</compoundname>\
         <sectiondef kind='func'>{}{}</sectiondef></compounddef></doxygen>",
        function("stop", ""),
        function("spin", "<references>stop</references><references>errno</references>"),
    );
    let project = sources(&["html", "xml", "guide"])
        .file("html/classBase.html", class("Base", outside))
        .file("html/classMid.html", class("Mid", &inheriting(&["Base"])))
        .file("html/classLeaf.html", class("Leaf", &inheriting(&["Mid", "Base"])))
        .file("xml/a_8h.xml", xml)
        .file("guide/tour.md", "# Tour\n\nIt throws a [`std::exception`].");
    let symbols = Symbols(project.symbols());
    assert_eq!(symbols.relations("Base"), ["inherits std::exception https://example.org/exception.html"]);
    assert_eq!(symbols.relations("Leaf"), ["inherits Mid html/Mid.html"]);
    assert_eq!(symbols.relations("spin"), ["calls stop xml/stop.html", "uses errno"]);
    assert_eq!(links(&project, "guide/tour.html"), ["https://example.org/exception.html"]);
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
