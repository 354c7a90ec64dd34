//! Gathers declarations into symbols, and gives each its home: a page of its own, or an entry on the page of its
//! class, group, namespace or file.
//!
//! Functions, classes, enums and namespaces have pages. A macro, typedef or variable has one only if there is
//! more to say than one line, since a library may have thousands of them.

use std::mem::take;

use rayon::prelude::*;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use super::names::symbol_page;
use crate::base::names::{enclosing, is_internal_namespace, parts, qualify, split_scope};
use crate::base::url;
use crate::model::{Api, Entity, Kind, file_page, group_page};

/// An undocumented specialisation with no more members than this is shown on its template's page.
const MAX_GUEST_MEMBERS: usize = 8;

/// All the declarations of one qualified name. It refers to other names by their places in the list of all.
#[derive(Default)]
pub(super) struct DeclaredName {
    pub(super) qualified: String,
    /// Those of the leading kind come first.
    pub(super) declarations: Vec<Entity>,
    /// Its class or namespace.
    pub(super) parent: Option<usize>,
    pub(super) members: Vec<usize>,
    /// The template that it specialises, or the struct or enum that it is just another name for.
    pub(super) principal: Option<usize>,
    /// The id of the group that it is listed under.
    pub(super) group: Option<String>,
    /// The page that documents it. Empty if none does.
    pub(super) page: String,
    pub(super) owns_page: bool,
    /// What its page is called, where that goes by the tag of a struct and not by the typedef's name.
    page_by_tag: Option<String>,
    /// Another name for its page.
    pub(super) redirect: Option<String>,
}

/// Which of the things that share a name it stands for: `struct stat` before `stat()`, and that before its macro.
fn precedence(entity: &Entity) -> u8 {
    match entity.declaration.kind {
        _ if entity.declaration.is_alias() => 4,
        Kind::Namespace => 0,
        Kind::Struct | Kind::Class | Kind::Union => 1,
        Kind::Enum => 2,
        Kind::Function => 3,
        Kind::Macro => 5,
        _ => 4,
    }
}

fn order(entity: &Entity) -> (u8, u8) {
    (precedence(entity), entity.overload_rank)
}

/// The declaration that speaks for a symbol: the first that is documented, of the leading kind and rank.
pub(crate) fn lead(declarations: &[Entity]) -> &Entity {
    let first = &declarations[0];
    let mut peers = declarations.iter().take_while(|entity| order(entity) == order(first));
    let summarised = peers.clone().find(|entity| entity.docs.as_ref().is_some_and(|docs| !docs.brief.is_empty()));
    summarised.or_else(|| peers.find(|entity| entity.docs.is_some())).unwrap_or(first)
}

/// The declarations that may say what a symbol is. Those for special types don't, if there are ordinary ones.
pub(super) fn speakers(declarations: &[Entity]) -> impl Iterator<Item = &Entity> {
    let first = &declarations[0];
    let is_aside = |entity: &Entity| entity.declaration.is_deduction_guide() && first.declaration.is_class();
    declarations
        .iter()
        .filter(move |entity| (first.overload_rank > 0 || entity.overload_rank == 0) && !is_aside(entity))
}

impl DeclaredName {
    pub(super) fn lead(&self) -> &Entity {
        lead(&self.declarations)
    }
}

/// Takes the declarations out of `api`. The names are in the order of the source.
pub(super) fn find_homes(api: &mut Api) -> Vec<DeclaredName> {
    let qualified: Vec<_> = api.entities.par_iter().map(|entity| entity.declaration.qualified()).collect();
    let (mut namesakes, mut places) = (Vec::new(), FxHashMap::with_capacity_and_hasher(qualified.len(), FxBuildHasher));
    for (entity, qualified) in take(&mut api.entities).into_iter().zip(&qualified) {
        match *places.entry(qualified.as_str()).or_insert(namesakes.len()) {
            at if at == namesakes.len() => namesakes.push((qualified, vec![entity])),
            at => namesakes[at].1.push(entity),
        }
    }
    let groups: FxHashSet<_> = api.groups.iter().map(|group| &group.id).collect();
    let gather = |(qualified, mut entities): (&String, Vec<Box<Entity>>)| {
        entities.sort_by_key(|entity| order(entity));
        let declarations: Vec<_> = entities.into_iter().map(|entity| *entity).collect();
        let speakers = [lead(&declarations)].into_iter().chain(speakers(&declarations));
        let group = speakers.flat_map(|entity| &entity.groups).find(|id| groups.contains(id)).cloned();
        DeclaredName { qualified: qualified.clone(), declarations, group, ..Default::default() }
    };
    let mut names: Vec<_> = namesakes.into_par_iter().map(gather).collect();
    for id in 0..names.len() {
        names[id].principal = principal(&names, id, &places);
        let scope = &names[id].declarations[0].declaration.scope;
        if let Some(&parent) = places.get(scope.as_str()).filter(|_| !scope.is_empty()) {
            names[id].parent = Some(parent);
            names[parent].members.push(id);
        }
    }
    find_pages_by_tag(&mut names);
    choose_pages(&mut names, &api.files.iter().map(|file| &*file.path).collect());
    names
}

