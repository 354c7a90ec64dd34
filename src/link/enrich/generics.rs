//! What `gentype`, `genType`, `floatn` and their kin stand for on each page.

use std::collections::BTreeSet;

use itertools::Itertools;

use super::prose::Prose;
use crate::link::dialect::Dialect;
use crate::link::dialect::pattern::{self, Placeholders};
use crate::link::words::identifiers;
use crate::model::{Generic, Narrowing, Page, plain_view, signatures_in};

/// How many words may stand between a name and its list: "is used to indicate that the function can take any of".
const MAX_GAP: usize = 24;

/// The generic types in the page's signatures, as far as the page or its dialect says what they are.
pub(super) fn of(page: &Page, dialect: &Dialect, placeholders: &Placeholders) -> Vec<Generic> {
    if dialect.generics.is_empty() && dialect.types.is_empty() {
        return Vec::new();
    }
    let types = signatures_in(&page.body).into_iter().flat_map(|signature| {
        signature.parameters.iter().flatten().map(|parameter| &parameter.before).chain([&signature.returns])
    });
    let text = types.map(|run| plain_view(run)).join(" ");
    let names: BTreeSet<_> = identifiers(&text).collect();
    let mut reader = None;
    let generic = |&name: &&str| {
        let is_explained = pattern::any_fits(&dialect.explained_generics, name) || dialect.template(name).is_some();
        let stated = is_explained
            .then(|| reader.get_or_insert_with(|| Reader::new(page, &names, dialect, placeholders)).generic(name));
        let fixed = || Some(Generic { name: name.to_owned(), members: fixed(dialect, name)?, narrowings: Vec::new() });
        stated.filter(|generic| !generic.members.is_empty()).or_else(fixed)
    };
    names.iter().filter_map(generic).collect()
}

/// The members that the dialect gives `name` on every page.
fn fixed(dialect: &Dialect, name: &str) -> Option<Vec<String>> {
    let fitting = dialect.generics.iter().filter(|(glob, _)| pattern::fits(glob, name));
    let (glob, members) = fitting.max_by_key(|(glob, _)| glob.len())?;
    let starred = glob.split_once('*').and_then(|(head, tail)| name.strip_prefix(head)?.strip_suffix(tail));
    Some(members.iter().map(|member| member.replace('*', starred.unwrap_or_default())).collect())
}

/// What an extension adds is another element type, in the same widths. Pages say so in one stock sentence for all
/// functions, which lists every width.
fn with_added(mut listed: Vec<String>, added: Vec<String>) -> Vec<String> {
    let width = |name: &str| name.trim_start_matches(|c: char| !c.is_ascii_digit()).to_owned();
    let widths: BTreeSet<_> = listed.iter().map(|name| width(name)).collect();
    listed.extend(added.into_iter().filter(|name| widths.contains(&width(name))));
    listed
}

/// One sentence's list of types.
struct Definition {
    /// Where it is in the page's text.
    at: usize,
    types: Vec<String>,
    /// The functions that it says it is about, if it is not about all.
    functions: Vec<String>,
}

/// Reads the definitions on one page.
struct Reader<'a> {
    dialect: &'a Dialect,
    prose: Prose,
    /// The words in the types of the page's signatures.
    names: &'a BTreeSet<&'a str>,
    /// The dialect's, but for `n` where the page has its own.
    placeholders: Placeholders,
}

impl<'a> Reader<'a> {
    fn new(page: &Page, names: &'a BTreeSet<&'a str>, dialect: &'a Dialect, placeholders: &Placeholders) -> Self {
        let (prose, mut placeholders) = (Prose::of(page), placeholders.clone());
        placeholders.extend(prose.placeholders_of("{n}"));
        Self { dialect, prose, names, placeholders }
    }

    fn generic(&self, name: &str) -> Generic {
        let (definitions, added) = self.definitions(name);
        let mut listed = definitions.iter().flat_map(|it| &it.types).cloned().collect_vec();
        if listed.is_empty() {
            listed = self.derived(name).or_else(|| self.allowed_family(name)).unwrap_or_default();
        }
        let completed = |listed| with_added(listed, added.clone()).into_iter().unique().collect_vec();
        let members = completed(listed);
        let (general, special): (Vec<_>, Vec<_>) = definitions.into_iter().partition(|it| it.functions.is_empty());
        let by_name = special.into_iter().map(|it| Narrowing { functions: it.functions, members: it.types });
        let by_place = self.functions_by_definition(general).into_iter();
        let by_place = by_place.map(|(functions, listed)| Narrowing { functions, members: completed(listed) });
        let narrowings = by_name.chain(by_place).filter(|it| it.members.len() < members.len()).collect();
        Generic { name: name.to_owned(), members, narrowings }
    }

