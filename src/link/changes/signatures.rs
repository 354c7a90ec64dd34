//! How the declarations of one name differ between two versions.

use rustc_hash::{FxHashMap, FxHashSet};

use super::listings::ListedType;
use crate::link::forms::Form;
use crate::link::misprints::is_misprint;
use crate::link::words::identifiers;
use crate::link::{Library, SignatureChange, SourceId};
use crate::model::{Kind, PageId, Signature, SymbolId};

/// Compares declarations.
pub(super) struct Signatures<'a> {
    library: &'a Library,
    /// Those of each page's symbols, found once for each page.
    known: FxHashMap<PageId, Vec<Vec<&'a Signature>>>,
}

impl<'a> Signatures<'a> {
    pub(super) fn of(library: &'a Library) -> Self {
        Self { library, known: FxHashMap::default() }
    }

    /// How the symbol `id` was declared otherwise in the version `old`.
    pub(super) fn change(&mut self, id: SymbolId, old: SourceId) -> Option<SignatureChange> {
        self.change_of_form(id, old).or_else(|| self.change_of_value(id, old))
    }

    /// An enum's constant has no signature, and may get another value by its place alone.
    fn change_of_value(&self, id: SymbolId, old: SourceId) -> Option<SignatureChange> {
        let (library, symbol) = (self.library, self.library.symbol(id));
        let is_constant = matches!(symbol.kind, Kind::Constant | Kind::ErrorCode) && !symbol.declarations.is_empty();
        let newer = symbol.number.filter(|_| is_constant)?;
        let older = library.symbol(library.known_twin(id, old)?).number?;
        let [before, after] = [older, newer].map(|number| vec![format!("{} = {number}", symbol.name)]);
        (older != newer).then_some(SignatureChange { symbol: id, before, after })
    }

    fn change_of_form(&mut self, id: SymbolId, old: SourceId) -> Option<SignatureChange> {
        let (library, new) = (self.library, self.library.pages[id.page].source);
        let name = library.symbol(id).qualified();
        let (older, newer) = (self.forms(&name, &[old]), self.forms(&name, &[new]));
        if older.is_empty() || newer.is_empty() {
            let (older, newer) = (ListedType::of(library, library.known_twin(id, old)?)?, ListedType::of(library, id)?);
            let change = SignatureChange { symbol: id, before: vec![older.text], after: vec![newer.text] };
            return (older.members != newer.members).then_some(change);
        }
        let (mut before, mut after) = (only_in(&older, &newer), only_in(&newer, &older));
        let source = &library.catalog.sources[new];
        if !source.format.is_code() && before.len() + after.len() > 0 {
            before.retain(|form| !newer.iter().any(|other| is_respelled(form, other)));
            after.retain(|form| !older.iter().any(|other| is_respelled(form, other)));
            // What the versions on both sides of a set have, that set has left out or misprinted.
            let beyond = |from, away_from| {
                let [from, away_from] = [from, away_from].map(|own| source.versions.iter().position(|&it| it == own));
                let (earlier, later) = source.versions.split_at(from.unwrap_or_default());
                if from < away_from { earlier } else { &later[1..] }
            };
            let (earlier, later) = (self.forms(&name, beyond(old, new)), self.forms(&name, beyond(new, old)));
            let is_undone =
                |forms: &[&Form<'_>], beyond| !forms.is_empty() && forms.iter().all(|it| is_among(it, beyond));
            if is_undone(&before, &later) || is_undone(&after, &earlier) {
                return None;
            }
        }
        let [before, after] =
            [before, after].map(|forms| forms.iter().map(|form| form.signature.text()).collect::<Vec<_>>());
        (before.len() + after.len() > 0).then_some(SignatureChange { symbol: id, before, after })
    }

    /// A name may have several pages, and overloads may move between them. A family's signatures are not its members'.
    fn forms(&mut self, name: &str, sources: &[SourceId]) -> Vec<Form<'a>> {
        let (library, mut found) = (self.library, Vec::new());
        let symbols = sources.iter().flat_map(|&source| library.table(source).all(name));
        for id in symbols.filter(|&&id| library.symbol(id).is_called(name)) {
            let (page, dialect) = (&library.pages[id.page].page, library.dialect_name_of(id.page));
            let all = self.known.entry(id.page).or_insert_with(|| page.signatures());
            found.extend(all[id.index].iter().map(|signature| Form::of(signature, page, dialect)));
        }
        found
    }
}

/// Each of `these`, once, that none of `those` declares too.
fn only_in<'f, 'a>(these: &'f [Form<'a>], those: &[Form<'_>]) -> Vec<&'f Form<'a>> {
    let mut seen: FxHashSet<_> = those.iter().map(|form| &form.essence).collect();
    let generic: Vec<_> = those.iter().filter(|form| form.is_generic()).collect();
    let is_new = |form: &&Form<'_>| !generic.iter().any(|theirs| theirs.covers(form));
    these.iter().filter(|form| seen.insert(&form.essence)).filter(is_new).collect()
}

fn is_among(form: &Form<'_>, others: &[Form<'_>]) -> bool {
    others.iter().any(|other| other.essence == form.essence || other.covers(form) || is_respelled(form, other))
}

/// Whether two declarations differ only by a lost space, by `uint` for `unsigned int`, or by a slip in a word.
fn is_respelled(a: &Form<'_>, b: &Form<'_>) -> bool {
    let [ours, theirs] = [a, b].map(|form| form.signature.text());
    let squeezed = |text: &str| text.replace(' ', "").replace("unsigned", "u");
    let has_slip = |word| {
        let mut rights = identifiers(&theirs).filter(|right| is_misprint(word, right));
        rights.any(|right| a.essence.replace(word, right) == b.essence)
    };
    squeezed(&ours) == squeezed(&theirs)
        || squeezed(&a.essence) == squeezed(&b.essence)
        || identifiers(&ours).any(has_slip)
}
