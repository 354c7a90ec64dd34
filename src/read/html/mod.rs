//! HTML to model.
