//! The keys of a puzzle file. What is checked later keeps its place in the text.

use crate::args::NotationName;
use river_crossing::{Scope, Side, puzzle::MAX_NUMBER};
use serde::Deserialize;
use serde::de::{self, Deserializer, Unexpected, Visitor};
use std::{collections::BTreeMap, fmt};
use toml::Spanned;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct PuzzleFile {
    pub title: Option<String>,
    pub notation: Option<Spanned<NotationName>>,
    pub seats: Option<Whole<1>>,
    pub max_weight: Option<Whole<0>>,
    #[serde(default)]
    pub cast: BTreeMap<Spanned<String>, Table<RoleEntry>>,
    #[serde(default)]
    pub rule: Vec<Table<RuleEntry>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RoleEntry {
    pub count: Option<Whole<0>>,
    pub symbol: Option<Spanned<String>>,
    pub group: Option<Spanned<Groups>>,
    pub rows: Option<bool>,
    pub weight: Option<Whole<0>>,
    pub time: Option<Whole<1>>,
    pub from: Option<SideName>,
    pub to: Option<SideName>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RuleEntry {
    pub never: Spanned<String>,
    #[serde(rename = "where")]
    pub scope: Option<ScopeName>,
    pub because: Option<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected a name in quotes, or a list of them")]
pub enum Groups {
    One(String),
    Many(Vec<String>),
}

impl Groups {
    pub fn names(&self) -> &[String] {
        match self {
            Self::One(name) => std::slice::from_ref(name),
            Self::Many(names) => names,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SideName {
    Left,
    Right,
}

impl From<SideName> for Side {
    fn from(name: SideName) -> Self {
        match name {
            SideName::Left => Self::Left,
            SideName::Right => Self::Right,
        }
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum ScopeName {
    Banks,
    Boat,
    Anywhere,
}

impl From<ScopeName> for Scope {
    fn from(name: ScopeName) -> Self {
        match name {
            ScopeName::Banks => Self::Banks,
            ScopeName::Boat => Self::Boat,
            ScopeName::Anywhere => Self::Anywhere,
        }
    }
}

/// A whole number from `LEAST` to [`MAX_NUMBER`].
#[derive(Clone, Copy)]
pub struct Whole<const LEAST: u32>(pub u32);

impl<'de, const LEAST: u32> Deserialize<'de> for Whole<LEAST> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_i64(Self(0))
    }
}

impl<const LEAST: u32> Visitor<'_> for Whole<LEAST> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "a whole number from {LEAST} to {MAX_NUMBER}")
    }

    fn visit_i64<E: de::Error>(self, number: i64) -> Result<Self, E> {
        let in_range = u32::try_from(number).ok().filter(|number| (LEAST..=MAX_NUMBER).contains(number));
        in_range.map(Self).ok_or_else(|| E::invalid_value(Unexpected::Signed(number), &self))
    }
}

/// Keys and values. Left to itself, serde would also take a list for them, in the fields' order.
pub struct Table<T>(pub T);

impl<'de, T: Deserialize<'de>> Deserialize<'de> for Table<T> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Table(None))
    }
}

impl<'de, T: Deserialize<'de>> Visitor<'de> for Table<Option<T>> {
    type Value = Table<T>;

    fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("keys and values, such as `hen = { count = 2 }` or `fox = {}` under `[cast]`, or `never = \"...\"` under `[[rule]]`")
    }

    fn visit_map<A: de::MapAccess<'de>>(self, map: A) -> Result<Table<T>, A::Error> {
        T::deserialize(de::value::MapAccessDeserializer::new(map)).map(Table)
    }
}
