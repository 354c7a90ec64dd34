//! Finds what a page documents: its prototypes, the names that its rows and terms define, and its aliases.

use std::mem::take;

use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use super::prototypes::{self, is_footnote_mark, template};
use crate::base::cfamily::{self, Language, TokenKind, Word};
use crate::base::slash_path::last_part;
use crate::base::text::{MAX_SUMMARY_BYTES, collapsed, is_word_character, shortened};
use crate::model::{
    Block, Cell, Inline, Kind, Page, PartMut, SectionRole, Standing, Symbol, Table, each_block, each_block_mut,
    each_run, plain,
};
use crate::read::refpage::entries::{self, MIN_PROSE_WORDS, is_constant, is_error_name, prose_words};
use crate::read::vendor::Conventions;

/// Turns the page's prototypes into signatures, and fills in its symbols. `names` are those of its name line.
pub(super) fn find(page: &mut Page, names: &[String], conventions: &Conventions) {
    let aliases = page.redirects.iter().map(|alias| last_part(alias));
    let (purpose, symbols) = (plain(&page.summary), IndexMap::new());
    let mut finder = SymbolFinder { names, conventions, aliases: aliases.clone().collect(), purpose, symbols };
    finder.blocks(&mut page.body, false);
    for name in names {
        if !finder.symbols.contains_key(name) {
            let kind = subject_kind(name, &finder.purpose, &page.body, conventions);
            finder.add(Symbol { summary: finder.purpose.clone(), ..Symbol::new(name, kind) });
        }
    }
    entries::find(&mut page.body, &mut |symbol| finder.add(symbol));
    finder.mentioned_aliases(&mut page.body);
    finder.versions(&page.body);
    // An extension's page only lists the prototypes that it adds.
    if names.iter().any(|name| finder.symbols[name].kind == Kind::Extension) {
        for symbol in finder.symbols.values_mut() {
            symbol.is_secondary = symbol.kind == Kind::Function && symbol.summary == finder.purpose;
        }
    }
    page.aliases = aliases.filter(|&alias| !finder.symbols.contains_key(alias)).map(String::from).collect();
    page.symbols = finder.symbols.into_values().sorted_by_key(|symbol| !names.contains(&symbol.name)).collect();
}

struct SymbolFinder<'a> {
    names: &'a [String],
    conventions: &'a Conventions,
    aliases: FxHashSet<&'a str>,
    purpose: String,
    symbols: IndexMap<String, Symbol>,
}

