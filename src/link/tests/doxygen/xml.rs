use super::*;
use crate::model::{Kind, SourceConfig, plain};

pub(super) fn compound(kind: &str, id: &str, name: &str, content: &str) -> String {
    format!(
        "<doxygen><compounddef id='{id}' kind='{kind}'><compoundname>{name}</compoundname>{content}</compounddef></doxygen>"
    )
}

/// A section with one member, whose anchor is `hash(number)`.
fn member(number: u32, kind: &str, [type_text, name, arguments]: [&str; 3], content: &str) -> String {
    format!(
        "<sectiondef><memberdef kind={kind} id='x_1{}'><type>{type_text}</type><name>{name}</name>\
         <argsstring>{arguments}</argsstring>{content}<location file='ring.h' line='7'/></memberdef></sectiondef>",
        hash(number)
    )
}

fn details(text: &str) -> String {
    format!("<detaileddescription><para>{text}</para></detaileddescription>")
}

fn in_file(content: &str) -> Reading {
    read(&[("ring_8h.xml", &compound("file", "ring_8h", "ring.h", content))])
}

fn described(text: &str) -> Reading {
    let brief = "<briefdescription><para>Spins.</para></briefdescription>";
    in_file(&member(1, "'function'", ["int", "spin", "(int turns)"], &[brief, &details(text)].concat()))
}

#[test]
fn a_grouped_member_is_one_whether_it_is_repeated_or_referred_to() {
    let spin = member(1, "'function'", ["int", "spin", "()"], &details("Spins."));
    let mention = format!("<sectiondef><member refid='group__io_1g{}'/></sectiondef>", hash(1));
    for in_namespace in [&spin, &mention] {
        let reading = read(&[
            ("group__io.xml", &compound("group", "group__io", "io", &format!("<title>Moves</title>{spin}"))),
            ("namespaceqx.xml", &compound("namespace", "namespaceqx", "qx", in_namespace)),
        ]);
        let spin = page(&reading, "qx::spin");
        assert_eq!(signatures(spin), ["int spin()"]);
        assert_eq!(spin.placement.parent.as_deref(), Some("groups/io"));
    }
}

#[test]
fn declarations_are_put_together_from_their_parts() {
    let template = "<templateparamlist><param><type>int</type><declname>N</declname><defval>4</defval></param></templateparamlist>";
    let members = [
        member(1, "'function' static='yes' constexpr='yes'", ["int", "size", "() const"], template),
        member(2, "'function' virt='pure-virtual'", ["void", "stop", "()=0"], ""),
        member(3, "'variable'", ["unsigned", "bits", ""], "<bitfield> 3</bitfield>"),
        member(4, "'typedef'", ["void(*", "Old", ")(int)"], ""),
        member(5, "'typedef'", ["void(*)", "New", "(int)"], ""),
        member(6, "'typedef'", ["long", "Size", ""], "<definition>using Ring::Size = long</definition>"),
        member(7, "'variable'", ["struct Ring::@2", "range", ""], ""),
        member(8, "'variable'", ["union Ring::@0", "@1", ""], ""),
        member(9, "'variable' prot='private'", ["int", "secret", ""], ""),
        "<basecompoundref prot='public' virt='virtual'>Base</basecompoundref>".into(),
    ];
    let reading = read(&[("classRing.xml", &compound("class", "classRing", "Ring", &members.concat()))]);
    let mut found = signatures(page(&reading, "Ring"));
    found.sort();
    let expected = [
        "class Ring : public virtual Base",
        "struct {…} range",
        "template <int N = 4> static constexpr int size() const",
        "typedef void (*New)(int)",
        "typedef void (*Old)(int)",
        "unsigned bits : 3",
        "using Size = long",
        "virtual void stop() = 0",
    ];
    assert_eq!(found, expected);
}

