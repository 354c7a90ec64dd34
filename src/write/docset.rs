//! A docset for Dash and Zeal: the site's pages without its frame, and an index of names.

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashMap;

use super::ownership::{Claim, Ownership, source_in};
use super::{Exported, absolute};
use crate::base::diagnostic::{Diagnostic, Result, count};
use crate::base::url;
use crate::link::{Library, LinkedPage};
use crate::model::{Config, Inline, Kind, Page, PageKind, Standing, Symbol, each_inline, each_run};
use crate::site::output::{Output, Product};
use crate::site::{self, Compiled};
use crate::write::html::{Audience, Renderer, escaped};

const DOCUMENTS: &str = "Contents/Resources/Documents/";
const INDEX: &str = "Contents/Resources/docSet.dsidx";
const PROPERTIES: &str = "Contents/Info.plist";
const METADATA: &str = "meta.json";

/// A row of the index: name, type and address.
type Row = (String, &'static str, String);

/// What the docset is called, and where it opens.
struct Identity<'a> {
    title: String,
    /// What people type before a colon to search this docset alone.
    keyword: String,
    version: Option<&'a str>,
    start: String,
}

/// Writes into `out` if it is named like a docset, else into a folder inside it.
pub(crate) fn export(compiled: &Compiled, config: &Config, keys: &[String], out: &Path) -> Result<Exported> {
    let library = compiled.library.clone();
    let identity = Identity::of(&library, config);
    let is_docset = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("docset"));
    let own_name = || format!("{}.docset", url::segment_from(&identity.title));
    let folder = if is_docset { out.to_owned() } else { out.join(own_name()) };
    let renderer = Renderer::new(library.clone(), config, Audience::Docset)?;
    let rows: BTreeSet<Row> = library.pages.iter().flat_map(|linked| rows_of(&library, linked)).collect();
    let described = [index(&rows)?, identity.properties().into_bytes(), identity.metadata().into_bytes()];

    let output = Output::open(&folder, Product::Docset)?;
    let ownership = Ownership::new(config, keys, compiled, &folder);
    // A docset has one index, so it can't keep another export's pages beside these.
    if let Some(note) = output.earlier().values().find(|note| ownership.claim(note) == Claim::Foreign) {
        let message = format!("{} holds the export of another site or source, `{}`", folder.display(), source_in(note));
        let hint = "give --out another path, name both sources with --source, or delete that docset";
        return Err(Diagnostic::error("foreign-file", message).hint(hint));
    }
    let own_files = [INDEX, PROPERTIES, METADATA].map(String::from);
    output.write(&own_files, |_| String::new(), |file| Ok(described[file].clone().into()))?;
    let pages: FxHashMap<_, _> = library.pages.iter().map(|linked| (&linked.path, &linked.page)).collect();
    let paths: Vec<_> = renderer.paths().iter().map(|path| format!("{DOCUMENTS}{path}")).collect();
    let note = |file| renderer.page(file).map(|linked| ownership.note(linked)).unwrap_or_default();
    output.write(&paths, note, |file| {
        let Some(page) = pages.get(&renderer.paths()[file]) else { return site::content_of(&renderer, file) };
        let html = site::render(&renderer, file)?;
        Ok(with_formula_texts(&with_contents(&String::from_utf8_lossy(&html), page), page).into_bytes().into())
    })?;
    Ok(Exported {
        diagnostics: output.finish(|_, note| ownership.claim(note) == Claim::Unread)?,
        contents: format!("{}, {}", count(library.pages.len(), "page"), count(rows.len(), "index row")),
        advice: format!(
            "For Zeal, move {} into the folder under Preferences > General > Docset storage, and restart it.\n\
             For Dash, double-click it. Then `{}:` before a search keeps to this docset.",
            absolute(&folder),
            identity.keyword
        ),
        path: folder,
    })
}

impl<'a> Identity<'a> {
    fn of(library: &'a Library, config: &Config) -> Self {
        match &library.catalog.sources[..] {
            [only] => Self {
                title: only.label(),
                keyword: only.settings.name.to_lowercase(),
                version: only.settings.version.as_deref(),
                start: url::address(&url::source_index(&only.folder), None),
            },
            _ => Self {
                title: config.title.clone(),
                keyword: url::segment_from(&config.title).to_lowercase(),
                version: None,
                start: url::HOME.to_owned(),
            },
        }
    }

    fn properties(&self) -> String {
        let identifier = url::segment_from(&self.title).to_lowercase();
        let strings = [
            ("CFBundleIdentifier", identifier.as_str()),
            ("CFBundleName", &self.title),
            ("DocSetPlatformFamily", &self.keyword),
            ("DashDocSetFamily", "dashtoc"),
            ("dashIndexFilePath", &self.start),
        ];
        let entries =
            strings.map(|(key, value)| format!("  <key>{key}</key>\n  <string>{}</string>\n", escaped(value)));
        format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n\
             <!DOCTYPE plist PUBLIC \"-//Apple//DTD PLIST 1.0//EN\" \"http://www.apple.com/DTDs/PropertyList-1.0.dtd\">\n\
             <plist version=\"1.0\">\n<dict>\n{}  <key>isDashDocset</key>\n  <true/>\n</dict>\n</plist>\n",
            entries.concat()
        )
    }

    fn metadata(&self) -> String {
        let (name, version) = (url::segment_from(&self.title), self.version.unwrap_or_default());
        format!("{:#}\n", serde_json::json!({"name": name, "title": self.title, "version": version}))
    }
}

