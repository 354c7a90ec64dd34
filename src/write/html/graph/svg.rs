//! A graph as boxes and arrows. Colours and type come from `static/parts/graphs.css`.
//!
//! The ranks are columns, so that long names stack and the first node is in sight on a narrow screen. Arrows bend
//! only between columns, and so never cross a box.

use std::fmt::Write;

use super::extent::Graph;
use super::labels::Label;
use super::placement::{Placement, Spot, place};
use crate::base::url;
use crate::link::{End, Library, Way};
use crate::model::GraphKind;
use crate::write::html::content::push_escaped;
use crate::write::html::escaped;

/// Of a character of a 12 px monospace font, in tenths of a pixel. The widest common ones have 72.2.
const CHARACTER_WIDTH: i32 = 73;
const LINE_HEIGHT: i32 = 15;
/// Inside a box, across and down.
const PADDING: [i32; 2] = [8, 5];
const COLUMN_GAP: i32 = 38;
/// Leaves room for the outline of a box that has the focus.
const MARGIN: i32 = 4;
/// Up to this width, a graph stays legible when it shrinks to fit the column of a wide screen.
const WIDEST_SNUG: i32 = 730;
const HEAD_LENGTH: i32 = 7;
/// An arrow that closes a cycle meets its boxes this far below the others, whose heads point the other way.
const RETURN_OFFSET: i32 = 7;

pub(super) struct Drawing<'a> {
    pub(super) width: i32,
    pub(super) height: i32,
    graph: &'a Graph<'a>,
    labels: &'a [Label],
    edges: Vec<Edge>,
    placement: Placement,
    /// The left and right side of each rank's boxes.
    columns: Vec<(i32, i32)>,
}

/// The line between two nodes.
struct Edge {
    /// The first is meant to be on the left.
    ends: (usize, usize),
    /// Whether each end has an arrow's head.
    heads: [bool; 2],
}

fn height(label: &Label) -> i32 {
    label.lines.len() as i32 * LINE_HEIGHT + 2 * PADDING[1] + 1
}

/// Appends each number after its markup.
fn push_numbers<const COUNT: usize>(out: &mut String, numbers: [(&str, i32); COUNT]) {
    for (markup, number) in numbers {
        out.extend([markup, itoa::Buffer::new().format(number)]);
    }
}

/// Appends an arrow's head, from its tip.
fn push_head(heads: &mut String, x: i32, y: i32, length: i32) {
    push_numbers(heads, [("M", x), (" ", y), ("l", length)]);
    heads.push_str(" -4v8z");
}

/// An arrow points at the base, the included file or the called function. Two that run between one pair share a line.
fn edges(graph: &Graph<'_>) -> Vec<Edge> {
    let points_back = matches!(graph.kind, GraphKind::Inheritance | GraphKind::IncludedBy | GraphKind::Callers);
    let mut edges = Vec::<Edge>::new();
    for step in &graph.steps {
        let (left, right) = if step.way == Way::Bases { (step.to, step.from) } else { (step.from, step.to) };
        match edges.iter_mut().find(|edge| edge.ends == (right, left) || edge.ends == (left, right)) {
            Some(edge) if edge.ends == (right, left) => edge.heads = [true; 2],
            Some(_) => {}
            None => edges.push(Edge { ends: (left, right), heads: [points_back, !points_back] }),
        }
    }
    edges
}

impl<'a> Drawing<'a> {
    pub(super) fn of(graph: &'a Graph<'a>, labels: &'a [Label]) -> Self {
        let (edges, heights) = (edges(graph), labels.iter().map(height).collect::<Vec<_>>());
        let mut placement = place(&heights, &edges.iter().map(|edge| edge.ends).collect::<Vec<_>>());

        let boxes = placement.nodes.iter().zip(&heights);
        let sides = boxes.flat_map(|(spot, height)| [spot.lane - height / 2, spot.lane + height / 2 + 1]);
        let reach = sides.chain(placement.routes.iter().flatten().copied());
        let (top, bottom) = reach.fold((i32::MAX, i32::MIN), |(top, bottom), y| (top.min(y), bottom.max(y)));
        let lanes = placement.nodes.iter_mut().map(|spot| &mut spot.lane);
        for lane in lanes.chain(placement.routes.iter_mut().flatten()) {
            *lane += MARGIN - top;
        }

        let (mut columns, mut left) = (Vec::new(), MARGIN);
        for rank in 0..=placement.nodes.iter().map(|spot| spot.rank).max().unwrap_or(0) {
            let own = labels.iter().zip(&placement.nodes).filter(|(_, spot)| spot.rank == rank);
            let characters = own.map(|(label, _)| label.width()).max().unwrap_or(0) as i32;
            let right = left + characters * CHARACTER_WIDTH / 10 + 2 * PADDING[0];
            columns.push((left, right));
            left = right + COLUMN_GAP;
        }
        let (width, height) = (left - COLUMN_GAP + MARGIN, bottom - top + 2 * MARGIN);
        Self { width, height, graph, labels, edges, placement, columns }
    }

