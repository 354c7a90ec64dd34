//! Which symbol a word stands for. A word that may as well be the user's own stands for none.

use super::Code;
use super::objects::LONGEST_CHAIN;
use super::outline::{Declared, Sort};
use crate::base::names::{outwards, qualify, split_scope};
use crate::base::slash_path::last_part;
use crate::link::{is_distinctive, is_language_word};
use crate::lsp::vocabulary::Vocabulary;
use crate::model::{Kind, SymbolId};

impl Code {
    pub(super) fn meaning(&self, vocabulary: &Vocabulary, at: usize) -> Option<SymbolId> {
        self.meaning_within(vocabulary, at, LONGEST_CHAIN)
    }

    /// `steps` bounds the members and calls that are followed.
    pub(super) fn meaning_within(&self, vocabulary: &Vocabulary, at: usize, steps: usize) -> Option<SymbolId> {
        let (syntax, name) = (&self.syntax, self.syntax.at(at));
        if !syntax.is_word(at) || !vocabulary.library.has_name(name) || is_language_word(name) || self.is_prose(at) {
            return None;
        }
        // A reference may explain `size_t`, but in host code it is C's.
        if self.dialect.is_none() && syntax.reserved(at).is_some() {
            return None;
        }
        let kind = |id: SymbolId| vocabulary.library.symbol(id).kind;
        let member = match syntax.before(at) {
            "." | "->" => Some(
                self.object_within(vocabulary, at - 1, steps)
                    .and_then(|class| vocabulary.library.member_called(class, name)),
            ),
            "::" => Some(self.named(vocabulary, &syntax.path(at).0, at)),
            _ => None,
        };
        if let Some(member) = member {
            // Loaders keep an API's functions in tables, and GLSL has `gl_in[0].gl_Position`.
            return member.or_else(|| {
                vocabulary
                    .find_reserved(self.reach, name)
                    .filter(|&id| matches!(kind(id), Kind::Function | Kind::Variable))
            });
        }
        if self.is_in_attribute(at)
            && let Some(id) = vocabulary.find(self.reach, name).filter(|&id| kind(id) == Kind::Keyword)
        {
            return Some(id);
        }
        if let Some(declared) = self.outline.declared(at).filter(|declared| self.hides(vocabulary, declared, at)) {
            return self.documented(vocabulary, declared);
        }
        let id = self.named(vocabulary, name, at)?;
        // In CUDA, a header's `fminf` is one more overload.
        let may_be_hidden = !self.reach.has_host_code
            && vocabulary.is_built_in(id)
            && vocabulary.find_reserved(self.reach, name).is_none();
        if may_be_hidden && self.calls_own_header(vocabulary, at) {
            return vocabulary.find_own(name);
        }
        (is_distinctive(name) || self.is_used_as(vocabulary, at, id)).then_some(id)
    }

    /// Whether the token is in the text of an `#error` or the like.
    pub(super) fn is_prose(&self, at: usize) -> bool {
        let is_for_people = |(start, _)| matches!(self.syntax.directive(start), Some("error" | "warning" | "include"));
        self.syntax.tokens[at].in_directive && self.outline.outwards(self.outline.open_after(at)).any(is_for_people)
    }

    /// Whether the word is in `layout(...)`, `__attribute__((...))` or a directive other than `#define`.
    fn is_in_attribute(&self, at: usize) -> bool {
        self.outline.outwards(self.outline.around(at)).take(2).any(|(bracket, _)| {
            let is_directive = self.syntax.directive(bracket).is_some_and(|name| name != "define");
            is_directive || matches!(self.syntax.before(bracket), "layout" | "__attribute__")
        })
    }

