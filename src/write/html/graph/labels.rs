//! What the box of each node says.

use std::borrow::Cow;

use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use super::extent::Graph;
use crate::base::names::outwards;
use crate::base::slash_path::last_part;
use crate::link::{End, Library};
use crate::model::Kind;

/// In characters.
const LONGEST_LINE: usize = 26;
const MOST_LINES: usize = 3;

pub(super) struct Label {
    /// The qualified name, or the path.
    pub(super) name: String,
    /// As much of the name as tells it from the others in the graph.
    pub(super) lines: Vec<String>,
    /// ` +3` where three arrows are left out, or nothing.
    pub(super) mark: String,
}

impl Label {
    pub(super) fn of_nodes(library: &Library, graph: &Graph<'_>) -> Vec<Self> {
        let symbol = |end| if let End::Symbol(id) = end { Some(library.symbol(id)) } else { None };
        let symbols = graph.nodes.iter().filter_map(|node| symbol(node.end)).filter(|it| !it.scope.is_empty());
        let is_shared =
            |scope: &&str| symbols.clone().all(|it| it.scope == *scope || inside(&it.scope, scope).is_some());
        let scope =
            symbol(graph.nodes[0].end).and_then(|first| outwards(&first.scope).find(is_shared)).unwrap_or_default();

        let names: Vec<_> = graph.nodes.iter().map(|node| library.name_of(node.end)).collect();
        let endings: Vec<_> = names.iter().map(|name| last_part(name)).collect();
        let labels = graph.nodes.iter().zip(&names).zip(&endings).map(|((node, name), ending)| {
            let has_namesake = || names.iter().zip(&endings).any(|(other, it)| it == ending && other != name);
            let shown: Cow<'_, str> = match symbol(node.end).map(|it| it.kind) {
                Some(Kind::Page) if !has_namesake() => Cow::Borrowed(*ending),
                None | Some(Kind::Page | Kind::Macro) => name.clone(),
                Some(_) if scope.is_empty() => name.clone(),
                // Among names that have lost their scope, a global one says that it is.
                Some(_) => inside(name, scope).map_or_else(|| format!("::{name}").into(), Cow::Borrowed),
            };
            let mark = if node.left_out() > 0 { format!(" +{}", node.left_out()) } else { String::new() };
            Self { name: name.to_string(), lines: wrapped(&shown), mark }
        });
        labels.collect()
    }

    /// Of its longest line, in characters.
    pub(super) fn width(&self) -> usize {
        let last = self.lines.last().map_or(0, |line| line.width()) + self.mark.len();
        self.lines.iter().map(|line| line.width()).fold(last, usize::max)
    }
}

fn inside<'n>(name: &'n str, scope: &str) -> Option<&'n str> {
    name.strip_prefix(scope)?.strip_prefix("::")
}

/// Breaks a name at its parts. One that is too long even so loses its middle, as both ends tell names apart.
fn wrapped(mut name: &str) -> Vec<String> {
    let mut lines = Vec::new();
    while name.width() > LONGEST_LINE && lines.len() + 1 < MOST_LINES {
        let (line, rest) = name.split_at(best_break(name));
        lines.push(line.to_owned());
        name = rest;
    }
    if name.width() <= LONGEST_LINE {
        lines.push(name.to_owned());
        return lines;
    }
    let mut width = 1;
    let fitting = name.char_indices().rev().take_while(|(_, c)| {
        width += c.width().unwrap_or(1);
        width <= LONGEST_LINE
    });
    lines.push(format!("…{}", &name[fitting.last().map_or(0, |(at, _)| at)..]));
    lines
}

/// Where the first line of `name` ends: after a scope or a folder, else between words, else where it is full.
fn best_break(name: &str) -> usize {
    let (mut best, mut width) = ((0, 0), 0);
    for (at, next) in name.char_indices() {
        let before = &name[..at];
        let merit = match () {
            () if width < LONGEST_LINE / 4 => 0,
            () if before.ends_with("::") || before.ends_with(['/', '<', ' ']) => 2,
            () if before.ends_with(['_', '-', ',']) || before.ends_with(char::is_lowercase) && next.is_uppercase() => 1,
            () => 0,
        };
        best = best.max((merit, at));
        width += next.width().unwrap_or(1);
        if width > LONGEST_LINE {
            break;
        }
    }
    best.1
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_name_breaks_at_its_parts_and_keeps_both_ends() {
        assert_eq!(wrapped("Ring::push"), ["Ring::push"]);
        assert_eq!(wrapped("VmaBlockMetadata_TLSF::CreateAllocation"), ["VmaBlockMetadata_TLSF::", "CreateAllocation"]);
        assert_eq!(wrapped("vmaGetAllocationMemoryProperties"), ["vmaGetAllocationMemory", "Properties"]);
        let lines = wrapped(&format!("a{}z", "語".repeat(100)));
        assert!(lines.len() == MOST_LINES && lines.iter().all(|line| line.width() <= LONGEST_LINE));
        assert!(lines[0].starts_with('a') && lines[2].starts_with('…') && lines[2].ends_with('z'));
    }
}
