//! How work is spread over threads.

/// The stack of every thread that reads or renders documents.
pub(crate) const STACK_BYTES: usize = 16 << 20;

/// The most files or pages that a thread takes on at once. Left alone, rayon deals out quarters of a list, and as pages
/// differ greatly in size, the other threads then wait for the last quarter.
pub(crate) const BATCH: usize = 8;
