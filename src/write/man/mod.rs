//! Manual pages: one for each page, and an alias for each other name that it documents.

mod page;
mod table;
mod text;

use std::borrow::Cow;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::slash_path::last_part;
use crate::base::url;
use crate::link::Library;
use crate::model::{PageId, PageKind};

pub(crate) const FOLDER: &str = "man3";

/// One file of the manual.
struct Entry {
    name: String,
    /// `3`, or `3cuda` where another source has the name.
    section: String,
    /// The page that it shows, or is an alias of.
    page: PageId,
}

impl Entry {
    fn file(&self) -> String {
        format!("{}.{}", self.name, self.section)
    }
}

/// The files of a manual, by their numbers.
pub(crate) struct Manual<'a> {
    library: &'a Library,
    entries: Vec<Entry>,
    /// The number of each page's own entry.
    pages: FxHashMap<PageId, usize>,
}

impl<'a> Manual<'a> {
    /// `taken` are the files of other exports.
    pub(crate) fn new(library: &'a Library, taken: &[&str], ignores_case: bool) -> Self {
        let mut names = Names { ignores_case, ..Names::default() };
        for (name, section) in taken.iter().filter_map(|file| file.rsplit_once('.')) {
            names.files.insert((names.folded(name), section.to_owned()));
        }
        let mut manual = Self { library, entries: Vec::new(), pages: FxHashMap::default() };
        for source in 0..library.catalog.sources.len() {
            manual.add_source(source, &mut names);
        }
        manual
    }

    fn add_source(&mut self, id: usize, names: &mut Names) {
        let (library, source) = (self.library, &self.library.catalog.sources[id]);
        let letters = source.settings.key().to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        (names.own_section, names.own) = (format!("3{letters}"), FxHashSet::default());
        let typed = library.typed_names(id);
        let owner = |name: &str| typed.binary_search_by_key(&name, |&(own, _)| own).ok().map(|at| typed[at].1.page);

        for page in source.pages.clone().filter(|&page| library.pages[page].page.kind != PageKind::Listing) {
            let path = &library.pages[page].page.name;
            let stem = match last_part(path) {
                _ if source.front_page == Some(page) => &source.settings.name,
                stem => stem,
            };
            // A guide that is called `sin` must not hide the function.
            let plain = owner(stem).is_none_or(|owner| owner == page).then(|| stem.to_owned());
            let qualified = (path != stem).then(|| path.replace('/', "-"));
            let mut choices = plain.into_iter().chain(qualified).chain(url::numbered(stem).skip(1));
            self.pages.insert(page, self.entries.len());
            self.entries.push(choices.find_map(|name| names.claim(&name, page)).expect("the numbers never end"));
        }

        let symbols = library.symbols_of(id).iter().map(|&symbol| (library.symbol(symbol).qualified(), symbol.page));
        let typed = typed.iter().map(|&(name, symbol)| (Cow::Borrowed(name), symbol.page));
        let others = source.pages.clone().flat_map(|page| {
            library.pages[page].page.aliases.iter().map(move |alias| (Cow::Borrowed(alias.as_str()), page))
        });
        for (name, page) in typed.chain(symbols).chain(others).filter(|(name, _)| !name.contains(' ')) {
            if self.pages.contains_key(&page) {
                self.entries.extend(names.claim(&name, page));
            }
        }
    }

    pub(crate) fn paths(&self) -> Vec<String> {
        self.entries.iter().map(|entry| format!("{FOLDER}/{}", entry.file())).collect()
    }

    /// How many of the files are no aliases.
    pub(crate) fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// The page that a file shows, or is an alias of.
    pub(crate) fn page(&self, file: usize) -> PageId {
        self.entries[file].page
    }

    /// The name of the file that an alias leads to.
    pub(crate) fn alias_target(&self, file: usize) -> Option<String> {
        let own = self.pages[&self.page(file)];
        (own != file).then(|| self.entries[own].file())
    }

    pub(crate) fn text(&self, file: usize) -> String {
        match self.alias_target(file) {
            Some(target) => format!(".so {FOLDER}/{target}\n"),
            None => page::roff(self, &self.entries[file]),
        }
    }

    fn entry_of(&self, page: PageId) -> Option<&Entry> {
        self.pages.get(&page).map(|&number| &self.entries[number])
    }
}

/// Gives out the names. The first source to ask gets section 3, and later ones a section of their own.
#[derive(Default)]
struct Names {
    /// Each name with its section.
    files: FxHashSet<(String, String)>,
    /// The names that the present source has.
    own: FxHashSet<String>,
    own_section: String,
    ignores_case: bool,
}

impl Names {
    fn folded(&self, name: &str) -> String {
        if self.ignores_case { name.to_lowercase() } else { name.to_owned() }
    }

    /// A new entry, unless the source has this name already.
    fn claim(&mut self, name: &str, page: PageId) -> Option<Entry> {
        let name = url::file_name(&name.replace(' ', "-"));
        let key = self.folded(&name);
        if !self.own.insert(key.clone()) {
            return None;
        }
        // Sources of several sites may have one name.
        let further = (2..).map(|number| format!("{}{number}", self.own_section));
        let mut sections = ["3", &self.own_section].into_iter().map(String::from).chain(further);
        let section = sections.find(|section| self.files.insert((key.clone(), section.clone())))?;
        Some(Entry { name, section, page })
    }
}
