//! The entities that a DOCTYPE declares, in its subset and in the files that it loads. Other declarations are skipped.

use std::path::Path;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::loader::Loader;
use super::prolog::{Prolog, Scanner};
use super::{Budget, characters, check_chain, placed};
use crate::base::diagnostic::{Diagnostic, Lines, Position, Result};

/// What an entity stands for.
pub(super) enum Entity {
    Text(String),
    File { reference: String, declared_in: Arc<Path> },
}

/// The entities of one DOCTYPE, or of one file of declarations.
#[derive(Default)]
pub(super) struct Declarations {
    /// A parameter entity's name starts with `%`.
    own: FxHashMap<String, Arc<Entity>>,
    /// Whole files of declarations, which are shared because each page of a set loads the same ones.
    shared: Vec<Arc<Declarations>>,
    /// The parameter entities that were used. A document that declares one of them can't share this.
    used: FxHashSet<String>,
    pub(super) diagnostics: Vec<Diagnostic>,
}

impl Declarations {
    /// Reads the DOCTYPE that `prolog` found in `text`.
    pub(super) fn read(prolog: &Prolog<'_>, text: &str, file: &Arc<Path>, loader: &Loader<'_>) -> Result<Self> {
        let mut reader = DtdReader { loader, found: Self::default(), chain: Vec::new(), budget: Budget::default() };
        if let Some(end) = prolog.early_end {
            let warning = Diagnostic::warning("bad-doctype", "the DOCTYPE is closed before its `[`")
                .hint("remove this `>`; the declarations after it were read anyway");
            reader.found.diagnostics.push(warning.at(Lines::new(file.clone(), text).position(end)));
        }
        reader.declarations(Scanner { text: &text[..prolog.subset.end], at: prolog.subset.start }, file)?;
        // A DTD that isn't beside the document is one of the standard ones, whose characters are built in.
        let system = prolog.system.filter(|system| !system.contains("://"));
        if let Some(path) = system.and_then(|system| loader.resolve_declarations(file, system).ok()) {
            reader.file(&path)?;
        }
        Ok(reader.found)
    }

    pub(super) fn get(&self, name: &str) -> Option<&Arc<Entity>> {
        self.own.get(name).or_else(|| self.shared.iter().find_map(|shared| shared.own.get(name)))
    }
}

struct DtdReader<'a> {
    loader: &'a Loader<'a>,
    found: Declarations,
    chain: Vec<String>,
    budget: Budget,
}

impl DtdReader<'_> {
    fn declarations(&mut self, mut scanner: Scanner<'_>, file: &Arc<Path>) -> Result<()> {
        let lines = Lines::new(file.clone(), scanner.text);
        loop {
            scanner.skip_trivia();
            let start = scanner.at;
            if scanner.eat("<!ENTITY") {
                self.entity(&mut scanner, file).map_err(|fault| placed(fault, &lines.position(start)))?;
            } else if scanner.eat("%") {
                let position = lines.position(start);
                self.expand(&format!("%{}", scanner.name()), &position).map_err(|fault| placed(fault, &position))?;
            } else if scanner.eat("<![") && self.is_included(&mut scanner) {
                // What follows is read as if there were no section, and its `]]>` is skipped as stray text.
            } else {
                scanner.at = start;
                if scanner.skip_declaration().is_none() {
                    return Ok(());
                }
            }
        }
    }

    fn is_included(&mut self, scanner: &mut Scanner<'_>) -> bool {
        scanner.skip_space();
        if !scanner.eat("%") {
            return scanner.name() == "INCLUDE";
        }
        let entity = self.parameter(&format!("%{}", scanner.name()));
        matches!(entity.as_deref(), Some(Entity::Text(keyword)) if keyword.trim() == "INCLUDE")
    }

    fn parameter(&mut self, name: &str) -> Option<Arc<Entity>> {
        self.found.used.insert(name.to_owned());
        self.found.get(name).cloned()
    }

    fn entity(&mut self, scanner: &mut Scanner<'_>, file: &Arc<Path>) -> Result<()> {
        scanner.skip_space();
        let name = if scanner.eat("%") { format!("%{}", scanner.name()) } else { scanner.name().to_owned() };
        let is_file = !scanner.name().is_empty();
        let entity = match scanner.last_literal() {
            Some(reference) if is_file => Entity::File { reference: reference.to_owned(), declared_in: file.clone() },
            Some(value) => Entity::Text(self.replacement(value)?),
            None => return Ok(()),
        };
        // The first declaration of a name is the one that counts.
        if self.found.get(&name).is_none() {
            self.found.own.insert(name, Arc::new(entity));
        }
        Ok(())
    }

    /// An entity's value with numbered characters and parameter entities replaced, as XML does at declaration.
    fn replacement(&mut self, value: &str) -> Result<String> {
        let mut text = String::new();
        for piece in value.split_inclusive(';') {
            let (before, written) = piece.split_at(piece.rfind(['&', '%']).unwrap_or(piece.len()));
            let reference = written.strip_suffix(';').unwrap_or_default();
            text.push_str(before);
            if let Some(character) = reference.strip_prefix('&').and_then(characters::numbered) {
                text.push(character);
            } else if reference.starts_with('%')
                && let Some(Entity::Text(inner)) = self.parameter(reference).as_deref()
            {
                self.budget.spend(inner.len(), reference)?;
                text.push_str(inner);
            } else {
                text.push_str(written);
            }
        }
        Ok(text)
    }

    /// Reads the declarations that a parameter entity stands for.
    fn expand(&mut self, name: &str, position: &Position) -> Result<()> {
        let Some(entity) = self.parameter(name) else { return Ok(()) };
        check_chain(&self.chain, name)?;
        self.chain.push(name.to_owned());
        match &*entity {
            Entity::Text(text) => {
                self.budget.spend(text.len() + Budget::PER_REFERENCE, name)?;
                self.declarations(Scanner { text, at: 0 }, &position.file)?;
            }
            Entity::File { reference, declared_in } => match self.loader.resolve_declarations(declared_in, reference) {
                Ok(path) => self.file(&path)?,
                // These are the standard character sets. An entity that is really missing is reported where it is used.
                Err(fault) if fault.code == "network-reference" => {}
                Err(fault) => self.found.diagnostics.push(fault.into_warning().at(position.clone())),
            },
        }
        self.chain.pop();
        Ok(())
    }

    fn file(&mut self, path: &Arc<Path>) -> Result<()> {
        if self.chain.len() <= 1 && self.share(path) {
            return Ok(());
        }
        let text = self.loader.text(path, "")?;
        self.budget.spend(text.len() + Budget::PER_REFERENCE, &self.loader.label(path))?;
        self.declarations(Scanner { text: &text, at: 0 }, path)
    }

    /// Takes over what the file declares on its own, unless this document changes its meaning.
    fn share(&mut self, path: &Arc<Path>) -> bool {
        let alone = self.loader.declarations.get(path, || {
            // A chain of two keeps the files below this one from being shared in turn.
            let chain = vec![String::new(); 2];
            let mut reader =
                DtdReader { loader: self.loader, found: Declarations::default(), chain, budget: Budget::default() };
            reader.file(path).map(|()| reader.found)
        });
        let Ok(alone) = alone else { return false };
        if self.found.shared.iter().any(|shared| Arc::ptr_eq(shared, &alone)) {
            return true;
        }
        if alone.used.iter().any(|name| self.found.get(name).is_some()) {
            return false;
        }
        self.found.diagnostics.extend(alone.diagnostics.iter().cloned());
        self.found.shared.push(alone);
        true
    }
}
