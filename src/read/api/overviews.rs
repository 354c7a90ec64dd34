//! The pages that are not about one name: groups, guides, files and listings.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::catalog::Catalog;
use super::contents::{Sheet, index};
use super::names::{MAIN_PAGE, file_page, group_page, guide_page, listing_page};
use super::prose::{Layout, borrowed_brief, fact};
use super::{Docs, File, Topic};
use crate::base::cfamily::Language;
use crate::base::slash_path::last_part;
use crate::model::*;

/// The topics of one sort, with each one's place among them.
struct Tree<'a> {
    topics: &'a [Topic],
    page: fn(&str) -> String,
    parents: Vec<Option<usize>>,
    children: Vec<Vec<usize>>,
    orders: Vec<i64>,
}

impl<'a> Tree<'a> {
    /// `mentioned` are the ids that the main page links to, which come first in their order.
    fn new(topics: &'a [Topic], page: fn(&str) -> String, mentioned: &[&str], first_order: i64) -> Self {
        let places: FxHashMap<_, _> = topics.iter().map(|topic| &*topic.id).zip(0..).collect();
        let place = |id: &str| places.get(id).copied();
        let mut parents: Vec<_> = topics.iter().map(|topic| place(topic.parent.as_ref()?)).collect();
        for (at, topic) in topics.iter().enumerate() {
            topic
                .children
                .iter()
                .filter_map(|id| place(id))
                .for_each(|child: usize| _ = parents[child].get_or_insert(at));
        }
        let named =
            topics.iter().flat_map(|topic| &topic.children).map(String::as_str).chain(mentioned.iter().copied());
        let mut orders = vec![i64::MAX; topics.len()];
        for (order, at) in (first_order..).zip(named.filter_map(place).chain(0..topics.len())) {
            orders[at] = orders[at].min(order);
        }
        let mut children = vec![Vec::new(); topics.len()];
        for (at, parent) in parents.iter_mut().enumerate() {
            *parent = parent.filter(|&parent| parent != at && topics[parent].id != MAIN_PAGE);
            parent.iter().for_each(|&parent| children[parent].push(at));
        }
        children.iter_mut().for_each(|list| list.sort_by_key(|&at| orders[at]));
        Self { topics, page, parents, children, orders }
    }

    fn page(&self, at: usize, kind: PageKind, body: Vec<Block>) -> Page {
        let topic = &self.topics[at];
        let parent = self.parents[at].map(|parent| (self.page)(&self.topics[parent].id));
        Page {
            name: (self.page)(&topic.id),
            kind,
            title: title(topic).to_owned(),
            summary: topic.docs.brief.clone(),
            body,
            file: topic.file.to_string(),
            placement: Placement { parent, order: Some(self.orders[at]), ..Placement::default() },
            ..Page::default()
        }
    }
}

fn title(topic: &Topic) -> &str {
    match (&*topic.title, &*topic.id) {
        ("", MAIN_PAGE) => "Overview",
        ("", id) => id,
        (title, _) => title,
    }
}

fn page_symbol(name: &str, docs: &Docs) -> Symbol {
    Symbol { summary: plain(&docs.brief), ..Symbol::new(name, Kind::Page) }
}

fn file_link(file: &File, text: &str) -> Inline {
    Inline::link(Target::page(file_page(&file.path)), vec![Inline::code(Role::Literal, text)], None)
}

fn index_section(title: &str, rows: Vec<(Inline, Vec<Inline>)>) -> Option<Block> {
    (!rows.is_empty()).then(|| Block::section(title, SectionRole::Index, vec![index(rows)]))
}

/// The page that shows a file's text.
pub(super) fn listing(file: File) -> Option<Page> {
    let extension = file.path.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    let language = extension.filter(|it| Language::named(it).is_some()).unwrap_or_else(|| "cpp".to_owned());
    let about = fact("Documentation:", [file_link(&file, &file.path)]);
    Some(Page {
        name: listing_page(&file.path),
        kind: PageKind::Listing,
        title: format!("Source of {}", last_part(&file.path)),
        body: about.into_iter().chain([Block::Listing { language, text: file.listing? }]).collect(),
        file: file.path.to_string(),
        placement: Placement { parent: Some(file_page(&file.path)), ..Placement::default() },
        ..Page::default()
    })
}

