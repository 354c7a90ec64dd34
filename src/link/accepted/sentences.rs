//! Tells the constants that a paragraph offers as a slot's values from those that it only names.
//!
//! "Must be `A` or `B`" offers both, and "must be less than `MAX`" nothing. In doubt, a constant is only named.

use super::tokens::Token;

/// How far back a clause is followed.
const LONGEST_CLAUSE: usize = 32;

/// What may stand between a verb and its values: "be set to one of the following symbolic constants:".
const FILLERS: &str = "a an the of to set one any either both or and also only just more zero 0 null : ( - – — following \
                       symbolic constant constants value values flag flags token tokens bit bits bitwise logical \
                       combination mask bitmask bit-field bitfield these from e.g. i.e. such as";
/// Those of them that offer a choice whatever the verb is.
const CHOOSING: &str = "one either combination following bitwise bitmask";
const VERBS: &str = "be is are include includes accepts takes contain contains equals defaults";
const MODALS: &str = "must can may should shall will also only currently now always to has have";
/// What a verb's subject may be, beside the slot's name.
const SUBJECTS: &str = "which it this and but value values constant constants default flag flags parameter argument \
                        option options mode modes token tokens bits masks types targets names choices accepted \
                        allowed supported";
const ALLOWING: &str = "accepted allowed permitted valid supported legal acceptable";
/// Words that make a constant a bound, an exception or a result.
const RULING_OUT: &str = "not cannot never neither nor except than least most between range maximum minimum max limit \
                          exceed multiple return returns returned generated ignored";
/// What a parameter's name follows where it is a sentence's subject.
const OPENERS: &str = ", ; and but both which that then where argument parameter flags valid possible supported";
/// What it follows with a preposition between, to the same effect: "valid values for `flags`".
const OWNED: &str = "value values constants symbols options flags accepted allowed supported";
/// How a sentence starts that goes on about the subject of the last one.
const SEQUELS: &str = "it this see must can may valid possible supported accepted allowed";
const CONDITIONS: &str = "if when unless where while for with";

/// What one paragraph says of a slot.
#[derive(Default)]
pub(super) struct Said<'a> {
    /// Constants and enums.
    pub(super) values: Vec<Token<'a>>,
    pub(super) denied: Vec<Token<'a>>,
    /// Whether it says what the slot may be, and doesn't only give a default or a case.
    pub(super) is_firm: bool,
    /// If it says that values follow: whether they are the slot's.
    pub(super) announces: Option<bool>,
}

/// `is_own` is whether the paragraph is in the slot's own entry, where a sentence need not name it.
pub(super) fn read<'a>(paragraph: &[Token<'a>], is_own: bool) -> Said<'a> {
    let (mut said, mut last) = (Said::default(), None);
    for sentence in paragraph.split(|token| token.is(".")).filter(|sentence| !sentence.is_empty()) {
        let implied = if is_own { Some(Token::Own) } else { last.filter(|_| sentence[0].is(SEQUELS)) };
        read_sentence(sentence, is_own, implied, &mut said);
        last = subject(sentence, false);
        if is_announcement(sentence) {
            // "Valid when the type is one of these" announces the values of something else.
            let clause = sentence.rsplit(|token| token.is(",")).next().unwrap_or(sentence);
            let is_supposed = clause.iter().any(|token| token.is("if when"));
            let implied = if is_supposed { Some(Token::Other) } else { implied };
            said.announces = last.or(implied).map(|token| token == Token::Own).or(said.announces);
        }
    }
    said
}

/// The last parameter that `tokens` says something of: not "the size of `data`". One after "if" counts if `may_be_tested`.
fn subject<'a>(tokens: &[Token<'a>], may_be_tested: bool) -> Option<Token<'a>> {
    let is_subject = |&at: &usize| {
        let mut before = tokens[..at].iter().rev().filter(|token| !token.is("the"));
        match before.next() {
            Some(word) if word.is("of for in by") => before.next().is_some_and(|word| word.is(OWNED)),
            Some(word) => word.is(OPENERS) || may_be_tested && word.is("if when unless"),
            None => true,
        }
    };
    (0..tokens.len()).rev().filter(|&at| tokens[at].is_parameter()).find(is_subject).map(|at| tokens[at])
}

fn is_announcement(sentence: &[Token<'_>]) -> bool {
    let has = |words| sentence.iter().any(|token| token.is(words));
    let points_ahead = has("following follows below table") || sentence.last().is_some_and(|it| it.is(": are of be"));
    let is_on_values =
        has("value values one any be constants symbols flags options combination bits include") || has(ALLOWING);
    points_ahead && is_on_values && !has("return returns returned error errors not")
}

/// The values that `tokens` starts with, and how many tokens they take.
pub(super) fn leading_values<'a>(tokens: &[Token<'a>]) -> (Vec<Token<'a>>, usize) {
    let is_in_list = |token: &&Token<'_>| token.is_value() || token.is(", or and nor | /");
    let length = tokens.iter().take_while(is_in_list).count();
    let length = tokens[..length].iter().rposition(|token| token.is_value()).map_or(0, |last| last + 1);
    (tokens[..length].iter().copied().filter(|token| token.is_value()).collect(), length)
}

