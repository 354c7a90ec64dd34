//! What is one thing however it is spelled, and what only looks so.

use super::Code;

#[test]
fn overloads_that_differ_in_their_templates_stay_apart() {
    let code = Code::header(
        "template <Whole T> void put(T);\ntemplate <Real T> void put(T);\ntemplate <Whole U> void put(U u) {}\n\
         template <class T> struct Tuple {\n  template <class U> U get();\n  template <int N> T get();\n};\n\
         /// By its place.\ntemplate <class V> template <int I> V Tuple<V>::get() {}",
    );
    assert_eq!((code.overloads("put"), code.overloads("Tuple::get")), (2, 2));
    let text = code.page("Tuple").texts("#details ~ section").concat();
    assert!(
        text.contains("<int N>")
            && text.find("<int N>") < text.find("By its place")
            && text.find("By its place") < text.find("<class U>")
    );
}

#[test]
fn specialisations_that_differ_in_their_constraints_keep_their_members() {
    let code = Code::header(
        "template <class T> struct Zero;\n/// For integers.\ntemplate <Whole T> struct Zero<T> { int exact; };\n\
         /// For the rest.\ntemplate <class T> requires std::real<T> struct Zero<T> { int near; };",
    );
    let second = "Zero<T; requires std::real<T>>";
    code.assert("summary", &[("Zero<T>", "For integers."), (second, "For the rest."), ("Zero<T>::near", "missing")]);
    code.assert("kind", &[("Zero<T>::exact", "field"), (&format!("{second}::near"), "field")]);
    code.page(second).shows("struct Zero<T>");
}

#[test]
fn a_definition_joins_its_declaration_in_the_header() {
    let code = Code::of(&[
        (
            "lamp.h",
            "namespace home { struct Lamp {\n/// Names it.\nvoid call(const std::string &name);\nvoid call(other::string);\n\
             private: void fuse(); }; }\nint dim(unsigned steps, std::size_t);\nint dim(float, float);",
        ),
        (
            "lamp.cpp",
            "using namespace home;\n/// Keeps a copy of \\p text.\n/// @param text Any length.\nvoid Lamp::call(string const &text) {}\n\
             /// Blows.\nvoid Lamp::fuse() {}\n/// Lowers the light.\n/// @param time How long.\nint dim(unsigned int n, size_t time) {}",
        ),
    ]);
    assert_eq!((code.overloads("home::Lamp::call"), code.overloads("dim")), (2, 2));
    code.assert("summary", &[("dim", "Lowers the light."), ("call", "missing"), ("Lamp::call", "missing")]);
    code.page("home::Lamp").shows("Keeps a copy of name.");
    assert_eq!(code.terms("home::Lamp"), ["Parameters: name Any length.", "name: Any length."]);
    code.page("dim").shows("Header: lamp.h").shows("std::size_t time");
    assert!(code.symbols.iter().all(|symbol| symbol["name"] != "fuse"));
}

#[test]
fn static_functions_of_two_files_are_two() {
    let code = Code::of(&[
        ("a.c", "/** Opens. */\nstatic void step(void) {}"),
        ("b.c", "/** Shuts. */\nstatic void step(void) {}"),
    ]);
    assert_eq!(code.overloads("step"), 2);
}

#[test]
fn a_struct_goes_by_the_name_of_its_typedef() {
    let code = Code::of(&[(
        "a.h",
        "/** Floats. */\ntypedef struct _Boat Boat;\nstruct _Boat { int mast; /**< Taller than #keel. */ int keel; };\n\
         /** Rows. */\ntypedef struct tagOAR { int length; } OAR, *POAR;\ntypedef enum side_e { PORT } side;\n\
         typedef struct sail { int area; } Sail;\n/** A time. */\nstruct stamp { int at; };\n\
         /** When it sank. */\ntypedef struct stamp loss;",
    )]);
    code.assert("kind", &[("Boat", "struct"), ("_Boat", "type"), ("OAR::length", "field"), ("POAR", "type")]);
    code.assert("kind", &[("side", "enum"), ("PORT", "constant"), ("stamp", "struct"), ("loss", "type")]);
    code.assert("summary", &[("Boat", "Floats."), ("_Boat", "Floats."), ("OAR", "Rows.")]);
    code.assert("url", &[("Boat", "ref/_Boat.html#Boat"), ("Sail", "ref/sail.html#Sail")]);
    assert_eq!(code.related("_Boat", "alias_of"), ["Boat"]);
    assert!(code.page("Boat").texts("main td + td a").contains(&"keel".to_owned()));
    assert!(code.project.read("public/ref/Boat.html").contains("_Boat.html"));
    code.project.run(&["show", "tagOAR"]).exits(0).prints("Rows.");
    code.assert_no_warning();
}

#[test]
fn a_default_in_one_branch_is_not_given_to_the_other() {
    let code = Code::header(
        "#if NEW\nconstexpr void fill(int size, int value);\n#else\nvoid fill(int size, int value = 0);\n#endif",
    );
    let signatures = code.symbol("fill")["signatures"].to_string();
    assert!(signatures.contains("constexpr void fill(int size, int value)"), "{signatures}");
}
