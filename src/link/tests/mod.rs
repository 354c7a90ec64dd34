//! Tests of the whole link step: on pages that are built by hand, and on code, whose pages it makes.

mod dialects;
mod doxygen;
mod graph;
mod headers;
mod links;
mod navigation;
mod relations;

use std::path::Path;

use super::*;
use crate::base::url;
use crate::model::*;
use crate::read::Reading;

/// A source called `name` or `name/version`.
fn source(key: &str, pages: Vec<Page>) -> ReadSource {
    let (name, version) = key.split_once('/').map_or((key, None), |(name, version)| (name, Some(version.to_owned())));
    ReadSource {
        settings: SourceConfig { name: name.into(), version, ..SourceConfig::default() },
        format: Format::Docbook,
        reading: Reading { pages, ..Reading::default() },
        referenced: Default::default(),
    }
}

/// Reads these files as one source of code. Its pages are laid out, and the links of their comments are as written.
fn read(format: Format, files: &[(&str, &str)]) -> Reading {
    read_with(SourceConfig { format: Some(format), ..SourceConfig::default() }, files)
}

fn read_with(settings: SourceConfig, files: &[(&str, &str)]) -> Reading {
    let source = crate::read::testing::read_source(settings, files);
    let mut reading = Reading { api: Api::default(), ..source.reading.clone() };
    let (library, ..) = complete_pages(&Config::default(), vec![source], &mut reading.diagnostics);
    let mut pages: Vec<_> = library.pages.iter().map(|linked| linked.page.clone()).collect();
    // The name of a page says more in a test than its number.
    let mut name_pages = |run: &mut Vec<Inline>| {
        for inline in run {
            let Inline::Link(link) = inline else { continue };
            let Target::Resolved(Location { page, anchor }) = link.target.clone() else { continue };
            link.target = Target::Page { name: library.pages[page].page.name.clone(), fragment: anchor };
        }
    };
    for page in &mut pages {
        each_run_mut(&mut page.body, &mut name_pages);
    }
    Reading { pages, ..reading }
}

fn in_dialect(dialect: &str, key: &str, pages: Vec<Page>) -> ReadSource {
    let mut source = source(key, pages);
    source.settings.dialect = Some(dialect.into());
    source
}

fn page(name: &str, body: Vec<Block>) -> Page {
    Page { name: name.into(), title: name.into(), file: name.into(), body: body.into(), ..Page::default() }
}

fn guide(name: &str, content: Vec<Inline>) -> Page {
    Page { kind: PageKind::Guide, ..page(name, vec![Block::Paragraph(content)]) }
}

fn says(text: &str) -> Block {
    Block::Paragraph(vec![Inline::text(text)])
}

/// `float sin(float x)`. The last word of each part is its name, and `;` parts the parameters.
fn signature(text: &str) -> Signature {
    let (head, parameters) = text.strip_suffix(')').and_then(|text| text.split_once('(')).unwrap();
    let split = |part: &'_ str| {
        part.trim().rsplit_once(' ').map_or((part.into(), String::new()), |(a, b)| (a.to_owned(), b.into()))
    };
    let (returns, name) = split(head);
    let parameter = |part| {
        let (before, name) = split(part);
        Parameter { before: vec![Inline::text(before)], name, ..Parameter::default() }
    };
    Signature {
        returns: vec![Inline::text(returns)],
        name: vec![Inline::text(&name)],
        symbol: name,
        parameters: Some(parameters.split(';').filter(|part| !part.is_empty()).map(parameter).collect()),
        ..Signature::default()
    }
}

fn symbol(qualified: &str, kind: Kind) -> Symbol {
    let (scope, name) = qualified.rsplit_once("::").unwrap_or(("", qualified));
    Symbol { scope: scope.into(), ..Symbol::new(name, kind) }
}

/// A page that declares these functions.
fn entry(name: &str, declarations: &[&str]) -> Page {
    let signatures: Vec<_> = declarations.iter().map(|text| signature(text)).collect();
    let symbols = signatures.iter().map(|signature| symbol(&signature.symbol, Kind::Function)).collect();
    Page { symbols, ..page(name, vec![Block::Signatures(signatures)]) }
}

/// A page for each of these functions.
fn functions(names: &[&str]) -> Vec<Page> {
    names.iter().map(|name| entry(name, &[&format!("void {name}()")])).collect()
}

fn declaring(name: &str, kind: Kind) -> Page {
    Page { symbols: vec![symbol(name, kind)].into(), ..page(name, Vec::new()) }
}

fn with(mut page: Page, block: Block) -> Page {
    page.body.push(block);
    page
}

fn link_to(target: Target) -> Inline {
    Inline::link(target, vec![Inline::text("text")], Some(Position::line(Path::new("from"), 7)))
}

fn named(name: &str, reach: Reach) -> Target {
    Target::Symbol { name: name.into(), scope: String::new(), reach }
}

struct Site {
    library: Library,
    diagnostics: Vec<Diagnostic>,
}

impl Site {
    fn of(sources: Vec<ReadSource>) -> Self {
        Self::configured(&Config::default(), sources)
    }

    fn configured(config: &Config, sources: Vec<ReadSource>) -> Self {
        let (library, diagnostics) = link(config, sources);
        Self { library, diagnostics }
    }

    /// By its path without `.html`.
    #[track_caller]
    fn id(&self, path: &str) -> PageId {
        self.library.pages.iter().position(|linked| linked.path == format!("{path}.html")).expect(path)
    }

    #[track_caller]
    fn page(&self, path: &str) -> &LinkedPage {
        &self.library.pages[self.id(path)]
    }

    /// By `path#qualified`.
    #[track_caller]
    fn symbol(&self, place: &str) -> (&Symbol, &Ties) {
        let (path, name) = place.split_once('#').unwrap();
        let linked = self.page(path);
        let index = linked.page.symbols.iter().position(|symbol| symbol.qualified() == name).expect(place);
        (&linked.page.symbols[index], &linked.ties[index])
    }

    fn address(&self, location: &Location) -> String {
        url::address(self.library.pages[location.page].path.trim_end_matches(".html"), location.anchor.as_deref())
    }

    /// Where a name of the first source leads.
    fn find(&self, name: &str) -> Option<String> {
        self.library.table(0).best(name).map(|id| self.address(&self.library.location(id)))
    }

    /// Where each link on a page leads.
    #[track_caller]
    fn links(&self, path: &str) -> Vec<String> {
        let mut links = Vec::new();
        each_run(&self.page(path).page.body, &mut |run| links.extend(self.links_in(run)));
        links
    }

    fn links_in(&self, run: &[Inline]) -> Vec<String> {
        let mut links = Vec::new();
        each_inline(run, &mut |inline| match inline {
            Inline::Link(link) => links.push(match &link.target {
                Target::Resolved(location) => self.address(location),
                Target::External(address) | Target::File(address, _) => address.clone(),
                unresolved => panic!("{unresolved:?}"),
            }),
            _ => assert!(!matches!(inline, Inline::Anchor(id) if id.is_empty())),
        });
        links
    }

    fn text(&self, path: &str) -> String {
        let mut text = String::new();
        each_run(&self.page(path).page.body, &mut |run| push_plain(&mut text, run));
        text
    }

    fn names(&self, ids: &[SymbolId]) -> Vec<&str> {
        ids.iter().map(|&id| self.library.symbol(id).name.as_str()).collect()
    }

    fn warnings(&self) -> Vec<String> {
        self.diagnostics.iter().map(|diagnostic| format!("{} {diagnostic}", diagnostic.code)).collect()
    }
}
