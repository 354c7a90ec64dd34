//! Where nodes and arrows go, from layout-rs: each node's rank, and its place across that rank.
//!
//! How far apart the ranks are is left to the drawing, which knows the labels.

use layout::core::base::Orientation;
use layout::core::format::{ClipHandle, RenderBackend};
use layout::core::geometry::{Point, Position};
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;

/// Between two nodes of a rank.
const GAP: i32 = 10;
/// From one rank to the next, as the layout is told. It is so large that no nudge moves a node to another rank.
const RANK_STEP: f64 = 1000.;

/// The nodes and the edges are in the order in which they were given.
pub(super) struct Placement {
    pub(super) nodes: Vec<Spot>,
    pub(super) routes: Vec<Route>,
}

#[derive(Clone, Copy)]
pub(super) struct Spot {
    pub(super) rank: usize,
    /// Of its middle, across the rank.
    pub(super) lane: i32,
}

/// The lanes in which an edge passes the ranks between its ends, lowest rank first.
pub(super) type Route = Vec<i32>;

/// Places nodes of these `breadths`. An edge leads to a higher rank unless it closes a cycle, and no two join one pair.
pub(super) fn place(breadths: &[i32], edges: &[(usize, usize)]) -> Placement {
    if edges.len() + 1 == breadths.len() && edges.iter().all(|&(from, _)| from == 0) {
        return fan(breadths);
    }
    let mut graph = VisualGraph::new(Orientation::TopToBottom);
    graph.dag.set_validate(false);
    let (look, arrow) = (StyleAttr::simple(), Arrow::default());
    let mut add = |&breadth: &i32| {
        let (size, halo) = (Point::new(breadth.into(), RANK_STEP / 2.), Point::new(GAP.into(), RANK_STEP / 2.));
        let mut node = Element::create(ShapeKind::new_box(""), look.clone(), Orientation::TopToBottom, size);
        node.pos = Position::new(Point::zero(), size, Point::zero(), halo);
        graph.add_node(node)
    };
    // The layout walks the graph from the node that was added last.
    let mut handles: Vec<_> = breadths.iter().rev().map(&mut add).collect();
    handles.reverse();
    for &(from, to) in edges {
        graph.add_edge(arrow.clone(), handles[from], handles[to]);
    }
    // That walk leaves a tree without crossings, and looking for a better order is most of the work.
    let is_tree = edges.len() + 1 == breadths.len() && edges.iter().enumerate().all(|(at, &(_, to))| to == at + 1);
    let mut routes = Routes(Vec::new());
    graph.do_it(false, is_tree, false, &mut routes);
    let middles = handles.iter().map(|&handle| graph.pos(handle).center());
    let nodes = middles.map(|middle| Spot { rank: (middle.y / RANK_STEP) as usize, lane: middle.x.round() as i32 });
    Placement { nodes: nodes.collect(), routes: routes.0 }
}

/// Most graphs are one node with its neighbours side by side, which takes no search.
fn fan(breadths: &[i32]) -> Placement {
    let (mut nodes, mut end) = (vec![Spot { rank: 0, lane: 0 }], 0);
    for breadth in &breadths[1..] {
        nodes.push(Spot { rank: 1, lane: end + breadth / 2 });
        end += breadth + GAP;
    }
    nodes[0].lane = (end - GAP) / 2;
    Placement { nodes, routes: vec![Route::new(); breadths.len() - 1] }
}

/// Takes the bends of each edge from the layout, which tells them only by drawing.
struct Routes(Vec<Route>);

impl RenderBackend for Routes {
    fn draw_arrow(
        &mut self,
        path: &[(Point, Point)],
        _: bool,
        _: (bool, bool),
        _: &StyleAttr,
        _: Option<String>,
        _: &str,
    ) {
        self.0.push(path[1..path.len() - 1].iter().map(|(_, bend)| bend.x.round() as i32).collect());
    }

    fn draw_rect(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>, _: Option<ClipHandle>) {}

    fn draw_line(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_circle(&mut self, _: Point, _: Point, _: &StyleAttr, _: Option<String>) {}

    fn draw_text(&mut self, _: Point, _: &str, _: &StyleAttr) {}

    fn create_clip(&mut self, _: Point, _: Point, _: usize) -> ClipHandle {
        0
    }
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::super::extent::MOST_NODES;
    use super::*;

    proptest! {
        #![proptest_config(crate::base::testing::seeded())]

        #[test]
        fn nothing_overlaps_in_any_connected_graph(
            nodes in vec((20..200, any::<usize>()), 2..=MOST_NODES),
            extra in vec((0..MOST_NODES, 0..MOST_NODES), 0..8),
        ) {
            let breadths = nodes.iter().map(|&(breadth, _)| breadth).collect_vec();
            let tree = (1..nodes.len()).map(|to| (nodes[to].1 % to, to));
            let extra = extra.into_iter().filter(|&(a, b)| a != b && a.max(b) < nodes.len());
            let edges = tree.chain(extra).unique_by(|&(a, b)| (a.min(b), a.max(b))).collect_vec();
            let Placement { nodes, routes } = place(&breadths, &edges);
            let is_clear = |at: usize, rank, lane: i32, breadth: i32| {
                nodes[at].rank != rank || (nodes[at].lane - lane).abs() * 2 >= breadths[at] + breadth
            };
            for (a, b) in (0..nodes.len()).tuple_combinations() {
                prop_assert!(is_clear(a, nodes[b].rank, nodes[b].lane, breadths[b]));
            }
            prop_assert_eq!(routes.len(), edges.len());
            for (&(from, to), route) in edges.iter().zip(&routes) {
                prop_assert_eq!(route.len() + 1, nodes[from].rank.abs_diff(nodes[to].rank));
                for (&lane, rank) in route.iter().zip(nodes[from].rank.min(nodes[to].rank) + 1..) {
                    prop_assert!((0..nodes.len()).all(|at| is_clear(at, rank, lane, 0)));
                }
            }
        }
    }
}
