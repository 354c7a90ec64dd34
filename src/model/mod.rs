//! What every reader produces and every writer consumes. Data only: no HTML (but for MathML) and no URLs.
//!
//! The cache stores these types with postcard, which is not self-describing, so they take no serde
//! attribute that leaves a field out conditionally or flattens one.

mod compact;
mod grid;
mod keywords;
mod page;
mod reference;
mod settings;
mod symbol;
mod text;
mod visit;

pub(crate) use grid::grid;
pub(crate) use keywords::*;
pub(crate) use page::*;
pub(crate) use reference::*;
pub(crate) use settings::*;
pub(crate) use symbol::*;
pub(crate) use text::*;
pub(crate) use visit::*;
