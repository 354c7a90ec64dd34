//! Gathers all that a symbol's pop-up might show.

use itertools::Itertools;

use super::Surroundings;
use super::account::Account;
use super::block::explained;
use super::code::{filled, pieces};
use super::family::{self, Membership};
use super::forms::{self, Form};
use super::gist::gist;
use super::parameters::Lists;
use super::passage::Passage;
use super::popup::Popup;
use super::prose::{Look, Prose};
use super::quoted;
use crate::base::text::collapsed;
use crate::link::{find_word, leading_declaration};
use crate::model::*;
use crate::write::Subject;
use crate::write::subject::{MOST_SIGNATURES, in_order_of_use};

/// In bytes, for a comment after a declaration.
const LONGEST_COMMENT: usize = 60;
const MOST_GENERICS: usize = 4;
const MOST_NAMES: usize = 12;
const MOST_QUOTES: usize = 3;
/// A sentence with more pieces of code is a list of constants, and says nothing of any one.
const MOST_NAMES_IN_QUOTE: usize = 6;
/// The rows of a compiled page's table that say what a pop-up's own facts do.
const STATED_FACTS: [&str; 4] = ["Value", "Versions", "Extensions", "Another name for"];

impl Surroundings<'_> {
    pub(super) fn gather(self, subject: &Subject, others: &[Subject], written: &str) -> Popup {
        let mut popup = Popup {
            language: self.writer(&subject.linked).language,
            declarations: Vec::new(),
            declared: 0,
            title: Prose::default().strong(&subject.linked.page.title),
            account: Account::of_subject(subject),
            entries: Vec::new(),
            facts: Vec::new(),
            way: self.way_to(subject),
        };
        if let Some(other) = subject.explanation.as_ref().filter(|_| Account::is_borrowed(subject)) {
            popup.way = popup.way.line(&Prose::plain("Text from ").then(&self.way_to(other)));
        }
        if let Some(symbol) = subject.symbol().filter(|symbol| symbol.kind != Kind::Page) {
            popup.add_facts(subject, symbol, written);
            if !popup.add_signatures(subject, symbol, others, written) {
                popup.add_without_signature(subject, symbol);
            }
            popup
                .facts
                .extend(subject.returned_by().filter(|_| popup.entries.is_empty()).map(|own| Prose::plain(&own)));
        }
        // It may repeat the title or the declaration, or only lead into the declaration.
        let summary = popup.account.summary.words();
        let is_declaration = popup.declarations.iter().any(|own| own.concat() == summary);
        if summary == popup.title.words() || is_declaration || summary.ends_with(':') && !popup.declarations.is_empty()
        {
            popup.account.summary = Prose::default();
        }
        // What follows it may only repeat the declaration or the parameters.
        let details = popup.account.details.words();
        let repeats_declaration =
            popup.declarations.first().is_some_and(|own| details.ends_with(&format!(": {}", own.concat())));
        let repeats_entries =
            popup.entries.first().is_some_and(|(_, text)| !text.is_empty() && details.starts_with(&text.words()));
        if repeats_entries || repeats_declaration {
            popup.account.details = Prose::default();
        }
        popup
    }
}

impl Popup {
    fn add_facts(&mut self, subject: &Subject, symbol: &Symbol, written: &str) {
        let membership = Membership::of(symbol, written);
        let name = if membership.is_some() { written.into() } else { symbol.qualified() };
        self.title = Prose::default().code(&name).text(&format!(" ({})", symbol.kind.name().replace('_', " ")));
        // A page's note may be on one flag or one form.
        if !subject.ties().is_some_and(|ties| ties.is_deprecated) {
            self.account.deprecation = Prose::default();
        }
        let versions = subject.availability().filter(|own| own != "Deprecated." || self.account.deprecation.is_empty());
        let value = subject.value().filter(|_| !shows_value(symbol));
        self.facts.extend(value.iter().chain(&versions).map(|words| Prose::plain(words)));
        self.facts.extend(membership.map(|own| own.sentence()));
        let original = symbol.relations.iter().find(|relation| relation.kind == RelationKind::AliasOf);
        let original = original.filter(|_| symbol.declarations.is_empty());
        self.facts.extend(original.map(|own| Prose::plain("Another name for ").code(&own.name).text(".")));
        self.facts.append(&mut self.account.cells);
        self.facts.extend(contents(&subject.linked.page, symbol));
    }