impl SymbolFinder<'_> {
    /// Whether the symbol is new.
    fn add(&mut self, symbol: Symbol) -> bool {
        let is_new = !self.symbols.contains_key(&symbol.name);
        self.symbols.entry(symbol.name.clone()).or_insert(symbol);
        is_new
    }

    /// `declares` says that a listing of prototypes here is no example, whatever its names.
    fn blocks(&mut self, blocks: &mut Vec<Block>, declares: bool) {
        for mut block in take(blocks) {
            match &mut block {
                Block::Section(section) if matches!(section.role, SectionRole::Example | SectionRole::Errors) => {}
                Block::Section(section) => {
                    let lists_functions = plain(&section.title).to_lowercase().contains("functions");
                    let declares = declares || lists_functions || section.role == SectionRole::Synopsis;
                    self.blocks(&mut section.body, declares);
                }
                Block::Code(code) => match prototypes::read(&code.content) {
                    Some(found) if declares || self.is_about(&found) => {
                        self.declare(&found, &Symbol { summary: self.purpose.clone(), ..Symbol::default() });
                        blocks.extend(found);
                        continue;
                    }
                    _ => self.macros(&mut code.content),
                },
                Block::Table(table) => self.table(table),
                Block::Definitions(definitions) => {
                    for definition in definitions {
                        let about = described(&[], &definition.body, self.conventions);
                        for term in &mut definition.terms {
                            self.define(term, "term", &about, true);
                        }
                        self.blocks(&mut definition.body, declares);
                    }
                }
                Block::List(list) => {
                    for item in &mut list.items {
                        self.blocks(&mut item.body, declares);
                    }
                }
                _ => {}
            }
            blocks.push(block);
        }
    }

    fn is_about(&self, found: &[Block]) -> bool {
        let is_own = |name: &str| self.aliases.contains(name) || self.names.iter().any(|own| name.starts_with(own));
        found.iter().any(|block| matches!(block, Block::Signatures(all) if all.iter().any(|one| is_own(&one.symbol))))
    }

    /// Adds the functions in `blocks`, each like `about`.
    fn declare(&mut self, blocks: &[Block], about: &Symbol) {
        let mut provided = None;
        for block in blocks {
            match block {
                Block::Paragraph(comment) => provided = providing_version(&plain(comment), self.conventions),
                Block::Signatures(signatures) => {
                    for signature in signatures {
                        let (name, template) = (signature.symbol.clone(), template(&signature.name));
                        let mut symbol = Symbol { name, template, ..about.clone() };
                        symbol.availability.since = symbol.availability.since.or(provided.clone());
                        self.add(symbol);
                    }
                }
                _ => {}
            }
        }
    }

    /// Defines the macros of a listing that holds nothing else.
    fn macros(&mut self, listing: &mut Vec<Inline>) {
        let text = plain(listing);
        let mut tokens = cfamily::tokens(&text).filter(|token| token.kind != TokenKind::Comment);
        if !tokens.all(|token| token.in_directive) || text.contains("#if") {
            return;
        }
        for line in text.lines() {
            let mut words = cfamily::tokens(line).map(|token| token.text(line));
            let name = words.next().filter(|word| word.ends_with("define")).and(words.next());
            let Some(name) = name.filter(|name| is_constant(name) && !self.is_subject(name)) else { continue };
            let summary = collapsed(line);
            if self.add(Symbol { summary, standing: Standing::Defined, ..Symbol::new(name, Kind::Macro) }) {
                listing.push(Inline::Definition(name.to_owned()));
            }
        }
    }

    fn is_subject(&self, name: &str) -> bool {
        self.names.iter().any(|own| own == name)
    }

    fn table(&mut self, table: &mut Table) {
        let headings: Vec<_> =
            table.head.last().into_iter().flatten().map(|cell| text(&cell.body).to_lowercase()).collect();
        let description = headings.iter().position(|heading| heading.starts_with("description"));
        let pairs_names = headings.iter().any(|heading| self.conventions.is_host_name_column(heading));
        for row in &mut table.rows {
            let Some(first) = row.first() else { continue };
            let explanation = description.and_then(|at| row.get(at)).or(row[1..].last());
            let mut about = described(&first.body, explanation.map_or(&[], |cell| &cell.body), self.conventions);
            // A row that only pairs two names says of both what the page has said of the first.
            if about.summary.is_empty() || cfamily::is_identifier(&about.summary) {
                let names = text(&first.body);
                let known = names.split(',').find_map(|name| Some(&self.symbols.get(name.trim())?.summary));
                about.summary.clone_from(known.unwrap_or(&self.purpose));
            }
            self.prototypes(&mut row[0], &about);
            let has_others = row.len() > 1;
            let words: usize = row[1..].iter().map(|cell| prose_words(&text(&cell.body))).sum();
            let explains = pairs_names || words >= if description.is_some() { 1 } else { MIN_PROSE_WORDS };
            for (at, cell) in row.iter_mut().enumerate() {
                let heading = headings.get(at).map_or("", String::as_str);
                let defines = at == 0 || self.conventions.is_host_name_column(heading);
                for block in cell.body.iter_mut().filter(|_| defines && has_others) {
                    if let Block::Paragraph(run) = block {
                        self.define(run, heading, &about, explains);
                    }
                }
                self.blocks(&mut cell.body, false);
            }
        }
    }

    /// Reads the prototypes in the first cell of a row. In running text, their names are bold.
    fn prototypes(&mut self, cell: &mut Cell, about: &Symbol) {
        for block in take(&mut cell.body) {
            let found = match &block {
                Block::Code(code) => prototypes::read(&code.content),
                Block::Paragraph(run) if run.iter().any(|inline| matches!(inline, Inline::Styled(..))) => {
                    prototypes::read(run).map(|found| with_marks(found, run))
                }
                _ => None,
            };
            let Some(found) = found else {
                cell.body.push(block);
                continue;
            };
            self.declare(&found, about);
            for block in found {
                prototypes::push_joined(&mut cell.body, block);
            }
        }
    }

    /// Defines the names that `run` starts with. `heading` is that of its column, in lower case.
    ///
    /// Without words that explain it, a constant is only mentioned here.
    fn define(&mut self, run: &mut Vec<Inline>, heading: &str, about: &Symbol, explains: bool) {
        let mut defined = Vec::new();
        for inline in run.iter() {
            match inline {
                Inline::Code(_, content) => {
                    let written = plain(content);
                    let name = written.split(['(', '^']).next().unwrap_or_default().trim();
                    let Some(kind) = self.kind(name, heading).filter(|&kind| explains || kind != Kind::Constant) else {
                        continue;
                    };
                    let template = template(content).filter(|_| name == written);
                    let symbol =
                        Symbol { name: name.to_owned(), kind, template, standing: Standing::Defined, ..about.clone() };
                    if self.add(symbol) {
                        defined.push(name.to_owned());
                    }
                }
                Inline::Text(words) if ["", "or", "and"].contains(&words.trim_matches([' ', ',', '(', ')'])) => {}
                Inline::Anchor(_) | Inline::Break => {}
                mark if is_footnote_mark(mark) => {}
                _ => break,
            }
        }
        for name in defined {
            entries::mark(run, 0, name);
        }
    }

    fn kind(&self, name: &str, heading: &str) -> Option<Kind> {
        let is_member = self.names.iter().any(|own| name.strip_prefix(own).is_some_and(|rest| rest.starts_with('_')));
        if !cfamily::is_identifier(name) || self.is_subject(name) {
            None
        } else if heading.contains("macro") || (name.starts_with("__") && heading == "term") {
            Some(Kind::Macro)
        } else if is_constant(name) && is_error_name(name) {
            Some(Kind::ErrorCode)
        } else if is_constant(name) || heading.contains("constant") {
            Some(Kind::Constant)
        } else if heading.contains("type") {
            Some(Kind::Type)
        } else {
            is_member.then_some(Kind::Constant)
        }
    }

    /// Makes symbols of the aliases that the page has as code, at their first mention.
    fn mentioned_aliases(&mut self, body: &mut [Block]) {
        each_block_mut(body, &mut |block| {
            let is_listing = matches!(block, Block::Code(_));
            block.parts_mut(&mut |part| {
                let PartMut::Inlines(run) = part else { return };
                let code = run.iter().filter(|inline| is_listing || matches!(inline, Inline::Code(..)));
                let code: Vec<_> = code.map(|inline| plain(std::slice::from_ref(inline))).collect();
                for name in code.iter().flat_map(|code| code.split(|c: char| !is_word_character(c))) {
                    if !self.aliases.contains(name) {
                        continue;
                    }
                    let Some(kind) = kind_by_spelling(name, self.conventions) else { continue };
                    let summary = self.purpose.clone();
                    if self.add(Symbol { summary, standing: Standing::Defined, ..Symbol::new(name, kind) }) {
                        run.insert(0, Inline::Definition(name.to_owned()));
                    }
                }
            });
        });
    }

    /// Reads the notes that start "`name` is", and go on to give its first version or to deprecate it.
    fn versions(&mut self, body: &[Block]) {
        each_block(body, &mut |block| {
            let Block::Admonition(note) = block else { return };
            for sentence in text(&note.body).split(". ") {
                let Some((subjects, rest)) = sentence.split_once(" is ").or(sentence.split_once(" are ")) else {
                    continue;
                };
                let subjects: Vec<_> = subjects.split([' ', ',']).filter(|word| !["", "and"].contains(word)).collect();
                if !subjects.iter().all(|&name| self.symbols.contains_key(name)) {
                    continue;
                }
                for name in subjects {
                    let availability = &mut self.symbols[name].availability;
                    availability.since = first_version(rest, self.conventions).or(availability.since.take());
                    availability.deprecated |= says_deprecated(rest, self.conventions);
                }
            }
        });
    }
}

