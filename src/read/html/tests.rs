use proptest::prelude::*;

use super::*;
use crate::base::slash_path::join;
use crate::base::testing::seeded;
use crate::model::{Align, Cell, plain};
use crate::read::testing::outline;

#[derive(Default)]
struct Plain {
    warnings: Vec<&'static str>,
}

impl Hooks for Plain {
    fn element(_: &mut Converter<Self>, element: ElementRef<'_>, _: &mut Flow) -> bool {
        has_class(element, "furniture")
    }

    fn link(&mut self, href: &str) -> Option<(Target, Option<Position>)> {
        Some((Target::page(href), None))
    }

    fn image(&mut self, src: &str) -> Option<Target> {
        (src != "missing").then(|| Target::External(src.into()))
    }

    fn warn(&mut self, warning: Diagnostic) {
        self.warnings.push(warning.code);
    }
}

fn convert(html: &str) -> (Vec<Block>, Vec<&'static str>) {
    let mut converter = Converter::new(Plain::default());
    (converter.blocks(parse_fragment(html).unwrap().root_element()), converter.hooks.warnings)
}

fn shape(html: &str) -> String {
    outline(&convert(html).0)
}

#[test]
fn white_space_collapses_across_elements() {
    assert_eq!(shape("<p>\n a <b> b </b> c<i> d</i> <br> e </p>"), "p(a Strong(b )cEmphasis( d) <br>e)");
    assert_eq!(shape("<code>CL_<wbr>TRUE</code>"), "p(`CL_TRUE`)");
    assert_eq!(shape("a<b> </b>b<p>&nbsp;</p>"), "p(a b)");
}

#[test]
fn headings_nest_through_divisions() {
    assert_eq!(
        shape("<div><h2 id=a>A</h2>x</div><h4>B</h4>y<h3>C</h3><h2>D</h2><h2 id=e></h2>z"),
        "section#a(A){p(x) section#(B){p(y)} section#(C){}} section#(D){p(<#e>z)}"
    );
}

#[test]
fn an_inline_element_around_blocks_wraps_each_of_them() {
    assert_eq!(shape("<a href=x>a<p>b</p><ul><li>c</ul></a>"), "p([a]<x>) p([b]<x>) list{p([c]<x>)}");
}

#[test]
fn code_keeps_its_lines_and_language() {
    assert_eq!(shape("<pre><code class='language-c'>a\n  b<br>c\n</code></pre>"), "code:c(a\n  b\nc)");
    assert_eq!(shape("<pre><div> a</div><div>b</div></pre>"), "code:text( a\nb)");
}

#[test]
fn stray_content_in_lists_is_kept() {
    assert_eq!(shape("<ul>a<li>b</li><ul><li>c</ul></ul>"), "p(a) list{p(b) list{p(c)}}");
    assert_eq!(shape("<dl><dt>a<dt>b<dd>c<dd>d<div><dt>e<dd>f</div></dl>"), "definitions(a)(b){p(c) p(d)}(e){p(f)}");
}

#[test]
fn tables_keep_their_head_spans_and_alignment() {
    let html = "<table><caption>T</caption><tr><th colspan=2>a<tr id=r><th>b<td rowspan=0 align=right>c</table>";
    assert_eq!(shape(html), "table(T){p(a)}{p(<#r>Strong(b))}{p(c)}");
    let (blocks, _) = convert(html);
    let [Block::Table(table)] = &blocks[..] else { panic!() };
    assert_eq!(table.head[0][0].column_span, 2);
    assert!(matches!(table.rows[0][1], Cell { row_span: 1, align: Align::Right, .. }));
}

#[test]
fn a_span_of_any_size_is_cut_with_a_warning() {
    let (blocks, warnings) = convert("<table><tr><td colspan=65536>a</table>");
    let [Block::Table(table)] = &blocks[..] else { panic!() };
    assert_eq!((table.rows[0][0].column_span, warnings.len()), (1000, 1));
}

#[test]
fn scripts_and_styles_are_left_out_with_a_warning() {
    let (blocks, warnings) = convert("<p onclick=x()>a<script>b</script><style>c</style><span class=furniture>d");
    assert_eq!((outline(&blocks).as_str(), warnings), ("p(a)", vec!["unsafe-html"; 2]));
}

#[test]
fn pictures_and_media_become_images_and_links() {
    assert_eq!(shape("<picture><source srcset=a><img src=b alt=B></picture><img src=missing alt=C>"), "p(![B]<b>C)");
    assert_eq!(shape("<video><source src=a.mp4></video>"), "p([a.mp4]<a.mp4>)");
}

#[test]
fn text_below_the_greatest_depth_is_kept() {
    let (blocks, warnings) = convert(&format!("{}deep<script>no</script>", "<blockquote>".repeat(200)));
    assert_eq!((plain(&flatten(blocks)).as_str(), warnings), ("deep", vec!["too-deep"]));
}

#[test]
fn addresses_are_external_or_decoded() {
    assert_eq!(Address::parse("//example.org/a"), Address::External("https://example.org/a".into()));
    let local = Address::Local { path: "a b/c:d.md".into(), fragment: Some("é".into()) };
    assert_eq!(Address::parse("a%20b/c:d.md?raw=1#%C3%A9"), local);
    assert_eq!(join("a/b/c.md", "../d/./e.md").as_deref(), Some("a/d/e.md"));
    assert_eq!(join("a/b.md", "/c.md").as_deref(), Some("c.md"));
    assert_eq!(join("a.md", "../c.md"), None);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn no_word_is_lost_in_any_soup_of_tags(
        tags in prop::collection::vec("</?(p|b|a href=x|ul|li|dl|dt|dd|table|tr|td|pre|h2|details|summary|div)>", 0..40)
    ) {
        let html: String = tags.iter().map(|tag| format!("{tag}§")).collect();
        prop_assert_eq!(shape(&html).matches('§').count(), tags.len());
    }
}
