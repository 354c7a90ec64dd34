//! Points links at the new pages. Until then, a link's [`Target::Id`] holds the address that Doxygen gave it.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::names::member_id;
use crate::base::url;
use crate::model::*;

/// What each of Doxygen's addresses stands for. A member's is its id.
pub(super) type Addresses = FxHashMap<String, Destination>;

pub(super) enum Destination {
    /// By its qualified name.
    Symbol(String),
    Page(String),
    /// The id of a section or an anchor.
    Anchor(String),
}

/// A link to `address`: `page`, or `page#anchor`.
pub(super) fn to(address: String) -> Target {
    Target::Id(address)
}

/// An entry of "References" or "Referenced by". Its name finds it where the address is missing, or a listing's.
pub(super) fn reference(address: Option<String>, text: &str, scope: &str) -> Inline {
    let by_name = || {
        let name = text.strip_suffix("()").unwrap_or(text).to_owned();
        Target::Symbol { name, scope: scope.to_owned(), reach: Reach::ThisSource }
    };
    Inline::link(address.map_or_else(by_name, to), vec![Inline::code(Role::Literal, text)], None)
}

struct Resolver<'a> {
    addresses: &'a Addresses,
    /// Where each symbol is documented.
    homes: FxHashMap<String, Target>,
}

pub(super) fn resolve(pages: &mut [Page], addresses: &Addresses) {
    let homes = pages.iter().flat_map(|page| {
        page.symbols.iter().filter(|symbol| symbol.kind != Kind::Page).map(|symbol| {
            let name = symbol.qualified();
            let fragment = (name != page.title).then(|| url::symbol_anchor(&name));
            (name.into_owned(), Target::Page { name: page.name.clone(), fragment })
        })
    });
    let resolver = Resolver { addresses, homes: homes.collect() };
    pages.par_iter_mut().for_each(|page| {
        resolver.run(&mut page.summary, &page.name);
        each_run_mut(&mut page.body, &mut |run| resolver.run(run, &page.name));
    });
}

impl Resolver<'_> {
    fn run(&self, run: &mut Vec<Inline>, page: &str) {
        let mut has_dead_link = false;
        for inline in run.iter_mut() {
            if let Inline::Link(link) = inline {
                has_dead_link |= !self.retarget(link, page);
            } else if let Some(children) = inline.children_mut() {
                self.run(children, page);
            }
        }
        if has_dead_link {
            let unlinked = run.drain(..).flat_map(|inline| match inline {
                Inline::Link(link) if link.target == to(String::new()) => link.content,
                other => vec![other],
            });
            *run = unlinked.collect();
        }
    }

    /// Returns false for a link that is to become text, and empties its address.
    fn retarget(&self, link: &mut Link, page: &str) -> bool {
        let Target::Id(address) = &link.target else { return true };
        let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
        let find = |address| self.addresses.get(address).filter(|_| !str::is_empty(address));
        let target = match member_id(anchor).map_or_else(|| find(address).or_else(|| find(file)), find) {
            Some(Destination::Symbol(name)) => self.homes.get(name).cloned().inspect(|_| set_as_code(link)),
            Some(Destination::Page(name)) => Some(Target::page(name)),
            Some(Destination::Anchor(id)) => Some(Target::Id(id.clone())),
            None => None,
        };
        // Doxygen links every mention of a class, on its own page too.
        let target = target.filter(|target| !matches!(target, Target::Page { name, fragment: None } if name == page));
        let is_alive = target.is_some();
        link.target = target.unwrap_or(to(String::new()));
        is_alive
    }
}

fn set_as_code(link: &mut Link) {
    if matches!(&link.content[..], [Inline::Text(text)] if !text.contains(' ') || text.contains(['(', '<'])) {
        link.content = vec![Inline::Code(Role::Literal, std::mem::take(&mut link.content))];
    }
}
