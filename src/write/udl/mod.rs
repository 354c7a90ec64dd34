//! Highlighting and auto-completion for Notepad++.

mod completion;
mod definition;
mod syntax;

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use super::inputs::refuse_inputs;
use super::ownership::site_id;
use super::{Exported, source_notices};
use crate::base::cfamily::{Language, Word};
use crate::base::diagnostic::{Diagnostic, Result, count};
use crate::base::url;
use crate::link::{Library, SourceId, SymbolId};
use crate::model::{Config, KeywordGroup, KeywordList, Kind};
use crate::site::Compiled;
use crate::site::output::{in_the_way, write_file};

/// Notepad++ loads no more definitions than this, and each language has a light and a dark one.
const MAX_DEFINITIONS: usize = 30;
/// Notepad++ keeps 63 characters of a name, and the dark variant's is longer.
const MAX_NAME_CHARACTERS: usize = 50;
/// Tells the files of an export from those of the user.
pub(super) const SIGNATURE: &str = "<!-- Written by refsite";
const COMPLETION_FOLDER: &str = "autoCompletion";

/// One language to write.
struct Entry<'a> {
    list: KeywordList,
    source: SourceId,
    /// Those of its words that are documented, sorted.
    names: Vec<(&'a str, SymbolId)>,
}

/// Writes the file `out`, or a file inside it if it is a folder or has no extension.
pub(crate) fn export(compiled: &Compiled, config: &Config, out: &Path) -> Result<Exported> {
    let library = &*compiled.library;
    let entries = entries(library);
    let Some(first) = entries.first() else {
        let fault = Diagnostic::error("nothing-to-export", "found no function, type, constant or keyword to list");
        return Err(fault.hint("choose a source that documents some with --source"));
    };
    let is_folder = out.is_dir() || out.extension().is_none();
    let own_name = || format!("{}.udl.xml", url::segment_from(&first.list.name));
    let path = if is_folder { out.join(own_name()) } else { out.to_owned() };
    let notices = entries.iter().flat_map(|entry| source_notices(&library.catalog.sources[entry.source]));
    let lists: Vec<_> = entries.iter().map(|entry| &entry.list).collect();
    let site = site_id(config, &library.catalog.sources[first.source].settings, path.parent().unwrap_or(&path));
    let signature = format!("{SIGNATURE} for the site {site}. -->");
    let mut files = vec![(path.clone(), document(&signature, &notices.collect(), &definition::all(&lists)?))];

    // Notepad++ finds a language's completions by its name.
    let folder = path.with_file_name(COMPLETION_FOLDER);
    for entry in &entries {
        let (elements, notices) = completion::of(library, entry);
        let text = document(&signature, &notices, &elements);
        for name in [entry.list.name.clone(), definition::dark_name(&entry.list)] {
            files.push((folder.join(format!("{name}.xml")), text.clone()));
        }
    }
    refuse_inputs(files.iter().map(|(file, _)| file.as_path()), config, compiled)?;
    for (file, text) in files.iter().filter(|(file, _)| file != out) {
        refuse_foreign(file, text, &signature)?;
    }
    files.iter().try_for_each(|(file, text)| write_file(file, text.as_bytes()))?;
    let excess = (entries.len() * 2 > MAX_DEFINITIONS).then(|| {
        let message = format!("wrote {} definitions, and Notepad++ loads {MAX_DEFINITIONS}", entries.len() * 2);
        Diagnostic::warning("udl-too-long", message).hint("choose fewer sources with --source")
    });
    let contents = lists.iter().map(|list| format!("{} ({})", list.name, count(list.words().count(), "word")));
    Ok(Exported {
        contents: contents.collect::<Vec<_>>().join(", "),
        advice: format!(
            "Copy it to %AppData%\\Notepad++\\userDefineLangs, and the files in {} to the {COMPLETION_FOLDER} folder \
             beside notepad++.exe. Then restart Notepad++.",
            folder.display()
        ),
        path,
        diagnostics: excess.into_iter().collect(),
    })
}

