//! A template's specialisations, told apart by the arguments that they fix.

use itertools::Itertools;

use super::prose::{borrowed_brief, fact, with_commas};
use super::rows::{RowStyle, folding};
use super::{Composer, Item, list};
use crate::base::cfamily::{AngleList, template_parameter_name, tokens};
use crate::base::diagnostic::count;
use crate::model::*;

/// In bytes. A longer name in a row leaves out the arguments that it doesn't fix.
const LONGEST_NAME: usize = 60;

/// What a specialisation gives for one parameter of its template.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Binding<'a> {
    /// From zero.
    place: usize,
    /// Empty if it has no name.
    parameter: &'a str,
    argument: String,
}

impl Binding<'_> {
    fn inline(&self) -> Inline {
        let name = if self.parameter.is_empty() { format!("#{}", self.place + 1) } else { self.parameter.to_owned() };
        let name = Inline::Styled(Style::Placeholder, vec![Inline::Text(format!("{name} = "))]);
        Inline::Code(Role::Literal, vec![name, Inline::text(&self.argument)])
    }
}

/// The name of each parameter, which may be empty, and whether it is a pack.
fn parameters(template: &str) -> Vec<(&str, bool)> {
    let mut found = Vec::new();
    for item in AngleList::of(template).into_iter().flat_map(|list| list.items) {
        let name = template_parameter_name(item).unwrap_or(item.len()..item.len());
        found.push((&item[name.clone()], item[..name.start].trim_end().ends_with("...")));
    }
    found
}

/// Without the number or head that keeps two with the same arguments apart.
fn written_name(declaration: &Declaration) -> &str {
    if declaration.written_name.is_empty() { &declaration.name } else { &declaration.written_name }
}

/// The arguments of `special` that narrow `primary`. One that only passes a parameter on says nothing.
fn bindings<'a>(primary: &'a Declaration, special: &Declaration) -> Vec<Binding<'a>> {
    let Some(AngleList { items: arguments, .. }) = AngleList::of(written_name(special)) else { return Vec::new() };
    let (general, own) = (parameters(&primary.template), parameters(&special.template));
    let uses = arguments.iter().flat_map(|&it| tokens(it).map(move |token| token.text(it))).counts();
    let mut found = Vec::new();
    for (place, &argument) in arguments.iter().enumerate() {
        let (parameter, is_pack) = general.get(place).copied().unwrap_or_default();
        let argument = if is_pack { arguments[place..].join(", ") } else { argument.to_owned() };
        let word = argument.trim_end_matches(['.', ' ']);
        let is_passed_on = own.contains(&(word, is_pack)) && (word == parameter || uses.get(word) == Some(&1));
        if !is_passed_on {
            found.push(Binding { place, parameter, argument });
        }
        if is_pack {
            break;
        }
    }
    found
}

/// Takes out of `all` the bindings that three in four have, and gives those. A row that leaves such a parameter open
/// then says so. Only the first `places` count, as a later argument may be missing and not open.
fn take_usual<'a>(all: &mut [Vec<Binding<'a>>], places: usize) -> Vec<Binding<'a>> {
    let counts = all.iter().flatten().filter(|it| it.place < places).counts();
    let usual = counts.into_iter().filter(|&(_, count)| count > 1 && 4 * count >= 3 * all.len());
    let usual: Vec<_> = usual.map(|(binding, _)| binding.clone()).sorted_by_key(|binding| binding.place).collect();
    // One that is all usual would be left with no name.
    for own in all.iter_mut().filter(|own| **own != usual) {
        let open = usual.iter().filter(|it| own.iter().all(|fixed| fixed.place != it.place));
        let open: Vec<_> = open.map(|it| Binding { argument: "any".to_owned(), ..*it }).collect();
        own.retain(|binding| !usual.contains(binding));
        own.extend(open);
        own.sort_by_key(|binding| binding.place);
    }
    usual
}

/// `Gemm<…, ColumnMajor, …>`, if the whole `name` of `special` is long.
fn short_name(primary: &Declaration, special: &Declaration, name: String) -> String {
    let Some(scope) = name.strip_suffix(&special.name).filter(|_| name.len() > LONGEST_NAME) else { return name };
    let Some(AngleList { before, items, .. }) = AngleList::of(written_name(special)) else { return name };
    let fixed = bindings(primary, special);
    let shown = |place| fixed.iter().find(|it| it.place == place).map_or("…", |it| it.argument.as_str());
    format!("{scope}{before}<{}>", (0..items.len()).map(shown).dedup_by(|a, b| *a == "…" && *b == "…").join(", "))
}

