//! `river prove`

use super::plan_writer;
use crate::args::Prove;
use crate::failure::Result;
use crate::output::{BAD, GOOD, HEADING, Output, PLAIN, Writing, counted};
use crate::setup::Setup;
use river_crossing::State;
use river_crossing::search::{Path, Plan, Solver, Stopped, Strategy};
use std::io;

const MAX_PATHS: usize = 1000;

struct Proof<'a> {
    setup: &'a Setup<'a>,
    solver: Solver<'a>,
    strategy: Strategy,
}

pub fn run(args: &Prove, setup: &Setup, out: &mut Output) -> Result<()> {
    let proof = Proof { setup, solver: setup.solver()?, strategy: args.search.into() };
    let plan = proof.solver.optimal_plan()?;
    out.answer_is_no = plan.is_some();
    if args.json {
        proof.write_json(plan.as_ref(), out)?;
    } else if let Some(plan) = &plan {
        out.line(HEADING, format_args!("# {}", setup.puzzle.title))?;
        let length = setup.length(plan.crossings(), plan.time);
        out.line(BAD, format_args!("# There is no proof, because there is a plan: {length}"))?;
        plan_writer::text(setup, &plan.states, out)?;
    } else {
        proof.write_text(out)?;
    }
    Ok(())
}

impl Proof<'_> {
    fn write_text(&self, out: &mut Output) -> Result<()> {
        let Self { setup, solver, .. } = self;
        if let Some(reason) = solver.unsafe_end() {
            self.write_heading(out)?;
            return Ok(out.line(GOOD, format_args!("There is no plan: {}.", setup.scribe.no_plan(&reason)))?);
        }
        let reachable = solver.reachable()?;
        self.write_heading(out)?;
        match solver.count_maximal_paths(MAX_PATHS) {
            Ok(Some(paths)) => {
                let search = if self.strategy == Strategy::DepthFirst { "Depth" } else { "Breadth" };
                let paths = counted(paths as u64, "loop-free path");
                out.line(
                    HEADING,
                    format_args!("{search}-first search finds {paths} from the start. None meets the goal."),
                )?;
                self.each_path(|number, path| self.write_path(number, path, out))?;
            }
            Ok(None) => out.line(
                HEADING,
                "There are over 1,000 loop-free paths, too many to list. The proof does not need them.",
            )?,
            Err(stopped) => {
                out.line(HEADING, format_args!("Listing the paths {stopped}. The proof does not need them."))?
            }
        }
        out.line(PLAIN, "")?;
        let states = counted(reachable.len() as u64, "state");
        out.line(HEADING, format_args!("{states} can be reached:"))?;
        for &state in &reachable {
            out.text.push_str("  ");
            setup.scribe.push_state(&mut out.text, state);
            out.end_line()?;
        }
        out.line(PLAIN, "")?;
        out.line(PLAIN, "This set holds the start, no legal crossing leaves it, and it lacks the goal.")?;
        Ok(out.line(GOOD, "So there is no plan: the puzzle is impossible.")?)
    }

    fn write_heading(&self, out: &mut Output) -> io::Result<()> {
        self.setup.write_heading(out)?;
        out.line(PLAIN, "")
    }

    fn write_path(&self, number: usize, path: Path, out: &mut Output) -> io::Result<()> {
        let (scribe, last) = (&self.setup.scribe, path.last());
        out.line(PLAIN, "")?;
        out.line(PLAIN, format_args!("Path {number}: {}", self.setup.chain(&path.states())))?;
        let mut neighbours = self.solver.neighbours(last).peekable();
        if neighbours.peek().is_none() {
            out.line(PLAIN, "  nobody at the boat can make a load that it may carry")?;
        }
        for (next, breach) in neighbours {
            let why =
                breach.map_or("already on the path".into(), |breach| format!("unsafe: {}", scribe.breach(breach)));
            out.line(PLAIN, format_args!("  {} gives {}, {why}", scribe.load(last.load_to(next)), scribe.state(next)))?;
        }
        Ok(())
    }

    fn write_json(&self, plan: Option<&Plan>, out: &mut Output) -> Result<()> {
        let Self { setup, solver, .. } = self;
        let unsafe_end = solver.unsafe_end();
        let reachable: Option<Vec<State>> = match solver.reachable() {
            Err(Stopped { .. }) if plan.is_some() || unsafe_end.is_some() => None, // the verdict stands without it
            reachable => Some(reachable?),
        };
        out.text.push('{');
        match plan {
            Some(plan) => plan_writer::json_fields(setup, &plan.states, plan.time, out)?,
            None => out.text.push_str(r#""solvable":false"#),
        }
        if let Some(reason) = unsafe_end {
            out.text += &format!(r#","reason":{}"#, serde_json::Value::from(setup.scribe.no_plan(&reason)));
        }
        out.text.push_str(r#","reachable":"#);
        match reachable {
            Some(states) => plan_writer::json_states(setup, &states, out)?,
            None => out.text.push_str("null"),
        }
        if let Ok(Some(_)) = solver.count_maximal_paths(MAX_PATHS) {
            out.text.push_str(r#","paths":["#);
            self.each_path(|number, path| {
                out.text.push_str(if number == 1 { "" } else { "," });
                plan_writer::json_states(setup, &path.states(), out)
            })?;
            out.text.push_str("]}");
        } else {
            out.text.push_str(r#","paths":null}"#);
        }
        Ok(out.end_line()?)
    }

    fn each_path(&self, mut write: impl FnMut(usize, Path) -> io::Result<()>) -> Result<()> {
        let (mut writing, mut number) = (Writing::default(), 0);
        self.solver.each_maximal_path(self.strategy, |path| {
            number += 1;
            writing.step(write(number, path).map(|()| true))
        })?;
        Ok(writing.finish()?)
    }
}
