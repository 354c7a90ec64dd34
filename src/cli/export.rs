//! `refsite export`.

use super::{Global, Outcome};
use crate::diagnostic::Result;

#[derive(clap::Args)]
pub(super) struct Arguments {}

pub(super) fn run(_arguments: Arguments, _global: &Global) -> Result<Outcome> {
    todo!()
}
