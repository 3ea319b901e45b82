//! A search's events as JSON, one a line.

use super::lists::{Names, States};
use crate::State;
use crate::puzzle::Members;
use crate::report::STATES_SHOWN;
use crate::search::{Counters, Event, Refusal};
use crate::text::Scribe;
use serde::Serialize;

/// One event of a search, or its counters at the end.
#[derive(Serialize)]
pub struct TraceLine<'a>(Record<'a>);

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Record<'a> {
    Round {
        limit: usize,
    },
    Extend {
        crossings: usize,
        path: States<'a, Vec<State>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        queue: Option<States<'a, Vec<State>>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        queue_length: Option<usize>,
        #[serde(skip_serializing_if = "Option::is_none")]
        g: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        h: Option<u64>,
        #[serde(skip_serializing_if = "Option::is_none")]
        f: Option<u64>,
    },
    Try {
        load: Names<'a, Members<'a>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        to: Option<&'a str>,
        state: String,
        result: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    Solution {
        crossings: usize,
        time: u64,
        states: States<'a, Vec<State>>,
    },
    DeadEnd {
        state: String,
        seen_already: bool,
    },
    CutOff {
        state: String,
    },
    Back {
        state: String,
    },
    End {
        solutions: u64,
        visited: u64,
        r#unsafe: u64,
        repeated: u64,
        dead_ends: u64,
        quit: bool,
    },
}

impl<'a> TraceLine<'a> {
    /// The line for `event`.
    pub fn event(scribe: &'a Scribe<'a>, event: Event) -> Self {
        let puzzle = scribe.puzzle();
        Self(match event {
            Event::Round { limit } => Record::Round { limit },
            Event::Extend(path, waiting) => {
                let costs = waiting.map(|queue| queue.costs(path, queue.taken()));
                Record::Extend {
                    crossings: path.crossings(),
                    path: States(scribe, path.tail(STATES_SHOWN)),
                    queue: waiting.map(|queue| {
                        States(scribe, queue.paths().take(STATES_SHOWN).map(|(path, _)| path.last()).collect())
                    }),
                    queue_length: waiting.map(|queue| queue.paths().len()),
                    g: costs.map(|costs| costs.g),
                    h: costs.and_then(|costs| costs.h),
                    f: costs.map(|costs| costs.f),
                }
            }
            Event::Tried { crossing, to: state, refusal, .. } => {
                let (result, reason) = match refusal {
                    None => ("new", None),
                    Some(Refusal::Repeated) => ("repeated", None),
                    Some(Refusal::Unsafe(breach)) => ("unsafe", Some(scribe.breach(breach))),
                };
                let load = Names(&puzzle.cast, puzzle.cast.members(crossing.load));
                let to = (puzzle.places.len() > 2).then(|| puzzle.place_name(crossing.to));
                Record::Try { load, to, state: scribe.state(state), result, reason }
            }
            Event::Solution(plan) => Record::Solution {
                crossings: plan.crossings(),
                time: plan.time(),
                states: States(scribe, plan.states()),
            },
            Event::DeadEnd(path) => {
                Record::DeadEnd { state: scribe.state(path.last()), seen_already: path.neighbours_were_seen() }
            }
            Event::CutOff(path) => Record::CutOff { state: scribe.state(path.last()) },
            Event::Back(state) => Record::Back { state: scribe.state(state) },
        })
    }

    /// The last line. `quit` says that the search was ended early.
    pub fn end(counters: Counters, quit: bool) -> Self {
        let Counters { solutions, visited, unsafe_states, repeated, dead_ends } = counters;
        Self(Record::End { solutions, visited, r#unsafe: unsafe_states, repeated, dead_ends, quit })
    }
}
