//! Fits what is known of a symbol into the few lines of a pop-up.

use super::Surroundings;
use super::account::Account;
use super::block::explained;
use super::gist::closed;
use super::prose::Prose;
use super::sheet::Sheet;
use crate::base::diagnostic::count;
use crate::base::text::shortened;
use crate::write::Subject;

const MOST_CHARACTERS: usize = 2000;
const MOST_LINES: usize = 30;
const LONGEST_CODE_LINE: usize = 160;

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

/// The first in which a pop-up fits is taken.
#[rustfmt::skip]
const ROOMS: [Room; 6] = [
    Room { code_lines: 10, summary: 400, details: 330, entries: 16, entry: 220, note: 320, facts: 8 },
    Room { code_lines: 8,  summary: 400, details: 200, entries: 16, entry: 130, note: 280, facts: 8 },
    Room { code_lines: 6,  summary: 300, details: 0,   entries: 14, entry: 100, note: 260, facts: 6 },
    Room { code_lines: 6,  summary: 240, details: 0,   entries: 11, entry: 80,  note: 200, facts: 5 },
    Room { code_lines: 5,  summary: 200, details: 0,   entries: 6,  entry: 70,  note: 160, facts: 4 },
    Room { code_lines: 2,  summary: 80,  details: 0,   entries: 0,  entry: 0,   note: 50,  facts: 2 },
];

/// All that a pop-up might show.
pub(super) struct Popup {
    pub(super) language: &'static str,
    /// The lines of each declaration.
    pub(super) declarations: Vec<Vec<String>>,
    /// How many there are, with those that aren't laid out.
    pub(super) declared: usize,
    /// Stands for the declarations where there are none.
    pub(super) title: Prose,
    pub(super) account: Account,
    /// Parameters, members, or what other pages say: each term with its text.
    pub(super) entries: Vec<(Prose, Prose)>,
    /// A line each, the most needed first.
    pub(super) facts: Vec<Prose>,
    pub(super) way: Prose,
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
        let [title, summary] = [&popup.title, &popup.account.summary].map(|part| part.shortened(LONGEST_CODE_LINE));
        Sheet::of(&title.line(&summary)).text
    }
}

impl Popup {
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
        } else if details.is_empty() || details.words().ends_with('…') || summary.len() < account.summary.len() {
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
