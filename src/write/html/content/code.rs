//! Highlighted code whose known names are links.
//!
//! Code may carry markup of its own, which need not end where tokens do (`float<var>n</var>`). So its text is
//! lexed whole, and each token is written in as many pieces as the markup cuts it into.

use std::ops::Range;

use super::Writer;
use super::inline::style_tag;
use crate::base::cfamily::Language;
use crate::base::url;
use crate::model::{CodeBlock, Inline, Kind, Style, SymbolId, Target, plain};
use crate::write::highlight::{self, Class, Span};

/// What code is, which decides how it is coloured and which names in it are links.
#[derive(Clone, Copy)]
pub(super) struct CodeOptions<'a> {
    /// `None` is the page's own language.
    pub(super) language: Option<&'a str>,
    /// In a declaration, only the names of types and constants are links, and never these local ones.
    pub(super) declared: Option<&'a [&'a str]>,
}

/// What is put around one token.
#[derive(Clone, Copy, Default)]
struct Wrapping<'a> {
    class: Option<Class>,
    action: Option<Action<'a>>,
}

#[derive(Clone, Copy)]
enum Action<'a> {
    /// Explains one of the page's generic types.
    Explain(usize),
    Visit(SymbolId),
    /// Leads to this address on another site.
    Leave(&'a str),
}

/// A stretch of code with the same markup.
struct Piece<'a> {
    end: usize,
    target: Option<&'a Target>,
    style: Option<Style>,
    /// A formula, anchor or the like, which stands before the piece and has no text in the code.
    before: Option<&'a Inline>,
}

/// Code with its markup set beside the text.
#[derive(Default)]
struct FlatCode<'a> {
    text: String,
    pieces: Vec<Piece<'a>>,
}

impl<'a> FlatCode<'a> {
    fn add(&mut self, content: &'a [Inline], target: Option<&'a Target>, style: Option<Style>) {
        for inline in content {
            let mut before = None;
            match inline {
                Inline::Text(text) => self.text.push_str(text),
                Inline::Break => self.text.push('\n'),
                Inline::Code(_, content) => self.add(content, target, style),
                Inline::Styled(style, content) => self.add(content, target, Some(*style)),
                Inline::Link(link) => self.add(&link.content, Some(&link.target), style),
                _ => before = Some(inline),
            }
            if before.is_some() || self.text.len() > self.pieces.last().map_or(0, |piece| piece.end) {
                self.pieces.push(Piece { end: self.text.len(), target, style, before });
            }
        }
    }
}

impl<'a> Writer<'a> {
    pub(super) fn code_block(&mut self, code: &CodeBlock) {
        // A block that names no language, on a page of none, is as often a shell session or a configuration file.
        let looks_like_c = || plain(&code.content).lines().any(|line| line.trim_end().ends_with([';', '{']));
        let guess = || (self.model().dialect.is_none() && !looks_like_c()).then_some("text");
        let language = code.language.as_deref().or_else(guess);
        self.push("<div class=\"code\"><pre><code>");
        self.code(&code.content, CodeOptions { language, declared: None });
        self.push("</code></pre></div>");
    }

    /// A whole file. Its line numbers are a column of their own, so that copying the code leaves them behind.
    pub(super) fn listing(&mut self, language: &str, text: &str) {
        self.push("<div class=\"code listing\"><pre class=\"lines\">");
        // A run of blank lines, which is what a comment leaves when it is taken out, is shown as one.
        let (mut shown, mut follows_blank) = (String::with_capacity(text.len()), true);
        for (line, number) in text.split_inclusive('\n').zip(1..) {
            let is_blank = line.trim_ascii().is_empty();
            let is_folded = std::mem::replace(&mut follows_blank, is_blank) && is_blank;
            self.push(if is_folded { "<i id=" } else { "<b id=" });
            self.push(&url::line_anchor(number));
            self.push(if is_folded { "></i>" } else { "></b>" });
            if !is_folded {
                shown.push_str(line);
            }
        }
        self.push("</pre><pre><code>");
        self.code(&[Inline::Text(shown)], CodeOptions { language: Some(language), declared: None });
        self.push("</code></pre></div>");
    }

    fn spans(&self, text: &str, options: CodeOptions<'_>) -> Vec<Span> {
        let dialect = self.model().dialect.as_deref().filter(|dialect| Language::named(dialect).is_some());
        // CUDA's words include C's and C++'s.
        let language = options.language.or(dialect).unwrap_or("cuda");
        highlight::spans(text, language, &self.library.catalog.keyword_lists)
    }

    pub(super) fn code(&mut self, content: &[Inline], options: CodeOptions<'_>) {
        match content {
            [] => {}
            [Inline::Text(text)] => {
                self.flat_code(text, &[Piece { end: text.len(), target: None, style: None, before: None }], options);
            }
            _ => {
                let mut flat = FlatCode::default();
                flat.add(content, None, None);
                self.flat_code(&flat.text, &flat.pieces, options);
            }
        }
    }