#[test]
fn a_specialisation_that_repeats_a_member_does_not_take_it() {
    let size = member(1, "'function'", ["int", "size", "()"], &details("Counts."));
    let reading = read(&[
        ("a.xml", &compound("class", "a", "Ring&lt; bool &gt;", &size)),
        ("b.xml", &compound("class", "b", "Ring", &size)),
    ]);
    assert_eq!(signatures(page(&reading, "Ring")), ["class Ring", "int size()"]);
}

#[test]
fn a_macro_call_is_no_function() {
    let reading = in_file(&member(1, "'function'", ["", "MAKE_FN", "(double, cosh)"], &details("Made.")));
    assert_eq!(reading.pages.len(), 1);
    assert_shows(page(&reading, "files/ring.h"), &["(Macro uses){code:(MAKE_FN(double, cosh)) p(Made.)}"]);
}

#[test]
fn constants_of_an_enum_without_a_name_stand_alone() {
    let constant = "<enumvalue id='c'><name>LOW</name><initializer>= 1</initializer></enumvalue>";
    let reading = in_file(&member(1, "'enum'", ["", "@0", ""], &[constant, &details("Levels.")].concat()));
    let low = page(&reading, "files/ring.h").symbols.iter().find(|symbol| symbol.name == "LOW").unwrap();
    assert_eq!((low.kind, &*low.summary), (Kind::Constant, "Levels."));
}

#[test]
fn another_language_is_shown_as_written() {
    let reading = in_file(&member(1, "'function'", ["real(8) function, dimension(:)", "norm", "(v)"], ""));
    assert_eq!(signatures(page(&reading, "norm")), ["real(8) function, dimension(:) norm(v)"]);
}

#[test]
fn the_parts_of_a_comment_go_to_their_sections() {
    let reading = described(
        "<parameterlist kind='param'><parameteritem><parameternamelist><parametername direction='inout'>turns\
         </parametername></parameternamelist><parameterdescription><para>How often.</para></parameterdescription>\
         </parameteritem></parameterlist><simplesect kind='return'><para>Zero.</para></simplesect>\
         <simplesect kind='warning'><para>Hot.</para></simplesect><simplesect kind='since'><para>2.1</para></simplesect>\
         <xrefsect id='deprecated_1_deprecated000001'><xreftitle>Deprecated</xreftitle>\
         <xrefdescription><para>Old.</para></xrefdescription></xrefsect>",
    );
    let spin = page(&reading, "spin");
    assert_shows(
        spin,
        &["deprecated{p(Old.)}", "(Remarks){warning{p(Hot.)}", "[in, out])){p(How often.)}", "(Returns){p(Zero.)}"],
    );
    assert_eq!(
        (spin.symbols[0].availability.deprecated, spin.symbols[0].availability.since.as_deref()),
        (true, Some("2.1"))
    );
}

#[test]
fn markup_is_converted_and_unknown_markup_keeps_its_text() {
    let reading = described(
        "<bold>A</bold> <copy/><Aumlaut/> <formula>$x^2$</formula> <novel>new</novel><latexonly>twice</latexonly> \
         <htmlonly>&lt;i>raw&lt;/i></htmlonly><programlisting filename='.py'><codeline><highlight>a<sp/>b</highlight>\
         </codeline></programlisting><itemizedlist><listitem><para>one</para></listitem></itemizedlist>",
    );
    assert_shows(page(&reading, "spin"), &["p(Strong(A) ©Ä <math> new Emphasis(raw)) code:py(a b) list{p(one)}"]);
}

#[test]
fn a_bad_formula_or_a_missing_picture_costs_a_warning() {
    let reading = described("<formula>$\\nosuch$</formula> <image type='html' name='../up.png'>A ring</image>");
    assert_shows(page(&reading, "spin"), &["p(Literal`\\nosuch` A ring)"]);
    assert!(reading.diagnostics.len() == 2 && reading.diagnostics.iter().all(|fault| fault.is_warning()));
}

