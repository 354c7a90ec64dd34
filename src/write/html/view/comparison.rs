//! The same thing in several APIs: beside a page, side by side, and all in one table.

use serde::Serialize;

use super::{Heading, Link, View, Views};
use crate::base::text::is_word_character;
use crate::base::url;
use crate::link::{Comparison, Side};
use crate::model::{Block, PageId, Signature, SymbolId, each_block};
use crate::write::html::content::Writer;

const SIGNATURES_BESIDE_A_PAGE: usize = 2;
const SIGNATURES_SIDE_BY_SIDE: usize = 8;

#[derive(Serialize)]
pub(super) struct ComparisonView {
    topic: String,
    url: String,
    note_html: String,
    sides: Vec<SideView>,
}

#[derive(Serialize)]
struct SideView {
    title: String,
    names: Vec<NameView>,
}

#[derive(Default, Serialize)]
struct NameView {
    label: String,
    /// `None` where this site doesn't document the name. The other fields are empty then.
    url: Option<String>,
    /// The title and version of the source that the rest is from.
    source: String,
    summary: String,
    signatures_html: String,
    /// How many signatures are left out.
    more: usize,
    generics: Vec<crate::model::Generic>,
}

#[derive(Serialize)]
struct Category<'a> {
    title: &'a str,
    id: String,
    rows: Vec<Row>,
}

#[derive(Serialize)]
struct Row {
    topic: Link,
    /// The names in each of the table's columns.
    cells: Vec<Vec<Link>>,
    note_html: String,
}

impl Views {
    pub(in crate::write::html) fn comparison(&self, number: usize) -> View {
        let comparison = &self.library.catalog.comparisons[number];
        let crumbs = [
            Link::to("Porting table", url::PORTING, None),
            Link::to(&comparison.category, url::PORTING, Some(&category_id(&comparison.category))),
        ];
        let sides = comparison.sides.iter();
        self.view("comparison.html", &comparison.path, &comparison.topic, None)
            .with("breadcrumbs", &crumbs)
            .with("comparison", &self.comparison_view(comparison, sides, &comparison.path, SIGNATURES_SIDE_BY_SIDE))
    }

    /// A comparison as one of its own pages shows it.
    pub(super) fn comparison_on(&self, number: usize, page: PageId) -> ComparisonView {
        let (comparison, linked) = (&self.library.catalog.comparisons[number], &self.library.pages[page]);
        let others = comparison.sides.iter().filter(|side| linked.page.dialect.as_ref() != Some(&side.dialect));
        self.comparison_view(comparison, others, &linked.path, SIGNATURES_BESIDE_A_PAGE)
    }

    pub(in crate::write::html) fn porting(&self) -> View {
        let comparisons = &self.library.catalog.comparisons;
        let mut widest_first: Vec<_> = comparisons.iter().collect();
        widest_first.sort_by_key(|comparison| std::cmp::Reverse(comparison.sides.len()));
        let mut columns: Vec<&str> = Vec::new();
        for side in widest_first.into_iter().flat_map(|comparison| &comparison.sides) {
            if !columns.contains(&side.title.as_str()) {
                columns.push(&side.title);
            }
        }
        let row = |comparison: &Comparison| Row {
            topic: Link::to(&comparison.topic, &comparison.path, None),
            cells: (columns.iter())
                .map(|column| comparison.sides.iter().filter(|side| side.title == *column).flat_map(|side| &side.names))
                .map(|names| names.map(|(name, symbol)| self.name_link(name, *symbol)).collect())
                .collect(),
            note_html: self.note_html(comparison, url::PORTING),
        };
        let categories: Vec<_> = (comparisons.chunk_by(|a, b| a.category == b.category))
            .map(|rows| Category {
                title: &rows[0].category,
                id: category_id(&rows[0].category),
                rows: rows.iter().map(row).collect(),
            })
            .collect();
        let outline: Vec<_> = categories.iter().map(|category| Heading::new(category.title, &category.id, 1)).collect();
        self.view("porting.html", url::PORTING, "Porting table", None)
            .with("columns", &columns)
            .with("categories", &categories)
            .with("outline", &outline)
    }

    fn comparison_view<'a>(
        &self,
        comparison: &Comparison,
        sides: impl Iterator<Item = &'a Side>,
        path: &str,
        most_signatures: usize,
    ) -> ComparisonView {
        let side_view = |side: &Side| SideView {
            title: side.title.clone(),
            names: side
                .names
                .iter()
                .map(|(name, symbol)| self.name_view(name, *symbol, path, most_signatures))
                .collect(),
        };
        ComparisonView {
            topic: comparison.topic.clone(),
            url: url::address(&comparison.path, None),
            note_html: self.note_html(comparison, path),
            sides: sides.map(side_view).collect(),
        }
    }

    fn name_view(&self, name: &str, symbol: Option<SymbolId>, path: &str, most_signatures: usize) -> NameView {
        let Link { label, url } = self.name_link(name, symbol);
        let Some(id) = symbol else { return NameView { label, ..NameView::default() } };
        let (page, symbol) = (&self.library.pages[id.page].page, self.library.symbol(id));
        let (qualified, mut signatures) = (symbol.qualified(), Vec::<&Signature>::new());
        each_block(&page.body, &mut |block| {
            if let Block::Signatures(all) = block {
                signatures.extend(all.iter().filter(|signature| signature.symbol == qualified));
            }
        });
        let (shown, more) = signatures.split_at(signatures.len().min(most_signatures));
        let texts: Vec<_> = shown.iter().map(|signature| signature.text()).collect();
        let is_used =
            |name: &str| texts.iter().any(|text| text.split(|c: char| !is_word_character(c)).any(|word| word == name));
        NameView {
            label,
            url,
            source: self.library.source_of(id.page).label(),
            summary: symbol.summary.clone(),
            signatures_html: match shown {
                [] => String::new(),
                _ => Writer::quoting(&self.library, id.page, path).signatures_html(shown),
            },
            more: more.len(),
            generics: page.generics.iter().filter(|generic| is_used(&generic.name)).cloned().collect(),
        }
    }

    fn name_link(&self, name: &str, symbol: Option<SymbolId>) -> Link {
        Link { label: name.to_owned(), url: symbol.and_then(|symbol| self.symbol_link(symbol).url) }
    }

    fn note_html(&self, comparison: &Comparison, path: &str) -> String {
        let documented = comparison.sides.iter().flat_map(|side| &side.names).find_map(|(_, symbol)| *symbol);
        let quote = |symbol: SymbolId| Writer::quoting(&self.library, symbol.page, path).inlines_html(&comparison.note);
        documented.map(quote).unwrap_or_default()
    }
}

fn category_id(title: &str) -> String {
    format!("in-{}", url::heading_anchor(title))
}
