//! Questions for a baked program, each with the library's answer.
//!
//! A question is its kind and then numbers. A state is the boat's place, then each place's counts.

use fastrand::Rng;
use river_crossing::position::{Load, Position};
use river_crossing::search::{BestCrossing, Solver};
use river_crossing::text::Scribe;
use river_crossing::{Crossing, Fault, Party, Place, Puzzle, State};
use std::collections::HashMap;

/// Up to so many crossings, which is enough for the family, all are tried. Past it, a sample is.
const EVERY_CROSSING: usize = 1 << 17;
const SAMPLE: usize = 4000;

pub type Question = (String, String);

fn counts(puzzle: &Puzzle, party: Party) -> String {
    (0..puzzle.cast.roles().len()).map(|role| format!("{} ", puzzle.cast.count(party, role))).collect()
}

fn spell(puzzle: &Puzzle, state: State) -> String {
    let parties: String = puzzle.each_place().map(|place| counts(puzzle, puzzle.party_at(state, place))).collect();
    format!("{} {parties}", puzzle.boat(state).index())
}

/// All the values that `from_bits` knows, or a sample if there are too many bits to count through.
fn each<T>(bits: u32, random: &mut Rng, from_bits: impl Fn(u64) -> Option<T>) -> Vec<T> {
    if bits <= 16 {
        return (0..1 << bits).filter_map(from_bits).collect();
    }
    // Runs of zeros make small counts likely too.
    let mut draw = || random.u64(..) & (random.u64(..) >> random.u32(..64)).rotate_left(random.u32(..64));
    std::iter::repeat_with(|| from_bits(draw() >> (64 - bits))).flatten().take(SAMPLE).collect()
}

pub fn about(puzzle: &Puzzle, has_pairs: bool) -> Vec<Question> {
    let random = &mut Rng::with_seed(1);
    let mut states = each(puzzle.state_bits(), random, |bits| puzzle.state_from_bits(bits));
    let best = Solver::new(puzzle).unwrap().best_crossings().unwrap();
    states.extend(best.iter().map(|best| best.state));
    states.sort();
    states.dedup();

    let mut questions = vec![names(puzzle)];
    questions.extend(hints(puzzle, "1 ", &states, &best));
    questions.extend(
        states
            .iter()
            .map(|&state| (format!("4 {}", spell(puzzle, state)), u8::from(puzzle.is_goal(state)).to_string())),
    );
    if has_pairs {
        questions.extend(pairs(puzzle, &states, random));
    }
    let party_bits = puzzle.cast.everyone().bits().ilog2() + 1;
    let loads = each(party_bits, random, |bits| puzzle.cast.party_from_bits(bits));
    // With two banks there is no saying where to.
    let ways = |state| puzzle.each_place().filter(move |&to| puzzle.places.len() > 2 || to != puzzle.boat(state));
    if states.len() * loads.len() * ways(puzzle.start).count() <= EVERY_CROSSING {
        for &state in &states {
            questions
                .extend(ways(state).flat_map(|to| loads.iter().map(move |&load| crossing(puzzle, state, load, to))));
        }
    } else {
        let floating: Vec<Party> = puzzle.floating_loads().collect();
        for turn in 0..3 * SAMPLE {
            let solvable = random.choice(&best).filter(|_| turn % 2 == 0).map(|best| best.state);
            let state = solvable.unwrap_or(*random.choice(&states).unwrap());
            let load = *random.choice(if turn % 3 == 0 { &loads } else { &floating }).unwrap();
            questions.push(crossing(puzzle, state, load, random.choice(Vec::from_iter(ways(state))).unwrap()));
        }
    }
    questions.extend(nonsense(puzzle));
    questions
}

fn names(puzzle: &Puzzle) -> Question {
    let roles: String = puzzle.cast.roles().iter().map(|role| format!("{} {} ", role.name, role.count)).collect();
    let (title, places) = (puzzle.title.replace('\0', " "), puzzle.places.join(" "));
    ("0".into(), format!("{title} {roles}{places} {}", spell(puzzle, puzzle.start)))
}

