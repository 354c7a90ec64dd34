//! Macro expansion.
//!
//! A signature should keep `MAX_PATH` and `BOOL` as they were written, so a macro without parameters is only
//! expanded where it shapes a declaration: where it stands for qualifiers, attributes, punctuation or nothing.

use itertools::Itertools;

use super::comments::{commented_body, is_comment, keep_lone_comment, take_comments};
use super::unit::Macro;
use crate::base::cfamily::{TokenKind, tokens};
use crate::read::syntax::{Piece, is_never_expanded, is_qualifying, names_deprecation, pieces, spell};

/// How deep macros may call each other.
pub(super) const MAX_DEPTH: usize = 64;

/// Gives the definition of a name.
pub(super) type Lookup<'l, 'a> = &'l dyn Fn(&str) -> Option<&'a Macro>;

/// An expansion went too deep, or grew too long.
pub(super) struct LimitExceeded;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Mode {
    /// Macros that stand for a value, a type or a name stay.
    SyntaxOnly,
    Everything,
    /// Everything, and `defined` is answered.
    Test,
}

pub(super) struct Expander<'l, 'a> {
    lookup: Lookup<'l, 'a>,
    /// The macros that are being expanded, and so are not expanded again.
    active: Vec<&'a str>,
    depth: usize,
    /// How many more tokens may be made.
    pub(super) budget: usize,
    /// Whether a macro's name said that it marks a deprecation.
    pub(super) met_deprecation: bool,
}

impl<'l, 'a> Expander<'l, 'a> {
    pub(super) fn new(lookup: Lookup<'l, 'a>, budget: usize) -> Self {
        Self { lookup, active: Vec::new(), depth: 0, budget, met_deprecation: false }
    }

