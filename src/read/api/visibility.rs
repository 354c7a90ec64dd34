//! What an API keeps to itself. It is decided here, so that no page, index or export ever holds it.

use rustc_hash::FxHashSet;

use crate::base::names::{enclosing, qualify, split_scope, unqualified, without_template_arguments};
use crate::base::slash_path::stem_if;
use crate::model::{Access, Api, Declaration, Entity, Kind, Shown, SourceConfig, ValueOrigin};

const SOURCE_EXTENSIONS: &[&str] = &["c", "cc", "cpp", "cxx", "c++", "cu", "cl", "hip", "m", "mm"];

/// Whether a file is compiled rather than included, and so is nobody else's business.
pub(crate) fn is_source_file(path: &str) -> bool {
    stem_if(path, SOURCE_EXTENSIONS).is_some()
}

impl Entity {
    pub(super) fn is_in_source_file(&self) -> bool {
        is_source_file(&self.place.file)
    }

    /// Whether it has a comment that was not written for another declaration.
    pub(crate) fn has_own_docs(&self) -> bool {
        self.docs.is_some() && self.documented_with.is_none()
    }

    /// Whether its value, if it has one, is written in a source file.
    pub(crate) fn has_value_in_source_file(&self) -> bool {
        self.is_in_source_file() || self.definition.as_ref().is_some_and(|place| is_source_file(&place.file))
    }

    /// Whether it is a declaration in its own right, and not the definition of one that is elsewhere.
    fn is_original(&self) -> bool {
        !self.declaration.out_of_line && !self.is_in_source_file()
    }
}

/// The names of what has been left out.
pub(super) type Dropped = FxHashSet<String>;

/// Before repeats are merged: of source files, leaves only what a comment describes.
pub(super) fn drop_implementation(api: &mut Api, settings: &SourceConfig) -> Dropped {
    if settings.show.contains(&Shown::SourceFiles) {
        return Dropped::default();
    }
    let shows_source = settings.has_listings();
    let is_described = |entity: &Entity| entity.docs.is_some() || entity.enumerators.iter().any(|it| it.docs.is_some());
    let described = api.entities.iter().filter(|it| it.is_in_source_file() && is_described(it) && it.access.is_shown());
    let holders: FxHashSet<_> = described.flat_map(|it| enclosing(&it.declaration.scope)).map(str::to_owned).collect();
    let mut dropped = Dropped::default();
    api.entities.retain_mut(|entity| {
        if !entity.is_in_source_file() || entity.docs.is_some() {
            return true;
        }
        entity.enumerators.retain(|constant| constant.docs.is_some());
        let declaration = &mut entity.declaration;
        if !entity.enumerators.is_empty() || holders.contains(&declaration.qualified()) {
            return true;
        }
        dropped.insert(declaration.name.clone());
        // As a repeat, it only tells a header's function where its body is, what it calls, or that it is `\internal`.
        declaration.out_of_line = true;
        let is_shared = declaration.kind == Kind::Function && !declaration.has_qualifier("static");
        is_shared && (shows_source || !entity.calls.is_empty() || entity.access == Access::Private)
    });
    api.macro_uses.retain(|call| call.docs.is_some() || !is_source_file(&call.place.file));
    dropped
}

/// Before repeats are merged: takes out the values that a comment hides, and those of source files.
pub(super) fn drop_values(api: &mut Api, shows_source: bool) {
    let hidden = api.entities.iter().filter(|entity| entity.shows_value == Some(false));
    // A macro has a definition in each branch, and one comment is enough.
    let hidden: FxHashSet<_> = hidden.map(|entity| entity.declaration.qualified()).collect();
    for entity in &mut api.entities {
        let is_hidden = !hidden.is_empty() && hidden.contains(&entity.declaration.qualified());
        let is_private = !shows_source && entity.shows_value.is_none() && entity.has_value_in_source_file();
        if is_hidden || is_private {
            drop_value(entity);
        }
        for constant in entity.enumerators.iter_mut().filter(|it| !it.shows_value.unwrap_or(!is_hidden)) {
            drop_value(constant);
        }
    }
}

fn drop_value(Entity { declaration: Declaration { kind, suffix, .. }, value, .. }: &mut Entity) {
    *value = ValueOrigin::Unknown;
    match kind {
        Kind::Macro => suffix.clear(),
        Kind::Constant | Kind::Variable | Kind::Field => {
            let start = if suffix.trim_start().starts_with('(') { Some(0) } else { suffix.find(['=', '{']) };
            suffix.truncate(suffix[..start.unwrap_or(suffix.len())].trim_end().len());
        }
        _ => {}
    }
}

