//! What differs between two versions of a source.
//!
//! Declarations are compared as tokens without their parameters' names, so that only a change to the API shows.

use rustc_hash::{FxHashMap, FxHashSet};

use super::table::is_language_word;
use super::versions::{Edition, is_evidence};
use super::words::is_word_byte;
use super::{Changes, Library, SignatureChange, SourceId, SymbolId};
use crate::model::{PageId, Signature, plain};

/// Words that say nothing about how a function is called.
const IGNORED: [&str; 3] = ["extern", "inline", ";"];
/// Words that can come before a type's name without being the type.
const QUALIFIERS: [&str; 9] =
    ["const", "volatile", "struct", "enum", "union", "global", "local", "constant", "private"];

/// The signatures of each page's symbols, found once for each page.
type Declarations<'a> = FxHashMap<PageId, Vec<Vec<&'a Signature>>>;

impl Library {
    /// What changed from one version of a source to another.
    pub(crate) fn changes(&self, old: SourceId, new: SourceId) -> Changes {
        let documented = |source| self.symbols_of(source).into_iter().filter(|&id| is_evidence(self.symbol(id)));
        let only_in = |source, other| {
            let edition = Edition::of(self, other);
            documented(source).filter(|&id| edition.lacks(self.symbol(id), self.twin(id, other))).collect()
        };
        let mut declarations = Declarations::default();
        let changed = documented(new).filter_map(|id| self.signature_change(id, old, &mut declarations)).collect();
        Changes { added: only_in(new, old), removed: only_in(old, new), changed }
    }

    fn signature_change<'a>(
        &'a self,
        id: SymbolId,
        old: SourceId,
        known: &mut Declarations<'a>,
    ) -> Option<SignatureChange> {
        let name = self.symbol(id).qualified();
        // A name may have several pages, and overloads may move between them. A family's signatures are not its members'.
        let mut signatures_in = |source| {
            let mut found = Vec::new();
            for id in self.table(source).all(&name).iter().filter(|&&id| self.symbol(id).qualified() == name) {
                let all = known.entry(id.page).or_insert_with(|| self.pages[id.page].page.signatures());
                found.extend(all[id.index].iter().map(|&signature| (essence(signature), signature)));
            }
            found
        };
        let (older, newer) = (signatures_in(old), signatures_in(self.pages[id.page].source));
        let only_in = |these: &[(String, &Signature)], those: &[(String, &Signature)]| -> Vec<String> {
            let mut seen: FxHashSet<_> = those.iter().map(|(essence, _)| essence).collect();
            these.iter().filter(|(essence, _)| seen.insert(essence)).map(|(_, signature)| signature.text()).collect()
        };
        let (before, after) = (only_in(&older, &newer), only_in(&newer, &older));
        let is_comparable = !older.is_empty() && !newer.is_empty();
        (is_comparable && before.len() + after.len() > 0).then_some(SignatureChange { symbol: id, before, after })
    }
}

/// What a caller depends on, in one spelling.
fn essence(signature: &Signature) -> String {
    let parameters = signature.parameters.as_ref().map(|parameters| {
        let texts: Vec<_> = parameters.iter().map(|p| format!("{} {}", plain(&p.before), plain(&p.after))).collect();
        format!("({})", texts.join(","))
    });
    let (returns, suffix) = (plain(&signature.returns), plain(&signature.suffix));
    let text =
        [&*signature.template, &signature.qualifiers, &returns, &parameters.unwrap_or_default(), &suffix].join(" ");
    // OpenCL's `__global` and `global` are one word.
    let words = tokens(&text).map(|token| token.strip_prefix("__").unwrap_or(token));
    let words: Vec<_> = words.filter(|word| !IGNORED.contains(word)).collect();
    // Refpages disagree on where a callback's parentheses go, and no other change consists of those alone.
    without_inner_names(&words).join(" ").replace("( void )", "( )").replace(['(', ')', ' '], "")
        + if signature.parameters.is_some() { "()" } else { "" }
}

fn tokens(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        text = text.trim_start();
        let word = text.bytes().take_while(|&byte| is_word_byte(byte)).count();
        let (token, rest) = text.split_at(word.max(text.chars().next()?.len_utf8()));
        text = rest;
        Some(token)
    })
}

/// Drops the names inside a callback's parentheses, which the model keeps as text.
fn without_inner_names<'a>(words: &[&'a str]) -> Vec<&'a str> {
    let (mut kept, mut depth, mut has_type) = (Vec::new(), 0usize, false);
    for (at, &word) in words.iter().enumerate() {
        match word {
            "(" => (depth, has_type) = (depth + 1, false),
            ")" => depth = depth.saturating_sub(1),
            "," | ":" => has_type = false,
            _ if QUALIFIERS.contains(&word) => {}
            _ => {
                let is_last = matches!(words.get(at + 1), Some(&("," | ")" | "[")));
                let is_name = word.starts_with(char::is_alphabetic) && !is_language_word(word);
                if depth > 1 && has_type && is_last && is_name {
                    continue;
                }
                has_type = true;
            }
        }
        kept.push(word);
    }
    kept
}
