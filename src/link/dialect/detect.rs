//! Which dialect each page belongs to.
//!
//! A source is a dialect's reference when it *declares* that dialect's landmarks. Using them is not enough: a team's
//! CUDA library calls `cudaMalloc`, and is not CUDA.

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::{Dialect, Dialects, pattern};
use crate::base::diagnostic::{Diagnostic, Position, closest, did_you_mean};
use crate::base::slash_path::last_part;
use crate::link::{Catalog, LinkedPage, Source, layout};
use crate::model::{Format, Page, PageKind, Signature, Standing, each_run, plain, signatures_in};

/// How many of a dialect's landmarks a source must declare, unless there are fewer.
const ENOUGH_LANDMARKS: usize = 3;
/// How many pages are searched for a dialect's phrases.
const SAMPLED_PAGES: usize = 16;

/// Fills in each page's dialect, and titles the sources that plainly are a dialect's reference.
pub(in crate::link) fn assign(
    dialects: &Dialects,
    catalog: &mut Catalog,
    pages: &mut [LinkedPage],
    site_file: Option<Position>,
) -> Vec<Diagnostic> {
    let titles: Vec<_> = (layout::by_source(&catalog.sources, pages).into_par_iter())
        .map(|(source, pages)| assign_source(dialects, source, pages))
        .collect();
    for (id, title) in titles.iter().enumerate() {
        let (sources, Some(title)) = (&catalog.sources, title) else { continue };
        // `gl4` and `gl2.1` must not both be called OpenGL.
        let is_shared = (0..sources.len())
            .filter(|other| !sources[id].versions.contains(other))
            .any(|other| sources[other].settings.title.as_deref().or(titles[other]) == Some(title));
        if !is_shared && sources[id].settings.title.is_none() {
            catalog.sources[id].title = (*title).to_owned();
        }
    }
    let unknown = |source: &Source| {
        let name = source.settings.dialect.as_deref().filter(|&name| name != "none" && dialects.get(name).is_none())?;
        let known: Vec<_> = dialects.iter().map(|dialect| dialect.name.as_str()).chain(["none"]).collect();
        let choices = format!("the choices are {}; a file in `dialects` can add one", known.join(", "));
        let message = format!("the source `{}` has the unknown dialect `{name}`", source.settings.key());
        let hint = did_you_mean(closest(name, known), &choices);
        Some(Diagnostic::usage("config", message).at(site_file.clone()).hint(hint))
    };
    catalog.sources.iter().filter_map(unknown).collect()
}

/// The result is the source's title, if it is one reference from end to end.
fn assign_source<'a>(dialects: &'a Dialects, source: &Source, pages: &mut [LinkedPage]) -> Option<&'a str> {
    let found = detect(dialects, source.format, pages);
    let is_code = source.format.is_code();
    let detected = if is_code { by_file(&found, pages) } else { by_name(&found, pages) };
    let count = |dialect: &Dialect| detected.iter().flatten().filter(|own| own.name == dialect.name).count();
    let main = found.iter().map(|found| found.dialect).max_by_key(|dialect| count(dialect));
    let title = main.filter(|_| detected.iter().all(Option::is_some)).map(|main| title(main, pages));
    for (linked, detected) in pages.iter_mut().zip(detected) {
        linked.page.dialect = match &source.settings.dialect {
            Some(name) => dialects.get(name).map(|dialect| dialect.name.clone()),
            None => linked.page.dialect.take().or_else(|| detected.map(|dialect| dialect.name.clone())),
        };
    }
    title.filter(|_| source.settings.dialect.as_deref() != Some("none"))
}

fn title<'a>(dialect: &'a Dialect, pages: &[LinkedPage]) -> &'a str {
    let has = |name: &str| pages.iter().flat_map(|linked| &linked.page.symbols).any(|symbol| symbol.name == name);
    dialect.editions.iter().find(|edition| !has(&edition.lacks)).map_or(&dialect.title, |edition| &edition.title)
}

/// A dialect of a source, and the pages that declare its landmarks.
struct DetectedDialect<'a> {
    dialect: &'a Dialect,
    pages: Vec<usize>,
}

