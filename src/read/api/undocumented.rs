//! Marks what a source's `hide` leaves out for the lack of a comment.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::base::names::{class_name, enclosing};
use crate::model::{Access, Api, Entity, Hidden, Kind, MacroUse, SourceConfig};

/// How many classes are asked for the comment that an override inherits.
const MAX_BASES: usize = 64;

pub(super) fn may_be_hidden(settings: &SourceConfig) -> bool {
    let keys = [Hidden::UndocumentedScopes, Hidden::UndocumentedClasses, Hidden::UndocumentedMembers];
    keys.iter().any(|key| settings.hide.contains(key))
}

/// After repeats are merged, as any of them may have the comment.
pub(super) fn mark(api: &mut Api, settings: &SourceConfig) {
    if !may_be_hidden(settings) {
        return;
    }
    let hides = |what| settings.hide.contains(&what);
    let documented = documented(&api.entities);
    let (mut described, mut holders, mut class_holders) = <(FxHashSet<_>, FxHashSet<_>, FxHashSet<_>)>::default();
    let mut classes = FxHashSet::default();
    for (entity, &is_documented) in api.entities.iter().zip(&documented) {
        let declaration = &entity.declaration;
        if declaration.is_class() {
            classes.insert(declaration.qualified());
        }
        if is_documented {
            described.insert(declaration.qualified());
            holders.extend(enclosing(&declaration.scope).map(str::to_owned));
            class_holders.extend(enclosing(&declaration.scope).filter(|_| declaration.is_class()).map(str::to_owned));
        }
    }
    let files: FxHashSet<_> =
        api.files.iter().filter(|file| file.is_described || !file.docs.is_empty()).map(|file| &file.path).collect();
    for (entity, is_documented) in api.entities.iter_mut().zip(documented) {
        let declaration = &entity.declaration;
        if is_documented || declaration.kind == Kind::Namespace {
            continue;
        }
        let scope = &declaration.scope;
        let has_home = if scope.is_empty() { files.contains(&entity.place.file) } else { described.contains(scope) };
        let is_listed = has_home || classes.contains(scope) || !entity.groups.is_empty() || entity.related_to.is_some();
        let is_stray = hides(Hidden::UndocumentedScopes) && !is_listed;
        let is_hidden = if declaration.is_class() {
            let name = declaration.qualified();
            hides(Hidden::UndocumentedClasses) && !class_holders.contains(&name) || is_stray && !holders.contains(&name)
        } else {
            is_stray || hides(Hidden::UndocumentedMembers)
        };
        if is_hidden {
            entity.access = Access::Private;
        }
    }
    let is_shown = |scope: &str| described.contains(scope) || holders.contains(scope);
    let is_listed = |call: &MacroUse| is_shown(&call.scope) || files.contains(&call.place.file);
    api.macro_uses.retain(|call| call.docs.is_some() || !hides(Hidden::UndocumentedMembers) && is_listed(call));
}

/// For each entity, whether it has a comment, or may inherit one once it is linked.
fn documented(entities: &[Box<Entity>]) -> Vec<bool> {
    let has_comment =
        |entity: &Entity| entity.access.is_shown() && entity.with_enumerators().any(|it| it.docs.is_some());
    // Classes go by their last names, as bases are not resolved yet. A namesake at worst keeps a member too many.
    let (mut bases, mut virtuals) = (FxHashMap::<_, Vec<_>>::default(), FxHashSet::default());
    for entity in entities {
        let declaration = &entity.declaration;
        if !declaration.bases.is_empty() {
            let own = bases.entry(class_name(&declaration.name)).or_default();
            own.extend(declaration.bases.iter().map(|base| class_name(base)));
        } else if declaration.kind == Kind::Function && has_comment(entity) && declaration.has_qualifier("virtual") {
            virtuals.insert((class_name(&declaration.scope), declaration.name.as_str()));
        }
    }
    let inherits = |entity: &Entity| {
        let (mut lineage, mut next) = (vec![class_name(&entity.declaration.scope)], 0);
        while next < lineage.len().min(MAX_BASES) {
            lineage.extend(bases.get(lineage[next]).into_iter().flatten());
            next += 1;
        }
        entity.access.is_shown()
            && lineage[1..].iter().any(|base| virtuals.contains(&(*base, &*entity.declaration.name)))
    };
    entities.iter().map(|it| has_comment(it) || it.declaration.kind == Kind::Function && inherits(it)).collect()
}
