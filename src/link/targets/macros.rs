//! What the macros that tell of versions are in a build for the targets.

use super::apis::{Api, KNOWN};
use super::version::numbers;
use super::{Target, Targets};

/// A macro of an API or of its compiler.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Macro {
    /// One that is defined from some version on, and the number that it is compared as.
    Flag { is_defined: bool, number: i64 },
    /// One that holds the version.
    Number(i64),
    /// One of an API that has no target or several, or a project's own.
    Unsettled,
}

impl Macro {
    /// That of an extension, or of a name that the target lacks.
    pub(crate) const ABSENT: Self = Self::Flag { is_defined: false, number: 0 };
}

/// Whether `name` is like `CL_VERSION_2_0`. Code for every version may test it.
pub(super) fn names_a_version(name: &str) -> bool {
    name.contains("VERSION_") && KNOWN.apis.iter().any(|api| api.flagged(name).is_some())
}

impl Api {
    /// The version that `name` stands for, if it is one of its flags.
    fn flagged(&self, name: &str) -> Option<String> {
        let version = self.flags.iter().find_map(|start| name.strip_prefix(start))?.replace('_', ".");
        numbers(&version).map(|_| version)
    }

    fn knows(&self, name: &str) -> bool {
        self.flagged(name).is_some() || self.numbers.contains_key(name) || self.marks.iter().any(|mark| mark == name)
    }
}

impl Target {
    fn macro_called(&self, name: &str) -> Option<Macro> {
        if let Some(version) = self.api.flagged(name) {
            let [major, minor] = numbers(&version)?;
            return Some(Macro::Flag { is_defined: self.has(&version), number: major * 100 + minor * 10 });
        }
        if let Some([major_unit, minor_unit]) = self.api.numbers.get(name) {
            let [major, minor] = numbers(&self.version)?;
            return Some(Macro::Number(major * major_unit + minor * minor_unit));
        }
        let has_mark = |api: &Api| api.marks.iter().any(|mark| mark == name);
        let is_mark = Api::of_dialect(&self.api.dialect).any(|api| has_mark(api));
        is_mark.then(|| Macro::Flag { is_defined: has_mark(&self.api), number: has_mark(&self.api).into() })
    }
}

impl Targets {
    /// See [`names_a_version`].
    pub(crate) fn is_version_flag(&self, name: &str) -> bool {
        names_a_version(name)
    }

    /// Whether only an API's own header, or a loader's, would define `name`: `GL_VERSION_4_3`, `VK_KHR_surface`.
    pub(crate) fn is_announcement(&self, name: &str) -> bool {
        // Those in capitals are switches and strings, which any program may supply.
        names_a_version(name) || KNOWN.extension_pattern.is_match(name) && name.contains(char::is_lowercase)
    }

    /// The names of later versions that `extension` has, beside those whose objections name it. `None` if it may have any.
    pub(crate) fn names_of(&self, extension: &str) -> Option<&'static [String]> {
        match KNOWN.extension_names.get(extension) {
            Some(names) => Some(names.as_slice()),
            None if KNOWN.known_extensions_pattern.is_match(extension) => Some(&[]),
            None => None,
        }
    }

    /// What `name` is in code of `dialect`, which host code has none of. `None` if it tells of no version.
    pub(crate) fn macro_called(&self, name: &str, dialect: Option<&str>) -> Option<Macro> {
        if KNOWN.extension_pattern.is_match(name) {
            return Some(Macro::ABSENT);
        }
        if !KNOWN.apis.iter().any(|api| api.knows(name)) {
            return KNOWN.version_pattern.is_match(name).then_some(Macro::Unsettled);
        }
        let meanings = |of_language: bool| {
            let is_language = |target: &Target| target.api.host.is_some() && Some(&*target.api.dialect) == dialect;
            let targets = self.all.iter().filter(move |target| is_language(target) == of_language);
            targets
                .filter(move |target| of_language || target.api.host.is_none())
                .filter_map(|it| it.macro_called(name))
        };
        let mut found: Vec<_> = meanings(true).collect();
        if found.is_empty() {
            found.extend(meanings(false));
        }
        found.dedup();
        Some(if let [only] = found[..] { only } else { Macro::Unsettled })
    }
}