/// A struct keeps its address, and so do those inside it, whether or not a typedef names it.
fn find_pages_by_tag(names: &mut [DeclaredName]) {
    let tags = names.iter().filter(|name| name.declarations[0].declaration.is_tag());
    let tags: FxHashMap<_, _> =
        tags.map(|it| (it.declarations[0].declaration.alias_of.clone(), it.qualified.clone())).collect();
    for name in names.iter_mut().filter(|_| !tags.is_empty()) {
        if let Some((typedef, tag)) = enclosing(&name.qualified).find_map(|outer| tags.get_key_value(outer)) {
            let tagged = [tag, &name.qualified[typedef.len()..]].concat();
            let (scope, last) = split_scope(&tagged);
            name.page_by_tag = Some(symbol_page(scope, last));
        }
    }
}

fn principal(names: &[DeclaredName], id: usize, places: &FxHashMap<&str, usize>) -> Option<usize> {
    let Entity { declaration, docs, .. } = names[id].lead();
    let find = |name: &str| places.get(&*qualify(&declaration.scope, name)).copied().filter(|&it| it != id);
    if declaration.is_class() {
        return find(declaration.name.split_once('<')?.0);
    }
    if declaration.is_tag() {
        return places.get(declaration.alias_of.as_str()).copied();
    }
    let tag = ["struct ", "union ", "enum "].iter().find_map(|key| declaration.returns.strip_prefix(key))?;
    let principal = find(tag).filter(|_| declaration.kind == Kind::Type && declaration.suffix.is_empty())?;
    let says_nothing_new = docs.is_none() || *docs == names[principal].lead().docs;
    (names[id].declarations.len() == 1 && says_nothing_new).then_some(principal)
}

fn choose_pages(names: &mut [DeclaredName], files: &FxHashSet<&str>) {
    let mut order: Vec<_> = (0..names.len()).collect();
    // A page must be known before its guests', and which of two alike names gets the plain one must not vary.
    order.par_sort_by_cached_key(|&id| {
        let name = &names[id];
        (name.lead().declaration.kind == Kind::Type, name.qualified.len(), &name.qualified)
    });
    let mut taken = FxHashSet::default();
    for id in order {
        names[id].principal = names[id].principal.filter(|&principal| names[principal].owns_page);
        let host = host(names, id, files);
        let name = &mut names[id];
        name.owns_page = host.is_none();
        name.page = host.unwrap_or_else(|| {
            let declaration = &name.declarations[0].declaration;
            let plain = symbol_page(&declaration.scope, &declaration.name);
            name.redirect = name.page_by_tag.is_some().then(|| plain.clone());
            let plain = name.page_by_tag.take().unwrap_or(plain);
            url::numbered(&plain).find(|page| taken.insert(page.clone())).unwrap_or_default()
        });
    }
}

/// The page that `id` is a guest on, or `None` if it gets its own.
fn host(names: &[DeclaredName], id: usize, files: &FxHashSet<&str>) -> Option<String> {
    let name = &names[id];
    let Entity { declaration, place, .. } = name.lead();
    let parent = name.parent.map(|parent| &names[parent]);
    let class = parent.filter(|parent| parent.declarations[0].declaration.is_class());
    let is_internal = parts(&declaration.scope).any(is_internal_namespace);
    if let Some(class) = class.filter(|class| !class.owns_page || !declaration.is_class()) {
        // Nobody calls the members of an undocumented helper.
        let is_shown = class.owns_page || !is_internal;
        return Some(if is_shown { class.page.clone() } else { String::new() });
    }
    // Whether no comment is about it or its direct members.
    let family = name.members.iter().chain([&id]).flat_map(|&id| &names[id].declarations);
    let is_silent = family.flat_map(Entity::with_enumerators).all(|entity| entity.docs.is_none());
    if let Some(principal) = name.principal
        && (!declaration.is_class() || is_silent && name.members.len() <= MAX_GUEST_MEMBERS)
    {
        return Some(names[principal].page.clone());
    }
    let takes_arguments = declaration.kind == Kind::Macro && declaration.parameters.is_some();
    let deserves_page = match declaration.kind {
        _ if declaration.is_alias() => name.lead().docs.as_ref().is_some_and(|docs| docs.says_more()),
        Kind::Namespace => true,
        _ if is_internal && is_silent => false,
        _ if declaration.is_concept() => true,
        Kind::Function | Kind::Struct | Kind::Class | Kind::Union | Kind::Enum => true,
        _ => name.declarations.iter().flat_map(|entity| &entity.docs).any(|docs| docs.says_more() || takes_arguments),
    };
    if deserves_page {
        return None;
    }
    let group = name.group.as_deref().filter(|_| class.is_none()).map(group_page);
    let file = || files.contains(&*place.file).then(|| file_page(&place.file));
    group.or_else(|| parent.map(|parent| parent.page.clone())).or_else(file)
}
