//! The part of the symbol graph that one picture shows: the nearest nodes, as many as stay readable.

use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashSet};

use crate::link::{End, Library, Way};
use crate::model::{GraphKind, SymbolId};

/// Larger graphs tangle, and take the layout much longer.
pub(super) const MOST_NODES: usize = 16;
const MOST_ARROWS: usize = 20;
/// A class's ancestors leave room for its descendants.
const MOST_NODES_UPWARDS: usize = 10;
/// How many arrows may follow each other, which decides the width.
const LONGEST_CHAIN: usize = 3;
const LONGEST_CHAIN_UPWARDS: usize = 6;
/// Counting all that is left out would take time in the square of the site's size.
pub(super) const MOST_COUNTED: usize = 200;

pub(super) struct Graph<'a> {
    pub(super) kind: GraphKind,
    /// The first is the one that it starts from.
    pub(super) nodes: Vec<Node<'a>>,
    pub(super) steps: Vec<Step>,
    /// How many symbols can be reached and are not drawn, up to a little over [`MOST_COUNTED`].
    pub(super) beyond: usize,
    /// How many neighbours of the first node may not be named.
    pub(super) undocumented: usize,
}

pub(super) struct Node<'a> {
    pub(super) end: End<'a>,
    /// For each [`Way::of`] the graph, how many of its arrows are not drawn.
    pub(super) more: [usize; 2],
}

/// An arrow, as it was followed away from the first node.
pub(super) struct Step {
    pub(super) from: usize,
    pub(super) to: usize,
    pub(super) way: Way,
}

impl Node<'_> {
    pub(super) fn left_out(&self) -> usize {
        self.more.iter().sum()
    }
}

impl<'a> Graph<'a> {
    pub(super) fn around(library: &'a Library, id: SymbolId, kind: GraphKind) -> Self {
        let nodes = vec![Node { end: End::Symbol(id), more: [0; 2] }];
        let mut graph = Self { kind, nodes, steps: Vec::new(), beyond: 0, undocumented: 0 };
        for (side, &way) in Way::of(kind).iter().enumerate() {
            graph.grow(library, side, way);
            graph.undocumented += library.loose_ends(id, way).count() - library.named_ends(id, way).count();
        }
        for (side, &way) in Way::of(kind).iter().enumerate() {
            if graph.nodes.iter().any(|node| node.more[side] > 0) {
                graph.beyond += graph.count_beyond(library, id, way);
            }
        }
        graph
    }

    /// Follows `way`, nearest nodes first. The first node gets the arrows that fit, and any other gets all or none.
    fn grow(&mut self, library: &'a Library, side: usize, way: Way) {
        let (most_nodes, longest) =
            if way == Way::Bases { (MOST_NODES_UPWARDS, LONGEST_CHAIN_UPWARDS) } else { (MOST_NODES, LONGEST_CHAIN) };
        let first_new = self.nodes.len();
        for from in [0].into_iter().chain(first_new..) {
            let Some(node) = self.nodes.get(from) else { break };
            let End::Symbol(id) = node.end else { continue };
            let (nodes_before, steps_before) = (self.nodes.len(), self.steps.len());
            let own = library.neighbours(id, way);
            // The standard headers of every file would crowd out the project's own.
            let others: Vec<_> =
                library.named_ends(id, way).filter(|_| from == 0 || way != Way::Includes).unique().collect();
            let mut more = own.len() + others.len();
            for end in own.iter().map(|&id| End::Symbol(id)).chain(others) {
                let to = self.nodes.iter().position(|node| node.end == end).unwrap_or(self.nodes.len());
                if to >= most_nodes || self.steps.len() >= MOST_ARROWS {
                    break;
                }
                if to == self.nodes.len() {
                    self.nodes.push(Node { end, more: [0; 2] });
                }
                self.steps.push(Step { from, to, way });
                more -= 1;
            }
            if from > 0 && (more > 0 || self.steps.len() > steps_before && self.longest_chain(0, way, 0) > longest) {
                more += self.steps.len() - steps_before;
                self.nodes.truncate(nodes_before);
                self.steps.truncate(steps_before);
            }
            self.nodes[from].more[side] = more;
        }
    }

    /// `passed` has a bit for each node on the way to `from`.
    fn longest_chain(&self, from: usize, way: Way, passed: u32) -> usize {
        let passed = passed | (1 << from);
        let onwards = self.steps.iter().filter(|step| step.from == from && step.way == way);
        let unseen = onwards.filter(|step| passed & (1 << step.to) == 0);
        unseen.map(|step| 1 + self.longest_chain(step.to, way, passed)).max().unwrap_or(0)
    }

    fn count_beyond(&self, library: &Library, start: SymbolId, way: Way) -> usize {
        let is_drawn = |end| self.nodes.iter().any(|node| node.end == end);
        let mut count = library.named_ends(start, way).filter(|&end| !is_drawn(end)).count();
        let (mut seen, mut waiting) = (FxHashSet::with_capacity_and_hasher(MOST_COUNTED, FxBuildHasher), vec![start]);
        seen.insert(start);
        while let Some(id) = waiting.pop() {
            for &next in library.neighbours(id, way).iter().filter(|&&next| seen.insert(next)) {
                count += usize::from(!is_drawn(End::Symbol(next)));
                if count > MOST_COUNTED {
                    return count;
                }
                waiting.push(next);
            }
        }
        count
    }
}
