//! The other names of pages, from the rewrite rules in `.htaccess`.

use std::collections::BTreeMap;

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::diagnostic::Diagnostic;
use crate::base::slash_path::join;
use crate::model::{Kind, Page, Standing, Symbol};
use crate::read::Input;

/// The most rules that are followed from an alias to its page.
const MAX_HOPS: usize = 8;

/// Names and pages are both given as `dir/stem`.
#[derive(Default)]
pub(super) struct Aliases {
    page_of: BTreeMap<String, String>,
    of_page: FxHashMap<String, Vec<String>>,
}

impl Aliases {
    /// Reads the `.htaccess` of each folder that has pages.
    pub(super) fn read(input: &Input<'_>) -> (Self, Vec<Diagnostic>) {
        let (mut rules, mut faults, mut folders) = (BTreeMap::new(), Vec::new(), FxHashSet::default());
        for file in input.files.iter().filter(|file| folders.insert(file.path.parent())) {
            let Ok(path) = input.folder.resolve(&file.path, ".htaccess") else { continue };
            let text = input.folder.read(&path).map_err(|fault| faults.push(fault.into_warning())).unwrap_or_default();
            let in_folder =
                |(alias, page): (String, String)| join(&file.relative, &alias).zip(join(&file.relative, &page));
            for (alias, page) in text.lines().filter_map(rule).filter_map(in_folder) {
                rules.entry(alias).or_insert(page);
            }
        }
        let pages: FxHashSet<_> = input.files.iter().map(|file| file.stem()).collect();
        let mut aliases = Self::default();
        // A real page wins over a rule with its name.
        for alias in rules.keys().filter(|alias| !pages.contains(alias.as_str())) {
            let chain = || std::iter::successors(Some(alias), |name| rules.get(*name));
            if let Some(page) = chain().take(MAX_HOPS + 1).find(|name| pages.contains(name.as_str())) {
                aliases.page_of.insert(alias.clone(), page.clone());
                aliases.of_page.entry(page.clone()).or_default().push(alias.clone());
            } else if chain().take(MAX_HOPS + 2).collect::<FxHashSet<_>>().len() > MAX_HOPS + 1 {
                let message = format!("the alias `{alias}` finds no page within {MAX_HOPS} rules, and is left out");
                faults.push(Diagnostic::warning("limit", message).hint("in .htaccess, point it at its page directly"));
            }
        }
        (aliases, faults)
    }

    /// The page that `name` stands for, which is itself unless it is an alias.
    pub(super) fn page<'a>(&'a self, name: &'a str) -> &'a str {
        self.page_of.get(name).map_or(name, String::as_str)
    }

    /// A rule says which page explains a name, so any other that has it steps back. A prototype only does so for
    /// another prototype.
    pub(super) fn rank_symbols(&self, pages: &mut [Page]) {
        let home = |page: &str, symbol: &Symbol| self.page_of.get_key_value(&join(page, &symbol.name)?);
        let at_home = pages.iter().flat_map(|page| {
            page.symbols.iter().filter_map(|symbol| home(&page.name, symbol)).filter(|(_, home)| **home == page.name)
        });
        let at_home: FxHashSet<_> = at_home.map(|(alias, _)| alias).collect();
        for page in pages {
            for symbol in &mut page.symbols {
                match home(&page.name, symbol).filter(|(_, home)| **home != page.name) {
                    Some(_) if symbol.kind != Kind::Function => symbol.standing = Standing::Mentioned,
                    Some((alias, _)) if at_home.contains(alias) => symbol.standing = Standing::Defined,
                    _ => {}
                }
            }
        }
    }

    pub(super) fn of(&self, page: &str) -> &[String] {
        self.of_page.get(page).map_or(&[], Vec::as_slice)
    }
}

/// The two stems in `RewriteRule ^alias.html$ page.html`. Real patterns name no one page.
fn rule(line: &str) -> Option<(String, String)> {
    let mut words = line.split_whitespace();
    words.next().filter(|word| word.eq_ignore_ascii_case("RewriteRule"))?;
    let stem = |word: &str| {
        let name = word.trim_start_matches('^').trim_end_matches('$').replace("\\.", ".");
        let stem = name.split('#').next()?.strip_suffix(".html")?;
        stem.chars().all(|c| c.is_alphanumeric() || "_-./".contains(c)).then(|| stem.to_owned())
    };
    stem(words.next()?).zip(stem(words.next()?))
}
