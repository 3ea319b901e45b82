//! The command line.

use crate::commands::{bake, check, count, describe, export, generate, graph, play, prove, score, solve, trace};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use river_crossing::search::{DEFAULT_MAX_STATES, Strategy};
use river_crossing::{Notation, puzzle::MAX_NUMBER};
use std::path::PathBuf;

/// Solve, count, prove, trace, draw, set and referee river-crossing puzzles
#[derive(Parser)]
#[command(
    name = "river",
    version,
    after_help = "\
Examples:
  river solve wolf-goat-cabbage
  river prove missionaries:4,4
  river trace missionaries --step
  river play family
  river graph boatman --unsafe -o boatman.svg
  river show couples > mine.toml && river count mine.toml

Exit status: 0 yes, 1 no, 2 bad input, 3 stopped at a limit."
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print an optimal plan
    Solve(solve::Args),
    /// Count the optimal plans, exactly
    Count(count::Args),
    /// Show that there is no plan
    Prove(prove::Args),
    /// Show each step of a search
    Trace(trace::Args),
    /// Describe or draw the state graph
    Graph(graph::Args),
    /// Write a page to play the puzzle on
    Play(play::Args),
    /// Referee plans
    Check(check::Args),
    /// State the puzzle in English
    Describe(describe::Args),
    /// Make a set of new puzzles
    Generate(generate::Args),
    /// Mark replies to a set of puzzles
    Score(score::Args),
    /// List the built-in puzzles
    List,
    /// Print a puzzle as a puzzle file
    #[command(after_help = "Example:\n  river show missionaries:5,5 --seats 3 > mine.toml")]
    Show(PuzzleArgs),
    /// Print a table of the best crossing from any state, as source code
    Bake(bake::Args),
    /// Print the judge as a single file to submit
    Export(export::Args),
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  river completions bash > ~/.local/share/bash-completion/completions/river")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// A puzzle file, `-` for standard input, `set.jsonl:ID`, or a built-in name (see `river list`)
    pub puzzle: PathBuf,
    /// How many the boat holds, rowers included, or `fewest` for the smallest that works
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = seats)]
    pub seats: Option<Seats>,
    /// How to write states
    #[arg(long, value_name = "NAME", ignore_case = true, value_parser = notation())]
    pub notation: Option<Notation>,
}

#[derive(Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// Start here; the goal stays
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// End here, with the boat at this place
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    pub to: Option<String>,
    /// Loads to try first
    #[arg(long, value_name = "LOAD,...", allow_hyphen_values = true, value_delimiter = ',')]
    pub order: Vec<String>,
    /// The most states to store, or to enter in a tree walk; work and output are limited in proportion
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_STATES, value_parser = value_parser!(u32).range(1..))]
    pub max_states: u32,
}

impl From<PuzzleArgs> for SearchArgs {
    fn from(puzzle: PuzzleArgs) -> Self {
        Self { puzzle, from: None, to: None, order: Vec::new(), max_states: DEFAULT_MAX_STATES }
    }
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Search {
    /// Depth first
    Dfs,
    /// Breadth first: fewest crossings
    Bfs,
    /// Iterative deepening: fewest crossings
    Iddfs,
    /// Uniform cost: least time
    Ucs,
    /// Greedy best first: follows the estimate alone
    Greedy,
    /// A*: least time
    Astar,
}

impl From<Search> for Strategy {
    fn from(search: Search) -> Self {
        match search {
            Search::Dfs => Self::DepthFirst,
            Search::Bfs => Self::BreadthFirst,
            Search::Iddfs => Self::IterativeDeepening,
            Search::Ucs => Self::UniformCost,
            Search::Greedy => Self::Greedy,
            Search::Astar => Self::AStar,
        }
    }
}

/// Reads `--search` for the commands that offer only these two.
pub fn depth_or_breadth_first() -> impl TypedValueParser<Value = Search> {
    let names = [Search::Dfs, Search::Bfs].iter().filter_map(Search::to_possible_value);
    PossibleValuesParser::new(names).try_map(|name| Search::from_str(&name, true))
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Lang {
    Rust,
    C,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Seats {
    Exactly(u32),
    Fewest,
}

fn seats(text: &str) -> Result<Seats, String> {
    match text.parse() {
        Ok(seats @ 1..=MAX_NUMBER) => Ok(Seats::Exactly(seats)),
        _ if text.eq_ignore_ascii_case("fewest") => Ok(Seats::Fewest),
        _ => Err(format!("it is a whole number from 1 to {MAX_NUMBER}, or `fewest`")),
    }
}

fn notation() -> impl TypedValueParser<Value = Notation> {
    let examples = Notation::NAMES.into_iter().zip(["3M3C1", ".W.C <- M.G.", "(WC|BG)"]);
    let named = |name: String| {
        Notation::NAMES.into_iter().find(|known| known.0.eq_ignore_ascii_case(&name)).map(|known| known.1)
    };
    PossibleValuesParser::new(examples.map(|((name, _), example)| PossibleValue::new(name).help(example)))
        .try_map(move |name| named(name).ok_or("no such notation"))
}
