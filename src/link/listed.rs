//! The navigation that a source's configuration lists, as the `nav` of a mkdocs.yml does.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::{LinkedPage, NavigationNode, Source};
use crate::base::slash_path::last_part;
use crate::base::text::capitalised;
use crate::model::{Destination, NavigationEntry, PageId};
use crate::source::Rules;

/// Folders that are nested deeper than this give no heading.
const MAX_DEPTH: usize = 32;

/// The tree of `source`, whose pages these are, or `None` if it lists none. What is withheld is not even named.
pub(super) fn navigation(source: &Source, pages: &[LinkedPage]) -> Option<Vec<NavigationNode>> {
    let manual = Some(&source.settings.manual).filter(|manual| !manual.navigation.is_empty())?;
    let mut by_file = FxHashMap::default();
    for (id, linked) in source.pages.clone().zip(pages).filter(|(_, linked)| !linked.page.file.is_empty()) {
        by_file.entry(linked.page.file.as_str()).or_insert(id);
    }
    by_file.retain(|_, id| source.front_page != Some(*id));
    let unlisted = Rules::new(&manual.unlisted).unwrap_or_default();
    let mut rest: BTreeMap<_, _> =
        by_file.iter().filter(|(file, _)| !unlisted.have(file)).map(|(&file, &id)| (file, id)).collect();
    for (file, _) in manual.listed_files() {
        rest.remove(file);
    }
    Some(Tree { pages, first: source.pages.start, by_file, rest }.nodes(&manual.navigation))
}

struct Tree<'a> {
    pages: &'a [LinkedPage],
    /// The id of the first of `pages`.
    first: PageId,
    by_file: FxHashMap<&'a str, PageId>,
    /// The pages that are left for a folder to list, by their files.
    rest: BTreeMap<&'a str, PageId>,
}

impl Tree<'_> {
    fn nodes(&mut self, entries: &[NavigationEntry]) -> Vec<NavigationNode> {
        let mut nodes = Vec::new();
        for NavigationEntry { title, destination, children } in entries {
            let mut node = NavigationNode { children: self.nodes(children), ..NavigationNode::default() };
            match destination {
                Destination::Nowhere => {}
                Destination::File(file) => node.page = self.by_file.get(file.as_str()).copied(),
                Destination::Outside(address) => node.address = Some(address.clone()),
                Destination::Folder(folder) => {
                    let start = if folder.is_empty() { String::new() } else { format!("{folder}/") };
                    let inside = self.rest.extract_if(.., |file, _| file.starts_with(&start));
                    let files: Vec<_> = inside.map(|(file, id)| (&file[start.len()..], id)).collect();
                    node = self.folder(&files, 0);
                }
            }
            let own = node.page.map(|page| self.title(page)).or(node.address.clone());
            match title.clone().or(own) {
                _ if node.page.is_none() && node.address.is_none() && node.children.is_empty() => {}
                Some(label) => nodes.push(NavigationNode { label, ..node }),
                None => nodes.extend(node.children),
            }
        }
        nodes
    }

    /// A folder with these sorted `files`. As in MkDocs, its own pages come before its folders.
    fn folder(&self, files: &[(&str, PageId)], depth: usize) -> NavigationNode {
        let (mut node, mut folders) = (NavigationNode::default(), BTreeMap::<_, Vec<_>>::new());
        for &(file, id) in files {
            let is_index = last_part(&self.pages[id - self.first].page.name) == "index";
            match file.split_once('/').filter(|_| depth < MAX_DEPTH) {
                Some((folder, rest)) => folders.entry(folder).or_default().push((rest, id)),
                None if is_index && node.page.is_none() => node.page = Some(id),
                None => {
                    let label = self.title(id);
                    node.children.push(NavigationNode { label, page: Some(id), ..NavigationNode::default() });
                }
            }
        }
        for (name, files) in folders {
            let inner = self.folder(&files, depth + 1);
            let label = inner.page.map_or_else(|| capitalised(&name.replace(['-', '_'], " ")), |id| self.title(id));
            node.children.push(NavigationNode { label, ..inner });
        }
        node
    }

    fn title(&self, page: PageId) -> String {
        self.pages[page - self.first].page.title.clone()
    }
}
