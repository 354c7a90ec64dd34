//! Signature help, the bounds of a pop-up, and the lines of a page's symbols.

use itertools::Itertools;

use crate::link::{Library, link};
use crate::model::{Block, Config, Format, Kind, SectionRole, SourceConfig, Symbol, SymbolId};
use crate::read::testing::read_source;
use crate::write::markdown::{Markdown, Overload};

fn library(format: Format, files: &[(&str, &str)]) -> Library {
    let settings = SourceConfig { name: "ref".into(), format: Some(format), ..SourceConfig::default() };
    link(&Config::default(), vec![read_source(settings, files)]).0
}

fn id(library: &Library, name: &str) -> SymbolId {
    library.all_symbols(0).find(|&id| library.symbol(id).is_called(name)).unwrap()
}

fn overloads(library: &Library, name: &str) -> Vec<Overload> {
    Markdown { library, base_url: None }.overloads(id(library, name), name)
}

/// Each label, then each parameter as the label has it, with its text.
fn help(library: &Library, name: &str) -> Vec<String> {
    let line = |own: &Overload| {
        let parameters = own.parameters.iter().map(|it| format!(" | {}: {}", &own.label[it.range.clone()], it.text));
        own.label.clone() + &parameters.collect::<String>()
    };
    overloads(library, name).iter().map(line).collect()
}

fn prototype(name: &str, parameters: &[&str]) -> String {
    let parameters =
        parameters.iter().map(|own| format!("<paramdef>int <parameter>{own}</parameter></paramdef>")).join("");
    format!("<funcprototype><funcdef>int <function>{name}</function></funcdef>{parameters}</funcprototype>")
}

fn parameters(title: &str, entries: &[(&str, &str)]) -> String {
    let entry = |(names, text): &(&str, &str)| {
        let terms = names.split(' ').map(|name| format!("<term><parameter>{name}</parameter></term>")).join("");
        format!("<varlistentry>{terms}<listitem><para>{text}</para></listitem></varlistentry>")
    };
    format!(
        "<refsect1><title>{title}</title><variablelist>{}</variablelist></refsect1>",
        entries.iter().map(entry).join("")
    )
}

fn refentry(name: &str, prototypes: &[String], sections: &[String]) -> String {
    format!(
        "<refentry><refnamediv><refname>{name}</refname><refpurpose>Does its work well</refpurpose></refnamediv>\
         <refsynopsisdiv><funcsynopsis>{}</funcsynopsis></refsynopsisdiv>{}</refentry>",
        prototypes.concat(),
        sections.concat()
    )
}

#[test]
fn each_page_gives_its_overloads_with_its_own_texts() {
    let first =
        refentry("peak", &[prototype("peak", &["x", "y"])], &[parameters("Parameters", &[("x y", "Whole numbers.")])]);
    let forms = [prototype("peak", &["x", "y"]), prototype("peak", &["x", "y", "z"])];
    let second = refentry("peak", &forms, &[parameters("Parameters", &[("x", "The first."), ("z", "The *last*.")])]);
    let library = library(Format::Docbook, &[("a.xml", &first), ("b.xml", &second)]);
    let expected = [
        "int peak(int x, int y) | int x: Whole numbers. | int y: Whole numbers.",
        "int peak(int x, int y, int z) | int x: The first. | int y:  | int z: The \\*last\\*.",
    ];
    assert_eq!(help(&library, "peak"), expected);
}

#[test]
fn functions_that_share_a_page_keep_their_own_texts() {
    let forms = ["qxFill", "qxDrain", "qxStir"].map(|name| prototype(name, &["tank", "rate"]));
    let sections = [
        parameters("Parameters for qxFill", &[("tank", "An empty tank."), ("rate", "Litres a second.")]),
        parameters("Parameters for qxDrain", &[("tank", "A full tank.")]),
    ];
    let library = library(Format::Docbook, &[("qxFill.xml", &refentry("qxFill", &forms, &sections))]);
    assert_eq!(help(&library, "qxDrain"), ["int qxDrain(int tank, int rate) | int tank: A full tank. | int rate: "]);
    assert_eq!(help(&library, "qxStir"), ["int qxStir(int tank, int rate) | int tank:  | int rate: "]);
}

#[test]
fn a_parameter_may_be_explained_in_a_sentence_that_starts_with_it() {
    let text = "<refsect1><title>Description</title><para>It pours. If rate is 0, it waits.</para>\
                <para>from and to specify the tanks. They differ.</para></refsect1>";
    let page = refentry("qxPour", &[prototype("qxPour", &["from", "to", "rate"])], &[text.to_owned()]);
    let both = "from and to specify the tanks. They differ.";
    let expected = format!("int qxPour(int from, int to, int rate) | int from: {both} | int to: {both} | int rate: ");
    assert_eq!(help(&library(Format::Docbook, &[("qxPour.xml", &page)]), "qxPour"), [expected]);
}

