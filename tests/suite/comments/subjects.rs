use super::{assert_summaries, header, warnings};

#[test]
fn prose_after_a_name_is_text_and_names_nothing() {
    let project = header(
        "",
        "/** Holds pots. */\nstruct shelf { int load; };\n\
         /** Fires pots.\n * @var heat How hot it is on the top shelf.\n * @var load What it takes, by weight.\n */\n\
         struct kiln { int heat; };\n\
         /** @enum Glaze Kinds of coating.\n * @var MATT Without shine\n * @var GLOSS Shiny */\nenum Glaze { MATT, GLOSS };\n\
         /** @fn int fire(int hours,\n *   int heat) Starts a firing. */\n\nint other();\nint fire(int hours, int heat);\n\
         /** Gives the @class of a clay. */\nint grade();",
    );
    let expected = [
        ("shelf", "Holds pots."),
        ("shelf::load", ""),
        ("kiln", "Fires pots."),
        ("kiln::heat", "How hot it is on the top shelf."),
        ("Glaze", "Kinds of coating."),
        ("MATT", "Without shine"),
        ("GLOSS", "Shiny"),
        ("other", ""),
        ("fire", "Starts a firing."),
        ("grade", "Gives the @class of a clay."),
    ];
    assert_summaries(&project, &expected);
    project.build().prints("0 warnings");
    project.page("ref/kiln.html").shows("What it takes, by weight.");
}

#[test]
fn a_name_that_is_declared_nowhere_takes_no_neighbour() {
    let project = header(
        "",
        "/** @class Glazer\n * A concept. */\nint count();\n/** @struct Kilm\n * Fires. */\nstruct Kiln {};",
    );
    assert_summaries(&project, &[("Glazer", "A concept."), ("count", ""), ("Kiln", "Fires.")]);
    assert_eq!(warnings(&project), ["unknown-subject"]);
}

#[test]
fn a_name_that_an_unknown_macro_declares_is_documented() {
    let project = header("", "/** \\struct Kiln\n\\brief A handle. */\nMAKE_HANDLE(Kiln)\nstruct Shelf {};");
    assert_summaries(&project, &[("Kiln", "A handle."), ("Shelf", "")]);
    assert!(!warnings(&project).contains(&"unknown-subject".to_owned()));
}

#[test]
fn folders_and_examples_get_pages_of_their_own() {
    let project = header(
        "exclude = ['demo']",
        "/** \\dir tools\n * Odds and ends. */\nvoid first();\n/** \\example demo/fire.c\n * A whole firing. */\nvoid second();\n\
         /** Cools, as in \\ref demo/fire.c.\n * @example\n * cool(3);\n */\nvoid cool(int);",
    )
    .file("ref/demo/fire.c", "int main() { return fire(); }");
    assert_summaries(&project, &[("first", ""), ("second", "")]);
    project.build().prints("0 warnings");
    project.page("ref/pages/folder-tools.html").shows("Odds and ends.");
    project.page("ref/pages/demo/fire.c.html").shows("A whole firing.").shows("return fire();");
    project.page("ref/pages/all-examples.html").shows("demo/fire.c");
    project.page("ref/cool.html").shows("Example").shows("cool(3);");
}

#[test]
fn copies_come_from_the_nearest_class_with_that_overload() {
    let project = header(
        "",
        "struct Other { /** Unrelated. */ void put(char); /** Unrelated too. */ void take(); };\n\
         struct Base { /** Puts a number. */ void put(int); /** Puts a text. */ void put(const char *); };\n\
         struct Middle : Base { /** Puts a flag. */ void put(bool); };\n\
         struct Leaf : Middle {\n/** @copydoc put(const char *) */ void add(const char *);\n\
         /** @copydoc Middle::put */ void insert(int);\n/** @copydoc take */ void remove(); };",
    );
    let expected = [("Leaf::add", "Puts a text."), ("Leaf::insert", "Puts a number."), ("Leaf::remove", "")];
    assert_summaries(&project, &expected);
    assert_eq!(warnings(&project), ["bad-copy"]);
}

#[test]
fn a_copy_inside_a_part_or_a_list_stays_there() {
    let project = header(
        "",
        "/** Degrees above the room. */\nint heat;\n/** Fires.\n * @param by \\copybrief heat\n */\nvoid fire(int by);\n\
         /** Lists them.\n * - \\copybrief heat\n */\nvoid list();\n/** Faster.\n *\n * @copydoc fire */\nvoid blast(int by);",
    );
    assert_summaries(&project, &[("fire", "Fires."), ("list", "Lists them."), ("blast", "Faster.")]);
    project.build().prints("0 warnings");
    assert_eq!(project.page("ref/blast.html").texts("main dd"), ["Degrees above the room."]);
    assert!(project.page("ref/list.html").texts("main li").contains(&"Degrees above the room.".to_owned()));
}

#[test]
fn slips_cost_no_words() {
    let project = header("", "int age; ///> In years.\n/** @ingroup ovens Opens the door of a kiln. */\nvoid open();");
    assert_summaries(&project, &[("age", "In years."), ("open", "Opens the door of a kiln.")]);
}
