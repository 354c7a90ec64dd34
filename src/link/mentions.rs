//! Symbols for the constants, error codes and extensions that pages only mention, and which calls raise each error.
//!
//! A source gets one symbol for each such name, on the page that has most to say about it.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::LinkedPage;
use super::dialect::{Dialect, Dialects, pattern};
use super::words::{find_word, is_word_byte, sentence_at, underscored};
use crate::config::Format;
use crate::model::{
    Block, Inline, Kind, Page, PageKind, Part, Role, SectionRole, Standing, Symbol, each_run_mut, plain,
};

/// A longer run is a listing of some kind, and has no sentence to quote.
const MAX_QUOTED_BYTES: usize = 4096;

/// A place in a page's body.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    /// In the order of [`crate::model::each_run`].
    pub(super) run: usize,
    pub(super) inline: usize,
}

/// An error code that a page names.
pub(super) struct Raised {
    pub(super) code: String,
    /// The function whose entry names it, on a page with many entries. `None` stands for all of the page's.
    pub(super) by: Option<String>,
}

/// Adds the mentioned symbols to the pages of one source. The result has each page's errors.
pub(super) fn declare(dialects: &Dialects, format: Format, pages: &mut [LinkedPage]) -> Vec<Vec<Raised>> {
    let scans: Vec<_> = pages.par_iter().map(|linked| Scan::of(&linked.page, dialects.of(&linked.page))).collect();
    // In headers, a name that matters is declared. One that is only mentioned belongs to some other library.
    let is_refpages = matches!(format, Format::Docbook | Format::Asciidoctor);
    let edits = if is_refpages { choose(&scans, pages) } else { pages.iter().map(|_| Edit::default()).collect() };
    let raised: Vec<_> = scans.into_par_iter().map(Scan::raised).collect();
    let codes: FxHashSet<_> = raised.iter().flatten().map(|raised| raised.code.as_str()).collect();
    pages.par_iter_mut().zip(edits).for_each(|(LinkedPage { page, .. }, edit)| {
        edit.apply(page);
        if let Some(dialect) = dialects.of(page) {
            page.symbols.iter_mut().for_each(|symbol| reclassify(symbol, dialect, &codes));
        }
    });
    raised
}

/// What changes on one page.
#[derive(Default)]
struct Edit {
    added: Vec<(Spot, Symbol)>,
    /// The names that its reader made symbols of, and that another page says more about.
    dropped: FxHashSet<String>,
}

impl Edit {
    fn apply(self, page: &mut Page) {
        mark(page, self.added.iter().map(|(spot, symbol)| (*spot, symbol.name.clone())).collect());
        page.symbols.extend(self.added.into_iter().map(|(_, symbol)| symbol));
        if !self.dropped.is_empty() {
            page.symbols.retain(|symbol| !self.dropped.contains(&*symbol.qualified()));
            each_run_mut(&mut page.body, &mut |run| unmark(run, &self.dropped));
        }
    }
}

fn unmark(run: &mut Vec<Inline>, names: &FxHashSet<String>) {
    run.retain(|inline| !matches!(inline, Inline::Definition(name) if names.contains(name)));
    run.iter_mut().filter_map(Inline::children_mut).for_each(|children| unmark(children, names));
}

/// Gives a symbol the kind that its name shows, which a reader can't know.
fn reclassify(symbol: &mut Symbol, dialect: &Dialect, raised: &FxHashSet<&str>) {
    let is_constant = matches!(symbol.kind, Kind::Constant | Kind::Macro);
    if is_constant && pattern::any_fits(&dialect.errors, &symbol.name) {
        symbol.kind = Kind::ErrorCode;
    } else if symbol.kind == Kind::ErrorCode
        && !raised.contains(&*symbol.name)
        && !pattern::any_fits(&dialect.errors, &symbol.name)
    {
        // Pages mark `CL_SUCCESS` as an error code, and now and then some other constant.
        symbol.kind = Kind::Constant;
    } else if symbol.kind == Kind::Type
        && symbol.standing == Standing::Defined
        && pattern::any_fits(&dialect.constants, &symbol.name)
    {
        // A table's `CL_sRGB` has small letters, like the name of a type.
        symbol.kind = Kind::Constant;
    } else if !matches!(symbol.kind, Kind::Extension | Kind::Function)
        && pattern::any_fits(&dialect.extensions, &symbol.name)
    {
        symbol.kind = Kind::Extension;
    }
}

