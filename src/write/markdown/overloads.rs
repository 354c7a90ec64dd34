//! What signature help shows: each way to call a function, with the text of each parameter.

use std::ops::Range;

use itertools::Itertools;

use super::account::Account;
use super::block::{explained, is_predicate};
use super::code::pieces;
use super::forms::{self, Form};
use super::prose::Prose;
use crate::base::text::{collapsed, printable};
use crate::model::{Kind, Signature};
use crate::write::Subject;

const SUMMARY_BYTES: usize = 300;
const PARAMETER_BYTES: usize = 500;

/// One way to call something.
#[derive(Clone, Debug)]
pub(crate) struct Overload {
    /// One line of plain text.
    pub(crate) label: String,
    /// Markdown.
    pub(crate) text: String,
    /// None for `(void)`.
    pub(crate) parameters: Vec<OverloadParameter>,
    /// Whether its last parameter takes any number of arguments.
    pub(crate) is_variadic: bool,
}

/// One parameter of an [`Overload`].
#[derive(Clone, Debug)]
pub(crate) struct OverloadParameter {
    /// Bytes of the label.
    pub(crate) range: Range<usize>,
    /// Markdown, which may be empty.
    pub(crate) text: String,
}

/// The overloads of one name on each of its pages.
pub(super) fn of(subjects: &[Subject], written: &str) -> Vec<Overload> {
    let mut all = Vec::new();
    for subject in subjects {
        let Some(symbol) = subject.symbol() else { continue };
        let mut forms = forms::of(subject, written);
        // The parentheses of a typedef or a variable are those of a pointer to a function.
        forms.retain(|form| {
            let kind = form.entity.map_or(symbol.kind, |entity| entity.declaration.kind);
            let is_guide = form.entity.is_some_and(|entity| entity.declaration.is_deduction_guide());
            form.signature.parameters.is_some() && !kind.is_type() && kind != Kind::Alias && !is_guide
        });
        if forms.is_empty() {
            continue;
        }
        // Where overloads have different comments, none speaks for one that has none.
        let comments = symbol.declarations.iter().filter_map(|entity| entity.docs.as_ref());
        let shared = if comments.map(|docs| &docs.brief).all_equal() {
            Account::of_subject(subject).summary
        } else {
            Prose::default()
        };
        let shared = |form: &Form| shared.renamed(if Account::is_borrowed(subject) { &form.renamed } else { &[] });
        all.extend(forms.iter().map(|form| overload(form, &shared(form))));
    }
    // Of two with one label, as in two branches of an `#if`, the one with more to say stays, in the first's place.
    let mut unique = indexmap::IndexMap::<String, Overload>::new();
    for overload in all {
        let is_bare = |own: &Overload| own.parameters.iter().all(|parameter| parameter.text.is_empty());
        if unique.get(&overload.label).is_none_or(|first| is_bare(first) && !is_bare(&overload)) {
            unique.insert(overload.label.clone(), overload);
        }
    }
    unique.into_values().collect()
}

fn overload(form: &Form, shared_summary: &Prose) -> Overload {
    let Signature { template, remark, .. } = &form.signature;
    let mut pieces = pieces(&form.signature).iter().map(|piece| printable(piece)).collect_vec();
    let mut label = printable(&collapsed(template)) + if template.is_empty() { "" } else { " " } + &pieces.remove(0);
    let mut parameters = Vec::new();
    for ((parameter, text), piece) in form.parameters().iter().zip(&form.texts).zip(&pieces) {
        let range = label.len()..label.len() + printable(&collapsed(&parameter.text())).len();
        label.push_str(piece);
        let mut text = text.shortened(PARAMETER_BYTES);
        if is_predicate(&text) {
            text = explained(Prose::default().code(&parameter.name), &text);
        }
        parameters.push(OverloadParameter { range, text: text.markdown() });
    }
    // A macro's body is no part of its call.
    if form.signature.is_macro() {
        let end = parameters.last().map_or_else(|| label.find(')').unwrap_or(label.len() - 1), |last| last.range.end);
        label.truncate(end + 1);
    }
    if matches!(&parameters[..], [only] if matches!(&label[only.range.clone()], "void" | "")) {
        parameters.clear();
    }
    let is_variadic = parameters.last().is_some_and(|last| label[last.range.clone()].contains("..."));
    let own = form.entity.and_then(|entity| entity.docs.as_ref()).map(|docs| Prose::of(&docs.brief));
    let summary = own.as_ref().filter(|own| !own.is_empty()).unwrap_or(shared_summary).shortened(SUMMARY_BYTES);
    let is_deprecated = form.entity.is_some_and(|entity| entity.is_deprecated());
    let note = Prose::plain(if is_deprecated { "Deprecated." } else { remark }).shortened(SUMMARY_BYTES);
    Overload { label, text: summary.line(&note).markdown(), parameters, is_variadic }
}
