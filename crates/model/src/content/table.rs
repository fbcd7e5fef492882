//! Content of one kind, found by id once and by index from then on.

use std::{fmt, marker::PhantomData, ops::Index};

use serde::{Deserialize, Serialize};

use crate::value::folded;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Table<T>(Vec<(String, T)>);

/// A row of a [`Table`]. Rows never move, because a flight's content never changes.
#[derive(Serialize, Deserialize)]
#[serde(transparent, bound = "")]
pub struct Key<T>(u16, #[serde(skip)] PhantomData<fn() -> T>);

impl<T> Table<T> {
    pub fn push(&mut self, id: &str, value: T) {
        self.0.push((folded(id), value));
    }

    /// Looks up an id as a person typed it. `kind` names the table in the error.
    pub fn find(&self, kind: &str, id: &str) -> Result<Key<T>, String> {
        let wanted = folded(id);
        self.keys().find(|&key| self.id(key) == wanted).ok_or_else(|| {
            let known: Vec<_> = self.ids().take(20).collect();
            let more = if self.0.len() > known.len() { " and more" } else { "" };
            format!("there is no {kind} \"{id:.100}\"; there are {}{more}", known.join(", "))
        })
    }

    pub fn holds(&self, key: Key<T>) -> bool {
        key.index() < self.0.len()
    }

    pub fn id(&self, key: Key<T>) -> &str {
        &self.0[key.index()].0
    }

    pub fn keys(&self) -> impl Iterator<Item = Key<T>> + use<T> {
        (0..=u16::MAX).take(self.0.len()).map(Key::new)
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &T)> {
        self.0.iter().map(|(id, value)| (id.as_str(), value))
    }

    pub fn ids(&self) -> impl Iterator<Item = &str> {
        self.iter().map(|(id, _)| id)
    }

    pub fn values(&self) -> impl Iterator<Item = &T> {
        self.iter().map(|(_, value)| value)
    }
}

impl<T> Default for Table<T> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<T> Index<Key<T>> for Table<T> {
    type Output = T;

    fn index(&self, key: Key<T>) -> &T {
        &self.0[key.index()].1
    }
}

impl<T> Key<T> {
    /// Check one that came from outside with [`Table::holds`].
    pub fn new(index: u16) -> Self {
        Self(index, PhantomData)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }
}

// Deriving these would demand them of `T`.
impl<T> Clone for Key<T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Key<T> {}

impl<T> PartialEq for Key<T> {
    fn eq(&self, other: &Self) -> bool {
        self.0 == other.0
    }
}

impl<T> Eq for Key<T> {}

impl<T> Ord for Key<T> {
    fn cmp(&self, other: &Self) -> std::cmp::Ordering {
        self.0.cmp(&other.0)
    }
}

impl<T> PartialOrd for Key<T> {
    fn partial_cmp(&self, other: &Self) -> Option<std::cmp::Ordering> {
        Some(self.cmp(other))
    }
}

impl<T> fmt::Debug for Key<T> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
