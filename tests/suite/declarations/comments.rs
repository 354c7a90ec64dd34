//! Each comment goes to what it is about, or nowhere.

use super::Code;

#[test]
fn comments_in_the_head_of_a_template_describe_its_parameters() {
    let code = Code::header(
        "/// A shelf.\ntemplate <\n  /// The goods.\n  class Good = Pair<int, int>,\n  /// How many fit.\n  int Room>\nclass Shelf {};\n\
         template <class Key, ///< What is asked for.\n  class = void, ///< For tests.\n  class Value> ///< What is found.\n\
         struct Index {};\n\
         template <\n  ///< The first.\n  class A,\n  ///< The second.\n  class B>\n/// Swaps two.\nvoid trade(A a, B b);",
    );
    code.assert("summary", &[("Shelf", "A shelf."), ("Index", ""), ("trade", "Swaps two.")]);
    assert_eq!(code.terms("Shelf"), ["Good: The goods.", "Room: How many fit."]);
    assert_eq!(code.terms("Index"), ["Key: What is asked for.", "class = void: For tests.", "Value: What is found."]);
    assert_eq!(code.terms("trade"), ["A: The first.", "B: The second."]);
}

#[test]
fn comments_on_arguments_bases_and_initialisers_describe_nothing() {
    let code = Code::header(
        "using Grid = Table<int, ///< The cell.\n  4>;\n\
         /// Both ways.\nstruct Duplex : Reader, ///< Comes in.\n  Writer ///< Goes out.\n{\n\
         Duplex(int size) : in(size), ///< Half of it.\n  out(0) {}\n};\nstruct Plain : Reader ///< One way.\n{};",
    );
    code.assert("summary", &[("Grid", ""), ("Duplex", "Both ways."), ("Duplex::Duplex", ""), ("Plain", "One way.")]);
    assert!(!code.text("Duplex").contains("Half of it") && !code.text("Duplex").contains("Goes out"));
}

#[test]
fn the_last_parameter_keeps_a_comment_that_follows_the_list() {
    for end in [") ///< The target.\n;", "); ///< The target.", ") { ///< The target.\n}"] {
        let code = Code::header(&format!("void copy(int from, ///< The origin.\n  int to = from{end}"));
        code.assert("summary", &[("copy", "")]);
        assert_eq!(code.terms("copy"), ["from: The origin.", "to: The target."]);
    }
    let code = Code::header("/// Is told.\ntypedef void (*listener)(int code /**< Why. */, void * /**< Yours. */);");
    assert_eq!(code.terms("listener"), ["code: Why.", "void *: Yours."]);
}

#[test]
fn comments_in_macros_go_with_what_those_make() {
    let code = Code::header(
        "/** All tides. */\n#define TIDES(X) \\\n  /** Going out. */ \\\n  X(EBB) \\\n  X(SLACK) /** Standing. */ \\\n  X(FLOOD) /**< Coming in. */\n\
         #define ITEM(name) TIDE_##name,\nenum tide { TIDES(ITEM) };\n\
         #define KINDS(name, ...) enum name { __VA_ARGS__ };\nKINDS(wind,\n  CALM, ///< None.\n  /// Much.\n  GALE)\n\
         #define PAIR(a, b) int get_##a(void); int get_##b(void);\nPAIR(/** Across. */ x, y /**< Down. */)\n\
         #define CODE(name, text) name,\nenum fault { CODE(LEAK, \"leak\" /**< Water gets in. */) CODE(FIRE, \"fire\") };",
    );
    code.assert("summary", &[("TIDE_EBB", "Going out."), ("TIDE_SLACK", "Standing."), ("TIDE_FLOOD", "Coming in.")]);
    code.assert("summary", &[("TIDES", "All tides."), ("tide", ""), ("CALM", "None."), ("GALE", "Much.")]);
    code.assert("summary", &[("get_x", "Across."), ("get_y", "Down."), ("LEAK", "Water gets in."), ("FIRE", "")]);
    assert!(!code.text("TIDES").contains("Coming in"));
}

#[test]
fn a_default_keeps_its_comment_over_an_include() {
    let code = Code::header(
        "/// Stops.\n#ifndef HALT\n#include <stdlib.h>\n#define HALT abort\n#endif\n/// Odds.\n#include <x.h>\n#define N 1",
    );
    code.assert("summary", &[("HALT", "Stops."), ("N", "")]);
}

#[test]
fn a_forward_declaration_describes_only_what_is_never_defined() {
    let code = Code::of(&[
        (
            "a.h",
            "/// Breaks a cycle.\nclass Crew;\n/// Kept from view.\nstruct hold;\n/// Forward declaration\nclass Foreign;",
        ),
        ("b.h", "class Crew { public: int size; };"),
    ]);
    code.assert("summary", &[("Crew", ""), ("hold", "Kept from view."), ("Foreign", "missing")]);
}

