//! udl
