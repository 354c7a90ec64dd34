//! Khronos's conventions hold in its own pages, and in nobody else's.

use super::*;

/// The page `name` with `content`, as Khronos's and as somebody else's.
fn khronos_and_other(name: &str, content: &str) -> [Page; 2] {
    ["<!-- Khronos Group -->", "<!-- Acme -->"]
        .map(|mark| read(&[("a.xml", &(refentry(name, content) + mark)), ("KhronosLogo.jpg", "")]).pages.remove(0))
}

fn kind_of(page: &Page, name: &str) -> Option<Kind> {
    page.symbols.iter().find(|symbol| symbol.name == name).map(|symbol| symbol.kind)
}

#[test]
fn only_khronos_loses_its_logo() {
    let pages = khronos_and_other("spin", "<graphic fileref='KhronosLogo.jpg'/>");
    assert_eq!(pages.map(|page| outline(&page.body)), ["", "p(![KhronosLogo]<file KhronosLogo.jpg>)"]);
}

#[test]
fn only_khronos_has_a_synopsis_called_double() {
    let pages = khronos_and_other(
        "spin",
        "<refsect2 id='double'><programlisting>double spin(double x)</programlisting></refsect2>",
    );
    assert_eq!(pages.map(|page| texts(&page)), [vec!["double spin(double x)"], vec![]]);
}

#[test]
fn only_khronos_spells_extensions_so() {
    for name in ["cl_arm_spin", "GL_3DFX_spin"] {
        assert_eq!(khronos_and_other(name, "").map(|page| kind_of(&page, name)), [Some(Kind::Extension), None]);
    }
}

#[test]
fn only_khronos_lists_errors_under_get_error() {
    let content = table("", &[&["<constant>RING_FULL</constant>", "There is no room."]]);
    let kinds = khronos_and_other("ringGetError", &content).map(|page| kind_of(&page, "RING_FULL"));
    assert_eq!(kinds, [Some(Kind::ErrorCode), Some(Kind::Constant)]);
}

#[test]
fn only_khronos_has_an_invalid_index_that_is_no_error() {
    let errors = "<refsect1><title>Errors</title><para>It gives GL_INVALID_INDEX.</para></refsect1>";
    let pages = khronos_and_other("spin", errors);
    assert_eq!(pages.map(|page| outline(&page.body).contains("ErrorCode")), [false, true]);
}

#[test]
fn only_khronos_means_a_dash_by_that_of_troff() {
    assert_eq!(khronos_and_other("spin", r"a\(emb").map(|page| outline(&page.body)), ["p(a—b)", r"p(a\(emb)"]);
}

#[test]
fn only_khronos_names_the_hosts_types_in_a_column() {
    let head = "<thead><row><entry>Type</entry><entry>Description</entry><entry>API type</entry></row></thead>";
    let content = table(head, &[&["<type>ring</type>", "A ring of things.", "<type>host_ring</type>"]]);
    assert_eq!(khronos_and_other("rings", &content).map(|page| kind_of(&page, "host_ring")), [Some(Kind::Type), None]);
}

#[test]
fn only_khronos_gives_a_version_in_a_set_phrase() {
    let content = "<refsect1><title>Notes</title><para><function>spin</function> is available only if the Ring version is \
                   1.3 or greater.</para></refsect1>";
    let versions = khronos_and_other("spin", content).map(|mut page| page.symbols.remove(0).availability.since);
    assert_eq!(versions, [Some("1.3".into()), None]);
}
