//! docbook
