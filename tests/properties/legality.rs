//! What is legal, in both forms of state, and the puzzle as a file.

use crate::for_puzzles;
use crate::model::{self, INDIVIDUALS, SMALL, TEAMS, WIDER};
use river_crossing::catalogue::Arena;
use river_crossing::position::{Move, Position};
use river_crossing::search::Solver;
use river_crossing::{Crossing, Puzzle, State, file};

/// Every conceivable state or, where those are very many, an even spread of them.
pub fn some_states<'a>(puzzle: &'a Puzzle) -> impl Iterator<Item = State> + 'a {
    let stride = (1 << puzzle.state_bits().saturating_sub(9)) | 1;
    (0..1 << puzzle.state_bits()).step_by(stride).filter_map(|bits| puzzle.state_from_bits(bits))
}

#[test]
fn the_rules_and_the_move_generator_agree_on_every_conceivable_load() {
    for_puzzles(&[(SMALL, 500), (INDIVIDUALS, 200), (WIDER, 200)], 200, |model, puzzle| {
        let (solver, parties, cast) = (Solver::new(puzzle).unwrap(), model.parties(), &puzzle.cast);
        assert_eq!(model::moment(puzzle, puzzle.start), model.start());
        let mut crossings = 0;
        for state in some_states(puzzle) {
            let (moment, position) = (model::moment(puzzle, state), Position::of(puzzle, state));
            assert_eq!(
                (puzzle.is_safe(state), puzzle.is_goal(state)),
                (model.is_safe(&moment), model.is_goal(&moment))
            );
            let (mut legal, mut moved) = (Vec::new(), position.clone());
            for (load, to) in parties.iter().flat_map(|load| puzzle.each_place().map(move |to| (load, to))) {
                let crossing = Crossing { load: model::party(cast, load), to };
                let next = puzzle.make(state, crossing);
                let expected = model.cross(&moment, load, to.index()).map(|(moment, _)| moment);
                assert_eq!(next.ok().map(|next| model::moment(puzzle, next)), expected);
                moved.clone_from(&position);
                assert_eq!(moved.make(&Move::of(cast, crossing)), next.map(drop));
                assert_eq!(moved.state(), Some(next.unwrap_or(state)));
                legal.extend(next);
            }
            let offered = solver.neighbours(state).unwrap().filter(|next| next.breach.is_none());
            assert_eq!(offered.map(|next| next.state).collect::<Vec<_>>(), legal);
            crossings += legal.len();
        }
        crossings > 10
    });
}

#[test]
fn a_puzzle_that_is_written_out_reads_back_the_same() {
    for_puzzles(&[(WIDER, 200), (TEAMS, 30)], 50, |_, puzzle| {
        let (arena, mut text) = (Arena::new(), Vec::new());
        file::write(puzzle, &mut text).unwrap();
        let again = file::parse(&arena, "again", str::from_utf8(&text).unwrap()).unwrap();
        let [before, after] = [puzzle, &again].map(|puzzle| Solver::new(puzzle).unwrap().best_crossings().unwrap());
        assert_eq!((puzzle.start, &before), (again.start, &after));
        before.len() > 10
    });
}

#[test]
fn a_rule_that_is_called_idle_never_applies() {
    for_puzzles(&[(SMALL, 1500)], 100, |model, _| {
        let arena = Arena::new();
        let alone = model.with_rules(|rule| rule == 0);
        let file::Loaded { puzzle, warnings, .. } = file::load_from(&arena, "p", alone.toml().as_bytes()).unwrap();
        let is_idle = warnings.iter().any(|warning| warning.to_string().contains("never apply"));
        let breaks = |counts: &Vec<u32>| puzzle.rules[0].is_broken_by(&puzzle.cast, model::party(&puzzle.cast, counts));
        assert!(!is_idle || !alone.parties().iter().any(breaks));
        is_idle
    });
}