fn hints(puzzle: &Puzzle, kind: &str, states: &[State], best: &[BestCrossing]) -> Vec<Question> {
    let best: HashMap<State, _> = best.iter().map(|best| (best.state, best)).collect();
    let answer = |best: &&BestCrossing| {
        let to = if puzzle.places.len() == 2 { 0 } else { best.to.index() };
        format!("{}{to} {}", counts(puzzle, best.load), best.time_left)
    };
    let question = |&state| (format!("{kind}{}", spell(puzzle, state)), best.get(&state).map_or("none".into(), answer));
    states.iter().map(question).collect()
}

/// Every pair of safe states, and a few that are not safe. Some times are checked by a search from the start.
fn pairs(puzzle: &Puzzle, states: &[State], random: &mut Rng) -> Vec<Question> {
    let (mut ends, others): (Vec<State>, Vec<State>) = states.iter().partition(|&&state| puzzle.is_safe(state));
    ends.extend(others.iter().take(3));
    let row = |&goal: &State| {
        let errand = puzzle.starting_at(goal).ending_at(goal);
        let solver = Solver::new(&errand).unwrap();
        let (best, start) = (solver.best_crossings().unwrap(), *random.choice(&ends).unwrap());
        let forwards = solver.plan_from(&Position::of(&errand, start)).unwrap().map(|plan| plan.time);
        assert_eq!(best.iter().find(|best| best.state == start).map(|best| best.time_left), forwards);
        hints(puzzle, &format!("2 {}", spell(puzzle, goal)), &ends, &best)
    };
    ends.iter().flat_map(row).collect()
}

fn crossing(puzzle: &Puzzle, state: State, load: Party, to: Place) -> Question {
    let answer = match puzzle.make(state, Crossing { load, to }) {
        Ok(next) => spell(puzzle, next),
        Err(fault) => {
            let reason = match fault {
                Fault::Absent(_) => "someone aboard is not where the boat is".into(),
                Fault::InBoat(_) | Fault::OnBank(_) => {
                    Scribe::new(puzzle, None).unwrap().fault(state, &Load::default(), fault)
                }
                _ => fault.to_string(),
            };
            format!("{}{reason}{}", spell(puzzle, state), code(fault))
        }
    };
    (format!("3 {}{}{}", spell(puzzle, state), counts(puzzle, load), to.index()), answer)
}

/// A fault's kind, rule and place.
fn code(fault: Fault) -> String {
    let (kind, rule, place) = match fault {
        Fault::Foreign => (1, 0, 0),
        Fault::NoRoute => (2, 0, 0),
        Fault::Absent(_) => (3, 0, 0),
        Fault::TooMany => (4, 0, 0),
        Fault::TooHeavy => (5, 0, 0),
        Fault::NobodyRows => (6, 0, 0),
        Fault::InBoat(rule) => (7, rule + 1, 0),
        Fault::OnBank(breach) => (8, breach.rule + 1, breach.place.index()),
        _ => unreachable!(),
    };
    format!(" {kind} {rule} {place}")
}

/// Too many of a role, in a state or in a load, and places that there are not.
fn nonsense(puzzle: &Puzzle) -> Vec<Question> {
    let (start, everyone) = (spell(puzzle, puzzle.start), counts(puzzle, puzzle.cast.everyone()));
    let too_many: String = puzzle.cast.roles().iter().map(|role| format!("{} ", role.count + 1)).collect();
    let foreign = format!("{start}the numbers do not fit the cast{}", code(Fault::Foreign));
    let mut questions = vec![
        (format!("1 0 {}", too_many.repeat(puzzle.places.len())), "none".into()),
        (format!("3 {start}{too_many}1"), foreign),
    ];
    if puzzle.places.len() > 2 {
        questions.extend([
            (format!("1 0 {}", everyone.repeat(puzzle.places.len())), "none".into()),
            (format!("1 256{}", &start[1..]), "none".into()),
            (format!("3 {start}{everyone}64"), format!("{start}{}{}", Fault::NoRoute, code(Fault::NoRoute))),
        ]);
    }
    questions
}
