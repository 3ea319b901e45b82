//! Listing plans, the textbook searches, and each state's best crossing.

use crate::model::{self, DEEP, INDIVIDUALS, SMALL, Solved, WIDER};
use crate::{for_puzzles, refereed};
use river_crossing::search::{Event, Method, Path, Repeats, Solver, Strategy, TraceOptions};
use river_crossing::{Crossing, Puzzle, State};
use std::ops::ControlFlow;

/// The model's numbers for a plan's states.
fn moments(puzzle: &Puzzle, expected: &Solved, states: &[State]) -> Vec<usize> {
    assert_eq!(states[0], puzzle.start);
    states.iter().map(|&state| expected.number(&model::moment(puzzle, state))).collect()
}

#[test]
fn plans_are_listed_in_move_order_and_counted() {
    for_puzzles(&[(SMALL, 1500), (INDIVIDUALS, 400), (WIDER, 300)], 150, |model, puzzle| {
        const MOST_PATHS: usize = 3000;
        let solver = Solver::new(puzzle).unwrap();
        // The model would take seconds to find that there are too many.
        if solver.reachable().unwrap().len() > MOST_PATHS {
            return false;
        }
        let expected = model.solve();
        let Some(plans) = expected.plans(MOST_PATHS) else { return false };
        let (mut all, mut ties) = (Vec::new(), Vec::new());
        let keep = |list: &mut Vec<_>, plan: Path| {
            assert_eq!(refereed(puzzle, &plan.states()), plan.time());
            list.push((moments(puzzle, &expected, &plan.states()), plan.time()));
            ControlFlow::Continue(())
        };
        solver.each_plan(|plan| keep(&mut all, plan)).unwrap();
        solver.each_optimal_plan(|plan| keep(&mut ties, plan)).unwrap();
        assert_eq!(all, plans);
        // Boarding finds crossings in an order of its own.
        let (mut boarded, solver_by_boarding) = (Vec::new(), Solver::new(puzzle).unwrap().insist_on(Method::Boarding));
        solver_by_boarding.each_optimal_plan(|plan| keep(&mut boarded, plan)).unwrap();
        assert_eq!(boarded, ties);
        assert_eq!(solver.count_all(), Ok(plans.len() as u64));
        assert!(ties.iter().eq(plans.iter().filter(|(_, time)| Some(*time) == expected.optimum)));

        // Each order of search walks the same tree.
        let walk = |strategy| {
            solver.trace(TraceOptions::new(strategy, Repeats::Path, true).unwrap(), |_| ControlFlow::Continue(()))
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
    for_puzzles(&[(SMALL, 500), (INDIVIDUALS, 200), (WIDER, 200)], 150, |model, puzzle| {
        let (expected, solver) = (model.solve(), Solver::new(puzzle).unwrap().max_states(5000));
        if expected.times.len() > 5000 {
            return false;
        }
        let onward = |&moment: &usize| expected.edges[moment].iter().map(|&(next, _)| next);
        let shortest =
            expected.optimum.and_then(|_| pathfinding::prelude::bfs(&0, onward, |&moment| expected.is_goal(moment)));
        for strategy in [
            Strategy::DepthFirst,
            Strategy::BreadthFirst,
            Strategy::IterativeDeepening,
            Strategy::UniformCost,
            Strategy::Greedy,
            Strategy::AStar,
        ] {
            for repeats in [Repeats::Path, Repeats::Seen] {
                let mut found = None;
                let end = solver.trace(TraceOptions::new(strategy, repeats, false).unwrap(), |event| {
                    if let Event::Solution(plan) = event {
                        found = Some((plan.crossings() + 1, refereed(puzzle, &plan.states())));
                    }
                    ControlFlow::Continue(())
                });
                match strategy {
                    _ if end.is_err() => assert!(repeats == Repeats::Path || strategy == Strategy::IterativeDeepening),
                    Strategy::DepthFirst | Strategy::Greedy => assert_eq!(found.is_some(), shortest.is_some()),
                    Strategy::AStar | Strategy::UniformCost => {
                        assert_eq!(found.map(|(_, time)| time), expected.optimum)
                    }
                    _ => assert_eq!(found.map(|(states, _)| states), shortest.as_ref().map(Vec::len)),
                }
            }
        }
        expected.optimum > Some(1)
    });
}

#[test]
fn best_crossings_lead_home_and_the_estimate_is_admissible() {
    for_puzzles(&[(SMALL, 1500), (INDIVIDUALS, 400), (WIDER, 300), (DEEP, 10)], 500, |model, puzzle| {
        let solver = Solver::new(puzzle).unwrap();
        let (table, estimate) = (solver.best_crossings().unwrap(), solver.estimator().unwrap());
        let time_left =
            |state| table.binary_search_by_key(&state, |best| best.state).ok().map(|at| table[at].time_left);
        assert_eq!(time_left(puzzle.start), model.solve().optimum);
        for best in &table {
            assert!(estimate(best.state) <= best.time_left);
            assert_eq!(best.time_left == 0, puzzle.is_goal(best.state));
            if best.time_left > 0 {
                let next = puzzle.make(best.state, Crossing { load: best.load, to: best.to }).unwrap();
                assert_eq!(time_left(next), Some(best.time_left - puzzle.cast.time(best.load)));
            }
        }
        table.iter().any(|best| estimate(best.state) > 1)
    });
}
