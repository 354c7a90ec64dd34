//! The integer that a constant stands for, where every compiler would agree on it.
//!
//! Sums are exact. One that would overflow, wrap around, or depend on the width of `long` has no number.

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::{Library, SourceId};
use crate::base::cfamily::expression::{Arithmetic, evaluate, integer_literal};
use crate::base::cfamily::{is_identifier, tokens};
use crate::base::names::{enclosing, qualify};
use crate::model::{Declaration, Entity, Kind, SymbolId, ValueOrigin};

/// How many constants may be defined one by the next, ahead of their turn.
const MAX_CHAIN: usize = 32;

/// A value, with what is certain about its type.
#[derive(Clone, Copy)]
struct Integer {
    value: i128,
    /// The least that its type has.
    bits: u32,
    sign: Sign,
}

/// In the order in which one operand's wins over the other's.
#[derive(Clone, Copy, PartialEq, PartialOrd, Eq, Ord)]
enum Sign {
    Signed,
    /// Unsigned, with exactly its `bits`.
    Unsigned,
    /// Perhaps unsigned, and perhaps wider.
    Unsure,
}

/// Fills in the number of every constant, macro and constant variable of code.
pub(super) fn compute(library: &mut Library) {
    let of_source = |source| {
        let mut calculator = Calculator { library, source, scope: "", depth: 0, known: FxHashMap::default() };
        let numbers = library.all_symbols(source).filter_map(|id| Some((id, calculator.symbol(id)?.value)));
        numbers.collect::<Vec<_>>()
    };
    let numbers: Vec<_> = (0..library.catalog.sources.len()).into_par_iter().flat_map_iter(of_source).collect();
    for (id, number) in numbers {
        library.pages[id.page].page.symbols[id.index].number = Some(number);
    }
}

struct Calculator<'a> {
    library: &'a Library,
    source: SourceId,
    /// Of the declaration whose value is being read.
    scope: &'a str,
    depth: usize,
    known: FxHashMap<SymbolId, Option<Integer>>,
}

impl<'a> Calculator<'a> {
    /// The value that all its declarations agree on.
    fn symbol(&mut self, id: SymbolId) -> Option<Integer> {
        let symbol = self.library.symbol(id);
        let (first, others) =
            symbol.declarations.split_first().filter(|(first, _)| may_be_constant(&first.declaration))?;
        if let Some(&known) = self.known.get(&id) {
            return known;
        } else if self.depth == MAX_CHAIN {
            return None;
        }
        // This also ends a circle.
        self.known.insert(id, None);
        let outer = std::mem::replace(&mut self.scope, &symbol.scope);
        self.depth += 1;
        let value = self.entity(first).and_then(|value| {
            others.iter().try_fold(value, |value, other| {
                let other = self.entity(other).filter(|other| other.value == value.value)?;
                Some(if (other.bits, other.sign) == (value.bits, value.sign) {
                    value
                } else {
                    Integer::of_any_type(value.value)
                })
            })
        });
        self.depth -= 1;
        self.scope = outer;
        self.known.insert(id, value);
        value
    }

    fn entity(&mut self, Entity { declaration, value, .. }: &Entity) -> Option<Integer> {
        let value = match value {
            ValueOrigin::Written if may_be_constant(declaration) => self.expression(declaration.value())?,
            ValueOrigin::Counted { after, steps } => {
                let start = after.as_ref().map_or(Some(0), |name| {
                    let rivals = self.library.table(self.source).all(&qualify(self.scope, name));
                    let constant = rivals.iter().find(|&&id| self.library.symbol(id).kind != Kind::Macro)?;
                    Some(self.symbol(*constant)?.value)
                });
                Integer::of_any_type(start? + i128::from(*steps))
            }
            _ => return None,
        };
        match declaration.kind {
            Kind::Macro => Some(value),
            Kind::Constant if declaration.returns.is_empty() => Some(Integer::of_any_type(value.value)),
            _ => holds(&declaration.returns, value.value).then(|| Integer::of_any_type(value.value)),
        }
    }

    fn expression(&mut self, text: &str) -> Option<Integer> {
        let written: Vec<_> = tokens(text).map(|token| token.text(text)).collect();
        let mut rest = &written[..];
        evaluate(self, &mut rest).filter(|_| rest.is_empty())
    }

    fn name(&mut self, name: &str) -> Option<Integer> {
        let library = self.library;
        let rivals = library.in_scope(self.source, name, self.scope);
        // `#define A A` only tells the preprocessor of an enum's constant.
        let id = *rivals.iter().min_by_key(|&&id| library.symbol(id).kind == Kind::Macro)?;
        let symbol = library.symbol(id);
        let is_class =
            |scope| library.declared(self.source, scope).is_some_and(|id| library.symbol(id).kind.is_class());
        let is_safe = match symbol.kind {
            // A macro is pasted in: twice `1 + 2` is 4.
            Kind::Macro => symbol.declarations.iter().all(|entity| is_one_operand(entity.declaration.value())),
            // In a class, a template's parameter or a private member may hide what is outside.
            _ => symbol.scope == self.scope || !enclosing(self.scope).any(is_class),
        };
        is_safe.then(|| self.symbol(id)).flatten()
    }
}

fn may_be_constant(declaration: &Declaration) -> bool {
    let words = || declaration.qualifiers.split(' ').chain(declaration.returns.split(' '));
    let is_fixed = || words().any(|word| matches!(word, "const" | "constexpr")) && declaration.template.is_empty();
    match declaration.kind {
        Kind::Macro => declaration.parameters.is_none(),
        Kind::Constant => declaration.template.is_empty(),
        Kind::Variable => is_fixed(),
        // A constructor may give any other field another value.
        Kind::Field => is_fixed() && declaration.has_qualifier("static"),
        _ => false,
    }
}

