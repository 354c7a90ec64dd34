//! Settles what each subject is about: by its name, its summaries, and those of its counterparts.

use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::meanings::{Interpreter, Meaning, Word, strongest};
use super::{Summaries, Tie, WHOLE, forms};
use crate::base::tables::TableWriter;
use crate::base::text::shortened;
use crate::link::Library;
use crate::model::{Block, Inline, Kind, PageKind, SectionRole, Standing, SymbolId, plain};
use crate::search::names::{Role, Written};
use crate::search::places::Place;

/// What all of a name, and all of a summary, add to a subject's share.
const NAME_SHARE: f64 = 0.6;
const SUMMARY_SHARE: f64 = 0.4;
/// How much of a name a part such as `Get` is, beside others.
const SMALL_PART: f64 = 0.4;
/// A summary says what a thing is in its first words, and goes on to details.
const OPENING_WORDS: usize = 7;
const OPENING_STRENGTH: f64 = 0.9;
const DETAIL_STRENGTH: f64 = 0.65;
const MOST_WORDS: usize = 24;
/// A page about more symbols than this doesn't describe each in its first paragraph.
const MOST_SYMBOLS_DESCRIBED: usize = 6;
const MOST_DESCRIPTION_BYTES: usize = 360;
const DESCRIPTION_STRENGTH: f64 = 0.5;
const COUNTERPART_STRENGTH: f64 = 0.75;

/// What is said of one subject.
#[derive(Default)]
struct Subject<'a> {
    /// Those of its name.
    parts: Vec<String>,
    has_dialect: bool,
    summaries: Vec<&'a str>,
    /// The first paragraph that explains it, in the newest version.
    description: Option<&'a [Inline]>,
    /// Places in the catalog's comparisons.
    comparisons: Vec<usize>,
}

struct Reader<'a> {
    interpreter: Interpreter,
    places: &'a BTreeMap<String, Place>,
    name_parts: FxHashSet<&'a str>,
    /// The words of each part of a name.
    parts: FxHashMap<String, Vec<Word>>,
    summaries: FxHashMap<(&'a str, bool), Rc<Summary>>,
}

struct Summary {
    meanings: Vec<Meaning>,
    /// Its first words.
    opening: Vec<String>,
}

impl Summaries {
    pub(in crate::search) fn write(
        library: &Library,
        names: &Written,
        places: &BTreeMap<String, Place>,
        tables: &mut TableWriter,
    ) -> io::Result<()> {
        let subjects = subjects(library, names);
        let name_parts = subjects.values().flat_map(|subject| &subject.parts).map(String::as_str).collect();
        let (parts, summaries) = Default::default();
        let mut reader = Reader { interpreter: Interpreter::new(), places, name_parts, parts, summaries };
        let mut meanings: Vec<_> = subjects.values().map(|subject| reader.read(subject)).collect();

        let mut shared = FxHashMap::<usize, Vec<Meaning>>::default();
        for (subject, own) in subjects.values().zip(&meanings) {
            for &comparison in &subject.comparisons {
                let weaker = |it: &Meaning| Meaning {
                    strength: it.strength * COUNTERPART_STRENGTH,
                    share: it.share / 2.0,
                    ..*it
                };
                shared.entry(comparison).or_default().extend(own.iter().map(weaker));
            }
        }
        for (subject, own) in subjects.values().zip(&mut meanings).filter(|(it, _)| !it.comparisons.is_empty()) {
            own.extend(subject.comparisons.iter().flat_map(|comparison| &shared[comparison]));
            *own = strongest(std::mem::take(own));
        }

        let terms = &reader.interpreter.terms.strings;
        let mut ties = vec![Vec::new(); terms.len()];
        let units = |number: f64| (number * WHOLE).round() as u32;
        for (&subject, own) in subjects.keys().zip(meanings) {
            for Meaning { term, strength, share } in own {
                ties[term as usize].push(Tie { subject, strength: units(strength), share: units(share) }.numbers());
            }
        }
        let used = terms.iter().zip(ties).filter(|(_, ties)| !ties.is_empty());
        let used: Vec<_> = used.sorted_unstable_by_key(|(term, _)| *term).collect();
        tables.value("subjects", &(subjects.len() as u32))?;
        tables.strings("summary terms", used.iter().map(|(term, _)| term))?;
        tables.starts("tie starts", used.iter().map(|(_, ties)| ties.len()))?;
        tables.rows("ties", used.into_iter().flat_map(|(_, ties)| ties))
    }
}

/// By [`crate::search::names::Entry::subject`].
fn subjects<'a>(library: &'a Library, names: &'a Written) -> BTreeMap<u32, Subject<'a>> {
    let mut subjects = BTreeMap::<u32, Subject>::new();
    for entry in &names.entries {
        if entry.role == Role::Member as u32 || entry.is_minor() || entry.standing > Standing::Defined as u32 {
            continue;
        }
        let new = || Subject { parts: forms(&names.spellings[entry.name as usize]), ..Subject::default() };
        let subject = subjects.entry(entry.subject).or_insert_with(new);
        subject.has_dialect |= library.pages[entry.page as usize].page.dialect.is_some();
        let summary = names.strings.strings[entry.summary as usize].as_str();
        if entry.is_bare == 0 && !subject.summaries.contains(&summary) {
            subject.summaries.push(summary);
        }
    }
    for (&id, &entry) in names.of_symbols.iter().sorted_unstable_by_key(|(_, entry)| **entry) {
        let entry = &names.entries[entry as usize];
        let Some(subject) = subjects.get_mut(&entry.subject).filter(|_| entry.kind != Kind::Page as u32) else {
            continue;
        };
        if subject.description.is_none() && library.catalog.age(library.pages[id.page].source) == 0 {
            subject.description = description(library, id);
        }
        for comparison in library.topics_of(id) {
            if !subject.comparisons.contains(&comparison) {
                subject.comparisons.push(comparison);
                subject.summaries.push(&library.catalog.comparisons[comparison].topic);
            }
        }
    }
    subjects
}

