//! Nothing valid vanishes.

use super::Code;
use crate::harness::Project;

#[test]
fn using_declarations_lead_to_what_they_bring_in() {
    let code = Code::header(
        "namespace core {\n/// Doubles.\nint twice(int);\nenum class Suit { Heart /**< Red. */, Spade };\n\
         struct Deck { Deck(int);\n/// Counts.\nint size();\nvoid peek(); }; }\n\
         namespace game { using core::twice; using std::swap; using core::Deck; namespace c = core;\n\
         class Hand : Deck { typedef Deck Base; public:\n/// Dealt alike.\nusing Base::Base; using Base::size; using enum core::Suit; }; }\n\
         using std::string;",
    );
    code.assert("kind", &[("game::twice", "function"), ("game::swap", "alias"), ("game::Deck", "type")]);
    code.assert("kind", &[("game::c", "namespace"), ("game::Hand::Spade", "constant"), ("string", "missing")]);
    code.assert("summary", &[("game::twice", "Doubles."), ("game::Hand::size", "Counts.")]);
    code.assert("summary", &[("game::Hand::Hand", "Dealt alike."), ("game::Hand::Heart", "Red.")]);
    assert_eq!(code.related("game::Hand::size", "alias_of"), ["core::Deck::size"]);
    assert_eq!(code.related("game::Hand", "inherits"), ["core::Deck"]);
    code.page("game::Hand").shows("using Base::Base").shows("Inherits the constructors of: core::Deck");
    assert!(!code.text("game::Hand").contains("peek"), "its base is private");
}

#[test]
fn a_base_is_found_however_it_is_named() {
    let code = Code::header(
        "struct Part {};\nnamespace kit { struct Part {}; struct Bolt : ::Part {}; struct Tool {}; }\n\
         using namespace kit;\nstruct Saw : public Tool {};\nusing Piece = kit::Part;\nstruct Nut : Piece {};",
    );
    assert_eq!(code.related("Nut", "inherits"), ["kit::Part"]);
    assert_eq!([code.related("kit::Bolt", "inherits"), code.related("Saw", "inherits")], [["Part"], ["kit::Tool"]]);
}

#[test]
fn deduction_guides_and_concepts_are_shown() {
    let code = Code::header(
        "template <class T> struct Jar { Jar(T); };\n/// From a literal.\nJar(const char *) -> Jar<Text>;\n\
         template <class T> explicit Jar(T *) -> Jar<T>;\n/// Can be poured.\ntemplate <class T> concept Liquid = requires(T t) { t.pour(); };\n\
         template <class T> requires __is_class(T) && requires(T t) { t.lid; } struct Sealed {};",
    );
    code.assert("summary", &[("Jar", ""), ("Liquid", "Can be poured."), ("Sealed", "")]);
    code.page("Jar").shows("Deduction guides").shows("-> Jar<Text>").shows("From a literal.").shows("explicit Jar(");
    code.page("Liquid").shows("t.pour()");
    code.page("a.hpp").shows("Concepts");
    code.assert_no_warning();
}

#[test]
fn a_module_shows_what_it_exports() {
    let code = Code::of(&[
        (
            "mill.hpp",
            "module;\n#define GRIT 3\n/// Grinds things.\nexport module farm.mill;\nimport std;\n/// Inside.\nint wear();\n\
             export int grind(int);\nexport { struct Sack { int weight; }; }\nexport namespace mill { void stop(); }\n\
             namespace mill { class Gear { public: void turn(); }; enum { TEETH }; }\nexport class Stone;\nclass Stone { public: int size; };",
        ),
        ("mill.cpp", "module farm.mill;\n/// Makes flour.\nint grind(int) {}\n/// Inside too.\nvoid oil() {}"),
        ("plain.h", "typedef struct plugin module;\nmodule *load(void);"),
    ]);
    code.assert("summary", &[("grind", "Makes flour."), ("mill.hpp", "Grinds things."), ("load", "")]);
    code.assert("kind", &[("Sack::weight", "field"), ("mill::stop", "function"), ("Stone::size", "field")]);
    for inside in ["GRIT", "wear", "oil", "mill::Gear", "mill::Gear::turn", "mill::TEETH", "std"] {
        code.assert("kind", &[(inside, "missing")]);
    }
    code.page("grind").shows("Module: farm.mill");
}

#[test]
fn a_deprecation_has_its_reason() {
    let code = Code::header(
        "#define OLD(new) __attribute__((deprecated(\"call \" #new)))\n#define LIB_DEPRECATED(why)\n\
         namespace lib { [[deprecated(\"far too \\\"slow\\\"\")]] void a(); }\nvoid b() OLD(c);\n__declspec(deprecated(\"unsafe\")) int d();\n\
         LIB_DEPRECATED(\"gone soon\") void e();\nEXT_DEPRECATED(\"2.0\", \"moved away\")\nvoid f();\n\
         enum Tone { LOW [[deprecated(\"inaudible\")]] = 1 };\nint g [[nodiscard]] ([[deprecated]] int n);\n\
         void h(int);\n[[deprecated(\"rounds\")]] void h(float);",
    );
    let reasons =
        [("lib::a", "too \"slow\""), ("b", "call c"), ("d", "unsafe"), ("e", "gone soon"), ("f", "moved away")];
    for (name, reason) in reasons.into_iter().chain([("LOW", "inaudible")]) {
        code.page(name).shows(reason);
        assert_eq!(code.symbol(name)["deprecated"], true, "{name}");
    }
    let hits = code.project.run(&["search", "--json", "\"far too slow\""]).json();
    assert_eq!([&hits["hits"][0]["scope"], &hits["hits"][0]["name"]], ["lib", "a"]);
    code.page("g").shows("[[nodiscard]] int g(");
    code.page("h").shows("Deprecated: rounds");
    assert_eq!([&code.symbol("g")["deprecated"], &code.symbol("h")["deprecated"]], [false, false]);
}