/// Fails unless a file that the user didn't name is missing, or is from an earlier export of this site.
fn refuse_foreign(file: &Path, text: &str, signature: &str) -> Result<()> {
    let opening =
        |text: &str| Some(text.split_once("<NotepadPlus>")?.1.split_inclusive('\n').take(3).collect::<String>());
    match std::fs::read_to_string(file) {
        Err(_) if file.symlink_metadata().is_err() => Ok(()),
        Ok(found) if found.contains(signature) => Ok(()),
        Ok(found) if found.contains(SIGNATURE) => {
            Err(Diagnostic { message: format!("{} is from another site's export", file.display()), ..in_the_way(file) })
        }
        // Those of refsite 0.1 have no signature, and are known by opening exactly as `text` does, to the space.
        Ok(found) if opening(&found) == opening(text) => Ok(()),
        _ => Err(in_the_way(file)),
    }
}

/// A language for each dialect of each source. Where nothing is documented, the site's keyword lists as they are.
fn entries(library: &Library) -> Vec<Entry<'_>> {
    let mut entries: Vec<_> = (0..library.catalog.sources.len()).flat_map(|id| documented(library, id)).collect();
    if entries.is_empty() {
        let lists = library.pages.iter().filter_map(|linked| Some((linked.page.keywords.as_deref()?, linked.source)));
        entries.extend(lists.map(|(list, source)| Entry { list: list.clone(), source, names: Vec::new() }));
    }
    let mut taken = BTreeSet::new();
    for (number, Entry { list, .. }) in (1..).zip(&mut entries) {
        let name = url::file_name(&list.name.chars().take(MAX_NAME_CHARACTERS).collect::<String>());
        list.name = if taken.insert(name.to_lowercase()) { name } else { format!("{name} ({number})") };
    }
    entries
}

fn documented(library: &Library, source: SourceId) -> Vec<Entry<'_>> {
    let mut by_dialect = BTreeMap::<_, Vec<_>>::new();
    for (name, id) in library.typed_names(source) {
        by_dialect.entry(library.pages[id.page].page.dialect.as_deref()).or_default().push((name, id));
    }
    let (label, is_alone) = (library.catalog.sources[source].label(), by_dialect.len() == 1);
    let entry = |(key, names): (Option<&str>, Vec<_>)| {
        let dialect = library.catalog.dialects.iter().find(|dialect| Some(&*dialect.key) == key);
        let language = key.and_then(Language::named).unwrap_or(Language::Cpp);
        let list = KeywordList {
            name: match dialect {
                Some(dialect) if !is_alone && !label.contains(&dialect.title) => format!("{label} {}", dialect.title),
                _ => label.clone(),
            },
            groups: groups(library, &names, language),
            ..syntax::of(language, dialect)
        };
        Entry { list, source, names }
    };
    by_dialect.into_iter().map(entry).collect()
}

/// Keywords, types, functions and constants.
fn groups(library: &Library, names: &[(&str, SymbolId)], language: Language) -> Vec<KeywordGroup> {
    let [keywords, types, functions, constants] = [0, 1, 2, 3];
    let documented = names.iter().map(|&(name, id)| {
        let group = match library.symbol(id).kind {
            Kind::Keyword => keywords,
            Kind::Function => functions,
            kind if kind.is_type() || kind == Kind::Namespace => types,
            _ => constants,
        };
        (name.to_owned(), group)
    });
    let reserved = syntax::reserved(language).map(|(word, sort)| match sort {
        Word::Keyword => (word, keywords),
        Word::Type => (word, types),
        Word::Literal => (word, constants),
    });
    let mut groups: [Vec<String>; 4] = Default::default();
    // A word is in one group, and the language has the last say.
    for (word, group) in documented.chain(reserved).collect::<BTreeMap<_, _>>() {
        groups[group].push(word);
    }
    (1..).zip(groups).map(|(number, words)| KeywordGroup::new(number, false, words)).collect()
}

/// A file of Notepad++'s, with each notice as a comment.
fn document(signature: &str, notices: &BTreeSet<String>, elements: &str) -> String {
    // A comment can't hold `--`, and no XML can hold a control character.
    let comment = |notice: &String| {
        format!("<!-- {} -->\n", notice.replace(char::is_control, " ").replace("--", "- -").replace("--", "- -"))
    };
    let comments: String = notices.iter().map(comment).collect();
    format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n{signature}\n{comments}<NotepadPlus>\n{elements}</NotepadPlus>\n"
    )
}
