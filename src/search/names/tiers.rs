//! Finds the names that a query matches, and ranks them. static/search-names.js does the same in the browser.

use itertools::Itertools;
use memchr::memmem;
use rustc_hash::FxHashMap;

use super::{Entry, Names, Role};
use crate::base::names::{ends_with_parts, split_scope};
use crate::base::tables::partition_point;
use crate::model::Standing;
use crate::search::filter::Filter;
use crate::search::words::{is_one_slip, letters, parts};

/// A tier takes this many hits, from its shortest names, and ranks those.
const HITS_PER_TIER: usize = 200;
/// `convert_` has hundreds of members, which all lead to one place.
const MEMBERS_PER_FAMILY: u8 = 3;

/// How a name matches, best first. In `glm::mix`, the scope narrows the names and `mix` is matched like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) enum Tier {
    /// The whole name, in any case.
    Exact,
    /// The whole name, with other separators: `get global id`, `syncthreads`.
    Respelled,
    Prefix,
    /// Parts that follow each other: `ndrange`, `enqueue nd`, `max_work_group`.
    Parts,
    /// Parts in any order: `kernel enqueue`.
    Scattered,
    /// Within a part: `step` in `smoothstep`.
    Inside,
    /// One slip from four letters, two from eight. Failing all else, one slip in the start of a name.
    Typo,
}

/// An entry that matches. The fields are in the order in which they decide, and less is better.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::search) struct Match {
    pub(in crate::search) tier: Tier,
    /// The number of slips, or 1 for a match that ends within a part.
    distance: u8,
    is_listed: bool,
    is_other_case: bool,
    is_mentioned: bool,
    remoteness: u8,
    merit: u32,
    /// Entries are in order of length, then newest version first, then the page that is named like the symbol.
    pub(in crate::search) entry: u32,
}

impl Match {
    /// The match of an entry that was found by other means than its name.
    pub(in crate::search) fn at_distance(distance: u8, number: u32, entry: &Entry, remoteness: u8) -> Self {
        Self {
            tier: Tier::Exact,
            distance,
            is_listed: entry.standing == Standing::Listed as u32,
            is_other_case: false,
            is_mentioned: entry.standing == Standing::Mentioned as u32,
            remoteness,
            merit: entry.merit,
            entry: number,
        }
    }

    /// Orders matches by all but their names.
    pub(in crate::search) fn quality(self) -> impl Ord {
        Self { entry: 0, ..self }
    }
}

impl Names {
    /// The matches of `query` down to the tier `weakest`, best first, with one for all versions of a symbol.
    pub(in crate::search) fn find(&self, query: &str, weakest: Tier, filter: &Filter) -> Vec<Match> {
        let find_in = |scope: &str, name: &str| {
            let mut finder = Finder {
                names: self,
                filter,
                scope: scope.trim_start_matches(':').to_ascii_lowercase(),
                weakest,
                best: FxHashMap::default(),
                members: FxHashMap::default(),
                counts: [0; Tier::Typo as usize + 1],
            };
            finder.run(name);
            finder.best.into_values().sorted_unstable().collect_vec()
        };
        let (scope, name) = split_scope(query);
        let matches = if name != query && !scope.contains(' ') { find_in(scope, name) } else { Vec::new() };
        // A title or an alias may have colons of its own.
        if matches.is_empty() { find_in("", query) } else { matches }
    }

    fn letter_mask(&self, name: u32) -> u64 {
        let [low, high] = self.letter_masks.get(name);
        u64::from(low) | u64::from(high) << 32
    }

    fn is_boundary(&self, offset: usize) -> bool {
        self.boundaries.get(offset) == Some(&1)
    }
}

struct Finder<'a> {
    names: &'a Names,
    filter: &'a Filter<'a>,
    /// In lower case.
    scope: String,
    weakest: Tier,
    /// By group.
    best: FxHashMap<u32, Match>,
    /// How many members each family has in `best`.
    members: FxHashMap<u32, u8>,
    /// How many groups each tier has brought.
    counts: [usize; Tier::Typo as usize + 1],
}

