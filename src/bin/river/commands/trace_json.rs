//! A search's events as JSON, one a line.

use super::trace::STATES_SHOWN;
use crate::output::Output;
use crate::setup::Setup;
use river_crossing::search::{Counters, Event, Refusal};
use serde::Serialize;
use std::io;

#[derive(Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
enum Line<'a> {
    Round {
        limit: usize,
    },
    Extend {
        crossings: usize,
        path: Vec<String>,
        #[serde(skip_serializing_if = "Option::is_none")]
        queue: Option<Vec<String>>,
        #[serde(skip_serializing_if = "Option::is_none")]
        queue_length: Option<usize>,
    },
    Try {
        load: Vec<&'a str>,
        state: String,
        result: &'a str,
        #[serde(skip_serializing_if = "Option::is_none")]
        reason: Option<String>,
    },
    Solution {
        crossings: usize,
        time: u64,
        states: Vec<String>,
    },
    DeadEnd {
        state: String,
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

pub fn event(setup: &Setup, event: Event, out: &mut Output) -> io::Result<()> {
    let scribe = &setup.scribe;
    out.json(&match event {
        Event::Round { limit } => Line::Round { limit },
        Event::Extend(path, waiting) => Line::Extend {
            crossings: path.crossings(),
            path: setup.written(&path.tail(STATES_SHOWN)),
            queue: waiting
                .map(|queue| queue.paths().take(STATES_SHOWN).map(|(path, _)| scribe.state(path.last())).collect()),
            queue_length: waiting.map(|queue| queue.paths().len()),
        },
        Event::Tried { from, to, refusal } => {
            let (result, reason) = match refusal {
                None => ("new", None),
                Some(Refusal::Repeated) => ("repeated", None),
                Some(Refusal::Unsafe(breach)) => ("unsafe", Some(scribe.breach(breach))),
            };
            Line::Try { load: setup.names(from.load_to(to)).collect(), state: scribe.state(to), result, reason }
        }
        Event::Solution(plan) => {
            Line::Solution { crossings: plan.crossings(), time: plan.time(), states: setup.written(&plan.states()) }
        }
        Event::DeadEnd(path) => Line::DeadEnd { state: scribe.state(path.last()) },
        Event::CutOff(path) => Line::CutOff { state: scribe.state(path.last()) },
        Event::Back(state) => Line::Back { state: scribe.state(state) },
    })
}

pub fn counters(counters: Counters, quit: bool, out: &mut Output) -> io::Result<()> {
    let Counters { solutions, visited, unsafe_states, repeated, dead_ends } = counters;
    out.json(&Line::End { solutions, visited, r#unsafe: unsafe_states, repeated, dead_ends, quit })
}
