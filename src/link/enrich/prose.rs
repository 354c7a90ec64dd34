//! Reads what a page's sentences define: "`gentype` is `float` or `floatn`", "n is 2, 4 or 8".
//!
//! Only a plain list after a defining verb counts. Anything else gives nothing, which is better than a guess.

use crate::base::text::is_word_byte;
use crate::link::dialect::pattern::Placeholders;
use crate::link::words::find_word;
use crate::model::{Block, Inline, Page, Part, Style, push_plain};

/// How far a remark in brackets is followed.
const MAX_REMARK: usize = 24;

const DEFINING_VERBS: [&str; 12] =
    ["is", "are", "=", "be", "indicate", "indicates", "refer", "refers", "represents", "stands", "include", "includes"];
/// Words that make a sentence add to a definition, where it can't be one by itself.
const ADDING_WORDS: [&str; 6] = ["If", "When", "Optionally", "extended", "additionally", "includes"];
/// Words that make what follows a case or an example.
const SUPPOSING_WORDS: [&str; 5] = ["if", "If", "when", "For", "for"];

/// The prose of a page, with a line for each paragraph, cell or item.
pub(super) struct Prose {
    text: String,
    /// The symbol of each signature, after the bytes of `text` that come before it.
    pub(super) signatures: Vec<(usize, String)>,
}

/// A list that a sentence gives for a name.
pub(super) struct Statement<'a> {
    /// Where it is in the page's text.
    pub(super) at: usize,
    pub(super) items: Vec<&'a str>,
    /// The `half` and `native` of "For the half and native forms, …".
    pub(super) forms: Vec<&'a str>,
    /// It only adds to another: "With cl_khr_fp16, gentype also includes half."
    pub(super) adds: bool,
    /// It adds only because it has a condition, and could be the whole definition.
    pub(super) stands_alone: bool,
}

impl Prose {
    pub(super) fn of(page: &Page) -> Self {
        let mut prose = Self { text: String::new(), signatures: Vec::new() };
        prose.gather(&page.body);
        prose
    }

    fn gather(&mut self, blocks: &[Block]) {
        for block in blocks {
            match block {
                Block::Signatures(all) => {
                    self.signatures.extend(all.iter().map(|it| (self.text.len(), it.symbol.clone())))
                }
                Block::Code(_) => {}
                _ => block.parts(&mut |part| match part {
                    Part::Blocks(children) => self.gather(children),
                    Part::Inlines(run) => {
                        push_words(&mut self.text, run);
                        self.text.push('\n');
                    }
                }),
            }
        }
    }

    /// Whether one paragraph has one of `phrases` and all of `words`.
    pub(super) fn says(&self, phrases: &[String], words: [&str; 2]) -> bool {
        self.text.lines().any(|line| {
            phrases.iter().any(|phrase| line.contains(phrase))
                && words.iter().all(|word| find_word(line, word).is_some())
        })
    }

    /// Whether the page has `word` exactly once.
    pub(super) fn says_once(&self, word: &str) -> bool {
        find_word(&self.text, word).is_some_and(|at| find_word(&self.text[at + word.len()..], word).is_none())
    }

    /// The numbers that the page gives for each placeholder of `template`.
    pub(super) fn placeholders_of(&self, template: &str) -> Placeholders {
        let names = template.split('{').skip(1).filter_map(|rest| Some(rest.split_once('}')?.0));
        names.filter_map(|name| Some((name.to_owned(), self.numbers(name)?))).collect()
    }

    /// The values in "n is 2, 3 or 4".
    fn numbers(&self, name: &str) -> Option<Vec<String>> {
        let is_number = |word: &str| word.bytes().all(|byte| byte.is_ascii_digit());
        let statements = self.statements(name, 2, &is_number, &|_| false);
        let list = statements.into_iter().find(|statement| statement.items.len() > 1)?;
        Some(list.items.into_iter().map(String::from).collect())
    }

    /// The lists that the page gives for `name`, at most `gap` words after it and with no rival between.
    pub(super) fn statements(
        &self,
        name: &str,
        gap: usize,
        is_item: &dyn Fn(&str) -> bool,
        is_rival: &dyn Fn(&str) -> bool,
    ) -> Vec<Statement<'_>> {
        let (mut found, mut from) = (Vec::new(), 0);
        while let Some(at) = find_word(&self.text[from..], name).map(|at| from + at).filter(|_| !name.is_empty()) {
            from = at + name.len();
            let lead = &self.text[self.text.floor_char_boundary(at.saturating_sub(200))..at];
            let lead = lead.rsplit('\n').next().and_then(|line| line.rsplit(". ").next()).unwrap_or(lead);
            let lead: Vec<_> = tokens(lead).collect();
            if lead.last().is_some_and(|word| SUPPOSING_WORDS.contains(word)) || lead.contains(&"example") {
                continue;
            }
            let Some((between, items)) = list_after(&self.text[from..], gap, is_item, is_rival) else { continue };
            let extends = between.iter().any(|word| ADDING_WORDS.contains(word) || matches!(*word, "also" | "include"));
            let adds = lead.iter().chain(&between).any(|word| ADDING_WORDS.contains(word)) || between.contains(&"also");
            found.push(Statement { at, items, forms: forms_in(&lead), adds, stands_alone: !extends });
        }
        found
    }
}

