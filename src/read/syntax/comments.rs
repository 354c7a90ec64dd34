//! Tells what a comment in the midst of a statement stands beside.

use std::ops::Range;

use rustc_hash::FxHashSet;

use super::Piece;
use super::statement::Statement;
use crate::model::{Declaration, Kind};

/// A list with more items than this is no list of parameters.
const MAX_ITEMS: usize = 1024;

/// Where a comment is in its statement.
#[derive(Clone, Copy)]
pub(crate) struct CommentPlace {
    /// How many of the statement's pieces come before it.
    pub(crate) at: usize,
    /// Whether it points back.
    pub(crate) trails: bool,
    pub(crate) line: u32,
}

/// What such a comment is about.
#[derive(Debug, PartialEq)]
pub(crate) enum Beside {
    Statement,
    /// One of several names that the statement declares, by its place among them.
    Declarator(usize),
    /// By its name, or by its type if it has none.
    Parameter(String),
    TemplateParameter(String),
    /// A template's argument, a base, an initialiser or padding: nothing that has a description.
    Detail,
}

/// What each of `comments` is about, in the statement of `pieces` that declares `declarations`.
pub(crate) fn subjects(pieces: &[Piece<'_>], declarations: &[&Declaration], comments: &[CommentPlace]) -> Vec<Beside> {
    let statement = &Statement::new(pieces);
    let Some(first) = declarations.first() else { return Vec::new() };
    let outer: Vec<_> = statement.outer(0..statement.len()).collect();
    let has_list = first.is_class() || first.kind == Kind::Function;
    let colon = outer.iter().copied().find(|&at| has_list && statement.is(at, ":"));
    let mut finder = Finder { statement, declarations, outer, colon, described: FxHashSet::default() };
    let subject = |&comment: &CommentPlace| {
        let is_alone = comment.at.checked_sub(1).and_then(|at| pieces.get(at)).is_none_or(|it| it.line < comment.line);
        finder.subject(Comment { at: statement.place_of_piece(comment.at), trails: comment.trails, is_alone })
    };
    comments.iter().map(subject).collect()
}

#[derive(Clone, Copy)]
struct Comment {
    /// The token that follows it.
    at: usize,
    trails: bool,
    /// Whether it starts its line.
    is_alone: bool,
}

struct Finder<'s> {
    statement: &'s Statement<'s>,
    declarations: &'s [&'s Declaration],
    /// The tokens that no bracket encloses.
    outer: Vec<usize>,
    /// What starts the bases of a class, or the initialisers of a constructor.
    colon: Option<usize>,
    /// Where the items start that have a comment so far.
    described: FxHashSet<usize>,
}

impl Finder<'_> {
    fn subject(&mut self, comment: Comment) -> Beside {
        let (statement, own) = (self.statement, self.declarations[0]);
        if let Some(colon) = self.colon.filter(|&colon| comment.at > colon) {
            // `struct A : B ///< ...` is about `A`, unless each base has such a comment.
            let is_first = self.described.insert(colon);
            return if own.is_class() && is_first && comment.at == statement.len() {
                Beside::Statement
            } else {
                Beside::Detail
            };
        }
        let Some(open) = self.list_around(comment).or_else(|| self.list_just_closed(comment)) else {
            return self.declarator(comment);
        };
        let Some(item) = self.item(statement.inside(open), comment) else { return Beside::Detail };
        if statement.is(open, "<") {
            let name = statement.template_parameter(item.clone());
            return match statement.spelled(item) {
                whole if statement.is(open - 1, "template") => {
                    Beside::TemplateParameter(if name.is_empty() { whole } else { name })
                }
                word if own.is_class() && own.template_parameters().contains(&word) => Beside::TemplateParameter(word),
                _ => Beside::Detail,
            };
        }
        let argument = statement.argument(item);
        let is_value = own.kind != Kind::Type && statement.find(0..open, "=").is_some();
        let is_parameter = match &own.parameters {
            Some(parameters) => parameters.contains(&argument),
            // Those of a pointer to a function.
            None => statement.is(open, "(") && own.suffix.contains('(') && !is_value && !own.is_class(),
        };
        match is_parameter {
            true if argument.name.is_empty() => Beside::Parameter(argument.before),
            true => Beside::Parameter(argument.name),
            false if matches!(own.kind, Kind::Constant | Kind::Variable) => self.declarator(comment),
            false => Beside::Detail,
        }
    }

    /// The outermost bracket around `comment`, apart from parentheses that only wrap a name or another list.
    fn list_around(&self, comment: Comment) -> Option<usize> {
        let statement = self.statement;
        let holds = |&open: &usize| open < comment.at && comment.at < statement.after(open);
        let before = self.outer.partition_point(|&at| at < comment.at).checked_sub(1)?;
        let mut open = Some(self.outer[before]).filter(holds)?;
        while statement.is(open, "(")
            && matches!(statement.text(open + 1), "(" | "*" | "&")
            && let Some(inner) = statement.outer(statement.inside(open)).find(holds)
        {
            open = inner;
        }
        Some(open)
    }

    /// The list that ends on the line of `comment`, if its last item has none, and it is a template's head or the others have.
    fn list_just_closed(&self, comment: Comment) -> Option<usize> {
        /// So many words such as `const` may come between.
        const REACH: usize = 4;
        let statement = self.statement;
        let before = &self.outer[..self.outer.partition_point(|&at| at < comment.at)];
        let open = *before.iter().rev().take(REACH).find(|&&at| !statement.is_word(at))?;
        let is_list = statement.opens(open, "(") || statement.opens(open, "<") && statement.after(open) == comment.at;
        let items: Vec<_> = statement.split(statement.inside(open)).take(MAX_ITEMS).collect();
        let (last, others) = items.split_last()?;
        let is_head = comment.trails && open > 0 && statement.is(open - 1, "template");
        let has_comment = |item: &Range<usize>| self.described.contains(&item.start);
        (is_list && !comment.is_alone && !has_comment(last) && (is_head || others.iter().any(has_comment)))
            .then_some(open)
    }

    /// The item of `list` that `comment` is about.
    fn item(&mut self, list: Range<usize>, comment: Comment) -> Option<Range<usize>> {
        let items: Vec<_> = self.statement.split(list).take(MAX_ITEMS).collect();
        let last = items.iter().rfind(|item| item.start < comment.at);
        let next = items.iter().find(|item| item.end > comment.at);
        // People write `///<` above an item too.
        let points_back =
            comment.trails && last.is_some_and(|it| !comment.is_alone || !self.described.contains(&it.start));
        let item = if points_back { last } else { next.or(last) }?;
        self.described.insert(item.start);
        Some(item.clone())
    }

    fn declarator(&mut self, comment: Comment) -> Beside {
        let statement = self.statement;
        let has_several = statement.find(0..statement.len(), ",").is_some() && self.colon.is_none();
        let Some(item) = has_several.then(|| self.item(0..statement.len(), comment)).flatten() else {
            return Beside::Statement;
        };
        let declares = |at| self.declarations.iter().take(MAX_ITEMS).position(|it| statement.is(at, &it.name));
        match item.clone().find_map(declares) {
            None if statement.find(item, ":").is_some() => Beside::Detail,
            Some(at) if self.declarations.len() > 1 => Beside::Declarator(at),
            _ => Beside::Statement,
        }
    }
}
