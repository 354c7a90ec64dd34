//! Where a symbol is: in the project's own header, or else on its page as Markdown.

use std::path::Path;

use gen_lsp_types::{
    BaseSymbolInformation, Location, Position, Range, SymbolKind, TextDocumentPositionParams, Uri,
    WorkspaceSymbolParams,
};
use itertools::Itertools;
use serde::Serialize;

use super::Context;
use crate::base::cfamily::tokens;
use crate::base::diagnostic::Result;
use crate::base::names::qualify;
use crate::base::text::printable;
use crate::base::url;
use crate::lsp::document::utf16_length;
use crate::lsp::loader::Snapshot;
use crate::lsp::page_copies::PageCopies;
use crate::model::{Format, Kind, PageId, Symbol, SymbolId};
use crate::search::Query;
use crate::source::read_text;

/// Each needs a file, which may have to be written.
const MOST_HITS: usize = 30;
const MOST_OVERLOADS: usize = 20;
/// How far below the start of a declaration its name is looked for.
const DECLARATION_LINES: usize = 6;

/// The crate's own type for this can't be made without a field that it has deprecated.
#[derive(Serialize)]
pub(super) struct FoundSymbol {
    #[serde(flatten)]
    about: BaseSymbolInformation,
    location: Location,
}

pub(super) fn definition(context: &Context, params: &TextDocumentPositionParams) -> Result<Option<Vec<Location>>> {
    let snapshot = context.snapshot;
    let mention = context.cursor(params).and_then(|(code, offset)| code.mention_at(&snapshot.vocabulary, offset));
    let Some(SymbolId { page, index }) = mention.map(|mention| mention.id) else { return Ok(None) };
    locations(snapshot, &mut PageCopies::of(snapshot), page, Some(index), MOST_OVERLOADS).map(Some)
}

pub(super) fn search(context: &Context, params: WorkspaceSymbolParams) -> Result<Vec<FoundSymbol>> {
    let (snapshot, mut copies, mut found) = (context.snapshot, PageCopies::of(context.snapshot), Vec::new());
    let query = Query { text: params.query, limit: MOST_HITS, ..Query::default() };
    for hit in snapshot.build.index()?.search(&query)?.hits {
        let (page, anchor) = (hit.location.page, hit.location.anchor);
        let symbols = &snapshot.build.library.pages[page].page.symbols;
        let is_hit = |symbol: &Symbol| match &anchor {
            Some(anchor) => *anchor == url::symbol_anchor(&symbol.qualified()),
            None => symbol.is_called(&qualify(&hit.scope, &hit.name)),
        };
        let index = symbols.iter().position(is_hit);
        let container = [&hit.scope, &hit.source_label].into_iter().filter(|part| !part.is_empty()).join(", ");
        let about = BaseSymbolInformation {
            name: printable(&hit.name),
            kind: kind(index.map_or(Kind::Page, |index| symbols[index].kind)),
            tags: None,
            container_name: Some(printable(&container)),
        };
        found.extend(
            locations(snapshot, &mut copies, page, index, 1)?.pop().map(|location| FoundSymbol { about, location }),
        );
    }
    Ok(found)
}

/// Those of a page, or of the symbol with this place in its list.
fn locations(
    snapshot: &Snapshot,
    copies: &mut PageCopies,
    page: PageId,
    index: Option<usize>,
    most: usize,
) -> Result<Vec<Location>> {
    let (library, mut found) = (&snapshot.build.library, Vec::new());
    let (source, own) = (library.source_of(page), &library.pages[page].page);
    let path_of = |file: &str| snapshot.build.page_files.path(source, file).filter(|path| path.is_file());
    match index {
        Some(index)
            if source.format == Format::Headers && !snapshot.vocabulary.is_built_in(SymbolId { page, index }) =>
        {
            let symbol = &own.symbols[index];
            let places = symbol.declarations.iter().map(|entity| &entity.place).filter(|place| place.line > 0);
            for place in places.dedup().take(most) {
                let in_header =
                    |path: std::path::PathBuf| at(&path, name_near(&path, place.line as usize - 1, &symbol.name));
                found.extend(path_of(&place.file).and_then(in_header));
            }
        }
        None if own.markdown.is_some() && source.settings.builtin.is_none() && source.settings.git.is_none() => {
            found.extend(path_of(&own.file).and_then(|path| at(&path, Range::default())));
        }
        _ => {}
    }
    if found.is_empty() {
        let (path, line) = copies.place(page, index)?;
        found.extend(at(&path, line_start(line)));
    }
    Ok(found)
}

fn at(path: &Path, range: Range) -> Option<Location> {
    Some(Location { uri: Uri::from_file_path(path).ok()?, range })
}

fn line_start(line: usize) -> Range {
    let start = Position::new(line as u32, 0);
    Range::new(start, start)
}

/// Where `name` is in the declaration that starts on this line, from 0. Else the line's start.
fn name_near(file: &Path, first: usize, name: &str) -> Range {
    let text = read_text(file).unwrap_or_default();
    for (number, line) in text.lines().enumerate().skip(first).take(DECLARATION_LINES) {
        if let Some(token) = tokens(line).find(|token| token.text(line) == name) {
            let position = |offset| Position::new(number as u32, utf16_length(&line[..offset]));
            return Range::new(position(token.start), position(token.end));
        }
    }
    line_start(first)
}

fn kind(kind: Kind) -> SymbolKind {
    match kind {
        Kind::Function | Kind::Command => SymbolKind::Function,
        Kind::Macro | Kind::Constant | Kind::ErrorCode => SymbolKind::Constant,
        Kind::Class | Kind::Type | Kind::Alias => SymbolKind::Class,
        Kind::Struct | Kind::Union => SymbolKind::Struct,
        Kind::Enum => SymbolKind::Enum,
        Kind::Variable => SymbolKind::Variable,
        Kind::Field => SymbolKind::Field,
        Kind::Keyword => SymbolKind::Key,
        Kind::Namespace => SymbolKind::Namespace,
        Kind::Extension => SymbolKind::Module,
        Kind::Page => SymbolKind::File,
    }
}
