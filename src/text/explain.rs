//! Faults in words. A puzzle's own words are passed on as they are, line breaks and all.

use super::Scribe;
use crate::puzzle::{Breach, Fault, Party, Puzzle, State};
use crate::search::{Blocker, NoPlan};
use alloc::{format, string::String, vec::Vec};

impl Scribe<'_> {
    /// Which rule is broken, and where.
    pub fn breach(&self, Breach { rule, bank }: Breach) -> String {
        format!("{} (on the {} bank)", self.puzzle.rules[rule].because, bank.name())
    }

    /// Why `load` may not cross from `state`.
    pub fn fault(&self, state: State, load: Party, fault: Fault) -> String {
        let (cast, boat) = (self.cast, state.boat());
        match fault {
            Fault::Absent(role) => {
                let (name, side) = (cast.roles()[role].name, boat.name());
                match cast.count(cast.bank(state, boat), role) {
                    0 => format!("{name} is not on the {side} bank, where the boat is"),
                    count => format!("the {side} bank, where the boat is, has only {count} of {name}"),
                }
            }
            Fault::TooMany => {
                format!("too many aboard: {}, and the boat seats {}", cast.heads(load), self.puzzle.seats.unwrap_or(0))
            }
            Fault::TooHeavy => {
                let most = self.puzzle.max_weight.unwrap_or(0);
                format!("too heavy: the load's weight is {}, and the boat holds {most}", cast.weight(load))
            }
            Fault::NobodyRows => "nobody rows".into(),
            Fault::InBoat(rule) => format!("{} (in the boat)", self.puzzle.rules[rule].because),
            Fault::OnBank(breach) => self.breach(breach),
            Fault::NotOneCrossing => "the states are not one crossing apart".into(),
        }
    }

    pub(super) fn not_one_crossing(&self, state: State, next: State) -> String {
        let (cast, boat) = (self.cast, state.boat());
        let mut stayers = cast.members(cast.bank(next, boat));
        let cause = match stayers.find(|&(role, count)| count > cast.count(cast.bank(state, boat), role)) {
            Some((role, _)) if next.boat() != boat => format!("{} moves against the boat", cast.roles()[role].name),
            _ => format!("the boat stays on the {} bank", boat.name()),
        };
        format!("{} and {} are not one crossing apart: {cause}", self.state(state), self.state(next))
    }

    /// Why there is no plan.
    pub fn no_plan(&self, reason: &NoPlan) -> String {
        match reason {
            NoPlan::UnsafeStart(breach) => format!("the start is unsafe: {}", self.breach(*breach)),
            NoPlan::UnsafeGoal(breach) => format!("the goal is unsafe: {}", self.breach(*breach)),
            NoPlan::Enclosed { reachable, blockers, is_sample } => {
                let states = if *reachable == 1 { "state" } else { "states" };
                let cause = match blockers[..] {
                    [] if *is_sample => "the goal is not among them".into(),
                    [] => self.lack_of_means(),
                    _ => self.blockers(blockers),
                };
                format!("only {reachable} {states} can be reached, and {cause}")
            }
        }
    }

    /// What stands in the way where no rule does.
    fn lack_of_means(&self) -> String {
        let Puzzle { cast, start, goal, max_weight, .. } = self.puzzle;
        let is_stranded = |&role: &usize| {
            cast.count(start.left(), role) != cast.count(goal.left, role)
                && max_weight.is_some_and(|most| cast.roles()[role].weight > Some(most))
        };
        if !cast.can_row(cast.bank(*start, start.boat())) {
            format!("nobody who rows is on the {} bank, where the boat is", start.boat().name())
        } else if let Some(role) = (0..cast.roles().len()).find(is_stranded) {
            format!("{} alone is too heavy for the boat", cast.roles()[role].name)
        } else {
            "the boat's limits and its need of a rower leave no way out".into()
        }
    }

    fn blockers(&self, blockers: &[Blocker]) -> String {
        let describe = |of_one_rule: &[Blocker]| {
            let place = match of_one_rule {
                [Blocker { in_boat: false, .. }] => "on a bank",
                [_] => "in the boat",
                _ => "on a bank and in the boat",
            };
            format!("{} ({place})", self.puzzle.rules[of_one_rule[0].rule].because)
        };
        let rules: Vec<String> = blockers.chunk_by(|a, b| a.rule == b.rule).map(describe).collect();
        match rules.len() {
            1 => format!("this rule blocks the way out: {}", rules[0]),
            _ => format!("these rules block the way out: {}", rules.join("; ")),
        }
    }
}
