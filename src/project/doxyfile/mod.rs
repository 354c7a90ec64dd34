//! Reads a Doxyfile as the keys of a source. No reader knows of one, and no program that it names is ever run.

mod content;
mod ignored;
mod inputs;
mod links;
mod patterns;
mod statements;
mod syntax;
mod values;
mod variables;

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use self::inputs::Inputs;
use self::statements::Statements;
use self::values::Values;
use super::imports::Imported;
use super::places::Surroundings;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::url;
use crate::model::{Format, SourceConfig};
use crate::source::{is_picture, read_head};

/// Whether `path` is a Doxyfile, by its name or by what it holds.
pub(crate) fn is_doxyfile(path: &Path) -> bool {
    const TELLING_KEYS: [&str; 14] = [
        "@INCLUDE",
        "ALIASES",
        "DOXYFILE_",
        "ENABLED_SECTIONS",
        "EXCLUDE",
        "EXTRACT_",
        "FILE_PATTERNS",
        "GENERATE_",
        "HTML_",
        "INPUT",
        "OUTPUT_DIRECTORY",
        "PREDEFINED",
        "PROJECT_",
        "RECURSIVE",
    ];
    let name = path.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    if !path.is_file() || name.ends_with(".md") || name.ends_with(".toml") {
        return false;
    }
    if matches!(&*name, "doxyfile" | "doxyfile.in") {
        return true;
    }
    let parsed = syntax::parse(&read_head(path));
    let is_telling = |key: &str| TELLING_KEYS.iter().any(|start| key.starts_with(start));
    parsed.statements.iter().any(|it| is_telling(&it.key)) && parsed.stray_lines.len() * 2 <= parsed.statements.len()
}

/// Reads the Doxyfile at `path`. `given` has the values of its variables, by their names.
pub(super) fn import(path: &Path, given: &BTreeMap<String, String>) -> Result<Imported> {
    let doxyfile = dunce::canonicalize(path).map_err(|error| Diagnostic::io("read", path, &error))?;
    let around = Surroundings::of(doxyfile.parent().unwrap_or(&doxyfile));
    let statements = Statements::load(&doxyfile, &around, given)?;
    let mut values = Values::new(&statements, &around, given);
    let inputs = Inputs::find(&mut values, &doxyfile);
    let mut source = SourceConfig {
        path: inputs.path.clone(),
        roots: inputs.roots.iter().filter_map(|root| inputs.relative(root)).map(PathBuf::from).collect(),
        format: Some(Format::Headers),
        main_page: inputs.main_page(&mut values),
        examples: inputs.places("EXAMPLE_PATH", &mut values),
        images: inputs.images(&mut values),
        ..SourceConfig::default()
    };
    patterns::choose_files(&mut source, &inputs, &mut values);
    content::set_preprocessor(&mut source, &inputs, &mut values);
    content::set_comments(&mut source, &mut values)?;
    content::set_visibility(&mut source, &mut values);
    links::set_old_addresses(&mut source, &inputs, &mut values);
    let externals = links::tag_files(&inputs, &mut values);
    let title = set_names(&mut source, &mut values);
    let logo = logo(&inputs, &mut values);
    values.require_variables()?;
    inputs.require_some(&values, &doxyfile)?;

    let ignored = ignored::warning(&values, &doxyfile);
    let warnings = statements.warnings.iter().cloned().chain(values.warnings).chain(ignored).collect();
    Ok(Imported { source, title, logo, externals, files: statements.files.clone(), warnings, base_url: None })
}

/// Names the source after the project, and gives the site's title.
fn set_names(source: &mut SourceConfig, values: &mut Values<'_>) -> String {
    let (mut name, _) = values.text("PROJECT_NAME");
    if name.is_empty() || name == "My Project" {
        name = values.around.project.file_name().map_or("Reference".into(), |it| it.to_string_lossy().into_owned());
    }
    let whole = |(text, is_whole): (String, bool)| (is_whole && !text.is_empty()).then_some(text);
    source.name = url::segment_from(&name.to_lowercase());
    source.description = whole(values.text("PROJECT_BRIEF"));
    // A script of the project's own would fill in `%VERSION%`.
    let number = whole(values.text("PROJECT_NUMBER")).filter(|number| number.matches('%').count() < 2);
    let title = number.map_or_else(|| name.clone(), |number| format!("{name} {number}"));
    source.title = Some(name);
    title
}

fn logo(inputs: &Inputs, values: &mut Values<'_>) -> Option<PathBuf> {
    let entry = values.optional("PROJECT_LOGO").pop()?;
    let path = inputs.place("PROJECT_LOGO", &entry, values)?;
    if !is_picture(&path) {
        let message = format!("the logo `{}` is no picture, and is not published", entry.written);
        values.warn("doxyfile", &entry, message, "name a PNG, SVG, JPEG, GIF or WebP file");
        return None;
    }
    Some(path)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::base::testing::{seeded, write_files};
    use crate::project::table_text;

    const KEY: &str = "INPUT|EXCLUDE(_PATTERNS|_SYMBOLS)?|FILE_PATTERNS|EXTENSION_MAPPING|PREDEFINED|ALIASES|PROJECT_NAME\
                       |STRIP_FROM_PATH|TAGFILES|(EXAMPLE|IMAGE)_PATH|USE_MDFILE_AS_MAINPAGE";
    const VALUE: &str = r#"(inc|a\.h|@srcdir@|\$\(UNSET_ONE\)|[a*/.?\[\]{}!(),=:\\" é-]){0,8}"#;

    proptest! {
        #![proptest_config(seeded())]

        #[test]
        fn whatever_is_imported_is_a_valid_source_that_site_toml_can_hold(
            statements in prop::collection::vec((KEY, VALUE), 0..6),
        ) {
            let text: String = statements.iter().map(|(key, value)| format!("{key} += {value}\n")).collect();
            let folder = write_files(&[("Doxyfile", &format!("INPUT = inc\n{text}")), ("inc/a.h", ""), ("LICENSE", "")]);
            if let Ok(Imported { source, .. }) = import(&folder.path().join("Doxyfile"), &BTreeMap::new()) {
                prop_assert_eq!(source.validate(), Ok(()));
                let written: crate::model::Config = toml::from_str(&table_text(&source)).unwrap();
                prop_assert_eq!(written.sources, [source]);
            }
        }
    }
}
