//! `refsite port`.

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::lookup::{Arguments, Found, completed, subject_at, subject_on, width};
use super::search::open;
use super::{Global, Outcome, say};
use crate::base::diagnostic::Result;
use crate::base::text::printable;
use crate::link::Comparison;
use crate::site::Site;
use crate::write::Subject;
use crate::write::terminal::Porting;

pub(super) fn run(arguments: Arguments, global: &Global) -> Result<Outcome> {
    let config = global.config(&[])?;
    let (site, outcome) = open(&config, global)?;
    let found = arguments.find(&site, &config)?;
    let comparisons = comparisons(&site, &found, arguments.dialect(&site, &config))?;
    if comparisons.is_empty() {
        match &found.subject {
            Some(subject) => say(&printable(&format!("No counterpart of `{}` is known.", subject.name()))),
            None => arguments.explain_miss(&site, &found.lookup)?,
        }
        if site.catalog().comparisons.is_empty() {
            say("Counterparts need the pages of two APIs. `refsite add` lists those that it can add.");
        }
        return Ok(Outcome::Failed);
    }

    let mut subjects = None;
    if !arguments.brief {
        let names = comparisons.iter().flat_map(|comparison| &comparison.sides).flat_map(|side| &side.names);
        let mut loaded = FxHashMap::default();
        for id in names.filter_map(|&(_, id)| id).unique() {
            loaded.insert(id, completed(&site, subject_on(&site, id.page, Some(id.index))?)?);
        }
        subjects = Some(loaded);
    }
    arguments.output(&Porting { comparisons, subjects }.text(width()), &found.remarks, outcome)
}

/// Those of the name in `dialect`, if that has it, and else in every API that has it.
fn comparisons<'a>(site: &'a Site, found: &Found, dialect: Option<&str>) -> Result<Vec<&'a Comparison>> {
    let (all, lookup) = (&site.catalog().comparisons, &found.lookup);
    // Each API that has the name, with its comparisons.
    let mut apis = Vec::new();
    let mut add = |subject: &Subject| {
        apis.push((subject.linked.page.dialect.clone(), subject.ties().cloned().unwrap_or_default().comparisons));
    };
    if let Some(subject) = &found.subject {
        add(subject);
    }
    for hit in lookup.hits.iter().skip(1).filter(|hit| hit.name == lookup.hits[0].name) {
        add(&subject_at(site, &hit.location)?);
    }
    // The table also has names that no page of this site does.
    if lookup.excluded.is_empty() && apis.iter().all(|(_, numbers)| numbers.is_empty()) {
        for (number, comparison) in all.iter().enumerate() {
            let sides = comparison.sides.iter().filter(|side| side.names.iter().any(|(name, _)| *name == lookup.name));
            apis.extend(sides.map(|side| (Some(side.dialect.clone()), vec![number])));
        }
    }
    if dialect.is_some() && apis.iter().any(|(own, _)| own.as_deref() == dialect) {
        apis.retain(|(own, _)| own.as_deref() == dialect);
    }
    Ok(apis.into_iter().flat_map(|(_, numbers)| numbers).unique().map(|number| &all[number]).collect())
}
