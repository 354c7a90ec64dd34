//! A symbol in the few lines of a pop-up.

use itertools::Itertools;

use super::Surroundings;
use super::account::{Account, Passage};
use super::block::explained;
use super::code::{code_text, filled, pieces};
use super::family::{self, Membership};
use super::forms::{self, Form};
use super::gist::{closed, gist};
use super::parameters::Lists;
use super::prose::Prose;
use super::sheet::Sheet;
use crate::base::diagnostic::count;
use crate::base::text::{collapsed, dedented, shortened};
use crate::link::{find_word, leading_declaration};
use crate::model::*;
use crate::write::subject::{MOST_SIGNATURES, in_order_of_use};
use crate::write::{Subject, synopsis_length};

const MOST_CHARACTERS: usize = 2000;
const MOST_LINES: usize = 30;
const LONGEST_CODE_LINE: usize = 160;
const LONGEST_CONDITION: usize = 40;
const MOST_GENERICS: usize = 3;
const MOST_NAMES: usize = 12;
const MOST_QUOTES: usize = 3;

/// How much of each part is shown. Texts are in bytes.
struct Room {
    code_lines: usize,
    summary: usize,
    details: usize,
    entries: usize,
    entry: usize,
    /// For the result, a warning, and each line of facts.
    note: usize,
    facts: usize,
}

/// The first in which a pop-up fits is taken. Even text that is all backslashes fits the last.
#[rustfmt::skip]
const ROOMS: [Room; 6] = [
    Room { code_lines: 10, summary: 400, details: 420, entries: 16, entry: 220, note: 320, facts: 8 },
    Room { code_lines: 8,  summary: 400, details: 240, entries: 16, entry: 130, note: 280, facts: 8 },
    Room { code_lines: 6,  summary: 300, details: 0,   entries: 14, entry: 100, note: 260, facts: 6 },
    Room { code_lines: 6,  summary: 240, details: 0,   entries: 11, entry: 80,  note: 200, facts: 5 },
    Room { code_lines: 5,  summary: 200, details: 0,   entries: 6,  entry: 70,  note: 160, facts: 4 },
    Room { code_lines: 2,  summary: 80,  details: 0,   entries: 0,  entry: 0,   note: 50,  facts: 2 },
];

/// All that a pop-up might show.
struct Popup {
    language: &'static str,
    /// The lines of each declaration.
    declarations: Vec<Vec<String>>,
    /// How many there are, with those that aren't laid out.
    declared: usize,
    /// Stands for the declarations where there are none.
    title: Prose,
    account: Account,
    /// Parameters, members, or what other pages say: each term with its text.
    entries: Vec<(Prose, Prose)>,
    /// A line each, the most needed first.
    facts: Vec<Prose>,
    way: Prose,
}

impl Surroundings<'_> {
    /// `others` are the same name on the other pages of its source. `written` is the name as the code has it.
    pub(crate) fn popup(self, subject: &Subject, others: &[Subject], written: &str) -> String {
        let popup = self.gather(subject, others, written);
        for room in &ROOMS {
            let sheet = popup.sheet(room);
            if sheet.lines <= MOST_LINES && sheet.text.chars().count() <= MOST_CHARACTERS {
                return sheet.text;
            }
        }
        // Only a name or an address of hundreds of characters leads here.
        Sheet::of(&popup.title.shortened(LONGEST_CODE_LINE).line(&popup.account.summary.shortened(LONGEST_CODE_LINE)))
            .text
    }

    fn gather(self, subject: &Subject, others: &[Subject], written: &str) -> Popup {
        let (page, language) = (&subject.linked.page, self.writer(&subject.linked).language);
        let mut popup = Popup {
            language,
            declarations: Vec::new(),
            declared: 0,
            title: Prose::default().strong(&page.title),
            account: Account::of_subject(subject),
            entries: Vec::new(),
            facts: Vec::new(),
            way: self.way_to(subject),
        };
        let Some(symbol) = subject.symbol() else { return popup };
        let membership = Membership::of(symbol, written);
        if symbol.kind != Kind::Page {
            let name = if membership.is_some() { written.into() } else { symbol.qualified() };
            popup.title = Prose::default().code(&name).text(&format!(" ({})", symbol.kind.name().replace('_', " ")));
        }

        let mut forms = in_order(forms::of(subject, written));
        let on_own_page = forms.len();
        forms.extend(others.iter().flat_map(|other| in_order(forms::of(other, written))));
        let forms = forms.into_iter().unique_by(|form| form.signature.text()).collect_vec();
        let shown = &forms[..forms.len().min(MOST_SIGNATURES)];
        // A condition that all have is the header's own guard, or says nothing of which to call.
        let has_conditions =
            !forms.iter().map(|form| &form.signature.condition).all_equal() || symbol.declarations.is_empty();
        popup.declarations = shown.iter().map(|form| declaration(form, has_conditions)).collect();
        popup.entries = parameters(&shown[..shown.len().min(on_own_page.max(1))]);
        if forms.is_empty() {
            popup.add_without_signature(subject, symbol);
        }
        popup.declared = forms.len().max(popup.declarations.len());

        let facts = &mut popup.facts;
        facts.extend(subject.availability().map(|words| Prose::plain(&words)));
        facts.extend(subject.value().filter(|_| !shows_value(symbol)).map(|value| Prose::plain(&value)));
        facts.extend(membership.map(|own| own.sentence()));
        let original = symbol.relations.iter().find(|relation| relation.kind == RelationKind::AliasOf);
        let original = original.filter(|_| symbol.declarations.is_empty());
        facts.extend(original.map(|own| Prose::plain("Another name for ").code(&own.name).text(".")));
        facts.append(&mut popup.account.cells);
        facts.extend(subject.returned_by().filter(|_| popup.entries.is_empty()).map(|words| Prose::plain(&words)));
        facts.extend(contents(page, symbol));
        let types = shown[..shown.len().min(on_own_page)].iter().map(|form| form.signature.text()).join(" ");
        let generics = page.generics.iter().filter_map(|own| Some((find_word(&types, &own.name)?, own)));
        facts.extend(
            generics.sorted_by_key(|&(at, _)| at).filter_map(|(_, own)| family::meaning(own)).take(MOST_GENERICS),
        );
        if let Some(other) = subject.explanation.as_ref().filter(|_| Account::is_borrowed(subject)) {
            popup.way = popup.way.line(&Prose::plain("Text from ").then(&self.way_to(other)));
        }
        popup
    }
}