#[test]
fn links_and_references_lead_to_the_new_pages() {
    let text =
        "See <ref refid='use_1tuning'>this</ref>, <ref refid='use'>that</ref>, <ref refid='no'>none</ref>.".to_owned();
    let uses = format!(
        "<references refid='x_1{}'>halt</references><references refid='x_1{}'>spin</references>",
        hash(2),
        hash(1)
    );
    let members = [
        member(1, "'function'", ["int", "spin", "()"], &[details("Spins."), details(&text), uses].concat()),
        member(2, "'function'", ["int", "halt", "()"], ""),
    ];
    let section = "<detaileddescription><sect1 id='use_1tuning'><title>Tuning</title><para>Go.</para></sect1></detaileddescription>";
    let reading = read(&[
        ("ring_8h.xml", &compound("file", "ring_8h", "ring.h", &members.concat())),
        ("use.xml", &compound("page", "use", "use", section)),
    ]);
    let parts = [
        "See [this]<Id(\"tuning\")>, [that]<pages/use>, none.",
        "Strong(References:) [Literal`halt`]<Qualified(\"halt\")>)",
    ];
    assert_shows(page(&reading, "spin"), &parts);
    assert_shows(page(&reading, "pages/use"), &["section#tuning(Tuning){p(Go.)}"]);
}

#[test]
fn paths_lose_the_folder_that_doxygen_ran_in_and_listings_are_off_unless_asked_for() {
    let file = |path: &str| {
        let listing = "<programlisting><codeline lineno='1'>int<sp/>a;</codeline></programlisting>";
        compound("file", path, "x.h", &format!("{listing}<location file='/build/lib/{path}'/>"))
    };
    let (a, b) = (file("a.h"), file("io/b.h"));
    let names = |listings| {
        let settings = SourceConfig { format: Some(Format::Doxygen), listings, ..SourceConfig::default() };
        let reading = read_with(settings, &[("a.xml", &a), ("b.xml", &b)]);
        reading.pages.into_iter().map(|page| page.name).collect::<Vec<_>>()
    };
    assert_eq!(names(Some(true)), ["files/a.h", "files/io/b.h", "source/a.h", "source/io/b.h"]);
    assert_eq!(names(None), ["files/a.h", "files/io/b.h"]);
}

#[test]
fn a_malformed_file_costs_only_itself() {
    let good = compound("struct", "s", "Ring", &details("Round."));
    let reading = read(&[("a.xml", "<doxygen>\n<para></doxygen>"), ("Doxyfile.xml", "<doxyfile/>"), ("s.xml", &good)]);
    assert_eq!((codes(&reading), reading.diagnostics[0].position.as_ref().unwrap().line), (vec!["bad-xml"], 2));
    assert_eq!(plain(&page(&reading, "Ring").summary), "Round.");
}

#[test]
fn the_deepest_markup_that_xml_allows_fits_the_stack() {
    let reading = described(&["<blockquote>".repeat(245), "deep".into(), "</blockquote>".repeat(245)].concat());
    assert_shows(page(&reading, "spin"), &["p(deep)"]);
}

fn markup() -> impl Strategy<Value = String> {
    const NAMES: &str = "para bold ref sect1 title simplesect parameterlist parameteritem table row entry listitem \
                         orderedlist variablelist anchor heading xrefsect programlisting codeline formula image";
    let name = || prop::sample::select(NAMES.split(' ').collect::<Vec<_>>());
    "[a $]{0,4}".prop_recursive(5, 30, 4, move |inner| {
        (name(), prop::collection::vec(inner, 0..4))
            .prop_map(|(name, inner)| format!("<{name}>{}</{name}>", inner.concat()))
    })
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn any_member_is_read(
        kind in "'(function|define|enum|typedef|variable|friend)'",
        [type_text, name, arguments] in prop::array::uniform3("(int|A|é|@1|::|operator|[ *(),=]|&lt;|&gt;){0,5}"),
        text in markup(),
    ) {
        assert_sound(&in_file(&member(1, &kind, [&type_text, &name, &arguments], &details(&text))));
    }
}