fn detect<'a>(dialects: &'a Dialects, format: Format, pages: &[LinkedPage]) -> Vec<DetectedDialect<'a>> {
    let split = |landmark: &'a String| landmark.rsplit_once(' ').unwrap_or(("", landmark));
    let mut declared: FxHashMap<&str, Vec<usize>> =
        dialects.iter().flat_map(|dialect| &dialect.landmarks).map(|landmark| (split(landmark).1, vec![])).collect();
    for (at, linked) in pages.iter().enumerate() {
        let symbols = linked.page.symbols.iter();
        for symbol in symbols.filter(|symbol| symbol.scope.is_empty() && symbol.standing <= Standing::Defined) {
            if let Some(places) = declared.get_mut(symbol.name.as_str()) {
                places.push(at);
            }
        }
    }
    let by_landmarks = |dialect: &'a Dialect| {
        let places = dialect.landmarks.iter().map(split).filter_map(|(word, name)| {
            declared[name].iter().copied().find(|&at| word.is_empty() || declares_with(&pages[at].page, name, word))
        });
        let places: Vec<_> = places.collect();
        let is_enough = places.len() >= dialect.landmarks.len().clamp(1, ENOUGH_LANDMARKS);
        is_enough.then_some(DetectedDialect { dialect, pages: places })
    };
    let found: Vec<_> = dialects.iter().filter_map(by_landmarks).collect();
    if !found.is_empty() || !format.is_refpages() {
        return found;
    }
    let texts: Vec<_> = pages.iter().take(SAMPLED_PAGES).map(|linked| text_of(&linked.page)).collect();
    let by_phrases = |dialect: &&Dialect| {
        let says = |text: &&String| dialect.phrases.iter().any(|phrase| text.contains(phrase));
        texts.iter().filter(says).count() * 2 > texts.len()
    };
    dialects.iter().filter(by_phrases).map(|dialect| DetectedDialect { dialect, pages: Vec::new() }).collect()
}

/// Whether a declaration of `name` on the page has `word` in it, in any letter case.
fn declares_with(page: &Page, name: &str, word: &str) -> bool {
    let shown = signatures_in(&page.body).into_iter().filter(|it| it.symbol == name).map(Signature::text);
    // A page about code has no text yet.
    let declared = page.symbols.iter().filter(|symbol| symbol.name == name).flat_map(|symbol| &symbol.declarations);
    let heads = declared.map(|it| format!("{} {}", it.declaration.qualifiers, it.declaration.returns));
    shown.chain(heads).any(|text| text.to_lowercase().contains(&word.to_lowercase()))
}

fn text_of(page: &Page) -> String {
    let mut text = String::new();
    each_run(&page.body, &mut |run| text += &plain(run));
    text
}

/// A set of refpages is about its dialects throughout, and a page's name says which of them it belongs to.
fn by_name<'a>(found: &[DetectedDialect<'a>], pages: &[LinkedPage]) -> Vec<Option<&'a Dialect>> {
    let best = |linked: &LinkedPage| {
        let closeness =
            |found: &&DetectedDialect<'a>| pattern::closeness(&found.dialect.pages, last_part(&linked.page.name));
        found.iter().rev().max_by_key(closeness).map(|found| found.dialect)
    };
    pages.iter().map(best).collect()
}

/// Headers may have a copy of `cl.h` among a team's own, so a dialect keeps to the files with its landmarks, unless
/// those are most of the source.
fn by_file<'a>(found: &[DetectedDialect<'a>], pages: &[LinkedPage]) -> Vec<Option<&'a Dialect>> {
    let files: Vec<FxHashSet<&str>> =
        found.iter().map(|found| found.pages.iter().map(|&at| pages[at].page.file.as_str()).collect()).collect();
    let owner = |linked: &LinkedPage| files.iter().position(|files| files.contains(linked.page.file.as_str()));
    let owners: Vec<_> = pages.iter().map(|linked| owner(linked).map(|at| found[at].dialect)).collect();
    let entries = || pages.iter().zip(&owners).filter(|(linked, _)| linked.page.kind == PageKind::Reference);
    match found {
        [only] if entries().filter(|(_, owner)| owner.is_some()).count() * 2 >= entries().count() => {
            vec![Some(only.dialect); pages.len()]
        }
        _ => owners,
    }
}
