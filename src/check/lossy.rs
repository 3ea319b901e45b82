//! A JSON string that may hold half of a surrogate pair, as a reply that was cut off in the middle of an emoji does.

use serde::de::{Deserialize, Deserializer, Visitor};
use std::fmt;

/// Text in which whatever is not a character has become one that is nobody's name.
#[derive(Default)]
pub struct Lossy(pub String);

impl<'de> Deserialize<'de> for Lossy {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        // Asked for bytes, `serde_json` lets a lone surrogate through.
        deserializer.deserialize_bytes(Self::default())
    }
}

impl Visitor<'_> for Lossy {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("a string")
    }

    fn visit_bytes<E>(self, bytes: &[u8]) -> Result<Self, E> {
        Ok(Self(encoding_rs::UTF_8.decode_without_bom_handling(bytes).0.into()))
    }
}
