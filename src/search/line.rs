//! What may matter in a line from a log or a program: its names and its numbers. It knows nothing of the index but the
//! words for its APIs. static/search-line.js does the same in the browser.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::LazyLock;

use regex::Regex;

use super::numbers::integer;
use super::places::Place;
use super::thesaurus::{Thesaurus, WordList};
use super::words::{is_compound, parts};

/// Further names of a line are ignored.
const MAX_NAMES: usize = 16;

static TOKEN: LazyLock<Regex> = LazyLock::new(|| pattern(r"[A-Za-z_]\w*(?:::[A-Za-z_]\w*)*|-?\d\w*(?:\.\w+)*"));
/// What follows the name of a call: maybe a template's arguments or a kernel's launch, then the bracket.
static CALL: LazyLock<Regex> = LazyLock::new(|| pattern(r"^(?:<[\w ,:*<>]*>)?( ?)\((\s*[\w:]+\s*\()?"));
/// What comes before the number of a line or a column.
static LOCATION: LazyLock<Regex> = LazyLock::new(|| pattern(r"(?:\.[A-Za-z]\w*[:(]|\d[:(]|\b[Ll]ine[ :=]*)$"));

fn pattern(text: &str) -> Regex {
    Regex::new(&format!("(?-u){text}")).expect("tests use each pattern")
}

/// A query, read as a line.
#[derive(Debug, Default)]
pub(super) struct Line {
    /// The names that are called, the likeliest to matter first, then the other identifiers.
    pub(super) names: Vec<LineName>,
    pub(super) numbers: Vec<LineNumber>,
    /// The APIs that it names, or whose names it has. Empty if it has none.
    pub(super) api: Place,
    /// Whether it has the signs of code or of a log, and so is no question.
    pub(super) is_pasted: bool,
}

#[derive(Debug)]
pub(super) struct LineName {
    pub(super) text: String,
    pub(super) is_called: bool,
}

#[derive(Debug)]
pub(super) struct LineNumber {
    pub(super) text: String,
    /// Whether a word beside it says that it is a status.
    pub(super) is_status: bool,
}

struct Token<'a> {
    text: &'a str,
    span: Range<usize>,
}

impl Token<'_> {
    fn is_number(&self) -> bool {
        self.text.starts_with(|c: char| c == '-' || c.is_ascii_digit())
    }

    /// The token, its parts and its opening capitals, in lower case: `glGetError`, `OpenCL` and `GLenum` name an API.
    fn forms(&self) -> impl Iterator<Item = String> {
        let capitals = &self.text[..self.text.bytes().take_while(u8::is_ascii_uppercase).count()];
        parts(self.text).chain([self.text, capitals]).map(str::to_ascii_lowercase)
    }

    /// Whether it has one of `words`, maybe with an ending.
    fn has(&self, words: &WordList) -> bool {
        self.forms().any(|form| ["", "s", "ed"].iter().filter_map(|end| form.strip_suffix(end)).any(|it| words.has(it)))
    }
}

impl Line {
    pub(super) fn read(text: &str, places: &BTreeMap<String, Place>) -> Self {
        let text = text.replace('−', "-");
        let mut tokens: Vec<_> =
            TOKEN.find_iter(&text).map(|it| Token { text: it.as_str(), span: it.range() }).collect();
        // In `utf-8`, the hyphen is no minus.
        let is_joined = |token: &Token| text[..token.span.start].ends_with(|c: char| c.is_ascii_alphanumeric());
        tokens.retain(|token| !is_joined(token));
        let mut line = Self { names: names(&text, &tokens), ..Self::default() };
        for place in tokens.iter().flat_map(Token::forms).filter_map(|form| places.get(&form)) {
            line.api.add(place);
        }
        tokens.retain(|token| !Thesaurus::get().words.small.has(&token.text.to_ascii_lowercase()));
        if !text.ends_with([';', '{']) {
            line.numbers = numbers(&text, &tokens, places, !line.api.is_empty());
        }
        let has_code = line.numbers.iter().any(|number| number.text.starts_with('-') || number.text.contains('x'));
        line.is_pasted = has_code || text.contains(['(', ';', '=']) || text.contains(": ");
        line
    }
}

