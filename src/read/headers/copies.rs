//! `\copydoc`, `\copybrief` and `\copydetails`, which the comment parser leaves as embeds.

use std::cell::RefCell;
use std::sync::Arc;

use rustc_hash::FxHashMap;

use super::members::as_blocks;
use super::name_index::{EntityIndex, NameIndex, takes, untyped_function};
use crate::base::diagnostic::Diagnostic;
use crate::base::names::{enclosing, split_scope, unqualified, without_template_arguments};
use crate::base::slash_path::last_part;
use crate::model::{
    Api, Argument, Block, Docs, Entity, Inline, Link, Target, each_block, each_inline, plain, replace_blocks,
};

/// How long a chain of copies may be.
const MAX_DEPTH: usize = 16;
/// How much memory the copies in one comment may take, since copies of copies can double at each step.
const MAX_BYTES_PER_COMMENT: usize = 1 << 20;
/// The same for all the comments of a source.
const MAX_BYTES: usize = 128 << 20;

/// How many of a class's ancestors are searched.
const MAX_ANCESTORS: usize = 32;

/// What has a comment.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Owner {
    Entity(EntityIndex),
    Group(usize),
    Guide(usize),
    File(usize),
}

/// A comment with its copies made.
#[derive(Clone)]
struct ResolvedComment {
    docs: Arc<Docs>,
    /// Roughly the memory that a copy of it takes.
    bytes: usize,
}

impl ResolvedComment {
    fn new(mut docs: Docs) -> Self {
        let mut bytes = 0;
        docs.each_run_mut(&mut |run| bytes += bytes_of(run));
        for blocks in docs.block_lists_mut() {
            bytes += size_of::<Block>();
            each_block(blocks, &mut |_| bytes += size_of::<Block>());
        }
        Self { docs: docs.finish().unwrap_or_default(), bytes }
    }
}

fn bytes_of(run: &[Inline]) -> usize {
    let mut bytes = plain(run).len();
    each_inline(run, &mut |_| bytes += size_of::<Inline>());
    bytes
}

struct Copier<'a> {
    api: &'a Api,
    name_index: NameIndex,
    /// `None` while a comment is being filled in.
    done: FxHashMap<Owner, Option<ResolvedComment>>,
    /// What each name has been found to mean in each scope.
    classes: RefCell<FxHashMap<(String, String), Option<EntityIndex>>>,
    budget: usize,
    faults: &'a mut Vec<Diagnostic>,
}

fn docs_of(api: &Api, owner: Owner) -> Option<&Docs> {
    match owner {
        Owner::Entity(at) => api.at(at).docs.as_deref(),
        Owner::Group(at) => Some(&api.groups[at].docs),
        Owner::Guide(at) => Some(&api.guides[at].docs),
        Owner::File(at) => Some(&api.files[at].docs),
    }
}

fn has_copies(docs: &Docs) -> bool {
    let mut found = false;
    for blocks in docs.block_lists() {
        each_block(blocks, &mut |block| found |= matches!(block, Block::Embed(_)));
    }
    found
}

pub(super) fn resolve(api: &mut Api, faults: &mut Vec<Diagnostic>) {
    let owners = (api.entity_indices().map(Owner::Entity))
        .chain((0..api.groups.len()).map(Owner::Group))
        .chain((0..api.guides.len()).map(Owner::Guide))
        .chain((0..api.files.len()).map(Owner::File));
    let owners: Vec<_> = owners.filter(|&owner| docs_of(api, owner).is_some_and(has_copies)).collect();
    if owners.is_empty() {
        return;
    }
    let (done, classes) = Default::default();
    let mut copier = Copier { api, name_index: NameIndex::new(api), done, classes, budget: MAX_BYTES, faults };
    let resolved: Vec<_> =
        owners.into_iter().filter_map(|owner| Some((owner, copier.resolved(owner, 0)?.docs))).collect();
    for (owner, docs) in resolved {
        match owner {
            Owner::Entity(at) => api.at_mut(at).docs = Some(docs).filter(|docs| !docs.is_empty()),
            Owner::Group(at) => api.groups[at].docs = Arc::unwrap_or_clone(docs),
            Owner::Guide(at) => api.guides[at].docs = Arc::unwrap_or_clone(docs),
            Owner::File(at) => api.files[at].docs = Arc::unwrap_or_clone(docs),
        }
    }
}

impl<'a> Copier<'a> {
    /// `None` if the comment copies itself, however indirectly.
    fn resolved(&mut self, owner: Owner, depth: usize) -> Option<ResolvedComment> {
        if let Some(known) = self.done.get(&owner) {
            return known.clone();
        }
        let mut docs = docs_of(self.api, owner).filter(|_| depth <= MAX_DEPTH)?.clone();
        self.done.insert(owner, None);
        let mut bytes_left = MAX_BYTES_PER_COMMENT;
        for block in std::mem::take(&mut docs.details) {
            match block {
                Block::Embed(link) => self.copy(&link, owner, &mut docs, &mut bytes_left, depth),
                other => docs.details.push(other),
            }
        }
        for blocks in docs.block_lists_mut() {
            self.copy_in_place(blocks, owner, &mut bytes_left, depth);
        }
        let resolved = ResolvedComment::new(docs);
        self.done.insert(owner, Some(resolved.clone()));
        Some(resolved)
    }

    /// Under a heading, in a list or in a parameter's text, all that is copied stays where the command is.
    fn copy_in_place(&mut self, blocks: &mut Vec<Block>, owner: Owner, bytes_left: &mut usize, depth: usize) {
        replace_blocks(blocks, &mut |block| {
            let Block::Embed(link) = block else { return None };
            let mut copied = Docs::default();
            self.copy(link, owner, &mut copied, bytes_left, depth);
            Some(as_blocks(copied))
        });
    }

