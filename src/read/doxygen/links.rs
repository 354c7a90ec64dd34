//! Turns Doxygen's addresses into names. Until then, a link's [`Target::Id`] holds the address that Doxygen gave it:
//! `page`, or `page#anchor`.

use std::mem::take;
use std::sync::Arc;

use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::names::member_id;
use crate::base::names::qualify;
use crate::model::*;

/// What each of Doxygen's addresses stands for. A member's is its id.
pub(super) type Addresses = FxHashMap<String, Target>;

/// An entry of "References" or "Referenced by". Its name finds it where the address is missing, or a listing's.
pub(super) fn reference(address: Option<String>, written: String, scope: &str) -> Use {
    let by_name = || Target::symbol(written.strip_suffix("()").unwrap_or(&written), scope);
    Use { target: Some(address.map_or_else(by_name, Target::Id)), written }
}

/// Replaces every address in `api`. A link to what it doesn't have becomes text.
pub(super) fn replace_addresses(api: &mut Api, mut addresses: Addresses) {
    let mut names = FxHashSet::default();
    for Entity { declaration, enumerators, .. } in api.entities.iter().map(|entity| &**entity) {
        names.insert(declaration.qualified());
        names.extend(enumerators.iter().map(|it| qualify(&declaration.scope_of_constants(), &it.declaration.name)));
    }
    addresses.retain(|_, target| !matches!(target, Target::Qualified(name) if !names.contains(name)));
    let in_docs = |docs: &mut Docs| docs.each_run_mut(&mut |run| in_run(run, &addresses));
    api.entities.par_iter_mut().for_each(|entity| {
        for used in entity.uses.iter_mut().chain(&mut entity.used_by) {
            if let Some(Target::Id(address)) = &used.target {
                used.target = target_at(address, &addresses).cloned();
            }
        }
        let of_constants = entity.enumerators.iter_mut().flat_map(|constant| &mut constant.docs);
        for docs in of_constants.chain(&mut entity.docs) {
            in_docs(Arc::make_mut(docs));
        }
    });
    let topics = api.groups.iter_mut().chain(&mut api.guides).map(|topic| &mut topic.docs);
    let calls = api.macro_uses.iter_mut().filter_map(|call| call.docs.as_mut().map(Arc::make_mut));
    for docs in topics.chain(calls).chain(api.files.iter_mut().map(|file| &mut file.docs)) {
        in_docs(docs);
    }
}

fn target_at<'a>(address: &str, addresses: &'a Addresses) -> Option<&'a Target> {
    let (file, anchor) = address.split_once('#').unwrap_or((address, ""));
    let find = |address| addresses.get(address).filter(|_| !str::is_empty(address));
    member_id(anchor).map_or_else(|| find(address).or_else(|| find(file)), find)
}

fn in_run(run: &mut Vec<Inline>, addresses: &Addresses) {
    for mut inline in take(run) {
        if let Some(children) = inline.children_mut() {
            in_run(children, addresses);
        }
        if let Inline::Link(link) = &mut inline
            && let Target::Id(address) = &link.target
        {
            let Some(target) = target_at(address, addresses) else {
                run.append(&mut link.content);
                continue;
            };
            let is_name =
                matches!(&link.content[..], [Inline::Text(text)] if !text.contains(' ') || text.contains(['(', '<']));
            if is_name && matches!(target, Target::Qualified(_)) {
                link.content = vec![Inline::Code(Role::Literal, take(&mut link.content))];
            }
            link.target = target.clone();
        }
        run.push(inline);
    }
}