fn names(text: &str, tokens: &[Token]) -> Vec<LineName> {
    let is_statement = text.contains([';', '{', '=']);
    let mut ranked = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| !token.is_number()) {
        let is_identifier = is_compound(token.text);
        let call = CALL.captures(&text[token.span.end..]);
        // Prose has brackets too, but after a space or after many plain words.
        let is_quoted = text[..token.span.start].ends_with(['\'', '"', '`', '‘']);
        let is_bare_call = is_quoted || at < 3 && text.ends_with([')', ',', '(']);
        let call = call.filter(|call| is_identifier || is_statement || is_bare_call && call[1].is_empty());
        let is_shouted = !token.text.contains(|c: char| c.is_ascii_lowercase());
        let rank = match &call {
            Some(_) if Thesaurus::get().words.incidental.has(token.text) => 3,
            // A macro that checks the result of the call inside it.
            Some(call) if is_shouted && call.get(2).is_some() => 2,
            Some(_) => 0,
            None if is_identifier && token.span.len() < text.len() => 1,
            None => continue,
        };
        ranked.push((rank, LineName { text: token.text.to_owned(), is_called: call.is_some() }));
    }
    ranked.sort_by_key(|&(rank, _)| rank);
    ranked.into_iter().map(|(_, name)| name).take(MAX_NAMES).collect()
}

/// The numbers that may be the values of constants. Most in a log are sizes, addresses and places in files.
fn numbers(text: &str, tokens: &[Token], places: &BTreeMap<String, Place>, has_api: bool) -> Vec<LineNumber> {
    let words = &Thesaurus::get().words;
    let is_cue = |token: &Token| token.has(&words.errors) || has_api && token.has(&words.outcomes);
    let names_api = |token: &Token| token.forms().any(|form| places.contains_key(&form));
    let has_failure = tokens.iter().any(|token| token.has(&words.errors) || token.has(&words.outcomes));
    let mut numbers = Vec::new();
    for (at, token) in tokens.iter().enumerate().filter(|(_, token)| token.is_number()) {
        let (before, after) = (&text[..token.span.start], &text[token.span.end..]);
        let is_argument = before.matches('(').count() > before.matches(')').count()
            && (before.trim_end().ends_with(',') || before.ends_with('(') && after.starts_with(','));
        if is_argument || LOCATION.is_match(before) || integer(token.text) == Some(0) && tokens.len() > 1 {
            continue;
        }
        let (previous, next) = (at.checked_sub(1).map(|at| &tokens[at]), tokens.get(at + 1));
        let is_beside_api = tokens.len() == 2 && previous.or(next).is_some_and(names_api);
        let is_status = previous.is_some_and(is_cue) || next.is_some_and(is_cue) && tokens.len() <= 3 || is_beside_api;
        let is_hexadecimal = token.text.to_ascii_lowercase().starts_with("0x");
        let is_marked = is_hexadecimal || token.text.starts_with('-');
        let stands_out = is_marked && (has_api || next.is_none() && (has_failure || is_hexadecimal));
        let follows_api = has_failure && previous.is_some_and(names_api);
        if is_status || tokens.len() == 1 || stands_out || follows_api {
            numbers.push(LineNumber { text: token.text.to_owned(), is_status });
        }
    }
    numbers.sort_by_key(|number| !number.is_status);
    numbers
}

#[cfg(test)]
mod tests {
    use itertools::Itertools;

    use super::*;

    fn read(text: &str) -> Line {
        let place = Place { sources: [1].into(), ..Place::default() };
        Line::read(text, &BTreeMap::from([("qx".to_owned(), place)]))
    }

    #[test]
    fn a_call_comes_before_its_arguments_and_what_wraps_it() {
        for (line, names) in [
            ("QX_CHECK(qxAlloc(&d_a, n * sizeof(float)));", "qxAlloc d_a QX_CHECK sizeof"),
            ("if (qxFinish (queue) != QX_OK) {", "qxFinish QX_OK if"),
            ("y = lin::mix<float>(a, cos(b)", "lin::mix cos"),
            ("no match for 'turn(lin::mat&)'", "turn lin::mat"),
            ("an angle (in radians)", ""),
            ("the same result as sin(x)", ""),
            ("qxFinish", ""),
        ] {
            assert_eq!(read(line).names.iter().map(|name| &name.text).join(" "), names, "{line}");
        }
    }

    #[test]
    fn only_a_number_that_may_be_a_status_is_kept() {
        for (line, numbers) in [
            ("−54", "-54"),
            ("qx 700", "700"),
            ("QX error at main.qx:42 code=700(bad) after 12 ms", "700"),
            ("qxLaunch failed with -54", "-54"),
            ("Error: could not run the kernel! -54", "-54"),
            ("qxSetArg(kernel, -1, 0x10)", ""),
            ("error in line 12", ""),
            ("returns -1 on failure", ""),
            ("qx utf-8", ""),
            ("status = 3;", ""),
        ] {
            assert_eq!(read(line).numbers.iter().map(|number| &number.text).join(" "), numbers, "{line}");
        }
    }
}
