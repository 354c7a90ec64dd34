//! Graphs of inheritance, includes and calls, as inline SVG with the same in words.
//!
//! `extent` chooses what is drawn, `labels` what each box says, `placement` where it goes, and `svg` draws it.

mod extent;
mod labels;
mod placement;
mod svg;

use std::fmt::Write;

use self::extent::{Graph, MOST_COUNTED};
use self::labels::Label;
use self::svg::Drawing;
use super::content::push_escaped;
use super::escaped;
use crate::link::{Library, Way};
use crate::model::{GraphKind, SymbolId};

/// A class's graph comes before its members, so a taller one starts folded.
const TALLEST_UNFOLDED_INHERITANCE: i32 = 220;
/// What a box holds without scrolling on the narrowest screens.
const WIDEST_WITHOUT_SCROLLING: i32 = 260;

/// Appends the graph that starts at `id`, for the page at `path`. A graph of one node is left out.
pub(super) fn push_graph(out: &mut String, library: &Library, path: &str, id: SymbolId, kind: GraphKind) {
    let graph = Graph::around(library, id, kind);
    if graph.nodes.len() < 2 {
        return;
    }
    let labels = Label::of_nodes(library, &graph);
    let drawing = Drawing::of(&graph, &labels);
    // Only what the page is about has its graphs open, or a class would be buried in those of its methods.
    let is_open = id.index == 0 && (kind != GraphKind::Inheritance || drawing.height <= TALLEST_UNFOLDED_INHERITANCE);
    let (title, open) = (title(kind), if is_open { " open" } else { "" });
    let name = format!("{title} of {}", escaped(&labels[0].name));
    let _ = write!(out, r#"<details class="graph"{open}><summary>{title}</summary><div class="graph-box""#);
    if drawing.width > WIDEST_WITHOUT_SCROLLING {
        out.push_str(r#" tabindex="0""#);
    }
    let _ = write!(out, r#" role="group" aria-label="{name}">"#);
    drawing.push_svg(out, library, path);
    out.push_str("</div>");
    push_omissions(out, &graph);
    push_text(out, &graph, &labels);
    out.push_str("</details>");
}

fn title(kind: GraphKind) -> &'static str {
    match kind {
        GraphKind::Inheritance => "Inheritance graph",
        GraphKind::Includes => "Include graph",
        GraphKind::IncludedBy => "Included-by graph",
        GraphKind::Calls => "Call graph",
        GraphKind::Callers => "Caller graph",
    }
}

/// Says where the graph was cut, and how much is left out.
fn push_omissions(out: &mut String, graph: &Graph<'_>) {
    let [one, many] = match graph.kind {
        GraphKind::Inheritance => ["class", "classes"],
        GraphKind::Includes | GraphKind::IncludedBy => ["file", "files"],
        GraphKind::Calls | GraphKind::Callers => ["function", "functions"],
    };
    let counted = |count| if count == 1 { format!("1 {one} is") } else { format!("{count} {many} are") };
    let mut sentences = Vec::new();
    if graph.nodes.iter().any(|node| node.left_out() > 0) {
        sentences.push(match graph.beyond {
            0 => "Cut short: some arrows are left out.".to_owned(),
            count if count > MOST_COUNTED => format!("Cut short: over {} left out.", counted(MOST_COUNTED)),
            count => format!("Cut short: {} left out.", counted(count)),
        });
        sentences.push("+N marks a box with N more arrows.".to_owned());
    }
    if graph.undocumented > 0 {
        sentences.push(format!("{} not drawn, for lack of a page here.", counted(graph.undocumented)));
    }
    if !sentences.is_empty() {
        let _ = write!(out, r#"<p class="graph-cut">{}</p>"#, sentences.join(" "));
    }
}

/// A sentence for the arrows of each node, with whole names.
fn push_text(out: &mut String, graph: &Graph<'_>, labels: &[Label]) {
    out.push_str(r#"<details class="graph-text"><summary>As text</summary><ul>"#);
    let push_name = |out: &mut String, before: &str, at: usize| {
        out.extend([before, "<code>"]);
        push_escaped(out, &labels[at].name);
        out.push_str("</code>");
    };
    for (at, node) in graph.nodes.iter().enumerate() {
        for (&way, more) in Way::of(graph.kind).iter().zip(node.more) {
            let mut steps = graph.steps.iter().filter(|step| step.from == at && step.way == way).peekable();
            let has_arrows = steps.peek().is_some();
            if more == 0 && !has_arrows {
                continue;
            }
            push_name(out, "<li>", at);
            out.extend([" ", verb(way), " "]);
            for (number, step) in steps.enumerate() {
                push_name(out, if number > 0 { ", " } else { "" }, step.to);
            }
            let _ = match more {
                0 => Ok(()),
                _ if has_arrows => write!(out, " and {more} more, not drawn"),
                _ => write!(out, "{more}, not drawn"),
            };
            out.push_str(".</li>");
        }
    }
    out.push_str("</ul></details>");
}

fn verb(way: Way) -> &'static str {
    match way {
        Way::Bases => "inherits from",
        Way::Derived => "is inherited by",
        Way::Includes => "includes",
        Way::IncludedBy => "is included by",
        Way::Callees => "calls",
        Way::Callers => "is called by",
        Way::Used => "uses",
        Way::Users => "is used by",
    }
}
