//! The declarations of a symbol, each with what is said of its parameters.

use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::FxHashMap;

use super::family::Membership;
use super::gist::gist;
use super::parameters::Lists;
use super::passage::Passage;
use super::prose::Prose;
use super::quoted;
use crate::link::callers_signature;
use crate::model::{Docs, Entity, Inline, Kind, Parameter, Signature, Standing, Symbol, plain};
use crate::write::Subject;

/// One declaration.
pub(super) struct Form<'a> {
    /// A lone `void` is no parameter, but stays in the list.
    pub(super) signature: Signature,
    /// For each of its parameters. Often empty.
    pub(super) texts: Vec<Rc<Prose>>,
    /// Where it comes from code.
    pub(super) entity: Option<&'a Entity>,
    /// Where its texts are borrowed: each parameter's name in the other source, and its own.
    pub(super) renamed: Vec<(String, String)>,
}

impl Form<'_> {
    pub(super) fn parameters(&self) -> &[Parameter] {
        self.signature.parameters.as_deref().unwrap_or_default()
    }
}

/// The declarations on the page of `subject`, under the name that is `written` where that is certainly right.
pub(super) fn of<'a>(subject: &'a Subject, written: &str) -> Vec<Form<'a>> {
    let (page, Some(symbol)) = (&subject.linked.page, subject.symbol()) else { return Vec::new() };
    if let Some((original, _)) = subject.original() {
        let mut forms = declared(subject, &page.symbols[original]);
        forms
            .retain(|form| symbol.kind == Kind::Function && plain(&form.signature.name) == page.symbols[original].name);
        for form in &mut forms {
            form.signature.name = vec![Inline::text(&symbol.name)];
        }
        return forms;
    }
    let mut forms = declared(subject, symbol);
    if let Some(other) = &subject.explanation {
        let explained = other.symbol().map(|symbol| declared(other, symbol)).unwrap_or_default();
        for form in forms.iter_mut().filter(|form| form.texts.iter().all(|text| text.is_empty())) {
            borrow_texts(form, &explained);
        }
    }
    if let Some(membership) = Membership::of(symbol, written) {
        for form in &mut forms {
            membership.substitute(&mut form.signature, &page.generics);
        }
    }
    forms
}

fn declared<'a>(subject: &'a Subject, symbol: &'a Symbol) -> Vec<Form<'a>> {
    if !symbol.declarations.is_empty() {
        // What is deleted can't be called, and is shown only where there is nothing else.
        let is_deleted = |entity: &Entity| entity.declaration.suffix.ends_with("= delete");
        let has_others = !symbol.declarations.iter().all(is_deleted);
        return symbol.declarations.iter().filter(|own| !has_others || !is_deleted(own)).map(in_code).collect();
    }
    if symbol.standing > Standing::Defined {
        return Vec::new();
    }
    let (page, passage) = (&subject.linked.page, Passage::of(&subject.linked.page, symbol));
    let lists = Lists::of(page, symbol, passage.as_ref().map(|own| own.blocks));
    let mut signatures =
        lists.signatures(&symbol.qualified()).into_iter().map(|(own, group)| (own.clone(), group)).collect_vec();
    if signatures.is_empty() {
        signatures
            .extend(quoted::signatures(page, symbol, &passage.unwrap_or_default()).into_iter().map(|own| (own, 0)));
    }
    let (mut known, mut forms) = (FxHashMap::default(), Vec::new());
    for (signature, group) in signatures {
        let text = |Parameter { name, .. }: &Parameter| {
            Rc::clone(known.entry((name.clone(), group)).or_insert_with(|| Rc::new(lists.text(name, group))))
        };
        let texts = signature.parameters.iter().flatten().map(text).collect();
        forms.push(Form { signature, texts, entity: None, renamed: Vec::new() });
    }
    forms
}

fn in_code(entity: &Entity) -> Form<'_> {
    let signature = callers_signature(entity);
    // A comment that was written for another declaration may be about other parameters of the same names.
    let fits = |docs: &&Docs| {
        let mut names = docs.parameters.iter().flat_map(|own| &own.names);
        entity.documented_with.is_none()
            || names.all(|name| signature.parameters.iter().flatten().any(|own| called(own) == *name))
    };
    let docs = entity.docs.as_deref().filter(fits);
    let text = |parameter: &Parameter| docs.map(|docs| described(docs, parameter)).unwrap_or_default();
    let texts = signature.parameters.iter().flatten().map(text).map(Rc::new).collect();
    Form { signature, texts, entity: Some(entity), renamed: Vec::new() }
}

/// What a comment calls it: its name, or `...`.
fn called(parameter: &Parameter) -> String {
    if parameter.name.is_empty() { parameter.text() } else { parameter.name.clone() }
}

fn described(docs: &Docs, parameter: &Parameter) -> Prose {
    let name = called(parameter);
    docs.parameters.iter().find(|own| own.names.contains(&name)).map(|own| gist(&own.body)).unwrap_or_default()
}

/// Gives a bare declaration the texts of the same function in another source, where those are surely its own.
fn borrow_texts(form: &mut Form, explained: &[Form]) {
    let names =
        |form: &Form| form.parameters().iter().map(|own| own.name.trim_start_matches('_').to_owned()).collect_vec();
    let own = names(form);
    let same_names = explained.iter().find(|other| names(other) == own && own.iter().all(|name| !name.is_empty()));
    // Under other names, a position tells only if the function has one shape, and no name has moved.
    let only_shape = || {
        let (first, theirs) = (explained.first()?, explained.iter().map(names).all_equal_value().ok()?);
        let has_moved = |(name, their): (&String, &String)| name != their && !name.is_empty() && theirs.contains(name);
        (theirs.len() == own.len() && !own.iter().zip(&theirs).any(has_moved)).then_some(first)
    };
    if let Some(other) = same_names {
        form.texts.clone_from(&other.texts);
    } else if let Some(other) = only_shape() {
        let pairs = other.parameters().iter().zip(form.parameters()).filter(|(_, own)| !own.name.is_empty());
        form.renamed = pairs.map(|(their, own)| (their.name.clone(), own.name.clone())).collect();
        form.texts = other.texts.iter().map(|text| Rc::new(text.renamed(&form.renamed))).collect();
    }
}