impl<'a> Composer<'a> {
    pub(super) fn specialisations(&self, primary: SymbolId) -> Vec<Item<'a>> {
        let companions = list(&self.listed.companions, primary).iter().map(|&id| (id, self.lead(id)));
        companions.filter(|(_, entity)| entity.declaration.is_class()).collect()
    }

    /// A table of `items`, which specialise `primary`. What most of them fix alike is said once, above it.
    pub(super) fn specialisation_table(&self, primary: SymbolId, items: &[Item<'a>]) -> Vec<Block> {
        let primary = &self.lead(primary).declaration;
        let mut all: Vec<_> = items.iter().map(|(_, entity)| bindings(primary, &entity.declaration)).collect();
        let places = |(_, it): &Item<'a>| AngleList::of(written_name(&it.declaration)).map_or(0, |it| it.items.len());
        let usual = take_usual(&mut all, items.iter().map(places).min().unwrap_or(0));
        let is_exception = |own: &Binding<'_>| usual.iter().any(|it| it.place == own.place && it != own);
        let lead_in =
            if all.iter().flatten().any(is_exception) { "Unless a row says otherwise:" } else { "In all of them:" };
        let alike = all.iter().counts();
        let row = |(&(id, entity), own): (&Item<'a>, &Vec<Binding<'_>>)| {
            let mut label: Vec<_> = own.iter().map(Binding::inline).collect();
            // Then it is a constraint that differs.
            if own.is_empty() || alike[own] > 1 {
                let Declaration { template, name, .. } = &entity.declaration;
                label.push(Inline::code(Role::Literal, if parameters(template).is_empty() { name } else { template }));
            }
            let name = vec![Inline::link(Target::Resolved(self.library.entrance(id)), with_commas(label), None)];
            Member::Named { name, brief: entity.docs.as_ref().map(|it| borrowed_brief(&it.brief)).unwrap_or_default() }
        };
        let table = Block::Members(items.iter().zip(&all).map(row).collect());
        fact(lead_in, usual.iter().map(Binding::inline)).into_iter().chain([table]).collect()
    }

    /// The way back from a specialisation to its template.
    pub(super) fn specialises(&self, id: SymbolId) -> Option<Block> {
        let &primary = self.listed.primaries.get(&id)?;
        let mut line = fact("Specialises:", [self.link(primary, &self.library.symbol(id).scope)])?;
        let fixed = bindings(&self.lead(primary).declaration, &self.lead(id).declaration);
        if let Block::Paragraph(content) = &mut line
            && !fixed.is_empty()
        {
            content.push(Inline::text(" for "));
            content.extend(with_commas(fixed.iter().map(Binding::inline)));
        }
        Some(line)
    }

    /// The name of `item` for a row or a heading.
    pub(super) fn short_name(&self, (id, entity): Item<'_>, style: RowStyle<'_>) -> String {
        let name = style.name(&entity.declaration);
        match self.listed.primaries.get(&id) {
            Some(&primary) => short_name(&self.lead(primary).declaration, &entity.declaration, name),
            None => name,
        }
    }

    /// One row for `first`, which is `primary` or one of its specialisations, and for the `others` of those.
    pub(super) fn family_row(
        &self,
        primary: SymbolId,
        first: Item<'_>,
        others: &[Item<'_>],
        style: RowStyle<'_>,
    ) -> Pointer {
        let in_short = |&item: &Item<'_>| {
            let mut short = self.abstract_of(item, self.short_name(item, style), style);
            if item.0 != primary {
                // Its arguments say more than its head and its bases do.
                (short.signature.template, short.signature.suffix) = Default::default();
            }
            short
        };
        let folded = others.iter().take(style.most_folded).map(in_short).collect();
        let table = Location { page: primary.page, anchor: Some("specialisations".to_owned()) };
        let mut row = folding(in_short(&first), folded, others.len(), "more specialisation", table);
        row.first.signature.condition = None;
        if first.0 == primary {
            row.others = count(others.len(), "specialisation");
            if let ([], [Inline::Link(link)]) = (&row.folded[..], &mut row.rest[..]) {
                link.content = vec![Inline::text(&row.others)];
            }
        }
        row
    }
}
