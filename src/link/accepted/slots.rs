//! The parameters and fields that a constant may be given to, from declarations and from refpages.

use std::borrow::Cow;

use itertools::Itertools;

use crate::link::Library;
use crate::link::relations::depends_on_template;
use crate::link::resolve::Viewpoint;
use crate::link::words::identifiers;
use crate::model::*;

/// Words of a type that don't change which constants it holds.
const QUALIFIERS: [&str; 7] = ["const", "volatile", "enum", "class", "struct", "typename", "register"];

/// One parameter of one overload, or a field.
pub(super) struct Slot<'a> {
    pub(super) library: &'a Library,
    /// The function, or the field.
    pub(super) id: SymbolId,
    pub(super) name: &'a str,
    /// Its type, as it is written before its name and after it.
    before: Cow<'a, str>,
    after: Cow<'a, str>,
    /// As it is written, or empty.
    pub(super) default: &'a str,
    /// The names of all of the function's parameters. None, for a field.
    pub(super) parameters: Vec<&'a str>,
    /// Where it is from code, which may have no comment. A refpage's slot has the page instead.
    pub(super) docs: Option<Option<&'a Docs>>,
}

impl<'a> Slot<'a> {
    pub(super) fn type_name(&self) -> Option<&str> {
        type_name(&self.before, &self.after)
    }

    pub(super) fn viewpoint(&self) -> Viewpoint<'a> {
        self.library.viewpoint(self.id.page, &self.library.symbol(self.id).scope)
    }

    /// Whether its name says that it holds flags. Comments speak of such a one more loosely: "Valid flags include".
    pub(super) fn is_of_flags(&self) -> bool {
        self.docs.is_some() && (self.name.ends_with("flags") || self.name.ends_with("Flags"))
    }

    /// The parameter before it, as far as text on that one goes.
    pub(super) fn previous(&self) -> Option<Self> {
        let (&name, _) = self.parameters.iter().tuple_windows().find(|(_, next)| **next == self.name)?;
        let (before, after, default) = Default::default();
        Some(Self { name, before, after, default, parameters: self.parameters.clone(), ..*self })
    }

    /// The comment on a typedef, read as that on a field of the type.
    pub(super) fn of_typedef(library: &'a Library, id: SymbolId, entity: &'a Entity) -> Self {
        let (before, after, default, parameters) = Default::default();
        let (name, docs) = (&*entity.declaration.name, Some(entity.docs.as_deref()));
        Self { library, id, name, before, after, default, parameters, docs }
    }
}

/// The name of a type, which is empty where none is written. A pointer, an array or a reference to write to has none.
pub(super) fn type_name<'t>(before: &'t str, after: &str) -> Option<&'t str> {
    let is_written_to = before.contains('&') && !before.contains("&&") && !identifiers(before).contains("const");
    if before.contains(['*', '(', '^', '{']) || after.trim_start().starts_with(['[', '(', ')']) || is_written_to {
        return None;
    }
    // What a template holds is beyond us.
    let words = identifiers(before.split('<').next().unwrap_or(before));
    Some(words.filter(|word| !QUALIFIERS.contains(word)).last().unwrap_or_default())
}

/// The parameter at `position` in each overload.
pub(super) fn parameters(library: &Library, id: SymbolId, position: usize) -> Vec<Slot<'_>> {
    let symbol = library.symbol(id);
    let mut slots = Vec::new();
    for Entity { declaration, docs, .. } in &symbol.declarations {
        let Some((all, own)) = declaration.parameters.as_ref().and_then(|all| Some((all, all.get(position)?))) else {
            continue;
        };
        let is_generic = |name: &str| !name.is_empty() && depends_on_template(library, id, declaration, name);
        let may_be_generic = !(declaration.template.is_empty() && declaration.scope.is_empty());
        let is_generic = may_be_generic && type_name(&own.before, &own.after).is_some_and(is_generic);
        slots.push(Slot {
            library,
            id,
            name: &own.name,
            before: if is_generic { "" } else { &own.before }.into(),
            after: own.after.as_str().into(),
            default: &own.default,
            parameters: all.iter().map(|parameter| &*parameter.name).collect(),
            docs: Some(docs.as_deref()),
        });
    }
    let body = if symbol.declarations.is_empty() { &library.pages[id.page].page.body[..] } else { &[] };
    for signature in signatures_in(body).into_iter().filter(|signature| symbol.is_called(&signature.symbol)) {
        let Some((all, own)) = signature.parameters.as_ref().and_then(|all| Some((all, all.get(position)?))) else {
            continue;
        };
        let (before, after) = (plain_view(&own.before), plain_view(&own.after));
        let parameters = all.iter().map(|parameter| &*parameter.name).collect();
        slots.push(Slot { library, id, name: &own.name, before, after, default: "", parameters, docs: None });
    }
    slots
}

pub(super) fn field(library: &Library, id: SymbolId) -> Option<Slot<'_>> {
    let symbol = library.symbol(id);
    if !matches!(symbol.kind, Kind::Field | Kind::Variable) {
        return None;
    }
    let (before, after, default, parameters) = Default::default();
    let mut slot = Slot { library, id, name: &symbol.name, before, after, default, parameters, docs: None };
    if let Some(Entity { declaration, docs, .. }) = symbol.declarations.first() {
        let name = type_name(&declaration.returns, &declaration.suffix)?;
        if !name.is_empty() && !depends_on_template(library, id, declaration, name) {
            slot.before = name.into();
        }
        (slot.default, slot.docs) = (declaration.value(), Some(docs.as_deref()));
        return Some(slot);
    }
    slot.before = library.around_member_name(id).map(|(before, _)| before).unwrap_or_default().into();
    Some(slot)
}
