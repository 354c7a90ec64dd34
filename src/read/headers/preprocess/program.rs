//! All the files of a source together: which branches are chosen, and which macros each file can see.

use std::path::PathBuf;

use rustc_hash::{FxHashMap, FxHashSet};

use super::unit::{Action, Branch, Macro, Unit};
use super::{condition, sections};
use crate::model::{Conditions, SourceConfig};

/// Includes below this depth are read after their includer rather than in their place.
const MAX_INCLUDE_DEPTH: usize = 64;

/// What a compiler defines before `defines`. Doxygen defines nothing.
const PREDEFINED: [&str; 2] = ["__cplusplus 202002L", "__STDC__ 1"];

/// The macros that are defined before any file is read.
pub(crate) struct InitialMacros {
    assumed: Vec<Macro>,
    given: Vec<Macro>,
}

/// What became of one branch of an `#if`.
#[derive(Clone, Copy, Default)]
pub(super) struct BranchOutcome {
    /// Whether a compiler that came to the `#if` would take it.
    pub(super) chosen: bool,
    /// Whether its test comes out the same whatever the headers define.
    pub(super) settled: bool,
    /// Whether it closes as many brackets as it opens.
    pub(super) balanced: bool,
    /// Whether its test was too much to compute.
    pub(super) is_past_limit: bool,
}

/// A macro that code may use.
#[derive(Clone, Copy)]
pub(super) struct Known<'a> {
    pub(super) definition: &'a Macro,
    /// Whether it comes from a branch that is not chosen, and that has ended.
    pub(super) is_dormant: bool,
}

struct Definition<'a> {
    unit: usize,
    /// Whether all the branches around it are chosen.
    is_active: bool,
    /// How many includes come before it in its file.
    includes: usize,
    definition: &'a Macro,
}

pub(crate) struct Program<'a> {
    pub(super) units: &'a [Unit],
    /// For each directive of each unit.
    pub(super) outcomes: Vec<Vec<BranchOutcome>>,
    pub(super) settings: &'a SourceConfig,
    /// From `defines` and `undefines`, and the switches of implementations. No header changes these.
    pub(super) given: FxHashMap<&'a str, Option<&'a Macro>>,
    /// The definitions that outlive their files.
    exported: FxHashMap<&'a str, Vec<Definition<'a>>>,
    /// For each unit, the first that includes it and which of that one's includes it is.
    includers: Vec<Option<(usize, usize)>>,
}

/// A branch that is being walked.
struct OpenBranch {
    directive: usize,
    is_active: bool,
    /// Whether this or an earlier branch of the `#if` is chosen.
    is_decided: bool,
    /// Whether this or an earlier branch is sure to be the one.
    is_closed: bool,
    /// Whether no compiler would take it, or one around it.
    is_ruled_out: bool,
    opened: i32,
}

struct DirectiveWalk<'a> {
    program: Program<'a>,
    assumed: &'a [Macro],
    /// The `include` folders.
    searched: &'a [PathBuf],
    /// For each name, the units that have defined or undefined it so far, in branches that are chosen.
    history: FxHashMap<&'a str, Vec<(usize, Option<&'a Macro>)>>,
    /// For each unit, those that Doxygen would read with it.
    followed: Vec<Vec<usize>>,
    visited: Vec<bool>,
}

impl InitialMacros {
    pub(crate) fn of(settings: &SourceConfig) -> Self {
        let given = settings.defines.iter().map(|text| {
            text.split_once('=').map_or(format!("{text} 1"), |(name, value)| format!("{} {value}", name.trim()))
        });
        let assumed = PREDEFINED.into_iter().filter_map(Macro::parse).collect();
        Self { assumed, given: given.filter_map(|text| Macro::parse(&text)).collect() }
    }
}

