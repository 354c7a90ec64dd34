//! `export tags` and `export inventory`, and what Doxygen, Sphinx and refsite itself make of them.

use std::io::Read;
use std::process::Command;

use flate2::read::ZlibDecoder;
use percent_encoding::percent_decode_str;

use crate::harness::{Page, Project, Run};

const SITE: &str = "https://kiln.example/";

const HEADER: &str = r"
/** @file
 * The kiln. */
/** @mainpage Kilns
 * Welcome. */
/** @page first_firing Your first firing
 * @section Warming_up Warming
 * Slowly. @anchor vents Open the vents. */
/** @defgroup firing Firing */
/// The hottest. @ingroup firing
#define KILN_MAX 1300
/// A reading.
struct reading { int degrees; /**< Celsius. */ };
/// A state.
enum state { COLD /**< Safe. */, HOT };
/// A handle.
typedef int kiln_id;
/// Opens one.
kiln_id kiln_open(const char *name);
/// @internal
void kiln_secret_drain(void);
/// Pottery.
namespace pot {
/// A shade.
enum class Shade { Red /**< Iron. */ };
/// Mixes.
void mix(int parts);
/// For small ones.
template <class T> typename std::enable_if<sizeof(T) == 1>::type stack(T *pots);
/// For large ones.
template <class T> typename std::enable_if<sizeof(T) != 1>::type stack(T *pots);
/// A kiln.
template <class Fuel> class Kiln {
public:
    /// Fires.
    virtual void fire(int hours) const;
    /// Compares.
    bool operator<(const Kiln &other) const;
private:
    int secret_count;
};
}";

const REFPAGE: &str = "<refentry id='spin'><refnamediv><refname>wheelSpin</refname><refpurpose>Spins.</refpurpose>\
    </refnamediv><refsynopsisdiv><funcsynopsis><funcprototype><funcdef>void <function>wheelSpin</function></funcdef>\
    <paramdef>int <parameter>turns</parameter></paramdef></funcprototype></funcsynopsis></refsynopsisdiv></refentry>";

/// What each tool is asked to link to: as Doxygen and refsite spell it, as Sphinx does, and where it must lead.
const TARGETS: [(&str, &str, &str); 19] = [
    ("KILN_MAX", ":c:macro:`KILN_MAX`", "ref/groups/firing.html#KILN_MAX"),
    ("reading", ":c:struct:`reading`", "ref/reading.html"),
    ("reading::degrees", ":c:member:`reading.degrees`", "ref/reading.html#reading.degrees"),
    ("state", ":c:enum:`state`", "ref/state.html"),
    ("COLD", ":c:enumerator:`COLD`", "ref/state.html#COLD"),
    ("kiln_id", ":c:type:`kiln_id`", "ref/files/kiln.h.html#kiln_id"),
    ("kiln_open", ":c:func:`kiln_open`", "ref/kiln_open.html"),
    ("pot::mix", ":cpp:func:`pot::mix`", "ref/pot.mix.html"),
    ("pot::Shade::Red", ":cpp:enumerator:`pot::Shade::Red`", "ref/pot.Shade.html#pot.Shade.Red"),
    ("pot::Kiln", ":cpp:class:`pot::Kiln`", "ref/pot.Kiln.html"),
    ("pot::Kiln::fire", ":cpp:func:`pot::Kiln::fire`", "ref/pot.Kiln.html#pot.Kiln.fire"),
    ("firing", ":ref:`firing`", "ref/groups/firing.html"),
    ("first_firing", ":ref:`first_firing`", "ref/pages/first_firing.html"),
    ("Warming_up", ":ref:`Warming_up`", "ref/pages/first_firing.html#Warming_up"),
    ("vents", ":ref:`vents`", "ref/pages/first_firing.html#vents"),
    ("kiln.h", ":doc:`kiln:ref/files/kiln.h`", "ref/files/kiln.h.html"),
    ("wheelSpin", ":c:func:`wheelSpin`", "wheel/spin.html"),
    ("hand_work", ":doc:`kiln:notes/hand work`", "notes/hand%20work.html"),
    ("coiling", ":ref:`coiling`", "notes/hand%20work.html#coiling"),
];

/// A built site of headers, refpages and guides, with kiln.tag and objects.inv beside it.
fn exported() -> Project {
    let project =
        Project::with_keys("[[source]]\nname = 'wheel'\npath = 'wheel'\n[[source]]\nname = 'notes'\npath = 'notes'")
            .file("ref/kiln.h", HEADER)
            .file("wheel/spin.xml", REFPAGE)
            .file("notes/hand work.md", "# Pinch & <coil>\n\n## Coiling\n\nRoll it.\n");
    project.build();
    project.run(&["export", "tags", "--out", "kiln.tag"]).exits(0).prints("TAGFILES");
    project.run(&["export", "inventory", "--out", "objects.inv"]).exits(0).prints("intersphinx_mapping");
    project
}