    /// Those of its own page come first. False if there are none.
    fn add_signatures(&mut self, subject: &Subject, symbol: &Symbol, others: &[Subject], written: &str) -> bool {
        let pages =
            [subject].into_iter().chain(others).map(|own| (&own.linked.page, in_order(forms::of(own, written))));
        let pages = pages.filter(|(_, forms)| !forms.is_empty()).collect_vec();
        let Some((page, own)) = pages.first() else { return false };
        let forms = pages.iter().flat_map(|(_, forms)| forms).unique_by(|form| form.signature.text()).collect_vec();
        let shown = &forms[..forms.len().min(MOST_SIGNATURES)];
        // A condition that all have in a header is that header's own guard.
        let tells_apart =
            symbol.declarations.is_empty() || !forms.iter().map(|own| &own.signature.condition).all_equal();
        self.declarations = shown.iter().map(|form| declaration(form, symbol, shown[0], tells_apart)).collect();
        self.declared = forms.len();
        self.entries = parameters(&own[..own.len().min(MOST_SIGNATURES)]);
        if Account::is_borrowed(subject) {
            self.account.rename(&own[0].renamed);
        }

        let types = shown.iter().map(|form| form.signature.text()).join(" ");
        let used = page.generics.iter().filter_map(|own| Some((find_word(&types, &own.name)?, &own.name)));
        for (_, name) in used.sorted().take(MOST_GENERICS) {
            // `gentype max(gentype x, gentype y)` is on a page for integers, and on one for floats.
            let members = pages.iter().flat_map(|(page, forms)| {
                let generics = page.generics.iter().filter(|own| own.name == *name);
                generics.flat_map(|own| own.members_in(&forms[0].signature.symbol))
            });
            let members = members.unique().cloned().collect();
            self.facts.extend(family::meaning(&Generic { name: name.clone(), members, narrowings: Vec::new() }));
        }
        let titles =
            pages[1..].iter().map(|(other, _)| &other.title).filter(|title| **title != page.title).unique().join("; ");
        self.facts.extend(
            (!titles.is_empty())
                .then(|| Prose::plain("Other pages: ").then(&Prose::plain(&titles).styled(Look::Emphasis))),
        );
        true
    }

    /// A document may declare a name in a code block or in a list's term. A compiled page quotes others instead.
    fn add_without_signature(&mut self, subject: &Subject, symbol: &Symbol) {
        let (page, is_titled) = (&subject.linked.page, symbol.is_called(&subject.linked.page.title));
        let code = if page.is_part(symbol) {
            let term = Passage::of(page, symbol).map(|passage| collapsed(&plain(passage.term))).unwrap_or_default();
            let own_type = term.strip_suffix(&symbol.name).filter(|own| !own.is_empty() && !own.contains(','));
            own_type.map(|own| format!("{own}{}", symbol.qualified()))
        } else if page.is_compiled {
            if is_titled {
                self.add_from_compiled(page, symbol);
            }
            None
        } else if subject.original().is_none() && (is_titled || symbol.standing == Standing::Declared) {
            let lists = Lists::of(page, symbol, None);
            let members = lists.entries.iter().filter(|_| is_titled && symbol.kind.is_type());
            let terms = |terms: &[&[Inline]]| Prose::default().names(terms.iter().map(|term| plain(term)));
            self.entries = members.clone().map(|own| (terms(&own.terms), gist(own.body))).collect();
            // Members with their types say all that the declaration does.
            let has_types = members
                .flat_map(|own| &own.terms)
                .map(|term| plain(term))
                .any(|own| own.contains(' ') && !own.contains(','));
            quoted::in_synopsis(page, symbol).filter(|_| !has_types)
        } else {
            quoted::definition(page, &symbol.name)
        };
        self.declarations.extend(code.map(|code| code.lines().map(str::to_owned).collect()));
        self.declared = self.declarations.len();
    }

    /// The page's table of facts, and what it quotes from other pages, if that is little enough to be all.
    fn add_from_compiled(&mut self, page: &Page, symbol: &Symbol) {
        let mut quotes = Vec::new();
        each_block(&page.body, &mut |block| match block {
            Block::Definitions(entries) => quotes.extend(entries),
            Block::Table(table) if table.head.is_empty() => {
                for row in &table.rows {
                    if let [label, text] = &row[..]
                        && let label = gist(&label.body).words()
                        && !STATED_FACTS.contains(&&*label)
                    {
                        self.facts.push(explained(Prose::plain(&label), &gist(&text.body)));
                    }
                }
            }
            _ => {}
        });
        let is_error = symbol.kind == Kind::ErrorCode;
        if is_error && quotes.len() > MOST_QUOTES {
            return;
        }
        let is_telling = |text: &Prose| {
            !text.is_empty()
                && (is_error || text.spans.iter().filter(|own| own.setting.is_code).count() <= MOST_NAMES_IN_QUOTE)
        };
        let quote =
            |own: &&Definition| (Prose::default().names(own.terms.iter().map(|term| plain(term))), gist(&own.body));
        self.entries = quotes.iter().take(MOST_QUOTES).map(quote).filter(|(_, text)| is_telling(text)).collect();
        // Its summary may be a part of one of them.
        let summary = self.account.summary.words();
        let end = &summary[summary.floor_char_boundary(summary.len() / 2)..];
        if self.entries.iter().any(|(_, text)| text.words().contains(end.trim_end_matches(['.', '…']))) {
            self.account.summary = Prose::default();
        }
    }
}

