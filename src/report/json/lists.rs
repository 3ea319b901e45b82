//! Lists that are written as they are made, since one may have millions of items.

use crate::text::Scribe;
use crate::{Cast, State};
use serde::ser::{Serialize, SerializeSeq, Serializer};

/// Whatever the function's iterator gives.
pub struct Each<F>(pub F);

impl<F: Fn() -> I, I: Iterator<Item: Serialize>> Serialize for Each<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// A name for each one aboard.
pub struct Names<'a, M>(pub &'a Cast<'a>, pub M);

impl<M: Iterator<Item = (usize, u32)> + Clone> Serialize for Names<'_, M> {
    #[inline]
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        for (role, count) in self.1.clone() {
            (0..count).try_for_each(|_| list.serialize_element(self.0.roles()[role].name))?;
        }
        list.end()
    }
}

/// States in the scribe's notation.
pub struct States<'a, L>(pub &'a Scribe<'a>, pub L);

impl<L: AsRef<[State]>> Serialize for States<'_, L> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        let mut text = String::new();
        self.1.as_ref().iter().try_for_each(|&state| push_state(&mut list, self.0, state.scene(), &mut text))?;
        list.end()
    }
}

/// Adds a state to a list, with `text` as room to write it in.
#[inline]
pub fn push_state<L: SerializeSeq>(
    list: &mut L,
    scribe: &Scribe,
    scene: crate::puzzle::Scene,
    text: &mut String,
) -> Result<(), L::Error> {
    text.clear();
    scribe.push_state(text, scene);
    list.serialize_element(text)
}
