//! All that a source deprecates, with what its pages say about that.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use tera::Value;

use super::kinds::KindGroup;
use super::{SUMMARY_BYTES, View, Views, heading, list, object};
use crate::base::text::{is_word_character, shortened};
use crate::base::url;
use crate::link::{LinkedPage, SourceId, StatementKind};
use crate::model::{Block, Inline, Kind, Page, PageKind, Part, Symbol, SymbolId, each_block, plain_view};
use crate::write::html::content::Writer;

pub(super) const SLUG: &str = "deprecated";
pub(super) const TITLE: &str = "Deprecated";

/// A longer paragraph is about more than the deprecation that it mentions.
const LONGEST_QUOTED: usize = 500;
const WORDS_OF_VERSIONS: [&str; 9] = ["is", "missing", "before", "and", "deprecated", "by", "in", "since", "version"];

/// Whether `text` has `name`, and more about it than the versions that its badge has.
fn says_more_of(text: &str, name: &str) -> bool {
    let mut words =
        text.split(|c| !is_word_character(c)).filter(|word| word.starts_with(|c: char| !c.is_ascii_digit()));
    words.clone().any(|word| word == name) && words.any(|word| word != name && !WORDS_OF_VERSIONS.contains(&word))
}

/// What one page says of deprecation. Unlike the comments in declarations, its text has its links resolved.
#[derive(Default)]
struct Reasons<'a> {
    /// The notices, by the qualified names that they follow.
    notices: FxHashMap<String, Vec<&'a [Block]>>,
    /// The short paragraphs that speak of it, on a page that is a document.
    remarks: Vec<(String, &'a Block)>,
}

impl<'a> Reasons<'a> {
    fn on(page: &'a Page) -> Self {
        let mut reasons = Self::default();
        if page.symbols.iter().any(|own| !own.declarations.is_empty() || own.kind == Kind::Page) {
            reasons.read(&page.body, &mut vec![page.symbols[0].qualified().into_owned()]);
        }
        if !page.is_compiled && page.kind == PageKind::Reference {
            each_block(&page.body, &mut |block| {
                let Block::Paragraph(run) = block else { return };
                let text = plain_view(run);
                if text.len() <= LONGEST_QUOTED && text.to_lowercase().contains("deprecated") {
                    reasons.remarks.push((text.into_owned(), block));
                }
            });
        }
        reasons
    }

    /// `owners` are the names that were declared last.
    fn read(&mut self, blocks: &'a [Block], owners: &mut Vec<String>) {
        for block in blocks {
            if let Some(reason) = block.deprecation_notice() {
                for owner in owners.iter() {
                    self.notices.entry(owner.clone()).or_default().push(reason);
                }
                continue;
            }
            match block {
                Block::Signatures(all) => *owners = all.iter().map(|it| it.symbol.clone()).unique().collect(),
                Block::Paragraph(run) if let Some(Inline::Definition(name)) = run.first() => {
                    *owners = vec![name.clone()];
                }
                _ => {
                    let mut inner = None;
                    block.parts(&mut |part| {
                        if let Part::Blocks(children) = part {
                            self.read(children, inner.get_or_insert_with(|| owners.clone()));
                        }
                    });
                }
            }
        }
    }

    fn of(&self, symbol: &Symbol) -> Vec<Block> {
        if symbol.declarations.is_empty() && symbol.kind != Kind::Page {
            let remark = self.remarks.iter().find(|(text, _)| says_more_of(text, &symbol.name));
            return Vec::from_iter(remark.map(|&(_, block)| block.clone()));
        }
        let noticed = self.notices.get(&*symbol.qualified()).into_iter().flatten().copied().flatten();
        let mut blocks: Vec<_> = noticed.dedup().cloned().collect();
        // An attribute on one of several overloads has no notice.
        let given = symbol.declarations.iter().filter_map(|entity| entity.declaration.deprecation.as_deref());
        for reason in given.filter(|reason| !reason.is_empty()) {
            let paragraph = Block::Paragraph(vec![Inline::text(reason)]);
            if !blocks.contains(&paragraph) {
                blocks.push(paragraph);
            }
        }
        blocks
    }
}

impl Views {
    pub(in crate::write::html) fn deprecated(&self, source: SourceId) -> View {
        let library = &self.library;
        let path = url::kind_index(&library.catalog.sources[source].folder, SLUG);
        let order = |&id: &SymbolId| {
            let symbol = library.symbol(id);
            (KindGroup::place_of(symbol.kind), self.deprecated_name(id).to_lowercase(), symbol.is_secondary)
        };
        // Of the pages that have one name, the one that says most about it.
        let by_standing = library
            .deprecated_in(source)
            .sorted_by_key(|&id| (library.symbol(id).is_secondary, library.symbol(id).standing));
        let symbols = by_standing.unique_by(|&id| self.deprecated_name(id)).sorted_by_cached_key(order).collect_vec();
        let pages = symbols.iter().map(|id| id.page).unique();
        let reasons: FxHashMap<_, _> = pages.map(|page| (page, Reasons::on(&library.pages[page].page))).collect();

        let (mut parts, mut outline) = (Vec::new(), Vec::new());
        let title_of = |id: &SymbolId| KindGroup::place_of(library.symbol(*id).kind).1;
        for run in symbols.chunk_by(|a, b| title_of(a) == title_of(b)) {
            let (label, id) = (title_of(&run[0]), url::heading_anchor(title_of(&run[0])));
            outline.push(heading(label, &id, 1));
            let entries = list(run, |&id| self.deprecated_entry(id, &reasons[&id.page], &path));
            parts.push(object! {"label": label, "id": id, "entries": entries});
        }
        let view = self.source_page("deprecated.html", &path, TITLE, source);
        view.with("parts", parts).with("outline", outline).with("count", symbols.len())
    }

    fn deprecated_name(&self, id: SymbolId) -> String {
        let (LinkedPage { page, .. }, symbol) = (&self.library.pages[id.page], self.library.symbol(id));
        if symbol.kind == Kind::Page { page.title.clone() } else { symbol.qualified().into_owned() }
    }

    fn deprecated_entry(&self, id: SymbolId, reasons: &Reasons<'_>, path: &str) -> Value {
        let (library, symbol) = (&self.library, self.library.symbol(id));
        let mut statements = library.ties(id).statements();
        statements.retain(|it| matches!(it.kind, StatementKind::Deprecated | StatementKind::Removed));
        statements.retain(|it| it.label != TITLE);
        let badges = list(statements, |it| object! {"kind": <&str>::from(it.kind), "label": it.label});
        let signatures = library.pages[id.page].page.symbols[id.index].declarations.iter();
        let (deprecated, all) = (signatures.clone().filter(|it| it.is_deprecated()).count(), signatures.count());
        let is_partly = deprecated > 0 && !library.ties(id).is_deprecated;
        object! {
            "label": self.deprecated_name(id),
            "url": if symbol.kind == Kind::Page { library.page_url(id.page) } else { library.symbol_url(id) },
            "summary": shortened(if symbol.has_stock_summary { "" } else { &symbol.summary }, SUMMARY_BYTES),
            "badges": badges,
            "extent": is_partly.then(|| format!("{deprecated} of {all} declarations")),
            "reason_html": Writer::quoting(library, id.page, path).blocks_html(&reasons.of(symbol)),
        }
    }
}
