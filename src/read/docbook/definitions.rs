//! Finds the names that a page explains in a table's row or a list's entry, and makes symbols of them.

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::names::{self, Symbols, is_capitals};
use super::runs;
use crate::base::cfamily::is_identifier;
use crate::base::text::{is_aside, summary};
use crate::model::{
    Block, Cell, Definition, Inline, Kind, Page, PartMut, Role, SectionRole, Standing, Style, Symbol, Table, plain,
};
use crate::read::html::is_blank;
use crate::read::refpage::entries::{self, prose_words};
use crate::read::vendor::Conventions;

/// Parts of names that only error codes have.
const ERROR_WORDS: [&str; 8] = ["INVALID", "OUT_OF", "_BAD", "Bad", "OVERFLOW", "UNDERFLOW", "FAIL", "_LOST"];

/// A cell with fewer words is a value, and explains nothing.
const MIN_PROSE_WORDS: usize = 3;

/// Marks the error codes in a paragraph or term of an Errors section, where many pages have them as plain constants.
pub(super) fn mark_errors(run: &mut [Inline], conventions: &Conventions) {
    let follows = runs::flat(run.get(1..2).unwrap_or_default());
    let leads_with_error =
        run.len() == 1 || [" is generated", " if ", " error"].iter().any(|words| follows.starts_with(words));
    for (at, inline) in run.iter_mut().enumerate() {
        if let Inline::Code(role @ Role::Constant, content) = inline {
            let name = runs::flat(content);
            let is_error =
                ERROR_WORDS.iter().any(|word| name.contains(word)) && !conventions.not_errors.contains(&name);
            if is_error || (at == 0 && leads_with_error && !name.ends_with("SUCCESS")) {
                *role = Role::ErrorCode;
            }
        }
    }
}

pub(super) fn find(page: &mut Page, symbols: &mut Symbols, conventions: &Conventions) {
    summarise_from_paragraphs(&page.body, symbols);
    let lists_errors = conventions.error_list_suffixes.iter().any(|suffix| page.title.ends_with(suffix));
    DefinitionFinder { symbols, conventions, lists_errors, explained: Default::default() }.blocks(&mut page.body);
    entries::find(&mut page.body, &mut |symbol| {
        // Where a row only names it, its place is there already.
        let is_new = symbols.get(&symbol.name).is_none();
        let kind = if lists_errors { Kind::ErrorCode } else { symbol.kind };
        symbols.add(Symbol { kind, ..symbol });
        is_new
    });
}

/// Where a page on several functions gives most of them a paragraph, that is their summary.
fn summarise_from_paragraphs(body: &[Block], symbols: &mut Symbols) {
    let description = body.iter().find_map(|block| match block {
        Block::Section(section) if plain(&section.title).eq_ignore_ascii_case("description") => Some(&section.body),
        _ => None,
    });
    let mut found = FxHashMap::default();
    for block in description.into_iter().flatten() {
        if let Block::Paragraph(run) = block
            && let [Inline::Code(Role::Function, name), Inline::Text(next), ..] = &run[..]
            && next.starts_with(' ')
            && !next.starts_with(" and ")
            && !is_aside(next)
            && symbols.get(&runs::flat(name)).is_some()
        {
            found.entry(runs::flat(name)).or_insert(run);
        }
    }
    if found.len() >= 2 && found.len() * 2 >= symbols.declared().count() {
        for symbol in symbols.declared() {
            if let Some(run) = found.get(&symbol.name) {
                symbol.summary = summary(&plain(run));
            }
        }
    }
}

struct DefinitionFinder<'a> {
    symbols: &'a mut Symbols,
    conventions: &'a Conventions,
    /// Whether the page's constants are error codes.
    lists_errors: bool,
    /// The names that have an entry already. The first one counts.
    explained: FxHashSet<String>,
}