impl<'a> Program<'a> {
    pub(crate) fn new(
        units: &'a [Unit],
        initial: &'a InitialMacros,
        settings: &'a SourceConfig,
        searched: &'a [PathBuf],
    ) -> Self {
        let outcomes = units.iter().map(|unit| vec![BranchOutcome::default(); unit.directives.len()]).collect();
        let undefined = sections::implementation_switches(units).into_iter().map(|name| (name, None));
        let defined = initial.given.iter().map(|it| (&*it.name, Some(it)));
        let program = Self {
            units,
            outcomes,
            settings,
            given: undefined.chain(defined).chain(settings.undefines.iter().map(|name| (&**name, None))).collect(),
            exported: FxHashMap::default(),
            includers: vec![None; units.len()],
        };
        let (followed, visited) = (vec![Vec::new(); units.len()], vec![false; units.len()]);
        let mut walk = DirectiveWalk {
            program,
            assumed: &initial.assumed,
            searched,
            history: FxHashMap::default(),
            followed,
            visited,
        };
        for unit in 0..units.len() {
            walk.unit(unit, 0);
        }
        walk.program
    }

    /// Whether only the chosen branch of each `#if` is read, and each file is a program of its own, as in Doxygen.
    pub(super) fn settles_conditions(&self) -> bool {
        self.settings.conditions == Some(Conditions::Settle)
    }

    /// Which units `unit` includes, however indirectly.
    pub(super) fn reach(&self, unit: usize) -> Vec<bool> {
        let (mut reached, mut waiting) = (vec![false; self.units.len()], vec![unit]);
        while let Some(unit) = waiting.pop() {
            for directive in &self.units[unit].directives {
                if let Action::Include(_, Some(included)) = directive.action
                    && !std::mem::replace(&mut reached[included], true)
                {
                    waiting.push(included);
                }
            }
        }
        reached
    }

    /// The definition that `unit` gets from another file. `reaches` says whether it includes a unit.
    ///
    /// Many headers rely on what was included before them, so a name in capitals is looked for everywhere.
    pub(super) fn imported(&self, name: &str, unit: usize, reaches: impl Fn(usize) -> bool) -> Option<Known<'a>> {
        let foreign = self.exported.get(name)?.iter().filter(|it| it.unit != unit);
        let is_capitals = !name.bytes().any(|byte| byte.is_ascii_lowercase()) && name.contains('_');
        let known = |it: &Definition<'a>| Known { definition: it.definition, is_dormant: !it.is_active };
        if is_capitals && let [only] = &self.exported[name][..] {
            return (only.unit != unit).then(|| known(only));
        }
        let comes_from_includer = |it: &Definition<'_>| {
            self.includers[unit].is_some_and(|(by, number)| by == it.unit && it.includes < number)
        };
        let candidates = foreign
            .map(|it| (comes_from_includer(it) || reaches(it.unit), it))
            .filter(|&(is_included, _)| is_included || is_capitals);
        let rank = |(is_included, it): &(bool, &Definition<'_>)| (*is_included, it.is_active);
        candidates.rev().max_by_key(rank).map(|(_, it)| known(it))
    }
}

