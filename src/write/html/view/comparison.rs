//! The same thing in several APIs: beside a page, side by side, and all in one table.

use itertools::Itertools;
use tera::Value;

use super::{View, Views, heading, link, list, object};
use crate::base::text::is_word_character;
use crate::base::url;
use crate::link::{Comparison, DialectName, PairTable, Side};
use crate::model::{Block, PageId, Signature, SymbolId, each_block};
use crate::write::html::content::Writer;

const PORTING_TITLE: &str = "Porting table";
const SIGNATURES_BESIDE_A_PAGE: usize = 2;
const SIGNATURES_SIDE_BY_SIDE: usize = 8;

impl Views {
    pub(in crate::write::html) fn comparison(&self, number: usize) -> View {
        let comparison = &self.library.catalog.comparisons[number];
        let table = comparison.pair_table.as_ref();
        let category =
            url::address(table.map_or(url::PORTING, |it| &it.path), Some(&category_id(&comparison.category)));
        let mut crumbs = vec![porting_link()];
        crumbs.extend(table.map(table_link));
        crumbs.push(link(&comparison.category, category));
        let (sides, own) = (comparison.sides.iter(), Vec::<Value>::new().into());
        self.view("comparison.html", &comparison.path, &comparison.topic, None)
            .with("breadcrumbs", crumbs)
            .with("comparison", self.comparison_view(comparison, sides, own, &comparison.path, SIGNATURES_SIDE_BY_SIDE))
    }

    /// A comparison as one of its own pages shows it.
    pub(super) fn comparison_on(&self, number: usize, page: PageId) -> Value {
        let (comparison, linked) = (&self.library.catalog.comparisons[number], &self.library.pages[page]);
        let others = comparison.sides.iter().filter(|side| linked.page.dialect.as_ref() != Some(&side.dialect));
        let own = list(self.own_names(number, page), |(name, id)| self.name_link(name, Some(id)));
        self.comparison_view(comparison, others, own, &linked.path, SIGNATURES_BESIDE_A_PAGE)
    }

    /// The same as one link among many, which are told apart by the page's own names.
    pub(super) fn comparison_link_on(&self, number: usize, page: PageId) -> Value {
        let label = self.own_names(number, page).into_iter().map(|(name, _)| name).join("/");
        link(&label, url::address(&self.library.catalog.comparisons[number].path, None))
    }

    /// The variable `related.equivalents`: what rules say that the subject of `page` is called in other APIs.
    pub(super) fn equivalents(&self, page: PageId) -> Value {
        let linked = &self.library.pages[page];
        let has_subject = linked.page.symbols.first().is_some_and(|symbol| symbol.is_called(&linked.page.title));
        let pairs = linked.ties.first().filter(|_| has_subject).into_iter().flat_map(|ties| &ties.pairs);
        let sides = pairs.flat_map(|&number| &self.library.catalog.comparisons[number].sides);
        let others = sides.filter(|side| linked.page.dialect.as_ref() != Some(&side.dialect)).collect_vec();
        list(others.chunk_by(|a, b| a.dialect == b.dialect), |sides| {
            let names = list(sides.iter().flat_map(|side| &side.names), |(name, id)| self.name_link(name, *id));
            object! {"title": &*sides[0].title, "names": names}
        })
    }

    /// The names in a comparison that `page` documents.
    fn own_names(&self, number: usize, page: PageId) -> Vec<(&str, SymbolId)> {
        let linked = &self.library.pages[page];
        let sides = self.library.catalog.comparisons[number].sides.iter();
        let names = sides.filter(|side| linked.page.dialect.as_ref() == Some(&side.dialect)).flat_map(|it| &it.names);
        let own = names.filter_map(|(name, _)| {
            let index = linked.page.symbols.iter().zip(&linked.ties).position(|(symbol, ties)| {
                ties.comparisons.contains(&number) && (symbol.is_called(name) || symbol.members.contains(name))
            })?;
            Some((name.as_str(), SymbolId { page, index }))
        });
        own.collect()
    }

    pub(in crate::write::html) fn porting(&self) -> View {
        let tables = self.library.catalog.comparisons.iter().filter_map(|own| own.pair_table.as_ref()).dedup();
        self.table(None).with("pair_tables", list(tables, table_link))
    }

    /// The table that the comparison at `number` is in.
    pub(in crate::write::html) fn pair_table(&self, number: usize) -> View {
        self.table(self.library.catalog.comparisons[number].pair_table.as_ref())
            .with("pair_tables", Vec::<Value>::new())
            .with("breadcrumbs", vec![porting_link()])
    }

