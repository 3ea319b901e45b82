//! Everything that is baked, in no language yet.

use super::{Error, hints, verdicts};
use crate::search::{Solver, Stopped};

/// A list of numbers.
pub struct Array {
    pub name: &'static str,
    pub about: &'static str,
    pub values: Vec<u64>,
}

impl Array {
    pub fn new(name: &'static str, about: &'static str, values: impl IntoIterator<Item = impl Into<u64>>) -> Self {
        Self { name, about, values: values.into_iter().map(Into::into).collect() }
    }

    /// The width of the narrowest type that holds them all.
    pub fn bits(&self) -> u32 {
        bits_for(self.values.iter().copied().max().unwrap_or(0))
    }
}

/// 8, 16, 32 or 64.
pub fn bits_for(most: u64) -> u32 {
    (u64::BITS - most.leading_zeros()).next_power_of_two().max(8)
}

pub struct Tables {
    pub lists: Vec<Array>,
    /// The text for each verdict.
    pub reasons: Vec<String>,
    pub has_pairs: bool,
}

impl Tables {
    pub fn new(solver: &Solver, has_pairs: bool) -> Result<Self, Error> {
        let puzzle = solver.puzzle();
        if puzzle.has_memory() {
            return Err(Error::Memory);
        } else if !puzzle.is_packed() {
            return Err(Stopped::TooWide.into());
        }
        let mut lists = hints::tables(solver, has_pairs)?;
        let (verdicts, reasons) = verdicts::tables(puzzle)?;
        lists.extend(verdicts);
        Ok(Self { lists, reasons, has_pairs })
    }

    pub fn list(&self, name: &str) -> &Array {
        self.lists.iter().find(|table| table.name == name).expect("the name is one of ours")
    }
}