/// `found` and then the footnote marks and anchors of `run`, for which a signature has no place.
fn with_marks(mut found: Vec<Block>, run: &[Inline]) -> Vec<Block> {
    let marks: Vec<_> =
        run.iter().filter(|it| is_footnote_mark(it) || matches!(it, Inline::Anchor(_))).cloned().collect();
    if !marks.is_empty() {
        found.push(Block::Paragraph(marks));
    }
    found
}

/// What a row says of its names: `key` is its first cell.
fn described(key: &[Block], explanation: &[Block], conventions: &Conventions) -> Symbol {
    let mut about = Symbol::default();
    for block in key.iter().chain(explanation) {
        let Block::Paragraph(run) = block else { continue };
        let words = plain(run).to_lowercase();
        let mut phrases = conventions.since_phrases.iter().chain(&conventions.deprecation_phrases);
        if phrases.any(|start| words.starts_with(start)) {
            about.availability.since = about.availability.since.or(first_version(&words, conventions));
            about.availability.deprecated |= says_deprecated(&words, conventions);
        }
    }
    let paragraphs = explanation.iter().map(|block| text(std::slice::from_ref(block)));
    let mut summaries = paragraphs.map(|words| first_sentence(&words, conventions)).filter(|words| !words.is_empty());
    about.summary = summaries.next().unwrap_or_default();
    // "It is computed as:" goes on in the next block.
    if about.summary.ends_with([':', ','])
        && let Some(rest) = summaries.next()
    {
        about.summary = shortened(&format!("{} {}", about.summary, collapsed(&rest)), MAX_SUMMARY_BYTES).into_owned();
    }
    about
}

