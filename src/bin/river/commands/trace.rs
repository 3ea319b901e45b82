//! `river trace`

use super::step_control::StepControl;
use crate::args::{Search, SearchArgs};
use crate::failure::{Failure, Result};
use crate::setup::Setup;
use crate::terminal::Terminal;
use clap::ValueEnum;
use river_crossing::json::{self, TraceLine};
use river_crossing::report::{self, Narrator, Writing};
use river_crossing::search::{self, Event, Stopped, TraceError, TraceOptions};
use std::io;
use std::ops::ControlFlow;

#[derive(clap::Args)]
#[group(skip)]
#[command(
    after_help = "Examples:\n  river trace missionaries:4,4 --step\n  river trace missionaries --all --quiet\n  \
        river trace torch --search astar --repeats seen"
)]
pub struct Args {
    /// The search
    #[arg(long, default_value = "dfs", ignore_case = true)]
    pub search: Search,
    /// Which states not to enter again
    #[arg(long, default_value = "path", ignore_case = true)]
    pub repeats: Repeats,
    /// Go on after the first solution
    #[arg(long)]
    pub all: bool,
    /// Wait after each step: Enter for one more, a number for so many, c to run on, q to quit, ? for help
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

#[derive(Clone, Copy, ValueEnum)]
pub enum Repeats {
    /// Those on the path
    Path,
    /// Those met before (for iddfs, ucs and astar, at no greater cost)
    Seen,
}

impl From<Repeats> for search::Repeats {
    fn from(repeats: Repeats) -> Self {
        match repeats {
            Repeats::Path => Self::Path,
            Repeats::Seen => Self::Seen,
        }
    }
}

pub fn run(args: &Args, setup: &Setup, terminal: &mut Terminal) -> Result<()> {
    let options = TraceOptions::new(args.search.into(), args.repeats.into(), args.all).map_err(|error| {
        let remedy = if error == TraceError::WouldMissPlans {
            "`--repeats path`"
        } else {
            "`dfs`, `bfs`, `ucs`, `greedy` or `astar`, not `iddfs`"
        };
        Failure::BadInput(format!("with `--all`, {error}; use {remedy}"))
    })?;
    let solver = setup.solver()?;
    let out = &mut terminal.out;
    let mut narrator = Narrator::new(&setup.scribe, options);
    let mut has_quit = false;
    let stopped = |stopped: Stopped| match Failure::from(stopped) {
        Failure::Limit(message) if !options.all() && options.repeats() == search::Repeats::Path => {
            Failure::Limit(format!("{message}, or search less with `--repeats seen`"))
        }
        failure => failure,
    };

    let counters = if args.quiet {
        solver.trace(options, |_| ControlFlow::Continue(())).map_err(stopped)?
    } else {
        if !args.json {
            narrator.begin(&solver, out)?;
        }
        let mut control = StepControl::new(args.step);
        let mut show = |event: Event| -> io::Result<bool> {
            if let Event::Extend(..) = event {
                has_quit = !control.wait(out)?;
            }
            match (has_quit, args.json) {
                (true, _) => return Ok(false),
                (_, true) => json::write(&TraceLine::event(&setup.scribe, event), &mut *out)?,
                (_, false) => narrator.event(event, out)?,
            }
            Ok(true)
        };
        let mut writing = Writing::default();
        let counters = solver.trace(options, |event| writing.step(show(event))).map_err(stopped)?;
        writing.finish()?;
        if !args.json {
            narrator.end(counters, has_quit, out)?;
        }
        counters
    };
    Ok(if args.json {
        json::write(&TraceLine::end(counters, has_quit), out)
    } else {
        report::counters(counters, options.repeats(), out)
    }?)
}
