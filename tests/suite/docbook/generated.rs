//! The text that DocBook leaves to its processor: numbers, labels and separators.

use crate::harness::{Page, Project};

fn item(id: &str, content: &str) -> String {
    format!("<listitem id='{id}'><para>Item {id}.</para>{content}</listitem>")
}

fn step(id: &str, content: &str) -> String {
    format!("<step id='{id}'><para>Do {id}.</para>{content}</step>")
}

/// The page of an article, which gives no warning, and opens with a reference to each of `ids`.
fn article(ids: &str, content: &str) -> Page {
    let references: String = ids.split_whitespace().map(|id| format!("<xref linkend='{id}'/> ")).collect();
    let text =
        format!("<article><title>T</title><blockquote><para>{references}</para></blockquote>{content}</article>");
    let project = Project::new().file("ref/a.xml", text);
    project.build().prints(" 0 warnings");
    project.page("ref/a.html")
}

fn references(page: &Page) -> Vec<String> {
    page.texts("blockquote a")
}

#[test]
fn lists_start_continue_and_jump_and_references_follow() {
    let inner = format!("<orderedlist>{}{}</orderedlist>", item("b1", ""), item("b2", ""));
    let page = article(
        "a b2 jump after next roman",
        &format!(
            "<orderedlist startingnumber='4'>{}<listitem id='jump' override='9'><para>J.</para></listitem>{}</orderedlist>\
             <section><title>S</title><orderedlist continuation='continues'>{}</orderedlist></section>\
             <orderedlist continuation='continues' numeration='upperroman'>{}</orderedlist>",
            item("a", ""),
            item("after", &inner),
            item("next", ""),
            item("roman", "")
        ),
    );
    assert_eq!(references(&page), ["4", "b", "9", "10", "11", "XII"]);
    assert_eq!(page.attributes("main ol", "start"), ["4", "9", "11", "12"]);
    assert_eq!(page.attributes("main ol", "type"), ["a", "I"]);
}

#[test]
fn nested_lists_and_substeps_take_the_next_style() {
    let nested = |list: &str, entry: fn(&str, &str) -> String, prefix: &str| {
        (1..=5).rev().fold(String::new(), |inner, depth| {
            format!("<{list}>{}</{list}>", entry(&format!("{prefix}{depth}"), &inner))
        })
    };
    let alternatives = format!("<stepalternatives>{}</stepalternatives>", step("either", ""));
    let steps = step("first", &alternatives) + &step("second", &nested("substeps", step, "s"));
    let content = nested("orderedlist", item, "i") + &format!("<procedure>{steps}</procedure>");
    let page = article("i1 i2 i3 i4 i5 either second s2 s5", &content);
    assert_eq!(references(&page), ["1", "a", "i", "A", "I", "Step 1", "Step 2", "Step 2.a.i", "Step 2.a.i.A.I.1"]);
    assert_eq!(page.attributes("main ol", "type").concat(), "aiAIaiAI");
}

#[test]
fn a_hidden_item_is_not_counted() {
    let list =
        format!("<orderedlist><listitem security='x'><para>No.</para></listitem>{}</orderedlist>", item("a", ""));
    assert_eq!(references(&article("a", &list)), ["1"]);
}

#[test]
fn a_number_that_is_none_gets_a_warning() {
    let list = format!(
        "<article><title>T</title>\n<orderedlist startingnumber='iv'>{}</orderedlist></article>",
        item("a", "")
    );
    Project::new().file("ref/a.xml", list).build().says("`startingnumber=\"iv\"`").says("a.xml:2");
}

#[test]
fn callouts_keep_the_numbers_of_their_marks() {
    let listings = "<programlisting>a <co id='one'/> b <co id='two'/></programlisting>\
                    <screen>c <coref linkend='two'/> d <co id='other'/></screen>";
    let callout = |id, marks| format!("<callout id='{id}' arearefs='{marks}'><para>Why.</para></callout>");
    let (single, both) = (callout("single", "two"), callout("both", "one two"));
    let lists = format!("<calloutlist>{single}</calloutlist><calloutlist>{both}</calloutlist>");
    let page = article("two other single both", &format!("{listings}{lists}"));
    assert_eq!(references(&page), ["(2)", "(1)", "(2)", "(1) (2)"]);
    assert_eq!(page.texts("main pre"), ["a (1) b (2)", "c (2) d (1)"]);
    assert_eq!([page.attributes("main ol", "start"), page.texts("main dt")], [["2"], ["(1) (2)"]]);
}

