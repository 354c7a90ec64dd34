//! Taking turns, between threads and between processes.

use std::fs::File;
use std::io;
use std::path::Path;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Locks `mutex` even if a thread panicked with it: that costs one page or request, and the others go on.
pub(crate) fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Waits for the lock on the file at `path`, and keeps other processes waiting while the result lives.
pub(crate) fn take_turn(path: &Path) -> io::Result<File> {
    let lock = File::options().write(true).create(true).truncate(false).open(path)?;
    // Some network file systems have no locks.
    let _ = lock.lock();
    Ok(lock)
}
