//! The value of an `#if` in a build for the targets, with no extension.

use crate::base::cfamily::expression::{self, Arithmetic, integer_literal};
use crate::base::cfamily::is_identifier;
use crate::link::Macro;

/// What is known of an expression.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Value {
    Number(i64),
    /// See [`Macro::Flag`].
    Flag {
        is_defined: bool,
        number: i64,
    },
    /// It depends on something else than versions, as `_WIN32` does.
    Unrelated,
    /// It depends on a version in a way that isn't known.
    Doubtful,
}

impl Value {
    /// As a condition.
    pub(super) fn truth(self) -> Self {
        match self {
            Self::Number(number) => Self::Number((number != 0).into()),
            Self::Flag { is_defined, .. } => Self::Number(is_defined.into()),
            unknown => unknown,
        }
    }

    fn number(self) -> Option<i64> {
        if let Self::Number(number) | Self::Flag { number, .. } = self { Some(number) } else { None }
    }
}

/// `known` says what a macro is, if it is about versions.
pub(super) fn evaluate(mut tokens: &[&str], known: impl Fn(&str) -> Option<Macro>) -> Value {
    let value = expression::evaluate(&mut Macros(known), &mut tokens);
    value.filter(|_| tokens.is_empty()).unwrap_or(Value::Doubtful)
}

struct Macros<F>(F);

impl<F: Fn(&str) -> Option<Macro>> Macros<F> {
    fn value_of(&self, name: &str) -> Value {
        match self.0(name) {
            Some(Macro::Flag { is_defined, number }) => Value::Flag { is_defined, number },
            Some(Macro::Number(number)) => Value::Number(number),
            Some(Macro::Unsettled) => Value::Doubtful,
            None => Value::Unrelated,
        }
    }

    /// Takes the arguments of a macro off `rest`. The result is whether one of them is about versions.
    fn take_arguments(&self, rest: &mut &[&str]) -> bool {
        let (mut depth, mut is_related) = (0, false);
        while let Some(&token) = rest.first().filter(|&&token| depth > 0 || token == "(") {
            *rest = &rest[1..];
            depth += i32::from(token == "(") - i32::from(token == ")");
            is_related |= self.0(token).is_some();
        }
        is_related
    }
}

impl<F: Fn(&str) -> Option<Macro>> Arithmetic for Macros<F> {
    type Value = Value;

    fn operand(&mut self, token: &str, rest: &mut &[&str]) -> Option<Value> {
        if token == "defined" {
            let (["(", name, ")", after @ ..] | [name, after @ ..]) = *rest else { return None };
            *rest = after;
            // A minor version of 0 is defined too.
            return Some(match self.value_of(name) {
                Value::Number(_) => Value::Number(1),
                value => value.truth(),
            });
        }
        if !is_identifier(token) {
            return Some(Value::Number(integer_literal(token)?.0.try_into().ok()?));
        }
        let (value, is_call) = (self.value_of(token), rest.first() == Some(&"("));
        Some(if self.take_arguments(rest) || is_call && value != Value::Unrelated { Value::Doubtful } else { value })
    }

    fn unary(operator: &str, operand: Value) -> Option<Value> {
        Some(match (operator, operand.truth(), operand.number()) {
            ("!", Value::Number(truth), _) => Value::Number(1 - truth),
            ("-", _, Some(number)) => Value::Number(number.wrapping_neg()),
            ("~", _, Some(number)) => Value::Number(!number),
            _ => operand,
        })
    }

    fn binary(operator: &str, left: Value, right: Value) -> Option<Value> {
        use Value::{Doubtful, Number, Unrelated};
        Some(match (operator, left.truth(), right.truth()) {
            ("&&", Number(0), _) | ("&&", _, Number(0)) => Number(0),
            ("&&", Number(_), other) | ("&&", other, Number(_)) => other,
            ("||", Number(1), _) | ("||", _, Number(1)) => Number(1),
            ("||", Number(0), Number(0)) => Number(0),
            (_, Unrelated, Unrelated) => Unrelated,
            // What stands in for a later version, or is compared with one, may be the project's word for it.
            ("||", ..) | (_, Doubtful, _) | (_, _, Doubtful) => Doubtful,
            _ => match (left.number(), right.number()) {
                (Some(left), Some(right)) => Number(compute(operator, left, right)?),
                _ if matches!(left, Value::Flag { .. }) || matches!(right, Value::Flag { .. }) => Doubtful,
                _ => Unrelated,
            },
        })
    }

    fn choose(condition: Value, then: Value, otherwise: Value) -> Option<Value> {
        Some(match condition.truth() {
            Value::Number(0) => otherwise,
            Value::Number(_) => then,
            _ => Value::Doubtful,
        })
    }
}

fn compute(operator: &str, left: i64, right: i64) -> Option<i64> {
    Some(match operator {
        "==" => (left == right).into(),
        "!=" => (left != right).into(),
        "<" => (left < right).into(),
        ">" => (left > right).into(),
        "<=" => (left <= right).into(),
        ">=" => (left >= right).into(),
        "+" => left.checked_add(right)?,
        "-" => left.checked_sub(right)?,
        "*" => left.checked_mul(right)?,
        "/" => left.checked_div(right)?,
        "%" => left.checked_rem(right)?,
        _ => return None,
    })
}