impl<'a> DirectiveWalk<'a> {
    fn unit(&mut self, unit: usize, depth: usize) {
        if depth > MAX_INCLUDE_DEPTH || std::mem::replace(&mut self.visited[unit], true) {
            return;
        }
        let (mut open, mut includes) = (Vec::<OpenBranch>::new(), 0);
        let mut read = FxHashSet::from_iter([unit]);
        for (at, directive) in self.program.units[unit].directives.iter().enumerate() {
            if let Some(branch) = open.last_mut() {
                branch.opened += directive.opened_before;
            }
            let is_active = open.last().is_none_or(|branch| branch.is_active);
            match &directive.action {
                Action::Branch(branch) => {
                    let earlier = if branch.is_first { None } else { self.close(unit, &mut open) };
                    let (was_decided, was_closed) = earlier.map_or((false, false), |it| (it.is_decided, it.is_closed));
                    let outcome = self.evaluate(unit, branch, was_decided, &read);
                    self.program.outcomes[unit][at] = outcome;
                    let outer = open.last();
                    open.push(OpenBranch {
                        directive: at,
                        is_active: outcome.chosen && outer.is_none_or(|outer| outer.is_active),
                        is_decided: was_decided || outcome.chosen,
                        is_closed: was_closed || outcome.settled && outcome.chosen,
                        is_ruled_out: was_closed
                            || outcome.settled && !outcome.chosen
                            || outer.is_some_and(|outer| outer.is_ruled_out),
                        opened: 0,
                    });
                }
                Action::EndIf => _ = self.close(unit, &mut open),
                _ if open.last().is_some_and(|branch| branch.is_ruled_out) => {}
                Action::Define(definition) if !self.program.given.contains_key(&*definition.name) => {
                    if is_active {
                        self.history.entry(&definition.name).or_default().push((unit, Some(definition)));
                    }
                    let definitions = self.program.exported.entry(&definition.name).or_default();
                    definitions.push(Definition { unit, is_active, includes, definition });
                }
                Action::Undefine(name) if !self.program.given.contains_key(&**name) => {
                    if is_active {
                        self.history.entry(name).or_default().push((unit, None));
                    }
                    if let Some(definitions) = self.program.exported.get_mut(&**name) {
                        // One that was defined around an include is wanted by the included file.
                        let is_undefined_here = |it: &mut Definition<'_>| {
                            it.unit == unit && it.includes == includes && (is_active || !it.is_active)
                        };
                        while definitions.pop_if(is_undefined_here).is_some() {}
                    }
                }
                Action::Include(written, Some(included)) => {
                    includes += 1;
                    self.program.includers[*included].get_or_insert((unit, includes));
                    if is_active {
                        self.unit(*included, depth + 1);
                        self.follow(unit, written, *included, &mut read);
                    }
                }
                _ => {}
            }
        }
    }

    /// Adds `included` and what it includes to the units that are `read` with `unit`, if Doxygen would find it.
    fn follow(&mut self, unit: usize, written: &str, included: usize, read: &mut FxHashSet<usize>) {
        let Program { units, settings, .. } = self.program;
        if !self.program.settles_conditions() || settings.follow_includes == Some(false) {
            return;
        }
        let (name, path) = (written.trim_matches(['"', '<', '>']), &units[included].path);
        let beside = units[unit].path.parent().filter(|_| written.starts_with('"'));
        let mut folders = beside.into_iter().chain(self.searched.iter().map(PathBuf::as_path));
        if !name.starts_with('.') && !folders.any(|folder| folder.join(name) == **path) {
            return;
        }
        self.followed[unit].push(included);
        let mut waiting = vec![included];
        while let Some(next) = waiting.pop() {
            if read.insert(next) {
                waiting.extend(&self.followed[next]);
            }
        }
    }

    /// Ends the innermost branch.
    fn close(&mut self, unit: usize, open: &mut Vec<OpenBranch>) -> Option<OpenBranch> {
        let ended = open.pop()?;
        let outcome = &mut self.program.outcomes[unit][ended.directive];
        outcome.balanced = ended.opened == 0;
        if let Some(outer) = open.last_mut().filter(|_| outcome.chosen) {
            outer.opened += ended.opened;
        }
        Some(ended)
    }

    /// What `name` means in a test of `unit`, which has included the units that are `read`.
    fn lookup(&self, name: &str, unit: usize, read: &FxHashSet<usize>) -> Option<&'a Macro> {
        if let Some(&given) = self.program.given.get(name) {
            return given;
        }
        let mut changes = self.history.get(name).into_iter().flatten().rev();
        if self.program.settles_conditions() {
            return changes.find(|(by, _)| read.contains(by))?.1;
        }
        let assumed = || self.assumed.iter().chain(&self.program.units[unit].assumed).find(|it| it.name == name);
        changes.next().and_then(|change| change.1).or_else(assumed)
    }

    fn evaluate(&self, unit: usize, branch: &'a Branch, was_decided: bool, read: &FxHashSet<usize>) -> BranchOutcome {
        let given = &self.program.given;
        let lookup = |name: &str| self.lookup(name, unit, read);
        let certain = condition::certain(&branch.test, &|name| given.contains_key(name), &lookup);
        let holds = match branch {
            _ if was_decided => Some(false),
            _ if certain.is_some() => certain,
            Branch { is_guard: true, .. } => Some(true),
            Branch { test, .. } if test.is_empty() => Some(true),
            Branch { test, .. } => condition::holds(test, &lookup),
        };
        // A branch that is sure to hold is still one of several, if an earlier one may.
        let settled = certain.is_some_and(|holds| !(holds && was_decided));
        BranchOutcome { chosen: holds == Some(true), settled, balanced: false, is_past_limit: holds.is_none() }
    }
}
