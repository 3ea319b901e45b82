//! The puzzles that have names.

use super::Error;
use super::diagnostic::suggestion;
use crate::catalogue::{self, Arena};
use crate::puzzle::{CastError, MAX_NUMBER};
use crate::{Puzzle, WOLF_GOAT_CABBAGE};

/// A puzzle that has a name. [`built_in`] makes it.
pub struct BuiltIn {
    /// The name.
    pub name: &'static str,
    /// What it is, in a few words.
    pub about: &'static str,
    source: Origin,
}

enum Origin {
    Constant(&'static Puzzle<'static>),
    File(&'static str),
    Sized { parameters: &'static str, defaults: &'static [u32], make: Maker },
}

/// Gives `None` for the wrong number of parameters.
type Maker = for<'a> fn(&'a Arena, &[u32]) -> Option<Result<Puzzle<'a>, CastError>>;

/// Every built-in puzzle.
pub const BUILT_IN: &[BuiltIn] = &[
    BuiltIn {
        name: "wolf-goat-cabbage",
        about: "a man ferries a wolf, a goat and a cabbage",
        source: Origin::Constant(&WOLF_GOAT_CABBAGE),
    },
    BuiltIn {
        name: "boatman",
        about: "the same with a boatman, in banks notation",
        source: Origin::File(include_str!("puzzles/boatman.toml")),
    },
    BuiltIn {
        name: "missionaries",
        about: "cannibals must never outnumber missionaries",
        source: Origin::Sized {
            parameters: "M,C",
            defaults: &[3, 3],
            make: |arena, sizes| match *sizes {
                [each] => Some(catalogue::missionaries(arena, each, each)),
                [missionaries, cannibals] => Some(catalogue::missionaries(arena, missionaries, cannibals)),
                _ => None,
            },
        },
    },
    BuiltIn {
        name: "couples",
        about: "no wife is with another's husband without her own",
        source: Origin::Sized {
            parameters: "N",
            defaults: &[3],
            make: |arena, sizes| sizes.as_array().map(|&[n]| catalogue::couples(arena, n)),
        },
    },
    BuiltIn {
        name: "actors",
        about: "the same with agents A_1, ... and actors a_1, ...",
        source: Origin::Sized {
            parameters: "N",
            defaults: &[3],
            make: |arena, sizes| sizes.as_array().map(|&[n]| catalogue::actors(arena, n)),
        },
    },
    BuiltIn {
        name: "island",
        about: "the couples, with an island on the way",
        source: Origin::Sized {
            parameters: "N",
            defaults: &[4],
            make: |arena, sizes| sizes.as_array().map(|&[n]| catalogue::island(arena, n)),
        },
    },
    BuiltIn {
        name: "torch",
        about: "two cross at a time, at the slower one's pace",
        source: Origin::Sized {
            parameters: "T1,T2,...",
            defaults: &[1, 2, 5, 10],
            make: |arena, times| Some(catalogue::torch(arena, times)),
        },
    },
    BuiltIn {
        name: "family",
        about: "two parents, four children, an officer and a thief",
        source: Origin::File(include_str!("puzzles/family.toml")),
    },
    BuiltIn {
        name: "adults-and-children",
        about: "the boat bears one adult or two children",
        source: Origin::File(include_str!("puzzles/adults-and-children.toml")),
    },
];

impl BuiltIn {
    /// The name, with its parameters if it has any.
    pub fn usage(&self) -> String {
        match self.source {
            Origin::Sized { parameters, .. } => format!("{}[:{parameters}]", self.name),
            _ => self.name.into(),
        }
    }

    /// The parameters that it has if none are given.
    pub fn defaults(&self) -> &'static [u32] {
        if let Origin::Sized { defaults, .. } = self.source { defaults } else { &[] }
    }
}

/// The puzzle that `name` or `name:1,2,3` stands for.
///
/// # Errors
///
/// If no puzzle has that name, or the numbers do not suit it.
pub fn built_in<'a>(arena: &'a Arena, argument: &str) -> Result<Puzzle<'a>, Error> {
    let (name, numbers) = argument.split_once(':').map_or((argument, None), |(name, numbers)| (name, Some(numbers)));
    let Some(entry) = BUILT_IN.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)) else {
        let nearest = suggestion(name, BUILT_IN.iter().map(|entry| entry.name));
        let message =
            format!("`{argument}` is neither a file nor a built-in puzzle{nearest} `river list` shows those.");
        return Err(Error::new(message));
    };
    let bad = |problem: &str| Error::new(format!("`{}`: {problem}", crate::text::shortened(argument, 100)));
    let wrong_form = || bad(&format!("write it as `{}`", entry.usage()));
    match (&entry.source, numbers) {
        (Origin::Constant(puzzle), None) => Ok(**puzzle),
        (Origin::File(text), None) => super::parse(arena, entry.name, text),
        (Origin::Sized { defaults, make, .. }, _) => {
            let number = |text: &str| {
                let problem =
                    || format!("`{text}` is not a whole number up to {MAX_NUMBER}; write `{}`", entry.usage());
                text.trim().parse().map_err(|_| bad(&problem()))
            };
            let numbers = numbers.map_or(Ok(defaults.to_vec()), |numbers| numbers.split(',').map(number).collect())?;
            make(arena, &numbers).ok_or_else(wrong_form)?.map_err(|error| bad(error.message()))
        }
        _ => Err(wrong_form()),
    }
}
