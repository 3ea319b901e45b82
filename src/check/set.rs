//! Reading a set of puzzles: one JSON object a line, as `generate` writes it and as a user may have edited it.

use super::Referee;
use crate::catalogue::Arena;
use crate::file::{self, Error, composed};
use crate::hash::HashMap;
use crate::text::{Scribe, excerpt};
use serde::Deserialize;
use std::io::Read;

/// The puzzles of a set, by their ids.
#[derive(Debug)]
pub struct Set {
    /// Each id, with the text of its puzzle file.
    pub(super) entries: Vec<(String, String)>,
    by_id: HashMap<String, usize>,
}

#[derive(Deserialize)]
struct StoredEntry {
    id: serde_json::Value,
    metadata: StoredMetadata,
}

#[derive(Deserialize)]
struct StoredMetadata {
    puzzle: String,
}

impl Set {
    /// Reads a set. Messages call it `name`.
    ///
    /// # Errors
    ///
    /// If it cannot be read as UTF-8 or is too large, if a line lacks a proper `id` or `metadata.puzzle`, or if two have
    /// the same id.
    pub fn read(name: &str, source: impl Read) -> Result<Self, Error> {
        let bytes = file::read_bytes(name, source, super::MAX_MEBIBYTES)?;
        let mut set = Self { entries: Vec::new(), by_id: HashMap::default() };
        for (number, line) in (1..).zip(file::decode(name, &bytes)?.lines()).filter(|(_, line)| !line.trim().is_empty())
        {
            let refusal = |problem: String| Error::new(format!("{name}:{number}: {problem}"));
            let line: StoredEntry = serde_json::from_str(line).map_err(|error| {
                let problem = "a set has one JSON object on each line, with an `id` and a `metadata.puzzle`";
                refusal(format!("{problem}; this one goes wrong at column {}", error.column()))
            })?;
            let id = match line.id {
                serde_json::Value::String(id) => id,
                serde_json::Value::Number(id) => id.to_string(),
                _ => return Err(refusal("an `id` is a string or a number".into())),
            };
            if set.by_id.insert(composed(&id).into(), set.entries.len()).is_some() {
                return Err(refusal(format!("the id `{}` is used twice; give each puzzle its own", excerpt(&id))));
            }
            set.entries.push((id, line.metadata.puzzle));
        }
        Ok(set)
    }

    /// The text of the puzzle file with this id.
    pub fn puzzle(&self, id: &str) -> Option<&str> {
        Some(&self.entries[self.index_of(id)?].1)
    }

    /// The entry with this id: exactly, or else in any case if only one fits.
    pub(super) fn index_of(&self, id: &str) -> Option<usize> {
        let id = composed(id);
        self.by_id.get(&*id).copied().or_else(|| {
            let id = id.to_lowercase();
            let mut alike = self.by_id.iter().filter(|(other, _)| other.to_lowercase() == id);
            alike.next().filter(|_| alike.next().is_none()).map(|(_, &index)| index)
        })
    }
}

/// A referee for the text of a puzzle file, or what is wrong with that.
pub(super) fn referee_for<'a>(arena: &'a Arena, text: &str) -> Result<Referee<'a>, String> {
    let loaded = file::load_from(arena, "the puzzle", text.as_bytes()).map_err(|error| error.to_string())?;
    Ok(Referee::new(Scribe::new(arena.alloc(loaded.puzzle), None).map_err(|error| error.to_string())?))
}