#[test]
fn a_declaration_in_a_code_block_is_an_overload_too() {
    let mut library = library(Format::Docbook, &[("qxTap.xml", &refentry("qxTap", &[prototype("qxTap", &[])], &[]))]);
    let id = id(&library, "qxTap");
    let code = "vec4 qxTap(tank *t,\n    float at[2] [, float bias] );\nreturn qxTap(t, at);";
    let page = &mut library.pages[id.page].page;
    page.body = vec![Block::section("Synopsis", SectionRole::Synopsis, vec![Block::code(None, code)])].into();
    page.symbols[id.index] = Symbol::new("qxTap", Kind::Function);
    assert_eq!(
        help(&library, "qxTap"),
        ["vec4 qxTap(tank *t, float at[2], [float bias]) | tank *t:  | float at[2]:  | [float bias]: "]
    );
}

const HEADER: &str = "
/// A ring of bytes.
class Ring {
public:
    /// Makes an empty one.
    Ring(void);
    /// Makes one with room.
    /// @param size In bytes.
    explicit Ring(int size = 16);
    Ring(const Ring &other) = delete;
};
/// Says it.
/// @param format As for printf.
/// @param ... What it names.
int say(const char *format, ...);
int say(long format);
/// The greater.
/// @param a,b Numbers.
#define GREATER(a, b) ((a) > (b) ? (a) : (b))
/// The time.
#define NOW() clock()
/// Called back.
typedef void (*Callback)(int code);
/// A limit.
#define MOST 4
";

#[test]
fn code_has_constructors_macros_and_variadic_functions() {
    let library = library(Format::Headers, &[("a.hpp", HEADER)]);
    assert_eq!(help(&library, "Ring")[1], "explicit Ring(int size = 16) | int size = 16: In bytes.");
    let constructors = overloads(&library, "Ring");
    assert_eq!(constructors.len(), 2);
    assert_eq!((constructors[0].parameters.len(), &*constructors[0].text), (0, "Makes an empty one."));
    let expected = [
        "int say(const char *format, ...) | const char *format: As for printf. | ...: What it names.",
        "int say(long format) | long format: ",
    ];
    assert_eq!(help(&library, "say"), expected);
    assert_eq!(overloads(&library, "say").iter().map(|own| own.is_variadic).collect_vec(), [true, false]);
    assert_eq!(help(&library, "GREATER"), ["#define GREATER(a, b) | a: Numbers. | b: Numbers."]);
    assert_eq!(help(&library, "NOW"), ["#define NOW()"]);
    assert!(overloads(&library, "Callback").is_empty() && overloads(&library, "MOST").is_empty());
}

#[test]
fn a_page_knows_the_line_of_each_symbol() {
    let header = "/// A pot.\nstruct Pot {\n/// Wide.\nint width;\n/// Fills it.\n///\n/// Slowly.\nvoid fill();\n};\n\
                  /// Heats.\nenum Heat { LOW, /** Very. */ HIGH };";
    let library = library(Format::Headers, &[("a.hpp", header)]);
    for (name, words) in
        [("Pot", "struct Pot"), ("Pot::width", "int width"), ("Pot::fill", "void fill()"), ("HIGH", "Very.")]
    {
        let id = id(&library, name);
        let page = Markdown { library: &library, base_url: None }.page(id.page);
        let line = page.text.lines().nth(page.symbol_lines[id.index]).unwrap();
        assert!(line.contains(words), "{name} is at {line:?} of\n{}", page.text);
    }
}

#[test]
fn a_pop_up_is_short_whatever_its_symbol_has() {
    let (names, text) = ((0..60).map(|at| format!("p{at}")).collect_vec(), "A word \\* and another one. ".repeat(200));
    let comment = names.iter().map(|name| format!("/// @param {name} {name} {text}\n")).join("");
    let list = names.iter().map(|name| format!("const unsigned long long *{name}")).join(", ");
    let long = "n".repeat(1500);
    let header = format!(
        "/// {text}\n{comment}/// @return {text}\n/// @warning {text}\n/// @deprecated {text}\nint wide({list});\n\
         /// {}\nint {long}(int {long});",
        "é".repeat(3000)
    );
    let library = library(Format::Headers, &[("a.h", &header)]);
    for name in ["wide", &long] {
        let popup = Markdown { library: &library, base_url: Some(super::BASE_URL) }.popup(id(&library, name), name);
        assert!(popup.chars().count() <= 2000 && popup.lines().count() <= 30, "{popup}");
        assert!(popup.contains(&name[..4]) && popup.matches("```").count().is_multiple_of(2), "{popup}");
    }
}