/// Puts the anchor of each named symbol at its spot.
pub(super) fn mark(page: &mut Page, mut marks: Vec<(Spot, String)>) {
    if marks.is_empty() {
        return;
    }
    marks.sort_unstable();
    let (mut marks, mut number) = (marks.into_iter().peekable(), 0);
    each_run_mut(&mut page.body, &mut |run| {
        if marks.peek().is_some_and(|(spot, _)| spot.run == number) {
            for (inline, old) in std::mem::take(run).into_iter().enumerate() {
                while let Some((_, name)) = marks.next_if(|(spot, _)| *spot == Spot { run: number, inline }) {
                    run.push(Inline::Definition(name));
                }
                run.push(old);
            }
        }
        number += 1;
    });
}

/// Finds the best page for each name that no page defines.
fn choose(scans: &[Scan<'_>], pages: &[LinkedPage]) -> Vec<Edit> {
    let is_mention = |symbol: &&Symbol| symbol.standing == Standing::Mentioned && symbol.scope.is_empty();
    let defined = pages.iter().flat_map(|linked| &linked.page.symbols).filter(|symbol| !is_mention(symbol));
    let known: FxHashSet<&str> = defined.flat_map(|s| s.members.iter().chain([&s.name])).map(String::as_str).collect();
    let mut best = FxHashMap::<&str, (usize, &Mention<'_>)>::default();
    for (at, scan) in scans.iter().enumerate() {
        for (&name, mention) in scan.mentions.iter().filter(|(name, _)| !known.contains(*name)) {
            let held = best.entry(name).or_insert((at, mention));
            if (mention.weight, mention.count) > (held.1.weight, held.1.count) {
                *held = (at, mention);
            }
        }
    }
    let edit = |(at, (scan, LinkedPage { page, .. })): (usize, (&Scan<'_>, &LinkedPage))| {
        let own: FxHashSet<_> = page.symbols.iter().filter(is_mention).map(|symbol| symbol.name.as_str()).collect();
        let is_home = |name: &str| best.get(name).map(|&(home, _)| home == at);
        let new = scan.mentions.iter().filter(|(name, _)| is_home(name) == Some(true) && !own.contains(*name));
        Edit {
            added: symbols_for(new.map(|(&name, mention)| (name, mention)).collect(), page),
            dropped: own.iter().filter(|name| is_home(name) == Some(false)).map(|&name| name.to_owned()).collect(),
        }
    };
    scans.par_iter().zip(pages).enumerate().map(edit).collect()
}

fn symbols_for(mut chosen: Vec<(&str, &Mention<'_>)>, page: &Page) -> Vec<(Spot, Symbol)> {
    chosen.sort_unstable_by_key(|&(name, mention)| (mention.spot, name));
    let mut symbols = Vec::with_capacity(chosen.len());
    for group in chosen.chunk_by(|a, b| a.1.spot.run == b.1.spot.run) {
        let text = Some(plain(group[0].1.run)).filter(|text| text.len() <= MAX_QUOTED_BYTES).unwrap_or_default();
        for &(name, mention) in group {
            let sentence = find_word(&text, name).map(|at| sentence_at(&text, at));
            let is_prose = |sentence: &String| {
                mention.weight > Weight::Code && sentence.split(' ').filter(|word| !word.contains('_')).count() > 3
            };
            let summary = sentence.filter(is_prose).unwrap_or_else(|| format!("Mentioned in {}.", page.title));
            let symbol = Symbol { standing: Standing::Mentioned, summary, ..Symbol::new(name, mention.kind) };
            symbols.push((mention.spot, symbol));
        }
    }
    symbols
}

/// How much a place says about a name in it, least first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Weight {
    Code,
    /// A condition in a list of errors.
    Aside,
    Prose,
    /// The name opens its paragraph, cell or item.
    Opening,
    /// The name is in a term, or in the first cell of a row.
    Label,
}

/// A page's best mention of one name.
struct Mention<'a> {
    kind: Kind,
    weight: Weight,
    count: u32,
    spot: Spot,
    run: &'a [Inline],
}

/// What surrounds a run.
#[derive(Clone, Copy)]
struct Context {
    weight: Weight,
    in_errors: bool,
    is_skipped: bool,
}

/// One walk over a page.
struct Scan<'a> {
    page: &'a Page,
    dialect: Option<&'a Dialect>,
    mentions: FxHashMap<&'a str, Mention<'a>>,
    /// Each error code, the function whose entry it is in, and whether it is in a section on errors.
    errors: Vec<(&'a str, Option<&'a str>, bool)>,
    function: Option<&'a str>,
    runs: usize,
}

impl<'a> Scan<'a> {
    fn of(page: &'a Page, dialect: Option<&'a Dialect>) -> Self {
        let mut scan =
            Self { page, dialect, mentions: FxHashMap::default(), errors: Vec::new(), function: None, runs: 0 };
        if !matches!(page.kind, PageKind::Listing | PageKind::Keywords) {
            scan.blocks(&page.body, Context { weight: Weight::Prose, in_errors: false, is_skipped: false });
        }
        scan
    }

    fn blocks(&mut self, blocks: &'a [Block], outer: Context) {
        for block in blocks {
            let mut context = outer;
            match block {
                Block::Section(section) => match section.role {
                    SectionRole::Errors => (context.in_errors, context.weight) = (true, Weight::Aside),
                    SectionRole::SeeAlso => context.weight = Weight::Aside,
                    SectionRole::Index | SectionRole::Notice => context.is_skipped = true,
                    _ => {}
                },
                Block::Code(_) => context.weight = Weight::Code,
                Block::Signatures(signatures) => {
                    context.weight = Weight::Code;
                    let is_entry = self.page.kind != PageKind::Reference;
                    self.function = signatures.first().filter(|_| is_entry).map(|signature| signature.symbol.as_str());
                }
                _ => {}
            }
            let mut labels = labels(block).filter(|_| outer.weight == Weight::Prose).peekable();
            block.parts(&mut |part| match part {
                Part::Blocks(children) => {
                    let is_label = labels.next_if(|&label| std::ptr::eq(label, children)).is_some();
                    self.blocks(
                        children,
                        if is_label { Context { weight: Weight::Label, ..context } } else { context },
                    );
                }
                Part::Inlines(run) => {
                    let is_term = matches!(block, Block::Definitions(_)) && !context.in_errors;
                    self.run(run, if is_term { Context { weight: Weight::Label, ..context } } else { context });
                }
            });
        }
    }

    fn run(&mut self, run: &'a [Inline], context: Context) {
        let number = self.runs;
        self.runs += 1;
        for (at, inline) in run.iter().enumerate().filter(|_| !context.is_skipped) {
            let opens = at == 0 && context.weight == Weight::Prose && !matches!(inline, Inline::Text(_));
            let weight = if opens { Weight::Opening } else { context.weight };
            let dialect = self.dialect;
            each_name(inline, Role::Plain, dialect, &mut |name, kind| {
                if kind == Kind::ErrorCode && weight > Weight::Code {
                    self.errors.push((name, self.function, context.in_errors));
                }
                // An error code is at home in a list of errors, and most of all in one that it has many items of.
                let weight = if kind == Kind::ErrorCode && context.in_errors { Weight::Opening } else { weight };
                let new = Mention { kind, weight, count: 0, spot: Spot { run: number, inline: at }, run };
                let held = self.mentions.entry(name).or_insert(Mention { ..new });
                if weight > held.weight {
                    *held = Mention { count: held.count, ..new };
                }
                held.count += 1;
            });
        }
    }

    /// Where a page has a section on errors, only that counts. Where it explains a code, it doesn't raise it.
    fn raised(mut self) -> Vec<Raised> {
        let has_section = self.errors.iter().any(|&(.., in_errors)| in_errors);
        let is_explained = |code| self.mentions[code].weight == Weight::Label && self.page.dialect.is_some();
        self.errors.retain(|&(code, by, in_errors)| {
            (by.is_some() || self.page.kind == PageKind::Reference)
                && (in_errors || !has_section && !is_explained(code))
        });
        self.errors.sort_unstable();
        self.errors.dedup_by_key(|&mut (code, by, _)| (code, by));
        self.errors.into_iter().map(|(code, by, _)| Raised { code: code.into(), by: by.map(String::from) }).collect()
    }
}

/// The first cell of each of a table's rows.
fn labels(block: &Block) -> impl Iterator<Item = &Vec<Block>> {
    let rows = if let Block::Table(table) = block { &table.rows[..] } else { &[] };
    rows.iter().filter_map(|row| Some(&row.first()?.body))
}

/// Visits each constant, error code and extension in `inline`.
fn each_name<'a>(inline: &'a Inline, role: Role, dialect: Option<&Dialect>, visit: &mut impl FnMut(&'a str, Kind)) {
    let (children, role) = match inline {
        Inline::Text(text) => {
            let whole = text.trim();
            if whole.bytes().all(is_word_byte) {
                classify(whole, role, dialect).into_iter().for_each(|kind| visit(whole, kind));
            } else if dialect.is_some() {
                for word in underscored(text) {
                    classify(word, Role::Plain, dialect).into_iter().for_each(|kind| visit(word, kind));
                }
            }
            return;
        }
        Inline::Code(Role::Parameter, _) => return,
        // `GL_LIGHT` and a placeholder are together no constant, and nor is the first part alone.
        Inline::Code(_, content) if content.len() > 1 && !plain(content).contains([' ', ',', '(', '|']) => return,
        Inline::Code(role, content) => (&content[..], *role),
        other => (other.children(), role),
    };
    children.iter().for_each(|child| each_name(child, role, dialect, visit));
}

fn classify(word: &str, role: Role, dialect: Option<&Dialect>) -> Option<Kind> {
    let is_ordinary =
        role != Role::ErrorCode && !word.bytes().skip(1).any(|byte| byte == b'_' || byte.is_ascii_uppercase());
    let is_partial =
        word.len() < 3 || word.starts_with(|c: char| c.is_ascii_digit()) || word.ends_with('_') != word.ends_with("__");
    if is_ordinary || is_partial || matches!(word, "NULL" | "TRUE" | "FALSE") {
        return None;
    }
    let fits =
        |globs: fn(&Dialect) -> &[String]| dialect.is_some_and(|dialect| pattern::any_fits(globs(dialect), word));
    let is_success = || dialect.is_some_and(|dialect| pattern::rules_out(&dialect.errors, word));
    // An `x` stands between sizes, as in `GL_FLOAT_MAT2x3`.
    let is_capitals = !word.bytes().any(|byte| byte.is_ascii_lowercase() && byte != b'x');
    let is_error = if role == Role::ErrorCode { !is_success() } else { fits(|dialect| &dialect.errors) };
    if !is_capitals && fits(|dialect| &dialect.extensions) {
        Some(Kind::Extension)
    } else if is_error {
        Some(Kind::ErrorCode)
    } else {
        let is_marked = matches!(role, Role::Constant | Role::ErrorCode);
        (is_capitals && (is_marked || fits(|dialect| &dialect.constants))).then_some(Kind::Constant)
    }
}
