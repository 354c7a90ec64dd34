//! A symbol in a few lines: its signatures, summary, value and versions.

use indexmap::IndexSet;
use itertools::Itertools;

use super::block::Writer;
use super::line::{DIM, Line, PLAIN, header, indented, text_of};
use crate::base::diagnostic::count;
use crate::model::signatures_in;
use crate::write::subject::{MOST_SIGNATURES, Subject, in_order_of_use};

impl Subject<'_> {
    /// With escape codes for its styles. `closing` are further sentences.
    pub(crate) fn brief(&self, closing: &[String], width: usize) -> String {
        let body = |room| {
            let sentences = self.summary().into_iter().chain(self.facts()).chain(closing.iter().cloned());
            let sentences = sentences.flat_map(|sentence| Line::new(&sentence, PLAIN).wrapped(room));
            self.first_signatures(room).into_iter().chain(sentences).collect()
        };
        text_of([header(&self.name(), &self.source, width), indented(2, width, body)].concat())
    }

    /// Each in as few lines as it takes, and then how many are left out.
    pub(super) fn first_signatures(&self, room: usize) -> Vec<Line> {
        let page = &self.linked.page;
        let writer = Writer { page, keyword_lists: &[], addresses: &IndexSet::new(), style: PLAIN };
        let mut signatures = signatures_in(&page.body);
        signatures.retain(|signature| self.symbol().is_none_or(|symbol| symbol.is_called(&signature.symbol)));
        let signatures = in_order_of_use(signatures, |signature| signature);
        let (shown, others) = signatures.split_at(signatures.len().min(MOST_SIGNATURES));
        let mut lines = shown.iter().flat_map(|signature| writer.compact_declaration(signature, room)).collect_vec();
        if !others.is_empty() {
            lines.push(Line::new(&format!("and {}", count(others.len(), "more declaration")), DIM));
        }
        lines
    }
}
