//! Ways to the same thing at another address: the version switcher, and redirects.

use std::collections::BTreeMap;

use serde_json::json;
use tera::Value;

use super::{View, Views, link, list, object};
use crate::base::slash_path::last_part;
use crate::base::url;
use crate::link::{SourceId, Ties};
use crate::model::{Kind, PageId, Standing, Symbol, SymbolId};

impl Views {
    /// Newest first, and none for a source with one version. Each leads to what `page` is about, else to its index.
    pub(super) fn versions(&self, source: SourceId, page: Option<PageId>) -> Value {
        let sources = &self.library.catalog.sources;
        let versions = &sources[source].versions;
        list(versions.iter().enumerate().rev().filter(|_| versions.len() > 1), |(at, &other)| {
            let label = sources[other].settings.version.as_deref().unwrap_or("unversioned");
            let twin = page.and_then(|page| *self.library.pages[page].in_versions.get(at)?);
            let subject = page.zip(twin).and_then(|(page, twin)| self.subject_in(page, at, twin));
            let twin = subject.map(|id| id.page).or(twin);
            let moved = page.filter(|_| other != source).map(|page| self.moved(page, at, twin, label));
            let url = subject.map(|id| self.landing_url(id)).or_else(|| Some(self.library.page_url(twin?)));
            let lacked = page.filter(|_| twin.is_none());
            object! {
                "label": label,
                "url": url.unwrap_or_else(|| sources[other].index_url()),
                "current": other == source,
                "missing": lacked.is_some(),
                "note": lacked.map(|page| self.page_lack_label(page, label)).unwrap_or_default(),
                "moved": serde_json::to_string(&moved.unwrap_or_default()).unwrap_or_default(),
            }
        })
    }

    pub(in crate::write::html) fn redirect(&self, path: &str, page: PageId) -> View {
        let target = &self.library.pages[page].page;
        let is_this =
            |name: &&String| path.strip_suffix(".html").map(last_part) == Some(&url::file_name(last_part(name)));
        let to = match target.redirects.iter().find(is_this).and_then(|name| self.forwarded(name, page)) {
            Some(id) => link(&self.library.pages[id.page].page.title, self.landing_url(id)),
            None => self.page_link(page),
        };
        self.view("redirect.html", path, &target.title, None).with("target", to).with("members", "")
    }

    /// The symbol that `name` stands for, which is a redirect to `page`.
    fn forwarded(&self, name: &str, page: PageId) -> Option<SymbolId> {
        // `commonMax` names no symbol, but it was the page of one in an earlier version.
        let by_earlier_page = || {
            let versions = &self.library.source_of(page).versions;
            let own = versions.iter().position(|&source| source == self.library.pages[page].source)?;
            let mut namesakes = versions.iter().rev().filter_map(|&source| self.library.page_called(source, name));
            self.subject_in(namesakes.find(|&other| self.library.pages[other].page.name == name)?, own, page)
        };
        self.symbol_on(page, last_part(name)).or_else(by_earlier_page)
    }

    /// The symbol of `page` that has this name, or else has it as a member.
    fn symbol_on(&self, page: PageId, name: &str) -> Option<SymbolId> {
        let symbols = &self.library.pages[page].page.symbols;
        let member = || symbols.iter().position(|symbol| symbol.members.iter().any(|member| member == name));
        symbols.iter().position(|symbol| symbol.is_called(name)).or_else(member).map(|index| SymbolId { page, index })
    }

    /// The symbols that `page` is about, the one that it is named after first.
    fn subjects(&self, page: PageId) -> impl Iterator<Item = usize> {
        let page = &self.library.pages[page].page;
        let named = page.symbols.iter().position(|symbol| symbol.name == last_part(&page.name));
        let is_subject = |&index: &usize| page.is_about(&page.symbols[index]);
        named.into_iter().chain(0..page.symbols.len()).filter(is_subject)
    }

    /// What `page` is about, in the version at `version`, if that has merged it into the page `twin`.
    fn subject_in(&self, page: PageId, version: usize, twin: PageId) -> Option<SymbolId> {
        let linked = &self.library.pages[page];
        if self.library.pages[twin].page.name == linked.page.name {
            return None;
        }
        let on_twin = |index: usize| self.symbol_on(twin, &linked.page.symbols[index].qualified());
        // A redirect may have been left behind when its symbol moved on.
        let elsewhere = |index: usize| {
            let id = (*linked.ties[index].in_versions.get(version)?)?;
            (self.library.symbol(id).standing <= Standing::Defined).then_some(id)
        };
        self.subjects(page).find_map(on_twin).or_else(|| self.subjects(page).find_map(elsewhere))
    }

    /// The address of a symbol, or of its page if that is all about it.
    fn landing_url(&self, id: SymbolId) -> String {
        let (symbol, page) = (self.library.symbol(id), &self.library.pages[id.page].page);
        let is_whole_page = symbol.kind == Kind::Page || symbol.is_called(&page.title);
        if is_whole_page { self.library.page_url(id.page) } else { self.library.symbol_url(id) }
    }

    fn page_lack_label(&self, page: PageId, version: &str) -> String {
        let ties = self.subjects(page).next().map(|index| &self.library.pages[page].ties[index]);
        ties.unwrap_or(&Ties::default()).lack_label(version)
    }

    /// For the script that follows the symbol in the address: the id of each symbol that isn't at the same id on
    /// `twin`, which is `page` in another version, with its address there or else with what is known of its absence.
    fn moved(
        &self,
        page: PageId,
        version: usize,
        twin: Option<PageId>,
        label: &str,
    ) -> BTreeMap<String, serde_json::Value> {
        let (linked, mut moved) = (&self.library.pages[page], BTreeMap::new());
        for (symbol, ties) in linked.page.symbols.iter().zip(&linked.ties) {
            let there = ties.in_versions.get(version).copied().flatten();
            let is_namesake = |other: &Symbol| other.name == symbol.name && other.scope == symbol.scope;
            let stays = match there {
                Some(id) => Some(id.page) == twin && is_namesake(self.library.symbol(id)),
                None => twin.is_none() && symbol.is_called(&linked.page.title),
            };
            if !stays && symbol.standing < Standing::Listed {
                let lack = || json!({"note": ties.lack_label(label)});
                moved.insert(
                    url::symbol_anchor(&symbol.qualified()),
                    there.map_or_else(lack, |id| self.library.symbol_url(id).into()),
                );
            }
        }
        moved
    }
}
