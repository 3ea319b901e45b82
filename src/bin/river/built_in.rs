//! The puzzles that have names.

use crate::failure::{Failure, Result, suggestion};
use crate::puzzle_file;
use river_crossing::catalogue::{self, Arena};
use river_crossing::{Puzzle, WOLF_GOAT_CABBAGE, puzzle::CastError, puzzle::MAX_NUMBER};

pub struct BuiltIn {
    pub name: &'static str,
    pub about: &'static str,
    pub source: Source,
}

pub enum Source {
    Constant(&'static Puzzle<'static>),
    File(&'static str),
    Sized { parameters: &'static str, defaults: &'static [u32], make: Maker },
}

/// Gives `None` for the wrong number of parameters.
type Maker = for<'a> fn(&'a Arena, &[u32]) -> Option<std::result::Result<Puzzle<'a>, CastError<'a>>>;

pub const BUILT_IN: &[BuiltIn] = &[
    BuiltIn {
        name: "wolf-goat-cabbage",
        about: "a man ferries a wolf, a goat and a cabbage",
        source: Source::Constant(&WOLF_GOAT_CABBAGE),
    },
    BuiltIn {
        name: "boatman",
        about: "the same with a boatman, in banks notation",
        source: Source::File(include_str!("puzzles/boatman.toml")),
    },
    BuiltIn {
        name: "missionaries",
        about: "cannibals must never outnumber missionaries",
        source: Source::Sized {
            parameters: "M,C",
            defaults: &[3, 3],
            make: |arena, sizes| sizes.as_array().map(|&[m, c]| catalogue::missionaries(arena, m, c)),
        },
    },
    BuiltIn {
        name: "couples",
        about: "no wife is with another's husband without her own",
        source: Source::Sized {
            parameters: "N",
            defaults: &[3],
            make: |arena, sizes| sizes.as_array().map(|&[n]| catalogue::couples(arena, n)),
        },
    },
    BuiltIn {
        name: "torch",
        about: "two cross at a time, at the slower one's pace",
        source: Source::Sized {
            parameters: "T1,T2,...",
            defaults: &[1, 2, 5, 10],
            make: |arena, times| Some(catalogue::torch(arena, times)),
        },
    },
    BuiltIn {
        name: "family",
        about: "two parents, four children, an officer and a thief",
        source: Source::File(include_str!("puzzles/family.toml")),
    },
    BuiltIn {
        name: "adults-and-children",
        about: "the boat bears one adult or two children",
        source: Source::File(include_str!("puzzles/adults-and-children.toml")),
    },
];

impl BuiltIn {
    /// The name, with its parameters if it has any.
    pub fn usage(&self) -> String {
        match self.source {
            Source::Sized { parameters, .. } => format!("{}[:{parameters}]", self.name),
            _ => self.name.into(),
        }
    }
}

/// The puzzle that `name` or `name:1,2,3` stands for.
pub fn load<'a>(arena: &'a Arena, argument: &str) -> Result<Puzzle<'a>> {
    let (name, numbers) = argument.split_once(':').map_or((argument, None), |(name, numbers)| (name, Some(numbers)));
    let Some(entry) = BUILT_IN.iter().find(|entry| entry.name.eq_ignore_ascii_case(name)) else {
        let nearest = suggestion(name, BUILT_IN.iter().map(|entry| entry.name));
        let message =
            format!("`{argument}` is neither a file nor a built-in puzzle{nearest} `river list` shows those.");
        return Err(Failure::BadInput(message));
    };
    let bad = |problem: &str| Failure::BadInput(format!("`{argument}`: {problem}"));
    let wrong_form = || bad(&format!("write it as `{}`", entry.usage()));
    match (&entry.source, numbers) {
        (Source::Constant(puzzle), None) => Ok(**puzzle),
        (Source::File(text), None) => puzzle_file::parse(arena, entry.name, text),
        (Source::Sized { defaults, make, .. }, _) => {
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
