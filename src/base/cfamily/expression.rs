//! The grammar of C's constant expressions. What they compute differs between `#if` and the compiler.

/// An expression that nests deeper than this has no value.
pub(crate) const MAX_DEPTH: usize = 64;

/// What operands and operators mean. `None` leaves the whole expression without a value.
pub(crate) trait Arithmetic {
    type Value;

    /// A literal or a name. It may take more tokens from `rest`, such as a call's arguments.
    fn operand(&mut self, token: &str, rest: &mut &[&str]) -> Option<Self::Value>;
    fn unary(operator: &str, operand: Self::Value) -> Option<Self::Value>;
    fn binary(operator: &str, left: Self::Value, right: Self::Value) -> Option<Self::Value>;
    fn choose(condition: Self::Value, then: Self::Value, otherwise: Self::Value) -> Option<Self::Value>;
}

/// The value of the expression at the start of `tokens`, which is taken from them.
pub(crate) fn evaluate<A: Arithmetic>(arithmetic: &mut A, tokens: &mut &[&str]) -> Option<A::Value> {
    binary(arithmetic, tokens, 0, 0)
}

/// The value of an integer literal, and its suffix.
pub(crate) fn integer_literal(text: &str) -> Option<(u64, &str)> {
    let (digits, suffix) = text.split_at(text.trim_end_matches(['u', 'U', 'l', 'L']).len());
    let digits = digits.replace('\'', "");
    let (radix, start) = match digits.as_bytes() {
        [b'0', b'x' | b'X', ..] => (16, 2),
        [b'0', b'b' | b'B', ..] => (2, 2),
        [b'0', ..] => (8, 0),
        _ => (10, 0),
    };
    Some((u64::from_str_radix(&digits[start..], radix).ok()?, suffix))
}

/// An expression whose operators bind at least as tightly as `least`.
fn binary<A: Arithmetic>(arithmetic: &mut A, tokens: &mut &[&str], least: u8, depth: usize) -> Option<A::Value> {
    let mut left = unary(arithmetic, tokens, depth)?;
    loop {
        let (operator, rest) = match *tokens {
            [">", ">", rest @ ..] => (">>", rest),
            [operator, rest @ ..] => (*operator, rest),
            [] => break,
        };
        let Some(strength) = strength(operator).filter(|&strength| strength >= least) else { break };
        *tokens = rest;
        left = if operator == "?" {
            let then = binary(arithmetic, tokens, 0, depth + 1)?;
            *tokens = tokens.strip_prefix(&[":"])?;
            A::choose(left, then, binary(arithmetic, tokens, 0, depth + 1)?)?
        } else {
            A::binary(operator, left, binary(arithmetic, tokens, strength + 1, depth + 1)?)?
        };
    }
    Some(left)
}

fn unary<A: Arithmetic>(arithmetic: &mut A, tokens: &mut &[&str], depth: usize) -> Option<A::Value> {
    let token = *tokens.split_off_first().filter(|_| depth < MAX_DEPTH)?;
    match token {
        "!" | "-" | "+" | "~" => A::unary(token, unary(arithmetic, tokens, depth + 1)?),
        "(" => {
            let value = binary(arithmetic, tokens, 0, depth + 1)?;
            *tokens = tokens.strip_prefix(&[")"])?;
            Some(value)
        }
        _ => arithmetic.operand(token, tokens),
    }
}

fn strength(operator: &str) -> Option<u8> {
    Some(match operator {
        "?" => 0,
        "||" => 1,
        "&&" => 2,
        "|" => 3,
        "^" => 4,
        "&" => 5,
        "==" | "!=" => 6,
        "<" | ">" | "<=" | ">=" => 7,
        "<<" | ">>" => 8,
        "+" | "-" => 9,
        "*" | "/" | "%" => 10,
        _ => return None,
    })
}
