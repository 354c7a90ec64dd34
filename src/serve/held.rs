//! The rendered files that the server keeps in memory.

use std::collections::VecDeque;
use std::sync::{Arc, PoisonError, RwLock};

use rustc_hash::FxHashMap;

use super::reply::RenderedFile;
use crate::write::html::FilePart;

/// Some thousands of pages. One that has been dropped takes about a millisecond to render again.
const MOST_BYTES: usize = 64 << 20;

/// When it is full, the files that came first go.
#[derive(Default)]
pub(super) struct HeldFiles(RwLock<State>);

#[derive(Default)]
struct State {
    files: FxHashMap<FilePart, Arc<RenderedFile>>,
    order: VecDeque<FilePart>,
    bytes: usize,
}

impl HeldFiles {
    pub(super) fn get(&self, key: FilePart) -> Option<Arc<RenderedFile>> {
        self.0.read().unwrap_or_else(PoisonError::into_inner).files.get(&key).cloned()
    }

    pub(super) fn insert(&self, key: FilePart, file: Arc<RenderedFile>) {
        let state = &mut *self.0.write().unwrap_or_else(PoisonError::into_inner);
        if state.files.contains_key(&key) {
            return;
        }
        state.bytes += file.memory();
        state.files.insert(key, file);
        state.order.push_back(key);
        while state.bytes > MOST_BYTES
            && let Some(oldest) = state.order.pop_front()
        {
            state.bytes -= state.files.remove(&oldest).map_or(0, |file| file.memory());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_oldest_files_make_room() {
        let (held, key) = (HeldFiles::default(), |file| FilePart { file, part: 0 });
        let file = Arc::new(RenderedFile::new("a.png", vec![0; MOST_BYTES / 4].into(), &Default::default()));
        for number in [0, 1, 1, 2, 3, 4] {
            held.insert(key(number), file.clone());
        }
        assert_eq!((0..5).filter(|&number| held.get(key(number)).is_some()).collect::<Vec<_>>(), [2, 3, 4]);
    }
}
