//! The numbered marks in a listing, and what ties them to the list that explains them.

use std::collections::BTreeMap;

use itertools::Itertools;

use super::page::Converter;
use super::runs::{self, push_raw};
use crate::base::diagnostic::Diagnostic;
use crate::model::Inline;
use crate::read::xml::Element;

/// What is to be added at the ends of lines, by their numbers from 1.
type LineEnds = BTreeMap<usize, Vec<Inline>>;

impl<'a> Converter<'a> {
    /// The number of a `co` or an area. A `coref` repeats that of another.
    fn callout_number(&self, mark: Element<'a>) -> Option<u32> {
        let original = if mark.name() == "coref" { self.shared.element(mark.attribute("linkend")?)? } else { mark };
        self.shared.numbers().of(original).map(|number| number.value)
    }

    pub(super) fn callout_mark(&self, mark: Element<'a>) -> Option<String> {
        self.callout_number(mark).map(|number| format!("({number})"))
    }

    /// The numbers of the marks that a `callout` explains.
    pub(super) fn numbers_of_callout(&self, callout: Element<'a>) -> Vec<u32> {
        let ids = callout.attribute("arearefs").unwrap_or_default().split_whitespace();
        ids.filter_map(|id| self.callout_number(self.shared.element(id)?)).unique().collect()
    }

    pub(super) fn marks_of_callout(&self, callout: Element<'a>) -> String {
        self.numbers_of_callout(callout).iter().map(|number| format!("({number})")).join(" ")
    }

    /// `co` or `coref`.
    pub(super) fn callout(&mut self, mark: Element<'a>, out: &mut Vec<Inline>) {
        let Some(text) = self.callout_mark(mark) else {
            let message = format!("no `<co>` has the id `{}`", mark.attribute("linkend").unwrap_or_default());
            let hint = "check its spelling, or give the callout that id";
            return self.warn(mark, Diagnostic::warning("dead-anchor", message).hint(hint));
        };
        push_raw(out, &text);
    }

    /// Adds the marks that an `areaspec` places in `listing`, each at the end of its line.
    pub(super) fn mark_areas(&mut self, listing: Element<'a>, content: &mut Vec<Inline>) {
        let Some(areas) = self.shared.areas_of(listing) else { return };
        let (line_count, mut ends) = (runs::flat(content).split('\n').count(), LineEnds::new());
        for set in areas.elements() {
            let mut set_id = set.attribute("id").filter(|_| set.name() == "areaset");
            for area in set.with_descendants().filter(|area| area.name() == "area") {
                let coordinates = area.attribute("coords").unwrap_or_default();
                let line = coordinates.split([' ', ',']).find(|part| !part.is_empty()).and_then(|it| it.parse().ok());
                let Some(line) = line.filter(|line| (1..=line_count).contains(line)) else {
                    let message = format!("`coords=\"{coordinates}\"` names no line of the listing");
                    let hint = "start it with the number of the line, counted from the listing's start tag";
                    self.warn(area, Diagnostic::warning("bad-number", message).hint(hint));
                    continue;
                };
                let ids = set_id.take().into_iter().chain(area.attribute("id"));
                let end = ends.entry(line).or_default();
                end.extend(ids.map(|id| Inline::Anchor(id.to_owned())));
                end.extend(self.callout_mark(area).map(|mark| Inline::Text(format!(" {mark}"))));
            }
        }
        add_at_line_ends(content, &mut 1, &mut ends);
        content.extend(ends.into_values().flatten());
    }
}

/// Takes from `ends` what belongs before each line break in `run`, which starts in `line`.
fn add_at_line_ends(run: &mut Vec<Inline>, line: &mut usize, ends: &mut LineEnds) {
    for mut inline in std::mem::take(run) {
        if let Inline::Text(text) = &inline {
            let mut lines = text.split('\n');
            push_raw(run, lines.next().unwrap_or_default());
            for next in lines {
                run.extend(ends.remove(line).unwrap_or_default());
                *line += 1;
                push_raw(run, "\n");
                push_raw(run, next);
            }
            continue;
        }
        if let Some(children) = inline.children_mut() {
            add_at_line_ends(children, line, ends);
        }
        run.push(inline);
    }
}
