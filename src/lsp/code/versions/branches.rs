//! Follows `#if` and its kin, to tell which code a build for the targets compiles.

use super::condition::Value;

/// The conditions that are open, outermost first.
#[derive(Default)]
pub(super) struct Branches(Vec<Branch>);

struct Branch {
    is_compiled: bool,
    /// Whether a later branch of the same `#if` can be.
    leaves_room: bool,
}

impl Branches {
    pub(super) fn is_compiled(&self) -> bool {
        self.0.last().is_none_or(|branch| branch.is_compiled)
    }

    pub(super) fn open(&mut self, condition: Value) {
        self.0.push(Branch { is_compiled: false, leaves_room: self.is_compiled() });
        self.go_on(condition);
    }

    /// Starts the next branch of the innermost `#if`.
    pub(super) fn go_on(&mut self, condition: Value) {
        let Some(branch) = self.0.last_mut() else { return };
        let (may_hold, may_fail) = match condition.truth() {
            Value::Number(number) => (number != 0, number == 0),
            Value::Unrelated => (true, true),
            // Either branch may be the one for later versions.
            Value::Doubtful | Value::Flag { .. } => (false, false),
        };
        branch.is_compiled = branch.leaves_room && may_hold;
        branch.leaves_room &= may_fail;
    }

    pub(super) fn close(&mut self) {
        self.0.pop();
    }
}
