//! `river trace`

use super::step_control::StepControl;
use super::{trace_json, trace_text};
use crate::args::Trace;
use crate::failure::{Failure, Result};
use crate::output::{Output, Writing};
use crate::setup::Setup;
use river_crossing::search::{Event, Repeats, Stopped, Strategy, TraceOptions};
use std::io;
use std::ops::ControlFlow;

/// A step shows at most this much of the path and of the queue, so its cost does not grow with them.
pub const STATES_SHOWN: usize = 32;

pub fn run(args: &Trace, setup: &Setup, out: &mut Output) -> Result<()> {
    let options = TraceOptions { strategy: args.search.into(), repeats: args.repeats.into(), all: args.all };
    if options.all && options.repeats == Repeats::Seen {
        return Err(Failure::BadInput("`--all` would miss plans with `--repeats seen`; use `--repeats path`".into()));
    }
    if options.all && options.strategy == Strategy::IterativeDeepening {
        return Err(Failure::BadInput(
            "`--all` would repeat plans with `--search iddfs`; use `dfs`, `bfs` or `astar`".into(),
        ));
    }
    let solver = setup.solver()?;
    let mut narrator = trace_text::Narrator::new(setup, options);
    let mut has_quit = false;

    let stopped = |stopped: Stopped| match Failure::from(stopped) {
        failure if options.all || options.repeats == Repeats::Seen => failure,
        failure => Failure::Limit(format!("{failure}, or search less with `--repeats seen`")),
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
                (_, true) => trace_json::event(setup, event, out)?,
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
    Ok(if args.json { trace_json::counters(counters, has_quit, out) } else { trace_text::counters(counters, out) }?)
}
