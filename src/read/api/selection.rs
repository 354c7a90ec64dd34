//! What a source's `exclude_symbols`, `show` and `hide` say of its names. They are only marked here, and then leave
//! as all hidden things do.

use itertools::Itertools;
use regex::{RegexSet, RegexSetBuilder};
use rustc_hash::FxHashSet;

use crate::base::names::{enclosing, qualify};
use crate::model::{Access, Api, Entity, Hidden, Kind, Shown, SourceConfig};

/// The patterns of `exclude_symbols`.
pub(super) struct ExcludedNames(RegexSet);

impl ExcludedNames {
    /// As in Doxygen, a pattern matches whole words anywhere in a qualified name. So it covers all inside a scope.
    pub(super) fn new(patterns: &[String]) -> Self {
        let expression = |pattern: &String| {
            let pattern = pattern.trim();
            let (start, pattern) = match pattern.strip_prefix("::").or(pattern.strip_prefix('^')) {
                Some(rest) => ("^", rest),
                None => ("(?:^|[^[:word:]])", pattern),
            };
            let any = if pattern.contains("::") { ".*" } else { "[[:word:]]*" };
            let middle = pattern.trim_end_matches('$').split('*').map(regex::escape).join(any);
            format!("{start}{middle}(?:$|[^[:word:]])")
        };
        let expressions = patterns.iter().filter(|pattern| !pattern.trim().is_empty()).map(expression);
        let set = RegexSetBuilder::new(expressions).size_limit(usize::MAX).build();
        Self(set.expect("all but the stars is escaped"))
    }

    /// Merging may tell a definition's scope, so this is done before it and after.
    pub(super) fn mark(&self, api: &mut Api) {
        if self.0.is_empty() {
            return;
        }
        for entity in &mut api.entities {
            if self.0.is_match(&entity.declaration.qualified()) {
                entity.access = Access::Private;
            }
            let scope = if entity.enumerators.is_empty() { String::new() } else { entity.declaration.qualified() };
            for constant in &mut entity.enumerators {
                if self.0.is_match(&qualify(&scope, &constant.declaration.name)) {
                    constant.access = Access::Private;
                }
            }
        }
        api.macro_uses.retain(|call| !self.0.is_match(&call.scope));
    }
}

/// Before repeats are merged: marks what is hidden for the way or the place in which it is declared.
pub(super) fn mark_local(api: &mut Api, settings: &SourceConfig) {
    let (hides_static, hides_classes) =
        (settings.hide.contains(&Hidden::Static), settings.hide.contains(&Hidden::LocalClasses));
    let shows_only_virtual = settings.show.contains(&Shown::PrivateVirtual) && !settings.show.contains(&Shown::Private);
    if !(hides_static || hides_classes || shows_only_virtual) {
        return;
    }
    let names_of = |is_wanted: &dyn Fn(&Entity) -> bool| -> FxHashSet<_> {
        api.entities.iter().filter(|it| is_wanted(it)).map(|it| it.declaration.qualified()).collect()
    };
    let namespaces = names_of(&|it| it.declaration.kind == Kind::Namespace);
    let local_classes =
        names_of(&|it| hides_classes && it.declaration.is_class() && it.is_in_source_file() && it.definition.is_some());
    for entity in api.entities.iter_mut().filter(|entity| entity.access.is_shown()) {
        let declaration = &entity.declaration;
        let is_free = declaration.scope.is_empty() || namespaces.contains(&declaration.scope);
        let is_static = hides_static && is_free && !declaration.kind.is_type() && declaration.has_qualifier("static");
        let is_local = hides_classes
            && entity.is_in_source_file()
            && enclosing(&declaration.qualified()).any(|name| local_classes.contains(name));
        let is_virtual = || {
            declaration.has_qualifier("virtual")
                || declaration.suffix.split(' ').any(|it| matches!(it, "override" | "final"))
        };
        if is_static || is_local {
            // A header may declare a namesake.
            entity.access = Access::Skipped;
        } else if shows_only_virtual && entity.access == Access::Disclosed && !(entity.has_own_docs() && is_virtual()) {
            entity.access = Access::Private;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_matches_whole_words_anywhere_in_a_name() {
        for (pattern, matched, spared) in [
            ("detail", "a::detail::f", "a::details::f"),
            ("a::b", "top::a::b::C", "aa::b"),
            ("::a", "a::f", "b::a"),
            ("*Impl", "RingImpl::size", "RingImplied"),
            ("Ring*Test", "RingBigTest", "Ring::runTest"),
            ("*::old::*", "a::old::f", "a::old"),
            ("_*", "a::_hidden", "a::not_hidden"),
            ("Box", "Box<int>::get", "Boxes"),
        ] {
            let ExcludedNames(set) = ExcludedNames::new(&[pattern.to_owned()]);
            assert!(set.is_match(matched) && !set.is_match(spared), "{pattern}");
        }
    }
}