#[test]
fn areas_put_their_marks_at_the_ends_of_lines() {
    let page = article(
        "set late",
        "<programlistingco><areaspec><area id='late' coords='3 1'/>\
         <areaset id='set'><area coords='1'/><area coords='2'/></areaset></areaspec>\
         <programlisting>a\n<emphasis>b\nc</emphasis></programlisting></programlistingco>",
    );
    assert_eq!(references(&page), ["(2)", "(1)"]);
    assert_eq!(page.texts("main pre"), ["a (2) b (2) c (1)"]);
}

#[test]
fn questions_are_labelled_as_their_set_says() {
    let entry = |id: &str, label: &str| {
        format!(
            "<qandaentry id='{id}'><question id='{id}-q'>{label}<para>Why {id}?</para></question>\
             <answer><para>So.</para></answer></qandaentry>"
        )
    };
    let page = article(
        "a b-q own c d",
        &format!(
            "<qandaset>{}<qandadiv><title>More</title>{}{}</qandadiv></qandaset>\
             <qandaset defaultlabel='qanda'>{}</qandaset><qandaset defaultlabel='none'>{}</qandaset>",
            entry("a", ""),
            entry("own", "<label>Q7</label>"),
            entry("b", ""),
            entry("c", ""),
            entry("d", "")
        ),
    );
    assert_eq!(references(&page), ["Q: 1", "Q: 1.2", "Q7", "Q: Why c?", "Q: Why d?"]);
    assert_eq!(page.texts("main dt"), ["1. Why a?", "Q7 Why own?", "1.2. Why b?", "Q: Why c?", "Why d?"]);
    assert_eq!(page.texts("main dd"), ["So.", "So.", "So.", "A: So.", "So."]);
}

#[test]
fn what_has_no_number_goes_by_its_words() {
    let page = article(
        "entry meaning bullet inside",
        &format!(
            "<variablelist><varlistentry id='entry'><term>Seal<indexterm><primary>gasket</primary></indexterm></term>\
             <term>Ring</term>{}</varlistentry></variablelist><itemizedlist>{}</itemizedlist>\
             <orderedlist startingnumber='3'><listitem><para id='inside'>P.</para></listitem></orderedlist>\
             <glosslist><glossentry><glossterm>Gasket</glossterm><glosssee otherterm='entry'/></glossentry></glosslist>",
            item("meaning", ""),
            item("bullet", "")
        ),
    );
    assert_eq!(references(&page), ["Seal", "Seal", "Item bullet.", "3"]);
    page.shows("See Seal.");
}

#[test]
fn xrefstyle_chooses_the_parts() {
    let styles = ["select: labelnumber", "select: label quotedtitle", "template:no. %n (%t)", "template:page %p"];
    let links: String = styles.iter().map(|style| format!("<xref linkend='s' xrefstyle='{style}'/>")).collect();
    let content = format!(
        "<blockquote><para>{links}</para></blockquote><procedure><step id='s'><title>Drain</title><para>D.</para></step></procedure>"
    );
    assert_eq!(references(&article("", &content)), ["1", "Step 1: “Drain”", "no. 1 (Drain)", "Step 1"]);
}

#[test]
fn references_cross_the_chapters_of_a_book() {
    let book = format!(
        "<book><title>B</title><chapter id='one'><title>One</title><orderedlist>{}</orderedlist>\
         <para>A<footnote><para>First.</para></footnote> b<footnote id='note'><para>Second.</para></footnote> \
         c<xref linkend='note'/> <link linkend='note'>d</link></para></chapter>\
         <chapter id='two'><title>Two</title><orderedlist continuation='continues'>{}</orderedlist>\
         <para>Item <xref linkend='a'/>, x<footnoteref linkend='note'/> y<xref linkend='note'/></para></chapter></book>",
        item("a", ""),
        item("b", "")
    );
    let project = Project::new().file("ref/book.xml", book);
    project.build().prints(" 0 warnings");
    assert_eq!(project.page("ref/one.html").texts("sup.footnote"), ["1", "2", "2"]);
    let page = project.page("ref/two.html");
    page.shows("Item 1, x1 y1").shows("Second.");
    assert_eq!(page.attributes("main ol", "start"), ["2"]);
}

#[test]
fn a_menus_shortcut_comes_last_and_keys_are_joined_by_their_action() {
    let keys = |action| format!("<keycombo {action}><keycap function='control'/><keycap>Q</keycap></keycombo>");
    let actions = ["action='simul'", "action='seq'", "action='press'", "action='click'"].map(keys).join(", ");
    let page = article(
        "",
        &format!(
            "<para><menuchoice><shortcut>{}</shortcut><guimenu><accel>F</accel>ile</guimenu>\
             <guimenuitem>Quit</guimenuitem></menuchoice>, {actions}.</para>",
            keys("")
        ),
    );
    page.shows("File → Quit (Ctrl+Q), Ctrl+Q, Ctrl Q, Ctrl-Q, Ctrl-Q.");
    assert_eq!(page.texts("main u"), ["F"]);
}