/// The first paragraph of a symbol's comment, or of a page that is about it and few others.
fn description(library: &Library, id: SymbolId) -> Option<&[Inline]> {
    let (page, symbol) = (&library.pages[id.page].page, library.symbol(id));
    if let Some(entity) = symbol.declarations.first() {
        return first_paragraph(&entity.docs.as_ref()?.details);
    }
    let mut declared = page.symbols.iter().filter(|own| own.standing == Standing::Declared);
    let is_subject = symbol.standing == Standing::Declared && declared.nth(MOST_SYMBOLS_DESCRIBED).is_none();
    (page.kind == PageKind::Reference && !page.is_compiled && is_subject).then(|| first_paragraph(&page.body))?
}

fn first_paragraph(blocks: &[Block]) -> Option<&[Inline]> {
    blocks.iter().find_map(|block| match block {
        Block::Paragraph(run) => Some(run.as_slice()),
        Block::Section(section) if matches!(section.role, SectionRole::Other | SectionRole::Remarks) => {
            first_paragraph(&section.body)
        }
        _ => None,
    })
}

impl<'a> Reader<'a> {
    fn read(&mut self, subject: &Subject<'a>) -> Vec<Meaning> {
        let summaries: Vec<_> = subject.summaries.iter().map(|text| self.summary(text, subject.has_dialect)).collect();
        let mut meanings = self.name(subject, &summaries);
        let described = subject.description.map(|run| {
            let words = self.interpreter.words_in(&shortened(&plain(run), MOST_DESCRIPTION_BYTES));
            let weighed: Vec<_> = words.into_iter().map(|word| (word, DESCRIPTION_STRENGTH, 0.0)).collect();
            self.interpreter.meanings(&weighed, subject.has_dialect)
        });
        let of_summaries = strongest(
            summaries.iter().flat_map(|summary| &summary.meanings).chain(described.iter().flatten()).copied().collect(),
        );
        let of_name = meanings.len();
        for meaning in of_summaries {
            match meanings[..of_name].binary_search_by_key(&meaning.term, |own| own.term) {
                Ok(at) => {
                    meanings[at].strength = meanings[at].strength.max(meaning.strength);
                    meanings[at].share += meaning.share;
                }
                Err(_) => meanings.push(meaning),
            }
        }
        meanings
    }

    fn name(&mut self, subject: &Subject, summaries: &[Rc<Summary>]) -> Vec<Meaning> {
        let parts = &subject.parts;
        // An API's prefix says where a name is, and nothing of what it does.
        let prefix = usize::from(parts.len() > 1 && self.places.contains_key(&parts[0]));
        let mut words = Vec::new();
        for part in &parts[prefix..] {
            if !self.parts.contains_key(part) {
                let whole = self.interpreter.word(part);
                let halves = self.interpreter.halves(part, &self.name_parts).into_iter().flatten();
                self.parts.insert(part.clone(), [whole].into_iter().chain(halves).collect());
            }
            words.push(self.parts[part].clone());
        }
        let size = |word: Word| if word.is_small || word.is_weak { SMALL_PART } else { 1.0 };
        let share = NAME_SHARE / words.iter().map(|own| size(own[0])).sum::<f64>().max(1.0);
        let mut weighed: Vec<_> = words.iter().map(|own| (own[0], 1.0, share * size(own[0]))).collect();
        weighed.extend(words.iter().flat_map(|own| &own[1..]).map(|&half| (half, 1.0, share / 2.0)));
        // A summary often spells out what the name has in short.
        for part in parts[prefix..].iter().filter(|part| part.len() >= 3) {
            let mut opening = summaries.iter().flat_map(|summary| &summary.opening);
            if let Some(long) = opening.find(|word| word.starts_with(part) && word.len() > part.len()) {
                weighed.push((self.interpreter.word(long), 1.0, share * 0.9));
            }
        }
        self.interpreter.meanings(&weighed, subject.has_dialect)
    }

    fn summary(&mut self, text: &'a str, has_dialect: bool) -> Rc<Summary> {
        let interpreter = &mut self.interpreter;
        let read = || {
            let mut forms = forms(text);
            let words = interpreter.words(&forms);
            let telling = words.iter().filter(|word| !word.is_small && !word.is_weak).count();
            let share = SUMMARY_SHARE / telling.clamp(2, OPENING_WORDS) as f64;
            let (mut weighed, mut before) = (Vec::new(), 0);
            for word in words {
                let is_telling = !word.is_small && !word.is_weak;
                weighed.push(match before {
                    MOST_WORDS.. => break,
                    OPENING_WORDS.. => (word, DETAIL_STRENGTH, 0.0),
                    _ => (word, OPENING_STRENGTH, if is_telling { share } else { 0.0 }),
                });
                before += usize::from(is_telling);
            }
            forms.truncate(2 * OPENING_WORDS);
            Rc::new(Summary { meanings: interpreter.meanings(&weighed, has_dialect), opening: forms })
        };
        self.summaries.entry((text, has_dialect)).or_insert_with(read).clone()
    }
}
