//! The `#if`s that are no choice between configurations: those around an implementation, and those for an editor.

use rustc_hash::FxHashSet;

use super::condition;
use super::unit::{Action, Branch, Unit};
use crate::base::cfamily::TokenKind;
use crate::read::api::is_source_file;

/// With one of these parts, a macro's name tells of a feature.
const FEATURE_WORDS: [&str; 10] = ["HAS", "HAVE", "USE", "USES", "USING", "NO", "WITH", "WITHOUT", "ENABLE", "DISABLE"];
/// What the reserved macros of platforms start with, after their underscore.
const PLATFORMS: [&str; 9] = ["WIN32", "WIN64", "MSC", "CRT", "POSIX", "GNU", "XOPEN", "BSD", "FILE"];

fn names_feature(name: &str) -> bool {
    name.split('_').any(|part| FEATURE_WORDS.contains(&part))
}

fn branches(unit: &Unit) -> impl Iterator<Item = &Branch> {
    unit.directives.iter().filter_map(|it| if let Action::Branch(branch) = &it.action { Some(branch) } else { None })
}

/// The macros, such as `JAR_IMPLEMENTATION`, that one file of a program defines to get a header's implementation.
pub(super) fn implementation_switches(units: &[Unit]) -> FxHashSet<&str> {
    let is_switch = |name: &&str| {
        ["_IMPLEMENTATION", "_IMPL"].iter().any(|end| name.ends_with(end))
            && !names_feature(name)
            && !name.starts_with('_')
    };
    let tests = units.iter().flat_map(branches).filter(|branch| branch.test.contains("_IMPL"));
    let (guards, tests): (Vec<_>, Vec<_>) = tests.partition(|branch| branch.is_guard);
    let mut switches: FxHashSet<_> = tests.iter().flat_map(|it| condition::names(&it.test)).filter(is_switch).collect();
    if switches.is_empty() {
        return switches;
    }
    for name in guards.iter().flat_map(|guard| condition::names(&guard.test)) {
        switches.remove(name);
    }
    // One that a header always defines, or gives a value, is that header's own setting.
    for unit in units.iter().filter(|unit| !is_source_file(&unit.path.to_string_lossy())) {
        let mut open = Vec::new();
        for directive in &unit.directives {
            match &directive.action {
                Action::Branch(branch) if branch.is_first => open.push(branch.is_guard),
                Action::EndIf => _ = open.pop(),
                Action::Define(it) if !open.contains(&false) || !matches!(&*it.body, "" | "1") => {
                    _ = switches.remove(&*it.name)
                }
                _ => {}
            }
        }
    }
    switches
}

/// Whether `branch` is only there so that an editor can fold it, as `#ifndef _JAR_DECLARATIONS` is in `jar.h`.
///
/// Its macro has the library's own prefix after an underscore, and the file has no other use for it.
pub(super) fn is_folding_marker(unit: &Unit, branch: &Branch) -> bool {
    let tested = branch.test.strip_prefix("!defined(").and_then(|rest| rest.strip_suffix(')'));
    let Some((name, (prefix, _))) = tested.and_then(|name| Some((name, name.strip_prefix('_')?.split_once('_')?)))
    else {
        return false;
    };
    let has_prefix = |word: &str| word.get(..prefix.len()).is_some_and(|start| start.eq_ignore_ascii_case(prefix));
    let is_mentioned = |action: &Action| match action {
        Action::Branch(other) => {
            !std::ptr::eq(other, branch)
                && other.test.contains(name)
                && condition::names(&other.test).any(|it| it == name)
        }
        Action::Define(definition) => definition.name == name,
        _ => false,
    };
    prefix.len() > 1
        && !PLATFORMS.contains(&prefix)
        && !names_feature(name)
        && matches!(unit.directives[branch.end].action, Action::EndIf)
        && unit.tokens.iter().any(|&raw| raw.kind == TokenKind::Word && has_prefix(unit.spelling(raw)))
        && !unit.directives.iter().any(|directive| is_mentioned(&directive.action))
}