    fn copy(&mut self, link: &Link, owner: Owner, docs: &mut Docs, bytes_left: &mut usize, depth: usize) {
        let (Target::Symbol { name, scope, .. }, command) = (&link.target, plain(&link.content)) else { return };
        let warn = |copier: &mut Self, cause: &str, hint: &str| {
            let message = format!("`\\{command}` can't copy from `{name}`: {cause}");
            copier.faults.push(Diagnostic::warning("bad-copy", message).at(link.position.clone()).hint(hint));
        };
        let Some(found) = self.find(name, scope, owner) else {
            return warn(self, "nothing of that name has a comment", "check its spelling and its scope");
        };
        let Some(ResolvedComment { docs: source, bytes }) = self.resolved(found, depth + 1) else {
            return warn(self, "its copies go in a circle, or on too long", "copy from the comment that has the text");
        };
        let cost = if command == "copybrief" { bytes_of(&source.brief) } else { bytes };
        if cost > self.budget.min(*bytes_left) {
            return warn(
                self,
                "copies may take 1 MiB in a comment, and 128 MiB in a source",
                "link to it with `\\ref`",
            );
        }
        *bytes_left -= cost;
        self.budget -= cost;
        // What the comment has said so far in its own words is its brief.
        docs.take_brief();
        match &*command {
            "copybrief" => docs.absorb(&Docs { brief: source.brief.clone(), ..Docs::default() }),
            "copydetails" => docs.absorb(&Docs { brief: Vec::new(), ..Docs::clone(&source) }),
            _ => docs.absorb(&source),
        }
    }

    fn find(&self, written: &str, scope: &str, owner: Owner) -> Option<Owner> {
        let api = self.api;
        let function = untyped_function(written);
        let name = function.as_ref().map_or_else(|| written.to_owned(), |function| function.qualified());
        let written_parameters = function.as_ref().and_then(|it| it.parameters.as_deref());
        // Without a list, the overload that is meant is the one like the comment's own.
        let own_parameters = || match owner {
            Owner::Entity(at) => api.at(at).declaration.parameters.as_deref(),
            _ => None,
        };
        let parameters = written_parameters.or_else(own_parameters);
        (self.find_entity(&name, scope, parameters, owner).map(Owner::Entity))
            .or_else(|| api.groups.iter().position(|it| it.id == name && !it.docs.is_empty()).map(Owner::Group))
            .or_else(|| api.guides.iter().position(|it| it.id == name).map(Owner::Guide))
            .or_else(|| api.files.iter().position(|it| last_part(&it.path) == name).map(Owner::File))
    }

    fn find_entity(
        &self,
        name: &str,
        scope: &str,
        parameters: Option<&[Argument]>,
        owner: Owner,
    ) -> Option<EntityIndex> {
        let api = self.api;
        // An overload may copy from another, but not from the comment that it has itself.
        let own = docs_of(api, owner).map(std::ptr::from_ref);
        let rank = |entity: &Entity| {
            let docs = entity.docs.as_ref().filter(|docs| Some(Arc::as_ptr(docs)) != own)?;
            Some(!matches!(docs.details.first(), Some(Block::Embed(_))))
        };
        let (qualifier, member) = split_scope(name);
        let class = match qualifier {
            "" => self.class(unqualified(scope), scope).filter(|class| class.declaration.qualified() == scope),
            _ => self.class(qualifier, scope),
        };
        let in_class = |class: &Entity| {
            let home = class.declaration.qualified();
            let rank = |entity: &Entity| rank(entity).filter(|_| entity.declaration.scope == home);
            self.name_index.find(api, member, &home, parameters, rank)
        };
        let members: Vec<_> = class.iter().flat_map(|class| self.lineage(class)).filter_map(in_class).collect();
        let exact = members.iter().find(|&&at| parameters.is_some_and(|parameters| takes(api.at(at), parameters)));
        // A bare name doesn't reach into any other class.
        let is_in_reach = |entity: &Entity| {
            let home = &entity.declaration.scope;
            !qualifier.is_empty()
                || enclosing(scope).any(|it| it == home)
                || self.class(unqualified(home), home).is_none()
        };
        let anywhere = || self.name_index.find(api, name, scope, parameters, |it| rank(it).filter(|_| is_in_reach(it)));
        exact.or(members.first()).copied().or_else(anywhere)
    }

    /// The class that `name` means in `scope`.
    fn class(&self, name: &str, scope: &str) -> Option<&'a Entity> {
        let rank = |entity: &Entity| entity.declaration.is_class().then_some(entity.definition.is_some());
        let key = (without_template_arguments(name), scope.to_owned());
        let find = |(name, scope): &(String, String)| self.name_index.find(self.api, name, scope, None, rank);
        let found = *self.classes.borrow_mut().entry(key).or_insert_with_key(find);
        Some(self.api.at(found?))
    }

    /// `class` and its ancestors, nearest first.
    fn lineage(&self, class: &'a Entity) -> Vec<&'a Entity> {
        let (mut lineage, mut next) = (vec![class], 0);
        while next < lineage.len().min(MAX_ANCESTORS) {
            let declaration = &lineage[next].declaration;
            for base in declaration.bases.iter().filter_map(|base| self.class(base, &declaration.scope)) {
                if !lineage.iter().any(|&known| std::ptr::eq(known, base)) {
                    lineage.push(base);
                }
            }
            next += 1;
        }
        lineage
    }
}