impl Popup {
    /// A document may declare a name in a code block or in a list's term. A compiled page quotes others instead.
    fn add_without_signature(&mut self, subject: &Subject, symbol: &Symbol) {
        let page = &subject.linked.page;
        let is_subject =
            subject.index == Subject::index_on(&subject.linked, None) || symbol.standing == Standing::Declared;
        if page.is_part(symbol) {
            let term = Passage::of(page, symbol).0.map(|passage| collapsed(&plain(passage.term)));
            let typed = term
                .as_ref()
                .and_then(|term| term.strip_suffix(&symbol.name))
                .filter(|own| !own.is_empty() && !own.contains(','));
            self.declarations.extend(typed.map(|own| vec![format!("{own}{}", symbol.qualified())]));
        } else if page.is_compiled && symbol.is_called(&page.title) {
            self.entries = quotes(page);
        } else if is_subject && subject.original().is_none() {
            if symbol.is_called(&page.title) && symbol.kind.is_type() {
                let term = |terms: &[&[Inline]]| Prose::default().names(terms.iter().map(|term| plain(term)));
                self.entries =
                    Lists::of(page, symbol).entries.iter().map(|own| (term(&own.terms), gist(own.body))).collect();
            }
            // Members with their types say all that the declaration does.
            if !self.entries.iter().any(|(term, _)| term.words().contains(' ') && !term.words().contains(',')) {
                self.declarations.extend(code_in_synopsis(page, symbol));
            }
        }
    }

    fn sheet(&self, room: &Room) -> Sheet {
        let (mut sheet, account) = (Sheet::default(), &self.account);
        if self.declarations.is_empty() {
            sheet.paragraph(&self.title);
        } else {
            sheet.fence(self.language, &self.code(room.code_lines).join("\n"));
        }
        let (summary, details) =
            (account.summary.shortened(room.summary), account.details.whole_sentences(room.details));
        if summary.is_empty() {
            sheet.paragraph(&account.details.shortened(room.summary));
        } else if details.is_empty() || summary.len() < account.summary.len() {
            sheet.paragraph(&summary);
        } else {
            sheet.paragraph(&closed(summary).text(" ").then(&details));
        }

        let shown = if self.entries.len() > room.entries { room.entries.saturating_sub(1) } else { self.entries.len() };
        let entries =
            self.entries[..shown].iter().map(|(term, text)| explained(term.clone(), &text.shortened(room.entry)));
        let more = (shown > 0 && shown < self.entries.len())
            .then(|| Prose::plain(&format!("and {} more", self.entries.len() - shown)));
        sheet.bullets(entries.chain(more).map(|entry| Sheet::of(&entry)));

        let labelled = |label: &str, text: &Prose| match text.is_empty() {
            true => Prose::default(),
            false => Prose::default().strong(label).text(" ").then(&text.shortened(room.note)),
        };
        let returns = labelled("Returns:", &account.returns);
        sheet.paragraph(
            &self.facts.iter().take(room.facts).fold(returns, |all, fact| all.line(&fact.shortened(room.note))),
        );
        let notes = labelled("Deprecated:", &account.deprecation).line(&labelled("Warning:", &account.warning));
        sheet.quote(Sheet::of(&notes));
        sheet.paragraph(&self.way);
        sheet
    }

