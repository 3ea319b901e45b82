//! The optimum, its count and the reachable set, by every method.

use crate::model::{self, DEEP, EXTREME, FERRY, INDIVIDUALS, Model, SMALL, SPOILT, TEAMS, WALKERS, WIDE, WIDER};
use crate::{for_puzzles, refereed};
use river_crossing::catalogue::Arena;
use river_crossing::position::Position;
use river_crossing::search::{Method, Plan, Solver};
use river_crossing::{Place, Puzzle};
use std::collections::BTreeMap;

/// The plan's time, once the model has played it from `from` to the goal.
fn played(model: &Model, puzzle: &Puzzle, from: &Position, plan: &Plan) -> u64 {
    let (mut moment, mut total) = (model::moment(puzzle, from), 0);
    for crossing in plan.moves(puzzle) {
        let load: Vec<u32> = (0..model.kinds.len()).map(|role| crossing.load.count(role)).collect();
        let (next, time) = model.cross(&moment, &load, crossing.to.index()).expect("a legal crossing");
        (moment, total) = (next, total + time);
    }
    assert!(model.is_goal(&moment));
    assert_eq!(plan.time, total);
    total
}

/// Tries the solver's own choice, and then each of `methods`. Returns the optimum and the number of reachable states.
fn compare(model: &Model, puzzle: &Puzzle, methods: &[Method]) -> (Option<u64>, usize) {
    let (expected, start) = (model.solve(), Position::start(puzzle));
    let new = || Solver::new(puzzle).unwrap();
    // The tightest limit that must do. It also makes the sweep go without its array.
    let frugal = puzzle.is_packed().then(|| new().insist_on(Method::Sieve).max_states(expected.times.len() as u32));
    let mut plans = None;
    let mut numbers = BTreeMap::new();
    for solver in [new()].into_iter().chain(frugal).chain(methods.iter().map(|&method| new().insist_on(method))) {
        let plan = solver.optimal_plan().unwrap();
        assert_eq!(plan.map(|plan| played(model, puzzle, &start, &plan)), expected.optimum);
        assert_eq!(solver.why_no_plan().unwrap().is_none(), expected.optimum.is_some());
        let count = solver.count_optimal::<Option<u128>>().unwrap();
        assert_eq!(*plans.get_or_insert(count), count);

        if solver.goes_by_classes() {
            assert_eq!(solver.reachable_classes().unwrap().states(), expected.times.len().into());
        } else {
            let number =
                |state| *numbers.entry(state).or_insert_with(|| expected.number(&model::moment(puzzle, state)));
            let mut reachable: Vec<usize> = solver.reachable().unwrap().into_iter().map(number).collect();
            assert!(reachable.is_sorted_by_key(|&moment| expected.times[moment]));
            reachable.sort_unstable();
            assert!(reachable.into_iter().eq(0..expected.moments.len()));
        }
    }
    if let Some(plans) = plans.flatten().filter(|&plans| plans < 1 << 60) {
        assert_eq!(plans, expected.count_optimal() as u128);
    }
    (expected.optimum, expected.times.len())
}

const GENERAL: &[Method] = &[Method::EveryLoad, Method::Sieve, Method::Boarding, Method::Classes, Method::BestFirst];

#[test]
fn two_banks() {
    for_puzzles(&[(SMALL, 4000), (INDIVIDUALS, 1200)], 600, |model, puzzle| {
        compare(model, puzzle, GENERAL).0 > Some(1)
    });
}

#[test]
fn places_and_memory() {
    for_puzzles(&[(WIDER, 1000)], 100, |model, puzzle| {
        compare(model, puzzle, GENERAL).0 > Some(1) && puzzle.has_memory()
    });
}

#[test]
fn at_the_ends_of_every_range() {
    for_puzzles(&[(EXTREME, 600)], 10, |model, puzzle| {
        compare(model, puzzle, GENERAL).0.is_some() && puzzle.cycle == Some(1)
    });
}

#[test]
fn where_the_sweep_forgets() {
    for_puzzles(&[(DEEP, 80)], 20, |model, puzzle| compare(model, puzzle, &[Method::Sieve]).1 > 1500);
}

#[test]
fn where_the_sieve_has_several_blocks() {
    for_puzzles(&[(WIDE, 70)], 1, |model, puzzle| {
        compare(model, puzzle, &[Method::Sieve]).1 > 100 && Solver::new(puzzle).unwrap().loads().unwrap().len() > 1024
    });
}