    /// The pairs of a rule, or else the porting table.
    fn table(&self, table: Option<&PairTable>) -> View {
        let (title, path) = table.map_or((PORTING_TITLE, url::PORTING), |table| (&*table.title, &*table.path));
        let catalog = &self.library.catalog;
        let comparisons = catalog.comparisons.iter().filter(|own| own.pair_table.as_ref() == table).collect_vec();
        let has = |rows: &[&Comparison], column: &DialectName| {
            rows.iter().flat_map(|row| &row.sides).any(|side| side.dialect == column.key)
        };
        let columns = catalog.dialects.iter().filter(|column| has(&comparisons, column)).collect_vec();
        let row = |comparison: &&Comparison| {
            let cells = list(&columns, |column| {
                let sides = comparison.sides.iter().filter(|side| side.dialect == column.key);
                list(sides.flat_map(|side| &side.names), |(name, symbol)| self.name_link(name, *symbol))
            });
            let note = self.note_html(comparison, path);
            object! {"topic": comparison_link(comparison), "cells": cells, "note_html": note}
        };
        let (mut categories, mut outline) = (Vec::new(), Vec::new());
        for rows in comparisons.chunk_by(|a, b| a.category == b.category) {
            let (title, id) = (rows[0].category.as_str(), category_id(&rows[0].category));
            outline.push(heading(title, &id, 1));
            // A shading language has no host API, and Vulkan has no kernel language.
            let filled = list(columns.iter().positions(|column| has(rows, column)), Value::from);
            categories.push(object! {"title": title, "id": id, "filled": filled, "rows": list(rows, row)});
        }
        self.view("porting.html", path, title, None)
            .with("columns", list(&columns, |column| Value::from(&*column.title)))
            .with("categories", categories)
            .with("is_by_rule", table.is_some())
            .with("outline", outline)
    }

    fn comparison_view<'a>(
        &self,
        comparison: &Comparison,
        sides: impl Iterator<Item = &'a Side>,
        own: Value,
        path: &str,
        most_signatures: usize,
    ) -> Value {
        let names = |side: &Side| list(&side.names, |(name, id)| self.name_view(name, *id, path, most_signatures));
        object! {
            "topic": &*comparison.topic,
            "url": url::address(&comparison.path, None),
            "own": own,
            "note_html": self.note_html(comparison, path),
            "sides": list(sides, |side| object! {"title": &*side.title, "names": names(side)}),
        }
    }

    /// All but the label is empty where this site doesn't document the name.
    fn name_view(&self, name: &str, symbol: Option<SymbolId>, path: &str, most_signatures: usize) -> Value {
        let Some(id) = symbol else {
            return object! {
                "label": name, "url": (), "source": "", "summary": "", "signatures_html": "", "more": 0,
                "generics": Vec::<Value>::new(),
            };
        };
        let (page, symbol) = (&self.library.pages[id.page].page, self.library.symbol(id));
        let (qualified, mut signatures) = (symbol.qualified(), Vec::<&Signature>::new());
        each_block(&page.body, &mut |block| {
            if let Block::Signatures(all) = block {
                signatures.extend(all.iter().filter(|signature| signature.symbol == qualified));
            }
        });
        let (shown, more) = signatures.split_at(signatures.len().min(most_signatures));
        let text = shown.iter().map(|signature| signature.text()).join(" ");
        let is_used = |name: &str| text.split(|c: char| !is_word_character(c)).any(|word| word == name);
        object! {
            "label": name,
            "url": self.library.symbol_url(id),
            "source": self.library.source_of(id.page).label(),
            "summary": &*symbol.summary,
            "signatures_html": match shown {
                [] => String::new(),
                _ => Writer::quoting(&self.library, id.page, path).signatures_html(shown),
            },
            "more": more.len(),
            "generics": list(page.generics.iter().filter(|generic| is_used(&generic.name)), |generic| {
                object! {"name": &*generic.name, "members": generic.members_in(&qualified).to_vec()}
            }),
        }
    }

    fn note_html(&self, comparison: &Comparison, path: &str) -> String {
        let documented = comparison.sides.iter().flat_map(|side| &side.names).find_map(|(_, symbol)| *symbol);
        let quote = |symbol: SymbolId| Writer::quoting(&self.library, symbol.page, path).inlines_html(&comparison.note);
        documented.map(quote).unwrap_or_default()
    }
}

fn comparison_link(comparison: &Comparison) -> Value {
    link(&comparison.topic, url::address(&comparison.path, None))
}

fn porting_link() -> Value {
    link(PORTING_TITLE, url::address(url::PORTING, None))
}

fn table_link(table: &PairTable) -> Value {
    link(&table.title, url::address(&table.path, None))
}

fn category_id(title: &str) -> String {
    format!("in-{}", url::heading_anchor(title))
}