/// Those of a document in the order of their use. Of code, those that speak for the symbol come first.
fn in_order(mut forms: Vec<Form>) -> Vec<Form> {
    if forms.first().is_some_and(|first| first.entity.is_none()) {
        return in_order_of_use(forms, |form| &form.signature);
    }
    let kind = |form: &Form| form.entity.map(|entity| entity.declaration.kind);
    let first = forms.first().and_then(kind);
    forms.retain(|form| kind(form) == first);
    forms.sort_by_key(|form| form.entity.map(|entity| (entity.overload_rank, entity.docs.is_none())));
    forms
}

/// The lines of `form`. The pop-up's text is on the `first`, so a comment says what sets another apart.
fn declaration(form: &Form, symbol: &Symbol, first: &Form, shows_condition: bool) -> Vec<String> {
    let mut signature = form.signature.clone();
    if form.entity.is_some_and(|own| !own.declaration.has_qualifier("typedef")) && plain(&signature.name) == symbol.name
    {
        signature.name = vec![Inline::text(symbol.qualified())];
    }
    let brief = |form: &Form| Some(Prose::of(&form.entity?.docs.as_ref()?.brief).words()).filter(|own| !own.is_empty());
    let is_deprecated =
        form.entity.is_some_and(Entity::is_deprecated) && !symbol.declarations.iter().all(Entity::is_deprecated);
    let comments = [
        is_deprecated.then(|| "deprecated".to_owned()),
        signature.condition.as_ref().filter(|_| shows_condition).map(|own| format!("with {}", collapsed(own))),
        brief(form).filter(|own| brief(first).as_ref() != Some(own)),
    ];
    let mut pieces = pieces(&signature);
    pieces.extend(
        comments.into_iter().flatten().find(|own| own.len() <= LONGEST_COMMENT).map(|own| format!("  // {own}")),
    );
    let template = Some(collapsed(&signature.template)).filter(|template| !template.is_empty());
    template.into_iter().chain(filled(&pieces)).collect()
}

/// Each parameter of `forms` that has a text, once. Neighbours with the same text share an entry.
fn parameters(forms: &[Form]) -> Vec<(Prose, Prose)> {
    let all = forms.iter().flat_map(|form| form.parameters().iter().zip(&form.texts));
    let described = all.filter(|(own, text)| !own.name.is_empty() && !text.is_empty());
    let named = described.unique_by(|(own, _)| &own.name).collect_vec();
    let entries = named.chunk_by(|a, b| a.1 == b.1);
    entries.map(|run| (Prose::default().names(run.iter().map(|(own, _)| &own.name)), Prose::clone(run[0].1))).collect()
}

/// Whether the declaration of `symbol` has its number as it is.
fn shows_value(symbol: &Symbol) -> bool {
    let number = symbol.number.map(|number| number.to_string());
    symbol.declarations.first().is_some_and(|own| number.as_deref() == Some(own.declaration.value()))
}

/// The constants of an enum, or the fields of a structure, that code declares.
fn contents(page: &Page, symbol: &Symbol) -> Option<Prose> {
    let lead = leading_declaration(Some(&symbol.declarations).filter(|own| !own.is_empty())?);
    let scope = symbol.qualified();
    let is_field = |own: &&Symbol| {
        let is_plain = |it: &Entity| it.access == Access::Public && !it.declaration.has_qualifier("static");
        own.kind == Kind::Field && own.scope == scope && own.declarations.iter().any(is_plain)
    };
    let (label, names) = match symbol.kind {
        Kind::Enum => ("Constants: ", lead.enumerators.iter().map(|own| &own.declaration.name).collect_vec()),
        Kind::Struct | Kind::Union => ("Fields: ", page.symbols.iter().filter(is_field).map(|own| &own.name).collect()),
        _ => return None,
    };
    let more = if names.len() > MOST_NAMES { format!(" and {} more", names.len() - MOST_NAMES) } else { String::new() };
    (!names.is_empty()).then(|| Prose::plain(label).names(names.iter().take(MOST_NAMES)).text(&more))
}