#[test]
fn teams_are_found_and_a_spoilt_symmetry_is_not_assumed() {
    let has_teams = |model: &Model, puzzle: &Puzzle| {
        let solver = Solver::new(puzzle).unwrap();
        let is_solved = compare(model, puzzle, &[Method::Classes]).0 > Some(1);
        is_solved && solver.reachable_classes().unwrap().kinds().iter().any(|kind| kind.len() > 1 && kind[0].len() > 1)
    };
    for_puzzles(&[(TEAMS, 600)], 30, has_teams);
    for_puzzles(&[(SPOILT, 600)], 3, has_teams);
}

#[test]
fn casts_too_large_to_pack() {
    for_puzzles(&[(SMALL, 200), (WIDER, 100), (TEAMS, 50)], 50, |model, _| {
        let (wide, arena) = (model.widened(), Arena::new());
        let puzzle = wide.puzzle(&arena);
        assert!(!puzzle.is_packed());
        compare(&wide, &puzzle, &[]).0 > Some(1)
    });
}

#[test]
fn a_ferryman_with_a_big_boat() {
    for_puzzles(&[(FERRY, 80)], 20, |model, puzzle| {
        compare(model, puzzle, &[Method::Boarding, Method::Flood]).0 > Some(3)
    });
}

#[test]
fn the_formula_for_walkers() {
    for_puzzles(&[(WALKERS, 40)], 10, |model, puzzle| compare(model, puzzle, &[Method::Walkers]).1 > 100);
    for_puzzles(&[(WALKERS, 1500)], 500, |model, puzzle| {
        let plan = |method| Solver::new(puzzle).unwrap().insist_on(method).optimal_plan().unwrap().unwrap();
        let by_formula = plan(Method::Walkers);
        assert_eq!(played(model, puzzle, &Position::start(puzzle), &by_formula), plan(Method::Sieve).time);
        by_formula.crossings() > 3
    });
}

#[test]
fn plans_from_anywhere() {
    for_puzzles(&[(WIDER, 200), (TEAMS, 150), (FERRY, 6), (WALKERS, 10)], 100, |model, puzzle| {
        let reachable = Solver::new(puzzle).unwrap().reachable().unwrap();
        for &state in reachable.iter().rev().step_by(reachable.len() / 2 + 1) {
            let (from, optimum) = (Position::of(puzzle, state), model.solve_from(model::moment(puzzle, state)).optimum);
            for method in [Method::Classes, Method::BestFirst, Method::Flood, Method::Walkers] {
                let plan = Solver::new(puzzle).unwrap().insist_on(method).plan_from(&from).unwrap();
                assert_eq!(plan.map(|plan| played(model, puzzle, &from, &plan)), optimum, "{method:?}");
            }
        }
        reachable.len() > 10
    });
}

#[test]
fn any_start_and_its_mirror_image() {
    for_puzzles(&[(SMALL, 1500), (DEEP, 20)], 100, |_, puzzle| {
        let reachable = Solver::new(puzzle).unwrap().reachable().unwrap();
        let mut solved = 0;
        for &start in reachable.iter().step_by(reachable.len() / 4 + 1) {
            let boat_was_right = u64::from(puzzle.boat(start) != Place::FIRST);
            let mirror = puzzle.party_at(start, puzzle.last_place()).bits() << 1 | boat_was_right;
            let puzzle = puzzle.starting_at(start).ending_at(puzzle.state_from_bits(mirror).unwrap());
            let solver = Solver::new(&puzzle).unwrap().insist_on(Method::Sieve);
            let by_full_sweep = solver.best_crossings().unwrap().into_iter().find(|best| best.state == start);
            let time = solver.optimal_plan().unwrap().map(|plan| refereed(&puzzle, plan.states().unwrap()));
            assert_eq!(time, by_full_sweep.map(|best| best.time_left));
            solved += usize::from(time.is_some());
        }
        solved > 1
    });
}