/// `implied` is the subject of a sentence that names none.
fn read_sentence<'a>(sentence: &[Token<'a>], is_own: bool, implied: Option<Token<'a>>, said: &mut Said<'a>) {
    let is_conditional = sentence.iter().any(|token| token.is(CONDITIONS));
    let (mut at, mut was_offered) = (0, false);
    while let Some(start) = sentence[at..].iter().position(|token| token.is_value()).map(|found| at + found) {
        let (mut values, mut length) = leading_values(&sentence[start..]);
        let before = &sentence[start.saturating_sub(LONGEST_CLAUSE)..start];
        let clause = before.rsplit(|token| token.is(", ;")).next().unwrap_or(before);
        // In "If `mode` is `A`, `B` is cleared", the condition ends at the comma.
        let is_cut = clause.first().is_some_and(|first| first.is("if when"))
            && matches!(sentence[start..start + length], [.., comma, _] if comma.is(","));
        if is_cut {
            values.pop();
            length -= 2;
        }
        at = start + length;
        let list = List { clause, after: &sentence[at..], is_several: values.len() > 1 || is_enum(&values) };
        let goes_on = was_offered && before.last().is_some_and(|last| last.is("or , ;")) && !list.is_subject();
        let is_topic = is_own || subject(before, false).or(implied) == Some(Token::Own);
        was_offered = !list.is_in_formula() && (goes_on || list.is_offered(is_own, is_topic));
        if was_offered {
            said.is_firm |= !clause.iter().any(|token| token.is("if when unless default defaults initial initially"));
            said.values.extend(values);
        } else if !is_conditional && list.is_denied() {
            said.denied.extend(values);
        }
    }
}

fn is_enum(values: &[Token<'_>]) -> bool {
    matches!(values, [Token::Enum(_)])
}

/// Some constants in a row, by what is around them.
struct List<'t, 'a> {
    /// From the start of their clause.
    clause: &'t [Token<'a>],
    /// To the end of the sentence.
    after: &'t [Token<'a>],
    is_several: bool,
}

impl List<'_, '_> {
    fn is_offered(&self, is_own: bool, is_topic: bool) -> bool {
        let fillers = self.clause.iter().rev().take_while(|token| token.is(FILLERS)).count();
        let (head, fillers) = self.clause.split_at(self.clause.len() - fillers);
        let is_supposed = head.iter().any(|token| token.is("if when unless"));
        let is_about_own = match subject(head, true) {
            Some(parameter) => parameter == Token::Own,
            None => is_topic && !is_supposed && !head.iter().any(|token| token.is_value()),
        };
        if !is_about_own || head.iter().any(|token| token.is(RULING_OUT)) {
            return false;
        }
        let is_choice = self.is_several && fillers.iter().any(|token| token.is(CHOOSING));
        match head {
            _ if self.is_said_to_be_allowed() => true,
            [] => is_own && !self.is_subject() || is_choice,
            [before @ .., verb] if verb.is(VERBS) => match before.iter().rfind(|token| !token.is(MODALS)) {
                Some(Token::Own) => subject(before, true).is_some(),
                Some(word) => word.is(SUBJECTS) || is_choice,
                None => true,
            },
            [.., verb] if verb.is("use pass specify") => is_own && head.len() <= 2,
            [.., verb] if verb.is("see") => self.is_several,
            // "The direction: `A` or `B`".
            _ => is_choice || is_own && self.is_several && fillers.first().is_some_and(|sign| sign.is(": ( - – —")),
        }
    }

    /// "`A` and `B` are accepted".
    fn is_said_to_be_allowed(&self) -> bool {
        let mut words = self.after.iter().filter(|token| !token.is(", also all currently"));
        words.next().is_some_and(|verb| verb.is("is are")) && words.next().is_some_and(|word| word.is(ALLOWING))
    }

    /// "`MAX` is the limit".
    fn is_subject(&self) -> bool {
        self.after.first().is_some_and(|verb| verb.is("is are must has have gives will"))
    }

    /// "`MAX` - 1".
    fn is_in_formula(&self) -> bool {
        match self.after {
            [sign, ..] if sign.is("minus plus times + * = −") => true,
            [sign, Token::Word(next), ..] => sign.is("-") && (next.parse::<u64>().is_ok() || *next == "one"),
            _ => false,
        }
    }

    /// "The `order` argument shall not be `A`".
    fn is_denied(&self) -> bool {
        let [before @ .., modal, not, verb] = self.clause else { return false };
        let is_own = before.iter().rfind(|token| !token.is("argument parameter")) == Some(&Token::Own);
        is_own && modal.is("must shall may") && not.is("not") && verb.is("be")
    }
}