    /// The declarations that fit so many lines, the first in any case, and then how many are left out.
    fn code(&self, most_lines: usize) -> Vec<String> {
        let (mut lines, mut shown) = (Vec::new(), 0);
        for declaration in &self.declarations {
            if shown > 0 && lines.len() + declaration.len() >= most_lines {
                break;
            }
            lines.extend(declaration.iter().map(|line| shortened(line, LONGEST_CODE_LINE).into_owned()));
            shown += 1;
        }
        if lines.len() > most_lines {
            lines.splice(most_lines - 1..lines.len() - usize::from(most_lines > 2), ["    …".to_owned()]);
        }
        lines.extend(
            (shown < self.declared).then(|| format!("// and {}", count(self.declared - shown, "more declaration"))),
        );
        lines
    }
}

/// Those of a document in the order of their use. Of code, the one that speaks for the symbol comes first.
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

fn declaration(form: &Form, has_condition: bool) -> Vec<String> {
    let mut signature = form.signature.clone();
    if let Some(Entity { declaration, .. }) = form.entity
        && plain(&signature.name) == declaration.name
        && !declaration.has_qualifier("typedef")
    {
        signature.name = vec![Inline::Text(declaration.qualified())];
    }
    let mut pieces = pieces(&signature);
    if let Some(condition) = signature.condition.as_ref().filter(|_| has_condition) {
        let condition = if condition.len() > LONGEST_CONDITION { "some settings".into() } else { collapsed(condition) };
        pieces.push(format!("  // with {condition}"));
    }
    let template = Some(collapsed(&signature.template)).filter(|template| !template.is_empty());
    template.into_iter().chain(filled(&pieces)).collect()
}

/// Each parameter of `forms` that has a text, once. Neighbours with the same text share an entry.
fn parameters(forms: &[Form]) -> Vec<(Prose, Prose)> {
    let all = forms.iter().flat_map(|form| form.parameters().iter().zip(&form.texts));
    let named = all
        .filter(|(own, text)| !own.name.is_empty() && !text.is_empty())
        .unique_by(|(own, _)| &own.name)
        .collect_vec();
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
        own.kind == Kind::Field && own.scope == scope && own.declarations.iter().any(|it| it.access == Access::Public)
    };
    let (label, names) = match symbol.kind {
        Kind::Enum => ("Constants: ", lead.enumerators.iter().map(|own| &own.declaration.name).collect_vec()),
        Kind::Struct | Kind::Union => ("Fields: ", page.symbols.iter().filter(is_field).map(|own| &own.name).collect()),
        _ => return None,
    };
    let more = if names.len() > MOST_NAMES { format!(" and {} more", names.len() - MOST_NAMES) } else { String::new() };
    (!names.is_empty()).then(|| Prose::plain(label).names(names.iter().take(MOST_NAMES)).text(&more))
}

/// The first few entries in which a compiled page quotes other pages.
fn quotes(page: &Page) -> Vec<(Prose, Prose)> {
    let mut found = Vec::new();
    each_block(&page.body, &mut |block| {
        let Block::Definitions(entries) = block else { return };
        for entry in entries.iter().take(MOST_QUOTES - found.len()) {
            let term = Prose::default().names(entry.terms.iter().take(MOST_QUOTES).map(|term| plain(term)));
            found.extend(Some((term, gist(&entry.body))).filter(|(_, text)| !text.is_empty()));
        }
    });
    found
}

/// The lines of the first code block in the page's synopsis that has the name.
fn code_in_synopsis(page: &Page, symbol: &Symbol) -> Option<Vec<String>> {
    let sections = page.body.iter().filter_map(|block| match block {
        Block::Section(section) if section.role == SectionRole::Synopsis => Some(&section.body[..]),
        _ => None,
    });
    let mut found = None;
    for blocks in [&page.body[..synopsis_length(page)]].into_iter().chain(sections) {
        each_block(blocks, &mut |block| {
            if let (Block::Code(code), None) = (block, &found) {
                found = Some(code_text(&code.content)).filter(|text| find_word(text, &symbol.name).is_some());
            }
        });
    }
    let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
    Some(dedented(&found?).lines().filter(is_code).map(str::to_owned).collect())
}