impl DefinitionFinder<'_> {
    fn blocks(&mut self, blocks: &mut [Block]) {
        use SectionRole::*;
        for block in blocks {
            match block {
                Block::Section(section) if matches!(section.role, Errors | Versions | SeeAlso | Notice | Index) => {
                    continue;
                }
                Block::Paragraph(_) | Block::Signatures(_) => continue,
                Block::Table(table) => self.table(table),
                Block::Definitions(list) => self.entries(list),
                _ => {}
            }
            block.parts_mut(&mut |part| {
                if let PartMut::Blocks(inner) = part {
                    self.blocks(inner);
                }
            });
        }
    }

    fn entries(&mut self, list: &mut [Definition]) {
        for entry in list.iter_mut().filter(|entry| !entry.body.is_empty()) {
            for term in &mut entry.terms {
                let found = self.names(term, "");
                if !found.is_empty() {
                    self.define(found, term, &runs::opening(&entry.body), Standing::Defined);
                }
            }
        }
    }

    fn table(&mut self, table: &mut Table) {
        let headings = table.head.last().into_iter().flatten().map(|cell| runs::opening(&cell.body).to_lowercase());
        let headings: Vec<_> = headings.collect();
        let heading = |column: usize| headings.get(column).map_or("", String::as_str);
        for row in &mut table.rows {
            if let [only] = &mut row[..] {
                self.call_with_text(only);
            }
            let Some((first, others)) = row.split_first_mut().filter(|(_, others)| !others.is_empty()) else {
                continue;
            };
            let mut explanation = None;
            self.cell(first, heading(0), &mut || explanation.get_or_insert_with(|| explain(others, &headings)).clone());
            let Some(explanation) = explanation else { continue };

            for (column, cell) in others.iter_mut().enumerate() {
                if self.conventions.is_host_name_column(heading(column + 1)) {
                    self.cell(cell, heading(column + 1), &mut || explanation.clone());
                }
            }
        }
    }

    /// A row of one cell that shows a call and then explains it, as in PostgreSQL's tables of functions.
    fn call_with_text(&mut self, cell: &mut Cell) {
        let is_call = |block: &Block| matches!(block, Block::Paragraph(run) if called(run).is_some());
        let count = cell.body.iter().take_while(|block| is_call(block)).count();
        let text = runs::opening(&cell.body[count..]);
        for block in cell.body.iter_mut().take(count).filter(|_| !text.is_empty()) {
            let Block::Paragraph(run) = block else { continue };
            let found = called(run).and_then(|name| self.symbol(Role::Function, name, ""));
            self.define(Vec::from_iter(found), run, &text, Standing::Defined);
        }
    }

    fn cell(&mut self, cell: &mut Cell, heading: &str, explanation: &mut dyn FnMut() -> (String, Standing)) {
        for block in &mut cell.body {
            let run = match block {
                Block::Paragraph(run) => run,
                Block::Code(code) => &mut code.content,
                Block::Signatures(signatures) => {
                    let (text, _) = explanation();
                    for signature in signatures.iter() {
                        self.summarise(&signature.symbol, &text);
                    }
                    continue;
                }
                _ => continue,
            };
            let found = self.names(run, heading);
            if !found.is_empty() {
                let (text, standing) = explanation();
                // A list of its values is all the explanation that an enumerated type has.
                let is_enum = heading.contains("enum") && found.iter().all(|symbol| symbol.kind != Kind::Constant);
                let standing = if is_enum { Standing::Defined } else { standing };
                self.define(found, run, &text, standing);
            }
        }
    }

    fn summarise(&mut self, name: &str, text: &str) {
        if let Some(symbol) = self.symbols.get_mut(name).filter(|_| !text.is_empty())
            && self.explained.insert(name.to_owned())
        {
            symbol.summary = self.conventions.summary(text);
        }
    }

    fn define(&mut self, found: Vec<Symbol>, run: &mut Vec<Inline>, text: &str, standing: Standing) {
        for symbol in found {
            let (name, is_new) = (symbol.name.clone(), self.symbols.get(&symbol.name).is_none());
            if standing == Standing::Mentioned && is_new {
                self.symbols.add(Symbol { standing, summary: summary(text), ..symbol });
            } else if standing == Standing::Defined && !self.explained.contains(&name) {
                // A page about one name says it best in its own purpose.
                let is_only_subject = !is_new && self.symbols.declared().map(|symbol| &symbol.name).eq([&name]);
                let kept = self.symbols.add(Symbol { standing, ..symbol });
                kept.standing = kept.standing.min(standing);
                if is_only_subject {
                    continue;
                }
                self.summarise(&name, text);
            } else {
                continue;
            }
            entries::mark(run, 0, name);
        }
    }

    /// The symbols that `run` names, if it is a list of names and not a sentence.
    fn names(&self, run: &[Inline], heading: &str) -> Vec<Symbol> {
        let mut found = Vec::new();
        for inline in run {
            match inline {
                Inline::Code(role, content) => found.extend(self.symbol(*role, content, heading)),
                Inline::Styled(Style::Strong, content) => found.extend(self.names(content, heading)),
                Inline::Text(text) => {
                    let (list, remark) = text.split_once('(').map_or((text.as_str(), false), |(list, _)| (list, true));
                    let words = list.split(|c: char| c.is_whitespace() || matches!(c, ',' | '/' | ':'));
                    for word in words.filter(|word| !matches!(*word, "" | "or" | "and")) {
                        let is_code = word.contains(|c: char| c == '_' || c.is_ascii_digit());
                        match self.symbol(Role::Plain, &[Inline::text(word)], heading).filter(|_| is_code) {
                            Some(symbol) => found.push(symbol),
                            // A remark may follow a name, but names after it are only mentioned.
                            None if word.starts_with(char::is_alphanumeric) && run.len() == 1 => return Vec::new(),
                            None => return found,
                        }
                    }
                    if remark {
                        break;
                    }
                }
                Inline::Styled(Style::Emphasis | Style::Placeholder, _) | Inline::Link(_) | Inline::Math(_) => break,
                _ => {}
            }
        }
        found
    }

    fn symbol(&self, role: Role, content: &[Inline], heading: &str) -> Option<Symbol> {
        if content.iter().any(|inline| matches!(inline, Inline::Link(_))) {
            return None;
        }
        let mut symbol = names::symbol(content, Kind::Constant);
        let is_setting = role == Role::Variable && symbol.name.contains('=');
        if let Some(end) = symbol.name.find(['(', '=']) {
            symbol.name.truncate(symbol.name[..end].trim_end().len());
            symbol.template = None;
        }
        symbol.name = symbol.name.trim().trim_start_matches('$').to_owned();
        let name = symbol.name.as_str();
        if !is_identifier(name) || symbol.template.as_ref().is_some_and(|template| template.starts_with('{')) {
            return None;
        }
        let stem = symbol.template.as_deref().and_then(|template| template.split('{').next()).unwrap_or(name);
        let is_constant = name.len() > 2 && is_capitals(stem);
        symbol.kind = match role {
            _ if self.conventions.is_extension(name) => Kind::Extension,
            Role::Function => Kind::Function,
            Role::Type => Kind::Type,
            Role::ErrorCode => Kind::ErrorCode,
            Role::Variable if is_setting || is_constant => Kind::Variable,
            Role::Constant | Role::Plain if is_constant && self.lists_errors => Kind::ErrorCode,
            Role::Constant | Role::Plain if is_constant && heading.contains("macro") => Kind::Macro,
            Role::Constant if is_constant => Kind::Constant,
            Role::Plain if is_constant && name.contains('_') => Kind::Constant,
            Role::Constant | Role::Plain if heading.contains("enum") && heading.contains("type") => Kind::Enum,
            Role::Constant | Role::Plain if heading.contains("type") && name.starts_with(char::is_lowercase) => {
                Kind::Type
            }
            Role::Constant if name.contains('_') && !name.starts_with('_') => Kind::Constant,
            Role::Plain if heading.contains("function") => Kind::Function,
            Role::Plain => self.symbols.get(name)?.kind,
            _ => return None,
        };
        Some(symbol)
    }
}