#[test]
fn a_statement_without_a_name_passes_no_comment_on() {
    let code = Code::header(
        "struct Flags {\n  unsigned on : 1; ///< Running.\n  uint8_t : 2; ///< Spare.\n  unsigned signals : 2;\n\
         uint8_t : 1, /**< Gap. */ gear : 3, /**< Which. */ : 4;\n  int late;\n  friend class Tester; ///< For tests.\n\
         int a, /** The other. */ b;\n};",
    );
    code.assert("summary", &[("Flags::on", "Running."), ("Flags::gear", "Which."), ("Flags::signals", "")]);
    code.assert("summary", &[("Flags::late", ""), ("Flags::a", ""), ("Flags::b", "The other.")]);
    assert!(["Spare", "Gap", "For tests"].iter().all(|text| !code.text("Flags").contains(text)));
    code.assert_no_warning();
}

#[test]
fn a_comment_covers_no_other_name_and_no_other_constructor() {
    let code = Code::header(
        "/// May wrap.\nint mul(int);\nint mul_sat(int);\nstruct Cup {\n/// Makes an empty one.\nCup();\nCup(int level);\n};",
    );
    code.assert("summary", &[("mul", "May wrap."), ("mul_sat", "")]);
    assert!(!code.text("Cup").contains("share one description"));
}

#[test]
fn the_comment_of_an_anonymous_union_heads_its_members() {
    let code = Code::header(
        "struct Word {\n/** Whole or in halves. */\nunion {\n  int whole; /**< All bits. */\n  struct { short low, high; };\n};\n};",
    );
    code.assert("summary", &[("Word::whole", "All bits."), ("Word::low", "")]);
    code.page("Word").shows("union { whole, low, high }").shows("Whole or in halves.");
}

#[test]
fn a_comment_above_a_declaration_is_about_it_whatever_its_marker() {
    let code = Code::header(
        "namespace yard {\n\n///< Lifts.\n///< Slowly.\nstruct Crane {\n  ///< In tons.\n  int load;\n  ///< In metres.\n  int reach;\n};\n\n\
         /// Moves.\nstruct Cart {\n  int wheels;\n  ///< Always four.\n  int seats;\n};\n}",
    );
    code.assert("summary", &[("yard", ""), ("yard::Crane", "Lifts. Slowly."), ("yard::Crane::load", "In tons.")]);
    code.assert("summary", &[("yard::Crane::reach", "In metres."), ("yard::Cart::wheels", "Always four.")]);
}

#[test]
fn a_later_comment_that_names_the_class_goes_on_from_its_brief() {
    let code =
        Code::header("/// \\brief Moves water\nclass Pump {};\n\n/// \\class Pump\n/// It must be primed first.");
    code.assert("summary", &[("Pump", "Moves water")]);
    assert!(code.text("Pump").contains("It must be primed first."));
}

#[test]
fn a_comment_in_an_example_does_not_end_the_comment_around_it() {
    let code = Code::header(
        "/** Starts it.\n\\code\nstart(/* speed */ 3); /* once */\nint stray;\n\\endcode\nAnd returns. */\nvoid start(int speed);\n\
         /** Stops it. \\code stop(); /* unclosed */\nvoid stop();\n/** Rests. \\code rest(); \\endcode */\nvoid rest();",
    );
    code.assert("summary", &[("start", "Starts it."), ("stray", "missing"), ("stop", "Stops it."), ("rest", "Rests.")]);
    let text = code.text("start");
    assert!(text.contains("start(/* speed */ 3); /* once */") && text.contains("And returns."), "{text}");
}

#[test]
fn a_dead_link_in_html_is_reported_at_its_own_line() {
    let code = Code::header(
        "/** Runs.\n<a href=\"one.html\">One</a>,\n<b>and</b>\n<a href=\"two.html?a&amp;b\">two</a>.\n\nMore.\n*/\nvoid run();",
    );
    assert!(code.messages.contains("a.hpp:2:") && code.messages.contains("a.hpp:4:"), "{}", code.messages);
}

#[test]
fn each_class_lists_the_overload_that_relates_to_it() {
    let code = Code::header(
        "struct Angle {};\nstruct Time {};\n/// Adds angles.\n/// \\relates Angle\nAngle sum(Angle, Angle);\n\
         /// Adds times.\n/// \\relates Time\nTime sum(Time, Time);",
    );
    for (class, brief) in [("Angle", "Adds angles."), ("Time", "Adds times.")] {
        assert_eq!(code.page(class).texts("main td"), [&format!("{class} sum({class}, {class})"), brief]);
    }
}

#[test]
fn an_unknown_macro_is_no_fault_where_a_comment_says_what_it_declares() {
    let code = Code::header("/** \\struct Pump\nMoves water. */\nHANDLE(Pump)\n\nRAW_HANDLE(Valve)\n\nint level;");
    code.assert("summary", &[("Pump", "Moves water.")]);
    assert!(code.messages.contains("`RAW_HANDLE`") && !code.messages.contains("`HANDLE`"), "{}", code.messages);
}

#[test]
fn the_marks_of_a_snippet_describe_nothing() {
    let example = "//! [set up]\nint helper() {}\n//! [set up]\n\n/** [run] */\nint other() {}\n/// [run]\n/// Runs it.\nint run() {}\nint speed; ///< [m/s]\n/// In\n/// [0, 1]\nint load;";
    let code = Code::of(&[("a.h", "int level;"), ("example.cpp", example)]);
    code.assert("summary", &[("helper", "missing"), ("other", "missing"), ("run", "Runs it."), ("speed", "[m/s]")]);
    code.assert("summary", &[("load", "In [0, 1]")]);
}