fn rows_of(library: &Library, linked: &LinkedPage) -> Vec<Row> {
    let (page, mut rows) = (&linked.page, Vec::new());
    // A bare keyword would only stand beside the real page of its name.
    let is_alone = library.catalog.sources.len() == 1;
    for symbol in page.symbols.iter().filter(|symbol| symbol.standing < Standing::Listed || is_alone) {
        let qualified = symbol.qualified();
        let address = url::address(&linked.path, Some(&url::symbol_anchor(&qualified)));
        let names = [&*qualified].into_iter().chain(symbol.members.iter().map(String::as_str));
        rows.extend(names.map(|name| (name.to_owned(), entry_type(symbol, page), address.clone())));
    }
    let is_named = |(name, ..): &Row| page.title.split(", ").any(|part| part == name);
    if page.kind != PageKind::Listing && !page.title.is_empty() && !rows.iter().any(is_named) {
        rows.push((page.title.clone(), page_type(page), url::address(&linked.path, None)));
    }
    rows
}

fn entry_type(symbol: &Symbol, page: &Page) -> &'static str {
    match symbol.kind {
        Kind::Function if page.kind != PageKind::Class || symbol.scope.is_empty() => "Function",
        Kind::Function if symbol.scope.rsplit("::").next() == Some(&symbol.name) => "Constructor",
        Kind::Function => "Method",
        Kind::Macro => "Macro",
        Kind::Type => "Type",
        Kind::Struct => "Struct",
        Kind::Class => "Class",
        Kind::Union => "Union",
        Kind::Enum => "Enum",
        Kind::Constant | Kind::ErrorCode => "Constant",
        Kind::Variable => "Variable",
        Kind::Field => "Field",
        Kind::Keyword => "Keyword",
        Kind::Extension => "Extension",
        Kind::Namespace => "Namespace",
        Kind::Command => "Command",
        Kind::Page => page_type(page),
    }
}

fn page_type(page: &Page) -> &'static str {
    match page.kind {
        PageKind::Group => "Module",
        PageKind::File => "File",
        _ => "Guide",
    }
}

/// `html` with the markers that Dash makes a page's contents from, before each element that has a symbol's id.
fn with_contents(html: &str, page: &Page) -> String {
    const ID: &str = " id=\"";
    let symbols: FxHashMap<_, _> = page.symbols.iter().map(|own| (url::symbol_anchor(&own.qualified()), own)).collect();
    let (mut marked, mut written) = (String::with_capacity(html.len()), 0);
    for (at, _) in html.match_indices(ID) {
        let symbol = html[at + ID.len()..].split_once('"').and_then(|(id, _)| symbols.get(id));
        let (Some(symbol), Some(tag)) = (symbol, html[written..at].rfind('<')) else { continue };
        let (kind, name) = (entry_type(symbol, page), url::query_value(&symbol.name));
        marked.push_str(&html[written..written + tag]);
        marked.push_str(&format!("<a name=\"//apple_ref/cpp/{kind}/{name}\" class=\"dashAnchor\"></a>"));
        written += tag;
    }
    marked + &html[written..]
}

/// `html` with each formula's text after it, which the style sheet shows where there is no MathML, as in older Zeals.
fn with_formula_texts(html: &str, page: &Page) -> String {
    let mut texts = FxHashMap::default();
    let mut note = |run| {
        each_inline(run, &mut |inline| {
            if let Inline::Math(formula) = inline {
                texts.insert(formula.mathml.as_str(), formula.text.as_str());
            }
        });
    };
    note(&page.summary[..]);
    page.block_lists().for_each(|blocks| each_run(blocks, &mut note));
    let with_text = |piece: &str| match piece.rfind("<math").and_then(|start| texts.get(&piece[start..])) {
        Some(text) => format!("{piece}<span class=\"formula-text\">{}</span>", escaped(text)),
        None => piece.to_owned(),
    };
    html.split_inclusive("</math>").map(with_text).collect()
}

/// The bytes of the SQLite file.
fn index(rows: &BTreeSet<Row>) -> Result<Vec<u8>> {
    let scratch = tempfile::tempdir().map_err(|error| Diagnostic::io("write in", &std::env::temp_dir(), &error))?;
    let path = scratch.path().join("index");
    let fill = || -> rusqlite::Result<()> {
        let database = rusqlite::Connection::open(&path)?;
        database.execute_batch(
            "PRAGMA synchronous = OFF; BEGIN;
             CREATE TABLE searchIndex(id INTEGER PRIMARY KEY, name TEXT, type TEXT, path TEXT);
             CREATE UNIQUE INDEX anchor ON searchIndex (name, type, path);",
        )?;
        let mut insert = database.prepare("INSERT INTO searchIndex(name, type, path) VALUES (?1, ?2, ?3)")?;
        rows.iter().try_for_each(|(name, kind, address)| insert.execute((name, kind, address)).map(drop))?;
        database.execute_batch("COMMIT")
    };
    fill().map_err(|error| Diagnostic::io("write", &path, &std::io::Error::other(error)))?;
    std::fs::read(&path).map_err(|error| Diagnostic::io("read", &path, &error))
}
