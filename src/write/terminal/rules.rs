//! One usage rule with what it is about.

use indexmap::IndexSet;

use super::block::Writer;
use super::line::{BOLD, DIM, Line, PLAIN, header, indented, spaced, text_of};
use crate::write::Subject;

impl Subject<'_> {
    /// The rule of its page that has this id, with escape codes for its styles. Unless `is_brief`, the parameter or
    /// member that it is on follows, and then the page.
    pub(crate) fn rule(&self, id: &str, is_brief: bool, width: usize) -> Option<String> {
        let page = &self.linked.page;
        let (rule, part) = self.usage_rule(id)?;
        let writer = Writer { page, keyword_lists: &[], addresses: &IndexSet::new(), style: PLAIN };
        let body = |room| {
            let mut parts = vec![writer.blocks(&rule.body, room)];
            if !is_brief {
                parts.extend(part.as_ref().map(|entry| writer.definition(entry, room)));
                let summary = writer.run(&page.summary, PLAIN);
                let dash = Line::new(if summary.is_blank() { "" } else { " - " }, PLAIN);
                let name = Line::new(&page.title, BOLD).then(&dash).then(&summary);
                parts.push([name.wrapped(room), vec![Line::new(&self.command(), DIM)]].concat());
            }
            spaced(parts)
        };
        Some(text_of([header(id, &self.source, width), indented(2, width, body)].concat()))
    }
}
