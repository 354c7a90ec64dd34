//! The view of a page that a source has.

use itertools::Itertools;
use tera::Value;

use super::{View, Views, heading, list, object};
use crate::base::text::shortened;
use crate::base::url;
use crate::model::{Block, PageId, PageKind, Section, SectionRole, plain};
use crate::write::html::content::{Badges, GenericUse, Writer, generic_id};

/// "On this page" leaves the second level out rather than grow longer than this.
const LONGEST_OUTLINE: usize = 40;

impl Views {
    pub(in crate::write::html) fn page(&self, id: PageId) -> View {
        let linked = &self.library.pages[id];
        let view = self.view("page.html", &linked.path, &linked.page.title, Some(linked.source));
        self.with_page(view, id, Vec::new())
            .with("breadcrumbs", self.breadcrumbs(id))
            .with("trail", linked.trail.iter().join("."))
            .with("versions", self.versions(linked.source, Some(id)))
    }

    /// Adds a page's content and what relates to it. `more_headings` are those that the template puts after it.
    pub(super) fn with_page(&self, view: View, id: PageId, more_headings: Vec<Value>) -> View {
        self.with_page_at(view, id, &self.library.pages[id].path, more_headings)
    }

    /// The same for the file at `path`, which need not be the page's own.
    pub(super) fn with_page_at(&self, view: View, id: PageId, path: &str, more_headings: Vec<Value>) -> View {
        let page = &self.library.pages[id].page;
        let (related, related_headings) = self.related(id);
        let body = page.body.peek();
        view.with("page", self.page_view(id, &body, path))
            .with("description", shortened(&plain(&page.summary), super::SUMMARY_BYTES))
            .with("outline", [outline(&body), more_headings, related_headings].concat())
            .with("related", related)
    }

    fn page_view(&self, id: PageId, body: &[Block], path: &str) -> Value {
        let (linked, source) = (&self.library.pages[id], self.library.source_of(id));
        let page = &linked.page;
        let Badges { shared, by_symbol } = Badges::of(&self.library, linked, body, path);
        let mut writer = Writer::new(&self.library, id, path, by_symbol);
        let title_is_code = !matches!(page.kind, PageKind::Guide | PageKind::Group | PageKind::Keywords)
            && page
                .title
                .split(", ")
                .all(|name| !name.contains(' ') || name.contains("operator") || page.kind == PageKind::Class)
            && (page.kind != PageKind::Reference || page.symbols.iter().any(|s| page.title.contains(&s.name)));
        let edit_pattern = source.settings.edit_url.as_ref().filter(|_| !page.file.is_empty());
        let [previous, next] = self.neighbours(id).map(|page| page.map(|page| self.page_link(page)));
        object! {
            "title": &*page.title,
            "kind": Value::from_serializable(&page.kind),
            "title_is_code": title_is_code,
            "badges": list(shared, |(badge, html)| object! {"kind": <&str>::from(badge.kind), "label": badge.label, "html": html}),
            "summary_html": writer.inlines_html(&page.summary),
            "body_html": Value::safe_string(&writer.blocks_html(body)),
            "footnotes_html": writer.footnotes_html(),
            "notice_html": writer.blocks_html(&page.notice.peek()),
            // These three depend on what was written above.
            "has_rules": writer.has_rules,
            "anchors": writer.unplaced_anchors(),
            "generics": list(&writer.generics_met, |&used| self.generic_view(id, used)),
            "file": &*page.file,
            "reformatted": source.is_reformatted() && !page.is_compiled,
            "edit_url": edit_pattern.map(|pattern| pattern.replace("{path}", &url::address(&page.file, None))),
            "previous": previous,
            "next": next,
        }
    }

    fn generic_view(&self, page: PageId, used @ (number, narrowing): GenericUse) -> Value {
        let generic = &self.library.pages[page].page.generics[number];
        let members = narrowing.map_or(&generic.members, |at| &generic.narrowings[at].members);
        let members = list(members, |name| self.name_link(name, self.library.name_in_code(page, None, name)));
        object! {"id": generic_id(used), "name": &*generic.name, "narrowed": narrowing.is_some(), "members": members}
    }
}

fn outline(body: &[Block]) -> Vec<Value> {
    fn sections(blocks: &[Block]) -> impl Iterator<Item = &Section> {
        blocks.iter().filter_map(|block| if let Block::Section(section) = block { Some(section) } else { None })
    }
    let mut shown = Vec::new();
    for section in sections(body) {
        shown.push((section, 1));
        shown.extend(sections(&section.body).map(|inner| (inner, 2)));
    }
    shown.retain(|(section, _)| section.id.is_some() && section.role != SectionRole::Notice);
    if shown.len() > LONGEST_OUTLINE {
        shown.retain(|&(_, depth)| depth == 1);
    }
    shown.iter().filter_map(|&(own, depth)| Some(heading(&plain(&own.title), own.id.as_ref()?, depth))).collect()
}
