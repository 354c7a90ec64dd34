//! A value that may be loaded only when it is first read, or shared until it is changed.

use std::borrow::Cow;
use std::fmt;
use std::ops::{Deref, DerefMut};
use std::sync::{Arc, OnceLock};

/// Reads like a `T`. The large parts of a page are of this type, so that a site from the cache holds only what is used.
#[derive(Clone)]
pub(crate) struct Deferred<T>(State<T>);

#[derive(Clone)]
enum State<T> {
    Own(T),
    Shared(Arc<T>),
    Stored(Arc<Stored<T>>),
}

struct Stored<T> {
    load: Box<dyn Fn() -> T + Send + Sync>,
    loaded: OnceLock<T>,
}

impl<T: Clone + Default> Deferred<T> {
    /// The value that `load` will give.
    pub(crate) fn stored(load: impl Fn() -> T + Send + Sync + 'static) -> Self {
        Self(State::Stored(Arc::new(Stored { load: Box::new(load), loaded: OnceLock::new() })))
    }

    /// Reads the value without keeping it in memory, unless it is there already.
    pub(crate) fn peek(&self) -> Cow<'_, T> {
        match &self.0 {
            State::Stored(stored) if stored.loaded.get().is_none() => Cow::Owned((stored.load)()),
            _ => Cow::Borrowed(self),
        }
    }

    /// Makes cloning it cheap.
    pub(crate) fn share(&mut self) {
        if let State::Own(value) = &mut self.0 {
            self.0 = State::Shared(Arc::new(std::mem::take(value)));
        }
    }
}

impl<T> Deref for Deferred<T> {
    type Target = T;

    fn deref(&self) -> &T {
        match &self.0 {
            State::Own(value) => value,
            State::Shared(value) => value,
            State::Stored(stored) => stored.loaded.get_or_init(&stored.load),
        }
    }
}

impl<T: Clone> DerefMut for Deferred<T> {
    fn deref_mut(&mut self) -> &mut T {
        if !matches!(self.0, State::Own(_)) {
            self.0 = State::Own(T::clone(self));
        }
        let State::Own(value) = &mut self.0 else { unreachable!("it has just been copied") };
        value
    }
}

impl<T> From<T> for Deferred<T> {
    fn from(value: T) -> Self {
        Self(State::Own(value))
    }
}

impl<T: Default> Default for Deferred<T> {
    fn default() -> Self {
        T::default().into()
    }
}

impl<T: fmt::Debug> fmt::Debug for Deferred<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        T::fmt(self, formatter)
    }
}

impl<T: PartialEq> PartialEq for Deferred<T> {
    fn eq(&self, other: &Self) -> bool {
        **self == **other
    }
}

impl<Item> FromIterator<Item> for Deferred<Vec<Item>> {
    fn from_iter<Items: IntoIterator<Item = Item>>(items: Items) -> Self {
        Vec::from_iter(items).into()
    }
}

impl<Item: Clone> IntoIterator for Deferred<Vec<Item>> {
    type Item = Item;
    type IntoIter = std::vec::IntoIter<Item>;

    fn into_iter(mut self) -> Self::IntoIter {
        std::mem::take(&mut *self).into_iter()
    }
}

impl<'a, Item> IntoIterator for &'a Deferred<Vec<Item>> {
    type Item = &'a Item;
    type IntoIter = std::slice::Iter<'a, Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter()
    }
}

impl<'a, Item: Clone> IntoIterator for &'a mut Deferred<Vec<Item>> {
    type Item = &'a mut Item;
    type IntoIter = std::slice::IterMut<'a, Item>;

    fn into_iter(self) -> Self::IntoIter {
        self.iter_mut()
    }
}

#[cfg(test)]
mod tests {
    use std::sync::atomic::{AtomicUsize, Ordering};

    use super::*;

    #[test]
    fn a_peek_keeps_nothing_a_read_loads_once_and_a_change_spares_the_clones() {
        let loads = Arc::new(AtomicUsize::new(0));
        let counter = loads.clone();
        let stored = Deferred::stored(move || vec![counter.fetch_add(1, Ordering::Relaxed)]);
        let mut clone = stored.clone();
        assert_eq!([stored.peek()[0], stored.peek()[0], stored[0], clone[0], stored.peek()[0]], [0, 1, 2, 2, 2]);
        clone.push(7);
        assert_eq!((&stored[..], &clone[..], loads.load(Ordering::Relaxed)), (&[2][..], &[2, 7][..], 3));
    }
}