/// The name in a paragraph that starts like `name (`.
fn called(run: &[Inline]) -> Option<&[Inline]> {
    let mut shown = run.iter().filter(|inline| !is_blank(std::slice::from_ref(inline)));
    match (shown.next()?, shown.next()?) {
        (Inline::Code(Role::Function, name), Inline::Text(next)) if next.trim_start().starts_with('(') => Some(name),
        _ => None,
    }
}

/// What the other cells of a row say about its first: their longest prose, or else their values.
fn explain(cells: &[Cell], headings: &[String]) -> (String, Standing) {
    let texts: Vec<_> = cells.iter().map(|cell| runs::opening(&cell.body)).collect();
    let is_description = |column: usize| {
        let heading = headings.get(column + 1).map_or("", String::as_str);
        ["description", "meaning"].iter().any(|word| heading.contains(word))
    };
    let best = texts.iter().enumerate().rev().max_by_key(|(column, text)| (is_description(*column), prose_words(text)));
    match best.filter(|(column, text)| prose_words(text) >= if is_description(*column) { 1 } else { MIN_PROSE_WORDS }) {
        Some((_, prose)) => (prose.clone(), Standing::Defined),
        None => (texts.into_iter().filter(|text| !text.is_empty()).join(", "), Standing::Mentioned),
    }
}
