//! A search's events in words.

use super::trace::STATES_SHOWN;
use crate::output::{BAD, FAINT, GOOD, HEADING, Output, PLAIN, counted};
use crate::setup::Setup;
use river_crossing::search::{Counters, Event, Path, Refusal, Repeats, Solver, Strategy, TraceOptions, Waiting};
use std::io;

pub struct Narrator<'a> {
    setup: &'a Setup<'a>,
    options: TraceOptions,
    steps: u64,
    has_just_popped: bool,
}

impl<'a> Narrator<'a> {
    pub fn new(setup: &'a Setup<'a>, options: TraceOptions) -> Self {
        Self { setup, options, steps: 0, has_just_popped: false }
    }

    pub fn begin(&self, solver: &Solver, out: &mut Output) -> io::Result<()> {
        let search = match self.options.strategy {
            Strategy::DepthFirst => "Depth-first search. The path is the stack.",
            Strategy::IterativeDeepening => "Iterative deepening. The path is the stack.",
            Strategy::BreadthFirst => "Breadth-first search. The queue shows each path's last state and [crossings].",
            Strategy::AStar => "A* search. The queue shows each path's last state and [time + estimate].",
        };
        self.setup.write_heading(out)?;
        out.line(PLAIN, search)?;
        match solver.unsafe_end() {
            Some(reason) => out.line(BAD, format_args!("There is no plan: {}.", self.setup.scribe.no_plan(&reason))),
            None => Ok(()),
        }
    }

    pub fn event(&mut self, event: Event, out: &mut Output) -> io::Result<()> {
        let Self { setup, options, .. } = *self;
        let scribe = &setup.scribe;
        let has_queue = matches!(options.strategy, Strategy::BreadthFirst | Strategy::AStar);
        let is_return = std::mem::replace(&mut self.has_just_popped, matches!(event, Event::Back(_)));
        match event {
            Event::Round { limit } => {
                out.end_line()?;
                out.line(HEADING, format_args!("New round: at most {}", counted(limit as u64, "crossing")))
            }
            Event::Extend(path, waiting) => {
                self.steps += 1;
                out.end_line()?;
                out.line(
                    HEADING,
                    format_args!(
                        "Step {}: {} {}",
                        self.steps,
                        if is_return { "back at" } else { "at" },
                        scribe.state(path.last())
                    ),
                )?;
                out.line(PLAIN, format_args!("  {}: {}", if has_queue { "path" } else { "stack" }, self.path(path)))?;
                waiting.map_or(Ok(()), |waiting| out.line(PLAIN, format_args!("  queue: {}", self.queue(waiting))))
            }
            Event::Tried { from, to, refusal } => {
                let (style, verdict) = match refusal {
                    None => (GOOD, if has_queue { "queued" } else { "pushed" }.into()),
                    Some(Refusal::Unsafe(breach)) => (BAD, format!("unsafe: {}", scribe.breach(breach))),
                    Some(Refusal::Repeated) if options.repeats == Repeats::Path => {
                        (FAINT, "a repeat: already on the path".into())
                    }
                    Some(Refusal::Repeated) => (FAINT, "a repeat: met before".into()),
                };
                out.line(
                    style,
                    format_args!("  {} gives {}, {verdict}", scribe.load(from.load_to(to)), scribe.state(to)),
                )
            }
            Event::Solution(plan) => {
                let length = setup.length(plan.crossings(), plan.time());
                if has_queue {
                    out.end_line()?;
                    out.line(HEADING, "The next path in the queue has met the goal.")?;
                }
                out.line(GOOD, format_args!("  Solution, {length}: {}", setup.chain(&plan.states())))
            }
            Event::DeadEnd(_) => out.line(BAD, "  dead end"),
            Event::CutOff(_) => out.line(FAINT, "  at this round's limit"),
            Event::Back(state) => out.line(FAINT, format_args!("  {} is popped", scribe.state(state))),
        }
    }

    pub fn end(&self, counters: Counters, has_quit: bool, out: &mut Output) -> io::Result<()> {
        out.end_line()?;
        let ending = match counters.solutions {
            _ if has_quit => "Quit before the search ended.",
            0 => "The search is exhausted: there is no plan.",
            _ if self.options.all => "The search is exhausted.",
            _ => "The search stops at its first solution.",
        };
        out.line(HEADING, ending)
    }

    fn path(&self, path: Path) -> String {
        let chain = self.setup.chain(&path.tail(STATES_SHOWN));
        match (path.crossings() + 1).saturating_sub(STATES_SHOWN) {
            0 => chain,
            hidden => format!("({hidden} earlier) {chain}"),
        }
    }

    fn queue(&self, waiting: Waiting) -> String {
        let entry = |(path, priority): (Path, u64)| format!("{} [{priority}]", self.setup.scribe.state(path.last()));
        let mut entries: Vec<String> = waiting.paths().take(STATES_SHOWN).map(entry).collect();
        match waiting.paths().len() {
            0 => entries.push("empty".into()),
            length if length > STATES_SHOWN => entries.push(format!("({} more)", length - STATES_SHOWN)),
            _ => {}
        }
        entries.join(", ")
    }
}

pub fn counters(counters: Counters, out: &mut Output) -> io::Result<()> {
    let Counters { solutions, visited, unsafe_states, repeated, dead_ends } = counters;
    let line = format!(
        "solutions {solutions}, visited {visited}, unsafe {unsafe_states}, repeated {repeated}, dead ends {dead_ends}"
    );
    out.line(PLAIN, line)
}
