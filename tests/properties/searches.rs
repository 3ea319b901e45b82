use crate::for_puzzles;
use crate::model::{self, DEEP, INDIVIDUALS, Model, Place, SMALL, WIDE};
use river_crossing::search::{Event, Path, Repeats, Solver, Strategy, TraceOptions};
use river_crossing::{Goal, Puzzle, Side, State};
use std::collections::HashSet;
use std::ops::ControlFlow;

fn places(puzzle: &Puzzle, states: &[State]) -> Vec<Place> {
    states.iter().map(|&state| model::place(&puzzle.cast, state)).collect()
}

/// The plan's time, once the referee has passed it.
fn refereed(puzzle: &Puzzle, states: &[State]) -> u64 {
    assert_eq!(states[0], puzzle.start);
    assert!(puzzle.goal.is_met_by(states[states.len() - 1]));
    states.windows(2).map(|pair| puzzle.cast.time(puzzle.crossing_between(pair[0], pair[1]).unwrap())).sum()
}

/// Returns the optimum and the number of reachable states.
fn compare_sweeps(model: &Model, puzzle: &Puzzle) -> (Option<u64>, usize) {
    let (expected, solver) = (model.solve(), Solver::new(puzzle).unwrap());
    let plan = solver.optimal_plan().unwrap();
    // The tightest limit that must do. It also makes the sweep go without its array.
    let frugal = Solver::new(puzzle).unwrap().max_states(expected.times.len() as u32);
    assert_eq!(frugal.optimal_plan().as_ref(), Ok(&plan));
    assert_eq!(frugal.count_optimal::<Option<u128>>(), solver.count_optimal());
    assert_eq!(plan.as_ref().map(|plan| plan.time), expected.optimum);
    assert_eq!(plan.map(|plan| refereed(puzzle, &plan.states)), expected.optimum);
    assert_eq!(solver.why_no_plan().unwrap().is_none(), expected.optimum.is_some());

    let reachable = places(puzzle, &solver.reachable().unwrap());
    assert_eq!(reachable.len(), expected.times.len());
    assert_eq!(reachable.iter().collect::<HashSet<_>>(), expected.times.keys().collect());
    assert!(reachable.is_sorted_by_key(|place| expected.times[place]));

    if let Some(plans) = solver.count_optimal::<Option<u128>>().unwrap().filter(|&plans| plans < 1 << 60) {
        assert_eq!(plans, expected.count_optimal() as u128);
    }
    (expected.optimum, reachable.len())
}

#[test]
fn the_optimum_its_count_and_the_reachable_set() {
    for_puzzles(&[(SMALL, 4000), (INDIVIDUALS, 1200)], 600, |model, puzzle| compare_sweeps(model, puzzle).0 > Some(1));
}

#[test]
fn the_same_where_the_sweep_forgets() {
    for_puzzles(&[(DEEP, 80)], 20, |model, puzzle| compare_sweeps(model, puzzle).1 > 1500);
}

#[test]
fn the_same_where_the_sieve_has_several_blocks() {
    for_puzzles(&[(WIDE, 40)], 1, |model, puzzle| {
        compare_sweeps(model, puzzle).1 > 100 && Solver::new(puzzle).unwrap().loads().len() > 1024
    });
}

#[test]
fn the_referee_and_the_move_generator_agree_on_every_conceivable_load() {
    for_puzzles(&[(SMALL, 500), (INDIVIDUALS, 200)], 200, |model, puzzle| {
        let (solver, parties, cast) = (Solver::new(puzzle).unwrap(), model.parties(), &puzzle.cast);
        let mut crossings = 0;
        for (left, boat) in parties.iter().flat_map(|left| [(left, Side::Left), (left, Side::Right)]) {
            let state = cast.state(model::party(cast, left), boat);
            assert_eq!(puzzle.is_safe(state), model.is_safe(left));
            let mut legal = Vec::new();
            for load in &parties {
                let expected = model.cross(&model::place(cast, state), load).filter(|_| model.may_carry(load));
                let next = puzzle.cross(state, model::party(cast, load)).ok();
                assert_eq!(next.map(|next| model::place(cast, next)), expected.map(|(place, _)| place));
                legal.extend(next);
            }
            let offered = solver.neighbours(state).filter(|(_, breach)| breach.is_none()).map(|(next, _)| next);
            assert_eq!(offered.collect::<Vec<_>>(), legal);
            crossings += legal.len();
        }
        crossings > 10
    });
}

