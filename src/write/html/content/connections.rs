//! A symbol's lists of references, and its graphs.

use super::Writer;
use crate::model::{Connections, SymbolId};
use crate::write::html::graph::push_graph;

impl Writer<'_> {
    pub(super) fn connections(&mut self, connections: &Connections) {
        let start = self.out.len();
        self.push("<div class=\"connections\">");
        let empty = self.out.len();
        self.blocks(&connections.lists);
        for &(kind, index) in &connections.graphs {
            push_graph(&mut self.out, self.library, self.path, SymbolId { page: self.page, index }, kind);
        }
        if self.out.len() == empty {
            return self.out.truncate(start);
        }
        self.push("</div>");
    }
}
