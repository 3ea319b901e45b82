use crate::for_puzzles;
use crate::model::{self, INDIVIDUALS, SMALL, WIDE, WIDER};
use fastrand::Rng;
use river_crossing::catalogue::{self, Arena};
use river_crossing::search::Solver;
use river_crossing::{Notation, Puzzle, WOLF_GOAT_CABBAGE};
use river_crossing::{check::Replay, text::Scribe};

fn scribes<'a>(puzzle: &'a Puzzle) -> impl Iterator<Item = Scribe<'a>> {
    [Notation::Counts, Notation::Arrows, Notation::Banks]
        .into_iter()
        .filter_map(|notation| Scribe::new(puzzle, Some(notation)).ok())
}

#[test]
fn every_state_and_load_reads_back() {
    for_puzzles(&[(SMALL, 200), (INDIVIDUALS, 200), (WIDE, 3), (WIDER, 200)], 10, |model, puzzle| {
        for scribe in scribes(puzzle) {
            // A sole rower who starts with the boat always has it.
            let has_boat = |state, rower| puzzle.cast.count(puzzle.party_at(state, puzzle.boat(state)), rower) == 1;
            let is_possible = |&state: &_| puzzle.cast.sole_rower().is_none_or(|rower| has_boat(state, rower));
            for state in crate::legality::some_states(puzzle).filter(is_possible).filter(|_| is_possible(&puzzle.start))
            {
                assert_eq!(scribe.read_state(&scribe.state(state)), Ok(state));
            }
            for party in model.parties().iter().map(|counts| model::party(&puzzle.cast, counts)) {
                if puzzle.cast.can_row(party) {
                    assert_eq!(scribe.read_load(&scribe.load(party)), Ok(party));
                    assert_eq!(scribe.read_load(&scribe.names(party)), Ok(party));
                }
            }
        }
        scribes(puzzle).count() == 3
    });
}

#[test]
fn every_written_plan_passes_the_referee() {
    for_puzzles(&[(SMALL, 1600), (INDIVIDUALS, 800)], 300, |_, puzzle| {
        let Some(plan) = Solver::new(puzzle).unwrap().optimal_plan().unwrap() else { return false };
        let parties: Vec<_> = plan.moves(puzzle).map(|crossing| crossing.load.party(&puzzle.cast).unwrap()).collect();
        for scribe in scribes(puzzle) {
            let states: Vec<String> = plan.states().unwrap().iter().map(|&state| scribe.state(state)).collect();
            let loads: Vec<String> = parties.iter().map(|&load| scribe.load(load)).collect();
            let names: Vec<String> = parties.iter().map(|&load| scribe.names(load)).collect();
            let mut forms = vec![states.join("\n"), loads.join(", "), names.join("\r\n")];
            forms.extend((!states[0].contains(' ')).then(|| states.join(" -> ")));
            for text in forms {
                let mut replay = Replay::new(scribe);
                assert_eq!(replay.play_text(&text), Ok(()), "{text}");
                assert!(replay.is_complete(), "{text}");
                assert_eq!((replay.crossings(), replay.time()), (plan.crossings(), plan.time));
            }
        }
        plan.crossings() > 1
    });
}

#[test]
fn no_text_makes_a_parser_panic() {
    let pieces: Vec<&str> =
        "man,wolf,M,W,G,C,m,H1,cannibal,and,or,not,everyone,0,1,3,99999999999999999999,1000000000, , ,\t,\n,\r,\
        \u{a0},\u{feff},\u{3000},->,<-,→,←,-,<,>,=,==,!,*,+,.,(,),|,#,:,L,狼,é,İ,\0,3M3C1,MWGC -> ....,(MWGC|)"
            .split(',')
            .chain([","])
            .collect();
    let arena = Arena::new();
    let puzzles =
        [WOLF_GOAT_CABBAGE, catalogue::missionaries(&arena, 3, 3).unwrap(), catalogue::couples(&arena, 2).unwrap()];
    let (mut random, mut accepted) = (Rng::with_seed(1), [0; 4]);
    for _ in 0..60_000 {
        let text: String = (0..random.usize(..8)).map(|_| pieces[random.usize(..pieces.len())]).collect();
        let puzzle = &puzzles[random.usize(..puzzles.len())];
        let scribe = Scribe::new(puzzle, None).unwrap();
        let rule = catalogue::rule(&arena, &puzzle.cast, &text);
        if let Err(error) = rule {
            assert!(text[error.offset..].starts_with(&*error.found), "{text:?}");
        }
        let results = [
            rule.is_ok(),
            scribe.read_state(&text).is_ok(),
            scribe.read_load(&text).is_ok(),
            Replay::new(scribe).play_text(&text).is_ok(),
        ];
        accepted.iter_mut().zip(results).for_each(|(count, ok)| *count += usize::from(ok));
    }
    assert!(accepted.iter().all(|&count| count > 50), "{accepted:?}");
}