    fn flat_code(&mut self, text: &str, pieces: &[Piece<'_>], options: CodeOptions<'_>) {
        let spans = self.spans(text, options);
        let mut spans = spans.as_slice();
        let mut start = 0;
        // Pieces that share the source's own link are written inside one `<a>`.
        for mut run in pieces.chunk_by(|a, b| a.target.map(std::ptr::from_ref) == b.target.map(std::ptr::from_ref)) {
            let end = run.last().map_or(start, |piece| piece.end);
            self.linked(run[0].target, |this| {
                while start < end {
                    spans = &spans[spans.iter().take_while(|span| span.range.end <= start).count()..];
                    let span = spans.first().filter(|span| span.range.start <= start);
                    let stop = span.map(|span| span.range.end).or(spans.first().map(|next| next.range.start));
                    let range = start..stop.map_or(end, |stop| stop.min(end));
                    start = range.end;
                    let wrapping = span.map(|span| this.wrapping(text, &range, span, options)).unwrap_or_default();
                    this.wrap(wrapping, |this| this.marked_text(text, range, &mut run));
                }
                for inline in run.iter().filter_map(|piece| piece.before) {
                    this.inline(inline);
                }
            });
        }
    }

    /// What is put around `range`, which is within `span`.
    fn wrapping(&self, text: &str, range: &Range<usize>, span: &Span, options: CodeOptions<'_>) -> Wrapping<'a> {
        let is_name = span.is_name && span.range == *range && !self.in_link;
        if is_name && let Some(number) = self.generic_named(&text[range.clone()]) {
            return Wrapping { class: None, action: Some(Action::Explain(number)) };
        }
        let (kind, action) = is_name.then(|| self.named(text, range, options)).flatten().unzip();
        // A page's own names would link to the top of the page that is being read.
        let is_here =
            matches!(action, Some(Action::Visit(symbol)) if self.library.pages[symbol.page].path == self.path);
        Wrapping { class: span.class.or_else(|| Class::of(kind?)), action: action.filter(|_| !is_here) }
    }

    fn wrap(&mut self, wrapping: Wrapping<'_>, write: impl FnOnce(&mut Self)) {
        match wrapping.action {
            Some(Action::Explain(number)) => self.open_generic(number),
            Some(Action::Visit(symbol)) => self.open_location(&self.library.location(symbol)),
            Some(Action::Leave(address)) => self.open_outside(address),
            None => {}
        }
        if let Some(class) = wrapping.class {
            self.push(opening_tag(class));
        }
        write(self);
        if wrapping.class.is_some() {
            self.push("</span>");
        }
        match wrapping.action {
            Some(Action::Explain(_)) => self.push("</button>"),
            Some(Action::Visit(_) | Action::Leave(_)) => self.push("</a>"),
            None => {}
        }
    }

    /// Writes `range` in the styles of its pieces, and takes the pieces that end in it.
    fn marked_text(&mut self, text: &str, range: Range<usize>, pieces: &mut &[Piece<'_>]) {
        let mut start = range.start;
        while let Some(piece) = pieces.first().filter(|_| start < range.end) {
            if let Some(inline) = piece.before {
                self.inline(inline);
            }
            let end = piece.end.min(range.end);
            if let Some(tag) = piece.style.filter(|_| end > start).map(style_tag) {
                self.out.extend(["<", tag, ">"]);
                self.text(&text[start..end]);
                self.out.extend(["</", tag, ">"]);
            } else {
                self.text(&text[start..end]);
            }
            start = end;
            if piece.end <= range.end {
                *pieces = &pieces[1..];
            }
        }
    }

    /// What the name at `range` is and where it leads, unless it may as well be a local variable or a member.
    fn named(&self, text: &str, range: &Range<usize>, options: CodeOptions<'_>) -> Option<(Kind, Action<'a>)> {
        let (before, name) = (&text[..range.start], &text[range.clone()]);
        if before.ends_with('.') || before.ends_with("->") || options.declared.is_some_and(|own| own.contains(&name)) {
            return None;
        }
        let (kind, action) = match self.library.name_in_code(self.page, options.language, name) {
            Some(symbol) if super::glsl::is_other_use(self.library, symbol, text, range) => return None,
            Some(symbol) => (self.library.symbol(symbol).kind, Action::Visit(symbol)),
            None if before.ends_with(">::") => return None,
            None => {
                let outside = self.library.outside_in_code(self.page, name, options.declared.is_some())?;
                (outside.kind, Action::Leave(&outside.address))
            }
        };
        let is_called = text[range.end..].trim_start_matches(' ').starts_with(['(', '<']);
        let core = name.trim_matches('_');
        let is_distinctive = core.len() > 3 && core.contains(|c: char| c == '_' || c == ':' || c.is_ascii_uppercase());
        let fits = match kind {
            Kind::Function => options.declared.is_none() && (is_called || is_distinctive),
            Kind::Macro => is_called || is_distinctive || name.starts_with("__") && name.ends_with("__"),
            Kind::Variable => is_distinctive,
            Kind::Field | Kind::Command | Kind::Page => false,
            _ => true,
        };
        fits.then_some((kind, action))
    }
}

/// Short, because a listing has thousands.
fn opening_tag(class: Class) -> &'static str {
    match class {
        Class::Keyword => "<span class=k>",
        Class::Type => "<span class=t>",
        Class::Function => "<span class=f>",
        Class::Constant => "<span class=n>",
        Class::String => "<span class=s>",
        Class::Comment => "<span class=c>",
        Class::Directive => "<span class=d>",
    }
}