/// Whether `type_name` is an integer type that has room for `value` with any compiler.
fn holds(type_name: &str, value: i128) -> bool {
    let (mut bits, mut is_unsigned, mut longs) = (32, false, 0);
    for word in type_name.split(' ').map(|word| word.trim_start_matches("std::")) {
        let sized = word.trim_start_matches('u').strip_prefix("int").and_then(|rest| rest.strip_suffix("_t"));
        match (word, sized) {
            ("const" | "constexpr" | "int" | "signed", _) => {}
            ("auto", _) => return true,
            ("unsigned" | "size_t", _) => is_unsigned = true,
            ("short", _) => bits = 16,
            ("long", _) => longs += 1,
            (_, Some(size @ ("8" | "16" | "32" | "64"))) => {
                (bits, is_unsigned) = (size.parse().unwrap_or(bits), word.starts_with('u'));
            }
            _ => return false,
        }
    }
    let sign = if is_unsigned { Sign::Unsigned } else { Sign::Signed };
    Integer { value, bits: if longs == 2 { 64 } else { bits }, sign }.checked().is_some()
}

/// Whether `text` is one token, perhaps with a sign, or all in parentheses.
fn is_one_operand(text: &str) -> bool {
    let mut depth = 0;
    let outer = tokens(text).map(|token| token.text(text)).filter(|&token| {
        depth += i32::from(token == "(") - i32::from(token == ")");
        depth == 0
    });
    outer.skip_while(|&token| matches!(token, "-" | "+" | "~")).count() == 1
}

impl Integer {
    fn of_any_type(value: i128) -> Self {
        let bits = if (i128::from(i32::MIN)..=i128::from(u32::MAX)).contains(&value) { 32 } else { 64 };
        Self { value, bits, sign: if value < 0 { Sign::Signed } else { Sign::Unsure } }
    }

    /// Itself, if its type is sure to have room for it.
    fn checked(self) -> Option<Self> {
        let half = 1i128 << (self.bits - 1);
        let range = match self.sign {
            Sign::Signed => -half..half,
            Sign::Unsigned => 0..2 * half,
            Sign::Unsure => 0..half,
        };
        range.contains(&self.value).then_some(self)
    }

    fn literal(text: &str) -> Option<Self> {
        let (value, suffix) = integer_literal(text)?;
        let (value, longs) = (i128::from(value), suffix.matches(['l', 'L']).count());
        let (is_unsigned, is_decimal) = (suffix.contains(['u', 'U']), !text.starts_with('0'));
        // The first type that has room, as C lists them.
        let types = [(32, Sign::Signed), (32, Sign::Unsigned), (64, Sign::Signed), (64, Sign::Unsigned)];
        let is_allowed = |&(bits, sign): &(u32, Sign)| {
            (bits == 64 || longs < 2) && if sign == Sign::Signed { !is_unsigned } else { is_unsigned || !is_decimal }
        };
        let own = types.into_iter().filter(is_allowed).find_map(|(bits, sign)| Self { value, bits, sign }.checked())?;
        let is_unsure = longs == 1 && own.bits == 32 && own.sign == Sign::Unsigned;
        Some(if is_unsure { Self { sign: Sign::Unsure, ..own } } else { own })
    }
}

impl Arithmetic for Calculator<'_> {
    type Value = Integer;

    fn operand(&mut self, token: &str, _: &mut &[&str]) -> Option<Integer> {
        if is_identifier(token) { self.name(token) } else { Integer::literal(token) }
    }

    fn unary(operator: &str, operand: Integer) -> Option<Integer> {
        let value = match operator {
            "+" => return Some(operand),
            "!" => return None,
            "-" => -operand.value,
            _ if operand.sign == Sign::Unsigned => (1 << operand.bits) - 1 - operand.value,
            _ => !operand.value,
        };
        Integer { value, ..operand }.checked()
    }

    fn binary(operator: &str, left: Integer, right: Integer) -> Option<Integer> {
        let (a, b) = (left.value, right.value);
        if let "<<" | ">>" = operator {
            let by = u32::try_from(b).ok().filter(|&by| by < left.bits && a >= 0)?;
            return Integer { value: if operator == "<<" { a << by } else { a >> by }, ..left }.checked();
        }
        let (bits, sign) = (left.bits.max(right.bits), left.sign.max(right.sign));
        // A wider signed type takes a narrower unsigned one in.
        let sign = if left.bits != right.bits && left.sign != right.sign { Sign::Unsure } else { sign };
        if sign != Sign::Signed && (a < 0 || b < 0) && !matches!(operator, "+" | "-") {
            return None;
        }
        let value = match operator {
            "|" => return Some(Integer { value: a | b, bits, sign }),
            "&" => return Some(Integer { value: a & b, bits, sign }),
            "^" => return Some(Integer { value: a ^ b, bits, sign }),
            "+" => a + b,
            "-" => a - b,
            "*" => a.checked_mul(b)?,
            "/" => a.checked_div(b)?,
            "%" => a.checked_rem(b)?,
            // The rest give a truth, which is no number to look up.
            _ => return None,
        };
        Integer { value, bits, sign }.checked()
    }

    fn choose(_: Integer, _: Integer, _: Integer) -> Option<Integer> {
        None
    }
}
