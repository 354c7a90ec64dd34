//! The pages that are not about one name: groups, files and listings.

use super::contents::{Contents, index};
use super::prose::{Layout, borrowed_brief, fact};
use super::topics::title;
use super::{Composer, Item, list};
use crate::base::cfamily::Language;
use crate::base::slash_path::last_part;
use crate::model::*;

fn file_link(path: &str, text: &str) -> Inline {
    Inline::link(Target::page(file_page(path)), vec![Inline::code(Role::Literal, text)], None)
}

fn index_section(title: &str, rows: Vec<(Inline, Vec<Inline>)>) -> Option<Block> {
    (!rows.is_empty()).then(|| Block::section(title, SectionRole::Index, vec![index(rows)]))
}

/// The page that shows the `text` of a file.
pub(super) fn listing(path: &str, text: String) -> Page {
    let extension = path.rsplit_once('.').map(|(_, extension)| extension.to_ascii_lowercase());
    let language = extension.filter(|it| Language::named(it).is_some()).unwrap_or_else(|| "cpp".to_owned());
    let about = fact("Documentation:", [file_link(path, path)]);
    Page {
        name: listing_page(path),
        kind: PageKind::Listing,
        title: format!("Source of {}", last_part(path)),
        body: about.into_iter().chain([Block::Listing { language, text }]).collect(),
        file: path.to_owned(),
        placement: Placement { parent: Some(file_page(path)), ..Placement::default() },
        ..Page::default()
    }
}

impl Composer<'_> {
    /// `at` is the group's place among the source's.
    pub(super) fn group_body(&self, page: PageId, at: usize) -> Vec<Block> {
        let groups = &self.outline.api.groups;
        let (group, items) = (&groups[at], list(&self.in_group, &groups[at].id));
        let subgroups = self.outline.subgroups[at].iter().map(|&child| &groups[child]).map(|child| {
            let link = Inline::link(Target::page(group_page(&child.id)), vec![Inline::text(title(child))], None);
            (link, borrowed_brief(&child.docs.brief))
        });
        let files = list(&self.files_in_group, &group.id).iter();
        let files = files.map(|file| (file_link(&file.path, &file.path), borrowed_brief(&file.docs.brief)));
        let is_in_group = |entity: &Entity| entity.groups.contains(&group.id);
        let mut contents = Contents::new(self, page, common_scope(items), &is_in_group).overview(items);
        contents.tables.splice(..0, index_section("Topics", subgroups.collect()));
        contents.tables.extend(index_section("Files", files.collect()));
        self.prose(&group.docs, "", Layout::Sections, contents)
    }

    pub(super) fn file_body(&self, page: PageId, file: &CodeFile) -> Vec<Block> {
        let include = |written: &String| match self.library.file_called(self.source, written, &file.path) {
            Some(included) => {
                let included = &self.library.pages[included].page;
                (file_link(&included.file, written), borrowed_brief(&included.summary))
            }
            None => (Inline::code(Role::Literal, written), Vec::new()),
        };
        let items = list(&self.in_file, &file.path);
        let mut includes = index_section("Includes", file.includes.iter().map(include).collect());
        if let Some(Block::Section(includes)) = &mut includes {
            includes.body.extend(self.graph(SymbolId { page, index: 0 }, GraphKind::Includes));
        }
        let is_in_file = |entity: &Entity| entity.place.file == file.path;
        let mut contents = Contents::new(self, page, common_scope(items), &is_in_file).overview(items);
        contents.details.splice(..0, includes.into_iter().chain(self.included_by(page)));
        let mut body = Vec::new();
        if let Some(&(page, true)) = self.files.get(&*file.path) {
            let listing = Target::Resolved(Location { page, anchor: None });
            body.push(Block::Paragraph(vec![Inline::link(listing, vec![Inline::text("View the source")], None)]));
        }
        body.extend(self.prose(&file.docs, "", Layout::Sections, contents));
        body
    }
}

/// The outermost scope of the items that have one. A list needn't repeat it on every row.
fn common_scope<'a>(items: &[Item<'a>]) -> &'a str {
    let scopes = items.iter().map(|(_, entity)| &*entity.declaration.scope).filter(|scope| !scope.is_empty());
    scopes.min_by_key(|scope| scope.len()).unwrap_or_default()
}
