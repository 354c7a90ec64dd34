//! Reads the built-in dialects and the user's, and checks every pattern once so that later steps needn't.

use std::path::Path;

use serde::de::DeserializeOwned;

use super::pattern::{self, Fault, Placeholders};
use super::{Dialect, Dialects, Specification, spelling};
use crate::base::diagnostic::{Diagnostic, Lines, Position, Result, closest, did_you_mean};
use crate::base::text::shortened;
use crate::model::Config;
use crate::project::toml_fault;
use crate::source::read_text;

/// In the order of a comparison's sides.
const BUILT_IN: [&str; 7] = [
    include_str!("../../../data/dialects/opencl.toml"),
    include_str!("../../../data/dialects/cuda.toml"),
    include_str!("../../../data/dialects/hip.toml"),
    include_str!("../../../data/dialects/glsl.toml"),
    include_str!("../../../data/dialects/gl.toml"),
    include_str!("../../../data/dialects/egl.toml"),
    include_str!("../../../data/dialects/vulkan.toml"),
];

/// A pattern, and what is wrong with it.
type BadPattern = (String, Fault);

impl Dialects {
    /// A file of the user's that has a fault is reported and left out.
    pub(in crate::link) fn load(config: &Config, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut dialects = Self(Vec::new());
        for text in BUILT_IN {
            dialects.add(toml::from_str(text).expect("a test reads each file")).expect("a test expands each pattern");
        }
        let faults: Vec<_> = config.dialects.iter().filter_map(|file| dialects.add_file(file).err()).collect();
        // The default may be unknown only because its file has a fault.
        diagnostics.extend(if faults.is_empty() { dialects.unknown_default(config) } else { None });
        diagnostics.extend(faults);
        dialects
    }

    fn unknown_default(&self, config: &Config) -> Option<Diagnostic> {
        let name = config.default_dialect.as_deref().filter(|name| self.get(name).is_none())?;
        let known: Vec<_> = self.iter().map(|dialect| dialect.name.as_str()).collect();
        let choices = format!("the dialects are {}", known.join(", "));
        let fault = Diagnostic::usage("config", format!("`default_dialect` is the unknown dialect `{name}`"));
        Some(fault.at(config.file.clone().map(Position::file)).hint(did_you_mean(closest(name, known), &choices)))
    }

