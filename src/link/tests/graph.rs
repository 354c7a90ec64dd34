//! What no export shows of the symbol graph: declarations, and the resolver. tests/suite/symbols.rs has the rest.

use proptest::prelude::*;

use super::*;
use crate::base::testing::seeded;
use crate::link::resolve::{Found, Miss, Usage, Viewpoint};
use crate::read::testing::read_source;

fn headers(key: &str, files: &[(&str, &str)]) -> ReadSource {
    let read = read_source(SourceConfig { format: Some(Format::Headers), ..SourceConfig::default() }, files);
    ReadSource { settings: source(key, Vec::new()).settings, ..read }
}

fn header(key: &str, text: &str) -> ReadSource {
    headers(key, &[("a.h", text)])
}

impl Site {
    #[track_caller]
    fn declared(&self, name: &str) -> &Symbol {
        self.library.symbol(self.library.declared(0, name).expect(name))
    }
}

#[test]
fn a_symbol_has_its_declarations_with_their_places_and_typed_comments() {
    let files =
        [("a.h", "\n/** Opens. @param path Where. @since 1.2 */\nint open(char *path);"), ("b.h", "int open(int);")];
    let site = Site::of(vec![headers("api", &files)]);
    let open = site.declared("open");
    let places: Vec<_> = open.declarations.iter().map(|it| (&*it.place.file, it.place.line)).collect();
    assert_eq!(places, [("a.h", 3), ("b.h", 1)]);
    assert_eq!(open.declarations[0].docs.as_ref().unwrap().parameters[0].names, ["path"]);
    assert_eq!(open.availability.since.as_deref(), Some("1.2"));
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