/// The words that name some forms of a function, if the `lead` of a sentence opens with them.
fn forms_in<'a>(lead: &[&'a str]) -> Vec<&'a str> {
    let ["For", "the", rest @ ..] = lead else { return Vec::new() };
    let end = rest.iter().position(|word| matches!(*word, "form" | "forms" | "variants" | "versions" | "functions"));
    rest[..end.unwrap_or(0)].iter().copied().filter(|word| !matches!(*word, "," | "and" | "or")).collect()
}

/// Appends the text of `run` without its superscripts, as a footnote's mark would end a list of types.
fn push_words(text: &mut String, run: &[Inline]) {
    for inline in run {
        match inline {
            Inline::Styled(Style::Superscript, _) => {}
            Inline::Styled(_, content) | Inline::Code(_, content) => push_words(text, content),
            other => push_plain(text, std::slice::from_ref(other)),
        }
    }
}

/// Words (with a choice in braces after them, as in `char{2|4}`), line ends and single signs.
fn tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        rest = rest.trim_start_matches(|c: char| c.is_whitespace() && c != '\n');
        let word = rest.bytes().take_while(|&byte| is_word_byte(byte)).count();
        let is_choice = |byte: &u8| byte.is_ascii_digit() || b"{|".contains(byte);
        let braces = rest[word..].bytes().take_while(is_choice).count();
        let length = match word {
            0 => rest.chars().next()?.len_utf8(),
            _ if rest.starts_with("i.e.") => 4,
            _ if braces > 0 && rest[word + braces..].starts_with('}') => word + braces + 1,
            _ => word,
        };
        let (token, after) = rest.split_at(length);
        rest = after;
        Some(token)
    })
}

/// Like [`tokens`], without the remarks in brackets.
fn main_tokens(text: &str) -> impl Iterator<Item = &str> {
    let mut tokens = tokens(text);
    std::iter::from_fn(move || {
        loop {
            match tokens.next()? {
                "(" | "[" => tokens.by_ref().take(MAX_REMARK).find(|token| matches!(*token, ")" | "]"))?,
                token => return Some(token),
            };
        }
    })
}

/// The words up to a list in the rest of a sentence, and the list.
fn list_after<'a>(
    rest: &'a str,
    gap: usize,
    is_item: &dyn Fn(&str) -> bool,
    is_rival: &dyn Fn(&str) -> bool,
) -> Option<(Vec<&'a str>, Vec<&'a str>)> {
    // The second name of "gentypen (or gentypem)".
    let mut tokens = main_tokens(rest.strip_prefix(')').unwrap_or(rest)).peekable();
    let mut between = Vec::new();
    while let Some(word) = tokens.next_if(|word| !is_item(word)) {
        // A list may follow in items of its own: "can take any of".
        let ends = word == "\n" && !matches!(between.last(), Some(&("of" | ":")));
        if ends || matches!(word, "." | ";" | "must" | "not" | "except") || is_rival(word) || between.len() == gap {
            return None;
        }
        between.push(word);
    }
    let verb = between.iter().take(4).position(|word| DEFINING_VERBS.contains(word));
    // In "is converted to float", `is` defines nothing.
    let is_passive = match &between[verb.unwrap_or(0)..] {
        ["is", "used" | "extended" | "one", ..] => false,
        ["is", next, ..] => verb == Some(0) || next.ends_with("ed"),
        _ => false,
    };
    let mut items = Vec::new();
    let mut is_open = true;
    for token in tokens {
        match token {
            "," | "or" | "and" | "\n" => is_open = true,
            _ if is_item(token) => {
                items.push(token);
                is_open = false;
            }
            // "a vector of half elements" lists nothing.
            "elements" | "values" | "components" | "-" if !is_open => return None,
            // The last one was the subject of the next clause: "... or float4 and doublen is ...".
            "is" | "are" if !is_open => {
                items.pop();
                break;
            }
            _ => break,
        }
    }
    (verb.is_some() && !is_passive && !items.is_empty()).then_some((between, items))
}
