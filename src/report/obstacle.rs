//! Why there is no plan, and what would do, in short lines.

use crate::Fault;
use crate::position::Position;
use crate::search::{MoreSeats, NoPlan, Remedies};
use crate::text::{Scribe, counted, shortened};

/// The most rules to name.
const RULES_SHOWN: usize = 8;

impl Scribe<'_> {
    /// Why there is no plan.
    pub fn no_plan(&self, reason: &NoPlan) -> String {
        match reason {
            NoPlan::UnsafeStart(breach) => format!("the start is unsafe: {}", self.breach(*breach)),
            NoPlan::UnsafeGoal(breach) => format!("the goal is unsafe: {}", self.breach(*breach)),
            NoPlan::NoRower(place) => format!("nobody who rows is {}, where the boat is", self.at(*place)),
            NoPlan::Stranded { role, load, fault } => {
                let name = self.cast.roles()[*role].name;
                let start = Position::start(self.puzzle);
                let is_too_heavy_alone =
                    *fault == Fault::TooHeavy && self.cast.roles()[*role].weight > self.puzzle.max_weight;
                let cause = match fault {
                    _ if is_too_heavy_alone => format!("{name} alone is too heavy for the boat"),
                    Fault::TooMany => "it cannot row, and there is no seat beside the rower".into(),
                    _ => self.refusal(&start, load, *fault),
                };
                format!("{name} fits no legal load: {cause}")
            }
            NoPlan::Enclosed { reachable } => {
                let digits = reachable.to_string();
                let states = match digits.len() {
                    _ if digits == "1" => "only 1 state".into(),
                    0..=12 => format!("only {digits} states"),
                    length => format!("about {}.{}e{} states", &digits[..1], &digits[1..3], length - 1),
                };
                format!("{states} can be reached, and the goal is not among them")
            }
        }
    }

    /// The rules that are to blame, unless `reason` says already, and then what would do.
    pub(super) fn advice(&self, reason: Option<&NoPlan>, remedies: &Remedies) -> Vec<String> {
        let needs_blame = matches!(reason, None | Some(NoPlan::Enclosed { .. }));
        let mut lines = if needs_blame { self.blame(remedies) } else { Vec::new() };
        lines.extend(self.remedies(remedies));
        lines
    }

    /// What encloses the states that can be reached, as lines.
    pub fn blame(&self, remedies: &Remedies) -> Vec<String> {
        let Some(rules) = &remedies.rules_to_blame else { return Vec::new() };
        let has_trips = self.cast.has_trips();
        let opening = match rules.len() {
            0 if has_trips => "No rule is to blame: the boat's limits and those on `trips` leave no way.",
            0 if self.puzzle.goal_boat().is_some() && remedies.seats.is_none() => {
                "No rule is to blame: the boat's limits, its need of a rower and where it must end leave no way."
            }
            0 if remedies.seats.is_some() => "No rule is to blame, only the boat's limits: it has too few seats.",
            0 => "No rule is to blame: the boat's limits and its need of a rower leave no way.",
            1 => "This rule stands in the way:",
            _ => "These rules together stand in the way:",
        };
        let rule = |&rule: &usize| format!("  rule {}: {}", rule + 1, shortened(self.puzzle.rules[rule].because, 100));
        let more = (rules.len() > RULES_SHOWN).then(|| format!("  and {} more", rules.len() - RULES_SHOWN));
        [opening.into()].into_iter().chain(rules.iter().take(RULES_SHOWN).map(rule)).chain(more).collect()
    }

    /// What would give the puzzle a plan, as lines.
    pub fn remedies(&self, remedies: &Remedies) -> Vec<String> {
        let by_seats = remedies.seats.map(|MoreSeats { seats, crossings, time }| {
            format!("{} would do, in {}.", counted(seats.into(), "seat"), self.length(crossings, time))
        });
        let by_rule = remedies.without_rule.as_ref().map(|rules| {
            let mut numbers: Vec<String> = rules.iter().take(RULES_SHOWN).map(|rule| (rule + 1).to_string()).collect();
            numbers.extend((rules.len() > RULES_SHOWN).then(|| format!("one of {} more", rules.len() - RULES_SHOWN)));
            let which = super::statement::listed(numbers, "or");
            if by_seats.is_some() {
                format!("So would dropping rule {which}.")
            } else {
                format!("Dropping rule {which} would do.")
            }
        });
        let has_given_up = remedies.is_cut_short && by_seats.is_none() && by_rule.is_none();
        let apology = has_given_up.then(|| "The search for what would do was cut short.".into());
        by_seats.into_iter().chain(by_rule).chain(apology).collect()
    }
}
