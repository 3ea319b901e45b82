//! Plays steps once, up to the first that is illegal.

use super::PlanError;
use super::read::{Grammar, Step, StepKind, WrittenLoad};
use crate::position::{Load, Move, Position};
use crate::search::NoPlan;
use crate::text::signs::Way;
use crate::text::{Scribe, WrittenState};
use crate::{Fault, Role};

/// The first thing wrong with a plan.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Illegal {
    /// The crossing, counted from 1. It is 0 if the plan does not begin at a safe start.
    pub crossing: usize,
    /// What sort of thing it is.
    pub kind: FaultKind,
    /// The cause, in words.
    pub reason: String,
}

/// What can be wrong with a written plan.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FaultKind {
    /// The rules refuse a crossing.
    Crossing(Fault),
    /// The puzzle's own start breaks a rule.
    UnsafeStart,
    /// Its first state is neither the start nor one crossing from it.
    WrongStart,
    /// A crossing is marked as going a way that the boat does not.
    WrongDirection,
    /// What a state has in braces is not what the plan has led to.
    WrongMemory,
}

/// Follows a plan from the start, up to its first illegal crossing.
///
/// ```
/// use river_crossing::WOLF_GOAT_CABBAGE;
/// use river_crossing::{check::Replay, text::Scribe};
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
    scribe: Scribe<'a>,
    position: Position<'a>,
    crossings: usize,
    time: u64,
    illegal: Option<Illegal>,
}

impl<'a> Replay<'a> {
    /// A plan of no crossings yet.
    pub fn new(scribe: Scribe<'a>) -> Self {
        let position = Position::start(scribe.puzzle());
        let breach = scribe.puzzle().breach_in(position.scene());
        let reason = breach.map(|breach| scribe.no_plan(&NoPlan::UnsafeStart(breach)));
        let illegal = reason.map(|reason| Illegal { crossing: 0, kind: FaultKind::UnsafeStart, reason });
        Self { scribe, position, crossings: 0, time: 0, illegal }
    }

    /// The first thing wrong, if the plan is not legal.
    pub fn illegal(&self) -> Option<&Illegal> {
        self.illegal.as_ref()
    }

    /// Whether the plan is legal and its last state meets the goal.
    pub fn is_complete(&self) -> bool {
        self.illegal.is_none() && self.position.is_goal()
    }

    /// The state after the last legal crossing.
    pub fn position(&self) -> &Position<'a> {
        &self.position
    }

    /// How many legal crossings were made.
    pub fn crossings(&self) -> usize {
        self.crossings
    }

    /// How long they took.
    pub fn time(&self) -> u64 {
        self.time
    }

    /// The scribe that words its reasons.
    pub fn scribe(&self) -> &Scribe<'a> {
        &self.scribe
    }

    /// Becomes the replay of the last plan in `text`, from the start. After an error, nothing has changed.
    ///
    /// # Errors
    ///
    /// If the text cannot be read. An illegal plan is not an error.
    pub fn play_text(&mut self, text: &str) -> Result<(), PlanError> {
        *self = super::Referee::legal_only(self.scribe).check(text)?.replay;
        Ok(())
    }

    /// Makes one crossing, unless the plan is already illegal.
    #[inline]
    pub fn make(&mut self, crossing: &Move) {
        if self.illegal.is_some() {
            return;
        }
        match self.position.make(crossing) {
            Ok(()) => {
                self.crossings += 1;
                self.time += crossing.load.time(&self.scribe.puzzle().cast);
            }
            Err(fault) => {
                self.fail(FaultKind::Crossing(fault), self.scribe.refusal(&self.position, &crossing.load, fault))
            }
        }
    }

    /// Plays `steps`. It is an error if one leaves out something that matters where the boat is.
    pub(super) fn play(&mut self, grammar: &Grammar, steps: &[Step<'a>]) -> Result<(), PlanError> {
        for (index, step) in steps.iter().enumerate() {
            match &step.kind {
                _ if self.illegal.is_some() => break,
                StepKind::State(state) => self.play_state(state, index == 0),
                StepKind::Load(load) => {
                    let crossing = crossing_for(grammar, load, &self.position);
                    let refusal = |cause| grammar.refusal(step.line, &self.scribe.symbols(&load.named), cause);
                    self.play_load(load, &crossing.map_err(refusal)?);
                }
            }
        }
        Ok(())
    }

    #[inline]
    fn play_load(&mut self, load: &WrittenLoad, crossing: &Move) {
        let boat = self.position.boat();
        let way = if crossing.to > boat { Way::Right } else { Way::Left };
        if crossing.to != boat && load.from.is_none_or(|from| from == boat) && load.way.is_none_or(|said| said == way) {
            self.make(crossing);
        } else {
            let reason = format!("it is marked as going the wrong way: the boat is {}", self.scribe.at(boat));
            self.fail(FaultKind::WrongDirection, reason);
        }
    }

    /// Goes on to `next`, whose memory must match if it was written. The first state may be the start.
    #[inline]
    fn play_state(&mut self, next: &WrittenState<'a>, is_first: bool) {
        let scribe = self.scribe;
        let before = next.has_memory.then(|| self.clone());
        match self.position.move_to(&next.position) {
            Some(crossing) => self.make(&crossing),
            None if !is_first => {
                let reason = scribe.not_one_crossing(&self.position, &next.position);
                self.fail(FaultKind::Crossing(Fault::NotOneCrossing), reason);
            }
            None if self.position.is_placed_as(&next.position) => {}
            None => {
                let reason =
                    format!("the plan begins at {}, but the start is {}", scribe.state(&next.position), scribe.start());
                self.illegal = Some(Illegal { crossing: 0, kind: FaultKind::WrongStart, reason });
            }
        }
        if let Some(before) = before.filter(|_| self.illegal.is_none() && self.position != next.position) {
            let reason = format!(
                "the plan says {}, but the state is {}",
                scribe.state(&next.position),
                scribe.state(&self.position)
            );
            let illegal = Illegal { crossing: self.crossings, kind: FaultKind::WrongMemory, reason };
            *self = Self { illegal: Some(illegal), ..before };
        }
    }

    #[cold]
    fn fail(&mut self, kind: FaultKind, reason: String) {
        self.illegal = Some(Illegal { crossing: self.crossings + 1, kind, reason });
    }
}

/// The crossing that a written load stands for at `position`, or what it leaves unsaid.
#[inline]
pub(super) fn crossing_for(grammar: &Grammar, load: &WrittenLoad, position: &Position) -> Result<Move, &'static str> {
    let puzzle = position.puzzle();
    let boat = position.boat();
    let to = load.to.or(puzzle.only_exit(boat)).ok_or("does not say where the boat goes, and it has a choice")?;
    if !load.is_by_time {
        return Ok(Move { load: load.named.clone(), to });
    }
    // Of those with the same time, whoever is at the boat goes.
    let roles = puzzle.cast.roles();
    let traits = |role: &Role| (role.rows, role.weight, role.trips, puzzle.destination(role));
    let mut aboard = Load::default();
    for (role, mut wanted) in load.named.members() {
        for &walker in grammar.walkers(roles[role].time) {
            if walker != role && (!puzzle.rules.is_empty() || traits(&roles[walker]) != traits(&roles[role])) {
                return Err("was given by a time that several have, and it matters which is meant");
            }
            let boarding = wanted.min(position.count(walker, boat));
            aboard.add(walker, boarding);
            wanted -= boarding;
        }
        aboard.add(role, wanted);
    }
    Ok(Move { load: aboard, to })
}
