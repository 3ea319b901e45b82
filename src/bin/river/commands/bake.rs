//! `river bake`

use crate::args::{Lang, SearchArgs};
use crate::destination;
use crate::failure::{Failure, Result};
use crate::setup::Setup;
use crate::terminal::{Terminal, complain};
use river_crossing::bake::{self, Bake, Error, Language, MAX_ENTRIES};
use river_crossing::search::Stopped;
use std::io::Write;
use std::path::PathBuf;

#[derive(clap::Args)]
#[group(skip)]
#[command(after_help = "Examples:\n  river bake family -o src/family.rs\n  river bake boatman --pairs -o boatman.h")]
pub struct Args {
    /// Add the best crossing for every start and goal
    #[arg(long)]
    pub pairs: bool,
    /// The language [default: by the file's extension, else rust]
    #[arg(long, ignore_case = true)]
    pub lang: Option<Lang>,
    /// Start every name in a C header with this
    #[arg(long)]
    pub prefix: Option<String>,
    /// Add the puzzle itself, as a Rust constant
    #[arg(long)]
    pub const_puzzle: bool,
    /// Write only that constant
    #[arg(long, requires = "const_puzzle")]
    pub no_tables: bool,
    /// Write to this file
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    #[command(flatten)]
    pub common: SearchArgs,
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let path = args.output.as_deref();
    let asked = args.lang.map(|lang| match lang {
        Lang::Rust => Language::Rust,
        Lang::C => Language::C,
    });
    let fitting: Vec<_> =
        Language::EXTENSIONS.into_iter().filter(|&(_, language)| asked.is_none_or(|asked| asked == language)).collect();
    let remedy = if asked.is_some() { ", or change `--lang`" } else { "" };
    let language = destination::format_of(path, &fitting, remedy)?.or(asked).unwrap_or(Language::Rust);

    let bake = Bake::new(setup.puzzle).language(language).prefix(args.prefix.as_deref().unwrap_or_default());
    let bake = bake.pairs(args.pairs).const_puzzle(args.const_puzzle).tables(!args.no_tables);
    // A table has its own limit on states, but `--max-states` still raises that on work.
    let solver = || -> Result<_> {
        let solver = setup.solver()?;
        let effort = solver.effort_limit();
        Ok(solver.max_effort(effort).max_states(setup.max_states.min(MAX_ENTRIES)))
    };
    let source = bake.source_by(solver()?).map_err(|error| match error {
        Error::Stopped(Stopped::Effort(_)) => Stopped::Effort(setup.max_states).into(),
        error => failure(error),
    })?;
    if let Some(warning) = bake::no_plan_warning(&solver()?) {
        complain("warning", &warning);
    }
    destination::write(path, setup, terminal, |out| Ok(out.write_all(source.as_bytes())?))
}

fn failure(error: Error) -> Failure {
    match error {
        Error::Stopped(stopped) => stopped.into(),
        Error::TooManyStates | Error::TooManyPairs | Error::TooManyVerdicts => Failure::Limit(error.to_string()),
        _ => Failure::BadInput(error.to_string()),
    }
}