/// The access of one thing that is declared twice.
pub(super) fn joint_access(a: &Entity, b: &Entity) -> Access {
    let (shown, hidden) = match (a.access.is_shown(), b.access.is_shown()) {
        (true, true) => return if a.is_original() || !b.is_original() { a.access } else { b.access },
        (false, false) => return if a.access == Access::Private { a.access } else { b.access },
        (true, false) => (a, b),
        (false, true) => (b, a),
    };
    let stays_shown = match hidden.access {
        _ if shown.declaration.kind == Kind::Namespace => true,
        // On the definition of a documented name, `\internal` is about that comment alone.
        Access::Private => shown.is_original() && shown.has_own_docs(),
        _ => shown.is_original() || !hidden.is_original(),
    };
    if stays_shown { shown.access } else { hidden.access }
}

/// `Class::member` for each hidden member. A definition elsewhere may spell its scope and its types differently.
pub(super) fn hidden_members(entities: &[Box<Entity>]) -> FxHashSet<String> {
    let hidden = entities.iter().filter(|it| !it.access.is_shown()).map(|it| &it.declaration);
    hidden.filter(|it| !it.scope.is_empty()).map(|it| last_two(&it.qualified())).collect()
}

/// Whether `repeat`, whose declaration was not found, may be one of the [`hidden_members`], or inside one.
pub(super) fn is_among(repeat: &Declaration, hidden: &FxHashSet<String>) -> bool {
    enclosing(&without_template_arguments(&repeat.qualified())).any(|name| hidden.contains(&last_two(name)))
}

fn last_two(qualified: &str) -> String {
    let plain = without_template_arguments(qualified);
    let (scope, name) = split_scope(&plain);
    qualify(unqualified(scope), name)
}

/// After merging: drops what is hidden or inside something hidden.
pub(super) fn drop_hidden(api: &mut Api, dropped: &mut Dropped) {
    let classes = || api.entities.iter().filter(|it| it.declaration.is_class());
    let private: FxHashSet<_> =
        classes().filter(|it| it.access == Access::Private).map(|it| it.declaration.qualified()).collect();
    // A specialisation is as private as its template, unless it stands beside that with a comment of its own.
    let specialises_private = |class: &Entity| {
        let declaration = &class.declaration;
        let template = || declaration.name.split_once('<').map(|(name, _)| qualify(&declaration.scope, name));
        (class.docs.is_none() || declaration.out_of_line) && template().is_some_and(|name| private.contains(&name))
    };
    let hidden = classes().filter(|it| !it.access.is_shown() || specialises_private(it));
    let hidden: FxHashSet<_> = hidden.map(|it| it.declaration.qualified()).collect();
    let is_hidden = |name: &str| !hidden.is_empty() && enclosing(name).any(|it| hidden.contains(it));
    api.macro_uses.retain(|call| !is_hidden(&call.scope));
    api.entities.retain_mut(|entity| {
        entity.enumerators.retain(|constant| constant.access.is_shown());
        let declaration = &entity.declaration;
        let is_inside =
            if declaration.is_class() { is_hidden(&declaration.qualified()) } else { is_hidden(&declaration.scope) };
        let is_shown = entity.access.is_shown() && !is_inside;
        if !is_shown {
            dropped.insert(declaration.name.clone());
        }
        is_shown
    });
}

/// Drops the namespaces without a comment that hold nothing but other such.
pub(super) fn drop_empty_namespaces(api: &mut Api) {
    let is_bare = |entity: &Entity| {
        entity.declaration.kind == Kind::Namespace && entity.docs.is_none() && entity.declaration.suffix.is_empty()
    };
    let filled = api.entities.iter().filter(|entity| !is_bare(entity)).map(|entity| &entity.declaration.scope);
    let scopes: FxHashSet<_> = filled.chain(api.macro_uses.iter().map(|call| &call.scope)).collect();
    let in_use: FxHashSet<_> = scopes.into_iter().flat_map(|scope| enclosing(scope)).map(str::to_owned).collect();
    api.entities.retain(|entity| !is_bare(entity) || in_use.contains(&entity.declaration.qualified()));
}

/// Last: takes out what would still name the `dropped`, or the inside of a source file.
pub(super) fn drop_traces(api: &mut Api, mut dropped: Dropped, shows_source: bool) {
    for entity in &api.entities {
        dropped.remove(&entity.declaration.name);
    }
    for uses in api.entities.iter_mut().flat_map(|entity| [&mut entity.uses, &mut entity.used_by]) {
        uses.retain(|used| !dropped.contains(unqualified(used.written.trim_end_matches("()"))));
    }
    if shows_source {
        return;
    }
    for entity in api.entities.iter_mut().filter(|it| it.declaration.kind == Kind::Function && !it.is_in_source_file())
    {
        entity.definition.take_if(|place| is_source_file(&place.file));
    }
    let places = api.entities.iter().filter(|it| it.declaration.kind != Kind::Namespace).map(|entity| &entity.place);
    let places = places.chain(api.macro_uses.iter().map(|call| &call.place));
    let homes: FxHashSet<_> = places.map(|place| &place.file).filter(|file| is_source_file(file)).collect();
    api.files.retain_mut(|file| {
        if is_source_file(&file.path) {
            file.includes.clear();
        }
        !is_source_file(&file.path) || !file.docs.is_empty() || homes.contains(&file.path)
    });
}
