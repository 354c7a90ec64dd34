//! The variables of a template, `@NAME@` and `${NAME}`, and those of the environment, `$(NAME)`.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::LazyLock;

use itertools::Itertools;
use regex::Regex;

use crate::base::diagnostic::{Diagnostic, Position, Result};

/// One use of a variable in a word.
pub(super) struct Variable<'a> {
    pub(super) name: &'a str,
    pub(super) range: Range<usize>,
    pub(super) is_of_environment: bool,
}

/// What a build system would give a variable, as far as its name tells.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Meaning {
    TopSourceFolder,
    CurrentSourceFolder,
    BuildFolder,
    Unknown,
}

pub(super) fn variables_in(word: &str) -> Vec<Variable<'_>> {
    static USE: LazyLock<Regex> = LazyLock::new(|| {
        let name = "[A-Za-z_][A-Za-z0-9_]*";
        Regex::new(&format!(r"@{name}@|\$\{{{name}\}}|\$\([A-Za-z_][A-Za-z0-9_.-]*\)")).expect("it is valid")
    });
    let variables = USE.find_iter(word).map(|found| Variable {
        name: found.as_str().trim_matches(['@', '$', '{', '}', '(', ')']),
        range: found.range(),
        is_of_environment: found.as_str().starts_with("$("),
    });
    // `\f$` opens a formula, in which brackets are TeX's.
    let is_formula = |it: &Variable<'_>| [r"\f", "@f"].iter().any(|start| word[..it.range.start].ends_with(start));
    variables.filter(|variable| !is_formula(variable)).collect()
}

impl Variable<'_> {
    pub(super) fn meaning(&self) -> Meaning {
        let name = self.name.to_ascii_uppercase().replace('_', "");
        let ends_with = |ends: &[&str]| ends.iter().any(|end| name.ends_with(end));
        if ends_with(&["BINARYDIR", "BUILDDIR", "BUILDROOT"]) {
            Meaning::BuildFolder
        } else if ends_with(&["CURRENTSOURCEDIR", "CURRENTLISTDIR"]) || ["SRCDIR", "ABSSRCDIR"].contains(&&*name) {
            Meaning::CurrentSourceFolder
        } else if ends_with(&["SOURCEDIR", "SRCDIR", "SOURCEROOT", "SRCROOT", "PROJECTROOT", "TOPDIR", "HOMEDIRECTORY"])
        {
            Meaning::TopSourceFolder
        } else {
            Meaning::Unknown
        }
    }

    pub(super) fn is_source_folder(&self) -> bool {
        matches!(self.meaning(), Meaning::TopSourceFolder | Meaning::CurrentSourceFolder)
    }

    pub(super) fn value_in_environment(&self) -> Option<String> {
        if self.is_of_environment { std::env::var(self.name).ok() } else { None }
    }

    /// Whether its name says that its value must not be shown.
    pub(super) fn seems_secret(&self) -> bool {
        const ENDS: [&str; 8] =
            ["TOKEN", "SECRET", "SECRETS", "PASSWORD", "PASSWD", "PASSPHRASE", "APIKEY", "CREDENTIALS"];
        const WORDS: [&str; 10] =
            ["AUTH", "COOKIE", "CREDENTIAL", "DSN", "KEY", "PASS", "PAT", "PROXY", "SESSION", "WEBHOOK"];
        let name = self.name.to_ascii_uppercase();
        name.split('_').any(|word| WORDS.contains(&word) || ENDS.iter().any(|end| word.ends_with(end)))
    }
}

/// The path of an `@INCLUDE`. A source folder is left out of it, as each is tried in turn.
pub(super) fn fill_for_include(word: &str, given: &BTreeMap<String, String>, position: &Position) -> Result<PathBuf> {
    let (mut path, mut copied) = (String::new(), 0);
    for variable in variables_in(word) {
        let value = given.get(variable.name).cloned().or_else(|| variable.value_in_environment());
        let Some(value) = value.or_else(|| variable.is_source_folder().then(|| ".".to_owned())) else {
            return Err(request(&[(variable.name.to_owned(), "@INCLUDE", position.clone())]));
        };
        path.extend([&word[copied..variable.range.start], &value]);
        copied = variable.range.end;
    }
    Ok((path + &word[copied..]).replace('\\', "/").into())
}

/// The error that asks for variables, each with the key that needs it. There is at least one.
pub(super) fn request(missing: &[(String, &str, Position)]) -> Diagnostic {
    let distinct: Vec<_> = missing.iter().unique_by(|(name, ..)| name).collect();
    let wanted = distinct.iter().map(|(name, key, _)| format!("`{name}` in {key}")).join(", ");
    let options = distinct.iter().map(|(name, ..)| format!("--set {name}=\"...\"")).join(" ");
    let message = format!("this Doxyfile is a template, and needs a value for {wanted}");
    let hint = format!("add {options} with what the project's build gives it, which may be several words or none");
    Diagnostic::usage("doxyfile-variable", message).at(missing.first().map(|(.., at)| at.clone())).hint(hint)
}
