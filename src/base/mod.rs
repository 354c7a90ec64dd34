//! What every other folder uses. Nothing here knows what a page or a symbol is.

pub(crate) mod cfamily;
pub(crate) mod diagnostic;
pub(crate) mod embedded;
pub(crate) mod locks;
pub(crate) mod slashed;
#[cfg(test)]
pub(crate) mod testing;
pub(crate) mod text;
pub(crate) mod threads;
pub(crate) mod url;