impl Finder<'_> {
    fn run(&mut self, query: &str) {
        self.by_start(query);
        let letters = letters(query);
        if letters.is_empty() || self.weakest == Tier::Exact {
            return;
        }
        self.by_letters(&letters, !query.contains(' '));
        if self.wants(Tier::Scattered) {
            self.by_scattered_parts(query);
        }
        if self.wants(Tier::Typo) && self.counts[Tier::Exact as usize] + self.counts[Tier::Respelled as usize] == 0 {
            self.by_typo(&letters);
        }
        if self.best.is_empty() && letters.len() >= 6 && !query.contains(|c: char| c == ' ' || c.is_ascii_digit()) {
            self.by_mistyped_start(&letters);
        }
    }

    /// Whether a match in `tier` could still be shown.
    fn wants(&self, tier: Tier) -> bool {
        tier <= Tier::Respelled
            || (tier <= self.weakest && self.counts[..=tier as usize].iter().sum::<usize>() < HITS_PER_TIER)
    }

    fn by_start(&mut self, query: &str) {
        let (names, key) = (self.names, query.to_lowercase());
        let length = letters(query).len();
        for offset in memmem::find_iter(names.keys.text(), &format!("\n{key}")) {
            let name = names.keys.holding(offset + 1);
            let tier = if names.keys.bytes(name).len() == key.len() { Tier::Exact } else { Tier::Prefix };
            if self.wants(tier) {
                self.offer(name, tier, 0, !names.spellings.bytes(name).starts_with(query.as_bytes()));
            } else if names.letters.bytes(name).len() > length {
                break;
            }
        }
    }

    fn by_letters(&mut self, letters: &str, is_one_word: bool) {
        let names = self.names;
        let text = names.letters.text();
        for offset in memmem::find_iter(text, letters) {
            let end = offset + letters.len();
            let is_whole = text[..offset].ends_with(b"\n") && text[end..].starts_with(b"\n");
            let tier = match (is_whole, names.is_boundary(offset)) {
                (true, _) => Tier::Respelled,
                (_, true) if letters.len() >= 2 => Tier::Parts,
                (_, false) if letters.len() >= 3 && is_one_word && self.wants(Tier::Inside) => Tier::Inside,
                _ => continue,
            };
            let name = names.letters.holding(offset);
            if self.wants(tier) {
                self.offer(name, tier, u8::from(!names.is_boundary(end)), false);
            } else if names.letters.bytes(name).len() > letters.len() {
                break;
            }
        }
    }

    fn by_scattered_parts(&mut self, query: &str) {
        let pieces: Vec<_> = parts(query).map(letters).collect();
        // In one word, a number belongs where it is: `float5` is not `float_to_565`.
        let is_numbered = !query.contains(' ') && query.contains(|c: char| c.is_ascii_digit());
        let Some(longest) = pieces.iter().max_by_key(|piece| piece.len()) else { return };
        if pieces.len() < 2 || longest.len() < 3 || is_numbered {
            return;
        }
        let names = self.names;
        let finders: Vec<_> = pieces.iter().map(memmem::Finder::new).collect();
        for offset in memmem::find_iter(names.letters.text(), longest).filter(|&offset| names.is_boundary(offset)) {
            let name = names.letters.holding(offset);
            let (start, text) = (names.letters.span(name).start, names.letters.bytes(name));
            let distances = finders.iter().map(|finder| {
                let length = finder.needle().len();
                let found = finder.find_iter(text).map(|at| start + at).filter(|&at| names.is_boundary(at));
                // A letter or two is a word of prose, unless it is a whole part.
                found.map(|at| u8::from(!names.is_boundary(at + length))).min().filter(|&cut| cut == 0 || length > 2)
            });
            if let Some(distance) = distances.into_iter().try_fold(0, |most, distance| Some(distance?.max(most))) {
                self.offer(name, Tier::Scattered, distance, false);
                if !self.wants(Tier::Scattered) {
                    break;
                }
            }
        }
    }

    fn by_typo(&mut self, letters: &str) {
        let allowed = (letters.chars().count() / 4).min(2);
        if allowed == 0 {
            return;
        }
        let (names, wanted) = (self.names, letter_mask(letters));
        let first_as_long = |length| partition_point(0..names.letters.len(), |n| names.letters.bytes(n).len() < length);
        let slack = if letters.is_ascii() { allowed } else { allowed * 4 };
        let digits = |text: &str| text.bytes().filter(u8::is_ascii_digit).collect::<Vec<_>>();
        for name in first_as_long(letters.len().saturating_sub(slack))..first_as_long(letters.len() + slack + 1) {
            let mask = names.letter_mask(name);
            if (mask & !wanted).count_ones().max((wanted & !mask).count_ones()) as usize > allowed {
                continue;
            }
            let candidate = names.letters.get(name);
            let distance = strsim::osa_distance(letters, candidate);
            // `float5` is no slip for `float4` or `floatn`: it names a type that doesn't exist.
            let is_other_size = || digits(letters) != digits(candidate) && !digits(letters).is_empty();
            if distance <= allowed && !(is_other_size() && self.is_in_family(name)) {
                self.offer(name, Tier::Typo, distance as u8, false);
            }
        }
    }

    /// Keeps the list from going blank while the rest of a mistyped name is typed.
    fn by_mistyped_start(&mut self, letters: &str) {
        let (names, wanted) = (self.names, letter_mask(letters));
        for name in (0..names.letters.len()).filter(|&name| (wanted & !names.letter_mask(name)).count_ones() <= 1) {
            let mut starts =
                (letters.len() - 1..=letters.len() + 1).filter_map(|end| names.letters.bytes(name).get(..end));
            if !self.wants(Tier::Typo) {
                break;
            } else if starts.any(|start| is_one_slip(letters.as_bytes(), start)) {
                self.offer(name, Tier::Typo, 1, false);
            }
        }
    }

    fn is_in_family(&self, name: u32) -> bool {
        self.names.starts.span(name).any(|number| self.names.entry(number).in_family == 1)
    }

    /// Takes the entries of `name` that the filters allow.
    fn offer(&mut self, name: u32, tier: Tier, distance: u8, is_other_case: bool) {
        let (names, filter, scope) = (self.names, self.filter, &self.scope);
        let admitted = names.starts.span(name).filter_map(|number| {
            let entry = names.entry(number);
            let page = filter.pages.get(entry.page);
            let is_admitted = filter.admits(&page, entry.kind)
                && (scope.is_empty() || is_within(names.strings.get(entry.scope), scope))
                && (tier != Tier::Inside || entry.role != Role::Page as u32);
            is_admitted.then(|| (entry, Match::at_distance(distance, number, &entry, filter.remoteness(&page))))
        });
        let is_documented = admitted.clone().any(|(_, found)| !found.is_listed);
        for (entry, found) in admitted.filter(|(_, found)| !(found.is_listed && is_documented)) {
            let found = Match { tier, is_other_case, ..found };
            if let Some(best) = self.best.get_mut(&entry.group) {
                *best = found.min(*best);
                continue;
            }
            if entry.role == Role::Member as u32 {
                let members = self.members.entry(entry.family).or_default();
                if *members >= MEMBERS_PER_FAMILY && tier > Tier::Respelled {
                    continue;
                }
                *members = members.saturating_add(1);
            }
            self.best.insert(entry.group, found);
            self.counts[tier as usize] += 1;
        }
    }
}

/// Whether `scope` ends with the whole names of `wanted`, which may leave out the last one's template arguments.
fn is_within(scope: &str, wanted: &str) -> bool {
    let scope = scope.to_ascii_lowercase();
    let template = scope.split_once('<').filter(|_| scope.ends_with('>'));
    ends_with_parts(&scope, wanted) || template.is_some_and(|(template, _)| ends_with_parts(template, wanted))
}

/// A bit for each letter that `letters` has, one for each that it has twice, and one for each digit.
/// A slip sets at most one bit and clears at most one, so most names need no edit distance.
pub(super) fn letter_mask(letters: &str) -> u64 {
    letters.bytes().fold(0, |mask, byte| match byte {
        b'a'..=b'z' => {
            let bit = 1 << (byte - b'a');
            mask | bit | (mask & bit) << 26
        }
        b'0'..=b'9' => mask | 1 << (52 + byte - b'0'),
        _ => mask,
    })
}
