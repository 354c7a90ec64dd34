//! A file of code as an editor has it, often half typed. Nothing here knows the protocol, and nothing is compiled.
//!
//! One pass over the tokens gives the `outline`: brackets, scopes, and the names that the file declares for itself.
//! `meaning` then says what a word is, `objects` what is left of a dot, `calls` which argument the cursor is in, and
//! `suggestions` what may be typed.

mod calls;
mod declarations;
mod meaning;
mod objects;
mod outline;
mod own_headers;
mod suggestions;
mod syntax;
#[cfg(test)]
mod tests;
pub(crate) mod versions;

use std::cell::RefCell;
use std::ops::Range;
use std::path::PathBuf;
use std::sync::Arc;

pub(super) use own_headers::KnownHeaders;
pub(super) use suggestions::{Starts, Suggestion};

use super::vocabulary::{Reach, Vocabulary};
use crate::base::cfamily::{Language, Token, TokenKind, tokens};
use crate::link::Catalog;
use crate::model::SymbolId;
use outline::Outline;
use syntax::Syntax;

/// What editors call the languages that have C in them, where [`Language::named`] doesn't know it.
const OTHER_HOST_LANGUAGES: [&str; 4] = ["objective-c", "objective-cpp", "objc", "objcpp"];

/// One state of one file.
pub(crate) struct Code {
    syntax: Syntax,
    comments: Vec<Range<usize>>,
    outline: Outline,
    reach: Reach,
    /// The key of the dialect that the file is named or marked as.
    dialect: Option<String>,
    /// Where it is saved.
    file: Option<PathBuf>,
    headers: RefCell<Option<Vec<Arc<own_headers::Header>>>>,
}

/// A use of a name that the site documents.
pub(crate) struct Mention {
    /// Its place in [`Code::tokens`].
    pub(crate) token: usize,
    /// In bytes.
    pub(crate) range: Range<usize>,
    pub(crate) id: SymbolId,
}

impl Code {
    /// `None` for a file that is not of the C family.
    pub(crate) fn new(vocabulary: &Vocabulary, file_name: &str, language_id: &str, text: Arc<str>) -> Option<Self> {
        let catalog = &vocabulary.library.catalog;
        let labels = [file_name.rsplit_once('.').map_or("", |(_, extension)| extension), language_id];
        let dialect = labels.iter().find_map(|label| catalog.dialect_for_language(label));
        if !labels.iter().any(|label| Self::is_language(catalog, label)) {
            return None;
        }
        let language = dialect.map_or(Some(Language::Cpp), Language::named);

        let start = text.len() - text.trim_start_matches('\u{feff}').len();
        let (mut code_tokens, mut comments) = (Vec::new(), Vec::new());
        for token in tokens(&text[start..]) {
            let token = Token { start: start + token.start, end: start + token.end, ..token };
            if token.kind == TokenKind::Comment { comments.push(token.range()) } else { code_tokens.push(token) }
        }
        let syntax = Syntax { text, tokens: code_tokens, language, file_name: file_name.to_owned() };
        let named = catalog.dialects.iter().position(|known| Some(&*known.key) == dialect);
        let reach = Reach {
            dialect: named.or_else(|| signalled_dialect(catalog, &syntax)),
            is_guess: named.is_none(),
            has_host_code: matches!(language, Some(Language::Cpp | Language::Cuda)),
        };
        let (outline, dialect) = (Outline::of(&syntax), dialect.map(str::to_owned));
        Some(Self { outline, syntax, comments, reach, dialect, file: None, headers: RefCell::default() })
    }

    /// Lets it find the headers that it includes.
    pub(crate) fn saved_at(self, file: Option<PathBuf>) -> Self {
        Self { file, ..self }
    }

    /// Whether an extension or a language id is one of the C family.
    pub(crate) fn is_language(catalog: &Catalog, label: &str) -> bool {
        let is_host = Language::named(label).is_some() || OTHER_HOST_LANGUAGES.contains(&label);
        is_host || catalog.dialect_for_language(label).is_some()
    }

    pub(crate) fn text(&self) -> &str {
        &self.syntax.text
    }

    /// `None` in host code.
    pub(crate) fn dialect(&self) -> Option<&str> {
        self.dialect.as_deref()
    }

    /// All but the comments.
    pub(crate) fn tokens(&self) -> &[Token] {
        &self.syntax.tokens
    }

    pub(crate) fn mentions(&self, vocabulary: &Vocabulary) -> Vec<Mention> {
        self.mentions_in(vocabulary, 0..self.text().len())
    }

    /// Those that start within these bytes.
    pub(super) fn mentions_in(&self, vocabulary: &Vocabulary, bytes: Range<usize>) -> Vec<Mention> {
        let places = self.syntax.count_before(bytes.start)..self.syntax.count_before(bytes.end);
        places.filter_map(|at| self.mention(vocabulary, at)).collect()
    }

    /// The one that the cursor is in, or at the end of.
    pub(super) fn mention_at(&self, vocabulary: &Vocabulary, offset: usize) -> Option<Mention> {
        let count = self.syntax.count_before(offset + 1);
        let touches = |&at: &usize| self.syntax.is_word(at) && offset <= self.tokens()[at].end;
        self.mention(vocabulary, (count.saturating_sub(2)..count).rfind(touches)?)
    }

    fn mention(&self, vocabulary: &Vocabulary, at: usize) -> Option<Mention> {
        Some(Mention { token: at, range: self.tokens()[at].range(), id: self.meaning(vocabulary, at)? })
    }
}

/// The dialect that a header or a C++ file shows signs of. HIP's code has CUDA's signs too.
fn signalled_dialect(catalog: &Catalog, syntax: &Syntax) -> Option<usize> {
    let is_there = |sign: &String| {
        let mut found = memchr::memmem::find_iter(syntax.text.as_bytes(), sign);
        found.any(|offset| {
            let token = syntax.count_before(offset + 1).checked_sub(1).map(|at| syntax.tokens[at]);
            token.is_some_and(|token| {
                let text = token.text(&syntax.text);
                sign == if token.in_directive { text.trim_matches(['<', '>', '"']) } else { text }
            })
        })
    };
    let signalled = catalog.dialects.iter().enumerate().filter(|(_, dialect)| dialect.signs.iter().any(is_there));
    let signalled: Vec<_> = signalled.collect();
    let is_model = |key: &String| signalled.iter().any(|(_, other)| other.modelled_on.as_ref() == Some(key));
    let mut left = signalled.iter().filter(|(_, dialect)| !is_model(&dialect.key));
    // A header that serves two languages is in neither.
    left.next().filter(|_| left.next().is_none()).map(|&(at, _)| at)
}
