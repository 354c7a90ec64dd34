//! The view of a page that a source has.

use rustc_hash::FxHashMap;
use serde::Serialize;

use super::{Heading, Link, View, Views};
use crate::base::text::shortened;
use crate::base::url;
use crate::link::LinkedPage;
use crate::model::{Block, PageId, PageKind, SectionRole, Standing, SymbolId, plain};
use crate::write::html::content::{Writer, generic_id};
use crate::write::html::escaped;

/// "On this page" leaves the second level out rather than grow longer than this.
const LONGEST_OUTLINE: usize = 40;

#[derive(Serialize)]
struct PageView<'a> {
    title: &'a str,
    kind: PageKind,
    /// Whether the title is a name in code, rather than words.
    title_is_code: bool,
    /// The ids of the symbols that have no place of their own in the body.
    anchors: Vec<String>,
    badges: Vec<Badge>,
    summary_html: String,
    body_html: String,
    footnotes_html: String,
    notice_html: String,
    generics: Vec<GenericView<'a>>,
    file: &'a str,
    /// Whether the page is someone's document set anew, which its licence may require saying.
    reformatted: bool,
    edit_url: Option<String>,
    previous: Option<Link>,
    next: Option<Link>,
}

#[derive(Clone, PartialEq, Serialize)]
struct Badge {
    /// `since`, `removed` or `deprecated`.
    kind: &'static str,
    label: String,
}

#[derive(Serialize)]
struct GenericView<'a> {
    id: String,
    name: &'a str,
    members: Vec<Link>,
}

impl Views {
    pub(in crate::write::html) fn page(&self, id: PageId) -> View {
        let linked = &self.library.pages[id];
        let view = self.view("page.html", &linked.path, &linked.page.title, Some(linked.source));
        let trail: Vec<_> = linked.trail.iter().map(usize::to_string).collect();
        self.with_page(view, id, Vec::new())
            .with("breadcrumbs", &self.breadcrumbs(id))
            .with("trail", &trail.join("."))
            .with("versions", &self.versions_of_page(id))
    }

    /// Adds a page's content and what relates to it. `more_headings` are those that the template puts after it.
    pub(super) fn with_page(&self, view: View, id: PageId, more_headings: Vec<Heading>) -> View {
        let page = &self.library.pages[id].page;
        let related = self.related(id);
        let mut outline = outline(&page.body);
        outline.extend(more_headings.into_iter().chain(related.headings()));
        view.with("page", &self.page_view(id))
            .with("description", &shortened(&plain(&page.summary), super::SUMMARY_BYTES))
            .with("outline", &outline)
            .with("related", &related)
    }

    fn page_view(&self, id: PageId) -> PageView<'_> {
        let (linked, source) = (&self.library.pages[id], self.library.source_of(id));
        let page = &linked.page;
        let mut writer = Writer::new(&self.library, id);
        let (badges, by_symbol) = badges(linked);
        writer.set_badges(by_symbol);
        let [previous, next] = self.neighbours(id).map(|page| page.map(|page| self.page_link(page)));
        PageView {
            title: &page.title,
            kind: page.kind,
            title_is_code: !matches!(page.kind, PageKind::Guide | PageKind::Group | PageKind::Keywords)
                && page.title.split(", ").all(|name| !name.contains(' ') || name.contains("operator"))
                && (page.kind != PageKind::Reference || page.symbols.iter().any(|s| page.title.contains(&s.name))),
            badges,
            summary_html: writer.inlines_html(&page.summary),
            body_html: writer.blocks_html(&page.body),
            footnotes_html: writer.footnotes_html(),
            notice_html: writer.blocks_html(&page.notice),
            anchors: writer.unplaced_anchors(),
            generics: writer.generics_met().iter().map(|&number| self.generic_view(id, number)).collect(),
            file: &page.file,
            reformatted: source.is_reformatted(),
            edit_url: (source.settings.edit_url.as_ref())
                .filter(|_| !page.file.is_empty())
                .map(|pattern| pattern.replace("{path}", &url::address(&page.file, None))),
            previous,
            next,
        }
    }

    fn generic_view(&self, page: PageId, number: usize) -> GenericView<'_> {
        let generic = &self.library.pages[page].page.generics[number];
        let address = |symbol: SymbolId| self.symbol_link(symbol).url;
        let members = generic.members.iter().map(|member| Link {
            label: member.clone(),
            url: self.library.name_in_code(page, None, member).and_then(address),
        });
        GenericView { id: generic_id(number), name: &generic.name, members: members.collect() }
    }
}

/// The badges that all of a page's own symbols share, and the HTML of the others by qualified name.
fn badges(linked: &LinkedPage) -> (Vec<Badge>, FxHashMap<String, String>) {
    let declared =
        linked.page.symbols.iter().zip(&linked.ties).filter(|(symbol, _)| symbol.standing == Standing::Declared);
    let each: Vec<(_, Vec<_>)> = declared
        .map(|(symbol, ties)| {
            let badges = [
                ties.first_version().map(|version| ("since", format!("Since {version}"))),
                ties.removed_in.as_ref().map(|version| ("removed", format!("Removed in {version}"))),
                symbol.availability.deprecated.then(|| ("deprecated", "Deprecated".to_owned())),
            ];
            (symbol, badges.into_iter().flatten().map(|(kind, label)| Badge { kind, label }).collect())
        })
        .collect();
    let mut shared = each.first().map(|(_, badges)| badges.clone()).unwrap_or_default();
    shared.retain(|badge| each.iter().all(|(_, badges)| badges.contains(badge)));
    let own = each.iter().filter_map(|(symbol, badges)| {
        let own = badges.iter().filter(|badge| !shared.contains(badge));
        let html: String =
            own.map(|b| format!("<span class=\"badge {}\">{}</span> ", b.kind, escaped(&b.label))).collect();
        (!html.is_empty()).then(|| (symbol.qualified().into_owned(), html))
    });
    let own = own.collect();
    (shared, own)
}

fn outline(body: &[Block]) -> Vec<Heading> {
    fn gather(blocks: &[Block], depth: usize, headings: &mut Vec<Heading>) {
        for block in blocks {
            let Block::Section(section) = block else { continue };
            if let Some(id) = section.id.as_ref().filter(|_| section.role != SectionRole::Notice) {
                headings.push(Heading::new(plain(&section.title), id, depth));
            }
            if depth < 2 {
                gather(&section.body, depth + 1, headings);
            }
        }
    }
    let mut headings = Vec::new();
    gather(body, 1, &mut headings);
    if headings.len() > LONGEST_OUTLINE {
        headings.retain(|heading| heading.depth == 1);
    }
    headings
}