    /// Whether the file's own declaration is what the word `at` means.
    pub(super) fn hides(&self, vocabulary: &Vocabulary, declared: &Declared, at: usize) -> bool {
        // `float length = length(v)` is good GLSL, and a kernel has no variable that can be called.
        let is_called_value = matches!(declared.sort, Sort::Value(_)) && self.syntax.after(at) == "(";
        // A pointer that a loader fills, or `gl_Position` declared again, is the API's all the same. But a variable
        // called `cudaError` is not the type.
        let of_api = vocabulary.find_reserved(self.reach, self.syntax.at(at));
        let is_same = |id| !(vocabulary.library.symbol(id).kind.is_type() && matches!(declared.sort, Sort::Value(_)));
        !(is_called_value && !self.reach.has_host_code || of_api.is_some_and(is_same))
    }

    /// The project's symbol that the file declares.
    pub(super) fn documented(&self, vocabulary: &Vocabulary, declared: &Declared) -> Option<SymbolId> {
        let scope = if let Sort::Macro = declared.sort { "" } else { self.outline.scope(declared.token) };
        let name = qualify(scope, self.syntax.at(declared.token));
        let id = vocabulary.find_own(&name).filter(|_| !declared.is_local)?;
        let symbol = vocabulary.library.symbol(id);
        let is_here = symbol.declarations.iter().any(|it| last_part(&it.place.file) == self.syntax.file_name);
        let is_definition = match declared.sort {
            Sort::Function => symbol.kind == Kind::Function,
            Sort::Value(_) => symbol.kind == Kind::Variable,
            Sort::Type | Sort::Macro => false,
        };
        (is_here || is_definition && is_distinctive(&name)).then_some(id)
    }

    /// Whether an ordinary word such as `step` stands where the symbol `id` could.
    fn is_used_as(&self, vocabulary: &Vocabulary, at: usize, id: SymbolId) -> bool {
        let (syntax, symbol) = (&self.syntax, vocabulary.library.symbol(id));
        let is_unfinished = syntax.after(at).is_empty() || syntax.ends_line(at, syntax.tokens[at + 1].start);
        match symbol.kind {
            Kind::Function => {
                let is_template = syntax.after(at) == "<" && syntax.tokens[at].end == syntax.tokens[at + 1].start;
                syntax.after(at) == "(" || is_template || is_unfinished
            }
            // `offset` and `set` are GLSL's only in a layout.
            Kind::Keyword => syntax.language.is_none() || syntax.reserved(at).is_some(),
            Kind::Namespace => syntax.after(at) == "::" || matches!(syntax.before(at), "namespace" | "="),
            _ if symbol.kind.is_type() => !matches!(syntax.after(at), "=" | "." | "->"),
            Kind::Macro if syntax.after(at) == "(" => true,
            _ => vocabulary.is_built_in(id) || !symbol.scope.is_empty(),
        }
    }

    /// What `path` stands for, in the ways that it can be spelled out where the token `at` is. The nearest is first.
    pub(super) fn spellings(&self, path: &str, at: usize) -> Vec<String> {
        if let Some(rooted) = path.strip_prefix("::") {
            return vec![rooted.to_owned()];
        }
        let (first, rest) = path.split_once("::").unwrap_or((path, ""));
        let path = self.outline.aliases.get(first).map_or_else(|| path.to_owned(), |alias| qualify(alias, rest));
        let scopes = outwards(self.outline.scope(at)).chain(self.outline.namespaces.iter().map(String::as_str));
        scopes.map(|scope| qualify(scope, &path)).collect()
    }

    /// What a name, which may be qualified, means where the token `at` is.
    pub(super) fn named(&self, vocabulary: &Vocabulary, path: &str, at: usize) -> Option<SymbolId> {
        let library = &vocabulary.library;
        let found = self.spellings(path, at).into_iter().find_map(|spelling| {
            let (owner, name) = split_scope(&spelling);
            let class = vocabulary.find(self.reach, owner).filter(|&id| library.symbol(id).kind.is_type());
            // In a class, its own name is not that of a constructor.
            let class_itself = class.filter(|&id| path == library.symbol(id).name);
            class_itself
                .or_else(|| vocabulary.find(self.reach, &spelling))
                .or_else(|| library.member_called(class?, name))
        });
        // A compiler's wrappers put names there, and say nothing of them.
        found.filter(|&id| !(vocabulary.is_built_in(id) && library.symbol(id).scope == "std"))
    }
}
