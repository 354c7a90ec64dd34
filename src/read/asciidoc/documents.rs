//! Which of a source's files are documents, and what their pages are called.

use std::path::Path;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::extension::Plain;
use super::pages::{self, Names};
use super::prepare::{self, Inclusions};
use super::{antora, book, claims, navigation, references};
use crate::base::diagnostic::{Diagnostic, Position, Result};
use crate::base::slash_path::{beside, from_path, last_part};
use crate::read::{Input, Reading, is_project_boilerplate, isolated};
use crate::source::SourceFile;

/// What a first look at a file tells.
#[derive(Default)]
struct Survey {
    inclusions: Inclusions,
    has_title: bool,
    is_withheld: bool,
}

pub(super) fn read(input: &Input<'_>) -> Reading {
    let Choice { documents, books, withheld } = choose(input);
    let mut reading = Reading { withheld, ..Reading::default() };
    let names = front_names(input, &documents, &books, &mut reading.diagnostics);
    let taken = &names.iter().map(|name| name.to_lowercase()).sorted().collect_vec();
    let results: Vec<_> = (documents.par_iter().zip(names))
        .map(|(file, front)| {
            let folder = front.strip_suffix("index").filter(|_| last_part(&front) == "index");
            let names = Names { folder: folder.map_or_else(|| format!("{front}/"), str::to_owned), front, taken };
            isolated(file, || Ok(pages::cut(book::read(input, file, &Plain)?, &names, &Plain)))
        })
        .collect();
    let mut read = Vec::new();
    for (file, result) in documents.iter().zip(results) {
        match result {
            Ok(document) => read.push(document),
            Err(fault) => reading.append(Reading::failure(file, fault)),
        }
    }
    let count = read.len();
    for file in navigation_files(input) {
        let names = Names { front: String::new(), folder: String::new(), taken };
        match isolated(file, || Ok(pages::cut(book::read(input, file, &Plain)?, &names, &Plain))) {
            Ok(list) => read.push(list),
            Err(fault) => reading.diagnostics.push(fault.into_warning()),
        }
    }
    references::label_and_follow(&mut read, true);
    let lists: Reading = read.drain(count..).map(|list| list.reading).collect();
    reading.diagnostics.extend(lists.diagnostics);
    for document in read {
        reading.append(document.reading);
    }
    navigation::arrange(&mut reading.pages, &lists.pages);
    reading.diagnostics.sort();
    reading.diagnostics.dedup();
    // Other sources link to its files.
    reading.api.folder = Some(input.folder.root().to_owned());
    reading
}

/// The files that Antora's components name as their navigation.
fn navigation_files<'a>(input: &Input<'a>) -> Vec<&'a SourceFile> {
    let modules = input.files.iter().filter_map(|file| Some(antora::module_of(&file.path)?.0));
    let components = modules.unique_by(|module| module.parent()).flat_map(|it| antora::Component::of(it, input.folder));
    let named = components.flat_map(|component| component.navigation);
    named.filter_map(|path| input.files.iter().find(|file| *file.path == *path)).collect()
}

fn survey(input: &Input<'_>, file: &SourceFile) -> Result<Survey> {
    let text = input.folder.read(&file.path)?;
    // A file of nothing but attributes and comments is there to be included.
    let is_shown = |line: &str| !line.trim().is_empty() && !line.starts_with(':') && !line.starts_with("//");
    let is_withheld =
        !text.lines().any(is_shown) || prepare::is_draft(&text) || file.extension() == "asc" && !claims("asc", &text);
    let inclusions = if text.contains("include::") {
        prepare::prepare(input, file, &text, &Plain).map_or_else(|_| Inclusions::by_name(&text), |it| it.inclusions)
    } else {
        Inclusions::default()
    };
    Ok(Survey { inclusions, has_title: text.lines().any(|line| line.starts_with("= ")), is_withheld })
}

struct Choice<'a> {
    /// The files that get pages.
    documents: Vec<&'a SourceFile>,
    /// The places among them of those that include several others.
    books: Vec<usize>,
    /// Those whose text is on no page.
    withheld: Vec<String>,
}

