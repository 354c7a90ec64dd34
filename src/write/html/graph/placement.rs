//! Where nodes and arrows go, from layout-rs: each node's rank, and its place across that rank.
//!
//! How far apart the ranks are is left to the drawing, which knows the labels.

use std::mem::take;

use layout::adt::dag::{DAG, NodeHandle};
use layout::core::base::Orientation;
use layout::core::geometry::{Point, Position};
use layout::core::style::StyleAttr;
use layout::std_shapes::shapes::{Arrow, Element, ShapeKind};
use layout::topo::layout::VisualGraph;
use layout::topo::placer::Placer;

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
    graph.to_valid_dag();
    // The layout's own search for an order would take an eighth of a build. Only a class with several bases needs it,
    // as it also moves those next to the class.
    let has_one_start = handles.iter().filter(|&&node| graph.preds(node).is_empty()).count() == 1;
    graph.split_long_edges(has_one_start);
    // Its walk leaves a tree without crossings.
    if has_one_start && edges.len() >= breadths.len() {
        untangle(&mut graph.dag);
    }
    Placer::new(&mut graph).layout(false);

    let middles = handles.iter().map(|&node| graph.pos(node).center());
    let nodes = middles.map(|middle| Spot { rank: (middle.y / RANK_STEP) as usize, lane: middle.x.round() as i32 });
    let routes = edges.iter().map(|&(a, b)| [[a, b], [b, a]].map(|ends| ends.map(|at| handles[at])));
    let routes = routes.map(|both| both.into_iter().find_map(|[from, to]| route(&graph, from, to)).unwrap_or_default());
    Placement { nodes: nodes.collect(), routes: routes.collect() }
}

/// Orders each rank by the mean place of its nodes' neighbours in the rank before, then after, then before again.
fn untangle(dag: &mut DAG) {
    let mut places = vec![0.; dag.len()];
    let ranks = 0..dag.num_levels();
    let forwards = ranks.clone().map(|rank| (rank, true));
    for (rank, looks_back) in forwards.clone().chain(ranks.rev().map(|rank| (rank, false))).chain(forwards) {
        let mut row = take(dag.row_mut(rank));
        for node in &row {
            let others = if looks_back { dag.predecessors(*node) } else { dag.successors(*node) };
            if !others.is_empty() {
                let sum: f64 = others.iter().map(|other| places[other.get_index()]).sum();
                places[node.get_index()] = sum / others.len() as f64;
            }
        }
        row.sort_by(|a, b| places[a.get_index()].total_cmp(&places[b.get_index()]));
        for (at, node) in row.iter().enumerate() {
            places[node.get_index()] = (at as f64 + 0.5) / row.len() as f64;
        }
        *dag.row_mut(rank) = row;
    }
}

/// The route of the edge from `from` to `to`, unless the layout has turned it round. It has a connector in each rank.
fn route(graph: &VisualGraph, from: NodeHandle, to: NodeHandle) -> Option<Route> {
    graph.succ(from).iter().copied().find_map(|mut node| {
        let mut lanes = Route::new();
        while graph.is_connector(node) {
            lanes.push(graph.pos(node).center().x.round() as i32);
            node = *graph.succ(node).first()?;
        }
        (node == to).then_some(lanes)
    })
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
