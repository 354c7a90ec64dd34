//! Declarations that a document has only as text: in a code block, or in a table's cell.

use super::code::code_text;
use super::passage::{Passage, sections};
use crate::base::cfamily::is_identifier;
use crate::base::text::{collapsed, dedented, is_word_character};
use crate::link::find_word;
use crate::model::*;
use crate::write::synopsis_length;

/// The first code block in the page's synopsis that has the name of `symbol`, without its comments' lines.
pub(super) fn in_synopsis(page: &Page, symbol: &Symbol) -> Option<String> {
    let titled = sections(page).filter(|own| own.role == SectionRole::Synopsis).map(|own| &own.body[..]);
    let mut found = None;
    for blocks in [&page.body[..synopsis_length(page)]].into_iter().chain(titled) {
        each_block(blocks, &mut |block| {
            if let (Block::Code(code), None) = (block, &found) {
                found = Some(code_text(&code.content)).filter(|text| find_word(text, &symbol.name).is_some());
            }
        });
    }
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    Some(dedented(&found?).lines().filter(is_code).collect::<Vec<_>>().join("\n"))
}

/// The line that defines the macro `name` in a code block that is no example, if there is just one.
pub(super) fn definition(page: &Page, name: &str) -> Option<String> {
    let is_example = |block: &&Block| matches!(block, Block::Section(own) if own.role == SectionRole::Example);
    let mut found = Vec::new();
    for outer in page.body.iter().filter(|block| !is_example(block)) {
        each_block(std::slice::from_ref(outer), &mut |block| {
            let Block::Code(code) = block else { return };
            let is_it = |line: &&str| line.split_whitespace().take(2).eq(["#define", name]) && !line.ends_with('\\');
            found.extend(code_text(&code.content).lines().filter(is_it).map(collapsed));
        });
    }
    found.dedup();
    found.pop().filter(|_| found.is_empty())
}

/// The signatures of the function or macro `symbol` in the cell that has its name, in the code that its passage starts
/// with, or else in its page's synopsis.
pub(super) fn signatures(page: &Page, symbol: &Symbol, passage: &Passage) -> Vec<Signature> {
    if !matches!(symbol.kind, Kind::Function | Kind::Macro) {
        return Vec::new();
    }
    let mut texts = Vec::new();
    let code = passage.blocks.iter().take_while(|block| matches!(block, Block::Code(_))).count();
    for blocks in [passage.own_cell, &passage.blocks[..code]] {
        each_run(blocks, &mut |run| texts.push(code_text(run)));
    }
    texts.extend(texts.is_empty().then(|| in_synopsis(page, symbol)).flatten());
    let (mut found, mut declaration) = (Vec::new(), String::new());
    for line in texts.iter().flat_map(|text| text.lines()) {
        declaration.extend([line, " "]);
        // Its parameters may take several lines.
        if !line.trim_end().ends_with([',', '(']) {
            found.extend(parsed(&collapsed(&std::mem::take(&mut declaration)), symbol));
        }
    }
    found
}

/// `float mix(float x, float y [, float a])` or `#define MIX(x, y) ...`. Anything harder is no declaration here.
fn parsed(text: &str, symbol: &Symbol) -> Option<Signature> {
    let (before, rest) = text.split_at(find_word(text, &symbol.name)?);
    let (before, rest, is_macro) = (before.trim(), &rest[symbol.name.len()..], before == "#define ");
    let (list, after) = if is_macro { rest } else { rest.trim_start() }.strip_prefix('(')?.split_once(')')?;
    let is_type =
        !matches!(before, "" | "return") && before.split([' ', '*']).all(|word| word.is_empty() || is_identifier(word));
    if list.contains('(') || !(is_macro || is_type && matches!(after, "" | ";")) {
        return None;
    }
    let parameter = |written: &str| {
        let optional = written.starts_with('[');
        let written = if optional { written[1..].trim_end_matches([']', ' ']).trim() } else { written };
        let (start, after) = written.split_at(written.find('[').unwrap_or(written.len()));
        let kept = start.trim_end().trim_end_matches(is_word_character);
        let at = if is_macro || !kept.is_empty() { kept.len() } else { start.len() };
        let (before, name) = (start[..at].trim(), start[at..].trim().to_owned());
        Parameter { before: vec![Inline::text(before)], name, after: vec![Inline::text(after)], optional }
    };
    let list = list.replace("[,", ",[");
    Some(Signature {
        symbol: symbol.qualified().into_owned(),
        qualifiers: if is_macro { before.to_owned() } else { String::new() },
        returns: vec![Inline::text(if is_macro { "" } else { before })],
        name: vec![Inline::text(&symbol.name)],
        parameters: Some(list.split(',').map(str::trim).filter(|own| !own.is_empty()).map(parameter).collect()),
        ..Signature::default()
    })
}
