//! A search's events in words.

use super::heading::some_loads;
use super::{Error, Output, Tone};
use crate::search::{Costs, Counters, Event, NoPlan, Path, Refusal, Repeats, Solver, Strategy, TraceOptions, Waiting};
use crate::text::{Scribe, counted};
use std::io;

/// A step shows at most this much of the path and of the queue, so its cost does not grow with them.
pub const STATES_SHOWN: usize = 32;

/// Tells a search step by step. Give it each event of [`Solver::trace`].
pub struct Narrator<'a> {
    scribe: &'a Scribe<'a>,
    options: TraceOptions,
    steps: u64,
    has_just_popped: bool,
}

impl<'a> Narrator<'a> {
    /// A narrator for a search with these options.
    pub fn new(scribe: &'a Scribe<'a>, options: TraceOptions) -> Self {
        Self { scribe, options, steps: 0, has_just_popped: false }
    }

    /// Writes the heading.
    ///
    /// # Errors
    ///
    /// If the loads are too many to list, or the writer fails.
    pub fn begin(&self, solver: &Solver, out: &mut Output) -> Result<(), Error> {
        let search = match self.options.strategy() {
            Strategy::DepthFirst => "Depth-first search. The path is the stack.",
            Strategy::IterativeDeepening => "Iterative deepening. The path is the stack.",
            Strategy::BreadthFirst => "Breadth-first search. The queue shows each path's last state and [crossings].",
            Strategy::UniformCost => "Uniform-cost search takes the path with the least g, which is its time so far.",
            Strategy::Greedy => "Greedy search takes the path with the least h, whatever g, its time so far.",
            Strategy::AStar => "A* search takes the path with the least f = g + h, where g is its time so far.",
        };
        let loads = solver.loads()?;
        super::heading(self.scribe, out)?;
        let loads = if loads.is_empty() { "none".into() } else { some_loads(self.scribe, loads, 40) };
        out.line(Tone::Plain, format_args!("Possible loads, in the order tried: {loads}."))?;
        if solver.puzzle().has_memory() {
            out.line(Tone::Plain, "A load that earlier crossings rule out is not tried.")?;
        }
        out.line(Tone::Plain, search)?;
        if matches!(self.options.strategy(), Strategy::Greedy | Strategy::AStar) {
            let how = if solver.puzzle().cast.is_timed() {
                "the slowest shared the boat and the quickest rowed back"
            } else {
                "every boat went over full and one rower came back"
            };
            let meaning = "h is a lower bound on the time left: what it would take if there were no rules";
            out.line(Tone::Plain, format_args!("{meaning}, and {how}."))?;
        }
        if let Some(reason @ (NoPlan::UnsafeStart(_) | NoPlan::UnsafeGoal(_))) = solver.obstacle() {
            out.line(Tone::Bad, format_args!("There is no plan: {}.", self.scribe.no_plan(&reason)))?;
        }
        Ok(())
    }