#[test]
fn remedies_are_what_they_claim() {
    for_puzzles(&[(SMALL, 800), (INDIVIDUALS, 300), (WIDER, 150)], 100, |model, puzzle| {
        let (solver, has_plan) = (Solver::new(puzzle).unwrap(), |model: Model| model.solve().optimum.is_some());
        let fewest_above = |seats: u32| (seats + 1..=12).find(|&seats| has_plan(model.with_seats(seats)));
        assert_eq!(solver.fewest_seats().unwrap().map(|boat| boat.seats), fewest_above(0));
        if has_plan(model.clone()) {
            return false;
        }
        let remedies = solver.remedies();
        assert_eq!(remedies.seats.map(|boat| boat.seats), model.seats.and_then(fewest_above));
        let alone: Vec<usize> =
            (0..model.rule_count()).filter(|&rule| has_plan(model.with_rules(|other| other != rule))).collect();
        assert_eq!(remedies.without_rule, Some(alone).filter(|rules| !rules.is_empty()));
        let blamed = remedies.rules_to_blame.unwrap();
        assert!(!has_plan(model.with_rules(|rule| blamed.contains(&rule))));
        assert!(
            blamed.iter().all(|&spared| has_plan(model.with_rules(|rule| blamed.contains(&rule) && rule != spared)))
        );
        blamed.len() == 1
    });
}

#[test]
fn the_const_search_finds_the_optimum() {
    for_puzzles(&[(SMALL, 600), (INDIVIDUALS, 200), (WIDER, 300)], 150, |model, puzzle| {
        let (plan, expected) = (puzzle.try_solve::<1024>(), model.solve());
        let Ok(plan) =
            plan.inspect_err(|error| assert!((1024..=error.enough).contains(&(expected.times.len() as u64))))
        else {
            return false;
        };
        assert_eq!(
            plan.map(|plan| (plan.time(), refereed(puzzle, plan.states()))),
            expected.optimum.zip(expected.optimum)
        );
        for (plan, index) in plan.iter().flat_map(|plan| (0..plan.crossings()).map(move |index| (plan, index))) {
            assert_eq!(puzzle.make(plan.states()[index], plan.crossing(index).unwrap()), Ok(plan.states()[index + 1]));
        }
        assert_eq!(puzzle.loads(&mut [river_crossing::Party::NOBODY; 256]), Solver::new(puzzle).unwrap().loads().ok());
        expected.optimum > Some(1)
    });
}

/// Individuals with near weights and times, who start anywhere, so that the bound is met in some and not in others.
fn crowd_with_weights(random: &mut fastrand::Rng) -> String {
    let places = ["a", "b", "c"][..random.usize(2..=3)].to_vec();
    let people = random.usize(4..=if places.len() == 2 { 8 } else { 5 });
    let (is_timed, is_scattered) = (random.bool(), random.u8(..3) == 0);
    let mut text = format!("seats = {}\nplaces = {places:?}\n", random.u32(2..=4));
    if !is_timed || random.bool() {
        text += &format!("max_weight = {}\n", random.u32(100..260));
    }
    text += "[cast]\n";
    for person in 0..people {
        let weight = [30, 45, 80][random.usize(..3)] + random.u32(..12);
        let time = if is_timed { random.u32(1..30) } else { 1 };
        let rows = person == 0 || random.u8(..6) > 0;
        let from = if is_scattered && person > 0 { places[random.usize(..places.len())] } else { "a" };
        let to = if is_scattered && random.u8(..6) == 0 { "any" } else { places[places.len() - 1] };
        text += &format!(
            "p{person} = {{ weight = {weight}, time = {time}, rows = {rows}, from = '{from}', to = '{to}' }}\n"
        );
    }
    if random.bool() {
        text += "[[rule]]\nnever = 'p1 and p2'\nwhere = 'boat'\n";
    }
    text
}

#[test]
fn bounds_and_classes_of_weight_agree_with_a_plain_sweep() {
    let mut random = fastrand::Rng::with_seed(20);
    let (mut met, mut missed) = (0, 0);
    for _ in 0..1500 {
        let (arena, text) = (Arena::new(), crowd_with_weights(&mut random));
        let puzzle = river_crossing::file::parse(&arena, "crowd", &text).unwrap();
        let by = |method| Solver::new(&puzzle).unwrap().insist_on(method);
        let plain = by(Method::EveryLoad);
        let optimum = plain.optimal_plan().unwrap().map(|plan| plan.time);
        for solver in [by(Method::Classes), by(Method::BestFirst), Solver::new(&puzzle).unwrap()] {
            assert_eq!(solver.optimal_plan().unwrap().map(|plan| plan.time), optimum, "{text}");
            assert_eq!(solver.count_optimal::<u128>(), plain.count_optimal(), "{text}");
        }
        let bound = plain.estimator().unwrap();
        assert!(plain.best_crossings().unwrap().iter().all(|best| bound(best.state) <= best.time_left), "{text}");
        met += usize::from(optimum == Some(bound(puzzle.start)));
        missed += usize::from(optimum > Some(bound(puzzle.start)));
    }
    assert!(met > 300 && missed > 300, "{met} {missed}");
}