#[test]
fn plans_are_listed_in_move_order_and_counted() {
    for_puzzles(&[(SMALL, 1500), (INDIVIDUALS, 400)], 150, |model, puzzle| {
        let (expected, solver) = (model.solve(), Solver::new(puzzle).unwrap());
        let Some(plans) = expected.plans(3000) else { return false };
        let (mut all, mut ties) = (Vec::new(), Vec::new());
        let keep = |list: &mut Vec<_>, plan: Path| {
            assert_eq!(refereed(puzzle, &plan.states()), plan.time());
            list.push((places(puzzle, &plan.states()), plan.time()));
            ControlFlow::Continue(())
        };
        solver.each_plan(|plan| keep(&mut all, plan)).unwrap();
        solver.each_optimal_plan(|plan| keep(&mut ties, plan)).unwrap();
        assert_eq!(all, plans);
        assert_eq!(solver.count_all(), Ok(plans.len() as u64));
        assert!(ties.iter().eq(plans.iter().filter(|(_, time)| Some(*time) == expected.optimum)));

        // Each order of search walks the same tree.
        let walk = |strategy| {
            solver.trace(TraceOptions { strategy, ..TraceOptions::EVERY_PATH }, |_| ControlFlow::Continue(()))
        };
        if !plans.is_empty() {
            assert_eq!(walk(Strategy::BreadthFirst), walk(Strategy::DepthFirst));
            assert_eq!(walk(Strategy::AStar), walk(Strategy::DepthFirst));
        }
        plans.len() > 1
    });
}

#[test]
fn each_textbook_search_keeps_its_promise() {
    for_puzzles(&[(SMALL, 500), (INDIVIDUALS, 200)], 150, |model, puzzle| {
        let (expected, solver) = (model.solve(), Solver::new(puzzle).unwrap().max_states(5000));
        let onward = |place: &Place| expected.edges[place].iter().map(|(next, _)| next.clone()).collect::<Vec<_>>();
        let shortest = expected
            .optimum
            .and_then(|_| pathfinding::prelude::bfs(&model.start(), onward, |place| model.is_goal(place)));
        for strategy in [Strategy::DepthFirst, Strategy::BreadthFirst, Strategy::IterativeDeepening, Strategy::AStar] {
            for repeats in [Repeats::Path, Repeats::Seen] {
                let mut found = None;
                let end = solver.trace(TraceOptions { strategy, repeats, all: false }, |event| {
                    if let Event::Solution(plan) = event {
                        found = Some((plan.crossings() + 1, refereed(puzzle, &plan.states())));
                    }
                    ControlFlow::Continue(())
                });
                match strategy {
                    _ if end.is_err() => assert!(repeats == Repeats::Path || strategy == Strategy::IterativeDeepening),
                    Strategy::DepthFirst => assert_eq!(found.is_some(), shortest.is_some()),
                    Strategy::AStar => assert_eq!(found.map(|(_, time)| time), expected.optimum),
                    _ => assert_eq!(found.map(|(states, _)| states), shortest.as_ref().map(Vec::len)),
                }
            }
        }
        expected.optimum > Some(1)
    });
}

#[test]
fn best_crossings_lead_home_and_the_estimate_is_admissible() {
    for_puzzles(&[(SMALL, 1500), (INDIVIDUALS, 400), (DEEP, 10)], 500, |model, puzzle| {
        let solver = Solver::new(puzzle).unwrap();
        let (table, estimate) = (solver.best_crossings().unwrap(), solver.estimator());
        let time_left =
            |state| table.binary_search_by_key(&state, |best| best.state).ok().map(|at| table[at].time_left);
        assert_eq!(time_left(puzzle.start), model.solve().optimum);
        for best in &table {
            assert!(estimate(best.state) <= best.time_left);
            assert_eq!(best.time_left == 0, puzzle.goal.is_met_by(best.state));
            if best.time_left > 0 {
                let next = puzzle.cross(best.state, best.load).unwrap();
                assert_eq!(time_left(next), Some(best.time_left - puzzle.cast.time(best.load)));
            }
        }
        table.iter().any(|best| estimate(best.state) > 1)
    });
}

#[test]
fn any_start_and_its_mirror_image() {
    for_puzzles(&[(SMALL, 1500), (DEEP, 20)], 100, |_, puzzle| {
        let reachable = Solver::new(puzzle).unwrap().reachable().unwrap();
        let mut solved = 0;
        for &start in reachable.iter().step_by(reachable.len() / 4 + 1) {
            let mirror = puzzle.cast.state(puzzle.cast.bank(start, Side::Right), start.boat().other());
            let puzzle = Puzzle { start, goal: Goal::exactly(mirror), ..*puzzle };
            let solver = Solver::new(&puzzle).unwrap();
            let by_full_sweep = solver.best_crossings().unwrap().into_iter().find(|best| best.state == start);
            let time = solver.optimal_plan().unwrap().map(|plan| refereed(&puzzle, &plan.states));
            assert_eq!(time, by_full_sweep.map(|best| best.time_left));
            solved += usize::from(time.is_some());
        }
        solved > 1
    });
}

#[test]
fn the_const_search_finds_the_optimum() {
    for_puzzles(&[(SMALL, 600), (INDIVIDUALS, 200)], 150, |model, puzzle| {
        let (plan, optimum) = (puzzle.solve::<512>(), model.solve().optimum);
        assert_eq!(plan.map(|plan| (plan.time(), refereed(puzzle, plan.states()))), optimum.zip(optimum));
        assert_eq!(puzzle.loads(&mut [river_crossing::Party::NOBODY; 256]), Some(Solver::new(puzzle).unwrap().loads()));
        optimum > Some(1)
    });
}