fn text(blocks: &[Block]) -> String {
    let mut runs = Vec::new();
    each_run(blocks, &mut |run| runs.push(plain(run)));
    runs.join(" ").trim().to_owned()
}

fn first_sentence(text: &str, conventions: &Conventions) -> String {
    // Markup that has no text leaves a space before the next sign.
    conventions.summary(text).replace(" .", ".").replace(" ,", ",")
}

fn says_deprecated(text: &str, conventions: &Conventions) -> bool {
    conventions.deprecation_phrases.iter().any(|phrase| text.contains(phrase))
}

fn first_version(text: &str, conventions: &Conventions) -> Option<String> {
    conventions.since_phrases.iter().find_map(|phrase| {
        let (_, rest) = text.split_once(phrase)?;
        let version = rest.split(|c: char| !c.is_ascii_digit() && c != '.').next()?.trim_end_matches('.');
        (!version.is_empty()).then(|| version.to_owned())
    })
}

/// The version that a comment above a prototype gives. What the first version had is not news.
fn providing_version(comment: &str, conventions: &Conventions) -> Option<String> {
    Some(conventions.provider_pattern.capture(comment)?.replace('_', ".")).filter(|version| version != "1.0")
}

fn kind_by_spelling(name: &str, conventions: &Conventions) -> Option<Kind> {
    match conventions.language.as_deref().and_then(Language::named).unwrap_or(Language::C).classify(name) {
        Some(Word::Keyword) => Some(Kind::Keyword),
        Some(Word::Type) => Some(Kind::Type),
        _ if is_constant(name) => Some(Kind::Constant),
        _ if name.ends_with("_t") || conventions.type_prefixes.iter().any(|prefix| name.starts_with(prefix)) => {
            Some(Kind::Type)
        }
        _ => None,
    }
}

/// What the name that a page is about stands for, where no prototype says.
fn subject_kind(name: &str, purpose: &str, body: &[Block], conventions: &Conventions) -> Kind {
    let mut declared = None;
    each_block(body, &mut |block| {
        let Block::Code(code) = block else { return };
        let text = plain(&code.content);
        let tokens = cfamily::tokens(&text).filter(|token| token.kind != TokenKind::Comment);
        let words: Vec<_> = tokens.map(|token| token.text(&text)).collect();
        let Some(at) = words.iter().position(|word| *word == name).filter(|&at| at > 0) else { return };
        declared = declared.or(match words[at - 1] {
            "struct" => Some(Kind::Struct),
            "union" => Some(Kind::Union),
            "enum" => Some(Kind::Enum),
            "#define" => Some(Kind::Macro),
            _ if words[0] == "typedef" => Some(Kind::Type),
            _ if conventions.type_macro_suffixes.iter().any(|suffix| words[0].ends_with(suffix)) => Some(Kind::Type),
            _ => None,
        });
    });
    let is_extension = name.contains('_') && !is_constant(name) && purpose.to_lowercase().ends_with("extension");
    let by_spelling = || kind_by_spelling(name, conventions).filter(|&kind| kind != Kind::Constant);
    declared.or(is_extension.then_some(Kind::Extension)).or_else(by_spelling).unwrap_or(Kind::Page)
}