/// Asserts that the links of `page` into the site are those of [`TARGETS`], and that each finds its anchor.
#[track_caller]
fn assert_links(project: &Project, page: &str, selector: &str) {
    let links = Page::parse(&project.read(page)).attributes(&format!("{selector} a[href^='{SITE}']"), "href");
    assert_eq!(links.len(), TARGETS.len(), "{links:#?}");
    for (link, (_, _, wanted)) in links.iter().zip(TARGETS) {
        let link = link[SITE.len()..].replace("%2E", ".");
        let (path, anchor) = link.split_once('#').unwrap_or((&link, ""));
        assert!(link == wanted || path == wanted, "{link} is not {wanted}");
        let ids = project.page(&percent_decode_str(path).decode_utf8_lossy()).attributes("[id]", "id");
        assert!(anchor.is_empty() || ids.iter().any(|id| id == anchor), "{link}");
    }
}

fn page_of_references() -> String {
    let references: String = TARGETS.iter().map(|(name, ..)| format!(" * - See @ref {name} here.\n")).collect();
    format!("/** @page uses Uses\n{references} */\n")
}

#[test]
fn another_site_of_ours_finds_every_name_through_the_tag_file() {
    let project = exported().file("other/uses.dox", page_of_references());
    let settings =
        format!("[[source]]\nname = 'other'\npath = 'other'\n[[external]]\npath = 'kiln.tag'\nurl = '{SITE}'");
    project.write("other.toml", settings);
    project.run(&["build", "--config", "other.toml", "--out", "theirs"]).exits(0);
    assert_links(&project, "theirs/other/pages/uses.html", "main");
    project.run(&["export", "tags", "--config", "other.toml", "--out", "kiln.tag"]).exits(2).says("made from");
}

#[test]
fn neither_list_has_what_is_hidden_or_unchosen() {
    let project = exported();
    let (packed, mut lines) = (std::fs::read(project.path("objects.inv")).unwrap(), String::new());
    let body = packed.splitn(5, |&byte| byte == b'\n').last().unwrap();
    ZlibDecoder::new(body).read_to_string(&mut lines).unwrap();
    assert!(lines.contains("reading.degrees c:member 1 ref/reading.html#reading.degrees -\n"), "{lines}");
    assert!(!lines.contains("pot.mix c:") && !lines.contains("secret"), "{lines}");
    assert!(!project.read("kiln.tag").contains("secret"));
    let chosen = project.run(&["export", "tags", "--source", "wheel", "--out", "-"]).exits(0).prints("wheelSpin");
    assert!(!chosen.stdout.contains("kiln_open"));
}

#[test]
#[ignore = "needs doxygen"]
fn doxygen_links_to_pages_and_anchors_that_exist() {
    let heir = "/** @file */\n/// Ours.\nclass Raku : public pot::Kiln<int> { public: /** Fast. */ void fire(int hours) const; };\n";
    let settings =
        format!("INPUT = other\nGENERATE_LATEX = NO\nHAVE_DOT = NO\nQUIET = YES\nTAGFILES = kiln.tag={SITE}\n");
    let project = exported().file("other/uses.dox", page_of_references()).file("other/raku.h", heir);
    project.write("Doxyfile", settings);
    let run = Run::of(Command::new("doxygen").current_dir(project.path(""))).exits(0);
    assert_eq!(run.stderr, "");
    assert_links(&project, "html/uses.html", ".textblock");
    assert!(project.read("html/classRaku.html").contains(&format!("{SITE}ref/pot%2EKiln.html#pot.Kiln.fire")));
}

#[test]
#[ignore = "needs python3-sphinx"]
fn sphinx_links_to_pages_and_anchors_that_exist() {
    let references: String = TARGETS.iter().map(|(_, role, _)| format!("- {role}\n")).collect();
    let settings = format!(
        "extensions = ['sphinx.ext.intersphinx']\nintersphinx_mapping = {{'kiln': ('{SITE}', '../objects.inv')}}\n"
    );
    let project =
        exported().file("other/index.rst", format!("Uses\n====\n\n{references}")).file("other/conf.py", settings);
    Run::of(Command::new("sphinx-build").args(["-nWq", "other", "html"]).current_dir(project.path(""))).exits(0);
    assert_links(&project, "html/index.html", ".body");
}
