//! The referee of whole plans. It keeps only the current state, so a plan may be any length.

use super::error::excerpt;
use super::read_party::Named;
use super::{Scribe, TextError};
use crate::search::NoPlan;
use crate::{Fault, Party, State};
use alloc::{format, string::String};

/// The first thing wrong with a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// The crossing, counted from 1. It is 0 if the plan does not begin at a safe start.
    pub crossing: usize,
    /// The cause, in words.
    pub reason: String,
}

/// Follows a plan from the start, up to its first illegal crossing.
///
/// ```
/// use river_crossing::WOLF_GOAT_CABBAGE;
/// use river_crossing::text::{Replay, Scribe};
///
/// let mut replay = Replay::new(Scribe::new(&WOLF_GOAT_CABBAGE, None)?);
/// replay.play_text("G, -, W, -")?;
/// let illegal = replay.illegal().unwrap();
/// assert_eq!(illegal.crossing, 4);
/// assert!(illegal.reason.contains("the wolf eats the goat"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Replay<'a> {
    pub(super) scribe: Scribe<'a>,
    state: State,
    crossings: usize,
    time: u64,
    form: Option<Form>,
    illegal: Option<Illegal>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Form {
    States,
    Loads,
}

impl<'a> Replay<'a> {
    /// A plan of no crossings yet.
    pub fn new(scribe: Scribe<'a>) -> Self {
        let start = scribe.puzzle.start;
        let reason = scribe.puzzle.breach(start).map(|breach| scribe.no_plan(&NoPlan::UnsafeStart(breach)));
        let illegal = reason.map(|reason| Illegal { crossing: 0, reason });
        Self { scribe, state: start, crossings: 0, time: 0, form: None, illegal }
    }

    /// The first thing wrong, if the plan is not legal.
    pub fn illegal(&self) -> Option<&Illegal> {
        self.illegal.as_ref()
    }

    /// Whether the plan is legal and its last state meets the goal.
    pub fn is_complete(&self) -> bool {
        self.illegal.is_none() && self.scribe.puzzle.goal.is_met_by(self.state)
    }

    /// The state after the last legal crossing.
    pub fn state(&self) -> State {
        self.state
    }

    /// How many legal crossings were made.
    pub fn crossings(&self) -> usize {
        self.crossings
    }

    /// How long they took.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// Starts a load that is given a name at a time.
    pub fn board(&mut self) -> Boarding<'_, 'a> {
        Boarding { replay: self, named: Named::NOBODY }
    }

    pub(super) fn play_load(&mut self, text: &str) -> Result<(), TextError> {
        if self.illegal.is_none() {
            let named = self.scribe.read_named_load(text)?;
            self.keep_to(Form::Loads, text)?;
            self.cross_with(named);
        }
        Ok(())
    }

    pub(super) fn play_state(&mut self, text: &str) -> Result<(), TextError> {
        if self.illegal.is_some() {
            return Ok(());
        }
        let (scribe, is_first) = (&self.scribe, self.form.is_none());
        let next = scribe.read_state(text)?;
        if !is_first {
            match scribe.puzzle.crossing_between(self.state, next) {
                Ok(load) => self.advance(load),
                Err(Fault::NotOneCrossing) => self.fail(scribe.not_one_crossing(self.state, next)),
                Err(fault) => self.refuse(self.state.load_to(next), fault),
            }
        } else if next != self.state {
            let reason =
                format!("the plan begins at {}, but the start is {}", scribe.state(next), scribe.state(self.state));
            self.illegal = Some(Illegal { crossing: 0, reason });
        }
        self.keep_to(Form::States, text)
    }

    fn keep_to(&mut self, form: Form, text: &str) -> Result<(), TextError> {
        if *self.form.get_or_insert(form) == form { Ok(()) } else { Err(TextError::Mixed(excerpt(text))) }
    }

    fn cross_with(&mut self, Named { party: load, excess }: Named) {
        match excess.map_or_else(|| self.scribe.puzzle.cross(self.state, load), |role| Err(Fault::Absent(role))) {
            Ok(_) => self.advance(load),
            Err(fault) => self.refuse(load, fault),
        }
    }

    fn advance(&mut self, load: Party) {
        self.state = self.state.ferry(load);
        self.crossings += 1;
        self.time += self.scribe.cast.time(load);
    }

    /// Says how the load was read, since a comma or an implied rower may not be what was meant.
    fn refuse(&mut self, load: Party, fault: Fault) {
        let cause = self.scribe.fault(self.state, load, fault);
        self.fail(match fault {
            Fault::Absent(_) => cause,
            _ if load == Party::NOBODY => format!("with the boat empty, {cause}"),
            _ => format!("with {} aboard, {cause}", self.scribe.names(load)),
        });
    }

    fn fail(&mut self, reason: String) {
        self.illegal = Some(Illegal { crossing: self.crossings + 1, reason });
    }
}

/// A load being put together. See [`Replay::board`].
pub struct Boarding<'r, 'a> {
    replay: &'r mut Replay<'a>,
    named: Named,
}

impl Boarding<'_, '_> {
    /// Puts one more aboard, by name or symbol.
    pub fn add(&mut self, name: &str) -> Result<(), TextError> {
        let scribe = &self.replay.scribe;
        scribe.add(&mut self.named, scribe.role(name.trim()).ok_or_else(|| scribe.unknown_name(name))?, 1);
        Ok(())
    }

    /// Makes the crossing. A sole rower may have been left out.
    pub fn cross(self) -> Result<(), TextError> {
        if self.replay.illegal.is_none() {
            self.replay.keep_to(Form::Loads, "a list of names")?;
            self.replay.cross_with(self.replay.scribe.with_sole_rower(self.named));
        }
        Ok(())
    }
}
