//! A plan, or why there is none. A plan is written piece by piece, since it may have millions of crossings.

use super::{Output, Tone};
use crate::position::{Move, Position};
use crate::puzzle::Scene;
use crate::search::{NoPlan, Plan, Remedies};
use crate::text::{Scribe, columns};
use crate::{Crossing, Place, Puzzle};
use std::{convert::Infallible, io};

/// Writes a plan from the puzzle's start, in a form that `check` reads back: a state a line, with
/// the crossings as comments. Where the cast does not fit a [`Party`](crate::Party), it is a load a line.
///
/// # Errors
///
/// If the writer fails.
pub fn plan(scribe: &Scribe, plan: &Plan, out: &mut Output) -> io::Result<()> {
    if scribe.puzzle().cast.fits_a_party() { as_states(scribe, plan, out) } else { as_loads(scribe, plan, out) }
}

fn as_loads(scribe: &Scribe, plan: &Plan, out: &mut Output) -> io::Result<()> {
    let puzzle = scribe.puzzle();
    let mut words = Phrases::new(scribe);
    // With two banks the direction is only a reminder, and so is in the comment.
    let has_two_banks = puzzle.places.len() == 2;
    let before_place = if has_two_banks { "  # to " } else { " to " };
    let before_time = if has_two_banks { ", " } else { "  # " };
    plan.moves(puzzle).try_for_each(|crossing| {
        words.push_number(&mut out.text);
        scribe.push_names(&mut out.text, &crossing.load);
        push_place(scribe, &mut out.text, crossing.to, before_place);
        words.push_time(&mut out.text, || crossing.load.time(&puzzle.cast), before_time);
        out.end_line()
    })
}

fn as_states(scribe: &Scribe, plan: &Plan, out: &mut Output) -> io::Result<()> {
    const SPACES: &str = "                                ";
    let puzzle = scribe.puzzle();
    let mut words = Phrases::new(scribe);
    // The comments' column widens as it must. Memory grows from line to line, so that is measured first.
    let mut widest = if puzzle.has_memory() { widest_state(scribe, plan) } else { 0 };
    let mut is_start = true;
    let mut before = None;
    let mut moves = plan.moves(puzzle);
    each_state(puzzle, plan, |scene| {
        let text = &mut out.text;
        scribe.push_state(text, scene);
        let width = columns(text);
        if width < widest {
            text.push_str(&SPACES[..SPACES.len().min(widest - width)]);
        }
        text.push_str("  # ");
        match (scene, before) {
            _ if is_start => text.push_str("start"),
            (Scene::Packed(state), Some(before)) => words.push(text, puzzle.crossing_to(before, state)),
            _ => {
                let Move { load, to } = moves.next().expect("a crossing leads to each state but the first");
                words.push(text, Crossing { load: load.party(&puzzle.cast).expect("the cast fits a party"), to });
            }
        }
        is_start = false;
        widest = widest.max(width);
        before = if let Scene::Packed(state) = scene { Some(state) } else { None };
        out.end_line()
    })
}

fn widest_state(scribe: &Scribe, plan: &Plan) -> usize {
    let mut widest = 0;
    let mut text = String::new();
    let Ok(()) = each_state(scribe.puzzle(), plan, |scene| {
        text.clear();
        scribe.push_state(&mut text, scene);
        widest = widest.max(columns(&text));
        Ok::<(), Infallible>(())
    });
    widest
}

/// Calls `each` with every state of a plan from the puzzle's start, packed or not.
#[inline]
pub fn each_state<E>(puzzle: &Puzzle, plan: &Plan, mut each: impl FnMut(Scene) -> Result<(), E>) -> Result<(), E> {
    if let Some(states) = plan.states() {
        return states.iter().try_for_each(|state| each(state.scene()));
    }
    let mut position = Position::start(puzzle);
    each(position.scene())?;
    plan.moves(puzzle).try_for_each(|crossing| {
        position.advance(&crossing);
        each(position.scene())
    })
}

#[inline(always)]
fn push_place(scribe: &Scribe, text: &mut String, place: Place, before: &str) {
    text.push_str(before);
    match scribe.puzzle().place_name(place) {
        "left" => text.push_str("the left"),
        "right" => text.push_str("the right"),
        name => text.push_str(name),
    }
}

/// Numbers, describes and times a plan's crossings in turn.
struct Phrases<'a> {
    scribe: &'a Scribe<'a>,
    crossings: u64,
    clock: u64,
    /// A very long plan makes the same few crossings over and over, so their words are kept.
    recent: Vec<(Crossing, String)>,
}

impl<'a> Phrases<'a> {
    const KEPT_AFTER: u64 = 64;
    const MOST_KEPT: usize = 8;

    fn new(scribe: &'a Scribe<'a>) -> Self {
        Self { scribe, crossings: 0, clock: 0, recent: Vec::new() }
    }

    #[inline]
    fn push(&mut self, text: &mut String, crossing: Crossing) {
        let cast = &self.scribe.puzzle().cast;
        self.push_number(text);
        if let Some((_, words)) = self.recent.iter().find(|known| known.0 == crossing) {
            text.push_str(words);
        } else {
            let start = text.len();
            self.scribe.push_party(text, crossing.load);
            push_place(self.scribe, text, crossing.to, " to ");
            if self.crossings > Self::KEPT_AFTER {
                self.recent.truncate(Self::MOST_KEPT - 1);
                self.recent.insert(0, (crossing, text[start..].into()));
            }
        }
        self.push_time(text, || cast.time(crossing.load), ", ");
    }

    #[inline]
    fn push_number(&mut self, text: &mut String) {
        self.crossings += 1;
        text.push_str(itoa::Buffer::new().format(self.crossings));
        text.push_str(". ");
    }

    #[inline]
    fn push_time(&mut self, text: &mut String, time: impl FnOnce() -> u64, before: &str) {
        if self.scribe.puzzle().cast.is_timed() {
            let time = time();
            let mut numbers = itoa::Buffer::new();
            self.clock += time;
            text.extend([before, "time ", numbers.format(time), ", total "]);
            text.push_str(numbers.format(self.clock));
        }
    }
}

/// Writes why there is no plan.
///
/// # Errors
///
/// If the writer fails.
pub fn no_plan(scribe: &Scribe, reason: &NoPlan, out: &mut Output) -> io::Result<()> {
    out.line(Tone::Bad, format_args!("No plan: {}.", scribe.no_plan(reason)))
}

/// Writes the rules that are to blame, unless `reason` has said already, and then what would do. The lines are
/// comments, so that `check` does not take a rule's names for a load.
///
/// # Errors
///
/// If the writer fails.
pub fn remedies(scribe: &Scribe, reason: Option<&NoPlan>, remedies: &Remedies, out: &mut Output) -> io::Result<()> {
    scribe.advice(reason, remedies).iter().try_for_each(|line| out.line(Tone::Plain, format_args!("# {line}")))
}
