//! How a plan was written, and why one could not be read.

use std::{error::Error, fmt, str::FromStr};

/// A way to write a plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Form {
    /// States, however they are laid out.
    States,
    /// A load a line.
    Lines,
    /// A load a line, after a number that is not a head count.
    Numbered,
    /// Loads with semicolons between them, or each in its own brackets.
    Semicolons,
    /// Loads with arrows between them.
    Arrows,
    /// Loads with commas between them.
    Commas,
    /// Loads with spaces between them.
    Spaces,
    /// A list of loads or states in JSON or Python.
    List,
    /// No plan, but a claim that there is none.
    Claim,
}

impl Form {
    /// Every form that a plan can have.
    pub const ALL: [Self; 8] = [
        Self::States,
        Self::Lines,
        Self::Numbered,
        Self::Semicolons,
        Self::Arrows,
        Self::Commas,
        Self::Spaces,
        Self::List,
    ];

    /// The word for it in `--as` and in JSON.
    pub fn name(self) -> &'static str {
        self.words().0
    }

    /// What it is, to follow "read as".
    pub fn description(self) -> &'static str {
        self.words().1
    }

    fn words(self) -> (&'static str, &'static str) {
        match self {
            Self::States => ("states", "states"),
            Self::Lines => ("lines", "one load a line"),
            Self::Numbered => ("numbered", "one load a line, after the line's number"),
            Self::Semicolons => ("semicolons", "loads between semicolons or in brackets"),
            Self::Arrows => ("arrows", "loads between arrows"),
            Self::Commas => ("commas", "loads between commas"),
            Self::Spaces => ("spaces", "loads between spaces"),
            Self::List => ("list", "a list"),
            Self::Claim => ("claim", "a claim that there is no plan"),
        }
    }
}

impl fmt::Display for Form {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Form {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let forms = "the forms are states, lines, numbered, semicolons, arrows, commas, spaces and list";
        Self::ALL.into_iter().find(|form| form.name() == name).ok_or(forms)
    }
}

/// The lines round a plan that were not read. Blank lines and comments do not count.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    /// How many there are.
    pub lines: usize,
    /// The number of the first of them, from 1.
    pub first: Option<usize>,
}

/// Why a plan has no verdict.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PlanError {
    /// The line, counted from 1. It is 0 if there is no text to have lines.
    pub line: usize,
    /// What is wrong there, and what would do.
    pub message: String,
}

impl PlanError {
    /// The error for a line.
    pub fn new(line: usize, message: String) -> Self {
        Self { line, message }
    }
}

impl fmt::Display for PlanError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.line == 0 { f.write_str(&self.message) } else { write!(f, "line {}: {}", self.line, self.message) }
    }
}

impl Error for PlanError {}