    /// `path` is that of the page that it is on. The attributes keep it readable where a theme lacks the style sheet.
    pub(super) fn push_svg(&self, out: &mut String, library: &Library, path: &str) {
        let Self { width, height, .. } = self;
        let _ = write!(out, r#"<svg width="{width}" height="{height}" viewBox="0 0 {width} {height}""#);
        if *width <= WIDEST_SNUG {
            out.push_str(r#" class="snug""#);
        }
        out.push_str(r#" fill="currentColor" font-family="monospace" font-size="12">"#);
        let (mut lines, mut heads) = (String::with_capacity(1024), String::with_capacity(512));
        for (edge, route) in self.edges.iter().zip(&self.placement.routes) {
            self.push_edge(&mut lines, &mut heads, edge, route);
        }
        out.extend([r#"<path class="arrows" fill="none" stroke="currentColor" d=""#, &lines, r#""/>"#]);
        out.extend([r#"<path class="heads" d=""#, &heads, r#""/>"#]);
        for at in 0..self.labels.len() {
            self.push_node(out, library, path, at);
        }
        out.push_str("</svg>");
    }

    fn push_edge(&self, lines: &mut String, heads: &mut String, edge: &Edge, route: &[i32]) {
        let [mut start, mut end] = [edge.ends.0, edge.ends.1].map(|at| self.placement.nodes[at]);
        let [mut starts_with_head, mut ends_with_head] = edge.heads;
        let is_return = start.rank > end.rank;
        if is_return {
            (start, end, starts_with_head, ends_with_head) = (end, start, ends_with_head, starts_with_head);
        }
        if is_return || starts_with_head && ends_with_head {
            start.lane += RETURN_OFFSET;
            end.lane += RETURN_OFFSET;
        }
        let (mut x, mut y, mut last_x) = (self.columns[start.rank].1, start.lane, self.columns[end.rank].0);
        if starts_with_head {
            push_head(heads, x, y, HEAD_LENGTH);
            x += HEAD_LENGTH;
        }
        if ends_with_head {
            push_head(heads, last_x, end.lane, -HEAD_LENGTH);
            last_x -= HEAD_LENGTH;
        }
        push_numbers(lines, [("M", x), (" ", y)]);
        let passed = self.columns[start.rank + 1..].iter().copied().zip(route.iter().copied());
        for ((left, right), lane) in passed.chain([((last_x, last_x), end.lane)]) {
            let middle = (x + left) / 2;
            push_numbers(lines, [("C", middle), (" ", y), (" ", middle), (" ", lane), (" ", left), (" ", lane)]);
            if right > left {
                push_numbers(lines, [("H", right)]);
            }
            (x, y) = (right, lane);
        }
    }

    fn push_node(&self, out: &mut String, library: &Library, path: &str, at: usize) {
        let (label, Spot { rank, lane }) = (&self.labels[at], self.placement.nodes[at]);
        let address = match self.graph.nodes[at].end {
            End::Symbol(id) => {
                let location = library.entrance(id);
                let is_file = matches!(self.graph.kind, GraphKind::Includes | GraphKind::IncludedBy);
                Some(url::relative(path, &library.pages[id.page].path, location.anchor.as_deref().filter(|_| !is_file)))
            }
            End::Outside { address, .. } => Some(escaped(&url::leaving(path, address))),
            End::Standard(_) => None,
        };
        match &address {
            Some(address) => out.extend([r#"<a href=""#, address, "\""]),
            None => out.push_str("<g"),
        }
        out.push_str(match (at == 0, label.mark.is_empty()) {
            (true, true) => r#" class="own">"#,
            (true, false) => r#" class="own cut">"#,
            (false, true) => ">",
            (false, false) => r#" class="cut">"#,
        });
        if label.lines[0] != label.name {
            out.extend(["<title>", &escaped(&label.name), "</title>"]);
        }
        let ((left, right), height) = (self.columns[rank], height(label));
        let (top, width, x) = (lane - height / 2, right - left, left + PADDING[0]);
        push_numbers(out, [("<rect x=\"", left), ("\" y=\"", top), ("\" width=\"", width), ("\" height=\"", height)]);
        out.push_str(r#"" rx="5" fill="none"/>"#);
        for (number, line) in (1..).zip(&label.lines) {
            let baseline = top + PADDING[1] + number * LINE_HEIGHT - 3;
            push_numbers(out, [("<text x=\"", x), ("\" y=\"", baseline)]);
            out.push_str("\">");
            push_escaped(out, line);
            if number as usize == label.lines.len() && !label.mark.is_empty() {
                out.extend(["<tspan>", &label.mark, "</tspan>"]);
            }
            out.push_str("</text>");
        }
        out.push_str(if address.is_some() { "</a>" } else { "</g>" });
    }
}