fn choose<'a>(input: &Input<'a>) -> Choice<'a> {
    // A fault shows again when the file is read.
    let look = |file| isolated(file, || survey(input, file)).unwrap_or_default();
    let surveys: Vec<_> = input.files.par_iter().map(look).collect();
    let included = included_by_each(input.files, &surveys);
    let is_included: FxHashSet<_> = included.iter().flatten().copied().collect();
    let has_index = input.files.iter().any(|file| file.stem() == "index");
    let (mut is_document, mut is_reached) = (vec![false; surveys.len()], vec![false; surveys.len()]);
    // Of files that only include each other, the first is the document.
    for at in (0..surveys.len()).sorted_by_key(|at| is_included.contains(at)) {
        let file = &input.files[at];
        let family = antora::module_of(&file.path).map(|(_, family)| family);
        let is_partial =
            family.map_or_else(|| file.relative.split('/').any(|it| it.starts_with('_')), |it| it != "pages");
        let is_front = file.stem() == "index" || !has_index && file.stem().eq_ignore_ascii_case("readme");
        let is_page = family == Some("pages") || input.folder.is_single_file() || is_front && surveys[at].has_title;
        is_document[at] = !surveys[at].is_withheld && (is_page || !is_partial && !is_reached[at]);
        let mut waiting = vec![at];
        while let Some(next) = waiting.pop() {
            if !std::mem::replace(&mut is_reached[next], true) {
                waiting.extend(&included[next]);
            }
        }
    }
    let (documents, others): (Vec<_>, Vec<_>) = (0..surveys.len()).partition(|&at| is_document[at]);
    Choice {
        books: documents.iter().positions(|&at| included[at].len() > 1).collect(),
        documents: documents.into_iter().map(|at| &input.files[at]).collect(),
        withheld: others
            .into_iter()
            .filter(|at| !is_included.contains(at))
            .map(|at| input.files[at].relative.clone())
            .collect(),
    }
}

/// For each file, the places of the others that it makes parts of itself.
fn included_by_each(files: &[SourceFile], surveys: &[Survey]) -> Vec<Vec<usize>> {
    let places: FxHashMap<&Path, usize> = files.iter().enumerate().map(|(at, file)| (&*file.path, at)).collect();
    let by_name = (0..files.len()).into_group_map_by(|&at| last_part(&files[at].relative));
    let included_by = |(own, survey): (usize, &Survey)| {
        // To quote from a document leaves it a document.
        let known = survey.inclusions.files.iter().filter_map(|(path, &is_whole)| {
            places.get(&**path).copied().filter(|&at| is_whole || !surveys[at].has_title)
        });
        let guessed = survey.inclusions.tails.iter().flat_map(|tail| {
            let namesakes = by_name.get(last_part(tail)).into_iter().flatten().copied();
            namesakes.filter(move |&at| files[at].relative.ends_with(tail))
        });
        known.chain(guessed).filter(|&at| at != own).collect()
    };
    surveys.iter().enumerate().map(included_by).collect()
}

/// The name of each document's first page.
fn front_names(
    input: &Input<'_>,
    documents: &[&SourceFile],
    books: &[usize],
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<String> {
    let mut names: Vec<_> = documents.iter().map(|file| antora::page_name(file, input.folder)).collect();
    let mut taken: FxHashSet<_> = names.iter().cloned().collect();
    for name in names.iter_mut().filter(|name| last_part(name).eq_ignore_ascii_case("readme")) {
        if taken.insert(beside(name, "index")) {
            *name = beside(name, "index");
        }
    }
    let main = input.settings.main_page.as_ref().map(|path| from_path(path.strip_prefix(".").unwrap_or(path)));
    let chosen = main.as_ref().and_then(|main| documents.iter().position(|file| file.relative == *main));
    if let (Some(main), None) = (main, chosen) {
        let fault =
            Diagnostic::warning("missing-file", format!("the main page `{main}` is no document of this source"));
        let hint = "give its path from the source's folder, and see that no other file includes it";
        diagnostics.push(fault.at(Position::file(input.folder.root())).hint(hint));
    }
    let sole = || documents.iter().positions(|file| !is_project_boilerplate(&file.relative)).exactly_one().ok();
    let sole = || sole().or_else(|| books.iter().copied().exactly_one().ok());
    let front = names.iter().position(|name| name == "index");
    if let Some(chosen) = chosen.or_else(|| sole().filter(|_| front.is_none())) {
        if let Some(former) = front {
            let file = documents[former];
            names[former] = if file.stem() == "index" { file.relative.clone() } else { file.stem().to_owned() };
        }
        names[chosen] = "index".to_owned();
    }
    // `a.adoc` and `a.asc` can't both be `a`.
    let mut seen = FxHashSet::default();
    for (name, file) in names.iter_mut().zip(documents) {
        if !seen.insert(name.clone()) {
            name.clone_from(&file.relative);
        }
    }
    names
}