    fn add_file(&mut self, file: &Path) -> Result<()> {
        let (dialect, text): (Dialect, _) = read_toml(file)?;
        if dialect.name.is_empty() || dialect.name == "none" {
            return Err(Diagnostic::usage("config", "a dialect file needs a `name`, other than `none`")
                .at(Position::file(file))
                .hint(r#"start it with name = "opencl" to extend that dialect, or with a new name"#));
        }
        self.add(dialect).map_err(|(pattern, fault)| {
            let (cause, remedy) = fault.explain();
            let line = text.find(&format!("\"{pattern}\"")).map(|at| Lines::new(file, &text).position(at));
            let position = line.unwrap_or_else(|| Position::file(file));
            Diagnostic::usage("config", format!("the pattern `{}` {cause}", shortened(&pattern, 80)))
                .at(position)
                .hint(remedy)
        })
    }

    fn add(&mut self, mut dialect: Dialect) -> Result<(), BadPattern> {
        let known = self.0.iter().position(|known| known.name == dialect.name);
        if let Some(known) = known {
            let own = std::mem::replace(&mut dialect.placeholders, self.0[known].placeholders.clone());
            dialect.placeholders.extend(own);
        }
        dialect.expand()?;
        match known {
            Some(known) => self.0[known].extend(dialect),
            None if dialect.title.is_empty() => self.0.push(Dialect { title: dialect.name.clone(), ..dialect }),
            None => self.0.push(dialect),
        }
        Ok(())
    }
}

/// A file that site.toml names, and its text.
pub(in crate::link) fn read_toml<T: DeserializeOwned>(file: &Path) -> Result<(T, String)> {
    let text = read_text(file)?;
    let value = toml::from_str(&text).map_err(|error| toml_fault(&error, &Lines::new(file, &text)))?;
    Ok((value, text))
}

fn expand_all(patterns: &[String], placeholders: &Placeholders) -> Result<Vec<String>, BadPattern> {
    let mut names = Vec::new();
    for text in patterns {
        names.extend(pattern::expand(text, placeholders).map_err(|fault| (text.clone(), fault))?);
    }
    Ok(names)
}

impl Dialect {
    fn expand(&mut self) -> Result<(), BadPattern> {
        let lists = [
            &mut self.landmarks,
            &mut self.pages,
            &mut self.constants,
            &mut self.extensions,
            &mut self.errors,
            &mut self.types,
            &mut self.explained_generics,
        ];
        let lists = (lists.into_iter())
            .chain(self.generics.values_mut())
            .chain(self.derived_generics.iter_mut().map(|derived| &mut derived.keep))
            .chain(self.words.iter_mut().flat_map(|words| [&mut words.names, &mut words.on]))
            .chain(self.categories.iter_mut().flat_map(|category| [&mut category.hub, &mut category.pages]));
        for list in lists {
            *list = expand_all(list, &self.placeholders)?;
        }
        if let Some(Specification { titles, fillers, verbs, lead_ins, terms }) = &mut self.specification {
            let of_terms =
                terms.iter_mut().flat_map(|own| [&mut own.columns, &mut own.declared, &mut own.names, &mut own.under]);
            for list in of_terms.chain([titles, fillers, verbs, lead_ins]) {
                *list = expand_all(list, &self.placeholders)?;
            }
        }
        let suffixes: Vec<_> = self.derived_generics.iter().map(|derived| derived.suffix.clone()).collect();
        expand_all(&suffixes, &self.placeholders)?;
        expand_all(&self.families, &self.placeholders)?;
        for family in &self.families {
            let templates = pattern::templates(family).map_err(|fault| (family.clone(), fault))?;
            self.templates.extend(templates.into_iter().map(|template| (spelling(&template), template)));
        }
        Ok(())
    }

    /// Adds what a later file says. Its values replace ours, and its lists come before ours.
    fn extend(&mut self, later: Self) {
        fn prepend<T>(list: &mut Vec<T>, first: Vec<T>) {
            list.splice(..0, first);
        }
        if !later.title.is_empty() {
            self.title = later.title;
        }
        self.namesakes = later.namesakes.or(self.namesakes);
        self.modelled_on = later.modelled_on.or(self.modelled_on.take());
        self.specification = later.specification.or(self.specification.take());
        self.placeholders = later.placeholders;
        self.older.extend(later.older);
        self.generics.extend(later.generics);
        self.templates.extend(later.templates);
        self.companions.extend(later.companions);
        self.synonyms.extend(later.synonyms);
        prepend(&mut self.version_tables, later.version_tables);
        prepend(&mut self.editions, later.editions);
        prepend(&mut self.languages, later.languages);
        prepend(&mut self.prefixes, later.prefixes);
        prepend(&mut self.signs, later.signs);
        prepend(&mut self.twin_suffixes, later.twin_suffixes);
        prepend(&mut self.neighbours, later.neighbours);
        prepend(&mut self.landmarks, later.landmarks);
        prepend(&mut self.phrases, later.phrases);
        prepend(&mut self.pages, later.pages);
        prepend(&mut self.constants, later.constants);
        prepend(&mut self.extensions, later.extensions);
        prepend(&mut self.errors, later.errors);
        prepend(&mut self.types, later.types);
        prepend(&mut self.explained_generics, later.explained_generics);
        prepend(&mut self.derived_generics, later.derived_generics);
        prepend(&mut self.words, later.words);
        prepend(&mut self.categories, later.categories);
    }
}
