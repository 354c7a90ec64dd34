//! Manual pages: one for each page, and an alias for each other name that it documents.

mod page;
mod table;
mod text;

use std::borrow::Cow;
use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};

use rustc_hash::{FxHashMap, FxHashSet};

use super::ownership::{Claim, Ownership};
use super::{Exported, absolute};
use crate::base::diagnostic::{Result, count};
use crate::base::slashed::last_part;
use crate::base::url;
use crate::link::Library;
use crate::model::{Config, PageId, PageKind};
use crate::site::Compiled;
use crate::site::output::{Output, Product};

const FOLDER: &str = "man3";

/// One file of the manual.
struct Entry {
    name: String,
    /// `3`, or `3cuda` where another source has the name.
    section: String,
    content: Content,
}

enum Content {
    Page(PageId),
    /// Leads to the entry with this number.
    Alias(usize),
}

impl Entry {
    fn file(&self) -> String {
        format!("{}.{}", self.name, self.section)
    }

    /// The text of an alias of this entry.
    fn inclusion(&self) -> String {
        format!(".so {FOLDER}/{}\n", self.file())
    }
}

/// Writes `man3` into the folder `out`.
pub(crate) fn export(compiled: &Compiled, config: &Config, keys: &[String], out: &Path) -> Result<Exported> {
    let (library, output) = (&*compiled.library, Output::open(out, Product::Manual)?);
    let (ownership, earlier) = (Ownership::new(config, keys, compiled, out), output.earlier());
    let foreign = earlier.iter().filter(|(_, note)| ownership.claim(note) == Claim::Foreign);
    let entries = Plan::of(library, foreign.map(|(path, _)| last_part(path)), output.ignores_case());
    let paths: Vec<_> = entries.iter().map(|entry| format!("{FOLDER}/{}", entry.file())).collect();
    let page_of = |entry: &Entry| if let Content::Page(id) = entry.content { Some(id) } else { None };
    let pages: FxHashMap<_, _> = entries.iter().filter_map(|entry| Some((page_of(entry)?, entry))).collect();
    let note = |file: usize| {
        let entry = if let Content::Alias(target) = entries[file].content { &entries[target] } else { &entries[file] };
        page_of(entry).map(|id| ownership.note(&library.pages[id])).unwrap_or_default()
    };
    output.write(&paths, note, |file| {
        let text = match entries[file].content {
            Content::Page(id) => page::roff(library, id, &entries[file], &pages),
            Content::Alias(target) => entries[target].inclusion(),
        };
        Ok(text.into_bytes().into())
    })?;
    let stale = RefCell::new(Vec::new());
    let diagnostics = output.finish(|path, note| {
        let is_spared = match ownership.claim(note) {
            Claim::Outdated => false,
            Claim::Unread | Claim::Foreign => true,
            Claim::Unknown => !ownership.is_whole_site(),
        };
        stale.borrow_mut().extend((!is_spared).then(|| out.join(path)));
        is_spared
    })?;
    // The output folder removes only ordinary files.
    let is_link = |path: &&PathBuf| path.is_symlink() && path.parent() == Some(&out.join(FOLDER));
    stale.take().iter().filter(is_link).for_each(|link| _ = fs::remove_file(link));

    for (entry, path) in entries.iter().zip(&paths) {
        let Content::Alias(target) = entry.content else { continue };
        link(&out.join(path), &entries[target]);
    }
    Ok(Exported {
        path: out.to_owned(),
        contents: format!("{}, {}", count(pages.len(), "page"), count(entries.len() - pages.len(), "other name")),
        advice: format!(
            "To read them with `man` and Vim's K, add this to your shell's profile:\n  export MANPATH=\"$MANPATH:{}\"",
            absolute(out)
        ),
        diagnostics,
    })
}

/// Makes an alias a symlink, which unlike `.so` holds from any working folder. Where that fails, the `.so` stays.
#[cfg(unix)]
fn link(alias: &Path, target: &Entry) {
    if fs::read(alias).is_ok_and(|text| text == target.inclusion().as_bytes()) {
        let draft = alias.with_file_name(".refsite-link");
        if std::os::unix::fs::symlink(target.file(), &draft).and_then(|()| fs::rename(&draft, alias)).is_err() {
            let _ = fs::remove_file(draft);
        }
    }
}

#[cfg(not(unix))]
fn link(_alias: &Path, _target: &Entry) {}

/// Gives out the names. The first source to ask gets section 3, and later ones a section of their own.
struct Plan {
    entries: Vec<Entry>,
    /// Each name with its section.
    files: FxHashSet<(String, String)>,
    /// The names that the present source has.
    own: FxHashSet<String>,
    own_section: String,
    ignores_case: bool,
}

impl Plan {
    /// `taken` are the files of other exports.
    fn of<'a>(library: &Library, taken: impl Iterator<Item = &'a str>, ignores_case: bool) -> Vec<Entry> {
        let (entries, own, own_section) = Default::default();
        let folded = |name: &str| if ignores_case { name.to_lowercase() } else { name.to_owned() };
        let files = taken
            .filter_map(|file| file.rsplit_once('.'))
            .map(|(name, section)| (folded(name), section.into()))
            .collect();
        let mut plan = Self { entries, files, own, own_section, ignores_case };
        (0..library.catalog.sources.len()).for_each(|source| plan.add_source(library, source));
        plan.entries
    }

    fn add_source(&mut self, library: &Library, id: usize) {
        let source = &library.catalog.sources[id];
        let letters = source.settings.key().to_lowercase().replace(|c: char| !c.is_ascii_alphanumeric(), "");
        (self.own_section, self.own) = (format!("3{letters}"), FxHashSet::default());
        let names = library.typed_names(id);
        let owner = |name: &str| names.binary_search_by_key(&name, |&(own, _)| own).ok().map(|at| names[at].1.page);

        let mut places = vec![None; source.pages.len()];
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
            places[page - source.pages.start] = choices.find_map(|name| self.claim(&name, Content::Page(page)));
        }

        let symbols = library.symbols_of(id).iter().map(|&symbol| (library.symbol(symbol).qualified(), symbol.page));
        let typed = names.iter().map(|&(name, symbol)| (Cow::Borrowed(name), symbol.page));
        let others = source.pages.clone().flat_map(|page| {
            library.pages[page].page.aliases.iter().map(move |alias| (Cow::Borrowed(alias.as_str()), page))
        });
        for (name, page) in typed.chain(symbols).chain(others).filter(|(name, _)| !name.contains(' ')) {
            places[page - source.pages.start].and_then(|target| self.claim(&name, Content::Alias(target)));
        }
    }

    /// The number of the new entry, unless the source has this name already.
    fn claim(&mut self, name: &str, content: Content) -> Option<usize> {
        let name = url::file_name(&name.replace(' ', "-"));
        let key = if self.ignores_case { name.to_lowercase() } else { name.clone() };
        if !self.own.insert(key.clone()) {
            return None;
        }
        // Sources of several sites may have one name.
        let further = (2..).map(|number| format!("{}{number}", self.own_section));
        let mut sections = ["3", &self.own_section].into_iter().map(String::from).chain(further);
        let section = sections.find(|section| self.files.insert((key.clone(), section.clone())))?;
        self.entries.push(Entry { name, section, content });
        Some(self.entries.len() - 1)
    }
}
