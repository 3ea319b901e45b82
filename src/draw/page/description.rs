//! What the page shows of the puzzle itself.

use crate::draw::lettering::final_number;
use crate::report::{StatedRule, Statement};
use crate::text::{Scribe, spoken};
use crate::{Place, Puzzle, Role, Rule};
use serde::Serialize;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Description<'a> {
    title: &'a str,
    #[serde(flatten)]
    wording: Wording,
    roles: Vec<BakedRole<'a>>,
    sole_rower: Option<usize>,
    places: Vec<BakedPlace<'a>>,
    seats: Option<u32>,
    max_weight: Option<u32>,
    cycle: Option<u32>,
}

#[derive(Serialize)]
struct BakedRole<'a> {
    name: String,
    spelling: &'a str,
    symbol: String,
    team: Option<&'a str>,
    icon: Option<&'a str>,
    count: u32,
    rows: bool,
    weight: Option<u32>,
    time: u32,
    trips: Option<u32>,
}

#[derive(Serialize)]
struct BakedPlace<'a> {
    name: String,
    spelling: &'a str,
    phrase: String,
    at: String,
    goal: Vec<u32>,
}

#[derive(Serialize)]
struct Wording {
    story: Option<String>,
    statement: Vec<String>,
    goal: String,
    rules: Vec<BakedRule>,
}

#[derive(Serialize)]
struct BakedRule {
    because: String,
    sentence: String,
}

impl<'a> Description<'a> {
    pub fn new(scribe: &Scribe<'a>) -> Self {
        let puzzle = scribe.puzzle();
        let roles = puzzle.cast.roles();
        let role = |&Role { name, symbol, icon, count, rows, weight, time, trips, .. }: &Role<'a>| BakedRole {
            name: spoken(name),
            spelling: name,
            symbol: spoken(symbol),
            team: team(puzzle, name),
            icon,
            count,
            rows,
            weight,
            time,
            trips,
        };
        let place = |place: Place| BakedPlace {
            name: spoken(puzzle.place_name(place)),
            spelling: puzzle.place_name(place),
            phrase: spoken(&scribe.place(place)),
            at: spoken(&scribe.at(place)),
            goal: (0..roles.len()).map(|role| puzzle.goal_count(role, place).unwrap_or(0)).collect(),
        };
        Self {
            title: puzzle.title,
            wording: wording(scribe),
            roles: roles.iter().map(role).collect(),
            sole_rower: puzzle.cast.sole_rower(),
            places: puzzle.each_place().map(place).collect(),
            seats: puzzle.seats,
            max_weight: puzzle.max_weight,
            cycle: puzzle.cycle,
        }
    }
}

/// The number that a name ends in, if a rule names it with another that ends so, as with `wife2` and `husband2`.
fn team<'a>(puzzle: &Puzzle, name: &'a str) -> Option<&'a str> {
    let number = Some(final_number(name)).filter(|number| !number.is_empty())?;
    let is_partner = |word: &str| word != name && word != number && final_number(word) == number;
    let pairs_it = |rule: &Rule| {
        let words = || rule.never().split(|mark: char| !mark.is_alphanumeric() && mark != '_');
        words().any(|word| word == name) && words().any(is_partner)
    };
    puzzle.rules.iter().any(pairs_it).then_some(number)
}

/// Everything that tells a player the puzzle in sentences.
fn wording(scribe: &Scribe) -> Wording {
    let Statement { story, boat, rules, goal, .. } = Statement::new(scribe);
    let rule = |rule: StatedRule| {
        let scope = format!("This applies {}.", rule.scope);
        match rule.because {
            Some(because) => BakedRule { because, sentence: format!("{} {scope}", rule.sentence) },
            None => BakedRule { because: rule.sentence.trim_end_matches('.').into(), sentence: scope },
        }
    };
    // The scene itself shows the start.
    Wording { story, statement: boat, goal: goal.join(" "), rules: rules.into_iter().map(rule).collect() }
}