impl Catalog<'_> {
    pub(super) fn overviews(&self) -> Vec<Page> {
        let mentioned = self.mentioned_on_main_page();
        let guides = Tree::new(&self.api.guides, guide_page, &mentioned, 0);
        let after_guides = guides.orders.iter().max().map_or(0, |last| last + 1);
        let groups = Tree::new(&self.api.groups, group_page, &mentioned, after_guides);
        let mut files_in_group = FxHashMap::<_, Vec<_>>::default();
        for file in &self.api.files {
            file.groups.iter().for_each(|group| files_in_group.entry(&**group).or_default().push(file));
        }
        let guide_pages = (0..guides.topics.len()).into_par_iter().map(|at| {
            guides.page(at, PageKind::Guide, self.prose(&guides.topics[at].docs, "", Layout::Sections, Vec::new()))
        });
        let group_pages = (0..groups.topics.len())
            .into_par_iter()
            .map(|at| self.group(&groups, at, files_in_group.get(&*groups.topics[at].id).map_or(&[], Vec::as_slice)));
        guide_pages.chain(group_pages).chain(self.api.files.par_iter().map(|file| self.file(file))).collect()
    }

    fn mentioned_on_main_page(&self) -> Vec<&str> {
        let mut names = Vec::new();
        for main in self.api.guides.iter().filter(|guide| guide.id == MAIN_PAGE) {
            each_run(&main.docs.details, &mut |run| {
                each_inline(run, &mut |inline| {
                    if let Inline::Link(link) = inline
                        && let Target::Symbol { name, .. } = &link.target
                    {
                        names.push(name.as_str());
                    }
                });
            });
        }
        names
    }

    fn group(&self, tree: &Tree<'_>, at: usize, files: &[&File]) -> Page {
        let group = &tree.topics[at];
        let (name, items) = (group_page(&group.id), self.in_group.get(&*group.id).map_or(&[][..], Vec::as_slice));
        let mut sheet = Sheet::new(self, &name, common_scope(items));
        sheet.symbols.push(page_symbol(title(group), &group.docs));
        let subgroups = tree.children[at].iter().map(|&child| &tree.topics[child]).map(|child| {
            let link = Inline::link(Target::page(group_page(&child.id)), vec![Inline::text(title(child))], None);
            (link, borrowed_brief(Some(&child.docs)))
        });
        let files = files.iter().map(|file| (file_link(file, &file.path), borrowed_brief(Some(&file.docs))));
        let mut contents = Vec::from_iter(index_section("Topics", subgroups.collect()));
        contents.extend(sheet.overview(items));
        contents.extend(index_section("Files", files.collect()));
        let body = self.prose(&group.docs, "", Layout::Sections, contents);
        Page { symbols: sheet.symbols, ..tree.page(at, PageKind::Group, body) }
    }

    fn file(&self, file: &File) -> Page {
        let (name, items) = (file_page(&file.path), self.in_file.get(&*file.path).map_or(&[][..], Vec::as_slice));
        let mut sheet = Sheet::new(self, &name, common_scope(items));
        sheet.symbols.push(page_symbol(last_part(&file.path), &file.docs));
        let include = |written: &String| match self.find_file(written, &file.path) {
            Some(included) => (file_link(included, written), borrowed_brief(Some(&included.docs))),
            None => (Inline::code(Role::Literal, written), Vec::new()),
        };
        let mut contents = Vec::from_iter(index_section("Includes", file.includes.iter().map(include).collect()));
        contents.extend(sheet.overview(items));
        let source = Inline::link(Target::page(listing_page(&file.path)), vec![Inline::text("View the source")], None);
        let mut body = Vec::from_iter(file.listing.is_some().then(|| Block::Paragraph(vec![source])));
        body.extend(self.prose(&file.docs, "", Layout::Sections, contents));
        let folders = file.path.rsplit_once('/').into_iter().flat_map(|(folders, _)| folders.split('/'));
        let category = ["Files"].into_iter().chain(folders).map(str::to_owned).collect();
        Page {
            kind: PageKind::File,
            title: file.path.to_string(),
            summary: file.docs.brief.clone(),
            symbols: sheet.symbols,
            body,
            notice: file.notice.clone(),
            file: file.path.to_string(),
            placement: Placement { category, label: Some(last_part(&file.path).to_owned()), ..Placement::default() },
            name,
            ..Page::default()
        }
    }
}

/// The outermost scope of the items that have one. A list needn't repeat it on every row.
fn common_scope<'a>(items: &[super::catalog::Item<'a>]) -> &'a str {
    let scopes = items.iter().map(|(_, entity)| &*entity.declaration.scope).filter(|scope| !scope.is_empty());
    scopes.min_by_key(|scope| scope.len()).unwrap_or_default()
}
