//! The library in other programs' formats.

pub(crate) mod json;