    pub(super) fn expanded(&mut self, input: &[Piece<'a>], mode: Mode) -> Result<Vec<Piece<'a>>, LimitExceeded> {
        let mut output = Vec::new();
        self.expand(input, mode, &mut output).map(|()| output)
    }

    fn definition(&self, piece: &Piece<'_>) -> Option<&'a Macro> {
        let definition = if piece.is_word() { (self.lookup)(&piece.text) } else { None };
        definition.filter(|it| !is_never_expanded(&it.name) && !self.active.contains(&&*it.name))
    }

    /// The definition of a macro that takes arguments.
    fn callee(&self, name: &Piece<'_>) -> Option<&'a Macro> {
        self.definition(name).filter(|it| it.parameters.is_some())
    }

    fn expand(&mut self, input: &[Piece<'a>], mode: Mode, output: &mut Vec<Piece<'a>>) -> Result<(), LimitExceeded> {
        self.spend(if self.depth > MAX_DEPTH { usize::MAX } else { input.len() })?;
        self.depth += 1;
        let (mut at, floor) = (0, output.len());
        while let Some(piece) = input.get(at) {
            if mode == Mode::Test && piece.is("defined") {
                let is_enclosed = input.get(at + 1).is_some_and(|next| next.is("("));
                let name = input.get(at + 1 + usize::from(is_enclosed));
                let text = if name.is_some_and(|name| (self.lookup)(&name.text).is_some()) { "1" } else { "0" };
                output.push(Piece { text: text.into(), kind: TokenKind::Number, ..*piece });
                at += if is_enclosed { 4 } else { 2 };
                continue;
            }
            // The name of a call may be the last thing that an earlier macro expanded to.
            if piece.is("(")
                && let Some(callee) = output[floor..].last().and_then(|name| self.callee(name))
                && let Some((arguments, end)) = arguments(input, at)
                && let Some(name) = output.pop()
            {
                self.replace(callee, &name, &arguments, mode, output)?;
                at = end;
                continue;
            }
            let start = output.len();
            // A namespace's name is wanted as it is in the end.
            let mode = if output.last().is_some_and(|last| last.is("namespace")) { Mode::Everything } else { mode };
            let is_wanted =
                |it: &&Macro| it.parameters.is_none() && (mode != Mode::SyntaxOnly || may_affect_syntax(it));
            if let Some(definition) = self.definition(piece).filter(is_wanted) {
                self.replace(definition, piece, &[], mode, output)?;
                let is_alias = matches!(&output[start..], [only] if self.callee(only).is_some());
                if mode == Mode::SyntaxOnly && !is_alias && !affects_syntax(&output[start..]) {
                    output.truncate(start);
                    output.push(piece.clone());
                }
            } else {
                output.push(piece.clone());
            }
            at += 1;
        }
        self.depth -= 1;
        Ok(())
    }

    fn spend(&mut self, tokens: usize) -> Result<(), LimitExceeded> {
        self.budget = self.budget.checked_sub(tokens).ok_or(LimitExceeded)?;
        Ok(())
    }

    /// Adds what one use of a macro stands for.
    fn replace(
        &mut self,
        definition: &'a Macro,
        name: &Piece<'a>,
        arguments: &[&[Piece<'a>]],
        mode: Mode,
        output: &mut Vec<Piece<'a>>,
    ) -> Result<(), LimitExceeded> {
        self.met_deprecation |= names_deprecation(&definition.name) && !definition.body.contains(['{', ';']);
        let start = output.len();
        let body = self.substitute(definition, name.line, arguments, mode)?;
        self.active.push(&definition.name);
        self.expand(&body, mode, output)?;
        self.active.pop();
        if let Some(first) = output.get_mut(start) {
            first.spaced = name.spaced;
        }
        Ok(())
    }

    /// The macro's body with its arguments in place, and `#` and `##` applied.
    fn substitute(
        &mut self,
        definition: &'a Macro,
        line: u32,
        arguments: &[&[Piece<'a>]],
        mode: Mode,
    ) -> Result<Vec<Piece<'a>>, LimitExceeded> {
        let mut body: Vec<_> = if mode == Mode::SyntaxOnly {
            commented_body(definition, line)
        } else {
            pieces(&definition.body, line).collect()
        };
        let parameters = definition.parameters.as_deref().unwrap_or_default();
        if parameters.is_empty() && !definition.body.contains("##") {
            return Ok(body);
        }
        let has_extras = arguments.get(parameters.len().saturating_sub(1)).is_some_and(|extra| !extra.is_empty());
        resolve_optional(&mut body, has_extras);
        // A name that is pasted from a macro's value needs that value.
        let mode = if mode == Mode::SyntaxOnly && self.pastes(definition, 2) { Mode::Everything } else { mode };
        let mut result: Vec<Piece<'a>> = Vec::with_capacity(body.len());
        let (mut left_is_empty, mut postponed) = (false, Vec::new());
        for (at, piece) in body.iter().enumerate().filter(|(_, piece)| !piece.is("##")) {
            let before = at.checked_sub(1).map_or("", |before| &body[before].text);
            let (start, is_pasted) =
                (result.len(), before == "##" || body.get(at + 1).is_some_and(|next| next.is("##")));
            match argument(parameters, arguments, piece) {
                None => result.push(piece.clone()),
                Some(given) if before == "#" => {
                    let text = format!("{:?}", spell(&given));
                    result.pop();
                    result.push(Piece { text: text.into(), kind: TokenKind::String, ..*piece });
                }
                Some(mut given) if is_pasted => {
                    postponed.extend(take_comments(&mut given));
                    result.extend(given);
                }
                Some(given) => self.expand(&given, mode, &mut result)?,
            }
            self.spend(result[start.min(result.len())..].iter().map(|piece| 1 + piece.text.len() / 32).sum())?;
            let is_empty = result.len() == start && before != "#";
            if let Some(first) = result.get_mut(start) {
                first.spaced = piece.spaced;
            }
            if before == "##" && !left_is_empty && start > 0 {
                paste(&mut result, start);
            }
            left_is_empty = is_empty && (left_is_empty || before != "##");
            if !body.get(at + 1).is_some_and(|next| next.is("##")) {
                result.append(&mut postponed);
            }
        }
        keep_lone_comment(arguments, &mut result);
        Ok(result)
    }

    /// Whether a macro, or one up to `levels` below it, joins tokens.
    fn pastes(&self, definition: &Macro, levels: usize) -> bool {
        /// A macro that only hands its arguments on is short.
        const MAX_FORWARDING_BYTES: usize = 120;
        let body = &definition.body;
        let called =
            || tokens(body).filter_map(|token| (self.lookup)(token.text(body))).filter(|it| it.parameters.is_some());
        let forwards = levels > 0 && body.len() <= MAX_FORWARDING_BYTES && !body.contains([';', '{']);
        forwards && called().any(|callee| callee.body.contains("##") || self.pastes(callee, levels - 1))
    }
}

/// What was given for the parameter that `piece` names, if it names one.
fn argument<'a>(parameters: &[String], arguments: &[&[Piece<'a>]], piece: &Piece<'a>) -> Option<Vec<Piece<'a>>> {
    let is_named = |name: &String| piece.is(if name == "..." { "__VA_ARGS__" } else { name.trim_end_matches('.') });
    let place = parameters.iter().position(|name| piece.is_word() && is_named(name))?;
    let count = if parameters[place].ends_with("...") { usize::MAX } else { 1 };
    let comma = Piece { text: ",".into(), kind: TokenKind::Punctuation, spaced: false, line: piece.line };
    let given = arguments.get(place..).unwrap_or_default();
    Some(given[..given.len().min(count)].join(&comma))
}

/// Joins the piece at `right` to the one before it.
fn paste(pieces: &mut Vec<Piece<'_>>, right: usize) {
    if pieces[right - 1].is(",") {
        // `, ## __VA_ARGS__` drops the comma where there is nothing to follow it.
        pieces.truncate(if pieces.len() == right { right - 1 } else { pieces.len() });
    } else if right < pieces.len() {
        let text = [&*pieces[right - 1].text, &pieces[right].text].concat();
        if let Some((token,)) = tokens(&text).collect_tuple() {
            pieces.remove(right);
            pieces[right - 1] = Piece { kind: token.kind, text: text.into(), ..pieces[right - 1] };
        }
    }
}

/// Keeps or drops the content of each `__VA_OPT__(...)`.
fn resolve_optional(body: &mut Vec<Piece<'_>>, keeps: bool) {
    let mut at = 0;
    while at < body.len() {
        if body[at].is("__VA_OPT__")
            && let Some((_, end)) = arguments(body, at + 1)
        {
            if keeps {
                body.remove(end - 1);
            }
            body.drain(at..if keeps { at + 2 } else { end });
        } else {
            at += 1;
        }
    }
}

/// The arguments in the parentheses at `open`, and where those end.
fn arguments<'i, 'a>(input: &'i [Piece<'a>], open: usize) -> Option<(Vec<&'i [Piece<'a>]>, usize)> {
    let (mut arguments, mut start, mut depth) = (Vec::new(), open + 1, 0);
    input.get(open).filter(|piece| piece.is("("))?;
    for (at, piece) in input.iter().enumerate().skip(open) {
        depth += i32::from(piece.is("(")) - i32::from(piece.is(")"));
        if depth == 0 || depth == 1 && piece.is(",") {
            arguments.push(&input[std::mem::replace(&mut start, at + 1)..at]);
        }
        if depth == 0 {
            return Some((arguments, at + 1));
        }
    }
    None
}

/// False for a macro that is plainly a value.
pub(super) fn may_affect_syntax(definition: &Macro) -> bool {
    !definition.body.starts_with(|c: char| c.is_ascii_digit() || "\"'(-".contains(c))
}

/// Whether a declaration can't be read without seeing these pieces.
fn affects_syntax(expansion: &[Piece<'_>]) -> bool {
    let is_structural = |piece: &Piece<'_>| matches!(&*piece.text, "{" | "}" | ";") || piece.is("operator");
    let is_list = expansion.last().is_some_and(|last| last.is(",") || last.is("::"));
    let qualifies = |first: &Piece<'_>| {
        is_qualifying(&first.text) || matches!(&*first.text, "=" | "[" | "*" | "&" | "," | ":" | "->")
    };
    expansion.first().is_none_or(qualifies)
        || expansion.iter().any(is_comment)
        || is_list
        || expansion.iter().any(is_structural)
}
