//! The command line.

use clap::{Args, Parser, Subcommand, ValueEnum, value_parser};
use river_crossing::search::{self, DEFAULT_MAX_STATES, Strategy};
use river_crossing::{Notation, puzzle::MAX_NUMBER};
use std::path::PathBuf;

/// Solve, count, prove, trace, draw and referee river-crossing puzzles
#[derive(Parser)]
#[command(
    name = "river",
    version,
    after_help = "\
Examples:
  river solve wolf-goat-cabbage
  river prove missionaries:4,4
  river trace missionaries --step
  river graph boatman --unsafe -o boatman.svg
  river show couples > mine.toml && river count mine.toml

Exit status: 0 yes, 1 no, 2 bad input, 3 stopped at a limit."
)]
pub struct River {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Subcommand)]
pub enum Command {
    /// Print an optimal plan
    #[command(after_help = "Examples:\n  river solve torch:1,2,5,10\n  river solve couples --ties --limit 3\n  \
        river solve wolf-goat-cabbage --all --from '.W.. <- M.GC' --to 'M.GC -> .W..'")]
    Solve(Solve),
    /// Count the optimal plans, exactly
    #[command(
        after_help = "Examples:\n  river count missionaries:100,95\n  river count missionaries:5,5 --seats 3 --all"
    )]
    Count(Count),
    /// Show that there is no plan
    #[command(after_help = "Examples:\n  river prove missionaries:4,4\n  river prove couples:4 --search bfs")]
    Prove(Prove),
    /// Show each step of a search
    #[command(
        after_help = "Examples:\n  river trace missionaries:4,4 --step\n  river trace missionaries --all --quiet\n  \
        river trace torch --search astar --repeats seen"
    )]
    Trace(Trace),
    /// Describe or draw the state graph
    #[command(
        after_help = "Examples:\n  river graph boatman --unsafe\n  river graph missionaries:4,4 --tree -o tree.svg"
    )]
    Graph(Graph),
    /// Referee a plan
    #[command(after_help = "Examples:\n  echo 'G, -, W, G, C, -, G' | river check wolf-goat-cabbage\n  \
        river check family plan.txt --json")]
    Check(Check),
    /// List the built-in puzzles
    List,
    /// Print a puzzle as a puzzle file
    #[command(after_help = "Example:\n  river show missionaries:5,5 --seats 3 > mine.toml")]
    Show(PuzzleArgs),
    /// Print a Rust module that looks up the best crossing from any state
    #[command(after_help = "Example:\n  river bake family > src/family.rs")]
    Bake(SearchArgs),
    /// Print the judge as a single file to submit
    #[command(after_help = "Example:\n  river export --lang c > judge.c")]
    Export {
        /// The language
        #[arg(long, ignore_case = true)]
        lang: Language,
    },
    /// Print a shell's completion script
    #[command(after_help = "Example:\n  river completions bash > ~/.local/share/bash-completion/completions/river")]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
}

#[derive(Args)]
pub struct PuzzleArgs {
    /// A puzzle file, or a built-in name (see `river list`)
    pub puzzle: PathBuf,
    /// How many the boat holds, rowers included
    #[arg(long, value_name = "N", allow_negative_numbers = true, value_parser = value_parser!(u32).range(1..=MAX_NUMBER.into()))]
    pub seats: Option<u32>,
    /// How to write states
    #[arg(long, value_name = "NAME", ignore_case = true)]
    pub notation: Option<NotationName>,
}

#[derive(Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub puzzle: PuzzleArgs,
    /// Start here; the goal stays
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    pub from: Option<String>,
    /// End here, with the boat on this side
    #[arg(long, value_name = "STATE", allow_hyphen_values = true)]
    pub to: Option<String>,
    /// Loads to try first
    #[arg(long, value_name = "LOAD,...", allow_hyphen_values = true, value_delimiter = ',')]
    pub order: Vec<String>,
    /// The most states to store, or to enter in a tree walk
    #[arg(long, value_name = "N", default_value_t = DEFAULT_MAX_STATES, value_parser = value_parser!(u32).range(1..))]
    pub max_states: u32,
}

