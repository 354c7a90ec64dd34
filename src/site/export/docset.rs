//! A docset's folder.

use std::path::Path;

use rustc_hash::FxHashMap;

use super::ownership::{Claim, Ownership, source_in};
use super::{Exported, absolute};
use crate::base::diagnostic::{Diagnostic, Result, count};
use crate::base::output::{Output, Product};
use crate::model::Config;
use crate::site::{self, Compiled};
use crate::write::Selection;
use crate::write::docset::{DESCRIPTIONS, DOCUMENTS, Docset, adapted};
use crate::write::html::{Audience, Renderer};

/// Writes into `out` if it is named like a docset, else into a folder inside it.
pub(crate) fn docset(compiled: &Compiled, config: &Config, keys: &[String], out: &Path) -> Result<Exported> {
    let library = &compiled.library;
    let docset = Docset::new(&Selection::new(library, keys, None)?, config);
    let is_docset = out.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("docset"));
    let folder = if is_docset { out.to_owned() } else { out.join(docset.folder_name()) };
    let renderer = Renderer::new(library.clone(), config, Audience::Docset)?;
    let descriptions = docset.descriptions()?;

    let output = Output::open(&folder, Product::Docset)?;
    let ownership = Ownership::new(config, keys, compiled, &folder);
    // A docset has one index, so it can't keep another export's pages beside these.
    if let Some(note) = output.earlier().values().find(|note| ownership.claim(note) == Claim::Foreign) {
        let message = format!("{} holds the export of another site or source, `{}`", folder.display(), source_in(note));
        let hint = "give --out another path, name both sources with --source, or delete that docset";
        return Err(Diagnostic::error("foreign-file", message).hint(hint));
    }
    output.write(&DESCRIPTIONS.map(String::from), |_| String::new(), |file| Ok(descriptions[file].clone().into()))?;
    let pages: FxHashMap<_, _> = library.pages.iter().map(|linked| (&linked.path, &linked.page)).collect();
    let paths: Vec<_> = renderer.paths().iter().map(|path| format!("{DOCUMENTS}{path}")).collect();
    let note = |file| renderer.page(file).map(|linked| ownership.note(linked)).unwrap_or_default();
    output.write(&paths, note, |file| {
        let Some(page) = pages.get(&renderer.paths()[file]) else { return site::content_of(&renderer, file) };
        let html = site::render(&renderer, file.into())?;
        Ok(adapted(&String::from_utf8_lossy(&html), page).into_bytes().into())
    })?;
    Ok(Exported {
        diagnostics: output.finish(|_, note| ownership.claim(note) == Claim::Unread)?,
        contents: format!("{}, {}", count(library.pages.len(), "page"), count(docset.row_count(), "index row")),
        advice: format!(
            "For Zeal, move {} into the folder under Preferences > General > Docset storage, and restart it.\n\
             For Dash, double-click it. Then `{}:` before a search keeps to this docset.",
            absolute(&folder),
            docset.keyword
        ),
        path: folder,
    })
}