    /// The page's functions whose names start with one of these words.
    fn functions_of(&self, forms: &[&str]) -> Vec<String> {
        let is_form = |function: &&String| {
            function
                .split_once('_')
                .is_some_and(|(first, _)| forms.iter().any(|form| form.trim_end_matches('_') == first))
        };
        self.prose.signatures.iter().map(|(_, function)| function).filter(is_form).unique().cloned().collect()
    }

    /// Where a page defines a name, lists functions, and then does both again: each list with its types.
    fn functions_by_definition(&self, definitions: Vec<Definition>) -> Vec<(Vec<String>, Vec<String>)> {
        let signatures = &self.prose.signatures;
        let preceding = |at: usize| signatures.partition_point(|&(own, _)| own <= at);
        let parts: Vec<_> = definitions.chunk_by(|a, b| preceding(a.at) == preceding(b.at)).collect();
        let starts: Vec<_> = parts.iter().map(|part| preceding(part[0].at)).chain([signatures.len()]).collect();
        // A definition that no function follows is about those before it, and so may the others be.
        if parts.len() < 2 || starts[parts.len() - 1] == signatures.len() {
            return Vec::new();
        }
        let functions = |part: usize| signatures[starts[part]..starts[part + 1]].iter().map(|(_, it)| it).unique();
        let counts = (0..parts.len()).flat_map(functions).counts();
        let own = |part| functions(part).filter(|function| counts[function] == 1).cloned().collect_vec();
        let types = |part: usize| parts[part].iter().flat_map(|it| &it.types).cloned().collect();
        (0..parts.len()).map(|part| (own(part), types(part))).filter(|(functions, _)| !functions.is_empty()).collect()
    }

    /// The members of a family of types that the page doesn't explain. Where its other generic types stop at `float4`,
    /// so does `floatn`.
    fn allowed_family(&self, name: &str) -> Option<Vec<String>> {
        let mut members = self.family(name)?;
        let is_generic = |word: &&str| pattern::any_fits(&self.dialect.explained_generics, word);
        let listed: Vec<_> = self.names.iter().copied().filter(is_generic).flat_map(|it| self.stated(it).0).collect();
        if members.iter().any(|member| listed.contains(member)) {
            members.retain(|member| listed.contains(member));
        }
        Some(members)
    }

    /// The types that the page lists for `name`, and those that it adds under some condition.
    fn stated(&self, name: &str) -> (Vec<String>, Vec<String>) {
        let (definitions, added) = self.definitions(name);
        (definitions.into_iter().flat_map(|it| it.types).collect(), added)
    }

    /// The same, with each sentence's list apart.
    fn definitions(&self, name: &str) -> (Vec<Definition>, Vec<String>) {
        let is_type = |word: &str| {
            let base = word.split('{').next().unwrap_or(word);
            self.dialect.types.iter().any(|own| own == base) || (word != name && self.family(word).is_some())
        };
        let is_generic = |word: &str| pattern::any_fits(&self.dialect.explained_generics, word);
        let (mut listed, mut added) = (Vec::new(), Vec::new());
        for statement in self.prose.statements(name, MAX_GAP, &is_type, &is_generic) {
            let types = statement.items.iter().flat_map(|item| {
                self.family(item).or_else(|| pattern::expand(item, &self.placeholders).ok()).unwrap_or_default()
            });
            // "If extended with cl_khr_fp16, gentype may indicate half" is all that some pages say.
            let is_whole = statement.stands_alone && self.prose.says_once(name);
            if statement.adds && !is_whole {
                added.extend(types)
            } else {
                listed.push(Definition {
                    at: statement.at,
                    types: types.collect(),
                    functions: self.functions_of(&statement.forms),
                })
            }
        }
        (listed, added)
    }

    /// The members of a family of types, such as `floatn`.
    fn family(&self, name: &str) -> Option<Vec<String>> {
        let members = pattern::expand(self.dialect.template(name)?, &self.placeholders).ok()?;
        self.dialect.types.contains(members.first()?).then_some(members)
    }

    /// The members of a type that the page explains by another: "`ugentype` is the unsigned version of `gentype`".
    fn derived(&self, name: &str) -> Option<Vec<String>> {
        let mut rules = self.dialect.derived_generics.iter();
        let rule = rules.find(|rule| rule.name == name && self.prose.says(&rule.phrases, [name, &rule.from]))?;
        let (listed, added) = self.stated(&rule.from);
        let mut bases = with_added(listed, added);
        bases.retain(|base| rule.keep.is_empty() || pattern::any_fits(&rule.keep, base));
        let suffixes = pattern::expand(&rule.suffix, &self.placeholders).ok()?;
        let members = bases.iter().flat_map(|base| suffixes.iter().map(move |suffix| format!("{base}{suffix}")));
        Some(members.filter(|member| self.dialect.types.contains(member)).collect())
    }
}