    /// Writes one event.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn event(&mut self, event: Event, out: &mut Output) -> io::Result<()> {
        let Self { scribe, options, .. } = *self;
        let has_queue = options.strategy().has_a_queue();
        let is_return = std::mem::replace(&mut self.has_just_popped, matches!(event, Event::Back(_)));
        match event {
            Event::Round { limit } => {
                out.end_line()?;
                out.line(Tone::Heading, format_args!("New round: at most {}", counted(limit as u64, "crossing")))
            }
            Event::Extend(path, waiting) => {
                self.steps += 1;
                out.end_line()?;
                let at = if is_return { "back at" } else { "at" };
                let costs = waiting
                    .filter(|_| options.strategy() != Strategy::BreadthFirst)
                    .map(|waiting| format!(" [{}]", self.costs(waiting.costs(path, waiting.taken()))));
                let state = scribe.state(path.last());
                out.line(
                    Tone::Heading,
                    format_args!("Step {}: {at} {state}{}", self.steps, costs.unwrap_or_default()),
                )?;
                out.line(
                    Tone::Plain,
                    format_args!("  {}: {}", if has_queue { "path" } else { "stack" }, self.path(path)),
                )?;
                waiting
                    .map_or(Ok(()), |waiting| out.line(Tone::Plain, format_args!("  queue: {}", self.queue(waiting))))
            }
            Event::Tried { crossing, to, refusal, .. } => {
                let (style, verdict) = match refusal {
                    None => (Tone::Good, if has_queue { "queued" } else { "pushed" }.into()),
                    Some(Refusal::Unsafe(breach)) => (Tone::Bad, format!("unsafe: {}", scribe.breach(breach))),
                    Some(Refusal::Repeated) if options.repeats() == Repeats::Path => {
                        (Tone::Faint, "a repeat: already on the path".into())
                    }
                    Some(Refusal::Repeated) => (Tone::Faint, "a repeat: met before".into()),
                };
                out.line(style, format_args!("  {} gives {}, {verdict}", scribe.crossing(crossing), scribe.state(to)))
            }
            Event::Solution(plan) => {
                let length = scribe.length(plan.crossings(), plan.time());
                if has_queue {
                    out.end_line()?;
                    out.line(Tone::Heading, "The next path in the queue has met the goal.")?;
                }
                out.line(Tone::Good, format_args!("  Solution, {length}: {}", scribe.chain(&plan.states())))
            }
            Event::DeadEnd(path) if !path.neighbours_were_seen() => out.line(Tone::Bad, "  dead end"),
            Event::DeadEnd(_) => out.line(Tone::Faint, "  nothing new: its safe neighbours were seen already"),
            Event::CutOff(_) => out.line(Tone::Faint, "  at this round's limit"),
            Event::Back(state) => out.line(Tone::Faint, format_args!("  {} is popped", scribe.state(state))),
        }
    }

    /// Says how the search ended.
    ///
    /// # Errors
    ///
    /// If the writer fails.
    pub fn end(&self, counters: Counters, has_quit: bool, out: &mut Output) -> io::Result<()> {
        out.end_line()?;
        let ending = match counters.solutions {
            _ if has_quit => "Quit before the search ended.",
            0 => "The search is exhausted: there is no plan.",
            _ if self.options.all() => "The search is exhausted.",
            _ => "The search stops at its first solution.",
        };
        out.line(Tone::Heading, ending)
    }

    fn path(&self, path: Path) -> String {
        let chain = self.scribe.chain(&path.tail(STATES_SHOWN));
        match (path.crossings() + 1).saturating_sub(STATES_SHOWN) {
            0 => chain,
            hidden => format!("({hidden} earlier) {chain}"),
        }
    }

    fn costs(&self, Costs { g, h, f }: Costs) -> String {
        match (self.options.strategy(), h) {
            (Strategy::AStar, Some(h)) => format!("g={g} h={h} f={f}"),
            (_, Some(h)) => format!("g={g} h={h}"),
            (Strategy::UniformCost, _) => format!("g={g}"),
            _ => g.to_string(),
        }
    }

    fn queue(&self, waiting: Waiting) -> String {
        let entry = |(path, priority): (Path, u64)| {
            format!("{} [{}]", self.scribe.state(path.last()), self.costs(waiting.costs(path, priority)))
        };
        let mut entries: Vec<String> = waiting.paths().take(STATES_SHOWN).map(entry).collect();
        match waiting.paths().len() {
            0 => entries.push("empty".into()),
            length if length > STATES_SHOWN => entries.push(format!("({} more)", length - STATES_SHOWN)),
            _ => {}
        }
        entries.join(", ")
    }
}

/// Writes a search's counters.
///
/// # Errors
///
/// If the writer fails.
pub fn counters(counters: Counters, repeats: Repeats, out: &mut Output) -> io::Result<()> {
    let Counters { solutions, visited, unsafe_states, repeated, dead_ends } = counters;
    // A search that remembers every state often finds nothing new at a state that plans go through.
    let ends = if repeats == Repeats::Seen { "nothing new" } else { "dead ends" };
    let line = format!(
        "solutions {solutions}, visited {visited}, unsafe {unsafe_states}, repeated {repeated}, {ends} {dead_ends}"
    );
    out.line(Tone::Plain, line)
}