#[derive(Args)]
pub struct Solve {
    /// Every optimal plan, in move order
    #[arg(long, conflicts_with = "all")]
    pub ties: bool,
    /// Every loop-free plan, in move order
    #[arg(long)]
    pub all: bool,
    /// Stop after this many plans
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(1..))]
    pub limit: Option<u64>,
    /// Print JSON, one plan a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

#[derive(Args)]
pub struct Count {
    /// Count every loop-free plan
    #[arg(long)]
    pub all: bool,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

#[derive(Args)]
pub struct Prove {
    /// The search that lists the paths
    #[arg(long, default_value = "dfs", ignore_case = true)]
    pub search: ExhaustiveSearch,
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

#[derive(Args)]
pub struct Trace {
    /// The search
    #[arg(long, default_value = "dfs", ignore_case = true)]
    pub search: Search,
    /// Which states not to enter again
    #[arg(long, default_value = "path", ignore_case = true)]
    pub repeats: Repeats,
    /// Go on after the first solution
    #[arg(long)]
    pub all: bool,
    /// Wait after each step: Enter for one more, c to run on, q to quit
    #[arg(long, conflicts_with = "quiet")]
    pub step: bool,
    /// Print only the counters
    #[arg(long)]
    pub quiet: bool,
    /// Print JSON, one event a line
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: SearchArgs,
}

#[derive(Args)]
pub struct Graph {
    /// The depth-first search tree, with dead ends marked
    #[arg(long)]
    pub tree: bool,
    /// Add the refused neighbours
    #[arg(long = "unsafe")]
    pub refused: bool,
    /// The format [default: by the file's extension, else text]
    #[arg(long, ignore_case = true)]
    pub format: Option<Format>,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub common: SearchArgs,
}

#[derive(Args)]
pub struct Check {
    /// Print JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub common: SearchArgs,
    /// States, loads or JSON [default: standard input]
    pub plan_file: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum NotationName {
    /// 3M3C1
    Counts,
    /// .W.C <- M.G.
    Arrows,
    /// (WC|BG)
    Banks,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ExhaustiveSearch {
    /// Depth first
    Dfs,
    /// Breadth first
    Bfs,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Search {
    /// Depth first
    Dfs,
    /// Breadth first: fewest crossings
    Bfs,
    /// Iterative deepening: fewest crossings
    Iddfs,
    /// A*: least time
    Astar,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Repeats {
    /// Those on the path
    Path,
    /// Those met before (for iddfs and astar, at no greater cost)
    Seen,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Format {
    Text,
    #[value(alias = "gv")]
    Dot,
    Svg,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Language {
    Rust,
    C,
}

impl From<NotationName> for Notation {
    fn from(name: NotationName) -> Self {
        match name {
            NotationName::Counts => Self::Counts,
            NotationName::Arrows => Self::Arrows,
            NotationName::Banks => Self::Banks,
        }
    }
}

impl From<ExhaustiveSearch> for Strategy {
    fn from(search: ExhaustiveSearch) -> Self {
        match search {
            ExhaustiveSearch::Dfs => Self::DepthFirst,
            ExhaustiveSearch::Bfs => Self::BreadthFirst,
        }
    }
}

impl From<Search> for Strategy {
    fn from(search: Search) -> Self {
        match search {
            Search::Dfs => Self::DepthFirst,
            Search::Bfs => Self::BreadthFirst,
            Search::Iddfs => Self::IterativeDeepening,
            Search::Astar => Self::AStar,
        }
    }
}

impl From<Repeats> for search::Repeats {
    fn from(repeats: Repeats) -> Self {
        match repeats {
            Repeats::Path => Self::Path,
            Repeats::Seen => Self::Seen,
        }
    }
}