#[test]
fn a_name_in_capitals_is_no_attribute() {
    let code = Code::header(
        "/* (c) Copyright 1999 The Harbour Board */\nstruct A { int a; } FIRST_PACKET;\nstruct B { int b; } NET_PACKED;\n\
         struct C { int c; } CALLBACKS;\ntypedef struct { int d; } HEAD NET_PACKED;\nstruct CALL_INFO last;\n\
         struct D { Array<Int<2>{}> cells; };\nLIB_STATIC_ASSERT(sizeof(A) == 4);",
    );
    code.assert("kind", &[("FIRST_PACKET", "variable"), ("NET_PACKED", "missing"), ("CALLBACKS", "variable")]);
    code.assert("kind", &[("HEAD", "struct"), ("last", "variable"), ("D::cells", "field")]);
    assert!(code.project.read("public/ref/A.html").contains("(c) Copyright 1999 The Harbour Board"));
    code.assert_no_warning();
}

#[test]
fn qt_has_properties_signals_and_slots() {
    let code = Code::header(
        "class Fan : public QObject {\n  Q_OBJECT\n  /// Turns a minute.\n  Q_PROPERTY(unsigned int RPM READ rpm NOTIFY changed)\n\
         Q_PROPERTY(QList<int> steps READ steps)\n  Q_DISABLE_COPY(Fan)\npublic:\n  QList<int> steps() const;\n\
         public slots:\n  void start();\nprivate Q_SLOTS:\n  void tick();\nsignals:\n  void changed();\n};",
    );
    code.assert("summary", &[("Fan::RPM", "Turns a minute."), ("Fan::tick", "missing")]);
    let headings = code.page("Fan").texts("main h2");
    assert_eq!(
        headings.iter().map(|it| it.trim_end_matches(['#', ' '])).collect::<Vec<_>>(),
        ["Properties", "Slots", "Signals"]
    );
    code.page("Fan").shows("unsigned int RPM READ rpm NOTIFY changed").shows("steps() const");
    code.assert_no_warning();
}

#[test]
fn unusual_spellings_are_read_without_a_warning() {
    let code = Code::header(
        "const int lanes =\n#if WIDE\n8;\n#else\n4;\n#endif\n__lib_result\n__lib_start(int n);\n\
         struct Cursor { int operator*() const; };\nCURSOR_CLASS::Cursor() {}",
    );
    code.assert("kind", &[("lanes", "variable"), ("__lib_start", "function"), ("Cursor::operator*", "function")]);
    code.assert_no_warning();
}

#[test]
fn concepts_and_their_clauses_are_read_from_doxygens_xml() {
    let head = "<templateparamlist><param><type>class T</type></param></templateparamlist>";
    let xml = format!(
        "<doxygen><compounddef id='c' kind='concept'><compoundname>bar::Liquid</compoundname>{head}\
         <initializer>template&lt;class T&gt;\nconcept bar::Liquid = requires(T t) {{ t.pour(); }}</initializer></compounddef>\
         <compounddef id='s' kind='struct'><compoundname>bar::Jug</compoundname>{head}\
         <requiresclause>Liquid&lt;T&gt;</requiresclause></compounddef></doxygen>"
    );
    let project = Project::new().file("ref/bar.xml", xml);
    project.build();
    project.page("ref/bar.Liquid.html").shows("concept Liquid = requires(T t) { t.pour(); }");
    project.page("ref/bar.Jug.html").shows("requires Liquid<T>");
}

#[test]
fn a_hidden_else_hides_no_macro_after_it() {
    let code = Code::header(
        "/// @cond\n#if WIDE\n#define STEP 2\n#else\n#define STEP 1\nint pace;\n#endif\n#if WIDE\n#else\n#endif\n/// @endcond\n#define SPAN 9 ///< In all.",
    );
    code.assert("summary", &[("SPAN", "In all."), ("STEP", "missing"), ("pace", "missing")]);
}

#[test]
fn a_name_that_macros_join_is_never_one_of_their_arguments() {
    let code = Code::header(
        "#define paste(a, b) a##b\n#define join(a, b) paste(a, b)\nint join(pump, _start)(int speed);\nint unknown(pump, _stop)(int speed);",
    );
    code.assert("kind", &[("pump_start", "function"), ("_start", "missing"), ("_stop", "missing")]);
    assert!(code.messages.contains("a.hpp:4"), "{}", code.messages);
}
